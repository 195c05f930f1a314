//! The parts of a Conquest spell: Technique, Matrixes, damage, area, range and duration.

use spellwright::play::{Choice, words};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::rulings::TECHNIQUES;
use spellwright::systems::conquest::tables::{
    Die, Duration, Lingering, Measure, Outcome, Range, Technique,
};
use spellwright::systems::conquest::{Damage, Design, Form, cost};

use super::Table;
use crate::app::widgets::{Chip, Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    ui.choose("Technique", &mut design.technique, &|row| {
        format!("×{}", Technique::ALL[row].multiplier())
    });
    if table.rules.departs(&TECHNIQUES) || !design.more_techniques.is_empty() {
        more_techniques(ui, design);
    }
    matrixes(ui, design);
    ui.ladder("Range", &mut design.range, &|row| words::signed(Range::ALL[row].price()));
    area(ui, design);
    ui.ladder("Duration", &mut design.duration, &|row| words::signed(Duration::ALL[row].price()));
    if design.duration != Duration::Instant || design.concentration {
        ui.tick("Needs concentration", &mut design.concentration);
    }
    let skill =
        design.matrixes().iter().map(|&matrix| table.caster.sheet.matrixes[matrix].get()).min();
    damage(ui, design, cost::dice_from_skill(skill.unwrap_or(0)));
}

fn more_techniques(ui: &mut Ui<'_>, design: &mut Design) {
    ui.chips("Further Techniques", |ui| {
        for &technique in Technique::ALL.iter().filter(|technique| **technique != design.technique)
        {
            let used = design.more_techniques.contains(&technique);
            if ui.toggle(technique.name(), &format!("×{}", technique.multiplier()), Chip::of(used))
            {
                design.more_techniques.retain(|other| *other != technique);
                if !used {
                    _ = design.more_techniques.add(technique);
                }
            }
        }
    });
}

fn matrixes(ui: &mut Ui<'_>, design: &mut Design) {
    ui.chips("Matrix", |ui| {
        for &matrix in Matrix::ALL {
            let used = design.form(matrix).is_some();
            let combines = design.forms.iter().all(|form| form.matrix.with(matrix).is_some());
            let state = if used || combines { Chip::of(used) } else { Chip::Faint };
            if ui.toggle(matrix.name(), &matrix.value().to_string(), state) {
                design.forms.retain(|form| form.matrix != matrix);
                if !used {
                    _ = design.forms.add(Form::new(matrix, 1));
                }
            }
        }
    });
    let (matrixes, mut made) = (design.matrixes(), String::new());
    for (index, first) in matrixes.iter().enumerate() {
        for second in &matrixes[index + 1..] {
            if let Some(result) = first.with(*second) {
                words::append(
                    &mut made,
                    " · ",
                    &format!("{} + {}: {result}", first.name(), second.name()),
                );
            }
        }
    }
    ui.note(&made);
    for form in design.forms.iter_mut() {
        let share = |grade: usize| ["full", "½", "⅓", "¼"][grade].into();
        let options = Options { names: &form.matrix.grades(), detail: &share };
        if let Some(grade) = ui.pick(
            &format!("{} form", form.matrix.name()),
            options,
            form.grade.get() as usize - 1,
            false,
        ) {
            form.grade.set(grade as i32 + 1);
        }
    }
}

fn area(ui: &mut Ui<'_>, design: &mut Design) {
    let area = &mut design.area;
    ui.group("joined", |ui| {
        if ui.select("Area", &mut area.measure) {
            area.size.set(if matches!(area.measure, Measure::Weight | Measure::Diameter) {
                10
            } else {
                1
            });
        }
        if area.measure != Measure::Caster {
            ui.number(
                ["Creatures", "Pounds", "Feet across"][area.measure.column()],
                &mut area.size,
            );
        }
    });
}

/// A newly chosen damage or healing starts with the dice that the caster's skill gives.
fn damage(ui: &mut Ui<'_>, design: &mut Design, from_skill: i32) {
    ui.open("div", "joined");
    let chosen = design.damage.map_or(0, |damage| damage.outcome.index() + 1);
    if let Some(chosen) =
        ui.pick("Effect", Options::plain(&["No damage", "Damage", "Healing"]), chosen, false)
    {
        let old = design.damage.unwrap_or(Damage {
            dice: from_skill.max(1).into(),
            die: Die::D6,
            ..Damage::default()
        });
        design.damage =
            chosen.checked_sub(1).map(|outcome| Damage { outcome: Outcome::ALL[outcome], ..old });
    }
    let lasts = design.deals_damage() && design.duration != Duration::Instant;
    if let Some(damage) = &mut design.damage {
        ui.number("Dice", &mut damage.dice);
        ui.ladder("Die", &mut damage.die, &|row| words::signed(Die::ALL[row].price()));
        ui.number("Extra points", &mut damage.points);
    }
    ui.close();
    if let Some(damage) = design.damage.as_mut().filter(|_| lasts)
        && let Some(chosen) = ui.radios(
            "Lasting damage is",
            Options::plain(Lingering::NAMES),
            damage.lingering.map(Choice::index),
        )
    {
        damage.lingering = Some(Lingering::ALL[chosen]);
    }
}
