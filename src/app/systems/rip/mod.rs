//! RIP's screens.

mod advice;
mod artifacts;
mod builder;
mod chain;
mod columns;
mod counter;
mod dock;
mod parts;
mod scene;
mod sheet;
mod source;
mod target;
mod wager;
mod weaving;

use spellwright::systems::rip::Rip;

use super::Screens;
use crate::app::prelude::*;

type Session = crate::app::state::Session<Rip>;

pub fn open() -> Screens {
    Session::provide();
    Screens {
        gauges: || Gauges().into_any(),
        builder: || builder::Builder().into_any(),
        suggestions: || advice::Suggestions().into_any(),
        charts: || advice::WagerTradeOffs().into_any(),
        questions: || dock::Questions().into_any(),
        corrections: || dock::Corrections().into_any(),
        scene: || scene::Scene().into_any(),
        sheet: || sheet::CasterSheet().into_any(),
        spells: None,
        house_rules: None,
    }
}

/// The pool has no maximum, so it is a figure rather than a bar.
#[component]
fn Gauges() -> impl IntoView {
    let caster = Session::get().caster;
    let pool = Memo::new(move |_| caster.read().pool.get());
    view! {
        <div class="pool" data-held=move || pool.get() != 0>
            <Output
                name="Mana in the pool"
                value=move || pool.get().to_string()
                caption="mana in the pool"
            />
            <counter::CounterButton />
        </div>
    }
}
