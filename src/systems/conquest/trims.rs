//! Making a spell cheaper while it stays the same spell: a shorter range or duration, a smaller
//! area, fewer dice.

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
        for smaller in
            AREAS.iter().rev().map(|(sizes, _)| sizes[design.area.measure.column()] / stretch)
        {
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
            add(
                3,
                full - cost::DamagePrice::of(damage, skill, rules).total(),
                Trim::Damage(damage),
            );
        }
    }
    ladders
}

/// The trims to `count` parts, from part `first` on, that save `wanted` or the least more, and what
/// they save.
fn closest(
    ladders: &[Ladder; 4],
    first: usize,
    count: usize,
    wanted: i32,
) -> Option<(i32, [Option<Trim>; 4])> {
    if count == 0 {
        return Some((0, [None; 4]));
    }
    let mut best = None;
    for part in first..=ladders.len() - count {
        let ladder = &ladders[part];
        let (small, enough) =
            ladder.split_at(ladder.partition_point(|(saving, _)| *saving < wanted));
        for &(saving, trim) in if count == 1 { &enough[..enough.len().min(1)] } else { small } {
            if let Some((more, mut trims)) = closest(ladders, part + 1, count - 1, wanted - saving)
                && best.is_none_or(|(least, _)| saving + more < least)
            {
                trims[part] = Some(trim);
                best = Some((saving + more, trims));
            }
        }
    }
    best
}

/// Saves at least `wanted` Mana by changing the fewest parts of the spell, and of those ways, the
/// one that gives up least. Returns the change in words, and the trimmed design.
pub(super) fn smallest(
    design: &Design,
    wanted: i32,
    skill: i32,
    rules: &HouseRules,
) -> Option<(String, Design)> {
    let ladders = ladders(design, skill, rules);
    let (_, best) = (1..=4).find_map(|count| closest(&ladders, 0, count, wanted))?;
    let (mut trimmed, mut change) = (design.clone(), String::new());
    for &trim in best.iter().flatten() {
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
