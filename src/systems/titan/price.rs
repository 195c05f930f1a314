//! The one place where a spell is priced. A [`Plan`](super::plan::Plan) keeps the working, and the
//! search behind advice, which prices thousands of wordings at each tap, keeps only the totals.

use super::effects::{Kind, damage_energy};
use super::lexicon::Word;
use super::plan::{Channel, range_line};
use super::rulings::{PENALTY, SCALING};
use super::styles::{Mix, Utterance};
use super::trace::Mark;
use super::wild::{WildEnergy, Wildness};
use super::working::{Bare, Working};
use super::{Design, Figures, Flaw, Said, Titan, Total};
use crate::play::{Adjustment, Choice, GmCalls, HouseRules, Line, Operation, Origin, words};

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
    /// The better skill that is rolled if wild energy pays for it all, and the Titan is left out.
    pub freed_skill: Option<i32>,
    is_named: bool,
}

impl Price {
    /// The MP left to pay for one spell, after `wild` energy.
    pub fn owed(&self, wild: i32) -> i32 {
        (self.mp - wild).max(self.is_named.into()).min(self.mp)
    }

    /// The highest skill that it may be rolled on.
    pub fn best_skill(&self) -> i32 {
        self.freed_skill.unwrap_or(self.skill).max(self.skill)
    }
}

/// All that a spell's price depends on apart from its [`Wording`], looked up once.
pub(super) struct Tariff {
    pub figures: Figures,
    pub wild: WildEnergy,
    /// Whether the cap can make the spell fail in the casting. Only a wild one is let get that far.
    cap_bites: bool,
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
    /// The chance that an attack hits one target, where the odds count that.
    pub hits: f64,
}

impl Tariff {
    pub fn new(figures: Figures, design: &Design, gm: &GmCalls, rules: &HouseRules) -> Self {
        let wild = Wildness::of(design, rules);
        let is_waived = gm.overrules(Flaw::OverCap) || gm.overrules(Flaw::NeedsTitan);
        Self {
            wild: WildEnergy::new(wild.map_or(0, |wild| wild.dice)),
            cap_bites: wild.is_some() && !is_waived,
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
            hits: figures.opposition.as_ref().map_or(1.0, |known| known.hits(design, rules)),
            figures,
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
        let may_be_free = self.may_be_free(mp, wording);
        let is_better_alone = self.figures.power.get() > self.figures.titan.get();
        let would_leave = may_be_free && self.figures.channel == Channel::Best && is_better_alone;
        let titan_takes_nothing = self.cap_bites && self.figures.cap(false, self.potion) == 0;
        let independent = self.titan.is_none()
            || (may_be_free && self.figures.channel == Channel::Independent)
            || (would_leave && (mp <= self.wild.least || titan_takes_nothing));
        self.add_skill(wording, independent, skill);
        let freed_skill = (would_leave && !independent).then(|| {
            let mut freed = Bare { total: 0, adjustment: &self.skill_adjustment };
            self.add_skill(wording, true, &mut freed);
            freed.total
        });
        let cap = self.figures.cap(independent, self.potion);
        let is_named = wording.named.is_some();
        Price { energy, mp, independent, cap, skill: skill.total(), freed_skill, is_named }
    }

    /// RULING (Wild Spells; Titans): wild energy is not the caster's own, so a spell that it pays
    /// for spends none and may be independent.
    pub fn may_be_free(&self, mp: i32, wording: &Wording) -> bool {
        mp <= self.wild.most && wording.named.is_none()
    }

    /// The most MP that can be paid for one spell, once it is being cast.
    pub fn limit(&self, price: &Price) -> i32 {
        if self.cap_bites { price.cap } else { i32::MAX }
    }

    /// The most that a cast can take from the caster.
    pub fn outlay(&self, price: &Price) -> i32 {
        price.owed(self.wild.least).min(self.limit(price)).saturating_mul(self.figures.doses.get())
    }

    /// The chance that a roll against `skill` works and, once anything is known of the targets,
    /// that a spell of that `energy` takes hold on at least one.
    pub fn takes_hold(&self, energy: i32, skill: i32) -> f64 {
        match &self.figures.opposition {
            Some(known) => known.chance(energy, skill, self.hits, &known.guards),
            None => self.figures.chance(skill).get(),
        }
    }

    /// The chance that there is energy enough and the roll then goes well, given the chance of
    /// such a `roll` at each skill.
    pub fn chance(&self, price: &Price, roll: impl Fn(i32) -> f64) -> f64 {
        let limit = self.limit(price);
        let ward = self.figures.opposition.as_ref().and_then(|known| known.ward);
        if price.owed(self.wild.most) > limit
            || ward.is_some_and(|ward| price.energy < ward.energy.get())
        {
            return 0.0;
        }
        let enough = self.wild.reaches(price.mp - limit);
        let Some(freed_skill) = price.freed_skill else { return enough * roll(price.skill) };
        let freed = self.wild.reaches(price.mp);
        (enough - freed) * roll(price.skill) + freed * roll(freed_skill)
    }

    fn take_off_words(&self, wording: &Wording, cost: &mut impl Working) {
        if !self.scales_own_mp {
            self.scale(wording, cost);
        }
        // RULING (New Advantages): an Archmage's unspoken words take nothing off. Those that give
        // it more range, time or stealth still charge for that.
        if self.utterance == Utterance::Whole {
            cost.words(-wording.discount, |word| word.energy > 0);
        }
        // RULING (Titan List; Example of magical spells): the book's example gives Ifrit 3, but its
        // table gives 2, and the forced MP makes up the rest.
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
        skill.settle();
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
    if figures.targets(design) > 1 {
        let origin = Origin::inferred("Each target is paid for.");
        lines.push(line("Targets", Operation::Times(figures.targets(design)), origin));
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
    // A potion buys its range and duration afterwards, out of its margin. A hurled spell's range
    // falls on its attack.
    if !design.is_potion() && !design.is_hurled() {
        lines.push(range_line(design, rules));
    }
    let mut add = |label: &str, amount: i32, origin: Origin| {
        lines.push(line(label, Operation::Add(amount), origin));
    };
    if !design.is_potion() && design.takes_minutes() {
        let minutes = design.minutes.get();
        add(&words::count(minutes, "minute"), 1 - minutes, Origin::BOOK);
    }
    let margin = |mark: Option<Mark>| mark.map_or(0, |mark| mark.margin.get());
    let anothers = design.effect(Kind::LiftOther).map_or(0, |lift| lift.other.get());
    let unsigned =
        Origin::inferred("The book gives this modifier no sign; we take it as a penalty.");
    add("The backfire’s margin", -margin(figures.backfire) - anothers, unsigned);
    add("The earlier Mensa’s margin", -margin(figures.reading), Origin::BOOK);
    add("Modifier", figures.modifier.get(), Origin::GM);
    lines.extend(figures.shift.lines(rules));
    lines.retain(|line| line.operation != Operation::Add(0));
    lines
}
