//! Casting a spell: its rolls in their order, the payment, and the time that it takes.

use super::aim::Opponent;
use super::consequences::{Consequence, Mishap};
use super::effects::{Kind, Strength};
use super::landing::{self, Landing};
use super::lexicon::Word;
use super::outcome::{Outcome, Upshot};
use super::plan::{BATCH_ROLL, Plan};
use super::potions::Potion;
use super::quote::{Bill, Payment};
use super::roll::{LEAST_SKILL, SuccessRoll, Verdict, goal, needed};
use super::rulings::FAILURE;
use super::styles::CastingTime;
use super::tables::{self, WILD};
use super::trace::{Mark, Trace};
use super::{Caster, Casting, Flaw, Refusal, Spell, attack, living, potions, scene, soul};
use crate::dice::FaceError;
use crate::play::{Halt, HouseRules, Role, Tone, Turn, words};

pub(super) fn cast(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let bill = Bill::new(caster, spell, casting, rules);
    bill.quote.problems.allow()?;
    let design = &spell.design;
    caster.potions.room_for(design.is_potion().into(), "potions")?;
    caster.losses.room_for(casting.overdraw.into(), "soul losses")?;
    if bill.wild.is_some() {
        caster.backfires.room_for(1, "backfires")?;
        living::room_for_one(caster)?;
    }
    turn.title(spell.title());
    let wild_energy = draw_wild_energy(&bill, rules, turn)?;
    let freed = bill.plan.freed_by(wild_energy, spell, rules);
    let plan = freed.as_ref().unwrap_or(&bill.plan);
    turn.entry.working.push(bill.quote.summary.clone());
    turn.working(&plan.cost);
    turn.working(&plan.skill);

    let Payment { mp, enough } = bill.payment(wild_energy);
    let (margin, mut upshot) = if enough {
        if plan.independent && plan.mp > 0 && mp == 0 {
            turn.event("Wild energy pays for it all, so it needs no Titan");
        }
        roll(plan.skill.total(), plan.figures.is_batch(), turn)?
    } else {
        turn.verdict(None, "Too little wild energy", Tone::Bad);
        (None, Upshot::Fails)
    };
    let mp = if margin.is_none() && rules.departs(&FAILURE) { 0 } else { mp };
    // The spell may raise its caster's IQ, but too late to help with its own overdraft.
    let soul_target = soul::target(caster, mp);
    let time = CastingTime::of(caster, plan, casting, rules);
    let mut landing = landing(caster, spell, casting, plan, margin.unwrap_or(0), rules);
    landing.trace.mp.set(mp);
    landing.begins = caster.clock.after(time.seconds(caster, rules));
    let is_sent = margin.is_some() && !design.is_potion();
    if is_sent {
        upshot = send(caster, &mut landing, casting, rules, turn)?;
    }

    // A backfire can change what the spell does, so it is known before that is told.
    let mishap = bill.wild.map(|wild| wild.backfire(design, rules, turn)).transpose()?.flatten();
    let brings = |consequence| mishap.as_ref().is_some_and(|mishap| mishap.brings(consequence));
    landing.strength = mishap.as_ref().map(Mishap::strength).unwrap_or_default();
    let will = plan.figures.level(plan.independent, false).min(caster.will());
    if margin.is_some() && design.is_potion() {
        let potion = Potion::brewed(plan, &landing, wild_energy, will, rules);
        potions::shelve(caster, potion, plan, casting, rules, turn)?;
        if brings(Consequence::Rebound) {
            landing.damage = landing::roll_damage(design, turn)?;
            landing.strike(caster, turn);
        }
    } else if is_sent {
        arrive(caster, &mut landing, upshot, casting, &brings, turn)?;
        if bill.wild.is_some() && upshot != Upshot::Warded {
            living::await_birth(caster, &landing, wild_energy, will, rules)?;
        }
    }
    match &mishap {
        Some(mishap) => mishap.tell(rules, turn),
        None if bill.wild.is_some() => turn.event("No backfire"),
        None => {}
    }

    let loses_soul = soul::pay(caster, mp, soul_target, bill.wild.is_some(), rules, turn)?;
    if let Some(mishap) = &mishap {
        mishap.befall(caster, landing.trace.clone(), landing.begins, turn)?;
    }
    take_time(caster, time, rules, turn);
    Outcome { upshot, backfire: mishap.map(|mishap| mishap.kind), loses_soul }.tell(turn);
    Ok(())
}

fn draw_wild_energy(
    bill: &Bill<'_>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<i32, FaceError> {
    let Some(wild) = bill.wild else { return Ok(0) };
    turn.stage("The total comes off the cost");
    let energy = turn.dice("Wild energy").sum(wild.dice as u32, 6)?;
    let drawn = format!("{energy} wild energy. {}", wild.surroundings);
    turn.event(&tables::marked(&drawn, rules, &WILD));
    if energy > bill.plan.mp {
        turn.event(&format!("The GM rules on the {} left over", energy - bill.plan.mp));
    }
    Ok(energy)
}

