//! A spell's cost, roll and odds, by whichever method it is cast. Casting uses these same figures.

use serde::{Deserialize, Serialize};

use super::price::{self, Price};
use super::ritual::Prospects;
use super::ritual_plan::Tally;
use super::roll::{LOWEST_SAFE_TOTAL, Odds};
use super::rulings::{
    self, MANA_USED, MATRIX_SKILLS, MODERATE, MatrixSkills, OPEN_ENDED, ROUNDING, TARGET,
    TECHNIQUES,
};
use super::runes::Rune;
use super::{
    Caster, Casting, Circumstances, Craft, Design, Flaw, Method, Outlay, Points, Rating, Spell,
    Total, aim, cast, problems, ritual, rune_plan,
};
use crate::play::{Choice, HouseRules, Int, Ledger, List, Operation, Origin, Quote};

/// What a spell's price and odds take from its caster and casting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub method: Method,
    /// The rating that is rolled: the lowest of the Techniques, Ritual Casting or Rune Casting.
    pub skill: Rating,
    /// A rating for each of [`Design::matrixes`].
    pub matrixes: List<Rating, 12>,
    pub attribute_bonus: Int<-999, 999>,
    pub circumstances: Circumstances,
    /// The cost of an item's other spells that the same final check is for.
    #[serde(default)]
    pub other_mana: Points,
}

impl Figures {
    pub fn of(caster: &Caster, design: &Design, casting: &Casting) -> Self {
        let sheet = &caster.sheet;
        let skill = match casting.method.craft() {
            Some(craft) => sheet.crafts[craft],
            None => design
                .techniques()
                .iter()
                .map(|&technique| sheet.techniques[technique])
                .min()
                .unwrap_or_default(),
        };
        let matrixes: Vec<Rating> =
            design.matrixes().iter().map(|&matrix| sheet.matrixes[matrix]).collect();
        Self {
            method: casting.method,
            skill,
            matrixes: matrixes.into(),
            attribute_bonus: sheet.attribute_bonus,
            circumstances: casting.circumstances_for(caster, design),
            other_mana: casting.host(caster).map_or(0, Rune::unfinished_mana).into(),
        }
    }

    pub(super) fn lowest_matrix(&self) -> i32 {
        self.matrixes.iter().min().map_or(0, |rating| rating.get())
    }
}

/// A quote, with the figures that casting needs.
pub(super) struct Working {
    pub quote: Quote,
    pub price: Price,
    /// What is added to the d100 of the casting roll or final check.
    pub bonus: Ledger,
}

/// A trimmed spell's cost, and what its d100 must show.
pub(super) struct Eased {
    pub cost: i32,
    pub needed: i32,
}

