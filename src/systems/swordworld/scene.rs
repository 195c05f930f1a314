//! Everything but casting: time, rest, contracts, reloading, and the caster's own resistance.

use super::casting::Modifier;
use super::roll::{Automatic, Check};
use super::rulings::RECOVERY;
use super::tables::{Defence, Element, Holding};
use super::{Caster, Gem, ROUND, Refusal, cast};
use crate::play::{Choice, Clock, DAY, HOUR, Halt, HouseRules, ItemId, Tone, Turn, words};

/// Moves the clock, which ends the round.
pub(super) fn pass_time(caster: &mut Caster, seconds: i64, turn: &mut Turn<'_>) {
    if seconds == 0 {
        return;
    }
    let now = caster.clock.after(seconds);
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

/// Moves on a round if this one's Major Action is spent. RULING: a round has one Major Action and
/// any Minor ones.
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
    let before = caster.mp.get();
    let most = caster.sheet.most_mp().total();
    if before < most {
        caster.mp.set(most.min(before + most * hours / rules.number(&RECOVERY)));
        turn.event(&format!(
            "MP {before} → {} ({} rate)",
            caster.mp.get(),
            rules.origin(&RECOVERY).source.name()
        ));
    }
}

/// Sleeps until the next morning, and cleans the Gems.
pub(super) fn morning(caster: &mut Caster, rules: &HouseRules, turn: &mut Turn<'_>) {
    let seconds =
        (Clock::default().time_of_day() - caster.clock.time_of_day() - 1).rem_euclid(DAY) + 1;
    pass_time(caster, seconds % HOUR, turn);
    rest(caster, (seconds / HOUR) as i32, rules, turn);
    turn.title("New morning");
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

pub(super) fn contract(
    caster: &mut Caster,
    element: Element,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if let Some(reason) = caster.contract_barred(element) {
        return Err(reason.into());
    }
    wait(caster, HOUR, turn);
    turn.title(&format!("Contract with {}", element.name()));
    turn.event("An unbroken hour in the fairy’s habitat");
    Ok(caster.gems.add(Gem { element, holding: Holding::Worn, cleaned: caster.clock })?)
}

pub(super) fn reload(
    caster: &mut Caster,
    gun: ItemId,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    fresh_round(caster, turn);
    let gun = caster.guns.item_mut(gun).ok_or(Refusal::NoGun)?;
    let room = gun.magazine.get() - gun.loaded.get();
    let bullets = room.min(caster.spare_bullets.get());
    if bullets <= 0 {
        return Err(if room > 0 { Refusal::NoSpareBullets } else { Refusal::GunFull }.into());
    }
    gun.loaded.shift(bullets);
    caster.spare_bullets.shift(-bullets);
    caster.acted = true;
    turn.title(&format!("Reload {}", gun.name));
    turn.event(&format!("{} loaded, {} spare", gun.loaded.get(), caster.spare_bullets.get()));
    Ok(())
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
