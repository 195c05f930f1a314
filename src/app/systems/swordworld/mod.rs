//! Sword World's screens.

mod advice;
mod card;
mod casting;
mod gear;
mod hand;
mod import;
mod odds;
mod scene;
mod sheet;

use spellwright::play::{HouseRules, Quote, System, words};
use spellwright::systems::swordworld::{
    Action, Aim, Caster, Casting, Correction, Spell, SwordWorld, Working, hooks, list, outcome,
};

use super::Screens;
use crate::app::widgets::{Style, Ui};

type Table<'a> = super::Table<'a, SwordWorld>;

fn working(table: &Table<'_>) -> Working {
    Working::new(table.caster, table.spell, table.casting, table.rules)
}

/// A button that plays `action`.
fn act(ui: &mut Ui<'_>, table: &mut Table<'_>, style: Style, label: &str, action: Action) {
    if ui.button_as(style, label, "") {
        table.action = Some(action);
    }
}

impl Screens for SwordWorld {
    const SIGIL: &'static str = "M12 2l2.5 3.5V15h-5V5.5zM12 7v8M6.5 15h11M12 15v5M10.5 21.5h3";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let mp = table.caster.mp.get();
        let after = if ui.has_errors() { mp } else { working(table).mp_after(table.caster) };
        ui.gauge("MP", mp, after, table.caster.sheet.most_mp().total());
    }

    fn build(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        // A half-typed name may be another card's.
        if ui.handling() && ui.touched() != Some("Spell name") {
            list::follow(table.spell, table.rules);
        }
        let card = list::card_of(table.spell, table.rules);
        card::face(ui, table, &card);
        let is_new = card::opened_as_own(ui, table);
        if is_new {
            card::editor(ui, table, &card, true);
        }
        hand::show(ui, table);
        gear::remedies(ui, table, &card, &quote.problems);
        casting::show(ui, table, &card, quote.cost);
        if !is_new {
            card::editor(ui, table, &card, false);
        }
    }

    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, _: &Quote) {
        advice::suggestions(ui, table, &working(table));
    }

    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, _: &Quote) {
        let working = working(table);
        advice::trade_offs(ui, table, &working);
        odds::show(ui, table, &working);
    }

    fn cast(table: &mut Table<'_>) {
        table.action = hooks::cast(table.caster, table.spell, table.casting, table.rules);
    }

    fn played(action: &Action, casting: &mut Casting) {
        hooks::played(action, casting);
    }

    fn opened(casting: &mut Casting) {
        hooks::opened(casting);
    }

    fn is_stock(spell: &Spell, rules: &HouseRules) -> bool {
        hooks::is_stock(spell, rules)
    }

    fn granted(caster: &Caster, rules: &HouseRules) -> Vec<Spell> {
        hooks::granted(caster, rules)
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        if let Some(cast) = &table.caster.awaiting {
            let card = &cast.spell.design.card;
            let next = cast.next_target();
            ui.open("div", "question");
            ui.note(&format!("{} {} on {next}", cast.spell.title(), words::number(cast.total)));
            for full in [false, true] {
                if ui.button(outcome(card, full)) {
                    table.action = Some(Action::Settle { full });
                }
            }
            ui.close();
        }
        if let Some(bullet) = &table.caster.bullet {
            ui.open("div", "question");
            ui.note(&format!("{} is in the gun", bullet.spell.title()));
            act(ui, table, Style::Quiet, "Next round", Self::wait(None, table.rules));
            if table.caster.can_fire() {
                act(ui, table, Style::Primary, "Fire", Action::Fire(table.casting.clone()));
            }
            ui.close();
        }
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        let modifier =
            |ui: &mut Ui<'_>, aim: &mut Aim| ui.number("Modifier was", &mut aim.modifier);
        match action.correction() {
            Some(Correction::Check(aim)) => {
                ui.number_or("Resistance was", &mut aim.resistance, "secret") | modifier(ui, aim)
            }
            Some(Correction::Shot(aim)) => {
                ui.number_or("Evasion was", &mut aim.evasion, "secret") | modifier(ui, aim)
            }
            Some(Correction::Verdict(full)) => ui.tick("It took full effect", full),
            Some(Correction::TheirTotal(total)) => ui.number_or("Their total was", total, "secret"),
            None => false,
        }
    }

    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        scene::show(ui, table);
    }

    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        sheet::show(ui, table);
    }

    fn spells(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        ui.section("Spell list", |ui| {
            import::show(ui, table);
            ui.fold("Every card", "", |ui| hand::whole_list(ui, table));
        });
    }

    fn house_rules(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        ui.section("Spell list", |ui| {
            ui.note("To correct a starter card, open it in the builder and unfold Edit the card.");
            import::show(ui, table);
        });
    }
}
