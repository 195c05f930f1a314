//! A target's tests to dodge a spell and to resist its power: their exact odds, and the rolls.

use super::roll::{Test, USUAL_TARGET};
use super::rulings::POWER_STEP;
use super::wager::{HIGHEST_LEVEL, LOWEST_LEVEL, rolled_skill};
use super::{Aimed, Defences, Refusal, Wager};
use crate::choices;
use crate::play::{Choice, Halt, Ledger, LedgerKind, Origin, Role, Turn, words};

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

impl Defences {
    /// Each test that they make, with the figure for it.
    fn tests(self) -> impl Iterator<Item = (Defence, i32)> {
        let figures = [(Defence::Dodge, self.dodge), (Defence::Will, self.will)];
        figures.into_iter().filter_map(|(defence, figure)| Some((defence, figure?.get())))
    }

    fn is_tested(self) -> bool {
        self != Self::default()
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
