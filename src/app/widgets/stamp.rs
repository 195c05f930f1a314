//! The GM's verdict on a spell.

use leptos::prelude::*;
use spellwright::play::{Choice, SpellStamp};

/// The verdict and its reason, on one line. With no stamp it shows nothing.
#[component]
pub fn StampMark(#[prop(into)] stamp: Signal<Option<SpellStamp>>) -> impl IntoView {
    move || {
        stamp.get().map(|SpellStamp { decision, reason, .. }| {
            view! {
                <small class="stamp" data-decision=decision.name()>
                    <b>{decision.name()}</b>
                    " "
                    {reason.to_string()}
                </small>
            }
        })
    }
}
