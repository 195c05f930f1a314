//! The Collections page: a GM publishes spells for the table, and a player finds those they were
//! sent.

use std::collections::BTreeSet;

use spellwright::formats::record::Kind;
use spellwright::formats::summary::{SpellAtHand, Summary};
use spellwright::play::{Id, Name, spell_title};
use spellwright::store::Edition;

use crate::app::pages::link::CollectionOffer;
use crate::app::prelude::*;

/// What is open on a collection's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doing {
    Editing,
    Sharing,
    Reading,
}

type Open = RwSignal<Option<(Id, Doing)>>;

#[component]
pub fn CollectionsPage() -> impl IntoView {
    let (app, system) = (AppState::get(), ActiveCaster::get().system);
    let stored = Memo::new(move |_| app.read(|store| store.summaries(Kind::Collection, system)));
    let open: Open = RwSignal::new(None);
    let find = move |id| stored.read().iter().find(|one| one.id == id).cloned();
    let unpublished = Memo::new(move |_| match open.get()? {
        (id, Doing::Editing) if find(id).is_none() => Some(id),
        _ => None,
    });
    view! {
        <h1>"Collections"</h1>
        <Note text="A GM’s own spells, sent to the table with their house rules as one link or \
        file. A new edition updates the players’ copies, and keeps any that they have changed." />
        <Show when=move || unpublished.read().is_none()>
            <Button
                label="New collection"
                on_press=move || open.set(Some((app.new_id(), Doing::Editing)))
            />
        </Show>
        <For each=move || unpublished.get() key=|id| *id let:id>
            <Panel>
                <Editor
                    last=Summary {
                        id,
                        ..Summary::default()
                    }
                    open
                />
            </Panel>
        </For>
        <For each=move || stored.get() key=|one| (one.id, one.saved) let:collection>
            <Card collection open />
        </For>
    }
}

#[component]
fn Card(collection: Summary, open: Open) -> impl IntoView {
    let (app, Summary { system, id, name, status, .. }) = (AppState::get(), collection.clone());
    let is_ours = collection.collection.as_ref().is_some_and(|held| held.is_published_here);
    let (name, collection) = (StoredValue::new(name), StoredValue::new(collection));
    let is = move |doing| open.get() == Some((id, doing));
    let button = move |label: &'static str, doing| {
        view! { <Button style=Style::Quiet label on_press=move || open.set(Some((id, doing))) /> }
    };
    let file = Callback::new(move |()| {
        app.write(|store| store.collection_file(system, id)).unwrap_or_default()
    });
    let payload = move || app.read(|store| store.collection_link(system, id)).unwrap_or_default();
    let record = move || untrack(|| app.read(|store| store.record(Kind::Collection, id)))?.ok();
    let delete = move || app.delete(&Kind::Collection.key(id), &name.get_value());
    let whose = if is_ours { "published by you" } else { "sent to you" };
    view! {
        <Panel attr:role="group" attr:aria-label=name.get_value()>
            <hgroup>
                <h2>{name.get_value()}</h2>
                <Note text=format!("{status} · {whose}") />
            </hgroup>
            <div class="buttons tools">
                {is_ours.then(|| button("New edition", Doing::Editing))}
                {button("Spells", Doing::Reading)} {button("Share", Doing::Sharing)}
                <Button style=Style::Danger label="Delete" on_press=delete />
            </div>
            <Show when=move || is(Doing::Editing)>
                <Editor last=collection.get_value() open />
            </Show>
        </Panel>
        <Show when=move || is(Doing::Sharing)>
            <SharePanel
                title=name.get_value()
                payload
                also=ShareAs::Backup(file)
                on_done=move || open.set(None)
            />
        </Show>
        <Show when=move || is(
            Doing::Reading,
        )>{record().map(|record| view! { <CollectionOffer record /> })}</Show>
    }
}

/// The spellbook, then whatever else was in the `last` edition.
fn on_offer(active: ActiveCaster, last: &[SpellAtHand]) -> Vec<SpellAtHand> {
    let commands = active.commands();
    let titled =
        |id| Some(SpellAtHand { id, title: spell_title(&commands.saved_name(id)?).into() });
    let mut spells: Vec<_> =
        commands.book_entries().iter().filter_map(|one| titled(one.id)).collect();
    let ids: BTreeSet<Id> = spells.iter().map(|spell| spell.id).collect();
    spells.extend(last.iter().filter(|spell| !ids.contains(&spell.id)).cloned());
    spells
}

#[component]
fn Editor(last: Summary, open: Open) -> impl IntoView {
    let (app, active, paging) = (AppState::get(), ActiveCaster::get(), Paging::new());
    let (id, held) = (last.id, last.collection.unwrap_or_default());
    let name = RwSignal::new(Name::from(last.name.as_str()));
    let ticked = RwSignal::new(held.spells.iter().map(|spell| spell.id).collect::<BTreeSet<_>>());
    let spells = Memo::new(move |_| on_offer(active, &held.spells));
    let ids = move || spells.read().iter().map(|spell| spell.id).collect::<Vec<_>>();
    let all = Bind::derive(
        move || ids().iter().all(|id| ticked.read().contains(id)),
        move |_, all| ticked.set(untrack(ids).into_iter().filter(|_| all).collect()),
    );
    let toggle = move |SpellAtHand { id, title }| {
        view! { <Toggle label=title bind=Bind::from(ticked).has(id) /> }
    };
    let rules = move || match active.rule_set.get() {
        Some(dated) => format!("It goes with this caster’s house rules, {}.", dated.set.title()),
        None => "This caster plays by the default rules, so no house rules go with it.".into(),
    };
    let publish = move || {
        let (name, mut spells) = (name.get(), ids());
        spells.retain(|id| ticked.read().contains(id));
        if name.trim().is_empty() {
            return Notices::get().refuse("Give the collection a name.");
        } else if spells.is_empty() {
            return Notices::get().refuse("Tick at least one spell.");
        }
        let caster = active.profile.with(|profile| profile.id);
        let edition = Edition { collection: id, name: &name, spells: &spells };
        match app.write(|store| store.publish(active.system, caster, edition)) {
            Some(made) => app.report(format!("Published {name}."), format!("Publish {name}"), made),
            None => Notices::get().say("Nothing has changed since the last edition."),
        }
        open.set(Some((id, Doing::Sharing)));
    };
    view! {
        <TextField label="Collection name" hint="Spells of the Marsh" bind=Bind::from(name) />
        <Tick label="Every spell" bind=all />
        <Chips title="Spells in it">
            <For
                each=move || spells.get().into_iter().take(paging.shown())
                key=SpellAtHand::clone
                children=toggle
            />
        </Chips>
        <ShowMore paging total=move || spells.read().len() />
        <Note text=rules />
        <div class="buttons">
            <Button style=Style::Primary label="Publish" on_press=move || untrack(publish) />
            <Button style=Style::Quiet label="Cancel" on_press=move || open.set(None) />
        </div>
    }
}
