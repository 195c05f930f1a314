//! The targets that a spell was given on the Party page: who they are, the odds on each, and
//! corrections to their figures.

use spellwright::play::List;
use spellwright::systems::conquest::{Action, Aimed};

use super::Session;
use crate::app::prelude::*;

/// Says in the builder whose Resistance is in the odds.
#[component]
pub fn AimedAt() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    let targets = bind!(casting.targets);
    let written = Memo::new(move |_| casting.read().written_targets(&spell.read().design));
    let label = "Stop aiming";
    view! {
        <Show when=move || !written.read().is_empty()>
            <div class="inline">
                <Note text=move || format!("Aimed from the Party page at {}.", written.get()) />
                <Button
                    style=Style::Quiet
                    label
                    on_press=move || targets.edit(label, List::clear)
                />
            </div>
        </Show>
    }
}

#[component]
pub fn ChanceOnEach() -> impl IntoView {
    let (session, active) = (Session::get(), ActiveCaster::get());
    let chances = move || session.advise(|adviser| adviser.chance_on_each(&session.quote.read()));
    view! {
        <Show when=move || {
            session.casting.read().targets.len() > 1 && !active.shows_result.get()
        }>
            <Note text=chances />
        </Show>
    }
}

/// Corrects the last cast for one target at a time.
#[component]
pub fn TargetCorrections() -> impl IntoView {
    let last = Session::get().correction();
    let row = move |_, target: Bind<Aimed>| {
        let name = move || target.with(|target| target.name.to_string());
        let resists = move || {
            last.with(|action| match action {
                Action::Cast { spell, .. } => {
                    !target.with(|target| target.is_willing(&spell.design))
                }
                _ => false,
            })
        };
        view! {
            <Show when=resists>
                <Number
                    label=move || format!("Resistance of {} was", name())
                    blank="secret"
                    bind=bind!(target.resistance)
                />
                <Show when=move || target.with(|target| target.resistance.is_none())>
                    <Select
                        label=move || format!("The GM said of {}", name())
                        bind=bind!(target.verdict)
                    />
                </Show>
            </Show>
        }
    };
    with_ids(last.part(Action::targets, Action::targets_mut), row)
}
