//! The odds, as a histogram and as a table.

use spellwright::dice::{Distribution, Expression};
use spellwright::play::words;

use super::Roller;
use crate::app::widgets::Ui;

const MOST_BARS: i64 = 48;
/// Up to this many bars each have their value beneath.
const LABELLED_BARS: usize = 20;
/// Where the values do not fit a bar each, this much is left off each end.
const UNSEEN_TAIL: f64 = 2e-4;

/// The first and last values of each bar.
fn bars(drawn: &[&Distribution]) -> Vec<(i32, i32)> {
    let (mut first, mut last) = (i64::MAX, i64::MIN);
    // The values of 3d6*10 are ten apart. Bars of any other width would hold uneven shares of them.
    let mut step = 0;
    for odds in drawn {
        let few = odds.outcomes().len() <= MOST_BARS as usize && odds.most().is_some();
        let mut below = 0.0;
        for &(value, weight) in odds.outcomes() {
            if few || (below + weight > UNSEEN_TAIL && below < 1.0 - UNSEEN_TAIL) {
                (first, last) = (first.min(value.into()), last.max(value.into()));
                let mut gap = (i64::from(value) - first).max(last - i64::from(value));
                while gap > 0 {
                    (step, gap) = (gap, step % gap);
                }
            }
            below += weight;
        }
    }
    let step = step.max(1);
    let width = ((last - first) / step / MOST_BARS + 1) * step;
    let mut bars = Vec::new();
    while first <= last {
        bars.push((first as i32, last.min(first + width - step) as i32));
        first += width;
    }
    bars
}

fn span(first: Option<i32>, last: Option<i32>) -> String {
    match (first.map(words::number), last.map(words::number)) {
        (Some(first), Some(last)) if first == last => first,
        (Some(first), Some(last)) => format!("{first} to {last}"),
        (Some(first), None) => format!("{first} or more"),
        (None, Some(last)) => format!("{last} or less"),
        (None, None) => "no limit".into(),
    }
}

pub fn show(ui: &mut Ui<'_>, roller: &Roller, expression: &Expression) {
    let spellwright::dice::Extremes { least, most } = expression.range();
    ui.open("p", "note");
    ui.words("Range ");
    ui.leaf("output", "", &span(least, most)).attr("aria-label", "Range");
    if roller.dice.odds.is_some() && roller.rival.odds.is_some() {
        ui.leaf("span", "legend", &roller.rival.text);
    }
    ui.close();
    match &roller.dice.odds {
        _ if expression.counts_nothing() => {
            ui.callout("A comparison counts single dice, and no die can meet this one. To test the total, use Target.");
        }
        Some(odds) => histogram(ui, roller, odds),
        None => ui.callout("The exact odds would take too long to work out. You can still roll."),
    }
}

fn histogram(ui: &mut Ui<'_>, roller: &Roller, odds: &Distribution) {
    let rival = roller.rival.odds.as_ref();
    let drawn = [odds, rival.unwrap_or(odds)];
    let bars = bars(&drawn);
    let mut tallest: f64 = 0.0;
    for &(first, last) in &bars {
        for odds in drawn {
            tallest = tallest.max(odds.weight_between(first, last));
        }
    }
    let (from, to) = match roller.tray.target {
        Some(target) if roller.tray.at_most => (i32::MIN, target.get()),
        Some(target) => (target.get(), i32::MAX),
        None => (i32::MIN, i32::MAX),
    };
    let rolled = roller
        .latest
        .as_ref()
        .map(|latest| &latest.entry)
        .filter(|entry| entry.title == roller.dice.text.trim());
    let label_every =
        if bars.len() <= LABELLED_BARS && bars.iter().all(|bar| (-9..100).contains(&bar.0)) {
            1
        } else {
            bars.len() / if bars.iter().any(|bar| bar.0.abs() > 99_999) { 3 } else { 6 } + 1
        };
    ui.open("div", "histogram")
        .attr("role", "img")
        .attr("aria-label", "Histogram; its figures are in the table of odds");
    for (index, &(first, last)) in bars.iter().enumerate() {
        let height = |odds: &Distribution, first, last| {
            (odds.weight_between(first, last) / tallest * 100.0).ceil() as i32
        };
        let (whole, lit) = (height(odds, first, last), height(odds, first.max(from), last.min(to)));
        let theirs = rival.map_or(0, |rival| height(rival, first, last));
        ui.open("div", "")
            .attr("style", &format!("--whole:{whole}%;--lit:{lit}%;--rival:{theirs}%"))
            .flag("data-rival", theirs > 0)
            .flag(
                "data-rolled",
                rolled
                    .and_then(|entry| entry.total)
                    .is_some_and(|total| first <= total && total <= last),
            );
        if index % label_every == label_every / 2 {
            ui.leaf("small", "", &words::number(first));
        }
        ui.close();
    }
    ui.close();
}

/// How the two rolls stand against each other.
pub fn contest(ui: &mut Ui<'_>, roller: &Roller) {
    match (&roller.dice.odds, &roller.rival.odds) {
        (Some(ours), Some(theirs)) => {
            ui.note(&format!(
                "{} against {}, which averages {}:",
                roller.dice.text,
                roller.rival.text,
                theirs.average()
            ));
            ui.group("figures", |ui| {
                for (name, chance) in
                    ["Higher", "Equal", "Lower"].into_iter().zip(ours.against(theirs))
                {
                    ui.output(name, &chance.to_string(), name);
                }
            });
        }
        (_, None) if matches!(roller.rival.read, Some(Ok(_))) => {
            ui.note("Its exact odds would take too long to work out.")
        }
        _ => ui.note("Lays a second roll over the histogram, and says how often yours beats it."),
    }
}

pub fn table(ui: &mut Ui<'_>, odds: &Distribution) {
    ui.open("table", "ledger chances");
    ui.open("tr", "");
    for heading in ["Result", "Exactly", "Or more", "Or less"] {
        ui.leaf("th", "", heading).attr("scope", "col");
    }
    ui.close();
    for (first, last) in bars(&[odds]) {
        if odds.weight_between(first, last) > 0.0 {
            ui.open("tr", "");
            ui.leaf("th", "", &span(Some(first), Some(last))).attr("scope", "row");
            for chance in [odds.between(first, last), odds.at_least(first), odds.at_most(last)] {
                ui.leaf("td", "", &chance.to_string());
            }
            ui.close();
        }
    }
    ui.close();
}
