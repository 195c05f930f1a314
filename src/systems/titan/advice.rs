//! Better ways to cast: the frontier of MP against chance, and the most damage for a given risk.
//!
//! The search runs on plain numbers over the words marked as fitting, the Titan's name and the mix of styles. Only
//! its winners are quoted, by the rules that price a cast.

use super::effects::{Kind, damage_energy};
use super::lexicon::{Class, SIZES, Word};
use super::phrase::MOST_WORDS;
use super::plan::{BATCH_ROLL, COST, Channel, SKILL, scaled};
use super::roll::LEAST_SKILL;
use super::rulings::{PENALTY, SCALING};
use super::styles::{MIX_BONUS, Pace, Style, Utterance};
use super::{Bill, Casting, Figures, Said, Spell, Target, Term, TitanMagic};
use crate::play::{self, Adjustment, Choice, Int, List, Quote, words};

/// The risk of failure, in percent, that is accepted until the player gives another.
pub const USUAL_RISK: i32 = 30;
/// Skill past this adds nothing to the chance of success.
const SURE_SKILL: i32 = 16;
/// Verbs that change what a spell does or how long it lasts, so that they are never mere padding.
const DECISIVE: &[Word] = &[Word::Accio, Word::Expedio, Word::Integro, Word::Mensa, Word::Muto];
/// The problems that other words or styles may cure.
const CURABLE: &[&str] = &["titan", "cap", "Mantric", "Runic", "runes", "style", "skill", "overdraft"];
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

/// Whether advice may add or drop this word, once it is marked as fitting.
pub fn can_fit(said: &Said<'_>) -> bool {
    let pads = matches!(said.class, Some(Class::Verb | Class::Noun)) && said.energy > 0;
    !said.vetoed && said.word.map_or(pads, |word| SIZES.contains(&word) || (pads && !DECISIVE.contains(&word)))
}

pub type Suggestion = play::Suggestion<TitanMagic>;

impl Suggestion {
    /// "1 MP, 90.7%", and the risk of any overdraft.
    pub fn result(&self) -> String {
        let result = format!("{} MP, {}", self.quote.cost, self.quote.chance.unwrap_or_default());
        match self.quote.danger {
            Some(risk) => format!("{result}, soul loss {risk}"),
            None => result,
        }
    }
}

/// One way to cast, in plain numbers.
#[derive(Clone, Copy, Default)]
struct Way {
    /// A bit for each spare word that is used.
    spares: u64,
    size: Option<Word>,
    discount: i32,
    surcharge: i32,
    count: i32,
    named: bool,
    styles: &'static [Style],
    for_energy: i32,
    dice: i32,
    mp: i32,
    /// Rises and falls with the chance of success.
    rank: i32,
    turns: i32,
}

pub type Adviser<'a> = play::Adviser<'a, TitanMagic>;

struct Search<'a> {
    adviser: Adviser<'a>,
    /// The marked words that may come and go, the strongest first.
    spares: Vec<(&'a Term, Said<'a>)>,
    /// The spell without them.
    core: Way,
    room: u32,
    prepositions: i32,
    energy: i32,
    circumstances: i32,
    figures: Figures,
    pace: Pace,
    penalty: i32,
    scales_own_mp: bool,
    adjustments: [Adjustment; 2],
    /// The lowest rank within the risk that the player accepts.
    least_rank: i32,
    /// The cheapest way at each rank.
    cheapest: [Option<Way>; SURE_SKILL as usize + 1],
    strongest: Option<Way>,
}

