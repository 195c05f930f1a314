//! The search behind advice, over the words marked as fitting, the Titan's name and the mix of
//! styles.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::advice::{Adviser, can_fit};
use super::effects::Kind;
use super::lexicon::Word;
use super::phrase::MOST_WORDS;
use super::plan::Channel;
use super::price::{Tariff, Wording};
use super::resistance::Opposition;
use super::spell::MOST_DICE;
use super::styles::{Mix, Pace, Style, Utterance};
use super::{Bill, Flaw, Said, Target, Term};
use crate::play::Problem;

/// Skill past this adds nothing to the chance of success.
const SURE_SKILL: i32 = 16;
/// Against a target who resists, more margin still helps. Wordings are told apart up to this skill.
const SURE_AGAINST_RESISTANCE: i32 = 40;
/// The problems that other words or styles may cure.
const CURABLE: &[Flaw] = &[
    Flaw::NeedsTitan,
    Flaw::OverCap,
    Flaw::TooManyMantras,
    Flaw::TooManyRunes,
    Flaw::NoRunes,
    Flaw::NoStyle,
    Flaw::TooLittleSkill,
    Flaw::Overdraft,
];
const MIXES: &[&[Style]] = {
    use Style::{Mantric, Mudric, Runic};
    &[
        &[Mantric],
        &[Mudric],
        &[Runic],
        &[Mantric, Mudric],
        &[Mantric, Runic],
        &[Runic, Mudric],
        &[Mantric, Runic, Mudric],
    ]
};
const POTION_MIXES: &[&[Style]] = {
    use Style::{Alchemy, Mantric, Mudric, Runic};
    &[
        &[Alchemy],
        &[Alchemy, Mantric],
        &[Alchemy, Mudric],
        &[Alchemy, Runic],
        &[Alchemy, Mantric, Mudric],
        &[Alchemy, Mantric, Runic],
        &[Alchemy, Runic, Mudric],
        &[Alchemy, Mantric, Runic, Mudric],
    ]
};
/// The words that fit any spell to lift a backfire, whether or not they are marked.
const FIT_LIFTING: &[Term] = &[
    Term::Book(Word::Grandis),
    Term::Book(Word::Ingens),
    Term::Book(Word::Animatio),
    Term::Book(Word::Manes),
];

/// One way to cast, in plain numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// A bit for each spare word that is used.
    pub spares: u64,
    pub wording: Wording,
    pub styles: &'static [Style],
    /// How many of the extra styles give energy.
    pub for_energy: i32,
    /// For one spell or potion, before any wild energy.
    pub mp: i32,
    /// The most that it can take from the caster.
    outlay: i32,
    pub chance: f64,
    turns: i32,
}

/// A marked word that may come and go.
pub(super) struct Spare<'a> {
    pub term: &'a Term,
    pub said: Said<'a>,
}

pub(super) struct Search<'a> {
    pub adviser: Adviser<'a>,
    /// The size words, and then the rest, the strongest first.
    pub spares: Vec<Spare<'a>>,
    /// The spell without them.
    core: Way,
    room: u32,
    pub prepositions: i32,
    pub tariff: Tariff,
    pace: Pace,
    /// Whether other numbers of damage dice are worth trying.
    varies_dice: bool,
    /// The lowest chance within the risk that the player accepts.
    pub least_chance: f64,
    /// The chance that the spell takes hold, at each skill.
    rolls: Vec<f64>,
    /// Every way that no other beats on both MP and chance, the surest first.
    pub frontier: Vec<Way>,
    pub strongest: Option<Way>,
}

impl<'a> Adviser<'a> {
    pub(super) fn search(self) -> Option<Search<'a>> {
        let design = &self.spell.design;
        // Words that are left unsaid buy nothing.
        if design.utterance != Utterance::Whole {
            return None;
        }
        // If the phrase cannot stand without its marked words, those already in it stay.
        let mut search = self.start(true).or_else(|| self.start(false))?;
        search.run();
        search.frontier.sort_by_key(|way| Reverse(way.mp));
        Some(search)
    }

    fn start(self, may_drop: bool) -> Option<Search<'a>> {
        let Self { caster, spell, casting, rules } = self;
        let design = &spell.design;
        let mut seen = BTreeSet::new();
        let mut spares: Vec<Spare<'_>> = design
            .fitting
            .iter()
            .chain(if design.lifts() { FIT_LIFTING } else { &[] })
            .filter(|term| caster.can_say(term) && (may_drop || !design.says(term.name())))
            .map(|term| Spare { term, said: term.said(rules) })
            .filter(|spare| can_fit(&spare.said) && seen.insert(spare.said.name))
            .collect();
        spares.sort_by_key(|Spare { said, .. }| Reverse((said.is_size(), said.energy)));
        spares.truncate(u64::BITS as usize);
        let mut core = spell.clone();
        core.design.words.retain(|term| !spares.iter().any(|spare| spare.said.name == term.name()));
        core.design.named = false;
        let Bill { plan, quote, .. } = Bill::new(caster, &core, casting, rules);
        let curable = |problem: &Problem| CURABLE.iter().any(|&flaw| problem.key == flaw.into());
        if quote.problems.iter().any(|problem| problem.blocks() && !curable(problem)) {
            return None;
        }
        let harms_life = design.touches_life();
        for Spare { said, .. } in &mut spares {
            // A word that cannot be used stays in the list, so that it is dropped from the phrase.
            said.vetoed = core.design.bars(said) || (harms_life && said.word == Some(Word::Corpus));
        }
        let mut tariff = plan.tariff;
        tariff.figures.channel = Channel::Best;
        let figures = &tariff.figures;
        let sure = if figures.opposition.is_some() { SURE_AGAINST_RESISTANCE } else { SURE_SKILL };
        Some(Search {
            adviser: self,
            spares,
            core: Way { wording: plan.wording, ..Way::default() },
            room: (MOST_WORDS - core.design.words.len()) as u32,
            prepositions: plan.prepositions,
            pace: Pace::unprepared(caster, casting, rules),
            varies_dice: design.dice.get() > 0
                && design.effect(Kind::Improve).is_none()
                && figures.backfire.is_none()
                && !figures.opposition.as_ref().is_some_and(Opposition::has_wards),
            least_chance: self.least_chance(),
            rolls: (0..=sure).map(|skill| tariff.takes_hold(plan.price.energy, skill)).collect(),
            tariff,
            frontier: Vec::new(),
            strongest: None,
        })
    }
}

