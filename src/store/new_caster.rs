//! A caster in the making, of any system. Nothing is stored until they are created.

use super::Store;
use crate::dice::RandomDice;
use crate::play::{
    Answer, HouseRules, ImportError, Imported, Player, Profile, Reached, Standing, Stat, Strength,
    System, read_character, words,
};
use crate::systems::SystemId;
use crate::with_system;

/// How many of the spells in reach a caster starts with, if no archetype names any.
const FIRST_SPELLS: usize = 3;

/// What a new caster begins as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// The archetype at that position.
    Archetype(usize),
    Guided,
    Blank,
    /// The sample caster's figures and spell.
    Sample,
    /// What [`NewCaster::import`] read.
    Imported,
}

/// One way to begin, as it is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beginning {
    pub start: Start,
    pub name: &'static str,
    pub about: &'static str,
}

/// A guided build's question, without the system's types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asked {
    pub label: String,
    pub about: String,
    pub answer: Answer,
}

pub trait NewCaster: Send + Sync {
    /// The archetypes, then the other ways to begin.
    fn beginnings(&self) -> Vec<Beginning>;
    /// Which file [`NewCaster::import`] reads, if the system reads any.
    fn imports(&self) -> Option<&'static str>;
    /// Begins again, dropping any answers.
    fn begin(&mut self, start: Start);
    /// Begins again from a file, or if that is refused changes nothing.
    fn import(&mut self, text: &str) -> Result<Imported<()>, ImportError>;
    /// `None` where the beginning has no budget.
    fn strength(&self) -> Option<Strength>;
    /// An archetype is built afresh at that strength. For others it sets only the budget.
    fn set_strength(&mut self, strength: Strength);
    fn questions(&self) -> Vec<Asked>;
    /// Answers the question with that `label`, with a figure or an option's position.
    fn reply(&mut self, label: &str, reply: i32);
    fn outlook(&self) -> Vec<Stat>;
    fn standing(&self) -> Standing;
    fn in_reach(&self) -> Vec<Reached>;
    /// The name of the house rules that they will play by, if they have any.
    fn rules_name(&self) -> Option<&str>;
    fn rules(&self) -> &HouseRules;
    /// Stores the caster, makes them the one in use, and gives their name.
    fn create(&self, name: &str, store: &mut Store) -> String;
}

struct Making<S: System> {
    /// Has the house rules, the way of rolling and the casting of the table that they join.
    player: Player<S>,
    rules: HouseRules,
    rules_name: Option<String>,
    start: Start,
    strength: Strength,
}

impl Store {
    /// Begins a caster for the table of the one who is in use in `system`, if anyone is.
    pub fn new_caster(&mut self, system: SystemId) -> Box<dyn NewCaster> {
        with_system!(system, S => Box::new(Making::<S>::beside_caster_in_use(self)))
    }
}

impl<S: System> Making<S> {
    fn beside_caster_in_use(store: &mut Store) -> Self {
        let open = store.open_likely_caster::<S>();
        let set = open.as_ref().and_then(|open| open.rule_set()).map(|dated| &dated.set);
        Self {
            player: match &open {
                Some(open) => open.player.newcomer(&mut store.random),
                None => Player::ready_made(&mut store.random),
            },
            rules: set.map(|set| set.rules.clone()).unwrap_or_default(),
            rules_name: set.map(|set| set.title().into()),
            start: Start::Sample,
            strength: Strength::default(),
        }
    }

    fn profile(&self) -> Profile {
        Profile { strength: self.strength(), ..self.player.profile.clone() }
    }

    /// The player with their first spells: an archetype's own, or else the first few in reach.
    fn with_spells(&self, dice: &mut RandomDice) -> Player<S> {
        let mut with = |spells: &[&str]| {
            Player::starting("", self.player.caster.clone(), spells, &self.rules, dice)
        };
        match self.start {
            Start::Sample => return self.player.clone(),
            Start::Archetype(index) => {
                let player = with(S::ARCHETYPES[index].spells);
                if !player.spellbook.is_empty() {
                    return player;
                }
            }
            _ => {}
        }
        let names = self.player.spells_to_start_with(&self.rules);
        with(&names.iter().take(FIRST_SPELLS).map(String::as_str).collect::<Vec<_>>())
    }
}

