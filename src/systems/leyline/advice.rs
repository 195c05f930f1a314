//! Better ways to cast: one round or two, healing stepwise or at once, Maintaining in place of a
//! long Duration, and what rest buys. The search is on plain numbers; only the winners are quoted.

use super::group_dice::Odds;
use super::rulings::{DURATION, HEALING};
use super::tables::{self, Scale};
use super::{
    Action, Aim, Caster, Design, Duration, Effect, Figures, Spell, Terms, Total, difficulty,
    recipes,
};
use crate::dice::Chance;
use crate::play::grimoire::Idea;
use crate::play::{Choice, HouseRules, Quote, least, words};

/// The most rows of one kind in the chart.
const CHARTED: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Pace {
        one_round: bool,
    },
    Heal {
        levels: i32,
    },
    /// A shorter Duration, after which the spell is Maintained.
    Shorten(Duration),
    Rest {
        hours: i32,
    },
    /// The parts that the grimoire gives a spell of this name.
    Itemise(Idea),
}

impl Change {
    pub fn label(self) -> String {
        match self {
            Self::Pace { one_round } => {
                if one_round { "Cast in one round" } else { "Take two rounds" }.into()
            }
            Self::Heal { levels } => {
                format!("Heal {} with this cast", words::count(levels, "level"))
            }
            Self::Shorten(duration) => format!("Cast for {}, then Maintain", duration.written()),
            Self::Rest { hours } => format!("Rest {} first", words::count(hours, "hour")),
            Self::Itemise(idea) => format!("Build it as the grimoire’s {}", idea.name()),
        }
    }

    /// The action to play before casting, if the change is to the caster rather than the spell.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Rest { hours } => Some(Action::Rest { hours: hours.into() }),
            _ => None,
        }
    }

    /// Makes any change to the spell or its terms.
    pub fn apply(self, design: &mut Design, terms: &mut Terms) {
        match self {
            Self::Pace { one_round } => terms.one_round = one_round,
            Self::Heal { levels: chosen } => {
                if let Some(Effect::Heal { levels, .. }) =
                    healing(design).map(|index| &mut design.parts[index].effect)
                {
                    levels.set(chosen);
                }
            }
            Self::Shorten(duration) => design.duration = duration,
            Self::Rest { .. } => {}
            Self::Itemise(idea) => recipes::itemise(design, idea),
        }
    }
}

/// Where the healing is among the parts, if the table prices it.
fn healing(design: &Design) -> Option<usize> {
    let index = design.parts.iter().position(|part| matches!(part.effect, Effect::Heal { .. }))?;
    (design.is_itemised() && design.parts[index].gm_modifier.is_none()).then_some(index)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub change: Change,
    pub difficulty: i32,
    pub chance: Option<Chance>,
    pub danger: Option<Chance>,
    /// Whether the builder is already set this way.
    pub current: bool,
}

impl Suggestion {
    /// "Difficulty 8, 50.0%". With no chance of success, what is left to weigh is Backlash.
    pub fn result(&self) -> String {
        let chance = self.chance.map(|chance| format!(", {chance}")).unwrap_or_default();
        let danger = self.danger.filter(|_| self.chance == Some(Chance::NEVER));
        let danger = danger.map(|danger| format!(", Backlash {danger}")).unwrap_or_default();
        format!("Difficulty {}{chance}{danger}", self.difficulty)
    }
}

struct Wound {
    severity: i32,
    /// How many levels this cast takes off it.
    levels: i32,
}

pub struct Adviser<'a> {
    caster: &'a Caster,
    spell: &'a Spell,
    figures: Figures,
    aim: Aim,
    rules: &'a HouseRules,
}

impl<'a> Adviser<'a> {
    pub fn new(caster: &'a Caster, spell: &'a Spell, terms: Terms, rules: &'a HouseRules) -> Self {
        Self {
            caster,
            spell,
            figures: Figures::of(caster, spell, terms),
            aim: Aim::default(),
            rules,
        }
    }

    /// Counts the targets' own figures too.
    pub fn aimed(self, aim: &Aim) -> Self {
        let figures = Figures::aimed(self.caster, self.spell, self.figures.terms, aim);
        Self { figures, aim: aim.clone(), ..self }
    }

    /// The figures after `change`, unless the spell could then not be cast.
    fn offer(&self, change: Change) -> Option<Suggestion> {
        let mut spell = self.spell.clone();
        let mut terms = self.figures.terms;
        change.apply(&mut spell.design, &mut terms);
        let mut figures = Figures::aimed(self.caster, &spell, terms, &self.aim);
        if let Change::Rest { hours } = change {
            figures.exhaustion.shift(-hours);
        }
        let quote = figures.quote(&spell, self.rules);
        quote.problems.blocker().is_none().then(|| Suggestion {
            change,
            difficulty: quote.cost,
            chance: quote.chance,
            danger: quote.danger,
            current: self.is_current(change),
        })
    }

    fn is_current(&self, change: Change) -> bool {
        match change {
            Change::Pace { one_round } => one_round == self.figures.terms.one_round,
            Change::Heal { levels } => self.wound().is_some_and(|wound| wound.levels == levels),
            Change::Shorten(_) | Change::Rest { .. } | Change::Itemise(_) => false,
        }
    }

