//! Harm to the caster: resisting a burn, Wounds, and the concentration that they put in doubt.

use super::roll::Critical;
use super::{Attribute, Caster, Hold, Refusal, cast, ongoing, release};
use crate::play::{Choice, Halt, HouseRules, Role, Tone, Turn, words};

impl Caster {
    /// Whether they Maintain or hold any spell.
    fn is_concentrating(&self) -> bool {
        self.maintained() > 0 || self.held.is_some()
    }

    /// Whether a Will roll is owed, to keep those spells.
    pub fn must_concentrate(&self) -> bool {
        self.shaken && self.is_concentrating()
    }
}

/// RULING (Duration): resisting is no action, so even the harsher cost of Maintaining leaves it
/// alone.
pub(super) fn resist(
    caster: &Caster,
    attribute: Attribute,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let title = format!("{} roll", attribute.name());
    turn.title(&title);
    let step = caster.attribute_now(attribute);
    turn.stage(&format!("Step {step}"));
    let roll = cast::roll_step(step, &title, rules, turn)?;
    turn.outcome(&format!("Your {title} is {}", words::number(roll.total)));
    let verdict = match roll.critical {
        Some(Critical::Success) => "Critical success",
        Some(Critical::Failure) => "Critical failure",
        None => "For the GM to judge",
    };
    turn.verdict(Some(roll.total), verdict, Tone::Plain);
    if let Some(burn) = caster.next_burn().filter(|_| attribute == Attribute::Physique) {
        let fire = words::count(burn.steps, "Step");
        turn.event(&match burn.steps.saturating_sub(roll.total) {
            ..=0 => format!("It meets the {fire} of fire"),
            short => format!("It is {short} short of the {fire} of fire"),
        });
    }
    Ok(())
}

/// Adds `wounds`, or heals if they are negative. A rise puts concentration in doubt.
fn change(caster: &mut Caster, wounds: i32, role: Role, turn: &mut Turn<'_>) {
    let before = caster.wounds.get();
    caster.wounds.shift(wounds);
    turn.event_as(role, &format!("Wounds {before} → {}", caster.wounds.get()));
    if wounds > 0 && caster.is_concentrating() {
        caster.shaken = true;
        let at_stake = match (caster.maintained(), &caster.held) {
            (0, _) => "the spell that you hold",
            (_, None) => "every Maintained spell",
            _ => "every spell that you Maintain or hold",
        };
        turn.event_as(Role::Mishap, &format!("Roll Will, or lose {at_stake}"));
    }
}

/// The Wounds of the oldest burn.
pub(super) fn record(
    caster: &mut Caster,
    wounds: i32,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    caster.next_burn().ok_or(Refusal::NoBurn)?;
    caster.burns.remove(0);
    turn.title("Record Wounds");
    change(caster, wounds, Role::Detail, turn);
    Ok(())
}

/// The GM's word on how many Wounds the caster has, from any cause.
pub(super) fn set(caster: &mut Caster, wounds: i32, turn: &mut Turn<'_>) {
    let rise = wounds - caster.wounds.get();
    turn.title("Wounds");
    turn.outcome(match rise {
        ..0 => "You recover",
        0 => "Nothing changes",
        _ => "You are hurt",
    });
    change(caster, rise, Role::Effect, turn);
}

/// RULING (Healing): the game's rules for Wounds are lost, so each level that is healed takes off
/// one.
pub(super) fn heal(caster: &mut Caster, levels: i32, turn: &mut Turn<'_>) {
    if caster.wounds.get() > 0 {
        change(caster, -levels, Role::Effect, turn);
        turn.event("Each level healed takes off a Wound (house)");
    }
}

pub(super) fn keep_concentration(
    caster: &mut Caster,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if !caster.must_concentrate() {
        return Err(Refusal::NotInDoubt.into());
    }
    caster.shaken = false;
    turn.title("Concentration holds");
    Ok(())
}

pub(super) fn lose_concentration(
    caster: &mut Caster,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if !caster.is_concentrating() {
        return Err(Refusal::NothingMaintained.into());
    }
    turn.title("Concentration broken");
    ongoing::end_all(caster, Role::Detail, turn, |spell| spell.hold == Hold::Maintained);
    release::interrupt(caster, turn);
    Ok(())
}
