//! The roll in the Dice field before it is made: in words, as a histogram and as a table of odds.

use spellwright::roller::{HistogramBar, OddsRow, histogram, odds_table};

use super::Roller;
use crate::app::prelude::*;

/// The range of the roll in the Dice field, and its histogram or why there is none.
#[component]
pub fn Odds() -> impl IntoView {
    let Roller { dice, rival, .. } = Roller::get();
    let range = Memo::new(move |_| dice.read().range());
    let obstacle = Memo::new(move |_| {
        let dice = dice.read();
        if dice.first().is_some_and(|roll| roll.expression.has_fixed_count()) {
            "This comparison counts single dice, and the count can never change. To test the total, \
             put it at the end of the roll, or use Target."
        } else if dice.odds.is_none() {
            "The exact odds would take too long to work out. You can still roll."
        } else {
            ""
        }
    });
    let is_drawn = move || obstacle.get().is_empty();
    view! {
        <Show when=move || range.read().is_some()>
            <HowItIsRead />
            <p class="note">
                "Range " <output aria-label="Range">{range}</output>
                <Show when=move || is_drawn() && rival.read().odds.is_some()>
                    <span class="legend">{move || rival.read().text.clone()}</span>
                </Show>
            </p>
            <Show when=is_drawn fallback=move || view! { <Callout text=move || obstacle.get() /> }>
                <Histogram />
            </Show>
        </Show>
    }
}

/// The roll in words, and its other usual meaning if it has one.
#[component]
fn HowItIsRead() -> impl IntoView {
    let roller = Roller::get();
    let Roller { dice, aim, .. } = roller;
    let other = Memo::new(move |_| dice.read().command.as_ref().ok()?.other_reading.clone());
    let offer = move || other.read().as_ref().map(|other| other.offer).unwrap_or_default();
    let take = move || _ = other.get_untracked().map(|other| roller.set_dice(&other.text));
    view! {
        <p class="read-as">{move || dice.read().words(aim.get())}</p>
        <Show when=move || other.read().is_some()>
            <Button style=Style::Quiet label=offer on_press=take />
        </Show>
    }
}

#[component]
fn Histogram() -> impl IntoView {
    let Roller { dice, rival, aim, latest, .. } = Roller::get();
    let bars = Memo::new(move |_| {
        let dice = dice.read();
        Some(histogram(dice.odds.as_ref()?, rival.read().odds.as_ref(), dice.aim(aim.get())))
    });
    let rolled = Memo::new(move |_| {
        let latest = latest.read();
        let entry = &latest.as_ref()?.entry;
        entry.total.filter(|_| entry.title == dice.read().text.trim())
    });
    let bar = move |HistogramBar { totals, label, height, lit, rival }| {
        view! {
            <div
                style=("--whole", format!("{height}%"))
                style=("--lit", format!("{lit}%"))
                style=("--rival", format!("{rival}%"))
                data-rival=rival != 0
                data-rolled=rolled.get().is_some_and(|total| totals.contains(&total))
            >
                {label.map(|label| view! { <small>{label}</small> })}
            </div>
        }
    };
    view! {
        <div
            class="histogram"
            role="img"
            aria-label="Histogram; its figures are in the table of odds"
        >
            {move || bars.get().into_iter().flatten().map(bar).collect_view()}
        </div>
    }
}

#[component]
pub fn OddsTable() -> impl IntoView {
    let Roller { dice, .. } = Roller::get();
    let heading = |heading| view! { <th scope="col">{heading}</th> };
    let row = |OddsRow { totals, exactly, or_more, or_less }| {
        let cells = [exactly, or_more, or_less].map(|odds| view! { <td>{odds.to_string()}</td> });
        view! {
            <tr>
                <th scope="row">{totals}</th>
                {cells}
            </tr>
        }
    };
    let rows = move || dice.read().odds.iter().flat_map(odds_table).map(row).collect_view();
    view! {
        <Fold title="Table of odds">
            <Show
                when=move || dice.read().odds.is_some()
                fallback=|| view! { <Note text="There are no odds for the Dice field as it is." /> }
            >
                <table class="ledger chances">
                    <tbody>
                        <tr>{["Result", "Exactly", "Or more", "Or less"].map(heading)}</tr>
                        {rows}
                    </tbody>
                </table>
            </Show>
        </Fold>
    }
}
