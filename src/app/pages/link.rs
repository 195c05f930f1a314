//! The page that a link opens. It changes nothing until the user saves.

use spellwright::formats::Fault;
use spellwright::formats::backup::Offer;
use spellwright::formats::link::{Link, Subject};
use spellwright::formats::record::Kind;
use spellwright::play::{Choice, HouseRules, Name, Note, Quote, System, spell_title};
use spellwright::with_system;

use super::{builder, dock, offers, spells};
use crate::app::desk::Desk;
use crate::app::route;
use crate::app::seat::Seat;
use crate::app::seated::{self, Opening};
use crate::app::widgets::{Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, payload: &str) {
    let shown = Link::open(payload).and_then(|link| {
        ui.current().attr("data-system", link.system.game().slug);
        if link.subject == Subject::Spell { spell(ui, desk, &link) } else { records(ui, desk, &link) }
    });
    if let Err(fault) = shown {
        ui.title("This link does not open");
        ui.alert(&format!("This link {fault}"));
        ui.link("Go to the home page", route::HOME);
    }
}

fn records(ui: &mut Ui<'_>, desk: &mut Desk, link: &Link) -> Result<(), Fault> {
    desk.offers = link.records(&|key| desk.get(key))?.into_iter().map(Offer::new).collect();
    ui.title(if link.subject == Subject::Caster { "A shared caster" } else { "Shared house rules" });
    offers::show(ui, desk);
    Ok(())
}

/// A linked spell, priced with the sender's figures.
struct Card {
    name: Name,
    note: Note,
    quote: Quote,
    /// How the rulings that its price depends on differ, going from the reader's to the sender's.
    differences: Vec<String>,
}

impl Card {
    fn of<S: System>(link: &Link, ours: &HouseRules) -> Result<Self, Fault> {
        let shared = link.spell::<S>()?;
        let quote = S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
        let differences = S::rules_for(&shared.spell, ours).differences(&shared.rules, S::GAME.rulings);
        Ok(Self { name: shared.spell.name, note: shared.spell.note, quote, differences })
    }
}

fn spell(ui: &mut Ui<'_>, desk: &mut Desk, link: &Link) -> Result<(), Fault> {
    let system = link.system;
    let casters = desk.summaries(Kind::Caster, system);
    let usual = casters.iter().position(|caster| Some(caster.id) == desk.chosen(system)).unwrap_or(0);
    // By key, since the list's order changes as casters are saved in other tabs.
    let chosen = match ui.recall("caster").as_str() {
        "" => usual,
        key => casters.iter().position(|caster| caster.key() == key).unwrap_or(casters.len()),
    };
    let ours = casters.get(chosen).and_then(|caster| desk.rule_set(system, caster.house_rules?));
    let ours = ours.as_ref().map_or(HouseRules::DEFAULTS, |dated| &dated.set.rules);
    let card = with_system!(system, S => Card::of::<S>(link, ours))?;

    ui.group("spell-card", |ui| {
        super::sigil(ui, system);
        ui.leaf("small", "", &format!("A {} spell, with the sender’s figures", system.name()));
        ui.title(spell_title(&card.name));
        ui.paragraph(&card.quote.summary);
        if !card.note.is_empty() {
            ui.leaf("p", "written", &card.note);
        }
        ui.group("figures", |ui| dock::figures(ui, system.game(), &card.quote));
    });
    ui.problems(&card.quote.problems, None);
    if !card.differences.is_empty() {
        ui.callout("The sender’s house rules differ from yours, so this spell may be priced differently once saved. From yours to theirs:");
        offers::differences(ui, &card.differences);
    }
    if !casters.is_empty() {
        let names: Vec<&str> = casters.iter().map(|caster| caster.name.as_str()).chain(["A new caster"]).collect();
        if let Some(index) = ui.pick("Save to", Options::plain(&names), chosen, false) {
            ui.remember(
                "caster",
                &casters.get(index).map_or_else(|| "new".into(), spellwright::formats::record::Summary::key),
            );
        }
    }
    if ui.button_as(Style::Primary, "Save spell", "") {
        let mut seat =
            casters.get(chosen).and_then(|caster| Seat::open(desk, system, caster.id)).unwrap_or_else(|| {
                let player = seated::ready_made(system, &mut desk.dice);
                Seat::create(desk, system, player)
            });
        desk.choose(system, seat.player.profile().id);
        spells::open(ui, &mut seat, Opening::Linked(link));
        builder::save(desk, &mut seat);
        seat.save(desk);
    }
    ui.group("flow", |ui| card.quote.ledgers.iter().for_each(|ledger| ui.section(ledger.name, |ui| ui.ledger(ledger))));
    Ok(())
}
