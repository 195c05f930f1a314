//! The Caster page: the sheet, and making, switching, sharing and deleting casters.

use spellwright::formats::backup::Backup;
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;

use super::import::ImportCharacter;
use super::tally::{AdvanceSection, TallySection};
use crate::app::pages::backups::BackupReminder;
use crate::app::prelude::*;
use crate::app::route;
use crate::app::systems::Screens;

#[component]
pub fn SheetPage() -> impl IntoView {
    let active = ActiveCaster::get();
    let profile = active.profile;
    // The note about a sample stays until the page is left, so that the first change moves nothing.
    let sample = untrack(|| active.commands().is_sample()).then_some(
        "This sample came with the app. Change the name or the sheet to make it yours, or start a \
         new caster.",
    );
    let notes_hint = move || profile.with(|own| own.notes.chars().take(40).collect::<String>());
    view! {
        <h1 class="unseen">"Caster"</h1>
        <TextField
            label="Caster name"
            hint="Name this caster"
            style=TextStyle::Title
            bind=bind!(profile.name)
        />
        <Tools />
        <Note text=sample.unwrap_or_default() />
        <Fold title="Switch caster">
            <OtherCasters />
        </Fold>
        <ImportCharacter />
        <div class="flow">{(Screens::get().sheet)()}</div>
        <AfterPaint>
            <div class="flow">
                <TallySection />
                <AdvanceSection />
            </div>
            <Fold title="Notes" hint=notes_hint>
                <TextField
                    label="Notes on this caster"
                    style=TextStyle::Long
                    bind=bind!(profile.notes)
                />
            </Fold>
            <BackupReminder />
            <LinkButton
                label="Print the sheet and spell cards"
                href=Page::Print.address(active.system)
            />
        </AfterPaint>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let is_sharing = RwSignal::new(false);
    let keys = move || untrack(|| active.commands().keys());
    let make = move || app.go(&route::new_caster(active.system));
    let duplicate = move || {
        let name = untrack(|| active.name());
        active.commands().duplicate(&format!("{name} (copy)"));
        Notices::get().say(format!("This is a copy of {name}."));
    };
    let delete = move || {
        let (key, name) = (keys().remove(0), untrack(|| active.name()));
        app.go(route::HOME);
        app.delete(&key, &name);
    };
    let file = Callback::new(move |()| {
        let keys = keys();
        Backup::shared(app.write(|store| store.backup_of(&keys)).records).written()
    });
    view! {
        <div class="buttons tools">
            <Button style=Style::Quiet label="New caster" on_press=make />
            <Button style=Style::Quiet label="Duplicate" on_press=duplicate />
            <Button style=Style::Quiet label="Share" on_press=move || is_sharing.set(true) />
            <Button style=Style::Danger label="Delete" on_press=delete />
        </div>
        <Show when=is_sharing>
            <SharePanel
                title=move || active.name()
                payload=move || active.commands().caster_link()
                also=ShareAs::Backup(file)
                on_done=move || is_sharing.set(false)
            />
        </Show>
    }
}

#[component]
fn OtherCasters() -> impl IntoView {
    let (app, active, paging) = (AppState::get(), ActiveCaster::get(), Paging::new());
    let others = Memo::new(move |_| {
        let id = active.profile.with(|profile| profile.id);
        let mut casters = app.read(|store| store.summaries(Kind::Caster, active.system));
        casters.retain(|other| other.id != id);
        casters
    });
    let row = move |Summary { system, id, name, status, is_sample, .. }| {
        let status = if is_sample { format!("Sample · {status}") } else { status };
        let switch = move || {
            app.go(&Page::Build.address(system));
            app.write(|store| store.take_up(system, id));
        };
        view! { <Button style=Style::Row label=name detail=status on_press=switch /> }
    };
    view! {
        <Show when=move || others.read().is_empty()>
            <Note text="You have no other caster in this system." />
        </Show>
        <For
            each=move || others.get().into_iter().take(paging.shown())
            key=|other| (other.id, other.saved)
            children=row
        />
        <ShowMore paging total=move || others.read().len() />
    }
}
