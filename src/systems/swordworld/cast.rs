//! Casting a card or firing its bullet: the payment, the check, and what each target takes.

use super::caster::Underway;
use super::casting::Stand;
use super::effects::Effect;
use super::headline::{self, Landed};
use super::odds::{Amount, Attempt};
use super::roll::{Automatic, Check};
use super::rulings::EXPERIENCE;
use super::tables::{Feat, Purpose, Resistance, Timing};
use super::{Card, Caster, Casting, Design, ROUND, Refusal, Spell, Target, Working, scene};
use crate::play::{Choice, Halt, HouseRules, Lasting, Role, Tone, Turn, words};

/// What an automatic failure earns.
pub const DOUBLE_ONE_XP: i32 = 50;
/// RULING: a caster's double 6 is recorded 5 higher, as in edition 2.5.
const DOUBLE_SIX_BONUS: i32 = 5;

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
    // A Minor Action can follow the round's Major one, but a bullet needs a round in which it can
    // be fired.
    if card.timing != Timing::Minor {
        scene::fresh_round(caster, turn);
    }
    scene::pass_time(caster, i64::from(card.casting_rounds.get() - 1) * ROUND, turn);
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

/// RULING: materials go with the MP, before the roll, so a double 1 wastes both.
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

/// Fires the enchanted bullet as `casting` is aimed. RULING: a miss spends it too.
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
    underway.casting.aim = casting.aim;
    underway.casting.targets = casting.targets.clone();
    let working = Working::new(caster, &underway.spell, &underway.casting, rules);
    if let Some(gun) = caster.guns.first_mut() {
        gun.loaded.shift(-1);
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
    let count = targets.len().max(casting.metamagic.times(Feat::Targets) as usize);
    targets.resize(count, Target::default());
    for (index, target) in
        targets.iter_mut().enumerate().filter(|(_, target)| target.name.trim().is_empty())
    {
        target.name = match count {
            1 if card.bonus.get() > 0 => Target::CASTER.into(),
            1 => Target::NAMELESS.into(),
            _ => format!("Target {}", index + 1).as_str().into(),
        };
    }
    targets
}

