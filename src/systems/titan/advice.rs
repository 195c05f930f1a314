//! Better ways to cast: the frontier of MP against chance, and the most damage for a given risk.
//! Only the search's winners are quoted, by the rules that price a cast.

use super::lexicon::{Class, Word};
use super::plan::{Channel, Figures, Plan};
use super::search::{Search, Way};
use super::styles::{Pace, Style};
use super::{Bill, Casting, Design, Flaw, Said, Sheet, Spell, Term, TitanMagic, joined};
use crate::play::{self, Choice, HouseRules, List, Quote, words};

/// The risk of failure, in percent, that is accepted until the player gives another.
pub const USUAL_RISK: i32 = 30;
/// Verbs that change what a spell does or how long it lasts, so that they are never mere padding.
const DECISIVE: &[Word] = &[Word::Accio, Word::Expedio, Word::Integro, Word::Mensa, Word::Muto];

/// Whether advice may add or drop this word, once it is marked as fitting.
pub fn can_fit(said: &Said<'_>) -> bool {
    let pads = matches!(said.class, Some(Class::Verb | Class::Noun)) && said.energy > 0;
    let decisive = said.word.is_some_and(|word| DECISIVE.contains(&word));
    !said.vetoed && (said.is_size() || (pads && !decisive))
}

/// The words that this caster may mark as fitting.
pub fn markable(sheet: &Sheet, rules: &HouseRules) -> Vec<Term> {
    let mut terms = Term::all(rules);
    terms.retain(|term| can_fit(&term.said(rules)) && sheet.knows(term));
    terms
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

impl TradeOffs {
    /// The ways to offer beside `design`: the frontier, then the strongest if its dice differ.
    pub fn offered(self, design: &Design) -> Vec<Suggestion> {
        let Self { mut frontier, strongest } = self;
        if !frontier.is_empty() {
            frontier.extend(strongest.filter(|way| way.spell.design.dice != design.dice));
        }
        frontier
    }
}

pub type Adviser<'a> = play::Adviser<'a, TitanMagic>;

impl<'a> Adviser<'a> {
    /// The spell's price, odds and risks as it stands.
    pub fn bill(self) -> Bill<'a> {
        Bill::new(self.caster, self.spell, self.casting, self.rules)
    }

    /// The part of [`Self::bill`] that needs no odds.
    pub fn plan(self) -> Plan<'a> {
        Plan::new(
            Figures::of(self.caster, &self.spell.design, self.casting),
            self.spell,
            self.rules,
        )
    }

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
        if now.problems.has(Flaw::SlowDamage) {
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
        let chance = |way: &&Way| Some(search.tariff.figures.chance(way.rank));
        let saves = |way: &&Way| stuck || way.mp * search.tariff.figures.doses.get() < now.cost;
        let surest = frontier
            .first()
            .filter(|way| chance(way) > now.chance || (chance(way) == now.chance && saves(way)));
        let cheapest = frontier.iter().rfind(|way| way.rank >= search.least_rank).filter(saves);
        let strongest =
            search.strongest.as_ref().filter(|way| way.wording.dice > self.spell.design.dice.get());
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
        let Some(search) = self.search() else {
            return TradeOffs { frontier: Vec::new(), strongest: None };
        };
        TradeOffs {
            frontier: search.frontier().iter().map(|way| search.suggestion(way)).collect(),
            strongest: search.strongest.map(|way| search.suggestion(&way)),
        }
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
        let wording = way.wording;
        let mut changes = Vec::new();
        if wording.dice != design.dice.get() {
            changes.push(format!("{}d6 damage", wording.dice));
        }
        // Dropping comes first, to make room in a full phrase.
        for (verb, wanted) in [("drop", false), ("add", true)] {
            let mut names = Vec::new();
            for (index, spare) in self.spares.iter().enumerate() {
                let name = spare.said.name;
                if (way.spares >> index & 1 == 1) != wanted || design.says(name) == wanted {
                    continue;
                }
                names.push(name);
                design.words.retain(|word| word.name() != name);
                if wanted {
                    _ = design.words.add(spare.term.clone());
                }
            }
            let names = joined(names, " ");
            if !names.is_empty() {
                changes.push(format!("{verb} {names}"));
            }
        }
        let named = wording.named.is_some();
        if let Some(titan) = design.titan.filter(|_| named != design.named) {
            changes.push(format!("{} {}", if named { "name" } else { "drop" }, titan.name()));
        }
        let same_styles =
            Style::ALL.iter().all(|style| way.styles.contains(style) == design.uses(*style));
        let restyled = !same_styles || wording.mix != design.mix();
        design.dice = wording.dice.into();
        design.named = named;
        design.for_energy = way.for_energy.into();
        design.styles = List::from(way.styles.to_vec());
        if restyled {
            let styles = joined(way.styles.iter().map(|style| style.name()), " + ").to_lowercase();
            let saving = match wording.mix.energy {
                0 => String::new(),
                energy => format!(" to save {energy} energy"),
            };
            // The search knows nothing of rune blocks, which depend on the finished phrase.
            let pace = Pace::of(caster, design, casting, rules);
            let turns = pace.turns(way.styles, wording.count, self.prepositions);
            changes.push(format!("{styles}{saving} ({})", words::count(turns, "turn")));
        }
        if casting.channel != Channel::Best {
            changes.push("roll the better skill".into());
        }
        let mut change = if changes.is_empty() { "as it is".into() } else { changes.join(", ") };
        change[..1].make_ascii_uppercase();
        self.adviser.quoted(change, spell, Channel::Best)
    }
}
