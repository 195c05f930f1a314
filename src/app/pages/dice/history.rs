//! The last rolls, from every tab.

use spellwright::formats::dice::HISTORY;
use spellwright::play::Entry;
use spellwright::roller::Throw;

use super::Roller;
use super::result::Rolled;
use crate::app::browser;
use crate::app::prelude::*;

/// How many totals the closed fold shows.
const RECENT: usize = 5;

#[component]
pub fn History() -> impl IntoView {
    let (roller, paging) = (Roller::get(), Paging::new());
    let history = roller.history;
    let recent = move || {
        let history = history.read();
        let totals = history.iter().rev().take(RECENT).map(|entry| match entry.total {
            Some(_) => Throw::totals_of(entry),
            None => format!("({})", Throw::totals_of(entry)),
        });
        totals.collect::<Vec<_>>().join(", ")
    };
    let shown = move || {
        let history = history.read();
        let newest = history.with_ids().rev().take(paging.shown());
        newest.map(|(id, entry)| (id, entry.clone())).collect::<Vec<_>>()
    };
    view! {
        <Fold title="History" hint=recent>
            <For each=shown key=|(id, entry)| (*id, entry.at) let:((_, entry))>
                <PastRoll entry />
            </For>
            <ShowMore paging total=move || history.read().len() />
            <Note text=format!("The last {HISTORY} rolls are kept.") />
            <Show when=move || !history.read().is_empty()>
                <Button
                    style=Style::Danger
                    label="Clear the history"
                    on_press=move || roller.clear_history()
                />
            </Show>
        </Fold>
    }
}

#[component]
fn PastRoll(entry: Entry) -> impl IntoView {
    let (date, text) = (browser::date(entry.at), entry.written());
    view! {
        <div class="inline thrown" title=date>
            <Rolled entry />
            <Button
                style=Style::Quiet
                label="Copy"
                on_press=move || Notices::get().copy_for_chat(&text)
            />
        </div>
    }
}
