//! A spell's cost and skill, from the few figures of its caster that they depend on.

use serde::{Deserialize, Serialize};

use super::caster::Level;
use super::effects::Kind;
use super::lexicon::{Class, Word};
use super::phrase::Said;
use super::price::{Price, Tariff, Wording};
use super::resistance::Opposition;
use super::roll::{LEAST_SKILL, SuccessRoll};
use super::scores::{Score, Shift};
use super::styles::{Style, Utterance, word_limit};
use super::tables::{self, FAMILIARITY};
use super::trace::Mark;
use super::working::Written;
use super::{Advantage, Caster, Casting, Design, Spell, Titan, Total, Trait};
use crate::dice::Chance;
use crate::play::{HouseRules, Int, Ledger, Line, Operation, Origin};

/// What a batch of potions takes in place of the dice.
pub const BATCH_ROLL: i32 = 10;

crate::choices! {
    /// RULING (Titans): a spell that costs nothing may still go through a Titan, as the book's
    /// example does. One that must be paid for always does.
    pub enum Channel {
        Best = "The better",
        Titan = "The Titan",
        Independent = "Independent",
    }
}

/// What a spell's price and odds take from its caster and casting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub titan: Level,
    /// IQ + Magery.
    pub power: Int<0, 198>,
    pub language: Level,
    pub rune_lore: Level,
    pub alchemy: Level,
    pub archmage: bool,
    pub channel: Channel,
    pub modifier: Int<-99, 99>,
    pub doses: Int<1, 99>,
    /// The backfire that the spell would lift.
    pub backfire: Option<Mark>,
    /// The Mensa that it would repeat.
    pub reading: Option<Mark>,
    /// What backfires and the caster's own spells do to the roll.
    #[serde(default)]
    pub shift: Shift,
    #[serde(default)]
    pub opposition: Option<Opposition>,
}

impl Figures {
    pub fn of(caster: &Caster, design: &Design, casting: &Casting) -> Self {
        let sheet = &caster.sheet;
        let repeats = design.has(Word::Mensa) && !casting.subject.trim().is_empty();
        Self {
            titan: design.titan.map(|titan| sheet.titans[titan]).unwrap_or_default(),
            power: sheet.power().into(),
            language: sheet.traits[Trait::Language],
            rune_lore: sheet.traits[Trait::RuneLore],
            alchemy: sheet.traits[Trait::Alchemy],
            archmage: sheet.advantages[Advantage::Archmage],
            channel: casting.channel,
            modifier: casting.modifier,
            doses: if design.is_potion() { casting.doses } else { 1.into() },
            backfire: design
                .effect(Kind::Lift)
                .and(caster.backfires.first())
                .map(|backfire| backfire.mark),
            reading: repeats
                .then(|| caster.reading(&casting.subject))
                .flatten()
                .map(|reading| reading.mark),
            shift: caster.shift(&[Score::Casting, Score::Iq]),
            opposition: Opposition::of(caster, design, casting),
        }
    }

    /// How many targets are paid for.
    pub fn targets(&self, design: &Design) -> i32 {
        self.opposition.as_ref().map_or(design.targets.get(), |known| known.guards.len() as i32)
    }

    /// The level that is rolled, before modifiers.
    pub fn level(&self, independent: bool, potion: bool) -> i32 {
        let level = if independent { self.power.get() } else { self.titan.get() };
        if potion { level.min(self.alchemy.get()) } else { level }
    }

    /// The most of the caster's own MP in one spell. RULING (Magical Energy): it goes by the level
    /// before modifiers.
    pub fn cap(&self, independent: bool, potion: bool) -> i32 {
        if independent { 0 } else { mp_cap(self.level(false, potion)) }
    }

    /// The most words that `styles` allow, if any of them has a limit. RULING (Mixing Styles): in a
    /// mix, every limit applies.
    pub fn word_limit(&self, styles: &[Style]) -> Option<i32> {
        let skills = [(Style::Mantric, self.language), (Style::Runic, self.rune_lore)];
        skills
            .iter()
            .filter(|(style, _)| styles.contains(style))
            .map(|(_, skill)| word_limit(skill.get()))
            .min()
    }

    /// Whether it is several potions, which take 10 in place of the dice.
    pub fn is_batch(&self) -> bool {
        self.doses.get() > 1
    }

    /// The least effective skill with which the spell can be attempted.
    pub fn least_skill(&self) -> i32 {
        if self.is_batch() { BATCH_ROLL } else { LEAST_SKILL }
    }

    /// The chance of making the casting roll.
    pub fn chance(&self, skill: i32) -> Chance {
        match self.doses.get() {
            1 => SuccessRoll::success(skill),
            _ if skill >= BATCH_ROLL => Chance::CERTAIN,
            _ => Chance::NEVER,
        }
    }
}

