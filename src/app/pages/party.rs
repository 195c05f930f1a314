//! The GM's view of the table: every caster on this device, and one clock for them all.

use std::collections::BTreeSet;

use spellwright::formats::summary::Summary;
use spellwright::play::{DAY, HOUR, Id, Lasting, MINUTE, words};
use spellwright::store::Store;

use super::caster_tiles::{CasterTile, CasterTiles};
use super::plain::{PlainHeader, PlainPage};
use crate::app::prelude::*;

const HOW_TO_ADD: &str = "To add a player, or bring them up to date, have them tap Share on their \
                          Caster page, and open that link on this device.";

#[component]
pub fn PartyPage() -> impl IntoView {
    let app = AppState::get();
    let listed = app.listed();
    let is_read = move || listed.read().is_some();
    let casters = Memo::new(move |_| if is_read() { app.read(Store::party) } else { Vec::new() });
    let away = Memo::new(move |_| app.read(Store::away));
    view! {
        <PlainHeader />
        <PlainPage>
            <h1>"Party"</h1>
            <Note text=move || if is_read() { HOW_TO_ADD } else { "Reading your casters…" } />
            <Show when=move || !casters.read().is_empty()>
                <PartyClock />
                <CasterTiles casters let:caster>
                    <Member caster away />
                </CasterTiles>
            </Show>
        </PlainPage>
    }
}

#[component]
fn PartyClock() -> impl IntoView {
    let app = AppState::get();
    // Each game has its own length of round, so that is `None`.
    let move_on = move |seconds: Option<i64>| {
        let moved = app.write(|store| store.move_clocks(seconds.map(|seconds| seconds as u32)));
        Notices::get().say(moved.news());
        if !moved.reversals.is_empty() {
            app.clock_moves.set(moved.reversals);
        }
    };
    let can_undo = move || {
        let moves = app.clock_moves.read();
        app.read(|store| moves.iter().any(|moved| store.can_reverse(moved)))
    };
    let undo = move || {
        let moves = std::mem::take(&mut *app.clock_moves.write());
        let count = app.write(|store| store.reverse(&moves));
        Notices::get().say(format!("Moved {} back.", words::count(count as i32, "clock")));
    };
    view! {
        <Section title="Move everyone’s clock on">
            <div class="buttons even">
                <Button label="Round" on_press=move || move_on(None) />
                <Button label="Minute" on_press=move || move_on(Some(MINUTE)) />
                <Button label="Hour" on_press=move || move_on(Some(HOUR)) />
                <Button label="Day" on_press=move || move_on(Some(DAY)) />
            </div>
            <Show when=can_undo>
                <Button style=Style::Quiet label="Undo for everyone" on_press=undo />
            </Show>
        </Section>
    }
}

#[component]
fn Member(caster: Memo<Summary>, away: Memo<BTreeSet<Id>>) -> impl IntoView {
    let app = AppState::get();
    let Summary { system, id, .. } = caster.get_untracked();
    let watch = Memo::new(move |_| caster.read().watch.clone());
    let is_here = Bind::derive(
        move || !away.read().contains(&id),
        move |_, is_here: bool| app.write(|store| store.set_away(id, !is_here)),
    );
    let danger = |danger: String| view! { <p class="danger">{danger}</p> };
    let effect = move |effect: Lasting| {
        view! { <Pair name=effect.name.to_string() value=effect.time_left(watch.read().clock) /> }
    };
    view! {
        <div class="card member" data-system=system.game().slug>
            <CasterTile caster page=Page::Scene />
            {move || watch.get().dangers.into_iter().map(danger).collect_view()}
            <Note text=move || watch.read().tallies.join(" · ") />
            {move || watch.get().effects.into_iter().map(effect).collect_view()}
            <div class="inline">
                <Note text=move || watch.read().clock.to_string() />
                <Tick label="At the table" bind=is_here />
            </div>
        </div>
    }
}
