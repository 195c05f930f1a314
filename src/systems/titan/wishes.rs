//! Fitting a spell to the figures of a wish, and a grimoire spell to its caster.

use super::effects::{Effect, Kind};
use super::lexicon::{RANGES, Word};
use super::recipes::row;
use super::rulings::TURN;
use super::styles::{Style, word_limit};
use super::{Bill, Caster, Casting, Design, Sheet, Spell, Term, Trait};
use crate::play::grimoire::{Figure, Idea, Length, Period, Weight};
use crate::play::{HouseRules, MINUTE, span, words};

/// From this far, Seductus is a smaller penalty than the distance and worth its surcharge.
const FAR_METRES: i32 = 100;
/// Past this, Compar is a smaller penalty than the minutes and worth its surcharge.
const MOST_MINUTES: i32 = 6;
/// How high a cloud is taken to be.
const CLOUD_METRES: i32 = 2;
/// The chances at which a recipe is left as it is: when it strikes at once, and when there is time
/// to add gestures.
const FAIR_IN_A_HURRY: f64 = 0.5;
const FAIR: f64 = 0.7;

impl Sheet {
    /// Mantras or runes, whichever the caster is better at; mudras if they can use neither.
    fn usual_style(&self) -> Style {
        let [language, runes] = [Trait::Language, Trait::RuneLore].map(|of| self.level(of));
        match () {
            () if word_limit(language.max(runes)) < 2 => Style::Mudric,
            () if runes > language => Style::Runic,
            () => Style::Mantric,
        }
    }
}

/// Gives the recipe the caster's own Titan and style. If it is then beyond them or unlikely, it
/// tries adding gestures, and then the Titan's name.
pub(super) fn fit(
    idea: Idea,
    caster: &Caster,
    spell: &mut Spell,
    casting: &Casting,
    rules: &HouseRules,
) {
    let sheet = &caster.sheet;
    let titans = row(idea).map_or(&[][..], |row| row.titans);
    let best = titans.iter().rev().copied().max_by_key(|&titan| sheet.titans[titan]);
    let usual = sheet.usual_style();
    (spell.design.titan, spell.design.styles) = (best, vec![usual].into());
    if !sheet.unlearned(&spell.design).is_empty() {
        return;
    }
    let fair = if spell.design.is_instant(rules) { FAIR_IN_A_HURRY } else { FAIR };
    let (alone, mixed, silent) = (&[usual][..], &[usual, Style::Mudric][..], &[Style::Mudric][..]);
    let ways = [
        (alone, 0, false),
        (mixed, 0, false),
        (mixed, 1, false),
        (mixed, 0, true),
        (silent, 0, false),
    ];
    let (mut tried, mut surest) = (spell.clone(), 0.0);
    for (styles, for_energy, named) in ways {
        let design = &mut tried.design;
        let styles = if usual == Style::Mudric { alone } else { styles };
        (design.styles, design.named) = (styles.to_vec().into(), named);
        design.for_energy.set(for_energy);
        let quote = Bill::new(caster, &tried, casting, rules).quote;
        let chance = quote.chance.unwrap_or_default().get();
        if !quote.is_out_of_reach() && chance > surest {
            (*spell, surest) = (tried.clone(), chance);
        }
        if surest >= fair {
            return;
        }
    }
}

pub(super) fn apply(
    figure: Figure,
    design: &mut Design,
    casting: &mut Casting,
    rules: &HouseRules,
) -> Option<String> {
    match figure {
        Figure::Dice { count, sides } => design.set_dice(count, sides.unwrap_or(6)),
        Figure::Targets(count) => design.counts_targets().then(|| {
            design.targets.set(count);
            casting.aimed.clear();
            words::count(design.targets.get(), "target")
        }),
        Figure::Size(across) => design.set_size(across),
        Figure::Weight(weight) => design.set_weight(weight),
        Figure::Distance(length) => design.set_distance(length.metres()),
        Figure::Duration(period) => design.set_duration(period, rules),
    }
}

