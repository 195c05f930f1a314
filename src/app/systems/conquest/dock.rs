//! What waits in the dock, and the fields that correct a roll.

use spellwright::play::System;
use spellwright::systems::SystemId;
use spellwright::systems::conquest::{Action, Conquest, Fumble};

use super::{CircumstanceFields, Session};
use crate::app::prelude::*;

#[component]
pub fn Questions() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let for_the_gm = move || {
        let question = |fumble: &Fumble| {
            format!(
                "For the GM, on {}: {} It costs {}.",
                fumble.spell,
                fumble.result,
                fumble.written_cost()
            )
        };
        caster.read().fumble.as_ref().map(question).unwrap_or_default()
    };
    let settle = move |confirmed| move || _ = session.play(Action::SettleFumble { confirmed });
    let held = Memo::new(move |_| caster.read().concentrating_on().join(", "));
    view! {
        <Show when=move || caster.read().fumble.is_some()>
            <p>{for_the_gm}</p>
            <div class="buttons">
                <Button label="Confirm the fumble" on_press=settle(true) />
                <Button label="Let it pass" on_press=settle(false) />
            </div>
        </Show>
        <Show when=move || !held.read().is_empty()>
            <div class="inline">
                <Note text=move || format!("Concentrating on {}", held.read()) />
                <Button
                    style=Style::Quiet
                    label="Next round"
                    on_press=move || {
                        _ = session.play(rules.with_untracked(|rules| Conquest::wait(None, rules)));
                    }
                />
            </div>
        </Show>
    }
}

/// A ritual or runes go on from the Scene page, so beginning one goes there.
pub fn follow_long_work() {
    let (app, actions, last) =
        (AppState::get(), ActiveCaster::get().actions, Session::get().correction());
    let follow = move |_: &u32, _: Option<&u32>, _| {
        if untrack(|| last.with(Action::begins_work)) {
            app.go(&Page::Scene.address(SystemId::Conquest));
        }
    };
    Effect::watch(move || actions.get(), follow, false);
}

#[component]
pub fn Corrections() -> impl IntoView {
    let rolled = Session::get().correction().map(
        |action| action.clone().circumstances().copied(),
        |action, corrected| _ = action.circumstances().zip(corrected).map(|(old, new)| *old = new),
    );
    view! {
        <Show when=move || rolled.get().is_some()>
            <CircumstanceFields
                bind=bind!(rolled?)
                resistance="Resistance was"
                modifier="Modifier was"
            />
        </Show>
    }
}
