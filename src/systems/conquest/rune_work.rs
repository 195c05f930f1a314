//! Working on runes and using them: the checks, the charge and the release.

use super::rulings::{self, FAILURE, TARGET};
use super::runes::{Held, Rune, Sitting, Step};
use super::verdict::Check;
use super::{Caster, Circumstances, Craft, Method, Refusal, cast, quote, verdict};
use crate::play::{Choice, Halt, HouseRules, Role, Tone, Turn};

/// Ends the work. An item's permanent spells take effect, and take their Mana from it for good.
pub(super) fn finish(
    caster: &mut Caster,
    rune: &mut Rune,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let mut bound = 0;
    for held in rune.unfinished().filter(|held| rune.runs_for_good(*held)) {
        cast::take_effect(caster, held.spell, &[], Some(rune.serial), rules, turn)?;
        bound += held.mana;
    }
    (rune.step, rune.reopened) = (Step::Finished, None);
    if bound > 0 && rune.keeps_charge() {
        let dearest = rune.drawing_on_store().map(|held| held.mana).max().unwrap_or(0);
        rune.capacity.set((rune.capacity.get() - bound).max(dearest));
        rune.store(rune.stored.get() - bound);
        turn.event_as(Role::Price, &format!("{bound} Mana of its charge is used for good"));
    }
    if rune.for_another {
        turn.event("The wearer’s maximum Mana falls by 2 for good");
    } else if rune.method == Method::Tattoo {
        caster.sheet.tattoos.shift(1);
        let most = caster.sheet.most_mana().total();
        caster.mana.set(caster.mana.get().min(most));
        turn.event(&format!("Maximum Mana falls to {most} for good"));
    }
    Ok(())
}

/// Where the runes with that serial number are among the caster's.
pub(super) fn find(caster: &Caster, serial: u32) -> Result<usize, Refusal> {
    caster.runes.iter().position(|rune| rune.serial == serial).ok_or(Refusal::RunesGone)
}

pub(super) fn discard(
    caster: &mut Caster,
    serial: u32,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let rune = caster.remove_runes(find(caster, serial)?);
    turn.title(&format!("Discard {}", rune.title()));
    for held in rune.finished().filter(|held| rune.runs_for_good(*held)) {
        let name = held.spell.title();
        let from = |runes| {
            caster.effects.iter().position(|effect| {
                effect.runes == runes
                    && effect.lasting.ends.is_none()
                    && *effect.lasting.name == *name
            })
        };
        // Version 1 did not record which runes a spell came from.
        if let Some(index) = from(Some(serial)).or_else(|| from(None)) {
            caster.effects.remove(index);
            turn.event(&format!("{name} ends"));
        }
    }
    Ok(())
}

pub(super) fn give_up(
    caster: &mut Caster,
    serial: u32,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let rune = &mut caster.runes[index];
    turn.title(&rune.title());
    rune.drop_new_spells()?;
    turn.verdict(None, "The new spells are given up", Tone::Plain);
    Ok(())
}

pub(super) fn attune(
    caster: &mut Caster,
    serial: u32,
    attuned: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    caster.runes[index].attuned = attuned;
    turn.title(&caster.runes[index].title());
    let news = if attuned { "You are attuned to it" } else { "You are no longer attuned to it" };
    turn.verdict(None, news, Tone::Plain);
    Ok(())
}

pub(super) fn roll(
    caster: &mut Caster,
    serial: u32,
    circumstances: Circumstances,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let mut rune = caster.runes[index].clone();
    turn.title(&rune.title());
    let bonus = rune.bonus_in(circumstances, &caster.sheet, rules);
    match rune.step {
        Step::Charge => {
            return Err(Refusal::ChargeIncomplete.into());
        }
        Step::Finished => return Err(Refusal::RunesFinished.into()),
        Step::FinalCheck => {
            // A modifier is for one roll, but what is learned of its Resistance holds for the next.
            rune.circumstances.resistance = circumstances.resistance;
            let lasting = rune.unfinished().filter(|held| rune.runs_for_good(*held)).count();
            caster.effects.room_for(lasting, "lasting spells")?;
            let met = rune.meeting(circumstances, &caster.sheet);
            if Check::last(&bonus, met).roll(caster, rune.newest_spell(), rules, turn)?.is_some() {
                finish(caster, &mut rune, rules, turn)?;
            } else {
                spoil(&mut rune, rules, turn);
            }
        }
        step => {
            let total = verdict::roll_total(step.name(), &bonus, rules, turn)?;
            turn.working(&bonus);
            turn.needed(&format!("{} or more", rules.number(&TARGET)));
            if total >= rules.number(&TARGET) {
                turn.verdict(Some(total), &format!("{}: done", step.name()), Tone::Good);
                rune.advance();
            } else {
                turn.verdict(
                    Some(total),
                    &format!("{}: not yet right, so try again", step.name()),
                    Tone::Bad,
                );
            }
        }
    }
    caster.runes[index] = rune;
    Ok(())
}

