//! The dice roller, which is a page of its own and also a tab in each system.

mod chart;
mod games;
mod saved;
mod throw;

use spellwright::dice::{Distribution, Expression, NotationError, tapped};
use spellwright::formats::dice::{SavedRoll, TYPED, Tray};
use spellwright::play::{HouseRules, Text, words};
use spellwright::systems::SystemId;

use self::throw::{Latest, Thrown};
use crate::app::desk::Desk;
use crate::app::route;
use crate::app::widgets::{MARKED_FIGURE, Options, Style, Ui, icons};

const MY_DICE: &str = "My dice";
const KEYS: [&str; 8] = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF"];

const EXAMPLES: &[(&str, &str)] = &[
    ("2d6+3", "Also - * / and brackets; division rounds down"),
    ("2d20kh1", "Keep the highest; kl keeps the lowest"),
    ("4d6dl1", "Drop the lowest; dh drops the highest"),
    ("3d6!", "Explode on the top face, or as in !>=5"),
    ("10d6>=5", "Count the dice that show 5 or more"),
    ("k20+5@10", "Sword World: Power 20, +5, criticals from 10"),
    ("hk20+5", "The same halved, with no criticals"),
    ("2d6ro<3", "Reroll 1s and 2s once; r goes on rerolling"),
];

/// Notation, with what it comes to. It is worked out again only when the text changes.
#[derive(Default)]
struct Worked {
    text: String,
    /// `None` for blank text.
    read: Option<Result<Expression, NotationError>>,
    odds: Option<Distribution>,
}

impl Worked {
    fn follow(&mut self, text: &str) {
        if self.text != text {
            let read = (!text.trim().is_empty()).then(|| Expression::parse(text));
            let odds = read.as_ref().and_then(|read| read.as_ref().ok()?.distribution());
            *self = Self { text: text.into(), read, odds };
        }
    }

    /// Shows the fault, if there is one, and marks its place.
    fn show_fault(&self, ui: &mut Ui<'_>) {
        let Some(Err(error)) = self.read else { return };
        ui.alert(&error.to_string());
        let from = error.place.saturating_sub(20);
        ui.open("p", "place").attr("aria-hidden", "true");
        for (place, letter) in self.text.chars().chain([' ']).enumerate().skip(from).take(30) {
            ui.leaf(if place == error.place { "mark" } else { "span" }, "", &String::from(letter));
        }
        ui.close();
    }
}

/// What the page keeps between taps.
#[derive(Default)]
pub struct Roller {
    tray: Tray,
    /// An unreadable record is never overwritten: the tray then lasts only until the app is closed.
    unreadable: bool,
    saved: Vec<SavedRoll>,
    /// The store's revision when `tray` and `saved` were read.
    seen: u32,
    dice: Worked,
    rival: Worked,
    latest: Option<Latest>,
    /// Counts results, so that each is a new element, which tumbles and is announced.
    results: u32,
}

/// Shows the page and its dock. `within` is the system whose tab this is, with its caster's house
/// rules.
pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, within: Option<(SystemId, &HouseRules)>) {
    let mut roller = desk.roller.take().unwrap_or_default();
    roller.read(desk);
    let (system, rules) = (
        within.map(|(system, _)| system.game().slug),
        within.map_or(HouseRules::DEFAULTS, |(_, rules)| rules),
    );
    // The odds wait for the pass that draws them.
    if !ui.handling() {
        roller.dice.follow(&roller.tray.dice);
        roller.rival.follow(&roller.tray.rival);
    }
    let before = ui.handling().then(|| roller.tray.clone());
    let mut thrown = None;

    ui.open("main", "").named("dice");
    ui.open("div", "page columns roller");
    ui.open("div", "column");
    ui.leaf("h1", "unseen", "Dice");
    if roller.unreadable {
        ui.alert("Your dice history cannot be read. It is kept untouched, and new rolls are not being saved.");
        ui.link("Your data", route::DATA);
    }
    games::show(ui, &mut roller.tray, rules, &|slug| Some(slug) == system, &mut thrown);
    saved::chips(ui, &roller.saved, &mut roller.tray, &mut thrown);
    let my_dice = roller.fields(ui);
    ui.close();
    ui.open("div", "column more");
    roller.folds(ui, desk);
    games::show(ui, &mut roller.tray, rules, &|slug| Some(slug) != system, &mut thrown);
    ui.close();
    ui.close();
    ui.close();

    ui.open("footer", "dock");
    roller.result(ui, rules);
    desk.show_notices(ui);
    if roller.bar(ui) {
        thrown = Some(Thrown::Notation);
    }
    ui.close();

    if let Some(thrown) = thrown {
        let latest = throw::throw(thrown, &roller.tray, rules, &my_dice, &mut desk.dice);
        roller.latest = None;
        if ui.has_errors() {
            desk.refuse(MARKED_FIGURE);
        } else if let Some(latest) = desk.attempt(latest) {
            ui.remember(MY_DICE, "");
            roller.keep(latest);
        }
    }
    if before.is_some_and(|before| before != roller.tray)
        && let Ok(reversal) = desk.store.save_tray(&roller.tray)
        && ui.touched() == Some(throw::CLEAR_HISTORY)
    {
        desk.say_with_restore("Cleared the history.", reversal);
    }
    desk.roller = Some(roller);
}

fn notation_field(
    ui: &mut Ui<'_>,
    label: &str,
    hint: &str,
    text: &mut Text<TYPED>,
    worked: &Worked,
) {
    if let Some(typed) = ui.entry("field text code", label, text, hint, TYPED) {
        *text = typed.as_str().into();
    }
    ui.last().last_child().flag("aria-invalid", matches!(worked.read, Some(Err(_))));
}