impl Way {
    /// Uses the spare word at `index`.
    fn add(&mut self, index: usize, said: &Said<'_>) {
        self.spares |= 1 << index;
        self.wording.say(said);
    }
}

impl Search<'_> {
    /// For each number of spare verbs and nouns, the way with the greatest discount.
    fn paddings(&self) -> Vec<Way> {
        let living = self.adviser.spell.design.target == Target::Living;
        let mut best = vec![self.core];
        // Among verbs and nouns only the words for beings exclude each other, so try each of their
        // camps.
        for camp in [Word::Animatio, Word::Hostis, Word::Corpus] {
            let mut way = self.core;
            for (index, Spare { said, .. }) in self.spares.iter().enumerate() {
                let outside = said.word.is_some_and(|word| word.excludes(camp, living));
                if outside || said.vetoed || said.is_size() || (camp == Word::Corpus && !living) {
                    continue;
                }
                way.add(index, said);
                match best.get_mut(way.spares.count_ones() as usize) {
                    Some(other) if other.wording.discount < way.wording.discount => *other = way,
                    Some(_) => {}
                    None => best.push(way),
                }
            }
        }
        best
    }

    fn run(&mut self) {
        let design = &self.adviser.spell.design;
        let mixes = if design.is_potion() { POTION_MIXES } else { MIXES };
        let sizes = self.spares.iter().take_while(|spare| spare.said.is_size()).count();
        for padding in self.paddings() {
            for size in (0..=sizes).rev() {
                let mut phrase = padding;
                if size < sizes && !self.spares[size].said.vetoed {
                    phrase.add(size, &self.spares[size].said);
                }
                if phrase.spares.count_ones() > self.room {
                    continue;
                }
                self.try_styles(phrase, mixes);
                if let Some(titan) = design.titan {
                    phrase.wording.name(titan);
                    self.try_styles(phrase, mixes);
                }
            }
        }
    }

    fn try_styles(&mut self, mut way: Way, mixes: &[&'static [Style]]) {
        for &styles in mixes {
            if !self.allows(styles, way.wording.count) {
                continue;
            }
            way.styles = styles;
            way.turns = self.pace.turns(styles, way.wording.count, self.prepositions);
            let extra = styles.len() as i32 - 1;
            for for_energy in 0..=extra {
                way.for_energy = for_energy;
                way.wording.mix = Mix::new(extra, for_energy);
                self.consider(way);
            }
        }
    }

    fn allows(&self, styles: &[Style], count: i32) -> bool {
        self.tariff.figures.word_limit(styles).is_none_or(|limit| count <= limit)
            && !(self.adviser.casting.no_runes && styles.contains(&Style::Runic))
    }

    fn consider(&mut self, way: Way) {
        let design = &self.adviser.spell.design;
        // Between equals, the quicker, then the shorter, then the one in the present styles.
        let effort =
            |way: &Way| (way.mp, way.turns, way.wording.count, way.styles != &*design.styles);
        if let Some(way) = self.priced(way, way.wording.dice) {
            let beats = |one: &Way, other: &Way| {
                one.mp <= other.mp
                    && one.chance >= other.chance
                    && (one.chance > other.chance || effort(one) <= effort(other))
            };
            if !self.frontier.iter().any(|other| beats(other, &way)) {
                self.frontier.retain(|other| !beats(&way, other));
                self.frontier.push(way);
            }
        }
        if !self.varies_dice {
            return;
        }
        for dice in self.strongest.map_or(1, |best| best.wording.dice)..=MOST_DICE {
            let within = |way: &Way| way.chance >= self.least_chance && self.affords(way);
            let Some(way) = self.priced(way, dice).filter(within) else { return };
            let worth = |way: &Way| (-way.wording.dice, -way.chance, effort(way));
            if self.strongest.is_none_or(|best| worth(&way) < worth(&best)) {
                self.strongest = Some(way);
            }
        }
    }

    /// `way` with that many dice, and with its MP and chance, if the caster may cast it.
    fn priced(&self, mut way: Way, dice: i32) -> Option<Way> {
        let figures = &self.tariff.figures;
        way.wording.dice = dice;
        let price = self.tariff.price(&way.wording);
        let bonded = price.independent || figures.titan.get() > 0;
        let is_over_cap = price.owed(self.tariff.wild.most) > price.cap;
        if !bonded || price.best_skill() < figures.least_skill() || is_over_cap {
            return None;
        }
        let roll = |skill: i32| self.rolls[(skill.max(0) as usize).min(self.rolls.len() - 1)];
        (way.mp, way.outlay) = (price.mp, self.tariff.outlay(&price));
        way.chance = self.tariff.chance(&price, roll);
        Some(way)
    }

    pub fn affords(&self, way: &Way) -> bool {
        way.outlay <= self.adviser.caster.mp_held().max(0)
    }
}
