//! Saying what to roll: the Dice field with its keypad and examples, the target, and real faces.

use spellwright::formats::dice::TYPED;
use spellwright::play::Text;
use spellwright::roller::Notation;

use super::chart::Odds;
use super::examples::OfferedExamples;
use super::keypad::Keypad;
use super::{FORM, Roller};
use crate::app::prelude::*;

#[component]
pub fn Fields() -> impl IntoView {
    let roller = Roller::get();
    let tray = roller.bind();
    let aims = || vec![Alternative::new(false, "At least"), Alternative::new(true, "At most")];
    // While a caster's own roll waits for real dice, its My dice field is the only one shown.
    let active = use_context::<ActiveCaster>();
    let takes_faces = move || active.is_none_or(|active| active.waiting_roll.read().is_none());
    view! {
        <form class="column" id=FORM>
            <NotationField
                label="Dice"
                hint="Type 2d6+3, or tap the keys"
                bind=bind!(tray.dice)
                notation=roller.dice
            />
            <Keypad />
            <div class="odds">
                <NotationFault notation=roller.dice />
                <Show when=move || roller.dice.read().is_blank() fallback=Odds>
                    <OfferedExamples />
                </Show>
            </div>
            <Number label="Target" blank="none" bind=bind!(tray.target) />
            <div class="aim">
                <Radios label="Aim for" bind=bind!(tray.at_most).among(aims) />
                <Show when=takes_faces>
                    <TextField
                        label="My dice"
                        hint="Real faces: 3 5"
                        style=TextStyle::Code
                        bind=roller.my_dice
                    />
                </Show>
            </div>
        </form>
    }
}

#[component]
pub fn NotationField(
    label: &'static str,
    hint: &'static str,
    bind: Bind<Text<TYPED>>,
    notation: Memo<Notation>,
) -> impl IntoView {
    let invalid = move || notation.read().fault().is_some();
    view! { <TextField label hint style=TextStyle::Code bind invalid /> }
}

/// Says what is wrong, if anything is, and marks the place.
#[component]
pub fn NotationFault(notation: Memo<Notation>) -> impl IntoView {
    let fault = move || notation.read().fault().map(|fault| fault.to_string()).unwrap_or_default();
    let place = |[before, at, after]: [String; 3]| {
        view! {
            <p class="place" aria-hidden="true">
                {before}
                <mark>{at}</mark>
                {after}
            </p>
        }
    };
    view! {
        <Alert text=fault />
        {move || notation.read().around_fault().map(place)}
    }
}
