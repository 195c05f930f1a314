//! A whole line as a player types it or a chat palette has it: one roll or several, with their
//! labels, repeats and comment.

mod labels;
mod other_reading;
mod parts;

use std::ops::Range;

pub use other_reading::OtherReading;

use super::notation::{self, MOST_CHARACTERS, MOST_DICE, MOST_THROWS, Read, Reader, refuse};
use super::{Aim, Dialect, Expression, Fault, NotationError, Request, typed};

/// Repeats included.
const MOST_ROLLS: u32 = 100;

/// A line of rolls that is known to stay within the limits.
///
/// ```
/// # use spellwright::dice::{Aim, Command, Dialect};
/// let command = Command::parse("/r Attack 1d20+5>=15; x2 1d8+3 // axe", Dialect::Usual).unwrap();
/// let [attack, damage] = &command.requests[..] else { panic!() };
/// assert_eq!((&*attack.label, attack.aim), ("Attack", Some(Aim::AtLeast(15))));
/// assert_eq!((&*damage.label, &*damage.written, damage.times), ("axe", "1d8+3", 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    /// At least one.
    pub requests: Vec<Request>,
    pub other_reading: Option<OtherReading>,
}

impl Command {
    pub fn parse(text: &str, dialect: Dialect) -> Result<Self, NotationError> {
        let mut line =
            Line { plain: notation::plain(text)?, typed: text.chars().collect(), dialect };
        line.blank_chat_prefix();
        let (parts, comment) = line.split();
        let mut command = Self { requests: Vec::new(), other_reading: None };
        let (mut rolls, mut dice, mut throws) = (0, 0, 0);
        for part in parts {
            let found = line.find_roll(part)?;
            rolls += found.times;
            if found.times == 0 || rolls > MOST_ROLLS {
                return refuse(found.part_start, Fault::RollCount);
            }
            dice += found.times * found.reader.dice;
            throws += found.times * found.reader.throws;
            if dice > MOST_DICE || throws > MOST_THROWS {
                let fault = if dice > MOST_DICE { Fault::DiceCount } else { Fault::TooManyThrows };
                return refuse(found.part_start, fault);
            }
            command.other_reading = command.other_reading.or_else(|| line.other_reading(&found));
            command.requests.push(line.request(found)?);
        }
        if let Some(last) = command.requests.last_mut() {
            last.label = format!("{} {}", last.label, line.text(comment)).trim().into();
        }
        Ok(command)
    }

    /// Whether `text` was meant as a roll, as against being a note.
    pub fn is_attempted(text: &str) -> bool {
        let start: String = text.chars().take(MOST_CHARACTERS).collect();
        let plain = notation::plain(&start).unwrap_or_default();
        let words = labels::words(&plain, 0..plain.len());
        labels::first_of_roll(&plain, &words).is_some()
            || words.first().is_some_and(|word| labels::is_table(&plain[word.clone()]))
    }

    /// With `aim` for each roll that has none of its own.
    pub fn aimed(mut self, aim: Option<Aim>) -> Self {
        self.requests.iter_mut().for_each(|request| request.aim_for(aim));
        self
    }

    /// The roll whose odds are shown.
    pub fn first(&self) -> &Request {
        &self.requests[0]
    }

    /// How it was read, in sentences.
    pub fn words(&self) -> String {
        let words = |request: &Request| match &*request.label {
            "" => request.words(),
            label => format!("“{label}”: {}", request.words()),
        };
        self.requests.iter().map(words).collect::<Vec<_>>().join(" Then: ")
    }
}

/// The text that is being read.
struct Line {
    typed: Vec<char>,
    /// One byte for each typed character: see [`notation::plain`].
    plain: Vec<u8>,
    dialect: Dialect,
}

/// The roll in one part of a line.
struct Found<'a> {
    reader: Reader<'a>,
    part_start: usize,
    place: Range<usize>,
    /// The words before the roll, and those after it.
    labels: [Range<usize>; 2],
    times: u32,
    is_secret: bool,
}

/// From the first of `words` to the last.
fn across(words: &[Range<usize>]) -> Range<usize> {
    words.first().zip(words.last()).map_or(0..0, |(first, last)| first.start..last.end)
}

/// A number of rolls. Any past the limit is read as one more than the limit.
fn roll_count(digits: &[u8]) -> Option<u32> {
    let number = typed::whole_number(str::from_utf8(digits).ok()?)? as u32;
    labels::is_number(digits).then_some(number.min(MOST_ROLLS + 1))
}

/// How many rolls `x3`, `rep3` or `repeat3` asks for.
fn repeats(word: &[u8]) -> Option<u32> {
    let word = word.strip_prefix(b"s").unwrap_or(word);
    ["x", "*", "rep", "repeat"]
        .iter()
        .find_map(|name| roll_count(word.strip_prefix(name.as_bytes())?))
}

