//! One cast's choices: targets, Metamagic, a mako stone and the caster's stance.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::tables::Armour;
use spellwright::systems::swordworld::{Card, StoneSize};

use super::{Table, gear, sheet};
use crate::app::widgets::{Bounds, Chip, Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, card: &Card, cost: i32) {
    if card.suits_friends() {
        allies(ui, table);
    }
    ui.open("div", "joined");
    let label = if card.is_bullet() { "Target’s Evasion" } else { "Target resistance" };
    ui.number_or(label, table.casting.aim.figure_mut(card), "secret");
    let penalty =
        |row: usize| match table.caster.penalty_in(Armour::ALL[row], card.class, table.rules) {
            0 => String::new(),
            penalty => words::number(penalty),
        };
    if let Some(row) = ui.pick(
        "Armour",
        Options { names: Armour::NAMES, detail: &penalty },
        table.caster.armour.index(),
        false,
    ) {
        table.caster.armour = Armour::ALL[row];
    }
    ui.close();
    metamagic(ui, table);
    stones(ui, table, cost);
    let count = table.casting.targets.len();
    let aim = table.casting.aim;
    let hints = [
        (count > 1).then(|| words::count(count as i32, "target")),
        aim.is_willing(card).then(|| "willing".into()),
        (aim.modifier.get() != 0).then(|| words::signed(aim.modifier.get())),
    ];
    let hint = hints.into_iter().flatten().collect::<Vec<_>>().join(", ");
    ui.fold("Targets and modifier", &hint, |ui| targets(ui, table, card));
    ui.fold("Stance and feats", "set once", |ui| {
        gear::stance(ui, table.caster);
        sheet::feats(ui, &mut table.caster.sheet);
    });
}

fn allies(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let mut adding = !ui.recall("adding").is_empty();
    ui.chips("Put it on", |ui| {
        for name in table.caster.friends() {
            if ui.toggle(name, "", Chip::of(table.casting.is_on(name))) {
                table.desk.attempt(table.casting.toggle_friend(name));
            }
        }
        adding ^= ui.button_as(Style::Chip, "Another ally", "");
    });
    if adding {
        ui.form("paste", |ui| {
            let name = ui.scratch_text("Ally’s name", "");
            if ui.button_as(Style::Submit, "Add", "") {
                table.desk.attempt(table.caster.add_ally(&name, table.casting));
                ui.remember("Ally’s name", "");
                adding = false;
            }
        });
    }
    if adding && ui.touched() == Some("Another ally") {
        ui.focus("Ally’s name");
    }
    ui.remember("adding", if adding { "yes" } else { "" });
}

fn targets(ui: &mut Ui<'_>, table: &mut Table<'_>, card: &Card) {
    let casting = &mut *table.casting;
    ui.number("Modifier to the check", &mut casting.aim.modifier);
    let mut willing = casting.aim.is_willing(card);
    if ui.tick("Nobody resists", &mut willing) {
        casting.aim.willing = Some(willing);
    }
    let bounds = Bounds { min: 1, max: 20, blank: None };
    let count = Some(casting.target_count() as i32);
    if let Some(count) = ui.figure("Number of targets", count, bounds).flatten() {
        casting.set_target_count(count as usize);
    }
    if casting.may_need_targets_feat() {
        ui.note(
            "Unless the card itself takes that many, declare Metamagic/Targets, which multiplies \
             the MP.",
        );
    }
    let mut removed = None;
    for (index, target) in casting.targets.iter_mut().enumerate() {
        let title = words::name_or(&target.name, &format!("Target {}", index + 1)).to_string();
        let own = target.resistance.map(|bonus| words::signed(bonus.get())).unwrap_or_default();
        let gone =
            ui.item(index, &title, if target.willing { "willing" } else { &own }, &mut |ui| {
                ui.text("Name", &mut target.name);
                ui.number_or("Own resistance", &mut target.resistance, "same");
                ui.tick("Waives resistance", &mut target.willing);
            });
        removed = removed.or(gone.then_some(index));
    }
    casting.targets.remove_some(removed);
}

fn metamagic(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let metamagic = &mut table.casting.metamagic;
    let feats = metamagic.offered(&table.caster.sheet);
    if feats.is_empty() {
        return;
    }
    ui.chips("Metamagic", |ui| {
        for feat in feats {
            let price = format!("×{}", metamagic.price(feat));
            if ui.toggle(feat.name(), &price, Chip::of(metamagic.has(feat))) {
                metamagic.toggle(feat);
            }
        }
    });
    for declared in metamagic.0.iter_mut().filter(|declared| !declared.feat.doubles()) {
        ui.number(&format!("{} multiplier", declared.feat.name()), &mut declared.times);
    }
}

fn stones(ui: &mut Ui<'_>, table: &mut Table<'_>, cost: i32) {
    let casting = &mut *table.casting;
    let sizes = table.caster.stone_sizes();
    if sizes.is_empty() {
        return;
    }
    ui.chips("Pay from a mako stone", |ui| {
        for StoneSize { points, count } in sizes {
            let chosen = Chip::of(casting.stone.get() == points);
            let detail = if count > 1 { format!("×{count}") } else { String::new() };
            if ui.toggle(&format!("{points}-point stone"), &detail, chosen) {
                casting.toggle_stone(points);
            }
        }
    });
    if table.caster.has_stone(casting.stone.get()) {
        let most = casting.most_from_stone(cost).to_string();
        ui.number_or("Most to take from it", &mut casting.from_stone, &most);
    }
}
