//! A wish's figures as parts of a spell, and a grimoire spell as one caster would cast it.

use super::damage::Damage;
use super::rulings::{HEALING, NATURAL_DAMAGE, SIZE};
use super::tables::{self, Scale};
use super::{Caster, Design, Distance, Duration, Effect, Figures, Level, Spell, Terms, Unit};
use crate::play::grimoire::{Figure, Idea, Length, Period};
use crate::play::{Choice, DAY, HOUR, HouseRules, MINUTE, words};

/// How long the things that name the house Sizes are, in inches, from Coin to House.
const SIZES: [i32; 6] = [1, 6, 36, 72, 108, 540];
/// How far off we take the horizon to be.
const HORIZON: Length = Length::MILE.times(3);

/// A spell that the caster has learned by that name is cast so, unless runes are better. One that
/// is no use two rounds late is cast in one.
pub(super) fn fit(idea: Idea, caster: &Caster, spell: &mut Spell, terms: &mut Terms) {
    let Figures { first, second, .. } = Figures::of(caster, spell, *terms);
    let learned = caster.learned_now(spell);
    spell.design.learned =
        !caster.sheet.is_adept() || (learned.get() > 0 && learned >= first.min(second));
    terms.one_round |= matches!(idea, Idea::FeatherFall | Idea::Counterspell);
}

/// A spell that the GM has priced has no place for a figure that would change its parts.
pub(super) fn apply(figure: Figure, design: &mut Design, rules: &HouseRules) -> Option<String> {
    match figure {
        Figure::Duration(period) => set_duration(design, period, rules),
        _ if !design.is_itemised() => None,
        Figure::Dice { count, .. } => design.change_part(|effect| with_dice(effect, count, rules)),
        Figure::Targets(count) => set_targets(design, count),
        Figure::Size(across) => set_size(design, across, rules),
        Figure::Weight(weight) if !design.only_makes() => {
            let pounds = weight.pounds().into();
            design.set_part(Effect::Mass(pounds)).then(|| format!("{} lb", pounds.get()))
        }
        Figure::Weight(_) => None,
        Figure::Distance(length) => set_distance(design, length),
    }
}

impl Design {
    /// Whether it creates or summons something, and acts on nothing else.
    fn only_makes(&self) -> bool {
        let makes = |effect| matches!(effect, Effect::Create { .. } | Effect::Summon { .. });
        self.has(makes) && !self.has(Effect::is_extent)
    }

    /// Replaces the first part that `change` has a new effect for, and gives its words.
    fn change_part(
        &mut self,
        change: impl Fn(Effect) -> Option<(Effect, String)>,
    ) -> Option<String> {
        self.parts.iter_mut().find_map(|part| {
            let (effect, said) = change(part.effect)?;
            *part = effect.into();
            Some(said)
        })
    }
}

/// The game has no dice of damage, so each die is a Step, or a level of healing.
fn with_dice(effect: Effect, count: i32, rules: &HouseRules) -> Option<(Effect, String)> {
    let effect = match effect {
        Effect::MagicalDamage { harm, .. } => Effect::MagicalDamage { steps: count.into(), harm },
        Effect::NaturalDamage(_) => {
            let bands = Scale::new(&NATURAL_DAMAGE, rules).bands;
            let band = bands.iter().find(|band| band.modifier >= count).or(bands.last())?;
            Effect::NaturalDamage((band.ceiling as i32).into())
        }
        Effect::Heal { severity, .. } => {
            let worst = Scale::new(&HEALING, rules).bands.last()?.ceiling as i32;
            let levels = Level::new(count.min(worst));
            let said = words::count(levels.get(), "level") + " of healing";
            return Some((Effect::Heal { severity: severity.max(levels), levels }, said));
        }
        _ => return None,
    };
    Some((effect, Damage::of(effect, rules)?.written("", rules)))
}

fn set_targets(design: &mut Design, count: i32) -> Option<String> {
    let before = design.targets().unwrap_or(1).max(1);
    if design.only_makes() || !design.set_part(Effect::Targets(count.into())) {
        return None;
    }
    let count = design.targets()?;
    // Each of them weighs as much as the first.
    design.change_part(|effect| {
        let Effect::Mass(pounds) = effect else { return None };
        let pounds = (pounds.get() / before).max(1).saturating_mul(count);
        (count != before).then(|| (Effect::Mass(pounds.into()), String::new()))
    });
    design.on_caster &= count == 1;
    Some(words::count(count, "target"))
}

fn set_size(design: &mut Design, across: Length, rules: &HouseRules) -> Option<String> {
    if !design.only_makes() {
        let yards = across.yards().into();
        let is_set = !design.on_caster && design.set_part(Effect::Area(yards));
        return is_set.then(|| words::count(yards.get(), "yard") + " across");
    }
    let inches = across.in_units_of(Length::INCH);
    let size = Level::new(SIZES.partition_point(|&most| most < inches) as i32 + 1);
    let said = || format!("Size {}", Scale::new(&SIZE, rules).name(size.get()));
    design.change_part(|effect| match effect {
        Effect::Create { complexity, .. } => Some((Effect::Create { size, complexity }, said())),
        Effect::Summon { distance, .. } => Some((Effect::Summon { size, distance }, said())),
        _ => None,
    })
}

fn set_distance(design: &mut Design, length: Length) -> Option<String> {
    let summoned = design.change_part(|effect| {
        let Effect::Summon { size, distance: Distance::Near | Distance::Far } = effect else {
            return None;
        };
        let distance = if length > HORIZON { Distance::Far } else { Distance::Near };
        Some((
            Effect::Summon { size, distance },
            format!("from {}", distance.name().to_lowercase()),
        ))
    });
    let has_range = design.has(|effect| matches!(effect, Effect::Range(_)));
    if summoned.is_some() || (design.on_caster && !has_range) {
        return summoned;
    }
    let yards = length.yards().into();
    let is_set = design.set_part(Effect::Range(yards));
    is_set.then(|| format!("range {}", words::count(yards.get(), "yard")))
}

fn set_duration(design: &mut Design, period: Period, rules: &HouseRules) -> Option<String> {
    if design.heals() {
        return None;
    }
    design.duration = match period {
        Period::Permanent => Duration::new(1, Unit::Permanent),
        Period::Rounds(rounds) => Duration::new(rounds, Unit::Rounds),
        Period::Seconds(..MINUTE) => {
            Duration::new(period.in_units_of(tables::round(rules), 1)?, Unit::Rounds)
        }
        Period::Seconds(seconds) => {
            // The largest unit that measures it exactly, unless the count would be too high.
            let (length, unit) = [(DAY, Unit::Days), (HOUR, Unit::Hours)]
                .into_iter()
                .find(|&(length, _)| seconds % length == 0 || seconds > 100 * length)
                .unwrap_or((MINUTE, Unit::Minutes));
            Duration::new(period.in_units_of(length, 1)?, unit)
        }
    };
    Some(design.duration.written().to_lowercase())
}
