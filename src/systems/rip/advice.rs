//! The best wager: how much to commit and how many dice to draw within a risk of a leak, and when a
//! ritual is better.

use super::draw::{self, MOST_DICE};
use super::tables::SubElement;
use super::wager::{Bands, Figures, Wager};
use super::{Casting, Rip, quote};
use crate::dice::{Average, Chance};
use crate::play::{self, Problems, Quote, span};

/// Chances closer than this are the same but for rounding.
const HAIR: f64 = 1e-12;
/// The most power that is worth trying against a target's will.
const MOST_POWER: i32 = 20;

/// A way to cast the spell that this caster may use now.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub change: String,
    pub casting: Casting,
    pub works: Chance,
    pub leak: Chance,
    /// The damage to expect, if the spell does any.
    pub damage: Option<f64>,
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
        match self.damage {
            Some(damage) => {
                format!("{}, {leak}, average damage {:.1}", self.works, Average(damage))
            }
            None => format!("{}, {leak}", self.works),
        }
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
    /// The figures of the casting, if it were no ritual.
    fn drawing(&self) -> Figures {
        Figures::of(self.caster, self.spell, &Casting { ritual: false, ..self.casting.clone() })
    }

    fn risk(&self) -> f64 {
        f64::from(self.casting.risk.get()) / 100.0
    }

    fn can_draw(&self, dice: i32) -> bool {
        let mut problems = Problems::default();
        self.casting.source.check(self.caster, dice, self.rules, &mut problems);
        self.casting.source.check_spell(&self.spell.design, &mut problems);
        problems.settle(&self.spell.gm);
        dice == 0 || problems.blocker().is_none()
    }

    /// The bets that leak no more than `risk`, each with more dice and a better chance than the
    /// last.
    fn frontier(&self, risk: f64) -> Vec<Bet> {
        let figures = self.drawing();
        let wager = Wager::new(&figures, self.spell, self.rules);
        let cost = wager.cost;
        let pool = figures.pool.get();
        // Mana beyond the cost only makes the test harder, unless a target has to resist it.
        let most = pool.min(cost + if wager.is_contested() { MOST_POWER } else { 0 });
        let mut bets: Vec<Bet> = Vec::new();
        let mut by_surplus = Vec::new();
        for dice in i32::from(pool == 0)..=MOST_DICE {
            let yields = figures.drawing.yields(dice, self.rules);
            if !self.can_draw(dice) || yields.leak.get() > risk + HAIR {
                break;
            }
            let amounts = yields.safe.len() as i32;
            while (by_surplus.len() as i32) < amounts + most - cost {
                by_surplus.push(wager.works_with(cost + by_surplus.len() as i32));
            }
            let mut best = Bet { committed: 0, dice, works: 0.0, leak: yields.leak.get() };
            for committed in ((cost + 1 - amounts).max(0)..=most).rev() {
                let enough = &yields.safe[(cost - committed).max(0) as usize..];
                let passing = &by_surplus[(committed - cost).max(0) as usize..];
                let works = enough.iter().zip(passing).map(|(drawn, passes)| drawn * passes).sum();
                if works > best.works + HAIR {
                    best = Bet { committed, works, ..best };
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
        let damage = self.spell.design.does_damage().then_some(odds.power);
        Some(Suggestion { change, casting, works: odds.works, leak: odds.leak, damage })
    }

    /// The dice that serve best within the casting's risk, on top of the mana that it commits: for
    /// the most power if that is damage or healing, and otherwise for the best chance.
    pub(super) fn best_draw(&self) -> Option<Suggestion> {
        let (figures, design) = (self.drawing(), &self.spell.design);
        let wager = Wager::new(&figures, self.spell, self.rules);
        let is_for_power = design.does_damage() || design.uses(SubElement::HealSimpleForms);
        let (mut best, mut to_beat) = (None, -1.0);
        for dice in (1..=MOST_DICE).take_while(|&dice| self.can_draw(dice)) {
            let odds = wager.odds(wager.committed(), dice);
            let gain = if is_for_power { odds.power } else { odds.works.get() };
            if odds.leak.get() > self.risk() + HAIR {
                break;
            } else if gain > to_beat + HAIR || gain <= 0.0 {
                (best, to_beat) = (Some(dice), gain);
            }
        }
        self.priced(Casting { dice: best?.into(), ..figures.casting })
    }

    /// The spell as a ritual, with the mana that gives the best chance. `with_power`, it has at
    /// least the power that costs no die.
    pub(super) fn ritual(&self, with_power: bool) -> Option<Suggestion> {
        let design = &self.spell.design;
        if self.casting.ritual || design.interrupt || self.caster.ritual.is_some() {
            return None;
        }
        let casting = Casting { ritual: true, mana: None, ..self.casting.clone() };
        let figures = Figures::of(self.caster, self.spell, &casting);
        let wager = Wager::new(&figures, self.spell, self.rules);
        let least = if with_power { design.power(Bands::of(true).power - 1) } else { 0 };
        let most = if wager.is_contested() { MOST_POWER } else { least };
        let chance = |power: &i32| wager.odds(wager.cost + power, 0).works.get();
        let power =
            (least..=most).rev().max_by(|one, other| chance(one).total_cmp(&chance(other)))?;
        let mana = (power > 0).then(|| (wager.cost + power).into());
        self.priced(Casting { mana, ..casting.clone() }).or_else(|| self.priced(casting))
    }

    /// For an attack that can do damage as it is drawn, the wager that does more than the
    /// casting's, if one does.
    fn harder_hitting(&self, is_acceptable: bool) -> Option<Vec<Suggestion>> {
        let best = self.spell.design.does_damage().then(|| self.best_draw()).flatten()?;
        let damage = best.damage.filter(|&damage| damage > 0.0)?;
        let now = self.priced(self.casting.clone()).and_then(|now| now.damage);
        let to_beat = now.filter(|_| is_acceptable).unwrap_or(0.0);
        Some((damage > to_beat + HAIR).then_some(best).into_iter().collect())
    }

    fn placed(&self, bet: Bet) -> Option<Suggestion> {
        // A blank follows the pool and the cost as they change, so it is kept wherever it means the
        // same.
        let blank = self.priced(Casting {
            ritual: false,
            mana: None,
            dice: bet.dice.into(),
            ..self.casting.clone()
        })?;
        if (blank.works.get() - bet.works).abs() < HAIR {
            return Some(blank);
        }
        self.priced(Casting { mana: Some(bet.committed.into()), ..blank.casting })
    }

    /// At most three: the best chance within the casting's risk, the best that cannot leak, and a
    /// ritual if that beats both. An attack has just the one that does most damage. `now` is the
    /// quote as things stand.
    pub fn suggestions(&self, now: &Quote) -> Vec<Suggestion> {
        let now = now.chance.zip(now.danger).filter(|_| now.problems.blocker().is_none());
        let risk = self.risk();
        let (works, leak) = now.map_or((0.0, 1.0), |(works, leak)| (works.get(), leak.get()));
        if let Some(found) = self.harder_hitting(leak <= risk + HAIR) {
            return found;
        }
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
        let is_better =
            |ritual: &Suggestion| ritual.works.get() > to_beat + HAIR && ritual.leak.get() <= risk;
        found.extend(self.ritual(self.spell.design.does_damage()).filter(is_better));
        found
    }

    /// Every wager that no safer one beats, whatever its risk.
    pub fn trade_offs(&self) -> Vec<Suggestion> {
        self.frontier(1.0).into_iter().filter_map(|bet| self.placed(bet)).collect()
    }
}
