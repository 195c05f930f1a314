//! The caster's sheet and spell cards, laid out for paper.

use leptos::context::Provider;
use spellwright::play::{Choice, Game, Ledger, Severity, Source, words};

use crate::app::browser;
use crate::app::prelude::*;
use crate::app::state::{PrintedSpell, SpellsToPrint};
use crate::app::systems::Screens;

/// How many cards are priced and drawn in the first frame, so that a long spellbook does not hold up
/// the page.
const BATCH: usize = 20;
/// Each later frame lays out all the cards again, so it adds this many batches.
const BATCHES_A_FRAME: usize = 8;

#[component]
pub fn PrintPage() -> impl IntoView {
    let (active, screens) = (ActiveCaster::get(), Screens::get());
    let (has_sheet, has_cards) = (RwSignal::new(true), RwSignal::new(true));
    let spells = Memo::new_with_compare(
        move |_| has_cards.get().then(|| active.commands().spells_to_print()),
        |_, _| true,
    );
    let count = move || spells.read().as_ref().map_or(0, |spells| spells.count);
    let batches = RwSignal::new(1);
    let is_ready = move || batches.get() * BATCH >= count();
    Effect::new(move || {
        if !has_cards.get() {
            batches.set(1);
        } else if !is_ready() {
            let next = (batches.get() + BATCHES_A_FRAME).min(count().div_ceil(BATCH));
            browser::after_paint(move || {
                batches.try_update(|batches| *batches = next.max(*batches));
            });
        }
    });
    let finish = move || batches.set(untrack(count).div_ceil(BATCH).max(1));
    // The browser's own Print command does not wait for the last batch.
    let listener = window_event_listener_untyped("beforeprint", move |_| finish());
    on_cleanup(move || listener.remove());
    let print = move || {
        if untrack(is_ready) {
            _ = window().print();
        } else {
            finish();
            browser::after_paint(|| _ = window().print());
        }
    };
    let batch = move |batch: usize| {
        move || {
            let SpellsToPrint { count, priced } = spells.get()?;
            let places = batch * BATCH..count.min((batch + 1) * BATCH);
            Some(places.map(|place| card(active.system.game(), priced(place))).collect_view())
        }
    };
    view! {
        <div class="buttons unprinted">
            <Button style=Style::Primary label="Print" on_press=print />
            <Tick label="Caster sheet" bind=has_sheet />
            <Tick label="Spell cards" bind=has_cards />
        </div>
        <h1>{move || format!("{} · {}", active.name(), active.system.name())}</h1>
        // The sheet is the one on the Caster page, with its folds open and its controls still.
        <div class="paper" inert>
            <Show when=has_sheet>
                <Provider value=Unfolded>
                    <div class="sheet">{(screens.sheet)()}</div>
                </Provider>
                <Note text=move || active.profile.with(|profile| profile.notes.to_string()) />
            </Show>
            <div class="cards" aria-busy=move || (!is_ready()).to_string()>
                <For each=move || 0..batches.get() key=|batch| *batch children=batch />
            </div>
        </div>
    }
}

/// There may be thousands, and paper does not change, so a card is plain elements with no signals.
fn card(game: &Game, PrintedSpell { title, note, quote }: PrintedSpell) -> impl IntoView + use<> {
    let figure = |value: String, caption: &'static str| {
        view! {
            <div class="output">
                <output>{value}</output>
                <small>{caption}</small>
            </div>
        }
    };
    let row = |name: String, value: String| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{value}</td>
            </tr>
        }
    };
    let has_odds = !quote.is_out_of_reach();
    let grave = quote.problems.iter().filter(|problem| problem.severity != Severity::Advice);
    let problems = grave.map(|problem| {
        let state =
            if problem.key.is_passing() { "Not castable when printed" } else { problem.state() };
        view! { <p class="problem">{format!("{state}: {}", problem.reason)}</p> }
    });
    let lines = quote.ledgers.first().map_or(&[][..], Ledger::lines).iter().enumerate().map(
        |(index, line)| {
            let source = line.origin.source;
            let mark = if source == Source::Book {
                String::new()
            } else {
                format!(" ({})", source.name())
            };
            row(format!("{}{mark}", line.label), line.operation.written(index == 0))
        },
    );
    let totals = quote.ledgers.iter().map(|ledger| row(ledger.name.into(), ledger.written_total()));
    view! {
        <div class="card">
            <h2>{title}</h2>
            <p>{quote.summary.clone()}</p>
            <p class="note">{note}</p>
            <div class="figures">
                {figure(words::number(quote.cost), words::name_or(game.cost_unit, game.cost_name))}
                {quote
                    .chance
                    .filter(|_| has_odds)
                    .map(|chance| figure(chance.to_string(), "Chance"))}
                {quote
                    .danger
                    .filter(|_| has_odds)
                    .map(|danger| figure(danger.to_string(), game.danger))}
            </div>
            {problems.collect_view()}
            <table class="ledger">
                <tbody>{lines.collect_view()}</tbody>
                <tfoot>{totals.collect_view()}</tfoot>
            </table>
        </div>
    }
}
