//! What a mage's sheet costs in character points, and the figures that it comes to.

use super::lexicon::Class;
use super::plan::mp_cap;
use super::styles::word_limit;
use super::tables::{self, BUDGET, COSTS};
use super::{Advantage, Sheet, Term, Titan, Total, Trait};
use crate::play::{Choice, HouseRules, Ledger, Stat, Tally, words};

/// An ordinary person's level in any attribute.
pub(super) const AVERAGE: i32 = 10;

/// The rows of [`COSTS`].
#[derive(Clone, Copy)]
enum Cost {
    Iq,
    FirstMagery,
    FurtherMagery,
    HardSkill,
    AverageSkill,
    SkillLevel,
}

impl Sheet {
    /// The Titans with whom the caster has any skill.
    pub fn served(&self) -> impl Iterator<Item = Titan> {
        Titan::ALL.iter().copied().filter(|&titan| self.serves(titan))
    }

    /// The points in all that bears on casting.
    fn character_points(&self, rules: &HouseRules) -> Ledger {
        let price = |cost: Cost| tables::at(rules, &COSTS, cost as i32, 1);
        let skill = |level: i32, attribute: i32, cost: Cost| match level {
            0 => 0,
            _ => (price(cost) + (level - attribute) * price(Cost::SkillLevel)).max(1),
        };
        let (iq, magery) = (self.level(Trait::Iq), self.level(Trait::Magery));
        let mut points = Ledger::new(Total::Character, "points");
        let mut add = |label: &str, amount| points.add_any(label, amount, rules.origin(&COSTS));
        add(Trait::Iq.name(), (iq - AVERAGE) * price(Cost::Iq));
        if magery > 0 {
            let further = (magery - 1) * price(Cost::FurtherMagery);
            add(Trait::Magery.name(), price(Cost::FirstMagery) + further);
        }
        for titan in self.served() {
            add(titan.name(), skill(self.titans[titan].get(), self.power(), Cost::HardSkill));
        }
        for (of, cost) in [
            (Trait::Language, Cost::AverageSkill),
            (Trait::RuneLore, Cost::AverageSkill),
            (Trait::Alchemy, Cost::HardSkill),
        ] {
            add(of.name(), skill(self.level(of), iq, cost));
        }
        for line in self.points(rules).lines() {
            points.limit(&line.label, line.operation, line.origin);
        }
        points
    }

    /// The book forbids no sheet, so only the budget can make one illegal.
    pub(super) fn tally(&self, rules: &HouseRules) -> Tally {
        let mut tally = Tally::default();
        tally.spend(self.character_points(rules), &BUDGET, 1, rules);
        let mut known = Term::all(rules);
        known.retain(|term| self.knows(term));
        let knows_a = |class| known.iter().any(|term| term.said(rules).class == Some(class));
        if !knows_a(Class::Verb) || !knows_a(Class::Noun) {
            tally.remark("Every spell needs a verb and a noun, so learn at least one of each.");
        }
        let vetoed = known.iter().filter(|term| term.said(rules).vetoed);
        let vetoed = words::joined(vetoed.map(Term::name), ", ");
        if !vetoed.is_empty() {
            tally.remark(format!("The GM has vetoed {vetoed}, so those points are wasted."));
        }
        if self.most_in_a_spell() == 0 {
            tally.remark("No Titan is above 10, so only spells that cost no MP can be cast.");
        }
        if self.most_words() < 2 {
            tally.remark(
                "Mantras need Arcane Language 13, and runes Rune Lore 13. Mudras need no skill.",
            );
        }
        tally
            .remark("DX, HT, Will and other skills are not counted here, as they are GURPS’s own.");
        tally
    }

    fn most_in_a_spell(&self) -> i32 {
        self.served().map(|titan| mp_cap(self.titans[titan].get())).max().unwrap_or(0)
    }

    /// The longest phrase in mantras or runes.
    fn most_words(&self) -> i32 {
        word_limit(self.level(Trait::Language).max(self.level(Trait::RuneLore)))
    }

    pub(super) fn outlook(&self) -> Vec<Stat> {
        vec![
            Stat::number("MP", self.most_mp()),
            Stat::number("MP a spell", self.most_in_a_spell()),
            Stat::number("Word limit", self.most_words()),
        ]
    }

    pub(super) fn stats(&self) -> Vec<Stat> {
        let traits = Trait::ALL.iter().map(|&of| Stat::number(of.name(), self.level(of)));
        let titans =
            self.served().map(|titan| Stat::number(titan.name(), self.titans[titan].get()));
        let advantages = Advantage::ALL.iter().filter(|&&advantage| self.advantages[advantage]);
        let advantages = advantages.map(|advantage| Stat::new(advantage.name(), ""));
        let words = self.words.iter().map(|word| Stat::new(&format!("the word {word}"), ""));
        traits.chain(titans).chain(advantages).chain(words).collect()
    }
}