impl<S: System> NewCaster for Making<S> {
    fn beginnings(&self) -> Vec<Beginning> {
        let archetypes = S::ARCHETYPES.iter().enumerate();
        let archetypes = archetypes.map(|(index, archetype)| Beginning {
            start: Start::Archetype(index),
            name: archetype.name,
            about: archetype.about,
        });
        archetypes.chain(OTHER_BEGINNINGS).collect()
    }

    fn imports(&self) -> Option<&'static str> {
        S::IMPORTER.map(|importer| importer.about)
    }

    fn begin(&mut self, start: Start) {
        self.player.caster = match start {
            Start::Archetype(index) => match S::ARCHETYPES.get(index) {
                Some(archetype) => (archetype.build)(self.strength, &self.rules),
                None => return,
            },
            Start::Guided => S::guided_start(&self.rules),
            Start::Blank | Start::Imported => S::blank(),
            Start::Sample => S::ready_made(),
        };
        self.start = start;
    }

    fn import(&mut self, text: &str) -> Result<Imported<()>, ImportError> {
        let blank = S::blank();
        let (mut caster, preview) = read_character::<S>(text, &blank, &self.rules)?.split();
        S::caster_changed(&blank, &mut caster);
        (self.player.caster, self.start) = (caster, Start::Imported);
        Ok(preview)
    }

    fn strength(&self) -> Option<Strength> {
        (!matches!(self.start, Start::Sample | Start::Imported)).then_some(self.strength)
    }

    fn set_strength(&mut self, strength: Strength) {
        self.strength = strength;
        if let Start::Archetype(_) = self.start {
            self.begin(self.start);
        }
    }

    fn questions(&self) -> Vec<Asked> {
        let questions = S::questions(&self.player.caster, &self.rules).into_iter();
        questions
            .map(|asked| Asked { label: asked.label, about: asked.about, answer: asked.answer })
            .collect()
    }

    fn reply(&mut self, label: &str, reply: i32) {
        let before = self.player.caster.clone();
        let questions = S::questions(&before, &self.rules);
        if let Some(question) = questions.iter().find(|question| question.label == label) {
            question.reply(&mut self.player.caster, reply);
            S::caster_changed(&before, &mut self.player.caster);
        }
    }

    fn outlook(&self) -> Vec<Stat> {
        S::outlook(&self.player.caster, &self.rules)
    }

    fn standing(&self) -> Standing {
        S::tally(&self.player.caster, &self.rules).standing(&self.profile())
    }

    fn in_reach(&self) -> Vec<Reached> {
        self.player.in_reach(&self.rules)
    }

    fn rules_name(&self) -> Option<&str> {
        self.rules_name.as_deref()
    }

    fn rules(&self) -> &HouseRules {
        &self.rules
    }

    fn create(&self, name: &str, store: &mut Store) -> String {
        let name = match self.start {
            Start::Archetype(index) => words::name_or(name, S::ARCHETYPES[index].name),
            _ => words::name_or(name, "New caster"),
        };
        let mut player = self.with_spells(&mut store.random);
        let (id, favourites) = (store.new_id(), player.profile.favourites);
        player.profile = Profile { id, name: name.trim().into(), favourites, ..self.profile() };
        player.casting = self.player.casting.clone();
        store.create_caster(player).player.profile.title().into()
    }
}

const OTHER_BEGINNINGS: [Beginning; 3] = [
    Beginning {
        start: Start::Guided,
        name: "Guided build",
        about: "Answer a few questions, and see what each answer does.",
    },
    Beginning {
        start: Start::Blank,
        name: "Blank sheet",
        about: "Copy in a caster whom you already have on paper.",
    },
    Beginning {
        start: Start::Sample,
        name: "Sample figures",
        about: "Start from the caster who comes with the app.",
    },
];
