//! Examples of notation, each of which fills the Dice field when tapped.

use super::Roller;
use crate::app::prelude::*;

struct Example {
    dice: &'static str,
    /// A few words for its chip. Only the examples that are [`OFFERED`] have any.
    name: &'static str,
    meaning: &'static str,
}

const fn example(dice: &'static str, name: &'static str, meaning: &'static str) -> Example {
    Example { dice, name, meaning }
}

/// How many examples are offered as chips while the Dice field is empty.
const OFFERED: usize = 6;
const EXAMPLES: [Example; 19] = [
    example("2d6+3", "add a bonus", "Add 3. You can also use - * / and brackets."),
    example("2d20kh1", "keep the best", "Keep the highest die. kl keeps the lowest."),
    example("4d6dl1", "drop the worst", "Drop the lowest die. dh drops the highest."),
    example("3d6!", "sixes explode", "Each 6 brings one more die. With !>=5, so does each 5."),
    example("10d6>=5", "count hits", "Count the dice that show 5 or more."),
    example("k20+5@10", "Power table", "Roll Sword World’s Power 20, +5, with criticals from 10."),
    example("hk20+5", "", "Halve a Power roll, with no criticals."),
    example("2d6ro<3", "", "Reroll 1s and 2s once. r goes on rerolling them."),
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
fn ExampleButton(dice: &'static str, detail: &'static str, style: Style) -> impl IntoView {
    let roller = Roller::get();
    view! { <Button style label=dice detail on_press=move || roller.set_dice(dice) /> }
}

#[component]
pub fn OfferedExamples() -> impl IntoView {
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
