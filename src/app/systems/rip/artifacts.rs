//! Artifacts that hold mana, and draining it from them or from a spell.

use spellwright::play::Int;
use spellwright::systems::rip::draw::{USUAL_DRAIN, chance_of_draining};
use spellwright::systems::rip::{Action, Artifact, Caster, Source};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Artifacts() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let (artifacts, added) = (bind!(caster.artifacts), RwSignal::new(None));
    let typed = RwSignal::new(Int::<1, 9999>::new(USUAL_DRAIN));
    let mana = Signal::derive(move || typed.get().get());
    let heading = |artifact: &Artifact| {
        let most = artifact.capacity.map(|most| format!(" of {}", most.get())).unwrap_or_default();
        Heading::new(artifact.title(), format!("{}{most} mana", artifact.mana.get()))
    };
    let on_remove = move |id| {
        let Heading { title, .. } = untrack(|| artifacts.item(id).with(heading));
        session.edit(format!("Remove {title}"), |player, _| {
            player.caster.remove_artifact(id, &mut player.casting);
        });
    };
    let add = "Add an artifact";
    view! {
        <Section title="Artifacts and draining">
            <Number label="Mana to drain or tap" bind=typed />
            <DrainButton label="Drain a spell or enchantment" mana source=Source::Area />
            <Items bind=artifacts heading added on_remove let:artifact>
                <ArtifactFields artifact mana />
            </Items>
            <Button
                label=add
                on_press=move || added.set(caster.bind.try_edit(add, Caster::add_artifact))
            />
        </Section>
    }
}

#[component]
fn ArtifactFields(
    artifact: Bind<Artifact>,
    /// How much a tap takes.
    mana: Signal<i32>,
) -> impl IntoView {
    let session = Session::get();
    let source = move || artifact.with(Artifact::source);
    let held = Figure::up_to(bind!(artifact.mana), move || artifact.with(Artifact::most));
    view! {
        <TextField label="Name" bind=bind!(artifact.name) />
        <Number label="Mana in it" bind=held />
        <AppliesWhenDone>
            <Number label="It can hold" blank="any" bind=bind!(artifact.capacity) />
        </AppliesWhenDone>
        <Tick label="Must be tapped with Primal" bind=bind!(artifact.tapped) />
        <div class="buttons">
            <Show when=move || artifact.with(|artifact| artifact.tapped)>
                <DrainButton label="Tap it" mana source />
            </Show>
            <ActionButton
                session
                label="Refill from the pool"
                action=move || Action::refill(source())
            />
        </div>
    }
}

/// A button that drains `mana` from `source`, and shows the chance that none of it leaks.
#[component]
fn DrainButton(
    label: &'static str,
    mana: Signal<i32>,
    #[prop(into)] source: Signal<Source>,
) -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let detail = move || chance_of_draining(&caster.read(), &rules.read()).to_string();
    let action = move || Action::Drain { mana: mana.get().into(), source: source.get() };
    view! { <ActionButton session label detail action /> }
}
