//! A spell's cost, odds and problems.

use super::tables::SubElement;
use super::wager::{Figures, Wager};
use super::{Caster, Casting, Spell, counter, ritual};
use crate::dice::Chance;
use crate::play::{HouseRules, Problems, Quote};

/// The problems that a link can show too.
fn of_spell(wager: &Wager<'_>) -> Problems {
    let (design, mut problems) = (&wager.spell.design, Problems::default());
    design.check(wager.cost, &mut problems);
    if wager.figures.casting.ritual && design.is_innate() {
        problems.illegal("innate-ritual", "An innate power cannot be cast as a ritual.");
    }
    if design.uses(SubElement::SpellBlasting) && wager.figures.casting.against.is_none() {
        problems.advise("blind", counter::BLIND);
    }
    problems
}

/// Everything that stands in the way of this caster, with the GM's overrules applied.
pub(super) fn problems(caster: &Caster, wager: &Wager<'_>) -> Problems {
    let Wager { figures, spell, rules, .. } = *wager;
    let (casting, mut problems) = (&figures.casting, of_spell(wager));
    let mut lacking = String::new();
    for part in spell.design.parts.iter().filter(|part| !caster.can_use(part)) {
        let reason = format!(
            "{} needs {}, and you have {}.",
            part.name(),
            part.rank(),
            caster.level_for(part)
        );
        crate::play::words::append(&mut lacking, " ", &reason);
    }
    if !figures.able {
        problems.not_now("magic", &lacking);
    }
    let (committed, dice) = (wager.committed(), casting.dice.get());
    if casting.ritual {
        if caster.ritual.is_some() {
            problems.not_now("busy", ritual::BUSY);
        }
        casting.source.check(caster, 0, rules, &mut problems);
        match casting.source.supply(caster) {
            Some(supply) if supply < committed.max(1) => {
                problems.not_now(
                    "supply",
                    &format!("A ritual can raise only {supply} mana from here."),
                );
            }
            None if committed >= 20 => problems.advise(
                "supply",
                "Few places can feed so long a ritual. Ask the GM; deep woods or a sacrifice help.",
            ),
            _ => {}
        }
        return settled(problems, spell);
    }
    if dice > 0 {
        casting.source.check(caster, dice, rules, &mut problems);
    } else if committed == 0 && (wager.cost > 0 || figures.pool.get() == 0) {
        problems.not_now("no-mana", "No spell is cast without mana. Draw some dice.");
    }
    if committed > 0 && caster.tests_due() > 0 {
        problems
            .advise("held", "Holding the pool has earned Mana Control tests. Roll or waive them before you spend it.");
    }
    if casting.mana.is_some_and(|wanted| wanted.get() > committed) {
        let reason = if caster.ritual.is_some() {
            "During a ritual, mana can only be drawn straight into a spell.".into()
        } else {
            format!("The pool has only {committed} mana to give.")
        };
        problems.advise("pool", &reason);
    }
    settled(problems, spell)
}

fn settled(mut problems: Problems, spell: &Spell) -> Problems {
    problems.settle(&spell.gm);
    problems
}

fn quote(wager: Wager<'_>, mut problems: Problems) -> Quote {
    let odds = wager.planned();
    if odds.works == Chance::NEVER {
        let reason = "This cannot reach the base mana, so the effect would be feeble or none. Fill the pool first, \
                      draw more dice, or use a ritual.";
        problems.advise("short", reason);
    }
    let mut summary = wager.spell.design.summary();
    if wager.figures.casting.ritual {
        summary.push_str(" · ritual");
    }
    let test = wager.ledger(wager.committed().max(wager.cost));
    Quote {
        summary,
        cost: wager.cost,
        chance: Some(odds.works),
        danger: Some(odds.leak),
        ledgers: vec![wager.price, test],
        problems,
    }
}

pub(super) fn for_caster(
    caster: &Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
) -> Quote {
    let figures = Figures::of(caster, spell, casting);
    let wager = Wager::new(&figures, spell, rules);
    let problems = problems(caster, &wager);
    quote(wager, problems)
}

pub(super) fn for_link(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
    let wager = Wager::new(figures, spell, rules);
    let mut problems = of_spell(&wager);
    if !figures.able {
        problems.not_now("magic", "The sender lacks a magic that it needs.");
    }
    quote(wager, settled(problems, spell))
}
