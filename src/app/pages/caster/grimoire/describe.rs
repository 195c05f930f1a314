//! Describe a spell: a player's own words, and the spells that fit them.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::{Form, Input};
use spellwright::play::grimoire::Pick;

use super::row::{LastOpened, OfferRow};
use super::search::{Match, Search};
use crate::app::browser;
use crate::app::prelude::*;

/// A wish of fewer letters than this has only begun, rather than found nothing.
const SHORTEST_WISH: usize = 8;

#[component]
pub fn Describe() -> impl IntoView {
    let (active, last_opened) = (ActiveCaster::get(), LastOpened::get());
    let (form, input) = (NodeRef::<Form>::new(), NodeRef::<Input>::new());
    let search = Search::new(active);
    let open = move |pick| {
        let figures = search.figures();
        search.clear();
        last_opened.open(active, pick, &figures);
        // The keyboard makes way for the spell.
        input.get_untracked().map(|input| input.blur());
        form.get_untracked().inspect(|form| browser::reveal(form));
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let first = search.matches.read_untracked().shown.first().map(|first| first.offer.pick);
        _ = first.map(open);
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            search.clear();
        }
    };
    let clear = move || search.clear();
    let closer = move || view! { <CloseButton label="Clear the description" on_press=clear /> };
    let news = move || match search.matches.read().shown.first() {
        Some(first) => format!("The best match is {}.", first.offer.name),
        None if search.is_blank.get() => String::new(),
        None => "There is no match yet.".into(),
    };
    view! {
        <form node_ref=form class="describe" role="search" on:submit=on_submit on:keydown=on_key>
            <div class="describe-bar">
                <Icon path=icons::SEARCH />
                <TextField
                    label="Describe a spell"
                    hint="Describe a spell"
                    style=TextStyle::Custom("wish")
                    bind=search.text
                    node_ref=input
                    on:focusin=move |_| search.enter()
                />
                <Show when=search.is_blank fallback=closer>
                    <GrimoireLink label="Grimoire" />
                </Show>
            </div>
            <p class="unseen" aria-live="polite">
                {news}
            </p>
            <Show when=move || !search.is_blank.get()>
                <MatchList search on_open=Callback::new(open) />
            </Show>
        </form>
    }
}

#[component]
fn GrimoireLink(label: &'static str) -> impl IntoView {
    let href = Page::Grimoire.address(ActiveCaster::get().system);
    view! { <LinkButton label href style=Style::Quiet /> }
}

#[component]
fn MatchList(search: Search, on_open: Callback<Pick>) -> impl IntoView {
    let matches = search.matches;
    let row = move |Match { offer, about }| {
        let pick = offer.pick;
        let source = match pick {
            Pick::Recipe(_) => "our grimoire",
            Pick::Card(_) => "card",
            Pick::Saved(_) => "your spellbook",
            Pick::InHand => "in the builder",
        };
        view! {
            <li>
                <OfferRow offer about source on_press=move || on_open.run(pick) />
            </li>
        }
    };
    let advice = move || {
        if search.text.read().trim().chars().count() < SHORTEST_WISH {
            "Say what it should do, such as “hide us” or “fire bolt at 50 yards”."
        } else {
            "No spell fits those words. Try others for what it should do, such as “hide us”."
        }
    };
    view! {
        <Show
            when=move || !matches.read().shown.is_empty()
            fallback=move || view! { <Note text=advice /> }
        >
            <ul aria-label="Matching spells">
                <For each=move || matches.get().shown key=Match::clone children=row />
            </ul>
        </Show>
        <div class="buttons tools">
            <Show when=move || matches.read().has_more>
                <Button
                    style=Style::Quiet
                    label="More matches"
                    on_press=move || search.show_more()
                />
            </Show>
            <GrimoireLink label="Browse the grimoire" />
        </div>
    }
}
