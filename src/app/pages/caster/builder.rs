//! The Build page, around each system's own controls: the spell's name, saving and sharing, its
//! problems and ledgers, and the GM's last word.

use spellwright::play::{Id, Ledger, Problem, Quote, spell_title};

use super::grimoire::{Describe, WhyTheseParts};
use super::lesson::LessonOffer;
use super::scene::RealDice;
use crate::app::browser;
use crate::app::prelude::*;
use crate::app::state::{ListedSpell, Opening};
use crate::app::systems::Screens;

#[component]
pub fn BuilderPage() -> impl IntoView {
    view! {
        <h1 class="unseen">"Build a spell"</h1>
        <div class="column">
            <Describe />
            <LessonOffer />
            <Favourites />
            <SpellHeading />
            {(Screens::get().builder)()}
            <AfterPaint>
                <RealDice />
            </AfterPaint>
        </div>
        <AfterPaint>
            <Working />
        </AfterPaint>
    }
}

/// What stands in the way of each favourite that cannot be cast. It follows a frame behind, and
/// not at all for a change to the spell in the builder.
fn blockers(favourites: Memo<Vec<ListedSpell>>) -> RwSignal<Vec<(Id, Problem)>> {
    let (active, blockers) = (ActiveCaster::get(), RwSignal::new(Vec::new()));
    let blocker = move |ListedSpell { id, .. }| {
        Some((id, active.commands().saved_quote(id)?.problems.blocker()?.clone()))
    };
    let catch_up = move || {
        if let Some(favourites) = favourites.try_get_untracked() {
            blockers.set(untrack(|| favourites.into_iter().filter_map(blocker).collect()));
        }
    };
    Effect::new(move || {
        _ = favourites.read();
        active.commands().track_saved_quotes();
        browser::after_paint(catch_up);
    });
    blockers
}

#[component]
fn Favourites() -> impl IntoView {
    let active = ActiveCaster::get();
    let favourites = Memo::new(move |_| active.commands().favourites());
    let blockers = blockers(favourites);
    let chip = move |ListedSpell { id, name }| {
        let blocker = move || {
            blockers.read().iter().find(|(of, _)| *of == id).map(|(_, problem)| problem.clone())
        };
        let why = move || blocker().map(|problem| format!("{}: {problem}", problem.state()));
        view! {
            <Button
                style=Style::Chip
                label=spell_title(&name).to_string()
                on_press=move || active.commands().open(Opening::Saved(id))
                attr:aria-current=move || (id == active.spell_id.get()).then_some("true")
                attr:data-blocked=move || blocker().is_some()
                attr:title=why
            />
        }
    };
    view! {
        <Show when=move || favourites.read().iter().any(|spell| spell.id != active.spell_id.get())>
            <div class="favourites" role="group" aria-label="Favourites">
                <For each=move || favourites.get() key=ListedSpell::clone children=chip />
            </div>
        </Show>
    }
}

#[component]
fn SpellHeading() -> impl IntoView {
    let active = ActiveCaster::get();
    let is_sharing = RwSignal::new(false);
    let share = move || {
        is_sharing.set(true);
        active.shows_result.set(false);
    };
    let stamp = Memo::new(move |_| active.commands().draft_stamp());
    let as_text = Callback::new(move |()| {
        untrack(|| {
            active.quote.read().written(
                active.system.game(),
                &active.spell_title(),
                &active.spell_note.get(),
            )
        })
    });
    view! {
        <TextField
            label="Spell name"
            hint="Name this spell"
            style=TextStyle::Title
            bind=active.spell_name
        />
        <StampMark stamp />
        <div class="buttons tools">
            <Button
                style=Style::Quiet
                label="Save spell"
                on_press=move || active.commands().save_spell()
            />
            <Button style=Style::Quiet label="Share" on_press=share />
            <Button
                style=Style::Quiet
                label="New spell"
                on_press=move || active.commands().open(Opening::Blank)
            />
        </div>
        <Show when=is_sharing>
            <SharePanel
                title=move || active.spell_title()
                payload=move || active.commands().spell_link()
                also=ShareAs::Text(as_text)
                on_done=move || is_sharing.set(false)
            />
        </Show>
    }
}

/// Problems, suggestions, charts and ledgers. On a phone they are below the first screen.
#[component]
fn Working() -> impl IntoView {
    let (active, screens, typing) = (ActiveCaster::get(), Screens::get(), Typing::get());
    let late_quote = trailing(active.quote);
    let note_hint =
        move || active.spell_note.with(|note| note.chars().take(40).collect::<String>());
    view! {
        <div class="column">
            <Show
                when=move || !typing.is_refused()
                fallback=|| {
                    view! {
                        <Note text="The working is hidden until the marked figure is corrected." />
                    }
                }
            >
                <ProblemList problems=move || active.quote.read().problems.to_vec() gm=active.gm />
                {(screens.suggestions)()}
            </Show>
            // Hidden rather than left out, since the marked figure may be one of its own.
            <div class="column" data-stale=move || typing.is_refused()>
                {(screens.charts)()}
                <Ledgers quote=late_quote />
            </div>
            <WhyTheseParts />
            <GmAdjustments gm=active.gm ledgers=move || active.quote.read().ledgers.clone() />
            <Fold title="Notes" hint=note_hint>
                <TextField
                    label="What the spell does"
                    style=TextStyle::Long
                    bind=active.spell_note
                />
            </Fold>
        </div>
    }
}

/// The first ledger in full, and the others folded.
#[component]
fn Ledgers(quote: Memo<Quote>) -> impl IntoView {
    let first = move || quote.read().ledgers.first().cloned();
    let title = move || {
        format!(
            "Where the {} comes from",
            first().map_or("cost", |ledger| ledger.name).to_lowercase()
        )
    };
    let others = move || quote.read().ledgers.iter().skip(1).map(Ledger::id).collect::<Vec<_>>();
    view! {
        <Section title>
            <LedgerTable ledger=first />
        </Section>
        <For each=others key=|id| *id let:id>
            <FoldedLedger ledger=move || quote.read().ledger(id).cloned() />
        </For>
    }
}
