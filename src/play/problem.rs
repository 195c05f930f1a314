//! What is wrong with a spell. Checking returns every problem at once.

use std::ops::Deref;

use super::{GmCalls, Halt};

crate::choices! {
    pub enum Severity {
        /// The rules forbid the spell.
        Illegal = "Illegal",
        /// The spell is sound, but this caster cannot cast it as things stand.
        NotNow = "Not castable now",
        Advice = "Advice",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Names the kind of problem in a GM's overrule, so it is part of saves and links.
    pub key: &'static str,
    pub severity: Severity,
    pub reason: String,
    pub overruled: bool,
}

impl Problem {
    pub fn blocks(&self) -> bool {
        self.severity != Severity::Advice && !self.overruled
    }
}

/// Problems, the gravest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn illegal(&mut self, key: &'static str, reason: &str) {
        self.raise(key, Severity::Illegal, reason);
    }

    pub fn not_now(&mut self, key: &'static str, reason: &str) {
        self.raise(key, Severity::NotNow, reason);
    }

    pub fn advise(&mut self, key: &'static str, reason: &str) {
        self.raise(key, Severity::Advice, reason);
    }

    fn raise(&mut self, key: &'static str, severity: Severity, reason: &str) {
        let place = self.0.partition_point(|problem| problem.severity <= severity);
        self.0.insert(place, Problem { key, severity, reason: reason.into(), overruled: false });
    }

    /// Marks those that the GM has overruled.
    pub fn settle(&mut self, gm: &GmCalls) {
        for problem in &mut self.0 {
            problem.overruled = gm.overrules(problem.key);
        }
    }

    /// The gravest problem that stands in the way of casting.
    pub fn blocker(&self) -> Option<&Problem> {
        self.0.iter().find(|problem| problem.blocks())
    }

    /// Refuses an action while a problem stands in its way.
    pub fn allow(&self) -> Result<(), Halt> {
        self.blocker().map_or(Ok(()), |problem| Err(Halt::Refused(problem.reason.clone())))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|problem| problem.key == key)
    }
}

impl Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}
