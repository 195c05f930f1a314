//! Countering from any page, without touching the spell in the builder: Counter, a number of dice,
//! Roll Sorcery.

use spellwright::play::Int;
use spellwright::systems::rip::{Action, Casting, Figures, Mana, Source, Spell, Wager};
use spellwright::systems::rip::{counter, offers};

use super::Session;
use super::columns::{Column, Columns};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

/// Whether the counter panel is open. Cast is barred exactly while it is, so they share a signal.
pub fn is_open() -> RwSignal<bool> {
    ActiveCaster::get().cast_is_barred
}

#[component]
pub fn CounterButton() -> impl IntoView {
    let (active, is_open) = (ActiveCaster::get(), is_open());
    // The header goes when another caster is taken up, and they are not countering.
    on_cleanup(move || _ = is_open.try_set(false));
    let toggle = move || {
        is_open.update(|open| *open = !*open);
        active.shows_result.set(false);
        if is_open.get_untracked() && active.waiting_roll.read_untracked().is_some() {
            Notices::get().say("Finish or cancel this roll, then counter.");
        }
    };
    let expanded = move || is_open.get().to_string();
    view! { <Button label="Counter" on_press=toggle attr:aria-expanded=expanded /> }
}

#[component]
pub fn CounterPanel() -> impl IntoView {
    let (caster, is_open) = (Session::get().caster, is_open());
    let spells = Memo::new(move |_| counter::interrupts(&caster.read()));
    let chosen = RwSignal::new(0);
    let spell = Memo::new(move |_| {
        spells.with(|spells| spells.get(chosen.get()).or(spells.first()).cloned())
    });
    let names = move || {
        let option = |(place, spell): (usize, &Spell)| Alternative::new(place, spell.title());
        spells.read().iter().enumerate().map(option).collect()
    };
    let none = || {
        view! {
            <Note text="A counter needs Primal magic, or a prelearned interrupt whose magics you \
            have." />
        }
    };
    view! {
        <div class="counter" role="group" aria-label="Counter a spell">
            <div class="inline">
                <Show when=move || spell.read().is_some() fallback=none>
                    <Select label="Interrupt" bind=Bind::from(chosen).among(names) />
                </Show>
                <CloseButton label="Close the counter" on_press=move || is_open.set(false) />
            </div>
            <Show when=move || spell.read().is_some()>
                <CounterWager spell=Memo::new(move |_| spell.get().unwrap_or_default()) />
            </Show>
            <TheyCounter />
        </div>
    }
}

#[component]
fn CounterWager(spell: Memo<Spell>) -> impl IntoView {
    let (session, is_open) = (Session::get(), is_open());
    let Session { caster, casting: builder, rules, .. } = session;
    let theirs = RwSignal::new(None::<Int<0, 999>>);
    let casting = Memo::new(move |_| {
        let theirs = theirs.get().map(|mana| Mana::new(mana.get()));
        counter::casting(&caster.read(), &spell.read(), &builder.read(), theirs, &rules.read())
    });
    let figures = Memo::new(move |_| Figures::of(&caster.read(), &spell.read(), &casting.read()));
    let columns = Memo::new(move |_| {
        let (figures, spell, rules) = (figures.get(), spell.read(), rules.read());
        let offers = offers::for_counter(&caster.read(), &Wager::new(&figures, &spell, &rules));
        offers.into_iter().map(Column::for_spell).collect()
    });
    let needs = move || {
        let (figures, spell, rules) = (figures.get(), spell.read(), rules.read());
        let wager = Wager::new(&figures, &spell, &rules);
        let from = match figures.casting.source {
            Source::Area => String::new(),
            source => format!(" ({})", source.summary(&caster.read())),
        };
        let (cost, committed) = (wager.cost, wager.committed());
        format!("It needs {cost} mana, and the pool gives {committed}. Tap the dice to draw{from}.")
    };
    let cast = move |dice: i32| {
        let casting = Casting { dice: dice.into(), ..casting.get_untracked() };
        if session.play(Action::cast(&spell.get_untracked(), &casting)) {
            is_open.set(false);
        }
    };
    view! {
        <Show when=move || spell.read().design.blasts()>
            <Number label="Their mana" blank="secret" bind=theirs />
            <Note text=move || if theirs.get().is_none() { counter::BLIND } else { "" } />
        </Show>
        <Note text=needs />
        <Columns columns on_choose=cast />
    }
}

/// Records a counter to the caster's own spell, which begins a chain.
#[component]
fn TheyCounter() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let name = move || counter::unanswered(&caster.read().chain).map(|link| link.name.to_string());
    view! {
        <Show when=move || name().is_some()>
            <ActionButton
                session
                label="They counter"
                detail=move || name().unwrap_or_default()
                action=Action::Countered
            />
        </Show>
    }
}
