//! A spell's card, and the row of the spell list that holds it.

use serde::{Deserialize, Serialize};

use super::bonus::{self, Bonus, MoreBonuses};
use super::list::same_name;
use super::row_checks;
use super::tables::{Boon, Class, Defence, Purpose, Resistance, Sphere, Timing};
use crate::dice::{Power, typed};
use crate::play::{Cell, Choice, Column, Int, Name, words};

/// The most MP on a card. As the top of a range, it stands for "or more".
pub const MOST_MP: i32 = 999;

crate::choices! {
    /// How long a card with no duration in rounds lasts.
    pub enum Lasts: meaning -> &'static str {
        Timed = "As its duration says" => "",
        Instant = "Instant" => "",
        Permanent = "Permanent" => "permanent",
        Special = "Special" => "lasts as your book says",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub class: Class,
    pub level: Int<1, 20>,
    pub mp: Int<0, 999>,
    pub purpose: Purpose,
    /// Without one, damage or healing is Magic Power alone.
    pub power: Option<Int<0, 100>>,
    /// 13 for no criticals.
    pub critical: Int<3, 13>,
    pub resistance: Resistance,
    pub timing: Timing,
    pub bonus: Int<-99, 99>,
    pub materials: Name,
    pub boon: Boon,
    /// Whether it stacks with itself, as few spells do.
    pub stacks: bool,
    pub defence: Defence,
    /// What it is cast at, which gives [`Card::most_targets`].
    pub target: Name,
    pub range: Name,
    /// How many rounds it lasts; 0 if it is instant or the card does not say.
    pub duration: Int<0, 999_999>,
    pub casting_rounds: Int<1, 9999>,
    /// The god who grants it, for a special Divine spell.
    pub god: Name,
    pub sphere: Sphere,
    /// "3 m radius", "line" or "shot", with commas between.
    #[serde(default)]
    pub area: Name,
    /// Its type of damage or effect: "fire", "poison".
    #[serde(default)]
    pub damage_type: Name,
    /// The element of a Fairy spell.
    #[serde(default)]
    pub element: Name,
    #[serde(default)]
    pub more_bonuses: MoreBonuses,
    /// If this is above `mp`, the player chooses the cost between the two at each cast.
    #[serde(default)]
    pub most_mp: Int<0, MOST_MP>,
    #[serde(default)]
    pub lasts: Lasts,
    /// Added to the check that casts or fires it.
    #[serde(default)]
    pub to_check: Int<-99, 99>,
    /// Added to its damage or healing.
    #[serde(default)]
    pub to_amount: Int<-99, 99>,
    /// Added to the critical of the gun that fires it.
    #[serde(default)]
    pub to_critical: Int<-9, 9>,
}

/// The spell list's columns: the name, and each field of a [`Card`] in order, with a note among
/// them.
pub const COLUMNS: &[Column] = &[
    Column::new("Name", Cell::Text).key(),
    Column::new("Class", Cell::Choice(Class::NAMES)).key(),
    Column::new("Level", Cell::Number(1, 20)),
    Column::new("MP", Cell::Number(0, 999)),
    Column::new("Effect", Cell::Choice(Purpose::NAMES)),
    Column::new("Power", Cell::NumberOrBlank(0, 100)).checked(row_checks::power),
    Column::new("Critical", Cell::NumberOrBlank(3, 13)).checked(row_checks::critical),
    Column::new("Resistance", Cell::Choice(Resistance::NAMES)).checked(row_checks::resistance),
    Column::new("Action", Cell::Choice(Timing::NAMES)),
    Column::new("Bonus", Cell::NumberOrBlank(-99, 99)),
    Column::new("Materials", Cell::Text),
    Column::new("Bonus to", Cell::Choice(Boon::NAMES)).checked(row_checks::boon),
    Column::new("Stacks", Cell::Choice(&["No", "Yes"])).checked(row_checks::boon),
    Column::new("Resisted with", Cell::Choice(Defence::NAMES)),
    Column::new("Target", Cell::Text),
    Column::new("Range", Cell::Text),
    Column::new("Duration in rounds", Cell::NumberOrBlank(0, 999_999)),
    Column::new("Rounds to cast", Cell::NumberOrBlank(1, 9999)),
    Column::new("God", Cell::Text).checked(row_checks::god),
    Column::new("Magisphere", Cell::Choice(Sphere::NAMES)).checked(row_checks::sphere),
    Column::new("Notes", Cell::Text),
    Column::new("Area", Cell::Text).added_later(),
    Column::new("Type", Cell::Text).added_later(),
    Column::new("Element", Cell::Text).added_later().checked(row_checks::element),
    Column::new("More bonuses", Cell::Text).added_later().checked(row_checks::more_bonuses),
    Column::new("MP up to", Cell::NumberOrBlank(0, MOST_MP))
        .added_later()
        .checked(row_checks::most_mp),
    Column::new("Lasts", Cell::Choice(Lasts::NAMES)).added_later().checked(row_checks::lasts),
    Column::new("Added to the check", Cell::NumberOrBlank(-99, 99))
        .added_later()
        .checked(row_checks::to_check),
    Column::new("Added to the amount", Cell::NumberOrBlank(-99, 99))
        .added_later()
        .checked(row_checks::to_amount),
    Column::new("Added to the gun’s critical", Cell::NumberOrBlank(-9, 9))
        .added_later()
        .checked(row_checks::to_critical),
];

