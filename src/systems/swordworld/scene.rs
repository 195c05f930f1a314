//! Time, rest, the end of lasting spells, a god's favour and the caster's own resistance.

use super::casting::Modifier;
use super::effects::Effect;
use super::roll::{Automatic, Check};
use super::rulings::RECOVERY;
use super::tables::{Boon, Defence, Stance};
use super::{Caster, ROUND, Refusal, cast, effects};
use crate::play::{
    Choice, Clock, DAY, HOUR, Halt, HouseRules, Impact, ItemId, Tone, Turn, Watch, Whom, span,
    words,
};

/// Moves the clock, which ends the round.
pub(super) fn pass_time(caster: &mut Caster, seconds: i64, turn: &mut Turn<'_>) {
    if seconds == 0 {
        return;
    }
    let now = caster.clock.after(seconds);
    work_each_round(caster, now, turn);
    caster.clock = now;
    caster.acted = false;
    // The GM may well call the next round before giving a verdict.
    if seconds > ROUND {
        cast::stop_waiting(caster, turn);
    }
    if let Some(bullet) = caster.bullet.take() {
        turn.event(&format!("{} fades unfired; the bullet is kept", bullet.spell.title()));
    }
    caster.effects.retain(|effect| {
        let expired = effect.lasting.expired(now);
        if expired {
            turn.event(&format!("{} ends on {}", effect.lasting.name, effect.on));
        }
        !expired
    });
}

/// Gives the damage and healing of lasting spells, for each of their rounds that ends by `then`.
/// RULING (Calculating the Power of a Spell): it is the same every round, and damage reduction
/// takes nothing off it.
fn work_each_round(caster: &Caster, then: Clock, turn: &mut Turn<'_>) {
    let rounds_by = |time: Clock| Clock::default().seconds_until(time).div_euclid(ROUND);
    let end = |effect: &Effect| effect.lasting.ends.map_or(then, |ends| ends.min(then));
    for (index, effect) in caster.effects.iter().enumerate() {
        let bonuses = effect.bonuses().filter(|bonus| bonus.boon == Boon::HitPoints);
        let each: i32 = bonuses.map(|bonus| bonus.amount.get()).sum();
        let from =
            effects::outranking(&caster.effects, index).map(end).fold(caster.clock, Ord::max);
        let rounds = (rounds_by(end(effect)) - rounds_by(from)).clamp(0, i32::MAX.into()) as i32;
        if each == 0 || rounds == 0 {
            continue;
        }
        let amount = each.abs().saturating_mul(rounds);
        let (noun, impact) = if each < 0 {
            ("damage", Impact::Damage(amount))
        } else {
            ("healing", Impact::Healing(amount))
        };
        turn.event(&format!("{}: {amount} {noun}", effect.title()));
        let whom = if effect.stacks { Whom::Under } else { Whom::LastUnder };
        turn.hit(whom(effect.watched()), impact);
    }
}

/// Moves on a round if this one's Major Action is spent. RULING (Conditions of Spellcasting): a
/// round has one Major Action and any Minor ones.
pub(super) fn fresh_round(caster: &mut Caster, turn: &mut Turn<'_>) {
    if caster.acted {
        pass_time(caster, ROUND, turn);
    }
}

pub(super) fn wait(caster: &mut Caster, seconds: i64, turn: &mut Turn<'_>) {
    pass_time(caster, seconds, turn);
    turn.waited(seconds, caster.clock);
}

pub(super) fn rest(caster: &mut Caster, hours: i32, rules: &HouseRules, turn: &mut Turn<'_>) {
    wait(caster, i64::from(hours) * HOUR, turn);
    turn.title(&format!("Rest {}", words::count(hours, "hour")));
    recover(caster, i64::from(hours) * HOUR, rules, turn);
}

/// Gives back the share of MP that resting for `seconds` earns, up to the maximum.
fn recover(caster: &mut Caster, seconds: i64, rules: &HouseRules, turn: &mut Turn<'_>) {
    let (before, most) = (caster.mp.get(), caster.sheet.most_mp().total());
    let share = i64::from(most) * seconds / (i64::from(rules.number(&RECOVERY)) * HOUR);
    caster.mp.set((i64::from(before) + share).min(most.into()) as i32);
    if before != most {
        let rate = rules.origin(&RECOVERY).source.name();
        turn.event(&format!("MP {before} → {} ({rate} rate)", caster.mp.get()));
    }
}

