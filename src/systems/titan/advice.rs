//! Better ways to cast: the frontier of MP against chance, and the most damage for a given risk.
//! Only the search's winners are quoted, by the rules that price a cast.

use super::lexicon::{Class, Word};
use super::plan::{Channel, Figures, Plan};
use super::search::{Search, Way};
use super::styles::{Pace, Style};
use super::{Bill, Casting, Design, Flaw, Said, Sheet, Spell, Term, TitanMagic};
use crate::play::{self, Choice, HouseRules, Int, List, Quote, words};

/// The risk of failure, in percent, that is accepted until the player gives another.
pub const USUAL_RISK: i32 = 30;
/// Verbs that change what a spell does or how long it lasts, so that they are never mere padding.
const DECISIVE: &[Word] = &[Word::Accio, Word::Expedio, Word::Integro, Word::Mensa, Word::Muto];

/// Whether advice may add or drop this word, once it is marked as fitting.
pub fn can_fit(said: &Said<'_>) -> bool {
    let pads = matches!(said.class, Some(Class::Verb | Class::Noun)) && said.energy > 0;
    let decisive = said.word.is_some_and(|word| DECISIVE.contains(&word));
    !said.vetoed && !said.removed && (said.is_size() || (pads && !decisive))
}

/// The words that this caster may mark as fitting.
pub fn markable(sheet: &Sheet, rules: &HouseRules) -> Vec<Term> {
    let mut terms = Term::all(rules);
    terms.retain(|term| can_fit(&term.said(rules)) && sheet.knows(term));
    terms
}

pub type Suggestion = play::Suggestion<TitanMagic>;

impl Suggestion {
    pub(super) fn can_be_cast(&self) -> bool {
        self.quote.problems.blocker().is_none()
    }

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

    /// The lowest chance of success within the risk that the player accepts.
    pub(super) fn least_chance(self) -> f64 {
        f64::from(100 - self.casting.risk.map_or(USUAL_RISK, Int::get)) / 100.0
    }

    /// At most three changes, each of which can be cast at once.
    pub fn suggestions(self, now: &Quote) -> Vec<Suggestion> {
        let mut found = Vec::new();
        if now.problems.has(Flaw::SlowDamage) {
            let mut spell = self.spell.clone();
            if spell.design.words.add(Term::Book(Word::Celero)).is_ok() {
                let change = "Add Celero to make it instant".into();
                found.push(self.quoted(change, spell, self.casting.channel));
            }
        }
        found.extend(self.milder_or_wilder());
        found.retain(Suggestion::can_be_cast);
        found.extend(self.rewordings(now, ""));
        found.truncate(3);
        if found.is_empty() && now.problems.blocker().is_some() {
            return self.remedies(now);
        }
        found
    }

    /// The surest wording, the strongest and the cheapest, where each is better than things stand
    /// `now` and can be cast. `done` names any change that has already been made to the spell.
    pub(super) fn rewordings(self, now: &Quote, done: &str) -> Vec<Suggestion> {
        let mut found: Vec<Suggestion> = Vec::new();
        let Some(search) = self.search() else { return found };
        let stuck = now.problems.blocker().is_some();
        let chance = now.chance.unwrap_or_default().get();
        let frontier = || search.frontier.iter().filter(|way| search.affords(way));
        let saves = |way: &&Way| stuck || way.mp * search.tariff.figures.doses.get() < now.cost;
        let surest = frontier()
            .next()
            .filter(|way| stuck || way.chance > chance || (way.chance >= chance && saves(way)));
        let cheapest = frontier().rfind(|way| way.chance >= search.least_chance).filter(saves);
        let strongest =
            search.strongest.as_ref().filter(|way| way.wording.dice > self.spell.design.dice.get());
        for way in [surest, strongest, cheapest].into_iter().flatten() {
            let suggestion = search.suggestion(way, done);
            let repeats = found.iter().any(|other| other.change == suggestion.change);
            if suggestion.can_be_cast() && !repeats {
                found.push(suggestion);
            }
        }
        found
    }

    pub fn trade_offs(self) -> TradeOffs {
        let Some(search) = self.search() else {
            return TradeOffs { frontier: Vec::new(), strongest: None };
        };
        TradeOffs {
            frontier: search.frontier.iter().map(|way| search.suggestion(way, "")).collect(),
            strongest: search.strongest.map(|way| search.suggestion(&way, "")),
        }
    }

    pub(super) fn quoted(self, change: String, spell: Spell, channel: Channel) -> Suggestion {
        let casting = Casting { channel, ..self.casting.clone() };
        let quote = Bill::new(self.caster, &spell, &casting, self.rules).quote;
        Suggestion { change, spell, casting, quote }
    }
}

impl Search<'_> {
    fn suggestion(&self, way: &Way, done: &str) -> Suggestion {
        let Adviser { caster, spell: old, casting, rules } = self.adviser;
        let mut spell = old.clone();
        let design = &mut spell.design;
        let wording = way.wording;
        let mut changes = vec![done.to_string()];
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
            let names = words::joined(names, " ");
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
            let styles =
                words::joined(way.styles.iter().map(|style| style.name()), " + ").to_lowercase();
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
        let mut change = words::name_or(&words::joined(changes, ", "), "as it is").to_string();
        change[..1].make_ascii_uppercase();
        self.adviser.quoted(change, spell, Channel::Best)
    }
}
