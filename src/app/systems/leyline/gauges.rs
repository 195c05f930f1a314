//! The header: Exhaustion, any Imbalance, and the local mana. None is a pool, so none has a bar.

use spellwright::play::Choice;

use super::Session;
use crate::app::prelude::*;

/// The most tally marks that fit in the header.
const TALLY_MARKS: i32 = 10;

#[component]
pub fn Gauges() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let exhaustion = Memo::new(move |_| caster.read().exhaustion.get());
    let imbalance = Memo::new(move |_| caster.read().imbalance(&rules.read()));
    let mana = move || {
        let caster = caster.read();
        if caster.gm_start.is_some() { "GM’s" } else { caster.mana_level.name() }
    };
    let marks = move || (0..exhaustion.get().min(TALLY_MARKS)).map(|_| view! { <i /> });
    view! {
        <Reading name="Exhaustion" value=move || exhaustion.get().to_string() />
        <div class="tally">{move || marks().collect_view()}</div>
        <Show when=move || imbalance.get() != 0>
            <Reading name="Imbalance" value=move || imbalance.get().to_string() />
        </Show>
        <Reading name="Local mana" value=mana />
    }
}

#[component]
fn Reading(name: &'static str, #[prop(into)] value: TextProp) -> impl IntoView {
    view! {
        <div class="gauge reading">
            <span aria-hidden="true" data-term=name>
                {name}
            </span>
            <output aria-label=name>{move || value.get()}</output>
        </div>
    }
}
