//! Better ways to cast: the frontier of MP against chance, and the most damage for a given risk.
//! Only the search's winners are quoted, by the rules that price a cast.

use super::lexicon::{Class, SIZES, Word};
use super::plan::Channel;
use super::search::{Search, Way};
use super::styles::{MIX_BONUS, Pace, Style};
use super::{Bill, Casting, Said, Spell, Term, TitanMagic};
use crate::play::{self, Choice, List, Quote, words};

/// The risk of failure, in percent, that is accepted until the player gives another.
pub const USUAL_RISK: i32 = 30;
/// Verbs that change what a spell does or how long it lasts, so that they are never mere padding.
const DECISIVE: &[Word] = &[Word::Accio, Word::Expedio, Word::Integro, Word::Mensa, Word::Muto];
/// Whether advice may add or drop this word, once it is marked as fitting.
pub fn can_fit(said: &Said<'_>) -> bool {
    let pads = matches!(said.class, Some(Class::Verb | Class::Noun)) && said.energy > 0;
    !said.vetoed
        && said
            .word
            .map_or(pads, |word| SIZES.contains(&word) || (pads && !DECISIVE.contains(&word)))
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

pub struct TradeOffs {
    /// Every way that no other beats on both MP and chance, the surest first. Some may need an
    /// overdraft.
    pub frontier: Vec<Suggestion>,
    /// The most dice of damage that can be cast at once within the risk accepted.
    pub strongest: Option<Suggestion>,
}

pub type Adviser<'a> = play::Adviser<'a, TitanMagic>;

impl Adviser<'_> {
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
                offer(self.quoted(
                    "Add Celero to make it instant".into(),
                    spell,
                    self.casting.channel,
                ));
            }
        }
        let Some(search) = self.search() else { return found };
        let stuck = now.problems.blocker().is_some();
        let frontier = search.frontier();
        // MP falls along the frontier, so what the caster can afford is its tail.
        let frontier = &frontier[frontier.iter().take_while(|way| !search.affords(way)).count()..];
        let chance = |way: &&Way| Some(search.figures.chance(way.rank));
        let saves = |way: &&Way| stuck || way.mp * search.figures.doses.get() < now.cost;
        let surest = frontier
            .first()
            .filter(|way| chance(way) > now.chance || (chance(way) == now.chance && saves(way)));
        let cheapest = frontier.iter().rfind(|way| way.rank >= search.least_rank).filter(saves);
        let strongest =
            search.strongest.as_ref().filter(|way| way.dice > self.spell.design.dice.get());
        for way in [surest.or(frontier.first().filter(|_| stuck)), strongest, cheapest]
            .into_iter()
            .flatten()
        {
            if offer(search.suggestion(way)) {
                break;
            }
        }
        found
    }

    pub fn trade_offs(self) -> TradeOffs {
        let mut found = TradeOffs { frontier: Vec::new(), strongest: None };
        if let Some(search) = self.search() {
            search.frontier().iter().for_each(|way| found.frontier.push(search.suggestion(way)));
            found.strongest = search.strongest.map(|way| search.suggestion(&way));
        }
        found
    }

    fn quoted(self, change: String, spell: Spell, channel: Channel) -> Suggestion {
        let casting = Casting { channel, ..self.casting.clone() };
        let quote = Bill::new(self.caster, &spell, &casting, self.rules).quote;
        Suggestion { change, spell, casting, quote }
    }
}

impl Search<'_> {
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
        let same_styles =
            Style::ALL.iter().all(|style| way.styles.contains(style) == design.uses(*style));
        let restyled =
            !same_styles || way.for_energy != design.for_energy.get().min(design.extra_styles());
        (design.dice, design.named, design.for_energy) =
            (way.dice.into(), way.named, way.for_energy.into());
        design.styles = List::from(way.styles.to_vec());
        if restyled {
            let mut styles = String::new();
            way.styles.iter().for_each(|style| words::append(&mut styles, " + ", style.name()));
            if way.for_energy > 0 {
                styles = format!("{styles} to save {} energy", MIX_BONUS * way.for_energy);
            }
            // The search knows nothing of rune blocks, which depend on the finished phrase.
            let turns = Pace::of(caster, design, casting, rules).turns(
                way.styles,
                way.count,
                self.prepositions,
            );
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
