//! Drawing mana: from where, with how many dice, and at what risk.

use serde::{Deserialize, Serialize};

use super::roll::Draw;
use super::rulings::{REJECTION, Rejection};
use super::tables::{Magic, Skill};
use super::{Caster, Level, Mana, counter, leak, scene};
use crate::dice::Chance;
use crate::play::{Choice, Halt, HouseRules, Int, Problems, Tone, Turn};

/// The most dice that can be declared for a spell.
pub const MOST_DICE: i32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    #[default]
    Area,
    /// Drawing with one magic, which adds `more` to the area's limits.
    Magic { magic: Magic, more: Int<0, 999> },
    /// The artifact with that serial.
    Artifact(u32),
}

impl Source {
    pub(super) fn is_artifact(self) -> bool {
        matches!(self, Self::Artifact(_))
    }

    /// Where its artifact is on the caster's list, if it is one and they still have it.
    pub fn place(self, caster: &Caster) -> Option<usize> {
        caster.artifacts.iter().position(|artifact| self == Self::Artifact(artifact.serial))
    }

    fn more(self) -> i32 {
        if let Self::Magic { more, .. } = self { more.get() } else { 0 }
    }

    /// The most dice in one draw, if there is a limit. RULING: the book's 5 is dice in a draw, not
    /// mana in a turn.
    pub fn limit(self, caster: &Caster) -> Option<i32> {
        caster.area.limit.filter(|_| !self.is_artifact()).map(|limit| limit.get() + self.more())
    }

    /// The most mana that it can give a ritual, if that is known.
    pub(super) fn supply(self, caster: &Caster) -> Option<i32> {
        match (self.store(caster), caster.area.limit.map(Int::get)) {
            (Some(store), _) => Some(store.get()),
            (_, Some(0)) => Some(self.more()),
            _ => caster.area.supply.map(|supply| supply.get() + self.more()),
        }
    }

    fn store(self, caster: &Caster) -> Option<Mana> {
        self.is_artifact()
            .then(|| self.place(caster).map_or(0.into(), |place| caster.artifacts[place].mana))
    }

    /// Takes `mana` out of the artifact, if it is one.
    pub(super) fn spend(self, caster: &mut Caster, mana: i32) {
        if let Some(place) = self.place(caster) {
            caster.artifacts[place].mana.shift(-mana);
        }
    }

    /// Notes whatever stands in the way of drawing `dice` from it.
    pub fn check(self, caster: &Caster, dice: i32, rules: &HouseRules, problems: &mut Problems) {
        match self.limit(caster) {
            Some(0) if dice > 0 => problems.not_now("area", "There is no mana to draw here."),
            Some(limit) if dice > limit => {
                problems.not_now(
                    "area",
                    &format!("This area allows at most {} in a draw.", count(limit)),
                );
            }
            _ => {}
        }
        if let Self::Magic { magic, .. } = self
            && caster.magics[magic].get()
                <= Drawing::of(caster, self).loses(Rejection::Magic, rules)
        {
            problems.not_now(
                "source",
                &format!("You have too little {} to draw with it.", magic.name()),
            );
        }
        if let Some(store) = self.store(caster)
            && (store.get() == 0
                || self.place(caster).is_some_and(|place| caster.artifacts[place].tapped))
        {
            problems.not_now("source", "That artifact has no store to draw from.");
        }
    }

    /// Who may notice a draw of that much `mana`. The book gives no figure for a huge one; 10 is
    /// ours.
    pub fn noticed(self, mana: i32) -> &'static str {
        match self {
            _ if mana >= 10 => "So great a draw may be seen in the air",
            Self::Magic { magic: Magic::Nature | Magic::Dark, .. } => {
                "Those nearby easily notice such a draw"
            }
            _ => "The alert or attuned may notice",
        }
    }
}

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

impl Drawing {
    pub fn of(caster: &Caster, source: Source) -> Self {
        let (mana_control, rejection) = (caster.skills[Skill::ManaControl], caster.rejection);
        Self { mana_control, rejection, forced: caster.area.forced, store: source.store(caster) }
    }

    /// RULING: what rejection lowers is a setting.
    fn loses(self, reading: Rejection, rules: &HouseRules) -> i32 {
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
        let (dice, control) = (self.rolled(declared, rules), self.control(rules));
        let less = self.loses(Rejection::Mana, rules);
        let mut safe = vec![0.0; self.gain(dice + dice.min(control), less) as usize + 1];
        Draw::each(dice, control, &mut |draw, chance| {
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

/// Draws on top of `committed` mana, and gives the faces and the mana in all; or leaks, and gives
/// nothing.
pub(super) fn roll(
    caster: &mut Caster,
    source: Source,
    declared: i32,
    committed: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<Option<(Vec<u32>, i32)>, Halt<String>> {
    let drawing = Drawing::of(caster, source);
    let faces = turn.dice("Draw").faces(drawing.rolled(declared, rules) as u32, 6)?;
    let draw = Draw::read(&faces);
    let gain = drawing.gain(draw.mana, drawing.loses(Rejection::Mana, rules));
    source.spend(caster, gain);
    turn.event(&drawing.sixes(&faces, rules));
    if draw.leaks(drawing.control(rules)) {
        // RULING: the leak takes the committed mana too, and the spell does not go off.
        leak::burn(caster, committed + gain, turn)?;
        return Ok(None);
    }
    turn.event(source.noticed(gain));
    Ok(Some((faces, committed + gain)))
}

fn fill(caster: &mut Caster, mana: i32, turn: &mut Turn<'_>) {
    if caster.pool.get() == 0 {
        caster.held.set(0);
    }
    caster.pool.shift(mana);
    turn.verdict(Some(mana), &format!("The pool holds {}", caster.pool.get()), Tone::Good);
}

/// Draws into the pool from `source` or, with none, from the spell that has just been drained.
pub(super) fn to_pool(
    caster: &mut Caster,
    dice: i32,
    source: Option<Source>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<String>> {
    turn.title(&format!("Draw {} to the pool", count(dice)));
    if let Some(source) = source {
        let mut problems = Problems::default();
        if caster.ritual.is_some() {
            return Err("During a ritual, mana can only be drawn straight into a spell.".into());
        }
        source.check(caster, dice, rules, &mut problems);
        problems.allow()?;
        if caster.drew_this_turn {
            scene::next_turn(caster, rules, turn)?;
        }
        caster.drew_this_turn = true;
    } else {
        counter::draining(&mut caster.chain).ok_or("No spell has just been drained.")?.drains =
            false;
    }
    if let Some((_, mana)) = roll(caster, source.unwrap_or_default(), dice, 0, rules, turn)? {
        fill(caster, mana, turn);
    }
    Ok(())
}

/// Drains a spell or enchantment, or taps an artifact, into the pool.
pub(super) fn drain(
    caster: &mut Caster,
    mana: i32,
    source: Source,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<String>> {
    let drawing = Drawing::of(caster, source);
    let mana = drawing.gain(mana, 0);
    if caster.magics[Magic::Primal].get() == 0 {
        return Err("Draining needs Primal magic.".into());
    }
    if mana == 0 {
        return Err("There is no mana to drain.".into());
    }
    turn.title(&format!("Drain {mana} mana"));
    source.spend(caster, mana);
    if leak::passes(Skill::ManaControl, drawing.control(rules), turn)? {
        fill(caster, mana, turn);
        return Ok(());
    }
    leak::burn(caster, mana, turn)
}
