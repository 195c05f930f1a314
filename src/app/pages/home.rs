//! The home page: the systems, the user's casters, and a place to paste a link.

use spellwright::formats::link;
use spellwright::formats::record::Kind;
use spellwright::play::{Choice, words};
use spellwright::systems::SystemId;

use super::backups::BackupReminder;
use super::caster_tiles::{CasterTile, CasterTiles};
use super::plain::PlainPage;
use crate::app::prelude::*;
use crate::app::route;

#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <PlainPage>
            <div class="hero">
                <Icon path=icons::HOME />
                <h1>"Spellwright"</h1>
                <p>"Build a spell. See its cost and its odds. Cast it."</p>
            </div>
            <Systems />
            <Casters />
            <NewCaster />
            <PasteLink />
            <div class="tiles">
                <LinkRow
                    label="Party"
                    about="The GM’s view, with one clock for all"
                    href=route::PARTY
                />
                <LinkRow label="Your data" about="Back up, restore and install" href=route::DATA />
            </div>
            <Credits />
        </PlainPage>
    }
}

#[component]
fn Systems() -> impl IntoView {
    let tile = |&system: &SystemId| {
        view! {
            <a class="tile" href=Page::Build.address(system) data-system=system.game().slug>
                <Sigil system />
                <b>{system.name()}</b>
                " "
                <small>{system.game().pitch}</small>
            </a>
        }
    };
    view! {
        <nav class="tiles" aria-label="Magic systems">
            {SystemId::ALL.iter().map(tile).collect_view()}
            <a class="tile" href=route::DICE>
                <span class="sigil">
                    <Icon path=icons::DICE />
                </span>
                <b>"Dice"</b>
                " "
                <small>"Any roll, with its exact odds."</small>
            </a>
        </nav>
    }
}

#[component]
fn Casters() -> impl IntoView {
    let listed = AppState::get().listed();
    let casters = Memo::new(move |_| {
        let listed = listed.read();
        let readable = listed.iter().flatten().filter_map(|listed| listed.summary.as_ref().ok());
        readable.filter(|summary| summary.kind == Kind::Caster).cloned().collect::<Vec<_>>()
    });
    let unreadable = Memo::new(move |_| {
        match listed.read().iter().flatten().filter(|listed| listed.summary.is_err()).count() {
            0 => String::new(),
            count => format!(
                "{} cannot be read, and will be kept untouched. See Your data.",
                words::count(count as i32, "saved record")
            ),
        }
    });
    let in_their_place = move || match *listed.read() {
        None => "Reading your casters…",
        Some(_) => "Pick a system. It opens with a caster and a spell, ready to cast.",
    };
    view! {
        <Alert text=move || unreadable.get() />
        <Show
            when=move || !casters.read().is_empty()
            fallback=move || view! { <Note text=in_their_place /> }
        >
            <Section title="Your casters">
                <CasterTiles casters let:caster>
                    <CasterTile caster page=Page::Build />
                </CasterTiles>
            </Section>
            <BackupReminder />
        </Show>
    }
}

#[component]
fn NewCaster() -> impl IntoView {
    let link = |&system: &SystemId| {
        view! { <LinkButton label=system.name() href=route::new_caster(system) /> }
    };
    view! {
        <Fold title="New caster" hint="choose a system">
            <div class="buttons">{SystemId::ALL.iter().map(link).collect_view()}</div>
        </Fold>
    }
}

#[component]
fn PasteLink() -> impl IntoView {
    let (app, text) = (AppState::get(), RwSignal::new(String::new()));
    let open = move || match &link::find_all(&text.get_untracked())[..] {
        [] => Notices::get()
            .refuse("There is no Spellwright link in that. A whole link has #/s/ in it."),
        payloads => app.go(&link::address(payloads)),
    };
    view! {
        <form class="paste">
            <TextField
                label="Paste a link"
                hint="A link, or a whole chat"
                style=TextStyle::Code
                bind=text
            />
            <Button style=Style::Submit label="Open link" on_press=open />
        </form>
    }
}

#[component]
fn Credits() -> impl IntoView {
    let about = "Spellwright is unofficial. It works offline, and everything stays on this device.";
    let credit = |system: &SystemId| view! { <Note text=system.game().credit /> };
    view! {
        <div class="credits">
            <Note text=about />
            {SystemId::ALL.iter().map(credit).collect_view()}
        </div>
    }
}
