//! Counterspells, and the chain that they make. RULING (Counterspells): a counter that works stops
//! the spell before it, and the chain is resolved from the newest back.

use serde::{Deserialize, Serialize};

use super::success::{Dealt, Success};
use super::tables::SubElement;
use super::{Caster, Casting, Effect, Flaw, Gains, Mana, Refusal, Source, Spell, examples};
use crate::play::{Halt, HouseRules, ItemId, Name, Problems, Role, Tone, Turn, Whom};

/// For Spell Blasting against a spell whose mana is secret.
pub const BLIND: &str = "It must also hold more mana than their spell, which the odds leave out.";

/// The most spells in a chain before others may get extra actions.
const SHORT_CHAIN: usize = 3;

/// A spell in the chain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub name: Name,
    pub mine: bool,
    /// Whether it was cast successfully.
    pub works: bool,
    /// Whether it is among the caster's lasting spells.
    pub lasts: bool,
    /// Whether it drains a spell whose mana has yet to be drawn.
    pub drains: bool,
    /// What it did to the caster or, while it is `undone`, what taking that back did.
    #[serde(default)]
    pub gains: Gains,
    #[serde(default)]
    pub undone: bool,
    /// Like `gains`, for its targets on the Party page.
    #[serde(default)]
    pub dealt: Vec<Dealt>,
}

/// Whether the spell at that position in `chain` takes effect.
pub fn stands(chain: &[Link], index: usize) -> bool {
    chain[index].works && chain[index + 1..].iter().filter(|link| link.works).count() % 2 == 0
}

/// What becomes of the spell that began `chain`.
pub fn outcome(chain: &[Link]) -> String {
    let ends = |first: &Link| {
        format!("{} {}", first.name, if stands(chain, 0) { "stands" } else { "is stopped" })
    };
    chain.first().map(ends).unwrap_or_default()
}

/// Whether the newest spell that works is the caster's, so that it is the other side's to counter.
pub fn is_theirs_to_answer(chain: &[Link]) -> bool {
    chain.iter().rfind(|link| link.works).is_some_and(|link| link.mine)
}

/// The caster's spell, if it stands alone and the other side may yet counter it.
pub fn unanswered(chain: &[Link]) -> Option<&Link> {
    chain.first().filter(|_| chain.len() == 1 && is_theirs_to_answer(chain))
}

/// Whether any spell in `chain` answers another.
pub fn is_contested(chain: &[Link]) -> bool {
    chain.len() > 1
}

/// Whether the GM may give others extra actions while it plays out.
pub fn is_long(chain: &[Link]) -> bool {
    chain.len() > SHORT_CHAIN
}

/// Whether the newest spell is a counter of the caster's that the GM may rule too weak.
pub fn may_be_too_weak(chain: &[Link]) -> bool {
    is_contested(chain) && chain.last().is_some_and(|last| last.works && last.mine)
}

/// The GM rules that the caster's newest counter does not stop its spell.
pub(super) fn rule_too_weak(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    let is_open = may_be_too_weak(&caster.chain);
    let last = caster.chain.last_mut().filter(|_| is_open).ok_or(Refusal::NothingToRuleOn)?;
    last.works = false;
    turn.title(&format!("{} is too weak", last.name));
    turn.verdict(None, &outcome(&caster.chain), Tone::Plain);
    reconcile(caster, turn);
    Ok(())
}

/// Takes back what each spell that has fallen did to the caster and their targets, and does it
/// again for each that stands once more. Mana that has been spent meanwhile stays spent.
fn reconcile(caster: &mut Caster, turn: &mut Turn<'_>) {
    for index in 0..caster.chain.len() {
        let undone = !stands(&caster.chain, index);
        if caster.chain[index].undone != undone {
            let mut gains = caster.chain[index].gains;
            gains.reverse(caster, turn);
            let link = &mut caster.chain[index];
            (link.gains, link.undone) = (gains, undone);
            if !link.dealt.iter().any(|dealt| dealt.is_caster) {
                turn.hurt(Whom::Caster, gains.damage.get());
            }
            link.dealt.iter_mut().for_each(|dealt| dealt.reverse(turn));
        }
    }
}

/// The spell that has drained another and still stands, so that the mana can be drawn.
pub fn draining(chain: &[Link]) -> Option<usize> {
    (0..chain.len()).rfind(|&index| chain[index].drains && stands(chain, index))
}

/// Has done with the drained spell, whether its mana is drawn or left. Gives the drain's position.
pub(super) fn end_drain(chain: &mut [Link]) -> Result<usize, Refusal> {
    let index = draining(chain).ok_or(Refusal::NothingDrained)?;
    chain[index].drains = false;
    Ok(index)
}

