//! Whom a spell is aimed at, and their tests to dodge it and to resist its power.

use serde::{Deserialize, Serialize};

use super::roll::{Test, USUAL_TARGET};
use super::rulings::{POWER_STEP, RESISTED, Resisted};
use super::tables::SubElement;
use super::wager::{HIGHEST_LEVEL, LOWEST_LEVEL, rolled_skill};
use super::{Caster, Casting, Design, Rating, Refusal, Rip, Wager};
use crate::choices;
use crate::play::{
    Choice, Halt, HouseRules, Ledger, LedgerKind, Name, Origin, Role, Target, Turn, words,
};

choices! {
    /// A target's test, and what they have done if they pass it. They dodge first.
    pub enum Defence: verb -> &'static str {
        Dodge = "Dodge test" => "dodges",
        Will = "Will-power test" => "resists",
    }
}

impl LedgerKind for Defence {}

const DODGING: Origin = Origin::house(
    "The book says that a created thing may have to hit, but not how. We oppose the target’s \
     dodge to the caster’s skill.",
);

/// A target's figures. One that is not given is not tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defences {
    pub will: Option<Rating>,
    pub dodge: Option<Rating>,
}

/// Someone who has been picked on the Party page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aimed {
    pub name: Name,
    pub defences: Defences,
    pub is_ally: bool,
    pub is_caster: bool,
}

impl Aimed {
    /// RULING (Duration and Power): an ally accepts anything but an attack.
    pub fn is_willing(&self, design: &Design) -> bool {
        self.is_caster || (self.is_ally && !design.attacks())
    }
}

impl Defences {
    /// Those that count against `design`.
    fn against(self, design: &Design, rules: &HouseRules) -> Self {
        Self {
            will: self.will.filter(|_| can_be_resisted(design, rules)),
            dodge: self.dodge.filter(|_| design.attacks()),
        }
    }

    /// Each test that they make, with the figure for it.
    fn tests(self) -> impl Iterator<Item = (Defence, i32)> {
        let figures = [(Defence::Dodge, self.dodge), (Defence::Will, self.will)];
        figures.into_iter().filter_map(|(defence, figure)| Some((defence, figure?.get())))
    }

    fn is_tested(self) -> bool {
        self != Self::default()
    }
}

/// Whether a target's will-power counts against `design`. RULING (Duration and Power): the book
/// does not say whether an attack is resisted, so the group chooses.
pub fn can_be_resisted(design: &Design, rules: &HouseRules) -> bool {
    design.forces_its_target()
        && (!design.attacks() || rules.choice::<Resisted>(&RESISTED) == Resisted::AnyPower)
}

/// The figures that count for each target, or for the one unnamed target if none is picked.
pub(super) fn defences(design: &Design, casting: &Casting, rules: &HouseRules) -> Vec<Defences> {
    if casting.aim.targets.is_empty() {
        return vec![casting.circumstances.defences.against(design, rules)];
    }
    let of = |target: &Aimed| {
        let own = if target.is_willing(design) { Defences::default() } else { target.defences };
        own.against(design, rules)
    };
    casting.aim.targets.iter().map(of).collect()
}

/// Puts `targets` in the casting. A figure on their card takes the place of their sheet's.
pub(super) fn aim(design: &Design, casting: &mut Casting, targets: &[Target<Rip>]) {
    let aimed = |target: &Target<Rip>| {
        let will = target.resistance.or(target.caster.as_ref().map(Caster::will));
        Aimed {
            name: target.name.clone(),
            defences: Defences {
                will: will.map(Rating::new),
                dodge: target.dodge.map(Rating::new),
            },
            is_ally: target.is_ally,
            is_caster: target.is_caster,
        }
    };
    casting.aim.targets = targets.iter().map(aimed).collect::<Vec<_>>().into();
    *casting.circumstances.defences = Defences::default();
    if design.uses(SubElement::HealSimpleForms) {
        casting.aim.heals_caster = targets.iter().any(|target| target.is_caster);
    }
}

