//! Whom a spell is aimed at from the Party page, and the Resistance that it meets in each.

use serde::{Deserialize, Serialize};

use super::advice::Adviser;
use super::roll::Odds;
use super::rulings::OPEN_ENDED;
use super::tables::Measure;
use super::verdict::Verdict;
use super::{Casting, Conquest, Design, Flaw, Method, Total};
use crate::play::{COMBATANTS, Int, List, Name, Problems, Quote, Target, Whom, words};

/// In the order in which the Party page gave them.
pub type Targets = List<Aimed, COMBATANTS>;

/// One of a spell's targets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aimed {
    pub name: Name,
    /// `None` while the GM keeps it secret.
    pub resistance: Option<Int<-999, 9999>>,
    pub is_caster: bool,
    pub is_ally: bool,
    /// The GM's word on this target alone, given after the roll.
    pub verdict: Verdict,
}

impl Aimed {
    fn new(target: &Target<Conquest>) -> Self {
        let own = || Some(target.caster.as_ref()?.sheet.resistance().total());
        Self {
            name: target.name.clone(),
            resistance: target.resistance.or_else(own).map(Int::new),
            is_caster: target.is_caster,
            is_ally: target.is_ally,
            verdict: Verdict::Awaited,
        }
    }

    /// RULING (Spell Casting): the book subtracts Resistance only where it applies. An ally does
    /// not resist a spell that does them no harm.
    pub fn is_willing(&self, design: &Design) -> bool {
        self.is_ally && !design.does_harm()
    }

    /// What comes off the roll before the GM has spoken: a secret Resistance counts as 0.
    pub(super) fn penalty(&self) -> i32 {
        self.resistance.map_or(0, Int::get)
    }
}

/// The Resistance of whichever of `targets` is easiest to affect. The roll is made against that
/// one, so a spell fails or is fumbled only if it is so for all of them.
pub(super) fn least_resistance(targets: &[Aimed]) -> Option<Int<-999, 9999>> {
    targets.iter().min_by_key(|target| target.penalty())?.resistance
}

impl Design {
    /// Whom it lands on where no target has been judged by name.
    pub(super) fn usual_target(&self) -> Whom {
        if self.area.measure == Measure::Caster { Whom::Caster } else { Whom::Targets }
    }
}

impl Casting {
    pub(super) fn aim_at(&mut self, targets: &[Target<Conquest>], design: &Design) {
        self.targets = targets.iter().map(Aimed::new).collect();
        let meets_a_creature = match self.method {
            Method::Spell | Method::Ritual => true,
            Method::Tattoo => self.rune.for_another,
            Method::Item | Method::SingleUse => false,
        };
        if !meets_a_creature {
            return;
        }
        self.circumstances.resistance = None;
        if !self.method.is_at_once() {
            // Long work has one final check, against the highest. Runes never waive Resistance.
            let met =
                if self.method == Method::Ritual { &self.met(design)[..] } else { &self.targets };
            let known: Option<Vec<_>> = met.iter().map(|target| target.resistance).collect();
            self.circumstances.resistance = known.and_then(|known| known.into_iter().max());
        }
    }

    /// The targets of a spell cast at once, each with the Resistance and verdict that count.
    pub(super) fn aimed(&self, design: &Design) -> Vec<Aimed> {
        if self.method.is_at_once() { self.met(design) } else { Vec::new() }
    }

    /// A typed Resistance takes the place of everyone's own.
    fn met(&self, design: &Design) -> Vec<Aimed> {
        let met = |target: &Aimed| {
            let own = if target.is_willing(design) { Some(0.into()) } else { target.resistance };
            let verdict = match target.verdict {
                Verdict::Awaited => self.circumstances.verdict,
                given => given,
            };
            Aimed { resistance: self.circumstances.resistance.or(own), verdict, ..target.clone() }
        };
        self.targets.iter().map(met).collect()
    }

    /// "Goblin (Resistance 10), Ansa (willing), Ogre (secret)". It is empty if nobody is aimed at.
    pub fn written_targets(&self, design: &Design) -> String {
        let mut all = String::new();
        for target in self.aimed(design) {
            let figure = match target.resistance.map(Int::get) {
                Some(0) if target.is_willing(design) => "willing".into(),
                Some(resistance) => format!("Resistance {}", words::number(resistance)),
                None => "secret".into(),
            };
            words::append(&mut all, ", ", &format!("{} ({figure})", target.name));
        }
        all
    }
}

/// Notes if the spell is aimed at more people than its area was bought for. Who is inside a
/// diameter or a weight is the GM's to say.
pub(super) fn check(casting: &Casting, design: &Design, problems: &mut Problems) {
    let (targets, bought) = (&casting.targets, design.area.size.get());
    let reason = match design.area.measure {
        Measure::Caster if targets.iter().any(|target| !target.is_caster) => {
            "Its Area is Self, so it cannot be aimed at anyone else.".into()
        }
        Measure::Creatures if targets.len() as i32 > bought => format!(
            "It is paid for {} and aimed at {}. Raise Creatures, or aim at fewer.",
            words::count(bought, "creature"),
            targets.len()
        ),
        _ => return,
    };
    problems.not_now(Flaw::Targets, &reason);
}

impl Adviser<'_> {
    /// "Goblin 54.0% · Ogre at best 64.0%", if the spell has several targets. `quote` is its own.
    pub fn chance_on_each(&self, quote: &Quote) -> String {
        let targets = self.casting.aimed(&self.spell.design);
        let needed = quote.ledger(Total::Needed);
        let mut all = String::new();
        let Some(needed) = needed.filter(|_| targets.len() > 1) else { return all };
        let unresisted = needed.total() - least_resistance(&targets).map_or(0, Int::get);
        let mut odds = Odds::new(self.rules.choice(&OPEN_ENDED));
        for target in &targets {
            let chance = odds.at_least(unresisted + target.penalty());
            let doubt = if target.resistance.is_none() { " at best" } else { "" };
            words::append(&mut all, " · ", &format!("{}{doubt} {chance}", target.name));
        }
        all
    }
}
