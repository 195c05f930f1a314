//! Labels that explain themselves. A widget only marks its label as one that the glossary knows, so
//! a term adds no control to the page and changes no name.

use leptos::prelude::*;
use spellwright::play::Glossary;

/// For a `data-term` attribute: `label`, if the glossary in context defines it.
pub(super) fn term(label: Signal<String>) -> Signal<Option<String>> {
    term_in(Signal::default(), label)
}

fn term_in(group: Signal<String>, label: Signal<String>) -> Signal<Option<String>> {
    let glossary = use_context::<Glossary>();
    Signal::derive(move || {
        let label = label.get();
        glossary?.find(&group.read(), &label).map(|_| label)
    })
}

/// A word that a tap explains, if the glossary knows it. The shared widgets' labels do so already.
#[component]
pub fn Explained(
    #[prop(into)] label: TextProp,
    /// The group or ledger that it belongs to.
    #[prop(optional, into)]
    group: TextProp,
) -> impl IntoView {
    let label = Signal::derive(move || label.get().to_string());
    let group = Signal::derive(move || group.get().to_string());
    view! {
        <span data-term=term_in(group, label) data-group=group>
            {label}
        </span>
    }
}
