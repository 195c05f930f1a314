//! The fields that correct a cast or an Infusion after its roll.

use spellwright::systems::leyline::Action::{Cast, Infuse, Release};

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn Corrections() -> impl IntoView {
    let action = Session::get().correction();
    let spell = variant!(action, Cast { spell, .. } => spell);
    let added = variant!(action, Infuse { added, .. } => added);
    let terms = variant!(action, Cast { terms, .. } | Infuse { terms, .. } => terms);
    let throw = variant!(action, Cast { throw, .. } | Infuse { throw, .. } => throw);
    let aim = variant!(action, Cast { aim, .. } | Release(aim) => aim);
    let may_be_resisted = move || {
        action.with(|action| match action {
            Cast { spell, terms, aim, .. } => !terms.holds && aim.meets_resistance(&spell.design),
            Release(_) => true,
            _ => false,
        })
    };
    view! {
        <Show when=move || spell.with(|_| true)>
            <Number
                label="The GM had said"
                blank="itemised"
                bind=bind!(spell.design.gm_difficulty)
            />
            <Number label="Extra Exhaustion was" bind=bind!(spell.design.extra_exhaustion) />
        </Show>
        <Show when=move || added.with(|_| true)>
            <Number label="Time modifier was" blank="usual" bind=bind!(added.gm_modifier) />
        </Show>
        <Show when=move || terms.with(|_| true)>
            <Number label="Step modifier was" bind=bind!(terms.step_modifier) />
        </Show>
        <Show when=may_be_resisted>
            <Number label="Target's Will was" blank="not given" bind=bind!(aim.will) />
            <Number label="Their Will total was" blank="not given" bind=bind!(aim.will_total) />
        </Show>
        <Show when=move || throw.with(Option::is_some)>
            <Number label="The total was" bind=bind!(throw?.total) />
            <Select label="The roll was" bind=bind!(throw?.critical) />
        </Show>
    }
}
