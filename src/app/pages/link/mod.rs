//! The page that links open. It changes nothing until the user saves.

mod calls;
mod collection;
mod intake;
mod linked_spell;
mod reader;
mod spell;
mod spells;
mod status;
mod verdict;

pub use collection::CollectionOffer;
use leptos::context::Provider;
use linked_spell::LinkedSpells;
use spell::SpellPage;
use spells::SpellsPage;
use spellwright::formats::Fault;
use spellwright::formats::backup::Backup;
use spellwright::formats::link::{Link, MOST_LINKS, Subject};
use spellwright::formats::record::{Kind, Record};
use status::StatusPage;

use super::offers::Preview;
use super::onward::{Done, OneOfSeveral};
use super::plain::{PlainHeader, PlainPage};
use crate::app::prelude::*;
use crate::app::route;

#[component]
pub fn LinkPage(mut payloads: Vec<String>) -> impl IntoView {
    let (content, system) = if payloads.len() > 1 {
        (view! { <SeveralLinks payloads /> }.into_any(), None)
    } else {
        opened(&payloads.pop().unwrap_or_default())
    };
    view! {
        <PlainHeader attr:data-system=system />
        <PlainPage>{content}</PlainPage>
    }
}

/// What a link shows, and the slug of its system.
fn opened(payload: &str) -> (AnyView, Option<&'static str>) {
    let link = Link::open(payload);
    let system = link.as_ref().ok().map(|link| link.system.game().slug);
    let content = link.and_then(|link| {
        Ok(match link.subject {
            Subject::Spell | Subject::Spells => match LinkedSpells::open(&link, payload)? {
                spells if spells.titles.read_value().len() == 1 => {
                    view! { <SpellPage spells /> }.into_any()
                }
                spells => view! { <SpellsPage spells /> }.into_any(),
            },
            Subject::Status => view! { <StatusPage link /> }.into_any(),
            _ => view! { <SharedRecords link /> }.into_any(),
        })
    });
    let content = content.unwrap_or_else(|fault| view! { <BrokenLink fault /> }.into_any());
    let column = view! {
        <div class="column" data-system=system>
            {content}
        </div>
    };
    (column.into_any(), system)
}

#[component]
fn SeveralLinks(mut payloads: Vec<String>) -> impl IntoView {
    let excess = (payloads.len() > MOST_LINKS).then(|| {
        format!("Only {MOST_LINKS} links open at a time. Paste the later ones afterwards.")
    });
    payloads.truncate(MOST_LINKS);
    let count = payloads.len();
    let section = |(index, payload)| {
        view! {
            <Section title=format!("Link {} of {count}", index + 1)>
                <OneLink payload />
            </Section>
        }
    };
    view! {
        <h1>{format!("{count} links")}</h1>
        <Alert text=excess.unwrap_or_default() />
        <div class="column several">
            {payloads.into_iter().enumerate().map(section).collect_view()}
        </div>
    }
}

/// One of several links. Once it has been saved it shrinks to a line that says so, unless that is
/// undone.
#[component]
fn OneLink(payload: String) -> impl IntoView {
    let (app, done) = (AppState::get(), RwSignal::new(None));
    let news = Memo::new(move |_| {
        let Done { news, reversal } = done.get()?;
        let is_undone = |redo| app.read(|store| store.can_reverse(&redo));
        (!reversal.is_some_and(|made| is_undone(made.inverted()))).then_some(news)
    });
    let folded = move || {
        view! {
            <Panel>
                <p>{move || news.get()}</p>
                <Button style=Style::Quiet label="Show again" on_press=move || done.set(None) />
            </Panel>
        }
    };
    let payload = StoredValue::new(payload);
    view! {
        <Provider value=OneOfSeveral(done)>
            <Show when=move || news.read().is_none() fallback=folded>
                {untrack(|| opened(&payload.read_value()).0)}
            </Show>
        </Provider>
    }
}

/// A caster with their house rules, house rules alone, or a collection.
#[component]
fn SharedRecords(link: Link) -> impl IntoView {
    let app = AppState::get();
    let title = match link.subject {
        Subject::Caster => "A shared caster",
        Subject::Collection => "A collection of spells",
        _ => "Shared house rules",
    };
    // A caster who is here already keeps their log, so what is on offer follows the store.
    let records = Memo::new(move |_| app.read(|store| store.offers_in(&link)));
    view! {
        {move || records.get().err().map(|fault| view! { <BrokenLink fault /> })}
        <For each=move || records.get().ok() key=Vec::clone let:records>
            <h1>{title}</h1>
            <Received backup=Backup::shared(records) />
        </For>
    }
}

/// The records in a link or a file. A collection that was shared is offered to a spellbook.
#[component]
pub fn Received(backup: Backup) -> impl IntoView {
    if let [only] = &backup.records[..]
        && backup.is_shared
        && let Ok(record @ Record { kind: Kind::Collection, .. }) = Record::open(only)
    {
        return view! { <CollectionOffer record /> }.into_any();
    }
    view! { <Preview backup /> }.into_any()
}

#[component]
fn BrokenLink(fault: Fault) -> impl IntoView {
    view! {
        <h1>"This link does not open"</h1>
        <Alert text=format!("This link {fault}") />
        <LinkButton label="Go to the home page" href=route::HOME />
    }
}
