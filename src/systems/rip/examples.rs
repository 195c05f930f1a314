//! Spells to start from. Those that say so carry the game's price; the rest are priced by its
//! table.

use super::tables::SubElement::{
    self, BanishElement, CreateElement, CreateMomentum, DetectMana, DrainSpell, FormElement,
    HealSimpleForms, ManaStoring, ReleaseMana, ShieldMind, SpellBlasting, SpellNullifying, Suggest,
    TapLife, Telepathy,
};
use super::tables::{Duration, Kind, Range, Size, Surplus};
use super::{Design, Mana, Part, Spell};
use crate::play::{Example, Id};

/// The first few rows are the usual counters.
pub(super) const COUNTERS: usize = 3;
pub(super) const MANA_STORING: usize = 4;

struct Row {
    name: &'static str,
    about: &'static str,
    parts: &'static [SubElement],
    duration: Duration,
    size: Size,
    range: Range,
    kind: Kind,
    effect: i32,
    total: Option<i32>,
    surplus: Surplus,
    interrupt: bool,
}

const PLAIN: Row = Row {
    name: "",
    about: "",
    parts: &[],
    duration: Duration::Seconds,
    size: Size::Coin,
    range: Range::Caster,
    kind: Kind::Other,
    effect: 0,
    total: None,
    surplus: Surplus::Power,
    interrupt: false,
};
const INTERRUPT: Row = Row { interrupt: true, ..PLAIN };
const LASTING: Row = Row { surplus: Surplus::Duration, ..PLAIN };

const ROWS: &[Row] = &[
    Row {
        name: "Simple Counter",
        about: "Scatters a spell as it is cast. The game’s price.",
        parts: &[SpellNullifying],
        effect: 3,
        ..INTERRUPT
    },
    Row {
        name: "Blast a spell",
        about: "Stops a spell that has less mana than this one.",
        parts: &[SpellBlasting],
        effect: 1,
        ..INTERRUPT
    },
    Row {
        name: "Counter Drain",
        about: "Stops a spell, then draws its mana. The game’s price.",
        parts: &[DrainSpell],
        effect: 4,
        ..INTERRUPT
    },
    Row {
        name: "Drain Power",
        about: "An interrupt in two magics. The game’s price.",
        parts: &[TapLife, DrainSpell],
        effect: 4,
        ..INTERRUPT
    },
    Row {
        name: "Store mana",
        about: "Moves the pool into an artifact. The game’s price.",
        parts: &[ManaStoring],
        ..PLAIN
    },
    Row {
        name: "Empty the pool",
        about: "Lets held mana go without a leak.",
        parts: &[ReleaseMana],
        effect: 1,
        ..PLAIN
    },
    Row {
        name: "Snuff candles",
        about: "Darkens an altar across the room. The game’s price.",
        parts: &[BanishElement],
        size: Size::Human,
        range: Range::Metres20,
        effect: -3,
        ..PLAIN
    },
    Row {
        name: "Suggestion",
        about: "Has a guard drop his weapon. The game’s price.",
        parts: &[Suggest],
        size: Size::Human,
        range: Range::Close,
        total: Some(4),
        ..PLAIN
    },
    Row {
        name: "Lightning bolt",
        about: "Does as much damage as it has power.",
        parts: &[CreateElement],
        range: Range::Metres20,
        kind: Kind::Fleeting,
        effect: 1,
        ..PLAIN
    },
    Row {
        name: "Turn the flame",
        about: "Bends a fire around you in place of countering it.",
        parts: &[FormElement],
        size: Size::Dog,
        kind: Kind::Modifies,
        effect: 1,
        ..INTERRUPT
    },
    Row {
        name: "Ghost fire",
        about: "Makes the mana around you glow.",
        parts: &[DetectMana, CreateElement],
        duration: Duration::Minutes,
        range: Range::Close,
        kind: Kind::Fleeting,
        effect: 1,
        ..LASTING
    },
    Row {
        name: "Guarded mind",
        about: "Hides your thoughts for a while.",
        parts: &[ShieldMind],
        duration: Duration::Minutes,
        effect: 1,
        ..LASTING
    },
    Row {
        name: "Shove",
        about: "Knocks a person off their feet.",
        parts: &[CreateMomentum],
        size: Size::Human,
        range: Range::Close,
        ..PLAIN
    },
    Row {
        name: "Night watch",
        about: "Warns you of magic near the house. Best as a ritual.",
        parts: &[DetectMana, Telepathy, CreateElement],
        duration: Duration::QuarterDays,
        size: Size::House,
        range: Range::Touch,
        effect: 1,
        ..LASTING
    },
    Row {
        name: "Mend myself",
        about: "Heals the damage that a leak has done.",
        parts: &[HealSimpleForms],
        size: Size::Human,
        kind: Kind::Modifies,
        effect: 1,
        ..PLAIN
    },
];

impl Row {
    fn design(&self) -> Design {
        Design {
            parts: self.parts.iter().map(|&known| Part::Known(known)).collect::<Vec<_>>().into(),
            duration: self.duration,
            size: self.size,
            range: self.range,
            kind: self.kind,
            effect: self.effect.into(),
            total: self.total.map(Mana::new),
            surplus: self.surplus,
            interrupt: self.interrupt,
            ..Design::default()
        }
    }
}

pub(super) fn spell(row: usize) -> Spell {
    Spell::new(Id::default(), ROWS[row].name, ROWS[row].design())
}

pub(super) fn all() -> Vec<Example<Design>> {
    ROWS.iter()
        .map(|row| Example { name: row.name, about: row.about, design: row.design() })
        .collect()
}
