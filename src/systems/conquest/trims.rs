//! Making a spell cheaper while it stays the same spell: a shorter range or duration, a smaller
//! area, fewer dice.

use super::tables::{AREAS, Duration, Measure, Range};
use super::{Damage, Design, price};
use crate::play::{Choice, HouseRules};

#[derive(Clone, Copy, Debug)]
enum Trim {
    Range(Range),
    Duration(Duration),
    Size(i32),
    Damage(Damage),
}

/// A trim, and the Mana that it saves.
#[derive(Clone, Copy, Debug)]
struct Rung {
    saving: i32,
    trim: Trim,
}

/// The trims to one part of a spell, each saving more than the last.
#[derive(Default)]
struct Ladder(Vec<Rung>);

impl Ladder {
    fn add(&mut self, saving: i32, trim: Trim) {
        if saving > self.0.last().map_or(0, |last| last.saving) {
            self.0.push(Rung { saving, trim });
        }
    }
}

/// How many parts of a spell can be trimmed.
const PARTS: usize = 4;

fn ladders(design: &Design, skill: i32, rules: &HouseRules) -> [Ladder; PARTS] {
    let [mut ranges, mut durations, mut sizes, mut dice]: [Ladder; PARTS] = Default::default();
    for &range in Range::ALL.iter().rev() {
        ranges.add(design.range.price() - range.price(), Trim::Range(range));
    }
    // A lasting spell made instant would be another spell.
    for &duration in Duration::ALL[1..].iter().rev() {
        durations.add(design.duration.price() - duration.price(), Trim::Duration(duration));
    }
    if design.area.measure != Measure::Caster {
        let size = design.area.size.get();
        let stretch = price::stretch(design, rules);
        let full = price::area(design, size, rules).price;
        for smaller in AREAS.iter().rev().map(|row| row.size(design.area.measure) / stretch) {
            if (1..size).contains(&smaller) {
                sizes.add(full - price::area(design, smaller, rules).price, Trim::Size(smaller));
            }
        }
    }
    if let Some(mut damage) = design.damage {
        let price = |damage| price::DamagePrice::of(damage, skill, rules).total();
        let full = price(damage);
        // Extra points go first, then dice down to the last.
        while damage.points.get() + damage.dice.get() > 1 {
            if damage.points.get() > 0 {
                damage.points.shift(-1)
            } else {
                damage.dice.shift(-1)
            }
            dice.add(full - price(damage), Trim::Damage(damage));
        }
    }
    [ranges, durations, sizes, dice]
}

/// A trim or none for each part, and what they save together.
#[derive(Clone, Copy, Default)]
struct Plan {
    saving: i32,
    trims: [Option<Trim>; PARTS],
}

/// The trims to `count` parts, from part `first` on, that save `wanted` or the least more.
fn closest(ladders: &[Ladder; PARTS], first: usize, count: usize, wanted: i32) -> Option<Plan> {
    if count == 0 {
        return Some(Plan::default());
    }
    let plans = (first..=PARTS - count).flat_map(|part| {
        let rungs = &ladders[part].0;
        let (small, enough) = rungs.split_at(rungs.partition_point(|rung| rung.saving < wanted));
        let tried = if count == 1 { &enough[..enough.len().min(1)] } else { small };
        tried.iter().filter_map(move |rung| {
            let mut plan = closest(ladders, part + 1, count - 1, wanted - rung.saving)?;
            plan.saving += rung.saving;
            plan.trims[part] = Some(rung.trim);
            Some(plan)
        })
    });
    plans.min_by_key(|plan| plan.saving)
}

pub(super) struct Trimmed {
    /// The change in words: "Trim to 5 yards".
    pub change: String,
    pub design: Design,
}

/// Saves at least `wanted` Mana by changing the fewest parts of the spell, and of those ways, the
/// one that gives up least.
pub(super) fn smallest(
    design: &Design,
    wanted: i32,
    skill: i32,
    rules: &HouseRules,
) -> Option<Trimmed> {
    let ladders = ladders(design, skill, rules);
    let best = (1..=PARTS).find_map(|count| closest(&ladders, 0, count, wanted))?;
    let mut trimmed = design.clone();
    let mut changes = Vec::new();
    for &trim in best.trims.iter().flatten() {
        let now = match trim {
            Trim::Range(range) => {
                trimmed.range = range;
                range.name().to_lowercase()
            }
            Trim::Duration(duration) => {
                trimmed.duration = duration;
                duration.name().to_lowercase()
            }
            Trim::Size(size) => {
                trimmed.area.size.set(size);
                design.area.measure.written(size)
            }
            Trim::Damage(damage) => {
                trimmed.damage = Some(damage);
                damage.written()
            }
        };
        changes.push(now);
    }
    Some(Trimmed { change: format!("Trim to {}", changes.join(" and ")), design: trimmed })
}
