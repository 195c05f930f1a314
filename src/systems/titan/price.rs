//! The one place where a spell is priced. A [`Plan`](super::plan::Plan) keeps the working, and the
//! search behind advice, which prices thousands of wordings at each tap, keeps only the totals.

use std::fmt::Display;

use super::caster::Mark;
use super::effects::{Kind, damage_energy};
use super::lexicon::Word;
use super::plan::range_penalty;
use super::rulings::{PENALTY, SCALING};
use super::styles::{Mix, Utterance};
use super::tables::FAMILIARITY;
use super::{Design, Figures, Said, Titan, Total};
use crate::play::{
    Adjustment, Choice, GmCalls, HouseRules, Ledger, Line, Operation, Origin, words,
};

/// The choices that advice may change while the spell stays the same spell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wording {
    pub dice: i32,
    /// The words that count, the Titan's name among them.
    pub count: i32,
    /// The Titan whose name is said.
    pub named: Option<Titan>,
    pub mix: Mix,
    /// The energy that the words give, apart from the Titan's name.
    pub discount: i32,
    surcharge: i32,
    size: Option<Word>,
}

impl Wording {
    /// One with no words yet.
    pub fn new(dice: i32, mix: Mix) -> Self {
        Self { dice, mix, ..Self::default() }
    }

    pub fn say(&mut self, said: &Said<'_>) {
        self.count += i32::from(said.counts());
        self.discount += said.energy.max(0);
        self.surcharge -= said.energy.min(0);
        if said.is_size() {
            self.size = self.size.or(said.word);
        }
    }

    pub fn name(&mut self, titan: Titan) {
        self.count += 1;
        self.named = Some(titan);
    }
}

/// What a wording comes to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Price {
    /// All that the effect takes.
    pub energy: i32,
    /// The caster's own MP for one spell or potion, before any wild energy.
    pub mp: i32,
    pub independent: bool,
    /// The most MP that the caster may put into it.
    pub cap: i32,
    pub skill: i32,
}

/// A running total, which may or may not remember its lines.
pub(super) trait Working {
    fn total(&self) -> i32;

    fn apply(&mut self, label: impl Display, operation: Operation, origin: Origin);

    /// Adds `sum`, which is what the words that are `meant` come to.
    fn words(&mut self, sum: i32, meant: fn(&Said<'_>) -> bool);

    /// Gives the GM the last word.
    fn settle(&mut self);

    fn add_any(&mut self, label: impl Display, amount: i32, origin: Origin) {
        if amount != 0 {
            self.apply(label, Operation::Add(amount), origin);
        }
    }

    /// Applies a floor or cap, which gets a line only if it changes the total.
    fn limit(&mut self, label: &str, limit: Operation, origin: Origin) {
        if limit.apply(self.total()) != self.total() {
            self.apply(label, limit, origin);
        }
    }

    fn lines(&mut self, lines: &[Line]) {
        for line in lines {
            self.apply(&line.label, line.operation, line.origin);
        }
    }
}

/// The working in full, with a line for each word that is `said`.
pub(super) struct Written<'a> {
    pub ledger: Ledger,
    pub said: &'a [Said<'a>],
    pub gm: &'a GmCalls,
}

impl Working for Written<'_> {
    fn total(&self) -> i32 {
        self.ledger.total()
    }

    fn apply(&mut self, label: impl Display, operation: Operation, origin: Origin) {
        self.ledger.apply(&label.to_string(), operation).origin(origin);
    }

    fn words(&mut self, sum: i32, meant: fn(&Said<'_>) -> bool) {
        let expected = self.total().saturating_add(sum);
        for word in self.said.iter().filter(|word| meant(word)) {
            self.ledger.add(word.name, -word.energy).origin(word.origin);
        }
        debug_assert_eq!(self.total(), expected);
    }

    fn settle(&mut self) {
        self.ledger.settle(self.gm);
    }
}

/// The total alone.
struct Bare<'a> {
    total: i32,
    adjustment: &'a Adjustment,
}