/// How long it is from `now` until the next morning, at the hour when play starts.
pub fn seconds_until_morning(now: Clock) -> i64 {
    (Clock::default().time_of_day() - now.time_of_day() - 1).rem_euclid(DAY) + 1
}

/// Sleeps until the next morning, and cleans the Gems.
pub(super) fn morning(caster: &mut Caster, rules: &HouseRules, turn: &mut Turn<'_>) {
    let seconds = seconds_until_morning(caster.clock);
    turn.event(&format!("You rest for {}", span(seconds)));
    wait(caster, seconds, turn);
    turn.title("New morning");
    recover(caster, seconds, rules, turn);
    if !caster.gems.is_empty() {
        caster.clean_gems();
        turn.event("Gems cleaned");
    }
}

pub(super) fn end_effect(
    caster: &mut Caster,
    id: ItemId,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let effect = caster.effects.take(id).ok_or(Refusal::AlreadyEnded)?;
    turn.title(&format!("End {}", effect.title()));
    Ok(())
}

pub(super) fn end_all_effects(
    caster: &mut Caster,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if caster.effects.is_empty() {
        return Err(Refusal::NothingToEnd.into());
    }
    turn.title("End all lasting spells");
    for effect in &caster.effects {
        turn.event(&format!("{} ends on {}", effect.lasting.name, effect.on));
    }
    caster.effects.clear();
    Ok(())
}

pub(super) fn favour(caster: &mut Caster, lost: bool, turn: &mut Turn<'_>) {
    caster.stance[Stance::Disfavoured] = lost;
    let (title, fate) = if lost { ("Favour lost", "lost") } else { ("Favour regained", "back") };
    turn.title(title);
    let god = words::name_or(&caster.sheet.god, "your god");
    turn.event(&format!("The special spells of {god} are {fate}"));
}

/// The caster's own roll against someone else's spell.
pub(super) fn resist(
    caster: &mut Caster,
    defence: Defence,
    against: Option<Modifier>,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let bonus = caster.defence(defence);
    turn.title(defence.name());
    turn.working(&bonus);
    let check = Check::roll(turn.dice(defence.name()), bonus.total())?;
    let (verdict, tone) = match (check.automatic, against) {
        (Some(Automatic::Failure), _) => {
            cast::double_one(caster, true, turn);
            ("Double 1: automatic failure", Tone::Dire)
        }
        (Some(Automatic::Success), _) => ("Double 6: automatic success", Tone::Good),
        (_, None) => ("Resists this total or less", Tone::Plain),
        (_, Some(total)) if check.reaches(total.get()) => ("Resisted", Tone::Good),
        _ => ("Not resisted", Tone::Bad),
    };
    turn.verdict(Some(check.total), verdict, tone);
    turn.outcome(&match tone {
        Tone::Good => "You resist it".into(),
        Tone::Bad | Tone::Dire => "You fail to resist it".into(),
        Tone::Plain => format!("You resist a total of up to {}", words::number(check.total)),
    });
    if let (None, Some(total)) = (check.automatic, against) {
        turn.needed(&format!("{} or more", words::number(total.get())));
    }
    Ok(())
}

pub(super) fn watch(caster: &Caster) -> Watch {
    let mut watch = Watch { clock: caster.clock, ..Watch::default() };
    for effect in &caster.effects {
        watch.effects.push(effect.watched());
    }
    for on in effects::people(&caster.effects) {
        let net = effects::summary(&caster.effects, on);
        watch.tallies.extend((!net.is_empty()).then(|| format!("{on}: {net}")));
    }
    watch.dangers.extend(
        caster.bullet.as_ref().map(|bullet| format!("{} is unfired", bullet.spell.title())),
    );
    watch.dangers.extend(
        caster
            .awaiting
            .as_ref()
            .map(|cast| format!("Resist {}: {}", cast.spell.title(), cast.total)),
    );
    if caster.double_ones.get() > 0 {
        watch.tallies.push(words::count(caster.double_ones.get(), "double 1"));
    }
    watch
}
