//! The House rules page: which named set the caster plays by, and every ruling in it.

use spellwright::formats::link;
use spellwright::formats::record::{Kind, RuleSet};

use super::{ruling, sharing};
use crate::app::desk::Desk;
use crate::app::seat::Seat;
use crate::app::seated::Part;
use crate::app::widgets::{Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.title("House rules");
    ui.note("Changes reprice the spells of every caster who plays by this set. The log stays as it was.");
    choose_set(ui, desk, seat);
    manage_set(ui, desk, seat);
    seat.part(ui, desk, Part::HouseRules);
    ui.open("div", "flow");
    for &declared in seat.system.game().rulings {
        let Some(edit) = ruling::show(ui, declared, seat.rules()) else { continue };
        let mut rules = seat.rules().clone();
        rules.set(declared, edit.setting);
        let reversal = seat.player.set_rules(&mut desk.store, rules);
        if let Some(text) = edit.loss {
            desk.say_with_restore(&text, reversal);
        }
    }
    ui.close();
}

fn choose_set(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let sets = desk.store.summaries(Kind::HouseRules, seat.system);
    let profile = seat.player.profile();
    if sets.is_empty() && profile.house_rules.is_none() {
        return;
    }
    let mut names = vec!["The defaults"];
    names.extend(sets.iter().map(|set| set.name.as_str()));
    let mut chosen = sets
        .iter()
        .position(|set| Some(set.id) == profile.house_rules)
        .map_or(0, |index| index + 1);
    if chosen == 0 && profile.house_rules.is_some() {
        chosen = names.len();
        names.push("A missing set");
    }
    if let Some(index) = ui.pick("Plays by", Options::plain(&names), chosen, false) {
        profile.house_rules =
            index.checked_sub(1).and_then(|index| sets.get(index)).map(|set| set.id);
        ui.forget_typing();
    }
}

fn manage_set(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let Some(dated) = &seat.player.rule_set().cloned() else { return };
    let set = &dated.set;
    let (system, key, mut name) = (seat.system, Kind::HouseRules.key(set.id), set.name.clone());
    if ui.text("Name of this set", &mut name) {
        desk.store.save_rule_set(system, &RuleSet { name, ..set.clone() });
    }
    ui.group("buttons tools", |ui| {
        sharing::button(ui, "Share");
        if ui.button_as(Style::Quiet, "Duplicate", "") {
            let copy = RuleSet {
                id: desk.new_id(),
                name: format!("{} (copy)", set.title()).as_str().into(),
                rules: set.rules.clone(),
            };
            desk.store.save_rule_set(system, &copy);
            seat.player.profile().house_rules = Some(copy.id);
        }
        // Casters go on naming the set, so that restoring it restores their rules.
        if ui.button_as(Style::Danger, "Delete", "") {
            desk.delete(&key, set.title());
        }
    });
    if sharing::is_open(ui) {
        let file = &mut || desk.store.backup_of(std::slice::from_ref(&key)).written();
        sharing::panel(
            ui,
            set.title(),
            &link::to_house_rules(system, dated),
            sharing::Also::Backup(file),
        );
    }
}
