//! What surrounds each of a caster's pages: their name and pools above, and the dock and tabs
//! below.

use spellwright::play::Choice;

use super::{builder, caster, dice, dock, house_rules, log, print, reference, spells};
use crate::app::desk::Desk;
use crate::app::route::{self, Page};
use crate::app::seat::Seat;
use crate::app::seated::Part;
use crate::app::widgets::{Ui, icons};

const TABS: &[(Page, &str)] = &[
    (Page::Build, icons::BUILD),
    (Page::Spells, icons::SPELLS),
    (Page::Scene, icons::SCENE),
    (Page::Caster, icons::CASTER),
    (Page::Dice, icons::DICE),
    (Page::Log, icons::LOG),
    (Page::Rules, icons::RULES),
];

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat, page: Page) {
    ui.current().attr("data-system", seat.system.game().slug);
    header(ui, desk, seat);
    if page == Page::Dice {
        dice::show(ui, desk, Some((seat.system, seat.rules())));
        return ui.region("tabs", &mut |ui| tabs(ui, seat, page));
    }
    let shown_quote = seat.shown_quote.take().filter(|_| ui.handling());
    let quote = (page == Page::Build).then(|| shown_quote.unwrap_or_else(|| seat.player.quote()));
    let showed_result = std::mem::take(&mut seat.shows_result);

    ui.open("main", "").named(&format!("{}{}", seat.key(), page.path()));
    ui.open("div", if quote.is_some() { "page columns" } else { "page" });
    if seat.player.profile().house_rules.is_some() && seat.player.rule_set().is_none() {
        ui.alert(
            "This caster’s house rules are missing or cannot be read, so the defaults apply. Choose a set under Rules.",
        );
    }
    match (page, &quote) {
        (_, Some(quote)) => builder::show(ui, desk, seat, quote),
        (Page::Spells, _) => spells::show(ui, desk, seat),
        (Page::Scene, _) => {
            ui.title("Scene");
            ui.group("flow", |ui| {
                seat.part(ui, desk, Part::Scene);
                ui.section("At the table", |ui| {
                    builder::real_dice(ui, seat);
                    builder::keep_awake(ui, desk);
                });
            });
        }
        (Page::Caster, _) => caster::show(ui, desk, seat),
        (Page::Log, _) => log::show(ui, desk, seat),
        (Page::Print, _) => print::show(ui, desk, seat),
        (Page::Rules, _) => reference::show(ui, seat),
        _ => house_rules::show(ui, desk, seat),
    }
    ui.close();
    ui.close();

    // A result makes way as soon as the player turns to something else.
    seat.shows_result |= showed_result && ui.touched().is_none();
    dock::show(ui, desk, seat, page, quote.as_ref());
    seat.shown_quote = quote.filter(|_| !ui.handling());
    ui.region("tabs", &mut |ui| {
        tabs(ui, seat, if page == Page::HouseRules { Page::Rules } else { page })
    });
}

fn header(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.open("header", "");
    ui.open("a", "home").attr("href", route::HOME).attr("aria-label", "Home");
    super::sigil(ui, seat.system);
    ui.close();
    ui.open("a", "who").attr("href", &Page::Caster.address(seat.system));
    ui.leaf("b", "", seat.player.profile().title());
    ui.words(" ");
    ui.leaf("small", "", seat.system.name());
    ui.close();
    ui.group("gauges", |ui| ui.region("gauges", &mut |ui| seat.part(ui, desk, Part::Gauges)));
    ui.close();
}

fn tabs(ui: &mut Ui<'_>, seat: &Seat, current: Page) {
    ui.open("nav", "tabs");
    for &(page, icon) in TABS {
        ui.open("a", "").attr("href", &page.address(seat.system));
        if page == current {
            ui.current().attr("aria-current", "page");
        }
        ui.icon(icon);
        ui.leaf("span", "", page.name());
        ui.close();
    }
    ui.close();
}
