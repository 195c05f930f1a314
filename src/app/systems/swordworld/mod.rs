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
    Action, Aim, Caster, Casting, Spell, SwordWorld, Working, list, outcome,
};

use super::Screens;
use crate::app::widgets::{Style, Ui};

type Table<'a> = super::Table<'a, SwordWorld>;

fn working(table: &Table<'_>) -> Working {
    Working::new(table.caster, table.spell, table.casting, table.rules)
}

/// A button that plays `action`.
fn act(
    ui: &mut Ui<'_>,
    table: &mut Table<'_>,
    style: Style,
    label: &str,
    action: &dyn Fn() -> Action,
) {
    if ui.button_as(style, label, "") {
        table.action = Some(action());
    }
}

impl Screens for SwordWorld {
    const SIGIL: &'static str = "M12 2l2.5 3.5V15h-5V5.5zM12 7v8M6.5 15h11M12 15v5M10.5 21.5h3";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let (working, mp) = (working(table), table.caster.mp.get());
        let own = if ui.has_errors() { 0 } else { working.quote.cost - working.from_stone };
        ui.gauge("MP", mp, mp - own, table.caster.sheet.most_mp().total());
    }

    fn build(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        // The spell takes on the list's corrections, so that its link holds them. A half-typed name
        // may be another card's.
        let card = list::card_of(table.spell, table.rules);
        if ui.handling() && ui.touched() != Some("Spell name") {
            table.spell.design.card = card.clone();
        }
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
        table.action = Some(Action::cast(table.spell, table.casting));
    }

    fn played(action: &Action, casting: &mut Casting) {
        // Otherwise the next cast would spend another stone of the same size unasked.
        if let Action::Cast { .. } = action {
            (casting.stone, casting.from_stone) = (0.into(), None);
        }
    }

    fn opened(casting: &mut Casting) {
        casting.reset();
    }

    fn is_stock(spell: &Spell, rules: &HouseRules) -> bool {
        let listed = list::find(rules, spell.design.card.class, &spell.name);
        spell.design.listed
            && spell.gm.is_empty()
            && listed.is_some_and(|listed| listed.spell().note == spell.note)
    }

    fn granted(caster: &Caster, rules: &HouseRules) -> Vec<Spell> {
        hand::spells(caster, rules)
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        if let Some(cast) = &table.caster.awaiting {
            let (card, next) = (
                &cast.spell.design.card,
                cast.casting.targets.first().map_or("", |target| &target.name),
            );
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
            let (rules, casting) = (table.rules, table.casting.clone());
            act(ui, table, Style::Quiet, "Next round", &|| Self::wait(None, rules));
            // Firing is a Major Action, so it is not offered once this round’s is spent.
            if !table.caster.acted {
                act(ui, table, Style::Primary, "Fire", &|| Action::Fire(casting.clone()));
            }
            ui.close();
        }
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        let modifier =
            |ui: &mut Ui<'_>, aim: &mut Aim| ui.number("Modifier was", &mut aim.modifier);
        match action {
            Action::Cast { spell, casting: Casting { aim, .. } }
                if !spell.design.card.is_bullet() =>
            {
                ui.number_or("Resistance was", &mut aim.resistance, "secret") | modifier(ui, aim)
            }
            Action::Fire(Casting { aim, .. }) => {
                ui.number_or("Evasion was", &mut aim.evasion, "secret") | modifier(ui, aim)
            }
            Action::Settle { full } => ui.tick("It took full effect", full),
            Action::Resist { against, .. } => ui.number_or("Their total was", against, "secret"),
            _ => false,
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
