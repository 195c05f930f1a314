//! What is wrong with a spell. Checking returns every problem at once.

use std::ops::Deref;

use super::{Choice, GmCalls};

crate::choices! {
    pub enum Severity {
        /// The rules forbid the spell.
        Illegal = "Illegal",
        /// The spell is sound, but this caster cannot cast it as things stand.
        NotNow = "Not castable now",
        Advice = "Advice",
    }
}

/// A system's list of what can be wrong with a spell. Their names are not shown, but are stored
/// with a GM's overrules.
pub trait ProblemKind: Choice {
    /// Those that come of how things stand, such as too little mana, rather than of what the spell
    /// or the sheet is. An overrule of one lasts for one cast, and is not saved with the spell.
    const PASSING: &'static [Self];
    /// Those that only say what to do next with a spell that is still being built. They stop a
    /// cast, but are not shown as errors.
    const PROMPTS: &'static [Self] = &[];
}

/// Any system's [`ProblemKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProblemKey {
    name: &'static str,
    is_passing: bool,
    is_prompt: bool,
}

impl ProblemKey {
    pub fn as_str(self) -> &'static str {
        self.name
    }

    /// Whether it is one of [`ProblemKind::PASSING`].
    pub fn is_passing(self) -> bool {
        self.is_passing
    }
}

impl<K: ProblemKind> From<K> for ProblemKey {
    fn from(kind: K) -> Self {
        Self {
            name: kind.name(),
            is_passing: K::PASSING.contains(&kind),
            is_prompt: K::PROMPTS.contains(&kind),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Problem {
    pub key: ProblemKey,
    pub severity: Severity,
    pub reason: String,
    pub overruled: bool,
}

impl Problem {
    pub fn blocks(&self) -> bool {
        self.severity != Severity::Advice && !self.overruled
    }

    /// Whether it is one of [`ProblemKind::PROMPTS`].
    pub fn is_prompt(&self) -> bool {
        self.key.is_prompt
    }

    /// What its reason is headed with.
    pub fn state(&self) -> &'static str {
        match (self.overruled, self.key.is_passing) {
            (false, _) if self.is_prompt() => "Unfinished",
            (false, _) => self.severity.name(),
            (true, false) => "Overruled by the GM",
            (true, true) => "Overruled for one cast",
        }
    }
}

/// Problems, the gravest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn illegal(&mut self, key: impl Into<ProblemKey>, reason: &str) {
        self.raise(key.into(), Severity::Illegal, reason);
    }

    pub fn not_now(&mut self, key: impl Into<ProblemKey>, reason: &str) {
        self.raise(key.into(), Severity::NotNow, reason);
    }

    pub fn advise(&mut self, key: impl Into<ProblemKey>, reason: &str) {
        self.raise(key.into(), Severity::Advice, reason);
    }

    pub fn raise(&mut self, key: ProblemKey, severity: Severity, reason: &str) {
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
    pub fn allow(&self) -> Result<(), Problem> {
        self.blocker().map_or(Ok(()), |problem| Err(problem.clone()))
    }

    pub fn has(&self, key: impl Into<ProblemKey>) -> bool {
        let key = key.into();
        self.0.iter().any(|problem| problem.key == key)
    }
}

impl Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}
