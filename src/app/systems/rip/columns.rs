//! Numbers of dice laid side by side, each with what it gains and what it risks.

use spellwright::dice::{Average, Chance};
use spellwright::systems::rip::draw;
use spellwright::systems::rip::offers::Offer;

use crate::app::prelude::*;

/// The mana that fills the bar of a small draw to the pool.
const FULL_BAR_OF_MANA: i32 = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    dice: i32,
    gain: String,
    /// The length of the gain's bar, from 0 to 1.
    share: f64,
    leak: Chance,
    allowed: bool,
}

impl Column {
    /// A draw into a spell, whose gain is the chance that the spell works.
    pub fn for_spell(Offer { dice, gain, leak, allowed }: Offer<Chance>) -> Self {
        Self { dice, gain: gain.to_string(), share: gain.get(), leak, allowed }
    }

    /// A draw to the pool, whose gain is the mana to expect.
    pub fn for_pool(Offer { dice, gain, leak, allowed }: Offer<f64>) -> Self {
        let share = gain / f64::from(dice.max(FULL_BAR_OF_MANA));
        Self { dice, gain: format!("+{:.1}", Average(gain)), share, leak, allowed }
    }
}

#[component]
pub fn Columns(
    columns: Memo<Vec<Column>>,
    /// The number of dice that is chosen, if one is.
    #[prop(optional, into)]
    current: Option<Signal<i32>>,
    /// Takes the number of dice that is tapped.
    #[prop(into)]
    on_choose: Callback<i32>,
) -> impl IntoView {
    let button = move |dice: i32| {
        let column = Memo::new(move |_| {
            columns.read().iter().find(|column| column.dice == dice).cloned().unwrap_or_default()
        });
        let gain = move || column.read().gain.clone();
        let leak = move || format!("leak {}", column.read().leak);
        // The name has the words that are seen, in their order, so that voice control finds it.
        view! {
            <button
                type="button"
                class="wager"
                style=("--gain", move || column.read().share.to_string())
                style=("--danger", move || column.read().leak.get().to_string())
                aria-label=move || format!("{}: {}, {}", draw::count(dice), gain(), leak())
                aria-current=move || (current?.get() == dice).then_some("true")
                data-faint=move || !column.read().allowed
                on:click=move |_| _ = on_choose.try_run(dice)
            >
                <span>{draw::count(dice)}</span>
                " "
                <b>{gain}</b>
                " "
                <small>{leak}</small>
            </button>
        }
    };
    let offered = move || columns.read().iter().map(|column| column.dice).collect::<Vec<_>>();
    view! {
        <div class="wagers">
            <For each=offered key=|dice| *dice children=button />
        </div>
    }
}
