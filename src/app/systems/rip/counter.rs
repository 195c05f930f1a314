//! Countering from any page, without touching the spell in the builder: Counter, a number of dice,
//! Roll Sorcery.

use spellwright::systems::rip::counter::{self, Link};
use spellwright::systems::rip::{Action, Figures, Mana, Source, Spell, Wager, offers};

use super::{Table, offer, wager};
use crate::app::widgets::{Bounds, Options, Style, Ui};

const OPEN: &str = "countering";
const THEIRS: &str = "Their mana";

pub fn is_open(ui: &Ui<'_>) -> bool {
    !ui.recall(OPEN).is_empty()
}

pub fn button(ui: &mut Ui<'_>) {
    let open = is_open(ui);
    if ui.button("Counter") {
        ui.remember(OPEN, if open { "" } else { "0" });
    }
    ui.last().attr("aria-expanded", if open { "true" } else { "false" });
}

pub fn panel(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let spells = counter::interrupts(table.caster);
    let chosen = ui.recall(OPEN).parse().unwrap_or(0);
    let Some(spell) = spells.get(chosen).or(spells.first()) else {
        return ui.note(
            "A counter needs Primal magic, or a prelearned spell that is marked as an interrupt.",
        );
    };
    let names: Vec<&str> = spells.iter().map(Spell::title).collect();
    if let Some(chosen) = ui.pick("Interrupt", Options::plain(&names), chosen, false) {
        ui.remember(OPEN, &chosen.to_string());
    }
    let theirs = ui.recall(THEIRS).parse().ok();
    let mut casting = counter::casting(spell, table.casting, theirs.map(Mana::new));
    if spell.design.blasts() {
        if let Some(typed) =
            ui.figure(THEIRS, theirs, Bounds { min: 0, max: 999, blank: Some("secret") })
        {
            ui.remember(THEIRS, &typed.map(|mana| mana.to_string()).unwrap_or_default());
        }
        if theirs.is_none() {
            ui.note(counter::BLIND);
        }
    }
    let figures = Figures::of(table.caster, spell, &casting);
    let wager = Wager::new(&figures, spell, table.rules);
    ui.note(&format!(
        "Needs {} mana, {} from the pool. Tap to draw:",
        wager.cost,
        wager.committed()
    ));
    if casting.source != Source::Area {
        ui.note(&casting.source.summary(table.caster));
    }
    let tapped = wager::columns(ui, &offers::for_counter(table.caster, &wager), None, wager::works);
    if let Some(dice) = tapped {
        casting.dice.set(dice);
        table.action = Some(Action::cast(spell, &casting));
        ui.remember(OPEN, "");
        ui.remember(THEIRS, "");
    } else if let Some(link) = counter::unanswered(&table.caster.chain) {
        offer(ui, &mut table.action, "They counter", &link.name, Action::Countered);
    }
}

/// The spells that answer one another, with those that fall struck out.
pub fn chain(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let chain = &mut table.caster.chain;
    if !counter::is_contested(chain) {
        return;
    }
    ui.open("ol", "chain").attr("aria-label", "Counter chain");
    for (index, Link { name, mine, .. }) in chain.iter().enumerate() {
        ui.open("li", "").flag("data-mine", *mine);
        ui.leaf(if counter::stands(chain, index) { "b" } else { "s" }, "", name);
        ui.close();
    }
    ui.close();
    if counter::is_long(chain) {
        ui.note("So long a chain may give others extra actions.");
    }
    ui.open("div", "buttons chain-ends");
    ui.leaf("output", "", &counter::outcome(chain)).attr("aria-label", "Left standing");
    if counter::is_theirs_to_answer(chain) && ui.button_as(Style::Quiet, "They counter", "") {
        table.action = Some(Action::Countered);
    }
    if counter::may_be_too_weak(chain) && ui.button_as(Style::Quiet, "Too weak", "") {
        counter::rule_too_weak(chain);
    }
    if ui.close_button("Close the chain") {
        counter::close(table.caster);
    }
    ui.close();
}
