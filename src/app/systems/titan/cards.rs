//! The frame of each list on the Scene page.

use spellwright::play::{ItemId, List};
use spellwright::systems::titan::Action;

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

/// A section with a card for each item of a list, if it has any. Each card can be removed.
#[component]
pub fn Cards<T, const MAX: usize, F, V>(
    title: &'static str,
    bind: Bind<List<T, MAX>>,
    /// The label of the button that removes an item.
    remove: &'static str,
    /// What that button does.
    removal: fn(ItemId) -> Action,
    /// The contents of one card.
    card: F,
) -> impl IntoView
where
    T: 'static,
    F: Fn(ItemId, Bind<T>) -> V + Copy + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let session = Session::get();
    let panel = move |id, item: Bind<T>| {
        view! {
            <Panel>
                {card(id, item)}
                <ActionButton session style=Style::Danger label=remove action=removal(id) />
            </Panel>
        }
    };
    view! {
        <Show when=move || bind.with(|list| !list.is_empty())>
            <Section title>{with_ids(bind, panel)}</Section>
        </Show>
    }
}
