//! The styles, and what each brings with it: time, rune blocks, batches and the advantages.

use spellwright::play::{Choice, HouseRules, words};
use spellwright::systems::titan::plan::Plan;
use spellwright::systems::titan::styles::{CastingTime, Style, Utterance};
use spellwright::systems::titan::{Advantage, Caster, Casting, Figures, potions};

use super::Table;
use crate::app::widgets::{Chip, Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    let casting = &mut *table.casting;
    let sheet = &table.caster.sheet;
    ui.chips("Style", |ui| {
        for &style in Style::ALL {
            if ui.toggle(style.name(), "", Chip::of(design.uses(style))) {
                design.switch_style(style);
            }
        }
    });
    let mixes = design.mixes();
    if mixes.len() > 1 {
        let energies: Vec<String> =
            mixes.iter().map(|mix| format!("+{} energy", mix.energy)).collect();
        let names: &Vec<&str> = &energies.iter().map(String::as_str).collect();
        let detail = &|row: usize| format!("+{} skill", mixes[row].skill);
        let chosen = mixes.iter().position(|mix| *mix == design.mix()).unwrap_or(0);
        if let Some(row) = ui.pick("Mixing gives", Options { names, detail }, chosen, false) {
            design.for_energy.set(row as i32);
        }
    }
    if sheet.chooses_utterance(design) {
        ui.choose("An Archmage uses", &mut design.utterance, &|row| {
            words::signed(Utterance::ALL[row].bonus())
        });
    }
    if sheet.can_be_subtle(design) {
        ui.tick(Advantage::Subtle.name(), &mut casting.subtle);
    }
    if sheet.can_be_quiet(design) {
        ui.tick(Advantage::Quiet.name(), &mut casting.quiet);
    }
    if design.uses(Style::Runic) {
        runes(ui, table);
    }
    let figures = Figures::of(table.caster, &table.spell.design, table.casting);
    let plan = Plan::new(figures, table.spell, table.rules);
    match CastingTime::of(table.caster, &plan, table.casting, table.rules) {
        CastingTime::Brewed => brewing(ui, table.caster, &plan, table.casting, table.rules),
        CastingTime::HalfRound => {
            ui.pair("Casting time", "half a round");
            ui.note("That leaves room for one ordinary spell in the same round.");
        }
        CastingTime::Turns(turns) => {
            let mut time = words::count(turns, "turn");
            if let Some(limit) = figures.word_limit(&plan.design.styles) {
                time = format!("{time} · {} of {limit} words", plan.count);
            }
            ui.pair("Casting time", &time);
        }
    }
}

fn brewing(
    ui: &mut Ui<'_>,
    caster: &Caster,
    plan: &Plan<'_>,
    casting: &mut Casting,
    rules: &HouseRules,
) {
    ui.number("Potions", &mut casting.doses);
    if potions::may_omit(caster, plan) {
        let mut names = potions::word_ingredients(plan.design, rules);
        names.insert(0, "Nothing");
        let chosen = casting
            .omitted
            .map(|index| index.get() as usize + 1)
            .filter(|row| *row < names.len())
            .unwrap_or(0);
        if let Some(row) = ui.pick("Leave out", Options::plain(&names), chosen, false) {
            casting.omitted = row.checked_sub(1).map(|index| (index as i32).into());
        }
    }
    ui.note(&format!(
        "Needs {} (house ingredients). They are costly and the apparatus is fragile; the GM \
         sets the price. One potion is rolled, and a batch takes 10. Range and duration come \
         out of the margin afterwards.",
        potions::ingredients(caster, plan, casting, rules)
    ));
}

fn runes(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &table.spell.design;
    ui.tick("My runes are out of reach", &mut table.casting.no_runes);
    if let Some(block) = table.caster.block(design) {
        ui.note(if block.tattoo {
            "This spell is tattooed on you."
        } else {
            "A block is set for this spell."
        });
        return;
    }
    ui.open("div", "buttons even");
    for (label, tattoo) in [("Set a rune block", false), ("Tattoo it", true)] {
        if ui.button(label) {
            table.desk.attempt(table.caster.set_runes(design, tattoo));
        }
    }
    ui.close();
}
