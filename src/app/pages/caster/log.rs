//! The Log page: what the caster has done, as it stood at the time.

use spellwright::play::{Entry, HOUR, LOG_ENTRIES, LogPages, span};

use super::result::{Corrections, EntryView, Working};
use crate::app::browser::{self, files};
use crate::app::prelude::*;

/// How far back from the newest entry an evening goes, in seconds.
const EVENING: i64 = 12 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Row {
    /// The entry at this position, counting from the oldest.
    Action(usize),
    /// A run of waits in which nothing happened, from the entry at `place` back.
    Idle { place: usize, seconds: i64, until: String },
}

/// The newest `count` rows. One extra row shows that the log goes on.
fn rows(log: &LogPages<Entry>, count: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (place, entry) in (0..log.len()).rev().zip(log.entries()) {
        let is_enough = rows.len() > count;
        match rows.last_mut() {
            Some(Row::Idle { seconds, .. }) if entry.is_idle() => {
                *seconds = seconds.saturating_add(entry.waited)
            }
            _ if is_enough => break,
            _ if entry.is_idle() => {
                rows.push(Row::Idle { place, seconds: entry.waited, until: entry.verdict.clone() })
            }
            _ => rows.push(Row::Action(place)),
        }
    }
    rows
}

/// The entries `since` a time as text, oldest first, each after its `heading`.
fn written(log: &LogPages<Entry>, since: i64, heading: fn(i64) -> String) -> String {
    let entries = log.entries().take_while(|entry| entry.at >= since);
    let mut entries: Vec<String> =
        entries.map(|entry| format!("{}{}\n", heading(entry.at), entry.written())).collect();
    entries.reverse();
    entries.join("\n")
}

#[component]
pub fn LogPage() -> impl IntoView {
    let (active, shown) = (ActiveCaster::get(), RwSignal::new(25));
    let log = active.log;
    let rows = Memo::new(move |_| rows(&log.read(), shown.get()));
    let download = move || {
        let text = written(&log.read_untracked(), i64::MIN, |at| browser::date(at) + "\n");
        files::download(&format!("{} log.txt", untrack(|| active.name())), &text);
    };
    let copy = move || {
        let log = log.read_untracked();
        let since = log.last().map_or(0, |entry| entry.at).saturating_sub(EVENING);
        Notices::get().copy_for_chat(&written(&log, since, |_| String::new()));
    };
    let row = |row| match row {
        Row::Action(place) => view! { <LoggedAction place /> }.into_any(),
        Row::Idle { seconds, until, .. } => {
            view! { <p class="note idle">{format!("{} passed, until {until}.", span(seconds))}</p> }
                .into_any()
        }
    };
    view! {
        <h1>"Log"</h1>
        <Show
            when=move || !log.read().is_empty()
            fallback=|| {
                view! { <Note text="Nothing yet. Each cast is recorded here with its working." /> }
            }
        >
            <div class="buttons tools">
                <Button style=Style::Quiet label="Download the log" on_press=download />
                <Button style=Style::Quiet label="Copy this evening’s" on_press=copy />
            </div>
            <For
                each=move || rows.get().into_iter().take(shown.get())
                key=Row::clone
                children=row
            />
            <Show when=move || rows.read().len().gt(&shown.get())>
                <Button label="Show more" on_press=move || *shown.write() *= 2 />
            </Show>
            <Note text=format!(
                "The log keeps the last {LOG_ENTRIES} entries. Download it to keep more.",
            ) />
        </Show>
    }
}

#[component]
fn LoggedAction(place: usize) -> impl IntoView {
    let active = ActiveCaster::get();
    let back = move || active.log.read().len().checked_sub(place + 1);
    let entry = Memo::new(move |_| active.log.read().entries().nth(back()?).cloned());
    let copy = move || {
        _ = entry.get_untracked().map(|entry| Notices::get().copy_for_chat(&entry.written()))
    };
    view! {
        <Panel>
            {move || entry.get().map(|entry| view! { <EntryView entry /> })}
            <Fold
                title="Working"
                hint=move || entry.get().map(|entry| browser::date(entry.at)).unwrap_or_default()
            >
                <Show when=move || back() == Some(0)>
                    <Corrections />
                </Show>
                <Working entry />
                <Button label="Copy for chat" on_press=copy />
            </Fold>
        </Panel>
    }
}
