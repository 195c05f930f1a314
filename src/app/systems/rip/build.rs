//! The rest of a RIP spell: the power table, the GM's figures, and what bears on its test.

use spellwright::play::{Quote, words};
use spellwright::systems::rip::Circumstances;
use spellwright::systems::rip::tables::{Kind, SubElement, TRANSFORMATIONS};

use super::Table;
use crate::app::widgets::{Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let design = &mut table.spell.design;
    let mana = |row: usize| row.to_string();
    ui.open("div", "joined");
    ui.ladder("Duration", &mut design.duration, &mana);
    ui.ladder("Size", &mut design.size, &mana);
    ui.ladder("Range", &mut design.range, &mana);
    ui.tick("No line of sight", &mut design.out_of_sight);
    ui.close();

    ui.open("div", "joined");
    if ui.select("Kind of effect", &mut design.kind) && design.kind != Kind::Other {
        design.effect.set(design.kind.usual_cost());
    }
    let changes = Options { names: TRANSFORMATIONS, detail: &|row| (2 * row).to_string() };
    if design.kind == Kind::Transforms
        && let Some(row) =
            ui.pick("Change", changes, (design.effect.get() / 2).clamp(0, 5) as usize, false)
    {
        design.effect.set(2 * row as i32);
    }
    ui.number("Effect", &mut design.effect);
    ui.number_or("GM’s total", &mut design.total, &quote.cost.to_string());
    if design.uses(SubElement::SpellBlasting) {
        ui.number_or("Mana in their spell", &mut table.casting.against, "secret");
    }
    ui.close();
    let mut precedents = String::new();
    let alike = table
        .caster
        .precedents
        .iter()
        .filter(|old| old.parts.iter().any(|part| design.parts.contains(part)));
    for old in alike.rev().take(4) {
        words::append(&mut precedents, ", ", &format!("{} {}", old.name, old.cost.get()));
    }
    if !precedents.is_empty() {
        ui.note(&format!("Past prices: {precedents}"));
    }
    ui.choose("Surplus mana is", &mut design.surplus, &|_| String::new());

    let in_use = |used: bool| if used { "in use" } else { "" };
    let extras = design.extras.get() + design.relief.get() + design.more_parts.get();
    ui.fold("Extras and complexity", in_use(extras > 0), |ui| {
        ui.number("Extra mana", &mut design.extras);
        ui.note("For a complex shape, an animated target under Force, or a change of material.");
        ui.number("Mana eased", &mut design.relief);
        ui.note("For components, slow casting or side effects.");
        ui.number("Further parts", &mut design.more_parts);
        ui.note("For a spell that does several things, or has an extreme size, range or duration.");
    });
    let circumstances = &mut table.casting.circumstances;
    ui.fold("Hindrance and modifiers", in_use(*circumstances != Circumstances::default()), |ui| {
        super::circumstances(ui, circumstances, ["Hindrance", "Rare components", "Modifier", "Target"]);
        ui.note("In dice. Bound hands or speech cost 1 or 2; components cancel penalties for power and mana.");
    });

    ui.open("div", "joined");
    ui.tick("A defensive interrupt", &mut design.interrupt);
    let learned = table.caster.learned(table.spell);
    if !table.spell.design.is_innate() && ui.tick("Prelearned", &mut learned.is_some()) {
        match learned {
            Some(index) => _ = table.caster.prelearned.remove(index),
            None => _ = table.desk.attempt(table.caster.prelearned.add(table.spell.clone())),
        }
    }
    ui.close();
    // Counter casts the copy that was learned, which a change made for one cast must leave alone.
    if let Some(known) = learned.and_then(|index| table.caster.prelearned.get_mut(index))
        && (known.design.interrupt || table.spell.design.interrupt)
        && (known.design != table.spell.design || known.gm != table.spell.gm)
        && ui.button("Update it under Counter")
    {
        known.clone_from(table.spell);
    }
}
