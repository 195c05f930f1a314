//! Building a spell: which choices are on offer, and what each does to the design.

use super::effects::{Effect, Kind};
use super::lexicon::{Class, Word};
use super::plan::Channel;
use super::styles::{Mix, Style, Utterance};
use super::{Advantage, Block, Caster, Casting, Design, Sheet, Term, Titan};
use crate::play::{Choice, HouseRules, ListFull};

/// What a casting's subject names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// What a Mensa is about, since a repeat carries the earlier one.
    Matter,
    /// What is enhanced, since only the best enhancement counts.
    Trait,
}

crate::choices! {
    /// The rows in which words are offered.
    pub enum WordRow {
        Verbs = "Verbs",
        Nouns = "Nouns",
        Others = "Other words",
    }
}

impl WordRow {
    pub(super) fn of(class: Class) -> Self {
        match class {
            Class::Verb => Self::Verbs,
            Class::Noun => Self::Nouns,
            Class::Adjective | Class::Preposition => Self::Others,
        }
    }
}

impl Design {
    /// Whether the spell is chiefly for damage.
    pub fn harms(&self) -> bool {
        self.has(Word::Noceo)
    }

    /// Whether an attack is rolled as it is cast. A potion's is rolled when it is thrown.
    pub fn attacks(&self) -> bool {
        self.is_hurled() && !self.is_potion()
    }

    /// What must be named for each cast, if anything.
    pub fn subject_for(&self, casting: &Casting) -> Option<Subject> {
        if self.has(Word::Mensa) {
            Some(Subject::Matter)
        } else if casting.raises_by(self).is_some() {
            None
        } else {
            self.effect(Kind::Enhance).map(|_| Subject::Trait)
        }
    }

    /// The effects that suit the words, for as long as the spell does nothing.
    pub fn suited_effects(&self) -> Vec<Kind> {
        if !self.effects.is_empty() || self.words.is_empty() || self.harms() {
            return Vec::new();
        }
        let suits = |kind: &Kind| *kind == Kind::Other || self.has_any(kind.measure().words);
        Kind::ALL.iter().copied().filter(suits).collect()
    }

    /// Takes the word at `position` out of the phrase, if there is one.
    pub fn take_out(&mut self, position: usize) {
        if position < self.words.len() {
            self.words.remove(position);
        }
    }

    /// Takes up a style or drops it. Alchemy starts alone, as most potions are only brewed.
    pub fn switch_style(&mut self, style: Style) {
        if self.uses(style) {
            self.styles.retain(|other| *other != style);
            return;
        }
        if style == Style::Alchemy {
            self.styles.clear();
        }
        // The list has room for every style.
        _ = self.styles.add(style);
    }

    /// Each way to divide what mixing gives, in order of [`Design::for_energy`].
    pub fn mixes(&self) -> Vec<Mix> {
        let extra = self.extra_styles();
        (0..=extra).map(|for_energy| Mix::new(extra, for_energy)).collect()
    }

    /// Whether `term` is marked as fitting.
    pub fn fits(&self, term: &Term) -> bool {
        self.fitting.iter().any(|marked| marked.name() == term.name())
    }

    /// Marks `term` as fitting, or takes its mark away.
    pub fn switch_fitting(&mut self, term: &Term) -> Result<(), ListFull> {
        if !self.fits(term) {
            return self.fitting.add(term.clone());
        }
        self.fitting.retain(|marked| marked.name() != term.name());
        Ok(())
    }
}

impl Sheet {
    /// The words of that `row` that the caster knows and the phrase lacks.
    pub fn words_to_add(&self, design: &Design, row: WordRow, rules: &HouseRules) -> Vec<Term> {
        let mut terms = Term::all(rules);
        terms.retain(|term| {
            term.said(rules).class.map(WordRow::of) == Some(row)
                && self.knows(term)
                && !design.says(term.name())
        });
        terms
    }

    /// The words of the phrase that the caster has yet to learn.
    pub fn unlearned<'a>(&self, design: &'a Design) -> Vec<&'a Term> {
        let learnable = |term: &&Term| !matches!(term, Term::Unknown(_)) && !self.knows(term);
        design.words.iter().filter(learnable).collect()
    }

    /// Every Titan, the caster's own first.
    pub fn titans_on_offer(&self) -> Vec<Titan> {
        let mut titans = Titan::ALL.to_vec();
        titans.sort_by_key(|&titan| !self.serves(titan));
        titans
    }

    /// The level that a free spell of `titan` is rolled on, through that `channel`.
    pub fn level_through(&self, channel: Channel, titan: Titan) -> i32 {
        match channel {
            Channel::Best => self.power().max(self.titans[titan].get()),
            Channel::Titan => self.titans[titan].get(),
            Channel::Independent => self.power(),
        }
    }

    /// Whether to ask how much is said: of an Archmage, or of anyone given an Archmage's spell.
    pub fn chooses_utterance(&self, design: &Design) -> bool {
        self.advantages[Advantage::Archmage] || design.utterance != Utterance::Whole
    }

    /// Whether Subtle magic can hide this spell's mudras.
    pub fn can_be_subtle(&self, design: &Design) -> bool {
        self.advantages[Advantage::Subtle] && design.uses(Style::Mudric)
    }

    /// Whether Quiet magic can hide this spell's mantras.
    pub fn can_be_quiet(&self, design: &Design) -> bool {
        self.advantages[Advantage::Quiet] && design.uses(Style::Mantric)
    }
}

impl Caster {
    /// An effect as it starts: one unit of it, or just enough to lift the oldest backfire.
    pub fn new_effect(&self, kind: Kind) -> Effect {
        match (kind, self.backfires.first()) {
            (Kind::Lift, Some(oldest)) => Effect::new(kind, oldest.mark.energy.get(), 0),
            (Kind::Move, _) => Effect::new(kind, 1, 1),
            _ => Effect::new(kind, 1, 0),
        }
    }

    /// Whether to ask if the spell's healing is for the caster.
    pub fn may_heal_self(&self, design: &Design) -> bool {
        self.wounds.get() > 0 && design.effect(Kind::Heal).is_some() && !design.is_potion()
    }

    /// Sets out the phrase's runes beforehand, as a block or a `tattoo`.
    pub fn set_runes(&mut self, design: &Design, tattoo: bool) -> Result<(), ListFull> {
        self.blocks.add(Block { runes: design.runes().as_str().into(), tattoo })
    }
}