impl Working {
    pub fn new(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Self {
        let design = &spell.design;
        let Figures { method, circumstances, .. } = *figures;
        let price = price::of(spell, figures.lowest_matrix(), method.is_at_once(), rules);
        let mana = price.ledger.total();
        let mut quote = Quote { summary: design.summary(), cost: mana, ..Quote::default() };
        problems::of_design(spell, &price, figures.lowest_matrix(), rules, &mut quote.problems);
        quote.ledgers.push(price.ledger.clone());

        let bonus = if let Some(craft) = method.craft() {
            if !design.components.is_empty() {
                quote.problems.advise(
                    Flaw::NoDiscount,
                    "Components lower the cost only of a spell cast at once.",
                );
            }
            quote.summary = format!("{} · {}", method.name(), quote.summary);
            let stage = stage_bonus(
                craft,
                figures.skill,
                figures.attribute_bonus.get(),
                circumstances.modifier.get(),
            );
            final_bonus(&stage, spell, mana + figures.other_mana.get(), circumstances, rules)
        } else {
            problems::of_components(design, &price, &mut quote.problems);
            casting_bonus(figures, spell, mana_used(&price, rules), rules)
        };
        let needed = needed(&bonus, rules);
        let mut odds = Odds::new(rules.choice(&OPEN_ENDED));
        let mut prospects = Prospects {
            success: odds.at_least(needed.total()),
            fumble: odds.under(LOWEST_SAFE_TOTAL - bonus.total()),
        };
        if method == Method::Ritual {
            let stage =
                figures.skill.get() + figures.attribute_bonus.get() + circumstances.modifier.get();
            prospects = ritual::odds(ritual::blocks(mana), 0, stage, prospects, rules);
        }
        if method == Method::SingleUse {
            let outlay = rune_plan::single_use_outlay(mana, rules, &mut quote.problems);
            quote.cost = outlay.total();
            quote.ledgers.push(outlay);
        }
        quote.chance = Some(prospects.success);
        quote.danger = Some(prospects.fumble);
        quote.ledgers.extend([bonus.clone(), needed]);
        Self { quote, price, bonus }
    }

    /// The figures of a spell cast at once, if its parts came to `saving` less.
    pub fn if_trimmed(&self, saving: i32, spell: &Spell, rules: &HouseRules) -> Eased {
        let mut parts = Ledger::new(Total::Cost, "");
        parts.add("", self.price.gross - saving);
        let trimmed = price::finish(parts, spell, true);
        let difficulty = |price| rulings::share(mana_used(price, rules), 4, rules);
        let fixed = spell.gm.adjustment(self.bonus.id()).replace.is_some();
        let eased = if fixed { 0 } else { difficulty(&self.price) - difficulty(&trimmed) };
        Eased { cost: trimmed.ledger.total(), needed: needed(&self.bonus, rules).total() - eased }
    }
}

fn mana_used(price: &Price, rules: &HouseRules) -> i32 {
    price.ledger.total() + if rules.departs(&MANA_USED) { price.saved } else { 0 }
}

/// How to mark a share of the Mana used: as the book's, unless a ruling moved it.
fn share_origin(mana: i32, divisor: i32, rules: &HouseRules) -> Origin {
    if rules.departs(&MANA_USED) {
        rules.origin(&MANA_USED)
    } else if mana % divisor != 0 {
        rules.origin(&ROUNDING)
    } else {
        Origin::BOOK
    }
}

fn casting_bonus(figures: &Figures, spell: &Spell, mana: i32, rules: &HouseRules) -> Ledger {
    let mut bonus = Ledger::new(Total::CastingBonus, "");
    let circumstances = figures.circumstances;
    match spell.design.techniques()[..] {
        [technique] => _ = bonus.add(technique.name(), figures.skill.get()),
        _ => bonus.add("Lowest Technique", figures.skill.get()).origin(rules.origin(&TECHNIQUES)),
    }
    let ratings = &figures.matrixes;
    let origin = rules.origin(&MATRIX_SKILLS);
    match rules.choice(&MATRIX_SKILLS) {
        MatrixSkills::Average if ratings.len() > 1 => {
            let sum: i32 = ratings.iter().map(|rating| rating.get()).sum();
            bonus.add("Average Matrix, rounded down", sum / ratings.len() as i32).origin(origin);
        }
        MatrixSkills::Lowest if ratings.len() > 1 => {
            bonus.add("Lowest Matrix", figures.lowest_matrix()).origin(origin)
        }
        _ => {
            for (matrix, rating) in spell.design.matrixes().iter().zip(ratings) {
                bonus.add(matrix.name(), rating.get()).origin(if ratings.len() > 1 {
                    origin
                } else {
                    Origin::BOOK
                });
            }
        }
    }
    bonus.add_any("Attribute bonus", figures.attribute_bonus.get(), Origin::BOOK);
    bonus.add_any("Modifier", circumstances.modifier.get(), Origin::GM);
    add_penalties(&mut bonus, "a quarter", 4, mana, circumstances, rules);
    bonus.settle(&spell.gm);
    bonus
}

fn add_penalties(
    bonus: &mut Ledger,
    part: &str,
    divisor: i32,
    mana: i32,
    circumstances: Circumstances,
    rules: &HouseRules,
) {
    let difficulty = rulings::share(mana, divisor, rules);
    bonus
        .add(&format!("Difficulty, {part} of {mana} Mana"), -difficulty)
        .origin(share_origin(mana, divisor, rules));
    bonus.add_any("Resistance", -circumstances.resistance.map_or(0, Int::get), Origin::BOOK);
}

/// What is added to the d100 at each stage of a ritual or rune.
pub(super) fn stage_bonus(
    craft: Craft,
    skill: Rating,
    attribute_bonus: i32,
    modifier: i32,
) -> Ledger {
    let mut bonus = Ledger::new(Total::StageBonus, "");
    bonus.add(craft.name(), skill.get());
    bonus.add_any("Attribute bonus", attribute_bonus, Origin::BOOK);
    bonus.add_any("Modifier", modifier, Origin::GM);
    bonus
}

/// What is added to the d100 of the check that ends a ritual or rune.
pub(super) fn final_bonus(
    stage: &Ledger,
    spell: &Spell,
    mana: i32,
    circumstances: Circumstances,
    rules: &HouseRules,
) -> Ledger {
    let mut bonus = Ledger::new(Total::FinalBonus, "");
    for line in stage.lines() {
        bonus.apply(&line.label, line.operation).origin(line.origin);
    }
    bonus.add("Moderate check", rules.number(&MODERATE)).origin(rules.origin(&MODERATE));
    add_penalties(&mut bonus, "a tenth", 10, mana, circumstances, rules);
    bonus.settle(&spell.gm);
    bonus
}

/// What the d100 must show.
pub(super) fn needed(bonus: &Ledger, rules: &HouseRules) -> Ledger {
    let mut needed = Ledger::new(Total::Needed, "or more");
    needed.add("Total for success", rules.number(&TARGET)).origin(rules.origin(&TARGET));
    needed.add(bonus.name, -bonus.total());
    needed
}

/// The Fatigue for putting `mana` into a spell.
pub(super) fn fatigue(mana: i32, spell: &Spell, rules: &HouseRules) -> Ledger {
    let mut fatigue = Ledger::new(Total::Fatigue, "");
    fatigue
        .add(&format!("A fifth of {mana} Mana"), rulings::share(mana, 5, rules))
        .origin(share_origin(mana, 5, rules));
    fatigue.settle(&spell.gm);
    fatigue.limit("No less than nothing", Operation::AtLeast(0), Origin::GM);
    fatigue
}

/// A quote for one caster, with what the cast takes from their own pools.
pub(super) struct Bill {
    pub working: Working,
    pub outlay: Outlay,
}

impl Bill {
    pub fn new(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Self {
        let figures = Figures::of(caster, &spell.design, casting);
        let mut working = Working::new(&figures, spell, rules);
        let quote = &mut working.quote;
        let acquired = casting.rune.acquired && casting.method.craft() == Some(Craft::Runes);
        if !caster.sheet.mage_gift && !acquired {
            quote.problems.not_now(Flaw::Gift, "Casting needs the Mage-gift.");
        }
        for matrix in caster.effects.iter().flat_map(|effect| &effect.closes) {
            if !acquired && spell.design.matrixes().contains(matrix) {
                let reason = format!("A fumble has closed {} to you for now.", matrix.name());
                quote.problems.not_now(Flaw::Closed, &reason);
            }
        }
        let (mana, tiring) = match casting.method {
            Method::Spell => {
                aim::check(casting, &spell.design, &mut quote.problems);
                let own = cast::own_share(caster, spell, casting, quote);
                (own, mana_used(&working.price, rules) - (quote.cost - own))
            }
            Method::Ritual => {
                let tally = Tally::new(caster, &casting.ritual, quote.cost, rules);
                tally.check(caster, spell, &casting.ritual, quote);
                (tally.leader, tally.leader)
            }
            _ => {
                rune_plan::check(caster, spell, casting, quote);
                (0, 0)
            }
        };
        let mut fatigue_paid = 0;
        if matches!(casting.method, Method::Spell | Method::Ritual) {
            let fatigue = fatigue(tiring, spell, rules);
            fatigue_paid = fatigue.total();
            if fatigue_paid > caster.fatigue.get() {
                quote.problems.advise(
                    Flaw::Fatigue,
                    "This takes more Fatigue than is left. The GM decides what that does.",
                );
            }
            quote.ledgers.push(fatigue);
        }
        quote.problems.settle(&spell.gm);
        Self { working, outlay: Outlay { mana, fatigue: fatigue_paid } }
    }
}

pub(super) fn for_caster(
    caster: &Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
) -> Quote {
    Bill::new(caster, spell, casting, rules).working.quote
}

/// The Mana and Fatigue that the caster would pay. Runes are paid for later, as they are charged,
/// and a ritual under way only once.
pub fn outlay(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Outlay {
    if let (Method::Ritual, Some(ritual)) = (casting.method, &caster.ritual) {
        return ritual.owed();
    }
    Bill::new(caster, spell, casting, rules).outlay
}

pub(super) fn for_link(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
    let Working { mut quote, price, .. } = Working::new(figures, spell, rules);
    if figures.method == Method::Spell {
        quote.ledgers.push(fatigue(mana_used(&price, rules), spell, rules));
    }
    quote.problems.settle(&spell.gm);
    quote
}
