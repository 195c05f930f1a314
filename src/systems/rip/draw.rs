//! Drawing mana: from where, with how many dice, and at what risk.

use serde::{Deserialize, Serialize};

use super::roll::Draw;
use super::rulings::{REJECTION, Rejection};
use super::tables::{Magic, Skill};
use super::{Caster, Level, Mana, Refusal, Source, counter, leak, scene};
use crate::dice::Chance;
use crate::play::{Halt, HouseRules, Int, Problems, Tone, Turn};

/// The most dice that can be declared for a spell.
pub const MOST_DICE: i32 = 30;
/// The dice that a draw to the pool starts from.
pub const USUAL_POOL_DICE: i32 = 2;
/// The mana that a drain starts from, until the GM gives a figure.
pub const USUAL_DRAIN: i32 = 3;

/// "1 die", "4 dice".
pub fn count(dice: i32) -> String {
    format!("{dice} {}", if dice == 1 { "die" } else { "dice" })
}

/// What decides how a caster's draw turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub mana_control: Level,
    pub rejection: Int<0, 99>,
    pub forced: Int<0, 20>,
    /// What the artifact holds, if the draw is from one.
    pub store: Option<Mana>,
}

/// The odds of a draw.
pub struct Yields {
    /// The probability of each amount of mana without a leak, from 0 up.
    pub safe: Vec<f64>,
    pub leak: Chance,
}

impl Yields {
    /// The mana to expect, counting a leak as none.
    pub fn mean(&self) -> f64 {
        (0..).zip(&self.safe).map(|(mana, chance)| f64::from(mana) * chance).sum()
    }
}

impl Drawing {
    pub fn of(caster: &Caster, source: Source) -> Self {
        Self {
            mana_control: caster.skills[Skill::ManaControl],
            rejection: caster.rejection,
            forced: caster.area.forced,
            store: source.store(caster),
        }
    }

    /// RULING (Mana Leak): the book does not say which level rejection lowers, so the group
    /// chooses.
    pub(super) fn loses(self, reading: Rejection, rules: &HouseRules) -> i32 {
        if self.rejection.get() > 0 && reading == rules.choice(&REJECTION) {
            self.rejection.get()
        } else {
            0
        }
    }

    /// The most sixes that are safe.
    pub fn control(self, rules: &HouseRules) -> i32 {
        (self.mana_control.get() - self.loses(Rejection::Control, rules)).max(0)
    }

    /// The dice that are rolled when that many are `declared`.
    pub fn rolled(self, declared: i32, rules: &HouseRules) -> i32 {
        if declared == 0 {
            0
        } else {
            (declared - self.loses(Rejection::Die, rules)).max(0) + self.forced.get()
        }
    }

    /// What comes of dice that show `mana`, when rejection takes `less` of it.
    fn gain(self, mana: i32, less: i32) -> i32 {
        (mana - less).max(0).min(self.store.map_or(i32::MAX, Int::get))
    }

    pub fn yields(self, declared: i32, rules: &HouseRules) -> Yields {
        let dice = self.rolled(declared, rules);
        let control = self.control(rules);
        let less = self.loses(Rejection::Mana, rules);
        let mut safe = vec![0.0; self.gain(dice + dice.min(control), less) as usize + 1];
        Draw::each(dice, control, |draw, chance| {
            safe[self.gain(draw.mana, less) as usize] += chance
        });
        let leak = if dice > control {
            Chance::new(1.0 - safe.iter().sum::<f64>())
        } else {
            Chance::NEVER
        };
        Yields { safe, leak }
    }

    /// "1 six, safe up to 2".
    pub fn sixes(self, faces: &[u32], rules: &HouseRules) -> String {
        let sixes = Draw::read(faces).sixes;
        format!(
            "{sixes} six{}, safe up to {}",
            if sixes == 1 { "" } else { "es" },
            self.control(rules)
        )
    }
}

