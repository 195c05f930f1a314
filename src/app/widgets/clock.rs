//! Game time, and things that take it.

use leptos::prelude::*;
use spellwright::play::{Clock, DAY, HOUR, Int, Lasting, MINUTE};

use super::{Button, Note, Number, Pair, Section};

/// The game clock, with buttons to move it.
#[component]
pub fn GameClock(
    #[prop(into)] now: Signal<Clock>,
    /// The seconds in a round.
    #[prop(into)]
    round: Signal<i64>,
    /// Takes the seconds to move it by.
    #[prop(into)]
    on_wait: Callback<u32>,
    #[prop(optional)] note: &'static str,
) -> impl IntoView {
    let count = RwSignal::new(Int::<1, 9999>::new(1));
    let wait = move |unit: i64| {
        let seconds = i64::from(count.get_untracked().get()) * unit;
        on_wait.run(seconds.try_into().unwrap_or(u32::MAX));
    };
    view! {
        <Section title="Clock">
            <output class="clock" aria-label="Game time">
                {move || now.get().to_string()}
            </output>
            <Number label="Move it on by" bind=count />
            <div class="buttons even">
                <Button label="Round" on_press=move || wait(round.get_untracked()) />
                <Button label="Minute" on_press=move || wait(MINUTE) />
                <Button label="Hour" on_press=move || wait(HOUR) />
                <Button label="Day" on_press=move || wait(DAY) />
            </div>
            <Note text=note />
        </Section>
    }
}

/// The heading of a spell that is still at work: its name, the time left and its note.
#[component]
pub fn LastingHeading(
    #[prop(into)] lasting: Signal<Lasting>,
    #[prop(into)] now: Signal<Clock>,
) -> impl IntoView {
    view! {
        <Pair
            name=move || lasting.read().name.to_string()
            value=move || lasting.read().time_left(now.get())
        />
        <Note text=move || lasting.read().note.to_string() />
    }
}

/// The steps of a procedure, with the one at position `current` marked.
#[component]
pub fn Steps(names: Vec<&'static str>, #[prop(into)] current: Signal<usize>) -> impl IntoView {
    let step = |(index, name)| {
        view! {
            <li
                data-done=move || index < current.get()
                aria-current=move || (index == current.get()).then_some("step")
            >
                {name}
            </li>
        }
    };
    view! { <ol class="steps">{names.into_iter().enumerate().map(step).collect_view()}</ol> }
}
