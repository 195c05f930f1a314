//! One idea in each of the other systems, side by side.

use spellwright::dice::RandomDice;
use spellwright::play::grimoire::{Answer, Idea};
use spellwright::play::{Choice, HouseRules, Offer, Player, System};
use spellwright::systems::SystemId;
use spellwright::with_system;

use super::row::line;
use crate::app::prelude::*;

/// A system's answer, and its best spell as the ready-made caster would cast it.
fn sample<S: System>(idea: Idea) -> (Answer, Option<Offer>) {
    let (player, rules) =
        (Player::<S>::ready_made(&mut RandomDice::seeded(0)), HouseRules::DEFAULTS);
    let answers = player.answers(rules);
    let offer = answers.picks(idea).first().and_then(|&pick| player.offer(pick, &[], rules));
    (answers.to(idea).clone(), offer)
}

#[component]
pub fn InOtherSystems(idea: Idea) -> impl IntoView {
    let own = ActiveCaster::get().system;
    let others = move || SystemId::ALL.iter().copied().filter(move |&system| system != own);
    view! {
        <Fold title="In other systems">
            <div class="elsewhere-ideas">
                {others().map(|system| view! { <InSystem system idea /> }).collect_view()}
            </div>
            <Note text="Each is priced for that system’s ready-made caster, with no house rules." />
        </Fold>
    }
}

#[component]
fn InSystem(system: SystemId, idea: Idea) -> impl IntoView {
    let (answer, offer) = with_system!(system, S => sample::<S>(idea));
    let Offer { name, about, summary, cost, .. } = offer?;
    let (title, cost, summary, remark) = match answer {
        Answer::Spell { why, .. } => (name, cost, summary, why.into()),
        Answer::Cards(_) => (name, cost, summary, about),
        Answer::Cannot { reason, .. } => {
            let remark = format!("{reason} The nearest is {name}.");
            ("It cannot be done".into(), String::new(), String::new(), remark)
        }
    };
    Some(view! {
        <div role="group" aria-label=system.name() data-system=system.game().slug>
            <h3 class="label">
                <Icon path=icons::sigil(system) />
                {system.name()}
            </h3>
            <Pair name=title value=cost />
            {line("", summary)}
            {line("remark", remark)}
        </div>
    })
}
