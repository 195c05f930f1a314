//! What a spell does, and the energy that it takes.

use serde::{Deserialize, Serialize};

use super::Design;
#[allow(clippy::enum_glob_use, reason = "the table is a list of words")]
use super::lexicon::Word::{self, *};
use super::rulings::CONTROL;
use super::styles::Utterance;
use super::tables::{self, LOCUS, TIME, WIND};
use crate::play::{Choice, HouseRules, Int, MINUTE, Origin, span, words};

/// No one effect is priced above this, which keeps every sum of them in range.
const MOST_ENERGY: i64 = 999_999;
/// How long one person breathes on a cubic metre of air.
const BREATH: i64 = 20 * MINUTE;

/// A weight in half kilograms.
pub type Halves = Int<0, 1_999_998>;

#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// What `amount` counts.
    pub unit: &'static str,
    /// What `other` counts, if the kind has a second figure.
    pub other_unit: Option<&'static str>,
    /// A phrase with one of these words suits it.
    pub words: &'static [Word],
}

const fn of(unit: &'static str, words: &'static [Word]) -> Measure {
    Measure { unit, other_unit: None, words }
}

impl Measure {
    const fn and(self, other_unit: &'static str) -> Self {
        Self { other_unit: Some(other_unit), ..self }
    }
}

crate::choices! {
    pub enum Kind: measure -> Measure {
        Heal = "Heal" => of("HP", &[Percuro, Integro]),
        Armour = "Shift DR" => of("DR", &[Defendo, Augeo, Muto]),
        Create = "Create matter" => of("kg or m³ of gas", &[Creo]),
        Alter = "Alter matter" => of("kg or m³ of gas", &[Muto, Augeo, Integro]),
        Destroy = "Destroy matter" => of("kg or m³ of gas", &[Perdo, Noceo]),
        Move = "Move" => of("kg or m³ of gas", &[Rego, Accio]).and("m/s"),
        Roll = "Shift a roll" => of("points", &[Augeo, Desino, Rego, Muto]),
        Defence = "Shift a defence" => of("points", &[Defendo, Augeo, Desino, Rego]),
        Enhance = "Enhance a trait" => of("points", &[Augeo]),
        Ward = "Ward" => of("energy", &[Defendo]),
        Sense = "Sense" => of("energy", &[Mensa]),
        Control = "Control" => of("hexes", &[Domino, Desino]),
        Regrow = "Regrow a part" => of("kg", &[Integro, Percuro]),
        Weather = "Change the weather" => of("levels", &[Caelum]),
        Wind = "Change the wind" => of("km/h wanted", &[Caelum, Auram]).and("km/h now"),
        Time = "Reach through time" => of("days away", &[Futurus, Vetus]),
        Teleport = "Teleport" => of("kg", &[Locus, Dimensio]).and("metres"),
        Improve = "Improve a spell" => of("energy in that spell", &[Vim]),
        Lift = "Lift my oldest backfire" => of("energy", &[Vim]),
        LiftOther = "Lift another’s backfire" => of("energy in it", &[Vim]).and("margin"),
        Other = "Priced by the GM" => of("energy", &[]),
    }
}

impl Kind {
    /// Whether its amount is a weight, which goes by halves.
    pub fn is_weighed(self) -> bool {
        use Kind::{Alter, Create, Destroy, Move, Regrow, Teleport};
        matches!(self, Create | Alter | Destroy | Move | Regrow | Teleport)
    }

    /// Whether there can be more or less of it, rather than its being reached or not.
    fn has_degrees(self) -> bool {
        !matches!(self, Self::Wind | Self::Time | Self::Improve | Self::Lift | Self::LiftOther)
    }
}

crate::choices! {
    /// How much of its effect a backfire leaves a spell, in halves.
    pub enum Strength: halves -> i32 {
        Whole = "whole" => 2,
        Half = "halved" => 1,
        Double = "doubled" => 4,
    }
}

impl Strength {
    /// What comes of `amount`, rounded down.
    pub fn of(self, amount: i32) -> i32 {
        (i64::from(amount) * i64::from(self.halves()) / 2).min(i32::MAX.into()) as i32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub kind: Kind,
    pub amount: Int<0, 999_999>,
    pub other: Int<0, 999_999>,
    /// Whether a weight is half a kilogram more than `amount`.
    #[serde(default)]
    pub half: bool,
}

/// What an effect takes for one target, and whose figure that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Priced {
    pub energy: i32,
    pub origin: Origin,
}

