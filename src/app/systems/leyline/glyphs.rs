//! A spell's bind-rune: its Command as a stave, drawn through the shape of its Domain. The shapes
//! are ours.

use spellwright::play::Choice;
use spellwright::systems::leyline::runes::Rune;

use super::Session;
use crate::app::prelude::*;

const STAVES: &[&str] = &[
    "M12 23V1M8 1l4 4 4-4",
    "M12 23V7l3-3-3-3-3 3 3 3",
    "M8 5l4-4v22l4-4",
    "M12 23V5M9 1l6 5M15 1 9 6",
    "M12 23V1M8 3h8M9 21h6",
];
const SHAPES: &[&str] = &[
    "M4 11l4-2 8 2 4-2M4 16l4-2 8 2 4-2",
    "M4 8l3 10h10l3-10-5 4H9z",
    "M5 9h14L6 19M5 9l13 10",
    "M6 9h12v9H6z",
    "M12 7l8 11H4z",
    "M3 13l9-5 9 5-9 5z",
    "M5 8l14 10V8L5 18z",
    "M12 8a5 5 0 1 0 .1 0",
    "M4 8l8 6 8-6M5 14l7 5 7-5",
    "M4 9h16l-8 10z",
];

/// One of `paths`, of which the house runes start at `first`. A group's own rune borrows one by its
/// name.
fn path(rune: &Rune, paths: &[&'static str], first: usize) -> &'static str {
    let index = match rune {
        Rune::Common(rune) => rune.index().saturating_sub(first),
        Rune::Own(name) => name.bytes().map(usize::from).sum(),
    };
    paths[index % paths.len()]
}

/// The bind-rune of the spell in the builder, or a book if it is learned.
#[component]
pub fn BindRune() -> impl IntoView {
    let spell = Session::get().spell;
    let outline = move || {
        let design = &spell.read().design;
        if design.learned {
            return icons::SPELLS.into();
        }
        [path(&design.command, STAVES, 0), path(&design.domain, SHAPES, STAVES.len())].concat()
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=outline />
        </svg>
    }
}
