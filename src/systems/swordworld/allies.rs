//! The caster's allies. Spells know them by name, so a new name has to reach every one of those.

use super::list::same_name;
use super::{Caster, Casting, Target};
use crate::play::{ItemId, ListFull, Name};

/// Why an ally cannot be called that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AllyError {
    #[error("An ally needs a name.")]
    Unnamed,
    #[error("Someone else already has that name.")]
    Taken,
}

impl Caster {
    /// Adds an ally, and puts the spell on them. A blank name, or one that is taken, does nothing.
    pub fn add_ally(&mut self, name: &str, casting: &mut Casting) -> Result<(), ListFull> {
        let name = name.trim();
        if self.check_ally(self.allies.next_id(), name).is_err() {
            return Ok(());
        }
        let known = self.allies.add(name.into());
        casting.targets.add(Target::friend(name)).and(known)
    }

    /// Everyone that a spell can be put on by name: the caster, then their allies.
    pub fn friends(&self) -> impl Iterator<Item = &str> {
        [Target::CASTER].into_iter().chain(self.allies.iter().map(|ally| &**ally))
    }

    /// Checks that the ally with that `id` may have that `name`.
    pub fn check_ally(&self, id: ItemId, name: &str) -> Result<(), AllyError> {
        let mut others = self.allies.with_ids().filter(|(other, _)| *other != id);
        if name.trim().is_empty() {
            Err(AllyError::Unnamed)
        } else if same_name(name, Target::CASTER) || others.any(|(_, it)| same_name(it, name)) {
            Err(AllyError::Taken)
        } else {
            Ok(())
        }
    }

    /// Renames an ally, on the spells that they are under and those that are aimed at them.
    pub fn rename_ally(
        &mut self,
        id: ItemId,
        name: &str,
        casting: &mut Casting,
    ) -> Result<(), AllyError> {
        self.check_ally(id, name)?;
        let name = Name::from(name.trim());
        let Some(ally) = self.allies.item_mut(id) else { return Ok(()) };
        let old = std::mem::replace(ally, name.clone());
        let underway = self.bullet.iter_mut().chain(&mut self.awaiting);
        let castings = underway.map(|spell| &mut spell.casting).chain([casting]);
        let aimed_at = castings.flat_map(|it| it.targets.iter_mut()).map(|it| &mut it.name);
        let under = self.effects.iter_mut().map(|effect| &mut effect.on);
        for mention in aimed_at.chain(under).filter(|mention| same_name(mention, &old)) {
            mention.clone_from(&name);
        }
        Ok(())
    }

    /// Forgets an ally, and takes them off the next spell. Those that they are under go on.
    pub fn remove_ally(&mut self, id: ItemId, casting: &mut Casting) {
        if let Some(name) = self.allies.take(id) {
            casting.targets.retain(|target| !same_name(&target.name, &name));
        }
    }
}
