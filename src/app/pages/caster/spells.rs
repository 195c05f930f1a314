//! The Spells page: the caster's spellbook, priced as they stand now, and the examples.

use spellwright::dice::typed;
use spellwright::play::{Game, Id, Name, Quote, spell_title, words};

use crate::app::pages::backups::BackupReminder;
use crate::app::prelude::*;
use crate::app::state::{ListedSpell, Opening, PrintedSpell};
use crate::app::systems::Screens;

/// A spellbook longer than this gets a search field.
const SHORT_BOOK: usize = 8;

fn price(game: &Game, quote: &Quote) -> String {
    let cost = words::number(quote.cost);
    if game.cost_unit.is_empty() {
        format!("{} {cost}", game.cost_name)
    } else {
        format!("{cost} {}", game.cost_unit)
    }
}

#[component]
pub fn SpellsPage() -> impl IntoView {
    view! {
        <div class="page-title">
            <h1>"Spells"</h1>
            <LinkButton label="Grimoire" href=Page::Grimoire.address(ActiveCaster::get().system) />
        </div>
        <Section title="Spellbook">
            <Spellbook />
        </Section>
        <SetAside />
        {Screens::get().spells.map(|spells| spells())}
        <Examples />
        <BackupReminder />
    }
}

/// Why the spell cannot be cast, or else nothing.
fn obstacle(quote: &Quote) -> String {
    let blocker = quote.problems.blocker();
    blocker.map(|problem| format!("{}: {problem}", problem.state())).unwrap_or_default()
}

/// A button that fills a row: a name and a line about it, with figures on the right.
#[component]
fn SpellRow(
    #[prop(into)] name: TextProp,
    #[prop(into)] about: TextProp,
    #[prop(into)] figures: TextProp,
    #[prop(into)] obstacle: Signal<String>,
    opening: Opening,
) -> impl IntoView {
    let active = ActiveCaster::get();
    let is_blocked = move || !obstacle.read().is_empty();
    view! {
        <button
            type="button"
            class="row"
            data-blocked=is_blocked
            on:click=move |_| active.commands().open(opening)
        >
            <span>{move || name.get()}</span>
            " "
            <b>{move || figures.get()}</b>
            " "
            <small>{move || about.get()}</small>
            <Show when=is_blocked>" " <small class="obstacle">{obstacle}</small></Show>
        </button>
    }
}

#[component]
fn Spellbook() -> impl IntoView {
    let (active, paging) = (ActiveCaster::get(), Paging::new());
    let (search, is_editing) = (RwSignal::new(String::new()), RwSignal::new(false));
    let spells = Memo::new(move |_| active.commands().spellbook());
    let is_long = move || spells.read().len() > SHORT_BOOK;
    // A spell that is being renamed stays, though it may no longer match.
    let ids = Memo::new(move |_| spells.read().iter().map(|spell| spell.id).collect::<Vec<_>>());
    let found = Memo::new(move |_| {
        let search = if ids.read().len() > SHORT_BOOK {
            typed::folded(&search.read())
        } else {
            String::new()
        };
        let matches = |spell: &&ListedSpell| {
            search.is_empty() || typed::folded(&spell.name).contains(&search)
        };
        spells.read_untracked().iter().filter(matches).map(|spell| spell.id).collect::<Vec<_>>()
    });
    let row = move |id: Id| {
        let name = Memo::new(move |_| {
            spells
                .read()
                .iter()
                .find(|spell| spell.id == id)
                .map(|spell| spell.name.clone())
                .unwrap_or_default()
        });
        view! {
            <div class="spell">
                <Show when=is_editing fallback=move || view! { <SavedSpell id name /> }>
                    <SpellEditor id name />
                </Show>
            </div>
        }
    };
    view! {
        <Show
            when=move || !spells.read().is_empty()
            fallback=|| {
                view! {
                    <Note text="Nothing here yet. Build a spell or open an example, then \
                    tap Save spell." />
                }
            }
        >
            <Show when=is_long>
                <TextField label="Find a spell" style=TextStyle::Code bind=search />
            </Show>
            <div class="tiles">
                <For
                    each=move || found.get().into_iter().take(paging.shown())
                    key=|id| *id
                    children=row
                />
            </div>
            <ShowMore paging total=move || found.read().len() />
            <Tick label="Rename or delete spells" bind=is_editing />
        </Show>
    }
}

#[component]
fn SavedSpell(id: Id, name: Memo<String>) -> impl IntoView {
    let active = ActiveCaster::get();
    let profile = active.profile;
    let title = move || spell_title(&name.read()).to_string();
    let quote = Memo::new(move |_| active.commands().saved_quote(id).unwrap_or_default());
    let figures = move || {
        let quote = quote.read();
        let mut figures = price(active.system.game(), &quote);
        if let Some(chance) = quote.chance.filter(|_| quote.problems.blocker().is_none()) {
            words::append(&mut figures, " · ", &chance.to_string());
        }
        figures
    };
    let is_favourite = move || profile.with(|profile| profile.favourites.contains(&id));
    let label = move || format!("Favourite: {}", title());
    let toggle = move || {
        profile.try_edit(untrack(label), |profile| {
            match profile.favourites.iter().position(|other| *other == id) {
                Some(index) => Ok(_ = profile.favourites.remove(index)),
                None => profile.favourites.add(id),
            }
        });
    };
    view! {
        <SpellRow
            name=title
            about=move || quote.read().summary.clone()
            figures
            obstacle=move || obstacle(&quote.read())
            opening=Opening::Saved(id)
        />
        <IconButton
            icon=icons::STAR
            label
            on_press=toggle
            attr:aria-pressed=move || is_favourite().to_string()
        />
    }
}

#[component]
fn SpellEditor(id: Id, name: Memo<String>) -> impl IntoView {
    let active = ActiveCaster::get();
    let title = move || spell_title(&name.read()).to_string();
    let bind = Bind::derive(
        move || Name::from(name.read().as_str()),
        move |change, name| active.commands().rename_spell(id, &name, change.field),
    );
    view! {
        <TextField label="Name" bind />
        <CloseButton
            label=move || format!("Delete {}", title())
            on_press=move || active.commands().delete_spell(id, &untrack(title))
        />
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
        let figures = move || price(active.system.game(), &examples.read()[index].quote);
        let obstacle = move || obstacle(&examples.read()[index].quote);
        let opening = Opening::Example(index);
        view! { <SpellRow name=title about=note figures obstacle opening /> }
    };
    view! {
        <Section title="Examples">
            <div class="tiles">
                {examples.get_untracked().into_iter().enumerate().map(row).collect_view()}
            </div>
        </Section>
    }
}
