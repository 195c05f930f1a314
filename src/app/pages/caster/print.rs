//! The caster's sheet and spell cards, laid out for paper.

use leptos::context::Provider;
use spellwright::play::{Choice, Game, Ledger, Severity, Source, words};

use crate::app::prelude::*;
use crate::app::state::PrintedSpell;
use crate::app::systems::Screens;

#[component]
pub fn PrintPage() -> impl IntoView {
    let (active, screens) = (ActiveCaster::get(), Screens::get());
    let (has_sheet, has_cards) = (RwSignal::new(true), RwSignal::new(true));
    let cards = move || {
        let spells = if has_cards.get() { active.commands().all_spells() } else { Vec::new() };
        spells.into_iter().map(|spell| card(active.system.game(), spell)).collect_view()
    };
    view! {
        <div class="buttons unprinted">
            <Button style=Style::Primary label="Print" on_press=|| _ = window().print() />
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
            <div class="cards">{cards}</div>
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
