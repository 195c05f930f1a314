//! Moving spells between the builder and the spellbook.

use std::collections::HashSet;

use super::{HouseRules, Id, ListFull, Player, Quote, Spell, System};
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
    /// It was set aside in place of the `oldest` of those that were.
    SetAsideOver {
        name: String,
        oldest: String,
    },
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
            Self::SetAsideOver { name, oldest } => Some(format!(
                "{name} is unsaved, so it is set aside under Spells in place of {oldest}. Undo \
                 brings that back."
            )),
        }
    }
}

impl<S: System> Player<S> {
    pub(super) fn as_kept(spell: &Spell<S::Design>) -> Spell<S::Design> {
        spell.kept::<S::Flaw>()
    }

    /// Whether `spell` is in the spellbook just as it would be saved.
    pub fn has_saved(&self, spell: &Spell<S::Design>) -> bool {
        self.saved(spell.id).map(Self::as_kept) == Some(Self::as_kept(spell))
    }

    pub fn saved(&self, id: Id) -> Option<&Spell<S::Design>> {
        self.spellbook.iter().find(|spell| spell.id == id)
    }

    /// Whether `spell` is blank or one of the examples, just as it comes.
    fn is_example(spell: &Spell<S::Design>) -> bool {
        let is = |name, design| *spell == Spell::new(spell.id, name, design);
        is("", S::Design::default())
            || S::examples().into_iter().any(|example| is(example.name, example.design))
    }

    /// Keeps a spell that has left the builder.
    pub(super) fn put_aside(&mut self, spell: Spell<S::Design>) -> Displaced {
        let name = spell.title().into();
        match self.set_aside.add_latest(spell) {
            Some(oldest) => Displaced::SetAsideOver { name, oldest: oldest.title().into() },
            None => Displaced::SetAside(name),
        }
    }

    /// Whether nothing is lost when `spell` leaves the builder.
    pub(super) fn can_be_had_again(&self, spell: &Spell<S::Design>, rules: &HouseRules) -> bool {
        self.has_saved(spell)
            || Self::is_example(spell)
            || Self::is_from_grimoire(spell)
            || S::is_stock(spell, rules)
    }

    /// Puts `spell` in the builder.
    pub fn open(&mut self, mut spell: Spell<S::Design>, rules: &HouseRules) -> Displaced {
        spell.gm.end_passing::<S::Flaw>();
        let old = Self::as_kept(&std::mem::replace(&mut self.draft, spell));
        S::opened(&mut self.casting);
        if self.can_be_had_again(&old, rules) {
            return Displaced::NothingLost;
        }
        // A saved spell that was only changed for one cast is not worth keeping.
        if self.saved(old.id).is_some_and(|saved| saved.name == old.name) {
            return Displaced::Dropped(old.title().into());
        }
        self.put_aside(old)
    }

    /// The id that `spell` would be saved under: its own, unless it is a saved spell with a new
    /// name.
    pub(super) fn id_to_save(&self, spell: &Spell<S::Design>) -> Id {
        if self.saved(spell.id).is_none_or(|saved| same_name(&saved.name, &spell.name)) {
            return spell.id;
        }
        // The same change can be saved twice, and should not then be kept twice.
        let kept = Self::as_kept(spell);
        let is_twin = |saved: &&Spell<S::Design>| {
            saved.name == kept.name && Spell { id: kept.id, ..Self::as_kept(saved) } == kept
        };
        if let Some(twin) = self.spellbook.iter().find(is_twin) {
            return twin.id;
        }
        let mut id = spell.id.renamed(&spell.name);
        for _ in &self.spellbook {
            if self.saved(id).is_none() {
                break;
            }
            id = id.renamed(&spell.name);
        }
        id
    }

    /// Saves the draft. Under a new name it becomes a new spell, and the one that it began as is
    /// kept.
    pub fn save_draft(&mut self) -> Result<Saved, ListFull> {
        self.draft.id = self.id_to_save(&self.draft);
        let spell = Self::as_kept(&self.draft);
        match self.spellbook.iter_mut().find(|saved| saved.id == spell.id) {
            Some(saved) if *saved == spell => Ok(Saved::Unchanged),
            Some(saved) => {
                *saved = spell;
                Ok(Saved::Replaced)
            }
            None => {
                self.spellbook.add(spell)?;
                if self.profile.favourites.len() < FIRST_FAVOURITES {
                    self.profile.favourites.add(self.draft.id)?;
                }
                Ok(Saved::Added)
            }
        }
    }

    /// Renames a saved spell, and the draft too if it is that spell and has not been given a name of
    /// its own.
    pub fn rename_spell(&mut self, id: Id, name: &str, rules: &HouseRules) {
        let follows = self.saved(id).is_some_and(|saved| same_name(&saved.name, &self.draft.name));
        let spells = self.spellbook.iter_mut().chain(follows.then_some(&mut self.draft));
        for spell in spells.filter(|spell| spell.id == id) {
            let before = spell.clone();
            spell.name = name.into();
            S::spell_changed(&self.caster, &before, spell, rules);
        }
    }

    /// Deletes saved spells, with their stars and tags.
    pub fn delete_spells(&mut self, ids: &[Id]) {
        let deleted: HashSet<_> = ids.iter().collect();
        self.spellbook.retain(|spell| !deleted.contains(&spell.id));
        self.profile.favourites.retain(|favourite| !deleted.contains(favourite));
        self.forget_stale_tags();
    }

    /// Takes the tags off spells that are no longer in the spellbook.
    pub fn forget_stale_tags(&mut self) {
        self.profile.tags.keep_only(&self.spellbook.iter().map(|spell| spell.id).collect());
    }

    /// What `spell` would come to if it were opened now.
    pub fn quote_for(&self, spell: &Spell<S::Design>, rules: &HouseRules) -> Quote {
        S::quote(&self.caster, &Self::as_kept(spell), &self.fresh_casting(), rules)
    }

    /// The casting as it would be if another spell were opened.
    pub fn fresh_casting(&self) -> S::Casting {
        let mut casting = self.casting.clone();
        S::opened(&mut casting);
        casting
    }

    /// The spellbook, then any more spells that the caster has without saving them.
    pub fn all_spells(&self, rules: &HouseRules) -> Vec<Spell<S::Design>> {
        let granted = S::granted(&self.caster, rules).into_iter();
        let unsaved = granted.filter(|spell| self.saved(spell.id).is_none());
        self.spellbook.iter().cloned().chain(unsaved).collect()
    }
}
