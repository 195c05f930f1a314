//! Beside the builder: suggestions, the trade-offs, the roll as a chart, and what to tell the GM.

use spellwright::dice::Chance;
use spellwright::play::{Int, words};
use spellwright::systems::titan::advice::{self, Adviser, Suggestion, USUAL_RISK};
use spellwright::systems::titan::roll::Throw;
use spellwright::systems::titan::{Design, Said, landing};

use super::Session;
use super::vocabulary::{WORD_NUMBERS, WordToggle, each_word};
use crate::app::prelude::*;

#[component]
pub fn Suggestions() -> impl IntoView {
    let session = Session::get();
    let suggestions =
        Memo::new(move |_| session.advise(|adviser| adviser.suggestions(&session.quote.read())));
    let offer = |way: &Suggestion| Offered::new(&way.change, way.result());
    let offered = move || suggestions.read().iter().map(offer).collect::<Vec<_>>();
    let follow = move |index| session.follow_nth(suggestions, index);
    view! { <SuggestionList offered on_choose=follow /> }
}

#[component]
pub fn Charts() -> impl IntoView {
    view! {
        <Fold title="Trade-offs">
            <Wordings />
            <FittingWords />
        </Fold>
        <RollChart />
        <Reminders />
    }
}

#[component]
fn Wordings() -> impl IntoView {
    let session = Session::get();
    let Session { spell, casting, .. } = session;
    let ways = Memo::new(move |_| {
        session.advise(|adviser| adviser.trade_offs().offered(&adviser.spell.design))
    });
    let bar = move |way: &Suggestion| {
        TradeOff::of(&way.change, way.result(), &way.quote, way.spell.design == spell.read().design)
    };
    let bars = move || ways.read().iter().map(bar).collect::<Vec<_>>();
    let about = "Each bar is the chance of success.";
    let if_none = "No wording that you have marked lets you cast this. A spell whose words go \
                   unsaid is not searched.";
    view! {
        <TradeOffs ways=bars about if_none on_choose=move |index| session.follow_nth(ways, index) />
        <Number label="% failure I accept" blank=USUAL_RISK.to_string() bind=bind!(casting.risk) />
    }
}

#[component]
fn FittingWords() -> impl IntoView {
    let Session { caster, spell, rules, .. } = Session::get();
    let design = bind!(spell.design);
    let markable = move || advice::markable(&caster.read().sheet, &rules.read());
    let toggle = move |term| {
        view! { <WordToggle term bind=design has=Design::fits switch=Design::switch_fitting /> }
    };
    view! {
        <Chips
            title="Words that fit, but are not needed"
            numbers=WORD_NUMBERS
            attr:class="titan-words"
        >
            {each_word(markable, toggle)}
        </Chips>
    }
}

#[derive(Clone, PartialEq)]
struct Odds {
    skill: i32,
    /// Empty for a batch, which rolls nothing.
    throws: Vec<Throw>,
    pierces_ward: Option<Chance>,
}

impl Odds {
    fn of(adviser: Adviser<'_>) -> Self {
        let bill = adviser.bill();
        Self {
            skill: bill.plan.skill.total(),
            throws: bill.throws().unwrap_or_default(),
            pierces_ward: adviser.casting.ward().map(|ward| bill.pierces(ward, adviser.rules)),
        }
    }
}

#[component]
fn RollChart() -> impl IntoView {
    let session = Session::get();
    let odds = trailing(Memo::new(move |_| session.advise(Odds::of)));
    let title = move || format!("Roll {} or under", words::number(odds.read().skill));
    let bar = |throw: &Throw| Bar {
        label: throw.total.to_string(),
        weight: throw.ways.into(),
        lit: throw.succeeds,
    };
    let bars = move || odds.read().throws.iter().map(bar).collect::<Vec<_>>();
    let ward = |chance: Chance| view! { <Pair name="Pierces the ward" value=chance.to_string() /> };
    view! {
        <Show when=move || !odds.read().throws.is_empty()>
            <Section title>
                <Bars description=title bars />
            </Section>
        </Show>
        {move || odds.read().pierces_ward.map(ward)}
    }
}

#[component]
fn Reminders() -> impl IntoView {
    let session = Session::get();
    let defence = Memo::new(move |_| {
        let (design, casting) = (&session.spell.read().design, session.casting.read());
        let (armour, opponents) = (casting.armour.map(Int::get), casting.opponents(design));
        landing::unrolled_defence(design, "a penalty of your margin", armour, &opponents)
    });
    let reminder = |said: &Said<'_>| {
        Some((said.name.to_string(), said.reminder())).filter(|(_, rule)| !rule.is_empty())
    };
    let reminders = Memo::new(move |_| {
        session
            .advise(|adviser| adviser.plan().said.iter().filter_map(reminder).collect::<Vec<_>>())
    });
    let line = |(word, rule)| {
        view! {
            <p class="note">
                <b>{word}</b>
                " "
                {rule}
            </p>
        }
    };
    view! {
        <Show when=move || !defence.read().is_empty() || !reminders.read().is_empty()>
            <Section title="At the table">
                <Show when=move || !defence.read().is_empty()>
                    <Note text=move || format!("{}.", defence.read()) />
                </Show>
                {move || reminders.get().into_iter().map(line).collect_view()}
            </Section>
        </Show>
    }
}
