//! Saying what to roll: the Dice field with its keypad and examples, the target, and real faces.

use spellwright::dice::{Edge, tapped};
use spellwright::formats::dice::TYPED;
use spellwright::play::{Text, words};
use spellwright::roller::Notation;

use super::chart::Odds;
use super::{FORM, Roller};
use crate::app::prelude::*;

const DIE_KEYS: [&str; 8] = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF"];

struct Example {
    dice: &'static str,
    /// Fits under it on a chip. Those that are never offered as one have none.
    name: &'static str,
    meaning: &'static str,
}

const fn example(dice: &'static str, name: &'static str, meaning: &'static str) -> Example {
    Example { dice, name, meaning }
}

/// The first few are offered while the Dice field is empty.
const OFFERED: usize = 6;
const EXAMPLES: [Example; 19] = [
    example("2d6+3", "add a bonus", "Add 3. You can also use - * / and brackets."),
    example("2d20kh1", "keep the best", "Keep the highest die. kl keeps the lowest."),
    example("4d6dl1", "drop the worst", "Drop the lowest die. dh drops the highest."),
    example("3d6!", "sixes explode", "Each 6 brings one more die. With !>=5, so does each 5."),
    example("10d6>=5", "count hits", "Count the dice that show 5 or more."),
    example("k20+5@10", "Power table", "Roll Sword World’s Power 20, +5, with criticals from 10."),
    example("hk20+5", "half Power", "Halve a Power roll, with no criticals."),
    example("2d6ro<3", "reroll once", "Reroll 1s and 2s once. r goes on rerolling them."),
    example("3d6<=12", "", "Test the total, and see the chance. So does 2d6+3>=9."),
    example("1d20+5 adv", "", "Throw one more die and drop the worst. dis drops the best."),
    example("1d8[slash]+2d6[fire]", "", "Name the parts, and get a subtotal for each."),
    example("Hit 1d20+5; 1d8+3 // axe", "", "Make several rolls, with labels and a comment."),
    example("x6 4d6dl1", "", "Roll it 6 times."),
    example("5d10!!kh3", "", "Add each explosion to its own die. !p takes 1 off each."),
    example("8d6min2", "", "Count each 1 as a 2. max sets the most that a die counts as."),
    example("k20+5$+1", "", "Add 1 to a Power roll’s first throw. #1 adds to every throw."),
    example("k20+5r10", "", "Raise the Power by 10 after each critical."),
    example("2d6@10+5", "", "Throw both dice again, and add them, on 10 or more."),
    example("d66n", "", "Read two dice as tens and ones."),
];

#[component]
pub fn Fields() -> impl IntoView {
    let roller = Roller::get();
    let tray = roller.bind();
    let aims = || vec![Alternative::new(false, "At least"), Alternative::new(true, "At most")];
    // A caster's roll that waits for real dice has a field of the same name.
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

#[component]
fn Keypad() -> impl IntoView {
    let roller = Roller::get();
    let text = move || roller.fields.read_untracked().dice.clone();
    let die = move |die: &'static str| {
        let add = move || roller.set_dice(&tapped::with_die(&text(), die));
        view! { <Button label=die on_press=add /> }
    };
    let modifier = move |change: i32| {
        let add = move || roller.set_dice(&tapped::with_modifier(&text(), change));
        view! { <Button label=words::signed(change) on_press=add /> }
    };
    let edge = move |(edge, label): (Edge, &'static str)| {
        let toggle = move || roller.set_dice(&tapped::with_edge(&text(), edge));
        view! { <Button label on_press=toggle attr:data-wide="" /> }
    };
    let edges = [(Edge::Advantage, "Advantage"), (Edge::Disadvantage, "Disadvantage")];
    let take_off = move || roller.set_dice(&tapped::without_last(&text()));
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

#[component]
fn ExampleButton(dice: &'static str, detail: &'static str, style: Style) -> impl IntoView {
    let roller = Roller::get();
    view! { <Button style label=dice detail on_press=move || roller.set_dice(dice) /> }
}

#[component]
fn OfferedExamples() -> impl IntoView {
    let chip = |example: &Example| {
        view! { <ExampleButton dice=example.dice detail=example.name style=Style::Chip /> }
    };
    view! {
        <Chips title="Or try one, and see its odds">
            {EXAMPLES.iter().take(OFFERED).map(chip).collect_view()}
        </Chips>
    }
}

#[component]
pub fn NotationGuide() -> impl IntoView {
    let row = |example: &Example| {
        view! { <ExampleButton dice=example.dice detail=example.meaning style=Style::Row /> }
    };
    view! {
        <Fold title="Notation" hint="Keep, explode, test, repeat">
            {EXAMPLES.iter().map(row).collect_view()}
            <Note text="Division rounds down, except in a Power roll’s bonus. /2U rounds up." />
        </Fold>
    }
}