impl Line {
    fn text(&self, place: Range<usize>) -> String {
        self.typed[place].iter().collect::<String>().trim().into()
    }

    fn read(&self, place: Range<usize>) -> Read<Reader<'_>> {
        let mut reader = Reader::new(&self.plain[..place.end], place.start, Some(self.dialect));
        reader.read().map(|()| reader)
    }

    /// Finds the longest run of words in `part` that reads as a roll. The words around it are its
    /// label, and are refused if they look like a mistyped part of the roll.
    fn find_roll(&self, part: Range<usize>) -> Read<Found<'_>> {
        let text = &self.plain[..part.end];
        let words = labels::words(text, part.clone());
        let part_start = words.first().map_or(part.start, |word| word.start);
        let bare = |reader, place| Found {
            reader,
            part_start,
            place,
            labels: [0..0, 0..0],
            times: 1,
            is_secret: false,
        };
        let whole = match self.read(part) {
            Ok(reader) => return Ok(bare(reader, across(&words))),
            Err(error) => error,
        };
        if words.first().is_some_and(|word| labels::is_table(&text[word.clone()])) {
            return refuse(part_start, Fault::Table);
        }
        let (lead, rest) = words.split_at(labels::first_of_roll(text, &words).ok_or(whole)?);
        let (times, before) = self.take_repeats(lead);
        if let Some(place) = labels::slip_before(text, before, self.dialect) {
            return refuse(place, Fault::Slip);
        }
        let is_secret = text[rest[0].start] == b's';
        let start = rest[0].start + usize::from(is_secret);
        // Why the reading that was one word longer failed.
        let mut longer = None;
        // Why the longest reading failed, which is reported if all do.
        let mut longest = None;
        for count in (1..=rest.len()).rev() {
            let (place, after) = (start..rest[count - 1].end, &rest[count..]);
            // In “2d 2回目” the second 2 is the comment's, since that starts at the space.
            let splits_comment = self.dialect == Dialect::BcDice
                && matches!(rest[..count], [.., ref one, ref last] if one.end < last.start)
                && after.first().is_some_and(|next| next.start == place.end);
            if splits_comment {
                continue;
            }
            match self.read(place.clone()) {
                Ok(reader) => {
                    if let Some(place) = labels::slip_after(text, after, self.dialect) {
                        return Err(explained(place, longer.filter(|_| place == after[0].start)));
                    }
                    let is_secret =
                        is_secret || (times > 1 && text[part_start..].starts_with(b"sx"));
                    let labels = [across(before), across(after)];
                    return Ok(Found { labels, times, is_secret, ..bare(reader, place) });
                }
                Err(error) => (longer, longest) = (Some(error), longest.or(Some(error))),
            }
        }
        Err(longest.unwrap_or(whole))
    }

    /// How many rolls the words before the dice ask for, and those that are left as a label.
    fn take_repeats<'a>(&self, lead: &'a [Range<usize>]) -> (u32, &'a [Range<usize>]) {
        let word = |word: &Range<usize>| &self.plain[word.clone()];
        if let Some((first, rest)) = lead.split_first()
            && let Some(times) = repeats(word(first))
        {
            return (times, rest);
        }
        let Some((last, rest)) = lead.split_last() else { return (1, lead) };
        // In “Attack 2 1d20” the number is part of the label.
        let stands_alone = rest.last().is_none_or(|label| word(label).ends_with(b":"));
        let times = repeats(word(last)).or_else(|| roll_count(word(last)).filter(|_| stands_alone));
        times.map_or((1, lead), |times| (times, rest))
    }

    fn request(&self, found: Found<'_>) -> Read<Request> {
        let Found { reader, place, labels, times, is_secret, .. } = found;
        let expression = Expression::checked(reader.terms)?;
        let doubles_settle = expression.is_two_dice(self.dialect == Dialect::BcDice);
        let [before, after] = labels.map(|label| self.text(label));
        let before = before.trim_end_matches([':', '：', '-', ' ']);
        let end = reader.test.map_or(place.end, |test| test.place);
        Ok(Request {
            expression,
            aim: reader.test.and_then(|test| test.aim),
            is_check: reader.test.is_some(),
            doubles_settle,
            times,
            is_secret,
            label: format!("{before} {after}").trim().into(),
            written: self.text(place.clone()),
            tags: reader.tags.into_iter().map(|tag| (tag.term, self.text(tag.name))).collect(),
            place: place.start..place.start + self.plain[place.start..end].trim_ascii_end().len(),
        })
    }
}

/// Why the label at `place` is refused: for what was found wrong in reading it as part of the
/// roll, if that says more.
fn explained(place: usize, as_roll: Option<NotationError>) -> NotationError {
    let is_vague = |fault| matches!(fault, Fault::ExpectedOperator | Fault::ExpectedValue);
    let telling = as_roll.filter(|error| !is_vague(error.fault));
    telling.unwrap_or(NotationError { place, fault: Fault::Slip })
}
