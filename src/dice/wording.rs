//! A roll in words, so that a player can see how it was read.

use super::expression::Term;
use super::operator::{Operator, Rounding};
use super::pair::{Order, Pair};
use super::pool::{Ends, Faces, Pool};
use super::power_throw::{FirstThrow, PowerDice};
use super::{Aim, Expression, FUDGE, Power};

/// With a true minus sign.
pub(super) fn number(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// "plus 3", "minus 2".
fn added(amount: i32) -> String {
    format!("{} {}", if amount < 0 { "minus" } else { "plus" }, amount.unsigned_abs())
}

/// What a phrase describes, which decides whether it needs brackets inside a longer one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shape {
    #[default]
    Number,
    Dice,
    Product,
    Sum,
}

#[derive(Default)]
struct Phrase {
    words: String,
    shape: Shape,
}

impl Phrase {
    /// Its words, in brackets if it is a sum or a product.
    fn enclosed(self) -> String {
        if matches!(self.shape, Shape::Number | Shape::Dice) {
            self.words
        } else {
            format!("({})", self.words)
        }
    }
}

impl Expression {
    /// What is rolled, as a phrase.
    ///
    /// ```
    /// # use spellwright::dice::Expression;
    /// let words = |text| Expression::parse(text).unwrap().words();
    /// assert_eq!(words("10d6>=5"), "how many of 10 dice show 5 or more");
    /// assert_eq!(words("d66-1"), "one 66-sided die, minus 1");
    /// ```
    pub fn words(&self) -> String {
        let mut phrases: Vec<Phrase> = Vec::new();
        for term in &self.terms {
            let dice = |words| Phrase { words, shape: Shape::Dice };
            let phrase = match *term {
                Term::Number(value) => Phrase { words: number(value), shape: Shape::Number },
                Term::Pool(pool) => dice(pool_words(&pool)),
                Term::Pair(pair) => dice(pair_words(pair)),
                Term::Power(power) => Phrase { words: power_words(&power), shape: Shape::Sum },
                Term::Operator { operator, .. } => {
                    let right = phrases.pop().unwrap_or_default();
                    joined(phrases.pop().unwrap_or_default(), operator, right)
                }
            };
            phrases.push(phrase);
        }
        phrases.pop().unwrap_or_default().words
    }
}

fn joined(left: Phrase, operator: Operator, right: Phrase) -> Phrase {
    let (words, shape) = match operator {
        Operator::Subtract if left.words == "0" => {
            let shape = if right.shape == Shape::Number { Shape::Number } else { Shape::Product };
            (format!("minus {}", right.enclosed()), shape)
        }
        Operator::Add | Operator::Subtract => {
            let sign = if operator == Operator::Add { "plus" } else { "minus" };
            let right = if right.shape == Shape::Sum { right.enclosed() } else { right.words };
            (format!("{}, {sign} {right}", left.words), Shape::Sum)
        }
        Operator::Multiply => {
            let (first, second) =
                if right.shape == Shape::Number { (right, left) } else { (left, right) };
            (format!("{} times {}", first.enclosed(), second.enclosed()), Shape::Product)
        }
        Operator::Divide(rounding) => {
            let way = match rounding {
                Rounding::Down => "down",
                Rounding::Up => "up",
                Rounding::Nearest => "to the nearest",
            };
            let (left, right) = (left.enclosed(), right.enclosed());
            (format!("{left} divided by {right} and rounded {way}"), Shape::Product)
        }
    };
    Phrase { words, shape }
}

fn shown(faces: Faces) -> String {
    match faces.aim() {
        Aim::Exactly(face) => number(face),
        aim => aim.to_string(),
    }
}

fn dice_words(pool: &Pool) -> String {
    let kind = match (pool.count, pool.sides) {
        (1, FUDGE) => return "one Fudge die".into(),
        (1, sides) => return format!("one {sides}-sided die"),
        (_, FUDGE) => "Fudge ",
        (_, 4) => "four-sided ",
        (_, 6) if pool.success.is_some() => "",
        (_, 6) => "six-sided ",
        (_, 8) => "eight-sided ",
        (_, 10) => "ten-sided ",
        (_, 12) => "twelve-sided ",
        (_, 20) => "twenty-sided ",
        (count, sides) => return format!("{count} dice with {sides} sides"),
    };
    format!("{} {kind}dice", pool.count)
}

