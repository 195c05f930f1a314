//! Casting a spell: the rolls, the payment, and what the spell then does.

use super::caster::{Mark, Trace};
use super::effects::Kind;
use super::lexicon::Word;
use super::outcome::{Outcome, Upshot};
use super::plan::BATCH_ROLL;
use super::quote::{Bill, Payment};
use super::roll::{LEAST_SKILL, SuccessRoll, Verdict, goal, needed};
use super::rulings::FAILURE;
use super::spell::Target;
use super::tables::{self, WILD};
use super::wild::{self, Living};
use super::{Caster, Casting, Design, Refusal, Spell, Trait, joined, potions, soul};
use crate::play::{HOUR, Halt, HouseRules, List, ListFull, MINUTE, Role, Tone, Turn, span, words};

/// Compar's hours stop doubling here, at over 100,000 years.
const MOST_DOUBLINGS: i32 = 30;

pub(super) fn cast(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let bill = Bill::new(caster, spell, casting, rules);
    bill.quote.problems.allow()?;
    let plan = &bill.plan;
    let design = &spell.design;
    caster.potions.room_for(design.is_potion().into(), "potions")?;
    caster.losses.room_for(casting.overdraw.into(), "soul losses")?;
    if bill.wild.is_some() {
        caster.backfires.room_for(1, "backfires")?;
        // A birth that the GM has left unrolled makes way, and so never stands in the way of a
        // cast.
        caster.living.room_for(
            caster.living.iter().all(|living| living.birth.is_none()).into(),
            "living spells",
        )?;
    }
    turn.title(spell.title());
    turn.entry.working.push(bill.quote.summary.clone());
    turn.working(&plan.cost);
    turn.working(&plan.skill);
    let mut wild_energy = 0;
    if let Some(wild) = bill.wild {
        turn.stage("The total comes off the cost");
        wild_energy = turn.dice("Wild energy").sum(wild.dice as u32, 6)?;
        turn.event(&tables::marked(
            &format!("{wild_energy} wild energy. {}", wild.surroundings),
            rules,
            &WILD,
        ));
        if wild_energy > plan.mp {
            turn.event(&format!("The GM rules on the {} left over", wild_energy - plan.mp));
        }
    }
    let Payment { mut mp, enough } = bill.payment(wild_energy);
    let rolled = if enough {
        roll(plan.skill.total(), plan.figures.is_batch(), turn)?
    } else {
        turn.verdict(None, "Too little wild energy", Tone::Bad);
        Rolled::Failed(Upshot::Fails)
    };
    let (margin, mut upshot) = match rolled {
        Rolled::Made { margin } => (Some(margin), Upshot::Works),
        Rolled::Failed(upshot) => (None, upshot),
    };
    if margin.is_none() && rules.departs(&FAILURE) {
        mp = 0;
    }
    let subject = words::name_or(&casting.subject, spell.title()).into();
    let mut trace = Trace {
        subject,
        mark: Mark::new(plan.energy, margin.unwrap_or(0)),
        mp: mp.into(),
        ..Trace::default()
    };
    trace.lasting.name = spell.title().into();
    match margin {
        None => {}
        Some(_) if design.is_potion() => {
            potions::bottle(caster, plan, casting, trace.clone(), rules, turn)?
        }
        Some(_) if casting.ward().is_some_and(|ward| !trace.mark.pierces(ward)) => {
            turn.event("The ward holds");
            upshot = Upshot::Warded;
        }
        Some(margin) => {
            if casting.ward().is_some() {
                turn.event("The ward is pierced");
            }
            let aim = caster.sheet.attack(casting);
            let seconds = duration(
                design,
                if design.has(Word::Compar) { margin } else { design.minutes.get() - 1 },
                rules,
            );
            if !design.is_hurled() || attack(design.targets.get(), aim, turn)? {
                take_effect(caster, design, trace.clone(), seconds, turn)?;
            } else {
                upshot = Upshot::Misses;
            }
            if let Some(seconds) = seconds.filter(|_| bill.wild.is_some()) {
                let level = plan.figures.level(plan.independent, false);
                let living = Living {
                    name: spell.title().into(),
                    birth: Some(wild::birth_target(wild_energy, seconds, rules).into()),
                    will: level.min(caster.sheet.level(Trait::Will)).into(),
                    hp: plan.energy.into(),
                    mp: plan.energy.into(),
                    ..Living::default()
                };
                await_birth(caster, living)?;
            }
        }
    }
    let backfire = match bill.wild {
        Some(wild) => wild.backfire(caster, trace, rules, turn)?,
        None => None,
    };
    let loses_soul = soul::pay(caster, mp, bill.wild.is_some(), rules, turn)?;
    Outcome { upshot, backfire, loses_soul }.tell(turn);
    Ok(())
}

/// Leaves a wild spell for the GM to roll its birth. If the list is full, an earlier one makes way.
fn await_birth(caster: &mut Caster, living: Living) -> Result<(), ListFull> {
    if let Some(unrolled) = caster.living.iter().position(|living| living.birth.is_some()) {
        make_room(&mut caster.living, unrolled);
    }
    caster.living.add(living)
}

/// What the casting roll came to.
enum Rolled {
    Made { margin: i32 },
    Failed(Upshot),
}

