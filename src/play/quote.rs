//! What a spell would cost and risk, before any die is rolled.

use super::{Choice, Game, Ledger, LedgerId, Problems, Source, words};
use crate::dice::Chance;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    /// The spell in one line.
    pub summary: String,
    /// The headline figure, which [`Game::cost_name`] names.
    pub cost: i32,
    /// `None` where the odds cannot be known.
    pub chance: Option<Chance>,
    /// The chance of what [`Game::danger`](super::Game::danger) names.
    pub danger: Option<Chance>,
    pub ledgers: Vec<Ledger>,
    pub problems: Problems,
}

impl Quote {
    /// The ledger of that kind, if this spell has one.
    pub fn ledger(&self, id: impl Into<LedgerId>) -> Option<&Ledger> {
        let id = id.into();
        self.ledgers.iter().find(|ledger| ledger.id() == id)
    }

    /// Whether something about the spell or the sheet, rather than a passing shortage, stands in
    /// the way of casting.
    pub fn is_out_of_reach(&self) -> bool {
        self.problems.iter().any(|problem| problem.blocks() && !problem.key.is_passing())
    }

    /// The spell as text for chat.
    pub fn written(&self, game: &Game, name: &str, note: &str) -> String {
        let mut text = format!("{name} ({})\n{}", game.name, self.summary);
        words::append(&mut text, "\n", note);
        for (name, chance) in [("Chance", self.chance), (game.danger, self.danger)] {
            words::append(
                &mut text,
                "\n",
                &chance.map(|chance| format!("{name} {chance}")).unwrap_or_default(),
            );
        }
        for line in self.lines(false) {
            words::append(&mut text, "\n", &line);
        }
        words::for_chat(&text)
    }

    /// The problems, and each ledger on one line or `itemised`.
    fn lines(&self, itemised: bool) -> Vec<String> {
        let mut lines = Vec::new();
        for ledger in &self.ledgers {
            if !itemised {
                lines.push(ledger.written());
            }
            // The other ledgers follow from the first, unless the GM has had a hand in them.
            let first = ledger.name == self.ledgers[0].name;
            for line in ledger
                .lines()
                .iter()
                .filter(|line| itemised && (first || line.origin.source == Source::Gm))
            {
                lines.push(format!(
                    "{}: {} {}",
                    ledger.name,
                    line.label,
                    line.operation.written(false)
                ));
            }
        }
        for problem in self.problems.iter().filter(|problem| !itemised || problem.overruled) {
            let state = if problem.overruled { "Overruled" } else { problem.severity.name() };
            lines.push(format!("{state}: {}", problem.reason));
        }
        lines
    }

    /// What is different about `later`, a line each.
    pub fn changes_to(&self, later: &Self, game: &Game) -> Vec<String> {
        let mut changes = Vec::new();
        let chance = |quote: &Self| quote.chance.unwrap_or_default().to_string();
        words::note_change(
            &mut changes,
            game.cost_name,
            &words::number(self.cost),
            &words::number(later.cost),
        );
        words::note_change(&mut changes, "Chance", &chance(self), &chance(later));
        words::note_change(&mut changes, "Spell", &self.summary, &later.summary);
        let (old, new) = (self.lines(true), later.lines(true));
        for (whose, lines, others) in [("Your copy has", &old, &new), ("This one has", &new, &old)]
        {
            changes.extend(
                lines
                    .iter()
                    .filter(|line| !others.contains(line))
                    .map(|line| format!("{whose} “{line}”")),
            );
        }
        changes
    }
}
