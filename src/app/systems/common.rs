//! Components that every system's screens use, and that need the open caster.

use spellwright::play::{Ruling, System};

use crate::app::prelude::*;
use crate::app::state::Session;

/// A button that plays `action`.
#[component]
#[allow(clippy::large_types_passed_by_value, reason = "a component owns its properties")]
pub fn ActionButton<S: System>(
    session: Session<S>,
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] detail: TextProp,
    #[prop(optional)] style: Style,
    #[prop(into)] action: Signal<S::Action>,
) -> impl IntoView {
    let play = move || _ = session.play(action.get_untracked());
    view! { <Button label detail style on_press=play /> }
}

/// Marks what rests on a house rule or table, unless that is as the book has it.
#[component]
pub fn RulingMark(ruling: &'static Ruling) -> impl IntoView {
    let rules = ActiveCaster::get().rules;
    view! { <OriginMark origin=move || rules.read().origin(ruling) /> }
}