/// Positions in [`COLUMNS`].
pub mod column {
    pub const NAME: usize = 0;
    pub const CLASS: usize = 1;
    pub const LEVEL: usize = 2;
    pub const MP: usize = 3;
    pub const EFFECT: usize = 4;
    pub const POWER: usize = 5;
    pub const CRITICAL: usize = 6;
    pub const RESISTANCE: usize = 7;
    pub const ACTION: usize = 8;
    pub const STACKS: usize = 12;
    pub const DEFENCE: usize = 13;
    pub const TARGET: usize = 14;
    pub const RANGE: usize = 15;
    pub const DURATION: usize = 16;
    pub const CASTING_ROUNDS: usize = 17;
    pub const GOD: usize = 18;
    pub const SPHERE: usize = 19;
    pub const NOTES: usize = 20;
    pub const AREA: usize = 21;
    pub const ELEMENT: usize = 23;
    pub const MORE_BONUSES: usize = 24;
    pub const MOST_MP: usize = 25;
    pub const LASTS: usize = 26;
    pub const TO_CRITICAL: usize = 29;
}

impl Default for Card {
    fn default() -> Self {
        Self { mp: 1.into(), ..Self::read(&[]) }
    }
}

impl Card {
    /// Reads the cells of [`COLUMNS`]. A blank or missing one gives the usual figure.
    pub fn read(row: &[String]) -> Self {
        let cell = |column: usize| row.get(column).map_or("", String::as_str);
        let number = |column| cell(column).parse::<i32>().ok();
        let whole = |column| number(column).unwrap_or(0);
        let option = |column| option(column, cell(column));
        Self {
            class: Class::ALL[option(1)],
            level: whole(2).into(),
            mp: whole(3).into(),
            purpose: Purpose::ALL[option(4)],
            power: number(5).map(Int::new),
            critical: number(6).unwrap_or(Power::USUAL_THRESHOLD).into(),
            resistance: Resistance::ALL[option(7)],
            timing: Timing::ALL[option(8)],
            bonus: whole(9).into(),
            materials: cell(10).into(),
            boon: Boon::ALL[option(11)],
            stacks: option(12) == 1,
            defence: Defence::ALL[option(13)],
            target: cell(14).into(),
            range: cell(15).into(),
            duration: whole(16).into(),
            casting_rounds: whole(17).into(),
            god: cell(18).into(),
            sphere: Sphere::ALL[option(19)],
            area: cell(21).into(),
            damage_type: cell(22).into(),
            element: cell(23).into(),
            more_bonuses: bonus::read(cell(24)).unwrap_or_default(),
            most_mp: whole(25).into(),
            lasts: Lasts::ALL[option(26)],
            to_check: whole(27).into(),
            to_amount: whole(28).into(),
            to_critical: whole(29).into(),
        }
    }

    /// The cells of [`COLUMNS`], with the usual figures left blank.
    pub fn row(&self, name: &str, note: &str) -> Vec<String> {
        let unless = |number: i32, usual: i32| {
            if number == usual { String::new() } else { number.to_string() }
        };
        let note: String = note.chars().take(crate::play::CELL_CHARACTERS).collect();
        let cells: [&str; COLUMNS.len()] = [
            name.trim(),
            self.class.name(),
            &self.level.get().to_string(),
            &self.mp.get().to_string(),
            self.purpose.name(),
            &self.power.map(|power| power.get().to_string()).unwrap_or_default(),
            &unless(self.critical.get(), Power::USUAL_THRESHOLD),
            self.resistance.name(),
            self.timing.name(),
            &unless(self.bonus.get(), 0),
            &self.materials,
            self.boon.name(),
            if self.stacks { "Yes" } else { "No" },
            self.defence.name(),
            &self.target,
            &self.range,
            &unless(self.duration.get(), 0),
            &unless(self.casting_rounds.get(), 1),
            &self.god,
            self.sphere.name(),
            &note,
            &self.area,
            &self.damage_type,
            &self.element,
            &bonus::write(&self.more_bonuses),
            &unless(self.most_mp.get(), 0),
            self.lasts.name(),
            &unless(self.to_check.get(), 0),
            &unless(self.to_amount.get(), 0),
            &unless(self.to_critical.get(), 0),
        ];
        cells.iter().map(|&cell| cell.into()).collect()
    }