impl Wager<'_> {
    /// Whether any target has a test to make.
    pub fn is_contested(&self) -> bool {
        self.defences.iter().any(|defences| defences.is_tested())
    }

    /// What a target's figure is opposed to, with that much `mana` in the spell.
    fn opposing(&self, defence: Defence, mana: i32) -> i32 {
        match defence {
            Defence::Dodge => self.figures.skill.get(),
            Defence::Will => self.power(mana) / self.rules.number(&POWER_STEP),
        }
    }

    /// RULING (Duration and Power): it is the game's opposed test, which is one die between equals.
    fn defence_test(&self, defence: Defence, figure: i32, mana: i32) -> Test {
        let level = 1 + figure - self.opposing(defence, mana);
        Test { level: level.clamp(LOWEST_LEVEL, HIGHEST_LEVEL) }
    }

    /// The working of [`Wager::defence_test`].
    fn defence_ledger(&self, defence: Defence, figure: i32, mana: i32) -> Ledger {
        let (own, opposed, origin) = match defence {
            Defence::Dodge => ("Dodge", rolled_skill(self.spell).name().into(), DODGING),
            Defence::Will => {
                let power = format!("Power {}", self.power(mana));
                ("Will-power", power, self.rules.origin(&POWER_STEP))
            }
        };
        let mut ledger = Ledger::new(defence, "");
        ledger.add("Opposed test", 1);
        ledger.add(own, figure);
        ledger.add(&opposed, -self.opposing(defence, mana)).origin(origin);
        super::wager::limit_dice(&mut ledger);
        ledger
    }

    /// The working of the tests of the first target who has any.
    pub(super) fn defence_ledgers(&self, mana: i32) -> Vec<Ledger> {
        let first = self.defences.iter().find(|defences| defences.is_tested());
        let tests = first.into_iter().flat_map(|defences| defences.tests());
        tests.map(|(defence, figure)| self.defence_ledger(defence, figure, mana)).collect()
    }

    /// The chance that someone with those `defences` fails every test.
    fn overcomes(&self, defences: Defences, mana: i32) -> f64 {
        let fails = |(defence, figure)| {
            1.0 - self.defence_test(defence, figure, mana).chance(USUAL_TARGET).get()
        };
        defences.tests().map(fails).product()
    }

    /// The chance that a spell which has worked overcomes at least one of those who can stop it.
    pub(super) fn takes_hold(&self, mana: i32) -> f64 {
        if !self.is_contested() {
            return 1.0;
        }
        let tested = self.defences.iter().filter(|defences| defences.is_tested());
        1.0 - tested.map(|&defences| 1.0 - self.overcomes(defences, mana)).product::<f64>()
    }

    /// Each target who has been picked, with their figures and the chance that it affects them.
    pub fn targets_written(&self) -> Vec<(String, String)> {
        let targets = self.figures.casting.aim.targets.iter().zip(&self.defences);
        let line = |(target, &defences): (&Aimed, &Defences)| {
            let mut name = target.name.to_string();
            for (label, figure) in [("will-power", defences.will), ("dodge", defences.dodge)] {
                if let Some(figure) = figure {
                    name = format!("{name}, {label} {}", words::number(figure.get()));
                }
            }
            (name, self.against(defences).planned().works.to_string())
        };
        targets.map(line).collect()
    }

    /// Rolls each target's tests. Gives the test that stopped the spell for each, if one did.
    pub(super) fn roll_defences(
        &self,
        mana: i32,
        turn: &mut Turn<'_>,
    ) -> Result<Vec<Option<Defence>>, Halt<Refusal>> {
        let mut stops = vec![None; self.defences.len()];
        for (place, defences) in self.defences.iter().enumerate() {
            let picked = self.figures.casting.aim.targets.get(place);
            let name = words::name_or(picked.map_or("", |target| &target.name), "The target");
            for (defence, figure) in defences.tests() {
                let test = self.defence_test(defence, figure, mana);
                let purpose = format!("{name}’s {}", defence.name().to_lowercase());
                turn.working(&self.defence_ledger(defence, figure, mana));
                turn.stage(&test.written(USUAL_TARGET));
                let kept = test.roll(turn.dice(&purpose))?;
                if kept >= USUAL_TARGET {
                    stops[place] = Some(defence);
                    let role = if self.defences.len() > 1 { Role::Effect } else { Role::Detail };
                    turn.event_as(role, &format!("{name} {} with a {kept}", defence.verb()));
                    break;
                }
                turn.event(&format!("{purpose} fails with a {kept}"));
            }
        }
        Ok(stops)
    }
}
