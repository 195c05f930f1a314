//! The four styles: how many words each allows, and how long each takes.

use super::plan::Plan;
use super::rulings::{BREWING, QUIET, TURN};
use super::{Caster, Casting, Design};
use crate::play::{HouseRules, MINUTE, span, words};

/// What each style past the first gives, in skill or in energy.
const MIX_BONUS: i32 = 2;
const MANTRAS_A_TURN: i32 = 7;

crate::choices! {
    pub enum Style {
        Mantric = "Mantric",
        Runic = "Runic",
        Mudric = "Mudric",
        Alchemy = "Alchemy",
    }
}

crate::choices! {
    /// How much of the phrase is used, and the bonus that an Archmage has for it.
    pub enum Utterance: bonus -> i32 {
        Whole = "Every word" => 0,
        Verb = "The verb alone" => 2,
        Nothing = "No words" => 4,
    }
}

/// What mixing styles gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub energy: i32,
    pub skill: i32,
}

impl Mix {
    /// With `extra` styles past the first, of which up to `for_energy` give energy.
    pub fn new(extra: i32, for_energy: i32) -> Self {
        let for_energy = for_energy.min(extra);
        Self { energy: MIX_BONUS * for_energy, skill: MIX_BONUS * (extra - for_energy) }
    }
}

/// How long a spell takes to cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastingTime {
    /// The group's time for brewing, where that is the slowest part.
    Minutes(i32),
    /// An Archmage's spell without words, which leaves room for an ordinary one.
    HalfRound,
    Turns(i32),
}

impl CastingTime {
    pub fn of(caster: &Caster, plan: &Plan<'_>, casting: &Casting, rules: &HouseRules) -> Self {
        let design = plan.design;
        if design.utterance == Utterance::Nothing && !design.is_potion() {
            return Self::HalfRound;
        }
        let pace = Pace::of(caster, design, casting, rules);
        let said = Self::Turns(pace.turns(&design.styles, plan.count, plan.prepositions));
        let brewed = Self::Minutes(rules.number(&BREWING));
        let is_slower = brewed.seconds(caster, rules) > said.seconds(caster, rules);
        if design.is_potion() && is_slower { brewed } else { said }
    }

    /// How far it moves the caster's clock. Half a round moves it only if it is the second half.
    pub fn seconds(self, caster: &Caster, rules: &HouseRules) -> i64 {
        let round = i64::from(rules.number(&TURN));
        match self {
            Self::Minutes(minutes) => i64::from(minutes) * MINUTE,
            Self::HalfRound => i64::from(caster.mid_round) * round,
            Self::Turns(turns) => i64::from(turns) * round,
        }
    }

    pub fn written(self) -> String {
        match self {
            Self::Minutes(minutes) => span(i64::from(minutes) * MINUTE),
            Self::HalfRound => "half a round".into(),
            Self::Turns(turns) => words::count(turns, "turn"),
        }
    }
}

/// The most words for a level of Arcane Language or Rune Lore.
///
/// RULING (Mantric Spells; Runic Spells): "minus 9, divided by two" is read in that order and
/// rounded down. Prepositions do not count.
pub fn word_limit(skill: i32) -> i32 {
    (skill - 9).max(0) / 2
}

/// How fast one caster gets words out.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    hands: i32,
    subtle: bool,
    /// Mantras a turn, if they are only thought.
    quiet: Option<i32>,
    /// Whether the runes are already set.
    prepared: bool,
}

impl Pace {
    pub fn of(caster: &Caster, design: &Design, casting: &Casting, rules: &HouseRules) -> Self {
        let prepared = design.uses(Style::Runic) && caster.block(design).is_some();
        Self { prepared, ..Self::unprepared(caster, casting, rules) }
    }

    pub(super) fn unprepared(caster: &Caster, casting: &Casting, rules: &HouseRules) -> Self {
        let has = |advantage| caster.sheet.advantages[advantage];
        Self {
            hands: caster.sheet.hands.get(),
            subtle: casting.subtle && has(super::Advantage::Subtle),
            quiet: (casting.quiet && has(super::Advantage::Quiet)).then(|| rules.number(&QUIET)),
            prepared: false,
        }
    }

    /// The turns that the slowest of `styles` takes over `words` that count, and some
    /// `prepositions`.
    ///
    /// RULING (Mudric Spells): a mudra's prepositions count towards its time, but bring no penalty.
    pub fn turns(self, styles: &[Style], words: i32, prepositions: i32) -> i32 {
        let unseen_and_unheard =
            self.subtle && self.quiet.is_some() && styles.contains(&Style::Mantric);
        let turns = |style: &Style| {
            let (count, each_turn) = match style {
                Style::Mantric => (words, self.quiet.unwrap_or(MANTRAS_A_TURN)),
                Style::Runic if self.prepared => (words.min(1), 1),
                Style::Runic => (words, self.hands),
                Style::Mudric if unseen_and_unheard => (words + prepositions, 1),
                Style::Mudric => (words + prepositions, if self.subtle { 2 } else { self.hands }),
                Style::Alchemy => (1, 1),
            };
            (count + each_turn - 1) / each_turn
        };
        styles.iter().map(turns).max().unwrap_or(0)
    }
}
