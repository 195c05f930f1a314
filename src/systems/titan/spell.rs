//! What a Titan spell is made of.

use serde::{Deserialize, Serialize};

use super::effects::{Effect, Kind};
use super::lexicon::{Class, Word};
use super::phrase::{MOST_WORDS, Said, Term};
use super::rulings::INSTANT;
use super::styles::{Mix, Style, Utterance};
use super::titans::Titan;
use crate::play::{Choice, HouseRules, Int, List};

pub const MOST_DICE: i32 = 50;
pub const MOST_TARGETS: i32 = 20;

crate::choices! {
    pub enum Target {
        Living = "A living being",
        Thing = "A thing",
        Place = "No direct target",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub words: List<Term, MOST_WORDS>,
    /// `None` for a spell that can only be independent.
    pub titan: Option<Titan>,
    /// Whether the Titan's name opens the phrase.
    pub named: bool,
    pub dice: Int<0, MOST_DICE>,
    /// Whether the damage is hurled, rather than made inside the target.
    pub hurled: bool,
    pub effects: List<Effect, 8>,
    pub target: Target,
    pub targets: Int<1, MOST_TARGETS>,
    /// Whole metres. A fraction never changes a penalty that is rounded down.
    pub distance: Int<0, 99_999_999>,
    pub minutes: Int<1, 999>,
    /// The row of the familiarity table, with Vulgo.
    pub familiarity: Int<0, 4>,
    /// The level of wildness, with Caos.
    pub wild: Int<1, 5>,
    pub styles: List<Style, 4>,
    /// How many of the extra styles give energy, rather than skill.
    pub for_energy: Int<0, 3>,
    pub utterance: Utterance,
    /// Words that suit the spell without being needed, which advice may add or drop.
    pub fitting: List<Term, 200>,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            words: List::default(),
            titan: None,
            named: false,
            dice: 0.into(),
            hurled: false,
            effects: List::default(),
            target: Target::Living,
            targets: 1.into(),
            distance: 0.into(),
            minutes: 1.into(),
            familiarity: 0.into(),
            wild: 1.into(),
            styles: vec![Style::Mantric].into(),
            for_energy: 0.into(),
            utterance: Utterance::Whole,
            fitting: List::default(),
        }
    }
}

impl Design {
    pub fn has(&self, word: Word) -> bool {
        self.words.iter().any(|term| matches!(term, Term::Book(said) if *said == word))
    }

    pub fn has_any(&self, words: &[Word]) -> bool {
        words.iter().any(|&word| self.has(word))
    }

    /// Whether the phrase has a word of that name.
    pub fn says(&self, name: &str) -> bool {
        self.words.iter().any(|term| term.name() == name)
    }

    pub(super) fn nouns(&self) -> impl Iterator<Item = &str> {
        let is_noun = |term: &&Term| match term {
            Term::Book(word) => word.entry().class == Class::Noun,
            Term::Own { class, .. } => *class == Class::Noun,
            Term::Unknown(_) => false,
        };
        self.words.iter().filter(is_noun).map(Term::name)
    }

    pub fn effect(&self, kind: Kind) -> Option<Effect> {
        self.effects.iter().copied().find(|effect| effect.kind == kind)
    }

    /// The Titan whose name opens the phrase.
    pub fn name(&self) -> Option<Titan> {
        self.titan.filter(|_| self.named)
    }

    pub fn uses(&self, style: Style) -> bool {
        self.styles.contains(&style)
    }

    pub fn is_potion(&self) -> bool {
        self.uses(Style::Alchemy)
    }

    pub fn is_hurled(&self) -> bool {
        self.hurled && self.dice.get() > 0
    }

    /// Whether it lifts anyone's backfire.
    pub fn lifts(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect.kind, Kind::Lift | Kind::LiftOther))
    }

    /// Whether it creates something that could be complex work.
    pub fn may_need_craft(&self) -> bool {
        self.has(Word::Creo) && self.effect(Kind::Create).is_some() && !self.is_potion()
    }

    /// The half kilograms that it pays to destroy, if that must be the whole target. Only Noceo can
    /// destroy a part.
    pub fn destroys_whole(&self) -> Option<i32> {
        let destroying = self.effects.iter().filter(|effect| effect.kind == Kind::Destroy);
        let paid = destroying.map(|effect| effect.halves()).reduce(|one, other| one + other);
        paid.filter(|_| self.has(Word::Perdo) && !self.has(Word::Noceo))
    }

    /// "16 m", or with Seductus "16 km".
    pub fn written_distance(&self) -> String {
        match self.distance.get() {
            metres @ 1000.. if metres % 1000 == 0 && self.has(Word::Seductus) => {
                format!("{} km", metres / 1000)
            }
            metres => format!("{metres} m"),
        }
    }

    /// Whether it heals or harms a living target, which Corpus cannot.
    pub fn touches_life(&self) -> bool {
        self.target == Target::Living
            && (self.dice.get() > 0
                || self
                    .effects
                    .iter()
                    .any(|effect| matches!(effect.kind, Kind::Heal | Kind::Regrow)))
    }

    /// Whether Integro makes it instant. That does not carry over to damage, or to anything that it
    /// has to create.
    fn restores(&self) -> bool {
        self.has(Word::Integro)
            && !self.has(Word::Mensa)
            && self.dice.get() == 0
            && !self.effects.iter().any(|effect| matches!(effect.kind, Kind::Regrow | Kind::Create))
    }

    /// Whether the words leave the duration to be chosen in minutes.
    pub fn takes_minutes(&self) -> bool {
        !self.has_any(&[Word::Celero, Word::Compar]) && !self.restores()
    }

    pub fn is_instant(&self, rules: &HouseRules) -> bool {
        let at_once = self.restores()
            || (self.dice.get() > 0 && self.minutes.get() == 1 && rules.departs(&INSTANT));
        self.has(Word::Celero) || (at_once && !self.has_any(&[Word::Compar, Word::Mensa]))
    }

    /// A word already in the phrase that `word` cannot join.
    fn clash(&self, word: Word) -> Option<Word> {
        self.words.iter().find_map(|term| match *term {
            Term::Book(other) if other.excludes(word, self.target == Target::Living) => Some(other),
            _ => None,
        })
    }

    /// Whether adding `said` would be illegal, by the GM's veto or a clash.
    pub fn bars(&self, said: &Said<'_>) -> bool {
        said.vetoed || said.removed || said.word.is_some_and(|word| self.clash(word).is_some())
    }

    /// The phrase as a row of runes, which no house rule changes.
    pub fn runes(&self) -> String {
        self.phrase(HouseRules::DEFAULTS)
    }

    pub fn mix(&self) -> Mix {
        Mix::new(self.extra_styles(), self.for_energy.get())
    }

    /// The styles past the first. With no words there is nothing to mix.
    pub fn extra_styles(&self) -> i32 {
        let used = Style::ALL.iter().filter(|style| self.uses(**style)).count() as i32;
        if self.utterance == Utterance::Nothing { 0 } else { (used - 1).max(0) }
    }
}
