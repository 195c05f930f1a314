//! What a tapped term means, on a card over the page beside it, so that nothing moves.

use leptos::ev;
use leptos::html::Dialog;
use spellwright::play::{Definition, Glossary, HouseRules, System, Topic, TopicRow};
use spellwright::systems::SystemId;
use spellwright::with_system;

use crate::app::browser;
use crate::app::browser::terms::{self, AskedTerm};
use crate::app::prelude::*;

/// Has the labels on this page look themselves up in the glossary of `system`.
pub fn provide_glossary(system: SystemId) {
    provide_context(with_system!(system, S => S::GLOSSARY));
}

/// Explains any term that is tapped, or whose control has the focus when F1 is pressed.
#[component]
pub fn Explanations(system: SystemId, #[prop(into)] rules: Signal<HouseRules>) -> impl IntoView {
    let asked = RwSignal::new(None);
    let ask = move |event: &ev::Event, term: Option<AskedTerm>| {
        if term.is_some() {
            // A label would otherwise pass the tap on to its control.
            event.prevent_default();
            asked.set(term);
        }
    };
    let listeners = [
        window_event_listener(ev::click, move |event| ask(&event, terms::tapped(&event))),
        window_event_listener(ev::keydown, move |event| {
            if event.key() == "F1" {
                ask(&event, terms::focused(&event));
            }
        }),
        window_event_listener(ev::hashchange, move |_| asked.set(None)),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let topic = Callback::new(move |title: &'static str| {
        let topics = with_system!(system, S => S::reference(&rules.read()));
        topics.into_iter().find(|topic| topic.title == title)
    });
    move || {
        let on_close = Callback::new(move |()| asked.set(None));
        asked.get().map(|term| view! { <Explanation term topic on_close /> })
    }
}

#[component]
fn Explanation(
    term: AskedTerm,
    topic: Callback<&'static str, Option<Topic>>,
    on_close: Callback<()>,
) -> impl IntoView {
    let AskedTerm { label, group, numbers, options, left, is_high, offset } = term;
    let glossary: Glossary = expect_context();
    let first = glossary.find(&group, &label)?;
    let mut others: Vec<&Definition> = Vec::new();
    for found in options.iter().filter_map(|option| glossary.find(&label, option)) {
        if found != first && !others.contains(&found) {
            others.push(found);
        }
    }
    let more = move |title: &'static str| {
        (!title.is_empty()).then(|| {
            view! {
                <Fold title=format!(
                    "In the rules: {title}",
                )>{move || topic.run(title).map(topic_view)}</Fold>
            }
        })
    };
    let option = move |definition: &'static Definition| {
        view! {
            <DefinitionView definition />
            {(definition.topic != first.topic).then(|| more(definition.topic))}
        }
    };
    let dialog = NodeRef::<Dialog>::new();
    // The browser keeps the focus inside it, closes it on Escape, and gives the focus back.
    dialog.on_load(|dialog| queue_microtask(move || _ = dialog.show_modal()));
    let close = move || _ = dialog.get_untracked().map(|dialog| dialog.close());
    let on_click = move |event: ev::MouseEvent| {
        if browser::target_within(&event, ".explanation > div").is_none() {
            close();
        }
    };
    let numbers =
        (!numbers.is_empty()).then(|| format!("The figure on each button means “{numbers}”."));
    Some(view! {
        <dialog
            class="explanation"
            node_ref=dialog
            aria-label=format!("About {}", first.term)
            data-beneath=is_high
            style=("--left", format!("{left:.0}px"))
            style=("--offset", format!("{offset:.0}px"))
            on:click=on_click
            on:close=move |_: ev::Event| _ = on_close.try_run(())
        >
            <div tabindex="-1" autofocus>
                <CloseButton label="Close the explanation" on_press=close />
                <DefinitionView definition=first />
                <Note text=numbers.unwrap_or_default() />
                {more(first.topic)}
                {others.into_iter().map(option).collect_view()}
            </div>
        </dialog>
    })
}

#[component]
pub fn DefinitionView(definition: &'static Definition) -> impl IntoView {
    view! {
        <div class="definition">
            <h2>{definition.term}</h2>
            <p>{definition.meaning}</p>
            <p class="written">{definition.example}</p>
        </div>
    }
}

pub fn topic_view(Topic { text, origin, rows, .. }: Topic) -> impl IntoView {
    let row = |TopicRow { name, value }| {
        view! {
            <div class="pair">
                <span>{name}</span>
                <b>{value}</b>
            </div>
        }
    };
    view! {
        <p>{text} <OriginMark origin /></p>
        <div class="reference">{rows.into_iter().map(row).collect_view()}</div>
    }
}
