//! What a RIP spell is made of, and the base mana that it needs.

use serde::{Deserialize, Serialize};

use super::rulings::COLUMNS;
use super::tables::{
    Duration, Kind, Range, Size, SubElement, Surplus, TRANSFORMATIONS, row_cost,
    transformation_cost,
};
use super::{Flaw, MOST_MANA, Mana, Spell, Total};
use crate::play::{
    Choice, HouseRules, Int, ItemId, Ledger, List, ListFull, Name, Operation, Origin, Problems,
    words,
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

/// What it takes to use a sub-element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need<'a> {
    /// The magic, or the innate power.
    pub magic: &'a str,
    pub level: i32,
}

impl Part {
    pub fn name(&self) -> &str {
        match self {
            Self::Known(known) => known.name(),
            Self::Custom(custom) if custom.innate => words::name_or(&custom.name, "Innate power"),
            Self::Custom(custom) => words::name_or(&custom.name, "Own sub-element"),
        }
    }

    pub fn needs(&self) -> Need<'_> {
        match self {
            Self::Known(known) => {
                Need { magic: known.row().magic.name(), level: known.row().level }
            }
            Self::Custom(custom) => Need { magic: &custom.magic, level: custom.level.get() },
        }
    }

    /// "Primal 2".
    pub fn rank(&self) -> String {
        let Need { magic, level } = self.needs();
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

/// A spell's place in one column of the power table.
struct Column {
    name: &'static str,
    row: &'static str,
    mana: i32,
}

impl Column {
    fn new(name: &'static str, row: impl Choice) -> Self {
        Self { name, row: row.name(), mana: row_cost(row.index()) }
    }
}

impl Design {
    /// Whether it has a sub-element that acts on another spell.
    pub fn counters(&self) -> bool {
        [SubElement::SpellBlasting, SubElement::SpellNullifying, SubElement::DrainSpell]
            .iter()
            .any(|&part| self.uses(part))
    }

    /// Whether it must hold more mana than the spell that it counters.
    pub fn blasts(&self) -> bool {
        self.uses(SubElement::SpellBlasting)
    }

    /// Adds `part`, or takes it out if the spell has it.
    pub fn toggle_part(&mut self, part: Part) -> Result<(), ListFull> {
        if !self.parts.contains(&part) {
            return self.parts.add(part);
        }
        self.take_out(|parts| parts.retain(|other| *other != part));
        Ok(())
    }

    pub fn remove_part(&mut self, id: ItemId) {
        self.take_out(|parts| _ = parts.take(id));
    }

    /// A spell that is made out of a counterspell stops being an interrupt with its last counter,
    /// or it would go on answering others.
    fn take_out(&mut self, remove: impl FnOnce(&mut List<Part, 12>)) {
        let countered = self.counters();
        remove(&mut self.parts);
        if countered && !self.counters() {
            self.interrupt = false;
        }
    }

    /// Sets the kind of effect, and its cost to the usual one for that kind.
    pub fn set_kind(&mut self, kind: Kind) {
        self.kind = kind;
        if kind != Kind::Other {
            self.effect.set(kind.usual_cost());
        }
    }

    /// The dearest of the [`TRANSFORMATIONS`] that its effect pays for, if it transforms.
    pub fn transformation(&self) -> Option<usize> {
        let paid_for = |row: &usize| transformation_cost(*row) <= self.effect.get();
        (self.kind == Kind::Transforms)
            .then(|| (0..TRANSFORMATIONS.len()).rfind(paid_for).unwrap_or(0))
    }

    pub fn set_transformation(&mut self, row: usize) {
        self.effect.set(transformation_cost(row));
    }

    /// Whether the GM has added mana or parts, or eased it.
    pub fn has_extras(&self) -> bool {
        self.extras.get() > 0 || self.relief.get() > 0 || self.more_parts.get() > 0
    }

    pub fn can_be_prelearned(&self) -> bool {
        !self.is_innate()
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
    fn columns(&self) -> [Column; 3] {
        [
            Column::new("Duration", self.duration),
            Column::new("Size", self.size),
            Column::new("Range", self.range),
        ]
    }

    /// The spell in one line.
    pub fn summary(&self) -> String {
        let parts: Vec<String> =
            self.parts.iter().map(|part| format!("{} ({})", part.name(), part.rank())).collect();
        let parts = parts.join(" + ");
        let priced = self.columns().into_iter().filter(|column| column.mana > 0);
        let mut phrases = Vec::new();
        phrases.extend((!parts.is_empty()).then_some(&*parts));
        phrases.extend(priced.map(|column| column.row));
        phrases.extend(self.interrupt.then_some("interrupt"));
        phrases.join(" · ")
    }

    /// What is wrong with the spell itself, and what the GM should bear in mind.
    pub(super) fn check(&self, cost: i32, problems: &mut Problems) {
        if self.parts.is_empty() {
            problems.illegal(Flaw::NoParts, "A spell needs at least one sub-element.");
        }
        if self.is_innate() && !self.parts.iter().all(Part::is_innate) {
            problems.illegal(Flaw::Mixed, "An innate power cannot be mixed with magics.");
        }
        if cost < 1 && !self.parts.is_empty() {
            problems.advise(Flaw::Free, "It costs no mana. Few spells are free: ask the GM.");
        }
        let unpriced = self.total.is_none();
        if unpriced && self.kind == Kind::Modifies && self.effect.get() < 1 {
            problems.advise(Flaw::Modifies, "Modifying usually costs at least 1.");
        }
        if unpriced && self.kind == Kind::Creates && self.effect.get() < 3 {
            problems.advise(Flaw::Creates, "Creating matter costs much more.");
        }
        if self.out_of_sight {
            problems.advise(
                Flaw::Unseen,
                "Out of sight, the spell needs some way to reach its target.",
            );
        }
        if self.columns().iter().any(|column| column.mana >= 8) && self.more_parts.get() == 0 {
            problems.advise(
                Flaw::Extreme,
                "The GM may count so great a size, range or duration as a further part.",
            );
        }
        if self.is_innate() {
            problems.advise(
                Flaw::Innate,
                "It needs only a gaze, so it can be countered only if it is noticed.",
            );
        }
    }
}

/// The base mana. `against` is the mana in the spell that it counters, if that is known.
pub fn cost(spell: &Spell, against: Option<Mana>, rules: &HouseRules) -> Ledger {
    let design = &spell.design;
    let mut cost = Ledger::new(Total::Cost, "mana");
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
