//! Searching, sorting and filtering the spellbook. A short book is offered only what it can use.

use spellwright::play::{BookFilter, SpellOrder};

use crate::app::prelude::*;

/// A spellbook longer than this can be sorted, and filtered by what can be cast.
const TINY_BOOK: usize = 3;
/// One longer than this gets a search field.
const SHORT_BOOK: usize = 8;

/// In context: how the spellbook is sorted and filtered, which outlasts a visit to another tab.
#[derive(Clone, Copy, Default)]
pub struct BookView {
    order: RwSignal<SpellOrder>,
    castable_now: RwSignal<bool>,
    tags: RwSignal<Vec<String>>,
}

/// What the controls ask for. One that is not shown asks for nothing.
#[derive(Clone, Copy)]
pub struct Filters {
    pub order: Memo<SpellOrder>,
    pub filter: Memo<BookFilter>,
    view: BookView,
    search: RwSignal<String>,
    count: Memo<usize>,
    tag_names: Memo<Vec<String>>,
}

impl Filters {
    /// For a spellbook of `count` spells.
    pub fn new(count: Memo<usize>) -> Self {
        let (active, view) = (ActiveCaster::get(), expect_context::<BookView>());
        let search = RwSignal::new(String::new());
        let tag_names = Memo::new(move |_| active.profile.with(|profile| profile.tags.names()));
        let order =
            Memo::new(
                move |_| {
                    if count.get() > TINY_BOOK { view.order.get() } else { SpellOrder::Saved }
                },
            );
        let filter = Memo::new(move |_| BookFilter {
            words: if count.get() > SHORT_BOOK { search.get() } else { String::new() },
            tags: tag_names
                .get()
                .into_iter()
                .filter(|tag| view.tags.read().contains(tag))
                .collect(),
            castable_now: count.get() > TINY_BOOK && view.castable_now.get(),
        });
        Self { order, filter, view, search, count, tag_names }
    }

    pub fn clear(self) {
        self.search.set(String::new());
        self.view.castable_now.set(false);
        self.view.tags.set(Vec::new());
    }
}

#[component]
pub fn FilterControls(filters: Filters) -> impl IntoView {
    let Filters { view, search, count, tag_names, .. } = filters;
    let can_sort = move || count.get() > TINY_BOOK;
    let tag = move |name: String| {
        let label = name.clone();
        let name = StoredValue::new(name);
        let bind = Bind::from(view.tags).map(
            move |tags| tags.contains(&name.get_value()),
            move |tags, is_wanted| {
                tags.retain(|other| *other != name.get_value());
                tags.extend(is_wanted.then(|| name.get_value()));
            },
        );
        view! { <Toggle label bind /> }
    };
    view! {
        <Show when=move || { count.get() > SHORT_BOOK }>
            <TextField
                label="Find a spell"
                hint="Words from its name or notes"
                style=TextStyle::Code
                bind=search
            />
        </Show>
        <Show when=move || can_sort() || !tag_names.read().is_empty()>
            <div class="book-filters">
                <Show when=can_sort>
                    <Select label="Sort by" bind=Bind::from(view.order) />
                </Show>
                <div class="favourites" role="group" aria-label="Show only">
                    <Show when=can_sort>
                        <Toggle label="Castable now" bind=view.castable_now />
                    </Show>
                    <For each=move || tag_names.get() key=String::clone children=tag />
                </div>
            </div>
        </Show>
    }
}
