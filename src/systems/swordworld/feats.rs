//! Metamagic as it bears on one card: what its targets call for, what a feat gives, and when it
//! gives nothing.

use super::summary::length;
use super::tables::{Feat, Timing};
use super::{Card, Casting, MOST_TARGETS, Metamagic};
use crate::dice::typed;
use crate::play::Choice;

/// Ranges that no multiplier can stretch.
const FIXED_RANGES: [&str; 5] = ["touch", "caster", "self", "接触", "術者"];

impl Casting {
    /// The multiplier of Metamagic/Targets that reaches everyone listed. RULING (MP Consumption):
    /// how many more a widened area holds is for the GM to say.
    pub(super) fn targets_multiplier(&self, card: &Card) -> i32 {
        if self.targets.len() <= 1 || card.is_bullet() {
            return 1;
        }
        match card.most_targets() {
            2.. if self.metamagic.has(Feat::Area) => 1,
            most => self.targets.len().div_ceil(most) as i32,
        }
    }

    /// What `feat` multiplies the cost of `card` by: as declared, or as its targets demand.
    pub fn times(&self, feat: Feat, card: &Card) -> i32 {
        let least = if feat == Feat::Targets { self.targets_multiplier(card) } else { 1 };
        self.metamagic.times(feat).max(least)
    }

    /// Declares `feat`, or with 1 takes it back. Targets that are then out of reach are dropped.
    pub fn set_times(&mut self, feat: Feat, times: i32, card: &Card) {
        self.metamagic.set(feat, times);
        while feat == Feat::Targets && self.targets_multiplier(card) > times.max(1) {
            self.targets.remove(self.targets.len() - 1);
        }
    }

    /// The Metamagic that `card` is cast with.
    pub fn metamagic_for(&self, card: &Card) -> Metamagic {
        let mut metamagic = self.metamagic.clone();
        let times = self.times(Feat::Targets, card);
        if times != metamagic.times(Feat::Targets) {
            metamagic.set(Feat::Targets, times);
        }
        metamagic
    }
}

impl Feat {
    /// Why it would do nothing for `card`, if it would. It reads on from "because".
    pub fn why_idle(self, card: &Card) -> Option<&'static str> {
        let is_fixed = |range: &&str| typed::same_name(range, &card.range);
        Some(match self {
            Self::Targets if card.is_bullet() => "a gun holds one enchanted bullet at a time",
            Self::Targets if card.is_for_caster() => "this card is for its caster alone",
            Self::Distance if card.is_bullet() => "a bullet has the range of its gun",
            Self::Distance if FIXED_RANGES.iter().any(is_fixed) => "this card has no range",
            Self::Time if card.duration.get() == 0 => "this card gives no duration",
            Self::Time if !card.can_last() => "a bullet must be fired in the same round",
            Self::Area if card.most_targets() == 1 => "this card covers no area",
            Self::Accuracy if card.timing != Timing::Major => "this card is cast without a check",
            Self::PowerAssurance if !card.has_amount() || card.power.is_none() => {
                "this card has no Power roll"
            }
            _ => return None,
        })
    }

    /// What to tell a player who declares it for `card`, if it would do nothing.
    pub fn warning(self, card: &Card) -> Option<String> {
        let reason = self.why_idle(card)?;
        Some(format!("Metamagic/{} costs MP and does nothing, because {reason}.", self.name()))
    }

    /// What it makes of a figure on `card` at that multiplier, if the card gives the figure.
    pub fn gives(self, times: i32, card: &Card) -> Option<String> {
        match self {
            _ if self.why_idle(card).is_some() => None,
            Self::Targets => {
                let most = card.most_targets();
                (most < MOST_TARGETS)
                    .then(|| format!("It reaches {} targets.", most as i32 * times))
            }
            Self::Distance => {
                let range = typed::folded(&card.range);
                let (length, unit) = leading_number(&range)?;
                let is_plain = !unit.contains(|letter: char| letter.is_ascii_digit());
                is_plain.then(|| format!("Its range is {}{unit}.", length.saturating_mul(times)))
            }
            Self::Time => Some(format!("It lasts {}.", length(card.duration.get() * times))),
            _ => None,
        }
    }
}

/// The whole number that `text` starts with, and the rest.
fn leading_number(text: &str) -> Option<(i32, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

impl Card {
    /// How many bullets it fires: one, unless its Target says "3 bullets". It is 0 if it is no
    /// bullet.
    pub fn bullets(&self) -> i32 {
        if !self.is_bullet() {
            return 0;
        }
        let target = typed::folded(&self.target);
        let counted = leading_number(&target).filter(|(_, noun)| noun.trim() == "bullets");
        counted.map_or(1, |(count, _)| count.max(1))
    }

    /// Its range, if that is a number of metres.
    pub(super) fn metres(&self) -> Option<i32> {
        let range = typed::folded(&self.range);
        let (length, unit) = leading_number(&range)?;
        (length > 0 && ["", "m"].contains(&unit.trim())).then_some(length)
    }

    /// How many targets it reaches without Metamagic, as its Target says: "5", "all" or, as the
    /// books write it, "1 area (3 m)/5". Any other card reaches one.
    pub fn most_targets(&self) -> usize {
        if self.target.is_empty() {
            return 1;
        }
        let target = typed::folded(&self.target);
        let target = target.rsplit('/').next().unwrap_or_default().trim();
        let target = target.trim_start_matches("up to ");
        if target.split(' ').next() == Some("all")
            || ["space", "空間", "すべて", "全て"].contains(&target)
        {
            return MOST_TARGETS;
        }
        let Some((count, rest)) = leading_number(target) else { return 1 };
        let noun = rest.split_whitespace().next().unwrap_or_default();
        let counts_targets = ["", "targets", "characters", "creatures", "in", "体", "人"];
        if counts_targets.contains(&noun) { count.max(1) as usize } else { 1 }
    }
}
