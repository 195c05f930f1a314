//! Conquest at the table: long work, lasting spells, the clock, rest, the pools and the pouch.

use spellwright::play::{Int, ItemId};
use spellwright::systems::conquest::rulings::RECOVERY;
use spellwright::systems::conquest::{
    Action, Caster, Effect as LastingSpell, Harm, ROUND, USUAL_REST_HOURS,
};

use super::Session;
use super::components::Pouch;
use super::helpers::Helpers;
use super::ritual::RitualUnderWay;
use super::runes::Runes;
use super::sheet::PoolFields;
use crate::app::prelude::*;
use crate::app::systems::common::{ActionButton, RulingMark};

#[component]
pub fn Scene() -> impl IntoView {
    let session = Session::get();
    let Session { caster, casting, .. } = session;
    view! {
        <Show when=move || caster.read().ritual.is_some()>
            <RitualUnderWay />
        </Show>
        <Show when=move || !caster.read().runes.is_empty()>
            <Runes />
        </Show>
        <Section title="Lasting spells">
            <Show when=move || caster.read().effects.is_empty()>
                <Note text="None. A spell with a duration appears here once it is cast." />
            </Show>
            {with_ids(bind!(caster.effects), |id, effect| view! { <LastingPanel id effect /> })}
        </Section>
        <GameClock
            now=move || caster.read().clock
            round=ROUND
            on_wait=move |seconds| _ = session.play(Action::Wait { seconds })
        />
        <Pools />
        <Show when=move || !casting.read().ritual.helpers.is_empty()>
            <Helpers />
        </Show>
        <Pouch />
    }
}

#[component]
fn LastingPanel(id: ItemId, effect: Bind<LastingSpell>) -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let held = Bind::derive(
        move || effect.with(|effect| effect.concentration),
        move |_, held| _ = session.play(Action::Concentrate { id, held }),
    );
    let harm = move || effect.with(|effect| effect.harm);
    let escaped = Bind::derive(
        move || harm().is_some_and(|harm| harm.escaped),
        move |_, escaped| _ = session.play(Action::Escape { id, escaped }),
    );
    let next_damage = move || {
        let next = effect.with(|effect| effect.next_damage(caster.read().clock, &rules.read()));
        next.map(|damage| format!("Next round it does {damage}.")).unwrap_or_default()
    };
    view! {
        <Panel>
            <LastingHeading
                lasting=move || effect.with(|effect| effect.lasting.clone())
                now=move || caster.read().clock
            />
            <Note text=next_damage />
            <Show when=move || harm().is_some_and(Harm::can_be_escaped)>
                <Tick label="Everyone has left its area" bind=escaped />
            </Show>
            <div class="inline">
                <Show when=move || effect.with(|effect| effect.closes.is_empty())>
                    <Tick label="Concentrating" bind=held />
                </Show>
                <ActionButton
                    session
                    style=Style::Danger
                    label="End it"
                    action=Action::EndEffect { id }
                />
            </div>
        </Panel>
    }
}

#[component]
fn Pools() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let hours = RwSignal::new(Int::<1, 9999>::new(USUAL_REST_HOURS));
    let rest = move || Action::Rest { hours: hours.get() };
    view! {
        <Section title="Mana and Fatigue">
            <PoolFields />
            <Number label="Hours of rest" bind=hours />
            <div class="buttons">
                <ActionButton session label="Rest" action=rest />
                <Button
                    style=Style::Quiet
                    label="Refill both"
                    on_press=move || caster.edit("Refill both", Caster::refill)
                />
                <RulingMark ruling=&RECOVERY />
            </div>
        </Section>
    }
}
