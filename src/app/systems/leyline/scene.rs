//! At the table: the local mana, Exhaustion and rest, lasting spells, the clock, and harm to the
//! caster.

use spellwright::play::{Choice, Int};
use spellwright::systems::leyline::{Action, Attribute, tables};

use super::Session;
use super::fields::LocalMana;
use super::lasting::LastingSpells;
use crate::app::browser;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Scene() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    view! {
        <Section title="Ley lines">
            <LocalMana />
            <Note text="Mana is richest where ley lines cross, and the lines can move." />
        </Section>
        <Exhaustion />
        <LastingSpells />
        <GameClock
            now=move || caster.read().clock
            round=move || tables::round(&rules.read())
            on_wait=move |seconds| _ = session.play(Action::Wait { seconds })
        />
        <AfterPaint>
            <Harm />
        </AfterPaint>
    }
}

#[component]
fn Exhaustion() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let hours = RwSignal::new(Int::new(1));
    let rest = move || Action::Rest { hours: hours.get() };
    view! {
        <Section title="Exhaustion and rest">
            <Number label="Exhaustion now" bind=bind!(caster.exhaustion) />
            <div class="inline">
                <Number label="Hours of rest" bind=hours />
                <ActionButton session label="Rest" action=rest />
            </div>
            <Note text="Each whole hour of nothing harder than reading removes 1 Exhaustion." />
        </Section>
    }
}

#[component]
fn Harm() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let hint = move || match caster.read().imbalance(&rules.read()) {
        0 => String::new(),
        imbalance => format!("Imbalance +{imbalance}"),
    };
    let lost = move |&attribute: &Attribute| {
        let label = format!("{} lost", attribute.name());
        let bind = Figure::up_to(bind!(caster.lowered[attribute]), move || {
            caster.read().most_lost(attribute)
        });
        view! { <Number label bind /> }
    };
    let helpless = move || caster.read().helplessness().collect::<Vec<_>>().join(". ");
    view! {
        <Section title="Harm">
            <AppliesWhenDone>
                <Wounds />
            </AppliesWhenDone>
            <Callout text=helpless />
            <Fold title="Lowered Attributes" hint>
                {Attribute::ALL.iter().map(lost).collect_view()}
            </Fold>
        </Section>
    }
}

/// How soon, in milliseconds, a change to Wounds counts as correcting the one before it.
const CORRECTING: i64 = 10_000;

/// The Wounds field. A change that soon follows another corrects that one, so typing 10 over 12 is logged
/// as a fall to 10, and not as a fall to 1 and then a new injury.
#[component]
fn Wounds() -> impl IntoView {
    let (session, active) = (Session::get(), ActiveCaster::get());
    let (last, corrects_until) = (session.correction(), StoredValue::new(0));
    let is_setting = move || last.with(|action| matches!(action, Action::SetWounds(_)));
    let wounds = Bind::derive(
        move || session.caster.read().wounds,
        move |change, wounds| {
            if browser::now() < corrects_until.get_value() && untrack(is_setting) {
                last.set(change, Action::SetWounds(wounds));
            } else if !session.play(Action::SetWounds(wounds)) {
                return;
            }
            corrects_until.set_value(browser::now() + CORRECTING);
            // The field says it already, and a result could cover the stepper that is in use.
            active.shows_result.set(false);
        },
    );
    view! { <Number label="Wounds" bind=wounds /> }
}
