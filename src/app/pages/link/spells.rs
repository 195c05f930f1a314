//! Several spells from one link: for the GM to judge and share back, or for their player to save.

use spellwright::play::{Arrival, Choice, Decision, Severity, SpellStamp, words};

use super::calls::Call;
use super::intake::{Intake, SpellHeading, TakeSpell, tally};
use super::linked_spell::{LinkedSpell, LinkedSpells};
use super::reader::SaveTo;
use super::spell::{Differences, Ledgers, ShareBack};
use super::verdict::Verdict;
use crate::app::prelude::*;

#[component]
pub fn SpellsPage(spells: LinkedSpells) -> impl IntoView {
    let LinkedSpells { system, caster, is_reply, titles, calls, .. } = spells;
    let (total, paging) = (titles.read_value().len(), Paging::new());
    let intake = Intake::new(spells.arrivals, false.into());
    let count = words::count(total as i32, "spell");
    let lead = if is_reply { "The GM’s verdicts for".into() } else { format!("{count} from") };
    let title = format!("{lead} {}", caster.read_value());
    let verdicts = Memo::new(move |_| verdicts(&calls.all()));
    let cards = move || {
        view! {
            <div class="spell-list">
                <For each=move || 0..paging.shown().min(total) key=|index| *index let:index>
                    <Card spell=spells.spell.run(index) index intake is_reply />
                </For>
            </div>
            <ShowMore paging total />
        }
    };
    let heading = view! {
        <hgroup>
            <h1>{title.clone()}</h1>
            <Note text=format!("{}, with the player’s figures", system.name()) />
        </hgroup>
    };
    let as_text = Callback::new(move |()| as_text(&titles.read_value(), untrack(|| calls.all())));
    if is_reply {
        return view! {
            {heading}
            <p>{verdicts}</p>
            <Save spells intake />
            {cards()}
            <Fold title="Share these again">
                <ShareBack spells title=title.clone() as_text />
            </Fold>
        }
        .into_any();
    }
    let has_waiting = Memo::new(move |_| !calls.all().iter().all(Call::has_verdict));
    view! {
        {heading}
        {cards()}
        <p>{verdicts}</p>
        <Show when=has_waiting>
            <Button label="Approve the rest" on_press=move || calls.approve_the_rest() />
        </Show>
        <ShareBack spells title as_text style=Style::Primary />
        <Fold title="Save these spells" hint="to a caster of yours">
            <Save spells intake />
            <For each=move || 0..paging.shown().min(total) key=|index| *index let:index>
                <b>{titles.read_value()[index].clone()}</b>
                <TakeSpell intake index />
            </For>
        </Fold>
    }
    .into_any()
}

fn verdicts(calls: &[Call]) -> String {
    let count = |decision| calls.iter().filter(|call| call.decision == Some(decision)).count();
    tally(&[
        (count(Decision::Approved), "approved"),
        (count(Decision::Adjusted), "adjusted"),
        (count(Decision::Rejected), "rejected"),
        (calls.iter().filter(|call| !call.has_verdict()).count(), "with no verdict"),
    ])
}

/// A line for each spell, for chat.
fn as_text(titles: &[String], calls: Vec<Call>) -> String {
    let line = |(title, Call { decision, reason, .. }): (&String, Call)| {
        let stamp = decision.map(|decision| SpellStamp { decision, reason, checksum: 0 });
        format!("{title} – {}", stamp.map_or("No verdict".into(), |stamp| stamp.written()))
    };
    words::for_chat(&titles.iter().zip(calls).map(line).collect::<Vec<_>>().join("\n"))
}

#[component]
fn Save(spells: LinkedSpells, intake: Intake) -> impl IntoView {
    let typing = Typing::get();
    let save = move || match untrack(|| intake.chosen()) {
        _ if !typing.allows_acting() => {}
        chosen if chosen.is_empty() => {
            Notices::get().refuse("Nothing is ticked, so nothing has changed.");
        }
        chosen => intake.finish(spells.system, chosen.len(), spells.save.run(chosen)),
    };
    view! {
        <SaveTo reader=spells.reader />
        <Button style=Style::Primary label="Save spells" on_press=save />
        <Note text=move || intake.forecast() />
    }
}

/// The GM gets the controls, and the player the verdict.
#[component]
fn Card(spell: LinkedSpell, index: usize, intake: Intake, is_reply: bool) -> impl IntoView {
    let LinkedSpell { system, title, note, call, stamp, quote, rule_changes, .. } = spell;
    let faults = move || {
        let mut problems = quote.read().problems.to_vec();
        problems.retain(|problem| problem.severity != Severity::Advice);
        problems
    };
    let hint = move || if rule_changes.read().is_empty() { "" } else { "other house rules" };
    let body = if is_reply {
        view! {
            <StampMark stamp />
            <ProblemList problems=faults />
            <Show when=move || !matches!(intake.arrival(index), Arrival::Update(_))>
                <TakeSpell intake index />
            </Show>
        }
        .into_any()
    } else {
        view! {
            <ProblemList problems=faults gm=bind!(call.gm) />
            <Verdict spell />
        }
        .into_any()
    };
    view! {
        <Panel attr:role="group" attr:aria-label=title.get_value()>
            <SpellHeading system title=title.get_value() note=note.get_value() quote />
            {body}
            <Fold title="Working" hint>
                <Differences spell />
                <Ledgers quote />
                <Show when=move || is_reply>
                    <Verdict spell />
                </Show>
            </Fold>
        </Panel>
    }
}
