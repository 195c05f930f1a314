//! Saving the enemies as an encounter, and starting or resetting one.

use spellwright::formats::summary::Summary;
use spellwright::play::{Id, Name};
use spellwright::store::Store;

use super::state::PartyState;
use crate::app::prelude::*;

#[component]
pub fn Encounters() -> impl IntoView {
    let (app, state) = (AppState::get(), PartyState::get());
    let saved = Memo::new(move |_| app.read(Store::encounters));
    let running = Memo::new(move |_| {
        let id = state.party.read().campaign.fight.encounter;
        saved.read().iter().find(|encounter| Some(encounter.id) == id).cloned()
    });
    let running_name = move || running.get().map(|encounter| encounter.name).unwrap_or_default();
    let start = move |id: Option<Id>, news: &str| {
        if state.attempt(|store| store.start_encounter(id)) {
            let mut news = news.to_string();
            for name in state.party.read_untracked().lasting_outsiders() {
                news = format!("{news} {name} keeps their own pools and spells.");
            }
            Notices::get().say(news);
        }
    };
    let row = move |encounter: Summary| {
        let (key, Summary { id, name, status, .. }) = (encounter.key(), encounter);
        let name = StoredValue::new(name);
        view! {
            <div class="spell">
                <Button
                    style=Style::Row
                    label=format!("Start {}", name.get_value())
                    detail=status
                    on_press=move || start(Some(id), "The encounter has begun, at round 1.")
                />
                <CloseButton
                    label=format!("Delete {}", name.get_value())
                    on_press=move || app.delete(&key, &name.get_value())
                />
            </div>
        }
    };
    view! {
        <Fold title="Encounters" hint=running_name>
            <Note text="An encounter is everyone who is not on the party’s side, as they stand \
            when you save it. Starting one takes the place of those who are here." />
            <SaveEncounter />
            <div class="buttons">
                <Show when=move || running.read().is_some()>
                    <Button
                        label="Reset the encounter"
                        on_press=move || {
                            let id = running.get_untracked().map(|encounter| encounter.id);
                            start(id, "The encounter is reset, at round 1.")
                        }
                    />
                </Show>
                <Button
                    label="End the encounter"
                    on_press=move || start(None, "Only the party is left.")
                />
            </div>
            <For
                each=move || saved.get()
                key=|encounter| (encounter.id, encounter.saved)
                children=row
            />
        </Fold>
    }
}

#[component]
fn SaveEncounter() -> impl IntoView {
    let (state, name) = (PartyState::get(), RwSignal::new(Name::default()));
    let save = move || {
        if state.attempt(|store| store.save_encounter(&name.read_untracked())) {
            Notices::get().say("Saved the encounter.");
        }
    };
    view! {
        <form class="paste">
            <TextField label="Encounter name" bind=Bind::from(name) />
            <Button style=Style::Submit label="Save encounter" on_press=save />
        </form>
    }
}
