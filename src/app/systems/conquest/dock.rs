//! What waits in the dock, and the fields that correct a roll.

use spellwright::play::{Choice, Entry, System};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::verdict::{self, Verdict};
use spellwright::systems::conquest::{Action, Circumstances, Conquest, Fumble};

use super::Session;
use super::aim::{ChanceOnEach, TargetCorrections};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Questions() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let for_the_gm = move || {
        let question = |fumble: &Fumble| {
            format!(
                "For the GM, on {}: {} It costs {}.",
                fumble.spell,
                fumble.result,
                fumble.written_cost()
            )
        };
        caster.read().fumble.as_ref().map(question).unwrap_or_default()
    };
    let settle = |confirmed| Action::SettleFumble { confirmed };
    let wait = move || Conquest::wait(None, &rules.read());
    let each_round = Memo::new(move |_| caster.read().each_round(&rules.read()));
    view! {
        <ChanceOnEach />
        <AskTheGm />
        <Show when=move || caster.read().fumble.is_some()>
            <p>{for_the_gm}</p>
            <div class="buttons">
                <ActionButton session label="Confirm the fumble" action=settle(true) />
                <ActionButton session label="Let it pass" action=settle(false) />
            </div>
        </Show>
        <Show when=move || !each_round.read().is_empty()>
            <div class="inline">
                <Note text=move || each_round.get() />
                <ActionButton session style=Style::Quiet label="Next round" action=wait />
            </div>
        </Show>
    }
}

/// The circumstances of the last action's roll, if it had one. A change plays it again.
fn last_roll() -> Bind<Option<Circumstances>> {
    Session::get().correction().map(
        |action| action.clone().circumstances().copied(),
        |action, corrected| _ = action.circumstances().zip(corrected).map(|(old, new)| *old = new),
    )
}

fn last_entry_is(active: ActiveCaster, test: fn(&Entry) -> bool) -> bool {
    active.log.read().last().is_some_and(test)
}

/// Takes the GM's word on a result that hangs on a secret Resistance.
#[component]
fn AskTheGm() -> impl IntoView {
    let (active, rolled) = (ActiveCaster::get(), last_roll());
    let said = bind!(rolled?.verdict);
    let is_asked = move || {
        active.shows_result.get()
            && last_entry_is(active, verdict::is_awaited)
            && rolled.get().is_some()
    };
    let answer = move |answer: Verdict| {
        let label = answer.name();
        view! { <Button style=Style::Quiet label on_press=move || said.set(label, answer) /> }
    };
    view! {
        <Show when=is_asked>
            <div class="inline">
                <Note text="The GM says" />
                {answer(Verdict::NotResisted)}
                {answer(Verdict::Resisted)}
            </div>
        </Show>
    }
}

/// A ritual or runes go on from the Scene page, so beginning one goes there.
pub fn follow_long_work() {
    let (app, actions, last) =
        (AppState::get(), ActiveCaster::get().actions, Session::get().correction());
    let follow = move |_: &u32, _: Option<&u32>, _| {
        if untrack(|| last.with(Action::begins_work)) {
            app.go(&Page::Scene.address(SystemId::Conquest));
        }
    };
    Effect::watch(move || actions.get(), follow, false);
}

#[component]
pub fn Corrections() -> impl IntoView {
    let (active, rolled) = (ActiveCaster::get(), last_roll());
    let last = Session::get().correction();
    // A Resistance that was typed stands for everyone's own.
    let is_by_target = Memo::new(move |_| {
        last.with(|action| action.targets().is_some_and(|targets| !targets.is_empty()))
            && rolled.get().is_some_and(|roll| roll.resistance.is_none())
    });
    let has_verdict = move || {
        let is_given =
            |roll: Circumstances| roll.resistance.is_none() && roll.verdict != Verdict::Awaited;
        rolled.get().is_some_and(is_given) || last_entry_is(active, verdict::is_awaited)
    };
    view! {
        <Show when=move || rolled.get().is_some()>
            <Show when=is_by_target>
                <TargetCorrections />
            </Show>
            <Show when=move || {
                !is_by_target.get() && last_entry_is(active, verdict::meets_resistance)
            }>
                <Number label="Resistance was" blank="secret" bind=bind!(rolled?.resistance) />
            </Show>
            <Number label="Modifier was" bind=bind!(rolled?.modifier) />
            <Show when=has_verdict>
                <Select label="The GM said" bind=bind!(rolled?.verdict) />
            </Show>
        </Show>
    }
}
