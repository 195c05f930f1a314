//! The card in the builder: its face, and the fields that make or correct it.

use spellwright::play::{Choice, HouseRules, words};
use spellwright::systems::swordworld::starters;
use spellwright::systems::swordworld::tables::{Class, Resistance};
use spellwright::systems::swordworld::{Card, Design, list};

use super::Table;
use crate::app::widgets::{Options, Style, Ui};

pub fn face(ui: &mut Ui<'_>, table: &mut Table<'_>, card: &Card) {
    ui.open("div", "card-face");
    ui.open("b", "price");
    ui.words(&card.mp.get().to_string());
    ui.leaf("small", "", " MP");
    ui.close();
    ui.leaf("h2", "label", &format!("{} · {}", card.rank(), card.class.art().magic));
    ui.paragraph(&card.summary());
    let provenance = starters::provenance(&table.spell.name, card);
    ui.marked("note", provenance.words, "the card", provenance.origin);
    ui.close();
    if card.lacks_resistance() {
        let answers = Resistance::known();
        let names: Vec<&str> = answers.iter().map(|answer| answer.name()).collect();
        if let Some(chosen) = ui.radios("What does resisting do?", Options::plain(&names), None) {
            let answered = list::answer_resistance(table.spell, answers[chosen], table.rules);
            if let Some(rules) = table.desk.attempt(answered).flatten() {
                listed(table, rules);
            }
        }
    }
}

/// Takes the `rules` that have the builder's card on their list.
fn listed(table: &mut Table<'_>, rules: HouseRules) {
    table.new_rules = Some(rules);
    table.desk.say(&format!("{} is on your group’s list.", table.spell.name));
}

/// Whether the card was the player's own when it was opened. Its fields then come first, and stay
/// there as they type.
pub fn opened_as_own(ui: &mut Ui<'_>, table: &Table<'_>) -> bool {
    let id = table.spell.id.to_string();
    if ui.recall(&id).is_empty() {
        ui.remember(&id, if table.spell.design.listed { "listed" } else { "own" });
    }
    ui.recall(&id) == "own"
}

pub fn editor(ui: &mut Ui<'_>, table: &mut Table<'_>, shown: &Card, open: bool) {
    let unlisted = !list::has(table.rules, &table.spell.name, shown);
    ui.scope(&table.spell.id.to_string(), |ui| {
        ui.fold_from(open, "Edit the card", if unlisted { "not on the list" } else { "" }, |ui| {
            let mut card = shown.clone();
            if fields(ui, &mut card) {
                table.spell.design = Design::own(card);
            }
            if unlisted
                && ui.button_as(Style::Primary, "Put it on the group’s list", "")
                && !ui.has_errors()
                && let Some(rules) = table.desk.attempt(list::put(table.spell, table.rules))
            {
                listed(table, rules);
            }
        });
    });
}

/// Says whether the card changed.
fn fields(ui: &mut Ui<'_>, card: &mut Card) -> bool {
    let before = card.clone();
    ui.open("div", "joined");
    ui.select("Class", &mut card.class);
    ui.number("Level", &mut card.level);
    ui.number("MP on the card", &mut card.mp);
    ui.close();
    ui.choose("Effect", &mut card.purpose, &|_| String::new());
    if card.has_amount() {
        ui.number_or("Power", &mut card.power, "none");
    }
    if card.has_critical() {
        ui.number("Critical, 13 for none", &mut card.critical);
    }
    let rounds = card.duration.get();
    ui.fold(
        "More of the card",
        &if rounds > 0 { words::count(rounds, "round") } else { String::new() },
        |ui| {
            ui.select("When resisted", &mut card.resistance);
            ui.select("Resisted with", &mut card.defence);
            ui.select("Action", &mut card.timing);
            ui.number("Duration in rounds", &mut card.duration);
            ui.number("Rounds to cast", &mut card.casting_rounds);
            super::scene::bonus(ui, &mut card.bonus, &mut card.boon, &mut card.stacks);
            ui.text("Target", &mut card.target);
            ui.text("Range", &mut card.range);
            ui.text("Materials used up", &mut card.materials);
            if card.class == Class::Priest {
                ui.text("Granted only by the god", &mut card.god);
            } else if card.class == Class::Artificer {
                ui.select("Magisphere", &mut card.sphere);
            }
        },
    );
    *card != before
}