/// A draw that did not leak.
pub(super) struct Drawn {
    pub faces: Vec<u32>,
    /// With the mana that was committed.
    pub mana: i32,
}

/// Draws on top of `committed` mana; or leaks, and gives nothing.
pub(super) fn roll(
    caster: &mut Caster,
    source: Source,
    declared: i32,
    committed: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<Option<Drawn>, Halt<Refusal>> {
    let drawing = Drawing::of(caster, source);
    turn.stage(&match drawing.control(rules) {
        0 => "Drawing mana, which leaks on any six".into(),
        safe => format!("Drawing mana, which leaks on {} sixes or more", safe + 1),
    });
    let faces = turn.dice("Draw").faces(drawing.rolled(declared, rules) as u32, 6)?;
    let draw = Draw::read(&faces);
    let gain = drawing.gain(draw.mana, drawing.loses(Rejection::Mana, rules));
    source.spend(caster, gain);
    turn.event(&drawing.sixes(&faces, rules));
    if draw.leaks(drawing.control(rules)) {
        // RULING (Mana Drawing Directly to Spell): the leak takes the committed mana too, and the
        // spell does not go off.
        leak::burn(caster, committed + gain, "The draw leaks", turn)?;
        return Ok(None);
    }
    turn.event(source.noticed(gain));
    Ok(Some(Drawn { faces, mana: committed + gain }))
}

fn fill(caster: &mut Caster, mana: i32, turn: &mut Turn<'_>) {
    if caster.pool.get() == 0 {
        caster.held.set(0);
    }
    caster.pool.shift(mana);
    turn.outcome(&format!("You gain {mana} mana"));
    turn.verdict(Some(mana), &format!("The pool holds {}", caster.pool.get()), Tone::Good);
}

/// Draws into the pool from `source` or, with none, from the spell that has just been drained.
pub(super) fn to_pool(
    caster: &mut Caster,
    dice: i32,
    source: Option<Source>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.title(&format!("Draw {} to the pool", count(dice)));
    if caster.ritual.is_some() {
        return Err(Refusal::PoolDuringRitual.into());
    }
    let mut drain = None;
    if let Some(source) = source {
        let mut problems = Problems::default();
        source.check(caster, dice, rules, &mut problems);
        problems.allow()?;
        if caster.drew_this_turn {
            scene::next_turn(caster, rules, turn)?;
        }
        caster.drew_this_turn = true;
    } else {
        drain = Some(counter::end_drain(&mut caster.chain)?);
    }
    if let Some(Drawn { mana, .. }) =
        roll(caster, source.unwrap_or_default(), dice, 0, rules, turn)?
    {
        fill(caster, mana, turn);
        if let Some(link) = drain {
            caster.chain[link].gains.pool.shift(mana);
        }
    }
    Ok(())
}

/// The chance that a drain or a tap does not leak.
pub fn chance_of_draining(caster: &Caster, rules: &HouseRules) -> Chance {
    leak::chance_of_passing(Drawing::of(caster, Source::Area).control(rules), 1)
}

/// Drains a spell or enchantment, or taps an artifact, into the pool.
pub(super) fn drain(
    caster: &mut Caster,
    mana: i32,
    source: Source,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let drawing = Drawing::of(caster, source);
    let mana = drawing.gain(mana, 0);
    if caster.ritual.is_some() {
        return Err(Refusal::PoolDuringRitual.into());
    }
    if caster.magics[Magic::Primal].get() == 0 {
        return Err(Refusal::NeedsPrimal.into());
    }
    if mana == 0 {
        return Err(Refusal::NoManaToDrain.into());
    }
    turn.title(&format!("Drain {mana} mana"));
    source.spend(caster, mana);
    if leak::passes(Skill::ManaControl, drawing.control(rules), "Taking the mana in", turn)? {
        fill(caster, mana, turn);
        return Ok(());
    }
    leak::burn(caster, mana, "The drain leaks", turn)
}
