//! The preview of records from a file or link. Nothing is stored until the user accepts.

mod choices;
mod players;
mod record;

use choices::Choices;
use players::{PlayerChoice, Players};
use record::RecordCard;
use spellwright::formats::backup::Backup;
use spellwright::formats::offer::Standing;
use spellwright::formats::summary::Summary;
use spellwright::play::{Id, words};
use spellwright::store::Accepted;

use super::onward::Onward;
use crate::app::prelude::*;
use crate::app::route;

/// One record is read and then accepted. With several, Accept comes first, so that it is in view.
#[component]
pub fn Preview(backup: Backup) -> impl IntoView {
    let (total, is_shared) = (backup.records.len(), backup.is_shared);
    let choices = Choices::new(backup);
    if total == 1 {
        let players = Players::new(choices);
        return view! {
            <RecordCard choices index=0 />
            {players.map(|players| view! { <PlayerChoice players /> })}
            <Accept choices players />
        }
        .into_any();
    }
    // A shared caster is read before Accept, whatever came with them.
    if is_shared && total == 2 {
        return view! {
            <RecordCard choices index=0 />
            <RecordCard choices index=1 />
            <Accept choices players=None />
        }
        .into_any();
    }
    let (order, paging) = (untrack(|| choices.most_pressing_first()), Paging::new());
    let shown = move || order.clone().into_iter().take(paging.shown());
    view! {
        <p>{move || tally(choices, total)}</p>
        <Accept choices players=None />
        <For each=shown key=|index| *index let:index>
            <RecordCard choices index />
        </For>
        <ShowMore paging total />
    }
    .into_any()
}

fn records(count: usize) -> String {
    words::count(count as i32, "record")
}

fn tally(choices: Choices, total: usize) -> String {
    let is_same = |index: &usize| choices.standing(*index) == Some(Standing::Same);
    let (ticked, same) = (choices.takes.read().len(), (0..total).filter(is_same).count());
    let mut text = format!("There are {total} records, with {ticked} ticked to be saved.");
    if same > 0 {
        words::append(&mut text, " ", &format!("You have {same} already."));
    }
    if ticked + same < total {
        words::append(&mut text, " ", &format!("{} will be left out.", total - ticked - same));
    }
    text
}

#[component]
fn Accept(choices: Choices, players: Option<Players>) -> impl IntoView {
    let (app, onward) = (AppState::get(), Onward::get());
    let room = Memo::new(move |_| choices.room());
    let warning = Memo::new(move |_| match (room.get(), choices.takes.read().len()) {
        (room, ticked) if room >= ticked => String::new(),
        (0, ticked) => {
            format!("Storage has no room for the {} ticked. Make room first.", records(ticked))
        }
        (room, ticked) => format!(
            "Storage has room for only about {room} of the {} ticked. Untick some or make room \
             first, or accept as many as fit.",
            records(ticked)
        ),
    });
    let shortfall = RwSignal::new(None);
    // It no longer holds once it has been undone.
    let standing_shortfall = Memo::new(move |_| {
        shortfall
            .get()
            .filter(|last: &Accepted| app.read(|store| store.can_reverse(&last.reversal)))
    });
    let on_press = move || shortfall.set(untrack(|| accept(app, onward, choices, players)));
    view! {
        <Alert text=move || warning.get() />
        <Button style=Style::Primary label="Accept" on_press />
        {move || standing_shortfall.get().map(|accepted| view! { <WhatFitted accepted /> })}
    }
}

/// Stores what is ticked, and goes to it. If some did not fit it stays, and gives what became of
/// each.
fn accept(
    app: AppState,
    onward: Onward,
    choices: Choices,
    players: Option<Players>,
) -> Option<Accepted> {
    let players = players.filter(|players| players.will_have_rules.get());
    let chosen: Vec<Id> =
        players.into_iter().flat_map(Players::chosen).map(|caster| caster.id).collect();
    if choices.takes.read().is_empty() && chosen.is_empty() {
        Notices::get().refuse("Nothing is ticked, so nothing has changed.");
        return None;
    }
    let mut accepted = choices.accept();
    let saved = match &accepted.saved[..] {
        [only] => only.name.clone(),
        several => records(several.len()),
    };
    if !accepted.left_out.is_empty() {
        let no_room = format!("There was no room for {}.", records(accepted.left_out.len()));
        if accepted.saved.is_empty() {
            Notices::get().refuse(format!("Nothing was saved. {no_room}"));
        } else {
            let reversal = accepted.reversal.clone();
            app.report(format!("Saved {saved}. {no_room}"), format!("Accept {saved}"), reversal);
        }
        return Some(accepted);
    }
    if let Some(players) = players {
        let rules = players.rules.read_value().summary.clone();
        let count = app.write(|store| store.adopt(&rules, &chosen, &mut accepted.reversal));
        let news = format!("Saved {}, for {}.", rules.name, words::count(count as i32, "caster"));
        let news = if count == 0 { format!("Saved {}.", rules.name) } else { news };
        let label = format!("Accept {}", rules.name);
        onward.report(&Page::Build.address(rules.system), news, label, accepted.reversal);
    } else {
        let mut news = format!("Saved {saved}.");
        words::append(&mut news, " ", &accepted.levelling.join(" "));
        onward.report(route::HOME, news, format!("Accept {saved}"), accepted.reversal);
    }
    None
}

#[component]
fn WhatFitted(accepted: Accepted) -> impl IntoView {
    let list = |title: &'static str, open: bool, summaries: Vec<Summary>| {
        let hint = records(summaries.len());
        let names: Vec<String> = summaries.into_iter().map(|summary| summary.name).collect();
        (!names.is_empty()).then(|| {
            view! {
                <Fold title hint open>
                    <Bullets lines=names.clone() />
                </Fold>
            }
        })
    };
    view! {
        {list("What was saved", false, accepted.saved)}
        {list("What did not fit", true, accepted.left_out)}
    }
}
