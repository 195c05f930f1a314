//! Spells that are still at work: Maintaining them, Infusing them with more time, and ending them.

use spellwright::play::{Choice, words};
use spellwright::systems::leyline::rulings::INFUSION;
use spellwright::systems::leyline::{Action, Attribute, Awaited, Hold, Ongoing, Shift};

use super::Session;
use super::fields::{DurationFields, StepTerms};
use super::questions::Resist;
use crate::app::prelude::*;
use crate::app::systems::common::{ActionButton, RulingMark};

#[component]
pub fn LastingSpells() -> impl IntoView {
    let (caster, paging) = (Session::get().caster, Paging::new());
    let spells = bind!(caster.ongoing);
    let count = Memo::new(move |_| caster.read().ongoing.len());
    view! {
        <Section title="Lasting spells">
            <Show when=move || count.get() == 0>
                <Note text="None. A spell with a Duration appears here once it is cast." />
            </Show>
            <Show when=move || count.get() != 0 && caster.read().in_dead_area()>
                <Callout text="No magic works in a Dead area: ask the GM whether these end." />
            </Show>
            <Show when=move || caster.read().maintained() != 0>
                <Concentration />
            </Show>
            <For each=move || spells.ids().into_iter().take(paging.shown()) key=|id| *id let:id>
                <LastingPanel spell=spells.item(id) />
            </For>
            <ShowMore paging total=count />
        </Section>
    }
}

#[component]
fn Concentration() -> impl IntoView {
    let session = Session::get();
    let cost = move || {
        let cost = session.caster.read().cost_of_maintaining(&session.rules.read());
        format!("{cost}. If you are hurt, roll Will or lose every Maintained spell.")
    };
    view! {
        <Callout text=cost />
        <div class="buttons">
            <Resist attribute=Attribute::Will />
            <ActionButton
                session
                style=Style::Danger
                label="Concentration broken"
                action=Action::LoseConcentration
            />
        </div>
    }
}

#[component]
fn LastingPanel(spell: Bind<Ongoing>) -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let serial = Memo::new(move |_| spell.with(|spell| spell.serial));
    let state = move |spell: &Ongoing| {
        words::name_or(spell.hold.name(), &spell.lasting.time_left(caster.read().clock)).to_string()
    };
    let shifts = |spell: &Ongoing| {
        let shifts: Vec<String> = spell.shifts.iter().map(Shift::written).collect();
        if shifts.is_empty() { String::new() } else { format!("On you: {}.", shifts.join(", ")) }
    };
    let lapsed = "It ends when the clock next moves, unless you Maintain it.";
    let end = move || Action::End { serial: serial.get() };
    view! {
        <Panel>
            <Pair
                name=move || spell.with(|spell| spell.lasting.name.to_string())
                value=move || spell.with(state)
            />
            <Note text=move || spell.with(shifts) />
            <Note text=move || spell.with(|spell| spell.lasting.note.to_string()) />
            <Show
                when=move || spell.with(|spell| spell.hold != Hold::Lapsed)
                fallback=move || view! { <Note text=lapsed /> }
            >
                <Show when=move || spell.with(|spell| caster.read().can_infuse(spell))>
                    <Fold title="More time" hint="Infuse or Maintain">
                        <Infusion serial />
                    </Fold>
                </Show>
                <ActionButton session style=Style::Danger label="End it" action=end />
            </Show>
        </Panel>
    }
}

/// An Infusion and its odds, beside what Maintaining would cost.
#[component]
fn Infusion(serial: Memo<u32>) -> impl IntoView {
    let session = Session::get();
    let Session { caster, spell, casting, rules, .. } = session;
    let infusion = move || Awaited::Infusion { serial: serial.get() };
    let attempt = Memo::new(move |_| {
        infusion().attempt(&caster.read(), &spell.read(), &casting.read(), &rules.read())
    });
    let roll = move || {
        let attempt = attempt.read();
        let difficulty = attempt.difficulty.total();
        let odds = attempt.odds(&rules.read()).map(|odds| {
            format!(", {}, Backlash {}", odds.success(difficulty), odds.danger(difficulty))
        });
        format!("Step {} against {difficulty}{}", attempt.step.total(), odds.unwrap_or_default())
    };
    let infuse = move || {
        let infusion = untrack(infusion);
        session.play_made_by(&mut |player, rules| {
            infusion.begin(&player.caster, &player.draft, &mut player.casting, rules)
        });
    };
    let maintaining = move || match caster.read().can_maintain() {
        Ok(()) => "You can instead Maintain it once it lapses. That needs no roll, but costs a \
                   Step for as long as you do."
            .into(),
        Err(refusal) => refusal.to_string(),
    };
    view! {
        <DurationFields label="Add" bind=bind!(casting.added) priced=true />
        <StepTerms terms=bind!(casting.infusion) />
        <div class="note">{INFUSION.name} <RulingMark ruling=&INFUSION /></div>
        <LedgerTable ledger=move || Some(attempt.read().difficulty.clone()) />
        <Button style=Style::Row label="Infuse" detail=roll on_press=infuse />
        <Note text="Infusing takes an action and brings Exhaustion. \
        A critical failure ends the spell." />
        <Note text=maintaining />
    }
}
