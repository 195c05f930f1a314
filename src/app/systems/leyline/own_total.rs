//! Asks for the total of a roll that the player makes with the group's own dice.

use leptos::html::Form;
use spellwright::play::Choice;
use spellwright::systems::leyline::{Awaited, Throw, TypedCritical};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Session;
use crate::app::prelude::*;

fn focus_field(form: &HtmlElement) -> Option<()> {
    form.query_selector("input").ok()??.dyn_ref::<HtmlElement>()?.focus().ok()
}

#[component]
pub fn OwnTotal() -> impl IntoView {
    let (session, active, typing) = (Session::get(), ActiveCaster::get(), Typing::get());
    let Session { caster, spell, casting, rules, .. } = session;
    let awaited = move || casting.read().awaiting;
    let purpose = move || Some(awaited()?.purpose(&caster.read(), &spell.read()));
    let roll = move || {
        let attempt =
            awaited()?.attempt(&caster.read(), &spell.read(), &casting.read(), &rules.read());
        Some(format!("Roll Step {} against {}", attempt.step.total(), attempt.difficulty.total()))
    };
    let total = RwSignal::new(None);
    let answer = move |critical| match total.get_untracked() {
        Some(total) => {
            session.play_made_by(&mut |player, _| {
                let (awaited, throw) = (player.casting.awaiting?, Throw { total, critical });
                Some(awaited.answer(&player.draft, &mut player.casting, throw))
            });
        }
        None if typing.allows_acting() => Notices::get().refuse("Type your total first."),
        None => {}
    };
    let critical = move |critical: TypedCritical| {
        view! { <Button label=critical.name() on_press=move || answer(critical) /> }
    };
    let is_resisted = move || {
        let casting = casting.read();
        casting.awaiting == Some(Awaited::Cast)
            && !casting.terms.holds
            && casting.aim.meets_resistance(&spell.read().design)
    };
    let form = NodeRef::<Form>::new();
    form.on_load(|form| _ = focus_field(&form));
    view! {
        <form class="own-total" node_ref=form>
            <div class="inline">
                <div role="status">
                    <h2>{roll}</h2>
                    <p class="note">{purpose}</p>
                </div>
                <CloseButton label="Cancel" on_press=move || active.commands().cancel_roll() />
            </div>
            <div class="inline">
                <Number label="My total" blank="" bind=total />
                <Button
                    style=Style::Submit
                    label="Use it"
                    on_press=move || answer(TypedCritical::Neither)
                />
            </div>
            <Show when=is_resisted>
                <Number
                    label="Their Will total"
                    blank="not given"
                    bind=bind!(casting.aim.will_total)
                />
            </Show>
            <div class="buttons even">
                {[TypedCritical::Success, TypedCritical::Failure].map(critical)}
            </div>
        </form>
    }
}
