//! Reads one cell of a spreadsheet into whichever of the list's columns it speaks of.

use super::NEEDED;
use super::figures::{self, Cost};
use super::words::{self, Title, alike, meaning};
use crate::dice::typed;
use crate::play::{Cell, Choice};
use crate::systems::swordworld::card::{COLUMNS, Lasts, MOST_MP, column};
use crate::systems::swordworld::tables::Class;
use crate::systems::swordworld::{bonus, list};

/// The most characters in a name, or in any other text but a note.
pub(super) const NAME_CHARACTERS: usize = 80;

/// One cell in the form that the list stores, if it can be understood.
pub(super) fn clean(index: usize, text: &str) -> Option<String> {
    let kind = COLUMNS[index].cell;
    let synonyms = match index {
        column::CLASS => words::CLASSES,
        column::EFFECT => words::EFFECTS,
        column::CRITICAL => words::CRITICALS,
        column::RESISTANCE => words::RESISTANCES,
        column::ACTION => words::ACTIONS,
        column::STACKS => words::ANSWERS,
        column::DEFENCE => words::DEFENCES,
        column::SPHERE => words::SPHERES,
        column::LASTS => words::DURATIONS,
        _ if matches!(kind, Cell::NumberOrBlank(..)) => words::NOTHING,
        _ => &[],
    };
    let word = || meaning(synonyms, text).filter(|_| !alike(text, "")).map(String::from);
    let cleaned = match kind {
        Cell::Text if index == column::MORE_BONUSES => bonus::write(&bonus::read(text)?),
        Cell::Text => (text.chars().count() <= NAME_CHARACTERS).then_some(text)?.into(),
        Cell::Choice(options) => word()
            .or_else(|| options.iter().find(|it| alike(it, text)).map(|&option| option.into()))?,
        _ if [column::DURATION, column::CASTING_ROUNDS].contains(&index) => {
            figures::rounds(text).map(|rounds| rounds.to_string()).or_else(word)?
        }
        _ => figures::shown_number(text).map(|number| number.to_string()).or_else(word)?,
    };
    kind.clean(&cleaned).ok()
}

/// A card as it is being read, over the figures of the one that it corrects.
pub(super) struct Reading {
    pub row: Vec<String>,
    class: Class,
    is_new: bool,
    /// The parts of its area, which several columns may give.
    area: Vec<String>,
}

impl Reading {
    pub fn new(row: Vec<String>, class: Class, is_new: bool) -> Self {
        Self { row, class, is_new, area: Vec::new() }
    }

    /// Sets a column, if `text` can be understood. The same text in other spacing changes nothing.
    fn set(&mut self, index: usize, text: &str) -> Option<()> {
        let cell = clean(index, text.trim())?;
        if !list::same_name(&cell, &self.row[index]) {
            self.row[index] = cell;
        }
        Some(())
    }

    /// Takes what it can from a cell. It is `None` if that leaves anything out.
    pub fn take(&mut self, title: Title, text: &str) -> Option<()> {
        let index = match title {
            Title::Column(index) => index,
            Title::CastingTime => {
                let action = self.set(column::ACTION, text);
                return action.or_else(|| self.set(column::CASTING_ROUNDS, text));
            }
            Title::PowerTable => {
                let [power, critical] = figures::power_row(text)?;
                self.set(column::POWER, power)?;
                return self.take(Title::Column(column::CRITICAL), critical);
            }
        };
        match index {
            _ if index >= NEEDED && typed::folded(text) == "-" => {
                self.row[index] = COLUMNS[index].cell.blank();
                Some(())
            }
            column::LEVEL => self.level(figures::without_level(text)),
            column::MP => self.cost(text),
            column::EFFECT if alike(text, "bullet") => self.set(column::ACTION, text),
            // A bullet's is given as a change to its gun's.
            column::CRITICAL if typed::folded(text).starts_with(['±', '+', '-']) => {
                self.set(column::TO_CRITICAL, text.trim_start_matches('±'))
            }
            column::RESISTANCE => self.set(index, text).or_else(|| {
                let (defence, resistance) = text.split_once(['/', '／'])?;
                self.set(index, resistance).and(self.set(column::DEFENCE, defence))
            }),
            column::ACTION => match meaning(words::ANSWERS, text) {
                Some(answer) => self.set(index, if answer == "Yes" { "Minor" } else { "Major" }),
                None => self.set(index, text),
            },
            column::TARGET => self.target(text),
            column::RANGE => self.range(text),
            column::AREA => {
                self.area.push(clean(index, text)?);
                Some(())
            }
            column::DURATION if self.set(index, text).is_some() => {
                self.set(column::LASTS, Lasts::Timed.name())
            }
            column::DURATION => self.set(column::LASTS, text).map(|()| self.row[index].clear()),
            column::GOD if self.class == Class::FairyTamer => self.set(column::ELEMENT, text),
            // "Sien, Goddess of the Moon".
            column::GOD => self.set(index, text.split(',').next()?),
            _ => self.set(index, text),
        }
    }

    /// "12*" is level 12, and the whole cell is kept as a note.
    fn level(&mut self, text: &str) -> Option<()> {
        let whole = self.set(column::LEVEL, text);
        if whole.is_none() {
            self.set(column::LEVEL, &figures::leading_number(text)?.0.to_string());
        }
        whole
    }

    /// A new card whose cost cannot be read asks for it at each cast.
    fn cost(&mut self, text: &str) -> Option<()> {
        let unknown = Cost { least: 0, most: Some(MOST_MP), has_more: true };
        let Cost { least, most, has_more } =
            figures::cost(text).or(self.is_new.then_some(unknown))?;
        self.row[column::MP] = least.to_string();
        if let Some(most) = most {
            self.row[column::MOST_MP] = most.to_string();
        }
        (!has_more).then_some(())
    }

    /// "1 area (3m radius)/5" gives an area and a number of targets.
    fn target(&mut self, text: &str) -> Option<()> {
        // That is what is enchanted, and says nothing of how many a known card's shot hits.
        if !self.is_new && alike(text, "1 bullet") {
            return Some(());
        }
        let parts = figures::bracketed(text)
            .and_then(|[_, area, rest]| Some((area, rest.strip_prefix(['/', '／'])?)));
        let Some((area, count)) = parts else { return self.set(column::TARGET, text) };
        self.area.push(clean(column::AREA, area)?);
        self.set(column::TARGET, count)
    }

    /// "2 (30m) / Shot" gives a range and a shape.
    fn range(&mut self, text: &str) -> Option<()> {
        let (range, shape) = text.split_once(['/', '／']).unwrap_or((text, ""));
        match meaning(words::SHAPES, shape) {
            Some("") => {}
            Some(shape) => self.area.insert(0, shape.into()),
            None => return self.set(column::RANGE, text),
        }
        match figures::bracketed(range) {
            Some([band, metres, ""]) if typed::whole_number(band).is_some() => {
                self.set(column::RANGE, metres)
            }
            _ => self.set(column::RANGE, range),
        }
    }

    pub fn finish_area(&mut self) {
        if !self.area.is_empty() {
            let area: String = self.area.join(", ").chars().take(NAME_CHARACTERS).collect();
            self.set(column::AREA, &area);
        }
        let is_point = typed::folded(&self.row[column::TARGET]).starts_with("any point");
        if is_point && self.row[column::AREA] == "line" {
            self.set(column::TARGET, "all in a line");
        }
    }
}
