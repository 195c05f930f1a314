//! A spell's price, odds and risks for one caster. Casting uses these same figures.

use super::lexicon::Word;
use super::plan::{Figures, Plan};
use super::roll::SuccessRoll;
use super::rulings::FAILURE;
use super::wild::Wildness;
use super::{Caster, Casting, Mark, Spell, problems, soul};
use crate::dice::Chance;
use crate::play::{Choice, HouseRules, Quote, words};

pub struct Bill<'a> {
    pub plan: Plan<'a>,
    pub wild: Option<Wildness<'a>>,
    /// The cap on MP, unless the GM has waived it.
    cap: i32,
    /// The most that the cast can take from the caster.
    pub outlay: i32,
    pub quote: Quote,
}

impl<'a> Bill<'a> {
    /// What can be known without the caster: all that a link shows.
    pub(super) fn shared(figures: Figures, spell: &'a Spell, rules: &'a HouseRules) -> Self {
        let plan = Plan::new(figures, spell, rules);
        let wild =
            spell.design.has(Word::Caos).then(|| Wildness::at(spell.design.wild.get(), rules));
        let mut quote =
            Quote { summary: summary(&plan, rules), cost: plan.cost.total(), ..Quote::default() };
        problems::of_phrase(&plan, &mut quote.problems);
        problems::of_effects(&plan, rules, &mut quote.problems);
        problems::of_method(&plan, wild.map_or(0, |wild| 6 * wild.dice), &mut quote.problems);
        quote.problems.settle(&spell.gm);
        quote.ledgers = vec![plan.cost.clone(), plan.skill.clone()];
        // Only wild energy can fall short in the casting; any other spell over the cap is refused
        // beforehand.
        let capped = wild.is_some() && !spell.gm.overrules("cap") && !spell.gm.overrules("titan");
        let cap = if capped { plan.cap } else { i32::MAX };
        let mut bill = Self { plan, wild, cap, outlay: 0, quote };
        bill.quote.chance = Some(bill.powered(figures.chance(bill.plan.skill.total())));
        bill.outlay = bill.payment(wild.map_or(0, |wild| wild.dice)).0;
        bill
    }

    pub fn new(
        caster: &Caster,
        spell: &'a Spell,
        casting: &Casting,
        rules: &'a HouseRules,
    ) -> Self {
        let mut bill = Self::shared(Figures::of(caster, &spell.design, casting), spell, rules);
        problems::of_caster(&bill.plan, caster, casting, &mut bill.quote.problems);
        let left = caster.mp.get().saturating_sub(bill.outlay);
        if bill.outlay > 0 && left < 0 {
            let works = bill.plan.figures.chance(bill.plan.skill.total()).get();
            let risk = Chance::new(bill.over_wild_energy(&|mp, enough| {
                let pays =
                    if rules.departs(&FAILURE) { works * f64::from(u8::from(enough)) } else { 1.0 };
                pays * soul::risk(caster, mp).get()
            }));
            bill.quote.danger = Some(risk);
            if !casting.overdraw {
                let left = words::number(left);
                let reason = format!(
                    "It can leave {left} MP, and the risk to your soul is {risk}. Tick Overdraw to dare it."
                );
                bill.quote.problems.not_now("overdraft", &reason);
            }
        }
        bill.quote.problems.settle(&spell.gm);
        bill
    }

    /// The chance that the spell works, and well enough to pierce `ward`.
    pub fn pierces(&self, ward: Mark) -> Chance {
        let pierces = |roll: SuccessRoll| {
            roll.verdict.succeeds() && Mark::new(self.plan.energy, roll.margin).pierces(ward)
        };
        self.powered(SuccessRoll::chance(self.plan.skill.total(), &pierces))
    }

    /// The chance of `roll`, and of enough wild energy for it to be made.
    fn powered(&self, roll: Chance) -> Chance {
        Chance::new(roll.get() * self.over_wild_energy(&|_, enough| f64::from(u8::from(enough))))
    }

    /// The MP paid once the `wild` energy is known, and whether that is enough for the spell.
    ///
    /// RULING: wild energy cuts the cost and stands outside the cap. If the rest is over the cap,
    /// the Titan takes what the cap allows and the spell fails.
    pub(super) fn payment(&self, wild: i32) -> (i32, bool) {
        let owed = self.plan.owed(wild);
        (owed.min(self.cap).saturating_mul(self.plan.figures.doses.get()), owed <= self.cap)
    }

    /// The average of `figure`, which is given each [`Bill::payment`], over every roll of the wild
    /// dice.
    fn over_wild_energy(&self, figure: &dyn Fn(i32, bool) -> f64) -> f64 {
        let dice = self.wild.map_or(0, |wild| wild.dice) as usize;
        let mut ways = vec![0.0; 6 * dice + 1];
        ways[0] = 1.0;
        for _ in 0..dice {
            for total in (0..ways.len()).rev() {
                ways[total] =
                    ways[total.saturating_sub(6)..total].iter().fold(0.0, |sum, count| sum + count);
            }
        }
        let (mut sum, mut all) = (0.0, 0.0);
        for (total, count) in (0..).zip(ways) {
            let (mp, enough) = self.payment(total);
            (sum, all) = (sum + count * figure(mp, enough), all + count);
        }
        sum / all
    }
}

fn summary(plan: &Plan<'_>, rules: &HouseRules) -> String {
    let design = plan.design;
    let mut meanings = String::new();
    plan.said.iter().for_each(|word| words::append(&mut meanings, ", ", word.meaning));
    let mut text = format!("{} ({meanings})", design.phrase(rules));
    let mut add = |part: &str| words::append(&mut text, " · ", part);
    if design.dice.get() > 0 {
        add(&format!(
            "{}d6 {}",
            design.dice.get(),
            if design.hurled { "hurled" } else { "internal" }
        ));
    }
    design.effects.iter().for_each(|effect| add(&effect.written()));
    if design.targets.get() > 1 {
        add(&words::count(design.targets.get(), "target"));
    }
    if !design.is_potion() {
        add(&format!("{} m", design.distance.get()));
        add(&match () {
            () if design.is_instant(rules) => "instant".into(),
            () if design.has(Word::Compar) => "hours by margin".into(),
            () => words::count(design.minutes.get(), "minute"),
        });
    }
    if design.has(Word::Caos) {
        add(&format!("wild level {}", design.wild.get()));
    }
    design.styles.iter().for_each(|style| add(style.name()));
    add(design.titan.filter(|_| !plan.independent).map_or("independent", Choice::name));
    text
}
