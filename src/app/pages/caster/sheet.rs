//! The Caster page: the sheet, and making, switching, sharing and deleting casters.

use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;

use crate::app::pages::backups::BackupReminder;
use crate::app::prelude::*;
use crate::app::route;
use crate::app::systems::Screens;

#[component]
pub fn SheetPage() -> impl IntoView {
    let active = ActiveCaster::get();
    let profile = active.profile;
    view! {
        <h1 class="unseen">"Caster"</h1>
        <TextField
            label="Caster name"
            hint="Name this caster"
            style=TextStyle::Title
            bind=bind!(profile.name)
        />
        <Tools />
        <Fold title="Switch caster">
            <OtherCasters />
        </Fold>
        <div class="flow">{(Screens::get().sheet)()}</div>
        <BackupReminder />
        <LinkButton
            label="Print the sheet and spell cards"
            href=Page::Print.address(active.system)
        />
    }
}

#[component]
fn Tools() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let is_sharing = RwSignal::new(false);
    let keys = move || untrack(|| active.commands().keys());
    let make = move || {
        let rules = active.rule_set.get_untracked();
        let rules = rules.map(|dated| format!(" They play by {}.", dated.set.title()));
        active.commands().create("New caster", false);
        Notices::get().say(format!(
            "This new caster has the ready-made figures. Change them to match your sheet.{}",
            rules.unwrap_or_default()
        ));
    };
    let duplicate = move || {
        let name = untrack(|| active.name());
        active.commands().create(&format!("{name} (copy)"), true);
        Notices::get().say(format!("This is a copy of {name}."));
    };
    let delete = move || {
        let (key, name) = (keys().remove(0), untrack(|| active.name()));
        app.go(route::HOME);
        app.delete(&key, &name);
    };
    let file = Callback::new(move |()| {
        let keys = keys();
        app.write(|store| store.backup_of(&keys)).written()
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
    let row = move |Summary { system, id, name, status, .. }| {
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
