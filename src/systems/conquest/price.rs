//! A spell's price in Mana, line by line.

use super::components::{self, LEAST_COST, MOST_DISCOUNT, Rarity};
use super::matrix::Matrix;
use super::rulings::{DAMAGE, DamageReading, GRADES, GradeReading, TECHNIQUES};
use super::tables::{AREAS, Measure};
use super::{Damage, Design, Spell, Total};
use crate::play::{Choice, HouseRules, Ledger, Operation, Origin, words};

const BORROWED_FORCE: Origin =
    Origin::inferred("The book says that an image with touch uses Force, so Force is bought too.");
const BETWEEN_ROWS: Origin =
    Origin::inferred("A size between two rows of the table takes the higher.");
const RARE_AND_EXOTIC: Origin = Origin::inferred(
    "The book’s table has no row for one rare and one exotic. Its other rows make it 35.",
);
const NEVER_DEARER: Origin = Origin::inferred(
    "Components cannot take a cost under 5. A spell that is cheaper than that keeps its own price.",
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    pub ledger: Ledger,
    /// The total before components and the GM.
    pub gross: i32,
    /// The Mana that components took off.
    pub saved: i32,
    /// What they were worth beyond that.
    pub wasted: i32,
    /// Whether the area is larger than the table's last row.
    pub beyond_table: bool,
}

/// The dice that a Matrix skill gives.
pub fn dice_from_skill(skill: i32) -> i32 {
    skill / 5
}

/// Prices `spell` for a caster whose lowest rating among its Matrixes is `lowest_skill`.
pub fn of(spell: &Spell, lowest_skill: i32, with_components: bool, rules: &HouseRules) -> Price {
    let design = &spell.design;
    let mut ledger = Ledger::new(Total::Cost, "Mana");
    add_matrixes(&mut ledger, design, rules);
    let beyond_table = add_area(&mut ledger, design, rules);
    ledger.add(design.range.name(), design.range.price());
    ledger.add_any(design.duration.name(), design.duration.price(), Origin::BOOK);
    if let Some(damage) = design.damage {
        add_damage(&mut ledger, damage, lowest_skill, rules);
    }
    Price { beyond_table, ..finish(ledger, spell, with_components) }
}

/// Takes the components off a gross price, and gives the GM the last word.
pub(super) fn finish(mut ledger: Ledger, spell: &Spell, with_components: bool) -> Price {
    let gross = ledger.total();
    let mut worth = 0;
    if with_components {
        worth = components::worth(&spell.design);
        add_components(&mut ledger, &spell.design);
    }
    let saved = gross - ledger.total();
    ledger.settle(&spell.gm);
    ledger.limit("No less than nothing", Operation::AtLeast(0), Origin::GM);
    Price { ledger, gross, saved, wasted: worth - saved, beyond_table: false }
}

fn add_matrixes(ledger: &mut Ledger, design: &Design, rules: &HouseRules) {
    for form in &design.forms {
        ledger.add(form.matrix.name(), form.matrix.value());
    }
    if design.borrows_force() {
        ledger.add("Force, for touch", Matrix::Force.value()).origin(BORROWED_FORCE);
    }
    let techniques = design.techniques();
    let names: Vec<&str> = techniques.iter().map(|technique| technique.name()).collect();
    let line = ledger
        .times(&names.join(" + "), techniques.iter().map(|technique| technique.multiplier()).sum());
    if techniques.len() > 1 {
        line.origin(rules.origin(&TECHNIQUES));
    }
}

/// How many times its size an area must be bought at, for its grade of form.
pub(super) fn stretch(design: &Design, rules: &HouseRules) -> i32 {
    if rules.choice::<GradeReading>(&GRADES) == GradeReading::Shrinks { design.grade() } else { 1 }
}

pub(super) struct AreaPrice {
    /// The size of the row that it is bought at; `None` beyond the table, where it has the last
    /// row's price.
    row: Option<i32>,
    pub price: i32,
}

