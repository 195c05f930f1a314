//! Rituals. RULING (Rituals): a ritual raises one sure mana a minute, so it takes two taps however
//! large it is.

use super::cast::{self, Terms, Weaving};
use super::roll::Draw;
use super::tables::Skill;
use super::{Caster, Flaw, MOST_MANA, Refusal, counter, leak, scene};
use crate::dice::Chance;
use crate::play::{Clock, Halt, HouseRules, MINUTE, Role, Tone, Turn, span};

/// The mana that `ritual` holds by `now`.
pub fn raised(ritual: &Weaving, now: Clock) -> i32 {
    (ritual.began.seconds_until(now) / MINUTE).clamp(0, ritual.mana.get().into()) as i32
}

/// The chance that `ritual` goes on when the caster does something else.
pub fn chance_of_keeping(ritual: &Weaving) -> Chance {
    leak::chance_of_passing(ritual.figures.group_ritual(), 1)
}

/// The most mana that the ritual under way could be made to raise.
pub fn most_mana(caster: &Caster) -> i32 {
    let Some(ritual) = &caster.ritual else { return MOST_MANA };
    let (source, mana) = (ritual.figures.casting.source, ritual.mana.get());
    match source.supply(caster).filter(|_| !ritual.spell.gm.overrules(Flaw::Supply)) {
        // An artifact has given up the ritual's mana already.
        Some(supply) if source.is_artifact() => (supply + mana).min(MOST_MANA),
        Some(supply) => supply.clamp(mana, MOST_MANA),
        None => MOST_MANA,
    }
}

/// Has the ritual under way raise the mana that its casting now asks for, as far as its source can
/// give it.
pub(super) fn resize(caster: &mut Caster, rules: &HouseRules) {
    let most = most_mana(caster);
    let Some(ritual) = &mut caster.ritual else { return };
    let wanted = ritual.wager(rules).committed();
    if wanted > most {
        ritual.figures.casting.mana = Some(most.into());
    }
    let (source, more) = (ritual.figures.casting.source, wanted.min(most) - ritual.mana.get());
    ritual.mana.shift(more);
    source.spend(caster, more);
}

pub(super) fn begin(
    caster: &mut Caster,
    ritual: Weaving,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if caster.ritual.is_some() {
        return Err(Refusal::RitualUnderWay.into());
    }
    let mana = ritual.mana.get();
    ritual.figures.casting.source.spend(caster, mana);
    turn.outcome("It is under way");
    turn.verdict(
        None,
        &format!("A ritual of {} begins", span(i64::from(mana) * MINUTE)),
        Tone::Plain,
    );
    caster.ritual = Some(ritual);
    counter::close(caster);
    Ok(())
}

/// Moves the clock to the ritual's end, and makes its test.
pub(super) fn finish(
    caster: &mut Caster,
    terms: &Terms,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let ritual = caster.ritual.as_ref().ok_or(Refusal::NoRitual)?;
    turn.title(ritual.spell.title());
    let mana = ritual.mana.get();
    let (mut minutes, mut raised, mut leaked) = (mana, mana, false);
    if !ritual.wager(rules).ritual_is_safe() {
        // A die a minute. They are thrown by the handful, never more than could be needed.
        (minutes, raised) = (0, 0);
        while raised < mana && !leaked {
            turn.stage(&format!("A die a minute from minute {}, and a six ends it", minutes + 1));
            let faces = turn.dice("Draw").faces((mana - raised).min(10) as u32, 6)?;
            let six = faces.iter().position(|&face| face == 6);
            let counted = &faces[..six.map_or(faces.len(), |six| six + 1)];
            minutes += counted.len() as i32;
            raised += Draw::read(counted).mana;
            leaked = six.is_some();
            turn.so_far(&format!("{raised} of {mana} mana is raised"));
        }
    }
    let seconds = i64::from(minutes) * MINUTE;
    turn.event(&format!("A ritual of {}", span(seconds)));
    let left = caster.clock.seconds_until(ritual.began.after(seconds)).max(0);
    scene::pass_time(caster, left, turn)?;
    if leaked {
        lose(caster, raised, turn);
        return Ok(());
    }
    let mut ritual = caster.ritual.take().ok_or(Refusal::NoRitual)?;
    ritual.set_terms(terms);
    cast::test(caster, &ritual, rules, turn)
}

/// Ends the ritual early. An artifact keeps whatever had not yet been `raised` from it.
fn break_off(caster: &mut Caster, raised: i32) {
    if let Some(ritual) = &caster.ritual {
        let source = ritual.figures.casting.source;
        let unraised = ritual.mana.get() - raised;
        source.spend(caster, -unraised.max(0));
    }
    caster.ritual = None;
}

/// RULING (Rituals): a ritual's mana that leaks does no harm, unless the GM calls the caster very
/// unlucky.
fn lose(caster: &mut Caster, mana: i32, turn: &mut Turn<'_>) {
    break_off(caster, mana);
    turn.outcome("The ritual is broken");
    turn.verdict(None, &format!("The ritual ends, and its {mana} mana scatters"), Tone::Bad);
    if mana > 0 {
        leak::put_in_doubt(caster, mana.into(), true);
    }
}

/// Breaks the ritual, if there is one.
pub(super) fn scatter(caster: &mut Caster, turn: &mut Turn<'_>) {
    if let Some(ritual) = &caster.ritual {
        lose(caster, raised(ritual, caster.clock), turn);
    }
}

/// Doing anything but casting takes a Ritual test. RULING (Rituals): failing it is a normal leak.
pub(super) fn distract(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    let ritual = caster.ritual.as_ref().ok_or(Refusal::NoRitual)?;
    let mana = raised(ritual, caster.clock);
    turn.title("Act during the ritual");
    if leak::passes(Skill::Ritual, ritual.figures.group_ritual(), "Keeping it going", turn)? {
        leak::keep_control("The ritual goes on", turn);
        return Ok(());
    }
    break_off(caster, mana);
    turn.event_as(Role::Mishap, "The ritual ends");
    leak::burn(caster, mana, "You lose control", turn)
}
