//! The search behind advice. It runs on plain numbers over the words marked as fitting, the Titan's
//! name and the mix of styles.

use super::advice::{Adviser, USUAL_RISK, can_fit};
use super::effects::{Kind, damage_energy};
use super::lexicon::{SIZES, Word};
use super::phrase::MOST_WORDS;
use super::plan::{BATCH_ROLL, COST, Channel, SKILL, scaled};
use super::roll::LEAST_SKILL;
use super::rulings::{PENALTY, SCALING};
use super::styles::{MIX_BONUS, Pace, Style, Utterance};
use super::{Bill, Figures, Said, Target, Term};
use crate::play::{Adjustment, Int};

/// Skill past this adds nothing to the chance of success.
const SURE_SKILL: i32 = 16;
/// The problems that other words or styles may cure.
const CURABLE: &[&str] =
    &["titan", "cap", "Mantric", "Runic", "runes", "style", "skill", "overdraft"];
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
    size: Option<Word>,
    discount: i32,
    surcharge: i32,
    pub count: i32,
    pub named: bool,
    pub styles: &'static [Style],
    pub for_energy: i32,
    pub dice: i32,
    pub mp: i32,
    /// Rises and falls with the chance of success.
    pub rank: i32,
    turns: i32,
}

pub(super) struct Search<'a> {
    pub adviser: Adviser<'a>,
    /// The marked words that may come and go, the strongest first.
    pub spares: Vec<(&'a Term, Said<'a>)>,
    /// The spell without them.
    core: Way,
    room: u32,
    pub prepositions: i32,
    energy: i32,
    circumstances: i32,
    pub figures: Figures,
    pace: Pace,
    penalty: i32,
    scales_own_mp: bool,
    adjustments: [Adjustment; 2],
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
        let mut spares: Vec<(&Term, Said<'_>)> = Vec::new();
        for term in design.fitting.iter().filter(|term| caster.sheet.knows(term)) {
            let said = term.said(rules);
            let stays = !may_drop && design.says(said.name);
            if can_fit(&said) && !stays && !spares.iter().any(|(_, spare)| spare.name == said.name)
            {
                let strength = |said: &Said<'_>| (is_size(said), said.energy);
                spares.insert(
                    spares.partition_point(|(_, spare)| strength(spare) >= strength(&said)),
                    (term, said),
                );
            }
        }
        spares.truncate(u64::BITS as usize);
        let mut core = spell.clone();
        core.design.words.retain(|term| !spares.iter().any(|(_, spare)| spare.name == term.name()));
        core.design.named = false;
        let Bill { plan, quote, .. } = Bill::new(caster, &core, casting, rules);
        if quote
            .problems
            .iter()
            .any(|problem| problem.blocks() && !CURABLE.contains(&problem.key.as_str()))
        {
            return None;
        }
        let mut way = Way { dice: design.dice.get(), ..Way::default() };
        plan.said.iter().filter(|said| said.counts()).for_each(|said| way.add(said));
        let harms_life = design.touches_life();
        for (_, said) in &mut spares {
            if said.word.is_some_and(|word| {
                core.design.clash(word).is_some() || (harms_life && word == Word::Corpus)
            }) {
                // It stays in the list, so that it is still dropped from the phrase.
                said.vetoed = true;
            }
        }
        let figures = Figures { channel: Channel::Best, ..plan.figures };
        let least_chance = f64::from(100 - casting.risk.map_or(USUAL_RISK, Int::get)) / 100.0;
        Some(Search {
            adviser: self,
            spares,
            core: way,
            room: (MOST_WORDS - core.design.words.len()) as u32,
            prepositions: plan.prepositions,
            energy: plan.energy,
            circumstances: plan.circumstances,
            figures,
            pace: Pace::unprepared(caster, casting, rules),
            penalty: rules.number(&PENALTY),
            scales_own_mp: rules.departs(&SCALING),
            adjustments: [spell.gm.adjustment(COST), spell.gm.adjustment(SKILL)],
            least_rank: (0..=SURE_SKILL)
                .find(|&rank| figures.chance(rank).get() >= least_chance)
                .unwrap_or(i32::MAX),
            cheapest: [None; SURE_SKILL as usize + 1],
            strongest: None,
        })
    }
}

fn is_size(said: &Said<'_>) -> bool {
    said.word.is_some_and(|word| SIZES.contains(&word))
}

