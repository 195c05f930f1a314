//! A target's ward, dodge and roll to resist: their exact odds, and the rolls themselves.

use serde::{Deserialize, Serialize};

use super::aim::Guard;
use super::outcome::Upshot;
use super::plan::range_penalty;
use super::roll::{LEAST_SKILL, SuccessRoll, goal};
use super::spell::MOST_TARGETS;
use super::trace::Mark;
use super::{Caster, Casting, Design, attack};
use crate::dice::FaceError;
use crate::play::{HouseRules, Int, List, Turn, words};

/// All that stands between a spell that is cast and its targets, once anything is known of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opposition {
    pub ward: Option<Mark>,
    /// What a hurled spell's attack is rolled against, before its penalty for distance.
    pub attack: Option<Int<-99, 999>>,
    /// One for each target.
    pub guards: List<Guard, { MOST_TARGETS as usize }>,
}

impl Opposition {
    pub(super) fn of(caster: &Caster, design: &Design, casting: &Casting) -> Option<Self> {
        let is_typed = casting.guard.against(design, false) != Guard::default();
        let is_known = is_typed || !casting.aimed.is_empty();
        (is_known && design.counts_targets() && !design.is_potion()).then(|| {
            let opponents = casting.opponents(design);
            Self {
                ward: casting.ward(),
                attack: design.is_hurled().then(|| attack::before_range(caster, casting).into()),
                guards: opponents.iter().map(|one| one.guard).collect(),
            }
        })
    }

    /// The chance that a hurled spell hits one target; 1 for any other spell.
    pub(super) fn hits(&self, design: &Design, rules: &HouseRules) -> f64 {
        let aim = |attack: Int<-99, 999>| attack.get() - range_penalty(design, rules);
        self.attack.map_or(1.0, |attack| SuccessRoll::success(aim(attack)).get())
    }

    /// Whether any target has a ward of their own.
    pub(super) fn has_wards(&self) -> bool {
        self.guards.iter().any(|guard| guard.ward.is_some())
    }

    /// The chance that a spell of that `energy` is made against `skill`, beats the ward's margin,
    /// and takes hold on at least one of `guards`, each of whom it `hits` with that chance.
    pub(super) fn chance(&self, energy: i32, skill: i32, hits: f64, guards: &[Guard]) -> f64 {
        SuccessRoll::average(skill, |roll| {
            let margin = roll.margin.max(0);
            let is_warded = self.ward.is_some_and(|ward| margin <= ward.margin.get());
            if !roll.verdict.succeeds() || is_warded {
                return 0.0;
            }
            let mark = Mark::new(energy, margin);
            1.0 - guards.iter().map(|guard| 1.0 - hits * guard.fails(mark)).product::<f64>()
        })
    }
}

impl Guard {
    /// The chance that a spell with that `mark` is neither warded off, dodged nor resisted.
    pub fn fails(self, mark: Mark) -> f64 {
        if self.ward.is_some_and(|ward| !mark.pierces(ward)) {
            return 0.0;
        }
        let margin = mark.margin.get();
        let fails =
            |level: Option<i32>| 1.0 - level.map_or(0.0, |at| SuccessRoll::success(at).get());
        fails(self.dodge.map(Int::get)) * fails(self.resistance.map(|level| level.get() - margin))
    }

    /// Tries the ward of the target of that `name`, and has them dodge and then resist.
    ///
    /// RULING (Resistance of Spells): a critical success in the casting or the attack takes away
    /// neither roll.
    pub(super) fn roll(
        self,
        name: &str,
        mark: Mark,
        turn: &mut Turn<'_>,
    ) -> Result<Upshot, FaceError> {
        if let Some(ward) = self.ward {
            let fate = if mark.pierces(ward) { "is pierced" } else { "holds" };
            turn.event(&format!("The ward on {name}, of {}, {fate}", ward.written()));
            if !mark.pierces(ward) {
                return Ok(Upshot::Warded);
            }
        }
        if let Some(dodge) = self.dodge
            && saves(name, "dodge", "Dodge", dodge.get(), 0, turn)?
        {
            return Ok(Upshot::Dodged);
        }
        if let Some(resistance) = self.resistance
            && saves(name, "resist", "Resistance", resistance.get(), mark.margin.get(), turn)?
        {
            return Ok(Upshot::Resisted);
        }
        Ok(Upshot::Works)
    }
}

/// Makes one of a target's two rolls, at `level` less `penalty`, and says whether it saves them.
fn saves(
    name: &str,
    verb: &str,
    purpose: &str,
    level: i32,
    penalty: i32,
    turn: &mut Turn<'_>,
) -> Result<bool, FaceError> {
    let mut against = words::number(level - penalty);
    if penalty > 0 {
        against = format!("{against} ({} less the margin of {penalty})", words::number(level));
    }
    if level - penalty < LEAST_SKILL {
        turn.event(&format!("{name} cannot {verb}: no roll is made against {against}"));
        return Ok(false);
    }
    turn.stage(&format!("{name}: {}", goal(level - penalty, verb)));
    let roll = SuccessRoll::roll(turn.dice(purpose), level - penalty)?;
    let saves = roll.verdict.succeeds();
    let does = if saves { format!("{verb}s") } else { format!("fails to {verb}") };
    turn.event(&format!("{name} {does}: {} against {against}", roll.natural));
    Ok(saves)
}
