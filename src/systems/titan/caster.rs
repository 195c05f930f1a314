//! A Titan mage: the sheet, MP, and everything that earlier spells have left behind.

use serde::{Deserialize, Serialize};

use super::lexicon::Word;
use super::living::Living;
use super::phrase::Term;
use super::potions::Potion;
use super::soul::Loss;
use super::tables::{self, ADVANTAGES};
use super::titans::Titan;
use super::{Design, Total, Trace};
use crate::play::{
    Choice, Clock, Each, HouseRules, Int, ItemId, Ledger, List, ListFull, Name, Note,
    follow_maximum,
};

/// An attribute, or a skill's level. A skill of 0 has not been learned.
pub type Level = Int<0, 99>;
pub type Energy = Int<0, 999_999_999>;
pub type Margin = Int<0, 999>;

crate::choices! {
    /// The sheet's figures, each with the ready-made caster's.
    pub enum Trait: ready_made -> i32 {
        Iq = "IQ" => 12,
        Magery = "Magery" => 2,
        Dx = "DX" => 11,
        Ht = "HT" => 11,
        Will = "Will" => 12,
        ExtraMp = "Extra MP" => 0,
        Language = "Arcane Language" => 21,
        RuneLore = "Rune Lore" => 15,
        Alchemy = "Alchemy" => 14,
        Throwing = "Throwing" => 12,
        Missile = "Magic Missile" => 0,
        Carving = "Painting or rune carving" => 0,
    }
}

impl Trait {
    pub const ATTRIBUTES: &[Self] = Self::ALL.split_at(Self::Language as usize).0;
    pub const SKILLS: &[Self] = Self::ALL.split_at(Self::Language as usize).1;
}

crate::choices! {
    pub enum Advantage {
        Archmage = "Archmage",
        Subtle = "Subtle magic",
        Quiet = "Quiet magic",
        Thrifty = "Thrifty alchemy",
    }
}

crate::choices! {
    pub enum Fate {
        Alive = "Alive",
        /// A lethal backfire waits for the GM.
        Doomed = "Awaiting the GM",
        Dead = "Dead",
    }
}

/// What a cast has left to be settled on the Scene page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A fresh potion's margin is to be divided.
    Sealing,
    /// A wild spell may come alive.
    Birth,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub traits: Each<Trait, Level>,
    pub hands: Int<1, 8>,
    pub titans: Each<Titan, Level>,
    pub advantages: Each<Advantage, bool>,
    /// The names of the words known.
    pub words: List<Name, 300>,
}

/// Runes set out beforehand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub runes: Note,
    pub tattoo: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub sheet: Sheet,
    pub mp: Int<-9999, 999>,
    pub fate: Fate,
    pub clock: Clock,
    /// The row of the recovery table.
    pub surroundings: Int<0, 4>,
    /// Seconds towards the next MP.
    pub drawn: Energy,
    pub effects: List<Trace, 60>,
    /// Oldest first.
    pub backfires: List<Trace, 100>,
    pub readings: List<Trace, 30>,
    pub losses: List<Loss, 100>,
    pub blocks: List<Block, 50>,
    pub potions: List<Potion, 50>,
    pub living: List<Living, 30>,
    /// The hit points lost.
    #[serde(default)]
    pub wounds: Int<0, 9999>,
    /// When a caster whom a backfire has knocked out comes round.
    #[serde(default)]
    pub wakes: Option<Clock>,
    /// Whether a spell without words has taken the first half of this round.
    #[serde(default)]
    pub mid_round: bool,
}

impl Sheet {
    pub fn level(&self, of: Trait) -> i32 {
        self.traits[of].get()
    }

    /// IQ + Magery: the skill for independent spells and for keeping one's soul.
    pub fn power(&self) -> i32 {
        self.level(Trait::Iq) + self.level(Trait::Magery)
    }

    pub fn most_mp(&self) -> i32 {
        self.power() + self.level(Trait::ExtraMp)
    }

    /// The better of Throwing and Magic Missile, which defaults to DX − 4.
    pub fn aim(&self) -> i32 {
        self.level(Trait::Throwing).max(self.level(Trait::Missile)).max(self.level(Trait::Dx) - 4)
    }

    /// Whether the caster has any skill with `titan`.
    pub fn serves(&self, titan: Titan) -> bool {
        self.titans[titan].get() > 0
    }

    /// Starts the skill with `titan` at IQ + Magery, unless there is some already.
    pub fn add_titan(&mut self, titan: Titan) {
        if !self.serves(titan) {
            self.titans[titan] = self.power().into();
        }
    }

    pub fn knows(&self, term: &Term) -> bool {
        let name = term.name();
        self.words.iter().any(|known| **known == *name)
    }

    /// Learns the word, or forgets it if it is known.
    pub fn switch(&mut self, term: &Term) -> Result<(), ListFull> {
        if !self.knows(term) {
            return self.words.add(term.name().into());
        }
        self.words.retain(|known| **known != *term.name());
        Ok(())
    }

