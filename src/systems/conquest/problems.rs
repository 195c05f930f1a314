//! What can be wrong with a spell's design, whoever casts it.

use super::components::{self, Law};
use super::matrix::Matrix;
use super::price::{Price, dice_from_skill};
use super::rulings::{DAMAGE, DamageReading, TECHNIQUES};
use super::tables::Duration;
use super::{Design, Flaw, Spell, Total};
use crate::play::{Choice, HouseRules, Problems};

pub(super) fn of_design(
    spell: &Spell,
    price: &Price,
    lowest_skill: i32,
    rules: &HouseRules,
    problems: &mut Problems,
) {
    let design = &spell.design;
    if design.techniques().len() > 1 && !rules.departs(&TECHNIQUES) {
        problems.illegal(
            Flaw::Techniques,
            "A spell has one Technique, unless your house rules allow several.",
        );
    }
    of_matrixes(design, problems);
    of_damage(design, lowest_skill, rules, problems);
    if price.beyond_table {
        let adjustment = spell.gm.adjustment(Total::Cost);
        if adjustment.replace.is_none() && adjustment.add.get() == 0 {
            problems.not_now(
                Flaw::Area,
                "At this grade the area is beyond the book’s table. Ask the GM to adjust the Cost.",
            );
        }
    }
    if design.concentration && design.duration == Duration::Instant {
        problems.advise(Flaw::Instant, "An instant spell leaves nothing to concentrate on.");
    }
}

fn of_matrixes(design: &Design, problems: &mut Problems) {
    let matrixes = design.matrixes();
    if matrixes.is_empty() {
        problems.illegal(Flaw::NoMatrix, "Choose at least one Matrix.");
    }
    // RULING (Matrix Combination Possibilities): the chart covers only pairs, so every pair in a
    // larger set must combine.
    for (index, &first) in matrixes.iter().enumerate() {
        for &second in &matrixes[index + 1..] {
            let pair = format!("{} and {}", first.name(), second.name());
            if first.with(second).is_none() {
                let borrowed = if second == Matrix::Force && design.borrows_force() {
                    ", and touch needs Force"
                } else {
                    ""
                };
                problems.illegal(Flaw::Pair, &format!("{pair} do not combine{borrowed}."));
            } else if first.disputed_with(second) {
                problems.advise(
                    Flaw::Disputed,
                    &format!("The book’s chart both allows and forbids {pair}. We allow it."),
                );
            }
        }
    }
}

fn of_damage(design: &Design, skill: i32, rules: &HouseRules, problems: &mut Problems) {
    let Some(damage) = design.damage else { return };
    if design.deals_lasting_damage() && damage.lingering.is_none() {
        problems.illegal(
            Flaw::Lingering,
            "Damage that lasts must either be escaped by leaving or fade over time. Choose one.",
        );
    }
    let most = dice_from_skill(skill);
    if rules.choice::<DamageReading>(&DAMAGE) == DamageReading::SkillCaps
        && damage.dice.get() > most
    {
        problems.not_now(
            Flaw::Dice,
            &format!("By your house rules, a Matrix skill of {skill} limits the dice to {most}."),
        );
    }
    let under = |matrix, grade| design.form(matrix).is_some_and(|form| form.grade.get() < grade);
    if design.deals_damage() && under(Matrix::Fire, 2) {
        problems.advise(
            Flaw::Light,
            "Light alone does not burn. Fire that does damage is at least ordinary heat.",
        );
    }
    if under(Matrix::Flesh, 3) {
        problems.advise(
            Flaw::Flesh,
            "Wounding or healing Flesh takes at least the grade of minor damage.",
        );
    }
}

pub(super) fn of_components(design: &Design, price: &Price, problems: &mut Problems) {
    if !components::within_limits(design) {
        problems.illegal(
            Flaw::Components,
            "A spell takes at most 3 components, of which at most 2 are rare and 1 exotic.",
        );
    }
    for component in design.components.iter().filter(|component| !component.counts_in(design)) {
        let reason = match component.law {
            Law::Opposition => "Opposition works only in a spell that does harm",
            _ => "no law links it to the target or result",
        };
        problems.advise(Flaw::Law, &format!("{} does not count: {reason}.", component.title()));
    }
    if price.wasted > 0 {
        let wasted = price.wasted;
        let worth = wasted + price.saved;
        problems.advise(
            Flaw::Wasted,
            &format!("The components are worth {worth} Mana, and {wasted} of that is wasted."),
        );
    }
}
