//! Potions: dividing a fresh one's margin, and using those on the shelf.

use spellwright::dice::Chance;
use spellwright::play::{Int, ItemId, span, words};
use spellwright::systems::titan::potions::Potion;
use spellwright::systems::titan::roll::SuccessRoll;
use spellwright::systems::titan::tables::SHELF;
use spellwright::systems::titan::{Action, Recipient, attack};

use super::Session;
use super::cards::Cards;
use super::tables::FromTable;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn Potions() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let about = move |potion: &Potion| {
        format!("{} · {}", potion.design.phrase(&rules.read()), potion.trace.figures())
    };
    let card = move |id, potion: Bind<Potion>| {
        view! {
            <h3>{move || potion.with(|potion| potion.trace.lasting.name.to_string())}</h3>
            <p>{move || potion.with(Potion::does)}</p>
            <Note text=move || potion.with(about) />
            <Show
                when=move || potion.with(|potion| potion.sealed)
                fallback=move || view! { <Fresh id potion /> }
            >
                <Sealed id potion />
            </Show>
        }
    };
    view! {
        <Cards
            title="Potions"
            bind=bind!(caster.potions)
            card
            remove="Discard"
            removal=|id| Action::DiscardPotion { id }
        />
    }
}

#[component]
fn Fresh(id: ItemId, potion: Bind<Potion>) -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let life = move |potion: &Potion| match potion.keeps(caster.read().clock, &rules.read()) {
        Ok(Some(life)) => format!("It keeps for {}.", span(life)),
        Ok(None) => "It never spoils.".into(),
        Err(spoiled) => spoiled.to_string(),
    };
    let left = move || words::number(potion.with(Potion::resistance));
    view! {
        <Note text="Share out the points of its margin. Any left make it harder to resist." />
        <div class="joined">
            <Number label="To shelf life" bind=bind!(potion.shelf) />
            <Number label="To range" bind=bind!(potion.range) />
            <Show when=move || potion.with(|potion| potion.takes_duration(&rules.read()))>
                <Number label="To duration" bind=bind!(potion.duration) />
            </Show>
        </div>
        <Pair name="Left for resistance" value=left />
        <FromTable table=&SHELF text=move || potion.with(life) />
        <Note text=move || potion.with(|potion| potion.written(&rules.read())) />
        <ActionButton session style=Style::Primary label="Seal" action=Action::Seal { id } />
    }
}

#[component]
fn Sealed(id: ItemId, potion: Bind<Potion>) -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let life = move |potion: &Potion| match &potion.trace.lasting {
        lasting if lasting.ends.is_some() => lasting.time_left(caster.read().clock),
        _ => "never spoils".into(),
    };
    let modifier = RwSignal::new(Int::new(0));
    let target = RwSignal::new(Recipient::default());
    let use_dose = move |thrown, on| _ = session.play(Action::Use { id, thrown, on });
    let on_target = move |thrown| use_dose(thrown, Some(target.get_untracked()));
    view! {
        <Pair name="Shelf life" value=move || potion.with(life) />
        <Note text=move || potion.with(|potion| potion.written(&rules.read())) />
        <Number label="Doses" bind=bind!(potion.doses) />
        <Number label="Throwing modifier" bind=modifier />
        <Aim potion target modifier />
        <div class="buttons even">
            <Button label="Drink" on_press=move || use_dose(None, None) />
            <Button label="Give" on_press=move || on_target(None) />
            <Button label="Throw" on_press=move || on_target(Some(modifier.get_untracked())) />
        </div>
        <Note text="Give has someone else drink it. If someone else throws it, put the difference \
        in their skill into the modifier." />
    }
}

/// Whom a dose is given to or thrown at.
#[component]
fn Aim(
    potion: Bind<Potion>,
    target: RwSignal<Recipient>,
    modifier: RwSignal<Int<-99, 99>>,
) -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let is_warded = move || target.get().ward().is_some();
    let throw = Memo::new(move |_| {
        let metres = target.get().metres.get();
        attack::thrown(&caster.read(), metres, modifier.get().get(), &rules.read())
    });
    let hint = move || {
        let hits = SuccessRoll::success(throw.read().total());
        format!("{}{hits} to hit", if is_warded() { "warded, " } else { "" })
    };
    let succumbs = move || potion.with(|potion| target.get().succumbs_to(potion));
    let if_thrown = move || {
        let hits = SuccessRoll::success(throw.read().total());
        Chance::new(hits.get() * succumbs().get()).to_string()
    };
    let target = Bind::from(target);
    view! {
        <Fold title="Target and ward" hint open=untrack(is_warded)>
            <Number label="Thrown over" unit="m" bind=bind!(target.metres) />
            <Show when=move || potion.with(|potion| potion.design.is_hurled())>
                <Number label="Its DR" blank="unknown" bind=bind!(target.armour) />
            </Show>
            <Show when=move || potion.with(|potion| potion.design.can_be_resisted())>
                <Number label="Its resistance" blank="secret" bind=bind!(target.resistance) />
            </Show>
            <Show when=move || potion.with(|potion| potion.design.renames())>
                <Tick label="It cannot reason" bind=bind!(target.mindless) />
            </Show>
            <Number label="Its ward’s energy" blank="no ward" bind=bind!(target.ward_energy) />
            <Show when=is_warded>
                <Number label="Its ward’s margin" bind=bind!(target.ward_margin) />
            </Show>
            <Pair name="Takes hold if drunk" value=move || succumbs().to_string() />
            <Pair name="Takes hold if thrown" value=if_thrown />
            <LedgerTable ledger=move || Some(throw.get()) />
        </Fold>
    }
}
