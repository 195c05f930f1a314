//! A Conquest caster: the sheet, the pools, and all that is under way.

use serde::{Deserialize, Serialize};

use super::components::{Law, Rarity};
use super::matrix::Matrix;
use super::ritual::Ritual;
use super::runes::Rune;
use super::tables::Technique;
use super::{Component, Design, Spell};
use crate::dice::typed::same_name;
use crate::play::{
    Clock, Each, Int, Lasting, Ledger, List, Name, Note, Operation, Origin, Turn, words,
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
        let parts = [
            ("Reasoning", self.reasoning),
            ("Willpower", self.willpower),
            ("Wyrding", self.wyrding),
        ];
        let mut mana = derive("Maximum Mana", self.typed_mana.map(Int::get), &parts, 4);
        mana.add_any("Gained since creation", self.mana_gained.get(), Origin::BOOK);
        mana.add_any("Tattoos, 2 each", -2 * self.tattoos.get(), Origin::BOOK);
        mana.limit("No less than nothing", Operation::AtLeast(0), Origin::BOOK);
        mana
    }

    pub fn most_fatigue(&self) -> Ledger {
        derive(
            "Maximum Fatigue",
            self.typed_fatigue.map(Int::get),
            &[("Willpower", self.willpower)],
            2,
        )
    }

    pub fn resistance(&self) -> Ledger {
        let parts = [("Intuition", self.intuition), ("Willpower", self.willpower)];
        let mut resistance = derive("Resistance", self.typed_resistance.map(Int::get), &parts, 4);
        if self.typed_resistance.is_none() {
            resistance.add_any("Wyrding modifier", self.wyrding_modifier.get(), Origin::BOOK);
        }
        resistance
    }
}

fn derive(
    name: &'static str,
    typed: Option<i32>,
    attributes: &[(&str, Rating)],
    divisor: i32,
) -> Ledger {
    let mut figure = Ledger::new(name, "");
    if let Some(typed) = typed {
        figure.add("As typed", typed);
        return figure;
    }
    for (attribute, score) in attributes {
        figure.add(attribute, score.get());
    }
    figure.apply("Rounded down", Operation::DivideDown(divisor));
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

pub(super) fn too_little(name: &str) -> String {
    format!("The pouch has too little {name}.")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub lasting: Lasting,
    pub concentration: bool,
}

/// A result from the fumble chart that the GM has yet to confirm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fumble {
    pub spell: Name,
    pub result: Note,
    pub mana: Points,
    pub fatigue: Points,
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
        let pouch = [
            ("Charcoal", Rarity::Common, Law::Association, Matrix::Fire, 4),
            ("Bandage", Rarity::Common, Law::Sympathy, Matrix::Flesh, 3),
            ("Sulphur", Rarity::Rare, Law::Association, Matrix::Fire, 2),
            ("Dragon scale", Rarity::Exotic, Law::Association, Matrix::Fire, 1),
        ];
        let pouch = pouch.map(|(name, rarity, law, matrix, count)| Stock {
            name: name.into(),
            rarity,
            law,
            matrix: Some(matrix),
            count: count.into(),
        });
        Self {
            sheet,
            mana: 60.into(),
            fatigue: 30.into(),
            pouch: pouch.to_vec().into(),
            ..Self::default()
        }
    }

    pub fn knows_ritual(&self, design: &Design) -> bool {
        let design = design.without_components();
        self.known_rituals.iter().any(|known| known.design == design)
    }

    /// Adds the spell to the known rituals.
    pub fn learn_ritual(&mut self, spell: &Spell) -> Result<(), crate::play::ListFull> {
        self.known_rituals.add(Spell { design: spell.design.without_components(), ..spell.clone() })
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
                turn.event(&format!(
                    "{name} {before} → 0, {} short: the GM decides what that does",
                    amount - before
                ));
            } else if amount > 0 {
                turn.event(&format!("{name} {before} → {}", pool.get()));
            }
        }
    }
}
