//! The card in the builder: its face, and the fields that make or correct it.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::starters;
use spellwright::systems::swordworld::tables::{Class, Purpose, Resistance};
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
    let (edition, origin) = starters::provenance(&table.spell.name, card);
    ui.marked("note", edition, "the card", origin);
    ui.close();
    if card.resistance == Resistance::Unknown
        && !card.is_bullet()
        && let Some(chosen) =
            ui.radios("What does resisting do?", Options::plain(&Resistance::NAMES[1..]), None)
    {
        let card = Card { resistance: Resistance::ALL[chosen + 1], ..card.clone() };
        let listed =
            std::mem::replace(&mut table.spell.design, Design { card, listed: false }).listed;
        // The answer is kept, so that a card on the list asks only once.
        if listed {
            put_on_list(table);
        }
    }
}

fn put_on_list(table: &mut Table<'_>) {
    let spell = &mut *table.spell;
    if spell.name.trim().is_empty() {
        return table.desk.refuse("Name the spell first.");
    }
    table.new_rules = table
        .desk
        .attempt(list::with(table.rules, vec![spell.design.card.row(&spell.name, &spell.note)]));
    if table.new_rules.is_some() {
        spell.design.listed = true;
        table.desk.say(&format!("{} is on your group’s list.", spell.name));
    }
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
    let unlisted = list::find(table.rules, shown.class, &table.spell.name)
        .is_none_or(|listed| listed.card != shown);
    ui.scope(&table.spell.id.to_string(), |ui| {
        ui.fold_from(open, "Edit the card", if unlisted { "not on the list" } else { "" }, |ui| {
            let mut card = shown.clone();
            if fields(ui, &mut card) {
                table.spell.design = Design { card, listed: false };
            }
            if unlisted
                && ui.button_as(Style::Primary, "Put it on the group’s list", "")
                && !ui.has_errors()
            {
                put_on_list(table);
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
    if card.purpose != Purpose::Other {
        ui.number_or("Power", &mut card.power, "none");
    }
    if card.purpose == Purpose::Damage && !card.is_bullet() {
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
