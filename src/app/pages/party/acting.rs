//! The dock: the chosen spell, its targets, and all that follows Cast, just as in the builder.

use spellwright::play::Id;
use spellwright::store::{Place, Store};
use spellwright::systems::SystemId;

use super::state::PartyState;
use crate::app::pages::caster::{CastBar, Underway};
use crate::app::pages::discord::Privacy;
use crate::app::pages::plain::DockNotices;
use crate::app::prelude::*;
use crate::app::systems::Screens;

/// How many targets are offered at first.
const LIKELIEST: usize = 10;

#[component]
pub fn Acting() -> impl IntoView {
    let state = PartyState::get();
    let chosen = move || {
        let id = state.acting.get()?;
        Some((id, state.party.read_untracked().caster(id)?.system, state.choices.get()))
    };
    view! {
        <For each=chosen key=|chosen| *chosen let:((id, system, _))>
            <ChosenSpell id system />
        </For>
    }
}

#[component]
fn ChosenSpell(id: Id, system: SystemId) -> impl IntoView {
    let (app, state) = (AppState::get(), PartyState::get());
    untrack(|| app.read(|store| store.take_up(system, id)));
    Screens::provide(system);
    let active = ActiveCaster::get();
    if state.choices.get_untracked() > 0 {
        active.shows_result.set(false);
    }
    // A result can be corrected only while it is the last thing done on the page.
    let is_newest = Memo::new(move |_| state.party.read().last_to_act() == Some(id));
    Effect::new(move || _ = (!is_newest.get()).then(|| active.shows_result.set(false)));
    let combatant = state.combatant(id);
    let targets = Memo::new(move |_| combatant.with(|combatant| combatant.targets().to_vec()));
    // Their figures may have changed since they were chosen.
    let aim_again = move || {
        let targets = targets.get_untracked();
        app.write(|store| store.aim(id, targets));
    };
    let cards = Memo::new(move |_| {
        let fight = &state.party.read().campaign.fight;
        targets.read().iter().map(|id| fight.get(*id).cloned()).collect::<Vec<_>>()
    });
    let is_cast = move || {
        active.waiting_roll.read().is_some() || (is_newest.get() && active.shows_result.get())
    };
    Effect::watch(move || cards.get(), move |_, _, _| _ = (!is_cast()).then(aim_again), false);
    view! {
        <div class="acting" data-system=system.game().slug>
            <Show when=move || !active.shows_result.get() && active.waiting_roll.read().is_none()>
                <div class="inline">
                    <h2>{move || format!("{}: {}", active.name(), active.spell_title())}</h2>
                    <LinkButton
                        style=Style::Quiet
                        label="Change it"
                        href=Page::Build.address(system)
                    />
                    <CloseButton
                        label="Put the spell away"
                        on_press=move || app.write(Store::put_spell_away)
                    />
                </div>
                <Targets caster=id targets />
            </Show>
            <Underway />
            <DockNotices has_undo=true />
            <Privacy place=|| Place::Party />
            <CastBar before_casting=aim_again />
        </div>
    }
}

#[component]
fn Targets(caster: Id, targets: Memo<Vec<Id>>) -> impl IntoView {
    let (app, state) = (AppState::get(), PartyState::get());
    let are_several = RwSignal::new(targets.read_untracked().len() > 1);
    let people = Memo::new(move |_| state.party.read().campaign.fight.likely_targets(caster));
    let shows_all = RwSignal::new(false);
    let shown = move || {
        let is_shown =
            |place, id| shows_all.get() || place < LIKELIEST || targets.read().contains(&id);
        let places = people.get().into_iter().enumerate();
        places.filter_map(|(place, id)| is_shown(place, id).then_some(id)).collect::<Vec<_>>()
    };
    let chip = move |id: Id| {
        let aim = move |_, is_target: bool| {
            let mut chosen = targets.get_untracked();
            chosen.retain(|other| *other != id && (are_several.get_untracked() || !is_target));
            chosen.extend(is_target.then_some(id));
            app.write(|store| store.aim(caster, chosen));
        };
        let is_target = Bind::derive(move || targets.read().contains(&id), aim);
        view! { <Toggle label=move || state.name_of(id) bind=is_target /> }
    };
    view! {
        <div class="favourites targets" role="group" aria-label="Targets">
            <small aria-hidden="true">"At"</small>
            <For each=shown key=|id| *id children=chip />
            <Show when=move || !shows_all.get() && people.read().len().gt(&LIKELIEST)>
                <Button
                    style=Style::Chip
                    label="Someone else"
                    on_press=move || shows_all.set(true)
                />
            </Show>
            <Toggle label="Several" bind=are_several />
        </div>
    }
}
