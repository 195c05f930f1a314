//! What advice starts from and comes to. How to search for it is each system's own affair.

use super::{HouseRules, Quote, Spell, System};

/// The spell in the builder, and who would cast it.
pub struct Adviser<'a, S: System> {
    pub caster: &'a S::Caster,
    pub spell: &'a Spell<S::Design>,
    pub casting: &'a S::Casting,
    pub rules: &'a HouseRules,
}

impl<S: System> Copy for Adviser<'_, S> {}

#[expect(clippy::expl_impl_clone_on_copy, reason = "a derive would ask for a caster that is Copy")]
impl<S: System> Clone for Adviser<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Another way to cast, as the builder would hold and price it.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion<S: System> {
    /// What to change: "Use Sulphur".
    pub change: String,
    pub spell: Spell<S::Design>,
    pub casting: S::Casting,
    pub quote: Quote,
}
