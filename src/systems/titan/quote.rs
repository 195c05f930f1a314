//! A spell's price, odds and risks for one caster. Casting uses these same figures.

use super::casting::Overdraft;
use super::lexicon::Word;
use super::plan::{BATCH_ROLL, Figures, Plan};
use super::roll::{SuccessRoll, Throw};
use super::rulings::FAILURE;
use super::wild::Wildness;
use super::{Caster, Casting, Flaw, Mark, Spell, potions, problems, soul};
use crate::dice::Chance;
use crate::play::{Choice, HouseRules, Quote, words};

pub struct Bill<'a> {
    pub plan: Plan<'a>,
    pub wild: Option<Wildness<'a>>,
    /// The most that the cast can take from the caster.
    pub outlay: i32,
    /// What must be dared, if the cast can go below 0 MP.
    pub overdraft: Option<Overdraft>,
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
        let wild = Wildness::of(&spell.design, rules);
        let mut quote =
            Quote { summary: summary(&plan, rules), cost: plan.cost.total(), ..Quote::default() };
        problems::of_phrase(&plan, rules, &mut quote.problems);
        problems::of_effects(&plan, rules, &mut quote.problems);
        problems::of_method(&plan, &mut quote.problems);
        quote.problems.settle(&spell.gm);
        quote.ledgers = vec![plan.cost.clone(), plan.skill.clone()];
        let Plan { tariff, price, .. } = &plan;
        let chance = tariff.chance(price, |skill| tariff.takes_hold(price.energy, skill));
        quote.chance = Some(Chance::new(chance));
        Self { outlay: plan.tariff.outlay(&plan.price), plan, wild, overdraft: None, quote }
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
            let risk = Chance::new(bill.plan.tariff.wild.average(|wild| {
                let Payment { mp, enough } = bill.payment(wild);
                let pays =
                    if rules.departs(&FAILURE) { works * f64::from(u8::from(enough)) } else { 1.0 };
                pays * soul::risk(caster, mp).get()
            }));
            bill.quote.danger = Some(risk);
            let thousandths = (1000.0 * risk.get()).round() as i32;
            let overdraft = Overdraft { left: left.into(), risk: thousandths.into() };
            bill.overdraft = Some(overdraft);
            if !casting.dares(overdraft) {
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
        caster.mp_held().saturating_sub(self.outlay)
    }

    /// The lowest target that the soul roll can have, if the cast can overdraw.
    pub fn soul_target(&self, caster: &Caster) -> Option<i32> {
        soul::target(caster, self.outlay)
    }

    /// What comes of each total of the casting roll; `None` for a batch, which rolls nothing.
    pub fn throws(&self) -> Option<Vec<Throw>> {
        (!self.plan.figures.is_batch()).then(|| Throw::all(self.plan.skill.total()))
    }

    /// The chance that the spell works, and well enough to pierce `ward`. A potion pierces with the
    /// margin that is left once it has paid for the range and duration that it was built with.
    pub fn pierces(&self, ward: Mark, rules: &HouseRules) -> Chance {
        let Plan { design, figures, energy, price, tariff, .. } = &self.plan;
        let spent =
            if design.is_potion() { potions::built_in(design, rules).iter().sum() } else { 0 };
        let pierces = |roll: SuccessRoll| {
            roll.verdict.succeeds() && Mark::new(*energy, roll.margin - spent).pierces(ward)
        };
        Chance::new(tariff.chance(price, |skill| {
            if figures.is_batch() {
                u8::from(pierces(SuccessRoll::of(BATCH_ROLL, skill))).into()
            } else {
                SuccessRoll::chance(skill, pierces).get()
            }
        }))
    }

    /// For each target, the chance that the spell takes hold on them. It is empty while nothing is
    /// known of them.
    pub fn takes_hold(&self) -> Vec<Chance> {
        let Plan { figures, price, tariff, .. } = &self.plan;
        let Some(known) = &figures.opposition else { return Vec::new() };
        let on = |guard| {
            tariff.chance(price, |skill| known.chance(price.energy, skill, tariff.hits, &[guard]))
        };
        known.guards.iter().map(|&guard| Chance::new(on(guard))).collect()
    }

    /// RULING (Wild Spells): wild energy cuts the cost and stands outside the cap. If the rest is
    /// over the cap, the Titan takes what the cap allows and the spell fails.
    pub(super) fn payment(&self, wild: i32) -> Payment {
        let (owed, limit) = (self.plan.price.owed(wild), self.plan.tariff.limit(&self.plan.price));
        let mp = owed.min(limit).saturating_mul(self.plan.figures.doses.get());
        Payment { mp, enough: owed <= limit }
    }
}

fn summary(plan: &Plan<'_>, rules: &HouseRules) -> String {
    let design = plan.design;
    let meanings = words::joined(plan.said.iter().map(|word| word.meaning), ", ");
    let mut parts = vec![format!("{} ({meanings})", design.phrase(rules))];
    if design.dice.get() > 0 {
        let how = if design.hurled { "hurled" } else { "internal" };
        parts.push(format!("{}d6 {how}", design.dice.get()));
    }
    parts.extend(design.effects.iter().map(|effect| effect.written()));
    if plan.figures.targets(design) > 1 {
        parts.push(words::count(plan.figures.targets(design), "target"));
    }
    if !design.is_potion() {
        parts.push(design.written_distance());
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
