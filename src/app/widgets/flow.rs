//! Showing, repeating and putting off parts of a page.
//!
//! [`Show`] and [`For`] are Leptos's own behind boxed arguments, so that each is compiled once
//! rather than at every use.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::control_flow::{For as LeptosFor, Show as LeptosShow};
use leptos::prelude::*;

use super::Button;
use crate::app::browser;

/// How many items of a long list are shown at first.
const FIRST_PAGE: usize = 25;

#[component]
pub fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <LeptosShow when=move || when.get() fallback>
            {children()}
        </LeptosShow>
    }
}

/// An item's key, and how to build its view if it is new.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

#[component]
pub fn For<Each, Items, T, Key, K, View, V>(each: Each, key: Key, children: View) -> impl IntoView
where
    Each: Fn() -> Items + Send + 'static,
    Items: IntoIterator<Item = T>,
    T: Send + 'static,
    Key: Fn(&T) -> K + Send + 'static,
    K: Hash,
    View: Fn(T) -> V + Clone + Send + 'static,
    V: IntoView + 'static,
{
    rows(Box::new(move || {
        let row = |item: T| -> Row {
            let (key, children) =
                (BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item)), children.clone());
            (key, Box::new(move || children(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn rows(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <LeptosFor each key=|(key, _)| *key children=|(_, view)| view() /> }.into_any()
}

/// Builds its children afresh whenever `key` changes, so that nothing typed or unfolded carries
/// over.
#[component]
pub fn Keyed<K>(key: Memo<K>, children: ChildrenFn) -> impl IntoView
where
    K: Clone + Hash + Send + Sync + 'static,
{
    view! { <For each=move || [key.get()] key=K::clone children=move |_| children() /> }
}

/// Turns true once the frame that is now being built has been painted.
pub fn is_painted() -> ReadSignal<bool> {
    let (is_painted, set_painted) = signal(false);
    browser::after_paint(move || _ = set_painted.try_set(true));
    is_painted
}

/// Builds its children a frame late, so that a page's first screen does not wait for what is below
/// it. Whatever follows it on the page must be in one too, or it would be seen to move.
#[component]
pub fn AfterPaint(children: ChildrenFn) -> impl IntoView {
    let is_painted = is_painted();
    view! { <Show when=is_painted>{children()}</Show> }
}

/// Follows `source` a frame behind, so that a tap shows its cost before its charts and ledgers.
pub fn trailing<T: Clone + PartialEq + Send + Sync + 'static>(source: Memo<T>) -> Memo<T> {
    let late = RwSignal::new(source.get_untracked());
    let catch_up = move || source.try_get_untracked().map(|value| late.try_set(value));
    Effect::watch(
        move || source.track(),
        move |(), _, _| browser::after_paint(move || _ = catch_up()),
        false,
    );
    Memo::new(move |_| late.get())
}

/// How much of a long list is shown. Put a [`ShowMore`] after the list.
#[derive(Clone, Copy)]
pub struct Paging(RwSignal<usize>);

impl Paging {
    pub fn new() -> Self {
        Self::starting_with(FIRST_PAGE)
    }

    pub fn starting_with(shown: usize) -> Self {
        Self(RwSignal::new(shown))
    }

    pub fn shown(self) -> usize {
        self.0.get()
    }
}

#[component]
pub fn ShowMore(paging: Paging, #[prop(into)] total: Signal<usize>) -> impl IntoView {
    view! {
        <Show when=move || paging.shown() < total.get()>
            <Button
                label="Show more"
                detail=move || format!("{} of {}", paging.shown(), total.get())
                on_press=move || paging.0.update(|shown| *shown *= 2)
            />
        </Show>
    }
}
