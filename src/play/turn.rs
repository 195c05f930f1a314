//! One action as it is played: the dice that it draws, and the log entry that it writes.

use super::{Clock, Entry, Hit, Impact, Ledger, Role, Roll, Tone, Wanted, Whom, span};
use crate::dice::{Dice, FaceError};

/// An action can be played again from its start with the faces that it has already had. That is how
/// it resumes after waiting for real dice, and how a modifier is corrected without rerolling.
pub struct Turn<'a> {
    pub entry: Entry,
    kept: &'a [Roll],
    fresh: Option<&'a mut dyn Dice>,
    purpose: String,
    stage: String,
    /// The rolls as they stood when the present one began.
    earlier: Vec<Roll>,
    /// What a prompt for real dice says has happened so far.
    so_far: Vec<String>,
    pub(super) wanted: Option<Wanted>,
}

impl<'a> Turn<'a> {
    pub fn new(dice: &'a mut dyn Dice) -> Self {
        Self::replaying(&[], Some(dice))
    }

    /// Uses `kept` faces first, then `fresh` dice; with none of those, it stops and notes what is
    /// wanted.
    pub(super) fn replaying(kept: &'a [Roll], fresh: Option<&'a mut dyn Dice>) -> Self {
        Self {
            entry: Entry::default(),
            kept,
            fresh,
            purpose: String::new(),
            stage: String::new(),
            earlier: Vec::new(),
            so_far: Vec::new(),
            wanted: None,
        }
    }

    /// The dice to roll for `purpose`, which players read: "Casting roll", "Damage".
    pub fn dice(&mut self, purpose: &str) -> &mut dyn Dice {
        self.purpose = purpose.into();
        // Only a prompt needs them.
        if self.fresh.is_none() {
            self.earlier.clone_from(&self.entry.rolls);
        }
        self
    }

    /// Says which part of a long action the rolls that follow are for: "Purification, roll 2".
    pub fn stage(&mut self, stage: &str) {
        self.stage = stage.into();
    }

    /// Tells a prompt for real dice something that has happened and is not an event.
    pub fn so_far(&mut self, news: &str) {
        self.so_far.push(news.into());
    }

    /// Says how it turned out in plain words, which a result leads with: "It works".
    pub fn outcome(&mut self, outcome: &str) {
        self.entry.outcome = outcome.into();
    }

    /// Says what the verdict's total had to be: "96 or more".
    pub fn needed(&mut self, needed: &str) {
        self.entry.needed = needed.into();
    }

    /// Names the action, in the log and on Undo.
    pub fn title(&mut self, title: &str) {
        self.entry.title = title.into();
    }

    pub fn verdict(&mut self, total: Option<i32>, verdict: &str, tone: Tone) {
        self.entry.total = total;
        self.entry.verdict = verdict.into();
        self.entry.tone = tone;
    }

    /// Gives the title and verdict of a wait that has brought the clock to `now`.
    pub fn waited(&mut self, seconds: i64, now: Clock) {
        self.title(&format!("Wait {}", span(seconds)));
        self.verdict(None, &now.to_string(), Tone::Plain);
        self.entry.waited = seconds;
    }

    pub fn event(&mut self, event: &str) {
        self.event_as(Role::Detail, event);
    }

    pub fn event_as(&mut self, role: Role, event: &str) {
        self.entry.events.push(event.into());
        self.entry.roles.push(role);
        if role != Role::Price {
            self.so_far(event);
        }
    }

    /// Notes what the action does to someone, beside the event that tells of it.
    pub fn hit(&mut self, whom: Whom, impact: Impact) {
        self.entry.hits.push(Hit { whom, impact });
    }

    /// Notes a hit of that much `damage`, or of healing if it is negative.
    pub fn hurt(&mut self, whom: Whom, damage: i32) {
        match damage {
            0 => {}
            1.. => self.hit(whom, Impact::Damage(damage)),
            _ => self.hit(whom, Impact::Healing(-damage)),
        }
    }

    pub fn working(&mut self, ledger: &Ledger) {
        self.entry.working.push(ledger.written());
    }
}

/// The faces in `rolls` for that purpose and size of die.
pub(super) fn faces_for<'a>(
    rolls: &'a mut Vec<Roll>,
    purpose: &str,
    sides: u32,
) -> &'a mut Vec<u32> {
    let found = rolls.iter().position(|roll| roll.is_for(purpose, sides));
    let index = found.unwrap_or(rolls.len());
    if found.is_none() {
        rolls.push(Roll { purpose: purpose.into(), sides, faces: Vec::new() });
    }
    &mut rolls[index].faces
}

impl Dice for Turn<'_> {
    fn face(&mut self, sides: u32) -> Result<u32, FaceError> {
        Ok(self.faces(1, sides)?[0])
    }

    fn faces(&mut self, count: u32, sides: u32) -> Result<Vec<u32>, FaceError> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let used = faces_for(&mut self.entry.rolls, &self.purpose, sides);
        let kept = self.kept.iter().find(|roll| roll.is_for(&self.purpose, sides));
        let kept = kept.and_then(|roll| roll.faces.get(used.len()..)).unwrap_or_default();
        // Kept faces may come from a restored file, so they are held to the die like typed ones.
        if let Some(&face) =
            kept.iter().take(count as usize).find(|face| !(1..=sides).contains(face))
        {
            return Err(FaceError::Impossible { face: face as i32, sides });
        }
        let mut faces = kept[..kept.len().min(count as usize)].to_vec();
        let missing = count - faces.len() as u32;
        if missing > 0 {
            let Some(fresh) = &mut self.fresh else {
                let earlier = self.earlier.iter().find(|roll| roll.is_for(&self.purpose, sides));
                self.wanted = Some(Wanted {
                    action: self.entry.title.clone(),
                    purpose: self.purpose.clone(),
                    count: missing,
                    sides,
                    stage: self.stage.clone(),
                    so_far: self.so_far.clone(),
                    earlier: earlier.map_or(0, |roll| roll.faces.len() as u32),
                });
                return Err(FaceError::TooFew { typed: faces.len(), sides });
            };
            faces.extend(fresh.faces(missing, sides)?);
        }
        used.extend(&faces);
        Ok(faces)
    }
}
