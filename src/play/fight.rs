//! Who is in a fight, whose turn it is, and whom an action lands on.

use serde::{Deserialize, Serialize};

use super::{Combatant, Hit, Id, Int, List, Whom};

/// The most people in a fight.
pub const COMBATANTS: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// In turn order.
    pub combatants: List<Combatant, COMBATANTS>,
    pub round: Int<1, 99_999>,
    /// `None` at the start of a round.
    turn: Option<Id>,
    /// The caster whose spell is open on the page.
    pub acting: Option<Id>,
    /// The prepared encounter that it began as.
    pub encounter: Option<Id>,
}

impl Fight {
    pub fn get(&self, id: Id) -> Option<&Combatant> {
        self.combatants.iter().find(|combatant| combatant.id == id)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut Combatant> {
        self.combatants.iter_mut().find(|combatant| combatant.id == id)
    }

    pub fn position(&self, id: Id) -> Option<usize> {
        self.combatants.iter().position(|combatant| combatant.id == id)
    }

    /// Whose turn it is. A caster has it for as long as their spell is open.
    pub fn turn(&self) -> Option<Id> {
        self.acting.or(self.turn).or_else(|| self.first_standing_from(0))
    }

    fn first_standing_from(&self, position: usize) -> Option<Id> {
        let standing = self.combatants.iter().skip(position).find(|combatant| !combatant.is_down());
        standing.map(|combatant| combatant.id)
    }

    /// Passes the turn to the next who is standing. Says whether the round had one more.
    pub fn pass_turn(&mut self) -> bool {
        let position = self.turn().and_then(|id| self.position(id));
        if let Some(position) = position {
            self.combatants[position].has_passed = true;
        }
        self.turn = position.and_then(|position| self.first_standing_from(position + 1));
        self.acting = None;
        self.turn.is_some()
    }

    /// Starts the round of that number, with nobody's turn taken.
    pub fn start_round(&mut self, round: i32) {
        (self.round, self.turn, self.acting) = (round.into(), None, None);
        for combatant in self.combatants.iter_mut() {
            (combatant.has_cast, combatant.has_passed) = (false, false);
        }
    }

    /// Whether for `caster` to choose a spell is to begin the next round: every caster who is
    /// standing has cast or passed, and someone else was the last.
    pub fn is_round_over_for(&self, caster: Id) -> bool {
        let is_done =
            |one: &Combatant| one.has_cast || one.has_passed || one.is_down() || !one.is_caster();
        self.turn.is_some_and(|turn| turn != caster) && self.combatants.iter().all(is_done)
    }

    /// Takes from a `later` state of the fight whose spell is open, and whom everyone but `caster`
    /// is aiming at.
    pub fn keep_choices(&mut self, later: &Self, caster: Id) {
        self.acting = later.acting;
        for combatant in self.combatants.iter_mut().filter(|one| one.id != caster) {
            if let Some(later) = later.get(combatant.id) {
                combatant.aim_as(later);
            }
        }
    }

    /// Notes that `caster` has acted, which took that many `seconds` of their time.
    pub fn note_action(&mut self, caster: Id, seconds: u32) {
        self.turn = Some(caster);
        if let Some(combatant) = self.get_mut(caster) {
            combatant.has_cast = true;
            combatant.ahead = combatant.ahead.saturating_add(seconds);
        }
    }

    /// Everyone, in the order in which `caster` is likely to aim at them: the other sides, their
    /// own, and themself.
    pub fn likely_targets(&self, caster: Id) -> Vec<Id> {
        let side = self.get(caster).map(|caster| caster.side);
        let (allies, others): (Vec<_>, Vec<_>) =
            self.combatants.iter().partition(|one| Some(one.side) == side);
        let ids = others.into_iter().chain(allies).map(|one| one.id);
        ids.filter(|id| *id != caster).chain([caster]).collect()
    }

    /// Swaps someone with their neighbour in the turn order.
    pub fn reorder(&mut self, id: Id, is_earlier: bool) {
        let Some(position) = self.position(id) else { return };
        let other = if is_earlier { position.saturating_sub(1) } else { position + 1 };
        self.combatants.swap(position, other.min(self.combatants.len() - 1));
    }

    /// Takes out everyone who is not to be kept. If it was their turn, it is the next one's.
    pub fn retain(&mut self, keep: impl Fn(&Combatant) -> bool) {
        let from_turn = self.combatants.iter().skip_while(|one| Some(one.id) != self.turn);
        self.turn = from_turn.filter(|one| keep(one)).map(|one| one.id).next();
        self.combatants.retain(keep);
        let present: Vec<Id> = self.combatants.iter().map(|combatant| combatant.id).collect();
        self.acting = self.acting.filter(|id| present.contains(id));
        for combatant in self.combatants.iter_mut() {
            combatant.keep_targets(&present);
        }
    }

    /// Puts a `hit` by `caster` on the cards that it reaches. Gives whose, and what came of it.
    pub fn land(&mut self, caster: Id, hit: &Hit) -> Vec<(Id, String)> {
        let targets = self.get(caster).map(|caster| caster.targets().to_vec()).unwrap_or_default();
        let is_reached = |one: &&mut Combatant| match &hit.whom {
            Whom::Targets => targets.contains(&one.id),
            Whom::Target(position) => targets.get(*position as usize) == Some(&one.id),
            Whom::Caster => one.id == caster,
            Whom::Under(spell) => {
                one.enchantments.iter().any(|on| on.by == caster && on.spell.is(spell))
            }
            Whom::LastUnder(spell) => {
                let alike = || one.enchantments.iter().filter(|on| on.spell.name == spell.name);
                alike().next_back().is_some_and(|last| last.by == caster)
                    && alike().any(|on| on.by == caster && on.spell.is(spell))
            }
            // A fight does not know its casters' names, so the store finds these.
            Whom::Named(_) => false,
        };
        let reached = self.combatants.iter_mut().filter(is_reached);
        reached.map(|one| (one.id, one.take(&hit.impact, caster))).collect()
    }
}
