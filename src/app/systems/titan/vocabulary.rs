//! Showing words of the lexicon, in the builder and on the sheet.

use std::collections::HashSet;

use spellwright::play::ListFull;
use spellwright::systems::titan::{Said, Term};

use super::Session;
use crate::app::prelude::*;

/// What the numbers in a [`gloss`] are.
pub const WORD_NUMBERS: &str = "energy off the cost";

/// "fire · 3", or for a surcharge "big · costs 3".
pub fn gloss(said: &Said<'_>) -> String {
    match said.energy {
        0 => said.meaning.into(),
        energy @ ..0 => format!("{} · costs {}", said.meaning, -energy),
        energy => format!("{} · {energy}", said.meaning),
    }
}

/// A view of each of `terms`, keyed by name. A name that comes twice is shown once.
pub fn each_word<V: IntoView + 'static>(
    terms: impl Fn() -> Vec<Term> + Send + 'static,
    word: impl Fn(Term) -> V + Clone + Send + 'static,
) -> impl IntoView {
    let name = |term: &Term| term.name().to_string();
    let distinct = move || {
        let mut seen = HashSet::new();
        terms().into_iter().filter(move |term| seen.insert(name(term)))
    };
    view! { <For each=distinct key=name children=word /> }
}

/// A chip that puts a word into some list of them, and takes it out again.
#[component]
pub fn WordToggle<T: 'static>(
    term: Term,
    /// What keeps the list.
    bind: Bind<T>,
    has: fn(&T, &Term) -> bool,
    switch: fn(&mut T, &Term) -> Result<(), ListFull>,
) -> impl IntoView {
    let rules = Session::get().rules;
    let (label, term) = (term.name().to_string(), StoredValue::new(term));
    let is_on = Bind::derive(
        move || bind.with(|owner| has(owner, &term.read_value())),
        move |change, _| _ = bind.try_edit(change, |owner| switch(owner, &term.read_value())),
    );
    let detail = move || gloss(&term.read_value().said(&rules.read()));
    view! { <Toggle label detail bind=is_on /> }
}
