//! How the spell is cast: at once, perhaps with Channeling help, or planned as a ritual or runes.

use spellwright::play::{Choice, MINUTE, Quote, span};
use spellwright::systems::conquest::ritual_plan::{
    ENCHANTED_MANA, Helper, Object, ObjectKind, Tally, usual_site_minutes,
};
use spellwright::systems::conquest::{Method, runes};

use super::Table;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    ui.select("Cast it as", &mut table.casting.method);
    let casting = &mut *table.casting;
    match casting.method {
        Method::Spell => {
            let hint = if casting.channelled.get() > 0 {
                format!("{} Mana", casting.channelled.get())
            } else {
                String::new()
            };
            ui.fold("Channeling help", &hint, |ui| {
                ui.number("Mana from others", &mut casting.channelled);
                ui.tick("They all have Channeling", &mut casting.helpers_channel);
            });
        }
        Method::Ritual => ritual(ui, table, quote.cost),
        method => {
            let plan = &mut casting.rune;
            ui.text(
                if method == Method::Tattoo { "Where it is worn" } else { "The item" },
                &mut plan.item,
            );
            if method == Method::Item {
                ui.number_or("Mana it stores", &mut plan.capacity, &quote.cost.to_string());
            } else if method == Method::Tattoo {
                ui.tick("Worn by someone else", &mut plan.for_another);
            }
            ui.tick("Already made by someone else", &mut plan.acquired);
            if plan.acquired {
                ui.note("Cast adds it to the Scene page, with nothing paid or rolled.");
            } else {
                let steps: Vec<&str> =
                    runes::steps(method).iter().map(|step| step.name()).collect();
                ui.note(&format!(
                    "Cast begins the work: {}. Chance is that of the final check.",
                    steps.join(" → ")
                ));
            }
        }
    }
}

fn ritual(ui: &mut Ui<'_>, table: &mut Table<'_>, cost: i32) {
    if !table.caster.knows_ritual(&table.spell.design) && ui.button("Learn this ritual") {
        table.desk.attempt(table.caster.learn_ritual(table.spell));
    }
    let plan = &mut table.casting.ritual;
    let tally = Tally::new(table.caster, plan, cost, table.rules);
    ui.card("raised", |ui| {
        ui.pair("Mana raised", &format!("{} of {cost}", tally.raised.total()));
        ui.meter(tally.raised.total(), 0, cost);
        ui.pair("Takes at least", &span(i64::from(plan.time(cost).total()) * MINUTE));
    });
    ui.number_or("You give", &mut plan.leader, &tally.leader.to_string());
    ui.section("Helpers", |ui| {
        let title =
            |helper: &Helper| (helper.title().into(), format!("{} Mana", helper.mana.get()));
        ui.list(&mut plan.helpers, title, |ui, helper| {
            ui.text("Name", &mut helper.name);
            ui.number("Maximum Mana", &mut helper.mana);
            ui.number_or("Mana now", &mut helper.left, "full");
            ui.tick("Willing", &mut helper.willing);
        });
        if ui.button("Add a helper") {
            table.desk.attempt(ui.add_item(&mut plan.helpers, Helper::blank()));
        }
    });
    ui.section("Objects", |ui| objects(ui, table));
    let plan = &mut table.casting.ritual;
    ui.select("Enchants", &mut plan.enchanting);
    let alone = usual_site_minutes(cost);
    ui.number_or("Minutes on the site", &mut plan.site_minutes, &alone.to_string());
}

fn objects(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let plan = &mut table.casting.ritual;
    let title = |object: &Object| {
        (object.title().into(), format!("{} × {}", object.kind.name(), object.count.get()))
    };
    ui.list(&mut plan.objects, title, |ui, object| {
        if !object.from_pouch {
            ui.text("Name", &mut object.name);
            ui.select("Kind", &mut object.kind);
        }
        ui.number("How many", &mut object.count);
        if object.kind == ObjectKind::Enchanted {
            ui.number_or("Mana in each", &mut object.gm_mana, &ENCHANTED_MANA.to_string());
        }
        ui.tick("Survives the ritual", &mut object.survives);
    });
    ui.open("div", "chips");
    for stock in table.caster.in_stock() {
        if ui.button_as(Style::Chip, stock.title(), &format!("+{}", stock.rarity.mana())) {
            table.desk.attempt(plan.add_from_pouch(stock));
        }
    }
    if ui.button_as(Style::Chip, "Another object", "") {
        table.desk.attempt(ui.add_item(&mut plan.objects, Object::default()));
    }
    ui.close();
}
