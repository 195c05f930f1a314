//! A Conquest caster: the sheet, the pools, and all that is under way.

use serde::{Deserialize, Serialize};

use super::components::{Law, Rarity};
use super::helpers::HelperPool;
use super::matrix::Matrix;
use super::ritual::Ritual;
use super::runes::Rune;
use super::tables::Technique;
use super::{Component, Design, Fumble, Harm, Spell, Total};
use crate::dice::typed::same_name;
use crate::play::{
    Clock, Each, HouseRules, Int, Lasting, Ledger, List, Name, Operation, Origin, Role, Turn,
    follow_maximum, words,
};

pub type Rating = Int<0, 999>;
/// An amount of Mana or Fatigue.
pub type Points = Int<0, 999_999>;

crate::choices! {
    /// The magical skills besides Techniques and Matrixes.
    pub enum Craft {
        Channeling = "Channeling",
        Ritual = "Ritual Casting",
        Runes = "Rune Casting",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub mage_gift: bool,
    pub techniques: Each<Technique, Rating>,
    pub matrixes: Each<Matrix, Rating>,
    pub crafts: Each<Craft, Rating>,
    pub attribute_bonus: Int<-999, 999>,
    pub reasoning: Rating,
    pub willpower: Rating,
    pub wyrding: Rating,
    pub intuition: Rating,
    pub wyrding_modifier: Int<-999, 999>,
    /// Typed figures take the place of those that the attributes give.
    pub typed_mana: Option<Points>,
    pub typed_fatigue: Option<Points>,
    pub typed_resistance: Option<Int<-999, 9999>>,
    pub mana_gained: Points,
    /// Counted apart from the runes that the caster keeps, since each one's toll is for good.
    pub tattoos: Int<0, 999>,
}

impl Sheet {
    pub fn most_mana(&self) -> Ledger {
        let mut mana = self.mana_at_creation();
        mana.add_any("Gained since creation", self.mana_gained.get(), Origin::BOOK);
        mana.add_any("Tattoos, 2 each", -2 * self.tattoos.get(), Origin::BOOK);
        mana.limit("No less than nothing", Operation::AtLeast(0), Origin::BOOK);
        mana
    }

    pub fn mana_at_creation(&self) -> Ledger {
        derive(Total::MostMana, self.typed_mana.map(Int::get), |mana| {
            mana.add("Reasoning", self.reasoning.get());
            mana.add("Willpower", self.willpower.get());
            mana.add("Wyrding", self.wyrding.get());
            mana.apply("Rounded down", Operation::DivideDown(4));
        })
    }

    pub fn most_fatigue(&self) -> Ledger {
        derive(Total::MostFatigue, self.typed_fatigue.map(Int::get), |fatigue| {
            fatigue.add("Willpower", self.willpower.get());
            fatigue.apply("Rounded down", Operation::DivideDown(2));
        })
    }

    pub fn resistance(&self) -> Ledger {
        derive(Total::Resistance, self.typed_resistance.map(Int::get), |resistance| {
            resistance.add("Intuition", self.intuition.get());
            resistance.add("Willpower", self.willpower.get());
            resistance.apply("Rounded down", Operation::DivideDown(4));
            resistance.add_any("Wyrding modifier", self.wyrding_modifier.get(), Origin::BOOK);
        })
    }
}

/// A figure as it was typed, or else as the attributes give it.
fn derive(total: Total, typed: Option<i32>, from_attributes: impl FnOnce(&mut Ledger)) -> Ledger {
    let mut figure = Ledger::new(total, "");
    if let Some(typed) = typed {
        figure.add("As typed", typed);
    } else {
        from_attributes(&mut figure);
    }
    figure
}

/// Components of one kind in the pouch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    pub name: Name,
    pub rarity: Rarity,
    /// The law that it is usually claimed under.
    pub law: Law,
    /// The Matrix of the spells that it is suggested for; `None` for any spell.
    pub matrix: Option<Matrix>,
    pub count: Int<0, 9999>,
}

impl Stock {
    /// A new line in the pouch: one common component, yet to be named.
    pub fn blank() -> Self {
        Self { count: 1.into(), ..Self::default() }
    }

    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Component")
    }

    /// One of them, for a spell.
    pub fn component(&self) -> Component {
        Component { name: self.name.clone(), rarity: self.rarity, law: self.law, found: false }
    }

    pub fn suits(&self, design: &Design) -> bool {
        self.matrix.is_none_or(|matrix| design.form(matrix).is_some())
    }

    pub fn is(&self, name: &str, rarity: Rarity) -> bool {
        self.rarity == rarity && same_name(&self.name, name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub lasting: Lasting,
    pub concentration: bool,
    #[serde(default)]
    pub harm: Option<Harm>,
    /// The serial number of the item that it ends with.
    #[serde(default)]
    pub runes: Option<u32>,
    /// The Matrixes that the caster cannot use while it lasts, after a fumble.
    #[serde(default)]
    pub closes: List<Matrix, 12>,
}

/// What a cast takes from the caster's own pools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlay {
    pub mana: i32,
    pub fatigue: i32,
}

/// A pool, before and after a cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub name: &'static str,
    pub left: i32,
    /// Under 0 if the pool falls short.
    pub after: i32,
    pub most: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub sheet: Sheet,
    pub mana: Points,
    pub fatigue: Points,
    pub pouch: List<Stock, 300>,
    pub clock: Clock,
    pub effects: List<Effect, 300>,
    pub fumble: Option<Fumble>,
    pub known_rituals: List<Spell, 300>,
    pub ritual: Option<Ritual>,
    pub runes: List<Rune, 300>,
    /// The highest serial number of any runes that are gone, so that none is given out twice.
    #[serde(default)]
    pub last_serial_gone: u32,
    #[serde(default)]
    pub helper_pools: List<HelperPool, 100>,
}

