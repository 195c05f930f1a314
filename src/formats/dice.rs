//! What the dice page stores: a record for each saved roll and palette, and one for the tray.

use serde::{Deserialize, Serialize};

use crate::play::{Each, Entry, Id, Int, List, Name, Text};

/// The rolls that the history keeps.
pub const HISTORY: usize = 50;
/// The most characters that a notation field holds. It is past the notation's own limit, which can
/// then be explained.
pub const TYPED: usize = 600;

/// The most characters in a palette.
pub const PALETTE: usize = 50_000;

pub type TargetTotal = Int<-1_000_000_000, 1_000_000_000>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRoll {
    pub id: Id,
    pub name: Name,
    pub dice: Text<TYPED>,
    /// What it is judged against, as in the [`Tray`].
    #[serde(default)]
    pub target: Option<TargetTotal>,
    #[serde(default)]
    pub at_most: bool,
    /// The heading that it is listed under, if any.
    #[serde(default)]
    pub group: Name,
    /// Whether it was saved where rolls are read as `BCDice` reads them. It keeps that meaning.
    #[serde(default)]
    pub is_bcdice: bool,
}

/// A chat palette as it was pasted, with its variables as they now stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPalette {
    pub id: Id,
    pub name: Name,
    pub text: Text<PALETTE>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FigureBounds {
    pub at_first: i32,
    pub least: i32,
    pub most: i32,
}

crate::choices! {
    /// A number that one of the games' own rolls needs.
    pub enum Figure: bounds -> FigureBounds {
        Bonus = "Bonus" => FigureBounds { at_first: 0, least: -500, most: 500 },
        Step = "Step" => FigureBounds { at_first: 7, least: -20, most: 100 },
        MagicPower = "Magic Power" => FigureBounds { at_first: 5, least: -20, most: 100 },
        Power = "Power" => FigureBounds { at_first: 20, least: 0, most: 100 },
        Level = "Test level" => FigureBounds { at_first: 2, least: -10, most: 20 },
        Drawn = "Size of draw" => FigureBounds { at_first: 4, least: 1, most: 30 },
        ManaControl = "Mana Control" => FigureBounds { at_first: 2, least: 0, most: 10 },
        Skill = "Effective skill" => FigureBounds { at_first: 12, least: 3, most: 40 },
        CheckModifier = "Check modifier" => FigureBounds { at_first: 0, least: -200, most: 200 },
        Critical = "Critical" => FigureBounds { at_first: 10, least: 3, most: 13 },
    }
}

/// The page as it was left. There is one, under the default id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tray {
    pub dice: Text<TYPED>,
    pub target: Option<TargetTotal>,
    /// Whether the target is to be stayed under rather than reached.
    pub at_most: bool,
    /// A second roll to compare with.
    pub rival: Text<TYPED>,
    /// Only those that the player has changed.
    pub figures: Each<Figure, Option<i32>>,
    /// Oldest first. An entry has a line of working for each of its rolls, which is its faces.
    pub history: List<Entry, HISTORY>,
}

impl Tray {
    pub fn figure(&self, figure: Figure) -> i32 {
        let FigureBounds { at_first, least, most } = figure.bounds();
        self.figures[figure].unwrap_or(at_first).clamp(least, most)
    }

    /// The roll that was made `back` rolls before the last.
    pub fn entry(&self, back: usize) -> Option<&Entry> {
        self.history.iter().nth_back(back)
    }

    /// Takes a saved roll's dice and its target, or its lack of one.
    pub fn take_up(&mut self, roll: &SavedRoll) {
        (self.dice, self.target, self.at_most) = (roll.dice.clone(), roll.target, roll.at_most);
    }

    pub fn record(&mut self, entry: &Entry) {
        self.history.add_latest(entry.clone());
    }
}
