//! Why text is not a roll.

/// A fault, and where in the text it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("At character {}: {fault}.", .place + 1)]
pub struct NotationError {
    /// Counted in characters from 0. The length of the text means its end.
    pub place: usize,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("expected a number, dice such as 2d6, or “(”")]
    ExpectedValue,
    #[error("expected a number")]
    ExpectedNumber,
    #[error("expected +, -, * or /")]
    ExpectedOperator,
    #[error("expected “)”")]
    ExpectedBracket,
    #[error("expected “]”")]
    ExpectedSquareBracket,
    #[error("expected a whole number; for a half, use /2")]
    Fraction,
    #[error("a comparison counts dice, as in 10d6>=5, or else tests the whole roll at its end")]
    ComparesTotal,
    #[error("this can be given only once")]
    Repeated,
    #[error("the limit is 500 characters")]
    TooLong,
    #[error("the limit is 20 levels of brackets")]
    TooDeep,
    #[error("a roll has 1 to 1,000 dice")]
    DiceCount,
    #[error("a die has 1 to 1,000 sides")]
    Sides,
    #[error("the limit for a number is 1,000,000")]
    NumberTooLarge,
    #[error("this could pass the limit of 1,000,000,000")]
    TotalTooLarge,
    #[error("this would throw over 20,000 dice, which is the limit")]
    TooManyThrows,
    #[error("every face rolls again, so this would never end")]
    NeverEnds,
    #[error("this may divide by zero: the divisor’s range includes 0")]
    DividesByZero,
    #[error("this leaves no dice")]
    KeepsNothing,
    #[error("Fudge dice explode only with a plain !, never on -1, and not with a reroll")]
    FudgeExplosion,
    #[error("a Power roll takes only numbers; bracket it, as in (k20+5)+1d6")]
    PowerAmongOthers,
    #[error("Power runs from 0 to 100")]
    PowerOffTable,
    #[error("a critical threshold under 3 would never end")]
    Threshold,
    #[error("min and max take a face, from 0 to 1,000")]
    FaceLimit,
    #[error("to keep or drop exploding dice with !p, min or max, join each die’s throws with !!")]
    KeepsAdjusted,
    #[error("advantage is for dice such as 1d20 that are not already kept, dropped or exploding")]
    Edge,
    #[error("a target is a number; to set two rolls against each other, use Compare")]
    DiceInTarget,
    #[error("square brackets name a part of the roll, as in 2d6[fire]")]
    NamelessTag,
    #[error(
        "this looks like part of a roll, but cannot be read as one; if it is a label, put // \
         before it, and if it is another roll, put ; before it"
    )]
    Slip,
    #[error("a line has 1 to 100 rolls")]
    RollCount,
    #[error("this is one of BCDice’s tables, which the app does not have")]
    Table,
}
