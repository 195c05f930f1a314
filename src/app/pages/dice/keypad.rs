//! Keys that change the Dice field, so that a roll needs no keyboard.

use spellwright::dice::{Edge, tapped};
use spellwright::play::words;

use super::Roller;
use crate::app::prelude::*;

const DIE_KEYS: [&str; 8] = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF"];

#[component]
pub fn Keypad() -> impl IntoView {
    let roller = Roller::get();
    let text = move || roller.fields.read_untracked().dice.clone();
    let die = move |die: &'static str| {
        let add = move || roller.set_dice(&tapped::with_die(&text(), roller.dialect, die));
        view! { <Button label=die on_press=add /> }
    };
    let modifier = move |change: i32| {
        let add = move || roller.set_dice(&tapped::with_modifier(&text(), roller.dialect, change));
        view! { <Button label=words::signed(change) on_press=add /> }
    };
    let edge = move |(edge, label): (Edge, &'static str)| {
        let toggle = move || roller.set_dice(&tapped::with_edge(&text(), roller.dialect, edge));
        view! { <Button label on_press=toggle attr:data-wide="" /> }
    };
    let edges = [(Edge::Advantage, "Advantage"), (Edge::Disadvantage, "Disadvantage")];
    let take_off = move || roller.set_dice(&tapped::without_last(&text(), roller.dialect));
    view! {
        <div class="keys" data-repeats="">
            {DIE_KEYS.map(die)}
            {[-1, 1, 2, 5].map(modifier)}
            {edges.map(edge)}
            <IconButton icon=icons::BACK label="Take off the last" on_press=take_off />
            <CloseButton label="Clear" on_press=move || roller.set_dice("") />
        </div>
    }
}
