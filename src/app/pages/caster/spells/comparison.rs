//! Two saved spells side by side, with their odds and ledgers.

use spellwright::play::{ComparedLedger, ComparedLine, Comparison, Id, spell_title, words};

use super::row::obstacle;
use crate::app::prelude::*;

fn line(line: ComparedLine, class: &'static str) -> impl IntoView {
    let differs = line.differs();
    let ComparedLine { label, cells, origin } = line;
    view! {
        <tr class=class data-differs=differs>
            <th scope="row">{label} <OriginMark origin /></th>
            {cells.map(|cell| view! { <td>{words::name_or(&cell, "–").to_string()}</td> })}
        </tr>
    }
}

fn ledger(ComparedLedger { lines, total }: ComparedLedger) -> impl IntoView {
    view! {
        <tbody>
            <tr>
                <th class="label" scope="rowgroup" colspan="3">
                    {total.label.clone()}
                </th>
            </tr>
            {lines.into_iter().map(|each| line(each, "")).collect_view()}
            {line(
                ComparedLine {
                    label: "Total".into(),
                    ..total
                },
                "total",
            )}
        </tbody>
    }
}

#[component]
pub fn Compared(spells: [Id; 2]) -> impl IntoView {
    let active = ActiveCaster::get();
    move || {
        let commands = active.commands();
        let quotes = spells.map(|id| commands.saved_quote(id).unwrap_or_default());
        let titles =
            spells.map(|id| spell_title(&commands.saved_name(id).unwrap_or_default()).to_string());
        let Comparison { figures, ledgers } =
            Comparison::new(active.system.game(), quotes.each_ref());
        let about = [0, 1].map(|side| {
            view! {
                <div>
                    <b>{titles[side].clone()}</b>
                    <Note text=quotes[side].summary.clone() />
                    <p class="note obstacle">{obstacle(&quotes[side])}</p>
                </div>
            }
        });
        view! {
            <table class="ledger compared" aria-label="Comparison">
                <thead>
                    <tr>
                        <td />
                        {titles.map(|title| view! { <th scope="col">{title}</th> })}
                    </tr>
                </thead>
                <tbody>{figures.into_iter().map(|each| line(each, "total")).collect_view()}</tbody>
                {ledgers.into_iter().map(ledger).collect_view()}
            </table>
            <div class="compared-spells">{about}</div>
        }
    }
}