impl<'a> Adviser<'a> {
    /// At most three changes, each of which can be cast at once.
    pub fn suggestions(self, now: &Quote) -> Vec<Suggestion> {
        let mut found = Vec::new();
        let mut offer = |suggestion: Suggestion| {
            let repeats = found.iter().any(|other: &Suggestion| other.change == suggestion.change);
            if suggestion.quote.problems.blocker().is_none() && !repeats {
                found.push(suggestion);
            }
            found.len() == 3
        };
        if now.problems.has("slow") {
            let mut spell = self.spell.clone();
            if spell.design.words.add(Term::Book(Word::Celero)).is_ok() {
                offer(self.quoted("Add Celero to make it instant".into(), spell, self.casting.channel));
            }
        }
        let Some(search) = self.search() else { return found };
        let stuck = now.problems.blocker().is_some();
        let frontier = search.frontier();
        // MP falls along the frontier, so what the caster can afford is its tail.
        let frontier = &frontier[frontier.iter().take_while(|way| !search.affords(way)).count()..];
        let chance = |way: &&Way| Some(search.figures.chance(way.rank));
        let saves = |way: &&Way| stuck || way.mp * search.figures.doses.get() < now.cost;
        let surest =
            frontier.first().filter(|way| chance(way) > now.chance || (chance(way) == now.chance && saves(way)));
        let cheapest = frontier.iter().rfind(|way| way.rank >= search.least_rank).filter(saves);
        let strongest = search.strongest.as_ref().filter(|way| way.dice > self.spell.design.dice.get());
        for way in [surest.or(frontier.first().filter(|_| stuck)), strongest, cheapest].into_iter().flatten() {
            if offer(search.suggestion(way)) {
                break;
            }
        }
        found
    }

    /// Every way that no other beats on both MP and chance, the surest first. Some may need an overdraft.
    pub fn trade_offs(self) -> Vec<Suggestion> {
        let mut ways = Vec::new();
        if let Some(search) = self.search() {
            search.frontier().iter().for_each(|way| ways.push(search.suggestion(way)));
        }
        ways
    }

    /// The most dice of damage that can be cast at once within the risk accepted.
    pub fn strongest(self) -> Option<Suggestion> {
        self.search().and_then(|search| search.strongest.map(|way| search.suggestion(&way)))
    }

    fn quoted(self, change: String, spell: Spell, channel: Channel) -> Suggestion {
        let casting = Casting { channel, ..self.casting.clone() };
        let quote = Bill::new(self.caster, &spell, &casting, self.rules).quote;
        Suggestion { change, spell, casting, quote }
    }

