//! Advancing a caster: what changes to the sheet have cost and opened, and their entry in the log.

use super::{Entry, HouseRules, Player, Reached, Stat, System, Tally, words};

/// How many spells a line names before "and 3 more".
const NAMED: usize = 8;

/// What has been done to a sheet since the last entry in the log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advance {
    /// "Magery: 2 → 3", for each figure that has changed.
    pub changes: Vec<String>,
    /// The name of each kind of points whose total has changed, and by how much.
    pub costs: Vec<(&'static str, i32)>,
    /// The spells that have come into reach, for a caster who is rested.
    pub opened: Vec<String>,
    /// The spells that have gone out of reach.
    pub closed: Vec<String>,
}

impl Advance {
    /// What it cost and opened, a sentence each.
    pub fn effects(&self) -> Vec<String> {
        let cost = |&(name, amount): &(&str, i32)| {
            let verb = if amount < 0 { "given back" } else { "spent" };
            format!("{name}: {} {verb}.", amount.unsigned_abs())
        };
        let mut lines: Vec<String> = self.costs.iter().map(cost).collect();
        for (heading, spells) in [("Now in reach", &self.opened), ("Out of reach", &self.closed)] {
            if !spells.is_empty() {
                let mut named = spells[..spells.len().min(NAMED)].join(", ");
                if spells.len() > NAMED {
                    named = format!("{named} and {} more", spells.len() - NAMED);
                }
                lines.push(format!("{heading}: {named}."));
            }
        }
        lines
    }

    /// How two lists of a sheet's figures differ, a line each.
    pub fn changes_between(before: &[Stat], after: &[Stat]) -> Vec<String> {
        let named = |stats: &[Stat], name: &str| stats.iter().position(|stat| stat.name == name);
        let whole = |verb: &str, Stat { name, value }: &Stat| {
            format!("{verb} {name} {value}").trim_end().to_string()
        };
        let mut changes = Vec::new();
        for stat in after {
            match named(before, &stat.name) {
                Some(old) => {
                    words::note_change(&mut changes, &stat.name, &before[old].value, &stat.value);
                }
                None => changes.push(whole("Gained", stat)),
            }
        }
        let lost = before.iter().filter(|stat| named(after, &stat.name).is_none());
        changes.extend(lost.map(|stat| whole("Gave up", stat)));
        changes
    }

    fn entry(&self, now: i64) -> Entry {
        Entry {
            at: now,
            title: "Advance".into(),
            outcome: "The caster advances".into(),
            events: [self.changes.clone(), self.effects()].concat(),
            ..Entry::default()
        }
    }
}

fn costs_between(before: &Tally, after: &Tally) -> Vec<(&'static str, i32)> {
    let pairs = before.spending.iter().zip(&after.spending);
    pairs
        .map(|(old, new)| (new.ledger.name, new.ledger.total().saturating_sub(old.ledger.total())))
        .filter(|(_, amount)| *amount != 0)
        .collect()
}

fn only_in(one: &[Reached], other: &[Reached]) -> Vec<String> {
    let own = one.iter().filter(|spell| other.iter().all(|other| other.name != spell.name));
    own.map(|spell| spell.name.clone()).collect()
}

impl<S: System> Player<S> {
    /// The changes made to the sheet by hand since the last entry in the log, as far back as Undo
    /// goes. Pools and the like do not count.
    pub fn advance(&self, rules: &HouseRules) -> Option<Advance> {
        let before = self.journal.before_edits()?;
        let changes =
            Advance::changes_between(&S::stats(before, rules), &S::stats(&self.caster, rules));
        if changes.is_empty() {
            return None;
        }
        let [old, new] = [before, &self.caster].map(|caster| {
            let mut rested = Self { caster: caster.clone(), ..self.clone() };
            S::for_paper(&mut rested.caster, &mut rested.casting);
            rested.in_reach(rules)
        });
        Some(Advance {
            changes,
            costs: costs_between(&S::tally(before, rules), &S::tally(&self.caster, rules)),
            opened: only_in(&new, &old),
            closed: only_in(&old, &new),
        })
    }

    /// Writes any [advance](Player::advance) in the log, as a step for Undo. Says whether it did.
    pub fn log_advance(&mut self, rules: &HouseRules, now: i64) -> bool {
        let Some(advance) = self.advance(rules) else { return false };
        self.journal.record(advance.entry(now), &self.caster);
        true
    }

    /// Whether an action should log any advance first. Until a caster has done something, changes
    /// to their sheet are still the making of them.
    pub fn may_have_advanced(&self) -> bool {
        self.journal.entry_count() > 0
            && !self.is_waiting()
            && self.journal.before_edits().is_some()
    }

    /// Whether this is the caster who came with the app, with the same name and sheet.
    pub fn is_sample(&self) -> bool {
        let stats = |caster| S::stats(caster, HouseRules::DEFAULTS);
        self.profile.sample
            && *self.profile.name == *S::GAME.caster
            && stats(&self.caster) == stats(&S::ready_made())
    }
}
