//! The phrase: shown large to be read aloud, typed, or tapped together from the words that the
//! caster knows.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::Said;
use spellwright::systems::titan::builder::WordRow;
use spellwright::systems::titan::rulings::{PENALTY, WORDS};

use super::Table;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let suggested = table.caster.titan_for(&table.spell.design);
    // A typed word may be the label of another control.
    ui.scope("tiles", |ui| tiles(ui, table));
    typed(ui, table);
    picker(ui, table);
    let design = &mut table.spell.design;
    table.caster.follow_words(design, suggested);
    let sheet = &mut table.caster.sheet;
    for term in sheet.unlearned(design) {
        if ui.button(&format!("Learn {}", term.name())) {
            table.desk.attempt(sheet.switch(term));
        }
    }
    if ui.handling() {
        design.refresh(table.rules);
    }
}

/// "fire · 3", or for a surcharge "big · costs 3".
pub fn gloss(said: &Said<'_>) -> String {
    match said.energy {
        0 => said.meaning.into(),
        energy => {
            format!("{} · {}{}", said.meaning, if energy < 0 { "costs " } else { "" }, energy.abs())
        }
    }
}

/// One word of the phrase. Says whether it was tapped, to take it out.
fn tile(ui: &mut Ui<'_>, word: &str, gloss: &str, kind: &str) -> bool {
    let pressed = ui.open_button("titan-word", word);
    ui.current().attr("data-kind", kind);
    ui.leaf("span", "unseen", "Take out ");
    ui.leaf("b", "", word).attr("lang", "la");
    ui.words(" ");
    ui.leaf("small", "", gloss);
    ui.close();
    pressed
}

fn tiles(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    ui.open("div", "titan-phrase");
    if let Some(titan) = design.name()
        && tile(ui, titan.name(), &format!("Titan · {}", titan.realm().bonus), "Titan")
    {
        design.named = false;
    }
    let mut removed = None;
    for (index, word) in design.spoken(table.rules).iter().enumerate() {
        let said = design.words[index].said(table.rules);
        if tile(ui, word, &gloss(&said), said.class.map_or("Unknown", Choice::name)) {
            removed = Some(index);
        }
    }
    design.words.remove_some(removed);
    if design.words.is_empty() {
        ui.note("Tap a verb and a noun below, or type them.");
    }
    ui.close();
}

/// The field keeps the text as it was typed for as long as the phrase is the one that it made.
fn typed(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    let phrase = design.phrase(table.rules);
    let text =
        if ui.recall("typed phrase made") == phrase { ui.recall("typed phrase") } else { phrase };
    if let Some(text) = ui.entry("field titan-typed code", "Phrase", &text, "Noceo per Ignem", 500)
    {
        design.read_phrase(&text, table.rules);
        ui.remember("typed phrase", &text);
        ui.remember("typed phrase made", &design.phrase(table.rules));
    }
}

fn picker(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    let rules = table.rules;
    ui.open("div", "titan-heading");
    ui.leaf(
        "h2",
        "label",
        &format!("Add a word: each past two is {}", words::signed(-rules.number(&PENALTY))),
    );
    ui.origin("word values", rules.origin(&WORDS));
    ui.close();
    for &row in WordRow::ALL {
        let title = row.name();
        ui.open("div", "favourites titan-row")
            .named(title)
            .attr("role", "group")
            .attr("aria-label", title);
        if let Some(titan) = design.titan.filter(|_| row == WordRow::Others && !design.named) {
            design.named = ui.button_as(
                Style::Chip,
                titan.name(),
                &format!("Titan · {}", titan.realm().bonus),
            );
        }
        for term in &table.caster.sheet.words_to_add(design, row, rules) {
            let said = term.said(rules);
            // A group's own word may be the label of another control.
            if ui.scope(title, |ui| ui.button_as(Style::Chip, said.name, &gloss(&said))) {
                table.desk.attempt(design.words.add(term.clone()));
            }
            ui.last().flag("data-faint", design.bars(&said));
        }
        ui.close();
    }
}
