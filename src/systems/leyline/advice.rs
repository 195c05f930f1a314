//! Better ways to cast: one round or two, healing stepwise or at once, Maintaining in place of a
//! long Duration, and what rest buys. The search is on plain numbers; only the winners are quoted.

use super::group_dice::Odds;
use super::rulings::{DURATION, HEALING};
use super::tables::{self, Scale};
use super::{Action, Caster, Design, Duration, Effect, Figures, Spell, Terms, difficulty};
use crate::dice::Chance;
use crate::play::{HouseRules, Quote, least, words};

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
        }
    }

    /// Changes the spell or its terms, or gives the action to play first.
    pub fn apply(self, design: &mut Design, terms: &mut Terms) -> Option<Action> {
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
            Self::Rest { hours } => return Some(Action::Rest { hours: hours.into() }),
        }
        None
    }
}

/// Where the healing is among the parts, if the table prices it.
fn healing(design: &Design) -> Option<usize> {
    let index = design.parts.iter().position(|part| matches!(part.effect, Effect::Heal { .. }))?;
    (design.gm_difficulty.is_none() && design.parts[index].gm_modifier.is_none()).then_some(index)
}

#[derive(Clone, Copy, Debug)]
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

pub struct Adviser<'a> {
    caster: &'a Caster,
    spell: &'a Spell,
    figures: Figures,
    rules: &'a HouseRules,
}

impl<'a> Adviser<'a> {
    pub fn new(caster: &'a Caster, spell: &'a Spell, terms: Terms, rules: &'a HouseRules) -> Self {
        Self { caster, spell, figures: Figures::of(caster, spell, terms), rules }
    }

    fn offer(&self, change: Change, offers: &mut Vec<Suggestion>) {
        let (mut spell, mut figures) = (self.spell.clone(), self.figures);
        change.apply(&mut spell.design, &mut figures.terms);
        if let Change::Rest { hours } = change {
            figures.exhaustion.shift(-hours);
        }
        let quote = figures.quote(&spell, self.rules);
        if quote.problems.blocker().is_none() {
            let Quote { cost: difficulty, chance, danger, .. } = quote;
            offers.push(Suggestion {
                change,
                difficulty,
                chance,
                danger,
                current: self.is_current(change),
            });
        }
    }

    fn is_current(&self, change: Change) -> bool {
        match change {
            Change::Pace { one_round } => one_round == self.figures.terms.one_round,
            Change::Heal { levels } => levels == self.wound().1,
            Change::Shorten(_) | Change::Rest { .. } => false,
        }
    }

    /// At most three, with those that can be cast at once first. `quote` is the spell's as it
    /// stands.
    pub fn suggestions(&self, quote: &Quote) -> Vec<Suggestion> {
        let mut offers = Vec::new();
        if quote.problems.blocker().is_some() {
            return offers;
        }
        // A total that the GM has replaced, or that is already 0, cannot be lowered.
        let movable = quote.cost > 0 && self.spell.gm.adjustment("Difficulty").replace.is_none();
        let odds = Odds::at(self.figures.step(self.spell, self.rules).total(), self.rules)
            .filter(|_| movable);
        let heal = odds.as_ref().and_then(|odds| self.best_healing(odds, quote.cost));
        let shorten = self.cheapest_duration().filter(|_| movable);
        let one_round = !self.figures.terms.one_round;
        let hopeless = one_round && quote.chance == Some(Chance::NEVER);
        let pace = (self.figures.takes_two_actions(&self.spell.design) && !hopeless)
            .then_some(Change::Pace { one_round });
        let rest = odds.and_then(|odds| self.useful_rest(&odds, quote.cost));
        for change in [heal.or(shorten), pace, rest] {
            if let Some(change) = change.filter(|&change| !self.is_current(change)) {
                self.offer(change, &mut offers);
            }
        }
        offers
    }

    /// Each pace, each depth of healing, the cheapest Duration, and each hour of rest.
    pub fn trade_offs(&self) -> Vec<Suggestion> {
        let (mut offers, design) = (Vec::new(), &self.spell.design);
        if self.figures.takes_two_actions(design) {
            self.offer(Change::Pace { one_round: false }, &mut offers);
            self.offer(Change::Pace { one_round: true }, &mut offers);
        }
        for levels in 1..=self.wound().0.min(CHARTED) {
            self.offer(Change::Heal { levels }, &mut offers);
        }
        if let Some(change) = self.cheapest_duration() {
            self.offer(change, &mut offers);
        }
        for hours in 1..=self.figures.exhaustion.get().min(CHARTED) {
            self.offer(Change::Rest { hours }, &mut offers);
        }
        offers
    }

    /// The severity to be healed and the levels that this cast takes off it, or 0s if there is no
    /// choice of how.
    fn wound(&self) -> (i32, i32) {
        match healing(&self.spell.design).map(|index| self.spell.design.parts[index].effect) {
            Some(Effect::Heal { severity, levels }) if severity.get() > 1 => {
                (severity.get(), levels.get().min(severity.get()))
            }
            _ => (0, 0),
        }
    }

    /// The first cast of the plan most likely to cure the whole wound with no failure on the way.
    fn best_healing(&self, odds: &Odds, cost: i32) -> Option<Change> {
        let (design, severity) = (&self.spell.design, self.wound().0 as usize);
        let part = design.parts[healing(design).filter(|_| severity > 0)?];
        let unhealed = cost - difficulty::of_part(part, design.duration, self.rules).modifier;
        let scale = Scale::new(&HEALING, self.rules);
        // `cure[left][tired]` is the best chance with that severity left, after that many
        // exhausting casts.
        let (mut cure, mut first) = ([[1.0; 22]; 21], 1);
        for left in 1..=severity {
            for tired in 0..=severity - left {
                let (mut best, mut raw) =
                    (-1.0, unhealed + tired as i32 * (1 + design.extra_exhaustion.get()));
                for levels in 1..=left {
                    raw += scale.price((left - levels + 1) as i64).0;
                    let (works, freely) =
                        (odds.success(raw.max(0)).get(), odds.critical_success(raw.max(0)).get());
                    let after = &cure[left - levels];
                    let chance = freely * after[tired] + (works - freely) * after[tired + 1];
                    if chance > best {
                        (best, first) = (chance, levels as i32);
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
        let fixed = design.gm_difficulty.is_some()
            || design.duration.gm_modifier.is_some()
            || design.has(|effect| matches!(effect, Effect::MagicalDamage { .. }));
        if fixed || !design.duration.is_timed() || self.caster.can_maintain().is_err() {
            return None;
        }
        let (scale, seconds) =
            (Scale::new(&DURATION, self.rules), design.duration.seconds(tables::round(self.rules)));
        let (mut limit, mut best) = (scale.price(seconds).0 - 1, None);
        for band in scale.bands.iter().filter(|band| band.ceiling < seconds) {
            let modifier = scale.price(band.ceiling).0;
            if modifier <= limit {
                (limit, best) = (modifier, Some(Change::Shorten(band.duration)));
            }
        }
        best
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
