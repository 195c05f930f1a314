//! The Spells page: the caster's spellbook, priced as they stand now, and the examples.

mod book;
mod comparison;
mod filters;
mod row;
mod selection;
mod tools;

use book::{FIRST_SCREEN, Spellbook};
pub use filters::BookView;
use row::SpellFace;
use spellwright::play::spell_title;

use crate::app::pages::backups::BackupReminder;
use crate::app::prelude::*;
use crate::app::state::{Opening, PrintedSpell};
use crate::app::systems::Screens;

#[component]
pub fn SpellsPage() -> impl IntoView {
    let (active, is_painted) = (ActiveCaster::get(), is_painted());
    let entries = Memo::new(move |_| active.commands().book_entries());
    // A long spellbook fills the first screen, so what comes after it can wait for a frame.
    let shows_the_rest = move || is_painted.get() || entries.read().len() < FIRST_SCREEN;
    view! {
        <div class="page-title">
            <h1>"Spells"</h1>
            <LinkButton label="Grimoire" href=Page::Grimoire.address(active.system) />
        </div>
        <Spellbook entries is_painted />
        <Show when=shows_the_rest>
            <SetAside />
            {Screens::get().spells.map(|spells| spells())}
            <LinkRow
                label="Collections"
                about="Publish spells for your table, or see what your GM has sent"
                href=Page::Collections.address(active.system)
            />
            <Examples />
            <BackupReminder />
        </Show>
    }
}

#[component]
fn SetAside() -> impl IntoView {
    let active = ActiveCaster::get();
    let spells = Memo::new(move |_| active.commands().set_aside());
    let latest_first = move || spells.get().into_iter().enumerate().rev();
    view! {
        <Show when=move || !spells.read().is_empty()>
            <Chips title="The last five that you left unsaved">
                <For each=latest_first key=Clone::clone let:((index, spell))>
                    <Button
                        style=Style::Chip
                        label=spell_title(&spell.name).to_string()
                        on_press=move || active.commands().open(Opening::SetAside(index))
                    />
                </For>
            </Chips>
        </Show>
    }
}

#[component]
fn Examples() -> impl IntoView {
    let active = ActiveCaster::get();
    let examples = Memo::new(move |_| active.commands().examples());
    let row = move |(index, PrintedSpell { title, note, .. }): (usize, PrintedSpell)| {
        let quote = Memo::new(move |_| examples.read()[index].quote.clone());
        view! {
            <button
                type="button"
                class="row"
                data-blocked=move || quote.read().problems.blocker().is_some()
                on:click=move |_| active.commands().open(Opening::Example(index))
            >
                <SpellFace name=title about=note quote />
            </button>
        }
    };
    view! {
        <Section title="Examples">
            <div class="tiles">
                {examples.get_untracked().into_iter().enumerate().map(row).collect_view()}
            </div>
        </Section>
    }
}
