//! Better ways to cast: cards and feats ranked by what they are expected to do, and which stone to
//! spend.

use std::collections::HashMap;

use super::conditions::Hindrances;
use super::list::{self, Listed};
use super::odds::{Attempt, Odds};
use super::quote::can_pay;
use super::tables::{Feat, Purpose};
use super::{Caster, Casting, Figures, Flaw, Metamagic, Spell, Stand, Working};
use crate::dice::Average;
use crate::play::{Choice, HouseRules};

/// How many ways the chart ranks, beside those for the builder's own card.
const CHARTED: usize = 8;
/// Less than this is no gain, but rounding.
const MARGIN: f64 = 1e-9;

/// Whether each is used of the two feats that change what a spell is expected to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DiceFeats {
    pub accuracy: bool,
    pub assurance: bool,
}

impl DiceFeats {
    fn of(metamagic: &Metamagic) -> Self {
        Self {
            accuracy: metamagic.has(Feat::Accuracy),
            assurance: metamagic.has(Feat::PowerAssurance),
        }
    }

    fn used(self) -> impl Iterator<Item = Feat> {
        self.accuracy
            .then_some(Feat::Accuracy)
            .into_iter()
            .chain(self.assurance.then_some(Feat::PowerAssurance))
    }

    /// Declares these in `metamagic`, and takes back the others of the two.
    fn declare(self, metamagic: &mut Metamagic) {
        metamagic.set(Feat::Accuracy, if self.accuracy { 2 } else { 1 });
        metamagic.set(Feat::PowerAssurance, if self.assurance { 2 } else { 1 });
    }
}

/// One card with one choice of feats, which the caster can cast at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    /// The card's place in the list.
    pub place: usize,
    pub feats: DiceFeats,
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
    fn prefers(self, way: &Way, other: &Way) -> bool {
        let gain = self.score(way.mean, way.cost) - self.score(other.mean, other.cost);
        gain > MARGIN || (gain > -MARGIN && way.cost < other.cost)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub change: String,
    pub result: String,
    /// The card to take up, if it is not the one in the builder.
    pub spell: Option<Spell>,
    pub casting: Casting,
}

