//! The casting test's modifiers, and the odds of a whole attempt. Casting uses these same figures.

use serde::{Deserialize, Serialize};

use super::draw::{Drawing, Yields};
use super::roll::Test;
use super::rulings::{MANA_PENALTY, MISERABLE, ManaPenalty, Miserable};
use super::tables::Skill;
use super::{Caster, Casting, Defences, Level, Mana, Spell, Total, aim, price};
use crate::dice::Chance;
use crate::play::{Adjustment, Choice, HouseRules, Int, Ledger, MINUTE, Operation, Origin};

/// The levels at which a test rolls 30 dice. Past them more dice change nothing that can be seen.
pub(super) const LOWEST_LEVEL: i32 = -28;
pub(super) const HIGHEST_LEVEL: i32 = 30;

/// Holds the level of a test to those.
pub(super) fn limit_dice(ledger: &mut Ledger) {
    for limit in [Operation::AtLeast(LOWEST_LEVEL), Operation::AtMost(HIGHEST_LEVEL)] {
        ledger.limit("30 dice", limit, Origin::house("The app rolls no more."));
    }
}

/// What a spell's price and odds take from its caster and casting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    /// Sorcery, or Innate Control.
    pub skill: Level,
    pub ritual_skill: Level,
    /// Whether the caster has every magic that the spell needs.
    pub able: bool,
    pub prelearned: bool,
    /// What the pool can give the spell.
    pub pool: Mana,
    pub drawing: Drawing,
    pub casting: Casting,
}

impl Figures {
    /// Those of the ritual that is under way, if that is the spell and the casting.
    pub fn of(caster: &Caster, spell: &Spell, casting: &Casting) -> Self {
        if let Some(ritual) = caster.ritual.as_ref().filter(|it| it.is_built(spell, casting)) {
            return ritual.as_built(spell, casting).figures;
        }
        Self {
            skill: caster.skills[rolled_skill(spell)],
            ritual_skill: caster.skills[Skill::Ritual],
            able: spell.design.parts.iter().all(|part| caster.can_use(part)),
            prelearned: caster.learned(spell).is_some(),
            pool: if caster.ritual.is_some() { 0.into() } else { caster.pool },
            drawing: Drawing::of(caster, casting.source),
            casting: casting.clone(),
        }
    }

    /// The Ritual skill of the whole group.
    pub fn group_ritual(&self) -> i32 {
        self.ritual_skill.get() + self.casting.assistants.get()
    }
}

pub fn rolled_skill(spell: &Spell) -> Skill {
    if spell.design.is_innate() { Skill::InnateControl } else { Skill::Sorcery }
}

/// How an attempt can turn out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// No leak, enough mana, the test passed, and not every target who can stop it does.
    pub works: Chance,
    /// No leak, but less than the base mana.
    pub short: Chance,
    /// The draw leaks.
    pub leak: Chance,
    /// The test fails so badly that the GM is asked about a leak.
    pub miserable: Chance,
    /// The power to expect, counting none if the spell does not work.
    pub power: f64,
}

/// What the mana in a spell does to its test, in dice.
struct Penalties {
    power: i32,
    bulk: i32,
    /// Those won back by rare components.
    components: i32,
}

/// How much power, and how much mana, make one band of their penalties.
pub(super) struct Bands {
    pub power: i32,
    pub mana: i32,
}

impl Bands {
    pub fn of(ritual: bool) -> Self {
        if ritual { Self { power: 5, mana: 10 } } else { Self { power: 3, mana: 5 } }
    }
}

/// The dice lost for that many whole `bands` of mana. RULING (Casting Test): "starting from 10" can
/// be read three ways, so the group chooses.
pub(super) fn dice_lost(bands: i32, reading: ManaPenalty) -> i32 {
    match (bands, reading) {
        (..2, _) => 0,
        (_, ManaPenalty::OneAtTen) => bands - 1,
        (_, ManaPenalty::OneAtFifteen) => bands - 2,
        (_, ManaPenalty::TwoAtTen) => bands,
    }
}

