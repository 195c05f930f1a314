//! The ways to make a caster: from an archetype, by a few questions, or from another tool's file.

use std::error::Error;
use std::ops::RangeInclusive;

use super::{HouseRules, Player, Spell, System};
use crate::dice::RandomDice;

/// The largest character file.
pub const CHARACTER_FILE_BYTES: usize = 20_000_000;

crate::choices! {
    /// How far along a new caster is. Each has its own budget.
    pub enum CasterStrength {
        Novice = "Novice",
        Seasoned = "Seasoned",
        Master = "Master",
    }
}

// Each stored type needs a name of its own in the layouts, and Titan Magic has a `Strength`.
pub use CasterStrength as Strength;

/// A kind of caster, ready to play at any [`Strength`].
#[derive(Debug)]
pub struct Archetype<C> {
    /// In the singular, so that it can be numbered: "Cultist".
    pub name: &'static str,
    /// What they are good at, in one short sentence.
    pub about: &'static str,
    /// The names of the spells that they start with, from the examples, cards or grimoire. Any
    /// that they cannot cast at their strength is left out, and the builder opens on the first of
    /// the rest.
    pub spells: &'static [&'static str],
    /// The caster, rested, legal under the default rules and budget, and with at least five
    /// spells [in reach](Player::in_reach).
    pub build: fn(Strength, &HouseRules) -> C,
}

/// What a guided build's [`Question`] takes, and how the sheet answers it now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number {
        value: i32,
        range: RangeInclusive<i32>,
    },
    /// One option. `None` if the sheet fits none of them.
    OneOf {
        options: Vec<String>,
        chosen: Option<usize>,
    },
    /// Any number of options, each with whether it is chosen.
    AnyOf {
        options: Vec<(String, bool)>,
    },
}

type Apply<C> = Box<dyn Fn(&mut C, i32)>;

/// One question of a guided build. The shared page draws it, so a system writes no screen.
pub struct Question<C> {
    /// The field's name, unlike any other question's. The glossary should know it.
    pub label: String,
    /// What the answer does for casting, in a sentence. It may be empty.
    pub about: String,
    pub answer: Answer,
    apply: Apply<C>,
}

impl<C: 'static> Question<C> {
    /// Asks for a figure, which is now `value`.
    pub fn number(
        label: &str,
        value: i32,
        range: RangeInclusive<i32>,
        set: impl Fn(&mut C, i32) + 'static,
    ) -> Self {
        Self::new(label, Answer::Number { value, range }, Box::new(set))
    }

    /// Asks for one of `options`. `choose` is given its position.
    pub fn one_of(
        label: &str,
        options: &[impl AsRef<str>],
        chosen: Option<usize>,
        choose: impl Fn(&mut C, usize) + 'static,
    ) -> Self {
        let options = options.iter().map(|option| option.as_ref().into()).collect();
        let apply = move |caster: &mut C, index| choose(caster, index as usize);
        Self::new(label, Answer::OneOf { options, chosen }, Box::new(apply))
    }

    /// Asks for any of `options`. `has` and `switch` are given a position; `switch` turns that
    /// option on if it is off, and off if it is on.
    pub fn any_of(
        label: &str,
        options: &[impl AsRef<str>],
        has: &dyn Fn(usize) -> bool,
        switch: impl Fn(&mut C, usize) + 'static,
    ) -> Self {
        let options =
            options.iter().enumerate().map(|(index, name)| (name.as_ref().into(), has(index)));
        let apply = move |caster: &mut C, index| switch(caster, index as usize);
        Self::new(label, Answer::AnyOf { options: options.collect() }, Box::new(apply))
    }

    fn new(label: &str, answer: Answer, apply: Apply<C>) -> Self {
        Self { label: label.into(), about: String::new(), answer, apply }
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    /// Answers with a figure, or an option's position. One that is not on offer changes nothing.
    pub fn reply(&self, caster: &mut C, reply: i32) {
        let is_offered = match &self.answer {
            Answer::Number { range, .. } => range.contains(&reply),
            Answer::OneOf { options, .. } => (0..options.len() as i32).contains(&reply),
            Answer::AnyOf { options } => (0..options.len() as i32).contains(&reply),
        };
        if is_offered {
            (self.apply)(caster, reply);
        }
    }
}

