//! Runic items, single-use runes and tattoos: those being made, and those ready to use.

use spellwright::play::{Choice, Int};
use spellwright::systems::conquest::runes::{self, Rune, Sitting, Step};
use spellwright::systems::conquest::{Action, Circumstances, Method};

use super::{CircumstanceFields, Session};
use crate::app::prelude::*;

#[component]
pub fn Runes() -> impl IntoView {
    let caster = Session::get().caster;
    view! {
        <Section title="Runes">
            {with_ids(bind!(caster.runes), |_, rune| view! { <RunePanel rune /> })}
        </Section>
    }
}

/// What to do when a button is pressed: play the action that `make` gives for the rune as it is.
fn playing(
    rune: Bind<Rune>,
    make: impl Fn(&Rune) -> Option<Action> + Send + Sync + 'static,
) -> Callback<()> {
    let session = Session::get();
    Callback::new(move |()| _ = untrack(|| rune.with(&make)).map(|action| session.play(action)))
}

#[component]
fn RunePanel(rune: Bind<Rune>) -> impl IntoView {
    let is_finished = Memo::new(move |_| rune.with(|rune| rune.step == Step::Finished));
    let positions = move || 0..rune.with(|rune| rune.spells().count());
    let stored = move || rune.with(|rune| rune.stored.get());
    let capacity = move || rune.with(|rune| rune.capacity.get());
    view! {
        <Panel>
            <h3>{move || rune.with(Rune::title)}</h3>
            <Show when=move || rune.with(Rune::keeps_charge)>
                <Pair name="Stored" value=move || format!("{} of {}", stored(), capacity()) />
                <Meter solid=stored most=capacity />
            </Show>
            <Show when=move || is_finished.get() && rune.with(|rune| !rune.attuned)>
                <Callout text="You are not attuned to it, so it does not work fully. The GM says \
                how attuning is done." />
            </Show>
            <For each=positions key=|position| *position let:position>
                <HeldSpell rune position />
            </For>
            <Show when=move || !is_finished.get()>
                <Unfinished rune />
            </Show>
            <Charging rune />
            <Fold title="More">
                <Details rune />
            </Fold>
        </Panel>
    }
}

#[component]
fn Unfinished(rune: Bind<Rune>) -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let give_up = |rune: &Rune| Some(Action::GiveUpNewSpells { serial: rune.serial });
    let steps = runes::steps(untrack(|| rune.with(|rune| rune.method)));
    let names =
        steps.iter().filter(|step| **step != Step::Finished).map(|step| step.name()).collect();
    view! {
        <Steps
            names
            current=move || {
                rune.with(|rune| steps.iter().position(|step| *step == rune.step)).unwrap_or(0)
            }
        />
        <Show when=move || rune.with(Rune::rolling).is_some()>
            <Button
                style=Style::Primary
                label="Roll Rune Casting"
                detail=move || {
                    rune.with(|rune| rune.chance(&caster.read().sheet, &rules.read()).to_string())
                }
                on_press=playing(rune, Rune::rolling)
            />
        </Show>
        <Show when=move || rune.with(|rune| rune.reopened.is_some())>
            <Note text="Its other spells cannot be set off until this work is done or given up." />
            <Button
                style=Style::Danger
                label="Give up the new spells"
                on_press=playing(rune, give_up)
            />
        </Show>
    }
}