/// A test that is failed just when the casting test fails miserably.
pub(super) struct Misery {
    pub test: Test,
    pub target: i32,
}

/// One spell, as one caster would cast it.
#[derive(Clone)]
pub struct Wager<'a> {
    pub figures: &'a Figures,
    pub spell: &'a Spell,
    pub rules: &'a HouseRules,
    pub price: Ledger,
    pub cost: i32,
    /// The lines of the test that do not hang on the mana.
    steady: Ledger,
    /// The GM's change to the test's level.
    gm: Adjustment,
    penalty: ManaPenalty,
    /// The figures that each target tests.
    pub(super) defences: Vec<Defences>,
}

impl<'a> Wager<'a> {
    pub fn new(figures: &'a Figures, spell: &'a Spell, rules: &'a HouseRules) -> Self {
        let design = &spell.design;
        let casting = &figures.casting;
        let skill = figures.skill.get();
        let worded = i32::from(!design.is_innate());
        // RULING (Casting Test): a sub-element is compared with Sorcery alone, even in a ritual.
        let within = design.parts.iter().all(|part| part.needs().level <= skill);
        // RULING (Casting Test): 3 or 4 parts are −1, and 5 or more are −2 in all.
        let parts = design.parts.len() as i32 + design.more_parts.get();
        let mut steady = Ledger::new(Total::Test, "");
        steady.add(rolled_skill(spell).name(), skill);
        for (label, amount) in [
            ("Ritual", figures.group_ritual() * i32::from(casting.ritual)),
            ("Prelearned", worded * i32::from(figures.prelearned)),
            ("Within your skill", i32::from(within)),
            ("Complex", -i32::from(parts >= 3) - i32::from(parts >= 5)),
            ("Hindered", -worded * casting.circumstances.hindrance.get()),
        ] {
            steady.add_any(label, amount, Origin::BOOK);
        }
        steady.add_any("Modifier", casting.circumstances.modifier.get(), Origin::GM);
        let price = price::cost(spell, casting.against, rules);
        let gm = spell.gm.adjustment(Total::Test);
        Self {
            figures,
            spell,
            rules,
            cost: price.total(),
            price,
            steady,
            gm,
            penalty: rules.choice(&MANA_PENALTY),
            defences: aim::defences(design, casting, rules),
        }
    }

    /// The same wager against one target.
    pub(super) fn against(&self, defences: Defences) -> Self {
        Self { defences: vec![defences], ..self.clone() }
    }

    /// The pure power with that much `mana` in the spell.
    pub fn power(&self, mana: i32) -> i32 {
        self.spell.design.power(mana - self.cost)
    }

    /// The mana that is put in without dice: from the pool, or over the whole of a ritual.
    pub fn committed(&self) -> i32 {
        let casting = &self.figures.casting;
        let wanted = casting.mana.map_or(self.cost, Int::get);
        if casting.ritual { wanted } else { wanted.min(self.figures.pool.get()) }
    }

    /// How long the casting takes as a ritual, at a minute a mana.
    pub fn ritual_seconds(&self) -> i64 {
        i64::from(self.committed()) * MINUTE
    }

    /// Whether there is any choice to make about mana from the pool.
    pub fn uses_pool(&self) -> bool {
        self.figures.pool.get() > 0 || self.figures.casting.mana.is_some()
    }

    /// Whether that much `mana` is less than the base, so that the effect is feeble or none.
    pub fn is_short(&self, mana: i32) -> bool {
        mana < self.cost
    }

    fn penalties(&self, mana: i32) -> Penalties {
        let casting = &self.figures.casting;
        let bands = Bands::of(casting.ritual);
        let power = self.power(mana) / bands.power;
        let bulk = dice_lost(mana / bands.mana, self.penalty);
        let components = casting.circumstances.components.get().min(power + bulk);
        Penalties { power: -power, bulk: -bulk, components }
    }

