//! One cast's choices: targets, Metamagic, a mako stone and the caster's stance.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::tables::{Armour, Feat, Purpose, Resistance};
use spellwright::systems::swordworld::{Card, Target, armour_penalty};

use super::{Table, gear, sheet};
use crate::app::widgets::{Bounds, Chip, Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, card: &Card, cost: i32) {
    let unopposed = matches!(card.resistance, Resistance::Cannot | Resistance::None);
    if card.is_friendly() || card.bonus.get() > 0 || (unopposed && card.purpose == Purpose::Other) {
        allies(ui, table);
    }
    ui.open("div", "joined");
    let aim = &mut table.casting.aim;
    if card.is_bullet() {
        ui.number_or("Target’s Evasion", &mut aim.evasion, "secret");
    } else {
        ui.number_or("Target resistance", &mut aim.resistance, "secret");
    }
    let penalty = |row: usize| match armour_penalty(Armour::ALL[row], card.class, table.rules).0 {
        penalty if penalty == 0 || table.caster.is_transformed() => String::new(),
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
    let mut hint = if count > 1 { words::count(count as i32, "target") } else { String::new() };
    let aim = table.casting.aim;
    words::append(&mut hint, ", ", if aim.is_willing(card) { "willing" } else { "" });
    if aim.modifier.get() != 0 {
        words::append(&mut hint, ", ", &words::signed(aim.modifier.get()));
    }
    ui.fold("Targets and modifier", &hint, |ui| targets(ui, table, card));
    ui.fold("Stance and feats", "set once", |ui| {
        gear::stance(ui, table.caster);
        sheet::feats(ui, &mut table.caster.sheet);
    });
}

fn allies(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (targets, allies) = (&mut table.casting.targets, &mut table.caster.allies);
    let mut adding = !ui.recall("adding").is_empty();
    ui.chips("Put it on", |ui| {
        for name in [Target::CASTER].into_iter().chain(allies.iter().map(|ally| &**ally)) {
            let chosen = targets.iter().any(|target| &*target.name == name);
            if ui.toggle(name, "", Chip::of(chosen)) {
                targets.retain(|target| &*target.name != name);
                if !chosen {
                    table.desk.attempt(targets.add(Target {
                        name: name.into(),
                        resistance: None,
                        willing: true,
                    }));
                }
            }
        }
        adding ^= ui.button_as(Style::Chip, "Another ally", "");
    });
    if adding {
        ui.form("paste", |ui| {
            let name = ui.scratch_text("Ally’s name", "");
            if ui.button_as(Style::Submit, "Add", "") {
                let name = name.trim();
                if !name.is_empty()
                    && name != Target::CASTER
                    && !allies.iter().any(|ally| &**ally == name)
                {
                    table.desk.attempt(allies.add(name.into()));
                    table.desk.attempt(targets.add(Target {
                        name: name.into(),
                        resistance: None,
                        willing: true,
                    }));
                }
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
    let (targets, bounds) = (&mut casting.targets, Bounds { min: 1, max: 20, blank: None });
    if let Some(count) =
        ui.figure("Number of targets", Some(targets.len().max(1) as i32), bounds).flatten()
    {
        let mut all = targets.to_vec();
        all.resize(count as usize, Target::default());
        *targets = all.into();
    }
    if targets.len() > 1 && !casting.metamagic.has(Feat::Targets) {
        ui.note("Unless the card itself takes that many, declare Metamagic/Targets, which multiplies the MP.");
    }
    let mut removed = None;
    for (index, target) in targets.iter_mut().enumerate() {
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
    targets.remove_some(removed);
}

fn metamagic(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (feats, metamagic) = (&table.caster.sheet.feats, &mut table.casting.metamagic);
    if metamagic.0.is_empty() && !Feat::ALL.iter().any(|&feat| feats[feat]) {
        return;
    }
    ui.chips("Metamagic", |ui| {
        for &feat in Feat::ALL {
            let times = metamagic.times(feat);
            if (feats[feat] || times > 1)
                && ui.toggle(feat.name(), &format!("×{}", times.max(2)), Chip::of(times > 1))
            {
                metamagic.set(feat, if times > 1 { 1 } else { 2 });
            }
        }
    });
    for declared in metamagic.0.iter_mut().filter(|declared| !declared.feat.doubles()) {
        ui.number(&format!("{} multiplier", declared.feat.name()), &mut declared.times);
    }
}

fn stones(ui: &mut Ui<'_>, table: &mut Table<'_>, cost: i32) {
    let (stones, casting) = (&table.caster.stones, &mut *table.casting);
    if stones.is_empty() {
        return;
    }
    ui.chips("Pay from a mako stone", |ui| {
        for points in 1..=stones.iter().map(|stone| stone.get()).max().unwrap_or(0) {
            let count = stones.iter().filter(|stone| stone.get() == points).count();
            let (chosen, detail) = (
                casting.stone.get() == points,
                if count > 1 { format!("×{count}") } else { String::new() },
            );
            if count > 0 && ui.toggle(&format!("{points}-point stone"), &detail, Chip::of(chosen)) {
                (casting.stone, casting.from_stone) =
                    ((if chosen { 0 } else { points }).into(), None);
            }
        }
    });
    if table.caster.has_stone(casting.stone.get()) {
        ui.number_or(
            "Most to take from it",
            &mut casting.from_stone,
            &cost.min(casting.stone.get()).to_string(),
        );
    }
}
