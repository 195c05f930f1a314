//! The spells that answer one another, and the mana of one that has been drained.

use spellwright::play::Int;
use spellwright::systems::rip::Action;
use spellwright::systems::rip::counter::{self, Link};
use spellwright::systems::rip::draw::USUAL_DRAIN;

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

/// The spells in a chain of counters, with those that have been countered struck out.
#[component]
pub fn Chain() -> impl IntoView {
    let session = Session::get();
    let chain = Memo::new(move |_| session.caster.read().chain.clone());
    let links = move || {
        let chain = chain.read();
        let item = |(index, link): (usize, &Link)| {
            let name = link.name.to_string();
            let name = if counter::stands(&chain, index) {
                view! { <b>{name}</b> }.into_any()
            } else {
                view! { <s>{name}</s> }.into_any()
            };
            view! { <li data-mine=link.mine>{name}</li> }
        };
        chain.iter().enumerate().map(item).collect_view()
    };
    let close = move || _ = session.play(Action::CloseChain);
    view! {
        <ol class="chain" aria-label="Counter chain">
            {links}
        </ol>
        <Show when=move || counter::is_long(&chain.read())>
            <Note text="So long a chain may give others extra actions." />
        </Show>
        <div class="buttons chain-ends">
            <output aria-label="Left standing">{move || counter::outcome(&chain.read())}</output>
            <Show when=move || counter::is_theirs_to_answer(&chain.read())>
                <ActionButton
                    session
                    style=Style::Quiet
                    label="They counter"
                    action=Action::Countered
                />
            </Show>
            <Show when=move || counter::may_be_too_weak(&chain.read())>
                <ActionButton session style=Style::Quiet label="Too weak" action=Action::TooWeak />
            </Show>
            <CloseButton label="Close the chain" on_press=close />
        </div>
    }
}

#[component]
pub fn DrainedMana() -> impl IntoView {
    let session = Session::get();
    let mana = RwSignal::new(Int::<1, 99>::new(USUAL_DRAIN));
    let draw = move || Action::Draw { dice: mana.get(), source: None };
    view! {
        <Number label="Mana in the drained spell" bind=mana />
        <div class="buttons">
            <ActionButton session label="Draw as many dice" action=draw />
            <ActionButton session style=Style::Quiet label="Leave it" action=Action::LeaveDrained />
        </div>
    }
}
