//! Wild spells: their energy, their backfires, and those that come alive.

use serde::{Deserialize, Serialize};

use super::backfires::{BACKFIRES, Backfire};
use super::caster::{Energy, Level, Trace};
use super::roll::{LEAST_SKILL, SuccessRoll, goal, needed};
use super::tables::{self, BIRTH, TRAITS, WILD};
use super::{Caster, Fate, Refusal};
use crate::dice::Chance;
use crate::play::{Choice, Halt, HouseRules, Int, ItemId, MINUTE, Name, Note, Role, Tone, Turn};

/// One level of wildness.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wildness<'a> {
    /// The d6 of bonus energy.
    pub dice: i32,
    /// The roll that avoids a backfire.
    pub safe: i32,
    pub surroundings: &'a str,
}

impl<'a> Wildness<'a> {
    pub fn at(level: i32, rules: &'a HouseRules) -> Self {
        let rows = rules.rows(&WILD);
        let row = rows.get(level as usize - 1);
        row.map(|row| Self { dice: row.number(1), safe: row.number(2), surroundings: row.text(3) })
            .unwrap_or_default()
    }

    fn avoids(self, roll: SuccessRoll) -> bool {
        self.safe >= LEAST_SKILL && roll.verdict.succeeds()
    }

    pub fn backfire_chance(self) -> Chance {
        Chance::new(1.0 - SuccessRoll::success(self.safe).get())
    }

    /// Rolls against a backfire and, on a miss, on the table. `trace` is the spell that caused it.
    ///
    /// RULING: the roll is made even if the spell failed.
    pub(super) fn backfire(
        self,
        caster: &mut Caster,
        mut trace: Trace,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Option<Backfire>, Halt<Refusal>> {
        turn.stage(&goal(self.safe, "avoid a backfire"));
        let check = SuccessRoll::roll(turn.dice("Backfire check"), self.safe)?;
        if self.avoids(check) {
            turn.event("No backfire");
            return Ok(None);
        }
        turn.so_far(&format!(
            "Backfire check {} against {}: it backfires",
            check.natural, self.safe
        ));
        turn.stage("This roll says what the backfire does");
        let face = turn.dice("Backfire").face(100)? as i32;
        let row = tables::reaching(rules, &BACKFIRES, face);
        let (result, kind) = row
            .map_or(("As the GM decides", Backfire::Lasting), |row| (row.text(1), row.choice(2)));
        let mishap = format!("{} backfire: {result}", kind.name());
        turn.event_as(Role::Mishap, &tables::marked(&mishap, rules, &BACKFIRES));
        match kind {
            Backfire::Immediate => {}
            Backfire::Lethal => caster.fate = caster.fate.max(Fate::Doomed),
            Backfire::Lasting => {
                trace.lasting.note = result.into();
                caster.backfires.add(trace)?;
            }
        }
        Ok(Some(kind))
    }
}

/// A wild spell that has come alive, or may.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Living {
    pub name: Name,
    /// What the GM rolls against, until that roll is made.
    pub birth: Option<Int<0, 99_999>>,
    pub traits: Note,
    pub will: Level,
    /// RULING: all the energy that made it, since an independent spell would otherwise have none.
    pub hp: Energy,
    pub mp: Energy,
    /// MP an hour. The book gives no spell an upkeep, so the GM sets it.
    pub upkeep: Int<0, 9999>,
}

/// What the GM rolls against to see whether a spell that lasts `seconds` comes alive.
pub(super) fn birth_target(wild_energy: i32, seconds: i64, rules: &HouseRules) -> i32 {
    5 + wild_energy + tables::number(rules, &BIRTH, (seconds / MINUTE).min(i32::MAX.into()) as i32)
}

/// Settles the birth of a wild spell: by the app's roll, or by the `margin` of the GM's private
/// one.
pub(super) fn birth(
    caster: &mut Caster,
    id: ItemId,
    margin: Option<i32>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let living = caster.living.item_mut(id).ok_or(Refusal::BirthSettled)?;
    let target = living.birth.ok_or(Refusal::BirthSettled)?;
    turn.title(&living.name);
    let (total, margin) = if let Some(margin) = margin {
        (None, (margin >= 0).then_some(margin))
    } else {
        turn.needed(&format!("{} to come alive", needed(target.get())));
        turn.stage(&goal(target.get(), "come alive"));
        let roll = SuccessRoll::roll(turn.dice("Birth"), target.get())?;
        (Some(roll.natural), roll.verdict.succeeds().then_some(roll.margin.max(0)))
    };
    if let Some(margin) = margin {
        living.birth = None;
        living.traits = tables::text(rules, &TRAITS, margin).into();
        turn.verdict(total, "It comes alive", Tone::Dire);
        let gains = tables::marked(&format!("It gains {}", living.traits), rules, &TRAITS);
        turn.event_as(Role::Mishap, &gains);
        turn.event(&format!("Will {}, {} HP", living.will.get(), living.hp.get()));
    } else {
        caster.living.take(id);
        turn.verdict(total, "It stays a spell", Tone::Plain);
    }
    Ok(())
}