impl Working for Bare<'_> {
    fn total(&self) -> i32 {
        self.total
    }

    fn apply(&mut self, _: impl Display, operation: Operation, _: Origin) {
        self.total = operation.apply(self.total);
    }

    fn words(&mut self, sum: i32, _: fn(&Said<'_>) -> bool) {
        self.total = self.total.saturating_add(sum);
    }

    fn settle(&mut self) {
        self.total = self.adjustment.apply(self.total);
    }
}

/// All that a spell's price depends on apart from its [`Wording`], looked up once.
pub(super) struct Tariff {
    pub figures: Figures,
    titan: Option<Titan>,
    potion: bool,
    utterance: Utterance,
    /// What follows the damage in the energy.
    effects: Vec<Line>,
    /// What range, duration, earlier spells and the moment add to the skill.
    circumstances: Vec<Line>,
    scales_own_mp: bool,
    scaling_origin: Origin,
    penalty: i32,
    penalty_origin: Origin,
    cost_adjustment: Adjustment,
    skill_adjustment: Adjustment,
}

impl Tariff {
    pub fn new(figures: Figures, design: &Design, gm: &GmCalls, rules: &HouseRules) -> Self {
        Self {
            figures,
            titan: design.titan,
            potion: design.is_potion(),
            utterance: design.utterance,
            effects: effects(&figures, design, rules),
            circumstances: circumstances(&figures, design, rules),
            scales_own_mp: rules.departs(&SCALING),
            scaling_origin: rules.origin(&SCALING),
            penalty: rules.number(&PENALTY),
            penalty_origin: rules.origin(&PENALTY),
            cost_adjustment: gm.adjustment(Total::Cost),
            skill_adjustment: gm.adjustment(Total::Skill),
        }
    }

    /// The price, without its working.
    pub fn price(&self, wording: &Wording) -> Price {
        let mut cost = Bare { total: 0, adjustment: &self.cost_adjustment };
        let mut skill = Bare { total: 0, adjustment: &self.skill_adjustment };
        self.work_out(wording, &mut cost, &mut skill)
    }

    pub fn work_out<W: Working>(&self, wording: &Wording, cost: &mut W, skill: &mut W) -> Price {
        let dice = wording.dice;
        cost.add_any(format_args!("{dice}d6 damage"), damage_energy(dice), Origin::BOOK);
        cost.lines(&self.effects);
        let energy = cost.total();
        self.take_off_words(wording, cost);
        cost.settle();
        cost.limit("No less than nothing", Operation::AtLeast(0), Origin::GM);
        let mp = cost.total();
        let doses = self.figures.doses.get();
        if doses > 1 {
            let origin = Origin::inferred("Each potion has its own cost.");
            cost.apply("Potions", Operation::Times(doses), origin);
        }
        let free = mp == 0 && wording.named.is_none();
        let independent = self.titan.is_none() || self.figures.leaves_titan(free);
        self.add_skill(wording, independent, skill);
        skill.settle();
        let cap = self.figures.cap(independent, self.potion);
        Price { energy, mp, independent, cap, skill: skill.total() }
    }

    fn take_off_words(&self, wording: &Wording, cost: &mut impl Working) {
        if !self.scales_own_mp {
            self.scale(wording, cost);
        }
        // RULING: an Archmage's unspoken words still shape the spell and charge for it, but give no
        // discount.
        if self.utterance == Utterance::Whole {
            cost.words(-wording.discount, |word| word.energy > 0);
        }
        // RULING: the book's example gives Ifrit 3, but its table gives 2, and the forced MP makes
        // up the rest.
        if let Some(titan) = wording.named {
            cost.add_any(titan.name(), -titan.realm().bonus, Origin::BOOK);
        }
        cost.add_any("Mixed styles", -wording.mix.energy, Origin::BOOK);
        if self.scales_own_mp && cost.total() > 0 {
            self.scale(wording, cost);
        }
        cost.words(wording.surcharge, |word| word.energy < 0);
        if wording.named.is_some() {
            cost.limit("A named Titan is always paid", Operation::AtLeast(1), Origin::BOOK);
        } else {
            cost.limit("Words never give MP back", Operation::AtLeast(0), Origin::BOOK);
        }
    }