    /// The character points in words and advantages.
    pub fn points(&self, rules: &HouseRules) -> Ledger {
        let mut points = Ledger::new(Total::Points, "points");
        let words = Term::all(rules)
            .iter()
            .filter(|term| self.knows(term))
            .map(|term| term.points(rules))
            .sum();
        points.add("Words", words).origin(rules.origin(&super::rulings::WORDS));
        let price = |row: usize| tables::at(rules, &ADVANTAGES, row as i32, 1);
        for &advantage in Advantage::ALL.iter().filter(|advantage| self.advantages[**advantage]) {
            points
                .add(advantage.name(), price(advantage.index()))
                .origin(rules.origin(&ADVANTAGES));
        }
        let extra = self.level(Trait::ExtraMp) * price(Advantage::ALL.len());
        points.add_any(Trait::ExtraMp.name(), extra, rules.origin(&ADVANTAGES));
        points
    }
}

impl Caster {
    pub(super) fn ready_made() -> Self {
        #[allow(clippy::enum_glob_use, reason = "a list of words")]
        use Word::*;
        const KNOWN: &[Word] = &[
            Noceo, Creo, Rego, Percuro, Mensa, Defendo, Augeo, Ignem, Animatio, Corpus, Hostis,
            Cogito, Lux, Vim, Per, Celero, Caos, Circa, Seductus, Compar, Grandis, Ingens,
        ];
        let mut caster = Self { mp: 14.into(), surroundings: 2.into(), ..Self::default() };
        let sheet = &mut caster.sheet;
        for &of in Trait::ALL {
            sheet.traits[of].set(of.ready_made());
        }
        sheet.words = KNOWN.iter().map(|word| word.name().into()).collect();
        sheet.hands.set(2);
        sheet.titans[Titan::Ifrit].set(16);
        sheet.titans[Titan::Asura].set(14);
        caster
    }

    /// The MP in hand. A save from version 1 may hold more than the sheet allows.
    pub fn mp_held(&self) -> i32 {
        self.mp.get().min(self.sheet.most_mp())
    }

    /// Keeps each pool within its maximum, after a change by hand to what the caster was `before`.
    pub(super) fn follow_sheet(&mut self, before: &Self) {
        let old_most = before.sheet.most_mp();
        let held = if self.mp == before.mp { before.mp_held() } else { self.mp.get() };
        self.mp.set(follow_maximum(held, old_most, self.sheet.most_mp()));
        for living in self.living.iter_mut() {
            living.mp = living.mp.min(living.hp);
        }
    }

    /// The block or tattoo that spells out this phrase; a tattoo if there are both.
    pub fn block(&self, design: &Design) -> Option<&Block> {
        let runes = design.runes();
        self.blocks.iter().filter(|block| *block.runes == *runes).max_by_key(|block| block.tattoo)
    }

    /// The Titan that the caster is best with, among those whose realm the phrase plainly touches.
    pub fn titan_for(&self, design: &Design) -> Option<Titan> {
        let skills = &self.sheet.titans;
        let fits = |titan: &Titan| self.sheet.serves(*titan) && design.has_any(titan.realm().words);
        Titan::ALL.iter().copied().filter(fits).max_by_key(|&titan| skills[titan])
    }

    /// Moves `design` to the Titan that its new words suggest, unless its own still fits or is
    /// named. A choice of Titan outlasts edits that suggest what the words did `before`, and a
    /// finished spell may stay independent.
    pub(super) fn follow_words(&self, design: &mut Design, before: Option<Titan>) {
        let moves = match design.titan {
            Some(titan) => !design.named && !design.has_any(titan.realm().words),
            None => design.effects.is_empty() && design.dice.get() == 0,
        };
        let suggested = self.titan_for(design);
        if moves && suggested != before {
            design.titan = suggested.or(design.titan);
        }
    }

    /// The first thing that is left to settle.
    pub fn awaiting(&self) -> Option<Awaiting> {
        if self.potions.iter().any(|potion| !potion.sealed) {
            Some(Awaiting::Sealing)
        } else {
            self.living.iter().any(|living| living.birth.is_some()).then_some(Awaiting::Birth)
        }
    }

    /// The last Mensa on `subject`.
    pub fn reading(&self, subject: &str) -> Option<&Trace> {
        self.readings.iter().find(|reading| reading.is_about(subject))
    }

    /// Whether that effect gives way to a better enhancement of its subject, or a later one as
    /// good.
    ///
    /// RULING (Magical Verbs, on Augeo): each trait is a subject of its own.
    pub fn is_outdone(&self, id: ItemId) -> bool {
        let Some(index) = self.effects.position(id) else { return false };
        let effect = &self.effects[index];
        let outdoes = |(place, other): (usize, &Trace)| {
            (other.enhances, place) > (effect.enhances, index) && other.is_about(&effect.subject)
        };
        effect.enhances.get() > 0 && self.effects.iter().enumerate().any(outdoes)
    }
}