/// How `spell` is cast as a counter. It draws from the `builder`'s source if it can, and otherwise
/// from the area. `theirs` is the mana in the spell that it answers, unless that is secret.
pub fn casting(
    caster: &Caster,
    spell: &Spell,
    builder: &Casting,
    theirs: Option<Mana>,
    rules: &HouseRules,
) -> Casting {
    let mut problems = Problems::default();
    builder.source.check(caster, 0, rules, &mut problems);
    builder.source.check_spell(&spell.design, &mut problems);
    let source = if problems.is_empty() { builder.source } else { Source::Area };
    Casting { source, against: theirs.filter(|_| spell.design.blasts()), ..builder.afresh() }
}

/// Whether the spell is legal and the caster has its magics, or the GM has let that pass.
fn can_cast(caster: &Caster, spell: &Spell) -> bool {
    let mut problems = Problems::default();
    // Its cost can bring only advice.
    spell.design.check(1, &mut problems);
    problems.settle(&spell.gm);
    let is_able = spell.design.parts.iter().all(|part| caster.can_use(part));
    problems.blocker().is_none() && (is_able || spell.gm.overrules(Flaw::Magic))
}

/// The interrupts that the caster can cast: those prelearned, then the usual counters.
pub fn interrupts(caster: &Caster) -> Vec<Spell> {
    let prelearned = caster.prelearned.iter().filter(|spell| spell.design.interrupt).cloned();
    let usual = examples::COUNTERS.map(examples::spell);
    let improvised = usual.filter(|spell| caster.learned(spell).is_none());
    prelearned.chain(improvised).filter(|spell| can_cast(caster, spell)).collect()
}

/// Closes the chain. Any lasting spell of the caster's that it stopped ends.
pub(super) fn close(caster: &mut Caster) {
    close_sparing(caster, None);
}

/// Closes the chain before time moves on, and logs how it came out.
pub(super) fn close_by_hand(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    caster.chain.first().ok_or(Refusal::NoChain)?;
    turn.title("Close the chain");
    turn.verdict(None, &outcome(&caster.chain), Tone::Plain);
    close(caster);
    Ok(())
}

fn close_sparing(caster: &mut Caster, spared: Option<ItemId>) {
    for (place, link) in caster.chain.iter().enumerate() {
        if !link.lasts || stands(&caster.chain, place) {
            continue;
        }
        // A chain closes before the clock moves, so an older spell of that name is not the one.
        let is_it = |&(id, effect): &(ItemId, &Effect)| {
            Some(id) != spared && effect.lasting.name == link.name && effect.began == caster.clock
        };
        let stopped = caster.effects.with_ids().rfind(is_it).map(|(id, _)| id);
        if let Some(id) = stopped {
            caster.effects.take(id);
        }
    }
    caster.chain.clear();
}

/// Adds one of the caster's spells: to the chain if it answers a spell there, and otherwise as a
/// new one.
pub(super) fn record(
    caster: &mut Caster,
    spell: &Spell,
    success: Option<Success>,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let works = success.is_some();
    let Success { lasts, gains, dealt } = success.unwrap_or_default();
    let answers = spell.design.interrupt;
    let open = caster.chain.iter().rfind(|link| link.works).is_some_and(|link| !link.mine);
    if !(answers && open) || caster.chain.len() > 30 {
        // The effect that this spell has just added is not the old chain's to end.
        let added = caster.effects.ids().last().copied().filter(|_| lasts);
        close_sparing(caster, added);
        if answers {
            caster.chain.add(Link {
                name: "Their spell".into(),
                works: true,
                ..Link::default()
            })?;
        }
    }
    // During a ritual, nothing can be drawn to the pool.
    let drains = spell.design.uses(SubElement::DrainSpell) && caster.ritual.is_none();
    let name = spell.title().into();
    caster.chain.add(Link {
        name,
        mine: true,
        works,
        lasts,
        drains,
        gains,
        undone: false,
        dealt,
    })?;
    if answers {
        // It follows a colon in the headline, where only a spell's own name keeps its capital.
        let mut outcome = outcome(&caster.chain);
        if !caster.chain[0].mine {
            outcome = outcome.to_lowercase();
        }
        turn.event_as(Role::Effect, &outcome);
    }
    reconcile(caster, turn);
    Ok(())
}

/// The other side counters the caster's newest spell.
pub(super) fn countered(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    if !is_theirs_to_answer(&caster.chain) {
        return Err(Refusal::NothingToCounter.into());
    }
    caster.chain.add(Link { name: "Their counter".into(), works: true, ..Link::default() })?;
    turn.title("They counter");
    turn.verdict(None, &outcome(&caster.chain), Tone::Plain);
    reconcile(caster, turn);
    Ok(())
}
