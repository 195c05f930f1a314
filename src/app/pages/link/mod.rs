//! The page that a link opens. It changes nothing until the user saves.

mod calls;
mod linked_spell;
mod spell;

use linked_spell::LinkedSpell;
use spell::SpellPage;
use spellwright::formats::Fault;
use spellwright::formats::backup::Backup;
use spellwright::formats::link::{Link, Subject};

use super::offers::Preview;
use super::plain::{PlainHeader, PlainPage};
use crate::app::prelude::*;
use crate::app::route;

#[component]
#[allow(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn LinkPage(payload: String) -> impl IntoView {
    let link = Link::open(&payload);
    let system = link.as_ref().ok().map(|link| link.system.game().slug);
    let content = link.and_then(|link| {
        Ok(if link.subject == Subject::Spell {
            let spell = LinkedSpell::open(&link)?;
            view! { <SpellPage spell /> }.into_any()
        } else {
            view! { <SharedRecords link /> }.into_any()
        })
    });
    let content = content.unwrap_or_else(|fault| view! { <BrokenLink fault /> }.into_any());
    view! {
        <PlainHeader attr:data-system=system />
        <PlainPage>
            <div class="column" data-system=system>
                {content}
            </div>
        </PlainPage>
    }
}

/// A caster with their house rules, or house rules alone.
#[component]
fn SharedRecords(link: Link) -> impl IntoView {
    let app = AppState::get();
    let title =
        if link.subject == Subject::Caster { "A shared caster" } else { "Shared house rules" };
    // A caster who is here already keeps their log, so what is on offer follows the store.
    let records = Memo::new(move |_| app.read(|store| store.offers_in(&link)));
    view! {
        {move || records.get().err().map(|fault| view! { <BrokenLink fault /> })}
        <For each=move || records.get().ok() key=Vec::clone let:records>
            <h1>{title}</h1>
            <Preview backup=Backup::of(records) />
        </For>
    }
}

#[component]
fn BrokenLink(fault: Fault) -> impl IntoView {
    view! {
        <h1>"This link does not open"</h1>
        <Alert text=format!("This link {fault}") />
        <LinkButton label="Go to the home page" href=route::HOME />
    }
}
