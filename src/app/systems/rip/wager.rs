//! The wager: what to commit and how many dice to draw, or a ritual in its place, and what bears on
//! the test.

use spellwright::dice::Average;
use spellwright::play::span;
use spellwright::systems::rip::rulings::MISERABLE;
use spellwright::systems::rip::{Casting, Circumstances, Figures, Wager, offers, ritual};

use super::Session;
use super::columns::{Column, Columns};
use super::source::{AreaFields, SourceFields};
use super::target::TargetFields;
use crate::app::prelude::*;
use crate::app::systems::common::RulingMark;

/// Reads the wager that the builder holds.
pub fn with_wager<R>(session: &Session, read: impl FnOnce(&Wager<'_>) -> R) -> R {
    session.advise(|adviser| {
        let figures = Figures::of(adviser.caster, adviser.spell, adviser.casting);
        read(&Wager::new(&figures, adviser.spell, adviser.rules))
    })
}

#[component]
pub fn WagerFields() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let is_ritual = casting.bind.map(|casting| casting.ritual, Casting::set_ritual);
    let limits = move || casting.read().source.summary(&caster.read());
    let harm = move || caster.read().harm().map(|harm| format!("From leaks: {harm}"));
    view! {
        <Section title="The wager">
            <TargetFields />
            <div class="joined">
                <Tick label="As a ritual" bind=is_ritual />
                <Show when=move || casting.read().ritual fallback=DrawFields>
                    <BuiltRitual />
                </Show>
            </div>
            <Outlook />
            <Callout text=move || harm().unwrap_or_default() />
            <Fold title="Area and source" hint=limits>
                <AreaFields />
                <SourceFields />
            </Fold>
            <Modifiers circumstances=bind!(casting.circumstances) />
        </Section>
    }
}

#[component]
fn DrawFields() -> impl IntoView {
    let session = Session::get();
    let Session { caster, casting, .. } = session;
    let dice = Memo::new(move |_| casting.read().dice.get());
    let columns = Memo::new(move |_| {
        let offers =
            with_wager(&session, |wager| offers::for_spell(&caster.read(), wager, dice.get()));
        offers.into_iter().map(Column::for_spell).collect()
    });
    let from_pool = Memo::new(move |_| {
        with_wager(&session, |wager| wager.uses_pool().then(|| wager.committed()))
    });
    let label = "Dice to draw";
    view! {
        <Show when=move || from_pool.get().is_some()>
            <Number
                label="From the pool"
                blank=move || from_pool.get().unwrap_or(0).to_string()
                bind=bind!(casting.mana)
            />
        </Show>
        <Number label bind=bind!(casting.dice) />
        <Columns
            columns
            current=dice
            on_choose=move |dice| casting.edit(label, |casting| casting.dice.set(dice))
        />
    }
}

/// The ritual that the builder plans, or holds while it is under way.
#[component]
fn BuiltRitual() -> impl IntoView {
    let Session { caster, spell, casting, quote, .. } = Session::get();
    let is_under_way = move || {
        let caster = caster.read();
        caster.ritual.as_ref().is_some_and(|it| it.is_built(&spell.read(), &casting.read()))
    };
    view! { <RitualFields casting=casting.bind cost=move || quote.read().cost is_under_way /> }
}

#[component]
pub fn RitualFields(
    casting: Bind<Casting>,
    #[prop(into)] cost: Signal<i32>,
    /// Whether the ritual has begun, after which its source limits the mana.
    #[prop(into)]
    is_under_way: Signal<bool>,
) -> impl IntoView {
    let caster = Session::get().caster;
    let usual = Figure::from(bind!(casting.mana));
    let max = Signal::derive(move || {
        if is_under_way.get() { ritual::most_mana(&caster.read()) } else { usual.max.get() }
    });
    let mana = Figure { max, ..usual };
    view! {
        <Number label="Mana to raise" blank=move || cost.get().to_string() bind=mana />
        <Number label="Assistants’ Ritual, summed" bind=bind!(casting.assistants) />
    }
}

/// What the wager comes to, beyond the chances that are beside Cast.
#[component]
fn Outlook() -> impl IntoView {
    let session = Session::get();
    let outlook = |wager: &Wager<'_>| {
        let (odds, mana) = (wager.planned(), wager.committed());
        let damage = if wager.spell.design.does_damage() {
            format!(
                " Its average damage is {:.1}, counting a failure as none.",
                Average(odds.power)
            )
        } else {
            String::new()
        };
        if wager.figures.casting.ritual {
            format!(
                "The ritual takes {} to raise {}. Its test is {}, and fails miserably {} of the \
                 time.{damage}",
                span(wager.ritual_seconds()),
                wager.holds(mana),
                wager.test(mana).written(wager.target()).to_lowercase(),
                odds.miserable,
            )
        } else {
            format!(
                "Each column shows the chance that the spell works. Your draw gives too little \
                 mana {} of the time, and the test fails miserably {} of the time.{damage}",
                odds.short, odds.miserable,
            )
        }
    };
    view! {
        <div class="note">
            {move || with_wager(&session, outlook)} <RulingMark ruling=&MISERABLE />
        </div>
    }
}

#[component]
pub fn Modifiers(circumstances: Bind<Circumstances>) -> impl IntoView {
    let hint = move || in_use(circumstances.get().has_modifiers());
    view! {
        <Fold title="Hindrance and modifiers" hint>
            <Number label="Hindrance" bind=bind!(circumstances.hindrance) />
            <Number label="Rare components" bind=bind!(circumstances.components) />
            <Number label="Modifier" bind=bind!(circumstances.modifier) />
            <Number label="Target" bind=bind!(circumstances.target) />
            <Note text="The first three count in dice. Bound hands or speech cost 1 or 2, and rare \
            components win back dice that were lost for power and mana. All but Hindrance are \
            cleared once the test is made." />
        </Fold>
    }
}
