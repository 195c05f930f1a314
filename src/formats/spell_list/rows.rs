//! Makes a card of one row of a spreadsheet. A cell that cannot be understood becomes a note.

use std::collections::HashMap;

use super::cells::{NAME_CHARACTERS, Reading, clean};
use super::records::Record;
use super::words::{self, Title, alike};
use super::{Fault, Remark, figures, formulas};
use crate::dice::{Power, typed};
use crate::play::{CELL_CHARACTERS, Choice};
use crate::systems::swordworld::Card;
use crate::systems::swordworld::card::{COLUMNS, column};
use crate::systems::swordworld::list::{self, Listed};
use crate::systems::swordworld::tables::{Class, Purpose, Timing};

/// Why a row gives no card.
pub(super) enum NoCard {
    Fault(Fault),
    /// It is of a class that the app does not have.
    OtherClass(String),
}

impl From<Fault> for NoCard {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// The cells of a record that say anything, by what they hold.
struct Cells(Vec<(Title, String)>);

impl Cells {
    fn of(record: &Record, titles: &[Option<Title>]) -> Self {
        let titled = record.cells.iter().zip(titles).filter(|(cell, _)| !cell.is_empty());
        let plain = |(cell, title): (&String, &Option<Title>)| {
            Some(((*title)?, figures::without_tags(&formulas::unguarded(cell))))
        };
        let mut cells: Vec<_> = titled.filter_map(plain).collect();
        // So that the order of a spreadsheet's columns changes nothing, and a summary comes before
        // a description.
        cells.sort_by_key(|(title, text)| (*title, text.len()));
        Self(cells)
    }

    fn text(&self, index: usize) -> &str {
        self.0.iter().find(|(title, _)| *title == Title::Column(index)).map_or("", |(_, text)| text)
    }

    fn needed(&self, index: usize) -> Result<&str, Fault> {
        let text = self.text(index);
        let is_blank = text.is_empty() || (index != column::NAME && typed::folded(text) == "-");
        if is_blank { Err(Fault::Empty { column: COLUMNS[index].name }) } else { Ok(text) }
    }

    fn class(&self) -> Result<Class, NoCard> {
        let text = self.needed(column::CLASS)?;
        let name = clean(column::CLASS, figures::bracketed(text).map_or(text, |[name, ..]| name));
        let class = Class::ALL.iter().copied().find(|class| Some(class.name()) == name.as_deref());
        class.ok_or_else(|| NoCard::OtherClass(words::clipped(text)))
    }
}

/// The record's card as a row of the list, over the figures of the card that it corrects.
pub(super) fn card(
    record: &Record,
    titles: &[Option<Title>],
    listed: &HashMap<u64, Listed<'_>>,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<String>, NoCard> {
    if record.unclosed {
        return Err(Fault::UnclosedQuote.into());
    } else if record.cells.len() > titles.len() {
        return Err(Fault::TooManyCells.into());
    }
    let (cells, number) = (Cells::of(record, titles), record.number);
    // A name is one line, with single spaces.
    let marked = cells.needed(column::NAME)?.split_whitespace().collect::<Vec<_>>().join(" ");
    let class = cells.class()?;
    let name = crate::play::words::name_or(figures::unmarked(&marked), &marked);
    if name.chars().count() > NAME_CHARACTERS {
        return Err(Fault::LongName.into());
    }
    let old = [&marked, name].into_iter().find_map(|name| listed.get(&list::key(class, name)));
    if old.is_none() {
        cells.needed(column::LEVEL).and(cells.needed(column::MP))?;
    }
    let row = old.map_or_else(|| Card { class, ..Card::default() }.row(name, ""), Listed::cells);
    let mut reading = Reading::new(row, class, old.is_none());
    let (mut notes, mut unread) = (Vec::new(), Vec::new());
    for (title, text) in &cells.0 {
        match *title {
            Title::Column(column::NAME | column::CLASS) => {}
            Title::Column(column::NOTES) => notes.push(text.clone()),
            title if reading.take(title, text).is_some() => {}
            // Many lists describe the spell under Effect.
            Title::Column(column::EFFECT) => notes.push(text.clone()),
            title => {
                unread.push(format!("{}: {text}", title.name()));
                let text = words::clipped(text);
                remarks.push(Remark::KeptAsNote { row: number, column: title.name(), text });
            }
        }
    }
    reading.finish_area();
    let mut card = Card::read(&reading.row);
    let old_card = old.map(|old| old.card);
    let has_new_power = card.power.is_some() && old_card.is_none_or(|old| old.power != card.power);
    if card.purpose == Purpose::Other
        && has_new_power
        && !alike(cells.text(column::EFFECT), "other")
    {
        let heals = card.critical.get() == Power::NO_CRITICALS;
        card.purpose = if heals { Purpose::Healing } else { Purpose::Damage };
        remarks.push(Remark::EffectGuessed { row: number, purpose: card.purpose });
    }
    settle_timing(&mut card, old_card, &marked, &cells);
    // Lists write "none" for what never has a critical.
    if !card.has_critical() && cells.text(column::CRITICAL) != reading.row[column::CRITICAL] {
        card.critical = old_card.map_or(Card::default().critical, |old| old.critical);
    }
    let note = note(&reading.row[column::NOTES], &notes, unread);
    if note.chars().count() > CELL_CHARACTERS {
        remarks.push(Remark::NoteCut { row: number });
    }
    Ok(card.row(&reading.row[column::NAME], &note))
}

/// Most lists cannot tell a bullet from any other Minor Action, but its name or critical does.
fn settle_timing(card: &mut Card, old: Option<&Card>, marked_name: &str, cells: &Cells) {
    let action = cells.text(column::ACTION);
    if Timing::NAMES.contains(&action) {
        return;
    }
    let name = typed::folded(figures::unmarked(marked_name));
    let is_named = name.ends_with("bullet") || name.ends_with("バレット");
    let is_unsaid = old.is_none() && action.is_empty();
    if is_unsaid && marked_name.contains(figures::MINOR_MARKS) {
        card.timing = Timing::Minor;
    }
    let is_like_one = old.is_some_and(Card::is_bullet)
        || (card.class == Class::Artificer
            && (is_named || typed::folded(&card.target).contains("bullet")));
    let says_so =
        alike(cells.text(column::CRITICAL), "gun") || alike(cells.text(column::EFFECT), "bullet");
    if says_so || (is_like_one && (is_unsaid || card.timing == Timing::Minor)) {
        card.timing = Timing::Bullet;
    }
}

/// The cells that were `unread`, then the `given` notes, or with none of those the `old` one.
fn note(old: &str, given: &[String], mut unread: Vec<String>) -> String {
    let rest = match given {
        [] => old.into(),
        [dash] if typed::folded(dash) == "-" => String::new(),
        _ => given.join("\n"),
    };
    unread.retain(|line| !rest.contains(line));
    unread.extend((!rest.is_empty()).then_some(rest));
    unread.join("\n")
}
