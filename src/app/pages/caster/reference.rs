//! The Rules page: a searchable reference and glossary, and links to the lesson and house rules.

use spellwright::play::{Definition, Glossary, System};
use spellwright::with_system;

use crate::app::pages::explanations::{DefinitionView, topic_view};
use crate::app::prelude::*;

/// How many definitions are shown at first: above the topics that a search finds, and in all.
const FIRST_MATCHES: usize = 3;
const FIRST_TERMS: usize = 25;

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
    let glossary: Glossary = expect_context();
    let terms =
        Memo::new(
            move |_| {
                if is_searching.get() { glossary.search(&search.read()) } else { Vec::new() }
            },
        );
    // The topic that a definition has led to, with a count so that it can be led to again.
    let wanted = RwSignal::new(("", 0_u32));
    let on_topic = Callback::new(move |title| {
        search.set(String::new());
        wanted.update(|wanted| *wanted = (title, wanted.1 + 1));
    });
    let listed = move || {
        let ((wanted, count), open) = (wanted.get(), is_searching.get());
        let visit = move |title| (title == wanted && !open).then_some(count);
        found.get().into_iter().map(move |title| (title, open, visit(title)))
    };
    let titled = move |title| topics.read().iter().find(|topic| topic.title == title).cloned();
    let set = move || {
        active
            .rule_set
            .get()
            .map_or("Playing by the defaults".into(), |dated| dated.set.title().to_string())
    };
    view! {
        <h1>"Rules"</h1>
        <div class="tiles">
            <LinkRow
                label="How casting works"
                about="Step by step, with the spell in hand"
                href=Page::Lesson.address(active.system)
            />
            <LinkRow label="House rules" about=set href=Page::HouseRules.address(active.system) />
        </div>
        <TextField
            label="Search the rules"
            hint="Type a word or two"
            style=TextStyle::Code
            bind=search
        />
        <Show when=move || found.read().is_empty() && terms.read().is_empty()>
            <Note text="No rule has those words. Try fewer." />
        </Show>
        <Definitions terms at_first=FIRST_MATCHES on_topic />
        <For each=listed key=Clone::clone let:((title, open, visit))>
            <Fold title open reveal=visit.is_some()>
                {move || titled(title).map(topic_view)}
            </Fold>
        </For>
        <Show when=move || !is_searching.get()>
            <Fold title="Glossary" hint=format!("{} terms", glossary.0.len())>
                <Definitions terms=glossary.search("") at_first=FIRST_TERMS on_topic />
            </Fold>
        </Show>
        <Note text=format!("{} This summary is unofficial.", active.system.game().credit) />
    }
}

#[component]
fn Definitions(
    #[prop(into)] terms: Signal<Vec<&'static Definition>>,
    at_first: usize,
    on_topic: Callback<&'static str>,
) -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let shown = move || if shows_all.get() { usize::MAX } else { at_first };
    let card = move |definition: &'static Definition| {
        view! {
            <Panel>
                <DefinitionView definition />
                <Button
                    style=Style::Quiet
                    label=format!("In the rules: {}", definition.topic)
                    on_press=move || on_topic.run(definition.topic)
                />
            </Panel>
        }
    };
    view! {
        <div class="glossary" hidden=move || terms.read().is_empty()>
            <For
                each=move || terms.get().into_iter().take(shown())
                key=|found| found.term
                children=card
            />
            <Show when=move || shown() < terms.read().len()>
                <Button
                    label=move || format!("Show all {} terms", terms.read().len())
                    on_press=move || shows_all.set(true)
                />
            </Show>
        </div>
    }
}
