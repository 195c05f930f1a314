//! The parts of a Conquest spell: Technique, Matrixes, damage, area, range and duration.

use spellwright::play::{Choice, words};
use spellwright::systems::conquest::matrix::{GRADE_SHARES, Matrix};
use spellwright::systems::conquest::tables::{
    Die, Duration, Lingering, Measure, Outcome, Range, Technique,
};
use spellwright::systems::conquest::{Area, Blend, Design, Sheet};

use super::Table;
use crate::app::widgets::{Chip, Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    ui.choose("Technique", &mut design.technique, &|row| {
        format!("×{}", Technique::ALL[row].multiplier())
    });
    if design.offers_more_techniques(table.rules) {
        more_techniques(ui, design);
    }
    matrixes(ui, design);
    ui.ladder("Range", &mut design.range, &|row| words::signed(Range::ALL[row].price()));
    area(ui, design);
    ui.ladder("Duration", &mut design.duration, &|row| words::signed(Duration::ALL[row].price()));
    if design.offers_concentration() {
        ui.tick("Needs concentration", &mut design.concentration);
    }
    damage(ui, design, &table.caster.sheet);
}

fn more_techniques(ui: &mut Ui<'_>, design: &mut Design) {
    let main = design.technique;
    ui.chips("Further Techniques", |ui| {
        for &technique in Technique::ALL.iter().filter(|technique| **technique != main) {
            let used = design.more_techniques.contains(&technique);
            if ui.toggle(technique.name(), &format!("×{}", technique.multiplier()), Chip::of(used))
            {
                design.toggle_technique(technique);
            }
        }
    });
}

fn matrixes(ui: &mut Ui<'_>, design: &mut Design) {
    ui.chips("Matrix", |ui| {
        for &matrix in Matrix::ALL {
            let used = design.form(matrix).is_some();
            let combines = design.combines_with(matrix);
            let state = if used || combines { Chip::of(used) } else { Chip::Faint };
            if ui.toggle(matrix.name(), &matrix.value().to_string(), state) {
                design.toggle_matrix(matrix);
            }
        }
    });
    let written =
        |Blend { first, second, result }| format!("{} + {}: {result}", first.name(), second.name());
    ui.note(&design.blends().into_iter().map(written).collect::<Vec<_>>().join(" · "));
    for form in design.forms.iter_mut() {
        let share = |grade: usize| GRADE_SHARES[grade].into();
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
            *area = Area::starting(area.measure);
        }
        let label = match area.measure {
            Measure::Caster => return,
            Measure::Creatures => "Creatures",
            Measure::Weight => "Pounds",
            Measure::Diameter => "Feet across",
        };
        ui.number(label, &mut area.size);
    });
}

fn damage(ui: &mut Ui<'_>, design: &mut Design, sheet: &Sheet) {
    ui.open("div", "joined");
    let chosen = design.damage.map_or(0, |damage| damage.outcome.index() + 1);
    if let Some(chosen) =
        ui.pick("Effect", Options::plain(&["No damage", "Damage", "Healing"]), chosen, false)
    {
        design.set_outcome(chosen.checked_sub(1).map(|index| Outcome::ALL[index]), sheet);
    }
    let lasts = design.deals_lasting_damage();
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
