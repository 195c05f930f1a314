//! A spell's price in Mana, line by line.

use super::components::{self, LEAST_COST, MOST_DISCOUNT, Rarity};
use super::matrix::Matrix;
use super::rulings::{DAMAGE, DamageReading, GRADES, GradeReading, TECHNIQUES};
use super::tables::Measure;
use super::{Damage, Design, Spell};
use crate::play::{Choice, HouseRules, Ledger, Operation, Origin, words};

const BORROWED_FORCE: Origin =
    Origin::inferred("The book says that an image with touch uses Force, so Force is bought too.");
const BETWEEN_ROWS: Origin = Origin::inferred("A size between two rows of the table takes the higher.");
const RARE_AND_EXOTIC: Origin =
    Origin::inferred("The book’s table has no row for one rare and one exotic. Its other rows make it 35.");
const NEVER_DEARER: Origin =
    Origin::inferred("Components cannot take a cost under 5. A spell that is cheaper than that keeps its own price.");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    pub ledger: Ledger,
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
pub fn price(spell: &Spell, lowest_skill: i32, with_components: bool, rules: &HouseRules) -> Price {
    let design = &spell.design;
    let mut ledger = Ledger::new("Cost", "Mana");
    add_matrixes(&mut ledger, design, rules);
    let beyond_table = add_area(&mut ledger, design, rules);
    ledger.add(design.range.name(), design.range.price());
    ledger.add_any(design.duration.name(), design.duration.price(), Origin::BOOK);
    if let Some(damage) = design.damage {
        add_damage(&mut ledger, damage, lowest_skill, rules);
    }
    let gross = ledger.total();
    let mut worth = 0;
    if with_components {
        worth = components::worth(design);
        add_components(&mut ledger, design);
    }
    let saved = gross - ledger.total();
    ledger.settle(&spell.gm);
    ledger.limit("No less than nothing", Operation::AtLeast(0), Origin::GM);
    Price { ledger, saved, wasted: worth - saved, beyond_table }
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
    let line = ledger.times(&names.join(" + "), techniques.iter().map(|technique| technique.multiplier()).sum());
    if techniques.len() > 1 {
        line.origin(rules.origin(&TECHNIQUES));
    }
}

/// Returns whether the area is beyond the table, in which case it has the last row's price.
fn add_area(ledger: &mut Ledger, design: &Design, rules: &HouseRules) -> bool {
    let (measure, size) = (design.area.measure, design.area.size.get());
    let form = design.worst_form();
    let grade = form.map_or(1, |form| form.grade.get());
    let reading = rules.choice(&GRADES);
    let bought = if reading == GradeReading::Shrinks { size * grade } else { size };
    let row = match measure {
        // The caster cannot be shrunk, so the grade multiplies that row's price of 1.
        Measure::Caster => Some((size, if reading == GradeReading::Shrinks { grade } else { 1 })),
        _ => measure.row(bought),
    };
    let (row_size, row_price) = row.unwrap_or((size, 100));
    let mut label = measure.written(size);
    words::append(&mut label, ", ", &form.map_or("", super::Form::name).to_ascii_lowercase());
    if row.is_none() {
        label += " (beyond the table)";
    } else if row_size != size {
        label = format!("{label} (as {})", measure.written(row_size));
    }
    let price = match reading {
        GradeReading::Shrinks => row_price,
        GradeReading::Multiplies => row_price * grade,
        GradeReading::Divides => (row_price + grade - 1) / grade,
    };
    let line = ledger.add(&label, price);
    if grade > 1 {
        line.origin(rules.origin(&GRADES));
    } else if row_size != size {
        line.origin(BETWEEN_ROWS);
    }
    row.is_none()
}

fn add_damage(ledger: &mut Ledger, damage: Damage, skill: i32, rules: &HouseRules) {
    let (dice, price, die) = (damage.dice.get(), damage.die.price(), damage.die.name());
    let from_skill = dice.min(dice_from_skill(skill));
    let (plain, plain_price) = match rules.choice(&DAMAGE) {
        DamageReading::PriceOnce => (from_skill, from_skill.min(1) * price),
        DamageReading::SkillCaps => (dice.min(1), dice.min(1) * price),
        DamageReading::PriceEach => (from_skill, from_skill * price),
    };
    let (origin, outcome, extra) = (rules.origin(&DAMAGE), damage.outcome.name().to_ascii_lowercase(), dice - plain);
    ledger.add_any(&format!("{plain}{die} {outcome} at skill {skill}"), plain_price, origin);
    ledger.add_any(&format!("{extra}{die} extra {outcome}, {} each", price + 1), extra * (price + 1), origin);
    ledger.add_any(&words::count(damage.points.get(), "extra point"), damage.points.get(), Origin::BOOK);
}

fn add_components(ledger: &mut Ledger, design: &Design) {
    let gross = ledger.total();
    let counts = [Rarity::Common, Rarity::Rare, Rarity::Exotic].map(|rarity| components::count(design, rarity));
    for component in components::linked(design) {
        let rarity = component.rarity;
        let label =
            format!("{} ({}, by {})", component.title(), rarity.name().to_ascii_lowercase(), component.law.name());
        let line = ledger.add(&label, -rarity.mana());
        if counts == [0, 1, 1] && rarity == Rarity::Exotic {
            line.origin(RARE_AND_EXOTIC);
        }
    }
    ledger.add_any("Two rare components together", -components::rare_pair_bonus(design), Origin::BOOK);
    ledger.limit("Components save at most 50", Operation::AtLeast(gross - MOST_DISCOUNT), Origin::BOOK);
    let origin = if gross < LEAST_COST { NEVER_DEARER } else { Origin::BOOK };
    ledger.limit("Components stop here", Operation::AtLeast(gross.min(LEAST_COST)), origin);
}