fn may_last(card: &Card) -> bool {
    card.duration.get() > 0 || card.bonus.get() != 0 || card.purpose == Purpose::Other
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
    caster.effects.room_for(if may_last(card) { targets.len() } else { 0 }, "lasting spells")?;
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
            underway.total += DOUBLE_SIX_BONUS;
            turn.event("Double 6: +5, and only a double 6 resists");
        }
        None => {}
    }
    turn.so_far(&format!("Your total is {}", words::number(underway.total)));
    // A card with no duration is still worth tracking if it gives a bonus, or is put on someone by
    // name.
    let named = card.purpose == Purpose::Other && !underway.casting.targets.is_empty();
    let lasts = card.duration.get() > 0 || card.bonus.get() != 0 || named;
    let mut secret = Vec::new();
    let mut landed = Vec::new();
    let is_alone = targets.len() == 1;
    for (number, target) in (1..).zip(&targets) {
        if !is_alone {
            turn.stage(&format!("Target {number} of {}", targets.len()));
        }
        let full = match underway.casting.aim.at(target).stand(card) {
            // RULING: a friendly spell has no target number, so only double 1 fails.
            Stand::Accepts => true,
            Stand::Refuses => false,
            Stand::Evades(evasion) => {
                if is_alone {
                    to_beat(evasion, check, turn);
                }
                check.hits(evasion)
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
        landed.push(land(caster, &underway, working, &target.name, full, lasts, turn)?);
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
    if !secret.is_empty() && (lasts || card.purpose != Purpose::Other) {
        underway.casting.targets = secret.into();
        caster.awaiting = Some(underway);
    }
    Ok(())
}

/// A spell that works is still no plain success if a Power roll has failed.
fn success(landed: &[Landed]) -> Tone {
    if landed.iter().any(|target| target.fizzled) { Tone::Plain } else { Tone::Good }
}

/// What to call it when a target takes the `full` effect, or does not.
pub fn outcome(card: &Card, full: bool) -> &'static str {
    match (card.is_bullet(), full) {
        (false, false) => "Resisted",
        (false, true) => "Full effect",
        (true, false) => "Evaded",
        (true, true) => "Hit",
    }
}

/// Takes the GM's word on the next target that resisted in secret.
pub(super) fn settle(
    caster: &mut Caster,
    full: bool,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let waiting = caster.awaiting.take().filter(|underway| !underway.casting.targets.is_empty());
    let mut underway = waiting.ok_or(Refusal::NothingToSettle)?;
    let working = Working::new(caster, &underway.spell, &underway.casting, rules);
    let card = &working.card;
    let target = underway.casting.targets.remove(0);
    turn.title(underway.spell.title());
    turn.so_far(&format!("The GM’s word on {}: {}", target.name, outcome(card, full)));
    let landed = land(caster, &underway, &working, &target.name, full, may_last(card), turn)?;
    turn.outcome(&headline::of(card, &[landed]));
    let tone = if full { success(&[landed]) } else { Tone::Plain };
    turn.verdict(landed.amount, outcome(card, full), tone);
    caster.awaiting = (!underway.casting.targets.is_empty()).then_some(underway);
    Ok(())
}

/// Gives one target the `full` effect or what resisting leaves of it.
fn land(
    caster: &mut Caster,
    underway: &Underway,
    working: &Working,
    on: &str,
    full: bool,
    lasts: bool,
    turn: &mut Turn<'_>,
) -> Result<Landed, Halt<Refusal>> {
    let card = &working.card;
    let mut said = Vec::new();
    let mut fizzled = false;
    let (amount, remark) = match if full { working.full } else { working.resisted } {
        Amount::NOTHING => (None, ""),
        Amount::Fixed(amount) => (Some(amount), ""),
        Amount::Rolled(power) => {
            let roll = power.roll(turn.dice(&format!("Power on {on}")))?;
            let remark = match &roll.faces[..] {
                faces if faces.iter().any(|face| face.exploded) => ", a critical",
                [.., first, second] if first.value + second.value == 2 => {
                    fizzled = true;
                    ", a double 1"
                }
                _ => "",
            };
            (Some(roll.total), remark)
        }
    };
    if let Some(amount) = amount {
        let magical = card.is_bullet() && card.purpose == Purpose::Damage;
        let kind = if magical {
            " that ignores Defense"
        } else if full {
            ""
        } else {
            " (halved)"
        };
        said.push(format!("{amount} {}{kind}{remark}", card.purpose.noun()));
    }
    let remains = if card.is_bullet() { Resistance::Negates } else { card.resistance };
    if lasts && (full || remains == Resistance::Shortened) {
        // RULING: the chapter does not say how far resisting shortens a spell; here it lasts one
        // round.
        let rounds = if full {
            card.duration.get() * underway.casting.metamagic.times(Feat::Time)
        } else {
            1
        };
        let ends = (rounds > 0).then(|| caster.clock.after(i64::from(rounds) * ROUND));
        let effect = Effect {
            lasting: Lasting { name: underway.spell.title().into(), ends, ..Lasting::default() },
            on: on.into(),
            bonus: card.bonus,
            boon: card.boon,
            stacks: card.stacks,
            total: Some(underway.total),
        };
        said.push(effect.time_left(caster.clock));
        caster.effects.add(effect)?;
    }
    let otherwise = match remains {
        _ if full => "full effect",
        Resistance::Unknown | Resistance::Half | Resistance::Shortened => {
            "resists; the GM says what is left"
        }
        _ => "no effect",
    };
    let role = if fizzled { Role::Mishap } else { Role::Detail };
    turn.event_as(role, &format!("{on}: {}", words::name_or(&said.join(", "), otherwise)));
    Ok(Landed { full, amount, fizzled })
}
