//! A Titan mage's sheet.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::lexicon::Class;
use spellwright::systems::titan::plan::mp_cap;
use spellwright::systems::titan::rulings::WORDS;
use spellwright::systems::titan::{Advantage, Fate, Term, Titan, Trait};

use super::{Table, phrase};
use crate::app::widgets::{Chip, Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    let rules = table.rules;
    let sheet = &mut caster.sheet;
    for (title, traits) in [("Attributes", Trait::ATTRIBUTES), ("Skills", Trait::SKILLS)] {
        ui.section(title, |ui| {
            ui.ratings(traits, &mut sheet.traits);
            if traits == Trait::SKILLS {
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
            if sheet.serves(titan) || ui.recall("typing") == titan.name() {
                if ui.number(titan.name(), &mut sheet.titans[titan]) {
                    ui.remember("typing", titan.name());
                }
                let most = mp_cap(sheet.titans[titan].get());
                ui.note(&format!("Realm of {} · up to {most} MP a spell", titan.realm().name));
            }
        }
        let options = Options { names: &names, detail: &realm };
        if let Some(row) = ui.group("unprinted", |ui| ui.pick("Add a Titan", options, 0, false)) {
            sheet.add_titan(Titan::ALL[row - 1]);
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