    /// Whether its targets are taken to be willing unless the player says otherwise.
    pub fn is_friendly(&self) -> bool {
        self.purpose == Purpose::Healing || self.resistance == Resistance::Optional
    }

    pub fn is_bullet(&self) -> bool {
        self.timing == Timing::Bullet
    }

    /// Whether it is the kind of spell that is put on oneself or an ally.
    pub fn suits_friends(&self) -> bool {
        let unopposed = matches!(self.resistance, Resistance::Cannot | Resistance::None);
        let may_help = unopposed && !self.has_amount() && !self.is_bullet();
        !self.is_for_caster() && (self.is_friendly() || self.bonus.get() > 0 || may_help)
    }

    /// Whether it can be put on nobody but its caster.
    pub fn is_for_caster(&self) -> bool {
        ["caster", "self", "術者"].iter().any(|word| typed::same_name(word, &self.target))
    }

    /// Whether it goes on its caster when the player names no target.
    pub(super) fn is_meant_for_caster(&self) -> bool {
        let is_mixed = self.bonuses().any(|bonus| bonus.amount.get() < 0);
        self.is_for_caster() || (self.bonus.get() > 0 && !is_mixed)
    }

    /// Whether a Priest of `god` has it: it is every Priest's, or names that god among its own. A
    /// title after a comma is no part of a god's name.
    pub fn is_granted_by(&self, god: &str) -> bool {
        let is_named = |own: &str| {
            [god, god.split(',').next().unwrap_or(god)].iter().any(|god| same_name(own, god))
        };
        self.class != Class::Priest
            || self.god.trim().is_empty()
            || is_named(&self.god)
            || self.god.split('/').any(is_named)
    }

    /// How much more than its least MP the player may choose to spend.
    pub fn spare_mp(&self) -> i32 {
        (self.most_mp.get() - self.mp.get()).max(0)
    }

    /// "5", "4+" or "8–12".
    pub fn price(&self) -> String {
        match (self.mp.get(), self.most_mp.get()) {
            (mp, most) if most <= mp => mp.to_string(),
            (mp, MOST_MP) => format!("{mp}+"),
            (mp, most) => format!("{mp}–{most}"),
        }
    }

    /// Whether it may leave anything to keep track of. A bullet's one round is the time in which
    /// it must be fired.
    pub(super) fn can_last(&self) -> bool {
        match self.duration.get() {
            0 => self.lasts != Lasts::Instant,
            1 => !self.is_bullet() || self.bonuses().next().is_some(),
            _ => true,
        }
    }

    /// All that it gives while it lasts.
    pub fn bonuses(&self) -> impl Iterator<Item = Bonus> {
        bonus::all(self.boon, self.bonus, &self.more_bonuses)
    }

    /// Whether it does damage or heals, and so may have a Power.
    pub fn has_amount(&self) -> bool {
        self.purpose != Purpose::Other
    }

    /// Whether its own critical counts. Healing has none, and a bullet takes the gun's.
    pub fn has_critical(&self) -> bool {
        self.purpose == Purpose::Damage && !self.is_bullet()
    }

    /// Whether the player has yet to say what resisting it does.
    pub fn lacks_resistance(&self) -> bool {
        self.resistance == Resistance::Unknown && !self.is_bullet()
    }

    /// Whether it contests another spell: by its Target or, failing that, by its `name`.
    pub fn dispels(&self, name: &str) -> bool {
        let (target, name) = (typed::folded(&self.target), typed::folded(name));
        let is_named = name.starts_with("dispel") || name.starts_with("ディスペル");
        !self.has_amount() && (target.ends_with("spell") || is_named)
    }

    /// "Sorcerer 1".
    pub fn rank(&self) -> String {
        format!("{} {}", self.class.name(), self.level.get())
    }
}

/// How the cells of one [`Card::row`] differ from an `old` one's: "MP: 5 → 4".
pub fn changes(old: &[String], new: &[String]) -> Vec<String> {
    let mut changes = Vec::new();
    for (index, (old, new)) in old.iter().zip(new).enumerate() {
        let usual = match index {
            column::CRITICAL => "10",
            column::CASTING_ROUNDS => "1",
            _ => "",
        };
        let [old, new] = [old, new].map(|cell| words::name_or(cell, usual));
        words::note_change(&mut changes, COLUMNS[index].name, old, new);
    }
    changes
}

/// The position of `text` among that column's options, or of the first.
pub(super) fn option(column: usize, text: &str) -> usize {
    match COLUMNS[column].cell {
        Cell::Choice(names) if !text.is_empty() => {
            names.iter().position(|name| *name == text).unwrap_or(0)
        }
        _ => 0,
    }
}
