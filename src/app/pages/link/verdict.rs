//! The GM's verdict on a linked spell: approve, adjust or reject, with a reason.

use spellwright::play::Decision;

use super::calls::Call;
use super::linked_spell::LinkedSpell;
use crate::app::prelude::*;

const VERDICTS: [(Decision, &str); 3] = [
    (Decision::Approved, "Approve"),
    (Decision::Adjusted, "Adjust"),
    (Decision::Rejected, "Reject"),
];

/// A spell that `is_alone` on its page always has room for its adjustments.
#[component]
pub fn Verdict(spell: LinkedSpell, #[prop(optional)] is_alone: bool) -> impl IntoView {
    let LinkedSpell { call, quote, .. } = spell;
    let (gm, decision) = (bind!(call.gm), bind!(call.decision));
    let ledgers = Signal::derive(move || quote.read().ledgers.clone());
    let options = || VERDICTS.map(|(decision, verb)| Alternative::new(Some(decision), verb)).into();
    let adjusts = Memo::new(move |_| is_alone || decision.get() == Some(Decision::Adjusted));
    view! {
        <Radios label="GM’s verdict" bind=decision.among(options) />
        <Show when=adjusts>
            <CostAdjustment gm ledgers />
        </Show>
        <Show when=move || call.with(Call::has_verdict)>
            <TextField label="Reason" hint="For the player" bind=bind!(call.reason) />
        </Show>
        <Show when=adjusts>
            <GmAdjustments gm ledgers is_the_rest=true />
        </Show>
    }
}
