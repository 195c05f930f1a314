//! Why text is not a roll.

use std::fmt;

/// A fault, and where in the text it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError {
    /// Counted in characters from 0. The length of the text means its end.
    pub place: usize,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    ExpectedValue,
    ExpectedNumber,
    ExpectedOperator,
    ExpectedBracket,
    ExpectedSquareBracket,
    Fraction,
    ComparesTotal,
    Repeated,
    TooLong,
    TooDeep,
    DiceCount,
    Sides,
    NumberTooLarge,
    TotalTooLarge,
    TooManyThrows,
    NeverEnds,
    DividesByZero,
    KeepsNothing,
    FudgeExplosion,
    PowerAmongOthers,
    PowerOffTable,
    Threshold,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ExpectedValue => "expected a number, dice such as 2d6, or “(”",
            Self::ExpectedNumber => "expected a number",
            Self::ExpectedOperator => "expected +, -, * or /",
            Self::ExpectedBracket => "expected “)”",
            Self::ExpectedSquareBracket => "expected “]”",
            Self::Fraction => "expected a whole number; for a half, use /2",
            Self::ComparesTotal => {
                "a comparison counts dice, as in 10d6>=5; to test a total, use Target"
            }
            Self::Repeated => "this can be given only once",
            Self::TooLong => "the limit is 500 characters",
            Self::TooDeep => "the limit is 20 levels of brackets",
            Self::DiceCount => "a roll has 1 to 1,000 dice",
            Self::Sides => "a die has 1 to 1,000 sides",
            Self::NumberTooLarge => "the limit for a number is 1,000,000",
            Self::TotalTooLarge => "this could pass the limit of 1,000,000,000",
            Self::TooManyThrows => "this would throw over 20,000 dice, which is the limit",
            Self::NeverEnds => "every face rolls again, so this would never end",
            Self::DividesByZero => "this may divide by zero: the divisor’s range includes 0",
            Self::KeepsNothing => "this leaves no dice",
            Self::FudgeExplosion => "Fudge dice cannot explode on -1, or both explode and reroll",
            Self::PowerAmongOthers => {
                "a Power roll takes only numbers; bracket it, as in (k20+5)+1d6"
            }
            Self::PowerOffTable => "Power runs from 0 to 100",
            Self::Threshold => "a critical threshold under 3 would never end",
        })
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "At character {}: {}.", self.place + 1, self.fault)
    }
}
