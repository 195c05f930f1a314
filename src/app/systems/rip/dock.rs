//! What waits in the dock, and the fields that correct a test.

use spellwright::play::words;
use spellwright::systems::rip::aim::can_be_resisted;
use spellwright::systems::rip::counter::{draining, is_contested};
use spellwright::systems::rip::{Action, Caster, leak};

use super::Session;
use super::chain::{Chain, DrainedMana};
use super::counter::{self, CounterPanel};
use super::weaving::{RitualReminder, SecondStep};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

/// A spell that has drawn its mana must be tested first, so it hides every other question.
#[component]
pub fn Questions() -> impl IntoView {
    let (caster, is_countering) = (Session::get().caster, counter::is_open());
    view! {
        <Show when=move || caster.read().weaving.is_some() fallback=BetweenSpells>
            <Show when=is_countering>
                <Callout text="Finish this spell, then counter." />
            </Show>
            <SecondStep />
        </Show>
    }
}

#[component]
fn BetweenSpells() -> impl IntoView {
    let (caster, is_countering) = (Session::get().caster, counter::is_open());
    let owes_tests = Memo::new(move |_| caster.read().tests_due() > 0);
    let is_holding = move || caster.read().pool.get() > 0 && !owes_tests.get();
    view! {
        <Show when=is_countering>
            <CounterPanel />
        </Show>
        <Show when=move || caster.read().doubt.is_some()>
            <LeakForTheGm />
        </Show>
        <Show when=move || draining(&caster.read().chain).is_some()>
            <DrainedMana />
        </Show>
        <Show when=move || caster.read().ritual.is_some()>
            <RitualReminder />
        </Show>
        <Show when=owes_tests>
            <TestsDue />
        </Show>
        <Show when=move || is_holding() && !is_countering.get()>
            <Holding />
        </Show>
        <Show when=move || is_contested(&caster.read().chain)>
            <Chain />
        </Show>
    }
}

#[component]
fn LeakForTheGm() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let is_ritual = move || caster.read().doubt.is_some_and(|doubt| doubt.ritual);
    let question = move || {
        let question = if is_ritual() {
            "is the caster so unlucky that the broken ritual burns them?"
        } else {
            "does this miserable failure leak?"
        };
        let mana = caster.with(|caster| caster.doubt.map_or(0, |doubt| doubt.at_stake(caster)));
        let more = match caster.read().later_doubts.len() {
            0 => String::new(),
            count => format!(" Then {}.", words::count(count as i32, "more question")),
        };
        format!("For the GM: {question} {mana} mana is at stake.{more}")
    };
    view! {
        <p>{question}</p>
        <div class="buttons">
            <ActionButton
                session
                label=move || if is_ritual() { "Very unlucky" } else { "It leaks" }
                action=Action::Leak { burns: true }
            />
            <ActionButton session label="Let it pass" action=Action::Leak { burns: false } />
        </div>
    }
}

#[component]
fn TestsDue() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let reason = |caster: &Caster| {
        let (pool, minutes) = (caster.pool.get(), words::count(caster.tests_due(), "minute"));
        format!("You have held {pool} mana for {minutes}, and each minute takes a test.")
    };
    view! {
        <p>{move || caster.with(reason)}</p>
        <div class="buttons">
            <ActionButton
                session
                label="Test control"
                detail=move || caster.with(leak::chance_of_holding).to_string()
                action=Action::Hold
            />
            <ActionButton
                session
                style=Style::Quiet
                label="I was concentrating"
                action=Action::WaiveTests
            />
        </div>
    }
}

/// The blows that put held mana at risk.
#[component]
fn Holding() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let state =
        move || if caster.read().concentrating { "You concentrate." } else { "You hold mana." };
    view! {
        <div class="inline holding">
            <Note text=state />
            <ActionButton session style=Style::Quiet label="Hit hard" action=Action::Hit />
            <ActionButton
                session
                style=Style::Quiet
                label="Knocked out"
                action=Action::KnockedOut
            />
        </div>
    }
}

#[component]
pub fn Corrections() -> impl IntoView {
    let rolled = Session::get().correction().map(
        |action| action.clone().circumstances().copied(),
        |action, corrected| _ = action.circumstances().zip(corrected).map(|(old, new)| *old = new),
    );
    let Session { spell, casting, rules, .. } = Session::get();
    // The GM may give a secret figure once the spell is cast, and its test is then rolled.
    let is_unpicked = move || casting.read().aim.targets.is_empty();
    let is_resisted = move || is_unpicked() && can_be_resisted(&spell.read().design, &rules.read());
    view! {
        <Show when=move || rolled.get().is_some()>
            <Number label="Hindrance was" bind=bind!(rolled?.hindrance) />
            <Number label="Components were" bind=bind!(rolled?.components) />
            <Number label="Modifier was" bind=bind!(rolled?.modifier) />
            <Number label="Target was" bind=bind!(rolled?.target) />
            <Show when=is_resisted>
                <Number label="Will-power was" blank="secret" bind=bind!(rolled?.defences.will) />
            </Show>
            <Show when=move || is_unpicked() && spell.read().design.attacks()>
                <Number label="Dodge was" blank="none" bind=bind!(rolled?.defences.dodge) />
            </Show>
        </Show>
    }
}
