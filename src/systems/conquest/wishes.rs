//! Fitting a spell to the figures of a wish, and a grimoire spell to its caster.

use super::components::MOST_DISCOUNT;
use super::quote::Figures;
use super::tables::{AREAS, Die, Duration, Length, Measure, Outcome, Range};
use super::{Area, Caster, Casting, Design, Method, ROUND, Spell, price};
use crate::play::grimoire::{Figure, Period};
use crate::play::{Choice, HouseRules};

pub(super) fn apply(figure: Figure, design: &mut Design, rules: &HouseRules) -> Option<String> {
    let Area { measure, size } = design.area;
    match figure {
        Figure::Dice { count, sides } => {
            let damage = design.damage.as_mut()?;
            damage.dice.set(count);
            if let Some(sides) = sides {
                damage.die = Die::first_enough(|die| die.sides() as i32 >= sides);
            }
            Some(damage.written())
        }
        Figure::Targets(count) => matches!(measure, Measure::Caster | Measure::Creatures)
            .then(|| resize(design, Measure::Creatures, count, rules)),
        // A spell has one measure, so a count of creatures is not thrown away for a size.
        Figure::Size(length) => (measure != Measure::Creatures || size.get() == 1)
            .then(|| resize(design, Measure::Diameter, length.feet(), rules)),
        Figure::Weight(weight) => {
            (measure == Measure::Weight).then(|| resize(design, measure, weight.pounds(), rules))
        }
        Figure::Distance(_) if measure == Measure::Caster && design.range == Range::Touch => None,
        Figure::Distance(length) => {
            design.range = Range::first_enough(|range| yards(range) >= length.yards());
            Some(format!("range {}", design.range.name().to_lowercase()))
        }
        Figure::Duration(period) => prolong(design, period),
    }
}

/// Sets the area, up to the most that the table prices at the spell's grade.
fn resize(design: &mut Design, measure: Measure, size: i32, rules: &HouseRules) -> String {
    let size = size.min(AREAS[AREAS.len() - 1].size(measure) / price::stretch(design, rules));
    design.area = Area { measure, size: size.into() };
    measure.written(size)
}

/// How far a range is sure to reach. A line of sight may end at the next wall.
fn yards(range: Range) -> i32 {
    const MILE: i32 = 1760;
    match range {
        Range::Touch | Range::Sight => 0,
        Range::Yard => 1,
        Range::Yards5 => 5,
        Range::Yards10 => 10,
        Range::Yards25 => 25,
        Range::Yards50 => 50,
        Range::Yards75 => 75,
        Range::Yards100 => 100,
        Range::Yards150 => 150,
        Range::Yards200 => 200,
        Range::Yards250 => 250,
        Range::Yards300 => 300,
        Range::Yards500 => 500,
        Range::Miles5 => 5 * MILE,
        Range::Miles10 => 10 * MILE,
        Range::Miles25 => 25 * MILE,
        Range::Miles100 => 100 * MILE,
        Range::Miles1000 => 1000 * MILE,
        Range::World => i32::MAX,
    }
}

/// The seconds that a duration is sure to last, however its die falls and whatever the hour.
fn shortest(duration: Duration) -> i64 {
    match duration.length() {
        Length::Seconds(seconds) => seconds,
        Length::Rolled { plus, unit, .. } => (1 + plus) * unit,
        Length::UntilTheSunCrosses => 0,
        Length::Permanent => i64::MAX,
    }
}

fn prolong(design: &mut Design, period: Period) -> Option<String> {
    // Healing is rolled once, so a duration would only make it dearer.
    let heals = design.damage.is_some_and(|damage| damage.outcome == Outcome::Healing);
    if heals && design.duration == Duration::Instant {
        return None;
    }
    let seconds = period.seconds(ROUND).unwrap_or(i64::MAX);
    design.duration = Duration::first_enough(|duration| shortest(duration) >= seconds);
    design.choose_lingering();
    Some(match design.duration {
        Duration::Permanent => "permanent".into(),
        Duration::Deka => "lasts 1 deka (10 minutes)".into(),
        Duration::Dekas => "lasts 1d5+1 deka (20 to 60 minutes)".into(),
        duration => format!("lasts {}", duration.name()),
    })
}

/// Gives a grimoire spell the dice of its caster's skill, unless the wish gave some. One that is
/// beyond their Mana becomes a ritual if they know it as one, or if no components could save
/// enough.
pub(super) fn fit(caster: &Caster, spell: &mut Spell, casting: &mut Casting, rules: &HouseRules) {
    let dice = spell.design.usual_dice(&caster.sheet);
    if let Some(damage) = spell.design.damage.as_mut().filter(|damage| damage.dice.get() == 0) {
        damage.dice.set(dice);
    }
    let skill = Figures::of(caster, &spell.design, casting).lowest_matrix();
    let short = price::of(spell, skill, false, rules).gross - caster.sheet.most_mana().total();
    if short > MOST_DISCOUNT || (short > 0 && caster.knows_ritual(&spell.design)) {
        casting.method = Method::Ritual;
    }
}
