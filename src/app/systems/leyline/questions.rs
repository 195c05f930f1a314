//! What waits in the dock: a total to type, Wounds to record, concentration in doubt, a lapsed
//! spell to Maintain, or a held one to release.

use spellwright::play::{Choice, Int, words};
use spellwright::systems::leyline::{Action, Attribute, Burn};

use super::Session;
use super::own_total::OwnTotal;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Questions() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    view! {
        <Show when=move || casting.read().awaiting.is_none() fallback=OwnTotal>
            <Show when=move || caster.read().next_burn().is_some()>
                <BurnQuestion />
            </Show>
            <Show when=move || caster.read().must_concentrate()>
                <ConcentrationQuestion />
            </Show>
            <Show when=move || caster.read().next_lapsed().is_some()>
                <LapsedQuestion />
            </Show>
            <Show when=move || caster.read().held.is_some()>
                <HeldQuestion />
            </Show>
        </Show>
    }
}

/// A button to roll an Attribute, if the app knows the dice.
#[component]
pub fn Resist(attribute: Attribute) -> impl IntoView {
    let session = Session::get();
    let Session { caster, casting, rules, .. } = session;
    let action = move || caster.read().resisting(attribute, &casting.read(), &rules.read());
    view! {
        <Show when=move || action().is_some()>
            <Button
                style=Style::Quiet
                label=format!("Roll {}", attribute.name())
                on_press=move || _ = untrack(action).map(|action| session.play(action))
            />
        </Show>
    }
}

#[component]
fn BurnQuestion() -> impl IntoView {
    let session = Session::get();
    let question = |Burn { steps, physique, later }| {
        let question = format!("Resist {steps} Steps of fire with Physique {physique}.");
        match later {
            0 => question,
            _ => format!("{question} Then {}.", words::count(later, "more burn")),
        }
    };
    let wounds = RwSignal::new(Int::<0, 99>::default());
    let record = move || {
        if session.play(Action::RecordWounds(wounds.get_untracked())) {
            wounds.try_set(Int::default());
        }
    };
    view! {
        <div class="inline">
            <p class="question">{move || session.caster.read().next_burn().map(question)}</p>
            <Resist attribute=Attribute::Physique />
        </div>
        <div class="inline">
            <Number label="Wounds taken" bind=wounds />
            <Button label="Record" on_press=record />
        </div>
    }
}

#[component]
fn ConcentrationQuestion() -> impl IntoView {
    let session = Session::get();
    view! {
        <p class="question">"You are hurt. Does your concentration hold?"</p>
        <div class="buttons even">
            <Resist attribute=Attribute::Will />
            <ActionButton session label="It breaks" action=Action::LoseConcentration />
            <ActionButton session label="It holds" action=Action::KeepConcentration />
        </div>
    }
}

#[component]
fn LapsedQuestion() -> impl IntoView {
    let session = Session::get();
    let lapsed = Memo::new(move |_| session.caster.read().next_lapsed().cloned());
    let playing = move |action: fn(u32) -> Action| {
        move || _ = lapsed.get_untracked().map(|spell| session.play(action(spell.serial)))
    };
    view! {
        <div class="inline">
            <p class="question">
                {move || lapsed.get().map(|spell| format!("{} has lapsed.", spell.lasting.name))}
            </p>
            <Button label="Maintain" on_press=playing(|serial| Action::Maintain { serial }) />
            <Button
                style=Style::Quiet
                label="Let it end"
                on_press=playing(|serial| Action::End { serial })
            />
        </div>
    }
}

#[component]
fn HeldQuestion() -> impl IntoView {
    let session = Session::get();
    let held = move || {
        let caster = session.caster.read();
        caster.held.as_ref().map(|held| format!("You hold {}.", held.spell.title()))
    };
    let release = move || {
        session.play_made_by(&mut |player, _| {
            let held = player.caster.held.as_ref()?;
            Some(Action::Release(held.aim(&player.draft, &player.casting.aim)))
        });
    };
    view! {
        <div class="inline">
            <p class="question">{held}</p>
            <Button label="Release" on_press=release />
            <ActionButton session style=Style::Quiet label="Drop it" action=Action::LetGo />
        </div>
    }
}
