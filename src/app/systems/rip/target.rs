//! The target's figures: typed here, or brought from the Party page.

use spellwright::systems::rip::Wager;
use spellwright::systems::rip::aim::can_be_resisted;

use super::Session;
use super::wager::with_wager;
use crate::app::prelude::*;

#[component]
pub fn TargetFields() -> impl IntoView {
    let casting = Session::get().casting;
    view! {
        <Show when=move || casting.read().aim.targets.is_empty() fallback=Picked>
            <Typed />
        </Show>
    }
}

#[component]
fn Typed() -> impl IntoView {
    let Session { spell, casting, rules, .. } = Session::get();
    let defences = bind!(casting.circumstances.defences);
    let is_resisted = Memo::new(move |_| can_be_resisted(&spell.read().design, &rules.read()));
    let is_attack = Memo::new(move |_| spell.read().design.attacks());
    view! {
        <Show when=move || is_resisted.get() || is_attack.get()>
            <div class="joined">
                <Show when=is_resisted>
                    <Number
                        label="Target’s will-power"
                        blank="secret"
                        bind=bind!(defences.will)
                    />
                </Show>
                <Show when=is_attack>
                    <Number label="Target’s dodge" blank="none" bind=bind!(defences.dodge) />
                </Show>
            </div>
        </Show>
    }
}

/// Each target, with the chance that the spell affects them.
#[component]
fn Picked() -> impl IntoView {
    let session = Session::get();
    let targets = |wager: &Wager<'_>| wager.targets_written();
    let rows = move || with_wager(&session, targets);
    let label = "Clear the targets";
    let clear = move || session.casting.edit(label, |casting| casting.aim.targets.clear());
    view! {
        <Panel>
            <Note text="It is aimed from the Party page, with this chance of affecting each." />
            <Pairs rows />
            <Button style=Style::Quiet label on_press=clear />
        </Panel>
    }
}