/// The most MP that a Titan accepts in one spell from a caster of that `skill`.
pub fn mp_cap(skill: i32) -> i32 {
    (skill - 10).max(0)
}

/// The penalty for the design's distance. RULING (Reach of Spells): roots are rounded down, since
/// 30 cm has no penalty.
pub fn range_penalty(design: &Design, rules: &HouseRules) -> i32 {
    let metres = design.distance.get();
    match () {
        () if design.has(Word::Vulgo) => {
            tables::at(rules, &FAMILIARITY, design.familiarity.get(), 1)
        }
        () if design.has(Word::Seductus) => (metres / 1000).isqrt(),
        () if design.has(Word::Circa) => metres,
        () => metres.isqrt(),
    }
}

/// [`range_penalty`] as a line of working.
pub(super) fn range_line(design: &Design, rules: &HouseRules) -> Line {
    let (label, origin) = if design.has(Word::Vulgo) {
        ("Familiarity".into(), rules.origin(&FAMILIARITY))
    } else {
        (design.written_distance(), Origin::BOOK)
    };
    Line { label, operation: Operation::Add(-range_penalty(design, rules)), origin }
}

pub struct Plan<'a> {
    pub design: &'a Design,
    pub figures: Figures,
    pub said: Vec<Said<'a>>,
    /// The words used that count, the Titan's name among them.
    pub count: i32,
    pub prepositions: i32,
    /// All that the effect takes.
    pub energy: i32,
    /// The caster's own MP for one spell or potion, before any wild energy.
    pub mp: i32,
    pub independent: bool,
    pub cap: i32,
    pub cost: Ledger,
    pub skill: Ledger,
    pub(super) price: Price,
    pub(super) tariff: Tariff,
    pub(super) wording: Wording,
}

impl<'a> Plan<'a> {
    pub fn new(figures: Figures, spell: &'a Spell, rules: &'a HouseRules) -> Self {
        let design = &spell.design;
        let mut said: Vec<Said<'_>> = design.words.iter().map(|term| term.said(rules)).collect();
        let mut wording = Wording::new(design.dice.get(), design.mix());
        for index in 0..said.len() {
            let word = said[index];
            // A preposition may be repeated, but gives any energy that the group has set only once.
            let repeats =
                !word.counts() && said[..index].iter().any(|other| other.name == word.name);
            // A size word does nothing but change the price, so it is idle if it goes unsaid.
            if repeats || (word.is_size() && design.utterance != Utterance::Whole) {
                said[index].energy = 0;
            } else {
                wording.say(&word);
            }
        }
        let mut prepositions = 0;
        if design.utterance == Utterance::Whole {
            prepositions =
                said.iter().filter(|word| word.class == Some(Class::Preposition)).count() as i32;
            if let Some(titan) = design.name() {
                wording.name(titan);
            }
        } else {
            wording.count = i32::from(design.utterance == Utterance::Verb);
        }
        let tariff = Tariff::new(figures.clone(), design, &spell.gm, rules);
        let written = |ledger| Written { ledger, said: &said, gm: &spell.gm };
        let mut cost = written(Ledger::new(Total::Cost, "MP"));
        let mut skill = written(Ledger::new(Total::Skill, "or under on 3d6"));
        let price = tariff.work_out(&wording, &mut cost, &mut skill);
        let Price { energy, mp, independent, cap, .. } = price;
        Self {
            design,
            figures,
            count: wording.count,
            prepositions,
            energy,
            mp,
            independent,
            cap,
            cost: cost.ledger,
            skill: skill.ledger,
            said,
            price,
            tariff,
            wording,
        }
    }

    /// The Titan whose name is really used: an Archmage may leave it out with the rest.
    pub fn named(&self) -> Option<Titan> {
        self.wording.named
    }

    /// Whether it can be cast with no Titan: it costs nothing, or wild energy may pay for it.
    pub fn may_be_free(&self) -> bool {
        self.tariff.may_be_free(self.mp, &self.wording)
    }

    /// The chance that wild energy pays for all of it, if that would free it from needing a Titan.
    pub fn chance_of_freedom(&self) -> Option<Chance> {
        let is_gamble = self.mp > 0 && self.may_be_free();
        is_gamble.then(|| Chance::new(self.tariff.wild.reaches(self.mp)))
    }

    /// The spell as an independent one, if that much `wild` energy pays for it and IQ + Magery is
    /// then the better roll.
    pub(super) fn freed_by(
        &self,
        wild: i32,
        spell: &'a Spell,
        rules: &'a HouseRules,
    ) -> Option<Self> {
        let figures = Figures { channel: Channel::Independent, ..self.figures.clone() };
        (self.price.freed_skill.is_some() && wild >= self.mp)
            .then(|| Self::new(figures, spell, rules))
    }
}
