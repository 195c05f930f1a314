//! Everything that a Ley line caster can do.

use serde::{Deserialize, Serialize};

use super::{
    Aim, Attribute, Caster, Duration, Refusal, Spell, Terms, Throw, cast, ongoing, release, scene,
    wounds,
};
use crate::play::{Halt, HouseRules, Int, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// With no `throw`, this and an Infusion roll the group's dice.
    Cast {
        spell: Spell,
        terms: Terms,
        throw: Option<Throw>,
        #[serde(default)]
        aim: Aim,
    },
    Infuse {
        serial: u32,
        added: Duration,
        terms: Terms,
        throw: Option<Throw>,
    },
    Maintain {
        serial: u32,
    },
    End {
        serial: u32,
    },
    LoseConcentration,
    /// Physique against Backlash, or Will to keep concentrating. The GM judges the total.
    Resist(Attribute),
    /// The Wounds of the oldest burn.
    RecordWounds(Int<0, 99>),
    Wait {
        seconds: u32,
    },
    Rest {
        hours: Int<1, 999>,
    },
    /// The GM rules that a Wound has not broken concentration.
    KeepConcentration,
    /// The Wounds that the caster now has.
    SetWounds(Int<0, 999>),
    /// Releases the spell that is held, at whomever the caster is aiming by then.
    Release(Aim),
    /// Gives it up.
    LetGo,
}

impl Action {
    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        let most_maintained = caster.most_maintained();
        match *self {
            Self::Cast { ref spell, terms, throw, ref aim } => {
                cast::cast(caster, spell, terms, throw, aim, rules, turn)?;
            }
            Self::Release(ref aim) => release::release(caster, aim, rules, turn)?,
            Self::LetGo => release::let_go(caster, turn)?,
            Self::Infuse { serial, added, terms, throw } => {
                ongoing::infuse(caster, serial, added, terms, throw, rules, turn)?;
            }
            Self::Maintain { serial } => ongoing::maintain(caster, serial, rules, turn)?,
            Self::End { serial } => ongoing::end(caster, serial, turn)?,
            Self::KeepConcentration => wounds::keep_concentration(caster, turn)?,
            Self::LoseConcentration => wounds::lose_concentration(caster, turn)?,
            Self::Resist(attribute) => wounds::resist(caster, attribute, rules, turn)?,
            Self::RecordWounds(taken) => wounds::record(caster, taken.get(), turn)?,
            Self::SetWounds(total) => wounds::set(caster, total.get(), turn),
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), rules, turn),
            Self::Rest { hours } => scene::rest(caster, hours.get(), rules, turn),
        }
        for name in caster.shed_maintained(most_maintained) {
            turn.event(&format!("{name} lapses, as you have too little Magic to Maintain it"));
        }
        Ok(())
    }
}
