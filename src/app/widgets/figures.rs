//! Large figures and pools.

use leptos::prelude::*;
use spellwright::dice::Chance;
use spellwright::play::{Game, Problem, Quote, words};

use super::terms::term;
use super::{Show, Typing};

/// A large figure over its caption.
#[component]
pub fn Output(
    /// What a screen reader calls it.
    #[prop(into)]
    name: TextProp,
    #[prop(into)] value: TextProp,
    #[prop(into)] caption: TextProp,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get().to_string());
    let name = Signal::derive(move || name.get().to_string());
    view! {
        <div class="output" data-term=term(name) data-long=move || value.read().len().gt(&5)>
            <output aria-label=name>{value}</output>
            <small aria-hidden="true">{move || caption.get()}</small>
        </div>
    }
}

/// A spell's cost and odds. While a field holds a refused figure there are none to show.
#[component]
pub fn QuoteFigures(game: &'static Game, #[prop(into)] quote: Signal<Quote>) -> impl IntoView {
    let typing = Typing::get();
    let shown = move |text: Option<String>| {
        text.filter(|_| !typing.is_refused()).unwrap_or_else(|| "–".into())
    };
    // A spell that is not yet finished has no odds to speak of.
    let chance = move || {
        let quote = quote.read();
        quote.chance.filter(|_| !quote.problems.blocker().is_some_and(Problem::is_prompt))
    };
    let percent = move |chance: Option<Chance>| shown(chance.map(|chance| chance.to_string()));
    view! {
        <div class="figures">
            <Output
                name=game.cost_name
                value=move || shown(Some(words::number(quote.read().cost)))
                caption=words::name_or(game.cost_unit, game.cost_name)
            />
            <Output name="Chance" value=move || percent(chance()) caption="Chance" />
            <Show when=move || quote.read().danger.is_some()>
                <Output
                    name=format!("{} chance", game.danger)
                    value=move || percent(quote.read().danger)
                    caption=game.danger
                    attr:data-danger=""
                />
            </Show>
        </div>
    }
}

/// A bar filled to `solid`, and faintly on to `faint`, out of `most`.
#[component]
pub fn Meter(
    #[prop(into)] solid: Signal<i32>,
    #[prop(optional, into)] faint: Signal<i32>,
    #[prop(into)] most: Signal<i32>,
) -> impl IntoView {
    let percent = move |amount: i32| {
        format!(
            "{:.0}%",
            (100.0 * f64::from(amount) / f64::from(most.get().max(1))).clamp(0.0, 100.0)
        )
    };
    view! {
        <div
            class="meter"
            style=("--solid", move || percent(solid.get()))
            style=("--faint", move || percent(faint.get()))
        />
    }
}

/// In context: whether the next cast is being built, so that gauges say what it would leave.
#[derive(Clone, Copy)]
pub struct Forecast(pub Signal<bool>);

/// A pool in the header: "35 of 60", and while building, what the next cast would leave.
#[component]
pub fn Gauge(
    name: &'static str,
    #[prop(into)] left: Signal<i32>,
    #[prop(into)] most: Signal<i32>,
    /// What would be left after the spell in the builder.
    #[prop(into)]
    after: Signal<i32>,
) -> impl IntoView {
    let (Forecast(is_building), typing) = (expect_context(), Typing::get());
    let after =
        Memo::new(
            move |_| {
                if is_building.get() && !typing.is_refused() { after.get() } else { left.get() }
            },
        );
    view! {
        <div class="gauge">
            <span aria-hidden="true" data-term=term(name.to_string().into())>
                {name}
            </span>
            <output aria-label=format!("{name} left")>{move || words::number(left.get())}</output>
            <small>{move || format!("of {}", words::number(most.get()))}</small>
            <Show when=move || after.get() != left.get()>
                <small class="forecast" data-short=move || after.get() < 0>
                    {move || format!("→ {}", words::number(after.get()))}
                    <span class="unseen">" after this spell"</span>
                </small>
            </Show>
            <Meter solid=move || after.get().min(left.get()) faint=left most />
        </div>
    }
}
