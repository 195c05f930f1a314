//! Two spells' odds and ledgers, lined up side by side.

use super::{Game, Ledger, Origin, Price, Quote, Source, words};
use crate::dice::Chance;

/// One figure of both spells. A spell that has no such figure has an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComparedLine {
    pub label: String,
    pub cells: [String; 2],
    /// The book, unless one of the cells is not from the book.
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComparedLedger {
    /// Each spell's lines keep their own order, since that is the order of the arithmetic.
    pub lines: Vec<ComparedLine>,
    /// Labelled with the ledger's name.
    pub total: ComparedLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The cost, the chance, the chance of the game's danger, and any bar to casting.
    pub figures: Vec<ComparedLine>,
    pub ledgers: Vec<ComparedLedger>,
}

impl ComparedLine {
    fn new(label: &str, cells: [String; 2]) -> Self {
        Self { label: label.into(), cells, origin: Origin::BOOK }
    }

    pub fn differs(&self) -> bool {
        self.cells[0] != self.cells[1]
    }
}

impl ComparedLedger {
    fn new(name: &str, ledgers: [Option<&Ledger>; 2]) -> Self {
        let mut lines: Vec<ComparedLine> = Vec::new();
        for (side, ledger) in ledgers.into_iter().enumerate() {
            let (own, mut next) = (ledger.map_or(&[][..], Ledger::lines), 0);
            let has = |label: &str| own.iter().any(|line| line.label == label);
            for (index, line) in own.iter().enumerate() {
                if let Some(skipped) = lines[next..].iter().position(|it| it.label == line.label) {
                    next += skipped;
                } else {
                    // Lines that only one has take turns, so "50 yards" follows "25 yards".
                    next += usize::from(lines.get(next).is_some_and(|other| !has(&other.label)));
                    lines.insert(next, ComparedLine::new(&line.label, Default::default()));
                }
                lines[next].cells[side] = line.operation.written(index == 0);
                if line.origin.source != Source::Book {
                    lines[next].origin = line.origin;
                }
                next += 1;
            }
        }
        let totals = ledgers.map(|ledger| ledger.map(Ledger::written_total).unwrap_or_default());
        Self { lines, total: ComparedLine::new(name, totals) }
    }
}

impl Comparison {
    pub fn new(game: &Game, quotes: [&Quote; 2]) -> Self {
        let odds = |chance: fn(&Quote) -> Option<Chance>| {
            quotes.map(|quote| {
                let chance = chance(quote).filter(|_| !quote.is_out_of_reach());
                chance.map(|chance| chance.to_string()).unwrap_or_default()
            })
        };
        let costs = quotes.map(|quote| words::number(quote.cost));
        let mut figures = vec![
            ComparedLine::new(words::name_or(game.cost_unit, game.cost_name), costs),
            ComparedLine::new("Chance", odds(|quote| quote.chance)),
            ComparedLine::new(&format!("{} chance", game.danger), odds(|quote| quote.danger)),
        ];
        figures.retain(|line| line.cells.iter().any(|cell| !cell.is_empty()));
        let castable = quotes.map(|quote| Price::of(quote).is_castable);
        if castable.contains(&false) {
            let cells = castable.map(|is_castable| if is_castable { "Yes" } else { "No" }.into());
            figures.push(ComparedLine::new("Castable now", cells));
        }

        let mut ledgers: Vec<ComparedLedger> = Vec::new();
        for &Ledger { name, .. } in quotes.iter().flat_map(|quote| &quote.ledgers) {
            if ledgers.iter().all(|ledger| ledger.total.label != name) {
                let both = quotes.map(|quote| quote.ledgers.iter().find(|it| it.name == name));
                ledgers.push(ComparedLedger::new(name, both));
            }
        }
        Self { figures, ledgers }
    }
}
