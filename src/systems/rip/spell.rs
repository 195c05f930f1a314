//! What a RIP spell is made of, and the base mana that it needs.

use serde::{Deserialize, Serialize};

use super::rulings::COLUMNS;
use super::tables::{Duration, Kind, Range, Size, SubElement, Surplus};
use super::{MOST_MANA, Mana, Spell};
use crate::play::{
    Choice, HouseRules, Int, Ledger, List, Name, Operation, Origin, Problems, words,
};

/// A sub-element of the group's own, or a use of an innate power. The spell holds it whole, so that
/// its link does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Custom {
    pub name: Name,
    /// The magic, or the innate power.
    pub magic: Name,
    pub level: Int<1, 9>,
    pub innate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Part {
    Known(SubElement),
    Custom(Custom),
}

impl Part {
    pub fn name(&self) -> &str {
        match self {
            Self::Known(known) => known.name(),
            Self::Custom(custom) if custom.innate => words::name_or(&custom.name, "Innate power"),
            Self::Custom(custom) => words::name_or(&custom.name, "Own sub-element"),
        }
    }

    /// Its magic or innate power, and its level.
    pub fn needs(&self) -> (&str, i32) {
        match self {
            Self::Known(known) => (known.row().0.name(), known.row().1),
            Self::Custom(custom) => (&custom.magic, custom.level.get()),
        }
    }

    /// "Primal 2".
    pub fn rank(&self) -> String {
        let (magic, level) = self.needs();
        format!("{magic} {level}")
    }

    pub fn is_innate(&self) -> bool {
        matches!(self, Self::Custom(Custom { innate: true, .. }))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub parts: List<Part, 12>,
    /// Complexity beyond the sub-elements, such as an extreme size.
    pub more_parts: Int<0, 9>,
    pub duration: Duration,
    pub size: Size,
    pub range: Range,
    pub kind: Kind,
    pub effect: Int<-99, 999>,
    pub out_of_sight: bool,
    /// The GM's price for a complex shape, an animated target or a change of material.
    pub extras: Int<0, 999>,
    /// What the GM takes off for components, slow casting or side effects.
    pub relief: Int<0, 999>,
    /// The GM's figure in place of the sum.
    pub total: Option<Mana>,
    pub surplus: Surplus,
    /// A fast defence, which may be cast out of turn.
    pub interrupt: bool,
}

impl Design {
    /// Whether it has a sub-element that acts on another spell.
    pub fn counters(&self) -> bool {
        [SubElement::SpellBlasting, SubElement::SpellNullifying, SubElement::DrainSpell]
            .iter()
            .any(|&part| self.uses(part))
    }

    pub fn uses(&self, known: SubElement) -> bool {
        self.parts.contains(&Part::Known(known))
    }

    pub fn is_innate(&self) -> bool {
        self.parts.iter().any(Part::is_innate)
    }

    /// The pure power that `surplus` mana gives.
    pub fn power(&self, surplus: i32) -> i32 {
        if self.surplus == Surplus::Power { surplus.max(0) } else { 0 }
    }

    /// RULING: surplus that is not power moves the duration one row for each mana.
    pub fn lasts(&self, surplus: i32) -> Duration {
        let rows = (surplus - self.power(surplus)).max(0) as usize;
        Duration::ALL[(self.duration.index() + rows).min(Duration::ALL.len() - 1)]
    }

    /// The priced rows of the power table.
    fn columns(&self) -> [(&'static str, &'static str, i32); 3] {
        [
            ("Duration", self.duration.name(), self.duration as i32),
            ("Size", self.size.name(), self.size as i32),
            ("Range", self.range.name(), self.range as i32),
        ]
    }

    /// The spell in one line.
    pub fn summary(&self) -> String {
        let mut text = String::new();
        for part in &self.parts {
            words::append(&mut text, " + ", &format!("{} ({})", part.name(), part.rank()));
        }
        for (_, row, mana) in self.columns() {
            words::append(&mut text, " · ", if mana > 0 { row } else { "" });
        }
        words::append(&mut text, " · ", if self.interrupt { "interrupt" } else { "" });
        text
    }

    /// What is wrong with the spell itself, and what the GM should bear in mind.
    pub(super) fn check(&self, cost: i32, problems: &mut Problems) {
        if self.parts.is_empty() {
            problems.illegal("no-parts", "A spell needs at least one sub-element.");
        }
        if self.is_innate() && !self.parts.iter().all(Part::is_innate) {
            problems.illegal("mixed", "An innate power cannot be mixed with magics.");
        }
        let (effect, unpriced) = (self.effect.get(), self.total.is_none());
        let extreme =
            self.columns().iter().any(|column| column.2 >= 8) && self.more_parts.get() == 0;
        for (applies, key, reason) in [
            (
                cost < 1 && !self.parts.is_empty(),
                "free",
                "It costs no mana. Few spells are free: ask the GM.",
            ),
            (
                unpriced && self.kind == Kind::Modifies && effect < 1,
                "modifies",
                "Modifying usually costs at least 1.",
            ),
            (
                unpriced && self.kind == Kind::Creates && effect < 3,
                "creates",
                "Creating matter costs much more.",
            ),
            (
                self.out_of_sight,
                "unseen",
                "Out of sight, the spell needs some way to reach its target.",
            ),
            (
                extreme,
                "extreme",
                "The GM may count so great a size, range or duration as a further part.",
            ),
            (
                self.is_innate(),
                "innate",
                "It needs only a gaze, so it can be countered only if it is noticed.",
            ),
        ] {
            if applies {
                problems.advise(key, reason);
            }
        }
    }
}

/// The base mana. `against` is the mana in the spell that it counters, if that is known.
pub fn cost(spell: &Spell, against: Option<Mana>, rules: &HouseRules) -> Ledger {
    let design = &spell.design;
    let mut cost = Ledger::new("Cost", "mana");
    // RULING: the columns are summed, as the book says, though its two priced examples take the
    // largest.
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
    for (column, row, mana) in design.columns() {
        if column == "Range" && design.kind == Kind::Fleeting {
            charge(
                "Range, included",
                0,
                Origin::inferred("The book says that such an effect may include its range."),
            );
        } else if mana > 0 {
            charge(&format!("{column}: {}", row.to_ascii_lowercase()), mana, Origin::BOOK);
        }
    }
    cost.add_any("No line of sight", 2 * i32::from(design.out_of_sight), Origin::BOOK);
    cost.add_any("Extras", design.extras.get(), Origin::GM);
    cost.add_any("Eased", -design.relief.get(), Origin::GM);
    if let Some(total) = design.total {
        cost.apply("GM’s total", Operation::Replace(total.get())).origin(Origin::GM);
    }
    if let Some(theirs) = against.filter(|_| design.uses(SubElement::SpellBlasting)) {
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
