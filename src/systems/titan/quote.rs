//! A spell's price, odds and risks for one caster. Casting uses these same figures.

use super::lexicon::Word;
use super::plan::{Figures, Plan};
use super::roll::{SuccessRoll, Throw};
use super::rulings::FAILURE;
use super::wild::Wildness;
use super::{Caster, Casting, Flaw, Mark, Spell, joined, problems, soul};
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

/// What is paid once any wild energy is known.
#[derive(Clone, Copy)]
pub(super) struct Payment {
    pub mp: i32,
    /// Whether that is enough for the spell.
    pub enough: bool,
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
        let capped = wild.is_some()
            && !spell.gm.overrules(Flaw::OverCap)
            && !spell.gm.overrules(Flaw::NeedsTitan);
        let cap = if capped { plan.cap } else { i32::MAX };
        let mut bill = Self { plan, wild, cap, outlay: 0, quote };
        bill.quote.chance = Some(bill.powered(figures.chance(bill.plan.skill.total())));
        bill.outlay = bill.payment(wild.map_or(0, |wild| wild.dice)).mp;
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
        let left = bill.mp_left(caster);
        if bill.outlay > 0 && left < 0 {
            let works = bill.plan.figures.chance(bill.plan.skill.total()).get();
            let risk = Chance::new(bill.over_wild_energy(|Payment { mp, enough }| {
                let pays =
                    if rules.departs(&FAILURE) { works * f64::from(u8::from(enough)) } else { 1.0 };
                pays * soul::risk(caster, mp).get()
            }));
            bill.quote.danger = Some(risk);
            if !casting.overdraw {
                let left = words::number(left);
                let reason = format!(
                    "It can leave {left} MP, and the risk to your soul is {risk}. Tick Overdraw to \
                     dare it."
                );
                bill.quote.problems.not_now(Flaw::Overdraft, &reason);
            }
        }
        bill.quote.problems.settle(&spell.gm);
        bill
    }

    /// The least MP that the cast can leave `caster`.
    pub fn mp_left(&self, caster: &Caster) -> i32 {
        caster.mp.get().saturating_sub(self.outlay)
    }

    /// The lowest target that the soul roll can have, if the cast can overdraw.
    pub fn soul_target(&self, caster: &Caster) -> Option<i32> {
        soul::target(caster, self.outlay)
    }

    /// What comes of each total of the casting roll; `None` for a batch, which rolls nothing.
    pub fn throws(&self) -> Option<Vec<Throw>> {
        (!self.plan.figures.is_batch()).then(|| Throw::all(self.plan.skill.total()))
    }

    /// The chance of piercing the target's ward, if it has one and this is no potion.
    pub fn ward_chance(&self, casting: &Casting) -> Option<Chance> {
        casting.ward().filter(|_| !self.plan.design.is_potion()).map(|ward| self.pierces(ward))
    }

    /// The chance that the spell works, and well enough to pierce `ward`.
    pub fn pierces(&self, ward: Mark) -> Chance {
        let pierces = |roll: SuccessRoll| {
            roll.verdict.succeeds() && Mark::new(self.plan.energy, roll.margin).pierces(ward)
        };
        self.powered(SuccessRoll::chance(self.plan.skill.total(), pierces))
    }

    /// The chance of `roll`, and of enough wild energy for it to be made.
    fn powered(&self, roll: Chance) -> Chance {
        Chance::new(roll.get() * self.over_wild_energy(|paid| f64::from(u8::from(paid.enough))))
    }

    /// RULING: wild energy cuts the cost and stands outside the cap. If the rest is over the cap,
    /// the Titan takes what the cap allows and the spell fails.
    pub(super) fn payment(&self, wild: i32) -> Payment {
        let owed = self.plan.owed(wild);
        let mp = owed.min(self.cap).saturating_mul(self.plan.figures.doses.get());
        Payment { mp, enough: owed <= self.cap }
    }

    /// The average of `figure` over every roll of the wild dice.
    fn over_wild_energy(&self, figure: impl Fn(Payment) -> f64) -> f64 {
        let dice = self.wild.map_or(0, |wild| wild.dice) as usize;
        let mut ways = vec![0.0; 6 * dice + 1];
        ways[0] = 1.0;
        for _ in 0..dice {
            for total in (0..ways.len()).rev() {
                ways[total] = ways[total.saturating_sub(6)..total].iter().sum();
            }
        }
        let sum: f64 =
            (0..).zip(&ways).map(|(total, count)| count * figure(self.payment(total))).sum();
        sum / ways.iter().sum::<f64>()
    }
}

fn summary(plan: &Plan<'_>, rules: &HouseRules) -> String {
    let design = plan.design;
    let meanings = joined(plan.said.iter().map(|word| word.meaning), ", ");
    let mut parts = vec![format!("{} ({meanings})", design.phrase(rules))];
    if design.dice.get() > 0 {
        let how = if design.hurled { "hurled" } else { "internal" };
        parts.push(format!("{}d6 {how}", design.dice.get()));
    }
    parts.extend(design.effects.iter().map(|effect| effect.written()));
    if design.targets.get() > 1 {
        parts.push(words::count(design.targets.get(), "target"));
    }
    if !design.is_potion() {
        parts.push(format!("{} m", design.distance.get()));
        parts.push(match () {
            () if design.is_instant(rules) => "instant".into(),
            () if design.has(Word::Compar) => "hours by margin".into(),
            () => words::count(design.minutes.get(), "minute"),
        });
    }
    if design.has(Word::Caos) {
        parts.push(format!("wild level {}", design.wild.get()));
    }
    parts.extend(design.styles.iter().map(|style| style.name().into()));
    let through = design.titan.filter(|_| !plan.independent);
    parts.push(through.map_or("independent", Choice::name).into());
    parts.join(" · ")
}
