//! What a backfire does to the figures. It is read from the result's own words, so that it follows
//! a group's changes to the table, and holds for a backfire that is already on the sheet.

use super::backfires::{BACKFIRES, Backfire};
use super::effects::Strength;
use super::scores::Score;
use super::{Caster, Design, Fate, Refusal, Trace, tables};
use crate::dice::{Expression, FaceError, typed};
use crate::play::{Choice, Clock, Halt, HouseRules, MINUTE, Name, Role, Turn, words};

/// No one figure in a backfire counts for more than this.
const MOST: i32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    Damage(i32),
    Healing(i32),
    /// A loss is negative.
    Mp(i32),
    Senseless {
        minutes: i32,
    },
    Shift(Score, i32),
    Strength(Strength),
    /// The spell strikes someone else in place of its target.
    Astray,
    /// The spell strikes its caster as well.
    Rebound,
    Forgetting,
}

/// The consequences that have no figure, and the words that bring each.
const SAYINGS: &[(&str, Consequence)] = &[
    ("half its effect", Consequence::Strength(Strength::Half)),
    ("twice its effect", Consequence::Strength(Strength::Double)),
    ("strikes another", Consequence::Astray),
    ("strikes you", Consequence::Rebound),
    ("forget a word", Consequence::Forgetting),
];

impl Consequence {
    /// All that a `result` calls for, once any dice in it have been rolled.
    pub fn all_in(result: &str) -> Vec<Self> {
        let text = typed::folded(result);
        let said = SAYINGS.iter().filter(|(saying, _)| text.contains(saying));
        let mut found: Vec<Self> = said.map(|&(_, consequence)| consequence).collect();
        let words: Vec<&str> = text
            .split([' ', '.', ',', ';', ':', '!', '(', ')'])
            .filter(|word| !["", "to", "more", "your", "all"].contains(word))
            .collect();
        for (index, word) in words.iter().enumerate() {
            let Some(figure) = typed::whole_number(word) else { continue };
            let figure = figure.clamp(-MOST, MOST);
            let before = index.checked_sub(1).map_or("", |before| words[before]);
            let after = words.get(index + 1).copied().unwrap_or("");
            found.extend(match (before, after) {
                (_, "mp") if word.starts_with(['+', '-']) => Some(Self::Mp(figure)),
                _ if word.starts_with(['+', '-']) => {
                    score_called(after).map(|score| Self::Shift(score, figure))
                }
                ("heal", _) => Some(Self::Healing(figure)),
                (_, "damage") => Some(Self::Damage(figure)),
                ("lose", "mp") => Some(Self::Mp(-figure)),
                ("gain" | "regain", "mp") => Some(Self::Mp(figure)),
                (_, "minute" | "minutes") if text.contains("senseless") => {
                    Some(Self::Senseless { minutes: figure })
                }
                _ => None,
            });
        }
        found
    }
}

fn score_called(word: &str) -> Option<Score> {
    match word {
        "cast" | "casting" => Some(Score::Casting),
        "attack" | "attacks" => Some(Score::Attack),
        _ => Score::ALL.iter().copied().find(|score| score.name().eq_ignore_ascii_case(word)),
    }
}

/// `result` with a total in place of each roll in it: "You take 7 damage".
fn with_dice_rolled(result: &str, turn: &mut Turn<'_>) -> Result<String, FaceError> {
    let mut rolled = String::new();
    for word in result.split_inclusive(' ') {
        let dice = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        let is_roll = dice.contains(['d', 'D']) && dice.ends_with(|last: char| last.is_numeric());
        match is_roll.then(|| Expression::parse(dice).ok()).flatten() {
            Some(roll) => {
                let total = roll.roll(turn.dice("Size of the backfire"))?.total;
                rolled += &word.replacen(dice, &total.to_string(), 1);
            }
            None => rolled += word,
        }
    }
    Ok(rolled)
}

/// One result from the table of backfires, with every die in it rolled.
pub(super) struct Mishap {
    pub kind: Backfire,
    result: String,
    consequences: Vec<Consequence>,
    forgets: Option<Name>,
}

impl Mishap {
    /// Rolls on the table, for a spell of that `design`.
    pub fn roll(
        design: &Design,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Self, FaceError> {
        turn.stage("This roll says what the backfire does");
        let face = turn.dice("Backfire").face(100)? as i32;
        let row = tables::reaching(rules, &BACKFIRES, face);
        let (result, kind) = row
            .map_or(("As the GM decides", Backfire::Lasting), |row| (row.text(1), row.choice(2)));
        turn.stage(result);
        let mut result = with_dice_rolled(result, turn)?;
        let consequences = Consequence::all_in(&result);
        let mut forgets = None;
        if consequences.contains(&Consequence::Forgetting) {
            let terms = design.words.iter().filter(|term| term.said(rules).counts());
            let names: Vec<&str> = terms.map(super::Term::name).collect();
            turn.stage(&format!("Count along the words: {}", names.join(", ")));
            let place = match names.len() as u32 {
                0 | 1 => 1,
                count => turn.dice("Word forgotten").face(count)?,
            };
            forgets = names.get(place as usize - 1).map(|&name| Name::from(name));
            words::append(&mut result, ": ", forgets.as_deref().unwrap_or(""));
        }
        Ok(Self { kind, result, consequences, forgets })
    }

    pub fn brings(&self, consequence: Consequence) -> bool {
        self.consequences.contains(&consequence)
    }

    /// What is left of the spell's effect.
    pub fn strength(&self) -> Strength {
        let named = |strength: &Strength| self.brings(Consequence::Strength(*strength));
        Strength::ALL.iter().copied().find(named).unwrap_or_default()
    }

    pub fn tell(&self, rules: &HouseRules, turn: &mut Turn<'_>) {
        let mishap = format!("{} backfire: {}", self.kind.name(), self.result);
        turn.event_as(Role::Mishap, &tables::marked(&mishap, rules, &BACKFIRES));
    }

    /// Does to the caster what falls on them at that `moment`. `trace` is the spell that caused it.
    pub fn befall(
        &self,
        caster: &mut Caster,
        mut trace: Trace,
        moment: Clock,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        for consequence in &self.consequences {
            match *consequence {
                Consequence::Damage(damage) => caster.wound(damage, turn),
                Consequence::Healing(healing) => caster.wound(-healing, turn),
                Consequence::Mp(change) => shift_mp(caster, change, turn),
                Consequence::Senseless { minutes } => {
                    caster.wakes = Some(moment.after(i64::from(minutes) * MINUTE));
                }
                _ => {}
            }
        }
        match self.kind {
            Backfire::Immediate => {}
            Backfire::Lethal => caster.fate = caster.fate.max(Fate::Doomed),
            Backfire::Lasting => {
                trace.lasting.note = self.result.as_str().into();
                trace.forgets.clone_from(&self.forgets);
                caster.backfires.add(trace)?;
            }
        }
        Ok(())
    }
}

/// RULING (The nature of magical energy): going below 0 is the caster's own choice, so a backfire
/// stops there.
fn shift_mp(caster: &mut Caster, change: i32, turn: &mut Turn<'_>) {
    let before = caster.mp.get();
    let after = (before + change).max(before.min(0)).min(caster.sheet.most_mp());
    caster.mp.set(after);
    if after != before {
        let [before, after] = [before, after].map(words::number);
        turn.event_as(Role::Price, &format!("The backfire takes your MP from {before} to {after}"));
    }
}
