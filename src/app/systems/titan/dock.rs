//! What waits in the dock, and the fields that correct a roll.

use spellwright::systems::SystemId;
use spellwright::systems::titan::{Action, Awaiting, Fate};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Questions() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let verdict = move |label: &'static str, dies| {
        view! { <ActionButton session label action=Action::SettleFate { dies } /> }
    };
    view! {
        <Show when=move || caster.read().fate == Fate::Doomed fallback=LeftToSettle>
            <p>"For the GM: does this backfire kill the caster? Nothing is deleted either way."</p>
            <div class="buttons even titan-verdicts">
                {verdict("Confirm the death", true)} {verdict("Spare them", false)}
            </div>
        </Show>
    }
}

/// Points the way to the Scene page while something waits there.
#[component]
fn LeftToSettle() -> impl IntoView {
    let (app, caster) = (AppState::get(), Session::get().caster);
    let is_there = move || *app.route.read() == Route::System(SystemId::Titan, Page::Scene);
    let awaiting = Memo::new(move |_| caster.read().awaiting().filter(|_| !is_there()));
    let pointer = |awaiting| {
        let text = match awaiting {
            Awaiting::Sealing => "A new potion is waiting to be sealed.",
            Awaiting::Birth => "A wild spell may come alive.",
        };
        view! {
            <div class="inline titan-waiting">
                <Note text />
                <LinkButton label="Settle it" href=Page::Scene.address(SystemId::Titan) />
            </div>
        }
    };
    move || awaiting.get().map(pointer)
}

#[component]
pub fn Corrections() -> impl IntoView {
    let modifiers = Session::get().correction().map(Action::modifiers, |action, modifiers| {
        if let Some(modifiers) = modifiers {
            action.set_modifiers(modifiers);
        }
    });
    view! {
        <Show when=move || modifiers.get().is_some()>
            <Number label="Modifier was" bind=bind!(modifiers?.roll) />
        </Show>
        <Show when=move || modifiers.get().is_some_and(|modifiers| modifiers.attack.is_some())>
            <Number label="Attack modifier was" bind=bind!(modifiers?.attack?) />
        </Show>
    }
}
