//! The circumstances of one cast: what it is about, its modifiers, and its target and ward.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::Trace;
use spellwright::systems::titan::builder::Subject;
use spellwright::systems::titan::roll::SuccessRoll;

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn Circumstances() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    view! {
        <SubjectField />
        <Show when=move || spell.read().design.attacks()>
            <Attack />
        </Show>
        <Number label="Roll modifier" bind=bind!(casting.modifier) />
        <TargetAndWard />
    }
}

#[component]
fn SubjectField() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let subject = Memo::new(move |_| spell.read().design.subject());
    let label = move || match subject.get() {
        Some(Subject::Trait) => "Whose trait, and which",
        Some(Subject::Matter) | None => "The matter in question",
    };
    let can_repeat =
        move || subject.get() == Some(Subject::Matter) && !caster.read().readings.is_empty();
    view! {
        <Show when=move || subject.get().is_some()>
            <TextField label bind=bind!(casting.subject) />
        </Show>
        <Show when=can_repeat>
            <Chips title="Repeat an earlier Mensa">
                {with_ids(bind!(caster.readings), |_, reading| view! { <Repeat reading /> })}
            </Chips>
        </Show>
    }
}

#[component]
fn Repeat(reading: Bind<Trace>) -> impl IntoView {
    let casting = Session::get().casting;
    let subject = move || reading.with(|reading| reading.subject.clone());
    let repeat = move || casting.edit("Repeat a Mensa", |casting| casting.subject = subject());
    view! {
        <Button
            style=Style::Chip
            label=move || subject().to_string()
            detail=move || reading.with(Trace::figures)
            on_press=repeat
        />
    }
}

#[component]
fn Attack() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let odds = move || {
        let aim = caster.read().sheet.attack(&casting.read());
        format!(
            "The attack hits on {} or under, which is a chance of {}. Put the modifiers for range \
             and the like here.",
            words::number(aim),
            SuccessRoll::success(aim)
        )
    };
    view! {
        <Number label="Attack modifier" bind=bind!(casting.attack_modifier) />
        <Note text=odds />
    }
}

#[component]
fn TargetAndWard() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    let is_warded = move || casting.read().ward().is_some();
    let unusual = move || {
        let targets = spell.read().design.targets.get();
        let remarks = [
            (targets > 1).then(|| words::count(targets, "target")),
            casting.read().unseen.then(|| "out of sight".into()),
            is_warded().then(|| "warded".into()),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join(", ")
    };
    let hint = move || words::name_or(&unusual(), spell.read().design.target.name()).to_string();
    view! {
        <Fold title="Target and ward" hint open=!untrack(unusual).is_empty()>
            <Select label="Aimed at" bind=bind!(spell.design.target) />
            <Number label="Targets" bind=bind!(spell.design.targets) />
            <Tick label="Out of sight" bind=bind!(casting.unseen) />
            <Number label="Its ward’s energy" blank="no ward" bind=bind!(casting.ward_energy) />
            <Show when=is_warded>
                <Number label="Its ward’s margin" bind=bind!(casting.ward_margin) />
            </Show>
        </Fold>
    }
}
