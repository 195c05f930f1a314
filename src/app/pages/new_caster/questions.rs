//! A guided build's questions, as fields and chips.

use std::mem::discriminant;

use spellwright::play::Answer;
use spellwright::store::Asked;

use super::Making;
use crate::app::prelude::*;

/// More options than this are a drop-down list.
const MOST_CHIPS: usize = 12;
/// Of more ticks than this, only those that are on are shown at first.
const MOST_TICKS: usize = 16;

#[component]
pub fn Questions(making: Making) -> impl IntoView {
    let questions = Memo::new(move |_| making.read().questions());
    let field = move |first: Asked| {
        let label = first.label.clone();
        let asked = Memo::new(move |_| {
            questions
                .read()
                .iter()
                .find(|asked| asked.label == first.label)
                .unwrap_or(&first)
                .clone()
        });
        let reply = Callback::new(move |reply| {
            let label = asked.read_untracked().label.clone();
            making.write().reply(&label, reply);
        });
        let answer = Memo::new(move |_| asked.read().answer.clone());
        let control = match answer.get_untracked() {
            Answer::Number { .. } => number(label, answer, reply),
            Answer::OneOf { .. } => one_of(label, answer, reply),
            Answer::AnyOf { .. } => any_of(label, answer, reply),
        };
        let about = move || asked.read().about.clone();
        view! { <div class="question">{control} <Note text=about /></div> }
    };
    view! {
        <For
            each=move || questions.get()
            key=|asked| (asked.label.clone(), discriminant(&asked.answer))
            children=field
        />
    }
}

fn number(label: String, answer: Memo<Answer>, reply: Callback<i32>) -> AnyView {
    let now = move || match &*answer.read() {
        Answer::Number { value, range } => (*value, *range.start(), *range.end()),
        _ => (0, 0, 0),
    };
    let bind = Figure {
        value: Bind::derive(move || Some(now().0), move |_, new| _ = new.map(|new| reply.run(new))),
        min: Signal::derive(move || now().1),
        max: Signal::derive(move || now().2),
    };
    view! { <Number label bind /> }.into_any()
}

fn one_of(label: String, answer: Memo<Answer>, reply: Callback<i32>) -> AnyView {
    let now = move || match answer.get() {
        Answer::OneOf { options, chosen } => (options, chosen),
        _ => (Vec::new(), None),
    };
    let is_long = untrack(now).0.len() > MOST_CHIPS;
    let options = move || {
        let (names, chosen) = now();
        // A list always shows one of its options, so it needs one for no answer.
        let none = (is_long && chosen.is_none()).then(|| Alternative::new(None, "Choose"));
        let named = names.into_iter().enumerate();
        none.into_iter().chain(named.map(|(at, name)| Alternative::new(Some(at), name))).collect()
    };
    let choose = move |_, chosen: Option<usize>| _ = chosen.map(|at| reply.run(at as i32));
    let bind = Bind::derive(move || now().1, choose).among(options);
    if is_long {
        view! { <Select label bind /> }.into_any()
    } else {
        view! { <Radios label bind /> }.into_any()
    }
}

fn any_of(title: String, answer: Memo<Answer>, reply: Callback<i32>) -> AnyView {
    let options = Memo::new(move |_| match answer.get() {
        Answer::AnyOf { options } => options,
        _ => Vec::new(),
    });
    let toggle = move |(at, label): (usize, String)| {
        let is_on = move || options.read().get(at).is_some_and(|(_, is_on)| *is_on);
        view! { <Toggle label bind=Bind::derive(is_on, move |_, _| reply.run(at as i32)) /> }
    };
    let at_first = options.get_untracked();
    let shows_all = RwSignal::new(at_first.len() <= MOST_TICKS);
    let shown = move || {
        let names = options.get().into_iter().map(|(name, _)| name).enumerate();
        let was_on = |at: usize| at_first.get(at).is_some_and(|(_, is_on)| *is_on);
        names.filter(|(at, _)| shows_all.get() || was_on(*at)).collect::<Vec<_>>()
    };
    view! {
        <Chips title>
            <For each=shown key=Clone::clone children=toggle />
            <Show when=move || !shows_all.get()>
                <Button
                    style=Style::Chip
                    label=move || format!("Show all {}", options.read().len())
                    on_press=move || shows_all.set(true)
                />
            </Show>
        </Chips>
    }
    .into_any()
}
