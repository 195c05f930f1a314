//! The table's clock, and resting.

use spellwright::play::{DAY, HOUR, MINUTE, span};
use spellwright::store::Passing;

use super::state::PartyState;
use crate::app::prelude::*;

/// How many of those who are behind are named.
const NAMED: usize = 3;

#[component]
pub fn TableClock() -> impl IntoView {
    let state = PartyState::get();
    let pass = move |passing| state.tell(|store| store.pass_time(passing));
    let wait = move |seconds: i64| pass(Passing::Seconds(seconds as u32));
    let behind = Memo::new(move |_| {
        let party = state.party.read();
        let sentence =
            |(id, seconds)| format!("{} is {} behind.", party.name_of(id), span(seconds));
        party.behind().into_iter().take(NAMED).map(sentence).collect::<Vec<_>>().join(" ")
    });
    view! {
        <Section title="Move everyone’s clock on">
            <output class="clock" aria-label="Game time">
                {move || state.party.read().clock().map(|now| now.to_string())}
            </output>
            <div class="buttons even">
                <Button label="Round" on_press=move || pass(Passing::Round) />
                <Button label="Minute" on_press=move || wait(MINUTE) />
                <Button label="Hour" on_press=move || wait(HOUR) />
                <Button label="Day" on_press=move || wait(DAY) />
            </div>
            <Button label="Rest everyone" on_press=move || pass(Passing::Rest) />
            <Show when=move || !behind.read().is_empty()>
                <Note text=move || behind.get() />
                <Button label="Bring everyone level" on_press=move || pass(Passing::Levelling) />
            </Show>
        </Section>
    }
}
