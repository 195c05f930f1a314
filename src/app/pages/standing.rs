//! What the Caster and New caster pages both say about a sheet: its tally, and what a file gave it.

use spellwright::play::{Imported, Origin, Standing, words};

use crate::app::prelude::*;

/// Each kind of points against its budget, with its working folded away, then the faults.
#[component]
pub fn StandingView(standing: Memo<Standing>) -> impl IntoView {
    let account = move |kind: usize| {
        let account = Memo::new(move |_| standing.read().accounts.get(kind).cloned());
        let budget = move || account.read().as_ref().and_then(|account| account.budget);
        view! {
            <Fold
                title=move || account.read().as_ref().map_or("", |account| account.ledger.name)
                hint=move || account.get().map(|account| account.written()).unwrap_or_default()
            >
                <LedgerTable ledger=move || account.get().map(|account| account.ledger) />
                <Show when=move || budget().is_some()>
                    <p class="note">
                        {move || budget().map(|budget| format!("The budget is {budget}."))}
                        <OriginMark origin=move || {
                            account.get().map_or(Origin::BOOK, |account| account.origin)
                        } />
                    </p>
                </Show>
            </Fold>
        }
    };
    let verdicts = move || {
        let Standing { faults, remarks, .. } = standing.get();
        let legal = faults.is_empty().then(|| "Nothing on this sheet breaks a rule.".to_string());
        let fault = |reason| {
            view! {
                <div class="problem" data-blocks="">
                    <p>
                        <b>"Illegal"</b>
                        " "
                        {reason}
                    </p>
                </div>
            }
        };
        let notes = legal.into_iter().chain(remarks).map(|text| view! { <Note text /> });
        (faults.into_iter().map(fault).collect_view(), notes.collect_view())
    };
    view! {
        <For each=move || 0..standing.read().accounts.len() key=|kind| *kind children=account />
        {verdicts}
    }
}

#[component]
pub fn ImportPreview(preview: Imported<()>) -> impl IntoView {
    let Imported { name, taken, left, .. } = preview;
    let list = |title: &'static str, lines: Vec<String>| {
        (!lines.is_empty()).then(|| {
            view! {
                <Section title>
                    <Bullets lines />
                </Section>
            }
        })
    };
    view! {
        <h2>{words::name_or(&name, "An unnamed character").to_string()}</h2>
        {list("Taken from the file", taken)}
        {list("Left out", left)}
    }
}
