//! Titan Magic at the table: MP and the clock, and all that earlier spells have left behind.

use spellwright::play::Int;
use spellwright::systems::titan::Action;
use spellwright::systems::titan::rulings::TURN;
use spellwright::systems::titan::tables::RECOVERY;

use super::Session;
use super::body::{Body, MpNow, Senseless};
use super::living::LivingSpells;
use super::potions::Potions;
use super::tables::{FromTable, RowSelect};
use super::traces::Traces;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Scene() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    view! {
        <Senseless />
        <Potions />
        <LivingSpells />
        <Energy />
        <GameClock
            now=move || caster.read().clock
            round=move || i64::from(rules.read().number(&TURN))
            on_wait=move |seconds| _ = session.play(Action::Wait { seconds })
            note="Casting a spell or using a potion moves the clock by itself."
        />
        <Body />
        <AfterPaint>
            <Traces />
        </AfterPaint>
    }
}

#[component]
fn Energy() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let days = RwSignal::new(Int::new(1));
    let rest = move || Action::Rest { days: days.get() };
    view! {
        <Section title="Energy">
            <MpNow />
            <RowSelect
                label="Free energy"
                table=&RECOVERY
                bind=bind!(caster.surroundings)
                detail=|minutes| format!("{minutes} min")
            />
            <FromTable
                class="note"
                table=&RECOVERY
                text="The free energy around you sets how many minutes 1 MP takes to return."
            />
            <Number label="Days without casting" bind=days />
            <ActionButton session label="Rest" action=rest />
        </Section>
    }
}
