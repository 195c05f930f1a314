//! What a caster holds and wears: their stance, mako stones, Gems, guns and materials.

use spellwright::play::{Choice, Problems, words};
use spellwright::systems::swordworld::tables::Holding;
use spellwright::systems::swordworld::{
    Action, Card, Caster, Gem, Gun, Remedy, Supply, USUAL_STONE,
};

use super::Table;
use crate::app::widgets::{Chip, Style, Ui};

pub fn stance(ui: &mut Ui<'_>, caster: &mut Caster) {
    ui.chips("Stance", |ui| {
        for stance in caster.stances() {
            let on = &mut caster.stance[stance];
            *on ^= ui.toggle(stance.name(), "", Chip::of(*on));
        }
    });
}

pub fn remedies(ui: &mut Ui<'_>, table: &mut Table<'_>, card: &Card, problems: &Problems) {
    for remedy in Remedy::all(table.caster, card, problems) {
        let tapped = match &remedy {
            Remedy::MakeContracts => {
                ui.link("Make contracts and wear Gems", "#/swordworld/scene");
                false
            }
            Remedy::CleanGems => ui.button("Clean the Gems"),
            Remedy::EquipSphere(_) => ui.button("Equip a Magisphere"),
            Remedy::TakeUpGun => {
                ui.button_as(Style::Plain, "Take up a gun", "set its figures under Scene")
            }
            Remedy::Materials(name) => ui.button_as(Style::Plain, "I have the materials", name),
            Remedy::Reload { .. } => {
                ui.number("Spare bullets", &mut table.caster.spare_bullets);
                ui.button_as(Style::Plain, "Reload", "")
            }
        };
        if tapped {
            table.action = table.desk.attempt(remedy.apply(table.caster)).flatten();
        }
    }
}

pub fn stones(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let stones = &mut table.caster.stones;
    ui.list(
        stones,
        |points| (format!("{}-point stone", points.get()), String::new()),
        |ui, points| _ = ui.number("Points left", points),
    );
    let points = ui.scratch_number("Points in a new stone", USUAL_STONE, 1, 99);
    if ui.button("Add a stone") && !ui.has_errors() {
        table.desk.attempt(stones.add(points.into()));
    }
}

pub fn gems(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    let now = caster.clock;
    ui.pair("Gems that count", &caster.gems_worn().to_string());
    let title = |gem: &Gem| {
        (
            gem.element.name().into(),
            if gem.is_dormant(now) { "Dormant" } else { gem.holding.name() }.into(),
        )
    };
    ui.list(&mut caster.gems, title, |ui, gem| {
        ui.select("This Gem is", &mut gem.holding);
        if gem.holding == Holding::Looted {
            ui.note("A looted Gem holds a contract only if the GM agrees. If so, wear it.");
        }
    });
    if !caster.gems.is_empty() && ui.button("Clean the Gems") {
        caster.clean_gems();
    }
    let elements = caster.open_contracts();
    if !elements.is_empty() {
        ui.chips("Make a contract", |ui| {
            for element in elements {
                if ui.button_as(Style::Chip, element.name(), "") {
                    table.action = Some(Action::Contract(element));
                }
            }
        });
        ui.note("Each takes a 50 G Gem and an unbroken hour with a local fairy in its habitat.");
    }
    ui.number("Accessory slots for Gems", &mut caster.gem_slots);
    ui.note(
        "A slot holds one Gem, or a Gem Box of several. An accessory’s price includes the setting.",
    );
}

pub fn guns(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let in_hand = table.caster.gun_in_hand();
    let mut removed = None;
    let mut drawn = None;
    for (index, (id, gun)) in table.caster.guns.with_ids_mut().enumerate() {
        let held = in_hand == Some(id);
        let hint = format!(
            "{} of {}{}",
            gun.loaded.get(),
            gun.magazine.get(),
            if held { ", in hand" } else { "" }
        );
        let title = words::name_or(&gun.name, "Gun").to_string();
        let gone = ui.item(index, &title, &hint, &mut |ui| {
            ui.text("Name", &mut gun.name);
            ui.number("Magazine", &mut gun.magazine);
            ui.number("Loaded", &mut gun.loaded);
            ui.number("Critical", &mut gun.critical);
            if ui.button("Reload") {
                table.action = Some(Action::Reload { gun: id });
            }
            if !held && ui.button("Take in hand") {
                drawn = Some(id);
            }
        });
        removed = removed.or(gone.then_some(id));
    }
    if let Some(gun) = drawn {
        table.caster.take_in_hand(gun);
        ui.forget_typing();
    }
    if let Some(gun) = removed {
        table.caster.remove_gun(gun);
    }
    if ui.button("Add a gun") {
        table.desk.attempt(ui.add_item(&mut table.caster.guns, Gun::default()));
    }
    ui.number("Spare bullets", &mut table.caster.spare_bullets);
    ui.note(
        "The chapter has no guns, so take their figures from your book. Only small Magispheres \
         float; none hinders you.",
    );
}

pub fn materials(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let supplies = &mut table.caster.supplies;
    let title = |supply: &Supply| {
        (
            words::name_or(&supply.name, "Materials").into(),
            words::count(supply.count.get(), "casting"),
        )
    };
    ui.list(supplies, title, |ui, supply| {
        ui.text("Name, as on the card", &mut supply.name);
        ui.number("Castings", &mut supply.count);
    });
    if ui.button("Add materials") {
        table.desk.attempt(ui.add_item(supplies, Supply::golem()));
    }
}