    /// What a size word does to the energy that must be found.
    fn scale(&self, wording: &Wording, cost: &mut impl Working) {
        let Some(size) = wording.size else { return };
        let scaling = match size {
            Word::Grandis => Operation::DivideUp(2),
            Word::Ingens => Operation::DivideUp(4),
            _ => Operation::Times(2),
        };
        cost.apply(format_args!("{} scales it", size.name()), scaling, self.scaling_origin);
    }

    fn add_skill(&self, wording: &Wording, independent: bool, skill: &mut impl Working) {
        let source = self.titan.filter(|_| !independent).map_or("IQ + Magery", Choice::name);
        skill.apply(source, Operation::Add(self.figures.level(independent, false)), Origin::BOOK);
        if self.potion {
            let level = self.figures.level(independent, true);
            skill.limit("Alchemy", Operation::AtMost(level), Origin::BOOK);
        }
        let count = wording.count;
        let penalty = (count - 2).max(0) * self.penalty;
        skill.add_any(format_args!("{count} words"), -penalty, self.penalty_origin);
        skill.add_any("Archmage", self.utterance.bonus(), Origin::BOOK);
        skill.add_any("Mixed styles", wording.mix.skill, Origin::BOOK);
        skill.lines(&self.circumstances);
    }
}

fn line(label: impl Into<String>, operation: Operation, origin: Origin) -> Line {
    Line { label: label.into(), operation, origin }
}

fn effects(figures: &Figures, design: &Design, rules: &HouseRules) -> Vec<Line> {
    let mut lines = Vec::new();
    for effect in design.effects.iter().filter(|effect| effect.kind != Kind::Improve) {
        let priced = effect.priced(design, rules);
        lines.push(line(effect.written(), Operation::Add(priced.energy), priced.origin));
    }
    if design.targets.get() > 1 {
        let origin = Origin::inferred("Each target is paid for.");
        lines.push(line("Targets", Operation::Times(design.targets.get()), origin));
    }
    for effect in design.effects.iter().filter(|effect| effect.kind == Kind::Improve) {
        lines.push(line(effect.written(), Operation::AtLeast(effect.amount.get()), Origin::BOOK));
    }
    if let Some(reading) = figures.reading {
        lines.push(line("The earlier Mensa", Operation::Add(reading.energy.get()), Origin::BOOK));
    }
    lines
}

fn circumstances(figures: &Figures, design: &Design, rules: &HouseRules) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut add = |label: &str, amount: i32, origin: Origin| {
        if amount != 0 {
            lines.push(line(label, Operation::Add(amount), origin));
        }
    };
    // A potion buys its range and duration afterwards, out of its margin.
    if !design.is_potion() {
        // RULING: a hurled spell is made in the hand, so range bears on the attack and not on the
        // casting.
        let range = if design.is_hurled() { 0 } else { -range_penalty(design, rules) };
        if design.has(Word::Vulgo) {
            add("Familiarity", range, rules.origin(&FAMILIARITY));
        } else {
            add(&format!("{} m", design.distance.get()), range, Origin::BOOK);
        }
        if design.takes_minutes() {
            let minutes = design.minutes.get();
            add(&words::count(minutes, "minute"), 1 - minutes, Origin::BOOK);
        }
    }
    let margin = |mark: Option<Mark>| mark.map_or(0, |mark| mark.margin.get());
    let anothers = design.effect(Kind::LiftOther).map_or(0, |lift| lift.other.get());
    let unsigned =
        Origin::inferred("The book gives this modifier no sign; we take it as a penalty.");
    add("The backfire’s margin", -margin(figures.backfire) - anothers, unsigned);
    add("The earlier Mensa’s margin", -margin(figures.reading), Origin::BOOK);
    add("Modifier", figures.modifier.get(), Origin::GM);
    lines
}
