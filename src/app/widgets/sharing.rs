//! The panel that hands out a link: to copy, to send, or to scan.

use leptos::html::Div;
use leptos::prelude::*;
use spellwright::formats::link::{CHAT_CHARACTERS, MOST_CHARACTERS, ROUTE};

use super::qr::QrPicture;
use super::typing::{element_id, new_field, select_all};
use super::{Alert, Button, Callout, Fold, Notices, Show, Style, Typing};
use crate::app::browser::{self, files, share};

/// How something can be shared besides as a link.
#[derive(Clone, Copy)]
pub enum ShareAs {
    /// A description, for chat. If the link is too long for one, a file holds the link.
    Text(Callback<(), String>),
    Backup(Callback<(), String>),
}

/// A link and the ways to pass it on. The panel scrolls into view as it opens. While a field holds
/// a refused figure, which the link would lack, it shows no link.
#[component]
pub fn SharePanel(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] payload: Signal<String>,
    also: ShareAs,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let (typing, panel) = (Typing::get(), NodeRef::<Div>::new());
    panel.on_load(|panel| browser::reveal(&panel));
    view! {
        <div class="card" node_ref=panel>
            <Show
                when=move || typing.is_refused()
                fallback=move || view! { <Ways title payload also on_done /> }
            >
                <Alert text="Correct the marked figure first. The link will then appear here." />
            </Show>
        </div>
    }
}

#[component]
fn Ways(
    title: Signal<String>,
    payload: Signal<String>,
    also: ShareAs,
    on_done: Callback<()>,
) -> impl IntoView {
    let id = StoredValue::new(element_id(new_field()));
    let link = Memo::new(move |_| format!("{}{ROUTE}{}", browser::site(), payload.read()));
    let opens = move || link.read().len() <= MOST_CHARACTERS;
    let is_long = move || link.read().len() > CHAT_CHARACTERS;
    let warning = move || match link.read().len() {
        ..=CHAT_CHARACTERS => String::new(),
        length => format!(
            "At {length} characters this is too long for a chat message. Send the file instead."
        ),
    };
    let download = move |extension: &str, text: &str| {
        files::download(&format!("{}.{extension}", title.get_untracked()), text)
    };
    let is_file = move || matches!(also, ShareAs::Backup(_)) || is_long();
    let share_otherwise = move || match also {
        ShareAs::Backup(file) => download("json", &file.run(())),
        ShareAs::Text(_) if untrack(is_long) => download("txt", &link.get_untracked()),
        ShareAs::Text(text) => Notices::get().copy_for_chat(&text.run(())),
    };
    let other_form = move || {
        let label = if is_file() { "Download as a file" } else { "Copy as text" };
        view! { <Button label on_press=share_otherwise /> }
    };
    view! {
        <Show when=opens>
            <div class="field text">
                <label for=id.get_value()>"Link"</label>
                <input
                    id=id.get_value()
                    type="text"
                    readonly
                    prop:value=link
                    on:click=|event| select_all(&event)
                />
            </div>
        </Show>
        <Callout text=warning />
        <div class="buttons">
            <Show when=move || opens() && share::has_share_sheet()>
                <Button
                    style=Style::Primary
                    label="Send"
                    on_press=move || share::send(&title.get_untracked(), &link.get_untracked())
                />
            </Show>
            <Show when=opens>
                <Button label="Copy" on_press=move || Notices::get().copy(&link.get_untracked()) />
            </Show>
            {other_form}
            <Button style=Style::Quiet label="Done" on_press=on_done />
        </div>
        <Show when=move || !is_long()>
            <Fold title="QR code" hint="to scan across the table">
                <QrPicture text=link.into() />
            </Fold>
        </Show>
    }
}