/// The price of the spell's area, if it were of that `size`.
pub(super) fn area(design: &Design, size: i32, rules: &HouseRules) -> AreaPrice {
    let grade = design.grade();
    let stretch = stretch(design, rules);
    let (row, price) = match design.area.measure {
        // The caster cannot be stretched, so the grade multiplies that row's price of 1.
        Measure::Caster => (Some(size), stretch),
        measure => match measure.row(size * stretch) {
            Some(row) => (Some(row.size(measure)), row.price),
            None => (None, AREAS[AREAS.len() - 1].price),
        },
    };
    let price = match rules.choice(&GRADES) {
        GradeReading::Shrinks => price,
        GradeReading::Multiplies => price * grade,
        GradeReading::Divides => (price + grade - 1) / grade,
    };
    AreaPrice { row, price }
}

/// Returns whether the area is beyond the table.
fn add_area(ledger: &mut Ledger, design: &Design, rules: &HouseRules) -> bool {
    let measure = design.area.measure;
    let size = design.area.size.get();
    let AreaPrice { row, price } = area(design, size, rules);
    let mut label = measure.written(size);
    if let Some(form) = design.worst_form() {
        label = format!("{label}, {}", form.name().to_lowercase());
    }
    match row {
        None => label += " (beyond the table)",
        Some(row) if row != size => label = format!("{label} (as {})", measure.written(row)),
        Some(_) => {}
    }
    let line = ledger.add(&label, price);
    if design.grade() > 1 {
        line.origin(rules.origin(&GRADES));
    } else if row.is_some_and(|row| row != size) {
        line.origin(BETWEEN_ROWS);
    }
    row.is_none()
}

/// Some dice, and what they cost together.
struct Lot {
    dice: i32,
    price: i32,
}

pub(super) struct DamagePrice {
    /// The dice that are not extra.
    plain: Lot,
    extra: Lot,
    points: i32,
}

impl DamagePrice {
    pub fn of(damage: Damage, skill: i32, rules: &HouseRules) -> Self {
        let dice = damage.dice.get();
        let each = damage.die.price();
        let from_skill = dice.min(dice_from_skill(skill));
        let plain = match rules.choice(&DAMAGE) {
            DamageReading::PriceOnce => Lot { dice: from_skill, price: from_skill.min(1) * each },
            DamageReading::SkillCaps => Lot { dice: dice.min(1), price: dice.min(1) * each },
            DamageReading::PriceEach => Lot { dice: from_skill, price: from_skill * each },
        };
        let more = dice - plain.dice;
        let extra = Lot { dice: more, price: more * (each + 1) };
        Self { plain, extra, points: damage.points.get() }
    }

    pub fn total(&self) -> i32 {
        self.plain.price + self.extra.price + self.points
    }
}

fn add_damage(ledger: &mut Ledger, damage: Damage, skill: i32, rules: &HouseRules) {
    let DamagePrice { plain, extra, points } = DamagePrice::of(damage, skill, rules);
    let origin = rules.origin(&DAMAGE);
    let outcome = damage.outcome.name().to_lowercase();
    let die = damage.die.name();
    ledger.add_any(&format!("{}{die} {outcome} at skill {skill}", plain.dice), plain.price, origin);
    ledger.add_any(&format!("{}{die} extra {outcome}", extra.dice), extra.price, origin);
    ledger.add_any(&words::count(points, "extra point"), points, Origin::BOOK);
}

fn add_components(ledger: &mut Ledger, design: &Design) {
    let gross = ledger.total();
    let counts = [Rarity::Common, Rarity::Rare, Rarity::Exotic]
        .map(|rarity| components::count(design, rarity));
    for component in components::linked(design) {
        let rarity = component.rarity;
        let label = format!(
            "{} ({}, by {})",
            component.title(),
            rarity.name().to_lowercase(),
            component.law.name()
        );
        let line = ledger.add(&label, -rarity.mana());
        if counts == [0, 1, 1] && rarity == Rarity::Exotic {
            line.origin(RARE_AND_EXOTIC);
        }
    }
    ledger.add_any(
        "Two rare components together",
        -components::rare_pair_bonus(design),
        Origin::BOOK,
    );
    ledger.limit(
        "Components save at most 50",
        Operation::AtLeast(gross - MOST_DISCOUNT),
        Origin::BOOK,
    );
    let origin = if gross < LEAST_COST { NEVER_DEARER } else { Origin::BOOK };
    ledger.limit("Components stop here", Operation::AtLeast(gross.min(LEAST_COST)), origin);
}
