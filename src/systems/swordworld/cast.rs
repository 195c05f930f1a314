//! Casting a card or firing its bullet: the payment, the check, and who resists it.

use super::caster::Underway;
use super::casting::Stand;
use super::headline;
use super::landing::{land, lasts, outcome, reached, success};
use super::odds::Attempt;
use super::roll::{Automatic, Check};
use super::rulings::EXPERIENCE;
use super::tables::Timing;
use super::{Aim, Card, Caster, Casting, Design, Flaw, Refusal, Spell, Target, Working, scene};
use crate::play::{Choice, Halt, HouseRules, Role, Tone, Turn, words};

/// What an automatic failure earns.
pub const DOUBLE_ONE_XP: i32 = 50;

pub(super) fn cast(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let working = Working::new(caster, spell, casting, rules);
    let card = &working.card;
    working.quote.problems.allow()?;
    turn.title(spell.title());
    scene::pass_time(caster, caster.delay(card), turn);
    pay(caster, &working, casting.stone.get(), turn);
    let mut underway = Underway { spell: spell.clone(), casting: casting.clone(), total: 0 };
    // What has been paid for no longer follows the list.
    underway.spell.design = Design::own(card.clone());
    stop_waiting(caster, turn);
    if card.is_bullet() {
        turn.working(&working.quote.ledgers[0]);
        turn.verdict(None, "Enchanted: fire it this round", Tone::Plain);
        if let Some(unfired) = caster.bullet.replace(underway) {
            turn.event(&format!("It replaces the unfired {}", unfired.spell.title()));
        }
        return Ok(());
    }
    caster.acted |= card.timing == Timing::Major;
    resolve(caster, underway, &working, rules, turn)
}

/// RULING (Golem Construction): materials go with the MP, before the roll, so a double 1 wastes
/// both.
fn pay(caster: &mut Caster, working: &Working, stone: i32, turn: &mut Turn<'_>) {
    let before = caster.mp.get();
    caster.mp.shift(working.from_stone - working.quote.cost);
    if caster.mp.get() != before {
        turn.event_as(Role::Price, &format!("MP {before} → {}", caster.mp.get()));
    }
    if let Some(place) =
        caster.stones.iter().position(|points| points.get() == stone && working.from_stone > 0)
    {
        let left = stone - working.from_stone;
        caster.stones[place].set(left);
        turn.event_as(
            Role::Price,
            &format!("Stone {stone} → {left}{}", if left == 0 { ", shattered" } else { "" }),
        );
        if left == 0 {
            caster.stones.remove(place);
        }
    }
    let materials = working.card.materials.trim();
    if let Some(place) = caster.supply(materials).filter(|_| !materials.is_empty()) {
        caster.supplies[place].count.shift(-1);
        turn.event_as(Role::Price, &format!("{materials} used up"));
    }
}

/// Fires the enchanted bullet at the target that it was cast for, with the Evasion and modifier of
/// `casting`. RULING (Utilizing Magical Bullets): a miss spends it too.
pub(super) fn fire(
    caster: &mut Caster,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let mut underway = caster.bullet.take().ok_or(Refusal::NoBullet)?;
    if caster.acted {
        return Err(Refusal::MajorActionSpent.into());
    }
    turn.title(&format!("Fire {}", underway.spell.title()));
    // An Evasion that is typed after the spell was cast is the later word.
    let is_retyped = ![None, underway.casting.aim.evasion].contains(&casting.aim.evasion);
    if let ([lone], true) = (&mut underway.casting.targets[..], is_retyped) {
        lone.evasion = None;
    }
    underway.casting.aim = Aim { willing: underway.casting.aim.willing, ..casting.aim };
    let working = Working::underway(caster, &underway, rules);
    let of_the_gun = [Flaw::Gun.into(), Flaw::Empty.into()];
    let problems = &working.quote.problems;
    if let Some(problem) = problems.iter().find(|it| it.blocks() && of_the_gun.contains(&it.key)) {
        return Err(problem.clone().into());
    }
    if let Some(gun) = caster.guns.first_mut() {
        gun.loaded.shift(-working.card.bullets());
        let left = words::count(gun.loaded.get(), "bullet");
        turn.event_as(Role::Price, &format!("{left} left in the gun"));
    }
    caster.acted = true;
    stop_waiting(caster, turn);
    resolve(caster, underway, &working, rules, turn)
}

/// Counts a double 1, and its experience if it `earns` any.
pub(super) fn double_one(caster: &mut Caster, earns: bool, turn: &mut Turn<'_>) {
    caster.double_ones.shift(1);
    if earns {
        caster.experience.shift(DOUBLE_ONE_XP);
        turn.event("+50 XP");
    }
}

/// Everyone whom the spell is cast at. Those that the player has not named are numbered.
fn targets(card: &Card, casting: &Casting) -> Vec<Target> {
    let mut targets = casting.targets.to_vec();
    let count = casting.target_count(card);
    targets.resize(count, Target::default());
    for (index, target) in
        targets.iter_mut().enumerate().filter(|(_, target)| target.name.trim().is_empty())
    {
        target.name = match count {
            1 if card.is_meant_for_caster() => Target::CASTER.into(),
            1 => Target::NAMELESS.into(),
            // Lasting spells go by name, and those on friends must not pass to later foes.
            _ if card.suits_friends() => format!("Ally {}", index + 1).as_str().into(),
            _ => format!("Target {}", index + 1).as_str().into(),
        };
    }
    targets
}

