//! A spell's design as a row of a table, for the examples and the grimoire.

use super::tables::{Duration, Kind, Magic, Range, Size, SubElement, Surplus};
use super::{Custom, Design, Mana, Part};
use crate::play::Choice;

/// A sub-element that the game's partial list lacks, with our own name and level.
#[derive(Clone, Copy)]
pub(super) struct Ours {
    pub name: &'static str,
    pub magic: Magic,
    pub level: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    known: &'static [SubElement],
    ours: Option<&'static Ours>,
    duration: Duration,
    size: Size,
    range: Range,
    kind: Kind,
    effect: i8,
    total: Option<u8>,
    surplus: Surplus,
    out_of_sight: bool,
    interrupt: bool,
    attack: Option<bool>,
}

/// A spell whose surplus mana is power.
pub(super) const fn forceful(
    known: &'static [SubElement],
    duration: Duration,
    size: Size,
    range: Range,
    effect: i8,
) -> Pattern {
    Pattern {
        known,
        ours: None,
        duration,
        size,
        range,
        kind: Kind::Other,
        effect,
        total: None,
        surplus: Surplus::Power,
        out_of_sight: false,
        interrupt: false,
        attack: None,
    }
}

/// A spell whose surplus mana makes it last longer.
pub(super) const fn lasting(
    known: &'static [SubElement],
    duration: Duration,
    size: Size,
    range: Range,
    effect: i8,
) -> Pattern {
    Pattern { surplus: Surplus::Duration, ..forceful(known, duration, size, range, effect) }
}

/// An instant effect, whose 1 mana includes its range.
pub(super) const fn instant(known: &'static [SubElement], size: Size, range: Range) -> Pattern {
    forceful(known, Duration::Seconds, size, range, 1).kind(Kind::Fleeting)
}

/// A spell that works on mana, and costs only its effect.
pub(super) const fn primal(known: &'static [SubElement], effect: i8) -> Pattern {
    forceful(known, Duration::Seconds, Size::Coin, Range::Caster, effect)
}

impl Pattern {
    pub const fn with(self, ours: &'static Ours) -> Self {
        Self { ours: Some(ours), ..self }
    }

    pub const fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub const fn total(self, total: u8) -> Self {
        Self { total: Some(total), ..self }
    }

    pub const fn out_of_sight(self) -> Self {
        Self { out_of_sight: true, ..self }
    }

    pub const fn interrupt(self) -> Self {
        Self { interrupt: true, ..self }
    }

    pub const fn harmless(self) -> Self {
        Self { attack: Some(false), ..self }
    }

    pub fn design(&self) -> Design {
        let ours = self.ours.map(|ours| Custom {
            name: ours.name.into(),
            magic: ours.magic.name().into(),
            level: ours.level.into(),
            innate: false,
        });
        let known = self.known.iter().copied().map(Part::Known);
        Design {
            parts: known.chain(ours.map(Part::Custom)).collect(),
            duration: self.duration,
            size: self.size,
            range: self.range,
            kind: self.kind,
            effect: i32::from(self.effect).into(),
            total: self.total.map(|total| Mana::new(total.into())),
            surplus: self.surplus,
            out_of_sight: self.out_of_sight,
            interrupt: self.interrupt,
            attack: self.attack,
            ..Design::default()
        }
    }
}
