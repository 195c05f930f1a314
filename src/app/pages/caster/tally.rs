//! Beneath the sheet: what it costs against the GM's budget, what is illegal, and the advance.

use spellwright::play::{Advance, Int, Standing};

use crate::app::pages::standing::StandingView;
use crate::app::prelude::*;

fn standing() -> Memo<Standing> {
    let active = ActiveCaster::get();
    Memo::new(move |_| active.commands().standing())
}

/// The tally on one line, which stays in view while the sheet is changed.
#[component]
pub fn TallyLine() -> impl IntoView {
    let standing = standing();
    let is_illegal = move || !standing.read().faults.is_empty();
    let line = move || {
        let hint = if is_illegal() { " (see below)" } else { "" };
        standing.read().summary() + hint
    };
    view! {
        <p class="tally-line" data-illegal=is_illegal aria-live="polite">
            {line}
        </p>
    }
}

#[component]
pub fn TallySection() -> impl IntoView {
    let (active, standing) = (ActiveCaster::get(), standing());
    let profile = active.profile;
    let earned = move |(kind, name): (usize, &'static str)| {
        let bind: Bind<Int<0, 99_999>> = profile.map(
            move |profile| Int::new(profile.earned(kind)),
            move |profile, earned| profile.set_earned(kind, earned.get()),
        );
        view! { <Number label=format!("{name} earned in play") bind /> }
    };
    let budgeted = move || {
        let standing = standing.read();
        let accounts = standing.accounts.iter().enumerate();
        let budgeted = accounts.filter(|(_, account)| account.budget.is_some());
        budgeted.map(|(kind, account)| (kind, account.ledger.name)).collect::<Vec<_>>()
    };
    view! {
        <Section title="Build tally">
            <Show when=move || !standing.read().accounts.is_empty()>
                <div class="joined">
                    <Select label="Budget" bind=bind!(profile.strength).or_none("No budget") />
                    <For each=budgeted key=|kind| *kind children=earned />
                </div>
            </Show>
            <StandingView standing />
            <Show when=move || !standing.read().accounts.is_empty()>
                <LinkButton
                    style=Style::Quiet
                    label="The GM sets budgets in the house rules"
                    href=Page::HouseRules.address(active.system)
                />
            </Show>
        </Section>
    }
}

#[component]
pub fn AdvanceSection() -> impl IntoView {
    let active = ActiveCaster::get();
    let key = trailing(Memo::new(move |_| active.commands().advance_key()));
    let advance = Memo::new(move |_| {
        drop((key.read(), active.rules.read()));
        untrack(|| active.commands().advance())
    });
    let lines = move |of: fn(&Advance) -> Vec<String>| {
        Signal::derive(move || advance.read().as_ref().map(of).unwrap_or_default())
    };
    let log = move || {
        active.commands().log_advance();
        Notices::get().say("The advance is in the log.");
    };
    let hint =
        "Raise anything on the sheet, and this says what it cost and which spells it opened.";
    view! {
        <Section title="Advancement">
            <Show
                when=move || advance.read().is_some()
                fallback=move || view! { <Note text=hint /> }
            >
                <Panel>
                    <Bullets lines=lines(|advance| advance.changes.clone()) />
                    {move || {
                        let effects = lines(Advance::effects).get().into_iter();
                        effects.map(|line| view! { <p>{line}</p> }).collect_view()
                    }}
                    <Button label="Log this advance" on_press=log />
                </Panel>
            </Show>
        </Section>
    }
}