impl Roller {
    /// Takes up whatever another tab, or a restored backup, has stored.
    fn read(&mut self, desk: &mut Desk) {
        if self.seen != desk.store.revision() {
            self.saved = desk.store.saved_rolls();
            let tray = desk.store.tray();
            self.unreadable = tray.is_err();
            self.tray = tray.unwrap_or_else(|_| std::mem::take(&mut self.tray));
            self.seen = desk.store.revision();
        }
    }

    fn keep(&mut self, latest: Latest) {
        self.tray.record(&latest.entry);
        self.latest = Some(latest);
        self.results += 1;
    }

    /// Returns the faces typed from real dice.
    fn fields(&mut self, ui: &mut Ui<'_>) -> String {
        ui.open("form", "column").attr("id", "roller");
        notation_field(ui, "Dice", "2d6+3, or tap below", &mut self.tray.dice, &self.dice);
        ui.group("keys", |ui| keys(ui, &mut self.tray.dice));
        ui.group("odds", |ui| {
            self.dice.show_fault(ui);
            match &self.dice.read {
                Some(Ok(expression)) => chart::show(ui, self, expression),
                Some(Err(_)) => {}
                None => ui.chips("Or try", |ui| examples(ui, Style::Chip, &mut self.tray.dice)),
            }
        });
        ui.number_or("Target", &mut self.tray.target, "none");
        let aims = Options::plain(&["At least", "At most"]);
        let my_dice = ui.group("aim", |ui| {
            if let Some(aim) = ui.radios("Aim for", aims, Some(self.tray.at_most.into())) {
                self.tray.at_most = aim == 1;
            }
            ui.scratch_text(MY_DICE, "Real faces: 3 5")
        });
        ui.close();
        my_dice
    }

    fn folds(&mut self, ui: &mut Ui<'_>, desk: &mut Desk) {
        let mut totals = String::new();
        for entry in (0..5).filter_map(|back| self.tray.entry(back)) {
            words::append(&mut totals, ", ", &words::number(entry.total.unwrap_or(0)));
        }
        ui.fold("History", &totals, |ui| throw::history(ui, &mut self.tray));
        ui.fold("Saved", "Name these dice for one tap", |ui| {
            saved::manage(ui, desk, &self.saved, &self.tray)
        });
        ui.fold("Compare", &self.rival.text.clone(), |ui| {
            notation_field(ui, "Compare with", "1d12", &mut self.tray.rival, &self.rival);
            self.rival.show_fault(ui);
            chart::contest(ui, self);
        });
        if let Some(odds) = &self.dice.odds {
            ui.fold("Table of odds", "", |ui| chart::table(ui, odds));
        }
        ui.fold("Notation", "Keep, explode, reroll, count", |ui| {
            examples(ui, Style::Row, &mut self.tray.dice)
        });
    }

    fn result(&mut self, ui: &mut Ui<'_>, rules: &HouseRules) {
        ui.open("div", "news");
        ui.open("div", "live").attr("aria-live", "polite");
        ui.open("div", "result thrown").named(&self.results.to_string());
        throw::outcome(ui, self.latest.as_ref().map(|latest| &latest.entry), true);
        ui.close();
        ui.close();
        if let Some(corrected) =
            self.latest.as_ref().and_then(|latest| latest.corrected(&self.tray, rules))
            && ui.button_as(
                Style::Quiet,
                "Keep the faces",
                &format!("for {}", corrected.entry.title),
            )
        {
            if self.tray.entry(0) == self.latest.as_ref().map(|latest| &latest.entry) {
                self.tray.history.remove(self.tray.history.len() - 1);
            }
            self.keep(corrected);
        }
        ui.close();
    }

    /// Says whether Roll was pressed.
    fn bar(&self, ui: &mut Ui<'_>) -> bool {
        let odds = self.dice.odds.as_ref();
        let chance =
            odds.zip(self.tray.target).filter(|_| !ui.has_errors()).map(|(odds, target)| {
                if self.tray.at_most {
                    odds.at_most(target.get())
                } else {
                    odds.at_least(target.get())
                }
            });
        ui.group("bar", |ui| {
            ui.group("figures", |ui| {
                ui.output(
                    "Average",
                    &odds.map_or("–".into(), |odds| odds.average().to_string()),
                    "Average",
                );
                ui.output(
                    "Chance",
                    &chance.map_or("–".into(), |chance| chance.to_string()),
                    "Chance",
                );
            });
            let pressed = ui.button_as(Style::Submit, "Roll", "");
            ui.last().attr("form", "roller");
            pressed
        })
    }
}

fn keys(ui: &mut Ui<'_>, text: &mut Text<TYPED>) {
    let mut edited = None;
    for die in KEYS {
        if ui.button(die) {
            edited = Some(tapped::with_die(text, die));
        }
    }
    for change in [-1, 1] {
        if ui.button(&words::signed(change)) {
            edited = Some(tapped::with_modifier(text, change));
        }
    }
    if ui.icon_button(icons::BACK, "Take off the last") {
        edited = Some(tapped::without_last(text));
    }
    if ui.close_button("Clear") {
        edited = Some(String::new());
    }
    if let Some(edited) = edited {
        *text = edited.as_str().into();
    }
}

fn examples(ui: &mut Ui<'_>, style: Style, text: &mut Text<TYPED>) {
    for &(example, meaning) in &EXAMPLES[..if style == Style::Chip { 6 } else { EXAMPLES.len() }] {
        if ui.button_as(style, example, if style == Style::Chip { "" } else { meaning }) {
            *text = example.into();
        }
    }
}
