//! Who is to play by a set of house rules that has come by itself.

use std::collections::BTreeSet;
use std::sync::Arc;

use spellwright::formats::offer::{Offer, Standing};
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::Id;
use spellwright::store::Take;

use super::choices::Choices;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct Players {
    pub rules: StoredValue<Arc<Offer>>,
    /// Whether this device will have the rules after Accept.
    pub will_have_rules: Signal<bool>,
    /// The casters who could change to them.
    casters: Memo<Vec<Summary>>,
    ticked: RwSignal<BTreeSet<Id>>,
}

impl Players {
    /// `None` unless all that is on offer is one set of house rules.
    pub fn new(choices: Choices) -> Option<Self> {
        let rules = match &choices.records.read_value()[..] {
            [Ok(offer)] if offer.summary.kind == Kind::HouseRules => offer.clone(),
            _ => return None,
        };
        let (app, Summary { system, id, .. }) = (AppState::get(), rules.summary.clone());
        let is_taken = choices.tick(0, Take::Save);
        let will_have_rules =
            Signal::derive(move || is_taken.get() || choices.standing(0) == Some(Standing::Same));
        let casters = Memo::new(move |_| {
            let mut casters = app.read(|store| store.summaries(Kind::Caster, system));
            casters.retain(|caster| will_have_rules.get() && caster.house_rules != Some(id));
            casters
        });
        let likely = untrack(|| app.read(|store| store.likely_caster(system)));
        let ticked = RwSignal::new(likely.into_iter().collect());
        Some(Self { rules: StoredValue::new(rules), will_have_rules, casters, ticked })
    }

    pub fn chosen(self) -> Vec<Summary> {
        let mut casters = self.casters.get();
        casters.retain(|caster| self.ticked.read().contains(&caster.id));
        casters
    }
}

#[component]
pub fn PlayerChoice(players: Players) -> impl IntoView {
    let Players { rules, casters, ticked, .. } = players;
    let toggle = move |Summary { id, name, .. }| {
        view! { <Toggle label=name bind=Bind::from(ticked).has(id) /> }
    };
    let key = |caster: &Summary| (caster.id, caster.name.clone(), caster.house_rules);
    view! {
        <Show when=move || !casters.read().is_empty()>
            <Chips title="Who plays by them">
                <For each=move || casters.get() key children=toggle />
            </Chips>
            <For each=move || players.chosen() key let:caster>
                <ChangesFor caster rules />
            </For>
        </Show>
    }
}

/// What would change for a caster who has house rules already.
#[component]
fn ChangesFor(caster: Summary, rules: StoredValue<Arc<Offer>>) -> impl IntoView {
    let app = AppState::get();
    move || {
        let (ours, lines) = app.read(|store| {
            let ours = store.rule_set(caster.system, caster.house_rules?)?.set;
            let lines = store.rule_changes(ours.id, &rules.read_value());
            Some((ours, lines))
        })?;
        let heading = format!("For {}, who plays by {}:", caster.name, ours.title());
        (!lines.is_empty()).then(|| {
            view! {
                <Note text=heading />
                <Bullets lines />
            }
        })
    }
}
