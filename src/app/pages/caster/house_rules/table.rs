//! A house table: a fold for each row, a page at a time.

use spellwright::dice::typed;
use spellwright::play::{ItemId, List, Ruling, TABLE_ROWS};

use super::edit_rules;
use super::row::TableRow;
use crate::app::prelude::*;

/// A table longer than this gets a search field.
const SHORT_TABLE: usize = 25;

/// Rows are stored without ids, so the page gives them some, and keeps those in step as it adds and
/// removes rows. If the count changes in any other way, as by Undo, every row gets a new id.
#[derive(Clone, Copy)]
struct RowIds {
    known: StoredValue<List<(), TABLE_ROWS>>,
    current: Memo<Vec<ItemId>>,
}

impl RowIds {
    fn new(count: Memo<usize>) -> Self {
        let known = StoredValue::new(List::default());
        let current = Memo::new(move |_| {
            let (count, mut known) = (count.get(), known.write_value());
            if known.len() != count {
                known.clear();
                for _ in 0..count {
                    known.add_latest(());
                }
            }
            known.ids().to_vec()
        });
        Self { known, current }
    }

    fn position(self, id: ItemId) -> Option<usize> {
        self.current.read().iter().position(|other| *other == id)
    }

    /// The id of a row that is about to be added.
    fn add(self) -> ItemId {
        let mut known = self.known.write_value();
        let id = known.next_id();
        known.add_latest(());
        id
    }

    /// Forgets a row that is about to be removed.
    fn remove(self, id: ItemId) {
        self.known.write_value().take(id);
    }
}

#[component]
pub fn HouseTable(table: &'static Ruling) -> impl IntoView {
    let (active, paging) = (ActiveCaster::get(), Paging::new());
    let count = Memo::new(move |_| active.rules.read().with_rows(table, <[_]>::len));
    let is_long = Memo::new(move |_| count.get() > SHORT_TABLE);
    let (ids, search) = (RowIds::new(count), RwSignal::new(String::new()));
    let lines = Memo::new(move |_| active.rules.read().searchable_rows(table));
    let found = Memo::new(move |_| {
        let (mut found, search) = (ids.current.get(), typed::folded(&search.read()));
        if is_long.get() && !search.is_empty() {
            // A row that is being edited stays, though it may no longer match.
            let lines = lines.read_untracked();
            let mut matches = lines.iter().map(|line| line.contains(&search));
            found.retain(|_| matches.next() == Some(true));
        }
        found
    });
    // New rows are shown whatever the page or the search.
    let added = RwSignal::new(Vec::<ItemId>::new());
    let shown = move || {
        let mut shown: Vec<_> = found.read().iter().copied().take(paging.shown()).collect();
        shown.extend(added.get().into_iter().filter(|id| ids.position(*id).is_some()));
        shown.sort_unstable();
        shown.dedup();
        shown
    };
    let add = move || {
        edit_rules(active, &format!("Add a row to {}", table.name), |rules| {
            if Notices::get().attempt(rules.add_row(table)).is_some() {
                added.write().push(ids.add());
            }
        });
    };
    let row = move |id: ItemId| {
        let remove = move |title: String| {
            let Some(row) = untrack(|| ids.position(id)) else { return };
            edit_rules(active, &format!("Remove {title}"), |rules| {
                if Notices::get().attempt(rules.remove_row(table, row)).is_some() {
                    ids.remove(id);
                }
            });
        };
        let is_new = added.read_untracked().last() == Some(&id);
        view! { <TableRow table position=move || ids.position(id) is_new on_remove=remove /> }
    };
    view! {
        <Show when=is_long>
            <TextField label="Find a row" style=TextStyle::Code bind=search />
            <Show when=move || found.read().is_empty()>
                <Note text="No row has those words." />
            </Show>
        </Show>
        <div class="house-table">
            <AppliesWhenDone>
                <For each=shown key=|id| *id children=row />
            </AppliesWhenDone>
        </div>
        <div class="buttons">
            <Show when=move || table.grows() && count.get() < TABLE_ROWS>
                <Button label="Add a row" on_press=add />
            </Show>
            <ShowMore paging total=move || found.read().len() />
        </div>
    }
}
