//! Casters of any system as tiles, for the home page and the party.

use spellwright::formats::summary::Summary;
use spellwright::play::Choice;

use crate::app::prelude::*;

/// A view of each caster, a page at a time. A caster's view stays while their figures change.
#[component]
pub fn CasterTiles<F, V>(casters: Memo<Vec<Summary>>, children: F) -> impl IntoView
where
    F: Fn(Memo<Summary>) -> V + Clone + Send + 'static,
    V: IntoView + 'static,
{
    let paging = Paging::new();
    let shown = move || casters.get().into_iter().take(paging.shown());
    let tile = move |first: Summary| {
        children(Memo::new(move |_| {
            casters.read().iter().find(|caster| caster.id == first.id).unwrap_or(&first).clone()
        }))
    };
    view! {
        <div class="tiles">
            <For each=shown key=|caster| (caster.system, caster.id) children=tile />
        </div>
        <ShowMore paging total=move || casters.read().len() />
    }
}

/// A button that makes a caster the one in use, and goes to that `page` of theirs.
#[component]
pub fn CasterTile(
    caster: Memo<Summary>,
    page: Page,
    /// Stands beneath their name, in place of their game and status.
    #[prop(optional)]
    line: Option<Signal<String>>,
) -> impl IntoView {
    let app = AppState::get();
    let Summary { system, id, .. } = caster.get_untracked();
    let open = move |_| {
        app.write(|store| store.take_up(system, id));
        app.go(&page.address(system));
    };
    let status = move || format!("{} · {}", system.name(), caster.read().status);
    view! {
        <button type="button" class="tile" on:click=open>
            <Sigil system />
            <b data-sample=move || caster.read().is_sample>{move || caster.read().name.clone()}</b>
            " "
            <small>{move || line.get().unwrap_or_else(status)}</small>
        </button>
    }
}
