//! Wild spells that have come alive, or may.

use spellwright::play::{Int, ItemId};
use spellwright::systems::titan::Action;
use spellwright::systems::titan::living::Living;
use spellwright::systems::titan::tables::{BIRTH, TRAITS};

use super::Session;
use super::cards::Cards;
use super::tables::FromTable;
use crate::app::prelude::*;

#[component]
pub fn LivingSpells() -> impl IntoView {
    let caster = Session::get().caster;
    let card = |id, living: Bind<Living>| {
        view! {
            <h3>{move || living.with(|living| living.name.to_string())}</h3>
            <Show
                when=move || living.with(|living| living.birth.is_some())
                fallback=move || view! { <Alive living /> }
            >
                <Unborn id living />
            </Show>
        }
    };
    view! {
        <Cards
            title="Living spells"
            bind=bind!(caster.living)
            card
            remove="Dismiss"
            removal=|id| Action::DismissLiving { id }
        />
    }
}

#[component]
fn Unborn(id: ItemId, living: Bind<Living>) -> impl IntoView {
    let session = Session::get();
    let margin = RwSignal::new(Int::new(0));
    let settle = move |margin| _ = session.play(Action::Birth { id, margin });
    let question = move || {
        let target = living.with(|living| living.birth).map_or(0, Int::get);
        format!("The GM rolls against {target} to see whether it comes alive.")
    };
    view! {
        <FromTable table=&BIRTH text=question />
        <Button style=Style::Primary label="Roll in the open" on_press=move || settle(None) />
        <Number label="Private roll’s margin" bind=margin />
        <Button label="Use that margin" on_press=move || settle(Some(margin.get_untracked())) />
    }
}

#[component]
fn Alive(living: Bind<Living>) -> impl IntoView {
    let traits = |living: &Living| format!("It has {}.", living.traits);
    let figures = |living: &Living| format!("Will {}, {} HP.", living.will.get(), living.hp.get());
    let mp = Figure::up_to(bind!(living.mp), move || living.with(|living| living.hp.get()));
    view! {
        <FromTable table=&TRAITS text=move || living.with(traits) />
        <Note text=move || living.with(figures) />
        <Number label="Its MP" bind=mp />
        <Number label="Upkeep an hour" bind=bind!(living.upkeep) />
    }
}
