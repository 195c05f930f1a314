//! The Build page, around each system's own controls: the spell's name, saving and sharing, its
//! problems and ledgers, and the GM's last word.

use spellwright::play::{GmCalls, Ledger, Quote, Saved, words};

use super::sharing;
use crate::app::browser::wake;
use crate::app::desk::Desk;
use crate::app::seat::Seat;
use crate::app::seated::{Opening, Part};
use crate::app::widgets::{MARKED_FIGURE, Style, Ui};

/// A newly saved spell becomes a favourite while there are fewer than this.
const FIRST_FAVOURITES: usize = 6;

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, quote: &Quote) {
    ui.leaf("h1", "unseen", "Build a spell");
    ui.group("column", |ui| {
        favourites(ui, seat);
        heading(ui, desk, seat, quote);
        seat.part(ui, desk, Part::Build(quote));
        real_dice(ui, seat);
    });
    // On a phone the working is out of sight at first, so a launch does not wait for it.
    if !desk.frames.is_first() {
        ui.group("column", |ui| {
            ui.region("advice", &mut |ui| advice(ui, desk, seat, quote));
            ui.group("column", |ui| {
                ui.trailing("working", &mut |ui| working(ui, desk, seat, quote))
            });
        });
    }
}

fn advice(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, quote: &Quote) {
    if ui.has_errors() {
        return ui.note("The working is hidden until the marked figure is corrected.");
    }
    ui.problems(&quote.problems, Some(seat.player.draft().gm));
    seat.part(ui, desk, Part::Suggestions(quote));
}

fn working(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, quote: &Quote) {
    // Hidden rather than left out, since the marked figure may be one of its own.
    let stale = ui.has_errors();
    ui.open("div", "column").flag("data-stale", stale);
    seat.part(ui, desk, Part::Charts(quote));
    ledgers(ui, &quote.ledgers);
    ui.close();
    gm(ui, seat.player.draft().gm, &quote.ledgers);
    let note = seat.player.draft().note;
    let hint: String = note.chars().take(40).collect();
    ui.fold("Notes", &hint, |ui| _ = ui.text("What the spell does", note));
}

pub fn keep_awake(ui: &mut Ui<'_>, desk: &mut Desk) {
    if wake::is_possible() && ui.tick("Keep the screen awake", &mut desk.awake) {
        wake::keep_awake(desk.awake);
    }
}

pub fn real_dice(ui: &mut Ui<'_>, seat: &mut Seat) {
    ui.tick("I roll real dice", &mut seat.player.profile().real_dice);
}

fn favourites(ui: &mut Ui<'_>, seat: &mut Seat) {
    let (favourites, current) = (seat.player.profile().favourites.clone(), seat.player.draft().id);
    if favourites.iter().all(|id| *id == current) {
        return;
    }
    ui.open("div", "favourites").attr("role", "group").attr("aria-label", "Favourites");
    for index in 0..seat.player.spell_count() {
        let spell = seat.player.spell(index);
        if favourites.contains(&spell.id) {
            let chosen =
                ui.scope(&spell.id.to_string(), |ui| ui.button_as(Style::Chip, spell.title(), ""));
            ui.last().flag("aria-current", spell.id == current);
            if chosen {
                seat.open_spell(ui, Opening::Saved(index));
            }
        }
    }
    ui.close();
}

fn heading(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, quote: &Quote) {
    let name = seat.player.draft().name;
    if let Some(text) = ui.entry("spell-name", "Spell name", name, "Name this spell", 80) {
        *name = text.as_str().into();
    }
    ui.group("buttons tools", |ui| {
        if ui.button_as(Style::Quiet, "Save spell", "") {
            if ui.has_errors() { desk.refuse(MARKED_FIGURE) } else { save(desk, seat) }
        }
        sharing::button(ui, "Share");
        if ui.button_as(Style::Quiet, "New spell", "") {
            seat.open_spell(ui, Opening::Blank(desk.new_id()));
        }
    });
    if sharing::is_open(ui) {
        let payload = seat.player.spell_link();
        let spell = seat.player.draft();
        let text = quote.written(seat.system.game(), spell.title(), spell.note);
        sharing::panel(ui, spell.title(), &payload, sharing::Also::Text(&text));
    }
}

/// Saves the draft to the spellbook.
pub fn save(desk: &mut Desk, seat: &mut Seat) {
    let saved = seat.player.save_draft(&mut desk.dice);
    let spell = seat.player.draft();
    let (id, name) = (spell.id, spell.title().to_string());
    match desk.attempt(saved) {
        None => {}
        Some(Saved::Unchanged) => desk.say(&format!("{name} is in the spellbook.")),
        Some(Saved::Replaced) => {
            seat.offer_restore(&format!("Saved {name} over its last version."))
        }
        Some(Saved::Added) => {
            desk.say(&format!("Saved {name} to the spellbook."));
            let favourites = &mut seat.player.profile().favourites;
            if favourites.len() < FIRST_FAVOURITES {
                desk.attempt(favourites.add(id));
            }
        }
    }
}

/// The first ledger in full, and the others folded.
fn ledgers(ui: &mut Ui<'_>, ledgers: &[Ledger]) {
    let Some((first, rest)) = ledgers.split_first() else { return };
    ui.section(&format!("Where the {} comes from", first.name.to_ascii_lowercase()), |ui| {
        ui.ledger(first)
    });
    for ledger in rest {
        ui.folded_ledger(ledger);
    }
}

pub fn gm(ui: &mut Ui<'_>, gm: &mut GmCalls, ledgers: &[Ledger]) {
    ui.fold("GM’s adjustments", if gm.is_empty() { "" } else { "in use" }, |ui| {
        for ledger in ledgers.iter().filter(|ledger| ledger.adjustable()) {
            let mut adjustment = gm.adjustment(ledger.id());
            let name = ledger.name.to_ascii_lowercase();
            let added = ui.number(&format!("Add to {name}"), &mut adjustment.add);
            if ui.number_or(
                &format!("Replace {name}"),
                &mut adjustment.replace,
                &words::number(ledger.total()),
            ) || added
            {
                gm.adjust(adjustment);
            }
        }
        if !gm.is_empty() && ui.button_as(Style::Danger, "Clear adjustments and overrules", "") {
            *gm = GmCalls::default();
        }
    });
}
