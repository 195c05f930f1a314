//! The caster's MP and hit points, and what backfires and spells have done to their figures.

use spellwright::play::span;
use spellwright::systems::titan::Action;

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn MpNow() -> impl IntoView {
    let caster = Session::get().caster;
    let bind = Figure::up_to(bind!(caster.mp), move || caster.read().sheet.most_mp());
    view! { <Number label="MP now" bind /> }
}

#[component]
pub fn Body() -> impl IntoView {
    let caster = Session::get().caster;
    let shifts = Memo::new(move |_| caster.read().shifts());
    view! {
        <Section title="Body">
            <Pair name="Hit points" value=move || caster.read().health() />
            <Number label="Damage taken" bind=bind!(caster.wounds) />
            <Show when=move || !shifts.read().is_empty()>
                <Pair name="Modifiers in force" value=move || shifts.get() />
            </Show>
        </Section>
    }
}

#[component]
pub fn Senseless() -> impl IntoView {
    let session = Session::get();
    let left = Memo::new(move |_| session.caster.read().senseless_for());
    let seconds = move || left.get().unwrap_or(0);
    let wait = move || {
        session.play(Action::Wait { seconds: untrack(seconds).try_into().unwrap_or(u32::MAX) });
    };
    view! {
        <Show when=move || left.get().is_some()>
            <Callout text=move || format!("You are senseless for another {}.", span(seconds())) />
            <Button style=Style::Primary label="Wait until you come round" on_press=wait />
        </Show>
    }
}