/// Makes the casting roll, and gives its margin if it succeeds.
fn roll(skill: i32, batch: bool, turn: &mut Turn<'_>) -> Result<(Option<i32>, Upshot), FaceError> {
    if skill < LEAST_SKILL {
        turn.verdict(None, "Beyond your skill", Tone::Bad);
        return Ok((None, Upshot::Fails));
    }
    turn.needed(&needed(skill));
    turn.stage(&goal(skill, "cast it"));
    let roll = if batch {
        SuccessRoll::of(BATCH_ROLL, skill)
    } else {
        SuccessRoll::roll(turn.dice("Casting roll"), skill)?
    };
    let (verdict, tone, upshot) = match roll.verdict {
        Verdict::CriticalSuccess => ("Critical success", Tone::Good, Upshot::Works),
        Verdict::Success => ("Success", Tone::Good, Upshot::Works),
        Verdict::Failure => ("Failure", Tone::Bad, Upshot::Fails),
        Verdict::CriticalFailure => ("Critical failure", Tone::Dire, Upshot::FailsCritically),
    };
    let works = roll.verdict.succeeds();
    let margin = if works { roll.margin.max(0) } else { (-roll.margin).max(1) };
    turn.verdict(Some(roll.natural), &format!("{verdict} by {margin}"), tone);
    turn.so_far(&format!("Casting roll {}: {}", roll.natural, turn.entry.verdict));
    Ok((works.then_some(margin), upshot))
}

/// What the spell is to do, once it has been cast with that `margin`.
fn landing<'a>(
    caster: &Caster,
    spell: &'a Spell,
    casting: &Casting,
    plan: &Plan<'_>,
    margin: i32,
    rules: &HouseRules,
) -> Landing<'a> {
    let design = &spell.design;
    let mut trace = Trace {
        subject: words::name_or(&casting.subject, spell.title()).into(),
        mark: Mark::new(plan.energy, margin),
        ..Trace::default()
    };
    trace.lasting.name = spell.title().into();
    let points = if design.has(Word::Compar) { margin } else { design.minutes.get() - 1 };
    let is_waived = spell.gm.overrules(Flaw::TooHeavy);
    Landing {
        design,
        trace,
        begins: caster.clock,
        seconds: landing::duration(design, points, rules),
        damage: 0,
        strength: Strength::Whole,
        struck: Vec::new(),
        weight: casting.weight.map(|weight| if is_waived { 0 } else { weight.get() }),
        raises: casting.raises_by(design),
        lifts: design.effect(Kind::Lift).is_some(),
    }
}

/// Takes a spell that has been cast past any ward, attack, dodge and resistance, and rolls its
/// damage and its craft.
fn send(
    caster: &Caster,
    landing: &mut Landing<'_>,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<Upshot, FaceError> {
    let design = landing.design;
    if !landing::passes(landing.trace.mark, casting.ward(), turn) {
        return Ok(Upshot::Warded);
    }
    let opponents = casting.opponents(design);
    let hits = if design.is_hurled() {
        attack::roll(opponents.len() as i32, &attack::hurled(caster, design, casting, rules), turn)?
    } else {
        vec![true; opponents.len()]
    };
    let mut upshot = Upshot::Misses;
    for (position, opponent) in opponents.into_iter().enumerate().filter(|(at, _)| hits[*at]) {
        match opponent.guard.roll(&opponent.name, landing.trace.mark, turn)? {
            Upshot::Works => landing.struck.push((casting.whom(position), opponent)),
            Upshot::Dodged if upshot == Upshot::Resisted => {}
            Upshot::Warded if upshot != Upshot::Misses => {}
            saved => upshot = saved,
        }
    }
    if landing.struck.is_empty() {
        return Ok(upshot);
    }
    landing.damage = landing::roll_damage(design, turn)?;
    if design.has(Word::Caos) && landing.damage > 0 {
        turn.so_far(&format!("The damage dice make {}", landing.damage));
    }
    let Some(skill) = casting.craft_for(design) else { return Ok(Upshot::Works) };
    turn.stage(&goal(skill, "make it well"));
    let roll = SuccessRoll::roll(turn.dice("Craft roll"), skill)?;
    let is_sound = skill >= LEAST_SKILL && roll.verdict.succeeds();
    let made = if is_sound { "it is well made" } else { "it is made, but is of no use" };
    turn.event(&format!("Craft roll {} against {skill}: {made}", roll.natural));
    Ok(if is_sound { Upshot::Works } else { Upshot::Botched })
}

/// Lands the spell on its target and on its caster, as far as it reaches either. `brings` says
/// what its backfire does.
fn arrive(
    caster: &mut Caster,
    landing: &mut Landing<'_>,
    upshot: Upshot,
    casting: &Casting,
    brings: &dyn Fn(Consequence) -> bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let hits = matches!(upshot, Upshot::Works | Upshot::Botched);
    let is_astray = brings(Consequence::Astray);
    if !hits && (is_astray || brings(Consequence::Rebound)) {
        landing.damage = landing::roll_damage(landing.design, turn)?;
    }
    if is_astray {
        (landing.raises, landing.lifts, landing.weight) = (None, false, None);
        landing.struck = vec![(None, Opponent::default())];
    }
    if hits || is_astray {
        landing.land(caster, turn)?;
    }
    if brings(Consequence::Rebound) || landing.struck.iter().any(|(_, one)| one.is_caster) {
        landing.strike(caster, turn);
    } else if hits && !is_astray && casting.heals_self {
        landing.heal(caster, turn);
    }
    Ok(())
}

fn take_time(caster: &mut Caster, time: CastingTime, rules: &HouseRules, turn: &mut Turn<'_>) {
    let seconds = time.seconds(caster, rules);
    if !matches!(time, CastingTime::Turns(..=1)) {
        turn.event_as(Role::Price, &format!("It takes {}", time.written()));
    }
    scene::pass(caster, seconds, rules, turn);
    caster.mid_round = time == CastingTime::HalfRound && seconds == 0;
}
