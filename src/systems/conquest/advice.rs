//! Better ways to cast the spell in the builder. Each is legal for this caster, and priced as a
//! cast would be.

use std::collections::BTreeMap;

use super::components::{self, LEAST_COST, Rarity};
use super::quote::{Bill, Eased, Figures};
use super::ritual_plan::{Object, Tally};
use super::rulings::OPEN_ENDED;
use super::rune_plan::RunePlan;
use super::trims::Trimmed;
use super::{Casting, Component, Conquest, Design, Flaw, Method, Spell, price, roll, trims};
use crate::dice::Chance;
use crate::play::{self, Choice, Int, Quote, Severity, least, words};

pub type Suggestion = play::Suggestion<Conquest>;

impl Suggestion {
    /// "15 Mana, 67.0%".
    pub fn result(&self) -> String {
        format!("{} Mana, {}", self.quote.cost, self.quote.chance.unwrap_or_default())
    }
}

pub type Adviser<'a> = play::Adviser<'a, Conquest>;

impl Adviser<'_> {
    /// At most three, those cast at once first. `quote` is the spell's as it stands.
    pub fn suggestions(&self, quote: &Quote) -> Vec<Suggestion> {
        let illegal = quote
            .problems
            .iter()
            .any(|problem| problem.blocks() && problem.severity == Severity::Illegal);
        if !self.casting.method.is_at_once() || (illegal && !quote.problems.has(Flaw::Components)) {
            return Vec::new();
        }
        let best = self
            .pouch_uses()
            .pop()
            .filter(|best| *best != self.spell.design)
            .and_then(|best| self.using(best));
        let amiss = illegal || quote.problems.has(Flaw::Wasted) || quote.problems.has(Flaw::Pouch);
        let better = |best: &Suggestion| best.quote.cost < quote.cost || amiss;
        let mut found: Vec<Suggestion> = best.filter(better).into_iter().collect();
        let too_dear = self.own_cost(quote.cost) > self.caster.mana.get();
        if too_dear || self.casting.wanted_chance.is_some() {
            found.extend(self.trimmed());
        }
        if too_dear {
            found.extend(self.as_ritual().or_else(|| self.as_runes()));
        }
        found
    }

    /// The chance that the player wants, in percent, if neither the spell's own `quote` nor any of
    /// its `suggestions` reaches it.
    pub fn chance_out_of_reach(&self, quote: &Quote, suggestions: &[Suggestion]) -> Option<i32> {
        let wanted = self.casting.wanted_chance.filter(|_| self.casting.method.is_at_once())?.get();
        let reaches =
            |quote: &Quote| quote.chance.unwrap_or_default().get() * 100.0 + 1e-9 >= wanted.into();
        let reached = reaches(quote) || suggestions.iter().any(|way| reaches(&way.quote));
        (!reached).then_some(wanted)
    }

    /// Every use of the pouch that wastes nothing and can be cast, the dearest first.
    pub fn trade_offs(&self) -> Vec<Suggestion> {
        self.pouch_uses().into_iter().filter_map(|design| self.using(design)).collect()
    }

    fn own_cost(&self, cost: i32) -> i32 {
        cost - self.casting.channelled.get()
    }

    fn offer(&self, change: String, design: Design, casting: Casting) -> Option<Suggestion> {
        let spell = Spell { design, ..self.spell.clone() };
        let quote = Bill::new(self.caster, &spell, &casting, self.rules).working.quote;
        quote.problems.blocker().is_none().then_some(Suggestion { change, spell, casting, quote })
    }

    fn lowest_skill(&self) -> i32 {
        Figures::of(self.caster, &self.spell.design, self.casting).lowest_matrix()
    }

    /// The spell with each set of components that wastes nothing, each worth more than the last. Of
    /// two that are worth the same, the commoner is kept. Components that are at hand, not from the
    /// pouch, stay in every set.
    fn pouch_uses(&self) -> Vec<Design> {
        let design = &self.spell.design;
        let room = (price::of(self.spell, self.lowest_skill(), false, self.rules).gross
            - LEAST_COST)
            .max(0);
        let commons = self.suited(Rarity::Common);
        let rares = self.suited(Rarity::Rare);
        let exotics = self.suited(Rarity::Exotic);
        let mut by_worth = BTreeMap::new();
        for exotic in 0..=exotics.len() {
            for rare in 0..=rares.len() {
                for common in 0..=commons.len().min(3 - exotic - rare) {
                    let mut set = design.clone();
                    set.components.retain(|component| component.found);
                    for component in
                        commons[..common].iter().chain(&rares[..rare]).chain(&exotics[..exotic])
                    {
                        _ = set.components.add(component.clone());
                    }
                    let worth = components::worth(&set);
                    let wasteful = worth > room && common + rare + exotic > 0;
                    if components::within_limits(&set) && !wasteful {
                        by_worth.entry(worth).or_insert(set);
                    }
                }
            }
        }
        by_worth.into_values().collect()
    }

    /// As many components of that rarity as a spell may use, from those in the pouch that suit this
    /// one.
    fn suited(&self, rarity: Rarity) -> Vec<Component> {
        let design = &self.spell.design;
        let mut found = Vec::new();
        for stock in
            self.caster.pouch.iter().filter(|stock| stock.rarity == rarity && stock.suits(design))
        {
            let count = stock.count.get().min(rarity.most() - found.len() as i32);
            found.extend(
                (0..count)
                    .map(|_| stock.component())
                    .filter(|component| component.counts_in(design)),
            );
        }
        found
    }

    fn using(&self, design: Design) -> Option<Suggestion> {
        let runs = design.components.chunk_by(PartialEq::eq).filter(|run| !run[0].found);
        let names: Vec<String> = runs
            .map(|run| match run.len() {
                1 => run[0].title().into(),
                count => format!("{} ×{count}", run[0].title()),
            })
            .collect();
        let names = names.join(", ");
        self.offer(
            format!("Use {}", words::name_or(&names, "nothing from the pouch")),
            design,
            self.casting.clone(),
        )
    }

    /// The smallest trim that makes the spell affordable and gives it the chance that the player
    /// wants.
    fn trimmed(&self) -> Option<Suggestion> {
        let working = Bill::new(self.caster, self.spell, self.casting, self.rules).working;
        let wanted = Chance::new(f64::from(self.casting.wanted_chance.map_or(0, Int::get)) / 100.0);
        let mut odds = roll::Odds::new(self.rules.choice(&OPEN_ENDED));
        let mut enough = |saving: i32| {
            let Eased { cost, needed } = working.if_trimmed(saving, self.spell, self.rules);
            self.own_cost(cost) <= self.caster.mana.get()
                && odds.at_least(needed).get() >= wanted.get() - 1e-12
        };
        if enough(0) {
            return None;
        }
        let saving = least(working.price.gross, &mut enough);
        let Trimmed { change, design } =
            trims::smallest(&self.spell.design, saving, self.lowest_skill(), self.rules)?;
        self.offer(change, design, self.casting.clone())
    }

    /// The ritual as it is planned, with as few objects from the pouch as will pay for it, the
    /// commonest first.
    fn as_ritual(&self) -> Option<Suggestion> {
        let cost = price::of(self.spell, self.lowest_skill(), false, self.rules).ledger.total();
        let mut casting = Casting { method: Method::Ritual, ..self.casting.clone() };
        casting.ritual.leader = None;
        casting.ritual.objects.retain(|object| !object.from_pouch);
        let mut short =
            cost - Tally::new(self.caster, &casting.ritual, cost, self.rules).raised.total();
        for &rarity in Rarity::ALL {
            for stock in self.caster.pouch.iter().filter(|stock| stock.rarity == rarity) {
                let count = stock.count.get().min((short + rarity.mana() - 1) / rarity.mana());
                if count > 0 {
                    let object = Object::from_stock(stock, count);
                    short -= object.mana();
                    casting.ritual.objects.add(object).ok()?;
                }
            }
        }
        self.offer("Cast it as a ritual".into(), self.spell.design.without_components(), casting)
    }

    fn as_runes(&self) -> Option<Suggestion> {
        let most = self.caster.sheet.most_mana().total();
        let casting =
            Casting { method: Method::Item, rune: RunePlan::default(), ..self.casting.clone() };
        let mut runes = self
            .offer(String::new(), self.spell.design.without_components(), casting)
            .filter(|_| most > 0)?;
        runes.change = format!(
            "Charge a runic item over {}",
            words::count((runes.quote.cost + most - 1) / most, "full pool")
        );
        Some(runes)
    }
}
