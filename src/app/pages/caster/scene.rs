//! The Scene page, around each system's pools, clock and lasting spells.

use spellwright::play::words;

use crate::app::browser::wake;
use crate::app::prelude::*;
use crate::app::systems::Screens;

#[component]
pub fn ScenePage() -> impl IntoView {
    let active = ActiveCaster::get();
    let actions = move || words::count(active.log.read().len() as i32, "action");
    view! {
        <div class="page-title">
            <h1>"Scene"</h1>
            <small>{actions}</small>
            <a class="button" href=Page::Log.address(active.system)>
                <Icon path=icons::LOG />
                "Log"
            </a>
        </div>
        <div class="flow">
            {(Screens::get().scene)()} <AfterPaint>
                <AtTheTable />
            </AfterPaint>
        </div>
    }
}

#[component]
fn AtTheTable() -> impl IntoView {
    let awake = AppState::get().device.awake;
    view! {
        <Section title="At the table">
            <RealDice />
            <Show when=wake::is_possible()>
                <Tick label="Keep the screen awake" bind=awake />
            </Show>
            <ShareStatus />
        </Section>
    }
}

#[component]
fn ShareStatus() -> impl IntoView {
    let (active, is_sharing) = (ActiveCaster::get(), RwSignal::new(false));
    let as_text = Callback::new(move |()| untrack(|| active.commands().status_line()));
    view! {
        <Button label="Share status" on_press=move || is_sharing.set(true) />
        <Show when=is_sharing>
            <Note text="This short link updates your pools and effects for a GM who has your \
            caster already." />
            <SharePanel
                title=move || active.name()
                payload=move || active.commands().status_link()
                also=ShareAs::Text(as_text)
                on_done=move || is_sharing.set(false)
            />
        </Show>
    }
}

#[component]
pub fn RealDice() -> impl IntoView {
    let profile = ActiveCaster::get().profile;
    view! { <Tick label="I roll real dice" bind=bind!(profile.real_dice) /> }
}
