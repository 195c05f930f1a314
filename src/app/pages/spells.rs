//! The Spells page: the caster's spellbook, priced as they stand now, and the examples.

use spellwright::dice::typed;
use spellwright::play::{Game, words};

use crate::app::desk::Desk;
use crate::app::seat::Seat;
use crate::app::seated::{Opening, Part};
use crate::app::widgets::{Style, Ui, icons};

/// A spellbook longer than this gets a search field.
const SHORT_BOOK: usize = 8;

fn price(game: &Game, cost: i32) -> String {
    let (name, unit) = (game.cost_name, game.cost_unit);
    if unit.is_empty() {
        format!("{name} {}", words::number(cost))
    } else {
        format!("{} {unit}", words::number(cost))
    }
}

/// A button that fills a row: a name and a line about it, with figures on the right.
fn row(ui: &mut Ui<'_>, name: &str, about: &str, figures: &str) -> bool {
    let pressed = ui.open_button("row", name);
    ui.leaf("span", "", name);
    ui.words(" ");
    ui.leaf("b", "", figures);
    ui.words(" ");
    ui.leaf("small", "", about);
    ui.close();
    pressed
}

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.title("Spells");
    ui.section("Spellbook", |ui| spellbook(ui, desk, seat));
    let set_aside = seat.player.set_aside();
    if !set_aside.is_empty() {
        ui.chips("Set aside unsaved: the last five", |ui| {
            for (index, name) in set_aside.iter().enumerate().rev() {
                if ui.button_as(Style::Chip, name, "") {
                    seat.open_spell(ui, Opening::SetAside(index));
                }
            }
        });
    }
    seat.part(ui, desk, Part::Spells);
    ui.section("Examples", |ui| {
        ui.open("div", "tiles");
        for (index, (name, about, cost)) in seat.player.examples().into_iter().enumerate() {
            if row(ui, name, about, &price(seat.system.game(), cost)) {
                seat.open_spell(ui, Opening::Example(index, desk.new_id()));
            }
        }
        ui.close();
    });
    super::data::reminder(ui, desk);
}

fn spellbook(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let count = seat.player.spell_count();
    if count == 0 {
        return ui.note("Nothing here yet. Build a spell or open an example, then tap Save spell.");
    }
    let search = if count > SHORT_BOOK {
        typed::folded(&ui.scratch_text("Find a spell", ""))
    } else {
        String::new()
    };
    let found: Vec<usize> = (0..count)
        .filter(|&index| typed::folded(seat.player.spell(index).name).contains(&search))
        .collect();
    let mut editing = !ui.recall("editing").is_empty();
    let mut removed = None;
    ui.open("div", "tiles");
    for &index in &found[..ui.shown(found.len())] {
        let name = seat.player.spell(index).id.to_string();
        ui.open("div", "spell").named(&name);
        ui.scope(&name, |ui| {
            if !editing {
                return saved_spell(ui, desk, seat, index);
            }
            let draft = seat.player.draft().id;
            let spell = seat.player.spell(index);
            if ui.text("Name", spell.name) && spell.id == draft {
                let name = spell.name.clone();
                *seat.player.draft().name = name;
            }
            if ui.close_button(&format!("Delete {}", seat.player.spell(index).title())) {
                removed = Some(index);
            }
        });
        ui.close();
    }
    ui.close();
    ui.more(found.len());
    if let Some(index) = removed {
        let text = format!("Deleted {}.", seat.player.spell(index).title());
        seat.offer_restore(&text);
        seat.player.remove_spell(index);
    }
    if ui.tick("Rename or delete spells", &mut editing) {
        ui.remember("editing", if editing { "on" } else { "" });
    }
}

fn saved_spell(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, index: usize) {
    let quote = seat.player.spell_quote(index);
    let mut figures = price(seat.system.game(), quote.cost);
    words::append(
        &mut figures,
        " · ",
        &quote.chance.map(|chance| chance.to_string()).unwrap_or_default(),
    );
    let spell = seat.player.spell(index);
    let (id, name) = (spell.id, spell.title().to_string());
    if row(ui, &name, &quote.summary, &figures) {
        seat.open_spell(ui, Opening::Saved(index));
    }
    let favourites = &mut seat.player.profile().favourites;
    let favourite = favourites.contains(&id);
    if ui.icon_button(icons::STAR, &format!("Favourite: {name}")) {
        if favourite {
            favourites.retain(|other| *other != id)
        } else {
            _ = desk.attempt(favourites.add(id))
        }
    }
    ui.last().attr("aria-pressed", if favourite { "true" } else { "false" });
}
