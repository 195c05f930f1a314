//! Words on the page, and the boxes that group them.

use leptos::prelude::*;

use super::{Explained, Show};

const MOST_BULLETS: usize = 100;

/// A paragraph of that class, which is there only while it has something to say.
fn paragraph(class: &'static str, role: Option<&'static str>, text: TextProp) -> impl IntoView {
    move || {
        let text = text.get();
        (!text.is_empty()).then(|| {
            view! {
                <p class=class role=role>
                    {text}
                </p>
            }
        })
    }
}

/// Small print. Empty text shows nothing.
#[component]
pub fn Note(#[prop(into)] text: TextProp) -> impl IntoView {
    paragraph("note", None, text)
}

/// Something that wants attention but is not an error. Empty text shows nothing.
#[component]
pub fn Callout(#[prop(into)] text: TextProp) -> impl IntoView {
    paragraph("callout", None, text)
}

/// An error. Empty text shows nothing.
#[component]
pub fn Alert(#[prop(into)] text: TextProp) -> impl IntoView {
    paragraph("alert", Some("alert"), text)
}

/// A name on the left and its value on the right.
#[component]
pub fn Pair(#[prop(into)] name: TextProp, #[prop(into)] value: TextProp) -> impl IntoView {
    view! {
        <div class="pair">
            <Explained label=name />
            <b>{move || value.get()}</b>
        </div>
    }
}

/// A [`Pair`] for each name and value, such as each target and the odds against them.
#[component]
pub fn Pairs(#[prop(into)] rows: Signal<Vec<(String, String)>>) -> impl IntoView {
    let rows = Memo::new(move |_| rows.get());
    move || rows.get().into_iter().map(|(name, value)| view! { <Pair name value /> }).collect_view()
}

/// A list of changes or remarks, cut short if it is very long.
#[component]
pub fn Bullets(#[prop(into)] lines: Signal<Vec<String>>) -> impl IntoView {
    let items = move || {
        let mut lines = lines.get();
        if lines.len() > MOST_BULLETS {
            let more = lines.drain(MOST_BULLETS..).count();
            lines.push(format!("and {more} more"));
        }
        lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()
    };
    view! {
        <Show when=move || !lines.read().is_empty()>
            <ul class="changes">{items}</ul>
        </Show>
    }
}

/// A titled part of a page.
#[component]
pub fn Section(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    view! {
        <section>
            <h2 class="label">
                <Explained label=title />
            </h2>
            {children()}
        </section>
    }
}

/// A box for one thing of several.
#[component]
pub fn Panel(children: Children) -> impl IntoView {
    view! { <div class="card">{children()}</div> }
}
