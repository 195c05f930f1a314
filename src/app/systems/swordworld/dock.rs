//! What waits in the dock, and the fields that correct a roll.

use spellwright::play::System;
use spellwright::systems::swordworld::{Action, Correction, SwordWorld, Underway, outcome};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Questions() -> impl IntoView {
    let caster = Session::get().caster;
    view! {
        <Show when=move || caster.read().awaiting.is_some()>
            <ForTheGm cast=bind!(caster.awaiting?) />
        </Show>
        <Show when=move || caster.read().bullet.is_some()>
            <LoadedGun bullet=bind!(caster.bullet?) />
        </Show>
    }
}

/// Asks how the next target that resists in secret has fared.
#[component]
fn ForTheGm(cast: Bind<Underway>) -> impl IntoView {
    let session = Session::get();
    let answer = move |full| {
        view! {
            <ActionButton
                session
                label=move || cast.with(|cast| outcome(&cast.spell.design.card, full))
                action=Action::Settle { full }
            />
        }
    };
    view! {
        <p>{move || cast.with(Underway::question)}</p>
        <div class="buttons even">{answer(false)} {answer(true)}</div>
    }
}

#[component]
fn LoadedGun(bullet: Bind<Underway>) -> impl IntoView {
    let session = Session::get();
    let Session { caster, casting, rules, .. } = session;
    let wait = move || rules.with(|all| SwordWorld::wait(None, all));
    let fire = move || Action::Fire(casting.get());
    view! {
        <div class="inline">
            <Note text=move || bullet.with(Underway::in_the_gun) />
            <ActionButton session style=Style::Quiet label="Next round" action=wait />
            <Show when=move || caster.read().can_fire()>
                <ActionButton session style=Style::Primary label="Fire" action=fire />
            </Show>
        </div>
    }
}

/// What `pick` finds to correct in the last action, if that is of its kind.
fn correctable<T: Copy + 'static>(pick: fn(Correction<'_>) -> Option<&mut T>) -> Bind<Option<T>> {
    Session::get().correction().map(
        move |action| action.clone().correction().and_then(pick).copied(),
        move |action, corrected| {
            if let (Some(old), Some(new)) = (action.correction().and_then(pick), corrected) {
                *old = new;
            }
        },
    )
}

#[component]
pub fn Corrections() -> impl IntoView {
    let check = correctable(|last| match last {
        Correction::Check(aim) => Some(aim),
        _ => None,
    });
    let shot = correctable(|last| match last {
        Correction::Shot(aim) => Some(aim),
        _ => None,
    });
    let verdict = correctable(|last| match last {
        Correction::Verdict(full) => Some(full),
        _ => None,
    });
    let their_total = correctable(|last| match last {
        Correction::TheirTotal(total) => Some(total),
        _ => None,
    });
    view! {
        <Show when=move || check.get().is_some()>
            <Number label="Resistance was" blank="secret" bind=bind!(check?.resistance) />
            <Number label="Modifier was" bind=bind!(check?.modifier) />
        </Show>
        <Show when=move || shot.get().is_some()>
            <Number label="Evasion was" blank="secret" bind=bind!(shot?.evasion) />
            <Number label="Modifier was" bind=bind!(shot?.modifier) />
        </Show>
        <Show when=move || verdict.get().is_some()>
            <Tick label="It took full effect" bind=bind!(verdict?) />
        </Show>
        <Show when=move || their_total.get().is_some()>
            <Number label="Their total was" blank="secret" bind=bind!(their_total?) />
        </Show>
    }
}
