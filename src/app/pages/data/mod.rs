//! Your data: backing up, restoring, making room, and keeping the browser from clearing it all.

mod bin;
mod room;
mod unreadable;

use bin::{Bin, EmptyBin};
use leptos::html::Div;
use room::Room;
use spellwright::formats::backup::Backup;
use spellwright::formats::link;
use spellwright::play::Id;
use spellwright::store::NotSaved;
use unreadable::UnreadableRecords;

use super::backups::back_up;
use super::discord::DiscordSettings;
use super::link::Received;
use super::plain::{PlainHeader, PlainPage};
use crate::app::browser;
use crate::app::prelude::*;

#[component]
pub fn DataPage() -> impl IntoView {
    let app = AppState::get();
    // Making room does not rearrange the page.
    let was_full = Memo::new(move |earlier: Option<&bool>| {
        earlier == Some(&true) || app.not_saved.get() == Some(NotSaved::Full)
    });
    view! {
        <PlainHeader />
        <PlainPage>
            <h1>"Your data"</h1>
            <Show when=was_full>
                <Room />
                <EmptyBin />
            </Show>
            <Backups />
            <UnreadableRecords />
            <Bin can_empty=move || !was_full.get() />
            <Show when=move || !was_full.get()>
                <Room />
            </Show>
            <DiscordSettings />
            <KeepingItSafe />
        </PlainPage>
    }
}

#[component]
fn Backups() -> impl IntoView {
    let (app, notices) = (AppState::get(), Notices::get());
    // Each opening has an id, so that no tick carries over to the next.
    let opened = RwSignal::new(None::<(Id, Backup)>);
    let open = move |file: String| {
        opened.set(None);
        // A link that is too long for a chat message is sent as a file.
        if !file.trim_start().starts_with('{')
            && let payloads @ [_, ..] = &link::find_all(&file)[..]
        {
            return app.go(&link::address(payloads));
        }
        match Backup::read(&file) {
            Ok(backup) if backup.records.is_empty() => notices.refuse("That backup is empty."),
            Ok(backup) => opened.set(Some((app.new_id(), backup))),
            Err(fault) => notices.refuse(format!("That file {fault}")),
        }
    };
    view! {
        <p>"Casters and house rules are kept in this browser, and nowhere else."</p>
        <div class="buttons backups">
            <Button style=Style::Primary label="Back up everything" on_press=move || back_up(app) />
            <FileButton label="Open a file" on_read=open />
        </div>
        <For each=move || opened.get() key=|(id, _)| *id let:((_, backup))>
            <OpenedFile backup />
        </For>
    }
}

/// The preview of a file, which scrolls into view as it opens.
#[component]
fn OpenedFile(backup: Backup) -> impl IntoView {
    let backup = untrack(|| AppState::get().read(|store| store.addressed(backup)));
    let preview = NodeRef::<Div>::new();
    preview.on_load(|preview| browser::reveal(&preview));
    view! {
        <div class="opened" node_ref=preview>
            <Section title="In this file">
                <Received backup />
            </Section>
        </div>
    }
}

#[component]
fn KeepingItSafe() -> impl IntoView {
    let device = AppState::get().device;
    let promise = move || {
        if device.is_persistent() == Some(true) {
            "This browser has promised to keep your data until you clear it."
        } else {
            "This browser has not promised to keep your data. Safari clears it after seven days of \
             browsing without a visit."
        }
    };
    view! {
        <Section title="Keeping it safe">
            <p>{promise}</p>
            <p>
                "An installed app keeps its data. On an iPhone or iPad, tap Share in Safari, then \
                 Add to Home Screen. Elsewhere, choose Install from the browser’s menu."
            </p>
            <p>
                "On an iPhone or iPad the installed app has storage of its own, and links open \
                 outside it. Bring your casters over with a backup, and use Paste a link on its \
                 home page."
            </p>
        </Section>
    }
}
