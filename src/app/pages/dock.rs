//! What stays in view above the tabs: news, the last result, whatever awaits a choice, and the cast
//! bar.

use spellwright::dice::Chance;
use spellwright::play::{Game, Progress, Quote, Wanted, words};

use crate::app::desk::Desk;
use crate::app::route::Page;
use crate::app::seat::Seat;
use crate::app::seated::Part;
use crate::app::widgets::{MARKED_FIGURE, Style, Ui, icons};

const NEWS: &str = "news";
const MY_DICE: &str = "My dice";
/// Dice up to this size get a button for each face.
const TAPPED_SIDES: u32 = 12;

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, page: Page, quote: Option<&Quote>) {
    ui.open("footer", "dock");
    ui.open_scroller(NEWS);
    let waiting = seat.player.wanted().cloned();
    let untouched = ui.touched().is_none();
    result(ui, desk, seat, waiting.is_none());
    let corrected = untouched && ui.touched().is_some();
    match waiting {
        Some(wanted) => real_dice(ui, desk, seat, &wanted),
        None => ui.group("underway", |ui| seat.part(ui, desk, Part::Underway)),
    }
    ui.close();
    desk.show_notices(ui);
    if let Some(quote) = quote {
        bar(ui, desk, seat, quote);
    } else if let Some(last) = seat.player.undoable().map(String::from)
        && matches!(page, Page::Scene | Page::Caster | Page::Log)
    {
        ui.group("bar slim", |ui| {
            ui.note(&format!("Last change: {last}"));
            undo(ui, desk, seat);
        });
    }
    ui.close();
    match seat.player.wanted() {
        _ if ui.touched().is_none() => {}
        Some(wanted) if wanted.sides > TAPPED_SIDES => ui.focus(MY_DICE),
        // The button that brought this result may have been far down in the news.
        None if seat.shows_result && !corrected && ui.touched_field().is_none() => {
            ui.scroll_to_top(NEWS)
        }
        _ => {}
    }
}

/// The cost and odds. While a field holds a refused figure there are none to show.
pub fn figures(ui: &mut Ui<'_>, game: &Game, quote: &Quote) {
    let known = !ui.has_errors();
    let shown = |text: Option<String>| text.filter(|_| known).unwrap_or_else(|| "–".into());
    let (cost, unit) = (game.cost_name, game.cost_unit);
    ui.output(cost, &shown(Some(words::number(quote.cost))), words::name_or(unit, cost));
    ui.output("Chance", &shown(quote.chance.as_ref().map(Chance::to_string)), "Chance");
    if let Some(danger) = quote.danger {
        ui.output(
            &format!("{} chance", game.danger),
            &shown(Some(danger.to_string())),
            game.danger,
        );
        ui.last().flag("data-danger", true);
    }
}

fn bar(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, quote: &Quote) {
    let blocker = quote.problems.blocker();
    if let Some(problem) = blocker.filter(|_| !seat.shows_result && !desk.is_refusing()) {
        ui.leaf("p", "blocker", &problem.reason).attr("role", "alert");
    }
    ui.group("bar", |ui| {
        ui.group("figures", |ui| figures(ui, seat.system.game(), quote));
        undo(ui, desk, seat);
        if ui.button_as(Style::Primary, "Cast", "") {
            if ui.has_errors() {
                desk.refuse(MARKED_FIGURE)
            } else {
                seat.part(ui, desk, Part::Cast)
            }
        }
        ui.last().flag("data-faint", blocker.is_some()).flag("data-once", true);
    });
}

fn undo(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let (last, waiting) = (seat.player.undoable().map(String::from), seat.player.is_waiting());
    if ui.icon_button(icons::UNDO, "Undo") {
        seat.shows_result = false;
        ui.forget_typing();
        if waiting {
            seat.player.cancel_roll();
        } else if desk.attempt(seat.player.undo()).is_some() {
            seat.offer_restore(&format!("Undone: {}", last.as_deref().unwrap_or_default()));
        }
    }
    ui.last().flag("aria-disabled", last.is_none() && !waiting).attr("title", "Undo");
}

fn result(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, wanted: bool) {
    let entry =
        if wanted && seat.shows_result { seat.player.entries().next().cloned() } else { None };
    ui.open("div", "live").attr("aria-live", "polite");
    if let Some(entry) = &entry {
        // A new element for each action, so that the dice tumble and the same total is announced
        // again.
        ui.open("div", "result").named(&format!("{} {}", entry.at, seat.player.entry_count()));
        ui.outcome(entry);
        if ui.close_button("Close the result") {
            seat.shows_result = false;
        }
        ui.close();
    }
    ui.close();
    if let Some(entry) = entry.filter(|entry| !entry.working.is_empty()) {
        ui.fold("Working and corrections", "", |ui| {
            ui.group("corrections", |ui| seat.part(ui, desk, Part::Correct));
            entry.working.iter().for_each(|line| ui.note(line));
        });
    }
}

fn real_dice(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, wanted: &Wanted) {
    ui.form("prompt", |ui| {
        ui.open("div", "").attr("role", "status");
        ui.heading(&format!("{}: roll {}d{}", wanted.purpose, wanted.count, wanted.sides));
        let mut so_far = String::new();
        for face in seat.player.faces_so_far() {
            words::append(&mut so_far, " ", &face.to_string());
        }
        let mut note = wanted.action.clone();
        if !so_far.is_empty() {
            words::append(&mut note, ". ", &format!("So far {so_far}, and the roll goes on."));
        }
        ui.note(&note);
        ui.close();
        let mut typed = ui.scratch_text(
            MY_DICE,
            if wanted.count == 1 { "The face" } else { "Each face, with spaces between" },
        );
        if wanted.count == 1 {
            ui.last().last_child().attr("inputmode", "numeric");
        }
        let mut complete = false;
        if wanted.sides <= TAPPED_SIDES {
            ui.group("faces", |ui| {
                for face in (1..=wanted.sides).map(|face| face.to_string()) {
                    if ui.button(&face) {
                        words::append(&mut typed, " ", &face);
                        complete = typed.split_whitespace().count() >= wanted.count as usize;
                    }
                }
            });
            ui.remember(MY_DICE, &typed);
        }
        ui.group("buttons", |ui| {
            complete |= ui.button_as(Style::Submit, "Use these", "");
            let for_me = ui.button("Roll for me");
            if ui.button_as(Style::Quiet, "Cancel", "") {
                seat.player.cancel_roll();
                ui.remember(MY_DICE, "");
            }
            if complete || for_me {
                if let Some(progress) = seat.player.resume(desk, complete.then_some(&typed)) {
                    seat.shows_result = progress == Progress::Done;
                    ui.remember(MY_DICE, "");
                }
            }
        });
    });
}
