//! The wager: what to commit and how many dice to draw, with the odds of each number, or a ritual
//! in its place.

use spellwright::dice::Chance;
use spellwright::play::{Choice, Int, MINUTE, span, words};
use spellwright::systems::rip::draw::{self, MOST_DICE};
use spellwright::systems::rip::rulings::{AREAS, MISERABLE};
use spellwright::systems::rip::tables::{Magic, Size};
use spellwright::systems::rip::{Artifact, Caster, Figures, Source, Wager};

use super::Table;
use crate::app::widgets::{Options, Ui};

const COLUMNS: i32 = 6;

/// A column for each of a few numbers of dice near `around`: its odds, and a bar of them. Returns
/// one that is tapped.
pub fn columns(
    ui: &mut Ui<'_>,
    fewest: i32,
    around: i32,
    limit: Option<i32>,
    marked: bool,
    odds: &dyn Fn(i32) -> (String, f64, Chance),
) -> Option<i32> {
    let last = limit.unwrap_or(MOST_DICE).min(MOST_DICE).min(around + 2).max(COLUMNS - 1);
    let mut tapped = None;
    ui.open("div", "wagers");
    for dice in (last + 1 - COLUMNS).max(fewest)..=last {
        let ((gain, height, leak), name) = (odds(dice), draw::count(dice));
        if ui.open_button("wager", &name) {
            tapped = Some(dice);
        }
        ui.bar_lengths(height, leak.get()).flag("aria-current", marked && dice == around);
        ui.current().flag("data-faint", limit.is_some_and(|limit| dice > limit));
        ui.current().attr("aria-label", &format!("{name}: {gain}, leak {leak}"));
        ui.leaf("span", "", &name);
        ui.leaf("b", "", &gain);
        ui.leaf("small", "", &leak.to_string());
        ui.close();
    }
    ui.close();
    tapped
}

/// The columns for a spell.
pub fn spell_columns(
    ui: &mut Ui<'_>,
    caster: &Caster,
    wager: &Wager<'_>,
    around: i32,
    marked: bool,
) -> Option<i32> {
    columns(ui, 0, around, wager.figures.casting.source.limit(caster), marked, &|dice| {
        let odds = wager.odds(wager.committed(), dice);
        (odds.works.to_string(), odds.works.get(), odds.leak)
    })
}

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let figures = Figures::of(table.caster, table.spell, table.casting);
    let wager = Wager::new(&figures, table.spell, table.rules);
    let (casting, committed, odds) = (&mut *table.casting, wager.committed(), wager.planned());
    ui.open("div", "joined");
    if casting.ritual {
        ui.number_or("Mana to raise", &mut casting.mana, &wager.cost.to_string());
        ui.number("Assistants’ Ritual, summed", &mut casting.assistants);
    } else {
        if figures.pool.get() > 0 || casting.mana.is_some() {
            ui.number_or("From the pool", &mut casting.mana, &committed.to_string());
        }
        ui.number("Dice to draw", &mut casting.dice);
        if let Some(dice) = spell_columns(ui, table.caster, &wager, casting.dice.get(), true) {
            casting.dice.set(dice);
        }
    }
    if ui.tick("As a ritual", &mut casting.ritual) {
        casting.mana = None;
    }
    ui.close();
    ui.open("div", "note");
    ui.words(&if casting.ritual {
        let test = wager.test(committed).written(wager.target());
        format!("{}, in {}. {test}.", wager.holds(committed), span(i64::from(committed) * MINUTE))
    } else {
        format!("The chance to work, and in red to leak. Too little mana: {}.", odds.short)
    });
    ui.words(&format!(" Miserable failure: {}", odds.miserable));
    ui.origin("a miserable failure", table.rules.origin(&MISERABLE));
    ui.close();
    let harm = table.caster.harm();
    if !harm.is_empty() {
        ui.callout(&format!("From leaks: {harm}"));
    }
    ui.fold("Area and source", &place(table), |ui| {
        area(ui, table);
        source(ui, table);
    });
}

/// The limits on a draw, in a few words.
pub fn place(table: &Table<'_>) -> String {
    let source = table.casting.source;
    let mut text = String::from(match source {
        Source::Area => "",
        Source::Magic { magic, .. } => magic.name(),
        Source::Artifact(_) => "artifact",
    });
    let limit = source.limit(table.caster).map(|limit| format!("up to {}", draw::count(limit)));
    words::append(&mut text, ", ", limit.as_deref().unwrap_or("no limit"));
    if table.caster.area.forced.get() > 0 {
        words::append(&mut text, ", ", &format!("{} forced", table.caster.area.forced.get()));
    }
    text
}

pub fn area(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (area, presets) = (&mut table.caster.area, table.rules.rows(&AREAS));
    let figures =
        |row: usize| (presets[row].number_if_any(1).map(Int::new), presets[row].number(2).into());
    let names: Vec<&str> = presets.iter().map(|preset| preset.text(0)).collect();
    let chosen = (0..names.len()).find(|&row| figures(row) == (area.limit, area.forced));
    if let Some(row) = ui.radios("Area", Options::plain(&names), chosen) {
        (area.limit, area.forced) = figures(row);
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
    let (source, artifacts) = (&mut table.casting.source, &table.caster.artifacts);
    let mut names = vec!["The area"];
    names.extend(Magic::NAMES);
    let first_artifact = names.len();
    names.extend(artifacts.iter().map(Artifact::title));
    let chosen = match *source {
        Source::Area => 0,
        Source::Magic { magic, .. } => 1 + magic.index(),
        Source::Artifact(_) => {
            first_artifact + source.place(table.caster).unwrap_or(artifacts.len())
        }
    };
    if chosen == names.len() {
        names.push("A lost artifact");
    }
    if let Some(chosen) = ui.pick("Draw from", Options::plain(&names), chosen, false) {
        *source = match chosen.checked_sub(first_artifact) {
            Some(place) => {
                artifacts.get(place).map_or(*source, |artifact| Source::Artifact(artifact.serial))
            }
            None if chosen == 0 => Source::Area,
            None => Source::Magic { magic: Magic::ALL[chosen - 1], more: 0.into() },
        };
    }
    if let Source::Magic { magic, more } = source {
        ui.note(magic.source());
        let size = (more.get() as usize / 10).min(Size::NAMES.len() - 1);
        if *magic == Magic::Dark
            && let Some(size) = ui.pick("Sacrifice", Options::plain(Size::NAMES), size, true)
        {
            more.set(10 * size as i32);
        }
        ui.number("It raises the limit by", more);
    }
}
