//! Conquest's screens.

mod advice;
mod aim;
mod builder;
mod components;
mod dock;
mod helpers;
mod method;
mod ritual;
mod runes;
mod scene;
mod sheet;

use spellwright::play::words;
use spellwright::systems::conquest::{self, Circumstances, Conquest};

use super::Screens;
use crate::app::prelude::*;

type Session = crate::app::state::Session<Conquest>;

pub fn open() -> Screens {
    Session::provide();
    dock::follow_long_work();
    Screens {
        gauges: || Gauges().into_any(),
        builder: || builder::Builder().into_any(),
        suggestions: || advice::Suggestions().into_any(),
        charts: || advice::PouchTradeOffs().into_any(),
        questions: || dock::Questions().into_any(),
        corrections: || dock::Corrections().into_any(),
        scene: || scene::Scene().into_any(),
        sheet: || sheet::CasterSheet().into_any(),
        spells: Some(|| ritual::KnownRituals().into_any()),
        house_rules: None,
    }
}

#[component]
fn Gauges() -> impl IntoView {
    let Session { caster, spell, casting, rules, .. } = Session::get();
    let gauges = Memo::new(move |_| {
        let caster = caster.read();
        caster.gauges(conquest::outlay(&caster, &spell.read(), &casting.read(), &rules.read()))
    });
    [0, 1].map(|pool| {
        view! {
            <Gauge
                name=gauges.read_untracked()[pool].name
                left=move || gauges.read()[pool].left
                most=move || gauges.read()[pool].most
                after=move || gauges.read()[pool].after
            />
        }
    })
}

/// Fields for what bears on a roll, with those labels.
#[component]
fn CircumstanceFields(
    bind: Bind<Circumstances>,
    resistance: &'static str,
    modifier: &'static str,
    /// The Resistance that counts if none is typed.
    #[prop(optional, into)]
    known: Signal<Option<i32>>,
) -> impl IntoView {
    let blank = move || known.get().map_or("secret".into(), words::number);
    view! {
        <Number label=resistance blank bind=bind!(bind.resistance) />
        <Number label=modifier bind=bind!(bind.modifier) />
    }
}
