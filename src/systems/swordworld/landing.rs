//! What a spell does to each target, once it is known whether they resisted.

use super::caster::Underway;
use super::effects::{self, Effect};
use super::headline::{self, Landed};
use super::odds::Amount;
use super::tables::{Feat, Purpose, Resistance};
use super::{Card, Caster, ROUND, Refusal, Spell, Target, Working};
use crate::play::{Halt, HouseRules, Impact, ItemId, Lasting, Role, Tone, Turn, Whom, words};

/// Whether `spell`, which no longer follows the list, is tracked once it is on `target`. A card
/// with no duration still is if it gives a bonus, or is put on someone by name.
pub(super) fn lasts(spell: &Spell, target: &Target) -> bool {
    let card = &spell.design.card;
    let may_linger = !card.has_amount() && !card.dispels(&spell.name);
    let is_named = &*target.name != Target::NAMELESS;
    let has_bonus = card.bonuses().next().is_some();
    target.effect.is_none()
        && card.can_last()
        && (card.duration.get() > 0 || has_bonus || (may_linger && is_named))
}

/// A spell that works is still no plain success if a Power roll has failed.
pub(super) fn success(landed: &[Landed]) -> Tone {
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
    let working = Working::underway(caster, &underway, rules);
    let card = &working.card;
    let target = underway.casting.targets.remove(0);
    turn.title(underway.spell.title());
    turn.so_far(&format!("The GM’s word on {}: {}", target.name, outcome(card, full)));
    let landed = land(caster, &underway, &working, (&target, reached(&target, None)), full, turn)?;
    turn.outcome(&headline::of(card, &[landed]));
    let tone = if full { success(&[landed]) } else { Tone::Plain };
    turn.verdict(landed.amount, outcome(card, full), tone);
    caster.awaiting = (!underway.casting.targets.is_empty()).then_some(underway);
    Ok(())
}

/// Whose card on the Party page `target` is. Their `position` among those aimed at holds only for
/// the action that aims.
pub(super) fn reached(target: &Target, position: Option<u32>) -> Whom {
    match position {
        _ if &*target.name == Target::CASTER => Whom::Caster,
        Some(position) => Whom::Target(position),
        None => Whom::Named(target.name.clone()),
    }
}

/// Gives one target the `full` effect or what resisting leaves of it.
pub(super) fn land(
    caster: &mut Caster,
    underway: &Underway,
    working: &Working,
    (target, whom): (&Target, Whom),
    full: bool,
    turn: &mut Turn<'_>,
) -> Result<Landed, Halt<Refusal>> {
    let (card, on) = (&working.card, &*target.name);
    if let Some(id) = target.effect {
        return Ok(dispel(caster, id, on, full, turn));
    }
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
        let kind = if drains_mp(card) {
            " to MP"
        } else if magical {
            " that ignores Defense"
        } else if full {
            ""
        } else {
            " (halved)"
        };
        said.push(format!("{amount} {}{kind}{remark}", card.purpose.noun()));
        let impact = impact(caster, card, target, amount);
        if let Some(Impact::Damage(taken)) = impact
            && taken != amount
        {
            said.push(format!("{taken} after lasting spells"));
        }
        if let Some(impact) = impact.filter(|_| amount > 0) {
            turn.hit(whom.clone(), impact);
        }
    }
    let remains = if card.is_bullet() { Resistance::Negates } else { card.resistance };
    if lasts(&underway.spell, target) && (full || remains == Resistance::Shortened) {
        // RULING (Resisting Spells): the chapter does not say how far resisting shortens a spell;
        // here it lasts one round.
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
            more_bonuses: card.more_bonuses.clone(),
            stacks: card.stacks,
            total: Some(underway.total),
        };
        said.push(effect.time_left(caster.clock));
        turn.hit(whom, Impact::Lasting(effect.watched()));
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

/// Whether the card's Type ends in "MP", which sends its damage there.
fn drains_mp(card: &Card) -> bool {
    card.purpose == Purpose::Damage && card.damage_type.split(' ').next_back() == Some("MP")
}

/// What that `amount` of the card's damage or healing does to the hit points of `target`.
fn impact(caster: &Caster, card: &Card, target: &Target, amount: i32) -> Option<Impact> {
    Some(match target.reduction {
        _ if drains_mp(card) => return None,
        _ if card.purpose == Purpose::Healing => Impact::Healing(amount),
        Some(reduction) => Impact::Damage(effects::reduced(amount, reduction.get())),
        None => Impact::Damage(effects::damage_taken(&caster.effects, &target.name, amount)),
    })
}

/// Ends the lasting spell with that `id`, if the spell that contests it has its `full` effect.
fn dispel(caster: &mut Caster, id: ItemId, on: &str, full: bool, turn: &mut Turn<'_>) -> Landed {
    let fate = match caster.effects.position(id) {
        None => "it has already ended",
        Some(_) if !full => "it holds",
        Some(place) => {
            caster.effects.remove(place);
            "dispelled"
        }
    };
    turn.event(&format!("{on}: {fate}"));
    Landed { full, amount: None, fizzled: false }
}
