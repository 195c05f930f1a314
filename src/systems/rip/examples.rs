//! Spells to start from. Those that say so carry the game's price; the rest are priced by its
//! table.

use super::tables::SubElement::{
    self, BanishElement, CreateElement, CreateMomentum, DetectMana, DrainSpell, FormElement,
    ManaStoring, ReleaseMana, ShieldMind, SpellBlasting, SpellNullifying, Suggest, TapLife,
    Telepathy,
};
use super::tables::{Duration, Kind, Range, Size, Surplus};
use super::{Design, Part, Spell};
use crate::play::{Example, Id};

/// The first few rows are the usual counters.
pub(super) const COUNTERS: usize = 3;
pub(super) const MANA_STORING: usize = 4;

struct Row {
    name: &'static str,
    about: &'static str,
    parts: &'static [SubElement],
    columns: (Duration, Size, Range),
    kind: Kind,
    effect: i8,
    total: Option<u8>,
    surplus: Surplus,
    interrupt: bool,
}

const PLAIN: Row = Row {
    name: "",
    about: "",
    parts: &[],
    columns: (Duration::Seconds, Size::Coin, Range::Caster),
    kind: Kind::Other,
    effect: 0,
    total: None,
    surplus: Surplus::Power,
    interrupt: false,
};
const INTERRUPT: Row = Row { interrupt: true, ..PLAIN };
const LASTING: Row = Row { surplus: Surplus::Duration, ..PLAIN };

#[rustfmt::skip]
const ROWS: &[Row] = &[
    Row { name: "Simple Counter", about: "Scatters a spell as it is cast. The game’s price.",
        parts: &[SpellNullifying], effect: 3, ..INTERRUPT },
    Row { name: "Blast a spell", about: "Stops a spell that has less mana than this one.",
        parts: &[SpellBlasting], effect: 1, ..INTERRUPT },
    Row { name: "Counter Drain", about: "Stops a spell, then draws its mana. The game’s price.",
        parts: &[DrainSpell], effect: 4, ..INTERRUPT },
    Row { name: "Drain Power", about: "An interrupt in two magics. The game’s price.",
        parts: &[TapLife, DrainSpell], effect: 4, ..INTERRUPT },
    Row { name: "Store mana", about: "Moves the pool into an artifact. The game’s price.", parts: &[ManaStoring], ..PLAIN },
    Row { name: "Empty the pool", about: "Lets held mana go without a leak.", parts: &[ReleaseMana], effect: 1, ..PLAIN },
    Row { name: "Snuff candles", about: "Darkens an altar across the room. The game’s price.", parts: &[BanishElement],
        columns: (Duration::Seconds, Size::Human, Range::Metres20), effect: -3, ..PLAIN },
    Row { name: "Suggestion", about: "Has a guard drop his weapon. The game’s price.", parts: &[Suggest],
        columns: (Duration::Seconds, Size::Human, Range::Close), total: Some(4), ..PLAIN },
    Row { name: "Lightning bolt", about: "Does as much damage as it has power.", parts: &[CreateElement],
        columns: (Duration::Seconds, Size::Coin, Range::Metres20), kind: Kind::Fleeting, effect: 1, ..PLAIN },
    Row { name: "Turn the flame", about: "Bends a fire around you in place of countering it.", parts: &[FormElement],
        columns: (Duration::Seconds, Size::Dog, Range::Caster), kind: Kind::Modifies, effect: 1, ..INTERRUPT },
    Row { name: "Ghost fire", about: "Makes the mana around you glow.", parts: &[DetectMana, CreateElement],
        columns: (Duration::Minutes, Size::Coin, Range::Close), kind: Kind::Fleeting, effect: 1, ..LASTING },
    Row { name: "Guarded mind", about: "Hides your thoughts for a while.", parts: &[ShieldMind],
        columns: (Duration::Minutes, Size::Coin, Range::Caster), effect: 1, ..LASTING },
    Row { name: "Shove", about: "Knocks a person off their feet.", parts: &[CreateMomentum],
        columns: (Duration::Seconds, Size::Human, Range::Close), ..PLAIN },
    Row { name: "Night watch", about: "Warns you of magic near the house. Best as a ritual.",
        parts: &[DetectMana, Telepathy, CreateElement],
        columns: (Duration::QuarterDays, Size::House, Range::Touch), effect: 1, ..LASTING },
];

impl Row {
    fn design(&self) -> Design {
        let (duration, size, range) = self.columns;
        Design {
            parts: self.parts.iter().map(|&known| Part::Known(known)).collect::<Vec<_>>().into(),
            duration,
            size,
            range,
            kind: self.kind,
            effect: i32::from(self.effect).into(),
            total: self.total.map(|total| i32::from(total).into()),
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
