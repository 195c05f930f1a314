//! Sword World at the table: lasting spells, the clock, MP, the caster's own resistance and gear.

use spellwright::play::{Choice, Int, span, words};
use spellwright::systems::swordworld::rulings::RECOVERY;
use spellwright::systems::swordworld::tables::Defence;
use spellwright::systems::swordworld::{
    Action, Caster, Modifier, ROUND, USUAL_REST, seconds_until_morning,
};

use super::Session;
use super::gear::{AccessorySlots, Gems, Guns, MakoStones, Materials};
use super::lasting::LastingSpells;
use super::purse::Purse;
use super::sheet::{MpNow, Stances};
use crate::app::prelude::*;
use crate::app::systems::common::{ActionButton, RulingMark};

#[component]
pub fn Scene() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    view! {
        <LastingSpells />
        <GameClock
            now=move || caster.read().clock
            round=ROUND
            on_wait=move |seconds| _ = session.play(Action::Wait { seconds })
        />
        <Rest />
        <AfterPaint>
            <Resist />
            <MakoStones />
            <Show when=move || caster.read().uses_gems()>
                <Gems />
            </Show>
            <Show when=move || caster.read().uses_guns()>
                <Guns />
            </Show>
            <Show when=move || caster.with(|it| it.uses_gems() || it.uses_guns())>
                <AccessorySlots />
            </Show>
            <Show when=move || caster.read().uses_materials()>
                <Materials />
            </Show>
            <Purse />
            <Experience />
            <Stances />
        </AfterPaint>
    }
}

#[component]
fn Rest() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let hours = RwSignal::new(Int::<1, 9999>::new(USUAL_REST));
    let rest = move || Action::Rest { hours: hours.get() };
    let until_morning = move || {
        let rest = span(seconds_until_morning(caster.read().clock));
        format!("With New morning you rest until the next 08:00 ({rest}), and clean any Gems.")
    };
    view! {
        <Section title="MP and rest">
            <MpNow />
            <Number label="Hours of rest" bind=hours />
            <div class="buttons">
                <ActionButton session label="Rest" action=rest />
                <ActionButton session label="New morning" action=Action::Morning />
                <RulingMark ruling=&RECOVERY />
            </div>
            <Note text=until_morning />
        </Section>
    }
}

#[component]
fn Resist() -> impl IntoView {
    let session = Session::get();
    let their_total = RwSignal::new(None::<Modifier>);
    let button = |&defence: &Defence| {
        let bonus = move || words::signed(session.caster.read().defence(defence).total());
        let resist = move || {
            if session.play(Action::Resist { defence, against: their_total.get_untracked() }) {
                their_total.set(None);
            }
        };
        view! { <Button label=defence.name() detail=bonus on_press=resist /> }
    };
    let buttons = Defence::ALL.iter().map(button).collect_view();
    view! {
        <Section title="Resist a spell">
            <Number label="Their total" blank="secret" bind=their_total />
            <div class="buttons even">{buttons}</div>
        </Section>
    }
}

#[component]
fn Experience() -> impl IntoView {
    let caster = Session::get().caster;
    let label = "Start the count again";
    let reset = move || caster.edit(label, Caster::reset_experience);
    view! {
        <Section title="Experience">
            <div class="joined">
                <Number label="Double 1s" bind=bind!(caster.double_ones) />
                <Number label="XP from them" bind=bind!(caster.experience) />
            </div>
            <Button style=Style::Quiet label on_press=reset />
        </Section>
    }
}
