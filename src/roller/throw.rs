//! Throwing the dice, and correcting a result on the same faces.

use super::{Aim, GameRoll, Line, RollError, Working};
use crate::dice::{Dialect, Dice, FUDGE, Face, FaceError, MyDice};
use crate::formats::dice::Tray;
use crate::play::{Entry, HouseRules, words};

/// Which roll is to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thrown {
    /// Whatever is in the Dice field.
    Notation(Dialect),
    /// A roll from a palette, or a saved one, which leaves the fields alone.
    Line(Line),
    Game(GameRoll),
}

/// A result, with what is needed to work it out again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub entry: Entry,
    thrown: Thrown,
    /// In the order thrown.
    faces: Vec<Face>,
}

/// Dice that keep a list of the faces they gave, so that a result can be corrected on them.
struct Watched<'a> {
    dice: &'a mut dyn Dice,
    faces: Vec<Face>,
}

impl Dice for Watched<'_> {
    fn face(&mut self, sides: u32) -> Result<u32, FaceError> {
        self.dice.face(sides).inspect(|&face| self.faces.push(Face::new(face as i32, sides)))
    }

    fn fudge(&mut self) -> Result<i32, FaceError> {
        self.dice.fudge().inspect(|&face| self.faces.push(Face::new(face, FUDGE)))
    }
}

impl Thrown {
    /// Uses the faces typed in `my_dice`, or if that is blank `app_dice`. `now` is in seconds since
    /// 1970.
    pub fn throw(
        &self,
        tray: &Tray,
        rules: &HouseRules,
        my_dice: &str,
        app_dice: &mut dyn Dice,
        now: i64,
    ) -> Result<Throw, RollError> {
        if my_dice.trim().is_empty() {
            return self.play(tray, rules, app_dice, now);
        }
        let mut my_dice = MyDice::parse(my_dice)?;
        let throw = self.play(tray, rules, &mut my_dice, now)?;
        my_dice.finish()?;
        Ok(throw)
    }

    fn play(
        &self,
        tray: &Tray,
        rules: &HouseRules,
        dice: &mut dyn Dice,
        now: i64,
    ) -> Result<Throw, RollError> {
        let mut dice = Watched { dice, faces: Vec::new() };
        let entry = match self {
            Self::Game(game) => {
                let mut reading = game.play(tray, rules, &mut dice)?;
                if reading.roll.faces.is_empty() {
                    reading.roll.faces.clone_from(&dice.faces);
                }
                reading.into_entry(game.title(tray), now)
            }
            &Self::Notation(dialect) => {
                let line = Line { text: tray.dice.to_string(), dialect, aim: Aim::of(tray) };
                line.play(&mut dice, false, now)?
            }
            Self::Line(line) => line.play(&mut dice, true, now)?,
        };
        Ok(Throw { entry, thrown: self.clone(), faces: dice.faces })
    }
}

impl Throw {
    /// What a roll in the history leads with. Those made by the first version have only a verdict.
    pub fn outcome_of(entry: &Entry) -> &str {
        match entry.total {
            Some(_) => words::name_or(&entry.outcome, &entry.verdict),
            None => &entry.outcome,
        }
    }

    /// Its total, or for a line of several rolls each of theirs.
    pub fn totals_of(entry: &Entry) -> String {
        entry.total.map_or_else(|| entry.verdict.clone(), words::number)
    }

    /// Who rolled what, the outcome and the dice, in one line for [`words::for_chat`].
    pub fn line(&self, who: &str) -> String {
        let entry = &self.entry;
        let mut title = who.to_string();
        words::append(&mut title, ": ", &entry.title);
        let mut total = format!("Rolled {}", Self::totals_of(entry));
        words::append(&mut total, " and needed ", &entry.needed);
        let dice = (0..entry.working.len()).map(|roll| Working::of(entry, roll).written());
        let sentences = [title, entry.outcome.clone(), total].into_iter().chain(dice);
        words::one_line(&sentences.chain(entry.events.clone()).collect::<Vec<_>>())
    }

    /// Whether it has `BCDice`'s mark for a secret roll.
    pub fn is_secret(&self) -> bool {
        match &self.thrown {
            Thrown::Game(_) => false,
            Thrown::Line(line) => line.is_secret(),
            &Thrown::Notation(dialect) => {
                Line { text: self.entry.title.clone(), dialect, aim: None }.is_secret()
            }
        }
    }

    /// The result on the same faces, if the roll has been edited since and still takes exactly
    /// those dice.
    pub fn corrected(&self, tray: &Tray, rules: &HouseRules) -> Option<Self> {
        self.corrected_to(&self.thrown, tray, rules)
    }

    /// The result of `thrown` on the same faces, as when a palette's variable has changed.
    pub fn corrected_to(&self, thrown: &Thrown, tray: &Tray, rules: &HouseRules) -> Option<Self> {
        let values: Vec<i32> = self.faces.iter().map(|face| face.value).collect();
        let again = thrown.play(tray, rules, &mut MyDice::new(&values), self.entry.at).ok()?;
        let is_edited = again.entry.title != self.entry.title;
        (is_edited && again.faces == self.faces && !values.is_empty()).then_some(again)
    }

    /// Records this in place of the throw that it corrects, unless there has been a roll since.
    pub fn record_over(&self, mistaken: &Self, tray: &mut Tray) {
        if tray.entry(0) == Some(&mistaken.entry) {
            tray.history.remove(tray.history.len() - 1);
        }
        tray.record(&self.entry);
    }
}
