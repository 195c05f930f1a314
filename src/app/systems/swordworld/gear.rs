//! What a caster holds and wears: their stance, mako stones, Gems, guns and materials.

use spellwright::play::{Choice, Problems, words};
use spellwright::systems::swordworld::tables::{Class, Element, Holding, Race, Stance};
use spellwright::systems::swordworld::{Action, Card, Caster, Gem, Gun, Supply};

use super::{Table, act};
use crate::app::widgets::{Chip, Style, Ui};

/// The stances that bear on this caster's classes, and any others that are set.
pub fn stance(ui: &mut Ui<'_>, caster: &mut Caster) {
    ui.chips("Stance", |ui| {
        for &stance in Stance::ALL {
            let has = |class| caster.sheet.level(class) > 0;
            let matters = match stance {
                Stance::Implement | Stance::Bound => has(Class::Sorcerer) || has(Class::Conjurer),
                Stance::Symbol | Stance::Worshippers | Stance::Disfavoured => has(Class::Priest),
                Stance::GemBox => has(Class::FairyTamer),
                Stance::Silenced => true,
                Stance::AlternateForm => caster.sheet.race == Race::Nightmare,
                _ => has(Class::Artificer),
            };
            let on = &mut caster.stance[stance];
            *on ^= (matters || *on) && ui.toggle(stance.name(), "", Chip::of(*on));
        }
    });
}

/// One tap to put right whatever blocks the card, where that is the player's to do.
pub fn remedies(ui: &mut Ui<'_>, table: &mut Table<'_>, card: &Card, problems: &Problems) {
    let blocks =
        |key| problems.iter().any(|problem| problem.key.as_str() == key && problem.blocks());
    let caster = &mut *table.caster;
    if blocks("gems") {
        if !caster.gems.iter().any(|gem| gem.is_dormant(caster.clock)) {
            ui.link("Make contracts and wear Gems", "#/swordworld/scene");
        } else if ui.button("Clean the Gems") {
            caster.clean_gems();
        }
    }
    if blocks("sphere") && ui.button("Equip a Magisphere") {
        caster.stance[card.sphere.served_by()[0]] = true;
    }
    if blocks("gun") && ui.button_as(Style::Plain, "Take up a gun", "set its figures under Scene") {
        table.desk.attempt(caster.guns.add(Gun::default()));
    }
    if blocks("materials") && ui.button_as(Style::Plain, "I have the materials", &card.materials) {
        caster.supplies.retain(|supply| supply.count.get() > 0);
        table
            .desk
            .attempt(caster.supplies.add(Supply { name: card.materials.clone(), count: 1.into() }));
    }
    if blocks("empty") {
        ui.number("Spare bullets", &mut caster.spare_bullets);
        act(ui, table, Style::Plain, "Reload", &|| Action::Reload { gun: 0 });
    }
}

pub fn stones(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let stones = &mut table.caster.stones;
    ui.list(
        stones,
        |points| (format!("{}-point stone", points.get()), String::new()),
        |ui, points| _ = ui.number("Points left", points),
    );
    let points = ui.scratch_number("Points in a new stone", 3, 1, 99);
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
    if Element::ALL.iter().any(|&element| caster.contract_barred(element).is_none()) {
        ui.chips("Make a contract", |ui| {
            for &element in
                Element::ALL.iter().filter(|&&element| caster.contract_barred(element).is_none())
            {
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
    let guns = &mut table.caster.guns;
    let (mut removed, mut drawn) = (None, 0);
    for (index, gun) in guns.iter_mut().enumerate() {
        let hint = format!(
            "{} of {}{}",
            gun.loaded.get(),
            gun.magazine.get(),
            if index == 0 { ", in hand" } else { "" }
        );
        let title = words::name_or(&gun.name, "Gun").to_string();
        let gone = ui.item(index, &title, &hint, &mut |ui| {
            ui.text("Name", &mut gun.name);
            ui.number("Magazine", &mut gun.magazine);
            ui.number("Loaded", &mut gun.loaded);
            ui.number("Critical", &mut gun.critical);
            if ui.button("Reload") {
                table.action = Some(Action::Reload { gun: index as u8 });
            }
            if index > 0 && ui.button("Take in hand") {
                drawn = index;
            }
        });
        removed = removed.or(gone.then_some(index));
    }
    if drawn > 0 || removed == Some(0) {
        // The magic is in the gun that was in hand.
        table.caster.bullet = None;
        guns.swap(0, drawn);
        ui.forget_typing();
    }
    guns.remove_some(removed);
    if ui.button("Add a gun") {
        table.desk.attempt(ui.add_item(guns, Gun::default()));
    }
    ui.number("Spare bullets", &mut table.caster.spare_bullets);
    ui.note("The chapter has no guns, so take their figures from your book. Only small Magispheres float; none hinders you.");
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
        table.desk.attempt(
            ui.add_item(supplies, Supply { name: "Golem materials".into(), count: 1.into() }),
        );
    }
}