impl Way {
    fn add(&mut self, said: &Said<'_>) {
        self.count += 1;
        self.discount += said.energy.max(0);
        self.surcharge -= said.energy.min(0);
        if is_size(said) {
            self.size = self.size.or(said.word);
        }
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
            for (index, (_, said)) in self.spares.iter().enumerate() {
                let outside = said.word.is_some_and(|word| word.excludes(camp, living));
                if outside || said.vetoed || is_size(said) || (camp == Word::Corpus && !living) {
                    continue;
                }
                way.add(said);
                way.spares |= 1 << index;
                match best.get_mut(way.spares.count_ones() as usize) {
                    Some(other) if other.discount < way.discount => *other = way,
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
        let sizes = self.spares.iter().take_while(|(_, said)| is_size(said)).count();
        for padding in self.paddings() {
            for size in (0..=sizes).rev() {
                let mut phrase = padding;
                if size < sizes && !self.spares[size].1.vetoed {
                    phrase.add(&self.spares[size].1);
                    phrase.spares |= 1 << size;
                }
                for &titan in &[None, design.titan][..=usize::from(design.titan.is_some())] {
                    let mut way = phrase;
                    if let Some(titan) = titan {
                        (way.named, way.count, way.discount) =
                            (true, way.count + 1, way.discount + titan.realm().bonus);
                    }
                    for &styles in mixes {
                        if way.spares.count_ones() <= self.room && self.allows(styles, way.count) {
                            (way.styles, way.turns) =
                                (styles, self.pace.turns(styles, way.count, self.prepositions));
                            (0..styles.len() as i32)
                                .for_each(|for_energy| self.consider(Way { for_energy, ..way }));
                        }
                    }
                }
            }
        }
    }

    fn allows(&self, styles: &[Style], count: i32) -> bool {
        self.figures.word_limit(styles).is_none_or(|limit| count <= limit)
            && !(self.adviser.casting.no_runes && styles.contains(&Style::Runic))
    }

    fn consider(&mut self, way: Way) {
        let design = &self.adviser.spell.design;
        // Between equals, the quicker, then the shorter, then the one in the present styles.
        let effort = |way: &Way| (way.mp, way.turns, way.count, way.styles != &*design.styles);
        if let Some(way) = self.priced(way, way.dice) {
            let best = &mut self.cheapest[way.rank as usize];
            if best.is_none_or(|best| effort(&way) < effort(&best)) {
                *best = Some(way);
            }
        }
        if way.dice == 0
            || design.effect(Kind::Improve).is_some()
            || self.figures.backfire.is_some()
        {
            return;
        }
        for dice in self.strongest.map_or(1, |best| best.dice)..=super::spell::MOST_DICE {
            let within = |way: &Way| way.rank >= self.least_rank && self.affords(way);
            let Some(way) = self.priced(way, dice).filter(within) else { return };
            let worth = |way: &Way| (-way.dice, -way.rank, effort(way));
            if self.strongest.is_none_or(|best| worth(&way) < worth(&best)) {
                self.strongest = Some(way);
            }
        }
    }

    /// `way` with that many dice, and with its MP and rank, if the caster may cast it.
    fn priced(&self, mut way: Way, dice: i32) -> Option<Way> {
        let design = &self.adviser.spell.design;
        let [for_cost, for_skill] = &self.adjustments;
        let energy = self.energy
            + (damage_energy(dice) - damage_energy(self.core.dice)) * design.targets.get();
        let discount = way.discount + MIX_BONUS * way.for_energy;
        let mp = match () {
            () if !self.scales_own_mp => scaled(energy, way.size) - discount,
            () if energy > discount => scaled(energy - discount, way.size),
            () => energy - discount,
        };
        way.mp = for_cost.apply(mp.saturating_add(way.surcharge).max(way.named.into())).max(0);
        let independent = self.figures.is_independent(design, way.mp == 0 && !way.named);
        let potion = way.styles[0] == Style::Alchemy;
        let mixing = MIX_BONUS * (way.styles.len() as i32 - 1 - way.for_energy);
        let words = (way.count - 2).max(0) * self.penalty;
        let skill = for_skill
            .apply(self.figures.level(independent, potion) + mixing - words + self.circumstances);
        let (needed, least, most) = if self.figures.doses.get() > 1 {
            (BATCH_ROLL, 0, BATCH_ROLL)
        } else {
            (LEAST_SKILL, 4, SURE_SKILL)
        };
        (way.dice, way.rank) = (dice, skill.min(most).max(least));
        let bonded = independent || self.figures.titan.get() > 0;
        (bonded && skill >= needed && way.mp <= self.figures.cap(independent, potion))
            .then_some(way)
    }

    pub fn affords(&self, way: &Way) -> bool {
        way.mp * self.figures.doses.get() <= self.adviser.caster.mp.get().max(0)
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
