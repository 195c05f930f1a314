//! The base mana that a spell needs.

use super::rulings::COLUMNS;
use super::spell::Column;
use super::tables::Kind;
use super::{MOST_MANA, Mana, Spell, Total};
use crate::play::{HouseRules, Ledger, Operation, Origin};

/// The base mana. `against` is the mana in the spell that it counters, if that is known.
pub(super) fn cost(spell: &Spell, against: Option<Mana>, rules: &HouseRules) -> Ledger {
    let design = &spell.design;
    let mut cost = Ledger::new(Total::Cost, "mana");
    // RULING (Calculating Mana Required): the columns are summed, as the book says, though its two
    // priced examples take the largest.
    let largest = rules.departs(&COLUMNS);
    let mut charge = |label: &str, mana: i32, origin: Origin| {
        if largest {
            cost.apply(label, Operation::AtLeast(mana)).origin(rules.origin(&COLUMNS));
        } else {
            cost.add(label, mana).origin(origin);
        }
    };
    let ours = design.kind == Kind::Creates && design.effect.get() == Kind::Creates.usual_cost();
    let origin = if ours {
        Origin::house("The book gives no figure for creating matter.")
    } else {
        Origin::BOOK
    };
    charge("Effect", design.effect.get(), origin);
    for Column { name: column, row, mana } in design.columns() {
        if column == "Range" && design.kind == Kind::Fleeting {
            charge(
                "Range, included",
                0,
                Origin::inferred("The book says that such an effect may include its range."),
            );
        } else if mana > 0 {
            charge(&format!("{column}: {}", row.to_lowercase()), mana, Origin::BOOK);
        }
    }
    cost.add_any("No line of sight", 2 * i32::from(design.out_of_sight), Origin::BOOK);
    cost.add_any("Extras", design.extras.get(), Origin::GM);
    cost.add_any("Eased", -design.relief.get(), Origin::GM);
    if let Some(total) = design.total {
        cost.apply("GM’s total", Operation::Replace(total.get())).origin(Origin::GM);
    }
    if let Some(theirs) = against.filter(|_| design.blasts()) {
        cost.limit("More than their spell", Operation::AtLeast(theirs.get() + 1), Origin::BOOK);
    }
    cost.settle(&spell.gm);
    cost.limit(
        "No less than nothing",
        Operation::AtLeast(0),
        Origin::inferred("The book sets no floor."),
    );
    cost.limit(
        "The most mana",
        Operation::AtMost(MOST_MANA),
        Origin::house("The app counts no higher."),
    );
    cost
}
