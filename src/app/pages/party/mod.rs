//! The GM's screen: everyone in the fight in turn order, with the spell that is being cast below.

mod acting;
mod adding;
mod campaigns;
mod card;
mod card_fields;
mod clock;
mod encounters;
mod log;
mod state;

use acting::Acting;
use adding::Adding;
use campaigns::Campaigns;
use card::Card;
use clock::TableClock;
use encounters::Encounters;
use log::CombinedLog;
use spellwright::store::Store;
use state::PartyState;

use super::plain::{DockNotices, PlainHeader};
use crate::app::prelude::*;
use crate::app::route;

#[component]
pub fn PartyPage() -> impl IntoView {
    let listed = AppState::get().listed();
    let reading = || {
        view! {
            <PlainHeader />
            <main>
                <div class="page">
                    <h1>"Party"</h1>
                    <Note text="Reading your casters…" />
                </div>
            </main>
        }
    };
    view! {
        <Show when=move || listed.read().is_some() fallback=reading>
            <Table />
        </Show>
    }
}

#[component]
fn Table() -> impl IntoView {
    let state = PartyState::provide();
    let is_empty = Memo::new(move |_| state.order.read().is_empty());
    let is_adding = RwSignal::new(false);
    view! {
        <Header is_empty />
        <main>
            <div class="page party">
                <div class="page-title">
                    <h1>"Party"</h1>
                    <Note text=move || state.party.read().campaign.title().to_string() />
                </div>
                <Show when=is_empty fallback=Cards>
                    <Note text="Nobody is here yet. Add your casters, some enemies or a \
                    bystander. To bring in a player, have them tap Share on their Caster page, \
                    and open that link on this device." />
                </Show>
                <Show
                    when=is_adding
                    fallback=move || {
                        view! {
                            <Button
                                label="Add someone"
                                on_press=move || is_adding.set(true)
                                class:primary=is_empty
                            />
                        }
                    }
                >
                    <Adding on_done=move || is_adding.set(false) />
                </Show>
                <div class="flow">
                    <div class="column">
                        <Show when=move || !is_empty.get()>
                            <TableClock />
                        </Show>
                        <Encounters />
                        <Campaigns />
                    </div>
                    <CombinedLog />
                </div>
            </div>
        </main>
        <footer class="dock">
            <Acting />
            <Show when=move || state.acting.read().is_none()>
                <DockNotices />
            </Show>
        </footer>
    }
}

#[component]
fn Header(is_empty: Memo<bool>) -> impl IntoView {
    let state = PartyState::get();
    let undoable = Memo::new(move |_| state.party.read().undoable().map(String::from));
    let undo = move || state.tell(|store| store.undo_for_everyone().unwrap_or_default());
    view! {
        <header class="fight">
            <a class="brand" href=route::HOME>
                <Icon path=icons::HOME />
                <span class="unseen">"Home"</span>
            </a>
            <Output
                name="Round"
                value=move || state.party.read().campaign.fight.round.get().to_string()
                caption="Round"
            />
            <UndoButton undoable on_press=undo />
            <Button
                label="Next turn"
                on_press=move || {
                    _ = (!is_empty.get_untracked()).then(|| state.tell(Store::next_turn));
                }
                attr:aria-disabled=move || is_empty.get().then_some("true")
            />
        </header>
    }
}

#[component]
fn Cards() -> impl IntoView {
    let (state, paging) = (PartyState::get(), Paging::new());
    // Whoever's turn it is is always shown.
    let shown = move || {
        let order = state.order.get();
        let turn = order.iter().position(|id| Some(*id) == state.turn.get());
        order.into_iter().take(paging.shown().max(turn.map_or(0, |turn| turn + 1)))
    };
    view! {
        <ol class="tiles combatants" aria-label="Turn order">
            <For each=shown key=|id| *id let:id>
                <Card id />
            </For>
        </ol>
        <ShowMore paging total=move || state.order.read().len() />
    }
}