fn roll(skill: i32, batch: bool, turn: &mut Turn<'_>) -> Result<Rolled, Halt<Refusal>> {
    if skill < LEAST_SKILL {
        turn.verdict(None, "Beyond your skill", Tone::Bad);
        return Ok(Rolled::Failed(Upshot::Fails));
    }
    turn.needed(&needed(skill));
    turn.stage(&goal(skill, "cast it"));
    let roll = if batch {
        SuccessRoll::of(BATCH_ROLL, skill)
    } else {
        SuccessRoll::roll(turn.dice("Casting roll"), skill)?
    };
    let (verdict, tone) = match roll.verdict {
        Verdict::CriticalSuccess => ("Critical success", Tone::Good),
        Verdict::Success => ("Success", Tone::Good),
        Verdict::Failure => ("Failure", Tone::Bad),
        Verdict::CriticalFailure => ("Critical failure", Tone::Dire),
    };
    let works = roll.verdict.succeeds();
    let margin = if works { roll.margin.max(0) } else { (-roll.margin).max(1) };
    turn.verdict(Some(roll.natural), &format!("{verdict} by {margin}"), tone);
    turn.so_far(&format!("Casting roll {}: {}", roll.natural, turn.entry.verdict));
    Ok(match roll.verdict {
        Verdict::CriticalSuccess | Verdict::Success => Rolled::Made { margin },
        Verdict::Failure => Rolled::Failed(Upshot::Fails),
        Verdict::CriticalFailure => Rolled::Failed(Upshot::FailsCritically),
    })
}

/// How long the spell lasts for `points` of penalty or margin; `None` if it is instant.
pub fn duration(design: &Design, points: i32, rules: &HouseRules) -> Option<i64> {
    let seconds = if design.has(Word::Compar) {
        HOUR << points.min(MOST_DOUBLINGS)
    } else {
        i64::from(points + 1) * MINUTE
    };
    (!design.is_instant(rules)).then_some(seconds)
}

/// Rolls an attack on each target, and says whether any hit.
pub(super) fn attack(targets: i32, aim: i32, turn: &mut Turn<'_>) -> Result<bool, Halt<Refusal>> {
    let mut any = false;
    for target in 1..=targets {
        let to =
            if targets > 1 { format!("hit target {target} of {targets}") } else { "hit".into() };
        turn.stage(&goal(aim, &to));
        let roll = SuccessRoll::roll(turn.dice("Attack"), aim)?;
        let hits = aim >= LEAST_SKILL && roll.verdict.succeeds();
        let outcome = if hits { "hits" } else { "misses" };
        turn.event(&format!("Attack {} against {}: {outcome}", roll.natural, words::number(aim)));
        any |= hits;
    }
    Ok(any)
}

/// How the target can save itself, against a spell made by `margin`.
///
/// RULING: "plus willpower" is a modifier and not a second attribute, so only the penalty is
/// reported.
pub fn defence(design: &Design, margin: &str) -> String {
    let attribute = match () {
        () if design.dice.get() > 0 => "HT plus willpower",
        () if design.has(Word::Domino) => "will",
        () if design.has(Word::Nomen) => {
            "the GM’s attribute plus willpower, +5 if intelligent and renamed"
        }
        () => "the GM’s attribute plus willpower",
    };
    let dodge = if design.has(Word::Invisibilis) {
        "No dodge"
    } else {
        "It can be dodged, but a parry or block is a hit"
    };
    match design.target {
        _ if design.is_hurled() => format!("DR applies. {dodge}"),
        Target::Place => String::new(),
        _ => format!("Resist with {attribute}, at {margin}. {dodge}"),
    }
}

/// Drops the item at `index` if `list` is full.
fn make_room<T, const MAX: usize>(list: &mut List<T, MAX>, index: usize) {
    if list.len() == MAX {
        list.remove(index);
    }
}

/// What a spell or potion does once it has reached its target.
pub(super) fn take_effect(
    caster: &mut Caster,
    design: &Design,
    mut trace: Trace,
    seconds: Option<i64>,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let mut results = Vec::new();
    if design.dice.get() > 0 {
        turn.stage("");
        let damage = turn.dice("Damage").sum(design.dice.get() as u32, 6)?;
        results.push(format!("{damage} damage{}", if design.hurled { "" } else { " past DR" }));
    }
    let effects = design.effects.iter().filter(|effect| effect.kind != Kind::Lift);
    results.extend(effects.map(|effect| effect.written()));
    let results = results.join("; ");
    trace.lasting.note = results.as_str().into();
    let over = seconds.map(|seconds| format!("over {}", span(seconds)));
    let note = joined([results, over.unwrap_or_default()], ", ");
    // Damage alone joins the headline, which a list of effects would swamp.
    let only_harms = design.dice.get() > 0 && design.effects.is_empty();
    let role = if only_harms { Role::Effect } else { Role::Detail };
    let defence = defence(design, &words::signed(-trace.mark.margin.get()));
    for (role, event) in [(role, note), (Role::Detail, defence)] {
        if !event.is_empty() {
            turn.event_as(role, &event);
        }
    }
    let lifts = design.effect(Kind::Lift).is_some();
    if lifts && !caster.backfires.is_empty() {
        turn.event(&format!("Lifted: {}", caster.backfires.remove(0).lasting.note));
    }
    if design.has(Word::Mensa) {
        caster.readings.retain(|reading| !reading.is_about(&trace.subject));
        make_room(&mut caster.readings, 0);
        caster.readings.add(trace.clone())?;
    }
    if let Some(seconds) = seconds.filter(|_| !lifts) {
        trace.lasting.ends = Some(caster.clock.after(seconds));
        trace.ward = design.has(Word::Defendo);
        trace.enhances =
            design.effect(Kind::Enhance).map_or(0, |effect| effect.amount.get()).into();
        // A table that never moves the clock must still be able to cast, so the spell nearest its
        // end makes way.
        let effects = &caster.effects;
        let soonest = (0..effects.len())
            .min_by_key(|&index| (effects[index].ward, effects[index].lasting.ends));
        make_room(&mut caster.effects, soonest.unwrap_or(0));
        caster.effects.add(trace)?;
    }
    Ok(())
}
