//! The target's Dodge and resistance, and the odds that the spell takes hold.

use spellwright::systems::titan::advice::Adviser;

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn Defences() -> impl IntoView {
    let session = Session::get();
    let Session { spell, casting, .. } = session;
    let is_aimed = move || !casting.read().aimed.is_empty();
    let rows = move || if is_aimed() { session.advise(odds_on_each) } else { Vec::new() };
    let label = "Forget these targets";
    view! {
        <Show when=is_aimed fallback=TypedFigures>
            <Pairs rows />
            <Button label on_press=move || casting.edit(label, |casting| casting.aimed.clear()) />
        </Show>
        <Show when=move || spell.read().design.renames()>
            <Tick label="It cannot reason" bind=bind!(casting.mindless) />
        </Show>
    }
}

/// A name and a chance for each of those chosen on the Party page.
fn odds_on_each(adviser: Adviser<'_>) -> Vec<(String, String)> {
    let each = adviser.casting.aimed.iter().zip(adviser.bill().takes_hold());
    each.map(|(one, chance)| (format!("Takes hold on {}", one.name), chance.to_string())).collect()
}

#[component]
fn TypedFigures() -> impl IntoView {
    let session = Session::get();
    let Session { spell, casting, .. } = session;
    let is_resisted =
        move || spell.with(|spell| spell.design.can_be_resisted() && !spell.design.is_potion());
    let note = Memo::new(move |_| {
        let is_known = casting
            .with(|casting| casting.guard.resistance.is_some() || casting.guard.dodge.is_some());
        match is_known.then(|| session.advise(|adviser| adviser.bill().takes_hold())).as_deref() {
            None | Some([]) => String::new(),
            Some([_]) => "Chance now counts the target’s rolls, and any attack or ward.".into(),
            Some([each, ..]) => {
                format!("Chance is now for at least one target. For each, it is {each}.")
            }
        }
    });
    view! {
        <Show when=move || is_resisted() || spell.read().design.can_be_dodged()>
            <div class="joined">
                <Show when=is_resisted>
                    <Number
                        label="Its resistance"
                        blank="secret"
                        bind=bind!(casting.guard.resistance)
                    />
                </Show>
                <Show when=move || spell.read().design.can_be_dodged()>
                    <Number label="Its Dodge" blank="secret" bind=bind!(casting.guard.dodge) />
                </Show>
            </div>
        </Show>
        <Note text=move || note.get() />
    }
}
