//! The rest of a RIP spell: the power table, the GM's figures, and what bears on its test.

use spellwright::play::Quote;
use spellwright::systems::rip::Circumstances;
use spellwright::systems::rip::tables::{TRANSFORMATIONS, row_cost, transformation_cost};

use super::Table;
use crate::app::widgets::{Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let design = &mut table.spell.design;
    let mana = |row| row_cost(row).to_string();
    ui.open("div", "joined");
    ui.ladder("Duration", &mut design.duration, &mana);
    ui.ladder("Size", &mut design.size, &mana);
    ui.ladder("Range", &mut design.range, &mana);
    ui.tick("No line of sight", &mut design.out_of_sight);
    ui.close();

    ui.open("div", "joined");
    let mut kind = design.kind;
    if ui.select("Kind of effect", &mut kind) {
        design.set_kind(kind);
    }
    let changes =
        Options { names: TRANSFORMATIONS, detail: &|row| transformation_cost(row).to_string() };
    if let Some(row) =
        design.transformation().and_then(|row| ui.pick("Change", changes, row, false))
    {
        design.set_transformation(row);
    }
    ui.number("Effect", &mut design.effect);
    ui.number_or("GM’s total", &mut design.total, &quote.cost.to_string());
    if design.blasts() {
        ui.number_or("Mana in their spell", &mut table.casting.against, "secret");
    }
    ui.close();
    let precedents = table.caster.precedents_for(design);
    if !precedents.is_empty() {
        let prices: Vec<String> =
            precedents.iter().map(|old| format!("{} {}", old.name, old.cost.get())).collect();
        ui.note(&format!("Past prices: {}", prices.join(", ")));
    }
    ui.choose("Surplus mana is", &mut design.surplus, &|_| String::new());

    let in_use = |used: bool| if used { "in use" } else { "" };
    ui.fold("Extras and complexity", in_use(design.has_extras()), |ui| {
        ui.number("Extra mana", &mut design.extras);
        ui.note("For a complex shape, an animated target under Force, or a change of material.");
        ui.number("Mana eased", &mut design.relief);
        ui.note("For components, slow casting or side effects.");
        ui.number("Further parts", &mut design.more_parts);
        ui.note("For a spell that does several things, or has an extreme size, range or duration.");
    });
    let circumstances = &mut table.casting.circumstances;
    ui.fold("Hindrance and modifiers", in_use(*circumstances != Circumstances::default()), |ui| {
        super::circumstances(
            ui,
            circumstances,
            ["Hindrance", "Rare components", "Modifier", "Target"],
        );
        ui.note(
            "In dice. Bound hands or speech cost 1 or 2; components cancel penalties for power and \
             mana.",
        );
    });

    ui.open("div", "joined");
    ui.tick("A defensive interrupt", &mut design.interrupt);
    let mut learned = table.caster.learned(table.spell).is_some();
    if table.spell.design.can_be_prelearned() && ui.tick("Prelearned", &mut learned) {
        table.desk.attempt(table.caster.toggle_learned(table.spell));
    }
    ui.close();
    if table.caster.can_relearn(table.spell) && ui.button("Update it under Counter") {
        table.caster.relearn(table.spell);
    }
}
