//! Throwing the dice, and showing what came up.

use spellwright::dice::{Dice, Expression, FUDGE, Face, FaceError, MyDice, RandomDice};
use spellwright::formats::dice::{HISTORY, Tray};
use spellwright::play::{Choice, Entry, HouseRules, Tone, words};

use super::games::GameRoll;
use crate::app::browser::{self, share};
use crate::app::widgets::{Style, Ui};

/// More than a working ever has, unless it comes from an edited file.
const MOST_WORDS: usize = 500;
pub const CLEAR_HISTORY: &str = "Clear the history";

#[derive(Clone, Copy)]
pub enum Thrown {
    /// Whatever is in the Dice field.
    Notation,
    Game(GameRoll),
}

/// The last result, with what is needed to work it out again.
pub struct Latest {
    pub entry: Entry,
    thrown: Thrown,
    /// In the order thrown.
    faces: Vec<Face>,
}

/// Notes each face on its way from the dice.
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

/// Uses the faces in `my_dice`, or if there are none the app's own dice.
pub fn throw(
    thrown: Thrown,
    tray: &Tray,
    rules: &HouseRules,
    my_dice: &str,
    ours: &mut RandomDice,
) -> Result<Latest, String> {
    let mut theirs = MyDice::parse(my_dice)?;
    let latest =
        play(thrown, tray, rules, if my_dice.trim().is_empty() { ours } else { &mut theirs })?;
    theirs.finish()?;
    Ok(latest)
}

fn play(
    thrown: Thrown,
    tray: &Tray,
    rules: &HouseRules,
    dice: &mut dyn Dice,
) -> Result<Latest, String> {
    let mut dice = Watched { dice, faces: Vec::new() };
    let mut entry = Entry { at: browser::now() / 1000, ..Entry::default() };
    let mut roll = match thrown {
        Thrown::Game(game) => game.play(tray, rules, &mut dice, &mut entry)?,
        Thrown::Notation if tray.dice.trim().is_empty() => {
            return Err("Type some dice, or tap them in.".into());
        }
        Thrown::Notation => {
            entry.title = tray.dice.trim().into();
            let expression =
                Expression::parse(&tray.dice).map_err(|_| "Correct the Dice field first.")?;
            expression.roll(&mut dice)?
        }
    };
    if let (Thrown::Notation, Some(target)) = (thrown, tray.target) {
        let met =
            if tray.at_most { roll.total <= target.get() } else { roll.total >= target.get() };
        let (verb, side) =
            (if met { "Makes" } else { "Misses" }, if tray.at_most { "less" } else { "more" });
        entry.verdict = format!("{verb} {} or {side}", words::number(target.get()));
        entry.tone = if met { Tone::Good } else { Tone::Bad };
    }
    if roll.faces.is_empty() {
        roll.faces.clone_from(&dice.faces);
    }
    entry.total = Some(roll.total);
    entry.working.push(roll.working());
    Ok(Latest { entry, thrown, faces: dice.faces })
}

impl Latest {
    /// The result on the same faces, if the roll has been edited since and still takes exactly
    /// those dice.
    pub fn corrected(&self, tray: &Tray, rules: &HouseRules) -> Option<Self> {
        let values: Vec<i32> = self.faces.iter().map(|face| face.value).collect();
        let again = play(self.thrown, tray, rules, &mut MyDice::new(&values)).ok()?;
        (again.entry.title != self.entry.title && again.faces == self.faces && !values.is_empty())
            .then_some(again)
    }
}

/// A total with its verdict and dice. Only the `latest` has an output, which is there even before
/// the first roll.
pub fn outcome(ui: &mut Ui<'_>, entry: Option<&Entry>, latest: bool) {
    let blank = Entry::default();
    let entry = entry.unwrap_or(&blank);
    ui.open("div", "outcome").attr("data-tone", entry.tone.name());
    let total = entry.total.map_or("–".into(), words::number);
    if latest {
        ui.leaf("output", "total", &total).attr("aria-label", "Total");
    } else {
        ui.leaf("b", "total", &total);
    }
    ui.last().flag("data-long", total.len() > 5);
    ui.open("div", "told");
    ui.open("p", "");
    ui.leaf("strong", "", &entry.verdict);
    ui.words(" ");
    ui.leaf("small", "", words::name_or(&entry.title, "Total"));
    ui.close();
    let faces = entry.working.first().map_or("", String::as_str);
    ui.open("div", "roll");
    // So many dice may scroll, which a keyboard must be able to do.
    if faces.len() > 30 {
        ui.current().attr("tabindex", "0");
    }
    for word in faces.split([' ']).take(MOST_WORDS) {
        let face = word.trim_end_matches(['!', 'r', 'd', '*']);
        if word.starts_with(['d', '…']) || word.is_empty() {
            ui.leaf("small", "", word);
            continue;
        }
        let marks = &word[face.len()..];
        ui.open("span", "die").attr("data-marks", marks);
        ui.words(face);
        for (mark, meaning) in
            [('!', " exploded"), ('r', " rerolled"), ('d', " dropped"), ('*', " counts")]
        {
            if marks.contains([mark]) {
                ui.leaf("span", "unseen", meaning);
            }
        }
        ui.close();
    }
    ui.close();
    ui.close();
    ui.close();
}

pub fn history(ui: &mut Ui<'_>, tray: &mut Tray) {
    let count = tray.history.len();
    for index in 0..ui.shown(count) {
        let Some(entry) = tray.entry(index) else { continue };
        ui.open("div", "inline thrown");
        outcome(ui, Some(entry), false);
        ui.last().attr("title", &browser::date(entry.at));
        if ui.scope(&index.to_string(), |ui| ui.button_as(Style::Quiet, "Copy", "")) {
            share::copy(&entry.written());
        }
        ui.close();
    }
    ui.more(count);
    ui.note(&format!("The last {HISTORY} rolls are kept."));
    if count > 0 && ui.button_as(Style::Danger, CLEAR_HISTORY, "") {
        tray.history.clear();
    }
}
