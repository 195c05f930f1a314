//! Better ways to cast: cards and feats ranked by what they are expected to do, and which stone to
//! spend.

use super::conditions::Hindrances;
use super::list::Listed;
use super::odds::{Attempt, Odds};
use super::quote::can_pay;
use super::tables::{Class, Feat, Purpose, Timing};
use super::{Caster, Casting, Figures, Spell, Stand, Working};
use crate::dice::Average;
use crate::play::{Choice, HouseRules, words};

/// The feats that change what a spell is expected to do.
const DICE_FEATS: [Feat; 2] = [Feat::Accuracy, Feat::PowerAssurance];
/// Less than this is no gain, but rounding.
const MARGIN: f64 = 1e-9;

/// One card with one choice of feats, which the caster can cast at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    /// The card's place in the list.
    pub place: usize,
    /// Whether each of Accuracy and Power Assurance is used.
    pub feats: [bool; 2],
    /// The points in the stone that it needs, or 0.
    pub stone: i32,
    pub cost: i32,
    /// The damage or healing to expect on one target.
    pub mean: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Most,
    MostPerMp,
}

impl Goal {
    pub fn score(self, mean: f64, cost: i32) -> f64 {
        if self == Self::Most { mean } else { mean / f64::from(cost.max(1)) }
    }

    /// Whether `way` does better than `other`. Of two that do the same, the cheaper is better.
    pub fn prefers(self, way: &Way, other: &Way) -> bool {
        let gain = self.score(way.mean, way.cost) - self.score(other.mean, other.cost);
        gain > MARGIN || (gain > -MARGIN && way.cost < other.cost)
    }
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub change: String,
    pub result: String,
    /// The card to take up, if it is not the one in the builder.
    pub spell: Option<Spell>,
    pub casting: Casting,
}

/// The builder as it stands.
pub struct Adviser<'a> {
    pub caster: &'a Caster,
    pub casting: &'a Casting,
    pub rules: &'a HouseRules,
    pub list: &'a [Listed<'a>],
    pub working: &'a Working,
}

