//! A spell's card, and the row of the spell list that holds it.

use serde::{Deserialize, Serialize};

use super::tables::{Boon, Class, Defence, Purpose, Resistance, Sphere, Timing};
use crate::dice::Power;
use crate::play::{Cell, Choice, Column, Int, Name, words};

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
    pub target: Name,
    pub range: Name,
    /// How many rounds it lasts; 0 if it is instant or the card does not say.
    pub duration: Int<0, 999_999>,
    pub casting_rounds: Int<1, 9999>,
    /// The god who grants it, for a special Divine spell.
    pub god: Name,
    pub sphere: Sphere,
}

/// The spell list's columns: the name, each field of a [`Card`] in order, and a note.
pub const COLUMNS: &[Column] = &[
    Column::new("Name", Cell::Text),
    Column::new("Class", Cell::Choice(Class::NAMES)),
    Column::new("Level", Cell::Number(1, 20)),
    Column::new("MP", Cell::Number(0, 999)),
    Column::new("Effect", Cell::Choice(Purpose::NAMES)),
    Column::new("Power", Cell::NumberOrBlank(0, 100)),
    Column::new("Critical", Cell::NumberOrBlank(3, 13)),
    Column::new("Resistance", Cell::Choice(Resistance::NAMES)),
    Column::new("Action", Cell::Choice(Timing::NAMES)),
    Column::new("Bonus", Cell::NumberOrBlank(-99, 99)),
    Column::new("Materials", Cell::Text),
    Column::new("Bonus to", Cell::Choice(Boon::NAMES)),
    Column::new("Stacks", Cell::Choice(&["No", "Yes"])),
    Column::new("Resisted with", Cell::Choice(Defence::NAMES)),
    Column::new("Target", Cell::Text),
    Column::new("Range", Cell::Text),
    Column::new("Duration in rounds", Cell::NumberOrBlank(0, 999_999)),
    Column::new("Rounds to cast", Cell::NumberOrBlank(1, 9999)),
    Column::new("God", Cell::Text),
    Column::new("Magisphere", Cell::Choice(Sphere::NAMES)),
    Column::new("Notes", Cell::Text),
];

/// Positions in [`COLUMNS`].
pub mod column {
    pub const NAME: usize = 0;
    pub const CLASS: usize = 1;
    pub const MP: usize = 3;
    pub const EFFECT: usize = 4;
    pub const CRITICAL: usize = 6;
    pub const RESISTANCE: usize = 7;
    pub const ACTION: usize = 8;
    pub const STACKS: usize = 12;
    pub const DURATION: usize = 16;
    pub const CASTING_ROUNDS: usize = 17;
    pub const NOTES: usize = 20;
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
            &unless(self.level.get(), -1),
            &unless(self.mp.get(), -1),
            self.purpose.name(),
            &unless(self.power.map_or(-1, Int::get), -1),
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

    /// "Sorcerer 1".
    pub fn rank(&self) -> String {
        format!("{} {}", self.class.name(), self.level.get())
    }

    /// Everything on the card but its class, level and MP.
    pub fn summary(&self) -> String {
        let mut text = String::new();
        let mut say = |wanted: bool, before: &str, what: &str| {
            if wanted && !what.is_empty() {
                words::append(&mut text, " · ", &format!("{before}{what}"));
            }
        };
        let power = self
            .power
            .map_or_else(|| "Magic Power in ".into(), |power| format!("Power {} ", power.get()));
        say(true, &power, self.purpose.noun());
        match self.critical.get() {
            _ if self.purpose != Purpose::Damage || self.power.is_none() => {}
            _ if self.is_bullet() => say(true, "", "the gun’s critical"),
            Power::NO_CRITICALS => say(true, "", "no criticals"),
            critical => say(true, "critical ", &critical.to_string()),
        }
        say(
            self.bonus.get() != 0,
            &format!("{} ", self.boon.name()),
            &words::signed(self.bonus.get()),
        );
        say(self.stacks, "", "stacks with itself");
        say(!self.is_bullet(), "", self.resistance.meaning());
        say(self.defence == Defence::Fortitude, "against ", self.defence.name());
        say(
            true,
            "",
            ["", "Minor Action, no check", "Minor Action, then fire it"][self.timing.index()],
        );
        say(true, "target: ", &self.target);
        say(true, "range: ", &self.range);
        say(self.duration.get() > 0, "lasts ", &words::count(self.duration.get(), "round"));
        say(
            self.casting_rounds.get() > 1,
            "takes ",
            &words::count(self.casting_rounds.get(), "round"),
        );
        say(true, "granted by ", &self.god);
        say(true, "uses up ", &self.materials);
        say(self.sphere != Sphere::Any, "Magisphere: ", self.sphere.name());
        text
    }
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

/// A spell in the builder or the spellbook. It holds its whole card, so its link stands alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub card: Card,
    /// Whether it came from the spell list, and so follows the group's corrections.
    pub listed: bool,
}
