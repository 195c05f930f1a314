//! The best wager: how much to commit and how many dice to draw within a risk of a leak, and when a
//! ritual is better.

use super::draw::{self, MOST_DICE};
use super::wager::{Figures, Wager};
use super::{Casting, Rip, quote};
use crate::dice::Chance;
use crate::play::{self, Problems, Quote, span};

/// Chances closer than this are the same but for rounding.
const HAIR: f64 = 1e-12;

/// A way to cast the spell that this caster may use now.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub change: String,
    pub casting: Casting,
    pub works: Chance,
    pub leak: Chance,
}

impl Suggestion {
    /// Whether it is the wager that the builder holds as `casting`, and prices as `now`.
    pub fn is_placed(&self, casting: &Casting, now: &Quote) -> bool {
        now.chance == Some(self.works) && self.casting.dice == casting.dice
    }

    pub fn result(&self) -> String {
        let leak = if self.leak == Chance::NEVER {
            "no leak".into()
        } else {
            format!("leak {}", self.leak)
        };
        format!("{}, {leak}", self.works)
    }
}

/// The best commitment for one number of dice.
#[derive(Clone, Copy)]
struct Bet {
    committed: i32,
    dice: i32,
    works: f64,
    leak: f64,
}

pub type Adviser<'a> = play::Adviser<'a, Rip>;

impl Adviser<'_> {
    /// The bets that leak no more than `risk`, each with more dice and a better chance than the
    /// last.
    fn frontier(&self, risk: f64) -> Vec<Bet> {
        let figures =
            Figures::of(self.caster, self.spell, &Casting { ritual: false, ..*self.casting });
        let wager = Wager::new(&figures, self.spell, self.rules);
        let cost = wager.cost;
        let pool = figures.pool.get();
        let mut bets: Vec<Bet> = Vec::new();
        let mut by_surplus = Vec::new();
        for dice in i32::from(pool == 0)..=MOST_DICE {
            let mut problems = Problems::default();
            let yields = figures.drawing.yields(dice, self.rules);
            if dice > 0 {
                self.casting.source.check(self.caster, dice, self.rules, &mut problems);
                self.casting.source.check_spell(&self.spell.design, &mut problems);
                problems.settle(&self.spell.gm);
            }
            if problems.blocker().is_some() || yields.leak.get() > risk + HAIR {
                break;
            }
            while by_surplus.len() < yields.safe.len() {
                by_surplus.push(wager.works_with(cost + by_surplus.len() as i32));
            }
            let mut best = Bet { committed: 0, dice, works: 0.0, leak: yields.leak.get() };
            // Mana beyond the cost only makes the test harder, so no more than that is worth
            // committing.
            for to_draw in (cost - pool).max(0)..(yields.safe.len() as i32).min(cost + 1) {
                let enough = yields.safe[to_draw as usize..].iter().zip(&by_surplus);
                let works = enough.map(|(drawn, passes)| drawn * passes).sum();
                if works > best.works + HAIR {
                    best = Bet { committed: cost - to_draw, works, ..best };
                }
            }
            if best.works > bets.last().map_or(0.0, |last| last.works) + HAIR {
                bets.push(best);
            }
        }
        bets
    }

    /// Prices `casting` as a cast would be. `None` if it cannot be cast.
    fn priced(&self, casting: Casting) -> Option<Suggestion> {
        let figures = Figures::of(self.caster, self.spell, &casting);
        let wager = Wager::new(&figures, self.spell, self.rules);
        quote::problems(self.caster, &wager).allow().ok()?;
        let odds = wager.planned();
        let dice = draw::count(casting.dice.get());
        let change = match wager.committed() {
            _ if casting.ritual => format!("Take {} over a ritual", span(wager.ritual_seconds())),
            mana if casting.dice.get() == 0 => format!("Commit {mana} and draw nothing"),
            0 => format!("Draw {dice}"),
            mana => format!("Commit {mana} and draw {dice}"),
        };
        Some(Suggestion { change, casting, works: odds.works, leak: odds.leak })
    }

    fn placed(&self, bet: Bet) -> Option<Suggestion> {
        // A blank follows the pool and the cost as they change, so it is kept wherever it means the
        // same.
        let blank = self.priced(Casting {
            ritual: false,
            mana: None,
            dice: bet.dice.into(),
            ..*self.casting
        })?;
        if (blank.works.get() - bet.works).abs() < HAIR {
            return Some(blank);
        }
        self.priced(Casting { mana: Some(bet.committed.into()), ..blank.casting })
    }

    /// At most three: the best chance within the casting's risk, the best that cannot leak, and a
    /// ritual if that beats both. `now` is the quote as things stand.
    pub fn suggestions(&self, now: &Quote) -> Vec<Suggestion> {
        let now = now.chance.zip(now.danger).filter(|_| now.problems.blocker().is_none());
        let risk = f64::from(self.casting.risk.get()) / 100.0;
        let (works, leak) = now.map_or((0.0, 1.0), |(works, leak)| (works.get(), leak.get()));
        let bets = self.frontier(risk);
        let mut found = Vec::new();
        let mut to_beat = if leak > risk + HAIR { 0.0 } else { works };
        if let Some(&best) = bets.last() {
            if best.works > to_beat + HAIR {
                found.extend(self.placed(best));
                to_beat = best.works;
            }
            // Safety is not worth most of the chance.
            let safe = bets.iter().rfind(|bet| bet.leak <= 0.0);
            if let Some(&safe) = safe.filter(|safe| leak > 0.0 && safe.works * 2.0 >= best.works)
                && (safe.dice != best.dice || found.is_empty())
            {
                found.extend(self.placed(safe));
            }
        }
        if !self.casting.ritual && !self.spell.design.interrupt && self.caster.ritual.is_none() {
            let ritual = self.priced(Casting { ritual: true, mana: None, ..*self.casting });
            found.extend(
                ritual.filter(|ritual| {
                    ritual.works.get() > to_beat + HAIR && ritual.leak.get() <= risk
                }),
            );
        }
        found
    }

    /// Every wager that no safer one beats, whatever its risk.
    pub fn trade_offs(&self) -> Vec<Suggestion> {
        self.frontier(1.0).into_iter().filter_map(|bet| self.placed(bet)).collect()
    }
}
