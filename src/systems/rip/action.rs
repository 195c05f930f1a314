//! Everything that a RIP caster can do.

use serde::{Deserialize, Serialize};

use super::{
    Caster, Casting, Circumstances, Mana, Refusal, Source, Spell, Terms, cast, counter, draw,
    examples, leak, ritual, scene,
};
use crate::play::{Halt, HouseRules, Int, ItemId, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Puts mana into a spell, or begins it as a ritual.
    Cast {
        spell: Spell,
        casting: Casting,
    },
    /// Makes the test of the spell that has its mana.
    Test(Terms),
    LetGo,
    FinishRitual(Terms),
    /// Does something else during the ritual.
    Distraction,
    AbandonRitual,
    /// Draws to the pool. With no source, it draws the mana of the spell that has just been
    /// drained.
    Draw {
        dice: Int<1, 99>,
        source: Option<Source>,
    },
    /// Drains a spell or enchantment, or taps the artifact that is the source.
    Drain {
        mana: Mana,
        source: Source,
    },
    /// Rolls the tests that holding the pool has earned.
    Hold,
    Hit,
    KnockedOut,
    /// The GM says whether the mana that is in doubt burns.
    Leak {
        burns: bool,
    },
    /// The other side counters.
    Countered,
    Wait {
        seconds: u32,
    },
    /// Ends a lasting spell.
    EndEffect {
        id: ItemId,
    },
    /// The GM rules that the caster's newest counter does not stop its spell.
    TooWeak,
    /// Leaves the mana of the spell that has just been drained.
    LeaveDrained,
    CloseChain,
    /// Drops the tests that are due, as the caster was concentrating all along.
    WaiveTests,
    /// Draws and tests, with no pause to look at the mana.
    CastAtOnce {
        spell: Spell,
        casting: Casting,
    },
    /// The GM calls a leak that the dice did not propose.
    CallLeak,
}

impl Action {
    pub fn cast(spell: &Spell, casting: &Casting) -> Self {
        Self::Cast { spell: spell.clone(), casting: casting.clone() }
    }

    /// Casts Mana Storing, to move the pool into the artifact that is the `source`.
    pub fn refill(source: Source) -> Self {
        let mut casting = Casting { dice: 0.into(), ..Casting::default() };
        casting.aim.store = source.serial();
        Self::Cast { spell: examples::spell(examples::MANA_STORING), casting }
    }

    /// What can be corrected after this action's test, if it had one.
    pub fn circumstances(&mut self) -> Option<&mut Circumstances> {
        match self {
            Self::Cast { casting, .. } if casting.dice.get() == 0 && !casting.ritual => {
                Some(&mut casting.circumstances)
            }
            Self::CastAtOnce { casting, .. } => Some(&mut casting.circumstances),
            Self::Test(terms) | Self::FinishRitual(terms) => Some(&mut terms.circumstances),
            _ => None,
        }
    }

    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        match *self {
            Self::Cast { ref spell, ref casting } => {
                cast::begin(caster, spell, casting, rules, turn)
            }
            Self::CastAtOnce { ref spell, ref casting } => {
                cast::at_once(caster, spell, casting, rules, turn)
            }
            Self::Test(ref terms) => {
                let mut weaving = caster.weaving.take().ok_or(Refusal::NoWeaving)?;
                weaving.set_terms(terms);
                cast::test(caster, &weaving, rules, turn)
            }
            Self::LetGo => {
                let weaving = caster.weaving.take().ok_or(Refusal::NoWeaving)?;
                cast::let_go(caster, &weaving, turn)
            }
            Self::FinishRitual(ref terms) => ritual::finish(caster, terms, rules, turn),
            Self::Distraction => ritual::distract(caster, turn),
            Self::AbandonRitual => {
                turn.title(caster.ritual.as_ref().ok_or(Refusal::NoRitual)?.spell.title());
                ritual::scatter(caster, turn);
                Ok(())
            }
            Self::Draw { dice, source } => draw::to_pool(caster, dice.get(), source, rules, turn),
            Self::Drain { mana, source } => draw::drain(caster, mana.get(), source, rules, turn),
            Self::Hold => leak::hold(caster, turn),
            Self::WaiveTests => leak::waive_tests(caster, turn),
            Self::Hit => leak::hit(caster, false, turn),
            Self::KnockedOut => leak::hit(caster, true, turn),
            Self::Leak { burns } => leak::settle(caster, burns, turn),
            Self::CallLeak => leak::call(caster, None, true, turn),
            Self::Countered => counter::countered(caster, turn),
            Self::TooWeak => counter::rule_too_weak(caster, turn),
            Self::LeaveDrained => {
                turn.title("Leave the drained mana");
                Ok(counter::end_drain(&mut caster.chain).map(drop)?)
            }
            Self::CloseChain => counter::close_by_hand(caster, turn),
            Self::Wait { seconds } => {
                turn.waited(seconds.into(), caster.clock.after(seconds.into()));
                scene::pass_time(caster, seconds.into(), turn)
            }
            Self::EndEffect { id } => scene::end_effect(caster, id, turn),
        }
    }
}
