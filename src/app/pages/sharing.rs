//! The panel that hands out a link: to copy, to send, or to scan.

use spellwright::formats::link::{CHAT_CHARACTERS, MOST_CHARACTERS, ROUTE};

use crate::app::browser::{self, share};
use crate::app::widgets::{Style, Ui};

const OPEN: &str = "sharing";
const FILE: &str = "Download as a file";

pub fn button(ui: &mut Ui<'_>, label: &str) {
    if ui.button_as(Style::Quiet, label, "") {
        ui.remember(OPEN, "open");
    }
}

pub fn is_open(ui: &Ui<'_>) -> bool {
    !ui.recall(OPEN).is_empty()
}

/// The other form that the thing can take.
pub enum Also<'a> {
    /// A description, for chat. If the link is too long for one, the file holds the link.
    Text(&'a str),
    Backup(&'a mut dyn FnMut() -> String),
}

pub fn panel(ui: &mut Ui<'_>, title: &str, payload: &str, also: Also<'_>) {
    let link = format!("{}{ROUTE}{payload}", browser::site());
    let mut closed = false;
    ui.card(OPEN, |ui| {
        let fits = payload.len() <= MOST_CHARACTERS;
        if fits {
            ui.read_only("Link", &link);
        }
        let long = link.len() > CHAT_CHARACTERS;
        if long {
            ui.callout(&format!(
                "At {} characters this is too long for a chat message. Send the file instead.",
                link.len()
            ));
        }
        ui.group("buttons", |ui| {
            if fits && share::has_share_sheet() && ui.button_as(Style::Primary, "Send", "") {
                share::send(title, &link);
            }
            if fits && ui.button("Copy") {
                share::copy(&link);
            }
            match also {
                Also::Backup(file) if ui.button(FILE) => {
                    _ = share::download(&format!("{title}.json"), &file())
                }
                Also::Text(_) if long && ui.button(FILE) => {
                    _ = share::download(&format!("{title}.txt"), &link)
                }
                Also::Text(text) if ui.button("Copy as text") => share::copy(text),
                _ => {}
            }
            closed = ui.button_as(Style::Quiet, "Done", "");
        });
        if !long {
            ui.fold("QR code", "to scan across the table", |ui| ui.qr_code(&link));
        }
    });
    if closed {
        ui.remember(OPEN, "");
    }
}
