//! A spell's cost and skill, from the few figures of its caster that they depend on.

use serde::{Deserialize, Serialize};

use super::caster::{Level, Mark};
use super::effects::{Kind, damage_energy};
use super::lexicon::{Class, SIZES, Word};
use super::phrase::Said;
use super::roll::SuccessRoll;
use super::rulings::{PENALTY, SCALING};
use super::styles::{MIX_BONUS, Style, Utterance, word_limit};
use super::tables::{self, FAMILIARITY};
use super::{Advantage, Caster, Casting, Design, Spell, Trait};
use crate::dice::Chance;
use crate::play::{Choice, HouseRules, Int, Ledger, Operation, Origin, words};

/// What a batch of potions takes in place of the dice.
pub const BATCH_ROLL: i32 = 10;
pub const COST: &str = "Cost";
pub const SKILL: &str = "Skill";

crate::choices! {
    /// RULING: a spell that costs nothing may still go through a Titan, as the book's example does.
    pub enum Channel {
        Best = "The better",
        Titan = "The Titan",
        Independent = "Independent",
    }
}

/// What a spell's price and odds take from its caster and casting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        }
    }

    /// Whether the spell is rolled on IQ + Magery. It is `free` if it costs nothing and names no
    /// Titan.
    pub fn is_independent(&self, design: &Design, free: bool) -> bool {
        design.titan.is_none()
            || self.channel == Channel::Independent
            || (self.channel == Channel::Best && free && self.power.get() > self.titan.get())
    }

    /// The level that is rolled, before modifiers.
    pub fn level(&self, independent: bool, potion: bool) -> i32 {
        let level = if independent { self.power.get() } else { self.titan.get() };
        if potion { level.min(self.alchemy.get()) } else { level }
    }

    /// The most of the caster's own MP in one spell. RULING: it goes by the level before modifiers.
    pub fn cap(&self, independent: bool, potion: bool) -> i32 {
        if independent { 0 } else { (self.level(false, potion) - 10).max(0) }
    }

    /// The most words that `styles` allow, if any of them has a limit. RULING: in a mix, every
    /// limit applies.
    pub fn word_limit(&self, styles: &[Style]) -> Option<i32> {
        let skills = [(Style::Mantric, self.language), (Style::Runic, self.rune_lore)];
        skills
            .iter()
            .filter(|(style, _)| styles.contains(style))
            .map(|(_, skill)| word_limit(skill.get()))
            .min()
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

/// What a size word does to the energy that must be found.
fn scaling(size: Word) -> Operation {
    match size {
        Word::Grandis => Operation::DivideUp(2),
        Word::Ingens => Operation::DivideUp(4),
        _ => Operation::Times(2),
    }
}

/// `energy` as a phrase with that size word must find it.
pub(super) fn scaled(energy: i32, size: Option<Word>) -> i32 {
    match size.map(scaling) {
        Some(Operation::DivideUp(divisor)) => (energy + divisor - 1) / divisor,
        Some(_) => energy.saturating_mul(2),
        None => energy,
    }
}

/// The penalty for the design's distance. RULING: roots are rounded down, since 30 cm has no
/// penalty.
pub fn range_penalty(design: &Design, rules: &HouseRules) -> i32 {
    let metres = design.distance.get();
    match () {
        () if design.has(Word::Vulgo) => {
            tables::at(rules, &FAMILIARITY, design.familiarity.get(), 1)
        }
        () if design.has(Word::Seductus) => root(metres / 1000),
        () if design.has(Word::Circa) => metres,
        () => root(metres),
    }
}

fn root(number: i32) -> i32 {
    f64::from(number).sqrt() as i32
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
    /// What range, duration, earlier spells and the moment add to the skill.
    pub circumstances: i32,
    pub cost: Ledger,
    pub skill: Ledger,
}

impl<'a> Plan<'a> {
    pub fn new(figures: Figures, spell: &'a Spell, rules: &HouseRules) -> Self {
        let design = &spell.design;
        let (mut said, mut count, mut prepositions) =
            (Vec::new(), i32::from(design.name().is_some()), 0);
        for term in &design.words {
            let word = term.said(rules);
            count += i32::from(word.counts());
            prepositions += i32::from(word.class == Some(Class::Preposition));
            said.push(word);
        }
        if design.utterance != Utterance::Whole {
            (count, prepositions) = (i32::from(design.utterance == Utterance::Verb), 0);
        }
        let (cost, skill) = (Ledger::new(COST, "MP"), Ledger::new(SKILL, "or under on 3d6"));
        #[rustfmt::skip]
        let mut plan = Self {
            design, figures, said, count, prepositions, cost, skill,
            energy: 0, mp: 0, independent: false, cap: 0, circumstances: 0,
        };
        plan.add_effects(rules);
        plan.take_off_words(rules);
        plan.cost.settle(&spell.gm);
        plan.cost.limit("No less than nothing", Operation::AtLeast(0), Origin::GM);
        plan.mp = plan.cost.total();
        if figures.doses.get() > 1 {
            plan.cost
                .times("Potions", figures.doses.get())
                .origin(Origin::inferred("Each potion has its own cost."));
        }
        plan.independent = figures.is_independent(design, plan.mp == 0 && plan.named().is_none());
        plan.cap = figures.cap(plan.independent, design.is_potion());
        plan.add_skill(rules);
        plan.skill.settle(&spell.gm);
        plan
    }

    /// The Titan whose name is really used: an Archmage may leave it out with the rest.
    pub fn named(&self) -> Option<super::Titan> {
        self.design.name().filter(|_| self.design.utterance == Utterance::Whole)
    }

    /// The MP left to pay for one spell, after `wild` energy.
    pub(super) fn owed(&self, wild: i32) -> i32 {
        (self.mp - wild).max(self.named().is_some().into()).min(self.mp)
    }

    fn add_effects(&mut self, rules: &HouseRules) {
        let (design, cost) = (self.design, &mut self.cost);
        cost.add_any(
            &format!("{}d6 damage", design.dice.get()),
            damage_energy(design.dice.get()),
            Origin::BOOK,
        );
        for effect in design.effects.iter().filter(|effect| effect.kind != Kind::Improve) {
            let (energy, origin) = effect.energy(design, rules);
            cost.add(&effect.written(), energy).origin(origin);
        }
        if design.targets.get() > 1 {
            cost.times("Targets", design.targets.get())
                .origin(Origin::inferred("Each target is paid for."));
        }
        for effect in design.effects.iter().filter(|effect| effect.kind == Kind::Improve) {
            cost.apply(&effect.written(), Operation::AtLeast(effect.amount.get()));
        }
        if let Some(reading) = self.figures.reading {
            cost.add("The earlier Mensa", reading.energy.get());
        }
        self.energy = cost.total();
    }

    fn take_off_words(&mut self, rules: &HouseRules) {
        let (design, named) = (self.design, self.named());
        let cost = &mut self.cost;
        let size = self.said.iter().filter_map(|said| said.word).find(|word| SIZES.contains(word));
        let scale = |cost: &mut Ledger| {
            if let Some(size) = size {
                cost.apply(&format!("{} scales it", size.name()), scaling(size))
                    .origin(rules.origin(&SCALING));
            }
        };
        if !rules.departs(&SCALING) {
            scale(cost);
        }
        // RULING: an Archmage's unspoken words still shape the spell and charge for it, but give no
        // discount.
        for word in
            self.said.iter().filter(|word| word.energy > 0 && design.utterance == Utterance::Whole)
        {
            cost.add(word.name, -word.energy).origin(word.origin);
        }
        // RULING: the book's example gives Ifrit 3, but its table gives 2, and the forced MP makes
        // up the rest.
        if let Some(titan) = named {
            cost.add(titan.name(), -titan.realm().bonus);
        }
        cost.add_any(
            "Mixed styles",
            -MIX_BONUS * design.for_energy.get().min(design.extra_styles()),
            Origin::BOOK,
        );
        if rules.departs(&SCALING) && cost.total() > 0 {
            scale(cost);
        }
        for word in self.said.iter().filter(|word| word.energy < 0) {
            cost.add(word.name, -word.energy).origin(word.origin);
        }
        let floor = if named.is_some() {
            "A named Titan is always paid"
        } else {
            "Words never give MP back"
        };
        cost.limit(floor, Operation::AtLeast(named.is_some().into()), Origin::BOOK);
    }

    fn add_skill(&mut self, rules: &HouseRules) {
        let (design, figures, skill) = (self.design, &self.figures, &mut self.skill);
        let source = design.titan.filter(|_| !self.independent).map_or("IQ + Magery", Choice::name);
        skill.add(source, figures.level(self.independent, false));
        skill.limit(
            "Alchemy",
            Operation::AtMost(figures.level(self.independent, design.is_potion())),
            Origin::BOOK,
        );
        let penalty = (self.count - 2).max(0) * rules.number(&PENALTY);
        skill.add_any(&words::count(self.count, "word"), -penalty, rules.origin(&PENALTY));
        skill.add_any("Archmage", design.utterance.bonus(), Origin::BOOK);
        let for_skill = (design.extra_styles() - design.for_energy.get()).max(0);
        skill.add_any("Mixed styles", MIX_BONUS * for_skill, Origin::BOOK);
        let before = skill.total();
        // A potion buys its range and duration afterwards, out of its margin.
        if !design.is_potion() {
            // RULING: a hurled spell is made in the hand, so range bears on the attack and not on
            // the casting.
            if !design.is_hurled() {
                let (label, origin) = if design.has(Word::Vulgo) {
                    ("Familiarity".into(), rules.origin(&FAMILIARITY))
                } else {
                    (format!("{} m", design.distance.get()), Origin::BOOK)
                };
                skill.add_any(&label, -range_penalty(design, rules), origin);
            }
            if design.takes_minutes() {
                skill.add_any(
                    &words::count(design.minutes.get(), "minute"),
                    1 - design.minutes.get(),
                    Origin::BOOK,
                );
            }
        }
        let margin = |mark: Option<Mark>| mark.map_or(0, |mark| mark.margin.get());
        let lifted = margin(figures.backfire)
            + design.effect(Kind::LiftOther).map_or(0, |lift| lift.other.get());
        let unsigned =
            Origin::inferred("The book gives this modifier no sign; we take it as a penalty.");
        skill.add_any("The backfire’s margin", -lifted, unsigned);
        skill.add_any("The earlier Mensa’s margin", -margin(figures.reading), Origin::BOOK);
        skill.add_any("Modifier", figures.modifier.get(), Origin::GM);
        self.circumstances = skill.total() - before;
    }
}
