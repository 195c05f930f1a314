//! Rolling a line of notation, and writing down what its rolls came to.

use super::reading::Reading;
use super::{Aim, RollError, notation};
use crate::dice::{Answer, Command, Dialect, Dice, Request, Roll, Subtotal, Verdict};
use crate::formats::dice::SavedRoll;
use crate::play::{Entry, Tone, words};
use crate::systems::SystemId;

/// The work allowed for the chance that goes with a result.
const EFFORT: u64 = 1_000_000;
/// However many rolls share a working, each has room for this many faces.
const FEWEST_WRITTEN: usize = 10;

/// Text to roll, with all that decides its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub dialect: Dialect,
    /// For each roll that has no comparison of its own.
    pub aim: Option<Aim>,
}

/// How the Dice field is read in a `system`'s tab, or on the page that belongs to none.
pub fn dialect_of(system: Option<SystemId>) -> Dialect {
    if system == Some(SystemId::SwordWorld) { Dialect::BcDice } else { Dialect::Usual }
}

impl Line {
    pub fn of_palette(text: &str) -> Self {
        Self { text: text.into(), dialect: Dialect::BcDice, aim: None }
    }

    pub fn of_saved(roll: &SavedRoll) -> Self {
        let dialect = if roll.is_bcdice { Dialect::BcDice } else { Dialect::Usual };
        Self { text: roll.dice.to_string(), dialect, aim: Aim::of_saved(roll) }
    }

    /// Whether it would mean what it does in a Dice field that is read as `dialect`.
    pub fn means_the_same_in(&self, dialect: Dialect) -> bool {
        let meaning = |line: &Self| line.command().map(|command| command.words());
        meaning(self) == meaning(&Self { dialect, ..self.clone() })
    }

    pub(super) fn is_secret(&self) -> bool {
        self.command().is_ok_and(|command| command.requests.iter().any(|one| one.is_secret))
    }

    fn command(&self) -> Result<Command, RollError> {
        Ok(notation::parse(&self.text, self.dialect)?.aimed(self.aim))
    }

    /// Makes every roll of the line. `tells_chance` adds the chance that a check had to its result,
    /// for a line whose odds are not on the page.
    pub(super) fn play(
        &self,
        dice: &mut dyn Dice,
        tells_chance: bool,
        now: i64,
    ) -> Result<Entry, RollError> {
        let command = self.command()?;
        let mut rolls = Vec::new();
        for request in &command.requests {
            for _ in 0..request.times {
                rolls.push((request, request.roll(dice)?));
            }
        }
        let title = self.text.trim().into();
        let [(request, answer)] = &rolls[..] else {
            return Ok(Entry { at: now, title, ..several(&rolls) });
        };
        let mut events: Vec<String> = subtotals(answer).into_iter().collect();
        if tells_chance && request.aim.is_some() {
            let odds = request.expression.distribution_within(EFFORT);
            let chance = odds.and_then(|odds| request.chance(&odds));
            events.extend(chance.map(|chance| format!("The chance was {chance}.")));
        }
        let (outcome, tone) = outcome(request, answer);
        let reading = Reading::of(answer.roll.clone()).saying(outcome, tone);
        Ok(Entry { events, ..Reading { aim: request.aim, ..reading }.into_entry(title, now) })
    }
}

/// The headline for one roll, which is blank where the total speaks for itself.
fn outcome(request: &Request, answer: &Answer) -> (&'static str, Tone) {
    let is_critical = answer.roll.faces.iter().any(|face| face.exploded);
    match (answer.verdict, request.expression.as_power()) {
        (Some(Verdict::Success), _) => ("Success", Tone::Good),
        (Some(Verdict::Failure), _) => ("Failure", Tone::Bad),
        (Some(Verdict::AutomaticSuccess), _) => ("Automatic success", Tone::Good),
        (Some(Verdict::AutomaticFailure), _) => ("Automatic failure", Tone::Dire),
        (Some(Verdict::Transcendent), _) => ("Transcendent success", Tone::Good),
        (None, Some(_)) if is_critical => ("Critical hit", Tone::Good),
        (None, Some(power)) if power.has_failed(&answer.roll) => ("No effect", Tone::Bad),
        (None, _) => ("", Tone::Plain),
    }
}

/// "slash 5, fire 7".
fn subtotals(answer: &Answer) -> Option<String> {
    let written = |Subtotal { tag, amount }: &Subtotal| {
        format!("{} {}", words::name_or(tag, "other"), words::number(*amount))
    };
    let each: Vec<String> = answer.subtotals.iter().map(written).collect();
    (!each.is_empty()).then(|| each.join(", "))
}

/// The history's entry for a line of several rolls. It has no one total: its verdict lists the
/// totals, and each roll has an event and a line of working.
fn several(rolls: &[(&Request, Answer)]) -> Entry {
    let mut entry = Entry::default();
    let room = (Roll::WRITTEN / rolls.len()).max(FEWEST_WRITTEN);
    for (request, answer) in rolls {
        let total = words::number(answer.roll.total);
        words::append(&mut entry.verdict, ", ", &total);
        let mut event = request.label.clone();
        words::append(&mut event, ": ", &total);
        words::append(&mut event, ", ", outcome(request, answer).0);
        event.extend(subtotals(answer).map(|subtotals| format!(" ({subtotals})")));
        entry.events.push(event);
        entry.working.push(answer.roll.working_within(room));
    }
    let verdicts = || rolls.iter().filter_map(|(_, answer)| answer.verdict);
    let (tested, made) = (verdicts().count(), verdicts().filter(|it| it.succeeds()).count());
    (entry.outcome, entry.tone) = match (tested, made) {
        (0, _) => (String::new(), Tone::Plain),
        (1, 0) => ("Failure".into(), Tone::Bad),
        (1, _) => ("Success".into(), Tone::Good),
        (_, 0) => (format!("All {tested} fail"), Tone::Bad),
        _ => (format!("Successes: {made} of {tested}"), Tone::Good),
    };
    if tested == 0 && rolls.len() == rolls[0].0.times as usize {
        let sum = rolls.iter().fold(0_i32, |sum, (_, it)| sum.saturating_add(it.roll.total));
        entry.events.push(format!("Together they make {}.", words::number(sum)));
    }
    entry
}
