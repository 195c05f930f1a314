//! Each system's own components. The shared pages frame them.

mod common;
mod conquest;
mod leyline;
mod rip;
mod swordworld;
mod titan;

use leptos::prelude::*;
use spellwright::systems::SystemId;
pub use swordworld::ImportPage;

/// One of a system's components. It finds its [`Session`](super::state::Session) in context.
pub type Part = fn() -> AnyView;

#[derive(Clone, Copy)]
pub struct Screens {
    /// The pools or dangers in the header of every page.
    pub gauges: Part,
    /// The builder's controls.
    pub builder: Part,
    /// At most three better ways to cast, after the builder's problems.
    pub suggestions: Part,
    /// Trade-offs and odds as pictures, between the suggestions and the ledgers.
    pub charts: Part,
    /// Whatever awaits a choice, in the dock of every page. Keep it short, and usually empty.
    pub questions: Part,
    /// Fields for the last action's modifiers, if it has any.
    pub corrections: Part,
    /// The Scene page: pools, the clock, lasting spells and long work.
    pub scene: Part,
    pub sheet: Part,
    /// Anything more for the Spells page, after the spellbook.
    pub spells: Option<Part>,
    /// Anything more for the House rules page, before the rulings.
    pub house_rules: Option<Part>,
}

impl Screens {
    /// Opens the system's caster, and puts their session and these screens in context.
    pub fn provide(system: SystemId) {
        let open: fn() -> Self = match system {
            SystemId::Conquest => conquest::open,
            SystemId::Leyline => leyline::open,
            SystemId::SwordWorld => swordworld::open,
            SystemId::Rip => rip::open,
            SystemId::Titan => titan::open,
        };
        provide_context(open());
    }

    pub fn get() -> Self {
        expect_context()
    }
}
