//! The screens for Ley line runes.

mod advice;
mod builder;
mod corrections;
mod estimate;
mod fields;
mod gauges;
mod glyphs;
mod lasting;
mod own_total;
mod parts;
mod questions;
mod scene;
mod sheet;
mod targets;

use spellwright::systems::leyline::Leyline;

use super::Screens;
use crate::app::prelude::*;

type Session = crate::app::state::Session<Leyline>;

pub fn open() -> Screens {
    Session::provide();
    Screens {
        gauges: || gauges::Gauges().into_any(),
        builder: || builder::Builder().into_any(),
        suggestions: || advice::Suggestions().into_any(),
        charts: || advice::Charts().into_any(),
        questions: || questions::Questions().into_any(),
        corrections: || corrections::Corrections().into_any(),
        scene: || scene::Scene().into_any(),
        sheet: || sheet::CasterSheet().into_any(),
        spells: None,
        house_rules: None,
    }
}
