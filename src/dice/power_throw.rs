//! One throw of a Power roll: which dice are thrown, and what they count as on the table.

use super::Power;

pub(super) const DOUBLE_ONE: i32 = 2;

/// What is done to the first throw alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstThrow {
    AsThrown,
    /// `$9`: it counts as this, even on a double 1.
    Set(i32),
    /// `$+1`.
    Plus(i32),
    /// `$~+1`: added only if the dice show 10 or less.
    PlusUpToTen(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerDice {
    Two,
    /// `gf`: one die, doubled.
    Doubled,
    /// `sf4`: one die, and one that is set to this face.
    OneSet(i32),
    /// `tf4`: the same for the first throw, and two dice after it.
    FirstSet(i32),
}

impl Power {
    /// How many dice a throw takes.
    pub(super) fn dice_thrown(&self, is_first: bool) -> u32 {
        match self.dice {
            PowerDice::Two => 2,
            PowerDice::FirstSet(_) if !is_first => 2,
            _ => 1,
        }
    }

    /// The natural total of a throw whose dice sum to `thrown`.
    pub(super) fn natural(&self, thrown: i32, is_first: bool) -> i32 {
        match self.dice {
            PowerDice::Doubled => 2 * thrown,
            PowerDice::OneSet(face) => thrown + face,
            PowerDice::FirstSet(face) if is_first => thrown + face,
            _ => thrown,
        }
    }

    /// Each natural total that a throw can give, in rising order, with its ways in 36.
    pub(super) fn naturals(&self, is_first: bool) -> impl Iterator<Item = (i32, i32)> {
        let dice = self.dice_thrown(is_first) as i32;
        (dice..=6 * dice).map(move |thrown| {
            (self.natural(thrown, is_first), if dice == 1 { 6 } else { 6 - (thrown - 7).abs() })
        })
    }

    /// The column of the table that a throw is read in, from 2 to 12. Nothing added lifts a 2.
    pub(super) fn column(&self, natural: i32, is_first: bool) -> i32 {
        let (natural, added) = match self.first {
            FirstThrow::Set(total) if is_first => (total, 0),
            FirstThrow::Plus(amount) if is_first => (natural, amount),
            FirstThrow::PlusUpToTen(amount) if is_first && natural <= 10 => (natural, amount),
            _ => (natural, 0),
        };
        if natural <= DOUBLE_ONE || natural + added == DOUBLE_ONE {
            return DOUBLE_ONE;
        }
        (natural + added + self.each).clamp(DOUBLE_ONE, 12)
    }

    /// The ways in 36 that a throw after the first is critical.
    pub(super) fn ways_to_go_on(&self) -> i32 {
        let goes_on = |&(natural, _): &(i32, i32)| self.is_critical(self.column(natural, false));
        self.naturals(false).filter(goes_on).map(|(_, ways)| ways).sum()
    }

    /// About how many dice one roll throws, or `None` if it can never end.
    pub(super) fn throws(&self) -> Option<u32> {
        (2 * 36_u32).checked_div(36 - self.ways_to_go_on() as u32)
    }

    /// The roll as it stands after this many criticals.
    pub(super) fn after_criticals(&self, criticals: i32) -> Self {
        let power = self.power.saturating_add(self.rise.saturating_mul(criticals));
        Self { power: power.clamp(0, Self::MOST), ..*self }
    }
}
