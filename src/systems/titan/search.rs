//! The search behind advice, over the words marked as fitting, the Titan's name and the mix of
//! styles.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::advice::{Adviser, USUAL_RISK, can_fit};
use super::effects::Kind;
use super::lexicon::Word;
use super::phrase::MOST_WORDS;
use super::plan::{BATCH_ROLL, Channel};
use super::price::{Tariff, Wording};
use super::spell::MOST_DICE;
use super::styles::{Mix, Pace, Style, Utterance};
use super::{Bill, Flaw, Said, Target, Term};
use crate::play::{Int, Problem};

/// Any skill up to this has the same chance, since 3 and 4 always succeed.
const POOREST_SKILL: i32 = 4;
/// Skill past this adds nothing to the chance of success.
const SURE_SKILL: i32 = 16;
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

/// One way to cast, in plain numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// A bit for each spare word that is used.
    pub spares: u64,
    pub wording: Wording,
    pub styles: &'static [Style],
    /// How many of the extra styles give energy.
    pub for_energy: i32,
    pub mp: i32,
    /// Rises and falls with the chance of success.
    pub rank: i32,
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
    /// The lowest rank within the risk that the player accepts.
    pub least_rank: i32,
    /// The cheapest way at each rank.
    cheapest: [Option<Way>; SURE_SKILL as usize + 1],
    pub strongest: Option<Way>,
}

impl<'a> Adviser<'a> {
    pub(super) fn search(self) -> Option<Search<'a>> {
        let design = &self.spell.design;
        // Wild energy is a gamble of its own, and words that are left unsaid buy nothing.
        if design.has(Word::Caos) || design.utterance != Utterance::Whole {
            return None;
        }
        // If the phrase cannot stand without its marked words, those already in it stay.
        let mut search = self.start(true).or_else(|| self.start(false))?;
        search.run();
        Some(search)
    }

    fn start(self, may_drop: bool) -> Option<Search<'a>> {
        let Self { caster, spell, casting, rules } = self;
        let design = &spell.design;
        let mut seen = BTreeSet::new();
        let mut spares: Vec<Spare<'_>> = design
            .fitting
            .iter()
            .filter(|term| caster.sheet.knows(term) && (may_drop || !design.says(term.name())))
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
        let figures = tariff.figures;
        let least_chance = f64::from(100 - casting.risk.map_or(USUAL_RISK, Int::get)) / 100.0;
        Some(Search {
            adviser: self,
            spares,
            core: Way { wording: plan.wording, ..Way::default() },
            room: (MOST_WORDS - core.design.words.len()) as u32,
            prepositions: plan.prepositions,
            tariff,
            pace: Pace::unprepared(caster, casting, rules),
            varies_dice: design.dice.get() > 0
                && design.effect(Kind::Improve).is_none()
                && figures.backfire.is_none(),
            least_rank: (0..=SURE_SKILL)
                .find(|&rank| figures.chance(rank).get() >= least_chance)
                .unwrap_or(i32::MAX),
            cheapest: [None; SURE_SKILL as usize + 1],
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
        let mixes = if design.is_potion() { &[&[Style::Alchemy][..]] } else { MIXES };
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
            let best = &mut self.cheapest[way.rank as usize];
            if best.is_none_or(|best| effort(&way) < effort(&best)) {
                *best = Some(way);
            }
        }
        if !self.varies_dice {
            return;
        }
        for dice in self.strongest.map_or(1, |best| best.wording.dice)..=MOST_DICE {
            let within = |way: &Way| way.rank >= self.least_rank && self.affords(way);
            let Some(way) = self.priced(way, dice).filter(within) else { return };
            let worth = |way: &Way| (-way.wording.dice, -way.rank, effort(way));
            if self.strongest.is_none_or(|best| worth(&way) < worth(&best)) {
                self.strongest = Some(way);
            }
        }
    }

    /// `way` with that many dice, and with its MP and rank, if the caster may cast it.
    fn priced(&self, mut way: Way, dice: i32) -> Option<Way> {
        let figures = &self.tariff.figures;
        way.wording.dice = dice;
        let price = self.tariff.price(&way.wording);
        let bonded = price.independent || figures.titan.get() > 0;
        if !bonded || price.skill < figures.least_skill() || price.mp > price.cap {
            return None;
        }
        way.mp = price.mp;
        way.rank = if figures.is_batch() {
            BATCH_ROLL
        } else {
            price.skill.clamp(POOREST_SKILL, SURE_SKILL)
        };
        Some(way)
    }

    pub fn affords(&self, way: &Way) -> bool {
        way.mp * self.tariff.figures.doses.get() <= self.adviser.caster.mp.get().max(0)
    }

    pub fn frontier(&self) -> Vec<Way> {
        let mut frontier: Vec<Way> = Vec::new();
        for way in self.cheapest.iter().rev().flatten() {
            if frontier.last().is_none_or(|surer| way.mp < surer.mp) {
                frontier.push(*way);
            }
        }
        frontier
    }
}