impl Design {
    fn effect_where(&mut self, suits: impl Fn(Kind) -> bool) -> Option<&mut Effect> {
        self.effects.iter_mut().find(|effect| suits(effect.kind))
    }

    fn drop_word(&mut self, word: Word) {
        self.words.retain(|term| *term != Term::Book(word));
    }

    /// Says whether the phrase now has `word`.
    fn take_up(&mut self, word: Word) -> bool {
        self.has(word) || self.words.add(Term::Book(word)).is_ok()
    }

    /// Damage is in d6 and healing is not rolled, so other dice go by their average.
    fn set_dice(&mut self, count: i32, sides: i32) -> Option<String> {
        let twice_average = count.saturating_mul(sides.saturating_add(1)).unsigned_abs();
        if self.harms() || self.dice.get() > 0 {
            self.dice.set(twice_average.div_ceil(7) as i32);
            return Some(format!("{}d6 damage", self.dice.get()));
        }
        let cure = self.effect_where(|kind| kind == Kind::Heal)?;
        cure.amount.set(twice_average.div_ceil(2) as i32);
        Some(format!("healing {} HP", cure.amount.get()))
    }

    /// A creature is priced by the hex, which is a yard across, and a gas or image by its volume.
    fn set_size(&mut self, across: Length) -> Option<String> {
        if let Some(control) = self.effect_where(|kind| kind == Kind::Control) {
            control.amount.set(across.yards());
            return Some(format!("a size of {} in hexes", control.amount.get()));
        }
        let is_sheet = self.has(Word::Ignem);
        if !is_sheet && !self.has_any(&[Word::Auram, Word::Imaginem]) {
            return None;
        }
        let gas = self.effect_where(|kind| kind.is_weighed() && kind != Kind::Teleport)?;
        let depth = if is_sheet { 1 } else { across.metres() };
        *gas = Effect::new(
            gas.kind,
            across.metres().saturating_mul(depth).saturating_mul(CLOUD_METRES),
            gas.other.get(),
        );
        Some(format!("{} m³, at {CLOUD_METRES} m high", gas.amount.get()))
    }

    fn set_weight(&mut self, weight: Weight) -> Option<String> {
        let effect = self.effect_where(Kind::is_weighed)?;
        effect.set_halves(weight.times(2).kilograms());
        Some(format!("{} kg", words::halves(effect.halves())))
    }

    fn set_distance(&mut self, metres: i32) -> Option<String> {
        if let Some(leap) = self.effect_where(|kind| kind == Kind::Teleport) {
            leap.other.set(metres);
            return Some(format!("a leap of {} m", leap.other.get()));
        }
        if self.has(Word::Vulgo) {
            return None;
        }
        self.distance.set(metres);
        // Up to 3 m, Circa's discount is worth its penalty.
        if metres > 3 {
            self.drop_word(Word::Circa);
        }
        // The GM is likely to veto Seductus on damage.
        let needs_word = metres >= FAR_METRES && self.dice.get() == 0 && !self.has_any(RANGES);
        let word = if needs_word && self.take_up(Word::Seductus) { " with Seductus" } else { "" };
        Some(format!("range {}{word}", self.written_distance()))
    }

    fn set_duration(&mut self, period: Period, rules: &HouseRules) -> Option<String> {
        if self.has(Word::Celero) || !(self.takes_minutes() || self.has(Word::Compar)) {
            return None;
        }
        let minutes = period.in_units_of(MINUTE, rules.number(&TURN).into());
        if let Some(minutes @ ..=MOST_MINUTES) = minutes {
            self.drop_word(Word::Compar);
            self.minutes.set(minutes);
            return Some(words::count(self.minutes.get(), "minute"));
        }
        self.take_up(Word::Compar).then(|| {
            let Some(minutes) = minutes else { return "Compar, as nothing lasts for ever".into() };
            let hours = minutes.unsigned_abs().div_ceil(60).next_power_of_two();
            match hours.ilog2() {
                0 => "Compar, for an hour or more".into(),
                margin => format!(
                    "Compar, for {} on a margin of {margin}",
                    span(i64::from(hours) * 60 * MINUTE)
                ),
            }
        })
    }
}
