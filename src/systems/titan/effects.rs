//! What a spell does, and the energy that it takes.

use serde::{Deserialize, Serialize};

use super::Design;
#[allow(clippy::enum_glob_use, reason = "the table is a list of words")]
use super::lexicon::Word::{self, *};
use super::rulings::CONTROL;
use super::tables::{self, LOCUS, TIME, WIND};
use crate::play::{Choice, HouseRules, Int, Origin};

/// No one effect is priced above this, which keeps every sum of them in range.
const MOST_ENERGY: i64 = 999_999;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub kind: Kind,
    pub amount: Int<0, 999_999>,
    pub other: Int<0, 999_999>,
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
        Self { kind, amount: amount.into(), other: other.into() }
    }

    /// "Move: 5 kg or m³ of gas, 2 m/s".
    pub fn written(self) -> String {
        let Measure { unit, other_unit, .. } = self.kind.measure();
        let text = format!("{}: {} {unit}", self.kind.name(), self.amount.get());
        match other_unit {
            Some(other_unit) => format!("{text}, {} {other_unit}", self.other.get()),
            None => text,
        }
    }

    pub fn priced(self, design: &Design, rules: &HouseRules) -> Priced {
        let amount = self.amount.get();
        let other = self.other.get();
        let (units, each, origin) = match self.kind {
            Kind::Destroy | Kind::Defence | Kind::Weather => (amount, 2, Origin::BOOK),
            Kind::Move => (
                amount,
                other.max(1),
                Origin::inferred("We multiply weight by speed, and round up."),
            ),
            Kind::Enhance => (amount, 1, Origin::inferred("Priced as a bonus to a roll.")),
            Kind::Regrow => (amount, 1, Origin::inferred("Priced as creating matter.")),
            Kind::Control => (amount, rules.number(&CONTROL), rules.origin(&CONTROL)),
            Kind::Wind => (
                (wind_level(amount, rules) - wind_level(other, rules)).abs(),
                2,
                rules.origin(&WIND),
            ),
            Kind::Time => (1, tables::number(rules, &TIME, amount), rules.origin(&TIME)),
            Kind::Teleport => {
                ((amount + 24) / 25, tables::number(rules, &LOCUS, other), rules.origin(&LOCUS))
            }
            Kind::Sense | Kind::Other => (amount, 1, Origin::GM),
            _ => (amount, 1, Origin::BOOK),
        };
        let mut energy = i64::from(units) * i64::from(each);
        if self.kind == Kind::Move && design.has(Accio) {
            energy = (energy + 2) / 3;
        }
        Priced { energy: energy.min(MOST_ENERGY) as i32, origin }
    }
}
