//! Counterspells, and the chain that they make. RULING: a counter that works stops the spell before
//! it, and the chain is resolved from the newest back.

use serde::{Deserialize, Serialize};

use super::tables::SubElement;
use super::{Caster, Casting, Effect, Mana, Refusal, Spell, examples};
use crate::play::{Halt, ItemId, Name, Role, Tone, Turn};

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
pub fn rule_too_weak(chain: &mut [Link]) {
    if may_be_too_weak(chain)
        && let Some(last) = chain.last_mut()
    {
        last.works = false;
    }
}

/// The spell that has drained another and still stands, so that the mana can be drawn.
pub fn draining(chain: &[Link]) -> Option<usize> {
    (0..chain.len()).rfind(|&index| chain[index].drains && stands(chain, index))
}

/// Has done with the drained spell, whether its mana is drawn or left. Says whether there was one.
pub fn end_drain(chain: &mut [Link]) -> bool {
    let Some(index) = draining(chain) else { return false };
    chain[index].drains = false;
    true
}

/// How `spell` is cast as a counter, whatever the `builder` holds. `theirs` is the mana in the
/// spell that it answers, unless that is secret.
pub fn casting(spell: &Spell, builder: &Casting, theirs: Option<Mana>) -> Casting {
    Casting { against: theirs.filter(|_| spell.design.blasts()), ..builder.afresh() }
}

/// The interrupts at hand: those prelearned, then the usual counters that the caster can improvise.
pub fn interrupts(caster: &Caster) -> Vec<Spell> {
    let mut spells: Vec<Spell> =
        caster.prelearned.iter().filter(|spell| spell.design.interrupt).cloned().collect();
    for spell in (0..examples::COUNTERS).map(examples::spell) {
        if caster.learned(&spell).is_none()
            && spell.design.parts.iter().all(|part| caster.can_use(part))
        {
            spells.push(spell);
        }
    }
    spells
}

/// Closes the chain. Any lasting spell of the caster's that it stopped ends.
pub fn close(caster: &mut Caster) {
    close_sparing(caster, None);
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
    works: bool,
    lasts: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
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
    let drains = spell.design.uses(SubElement::DrainSpell);
    caster.chain.add(Link { name: spell.title().into(), mine: true, works, lasts, drains })?;
    if answers {
        turn.event_as(Role::Effect, &outcome(&caster.chain));
    }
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
    Ok(())
}
