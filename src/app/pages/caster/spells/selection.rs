//! Choosing several saved spells, and what can then be done with them.

use std::collections::HashSet;

use spellwright::play::{BookEntry, Id, spell_title, words};

use super::comparison::Compared;
use super::tools::{ShareSpells, TagEditor};
use crate::app::browser;
use crate::app::prelude::*;

/// A spell stays selected while a search or a filter hides it, so that a selection can be gathered
/// from several searches.
#[derive(Clone, Copy)]
pub struct Selection {
    /// `None` unless the user is selecting.
    ticked: RwSignal<Option<HashSet<Id>>>,
    /// Those that are still in the spellbook, in its order.
    spells: Memo<Vec<Id>>,
}

impl Selection {
    pub fn new(entries: Memo<Vec<BookEntry>>) -> Self {
        let ticked = RwSignal::new(None::<HashSet<Id>>);
        let spells = Memo::new(move |_| {
            let Some(ticked) = ticked.get() else { return Vec::new() };
            entries.read().iter().map(|entry| entry.id).filter(|id| ticked.contains(id)).collect()
        });
        Self { ticked, spells }
    }

    pub fn is_on(self) -> bool {
        self.ticked.read().is_some()
    }

    /// Starts or stops selecting.
    pub fn toggle(self) {
        self.ticked.update(|ticked| *ticked = ticked.is_none().then(HashSet::new));
    }

    pub fn has(self, id: Id) -> bool {
        self.ticked.read().as_ref().is_some_and(|ticked| ticked.contains(&id))
    }

    pub fn set(self, id: Id, is_selected: bool) {
        if let Some(ticked) = &mut *self.ticked.write() {
            _ = if is_selected { ticked.insert(id) } else { ticked.remove(&id) };
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Compare,
    Tag,
    Share,
}

/// A bar that stays in view, and beneath it the tool that is open. `found` are the spells that the
/// search and filters leave.
#[component]
pub fn SelectionTools(selection: Selection, found: Memo<Vec<Id>>) -> impl IntoView {
    let (active, Selection { ticked, spells }) = (ActiveCaster::get(), selection);
    let count = move || spells.read().len();
    let title = Memo::new(move |_| match spells.read()[..] {
        [id] => spell_title(&active.commands().saved_name(id).unwrap_or_default()).into(),
        _ => words::count(count() as i32, "spell"),
    });
    let status = move || {
        let found: HashSet<_> = found.get().into_iter().collect();
        match spells.read().iter().filter(|id| !found.contains(id)).count() {
            0 => format!("{} selected", count()),
            hidden => format!("{} selected, {hidden} filtered out", count()),
        }
    };
    let select_all = move || {
        ticked.write().get_or_insert_default().extend(found.get_untracked());
    };
    let are_favourites = move || {
        let is_favourite = |id| active.profile.with(|profile| profile.favourites.contains(&id));
        count() > 0 && spells.get().into_iter().all(is_favourite)
    };
    let star_label = move || if are_favourites() { "Unfavourite" } else { "Favourite" };
    let star = move || {
        let (spells, wanted) = (spells.get_untracked(), !untrack(are_favourites));
        let label = format!("{} {}", untrack(star_label), title.get_untracked());
        active.profile.try_edit(label, |profile| profile.set_favourites(&spells, wanted));
    };
    let delete = move || {
        active.commands().delete_spells(&spells.get_untracked(), &title.get_untracked());
        selection.toggle();
    };
    let tool = RwSignal::new(None::<Tool>);
    let pair = Memo::new(move |_| <[Id; 2]>::try_from(spells.get()).ok());
    let compare = move || match pair.get_untracked() {
        Some(_) => tool.set(Some(Tool::Compare)),
        None => Notices::get().refuse("Select exactly two spells to compare them."),
    };
    let button = move |label: TextProp, style, act: Callback<()>| {
        let on_press = move || match untrack(count) {
            0 => Notices::get().refuse("Tick some spells first."),
            _ => act.run(()),
        };
        view! { <Button style label on_press /> }
    };
    let open = move |wanted| Callback::new(move |()| tool.set(Some(wanted)));
    let shows = move |wanted| Signal::derive(move || count() > 0 && tool.get() == Some(wanted));
    let close = move || tool.set(None);
    view! {
        <div class="selection" role="group" aria-label="Selected spells">
            <div class="inline">
                <b aria-live="polite">{status}</b>
                <Button style=Style::Quiet label="Select all" on_press=select_all />
                <Button
                    style=Style::Quiet
                    label="Clear"
                    on_press=move || ticked.set(Some(HashSet::new()))
                />
            </div>
            <div class="buttons">
                <Button style=Style::Quiet label="Compare" on_press=compare />
                {button("Tag".into(), Style::Quiet, open(Tool::Tag))}
                {button(star_label.into(), Style::Quiet, star.into())}
                {button("Share".into(), Style::Quiet, open(Tool::Share))}
                {button("Delete".into(), Style::Danger, delete.into())}
            </div>
        </div>
        <Show when=shows(Tool::Tag)>
            <ToolPanel title=move || format!("Tag {}", title.get()) on_close=close>
                <TagEditor spells title />
            </ToolPanel>
        </Show>
        <Show when=shows(Tool::Share)>
            <ShareSpells spells title on_done=close />
        </Show>
        <Show when=move || tool.get() == Some(Tool::Compare) && pair.read().is_some()>
            <ToolPanel title="Side by side" on_close=close>
                {move || pair.get().map(|spells| view! { <Compared spells /> })}
            </ToolPanel>
        </Show>
    }
}

/// The frame of the open tool, which scrolls into view as it opens.
#[component]
fn ToolPanel(
    #[prop(into)] title: TextProp,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let heading = NodeRef::<leptos::html::Div>::new();
    heading.on_load(|heading| browser::reveal(&heading));
    view! {
        <Panel>
            <div class="inline" node_ref=heading>
                <h3>{move || title.get()}</h3>
                <CloseButton label="Close" on_press=on_close />
            </div>
            {children()}
        </Panel>
    }
}
