//! What the dice page stores: a record for each saved roll, and one for the tray.

use crate::play::json::{self, Json};
use crate::play::{Data, Each, Entry, Id, Int, List, Name, Text};

/// The rolls that the history keeps.
pub const HISTORY: usize = 50;
/// The most characters that a notation field holds. It is past the notation's own limit, which can then be explained.
pub const TYPED: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq, Data)]
pub struct SavedRoll {
    pub id: Id,
    pub name: Name,
    pub dice: Text<TYPED>,
}

crate::choices! {
    /// A number that one of the games' own rolls needs: what it is at first, at least and at most.
    pub enum Figure: bounds -> [i32; 3] {
        Bonus = "Bonus" => [0, -500, 500],
        Step = "Step" => [7, -20, 100],
        MagicPower = "Magic Power" => [5, -20, 100],
        Power = "Power" => [20, 0, 100],
        Level = "Test level" => [2, -10, 20],
        Drawn = "Size of draw" => [4, 1, 30],
        ManaControl = "Mana Control" => [2, 0, 10],
        Skill = "Effective skill" => [12, 3, 40],
    }
}

/// The page as it was left. There is one, under the default id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Data)]
pub struct Tray {
    pub dice: Text<TYPED>,
    pub target: Option<Int<-1_000_000_000, 1_000_000_000>>,
    /// Whether the target is to be stayed under rather than reached.
    pub at_most: bool,
    /// A second roll to compare with.
    pub rival: Text<TYPED>,
    /// Only those that the player has changed.
    pub figures: Each<Figure, Option<i32>>,
    /// Each an [`Entry`] whose one line of working is its faces, oldest first.
    pub history: List<Json, HISTORY>,
}

impl Tray {
    pub fn figure(&self, figure: Figure) -> i32 {
        let [at_first, least, most] = figure.bounds();
        self.figures[figure].unwrap_or(at_first).max(least).min(most)
    }

    /// The roll that was made `back` rolls before the last.
    pub fn entry(&self, back: usize) -> Option<Entry> {
        json::read(self.history.iter().nth_back(back)?.text()).ok()
    }

    pub fn record(&mut self, entry: &Entry) {
        self.history.add_latest(Json::of(entry));
    }
}
