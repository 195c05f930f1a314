//! The wager: what to commit and how many dice to draw, with the odds of each number, or a ritual
//! in its place.

use spellwright::dice::Chance;
use spellwright::play::{Choice, span};
use spellwright::systems::rip::offers::{self, Offer};
use spellwright::systems::rip::rulings::{AREAS, MISERABLE};
use spellwright::systems::rip::tables::Size;
use spellwright::systems::rip::{Area, Figures, Source, Wager, draw};

use super::Table;
use crate::app::widgets::{Options, Ui};

/// How an offer's gain is shown.
pub struct Gain {
    pub text: String,
    /// The length of its bar, from 0 to 1.
    pub height: f64,
}

/// A column for each offer: its odds, and a bar of them. Returns the dice of one that is tapped.
pub fn columns<G>(
    ui: &mut Ui<'_>,
    offers: &[Offer<G>],
    current: Option<i32>,
    gain: impl Fn(&Offer<G>) -> Gain,
) -> Option<i32> {
    let mut tapped = None;
    ui.open("div", "wagers");
    for offer in offers {
        let Gain { text, height } = gain(offer);
        let name = draw::count(offer.dice);
        if ui.open_button("wager", &name) {
            tapped = Some(offer.dice);
        }
        ui.bar_lengths(height, offer.leak.get()).flag("aria-current", current == Some(offer.dice));
        ui.current().flag("data-faint", !offer.allowed);
        ui.current().attr("aria-label", &format!("{name}: {text}, leak {}", offer.leak));
        ui.leaf("span", "", &name);
        ui.leaf("b", "", &text);
        ui.leaf("small", "", &offer.leak.to_string());
        ui.close();
    }
    ui.close();
    tapped
}

/// The gain of a draw into a spell.
pub fn works(offer: &Offer<Chance>) -> Gain {
    Gain { text: offer.gain.to_string(), height: offer.gain.get() }
}

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let figures = Figures::of(table.caster, table.spell, table.casting);
    let wager = Wager::new(&figures, table.spell, table.rules);
    let casting = &mut *table.casting;
    let committed = wager.committed();
    let odds = wager.planned();
    ui.open("div", "joined");
    if casting.ritual {
        ui.number_or("Mana to raise", &mut casting.mana, &wager.cost.to_string());
        ui.number("Assistants’ Ritual, summed", &mut casting.assistants);
    } else {
        if wager.uses_pool() {
            ui.number_or("From the pool", &mut casting.mana, &committed.to_string());
        }
        ui.number("Dice to draw", &mut casting.dice);
        let offers = offers::for_spell(table.caster, &wager, casting.dice.get());
        if let Some(dice) = columns(ui, &offers, Some(casting.dice.get()), works) {
            casting.dice.set(dice);
        }
    }
    let mut ritual = casting.ritual;
    if ui.tick("As a ritual", &mut ritual) {
        casting.set_ritual(ritual);
    }
    ui.close();
    ui.open("div", "note");
    ui.words(&if casting.ritual {
        let test = wager.test(committed).written(wager.target());
        format!("{}, in {}. {test}.", wager.holds(committed), span(wager.ritual_seconds()))
    } else {
        format!("The chance to work, and in red to leak. Too little mana: {}.", odds.short)
    });
    ui.words(&format!(" Miserable failure: {}", odds.miserable));
    ui.origin("a miserable failure", table.rules.origin(&MISERABLE));
    ui.close();
    if let Some(harm) = table.caster.harm() {
        ui.callout(&format!("From leaks: {harm}"));
    }
    ui.fold("Area and source", &table.casting.source.summary(table.caster), |ui| {
        area(ui, table);
        source(ui, table);
    });
}

pub fn area(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let area = &mut table.caster.area;
    let presets = Area::presets(table.rules);
    let names: Vec<&str> = presets.iter().map(|preset| preset.name).collect();
    let chosen = presets.iter().position(|&preset| area.is(preset));
    if let Some(row) = ui.radios("Area", Options::plain(&names), chosen) {
        area.set(presets[row]);
    }
    ui.open("div", "joined");
    ui.number_or("Most dice here", &mut area.limit, "no limit");
    ui.number("Forced dice", &mut area.forced);
    ui.number_or("Mana here for a ritual", &mut area.supply, "enough");
    ui.close();
    ui.group("buttons", |ui| {
        ui.note("Figures for areas");
        ui.origin("areas", table.rules.origin(&AREAS));
    });
}

pub fn source(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let source = &mut table.casting.source;
    let sources = source.among_others(table.caster);
    let names: Vec<&str> = sources.iter().map(|source| source.title(table.caster)).collect();
    let chosen = sources.iter().position(|other| other == source).unwrap_or(0);
    if let Some(chosen) = ui.pick("Draw from", Options::plain(&names), chosen, false) {
        *source = sources[chosen];
    }
    if let Source::Magic { magic, .. } = source {
        ui.note(magic.source());
    }
    if let Some(size) = source.sacrifice()
        && let Some(row) = ui.pick("Sacrifice", Options::plain(Size::NAMES), size.index(), true)
    {
        *source = Source::sacrificing(Size::ALL[row]);
    }
    if let Source::Magic { more, .. } = source {
        ui.number("It raises the limit by", more);
    }
}
