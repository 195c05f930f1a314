//! The pages that all systems share.

mod builder;
mod caster;
pub mod data;
pub mod dice;
mod dock;
pub mod frame;
pub mod home;
mod house_rules;
pub mod link;
mod log;
pub mod offers;
pub mod party;
mod print;
mod reference;
mod ruling;
mod shared_spell;
mod sharing;
mod spells;

use spellwright::systems::SystemId;
use spellwright::with_system;

use super::desk::Desk;
use super::route;
use super::systems::Screens;
use super::widgets::{Ui, icons};

/// Frames a page that belongs to no caster. `name` tells it from other such pages.
pub fn plain(
    ui: &mut Ui<'_>,
    desk: &mut Desk,
    name: &str,
    content: &mut dyn FnMut(&mut Ui<'_>, &mut Desk),
) {
    if name != "home" {
        brand(ui);
    }
    ui.open("main", "").named(name);
    ui.group("page", |ui| content(ui, desk));
    ui.close();
    ui.open("footer", "dock");
    desk.show_notices(ui);
    ui.close();
}

/// A system's sigil in its ring.
fn sigil(ui: &mut Ui<'_>, system: SystemId) {
    ui.open("span", "sigil").attr("data-system", system.game().slug);
    ui.icon(with_system!(system, S => S::SIGIL));
    ui.close();
}

/// The header of a page that belongs to no caster.
pub fn brand(ui: &mut Ui<'_>) {
    ui.open("header", "plain");
    ui.open("a", "brand").attr("href", route::HOME);
    ui.icon(icons::HOME);
    ui.words("Spellwright");
    ui.close();
    ui.close();
}