impl Caster {
    pub fn ready_made() -> Self {
        let mut sheet = Sheet {
            mage_gift: true,
            techniques: Each::all(35.into()),
            matrixes: Each::all(10.into()),
            crafts: Each::all(40.into()),
            typed_mana: Some(60.into()),
            typed_fatigue: Some(30.into()),
            ..Sheet::default()
        };
        sheet.techniques[Technique::Creation].set(50);
        sheet.matrixes[Matrix::Fire].set(15);
        let stock = |name: &str, rarity, law, matrix, count: i32| Stock {
            name: name.into(),
            rarity,
            law,
            matrix: Some(matrix),
            count: count.into(),
        };
        let pouch = vec![
            stock("Charcoal", Rarity::Common, Law::Association, Matrix::Fire, 4),
            stock("Bandage", Rarity::Common, Law::Sympathy, Matrix::Flesh, 3),
            stock("Sulphur", Rarity::Rare, Law::Association, Matrix::Fire, 2),
            stock("Dragon scale", Rarity::Exotic, Law::Association, Matrix::Fire, 1),
        ];
        Self { sheet, mana: 60.into(), fatigue: 30.into(), pouch: pouch.into(), ..Self::default() }
    }

    /// Mana and Fatigue, with what `outlay` would leave of each.
    pub fn gauges(&self, outlay: Outlay) -> [Gauge; 2] {
        let gauge = |name, pool: Points, spent: i32, most: Ledger| Gauge {
            name,
            left: pool.get(),
            after: pool.get() - spent,
            most: most.total(),
        };
        [
            gauge("Mana", self.mana, outlay.mana, self.sheet.most_mana()),
            gauge("Fatigue", self.fatigue, outlay.fatigue, self.sheet.most_fatigue()),
        ]
    }

    /// Sets both pools to their maximum, with no time passing.
    pub fn refill(&mut self) {
        self.mana.set(self.sheet.most_mana().total());
        self.fatigue.set(self.sheet.most_fatigue().total());
    }

    /// After a change by hand since `before`: the pools follow the sheet, no runes hold more than
    /// they can store, and a ritual keeps hold of objects that were renamed in the pouch.
    pub(super) fn keep_in_step(&mut self, before: &Self) {
        let follow = |pool: &mut Points, most: fn(&Sheet) -> Ledger| {
            let [old, new] = [&before.sheet, &self.sheet].map(|sheet| most(sheet).total());
            pool.set(follow_maximum(pool.get(), old, new));
        };
        follow(&mut self.mana, Sheet::most_mana);
        follow(&mut self.fatigue, Sheet::most_fatigue);
        for rune in self.runes.iter_mut().filter(|rune| rune.stored > rune.capacity) {
            rune.store(rune.stored.get());
        }
        let Some(ritual) = &mut self.ritual else { return };
        for (id, old) in before.pouch.with_ids() {
            let is_gone = !self.pouch.iter().any(|stock| stock.is(&old.name, old.rarity));
            if let Some(renamed) = self.pouch.item(id).filter(|_| is_gone) {
                ritual.plan.rename_objects(old, &renamed.name);
            }
        }
    }

    pub(super) fn next_serial(&self) -> u32 {
        let serials = self.runes.iter().map(|rune| rune.serial);
        serials.fold(self.last_serial_gone, u32::max).wrapping_add(1)
    }

    pub(super) fn remove_runes(&mut self, index: usize) -> Rune {
        self.last_serial_gone = self.last_serial_gone.max(self.runes[index].serial);
        self.runes.remove(index)
    }

    /// What each round now brings, if anything: "Concentrating on Shield of force".
    pub fn each_round(&self, rules: &HouseRules) -> String {
        let (mut held, mut harmful) = (String::new(), String::new());
        for effect in &self.effects {
            if effect.concentration {
                words::append(&mut held, ", ", &effect.lasting.name);
            }
            if effect.next_damage(self.clock, rules).is_some() {
                words::append(&mut harmful, ", ", &effect.lasting.name);
            }
        }
        let mut news = String::new();
        for (what, names) in [("Concentrating on", held), ("More damage to come from", harmful)] {
            if !names.is_empty() {
                words::append(&mut news, " · ", &format!("{what} {names}"));
            }
        }
        news
    }

    /// How many of that component the pouch holds.
    pub fn in_pouch(&self, name: &str, rarity: Rarity) -> i32 {
        self.pouch
            .iter()
            .filter(|stock| stock.is(name, rarity))
            .map(|stock| stock.count.get())
            .sum()
    }

    pub(super) fn take_from_pouch(&mut self, name: &str, rarity: Rarity, mut count: i32) {
        for stock in self.pouch.iter_mut().filter(|stock| stock.is(name, rarity)) {
            let taken = count.min(stock.count.get());
            stock.count.shift(-taken);
            count -= taken;
        }
    }

    /// Takes Mana and Fatigue. Neither pool goes under 0; the log tells the GM of any shortfall.
    pub(super) fn pay(&mut self, mana: i32, fatigue: i32, turn: &mut Turn<'_>) {
        for (name, pool, amount) in
            [("Mana", &mut self.mana, mana), ("Fatigue", &mut self.fatigue, fatigue)]
        {
            let before = pool.get();
            pool.shift(-amount);
            if amount > before {
                turn.event_as(
                    Role::Mishap,
                    &format!(
                        "{name} {before} → 0, {} short: the GM decides what that does",
                        amount - before
                    ),
                );
            } else if amount > 0 {
                turn.event_as(Role::Price, &format!("{name} {before} → {}", pool.get()));
            }
        }
    }
}
