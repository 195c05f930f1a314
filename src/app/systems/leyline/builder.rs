//! The quick path: two runes, the GM's Difficulty, and the pace. Everything else folds away.

use spellwright::play::{Choice, System, words};
use spellwright::systems::leyline::runes::{self, Listing, Rune, RuneKind};
use spellwright::systems::leyline::{Figures, Invocation, Leyline};

use super::Session;
use super::estimate::DifficultyEstimate;
use super::fields::{DurationFields, StepTerms, Target};
use super::parts::Itemised;
use super::targets::{Reach, Resistance};
use crate::app::prelude::*;

#[component]
pub fn Builder() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let figures =
        Memo::new(move |_| Leyline::figures(&caster.read(), &spell.read(), &casting.read()));
    view! {
        <Show when=move || spell.read().design.learned fallback=Runes>
            <LearnedStep />
        </Show>
        <DifficultyEstimate figures />
        <Reach />
        <AfterPaint>
            <Pace figures />
            <DurationFields
                label="Duration"
                bind=bind!(spell.design.duration)
                priced=move || spell.read().design.is_itemised()
            />
            <Itemised />
            <Circumstances />
            <Resistance />
            <Tick label="I type my own total" bind=bind!(casting.types_totals) />
        </AfterPaint>
    }
}

#[component]
fn LearnedStep() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let step = bind!(caster.sheet.spells).map(
        move |skills| skills.step_in(&spell.read()),
        move |skills, step| _ = Notices::get().attempt(skills.learn(&spell.read(), step)),
    );
    view! {
        <Number label="Your Step in this spell" bind=step />
        <Note text="A learned spell is a Skill, listed on your sheet under the spell’s name." />
    }
}

#[component]
fn Runes() -> impl IntoView {
    let spell = Session::get().spell;
    view! {
        <div class="runes">
            <RuneChips kind=RuneKind::Command bind=bind!(spell.design.command) />
            <RuneChips kind=RuneKind::Domain bind=bind!(spell.design.domain) />
        </div>
    }
}

/// The group's runes of one kind, each with the caster's Step in it.
#[component]
fn RuneChips(kind: RuneKind, bind: Bind<Rune>) -> impl IntoView {
    let Session { caster, spell, rules, .. } = Session::get();
    let own = Memo::new(move |_| spell.read().design.rune(kind).clone());
    let options = Memo::new(move |_| {
        let (own, caster, rules) = (own.read(), caster.read(), rules.read());
        let Listing { names, chosen } = runes::listed_with(kind, &own, &rules);
        let option = |(index, name)| {
            // The spell may spell its rune with other capitals than the list does.
            let rune = if index == chosen { own.clone() } else { Rune::named(name) };
            match caster.rune_now(name).get() {
                0 => Alternative::new(rune, name),
                step => Alternative::new(rune, name).detail(step.to_string()),
            }
        };
        names.into_iter().enumerate().map(option).collect::<Vec<_>>()
    });
    view! { <Radios label=kind.name() numbers="your Step" bind=bind.among(move || options.get()) /> }
}

#[component]
fn Pace(figures: Memo<Figures>) -> impl IntoView {
    let session = Session::get();
    let Session { spell, casting, .. } = session;
    let invocation = Bind::derive(
        move || Invocation::of(&spell.read().design, casting.read().terms),
        move |change, invocation| {
            session.edit(change, |player, _| {
                invocation.apply(&mut player.draft.design, &mut player.casting.terms);
            });
        },
    );
    let modifier = |invocation: Invocation| match invocation.step_modifier() {
        0 => String::new(),
        modifier => words::signed(modifier),
    };
    let explanation = move || {
        let (figures, spell) = (figures.read(), spell.read());
        let actions = if figures.takes_two_actions(&spell.design) {
            "each rune takes an action"
        } else {
            "the spell takes one action"
        };
        let rounds = words::count(figures.rounds(&spell.design), "round");
        format!("Speaking or tracing {actions}, and Cast moves the clock on by {rounds}.")
    };
    view! {
        <Radios label="Invoke" numbers="change to your Step" bind=invocation.detailed(modifier) />
        <Note text=explanation />
    }
}

#[component]
fn Circumstances() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    let design = bind!(spell.design);
    let is_used = move || spell.read().design.has_circumstances(casting.read().terms);
    view! {
        <Fold title="Circumstances" hint=move || in_use(is_used())>
            // If a part acts on someone, these fields are beside that part instead.
            <Show when=move || !spell.read().design.acts_on_someone()>
                <Target />
            </Show>
            <Tick label="Hold it until I release it" bind=bind!(casting.terms.holds) />
            <StepTerms terms=bind!(casting.terms) />
            <Show when=move || !spell.read().design.learned>
                <Number label="Near-miss rune penalty" bind=bind!(design.near_miss) />
                <Show when=move || spell.read().design.near_miss.get() != 0>
                    <Tick label="Take it from the Step" bind=bind!(design.near_miss_in_steps) />
                </Show>
                <Note text="The GM gives this penalty when a rune only nearly fits the spell. \
                The book advises a heavy one." />
            </Show>
            <Number label="Extra Exhaustion" bind=bind!(design.extra_exhaustion) />
        </Fold>
    }
}