/// A way's place in the chart of trade-offs.
#[derive(Clone, Debug, PartialEq)]
pub struct Charted {
    pub suggestion: Suggestion,
    /// Its score as a share of the best.
    pub share: f64,
    /// Whether it is what the builder holds.
    pub current: bool,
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
        let caster = self.caster;
        let purpose = self.working.card.purpose;
        let mut plain = self.casting.clone();
        DiceFeats::default().declare(&mut plain.metamagic);
        let options = |feat: Feat, card| {
            let helps = caster.sheet.feats[feat] && feat.why_idle(card).is_none();
            if helps { &[false, true][..] } else { &[false] }
        };
        // Hundreds of cards share a handful of figures and checks.
        let mut by_class: HashMap<_, Figures> = HashMap::new();
        let mut checks: HashMap<_, Odds> = HashMap::new();
        let mut ways = Vec::new();
        for (place, listed) in self.list.iter().enumerate() {
            let card = listed.card;
            let alike = purpose != Purpose::Other && card.purpose == purpose;
            if !alike || !caster.sheet.grants(card) {
                continue;
            }
            let delay = caster.delay(card);
            let figures = by_class
                .entry((card.class, delay))
                .or_insert_with(|| Figures::in_class(caster, card.class, &plain, delay));
            let stand = plain.first_aim().stand(card);
            let magic_power = figures.magic_power();
            // A card whose target's figure is unknown would beat those with a known one unfairly.
            let unfair = stand == Stand::Secret && self.working.stand != Stand::Secret;
            if unfair || Hindrances::of(caster, card, &plain).block() {
                continue;
            }
            let cost =
                Feat::ALL.iter().fold(card.mp.get() - figures.saving(card), |cost, &feat| {
                    cost.saturating_mul(plain.times(feat, card))
                });
            for &assurance in options(Feat::PowerAssurance, card) {
                let full = figures.amount(card, magic_power, assurance, true).mean();
                let resisted = figures.amount(card, magic_power, assurance, false).mean();
                for &accuracy in options(Feat::Accuracy, card) {
                    let check =
                        (card.class, delay, card.timing, card.to_check.get(), stand, accuracy);
                    let odds = checks.entry(check).or_insert_with(|| {
                        let bonus = figures.check(card, magic_power, self.rules).total();
                        Attempt::new(card, bonus, accuracy).odds(stand)
                    });
                    let feats = DiceFeats { accuracy, assurance };
                    let cost = feats.used().fold(cost, |cost, _| cost.saturating_mul(2));
                    if let Some(stone) = self.stone_for(cost) {
                        ways.push(Way {
                            place,
                            feats,
                            stone,
                            cost,
                            mean: odds.mean(full, resisted),
                        });
                    }
                }
            }
        }
        ways
    }

    /// The best `count` of `ways`, the best first. [`Goal::prefers`] forgives rounding, so it is
    /// not the total order that a sort needs.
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

    /// The best few ways, the best first. The builder's card, which has that `name`, is always
    /// there with each of its feats, to show whether they pay.
    pub fn chart(&self, goal: Goal, name: &str) -> Vec<Charted> {
        let key = list::key(self.working.card.class, name);
        let is_held = |way: &Way| self.list[way.place].key == key;
        let all = self.ways();
        let mut ways = Self::ranked(&all, goal, CHARTED);
        for way in all.iter().filter(|way| is_held(way)) {
            if !ways.contains(way) {
                ways.insert(ways.partition_point(|other| !goal.prefers(way, other)), *way);
            }
        }
        let score = |way: &Way| goal.score(way.mean, way.cost);
        let best = ways.first().map_or(0.0, score).max(f64::MIN_POSITIVE);
        let charted = |way| Charted {
            suggestion: self.suggestion(way),
            share: score(way) / best,
            current: is_held(way) && way.feats == DiceFeats::of(&self.casting.metamagic),
        };
        ways.iter().map(charted).collect()
    }

    /// `way` in words, and as the builder would hold it.
    pub fn suggestion(&self, way: &Way) -> Suggestion {
        let listed = &self.list[way.place];
        let mut casting = self.casting.clone();
        casting.choose_stone(way.stone);
        casting.extra_mp.set(0);
        way.feats.declare(&mut casting.metamagic);
        let mut parts = vec![listed.name().to_string()];
        parts.extend(way.feats.used().map(|feat| feat.name().into()));
        if way.stone > 0 {
            parts.push(format!("{}-point stone", way.stone));
        }
        let mean = Average(way.mean);
        let each = Average(Goal::MostPerMp.score(way.mean, way.cost));
        let result = format!("{} MP, average {mean:.1} ({each:.1} per MP)", way.cost);
        Suggestion { change: parts.join(" + "), result, spell: Some(listed.spell()), casting }
    }

    /// At most three, each of which can be cast at once.
    pub fn suggestions(&self) -> Vec<Suggestion> {
        let working = self.working;
        let cost = working.quote.cost;
        let problems = &working.quote.problems;
        let mut suggestions = Vec::new();
        let blocked = problems.blocker().is_some();
        let only_short = blocked
            && problems.iter().all(|problem| problem.key == Flaw::Mp.into() || !problem.blocks());
        if let Some(stone) = self.stone_for(cost).filter(|stone| only_short && *stone > 0) {
            suggestions.push(Suggestion {
                change: format!("Spend the {stone}-point stone"),
                result: format!("{} MP of your own", (cost - stone).max(0)),
                spell: None,
                casting: Casting { stone: stone.into(), from_stone: None, ..self.casting.clone() },
            });
        }
        let ways = self.ways();
        let now =
            Way { place: 0, feats: DiceFeats::default(), stone: 0, cost, mean: working.mean() };
        let mut offered = None;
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
