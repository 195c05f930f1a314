//! Adding casters from this device, extras from an archetype, and bystanders.

use spellwright::formats::summary::Summary;
use spellwright::play::{Combatant, Id, Int, Name, Person, Side, words};
use spellwright::store::Extras;

use super::state::PartyState;
use crate::app::prelude::*;

spellwright::choices! {
    enum Newcomer {
        Extras = "From an archetype",
        Bystander = "Bystander",
        Caster = "One of my casters",
    }
}

type Count = Int<1, 50>;

#[component]
pub fn Adding(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let state = PartyState::get();
    let absent = Memo::new(move |_| state.party.read().absent());
    let starts_a_party =
        state.order.read_untracked().is_empty() && !absent.read_untracked().is_empty();
    let newcomer = RwSignal::new(if starts_a_party { Newcomer::Caster } else { Newcomer::Extras });
    let form = move || match newcomer.get() {
        Newcomer::Extras => view! { <AddPeople has_sheets=true on_done /> }.into_any(),
        Newcomer::Bystander => view! { <AddPeople has_sheets=false on_done /> }.into_any(),
        Newcomer::Caster => view! { <AddCasters absent /> }.into_any(),
    };
    view! {
        <Panel>
            <div class="inline">
                <h2>"Add someone"</h2>
                <CloseButton label="Close" on_press=on_done />
            </div>
            <Radios label="Who" bind=Bind::from(newcomer) />
            {form}
        </Panel>
    }
}

#[component]
fn AddCasters(absent: Memo<Vec<Summary>>) -> impl IntoView {
    let (state, paging) = (PartyState::get(), Paging::new());
    let row = move |Summary { id, name, system, .. }| {
        view! {
            <Button
                style=Style::Row
                label=format!("Add {name}")
                detail=system.game().name
                on_press=move || _ = state.attempt(|store| store.add_caster(id))
            />
        }
    };
    view! {
        <Show when=move || absent.read().is_empty()>
            <Note text="There is no other caster on this device. A player’s caster joins when you \
            open their link here." />
        </Show>
        <For
            each=move || absent.get().into_iter().take(paging.shown())
            key=|caster| caster.id
            children=row
        />
        <ShowMore paging total=move || absent.read().len() />
    }
}

/// Extras, who have sheets, or else bystanders.
#[component]
fn AddPeople(has_sheets: bool, on_done: Callback<()>) -> impl IntoView {
    let state = PartyState::get();
    let system = state.party.read_untracked().usual_system();
    let extras = Bind::from(RwSignal::new(Extras { system, ..Extras::default() }));
    let (name, count) = (RwSignal::new(Name::default()), RwSignal::new(Count::default()));
    let model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
    let model = Bind::from(RwSignal::new(model));
    let usual_name = move || {
        let archetype = extras.with(|extras| extras.archetypes().get(extras.archetype).copied());
        archetype.filter(|_| has_sheets).unwrap_or("Bystander")
    };
    let add = move || {
        let (typed, count) = (name.get_untracked(), count.get_untracked().get() as usize);
        let (usual_name, extras, model) = untrack(|| (usual_name(), extras.get(), model.get()));
        let name = words::name_or(&typed, usual_name);
        let is_added = state.attempt(|store| {
            if has_sheets {
                store.add_extras(&extras, name, count, &model)
            } else {
                store.add_bystanders(name, count, &model)
            }
        });
        if is_added {
            on_done.run(());
        }
    };
    view! {
        <Show
            when=has_sheets
            fallback=move || {
                view! {
                    <Note text="A bystander has no sheet: a goblin, a hostage or a door." />
                    <Number label="Resistance" blank="secret" bind=bind!(model.resistance) />
                }
            }
        >
            <ArchetypeFields extras />
        </Show>
        <TextField label="Name" hint=usual_name bind=Bind::from(name) />
        <Number label="Hit points" blank="none" bind=bind!(model.hit_points) />
        <Number label="How many" bind=count />
        <Radios label="Side" bind=bind!(model.side) />
        <Button style=Style::Primary label="Add" on_press=add />
    }
}

#[component]
fn ArchetypeFields(extras: Bind<Extras>) -> impl IntoView {
    let system = extras.map(
        |extras| extras.system,
        |extras, system| {
            (extras.system, extras.archetype) = (system, 0);
        },
    );
    let archetypes = move || {
        let names = extras.with(Extras::archetypes).into_iter().enumerate();
        names.map(|(position, name)| Alternative::new(position, name)).collect()
    };
    view! {
        <Select label="Game" bind=system />
        <Select label="Archetype" bind=bind!(extras.archetype).among(archetypes) />
        <Radios label="How experienced" bind=bind!(extras.strength) />
    }
}