    /// At most three, with those that can be cast at once first. `quote` is the spell's as it
    /// stands.
    pub fn suggestions(&self, quote: &Quote) -> Vec<Suggestion> {
        if quote.problems.blocker().is_some() {
            return Vec::new();
        }
        // A total that the GM has replaced, or that is already 0, cannot be lowered.
        let movable =
            quote.cost > 0 && self.spell.gm.adjustment(Total::Difficulty).replace.is_none();
        let odds = Odds::at(self.figures.step(self.spell, self.rules).total(), self.rules)
            .filter(|_| movable);
        let heal = odds.as_ref().and_then(|odds| self.best_healing(odds, quote.cost));
        let shorten = self.cheapest_duration().filter(|_| movable);
        let one_round = !self.figures.terms.one_round;
        let hopeless = one_round && quote.chance == Some(Chance::NEVER);
        let pace = (self.figures.takes_two_actions(&self.spell.design) && !hopeless)
            .then_some(Change::Pace { one_round });
        let rest = odds.and_then(|odds| self.useful_rest(&odds, quote.cost));
        let itemise = recipes::namesake(self.spell).map(Change::Itemise);
        let changes = [itemise.or(heal).or(shorten), pace, rest].into_iter().flatten();
        changes
            .filter(|&change| !self.is_current(change))
            .filter_map(|change| self.offer(change))
            .collect()
    }

    /// Each pace, each depth of healing, the cheapest Duration, and each hour of rest.
    pub fn trade_offs(&self) -> Vec<Suggestion> {
        let mut changes = Vec::new();
        if self.figures.takes_two_actions(&self.spell.design) {
            changes.extend([false, true].map(|one_round| Change::Pace { one_round }));
        }
        if let Some(wound) = self.wound() {
            changes.extend((1..=wound.severity.min(CHARTED)).map(|levels| Change::Heal { levels }));
        }
        changes.extend(self.cheapest_duration());
        let most_hours = self.figures.exhaustion.get().min(CHARTED);
        changes.extend((1..=most_hours).map(|hours| Change::Rest { hours }));
        changes.into_iter().filter_map(|change| self.offer(change)).collect()
    }

    /// The wound to be healed, if there is a choice of how.
    fn wound(&self) -> Option<Wound> {
        match self.spell.design.parts[healing(&self.spell.design)?].effect {
            Effect::Heal { severity, levels } if severity.get() > 1 => {
                Some(Wound { severity: severity.get(), levels: levels.min(severity).get() })
            }
            _ => None,
        }
    }

    /// The first cast of the plan most likely to cure the whole wound with no failure on the way.
    fn best_healing(&self, odds: &Odds, cost: i32) -> Option<Change> {
        let design = &self.spell.design;
        let severity = self.wound()?.severity as usize;
        let part = &design.parts[healing(design)?];
        let unhealed = cost - difficulty::of_part(part, design.duration, self.rules).modifier;
        let scale = Scale::new(&HEALING, self.rules);
        // `cure[left][tired]` is the best chance with that severity left, after that many
        // exhausting casts.
        let mut cure = [[1.0; 22]; 21];
        let mut first = 1;
        for left in 1..=severity {
            for tired in 0..=severity - left {
                let mut best = -1.0;
                let mut raw = unhealed + tired as i32 * (1 + design.extra_exhaustion.get());
                for levels in 1..=left {
                    raw += scale.price((left - levels + 1) as i64).modifier;
                    let works = odds.success(raw.max(0)).get();
                    let freely = odds.critical_success(raw.max(0)).get();
                    let after = &cure[left - levels];
                    let chance = freely * after[tired] + (works - freely) * after[tired + 1];
                    if chance > best {
                        best = chance;
                        first = levels as i32;
                    }
                }
                cure[left][tired] = best;
            }
        }
        Some(Change::Heal { levels: first })
    }

    /// The longest of the cheapest Durations, if it is cheaper than the spell's and the rest can be
    /// Maintained.
    fn cheapest_duration(&self) -> Option<Change> {
        let design = &self.spell.design;
        // Magical damage is paid for by the round, so Maintaining it would be getting it for
        // nothing.
        let fixed = !design.is_itemised()
            || design.duration.gm_modifier.is_some()
            || design.has(|effect| matches!(effect, Effect::MagicalDamage { .. }));
        if fixed || !design.duration.is_timed() || self.caster.can_maintain().is_err() {
            return None;
        }
        let scale = Scale::new(&DURATION, self.rules);
        let seconds = design.duration.seconds(tables::round(self.rules));
        let price = |seconds| scale.price(seconds).modifier;
        let longest_first = scale.bands.iter().rev().filter(|band| band.ceiling < seconds);
        let best = longest_first.min_by_key(|band| price(band.ceiling))?;
        (price(best.ceiling) < price(seconds)).then_some(Change::Shorten(best.duration))
    }

    /// The fewest hours that give the best odds which rest can.
    fn useful_rest(&self, odds: &Odds, cost: i32) -> Option<Change> {
        let after =
            |hours: i32| (odds.success((cost - hours).max(0)), odds.danger((cost - hours).max(0)));
        let most = self.figures.exhaustion.get();
        let hours = least(most, &mut |hours| after(hours) == after(most));
        (hours > 0).then_some(Change::Rest { hours })
    }
}
