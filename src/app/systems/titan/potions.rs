//! Potions: dividing a fresh one's margin, and using those on the shelf.

use spellwright::play::{Int, ItemId, span, words};
use spellwright::systems::titan::Action;
use spellwright::systems::titan::potions::Potion;
use spellwright::systems::titan::tables::SHELF;

use super::Session;
use super::cards::Cards;
use super::tables::FromTable;
use crate::app::prelude::*;

#[component]
pub fn Potions() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let about = move |potion: &Potion| {
        format!("{} · {}", potion.design.phrase(&rules.read()), potion.trace.figures())
    };
    let card = move |id, potion: Bind<Potion>| {
        view! {
            <h3>{move || potion.with(|potion| potion.trace.lasting.name.to_string())}</h3>
            <Note text=move || potion.with(about) />
            <Show
                when=move || potion.with(|potion| potion.sealed)
                fallback=move || view! { <Fresh id potion /> }
            >
                <Sealed id potion />
            </Show>
        }
    };
    view! {
        <Cards
            title="Potions"
            bind=bind!(caster.potions)
            card
            remove="Discard"
            removal=|id| Action::DiscardPotion { id }
        />
    }
}

#[component]
fn Fresh(id: ItemId, potion: Bind<Potion>) -> impl IntoView {
    let session = Session::get();
    let rules = session.rules;
    let life = move || match potion.with(|potion| potion.shelf_life(&rules.read())) {
        Some(life) => format!("It keeps for {}.", span(life)),
        None => "It never spoils.".into(),
    };
    let left = move || words::number(potion.with(Potion::resistance));
    let seal = move || _ = session.play(Action::Seal { id });
    view! {
        <Note text="Share out the points of its margin. Any left make it harder to resist." />
        <div class="joined">
            <Number label="To shelf life" bind=bind!(potion.shelf) />
            <Number label="To range" bind=bind!(potion.range) />
            <Show when=move || potion.with(|potion| potion.takes_duration(&rules.read()))>
                <Number label="To duration" bind=bind!(potion.duration) />
            </Show>
        </div>
        <Pair name="Left for resistance" value=left />
        <FromTable table=&SHELF text=life />
        <Note text=move || potion.with(|potion| potion.written(&rules.read())) />
        <Button style=Style::Primary label="Seal" on_press=seal />
    }
}

#[component]
fn Sealed(id: ItemId, potion: Bind<Potion>) -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let life = move |potion: &Potion| match &potion.trace.lasting {
        lasting if lasting.ends.is_some() => lasting.time_left(caster.read().clock),
        _ => "never spoils".into(),
    };
    let modifier = RwSignal::new(Int::new(0));
    let use_dose = move |thrown| _ = session.play(Action::Use { id, thrown });
    view! {
        <Pair name="Shelf life" value=move || potion.with(life) />
        <Note text=move || potion.with(|potion| potion.written(&rules.read())) />
        <Number label="Doses" bind=bind!(potion.doses) />
        <Number label="Throwing modifier" bind=modifier />
        <div class="buttons even">
            <Button label="Drink" on_press=move || use_dose(None) />
            <Button label="Throw" on_press=move || use_dose(Some(modifier.get_untracked())) />
        </div>
        <Note text="Anyone can use it. If someone else throws it, put the difference in their \
        skill into the modifier." />
    }
}
