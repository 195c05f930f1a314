//! The Step and the Difficulty of a spell or an Infusion. Casting uses these same figures.

use serde::{Deserialize, Serialize};

use super::caster::Shortfall;
use super::group_dice::{DiceError, StepDice};
use super::rulings::{IMBALANCE, INFUSION, Imbalance, Infusion, MAINTAINING, MANA_LEVELS};
use super::{
    Aim, Attempt, Caster, Design, Duration, Flaw, Invocation, ManaLevel, Refusal, Spell, Step,
    Terms, Total, difficulty, problems, tables,
};
use crate::play::{
    COMBATANTS, Choice, GmCalls, HouseRules, Int, Ledger, List, Operation, Origin, Problems, Quote,
};

const ONE_ROLL: Origin = Origin::inferred(
    "Each action past the first in a round costs a Step. We take it from the one final roll.",
);
const UNLEARNED: Origin = Origin::inferred("An Adept can try any effect, so unlearned is Step 0.");
const FLOOR: Origin = Origin::inferred("The book says so only of an Attribute or Skill.");
const LIMIT: Origin = Origin::house("The app counts no further.");

/// What a spell's Difficulty and odds take from its caster and the scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub magic: Step,
    /// The Step in the Command, or in the spell if it is learned.
    pub first: Step,
    /// The Step in the Domain.
    pub second: Step,
    pub mana_level: ManaLevel,
    pub gm_start: Option<Step>,
    pub exhaustion: Int<0, 999>,
    pub summed_shortfall: Int<0, 396>,
    pub average_shortfall: Step,
    pub maintained: Int<0, 300>,
    pub terms: Terms,
    /// How many people it is aimed at on the Party page.
    #[serde(default)]
    pub picked: Int<0, 999>,
    /// The Will of each target, if all of them resist and none is secret.
    #[serde(default)]
    pub wills: List<Step, COMBATANTS>,
}

impl Figures {
    fn without_spell(caster: &Caster, terms: Terms) -> Self {
        let Shortfall { summed, average } = caster.shortfall();
        Self {
            magic: caster.magic_now().into(),
            first: Step::default(),
            second: Step::default(),
            mana_level: caster.mana_level,
            gm_start: caster.gm_start,
            exhaustion: caster.exhaustion,
            summed_shortfall: summed.into(),
            average_shortfall: average.into(),
            maintained: caster.maintained().into(),
            terms,
            picked: Int::default(),
            wills: List::default(),
        }
    }

    pub fn of(caster: &Caster, spell: &Spell, terms: Terms) -> Self {
        let design = &spell.design;
        let (first, second) = if design.learned {
            (caster.learned_now(spell), Step::default())
        } else {
            (caster.rune_now(design.command.name()), caster.rune_now(design.domain.name()))
        };
        Self { first, second, ..Self::without_spell(caster, terms) }
    }

    /// As [`Figures::of`], with what is known of the targets.
    pub fn aimed(caster: &Caster, spell: &Spell, terms: Terms, aim: &Aim) -> Self {
        Self {
            picked: (aim.picked.len() as i32).into(),
            wills: aim.wills(&spell.design).into(),
            ..Self::of(caster, spell, terms)
        }
    }

    fn prices(&self, design: &Design, rules: &HouseRules) -> Vec<difficulty::Price> {
        difficulty::of_design(&design.reaching(self.picked.get()), rules)
    }

    pub(super) fn is_dead(&self) -> bool {
        self.mana_level == ManaLevel::Dead && self.gm_start.is_none()
    }

    /// Whether the spell takes two actions. RULING (Spells & Runes): so does one that an Adept
    /// attempts without having learned it.
    pub fn takes_two_actions(&self, design: &Design) -> bool {
        !design.learned || (self.first.get() == 0 && self.magic.get() > 0)
    }

    /// The rounds that casting takes on the clock.
    pub fn rounds(&self, design: &Design) -> i32 {
        if self.takes_two_actions(design) && !self.terms.one_round { 2 } else { 1 }
    }

