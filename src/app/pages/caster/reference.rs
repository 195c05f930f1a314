//! The Rules page: a searchable reference, and the way to the house rules.

use spellwright::play::{System, Topic, TopicRow};
use spellwright::with_system;

use crate::app::prelude::*;

#[component]
pub fn ReferencePage() -> impl IntoView {
    let active = ActiveCaster::get();
    let search = RwSignal::new(String::new());
    let topics =
        Memo::new(move |_| with_system!(active.system, S => S::reference(&active.rules.read())));
    let is_searching = Memo::new(move |_| !search.read().trim().is_empty());
    let found = Memo::new(move |_| {
        let (topics, search) = (topics.read(), search.read());
        let found = topics.iter().filter(|topic| !is_searching.get() || topic.matches(&search));
        found.map(|topic| topic.title).collect::<Vec<_>>()
    });
    let listed = move || found.get().into_iter().map(move |title| (title, is_searching.get()));
    let titled = move |title| topics.read().iter().find(|topic| topic.title == title).cloned();
    let set = move || {
        active
            .rule_set
            .get()
            .map_or("Playing by the defaults".into(), |dated| dated.set.title().to_string())
    };
    view! {
        <h1>"Rules"</h1>
        <LinkRow label="House rules" about=set href=Page::HouseRules.address(active.system) />
        <TextField
            label="Search the rules"
            hint="Type a word or two"
            style=TextStyle::Code
            bind=search
        />
        <Show when=move || found.read().is_empty()>
            <Note text="No rule has those words. Try fewer." />
        </Show>
        <For each=listed key=Clone::clone let:((title, open))>
            <Fold title open>
                {move || titled(title).map(topic)}
            </Fold>
        </For>
        <Note text=format!("{} This summary is unofficial.", active.system.game().credit) />
    }
}

fn topic(Topic { text, origin, rows, .. }: Topic) -> impl IntoView {
    let row = |TopicRow { name, value }| view! { <Pair name value /> };
    view! {
        <p>{text} <OriginMark origin /></p>
        <div class="reference">{rows.into_iter().map(row).collect_view()}</div>
    }
}