    /// The test with that much `mana` in the spell.
    pub fn test(&self, mana: i32) -> Test {
        let Penalties { power, bulk, components } = self.penalties(mana);
        let sum = self.steady.total() + power + bulk + components;
        Test { level: self.gm.apply(sum).clamp(LOWEST_LEVEL, HIGHEST_LEVEL) }
    }

    /// The working of [`Wager::test`].
    pub fn ledger(&self, mana: i32) -> Ledger {
        let mut ledger = self.steady.clone();
        let Penalties { power, bulk, components } = self.penalties(mana);
        ledger.add_any(&format!("Power {}", mana - self.cost), power, Origin::BOOK);
        ledger.add_any(&format!("{mana} mana"), bulk, self.rules.origin(&MANA_PENALTY));
        ledger.add_any("Rare components", components, Origin::GM);
        ledger.settle(&self.spell.gm);
        limit_dice(&mut ledger);
        ledger
    }

    pub fn target(&self) -> i32 {
        self.figures.casting.circumstances.target.get()
    }

    /// The chance that the spell works once it holds that much `mana`.
    pub fn works_with(&self, mana: i32) -> f64 {
        if self.is_short(mana) {
            return 0.0;
        }
        self.test(mana).chance(self.target()).get() * self.takes_hold(mana)
    }

    /// RULING (Mana Leak): the book does not say when a spell fails "miserably", so the group
    /// chooses.
    pub(super) fn misery(&self, test: Test) -> Misery {
        match self.rules.choice(&MISERABLE) {
            Miserable::KeptOne => Misery { test, target: 2 },
            Miserable::AllOnes => Misery { test: Test { level: test.dice() as i32 }, target: 2 },
            Miserable::AnyFailure => Misery { test, target: self.target() },
        }
    }

    /// Whether a ritual's packets of one mana are beyond leaking. The whole group's Ritual counts.
    pub(super) fn ritual_is_safe(&self) -> bool {
        self.figures.drawing.control(self.rules) + self.figures.group_ritual() > 0
    }

    /// The odds with `committed` mana and that many `dice`. A ritual takes no notice of the dice.
    pub fn odds(&self, committed: i32, dice: i32) -> Odds {
        let Yields { safe, leak } = if !self.figures.casting.ritual {
            self.figures.drawing.yields(dice, self.rules)
        } else if self.ritual_is_safe() {
            Yields { safe: vec![1.0], leak: Chance::NEVER }
        } else {
            // Each mana must come, on a 2 to 5, before a 6 does.
            let whole = 0.8f64.powi(committed).max(1e-99);
            Yields { safe: vec![whole], leak: Chance::of(1.0 - whole, whole) }
        };
        let (mut works, mut short, mut miserable, mut power) = (0.0, 0.0, 0.0, 0.0);
        // RULING (Mana Drawing Directly to Spell): all that is drawn enters the spell, so a lucky
        // draw can make the test harder.
        for (mana, chance) in (committed..).zip(safe) {
            let misery = self.misery(self.test(mana));
            let works_so = chance * self.works_with(mana);
            works += works_so;
            power += works_so * f64::from(self.power(mana));
            short += if self.is_short(mana) { chance } else { 0.0 };
            miserable += chance * (1.0 - misery.test.chance(misery.target).get());
        }
        let works = Chance::new(works.min(1.0 - f64::EPSILON));
        Odds { works, short: Chance::new(short), leak, miserable: Chance::new(miserable), power }
    }

    /// The odds of the casting as it stands.
    pub fn planned(&self) -> Odds {
        self.odds(self.committed(), self.figures.casting.dice.get())
    }

    /// "4 mana, 1 of it power".
    pub fn holds(&self, mana: i32) -> String {
        let design = &self.spell.design;
        let surplus = mana - self.cost;
        match design.power(surplus) {
            _ if surplus < 0 => format!("{mana} mana, {} short", -surplus),
            0 if surplus > 0 => {
                format!("{mana} mana, to last {}", design.lasts(surplus).name().to_lowercase())
            }
            0 => format!("{mana} mana, just enough"),
            power => format!("{mana} mana, {power} of it power"),
        }
    }
}