/// A character, as read from another tool's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported<C> {
    pub name: String,
    pub caster: C,
    /// What was taken from the file, a line each: "Sorcerer 3".
    pub taken: Vec<String>,
    /// What the file has that was left, a line each.
    pub left: Vec<String>,
}

impl<C> Imported<C> {
    /// The caster, and the rest as a preview.
    pub fn split(self) -> (C, Imported<()>) {
        let Self { name, caster, taken, left } = self;
        (caster, Imported { name, caster: (), taken, left })
    }
}

/// Why a character's file is refused.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("This system has no character files to import.")]
    NoImporter,
    #[error("That file is larger than the limit of {} MB.", CHARACTER_FILE_BYTES / 1_000_000)]
    TooLarge,
    /// The [`Importer`]'s own reason.
    #[error("{0}")]
    Unread(Box<dyn Error>),
}

/// Reads a file with the system's [`Importer`], onto a copy of `caster`.
pub fn read_character<S: System>(
    text: &str,
    caster: &S::Caster,
    rules: &HouseRules,
) -> Result<Imported<S::Caster>, ImportError> {
    if text.len() > CHARACTER_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let importer = S::IMPORTER.ok_or(ImportError::NoImporter)?;
    (importer.read)(text, caster, rules).map_err(ImportError::Unread)
}

/// Reads a file's text onto a copy of a caster. The error is a whole sentence that names the cause.
pub type ReadCharacter<C> = fn(&str, &C, &HouseRules) -> Result<Imported<C>, Box<dyn Error>>;

/// "Import a character". The shared pages take the file, show the preview and store the result.
#[derive(Debug)]
pub struct Importer<C> {
    /// Which file it reads, and how to get one, in a sentence.
    pub about: &'static str,
    /// It is given a [blank](System::blank) caster to make a new one, or the open caster to update
    /// their sheet, and must keep whatever the file says nothing of.
    /// [`System::caster_changed`] follows, so that pools keep up.
    pub read: ReadCharacter<C>,
}

impl<S: System> Player<S> {
    /// A new player around `caster`, who starts with those of the named `spells` that they can
    /// cast.
    pub fn starting(
        name: &str,
        caster: S::Caster,
        spells: &[&str],
        rules: &HouseRules,
        dice: &mut RandomDice,
    ) -> Self {
        let mut player = Self::ready_made(dice);
        (player.profile.name, player.caster) = (name.into(), caster);
        let stock = player.stock_spells(&|name| spells.contains(&name), rules, dice);
        let book: Vec<Spell<S::Design>> = spells
            .iter()
            .filter_map(|name| stock.iter().find(|found| *found.spell.name == **name))
            .map(|found| found.spell.clone())
            .filter(|spell| player.quote_for(spell, rules).problems.blocker().is_none())
            .collect();
        if let Some(first) = book.first() {
            player.draft = first.clone();
        }
        player.profile.favourites = book.iter().map(|spell| spell.id).collect();
        player.spellbook = book.into();
        player
    }

    /// A new player of one of [`System::ARCHETYPES`], named for it, with its spells as favourites.
    pub fn from_archetype(
        archetype: &Archetype<S::Caster>,
        strength: Strength,
        rules: &HouseRules,
        dice: &mut RandomDice,
    ) -> Self {
        let caster = (archetype.build)(strength, rules);
        let mut player = Self::starting(archetype.name, caster, archetype.spells, rules, dice);
        player.profile.strength = Some(strength);
        player
    }
}
