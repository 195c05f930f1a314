//! The card's odds as pictures: its chance against each resistance, its damage, and its commands
//! for `BCDice`.

use spellwright::dice::Average;
use spellwright::systems::swordworld::charts::Column;
use spellwright::systems::swordworld::odds::Amount;
use spellwright::systems::swordworld::{Stand, Working, palette};

use super::{Chosen, Session};
use crate::app::prelude::*;

/// One column in this many of the histogram has its amount written beneath it.
const LABEL_EVERY: usize = 5;

#[component]
pub fn Odds() -> impl IntoView {
    let working = Chosen::get().working;
    let late = trailing(working);
    let session = Session::get();
    view! {
        <LikelyTargets />
        <Show when=move || late.read().card.has_amount()>
            <Amounts working=late />
        </Show>
        <Fold title="Copy for BCDice">
            <Command label="Copy the check" command=move || working.read().attempt.command() />
            <Command label="Copy the Power roll" command=move || working.read().full.command() />
            <Command label="Copy it halved" command=move || working.read().resisted.command() />
            <Button
                style=Style::Row
                label="Copy a whole palette"
                detail="Every check and Power roll of this caster"
                on_press=move || {
                    Notices::get().copy(&untrack(|| session.with_player(palette::write)))
                }
            />
            <Show when=move || working.read().rerolls()>
                <Note text="For Accuracy or Power Assurance, send the command again." />
            </Show>
        </Fold>
    }
}

/// A few likely figures for the target. A tap on one sets it.
#[component]
fn LikelyTargets() -> impl IntoView {
    let Chosen { card, working, their_figure } = Chosen::get();
    let targets = Memo::new(move |_| working.read().likely_targets());
    let figures = move || targets.read().iter().map(|target| target.figure).collect::<Vec<_>>();
    let against = move || if card.read().is_bullet() { "Evasion" } else { "resistance" };
    let button = move |figure: i32| {
        let chance = move || {
            let target = targets.read().iter().copied().find(|target| target.figure == figure);
            target.map(|target| target.chance.to_string()).unwrap_or_default()
        };
        let is_set = move || their_figure.get() == Some(figure.into());
        let toggle = move || {
            let (label, was_set) = untrack(|| (format!("Target {}", against()), is_set()));
            their_figure.set(label, (!was_set).then(|| figure.into()));
        };
        view! {
            <Button
                label=format!("vs {figure}")
                detail=chance
                on_press=toggle
                attr:aria-current=move || is_set().then_some("true")
            />
        }
    };
    view! {
        <Show when=move || !targets.read().is_empty()>
            <Section title=move || format!("Chance by {}", against())>
                <div class="strip">
                    <For each=figures key=|figure| *figure children=button />
                </div>
            </Section>
        </Show>
    }
}

/// The damage or healing to expect on one target.
#[component]
fn Amounts(working: Memo<Working>) -> impl IntoView {
    let histogram = Memo::new(move |_| working.read().histogram());
    let noun = move || working.read().card.purpose.noun();
    let title = move || {
        let stand = working.read().stand;
        let unopposed = match stand {
            Stand::Secret if working.read().card.is_bullet() => "if it is not evaded",
            Stand::Secret => "if it is not resisted",
            _ => "on each target",
        };
        format!("{} {}", noun(), stand.figure().as_deref().unwrap_or(unopposed))
    };
    let bar = |(index, column): (usize, &Column)| Bar {
        label: if index % LABEL_EVERY == 0 { column.first.to_string() } else { String::new() },
        weight: column.weight,
        lit: column.first > 0,
    };
    let bars = move || histogram.read().columns.iter().enumerate().map(bar).collect::<Vec<_>>();
    let description = move || {
        format!("The chance of each amount of {}, from 0 to {}", noun(), histogram.read().last)
    };
    let average = move |name: &'static str, mean: fn(&Working) -> f64| {
        let value = move || format!("{:.1}", Average(working.with(mean)));
        view! { <Output name value caption=name /> }
    };
    view! {
        <Section title>
            <div class="figures">
                {average("Average", Working::mean)}
                {average("In full", |working| working.full.mean())}
                <Show when=move || {
                    working.read().resisted != Amount::NOTHING
                }>{average("Halved", |working| working.resisted.mean())}</Show>
            </div>
            <Bars description bars />
        </Section>
    }
}

/// A button that copies `command`, if the card has one.
#[component]
fn Command(label: &'static str, #[prop(into)] command: Signal<Option<String>>) -> impl IntoView {
    let text = move || command.get().unwrap_or_default();
    let copy = move || Notices::get().copy(&untrack(text));
    view! {
        <Show when=move || command.read().is_some()>
            <Button style=Style::Row label detail=text on_press=copy />
        </Show>
    }
}
