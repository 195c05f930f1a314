//! The New caster page: choose how to begin, then name the caster and see what they come to.

mod questions;
mod shaping;

use shaping::Shaping;
use spellwright::play::{CHARACTER_FILE_BYTES, Choice, Imported};
use spellwright::store::{Beginning, NewCaster, Start};
use spellwright::systems::SystemId;

use super::explanations::{Explanations, provide_glossary};
use super::plain::{PlainHeader, PlainPage};
use crate::app::prelude::*;
use crate::app::{browser, route};

type Making = RwSignal<Box<dyn NewCaster>>;

/// How the user chose to begin.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Begun {
    From(Beginning),
    File(Imported<()>),
}

#[component]
pub fn NewCasterPage(system: SystemId) -> impl IntoView {
    provide_glossary(system);
    let app = AppState::get();
    let making: Making = RwSignal::new(untrack(|| app.read(|store| store.new_caster(system))));
    let (begun, name) = (RwSignal::new(None), RwSignal::new(String::new()));
    let rules = making.read_untracked().rules().clone();
    let page = move || match begun.get() {
        None => view! { <Beginnings system making begun name /> }.into_any(),
        Some(how) => {
            view! { <Shaping system making how name on_back=move || begun.set(None) /> }.into_any()
        }
    };
    view! {
        <PlainHeader />
        {page}
        <Explanations system rules />
    }
}

#[component]
fn Beginnings(
    system: SystemId,
    making: Making,
    begun: RwSignal<Option<Begun>>,
    name: RwSignal<String>,
) -> impl IntoView {
    let app = AppState::get();
    let rows = move |archetypes: bool| {
        let row = move |way: Beginning| {
            let begin = move || {
                making.write().begin(way.start);
                begun.set(Some(Begun::From(way)));
            };
            view! { <Button style=Style::Row label=way.name detail=way.about on_press=begin /> }
        };
        let all = making.read_untracked().beginnings().into_iter();
        let wanted = all.filter(|way| matches!(way.start, Start::Archetype(_)) == archetypes);
        view! { <div class="tiles">{wanted.map(row).collect_view()}</div> }
    };
    let on_read = move |text: String| {
        let read = making.write().import(&browser::composed(&text));
        if let Some(preview) = Notices::get().attempt(read) {
            name.set(preview.name.clone());
            begun.set(Some(Begun::File(preview)));
        }
    };
    let import = making.read_untracked().imports().map(|about| {
        view! {
            <div class="inline">
                <Note text=about />
                <FileButton label="Import a character" on_read most_bytes=CHARACTER_FILE_BYTES />
            </div>
        }
    });
    let back = match untrack(|| app.read(|store| store.likely_caster(system))) {
        Some(_) => Page::Caster.address(system),
        None => route::HOME.into(),
    };
    view! {
        <PlainPage>
            <div class="page-title">
                <Sigil system />
                <hgroup>
                    <h1>"New caster"</h1>
                    <p class="note">{system.name()}</p>
                </hgroup>
                <LinkButton style=Style::Quiet label="Cancel" href=back />
            </div>
            <Section title="Ready to play">{rows(true)}</Section>
            <Section title="Your own way">{rows(false)} {import}</Section>
        </PlainPage>
    }
}
