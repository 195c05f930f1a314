//! Reading a player's own words: the figures that they state, and the words that are left.

use super::{Figure, Length, Period, Weight};
use crate::dice::typed;
use crate::play::values::{DAY, HOUR, MINUTE};

/// The most characters of a wish that are read.
const LONGEST: usize = 200;
/// Amounts are kept in hundredths, so that "1.5 km" is exact.
const ONE: i64 = 100;
/// Larger amounts count as this one.
const MOST: i64 = 1_000_000 * ONE;

/// What a player asked for.
///
/// ```
/// # use spellwright::play::grimoire::{Figure, Length, Wish};
/// let wish = Wish::read("Fire bolt at 50 yards on 3 goblins");
/// assert_eq!(wish.words, "fire bolt goblins");
/// let figures: Vec<Figure> = wish.figures.iter().map(|stated| stated.figure).collect();
/// assert_eq!(figures, [Figure::Targets(3), Figure::Distance(Length::YARD.times(50))]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    /// All but the figures and the small words that lead up to them, in lower case.
    pub words: String,
    /// The first of each kind, in the order in which they are applied.
    pub figures: Vec<Stated>,
}

/// A figure, and the words that gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stated {
    pub figure: Figure,
    pub said: String,
}

#[derive(Clone, Copy)]
enum Unit {
    Length(Length),
    Weight(Weight),
    Seconds(i64),
    Round,
    Die,
}

const UNITS: &[(&str, Unit)] = &[
    ("inch inches", Unit::Length(Length::INCH)),
    ("foot feet ft", Unit::Length(Length::FOOT)),
    ("yard yards yd yds pace paces", Unit::Length(Length::YARD)),
    ("mile miles mi", Unit::Length(Length::MILE)),
    ("cm", Unit::Length(Length::CENTIMETRE)),
    ("m metre metres meter meters", Unit::Length(Length::METRE)),
    ("km kilometre kilometres kilometer kilometers", Unit::Length(Length::KILOMETRE)),
    ("lb lbs pound pounds", Unit::Weight(Weight::POUND)),
    ("kg kgs kilo kilos kilogram kilograms", Unit::Weight(Weight::KILOGRAM)),
    ("ton tons tonne tonnes", Unit::Weight(Weight::TONNE)),
    ("s sec secs second seconds", Unit::Seconds(1)),
    ("min mins minute minutes", Unit::Seconds(MINUTE)),
    ("h hr hrs hour hours", Unit::Seconds(HOUR)),
    ("night nights", Unit::Seconds(8 * HOUR)),
    ("day days", Unit::Seconds(DAY)),
    ("week weeks", Unit::Seconds(7 * DAY)),
    ("month months", Unit::Seconds(30 * DAY)),
    ("year years", Unit::Seconds(365 * DAY)),
    ("round rounds turn turns", Unit::Round),
    ("d die dice", Unit::Die),
];

/// From one to nineteen, and the tens from twenty.
const SMALL: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const MULTIPLES: &[(&str, i64)] = &[("dozen", 12), ("hundred", 100), ("thousand", 1000)];
/// Units that are also everyday words, so that "a round shield" has no duration.
const AMBIGUOUS: &str = "d die dice foot h m night pace pound round s second ton turn yard";
/// After a length, these make it a size.
const SIZES: &str = "wide across long tall thick diameter square cube area circle sphere cone \
    line burst wall";
