//! A spell's card, and the row of the spell list that holds it.

use serde::{Deserialize, Serialize};

use super::row_checks;
use super::tables::{Boon, Class, Defence, Purpose, Resistance, Sphere, Timing};
use crate::dice::{Power, typed};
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
    /// What it is cast at, which gives [`Card::most_targets`].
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
];

/// Positions in [`COLUMNS`].
pub mod column {
    pub const NAME: usize = 0;
    pub const CLASS: usize = 1;
    pub const MP: usize = 3;
    pub const EFFECT: usize = 4;
    pub const POWER: usize = 5;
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
        self.is_friendly() || self.bonus.get() > 0 || (unopposed && !self.has_amount())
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

    /// Everything on the card but its class, level and MP.
    pub fn summary(&self) -> String {
        let mut phrases: Vec<String> = Vec::new();
        if self.has_amount() {
            let noun = self.purpose.noun();
            phrases.push(match self.power {
                Some(power) => format!("Power {} {noun}", power.get()),
                None => format!("Magic Power in {noun}"),
            });
        }
        if self.purpose == Purpose::Damage && self.power.is_some() {
            phrases.push(match self.critical.get() {
                _ if self.is_bullet() => "the gun’s critical".into(),
                Power::NO_CRITICALS => "no criticals".into(),
                critical => format!("critical {critical}"),
            });
        }
        if self.bonus.get() != 0 {
            phrases.push(format!("{} {}", self.boon.name(), words::signed(self.bonus.get())));
        }
        if self.stacks {
            phrases.push("stacks with itself".into());
        }
        if !self.is_bullet() {
            phrases.push(self.resistance.meaning().into());
        }
        if self.defence == Defence::Fortitude {
            phrases.push(format!("against {}", self.defence.name()));
        }
        match self.timing {
            Timing::Major => {}
            Timing::Minor => phrases.push("Minor Action, no check".into()),
            Timing::Bullet => phrases.push("Minor Action, then fire it".into()),
        }
        let given = |before, text: &str| (!text.is_empty()).then(|| format!("{before} {text}"));
        phrases.extend(match typed::whole_number(&self.target) {
            Some(most @ 2..) => Some(format!("up to {most} targets")),
            _ => given("target:", &self.target),
        });
        phrases.extend(given("range:", &self.range));
        if self.duration.get() > 0 {
            phrases.push(format!("lasts {}", words::count(self.duration.get(), "round")));
        }
        if self.casting_rounds.get() > 1 {
            phrases.push(format!("takes {}", words::count(self.casting_rounds.get(), "round")));
        }
        phrases.extend(given("granted by", &self.god));
        phrases.extend(given("uses up", &self.materials));
        if self.sphere != Sphere::Any {
            phrases.push(format!("Magisphere: {}", self.sphere.name()));
        }
        phrases.join(" · ")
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

/// A spell in the builder or the spellbook. It holds its whole card, so its link stands alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub card: Card,
    /// Whether it came from the spell list, and so follows the group's corrections.
    pub listed: bool,
}

impl Design {
    /// A card that the player has made or changed, which no longer follows the list.
    pub fn own(card: Card) -> Self {
        Self { card, listed: false }
    }
}