/// RULING (Rune Casting): a failed final check costs what a failed spell does, which here is the
/// charge.
fn spoil(rune: &mut Rune, rules: &HouseRules, turn: &mut Turn<'_>) {
    rune.step = Step::SpellRunes;
    if rune.stored.get() > 0 && !rules.departs(&FAILURE) {
        turn.event_as(Role::Mishap, &format!("The charge of {} Mana is lost", rune.stored.get()));
        rune.step = Step::Charge;
        rune.store(0);
    }
    turn.event_as(Role::Mishap, "The Spell Runes must be made again");
}

fn afford(caster: &Caster, needed: i32) -> Result<(), Refusal> {
    let left = caster.mana.get();
    if needed > left { Err(Refusal::TooLittleMana { needed, left }) } else { Ok(()) }
}

pub(super) fn charge(
    caster: &mut Caster,
    serial: u32,
    offered: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let mut rune = caster.runes[index].clone();
    turn.title(&rune.title());
    let mana = match rune.sitting(caster.mana.get()).ok_or(Refusal::CannotCharge)? {
        Sitting::Exactly(mana) => mana,
        Sitting::UpTo { most, .. } => offered.min(most),
    };
    if mana == 0 {
        return Err(Refusal::NoManaOffered.into());
    }
    if rune.step == Step::Finished && caster.sheet.crafts[Craft::Channeling].get() == 0 {
        return Err(Refusal::RechargeNeedsChanneling.into());
    }
    afford(caster, mana)?;
    // Fatigue follows the whole charge, so that sittings of 4 Mana are not free.
    let before = rune.stored.get();
    caster.pay(
        mana,
        rulings::share(before + mana, 5, rules) - rulings::share(before, 5, rules),
        turn,
    );
    rune.store(before + mana);
    turn.verdict(
        None,
        &format!("Holds {} of {} Mana", rune.stored.get(), rune.capacity.get()),
        Tone::Plain,
    );
    caster.runes[index] = rune;
    Ok(())
}

/// RULING (Runic Magic): finished runes need no roll and no Mage-gift, and only the user's own Mana
/// tires them.
pub(super) fn release(
    caster: &mut Caster,
    serial: u32,
    position: usize,
    own_mana: bool,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let rune = caster.runes[index].clone();
    let held = rune.spells().nth(position).filter(|_| rune.can_release(position));
    let Held { spell, mana } = held.ok_or(Refusal::CannotRelease)?;
    turn.title(&format!("{}: {}", rune.name(), spell.title()));
    // Before any die, so that nobody rolls real ones for a spell that is then refused.
    let own_mana = own_mana || rune.method == Method::Tattoo;
    let stored = rune.stored.get();
    match rune.method {
        Method::SingleUse => {}
        Method::Item if own_mana && caster.sheet.crafts[Craft::Channeling].get() == 0 => {
            return Err(Refusal::PoweringNeedsChanneling.into());
        }
        _ if own_mana => afford(caster, mana)?,
        _ if stored < mana => {
            return Err(Refusal::TooLittleCharge { stored, needed: mana }.into());
        }
        _ => {}
    }
    turn.verdict(None, "Released", Tone::Good);
    cast::take_effect(caster, spell, &[spell.design.usual_target()], None, rules, turn)?;
    if !rune.attuned {
        turn.event("You are not attuned to it: the GM decides how much of the spell works");
    }
    if rune.method == Method::SingleUse {
        caster.remove_runes(index);
        turn.event_as(Role::Price, "The rune is destroyed");
    } else if own_mana {
        caster.pay(mana, quote::fatigue(mana, spell, rules).total(), turn);
    } else {
        let rune = &mut caster.runes[index];
        rune.store(stored - mana);
        turn.event_as(Role::Price, &format!("Charge {stored} → {}", rune.stored.get()));
    }
    Ok(())
}