/// What a number may count, other than targets.
const NOT_TARGETS: &str = "damage dmg hit health point points hp mp mana level levels time times x percent \
    wounds gold floors storeys stories steps degrees st nd rd th at for to and or in on with";

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Words and numbers, apart: "20-foot" and "3d6" are two and three. A fraction stays whole,
/// and a plus sign is kept.
fn tokens(text: &str) -> Vec<String> {
    let plain = |letter: char| if letter.is_ascii() { letter } else { typed::plain(letter) };
    let letters: Vec<char> =
        text.chars().take(LONGEST).map(plain).flat_map(char::to_lowercase).collect();
    let digit = |place: usize| letters.get(place).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        let after_digit = place > 0 && digit(place - 1);
        match letter {
            '.' if after_digit && digit(place + 1) => spaced.push('.'),
            '.' if digit(place + 1) && (place == 0 || " (".contains(letters[place - 1])) => {
                spaced += " 0."
            }
            '/' if after_digit && digit(place + 1) => spaced.push('/'),
            '½' => spaced += " 1/2 ",
            '+' => spaced += " + ",
            ',' if after_digit && (1..=3).all(|ahead| digit(place + ahead)) => {}
            '\'' | '’' if after_digit => spaced += " ft ",
            '\'' | '’' => {}
            _ if letter.is_alphanumeric() => {
                let after_letter = spaced.ends_with(|last: char| last.is_alphabetic());
                if (digit(place) && after_letter) || (!digit(place) && after_digit) {
                    spaced.push(' ');
                }
                spaced.push(letter);
            }
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Digits, in hundredths.
fn digits(word: &str) -> Option<i64> {
    if let Some((above, below)) = word.split_once('/') {
        let fraction = digits(above)? * ONE / digits(below)?;
        return (1..ONE).contains(&fraction).then_some(fraction);
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let hundredths = fraction.chars().chain(['0'; 2]).take(2);
    let mut all = whole.chars().chain(hundredths).map(|digit| digit.to_digit(10));
    let amount = all.try_fold(0, |sum, digit| Some((sum * 10 + i64::from(digit?)).min(MOST)))?;
    (amount > 0).then_some(amount)
}

fn unit(word: &str) -> Option<Unit> {
    UNITS.iter().find(|(names, _)| among(names, word)).map(|&(_, unit)| unit)
}

/// A place among a wish's tokens.
#[derive(Clone, Copy)]
struct Reader<'a> {
    tokens: &'a [String],
    place: usize,
}

impl<'a> Reader<'a> {
    fn word(self, offset: isize) -> &'a str {
        let token = self.place.checked_add_signed(offset).and_then(|place| self.tokens.get(place));
        token.map_or("", String::as_str)
    }

    /// Steps over the next word if it is in `list`.
    fn take(&mut self, list: &str) -> bool {
        let found = among(list, self.word(0));
        self.place += usize::from(found);
        found
    }

    /// Steps over the next word if it is in `list`, and counts its place there from 1.
    fn take_numbered(&mut self, list: &str) -> Option<i64> {
        let (_, number) = list.split(' ').zip(1..).find(|&(word, _)| word == self.word(0))?;
        self.place += 1;
        Some(number)
    }

    /// An amount in digits or words, in hundredths.
    fn amount(&mut self) -> Option<i64> {
        let asked_for = self.word(-1) == "for";
        let mut amount = if let Some(amount) = digits(self.word(0)) {
            self.place += 1;
            let fraction = digits(self.word(0)).filter(|_| self.word(0).contains('/'));
            self.place += usize::from(fraction.is_some());
            amount + fraction.unwrap_or(0)
        } else if let Some(tens) = self.take_numbered(TENS) {
            (10 * (tens + 1) + self.take_numbered(SMALL).unwrap_or(0)) * ONE
        } else if let Some(small) = self.take_numbered(SMALL) {
            small * ONE
        } else if self.take("both couple pair") {
            self.take("of");
            2 * ONE
        } else {
            // "An" and "half" are amounts only before a unit or a multiple.
            let half = self.take("half");
            let article = self.take("a an") || (self.word(1) == "day" && self.take("all"));
            let next = self.word(0);
            let measured = unit(next).is_some() && (asked_for || !among(AMBIGUOUS, next));
            if !(half || article) || !(measured || MULTIPLES.iter().any(|row| row.0 == next)) {
                return None;
            }
            if half { ONE / 2 } else { ONE }
        };
        for &(word, multiple) in MULTIPLES {
            if self.take(word) {
                amount = (amount * multiple + self.remainder(multiple)).min(MOST);
            }
        }
        Some(amount + self.half())
    }

    /// The amount that follows a `multiple` and is less than it, as in "a hundred and fifty".
    fn remainder(&mut self, multiple: i64) -> i64 {
        let mut ahead = *self;
        ahead.take("and");
        let is_number = among(TENS, ahead.word(0)) || among(SMALL, ahead.word(0));
        let rest = is_number.then(|| ahead.amount()).flatten();
        rest.filter(|rest| *rest < multiple * ONE).inspect(|_| *self = ahead).unwrap_or(0)
    }

    /// What "and a half" adds, if those are the next words.
    fn half(&mut self) -> i64 {
        let is_next = [0, 1, 2].map(|offset| self.word(offset)) == ["and", "a", "half"];
        self.place += if is_next { 3 } else { 0 };
        if is_next { ONE / 2 } else { 0 }
    }

    /// The figure that starts here, if one does.
    fn figure(&mut self) -> Option<Figure> {
        if self.take("forever permanent permanently") {
            return Some(Figure::Duration(Period::Permanent));
        }
        if self.take("overnight") || (self.word(1) == "night" && self.take("all")) {
            self.take("night");
            return Some(Figure::Duration(Period::Seconds(8 * HOUR)));
        }
        let start = *self;
        let named = if start.word(-1) == "of" { start.word(-2) } else { start.word(-1) };
        let amount = self.amount()?;
        let whole = (amount / ONE).max(1) as i32;
        let Some(unit) = unit(self.word(0)) else {
            let counted = self.word(0);
            // "One" is more often a pronoun, and a spell has one target unless it says otherwise.
            let counts = start.word(0) != "one"
                && amount % ONE == 0
                && !among("level rank +", start.word(-1))
                && (!among("damage dmg points", self.word(1)) || counted.ends_with('s'))
                && counted.starts_with(char::is_alphabetic)
                && !among(NOT_TARGETS, counted);
            return counts.then_some(Figure::Targets(whole));
        };
        self.place += 1;
        let amount = amount + self.half();
        let scaled = |unit: i64| (unit.saturating_mul(amount) / ONE).max(1);
        Some(match unit {
            // A height is neither a range nor, for a flight or a pit, a size.
            Unit::Length(_) if among("high deep", self.word(0)) => return None,
            Unit::Length(unit) => {
                let length = Length { micrometres: scaled(unit.micrometres) };
                if self.take("radius") || named == "radius" {
                    Figure::Size(length.times(2))
                } else if among(SIZES, self.word(0)) || among("diameter width size", named) {
                    self.take("wide across long tall thick diameter");
                    Figure::Size(length)
                } else {
                    Figure::Distance(length)
                }
            }
            Unit::Weight(unit) => Figure::Weight(Weight { milligrams: scaled(unit.milligrams) }),
            Unit::Seconds(unit) => Figure::Duration(Period::Seconds(scaled(unit))),
            Unit::Round => Figure::Duration(Period::Rounds(whole)),
            Unit::Die => {
                let sides = digits(self.word(0)).filter(|_| self.word(-1) == "d");
                self.place += usize::from(sides.is_some());
                Figure::Dice { count: whole, sides: sides.map(|sides| (sides / ONE).max(1) as i32) }
            }
        })
    }
}

impl Wish {
    pub fn read(text: &str) -> Self {
        let tokens = tokens(text);
        let (mut words, mut figures) = (Vec::<&str>::new(), Vec::<Stated>::new());
        let mut place = 0;
        while let Some(token) = tokens.get(place) {
            let mut reader = Reader { tokens: &tokens, place };
            let Some(figure) = reader.figure() else {
                words.extend(Some(token.as_str()).filter(|word| *word != "+"));
                place += 1;
                continue;
            };
            // Or "fire on 3 goblins" would be about something that is on fire.
            words.pop_if(|word| among("at for of on to", word));
            if figures.iter().all(|stated| stated.figure.measures() != figure.measures()) {
                // What is counted stays among the words, and is quoted too.
                let end = reader.place + usize::from(matches!(figure, Figure::Targets(_)));
                let said = tokens[place..end].join(" ").replace(" d ", "d");
                let order = figures.partition_point(|stated| stated.figure < figure);
                figures.insert(order, Stated { figure, said });
            }
            place = reader.place;
        }
        Self { words: words.join(" "), figures }
    }
}
