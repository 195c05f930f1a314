//! The page that a link opens. It changes nothing until the user saves.

use spellwright::formats::Fault;
use spellwright::formats::backup::Backup;
use spellwright::formats::link::{Link, Subject};

use super::offers::{self, Offers};
use super::shared_spell;
use crate::app::desk::Desk;
use crate::app::route;
use crate::app::widgets::Ui;

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, payload: &str) {
    let shown = Link::open(payload).and_then(|link| {
        ui.current().attr("data-system", link.system.game().slug);
        if link.subject == Subject::Spell {
            shared_spell::show(ui, desk, &link)
        } else {
            records(ui, desk, &link)
        }
    });
    if let Err(fault) = shown {
        ui.title("This link does not open");
        ui.alert(&format!("This link {fault}"));
        ui.link("Go to the home page", route::HOME);
    }
}

fn records(ui: &mut Ui<'_>, desk: &mut Desk, link: &Link) -> Result<(), Fault> {
    // A caster who is here already keeps their log, so the link is read again whenever storage
    // changes.
    if desk.offers.is_stale(desk) {
        let records = desk.store.offers_in(link)?;
        desk.offers = Offers::new(desk, Backup::of(records));
    }
    ui.title(if link.subject == Subject::Caster {
        "A shared caster"
    } else {
        "Shared house rules"
    });
    offers::show(ui, desk);
    Ok(())
}