impl Adviser<'_> {
    /// The smallest stone that makes `cost` payable: 0 if none is needed, `None` if none will do.
    fn stone_for(&self, cost: i32) -> Option<i32> {
        let pays = |points: &i32| {
            can_pay(self.caster.mp.get(), (cost - points).max(0), cost.min(*points), self.rules)
        };
        if pays(&0) {
            Some(0)
        } else {
            self.caster.stones.iter().map(|stone| stone.get()).filter(pays).min()
        }
    }

    /// Every way to do what the builder's card does, at the same targets and with its other
    /// Metamagic.
    pub fn ways(&self) -> Vec<Way> {
        let (caster, purpose) = (self.caster, self.working.card.purpose);
        let (mut ways, mut plain) = (Vec::new(), self.casting.clone());
        for feat in DICE_FEATS {
            plain.metamagic.set(feat, 1);
        }
        let times = Feat::ALL
            .iter()
            .fold(1_i32, |times, &feat| times.saturating_mul(plain.metamagic.times(feat)));
        let figures: Vec<Figures> =
            Class::ALL.iter().map(|&class| Figures::in_class(caster, class, &plain)).collect();
        let [accuracy, assurance] = DICE_FEATS.map(|feat| usize::from(caster.sheet.feats[feat]));
        // Hundreds of cards share a handful of checks.
        let mut known: Vec<((Class, Timing, Stand), [Odds; 2])> = Vec::new();
        for (place, listed) in self.list.iter().enumerate() {
            let (card, figures) = (listed.card, &figures[listed.card.class.index()]);
            let alike = purpose != Purpose::Other && card.purpose == purpose;
            if !alike || !caster.sheet.grants(card) {
                continue;
            }
            let (stand, magic_power) = (plain.first_aim().stand(card), figures.magic_power());
            // A card whose target's figure is unknown would beat those with a known one unfairly.
            let unfair = stand == Stand::Secret && self.working.stand != Stand::Secret;
            if unfair || Hindrances::of(caster, card, &plain.metamagic).block() {
                continue;
            }
            let kind = (card.class, card.timing, stand);
            let found = known.iter().find(|(other, _)| *other == kind).map(|(_, odds)| *odds);
            let odds = found.unwrap_or_else(|| {
                let bonus = figures.check(card, magic_power, self.rules).total();
                let odds = [false, true].map(|twice| Attempt::new(card, bonus, twice).odds(stand));
                known.push((kind, odds));
                odds
            });
            let cost = (card.mp.get() - figures.saving(card)).saturating_mul(times);
            for assured in 0..=assurance {
                let mean = |full| figures.amount(card, magic_power, assured == 1, full).mean();
                let (full, resisted) = (mean(true), mean(false));
                for (twice, odds) in odds[..=accuracy].iter().enumerate() {
                    let cost = cost.saturating_mul(1 << (twice + assured));
                    let (feats, mean) = ([twice == 1, assured == 1], odds.mean(full, resisted));
                    ways.extend(self.stone_for(cost).map(|stone| Way {
                        place,
                        feats,
                        stone,
                        cost,
                        mean,
                    }));
                }
            }
        }
        ways
    }

    /// The best `count` of `ways`, the best first.
    pub fn ranked(ways: &[Way], goal: Goal, count: usize) -> Vec<Way> {
        let mut best: Vec<Way> = Vec::new();
        for way in ways {
            let place = best.partition_point(|other| !goal.prefers(way, other));
            if place < count {
                best.insert(place, *way);
                best.truncate(count);
            }
        }
        best
    }

    /// `way` in words, and as the builder would hold it.
    pub fn suggestion(&self, way: &Way) -> Suggestion {
        let listed = &self.list[way.place];
        let mut casting =
            Casting { stone: way.stone.into(), from_stone: None, ..self.casting.clone() };
        let mut change = String::from(listed.name());
        for (feat, used) in DICE_FEATS.into_iter().zip(way.feats) {
            casting.metamagic.set(feat, 1 + i32::from(used));
            words::append(&mut change, " + ", if used { feat.name() } else { "" });
        }
        if way.stone > 0 {
            change = format!("{change} + {}-point stone", way.stone);
        }
        let (mean, each) = (Average(way.mean), Average(Goal::MostPerMp.score(way.mean, way.cost)));
        let result = format!("{} MP, average {mean:.1} ({each:.1} per MP)", way.cost);
        Suggestion { change, result, spell: Some(listed.spell()), casting }
    }

    /// At most three, each of which can be cast at once.
    pub fn suggestions(&self) -> Vec<Suggestion> {
        let (working, mut suggestions) = (self.working, Vec::new());
        let (cost, problems) = (working.quote.cost, &working.quote.problems);
        let blocked = problems.blocker().is_some();
        let only_short = blocked
            && problems.iter().all(|problem| problem.key == "mp".into() || !problem.blocks());
        if let Some(stone) = self.stone_for(cost).filter(|stone| only_short && *stone > 0) {
            suggestions.push(Suggestion {
                change: format!("Spend the {stone}-point stone"),
                result: format!("{} MP of your own", (cost - stone).max(0)),
                spell: None,
                casting: Casting { stone: stone.into(), from_stone: None, ..self.casting.clone() },
            });
        }
        let (ways, mean, mut offered) = (self.ways(), working.mean(), None);
        let now = Way { place: 0, feats: [false; 2], stone: 0, cost, mean };
        // With a stone on offer for this card, another must beat it.
        let anything = blocked && suggestions.is_empty();
        for (goal, aim) in [(Goal::Most, ""), (Goal::MostPerMp, " per MP")] {
            let best = Self::ranked(&ways, goal, 1)
                .pop()
                .filter(|best| anything || goal.prefers(best, &now));
            if let Some(best) = best.filter(|best| offered.replace(*best) != Some(*best)) {
                let mut suggestion = self.suggestion(&best);
                suggestion.change =
                    format!("Most {}{aim}, {}", working.card.purpose.noun(), suggestion.change);
                suggestions.push(suggestion);
            }
        }
        suggestions
    }
}
