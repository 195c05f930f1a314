//! The caster's sheet and spell cards, laid out for paper.

use spellwright::play::{Choice, Game, Quote, Severity};

use super::dock;
use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::seat::Seat;
use crate::app::seated::Part;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let mut parts = [("Caster sheet", true), ("Spell cards", true)];
    ui.group("buttons unprinted", |ui| {
        if ui.button_as(Style::Primary, "Print", "") {
            browser::print();
        }
        for (name, wanted) in &mut parts {
            *wanted = ui.recall(name).is_empty();
            if ui.tick(name, wanted) {
                ui.remember(name, if *wanted { "" } else { "left out" });
            }
        }
    });
    ui.title(&format!("{} · {}", seat.player.profile().title(), seat.system.name()));
    // The sheet is the one on the Caster page, with its folds open and its controls still.
    ui.open("div", "paper").flag("inert", true);
    if parts[0].1 {
        ui.unfolded(|ui| ui.group("sheet", |ui| seat.part(ui, desk, Part::Sheet)));
    }
    ui.open("div", "cards");
    if parts[1].1 {
        let game = seat.system.game();
        seat.player.print_spells(&mut |title, note, quote| card(ui, game, title, note, quote));
    }
    ui.close();
    ui.close();
}

fn card(ui: &mut Ui<'_>, game: &Game, title: &str, note: &str, quote: &Quote) {
    ui.card(title, |ui| {
        ui.leaf("h2", "", title);
        ui.paragraph(&quote.summary);
        ui.note(note);
        ui.group("figures", |ui| dock::figures(ui, game, quote));
        for problem in quote
            .problems
            .iter()
            .filter(|problem| problem.severity == Severity::Illegal || problem.overruled)
        {
            ui.problems(std::slice::from_ref(problem), None);
        }
        if let Some((first, rest)) = quote.ledgers.split_first() {
            ui.ledger(first);
            for ledger in rest {
                ui.pair(ledger.name, &ledger.written_total());
            }
        }
    });
}
