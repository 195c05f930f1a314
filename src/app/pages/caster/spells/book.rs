//! The saved spells, a page at a time. Only those on the page are priced, unless the order or the
//! filter needs them all.

use spellwright::play::{BookEntry, Id};

use super::filters::{FilterControls, Filters};
use super::row::SavedSpell;
use super::selection::{Selection, SelectionTools};
use crate::app::prelude::*;

/// More saved spells than fit on a phone's first screen.
pub const FIRST_SCREEN: usize = 6;

/// The spells that `filters` leave, in order. Nothing moves or drops out while a row `is_open`,
/// though its name or tags may change.
fn found(entries: Memo<Vec<BookEntry>>, filters: Filters, is_open: Memo<bool>) -> Memo<Vec<Id>> {
    let active = ActiveCaster::get();
    let prices = Memo::new(move |_| active.commands().prices());
    let sorted = Memo::new(move |_| {
        let mut entries = entries.get();
        filters.order.get().sort(&mut entries, &|| prices.get(), &|| active.log.get());
        entries
    });
    let count = Memo::new(move |_| entries.read().len());
    let find = move || {
        let tags = active.profile.with(|profile| profile.tags.clone());
        filters.filter.read().apply(&sorted.read(), &tags, &|| prices.get())
    };
    Memo::new(move |_| {
        _ = (count.get(), filters.order.get(), filters.filter.get());
        if is_open.get() { untrack(find) } else { find() }
    })
}

#[component]
pub fn Spellbook(
    entries: Memo<Vec<BookEntry>>,
    /// Until it is set, only the [`FIRST_SCREEN`] of spells is built.
    is_painted: ReadSignal<bool>,
) -> impl IntoView {
    let (active, paging) = (ActiveCaster::get(), Paging::new());
    let count = Memo::new(move |_| entries.read().len());
    let (filters, selection) = (Filters::new(count), Selection::new(entries));
    let open_row = RwSignal::new(None::<Id>);
    let found = found(entries, filters, Memo::new(move |_| open_row.read().is_some()));
    let answers = Memo::new(move |_| untrack(|| active.commands().answers()));
    let toggle_selecting = move || {
        open_row.set(None);
        selection.toggle();
    };
    let heading = move || match (found.read().len(), count.get()) {
        (found, count) if found < count => format!("{found} of {count}"),
        _ => String::new(),
    };
    let is_selecting = move || selection.is_on();
    let shown = move || if is_painted.get() { paging.shown() } else { FIRST_SCREEN };
    view! {
        <section class="spellbook">
            <div class="book-heading">
                <h2 class="label">"Spellbook"</h2>
                <small aria-live="polite">{heading}</small>
                <Show when=move || { is_selecting() || count.get() > 1 }>
                    <Button
                        style=Style::Quiet
                        label=move || if is_selecting() { "Stop selecting" } else { "Select" }
                        on_press=toggle_selecting
                    />
                </Show>
            </div>
            <FilterControls filters />
            <Show when=is_selecting>
                <SelectionTools selection found />
            </Show>
            <Show when=move || count.get() == 0>
                <Note text="Nothing here yet. Build a spell or open an example, then tap Save \
                spell." />
            </Show>
            <Show when=move || { count.get() > 0 && found.read().is_empty() }>
                <Note text="No saved spell fits that search and those filters." />
                <Button label="Show every spell" on_press=move || filters.clear() />
            </Show>
            <div class="tiles">
                <For each=move || found.get().into_iter().take(shown()) key=|id| *id let:id>
                    <SavedSpell id answers selection open_row />
                </For>
            </div>
            <ShowMore paging total=move || found.read().len() />
        </section>
    }
}