    fn add_start(&self, difficulty: &mut Ledger, rules: &HouseRules) {
        if let Some(start) = self.gm_start {
            return difficulty.add("Starting Difficulty", start.get()).origin(Origin::GM);
        }
        let by_book = self.mana_level == ManaLevel::Normal && !rules.departs(&MANA_LEVELS);
        difficulty
            .add(&format!("{} mana", self.mana_level.name()), tables::start(self.mana_level, rules))
            .origin(if by_book { Origin::BOOK } else { rules.origin(&MANA_LEVELS) });
    }

    /// The start and every modifier: what a Difficulty from the GM replaces.
    pub fn itemised(&self, design: &Design, rules: &HouseRules) -> i32 {
        let start = self.gm_start.map_or(tables::start(self.mana_level, rules), Step::get);
        self.prices(design, rules)
            .iter()
            .fold(start, |sum, price| sum.saturating_add(price.modifier))
    }

    fn add_strain(&self, difficulty: &mut Ledger, rules: &HouseRules) {
        difficulty.add_any("Exhaustion", self.exhaustion.get(), Origin::BOOK);
        difficulty.add_any("Imbalance", self.imbalance(rules), rules.origin(&IMBALANCE));
    }

    pub(super) fn imbalance(&self, rules: &HouseRules) -> i32 {
        let summed = self.summed_shortfall.get();
        let average = self.average_shortfall.get();
        rules.choice::<Imbalance>(&IMBALANCE).of(Shortfall { summed, average })
    }

    /// The Step so far: Magic, less what is Maintained.
    fn magic_step(&self, rules: &HouseRules) -> Ledger {
        let mut step = Ledger::new(Total::Step, "");
        let magic = self.magic.get();
        let maintained = self.maintained.get();
        step.add_any("Magic", magic, Origin::BOOK);
        let lost = if rules.departs(&MAINTAINING) { maintained } else { maintained.min(magic) };
        step.add_any("Maintained spells", -lost, rules.origin(&MAINTAINING));
        step
    }

    fn finish_step(&self, step: &mut Ledger, gm: &GmCalls) {
        step.add_any("Other actions this round", -self.terms.other_actions.get(), Origin::BOOK);
        step.add_any("Modifier", self.terms.step_modifier.get(), Origin::GM);
        settle(step, gm, 999);
    }

    pub fn step(&self, spell: &Spell, rules: &HouseRules) -> Ledger {
        let design = &spell.design;
        let mut step = self.magic_step(rules);
        let first = self.first.get();
        let second = self.second.get();
        let command = design.command.name();
        let domain = design.domain.name();
        let runes = format!("Lower of {command} {first} and {domain} {second}");
        let (label, skill) =
            if design.learned { (spell.title(), first) } else { (&*runes, first.min(second)) };
        step.add(label, skill).origin(if skill == 0 { UNLEARNED } else { Origin::BOOK });
        if self.terms.one_round && self.takes_two_actions(design) {
            step.add("Two actions in one round", Invocation::OneRound.step_modifier())
                .origin(ONE_ROLL);
        }
        step.add_any("Near-miss rune", -design.near_miss(true), Origin::GM);
        self.finish_step(&mut step, &spell.gm);
        step
    }

    pub fn attempt(&self, spell: &Spell, rules: &HouseRules) -> Attempt {
        self.priced(spell, &self.prices(&spell.design, rules), rules)
    }

    fn priced(&self, spell: &Spell, prices: &[difficulty::Price], rules: &HouseRules) -> Attempt {
        let design = &spell.design;
        let mut difficulty = Ledger::new(Total::Difficulty, "");
        if let Some(given) = design.gm_difficulty {
            difficulty.add("As the GM says", given.get()).origin(Origin::GM);
        } else {
            self.add_start(&mut difficulty, rules);
            for price in prices {
                price.enter(&mut difficulty);
            }
        }
        difficulty.add_any("Near-miss rune", design.near_miss(false), Origin::GM);
        self.add_strain(&mut difficulty, rules);
        settle(&mut difficulty, &spell.gm, 999_999);
        let step = self.step(spell, rules);
        let problems = problems::of_spell(self, spell, step.total());
        Attempt { difficulty, step, problems, exhaustion: 1 + design.extra_exhaustion.get() }
    }

