//! The spells that answer one another, and the mana of one that has been drained.

use spellwright::play::Int;
use spellwright::systems::rip::Action;
use spellwright::systems::rip::counter::{self, Link};
use spellwright::systems::rip::draw::USUAL_DRAIN;

use super::{ActionButton, Session};
use crate::app::prelude::*;

/// Those that fall are struck out.
#[component]
pub fn Chain() -> impl IntoView {
    let caster = Session::get().caster;
    let chain = Memo::new(move |_| caster.read().chain.clone());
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
    let (too_weak, close) = ("Too weak", "Close the chain");
    let rule_too_weak =
        move || caster.edit(too_weak, |caster| counter::rule_too_weak(&mut caster.chain));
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
                <ActionButton style=Style::Quiet label="They counter" action=Action::Countered />
            </Show>
            <Show when=move || counter::may_be_too_weak(&chain.read())>
                <Button style=Style::Quiet label=too_weak on_press=rule_too_weak />
            </Show>
            <CloseButton label=close on_press=move || caster.edit(close, counter::close) />
        </div>
    }
}

#[component]
pub fn DrainedMana() -> impl IntoView {
    let caster = Session::get().caster;
    let mana = RwSignal::new(Int::<1, 99>::new(USUAL_DRAIN));
    let leave = move || {
        caster.edit("Leave the drained mana", |caster| _ = counter::end_drain(&mut caster.chain));
    };
    let draw = move || Action::Draw { dice: mana.get(), source: None };
    view! {
        <Number label="Mana in the drained spell" bind=mana />
        <div class="buttons">
            <ActionButton label="Draw as many dice" action=draw />
            <Button style=Style::Quiet label="Leave it" on_press=leave />
        </div>
    }
}