/// "the highest", "the highest 2 and the lowest".
fn ends_words(ends: Ends) -> String {
    let end = |(name, dice): (&str, Option<u32>)| match dice? {
        1 => Some(format!("the {name}")),
        dice => Some(format!("the {name} {dice}")),
    };
    let both = [("highest", ends.highest), ("lowest", ends.lowest)];
    both.into_iter().filter_map(end).collect::<Vec<_>>().join(" and ")
}

fn pool_words(pool: &Pool) -> String {
    let mut dice = dice_words(pool);
    match pool.keep {
        Ends { lowest: None, highest: None } => {}
        Ends { lowest: Some(_), highest: Some(_) } => {
            dice = format!("those among both {} of {dice}", ends_words(pool.keep));
        }
        keep => dice = format!("{} of {dice}", ends_words(keep)),
    }
    if pool.drop.dice() > 0 {
        dice = format!("{dice} without {}", ends_words(pool.drop));
    }
    let words = match pool.success {
        Some(faces) => format!("how many of {dice} show {}", shown(faces)),
        None if pool.count == 1 || pool.keep.dice() == 1 => dice,
        None => format!("the sum of {dice}"),
    };
    let mut rules = Vec::new();
    let adjust = pool.adjust;
    rules.extend(adjust.least.map(|face| format!("each counts as at least {face}")));
    rules.extend(adjust.most.map(|face| format!("each counts as at most {face}")));
    if pool.explode != Faces::NONE {
        let then = if adjust.compounds { "adds another throw" } else { "brings one more die" };
        let less = if adjust.penetrates { ", less 1" } else { "" };
        rules.push(format!("a die that shows {} {then}{less}", shown(pool.explode)));
    }
    if pool.reroll != Faces::NONE {
        let until = if pool.reroll_once { "once" } else { "until it does not" };
        rules.push(format!("a die that shows {} is rerolled {until}", shown(pool.reroll)));
    }
    with_rules(words, &rules)
}

fn with_rules(words: String, rules: &[String]) -> String {
    if rules.is_empty() { words } else { format!("{words} ({})", rules.join("; ")) }
}

fn pair_words(pair: Pair) -> String {
    let tens = match pair {
        Pair::Digits(Order::AsThrown) => "first",
        Pair::Digits(Order::Rising) => "lower",
        Pair::Digits(Order::Falling) => "higher",
        Pair::OpenEnded(threshold) => {
            return format!(
                "the sum of 2 six-sided dice (thrown again and added on {threshold} or more)"
            );
        }
    };
    format!("2 six-sided dice read as digits, with the {tens} as the tens")
}

fn power_words(power: &Power) -> String {
    let mut rules = vec![if power.threshold < Power::NO_CRITICALS {
        format!("criticals from {}", power.threshold)
    } else {
        "no criticals".into()
    }];
    rules.extend(match power.dice {
        PowerDice::Two => None,
        PowerDice::Doubled => Some("each throw is one die, doubled".into()),
        PowerDice::OneSet(face) => Some(format!("each throw is one die plus {face}")),
        PowerDice::FirstSet(face) => Some(format!("the first throw is one die plus {face}")),
    });
    rules.extend(match power.first {
        FirstThrow::AsThrown => None,
        FirstThrow::Set(total) => Some(format!("the first throw counts as {total}")),
        FirstThrow::Plus(amount) => Some(format!("{} on the first throw", added(amount))),
        FirstThrow::PlusUpToTen(amount) => {
            Some(format!("{} on a first throw of 10 or less", added(amount)))
        }
    });
    if power.each != 0 {
        rules.push(format!("{} on every throw", added(power.each)));
    }
    if power.rise != 0 {
        rules.push(format!("{} Power after each critical", added(power.rise)));
    }
    let mut words = vec![with_rules(format!("Power {} on the table", power.power), &rules)];
    words.extend((power.bonus != 0).then(|| added(power.bonus)));
    words.extend(power.halved.then(|| "halved and rounded up".into()));
    words.extend(power.boosted.then(|| "all times 1.5 and rounded up".into()));
    words.extend((power.afterwards != 0).then(|| format!("then {}", added(power.afterwards))));
    words.join(", ")
}
