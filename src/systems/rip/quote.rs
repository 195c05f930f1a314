//! A spell's cost, odds and problems.

use super::tables::{Range, SubElement};
use super::wager::{Figures, Wager};
use super::{Caster, Casting, Design, Flaw, Refusal, Spell, Weaving, counter};
use crate::dice::Chance;
use crate::play::{Choice, HouseRules, Problems, Quote};

/// The problems that a link can show too.
fn of_spell(wager: &Wager<'_>) -> Problems {
    let design = &wager.spell.design;
    let casting = &wager.figures.casting;
    let mut problems = Problems::default();
    design.check(wager.cost, &mut problems);
    if casting.ritual && design.is_innate() {
        problems.illegal(Flaw::InnateRitual, "An innate power cannot be cast as a ritual.");
    }
    if casting.ritual || casting.dice.get() > 0 {
        casting.source.check_spell(design, &mut problems);
    }
    if design.blasts() && casting.against.is_none() {
        problems.advise(Flaw::Blind, counter::BLIND);
    }
    check_reach(design, casting, &mut problems);
    problems
}

/// Notes it if the spell is too small or too near for those who have been picked.
fn check_reach(design: &Design, casting: &Casting, problems: &mut Problems) {
    let (count, size) = (casting.aim.targets.len() as i32, design.size);
    let has_others = casting.aim.targets.iter().any(|target| !target.is_caster);
    if has_others && design.range == Range::Caster && !design.counters() {
        problems.advise(Flaw::Reach, "Its range is Self, so it reaches nobody else.");
    } else if count > size.bulk().people {
        let size = size.name().to_lowercase();
        let reason = format!("The GM may want a greater size than {size} for {count} targets.");
        problems.advise(Flaw::Reach, &reason);
    }
}

/// Everything that stands in the way of this caster, with the GM's overrules applied.
pub(super) fn problems(caster: &Caster, wager: &Wager<'_>) -> Problems {
    let Wager { figures, spell, rules, .. } = *wager;
    let casting = &figures.casting;
    let mut problems = of_spell(wager);
    if !figures.able {
        let lacking = spell.design.parts.iter().filter(|part| !caster.can_use(part));
        let reasons: Vec<String> = lacking
            .map(|part| {
                let level = caster.level_for(part);
                format!("{} needs {}, and you have {level}.", part.name(), part.rank())
            })
            .collect();
        problems.not_now(Flaw::Magic, &reasons.join(" "));
    }
    if spell.design.uses(SubElement::ManaStoring) && caster.store_for(casting).is_none() {
        if caster.artifacts.is_empty() {
            problems.advise(Flaw::Store, "You have no artifact to fill. Add one under Scene.");
        } else {
            problems.not_now(Flaw::Store, "Choose the artifact to store the mana in.");
        }
    }
    let committed = wager.committed();
    let dice = casting.dice.get();
    if casting.ritual {
        if let Some(ritual) = &caster.ritual {
            problems.not_now(Flaw::Busy, &Refusal::RitualUnderWay.to_string());
            // Its source has given what it needs already.
            if ritual.is_built(spell, casting) {
                return settled(problems, spell);
            }
        }
        casting.source.check(caster, 0, rules, &mut problems);
        match casting.source.supply(caster) {
            Some(supply) if supply < committed.max(1) => {
                problems.not_now(
                    Flaw::Supply,
                    &format!("A ritual can raise only {supply} mana from here."),
                );
            }
            None if committed >= 20 => problems.advise(
                Flaw::Supply,
                "Few places can feed so long a ritual. Ask the GM; deep woods or a sacrifice help.",
            ),
            _ => {}
        }
        return settled(problems, spell);
    }
    if dice > 0 {
        casting.source.check(caster, dice, rules, &mut problems);
    } else if committed == 0 && (wager.cost > 0 || figures.pool.get() == 0) {
        problems.not_now(Flaw::NoMana, "No spell is cast without mana. Draw some dice.");
    }
    if committed > 0 && caster.tests_due() > 0 {
        problems.advise(
            Flaw::Held,
            "Holding the pool has earned Mana Control tests. Roll or waive them before you \
             spend it.",
        );
    }
    if casting.mana.is_some_and(|wanted| wanted.get() > committed) {
        let reason = if caster.ritual.is_some() {
            Refusal::PoolDuringRitual.to_string()
        } else {
            format!("The pool has only {committed} mana to give.")
        };
        problems.advise(Flaw::Pool, &reason);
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
        let reason = "This cannot reach the base mana, so the effect would be feeble or none. Fill \
                      the pool first, draw more dice, or use a ritual.";
        problems.advise(Flaw::Short, reason);
    }
    let mut summary = wager.spell.design.summary();
    if wager.figures.casting.ritual {
        summary.push_str(" · ritual");
    }
    let mana = wager.committed().max(wager.cost);
    let (test, defences) = (wager.ledger(mana), wager.defence_ledgers(mana));
    Quote {
        summary,
        cost: wager.cost,
        chance: Some(odds.works),
        danger: Some(odds.leak),
        ledgers: [wager.price, test].into_iter().chain(defences).collect(),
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
    if spell.design == Design::default() {
        // A new spell is not yet a mistake, though Cast still refuses it.
        let mut problems = Problems::default();
        problems.advise(Flaw::NoParts, "Tap a magic and one of its sub-elements to begin.");
        return Quote { chance: None, danger: None, problems, ..quote(wager, Problems::default()) };
    }
    let mut problems = problems(caster, &wager);
    let is_changed =
        |ritual: &Weaving| ritual.spell.id == spell.id && !ritual.is_built(spell, casting);
    if casting.ritual && caster.ritual.as_ref().is_some_and(is_changed) {
        let reason = "The ritual goes on with the spell as it began. Undo your changes to see its \
                      odds here.";
        problems.advise(Flaw::Busy, reason);
        return Quote { chance: None, danger: None, ..quote(wager, problems) };
    }
    quote(wager, problems)
}

pub(super) fn for_link(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
    let wager = Wager::new(figures, spell, rules);
    let mut problems = of_spell(&wager);
    if !figures.able {
        problems.not_now(Flaw::Magic, "The sender lacks a magic that it needs.");
    }
    quote(wager, settled(problems, spell))
}
