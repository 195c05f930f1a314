//! What everyone has done on the Party page, newest first.

use spellwright::play::Entry;

use super::state::PartyState;
use crate::app::browser::{self, files};
use crate::app::pages::caster::EntryView;
use crate::app::prelude::*;

#[component]
pub fn CombinedLog() -> impl IntoView {
    let state = PartyState::get();
    let newest = Memo::new(move |_| {
        state.party.read().campaign.log.last().map(|entry| entry.title.clone()).unwrap_or_default()
    });
    view! {
        <Fold title="Log" open=browser::is_wide() hint=move || newest.get()>
            <Entries />
        </Fold>
    }
}

#[component]
fn Entries() -> impl IntoView {
    let (state, paging) = (PartyState::get(), Paging::new());
    let log = Memo::new(move |_| state.party.read().campaign.log.clone());
    let shown = move || {
        let log = log.read();
        (0..log.len()).rev().zip(log.entries().cloned()).take(paging.shown()).collect::<Vec<_>>()
    };
    let download = move || {
        let mut entries: Vec<String> = log.read_untracked().entries().map(Entry::written).collect();
        entries.reverse();
        let name = format!("{} log.txt", state.party.read_untracked().campaign.title());
        files::download(&name, &entries.join("\n\n"));
    };
    view! {
        <Show
            when=move || !log.read().is_empty()
            fallback=|| view! { <Note text="Whatever is cast on this page is recorded here." /> }
        >
            <For each=shown key=|(place, entry)| (*place, entry.written()) let:((_, entry))>
                <div class="logged">
                    <EntryView entry />
                </div>
            </For>
            <ShowMore paging total=move || log.read().len() />
            <Button style=Style::Quiet label="Download the log" on_press=download />
        </Show>
    }
}
