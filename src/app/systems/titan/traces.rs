//! What earlier spells have left behind: spells at work, backfires, losses, runes and readings.

use spellwright::play::{Id, ItemId};
use spellwright::systems::titan::backfires::BACKFIRES;
use spellwright::systems::titan::soul::{Loss, Return};
use spellwright::systems::titan::tables::SOUL;
use spellwright::systems::titan::{Action, Block, Mark, Spell, Trace};

use super::Session;
use super::cards::Cards;
use super::tables::FromTable;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

const STRIKE: &str = "GM strikes it out";

#[component]
pub fn Traces() -> impl IntoView {
    let caster = Session::get().caster;
    view! {
        <Cards
            title="Spells at work"
            bind=bind!(caster.effects)
            card=|id, effect| view! { <SpellAtWork id effect /> }
            remove="End it"
            removal=|id| Action::EndEffect { id }
        />
        <Cards
            title="Backfires, oldest first"
            bind=bind!(caster.backfires)
            card=|id, backfire| view! { <Backfire id backfire /> }
            remove=STRIKE
            removal=|id| Action::StrikeBackfire { id }
        />
        <Cards
            title="Soul loss"
            bind=bind!(caster.losses)
            card=|_, loss| view! { <SoulLoss loss /> }
            remove=STRIKE
            removal=|id| Action::StrikeLoss { id }
        />
        <Cards
            title="Rune blocks"
            bind=bind!(caster.blocks)
            card=|_, block| view! { <RuneBlock block /> }
            remove="Remove"
            removal=|id| Action::RemoveBlock { id }
        />
        <Cards
            title="Earlier Mensa"
            bind=bind!(caster.readings)
            card=|_, reading| view! { <Reading reading /> }
            remove="Forget it"
            removal=|id| Action::ForgetReading { id }
        />
    }
}

#[component]
fn SpellAtWork(id: ItemId, effect: Bind<Trace>) -> impl IntoView {
    let caster = Session::get().caster;
    let outdone =
        |effect: &Trace| format!("Another enhancement of {} counts instead.", effect.subject);
    let progress = move || effect.with(|effect| effect.progress(caster.read().clock));
    view! {
        <LastingHeading
            lasting=move || effect.with(|effect| effect.lasting.clone())
            now=move || caster.read().clock
        />
        <Note text=move || progress().unwrap_or_default() />
        <Note text=move || effect.with(Trace::figures) />
        <Show when=move || caster.read().is_outdone(id)>
            <Callout text=move || effect.with(outdone) />
        </Show>
        <Show when=move || effect.with(|effect| effect.ward)>
            <WardTest id ward=move || effect.with(|effect| effect.mark) />
        </Show>
    }
}

/// Tries an attacker's figures against one of the caster's wards.
#[component]
fn WardTest(id: ItemId, #[prop(into)] ward: Signal<Mark>) -> impl IntoView {
    let session = Session::get();
    let attack = Bind::from(RwSignal::new(Mark::default()));
    let log = move || Action::TestWard { id, attack: attack.get() };
    let verdict = move || if attack.get().pierces(ward.get()) { "is pierced" } else { "holds" };
    view! {
        <Number label="Attacker’s energy" bind=bind!(attack.energy) />
        <Number label="Attacker’s margin" bind=bind!(attack.margin) />
        <Pair name="The ward" value=verdict />
        <ActionButton session label="Log this attack" action=log />
    }
}

#[component]
fn Backfire(id: ItemId, backfire: Bind<Trace>) -> impl IntoView {
    let (app, session) = (AppState::get(), Session::get());
    let caster = session.caster;
    let result = |backfire: &Trace| backfire.lasting.note.to_string();
    let cause =
        |backfire: &Trace| format!("From {} · {}", backfire.lasting.name, backfire.figures());
    let lift = move || {
        session.open(caster.with_untracked(|caster| caster.lifting_spell(app.new_id())));
    };
    view! {
        <FromTable table=&BACKFIRES text=move || backfire.with(result) />
        <Note text=move || backfire.with(cause) />
        <Show when=move || caster.read().next_to_lift() == Some(id)>
            <Button label="Lift it" detail="Percuro Vim" on_press=lift />
            <SurestLifting />
        </Show>
    }
}

/// Opens the likeliest wording that lifts the oldest backfire and can be cast at once.
#[component]
fn SurestLifting() -> impl IntoView {
    let (app, session) = (AppState::get(), Session::get());
    let way = Memo::new(move |_| session.advise(|adviser| adviser.surest_lifting(Id::default())));
    let detail = move || {
        let way = way.read();
        way.as_ref().map(|way| format!("{}: {}", way.change, way.result())).unwrap_or_default()
    };
    let open = move || {
        if let Some(way) = way.get_untracked() {
            session.open(Spell { id: app.new_id(), ..way.spell });
        }
    };
    view! {
        <Show when=move || way.read().is_some()>
            <Button style=Style::Row label="The surest way to lift it" detail on_press=open />
        </Show>
    }
}

#[component]
fn SoulLoss(loss: Bind<Loss>) -> impl IntoView {
    let what = |loss: &Loss| format!("You have lost {}.", loss.what);
    let outlook = |loss: &Loss| match loss.returns {
        Return::WithRest => format!("It returns after {}.", loss.outlook()),
        Return::FromTitan | Return::Never => format!("It is {}.", loss.outlook()),
    };
    view! {
        <FromTable table=&SOUL text=move || loss.with(what) />
        <Note text=move || loss.with(outlook) />
    }
}

#[component]
fn RuneBlock(block: Bind<Block>) -> impl IntoView {
    view! {
        <Pair
            name=move || block.with(|block| block.runes.to_string())
            value=move || if block.with(|block| block.tattoo) { "tattoo" } else { "block" }
        />
        <Note text="It takes one turn to cast, and does nothing in anyone else’s hands." />
    }
}

#[component]
fn Reading(reading: Bind<Trace>) -> impl IntoView {
    view! {
        <Pair
            name=move || reading.with(|reading| reading.subject.to_string())
            value=move || reading.with(Trace::figures)
        />
    }
}
