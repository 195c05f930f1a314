//! Making a spell cheaper while it stays the same spell: a shorter range or duration, a smaller area, fewer dice.

use super::tables::{AREAS, Duration, Measure, Range};
use super::{Damage, Design, cost};
use crate::play::{Choice, HouseRules, words};

#[derive(Clone, Copy, Debug)]
enum Trim {
    Range(Range),
    Duration(Duration),
    Size(i32),
    Damage(Damage),
}

/// The trims to one part of a spell, each with the Mana that it saves, the smallest first.
type Ladder = Vec<(i32, Trim)>;

fn ladders(design: &Design, skill: i32, rules: &HouseRules) -> [Ladder; 4] {
    let mut ladders = [const { Vec::new() }; 4];
    let mut add = |part: usize, saving: i32, trim: Trim| {
        let ladder: &mut Ladder = &mut ladders[part];
        if saving > ladder.last().map_or(0, |(last, _)| *last) {
            ladder.push((saving, trim));
        }
    };
    for &range in Range::ALL.iter().rev() {
        add(0, design.range.price() - range.price(), Trim::Range(range));
    }
    // A lasting spell made instant would be another spell.
    for &duration in Duration::ALL[1..].iter().rev() {
        add(1, design.duration.price() - duration.price(), Trim::Duration(duration));
    }
    if design.area.measure != Measure::Caster {
        let (size, stretch) = (design.area.size.get(), cost::stretch(design, rules));
        let full = cost::area(design, size, rules).price;
        for smaller in AREAS.iter().rev().map(|(sizes, _)| sizes[design.area.measure.column()] / stretch) {
            if (1..size).contains(&smaller) {
                add(2, full - cost::area(design, smaller, rules).price, Trim::Size(smaller));
            }
        }
    }
    if let Some(mut damage) = design.damage {
        let full = cost::DamagePrice::of(damage, skill, rules).total();
        // Extra points go first, then dice down to the last.
        while damage.points.get() + damage.dice.get() > 1 {
            if damage.points.get() > 0 {
                damage.points.shift(-1)
            } else {
                damage.dice.shift(-1)
            }
            add(3, full - cost::DamagePrice::of(damage, skill, rules).total(), Trim::Damage(damage));
        }
    }
    ladders
}

/// The trims, one from each of `ladders`, that save `wanted` or the least more.
fn closest(ladders: &[&Ladder], wanted: i32) -> Option<Vec<(i32, Trim)>> {
    let (first, rest) = ladders.split_first()?;
    let too_small = first.partition_point(|(saving, _)| *saving < wanted);
    if rest.is_empty() {
        return first.get(too_small).map(|&trim| vec![trim]);
    }
    let with_rest = |&trim: &(i32, Trim)| Some([vec![trim], closest(rest, wanted - trim.0)?].concat());
    first[..too_small].iter().filter_map(with_rest).min_by_key(|trims| saved(trims))
}

fn saved(trims: &[(i32, Trim)]) -> i32 {
    trims.iter().map(|(saving, _)| saving).sum()
}

/// Saves at least `wanted` Mana by changing the fewest parts of the spell, and of those ways, the one that gives up
/// least. Returns the change in words, and the trimmed design.
pub(super) fn smallest(design: &Design, wanted: i32, skill: i32, rules: &HouseRules) -> Option<(String, Design)> {
    let ladders = ladders(design, skill, rules);
    let best = (1..=4).find_map(|parts| {
        let choices = (1..16_u32).filter(|choice| choice.count_ones() == parts);
        let trims = choices.filter_map(|choice| {
            let chosen: Vec<&Ladder> =
                (0..4).filter(|part| choice >> part & 1 == 1).map(|part| &ladders[part]).collect();
            closest(&chosen, wanted)
        });
        trims.min_by_key(|trims| saved(trims))
    })?;
    let (mut trimmed, mut change) = (design.clone(), String::new());
    for (_, trim) in best {
        let now = match trim {
            Trim::Range(range) => {
                trimmed.range = range;
                range.name().to_ascii_lowercase()
            }
            Trim::Duration(duration) => {
                trimmed.duration = duration;
                duration.name().to_ascii_lowercase()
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
        words::append(&mut change, " and ", &now);
    }
    Some((format!("Trim to {change}"), trimmed))
}
