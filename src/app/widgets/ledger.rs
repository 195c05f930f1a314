//! The working behind a figure: ledgers, origins, problems and the GM's last word.

use leptos::prelude::*;
use spellwright::play::{
    Choice, GmCalls, Ledger, LedgerId, Origin, Problem, ProblemKey, Severity, Source, words,
};

use super::{Bind, Button, Explained, Fold, For, Number, Show, Style, bind, in_use};

/// Marks a figure that is not the book's, with the reason one tap away.
#[component]
pub fn OriginMark(#[prop(into)] origin: Signal<Origin>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Show when=move || origin.get().source != Source::Book>
            <button
                type="button"
                class="origin"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                <span>{move || origin.get().source.name()}</span>
            </button>
            <Show when=is_open>
                <small class="reason">{move || origin.get().reason}</small>
            </Show>
        </Show>
    }
}

/// A ledger's lines and total. With no ledger it shows nothing.
#[component]
pub fn LedgerTable(#[prop(into)] ledger: Signal<Option<Ledger>>) -> impl IntoView {
    let ledger = Memo::new(move |_| ledger.get());
    let name = move || ledger.read().as_ref().map(|ledger| ledger.name);
    let row = move |index: usize| {
        let line = Memo::new(move |_| ledger.read().as_ref()?.lines().get(index).cloned());
        view! {
            <tr>
                <th scope="row">
                    <Explained
                        label=move || line.get().map(|line| line.label).unwrap_or_default()
                        group=move || name().unwrap_or_default()
                    />
                    <OriginMark origin=move || {
                        line.get().map_or(Origin::BOOK, |line| line.origin)
                    } />
                </th>
                <td>{move || line.get().map(|line| line.operation.written(index == 0))}</td>
            </tr>
        }
    };
    view! {
        <table class="ledger" aria-label=name hidden=move || ledger.read().is_none()>
            <tbody>
                <For
                    each=move || 0..ledger.read().as_ref().map_or(0, |ledger| ledger.lines().len())
                    key=|index| *index
                    children=row
                />
                <tr class="total">
                    <th scope="row">
                        <Explained label=move || name().unwrap_or_default() />
                    </th>
                    <td>{move || ledger.read().as_ref().map(Ledger::written_total)}</td>
                </tr>
            </tbody>
        </table>
    }
}

/// A ledger's total, with its lines folded away.
#[component]
pub fn FoldedLedger(#[prop(into)] ledger: Signal<Option<Ledger>>) -> impl IntoView {
    let ledger = Memo::new(move |_| ledger.get());
    view! {
        <Fold
            title=move || ledger.read().as_ref().map_or("", |ledger| ledger.name)
            hint=move || ledger.read().as_ref().map(Ledger::written_total).unwrap_or_default()
        >
            <LedgerTable ledger />
        </Fold>
    }
}

/// Each problem with its reason and, given the GM's calls to change, a way to overrule it.
#[component]
pub fn ProblemList(
    #[prop(into)] problems: Signal<Vec<Problem>>,
    #[prop(optional)] gm: Option<Bind<GmCalls>>,
) -> impl IntoView {
    let problems = Memo::new(move |_| problems.get());
    // A kind of problem may be raised more than once.
    let keys = move || {
        let keys: Vec<ProblemKey> = problems.read().iter().map(|problem| problem.key).collect();
        let earlier =
            |index: usize| keys[..index].iter().filter(|key| **key == keys[index]).count();
        (0..keys.len()).map(|index| (keys[index], earlier(index))).collect::<Vec<_>>()
    };
    let row = move |(key, repeat): (ProblemKey, usize)| {
        let problem = move || {
            problems.read().iter().filter(|problem| problem.key == key).nth(repeat).cloned()
        };
        let is = move |test: fn(Problem) -> bool| problem().is_some_and(test);
        let is_overruled = move || is(|problem| problem.overruled);
        let label = move || if is_overruled() { "Enforce" } else { "Overrule" };
        let overrule =
            move || _ = gm.map(|gm| gm.edit(label(), |gm| gm.overrule(key, !gm.overrules(key))));
        view! {
            <div
                class="problem"
                data-blocks=move || is(|problem| problem.blocks() && !problem.is_prompt())
            >
                <p>
                    <b>{move || problem().map(|problem| problem.state())}</b>
                    " "
                    {move || problem().map(|problem| problem.reason)}
                </p>
                <Show when=move || {
                    gm.is_some() && is(|problem| problem.severity != Severity::Advice)
                }>
                    <Button style=Style::Quiet label on_press=overrule />
                </Show>
            </div>
        }
    };
    view! { <For each=keys key=|key| *key children=row /> }
}

fn adjustable(ledgers: Signal<Vec<Ledger>>) -> Vec<LedgerId> {
    ledgers.read().iter().filter(|ledger| ledger.adjustable()).map(Ledger::id).collect()
}

fn addition(gm: Bind<GmCalls>, id: LedgerId) -> impl IntoView {
    let adjustment = gm.map(move |gm| gm.adjustment(id), GmCalls::adjust);
    let label = format!("Add to {}", id.as_str().to_lowercase());
    view! { <Number label bind=bind!(adjustment.add) /> }
}

/// The one adjustment that a GM usually makes: adding to the first total, which is the cost.
#[component]
pub fn CostAdjustment(
    gm: Bind<GmCalls>,
    #[prop(into)] ledgers: Signal<Vec<Ledger>>,
) -> impl IntoView {
    let first = move || adjustable(ledgers).first().copied();
    view! { <For each=first key=|id| *id children=move |id| addition(gm, id) /> }
}

/// Fields to add to, or replace, each total that is the GM's to settle.
#[component]
pub fn GmAdjustments(
    gm: Bind<GmCalls>,
    #[prop(into)] ledgers: Signal<Vec<Ledger>>,
    /// Whether it follows a [`CostAdjustment`], whose field it then leaves out.
    #[prop(optional)]
    is_the_rest: bool,
) -> impl IntoView {
    let fields = move |(place, id): (usize, LedgerId)| {
        let adjustment = gm.map(move |gm| gm.adjustment(id), GmCalls::adjust);
        let total = move || {
            ledgers.with(|all| all.iter().find(|ledger| ledger.id() == id).map_or(0, Ledger::total))
        };
        view! {
            {(place > 0 || !is_the_rest).then(|| addition(gm, id))}
            <Number
                label=format!("Replace {}", id.as_str().to_lowercase())
                bind=bind!(adjustment.replace)
                blank=move || words::number(total())
            />
        }
    };
    let title = if is_the_rest { "More adjustments" } else { "GM’s adjustments" };
    let is_used = move || gm.with(|gm| !gm.is_empty());
    let clear = "Clear adjustments and overrules";
    view! {
        <Fold title hint=move || in_use(is_used())>
            <For
                each=move || adjustable(ledgers).into_iter().enumerate()
                key=|key| *key
                children=fields
            />
            <Show when=is_used>
                <Button
                    style=Style::Danger
                    label=clear
                    on_press=move || gm.set(clear, GmCalls::default())
                />
            </Show>
        </Fold>
    }
}
