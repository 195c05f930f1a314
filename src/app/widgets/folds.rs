//! Rare choices, folded away, and lists whose items each fold.

use std::sync::Arc;

use leptos::html::Details;
use leptos::prelude::*;
use spellwright::play::{ItemId, List};

use super::{Bind, Button, For, Show, Style};
use crate::app::browser;

/// In context, it starts every fold open, as on paper.
#[derive(Clone, Copy)]
pub struct Unfolded;

/// A closed fold builds nothing.
#[component]
pub fn Fold(
    #[prop(into)] title: TextProp,
    /// Sums up what is inside.
    #[prop(optional, into)]
    hint: TextProp,
    /// Whether it starts open.
    #[prop(optional)]
    open: bool,
    /// Starts it open and scrolls to it, as for something that has just been added.
    #[prop(optional)]
    reveal: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(open || reveal || use_context::<Unfolded>().is_some());
    let details = NodeRef::<Details>::new();
    if reveal {
        details.on_load(|details| {
            browser::reveal(&details);
            // If it is taller than the page, its start matters most.
            details.first_element_child().inspect(browser::reveal);
        });
    }
    // The page opens it rather than the browser, so that it is never seen open and empty.
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        is_open.update(|open| *open = !*open);
    };
    view! {
        <details node_ref=details open=is_open>
            <summary on:click=toggle>
                <span>{move || title.get()}</span>
                <small>{move || hint.get()}</small>
            </summary>
            <Show when=is_open>{children()}</Show>
        </details>
    }
}

/// The hint on a fold whose fields are usually left alone.
pub fn in_use(is_used: bool) -> &'static str {
    if is_used { "in use" } else { "" }
}

/// What a list's item shows while it is folded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    pub hint: String,
}

impl Heading {
    pub fn new(title: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { title: title.into(), hint: hint.into() }
    }
}

/// A view of each item of a list, keyed by its id.
pub fn with_ids<T: 'static, const MAX: usize, V: IntoView + 'static>(
    list: Bind<List<T, MAX>>,
    item: impl Fn(ItemId, Bind<T>) -> V + Clone + Send + 'static,
) -> impl IntoView {
    let children = move |id| item(id, list.item(id));
    view! { <For each=move || list.ids() key=|id| *id children /> }
}

/// A fold for each item of a list, with a button to remove it.
#[component]
pub fn Items<T, const MAX: usize, H, F, V>(
    bind: Bind<List<T, MAX>>,
    heading: H,
    /// The item that has just been added, which opens in view. Set it to what [`Bind::add`] gives.
    #[prop(optional)]
    added: Option<RwSignal<Option<ItemId>>>,
    /// What Remove does, where that is more than an edit to the list.
    #[prop(optional, into)]
    on_remove: Option<Callback<ItemId>>,
    /// The controls for one item.
    children: F,
) -> impl IntoView
where
    T: 'static,
    H: Fn(&T) -> Heading + Copy + Send + Sync + 'static,
    F: Fn(Bind<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let controls = Arc::new(children);
    with_ids(bind, move |id, item| {
        let (controls, heading) = (controls.clone(), Signal::derive(move || item.with(heading)));
        let remove = move || match on_remove {
            Some(on_remove) => on_remove.run(id),
            None => bind.edit(format!("Remove {}", heading.get_untracked().title), |list| {
                _ = list.take(id)
            }),
        };
        let is_new = added.is_some_and(|added| added.get_untracked() == Some(id));
        item_fold(heading, is_new, Arc::new(move || controls(item).into_any()), remove.into())
    })
}

fn item_fold(
    heading: Signal<Heading>,
    reveal: bool,
    controls: ChildrenFn,
    remove: Callback<()>,
) -> AnyView {
    view! {
        <Fold title=move || heading.get().title hint=move || heading.get().hint reveal>
            {controls()}
            <Button style=Style::Danger label="Remove" on_press=remove />
        </Fold>
    }
    .into_any()
}
