//! The circumstances of one cast: what it is about, its modifiers, and its target and ward.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::editing::Subject;
use spellwright::systems::titan::roll::SuccessRoll;
use spellwright::systems::titan::scores::Score;
use spellwright::systems::titan::{Trace, attack};

use super::Session;
use super::defences::Defences;
use crate::app::prelude::*;

#[component]
pub fn Circumstances() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    let is_potion = move || spell.read().design.is_potion();
    view! {
        <OnTheCaster />
        <SubjectField />
        <Show when=move || spell.read().design.destroys_whole().is_some() && !is_potion()>
            <Number
                label="Target’s weight in kg"
                blank="unknown"
                bind=bind!(casting.weight)
                halves=true
            />
        </Show>
        <Show when=move || spell.read().design.may_need_craft()>
            <Craft />
        </Show>
        <Show when=move || spell.read().design.attacks()>
            <Attack />
        </Show>
        <Defences />
        <Number label="Roll modifier" bind=bind!(casting.modifier) />
        <TargetAndWard />
    }
}

/// What the spell does to its own caster's figures.
#[component]
fn OnTheCaster() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let scores = Memo::new(move |_| spell.read().design.scores());
    let options = move || {
        let own = |score: Score| Alternative::new(Some(score), format!("My {}", score.name()));
        let other = Alternative::new(None, "Something else");
        [other].into_iter().chain(scores.get().into_iter().map(own)).collect()
    };
    view! {
        <Show when=move || !scores.read().is_empty()>
            <Select label="It raises" bind=bind!(casting.raises).among(options) />
        </Show>
        <Show when=move || caster.read().may_heal_self(&spell.read().design)>
            <Tick label="Heal myself" bind=bind!(casting.heals_self) />
        </Show>
    }
}

#[component]
fn Craft() -> impl IntoView {
    let casting = Session::get().casting;
    let odds = move || match casting.read().craft {
        None => "Complex work needs a craft roll as well.".into(),
        Some(skill) => {
            format!("The chance that it is well made is {}.", SuccessRoll::success(skill.get()))
        }
    };
    view! {
        <Number label="Craft skill" blank="no roll" bind=bind!(casting.craft) />
        <Note text=odds />
    }
}

#[component]
fn SubjectField() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let subject = Memo::new(move |_| spell.read().design.subject_for(&casting.read()));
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
            <Chips title="Repeat an earlier Mensa" numbers="its energy and margin">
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
    let session = Session::get();
    let casting = session.casting;
    let working = Memo::new(move |_| {
        session.advise(|adviser| {
            attack::hurled(adviser.caster, &adviser.spell.design, adviser.casting, adviser.rules)
        })
    });
    let odds = move || {
        let aim = working.read().total();
        format!(
            "The attack hits on {} or under, which is a chance of {}. Distance is already counted.",
            words::number(aim),
            SuccessRoll::success(aim)
        )
    };
    view! {
        <Number label="Attack modifier" bind=bind!(casting.attack_modifier) />
        <Note text=odds />
        <FoldedLedger ledger=move || Some(working.get()) />
    }
}

#[component]
fn TargetAndWard() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    let is_warded = move || casting.read().ward().is_some();
    let is_hurled = move || spell.read().design.is_hurled();
    let unusual = move || {
        let targets = spell.read().design.targets.get();
        let remarks = [
            (targets > 1).then(|| words::count(targets, "target")),
            casting.read().unseen.then(|| "out of sight".into()),
            is_warded().then(|| "warded".into()),
            casting.read().armour.filter(|_| is_hurled()).map(|dr| format!("DR {}", dr.get())),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join(", ")
    };
    let hint = move || words::name_or(&unusual(), spell.read().design.target.name()).to_string();
    view! {
        <Fold title="Target and ward" hint open=!untrack(unusual).is_empty()>
            <Select label="Aimed at" bind=bind!(spell.design.target) />
            <Show when=move || casting.read().aimed.is_empty()>
                <Number label="Targets" bind=bind!(spell.design.targets) />
            </Show>
            <Tick label="Out of sight" bind=bind!(casting.unseen) />
            <Show when=is_hurled>
                <Number label="Its DR" blank="unknown" bind=bind!(casting.armour) />
            </Show>
            <Number label="Its ward’s energy" blank="no ward" bind=bind!(casting.ward_energy) />
            <Show when=is_warded>
                <Number label="Its ward’s margin" bind=bind!(casting.ward_margin) />
            </Show>
        </Fold>
    }
}