    pub fn quote(&self, spell: &Spell, rules: &HouseRules) -> Quote {
        let design = &spell.design;
        let prices = self.prices(design, rules);
        let Attempt { difficulty, step, mut problems, .. } = self.priced(spell, &prices, rules);
        let runes = format!("{} {}", design.command.name(), design.domain.name());
        let mut parts = vec![if design.learned { "Learned spell" } else { &runes }];
        parts.extend(prices.iter().map(|price| price.label.as_str()));
        parts.extend(design.on_caster.then_some("on the caster"));
        let mut wills: Vec<String> = self.wills.iter().map(|will| will.get().to_string()).collect();
        wills.dedup();
        let resisted = format!("resisted by Will {}", wills.join(", "));
        parts.extend((design.unwilling || !wills.is_empty()).then_some(resisted.trim_end()));
        let summary = parts.join(" · ");
        let odds = match StepDice::new(step.total(), rules) {
            Ok(dice) => {
                let odds = dice.odds();
                if odds.is_none() {
                    problems.advise(
                        Flaw::Odds,
                        "These dice can be rolled, but their odds take too long to work out.",
                    );
                }
                odds
            }
            Err(DiceError::Typed) => None,
            Err(reason) => {
                problems.advise(Flaw::Dice, &format!("{reason} Cast will ask for your total."));
                None
            }
        };
        let cost = difficulty.total();
        let chance = odds.as_ref().and_then(|odds| odds.overcoming(cost, &self.wills, rules));
        if odds.is_some() && chance.is_none() {
            problems.advise(Flaw::Odds, "The odds against this Will cannot be worked out.");
        }
        let danger = odds.map(|odds| odds.danger(cost));
        Quote { summary, cost, chance, danger, ledgers: vec![difficulty, step], problems }
    }
}

fn settle(ledger: &mut Ledger, gm: &GmCalls, most: i32) {
    ledger.settle(gm);
    ledger.limit("Nothing goes below 0", Operation::AtLeast(0), FLOOR);
    ledger.limit("Limit", Operation::AtMost(most), LIMIT);
}

impl Attempt {
    /// Buying `added` time for a spell, on a roll of Magic alone.
    pub fn infusion(caster: &Caster, added: Duration, terms: Terms, rules: &HouseRules) -> Self {
        let figures = Figures::without_spell(caster, terms);
        let gm = GmCalls::default();
        let mut difficulty = Ledger::new(Total::Difficulty, "");
        difficulty::of_duration(added, rules).enter(&mut difficulty);
        // RULING (Duration): the book names only the added Duration, but Exhaustion and Imbalance
        // apply to all magic.
        let reading: Infusion = rules.choice(&INFUSION);
        if reading == Infusion::AsASpell {
            figures.add_start(&mut difficulty, rules);
        }
        if reading != Infusion::DurationAlone {
            figures.add_strain(&mut difficulty, rules);
        }
        settle(&mut difficulty, &gm, 999_999);
        let mut step = figures.magic_step(rules);
        figures.finish_step(&mut step, &gm);
        let mut problems = Problems::default();
        if !caster.sheet.is_adept() {
            problems.not_now(Flaw::Adept, "Only an Adept can Infuse a spell.");
        }
        if figures.is_dead() {
            problems.not_now(Flaw::Dead, &Refusal::DeadArea.to_string());
        }
        if !added.is_timed() {
            problems.illegal(Flaw::Added, "An Infusion adds rounds, minutes, hours or days.");
        }
        Self { difficulty, step, problems, exhaustion: 1 }
    }
}