/// The energy for that many dice of damage: 3, 5, 8, 12 and so on.
pub fn damage_energy(dice: i32) -> i32 {
    if dice == 0 { 0 } else { 2 + dice * (dice + 1) / 2 }
}

/// The wind's level on the scale, which goes on past its last row in steps of 8 km/h.
fn wind_level(speed: i32, rules: &HouseRules) -> i32 {
    tables::reaching(rules, &WIND, speed)
        .map_or(0, |row| row.number(1) + ((speed - row.number(0)).max(0) + 7) / 8)
}

impl Effect {
    pub fn new(kind: Kind, amount: i32, other: i32) -> Self {
        Self { kind, amount: amount.into(), other: other.into(), half: false }
    }

    /// Twice the amount.
    pub fn halves(self) -> i32 {
        2 * self.amount.get() + i32::from(self.half && self.kind.is_weighed())
    }

    pub fn set_halves(&mut self, halves: i32) {
        self.amount.set(halves / 2);
        self.half = halves % 2 == 1 && self.kind.is_weighed();
    }

    /// Makes it the change between two levels of the climate scale.
    pub fn span_levels(&mut self, now: i32, wanted: i32) {
        self.amount.set((wanted - now).abs());
    }

    /// What a backfire leaves of it.
    pub fn at(mut self, strength: Strength) -> Self {
        if self.kind.has_degrees() {
            self.set_halves(strength.of(self.halves()));
        }
        self
    }

    /// How long it lets someone breathe, if it creates air.
    pub fn breath(self, design: &Design) -> Option<String> {
        (self.kind == Kind::Create && design.has(Auram)).then(|| {
            let seconds = i64::from(self.halves()) * BREATH / 2;
            format!("As air, that is {} of breath for one person", span(seconds))
        })
    }

    /// "Move: 5 kg or m³ of gas, 2 m/s".
    pub fn written(self) -> String {
        let Measure { unit, other_unit, .. } = self.kind.measure();
        let text = format!("{}: {} {unit}", self.kind.name(), words::halves(self.halves()));
        match other_unit {
            Some(other_unit) => format!("{text}, {} {other_unit}", self.other.get()),
            None => text,
        }
    }

    pub fn priced(self, design: &Design, rules: &HouseRules) -> Priced {
        let amount = self.amount.get();
        let other = self.other.get();
        // `each` energy for every so many halves, rounded up.
        let for_halves = |each: i32, in_halves: i64| {
            (i64::from(self.halves()) * i64::from(each) + in_halves - 1) / in_halves
        };
        let times = |each: i32| for_halves(each, 2);
        let (energy, origin) = match self.kind {
            Kind::Destroy | Kind::Defence | Kind::Weather => (times(2), Origin::BOOK),
            Kind::Move => {
                // Like any word that an Archmage leaves unsaid, Accio then takes nothing off.
                let summons = design.has(Accio) && design.utterance != Utterance::Nothing;
                let origin = Origin::inferred("We multiply weight by speed, and round up.");
                (for_halves(other.max(1), if summons { 6 } else { 2 }), origin)
            }
            Kind::Enhance => (times(1), Origin::inferred("Priced as a bonus to a roll.")),
            Kind::Regrow => (times(1), Origin::inferred("Priced as creating matter.")),
            Kind::Control => (times(rules.number(&CONTROL)), rules.origin(&CONTROL)),
            Kind::Wind => {
                let levels = wind_level(amount, rules).abs_diff(wind_level(other, rules));
                (2 * i64::from(levels), rules.origin(&WIND))
            }
            Kind::Time => (tables::number(rules, &TIME, amount).into(), rules.origin(&TIME)),
            Kind::Teleport => {
                let each = i64::from(tables::number(rules, &LOCUS, other));
                (for_halves(1, 50) * each, rules.origin(&LOCUS))
            }
            Kind::Sense | Kind::Other => (times(1), Origin::GM),
            _ => (times(1), Origin::BOOK),
        };
        Priced { energy: energy.min(MOST_ENERGY) as i32, origin }
    }
}
