//! A Titan mage's sheet.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::lexicon::Class;
use spellwright::systems::titan::rulings::WORDS;
use spellwright::systems::titan::{Advantage, Fate, Term, Titan, Trait};

use super::{Table, phrase};
use crate::app::widgets::{Chip, Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (caster, rules) = (&mut *table.caster, table.rules);
    let sheet = &mut caster.sheet;
    let (attributes, skills) = Trait::ALL.split_at(Trait::Language.index());
    for (title, traits) in [("Attributes", attributes), ("Skills", skills)] {
        ui.section(title, |ui| {
            ui.ratings(traits, &mut sheet.traits);
            if traits == skills {
                ui.note("0 is unlearned. Magic Missile defaults to DX − 4.");
                return;
            }
            ui.pair("Maximum MP", &sheet.most_mp().to_string());
            ui.number("MP now", &mut caster.mp);
            ui.number("Hands", &mut sheet.hands);
            if caster.fate != Fate::Alive {
                ui.select("Fate", &mut caster.fate);
            }
        });
    }
    ui.section("Titans", |ui| {
        let names = [&["Choose"], Titan::NAMES].concat();
        let realm =
            |row: usize| row.checked_sub(1).map_or("", |row| Titan::ALL[row].realm().name).into();
        for &titan in Titan::ALL {
            // A field stays while it is being typed in, even at 0.
            if sheet.titans[titan].get() > 0 || ui.recall("typing") == titan.name() {
                if ui.number(titan.name(), &mut sheet.titans[titan]) {
                    ui.remember("typing", titan.name());
                }
                let most = (sheet.titans[titan].get() - 10).max(0);
                ui.note(&format!("Realm of {} · up to {most} MP a spell", titan.realm().name));
            }
        }
        let options = Options { names: &names, detail: &realm };
        if let Some(row) = ui.group("unprinted", |ui| ui.pick("Add a Titan", options, 0, false)) {
            let level = sheet.power();
            let skill = &mut sheet.titans[Titan::ALL[row - 1]];
            skill.set(if skill.get() == 0 { level } else { skill.get() });
        }
        ui.note("Give each level with Magery included.");
    });
    ui.chips("Advantages", |ui| {
        for &advantage in Advantage::ALL {
            sheet.advantages[advantage] ^=
                ui.toggle(advantage.name(), "", Chip::of(sheet.advantages[advantage]));
        }
    });
    let lexicon = Term::all(rules);
    ui.section("Words known", |ui| {
        super::widgets::from_table(ui, "Each with its meaning and energy.", rules, &WORDS);
        for &class in Class::ALL {
            let in_class = || lexicon.iter().filter(|term| term.said(rules).class == Some(class));
            let known = in_class().filter(|term| sheet.knows(term)).count() as i32;
            ui.fold(&format!("{}s", class.name()), &words::count(known, "word"), |ui| {
                ui.open("div", "chips");
                for term in in_class() {
                    if ui.toggle(
                        term.name(),
                        &phrase::gloss(&term.said(rules)),
                        Chip::of(sheet.knows(term)),
                    ) {
                        table.desk.attempt(sheet.switch(term));
                    }
                }
                ui.close();
            });
        }
        ui.folded_ledger(&sheet.points(rules));
    });
}
