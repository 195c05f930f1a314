//! The frame of a page that belongs to no caster, and the notices that every dock has.

use spellwright::store::NotSaved;

use super::discord::NotPostedNotice;
use crate::app::prelude::*;
use crate::app::route;

#[component]
pub fn PlainHeader() -> impl IntoView {
    view! {
        <header class="plain">
            <a class="brand" href=route::HOME>
                <Icon path=icons::HOME />
                "Spellwright"
            </a>
        </header>
    }
}

#[component]
pub fn PlainPage(children: Children) -> impl IntoView {
    view! {
        <main>
            <div class="page">{children()}</div>
        </main>
        <footer class="dock">
            <DockNotices />
        </footer>
    }
}

/// Whether the latest changes are saved, and what the last tap came to.
#[component]
pub fn DockNotices(
    /// Whether the dock has an Undo button of its own.
    #[prop(optional)]
    has_undo: bool,
) -> impl IntoView {
    let (app, notices) = (AppState::get(), Notices::get());
    let can_redo = Memo::new(move |_| notices.is_staying() && app.can_redo());
    let can_undo = Memo::new(move |_| notices.is_staying() && app.undoable().is_some());
    // A notice that stays does so to offer Undo or Redo, so it goes once neither is possible.
    Effect::new(move || {
        if notices.is_staying() && !can_redo.get() && !can_undo.get() {
            notices.clear();
        }
    });
    let not_saved = move |reason: NotSaved| {
        let label = if reason == NotSaved::Full { "Back up or make room" } else { "Back up" };
        view! {
            <div class="notice unsaved">
                <Alert text=format!("Not saved: {reason}. You can play on.") />
                <LinkButton label href=route::DATA />
            </div>
        }
    };
    view! {
        {move || app.not_saved.get().map(not_saved)}
        <NotPostedNotice />
        <NoticeLine>
            <Show when=can_redo>
                <Button style=Style::Quiet label="Redo" on_press=move || app.redo() />
            </Show>
            <Show when=move || can_undo.get() && !can_redo.get() && !has_undo>
                <Button style=Style::Quiet label="Undo" on_press=move || app.undo() />
            </Show>
        </NoticeLine>
    }
}
