//! The itemised Difficulty: a line for each part of a spell.

use super::rulings::{self, DAMAGE, DURATION, DamageReading, EXTENTS};
use super::tables::{self, Charge, Scale};
use super::{Design, Duration, Effect, Level, Modifier, Part, Shift, Unit};
use crate::play::{Choice, HouseRules, Ledger, Origin, words};

/// One line's words and figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    pub label: String,
    pub modifier: i32,
    pub origin: Origin,
}

impl Price {
    fn or_gms(self, modifier: Modifier) -> Self {
        match modifier {
            Some(modifier) => Self { modifier: modifier.get(), origin: Origin::GM, ..self },
            None => self,
        }
    }

    pub(super) fn enter(&self, ledger: &mut Ledger) {
        ledger.add(&self.label, self.modifier).origin(self.origin);
    }
}

/// 1 for each 2 Steps or part of 2.
fn per_two_steps(steps: i32) -> i32 {
    (steps.abs() + 1) / 2
}

/// The severity that is left after healing `levels` of it.
pub fn healed(severity: Level, levels: Level) -> i32 {
    (severity.get() - levels.get()).max(0)
}

pub fn of_part(part: &Part, duration: Duration, rules: &HouseRules) -> Price {
    let scale = match rulings::table_for(part.effect) {
        Some(table) => Scale::new(table, rules),
        None => Scale { bands: Vec::new(), origin: Origin::BOOK },
    };
    let by_book = |label: String, modifier: i32| Price { label, modifier, origin: Origin::BOOK };
    let by_table = |label: String, amount: i32, extra: i32| {
        let Charge { modifier, origin } = scale.price(amount.into());
        Price { label, modifier: modifier + extra, origin }
    };
    let by_level = |level: Level, detail: &str, extra: i32| {
        let mut label = format!("{}: {}", part.effect.name(), scale.name(level.get()));
        words::append(&mut label, ", ", &detail.to_ascii_lowercase());
        by_table(label, level.get(), extra)
    };
    // The book charges nothing up to `most`, unless the group has given so little a row.
    let is_free = |amount: i32, most: i32| {
        let small = i64::from(amount)..=i64::from(most);
        amount <= most && !scale.bands.iter().any(|band| small.contains(&band.ceiling))
    };
    let price = match part.effect {
        Effect::Targets(amount) | Effect::Mass(amount) | Effect::Area(amount)
            if is_free(amount.get(), 0) =>
        {
            by_book("A handful at most".into(), 0)
        }
        Effect::Range(yards) if is_free(yards.get(), 1) => {
            by_book("Touch, or within a yard".into(), 0)
        }
        Effect::Targets(count) => by_table(words::count(count.get(), "target"), count.get(), 0),
        Effect::Mass(pounds) => by_table(format!("{} lb", pounds.get()), pounds.get(), 0),
        Effect::Area(yards) => {
            by_table(words::count(yards.get(), "yard") + " across", yards.get(), 0)
        }
        Effect::Range(yards) => {
            by_table(words::count(yards.get(), "yard") + " away", yards.get(), 0)
        }
        Effect::NaturalDamage(level) | Effect::Transform(level) => by_level(level, "", 0),
        Effect::Create { size, complexity } => {
            by_level(size, complexity.name(), complexity.modifier())
        }
        Effect::Summon { size, distance } => by_level(size, distance.name(), distance.modifier()),
        Effect::Modify { steps, .. } => by_book(
            Shift::of(part).map(|shift| shift.written()).unwrap_or_default(),
            per_two_steps(steps.get()),
        ),
        Effect::MagicalDamage { steps, harm } => magical_damage(
            format!("{}: {}", harm.name(), words::count(steps.get(), "Step")),
            steps.get(),
            duration,
            rules,
        ),
        // RULING (Healing): several levels at once cost the sum of the levels crossed.
        Effect::Heal { severity, levels } => {
            let left = healed(severity, levels);
            let lower =
                (left + 1..severity.get()).map(|level| scale.price(level.into()).modifier).sum();
            by_level(severity, &format!("to {}", scale.name(left)), lower)
        }
        Effect::Other => by_book("Other".into(), 0),
    };
    price.or_gms(part.gm_modifier)
}

/// RULING (Damage): an instant counts as one round.
fn magical_damage(label: String, steps: i32, duration: Duration, rules: &HouseRules) -> Price {
    let round = tables::round(rules);
    let rounds = ((duration.seconds(round) + round - 1) / round).clamp(1, 1_000_000) as i32;
    let modifier = match rules.choice(&DAMAGE) {
        DamageReading::EachRound => per_two_steps(steps) * rounds,
        DamageReading::AllRounds => per_two_steps(steps * rounds),
        DamageReading::Once => per_two_steps(steps),
    };
    if rounds == 1 {
        return Price { label, modifier, origin: Origin::BOOK };
    }
    Price { label: format!("{label} for {rounds} rounds"), modifier, origin: rules.origin(&DAMAGE) }
}

pub fn of_duration(duration: Duration, rules: &HouseRules) -> Price {
    let label = duration.written();
    if duration.unit == Unit::Instant {
        return Price { label, modifier: 0, origin: Origin::BOOK };
    }
    let Charge { modifier, origin } = if duration.is_timed() {
        Scale::new(&DURATION, rules).price(duration.seconds(tables::round(rules)))
    } else {
        Charge { modifier: 0, origin: Origin::GM }
    };
    Price { label, modifier, origin }.or_gms(duration.gm_modifier)
}

/// The modifier that a part has unless the GM gives one.
pub fn usual_for_effect(effect: Effect, duration: Duration, rules: &HouseRules) -> i32 {
    of_part(&effect.into(), duration, rules).modifier
}

/// The modifier that a Duration has unless the GM gives one.
pub fn usual_for_duration(duration: Duration, rules: &HouseRules) -> i32 {
    of_duration(Duration { gm_modifier: None, ..duration }, rules).modifier
}

/// A price for each part, then one for the Duration if there is one.
pub fn of_design(design: &Design, rules: &HouseRules) -> Vec<Price> {
    let mut prices: Vec<Price> = Vec::new();
    let mut worst: Option<usize> = None;
    for (index, part) in design.parts.iter().enumerate() {
        prices.push(of_part(part, design.duration, rules));
        if part.effect.is_extent() && !rules.departs(&EXTENTS) {
            let kept = worst
                .filter(|&worst| prices[worst].modifier >= prices[index].modifier)
                .unwrap_or(index);
            if let Some(earlier) = worst.replace(kept) {
                let dropped = &mut prices[if kept == index { earlier } else { index }];
                dropped.modifier = 0;
                dropped.label.push_str(" (only the worst counts)");
            }
        }
    }
    if design.duration.unit != Unit::Instant {
        prices.push(of_duration(design.duration, rules));
    }
    prices
}