/// Gives up waiting for the GM's word on the last spell, and says so.
pub(super) fn stop_waiting(caster: &mut Caster, turn: &mut Turn<'_>) {
    if let Some(Underway { spell, casting, .. }) = caster.awaiting.take() {
        let targets = words::count(casting.targets.len() as i32, "target");
        turn.event(&format!("The last {} was left unsettled on {targets}", spell.title()));
    }
}

/// The check to cast the spell, or to hit with its bullet.
fn roll_check(working: &Working, turn: &mut Turn<'_>) -> Result<Check, Halt<Refusal>> {
    let purpose = if working.card.is_bullet() { "Accuracy" } else { "Check" };
    Ok(match working.attempt {
        Attempt::Unchecked => Attempt::UNCHECKED,
        Attempt::Once(bonus) => Check::roll(turn.dice(purpose), bonus)?,
        Attempt::Twice(bonus) => {
            turn.stage("Roll 1 of 2, and the better counts");
            let first = Check::roll(turn.dice(purpose), bonus)?;
            turn.stage("Roll 2 of 2, and the better counts");
            turn.so_far(&format!("The first roll came to {}", words::number(first.total)));
            let second = Check::roll(turn.dice("Again"), bonus)?;
            turn.stage("");
            if second.natural > first.natural { second } else { first }
        }
    })
}

/// Says what the `check` had to reach to beat `theirs`, unless a double has settled it.
fn to_beat(theirs: i32, check: Check, turn: &mut Turn<'_>) {
    if check.automatic.is_none() {
        turn.needed(&format!("{} or more", words::number(theirs + 1)));
    }
}

/// Rolls the check, and settles every target that does not resist in secret.
fn resolve(
    caster: &mut Caster,
    mut underway: Underway,
    working: &Working,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let card = &working.card;
    for ledger in &working.quote.ledgers {
        turn.working(ledger);
    }
    let targets = targets(card, &underway.casting);
    let lasting = targets.iter().filter(|target| lasts(&underway.spell, target)).count();
    caster.effects.room_for(lasting, "lasting spells")?;
    let check = roll_check(working, turn)?;
    underway.total = check.total;
    match check.automatic {
        Some(Automatic::Failure) => {
            turn.outcome(if card.is_bullet() { "It misses" } else { "It fails" });
            turn.verdict(Some(check.total), "Double 1: automatic failure", Tone::Dire);
            double_one(caster, !rules.departs(&EXPERIENCE), turn);
            return Ok(());
        }
        Some(Automatic::Success) if card.is_bullet() => turn.event("Double 6: automatic success"),
        Some(Automatic::Success) => {
            underway.total = check.called(rules);
            turn.event(&match underway.total - check.total {
                0 => "Double 6: only a double 6 resists".into(),
                bonus => format!("Double 6: +{bonus}, and only a double 6 resists"),
            });
        }
        None => {}
    }
    turn.so_far(&format!("Your total is {}", words::number(underway.total)));
    let mut secret = Vec::new();
    let mut landed = Vec::new();
    let is_alone = targets.len() == 1;
    for (number, target) in (1..).zip(&targets) {
        if !is_alone {
            turn.stage(&format!("Target {number} of {}", targets.len()));
        }
        let full = match underway.casting.aim.at(target).meets(card, caster.contested(target)) {
            // RULING (Spellcasting Check Results): a friendly spell has no target number, so only
            // double 1 fails.
            Stand::Accepts => true,
            Stand::Refuses => false,
            Stand::Evades(total) | Stand::Holds(total) => {
                if is_alone {
                    to_beat(total, check, turn);
                }
                check.hits(total)
            }
            Stand::Resists(bonus) => {
                let resister = Check::roll(turn.dice(&format!("{} resists", target.name)), bonus)?;
                let earned = if resister.automatic == Some(Automatic::Failure) {
                    ", a double 1: +50 XP"
                } else {
                    ""
                };
                turn.event(&format!(
                    "{} rolls {}{earned}",
                    target.name,
                    words::number(resister.total)
                ));
                if is_alone && resister.automatic.is_none() {
                    to_beat(resister.total, check, turn);
                }
                check.overcomes(resister)
            }
            Stand::Secret => {
                secret.push(target.clone());
                continue;
            }
        };
        // A bullet is fired in an action of its own, by when the caster may aim elsewhere.
        let whom = reached(target, (!card.is_bullet()).then_some(number - 1));
        landed.push(land(caster, &underway, working, (target, whom), full, turn)?);
    }
    if secret.is_empty() {
        turn.outcome(&headline::of(card, &landed));
    } else {
        turn.outcome(headline::undecided(card));
    }
    let taken = landed.iter().filter(|target| target.full).count();
    let (verdict, tone) = match (taken, targets.len()) {
        _ if !secret.is_empty() && card.is_bullet() => ("Against Evasion".into(), Tone::Plain),
        _ if !secret.is_empty() => {
            (format!("Against {}: {}", card.defence.name(), card.resistance.meaning()), Tone::Plain)
        }
        (0, _) => (outcome(card, false).into(), Tone::Bad),
        (taken, all) if taken == all => (outcome(card, true).into(), success(&landed)),
        (taken, all) => (format!("Full effect on {taken} of {all}"), success(&landed)),
    };
    turn.verdict(Some(underway.total), &verdict, tone);
    if !secret.is_empty() {
        underway.casting.targets = secret.into();
        caster.awaiting = Some(underway);
    }
    Ok(())
}