/// The spell at that `position` among those that the runes hold, and the ways to set it off.
#[component]
fn HeldSpell(rune: Bind<Rune>, position: usize) -> impl IntoView {
    let about = move |rune: &Rune| {
        let held = rune.spells().nth(position)?;
        let what =
            if rune.further_spells.is_empty() { rune.method.name() } else { held.spell.title() };
        Some(format!("{what} · {} Mana · {}", held.mana, held.spell.design.summary()))
    };
    // Tells one spell's Release from the next.
    let which = move |rune: &Rune| {
        let held = rune.spells().nth(position).filter(|_| !rune.further_spells.is_empty());
        held.map(|held| held.spell.title().to_string()).unwrap_or_default()
    };
    let why_not = move |rune: &Rune| match rune.step {
        Step::Finished if rune.for_another => {
            "Its wearer sets it off with their own Mana. Share the spell with them: casting it as \
             a Tattoo that is already made puts it on their sheet, and takes their 2 Mana."
        }
        Step::Finished => "This spell is permanent, so it is never set off again.",
        _ => "",
    };
    let release = move |own_mana| {
        let spell = position as u32;
        playing(rune, move |rune| Some(Action::Release { serial: rune.serial, own_mana, spell }))
    };
    view! {
        <Note text=move || rune.with(about).unwrap_or_default() />
        <Show
            when=move || rune.with(|rune| rune.can_release(position))
            fallback=move || view! { <Note text=move || rune.with(why_not) /> }
        >
            <div class="buttons">
                <Button
                    style=Style::Primary
                    label=move || format!("Release {}", rune.with(which)).trim_end().to_string()
                    on_press=release(false)
                />
                <Show when=move || rune.with(Rune::offers_own_mana)>
                    <Button label="Use my own Mana" on_press=release(true) />
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn Charging(rune: Bind<Rune>) -> impl IntoView {
    let caster = Session::get().caster;
    let sitting = move || rune.with(|rune| rune.sitting(caster.read().mana.get()));
    let typed = RwSignal::new(None::<i32>);
    let (mana, most) = (
        Memo::new(move |_| match sitting() {
            Some(Sitting::UpTo { most, usual }) => typed.get().unwrap_or(usual).min(most).max(1),
            Some(Sitting::Exactly(mana)) => mana,
            None => 0,
        }),
        Memo::new(
            move |_| {
                if let Some(Sitting::UpTo { most, .. }) = sitting() { Some(most) } else { None }
            },
        ),
    );
    let value = Bind::derive(move || Some(mana.get()), move |_, mana| typed.set(mana));
    let figure =
        Figure { value, min: 1.into(), max: Signal::derive(move || most.get().unwrap_or(1)) };
    view! {
        <Show when=move || most.get().is_some()>
            <Number label="Mana to give" bind=figure />
        </Show>
        <Show when=move || sitting().is_some()>
            <Button
                label=move || {
                    if rune.with(|rune| rune.step == Step::Finished) {
                        "Recharge"
                    } else {
                        "Charge"
                    }
                }
                detail=move || format!("{} Mana", mana.get())
                on_press=playing(
                    rune,
                    move |rune| Some(Action::Charge {
                        serial: rune.serial,
                        mana: mana.get().into(),
                    }),
                )
            />
        </Show>
    }
}

#[component]
fn Details(rune: Bind<Rune>) -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let value = rune.map(
        |rune| Some(rune.stored.get()),
        |rune, stored: Option<i32>| rune.store(stored.unwrap_or(0)),
    );
    let max = Signal::derive(move || rune.with(|rune| rune.capacity.get()));
    let stored = Figure { value, min: 0.into(), max };
    let attune =
        playing(rune, |rune| Some(Action::Attune { serial: rune.serial, attuned: !rune.attuned }));
    let attuned = Bind::derive(move || rune.with(|rune| rune.attuned), move |_, _| attune.run(()));
    let known = move || {
        let met = rune.with(|rune| rune.meeting(Circumstances::default(), &caster.read().sheet));
        met.resistance.map(Int::get)
    };
    view! {
        <TextField label="Name" bind=bind!(rune.item) />
        <Show when=move || rune.with(|rune| rune.method != Method::Tattoo)>
            <Tick label="Attuned" bind=attuned />
        </Show>
        <Show when=move || rune.with(Rune::keeps_charge)>
            <AppliesWhenDone>
                <Number label="Mana stored" bind=stored />
            </AppliesWhenDone>
        </Show>
        <Show when=move || rune.with(|rune| rune.step != Step::Finished)>
            <CircumstanceFields
                bind=bind!(rune.circumstances)
                resistance="Its Resistance"
                modifier="Roll modifier"
                known
            />
            <LedgerTable ledger=move || {
                rune.try_with(|rune| rune.bonus(&caster.read().sheet, &rules.read()))
            } />
        </Show>
        <Button
            style=Style::Danger
            label="Discard"
            on_press=playing(
                rune,
                |rune| Some(Action::DiscardRunes {
                    serial: rune.serial,
                }),
            )
        />
    }
}
