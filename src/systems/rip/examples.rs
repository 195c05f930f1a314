//! Spells to start from. Those that say so carry the game's price; the rest are priced by its
//! table.

use super::pattern::{Pattern, forceful, instant, lasting, primal};
use super::tables::Duration::{Minutes, QuarterDays, Seconds};
use super::tables::Kind::{Fleeting, Modifies};
use super::tables::Range::{Caster, Close, Metres20, Touch};
use super::tables::Size::{Coin, Dog, House, Human};
use super::tables::SubElement::{
    BanishElement, CreateElement, CreateMomentum, DetectMana, DrainSpell, FormElement,
    HealSimpleForms, ManaStoring, ReleaseMana, ShieldMind, SpellBlasting, SpellNullifying, Suggest,
    TapLife, Telepathy,
};
use super::{Design, Spell};
use crate::play::{Example, Id};

pub(super) const SIMPLE_COUNTER: usize = 1;
/// The usual counters.
pub(super) const COUNTERS: std::ops::Range<usize> = 1..4;
pub(super) const MANA_STORING: usize = 5;

struct Row {
    name: &'static str,
    about: &'static str,
    pattern: Pattern,
}

const fn row(name: &'static str, about: &'static str, pattern: Pattern) -> Row {
    Row { name, about, pattern }
}

const ROWS: &[Row] = &[
    row(
        "Lightning bolt",
        "Does as much damage as it has power.",
        instant(&[CreateElement], Coin, Metres20),
    ),
    row(
        "Simple Counter",
        "Scatters a spell as it is cast. The game’s price.",
        primal(&[SpellNullifying], 3).interrupt(),
    ),
    row(
        "Blast a spell",
        "Stops a spell that has less mana than this one.",
        primal(&[SpellBlasting], 1).interrupt(),
    ),
    row(
        "Counter Drain",
        "Stops a spell, then draws its mana. The game’s price.",
        primal(&[DrainSpell], 4).interrupt(),
    ),
    row(
        "Drain Power",
        "An interrupt in two magics. The game’s price.",
        primal(&[TapLife, DrainSpell], 4).interrupt(),
    ),
    row(
        "Store mana",
        "Moves the pool into an artifact. The game’s price.",
        primal(&[ManaStoring], 0),
    ),
    row("Empty the pool", "Lets held mana go without a leak.", primal(&[ReleaseMana], 1)),
    row(
        "Snuff candles",
        "Darkens an altar across the room. The game’s price.",
        forceful(&[BanishElement], Seconds, Human, Metres20, -3),
    ),
    row(
        "Suggestion",
        "Has a guard drop his weapon. The game’s price.",
        forceful(&[Suggest], Seconds, Human, Close, 0).total(4),
    ),
    row(
        "Turn the flame",
        "Bends a fire around you in place of countering it.",
        forceful(&[FormElement], Seconds, Dog, Caster, 1).kind(Modifies).interrupt(),
    ),
    row(
        "Ghost fire",
        "Makes the mana around you glow.",
        lasting(&[DetectMana, CreateElement], Minutes, Coin, Close, 1).kind(Fleeting),
    ),
    row(
        "Guarded mind",
        "Hides your thoughts for a while.",
        lasting(&[ShieldMind], Minutes, Coin, Caster, 1),
    ),
    row(
        "Shove",
        "Knocks a person off their feet.",
        forceful(&[CreateMomentum], Seconds, Human, Close, 0),
    ),
    row(
        "Night watch",
        "Warns you of magic near the house. Best as a ritual.",
        lasting(&[DetectMana, Telepathy, CreateElement], QuarterDays, House, Touch, 1),
    ),
    row(
        "Mend myself",
        "Heals the damage that a leak has done.",
        forceful(&[HealSimpleForms], Seconds, Human, Caster, 1).kind(Modifies),
    ),
];

pub(super) fn spell(row: usize) -> Spell {
    Spell::new(Id::default(), ROWS[row].name, ROWS[row].pattern.design())
}

pub(super) fn named(name: &str) -> Option<Spell> {
    ROWS.iter().position(|row| row.name == name).map(spell)
}

pub(super) fn all() -> Vec<Example<Design>> {
    ROWS.iter()
        .map(|row| Example { name: row.name, about: row.about, design: row.pattern.design() })
        .collect()
}
