//! At the table: the local mana, Exhaustion and rest, lasting spells, the clock, and harm to the
//! caster.

use spellwright::play::{Choice, Int};
use spellwright::systems::leyline::{Action, Attribute, tables};

use super::Session;
use super::fields::LocalMana;
use super::lasting::LastingSpells;
use crate::app::prelude::*;

#[component]
pub fn Scene() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    view! {
        <Section title="Ley lines">
            <LocalMana />
            <Note text="Mana is richest where ley lines cross, and the lines can move." />
        </Section>
        <Exhaustion />
        <LastingSpells />
        <GameClock
            now=move || caster.read().clock
            round=move || tables::round(&rules.read())
            on_wait=move |seconds| _ = session.play(Action::Wait { seconds })
        />
        <Harm />
    }
}

#[component]
fn Exhaustion() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let hours = RwSignal::new(Int::new(1));
    let rest = move || _ = session.play(Action::Rest { hours: hours.get_untracked() });
    view! {
        <Section title="Exhaustion and rest">
            <Number label="Exhaustion now" bind=bind!(caster.exhaustion) />
            <div class="inline">
                <Number label="Hours of rest" bind=hours />
                <Button label="Rest" on_press=rest />
            </div>
            <Note text="Each whole hour of nothing harder than reading removes 1 Exhaustion." />
        </Section>
    }
}

#[component]
fn Harm() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let wounds =
        caster.bind.map(|caster| caster.wounds, |caster, wounds| caster.set_wounds(wounds.get()));
    let hint = move || match caster.read().imbalance(&rules.read()) {
        0 => String::new(),
        imbalance => format!("Imbalance +{imbalance}"),
    };
    let lost = move |&attribute: &Attribute| {
        let label = format!("{} lost", attribute.name());
        view! { <Number label bind=bind!(caster.lowered[attribute]) /> }
    };
    view! {
        <Section title="Harm">
            // Any rise puts concentration in doubt, and 10 typed over 12 would rise from 1.
            <AppliesWhenDone>
                <Number label="Wounds" bind=wounds />
            </AppliesWhenDone>
            <Fold title="Lowered Attributes" hint>
                {Attribute::ALL.iter().map(lost).collect_view()}
            </Fold>
        </Section>
    }
}
