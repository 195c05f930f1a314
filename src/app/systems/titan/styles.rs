//! The styles, and what each brings with it: time, rune blocks, batches and the advantages.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::plan::Plan;
use spellwright::systems::titan::styles::{MIX_BONUS, Pace, Style, Utterance};
use spellwright::systems::titan::{Advantage, Block, Figures, potions};

use super::Table;
use crate::app::widgets::{Chip, Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (design, casting, sheet) =
        (&mut table.spell.design, &mut *table.casting, &table.caster.sheet);
    ui.chips("Style", |ui| {
        for &style in Style::ALL {
            let used = design.uses(style);
            if ui.toggle(style.name(), "", Chip::of(used)) {
                // Alchemy starts alone, since it mixes only by the GM's leave.
                design.styles.retain(|other| *other != style && (used || style != Style::Alchemy));
                if !used {
                    _ = design.styles.add(style);
                }
            }
        }
    });
    let extra = design.extra_styles();
    if extra > 0 {
        let names = &["+0 energy", "+2 energy", "+4 energy", "+6 energy"][..=extra as usize];
        let detail = &|row| format!("+{} skill", MIX_BONUS * (extra - row as i32));
        let chosen = design.for_energy.get().min(extra) as usize;
        if let Some(row) = ui.pick("Mixing gives", Options { names, detail }, chosen, false) {
            design.for_energy.set(row as i32);
        }
    }
    if sheet.advantages[Advantage::Archmage] || design.utterance != Utterance::Whole {
        ui.choose("An Archmage uses", &mut design.utterance, &|row| {
            words::signed(Utterance::ALL[row].bonus())
        });
    }
    for (advantage, style, used) in [
        (Advantage::Subtle, Style::Mudric, &mut casting.subtle),
        (Advantage::Quiet, Style::Mantric, &mut casting.quiet),
    ] {
        if sheet.advantages[advantage] && design.uses(style) {
            ui.tick(advantage.name(), used);
        }
    }
    if design.uses(Style::Runic) {
        runes(ui, table);
    }
    let (design, casting, caster) = (&table.spell.design, &mut *table.casting, &*table.caster);
    let plan = Plan::new(Figures::of(caster, design, casting), table.spell, table.rules);
    if design.is_potion() {
        ui.number("Potions", &mut casting.doses);
        if potions::may_omit(caster, &plan) {
            let mut names = potions::word_ingredients(design, table.rules);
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
            "Needs {} (house ingredients). They are costly and the apparatus is fragile; the GM sets the price. One \
             potion is rolled, and a batch takes 10. Range and duration come out of the margin afterwards.",
            potions::ingredients(caster, &plan, casting, table.rules)
        ));
    } else if design.utterance == Utterance::Nothing {
        ui.pair("Casting time", "half a round");
        ui.note("That leaves room for one ordinary spell in the same round.");
    } else {
        let turns = Pace::of(caster, design, casting, table.rules).turns(
            &design.styles,
            plan.count,
            plan.prepositions,
        );
        let mut time = words::count(turns, "turn");
        if let Some(limit) = plan.figures.word_limit(&design.styles) {
            time = format!("{time} · {} of {limit} words", plan.count);
        }
        ui.pair("Casting time", &time);
    }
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
            table.desk.attempt(
                table.caster.blocks.add(Block { runes: design.runes().as_str().into(), tattoo }),
            );
        }
    }
    ui.close();
}
