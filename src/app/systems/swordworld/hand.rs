//! Cards to choose from: the hand that the caster's levels grant, and the whole list.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::list::{self, Listed};
use spellwright::systems::swordworld::tables::Class;

use super::Table;
use crate::app::widgets::{Options, Ui};

/// More cards than this get a search field and a choice of class.
const FEW_CARDS: usize = 12;

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    // Once the tap has found its control, the list need not be read.
    if ui.touched().is_some() {
        return;
    }
    let cards = list::hand(&table.caster.sheet, table.rules);
    if cards.is_empty() {
        return ui.note("No card is of your classes and levels. Set them on the Caster page.");
    }
    ui.section("Your cards", |ui| deal(ui, table, cards, "hand"));
}

pub fn whole_list(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    deal(ui, table, list::sorted(table.rules), "hand spread");
}

fn deal(ui: &mut Ui<'_>, table: &mut Table<'_>, mut cards: Vec<Listed<'_>>, layout: &'static str) {
    if cards.len() > FEW_CARDS {
        narrow(ui, &mut cards);
    }
    let current = list::key(table.spell.design.card.class, &table.spell.name);
    ui.open("div", layout);
    for listed in cards.iter().take(ui.shown(cards.len())) {
        if ui.scope(listed.card.class.name(), |ui| ui.open_button("", listed.name())) {
            table.open(listed.spell());
        }
        let known = table.caster.sheet.grants(listed.card);
        ui.current()
            .attr("data-class", listed.card.class.name())
            .flag("aria-current", listed.key == current);
        ui.current().flag("data-faint", !known);
        ui.leaf("span", "", listed.name());
        ui.words(" ");
        let class = listed.card.class.name().rsplit(' ').next().unwrap_or_default();
        ui.leaf(
            "small",
            "",
            &format!("{} MP · {class} {}", listed.card.mp.get(), listed.card.level.get()),
        );
        ui.close();
    }
    ui.more(cards.len());
    ui.close();
    if cards.is_empty() {
        ui.note("No card matches.");
    }
}

fn narrow(ui: &mut Ui<'_>, cards: &mut Vec<Listed<'_>>) {
    ui.open("div", "finder");
    let search = ui.scratch_text("Find a card", "Find a card");
    let mut names = vec!["All"];
    names.extend(Class::NAMES);
    let mut chosen: usize = ui.recall("class").parse().unwrap_or(0);
    if let Some(index) = ui.pick("Cards of", Options::plain(&names), chosen, false) {
        chosen = index;
        ui.remember("class", &words::number(index as i32));
    }
    ui.close();
    list::narrow(cards, chosen.checked_sub(1).map(|class| Class::ALL[class]), &search);
}
