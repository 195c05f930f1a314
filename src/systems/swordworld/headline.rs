//! What a cast came to, in the plain words that its result leads with.

use super::Card;

/// What a spell did to one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Landed {
    pub full: bool,
    /// The damage or healing, if any.
    pub amount: Option<i32>,
    /// Whether its Power roll was a double 1.
    pub fizzled: bool,
}

/// For a spell that the GM has yet to rule on.
pub(super) fn undecided(card: &Card) -> &'static str {
    if card.is_bullet() { "It hits unless evaded" } else { "It works unless resisted" }
}

/// "It works: 8 damage", or with several targets "It works on 2 of 3 targets".
pub(super) fn of(card: &Card, landed: &[Landed]) -> String {
    let taken = landed.iter().filter(|target| target.full).count();
    let mut headline = match (card.is_bullet(), taken, landed.len()) {
        (false, 0, _) => "It is resisted".into(),
        (false, _, 1) => "It works".into(),
        (false, _, all) => format!("It works on {taken} of {all} targets"),
        (true, 0, _) => "It misses".into(),
        (true, _, 1) => "It hits".into(),
        (true, _, all) => format!("It hits {taken} of {all} targets"),
    };
    let noun = card.purpose.noun();
    match landed {
        [Landed { fizzled: true, .. }] => headline += ", but the Power roll fails",
        [Landed { amount: Some(amount), .. }] => headline = format!("{headline}: {amount} {noun}"),
        _ if landed.iter().any(|target| target.fizzled) => headline += ", but a Power roll fails",
        _ => {}
    }
    headline
}
