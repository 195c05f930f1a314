//! RIP at the table: the ritual, the pool, the clock, lasting spells, leaks and the area.

use spellwright::play::{Int, ItemId, span, words};
use spellwright::systems::rip::draw::USUAL_POOL_DICE;
use spellwright::systems::rip::rulings::{REJECTION, ROUND};
use spellwright::systems::rip::{Action, Caster, Effect as LastingSpell, offers};

use super::Session;
use super::artifacts::Artifacts;
use super::columns::{Column, Columns};
use super::source::{AreaFields, SourceFields};
use super::weaving::RitualUnderWay;
use crate::app::prelude::*;
use crate::app::systems::common::{ActionButton, RulingMark};

#[component]
pub fn Scene() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    view! {
        <Show when=move || caster.read().ritual.is_some()>
            <RitualUnderWay />
        </Show>
        <Pool />
        <GameClock
            now=move || caster.read().clock
            round=move || i64::from(rules.read().number(&ROUND))
            on_wait=move |seconds| _ = session.play(Action::Wait { seconds })
        />
        <AfterPaint>
            <Section title="Lasting spells">
                <Show when=move || caster.read().effects.is_empty()>
                    <Note text="None. A spell that outlasts a few seconds appears here." />
                </Show>
                {with_ids(bind!(caster.effects), |id, effect| view! { <LastingPanel id effect /> })}
            </Section>
            <Leaks />
            <Section title="Surroundings">
                <AreaFields />
            </Section>
            <Artifacts />
        </AfterPaint>
    }
}

#[component]
fn Pool() -> impl IntoView {
    let session = Session::get();
    let Session { caster, casting, rules, .. } = session;
    let dice = RwSignal::new(Int::<1, 99>::new(USUAL_POOL_DICE));
    let source = Memo::new(move |_| casting.read().source);
    let count = move || dice.get().get();
    let columns = Memo::new(move |_| {
        let offers = offers::for_pool(&caster.read(), source.get(), count(), &rules.read());
        offers.into_iter().map(Column::for_pool).collect()
    });
    let draw = move || Action::Draw { dice: dice.get(), source: Some(source.get()) };
    let pool = caster.bind.map(|caster| caster.pool, Caster::set_pool);
    view! {
        <Section title="Draw to the pool">
            <div class="joined">
                <Number label="Dice for the pool" bind=dice />
                <Columns columns current=count on_choose=move |count| dice.set(Int::new(count)) />
            </div>
            <Note text="Each column shows the mana to expect, and the chance of a leak." />
            <ActionButton session style=Style::Primary label="Draw" action=draw />
            <SourceFields />
            <div class="joined">
                <Number label="Pool now" bind=pool />
                <Tick label="Concentrating on it, so no tests" bind=bind!(caster.concentrating) />
            </div>
        </Section>
    }
}

#[component]
fn LastingPanel(id: ItemId, effect: Bind<LastingSpell>) -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let end = Action::EndEffect { id };
    let now = move || caster.read().clock;
    let age = move |effect: &LastingSpell| format!("cast {} ago", span(effect.age(now())));
    let note = move |effect: &LastingSpell| {
        let mut note = effect.lasting.note.to_string();
        if effect.probably_over(now()) {
            words::append(&mut note, ". ", "It is probably over.");
        }
        note
    };
    view! {
        <Panel>
            <Pair
                name=move || effect.with(|effect| effect.lasting.name.to_string())
                value=move || effect.with(age)
            />
            <div class="inline">
                <p class="note">{move || effect.with(note)}</p>
                <ActionButton session style=Style::Danger label="End it" action=end />
            </div>
        </Panel>
    }
}

#[component]
fn Leaks() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    view! {
        <Section title="Leaks">
            <div class="joined">
                <Tick label="Disoriented" bind=bind!(caster.disoriented) />
                <Number label="Rejection" bind=bind!(caster.rejection) />
                <Number label="Internal damage" bind=bind!(caster.damage) />
            </div>
            <div class="note">
                "Cast Heal Simple Forms on yourself to heal the damage. Rejection makes drawing \
                 harder, and no magic cures it: each point has a d6 a day, and ends on a 1."
                <RulingMark ruling=&REJECTION />
            </div>
            <div class="buttons blows">
                <ActionButton session label="Take a hard hit" action=Action::Hit />
                <ActionButton session label="Pass out" action=Action::KnockedOut />
                <ActionButton session label="GM calls a leak" action=Action::CallLeak />
            </div>
        </Section>
    }
}
