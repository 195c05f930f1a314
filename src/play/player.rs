//! Everything that belongs to one caster, and is saved in one write.

use super::data::bytes;
use super::journal::{Attempt, damaged};
use super::json::{self, Json};
use super::{Context, Data, Halt, HouseRules, Id, Journal, List, Name, Progress, Spell, System, Turn, words};
use crate::dice::RandomDice;
use crate::dice::typed::same_name;

const SET_ASIDE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Data)]
pub struct Profile {
    pub id: Id,
    pub name: Name,
    /// The set of house rules that this caster plays by.
    pub house_rules: Option<Id>,
    pub real_dice: bool,
    pub favourites: List<Id, 100>,
}

impl Profile {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Unnamed caster")
    }
}

/// What saving a spell did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Added,
    Replaced,
    Unchanged,
}

#[derive(Clone, Debug, Data)]
pub struct Player<S: System> {
    pub profile: Profile,
    pub caster: S::Caster,
    /// The spell in the builder. Changing it leaves the spellbook alone.
    pub draft: Spell<S::Design>,
    pub casting: S::Casting,
    pub spellbook: List<Spell<S::Design>, 2000>,
    /// Spells that were never saved and have made way for others in the builder, the latest last.
    pub set_aside: List<Spell<S::Design>, SET_ASIDE>,
    pub journal: Journal,
}

impl<S: System> Player<S> {
    /// The ready-made caster, with the first example in the builder and the spellbook.
    pub fn ready_made(dice: &mut RandomDice) -> Self {
        let draft = S::example(0, Id::random(dice));
        let favourites = vec![draft.id].into();
        Self {
            profile: Profile { id: Id::random(dice), name: S::GAME.caster.into(), favourites, ..Profile::default() },
            caster: S::ready_made(),
            spellbook: vec![draft.clone()].into(),
            draft,
            casting: S::Casting::default(),
            set_aside: List::default(),
            journal: Journal::default(),
        }
    }

    /// Plays `action`, or says why not. Unless it is done, the caster is as before.
    pub fn play(&mut self, action: &S::Action, context: Context<'_>) -> Result<Progress, String> {
        if self.journal.wanted().is_some() {
            return Err("Finish or cancel the roll first.".into());
        }
        let rules = checksum(context.rules);
        self.attempt(Attempt { action: Json::of(action), rolls: Vec::new(), rules, corrects: false }, context)
    }

    /// Goes on with the action that waits for real dice: with the `typed` faces, then the context's dice.
    pub fn resume(&mut self, typed: Option<&str>, context: Context<'_>) -> Result<Progress, String> {
        self.attempt(self.journal.resumed(typed)?, context)
    }

    /// The action that [`Player::correct`] would replace.
    pub fn last_action(&self) -> Option<S::Action> {
        json::read(self.journal.last()?.action.text()).ok()
    }

    /// Plays `action` in place of the last one, with the same faces.
    pub fn correct(&mut self, action: &S::Action, context: Context<'_>) -> Result<Progress, String> {
        let Attempt { rolls, rules, .. } = self.journal.last().ok_or("There is no roll to correct.")?.clone();
        if rules != checksum(context.rules) {
            return Err("The house rules have changed since that roll, so it stands as it is.".into());
        }
        self.attempt(Attempt { action: Json::of(action), rolls, rules, corrects: true }, context)
    }

    fn attempt(&mut self, attempt: Attempt, context: Context<'_>) -> Result<Progress, String> {
        let caster = json::write(&self.caster);
        let Some(after) = self.journal.play(attempt, &caster, context, perform::<S>)? else {
            return Ok(Progress::Waiting);
        };
        self.caster = json::read(&after).map_err(damaged)?;
        Ok(Progress::Done)
    }

    /// Makes whatever was changed by hand since `before`, the caster as JSON, a step that Undo reverses.
    /// A run of edits to one `field` is one step.
    pub fn note_edit(&mut self, label: &str, field: Option<u32>, before: &str) {
        let after = json::write(&self.caster);
        if after != before {
            self.journal.edited(label, field, before, &after);
        }
    }

    /// Reverses the newest action or edit.
    pub fn undo(&mut self) -> Result<(), String> {
        self.caster = json::read(&self.journal.rewound(&json::write(&self.caster))?).map_err(damaged)?;
        self.journal.drop_step();
        Ok(())
    }

    /// Whether `spell` is in the spellbook just as it is.
    pub fn has_saved(&self, spell: &Spell<S::Design>) -> bool {
        self.saved(spell.id).is_some_and(|saved| json::write(saved) == json::write(spell))
    }

    pub fn saved(&self, id: Id) -> Option<&Spell<S::Design>> {
        self.spellbook.iter().find(|spell| spell.id == id)
    }

    /// Whether `spell` is blank or one of the examples, just as it comes.
    pub fn is_example(spell: &Spell<S::Design>) -> bool {
        let is = |name, design| json::write(spell) == json::write(&Spell::new(spell.id, name, design));
        is("", S::Design::default())
            || S::examples().into_iter().any(|example| example.name == &*spell.name && is(example.name, example.design))
    }

    /// Keeps a spell that has left the builder, unless it is only a saved spell changed for one cast. Says whether it did.
    pub fn put_aside(&mut self, spell: Spell<S::Design>) -> bool {
        if self.saved(spell.id).is_some_and(|saved| saved.name == spell.name) {
            return false;
        }
        self.set_aside.add_latest(spell);
        true
    }

    /// Saves the draft. Under a new name it becomes a new spell, and the one that it began as is kept.
    pub fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, String> {
        let renamed = |saved: &Spell<S::Design>| !same_name(&saved.name, &self.draft.name);
        if self.saved(self.draft.id).is_some_and(renamed) {
            // A link can be saved twice, and should not then be kept twice.
            let twin = self
                .spellbook
                .iter()
                .find(|saved| json::write(*saved) == json::write(&Spell { id: saved.id, ..self.draft.clone() }));
            self.draft.id = twin.map_or_else(|| Id::random(dice), |twin| twin.id);
        }
        let spell = self.draft.clone();
        let unsaved = !self.has_saved(&spell);
        match self.spellbook.iter_mut().find(|saved| saved.id == spell.id) {
            Some(_) if !unsaved => Ok(Saved::Unchanged),
            Some(saved) => {
                *saved = spell;
                Ok(Saved::Replaced)
            }
            None => self.spellbook.add(spell).map(|()| Saved::Added),
        }
    }
}

fn checksum(rules: &HouseRules) -> u32 {
    bytes::checksum(&bytes::write(rules))
}

fn perform<S: System>(caster: &str, action: &str, rules: &HouseRules, turn: &mut Turn<'_>) -> Result<String, Halt> {
    let mut caster = json::read(caster).map_err(damaged)?;
    S::perform(&mut caster, &json::read(action).map_err(damaged)?, rules, turn)?;
    Ok(json::write(&caster))
}
