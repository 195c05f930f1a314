//! Moving spells between the builder and the spellbook.

use super::{HouseRules, Id, ListFull, Player, Quote, Spell, System, words};
use crate::dice::RandomDice;
use crate::dice::typed::same_name;

/// A newly saved spell becomes a favourite while there are fewer than this.
const FIRST_FAVOURITES: usize = 6;

/// What saving a spell did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Added,
    Replaced,
    Unchanged,
}

/// What became of the spell in the builder when another was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Displaced {
    NothingLost,
    /// It was a saved spell with changes, and has that name.
    Dropped(String),
    SetAside(String),
}

impl Saved {
    /// What to tell the user, of the spell with that `name`.
    pub fn news(self, name: &str) -> String {
        match self {
            Self::Added => format!("Saved {name} to the spellbook."),
            Self::Replaced => format!("Saved {name} over its last version."),
            Self::Unchanged => format!("{name} is in the spellbook."),
        }
    }
}

impl Displaced {
    /// What to tell the user, if anything.
    pub fn news(&self) -> Option<String> {
        match self {
            Self::NothingLost => None,
            Self::Dropped(name) => {
                Some(format!("Your changes to {name} were not saved. Undo brings them back."))
            }
            Self::SetAside(name) => {
                Some(format!("{name} is unsaved, so it is set aside under Spells."))
            }
        }
    }
}

impl<S: System> Player<S> {
    /// Whether `spell` is in the spellbook just as it is.
    pub fn has_saved(&self, spell: &Spell<S::Design>) -> bool {
        self.saved(spell.id) == Some(spell)
    }

    pub fn saved(&self, id: Id) -> Option<&Spell<S::Design>> {
        self.spellbook.iter().find(|spell| spell.id == id)
    }

    /// Whether `spell` is blank or one of the examples, just as it comes.
    pub fn is_example(spell: &Spell<S::Design>) -> bool {
        let is = |name, design| *spell == Spell::new(spell.id, name, design);
        is("", S::Design::default())
            || S::examples().into_iter().any(|example| is(example.name, example.design))
    }

    /// Keeps a spell that has left the builder, unless it is only a saved spell changed for one
    /// cast. Says whether it did.
    pub fn put_aside(&mut self, spell: Spell<S::Design>) -> bool {
        if self.saved(spell.id).is_some_and(|saved| saved.name == spell.name) {
            return false;
        }
        self.set_aside.add_latest(spell);
        true
    }

    /// Puts `spell` in the builder.
    pub fn open(&mut self, spell: Spell<S::Design>, rules: &HouseRules) -> Displaced {
        let old = std::mem::replace(&mut self.draft, spell);
        S::opened(&mut self.casting);
        if self.has_saved(&old) || Self::is_example(&old) || S::is_stock(&old, rules) {
            return Displaced::NothingLost;
        }
        let name = old.title().into();
        if self.put_aside(old) { Displaced::SetAside(name) } else { Displaced::Dropped(name) }
    }

    /// Saves the draft. Under a new name it becomes a new spell, and the one that it began as is
    /// kept.
    pub fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, ListFull> {
        let renamed = |saved: &Spell<S::Design>| !same_name(&saved.name, &self.draft.name);
        if self.saved(self.draft.id).is_some_and(renamed) {
            // A link can be saved twice, and should not then be kept twice.
            let is_twin =
                |saved: &&Spell<S::Design>| **saved == Spell { id: saved.id, ..self.draft.clone() };
            let twin = self.spellbook.iter().find(is_twin);
            self.draft.id = twin.map_or_else(|| Id::random(dice), |twin| twin.id);
        }
        match self.spellbook.iter_mut().find(|saved| saved.id == self.draft.id) {
            Some(saved) if *saved == self.draft => Ok(Saved::Unchanged),
            Some(saved) => {
                saved.clone_from(&self.draft);
                Ok(Saved::Replaced)
            }
            None => {
                self.spellbook.add(self.draft.clone())?;
                if self.profile.favourites.len() < FIRST_FAVOURITES {
                    self.profile.favourites.add(self.draft.id)?;
                }
                Ok(Saved::Added)
            }
        }
    }

    /// Renames a saved spell, and the draft if that is the same spell.
    pub fn rename_spell(&mut self, id: Id, name: &str) {
        let spells = self.spellbook.iter_mut().chain([&mut self.draft]);
        spells.filter(|spell| spell.id == id).for_each(|spell| spell.name = name.into());
    }

    pub fn delete_spell(&mut self, id: Id) {
        self.spellbook.retain(|spell| spell.id != id);
        self.profile.favourites.retain(|favourite| *favourite != id);
    }

    /// What `spell` would come to if it were opened now.
    pub fn quote_for(&self, spell: &Spell<S::Design>, rules: &HouseRules) -> Quote {
        let mut casting = self.casting.clone();
        S::opened(&mut casting);
        S::quote(&self.caster, spell, &casting, rules)
    }

    /// The spellbook, then any more spells that the caster has without saving them.
    pub fn all_spells(&self, rules: &HouseRules) -> Vec<Spell<S::Design>> {
        let granted = S::granted(&self.caster, rules).into_iter();
        let unsaved = granted.filter(|spell| self.saved(spell.id).is_none());
        self.spellbook.iter().cloned().chain(unsaved).collect()
    }

    /// How `theirs` differs from this caster's own copy of it, if they have one.
    pub fn changes_from_saved(
        &self,
        theirs: &Spell<S::Design>,
        rules: &HouseRules,
    ) -> Option<Vec<String>> {
        let ours = self.saved(theirs.id).or((self.draft.id == theirs.id).then_some(&self.draft))?;
        let mut changes =
            self.quote_for(ours, rules).changes_to(&self.quote_for(theirs, rules), S::GAME);
        words::note_change(&mut changes, "Name", &ours.name, &theirs.name);
        words::note_change(&mut changes, "Notes", &ours.note, &theirs.note);
        if changes.is_empty() && ours != theirs {
            changes.push("A detail that does not move its figures".into());
        }
        Some(changes)
    }
}
