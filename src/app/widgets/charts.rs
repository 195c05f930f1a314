//! Advice and charts: one-tap suggestions, and trade-offs and odds drawn as bars.

use leptos::prelude::*;
use spellwright::play::Quote;

use super::{For, Note};

/// One way to cast, in a chart of trade-offs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TradeOff {
    pub label: String,
    /// What it comes to: "15 Mana, 67.0%".
    pub result: String,
    /// The bar's length, from 0 to 1: usually the chance of success.
    pub gain: f64,
    /// The length of a red bar from the other end: usually the chance of something dire.
    pub danger: f64,
    /// Whether the builder is set this way now.
    pub current: bool,
}

impl TradeOff {
    /// A way whose bars are the chance and the danger in its `quote`.
    pub fn of(label: &str, result: String, quote: &Quote, current: bool) -> Self {
        let [gain, danger] =
            [quote.chance, quote.danger].map(|chance| chance.unwrap_or_default().get());
        Self { label: label.into(), result, gain, danger, current }
    }
}

/// One column of a histogram.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// Written beneath it. Leave most blank if there are many.
    pub label: String,
    pub weight: f64,
    /// Whether it is among the results that the player hopes for.
    pub lit: bool,
}

/// A suggestion, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offered {
    /// What to change: "Use Sulphur".
    change: String,
    /// What that comes to: "15 Mana, 67.0%".
    result: String,
}

impl Offered {
    pub fn new(change: &str, result: String) -> Self {
        Self { change: change.into(), result }
    }
}

/// A button for each suggestion.
#[component]
pub fn SuggestionList(
    #[prop(into)] offered: Signal<Vec<Offered>>,
    /// Takes the position of the one that is tapped.
    #[prop(into)]
    on_choose: Callback<usize>,
) -> impl IntoView {
    let offered = Memo::new(move |_| offered.get());
    let button = move |index: usize| {
        let suggestion = move || offered.read().get(index).cloned().unwrap_or_default();
        view! {
            <button type="button" class="suggestion" on:click=move |_| on_choose.run(index)>
                {move || format!("{}: ", suggestion().change)}
                <b>{move || suggestion().result}</b>
            </button>
        }
    };
    view! { <For each=move || 0..offered.read().len() key=|index| *index children=button /> }
}

/// A bar for each way to cast, beneath a line about them.
#[component]
pub fn TradeOffs(
    #[prop(into)] ways: Signal<Vec<TradeOff>>,
    /// What the bars stand for.
    #[prop(into)]
    about: TextProp,
    /// What to say instead when there is no way to cast.
    if_none: &'static str,
    /// Takes the position of the way that is tapped.
    #[prop(into)]
    on_choose: Callback<usize>,
) -> impl IntoView {
    let ways = Memo::new(move |_| ways.get());
    let bar = move |index: usize| {
        let way = move || ways.read().get(index).cloned().unwrap_or_default();
        view! {
            <button
                type="button"
                class="trade-off"
                style=("--gain", move || way().gain.to_string())
                style=("--danger", move || way().danger.to_string())
                aria-current=move || way().current.then_some("true")
                on:click=move |_| on_choose.run(index)
            >
                <span>{move || way().label}</span>
                " "
                <b>{move || way().result}</b>
            </button>
        }
    };
    let text = move || if ways.read().is_empty() { if_none.into() } else { about.get() };
    view! {
        <Note text />
        <div class="trade-offs">
            <For each=move || 0..ways.read().len() key=|index| *index children=bar />
        </div>
    }
}

/// A histogram, scaled to its tallest bar.
#[component]
pub fn Bars(
    /// Read out in its place.
    #[prop(into)]
    description: TextProp,
    #[prop(into)] bars: Signal<Vec<Bar>>,
) -> impl IntoView {
    let columns = move || {
        let bars = bars.get();
        let tallest = bars.iter().map(|bar| bar.weight).fold(f64::MIN_POSITIVE, f64::max);
        let column = |Bar { label, weight, lit }| {
            let height = format!("{:.3}", weight / tallest);
            view! { <i style=("--height", height) data-label=label data-lit=lit /> }
        };
        bars.into_iter().map(column).collect_view()
    };
    view! {
        <div class="bars" role="img" aria-label=description>
            {columns}
        </div>
    }
}
