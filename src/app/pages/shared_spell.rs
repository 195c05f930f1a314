//! A linked spell, as a card that a GM can approve at a glance, adjust and share back.

use spellwright::formats::Fault;
use spellwright::formats::link::{self, Link};
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::{
    Choice, GmCalls, HouseRules, Name, Note, Quote, System, json, spell_title,
};
use spellwright::with_system;

use super::{builder, dock, sharing};
use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::Page;
use crate::app::seat::Seat;
use crate::app::seated::Opening;
use crate::app::widgets::{Options, Style, Ui};

/// The GM's calls made on this page, as JSON.
const CALLS: &str = "calls";

/// The spell, priced with the sender's figures.
struct Card {
    name: Name,
    note: Note,
    gm: GmCalls,
    quote: Quote,
    /// How the rulings that its price depends on differ, going from the reader's to the sender's.
    differences: Vec<String>,
    /// Its link, with the calls made here.
    payload: String,
}

impl Card {
    fn of<S: System>(
        link: &Link,
        calls: Option<GmCalls>,
        ours: &HouseRules,
    ) -> Result<Self, Fault> {
        let mut shared = link.spell::<S>()?;
        shared.spell.gm = calls.unwrap_or(shared.spell.gm);
        let quote = S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
        let differences =
            S::rules_for(&shared.spell, ours).differences(&shared.rules, S::GAME.rulings);
        let (payload, spell) = (link::to_shared(&shared), shared.spell);
        Ok(Self { name: spell.name, note: spell.note, gm: spell.gm, quote, differences, payload })
    }
}

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, link: &Link) -> Result<(), Fault> {
    let system = link.system;
    let casters = desk.store.summaries(Kind::Caster, system);
    let chosen = chosen(ui, desk, link, &casters);
    let seat = casters.get(chosen).and_then(|caster| Seat::open(desk, system, caster.id));
    let ours = seat.as_ref().map_or(HouseRules::DEFAULTS, Seat::rules);
    let made = Some(ui.recall(CALLS)).filter(|made| !made.is_empty()).or_else(browser::page_state);
    let made = made.and_then(|made| json::read(&made).ok());
    let mut card = with_system!(system, S => Card::of::<S>(link, made, ours))?;
    let (link, calls) = (Link::open(&card.payload)?, card.gm.clone());

    ui.open("div", "flow");
    ui.open("div", "column");
    heading(ui, &link, &card);
    ui.problems(&card.quote.problems, Some(&mut card.gm));
    if !card.differences.is_empty() {
        ui.callout("The sender’s house rules differ from yours, so it may be priced differently once saved. From yours to theirs:");
        ui.bullets(&card.differences);
    }
    if let Some(changes) = seat.as_ref().and_then(|seat| seat.player.changes_from_saved(&link)) {
        ui.callout(if changes.is_empty() {
            "You have this spell already."
        } else {
            "Changed from your saved copy:"
        });
        ui.bullets(&changes);
    }
    if !casters.is_empty() {
        let names: Vec<&str> =
            casters.iter().map(|caster| caster.name.as_str()).chain(["A new caster"]).collect();
        if let Some(index) = ui.pick("Save to", Options::plain(&names), chosen, false) {
            ui.remember("caster", &casters.get(index).map_or_else(|| "new".into(), Summary::key));
        }
    }
    if ui.button_as(Style::Primary, "Save spell", "") {
        save(desk, seat, &link);
    }
    builder::gm(ui, &mut card.gm, &card.quote.ledgers);
    ui.group("buttons", |ui| sharing::button(ui, "Share back"));
    if sharing::is_open(ui) {
        let name = spell_title(&card.name);
        sharing::panel(
            ui,
            name,
            &card.payload,
            sharing::Also::Text(&card.quote.written(system.game(), name, &card.note)),
        );
    }
    ui.close();
    ui.group("column", |ui| {
        card.quote.ledgers.iter().for_each(|ledger| {
            ui.section(&format!("{}, line by line", ledger.name), |ui| ui.ledger(ledger))
        })
    });
    ui.close();
    if card.gm != calls {
        let made = json::write(&card.gm);
        ui.remember(CALLS, &made);
        browser::set_page_state(&made);
    }
    Ok(())
}

/// The position among `casters` of the one to save to; past the end for a new one.
fn chosen(ui: &Ui<'_>, desk: &mut Desk, link: &Link, casters: &[Summary]) -> usize {
    // Kept by key, since the list's order changes as casters are saved in other tabs.
    match ui.recall("caster").as_str() {
        "" => casters
            .iter()
            .position(|caster| Some(caster.id) == desk.store.in_use(link.system))
            .unwrap_or(0),
        key => casters.iter().position(|caster| caster.key() == key).unwrap_or(casters.len()),
    }
}

fn heading(ui: &mut Ui<'_>, link: &Link, card: &Card) {
    ui.group("spell-card", |ui| {
        super::sigil(ui, link.system);
        ui.leaf("small", "", &format!("{}, with the sender’s figures", link.system.name()));
        ui.title(spell_title(&card.name));
        ui.paragraph(&card.quote.summary);
        if !card.note.is_empty() {
            ui.leaf("p", "written", &card.note);
        }
        ui.group("figures", |ui| dock::figures(ui, link.system.game(), &card.quote));
        if !card.gm.is_empty() {
            ui.leaf("span", "badge", "has a GM’s adjustments or overrules")
                .flag("data-changed", true);
        }
    });
}

fn save(desk: &mut Desk, seat: Option<Seat>, link: &Link) {
    let mut seat = seat.unwrap_or_else(|| Seat::ready_made(desk, link.system));
    desk.store.take_up(link.system, seat.player.profile().id);
    seat.player.open(Opening::Linked(link));
    browser::go(&Page::Build.address(link.system));
    builder::save(desk, &mut seat);
    seat.save(desk);
}
