//! A Sword World caster's sheet.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::Sheet;
use spellwright::systems::swordworld::tables::{Class, Defence, Feat};

use super::{Table, gear};
use crate::app::widgets::{Chip, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    ui.section("Classes", |ui| classes(ui, &mut caster.sheet));
    let sheet = &mut caster.sheet;
    ui.section("Abilities", |ui| {
        ui.open("div", "joined");
        ui.number("Intelligence", &mut sheet.intelligence);
        ui.number("Spirit", &mut sheet.spirit);
        ui.number("Vitality", &mut sheet.vitality);
        ui.number("Dexterity", &mut sheet.dexterity);
        ui.close();
    });
    ui.section("Figures", |ui| {
        ui.note("A blank is derived from levels and abilities. Type a figure to use your sheet’s.");
        ui.number("MP now", &mut caster.mp);
        figures(ui, sheet);
    });
    ui.section("Set once", |ui| {
        ui.select("Armour", &mut caster.armour);
        gear::stance(ui, caster);
        feats(ui, &mut caster.sheet);
    });
    if !caster.allies.is_empty() {
        ui.section("Allies", |ui| {
            ui.list(
                &mut caster.allies,
                |name| (name.to_string(), String::new()),
                |ui, name| _ = ui.text("Name", name),
            )
        });
    }
}

fn classes(ui: &mut Ui<'_>, sheet: &mut Sheet) {
    ui.select("Race", &mut sheet.race);
    ui.open("div", "joined");
    for &class in Class::ALL {
        ui.number(class.name(), &mut sheet.classes[class].level);
    }
    ui.number("Marksman", &mut sheet.marksman);
    ui.number("Highest other class", &mut sheet.other_level);
    ui.close();
    for class in sheet.barred_classes() {
        ui.alert(&format!(
            "A {} cannot be a {}, though that magic still affects one.",
            sheet.race.name(),
            class.name()
        ));
    }
    if sheet.is_wizard() {
        ui.callout("As both Sorcerer and Conjurer, you are called a Wizard.");
    }
    if sheet.is_beyond_the_source() {
        ui.note("The source chapter, and the starter list, stop at level 6.");
    }
    if sheet.has(Class::Priest) {
        ui.text("Your one god", &mut sheet.god);
        ui.note("Keep that god’s teachings, or lose the special spells along with its favour.");
    }
}

fn figures(ui: &mut Ui<'_>, sheet: &mut Sheet) {
    let mut ledgers =
        vec![sheet.most_mp(), sheet.defence(Defence::Willpower), sheet.defence(Defence::Fortitude)];
    let total = |ledger: &spellwright::play::Ledger| words::number(ledger.total());
    ui.open("div", "joined");
    ui.number_or("Maximum MP", &mut sheet.typed_mp, &total(&ledgers[0]));
    ui.number_or("Willpower", &mut sheet.typed_willpower, &total(&ledgers[1]));
    ui.number_or("Fortitude", &mut sheet.typed_fortitude, &total(&ledgers[2]));
    for &class in Class::ALL {
        let training = &mut sheet.classes[class];
        if training.level.get() > 0 {
            let ledger = training.ledger(class, sheet.intelligence);
            ui.number_or(
                &format!("{} Magic Power", class.name()),
                &mut training.magic_power,
                &total(&ledger),
            );
            ledgers.push(ledger);
        }
    }
    ui.close();
    ui.fold("Where these come from", "", |ui| ledgers.iter().for_each(|ledger| ui.ledger(ledger)));
}

pub fn feats(ui: &mut Ui<'_>, sheet: &mut Sheet) {
    ui.chips("Feats you have", |ui| {
        for &feat in Feat::ALL {
            let label = if feat == Feat::Other {
                feat.name().into()
            } else {
                format!("Metamagic/{}", feat.name())
            };
            sheet.feats[feat] ^= ui.toggle(&label, "", Chip::of(sheet.feats[feat]));
        }
        for &class in Class::ALL {
            let training = &mut sheet.classes[class];
            let label = format!("MP Save/{}", class.name());
            training.mp_save ^=
                training.level.get() > 0 && ui.toggle(&label, "", Chip::of(training.mp_save));
        }
    });
}
