//! Titan Magic's screens.

mod advice;
mod body;
mod builder;
mod cards;
mod circumstances;
mod defences;
mod dock;
mod effects;
mod living;
mod phrase;
mod potions;
mod scene;
mod sheet;
mod styles;
mod tables;
mod traces;
mod vocabulary;

use spellwright::systems::titan::TitanMagic;

use super::Screens;
use crate::app::prelude::*;

type Session = crate::app::state::Session<TitanMagic>;

pub fn open() -> Screens {
    Session::provide();
    Screens {
        gauges: || Gauges().into_any(),
        builder: || builder::Builder().into_any(),
        suggestions: || advice::Suggestions().into_any(),
        charts: || advice::Charts().into_any(),
        questions: || dock::Questions().into_any(),
        corrections: || dock::Corrections().into_any(),
        scene: || scene::Scene().into_any(),
        sheet: || sheet::CasterSheet().into_any(),
        spells: None,
        house_rules: None,
    }
}

#[component]
fn Gauges() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    view! {
        <Gauge
            name="MP"
            left=move || caster.read().mp_held()
            most=move || caster.read().sheet.most_mp()
            after=move || session.advise(|adviser| adviser.bill().mp_left(adviser.caster))
        />
    }
}