    fn search(self) -> Option<Search<'a>> {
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
            if can_fit(&said) && !stays && !spares.iter().any(|(_, spare)| spare.name == said.name) {
                let strength = |said: &Said<'_>| (is_size(said), said.energy);
                spares.insert(spares.partition_point(|(_, spare)| strength(spare) >= strength(&said)), (term, said));
            }
        }
        spares.truncate(u64::BITS as usize);
        let mut core = spell.clone();
        core.design.words.retain(|term| !spares.iter().any(|(_, spare)| spare.name == term.name()));
        core.design.named = false;
        let Bill { plan, quote, .. } = Bill::new(caster, &core, casting, rules);
        if quote.problems.iter().any(|problem| problem.blocks() && !CURABLE.contains(&problem.key)) {
            return None;
        }
        let mut way = Way { dice: design.dice.get(), ..Way::default() };
        plan.said.iter().filter(|said| said.counts()).for_each(|said| way.add(said));
        let harms_life = design.touches_life();
        for (_, said) in &mut spares {
            if said.word.is_some_and(|word| core.design.clash(word).is_some() || (harms_life && word == Word::Corpus)) {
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
            least_rank: (0..=SURE_SKILL).find(|&rank| figures.chance(rank).get() >= least_chance).unwrap_or(i32::MAX),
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
        // Among verbs and nouns only the words for beings exclude each other, so try each of their camps.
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
                            (way.styles, way.turns) = (styles, self.pace.turns(styles, way.count, self.prepositions));
                            (0..styles.len() as i32).for_each(|for_energy| self.consider(Way { for_energy, ..way }));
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
        if way.dice == 0 || design.effect(Kind::Improve).is_some() || self.figures.backfire.is_some() {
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
        let settled = |total: i32, ledger: usize| {
            let adjustment = &self.adjustments[ledger];
            adjustment.replace.map_or(total, Int::get).saturating_add(adjustment.add.get())
        };
        let energy = self.energy + (damage_energy(dice) - damage_energy(self.core.dice)) * design.targets.get();
        let discount = way.discount + MIX_BONUS * way.for_energy;
        let mp = match () {
            () if !self.scales_own_mp => scaled(energy, way.size) - discount,
            () if energy > discount => scaled(energy - discount, way.size),
            () => energy - discount,
        };
        way.mp = settled(mp.saturating_add(way.surcharge).max(way.named.into()), 0).max(0);
        let independent = self.figures.is_independent(design, way.mp == 0 && !way.named);
        let potion = way.styles[0] == Style::Alchemy;
        let mixing = MIX_BONUS * (way.styles.len() as i32 - 1 - way.for_energy);
        let words = (way.count - 2).max(0) * self.penalty;
        let skill = settled(self.figures.level(independent, potion) + mixing - words + self.circumstances, 1);
        let (needed, least, most) =
            if self.figures.doses.get() > 1 { (BATCH_ROLL, 0, BATCH_ROLL) } else { (LEAST_SKILL, 4, SURE_SKILL) };
        (way.dice, way.rank) = (dice, skill.min(most).max(least));
        let bonded = independent || self.figures.titan.get() > 0;
        (bonded && skill >= needed && way.mp <= self.figures.cap(independent, potion)).then_some(way)
    }

    fn affords(&self, way: &Way) -> bool {
        way.mp * self.figures.doses.get() <= self.adviser.caster.mp.get().max(0)
    }

    fn frontier(&self) -> Vec<Way> {
        let mut frontier: Vec<Way> = Vec::new();
        for way in self.cheapest.iter().rev().flatten() {
            if frontier.last().is_none_or(|surer| way.mp < surer.mp) {
                frontier.push(*way);
            }
        }
        frontier
    }

    fn suggestion(&self, way: &Way) -> Suggestion {
        let Adviser { caster, spell: old, casting, rules } = self.adviser;
        let mut spell = old.clone();
        let design = &mut spell.design;
        let mut change = String::new();
        let mut note = |part: &str| words::append(&mut change, ", ", part);
        if way.dice != design.dice.get() {
            note(&format!("{}d6 damage", way.dice));
        }
        // Dropping comes first, to make room in a full phrase.
        for (verb, wanted) in [("drop", false), ("add", true)] {
            let mut names = String::new();
            for (index, (term, said)) in self.spares.iter().enumerate() {
                if (way.spares >> index & 1 == 1) != wanted || design.says(said.name) == wanted {
                    continue;
                }
                words::append(&mut names, " ", said.name);
                design.words.retain(|word| word.name() != said.name);
                if wanted {
                    _ = design.words.add((*term).clone());
                }
            }
            if !names.is_empty() {
                note(&format!("{verb} {names}"));
            }
        }
        if let Some(titan) = design.titan.filter(|_| way.named != design.named) {
            note(&format!("{} {}", if way.named { "name" } else { "drop" }, titan.name()));
        }
        let same_styles = Style::ALL.iter().all(|style| way.styles.contains(style) == design.uses(*style));
        let restyled = !same_styles || way.for_energy != design.for_energy.get().min(design.extra_styles());
        (design.dice, design.named, design.for_energy) = (way.dice.into(), way.named, way.for_energy.into());
        design.styles = List::from(way.styles.to_vec());
        if restyled {
            let mut styles = String::new();
            way.styles.iter().for_each(|style| words::append(&mut styles, " + ", style.name()));
            if way.for_energy > 0 {
                styles = format!("{styles} for {} energy", MIX_BONUS * way.for_energy);
            }
            // The search knows nothing of rune blocks, which depend on the finished phrase.
            let turns = Pace::of(caster, design, casting, rules).turns(way.styles, way.count, self.prepositions);
            note(&format!("{} ({})", styles.to_ascii_lowercase(), words::count(turns, "turn")));
        }
        if casting.channel != Channel::Best {
            note("roll the better skill");
        }
        if change.is_empty() {
            change.push_str("as it is");
        }
        change[..1].make_ascii_uppercase();
        self.adviser.quoted(change, spell, Channel::Best)
    }
}
