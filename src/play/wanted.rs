//! The real dice that an action is waiting for, and how to ask for them.

use serde::{Deserialize, Serialize};

/// The dice that can be bought.
const REAL_DICE: [u32; 7] = [4, 6, 8, 10, 12, 20, 100];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    /// The action's title.
    pub action: String,
    pub purpose: String,
    pub count: u32,
    pub sides: u32,
    /// Which stage, minute or target of the action it is for, if it has several.
    #[serde(default)]
    pub stage: String,
    /// What has happened so far in the action, a short sentence each.
    #[serde(default)]
    pub so_far: Vec<String>,
    /// How many faces for the same purpose belong to earlier rolls than this one.
    #[serde(default)]
    pub earlier: u32,
}

impl Wanted {
    /// What to roll: "3d6". A die that does not exist is rolled on the next larger one.
    ///
    /// ```
    /// # use spellwright::play::Wanted;
    /// # let (action, purpose, stage, so_far) = Default::default();
    /// let seven = Wanted { count: 1, sides: 7, earlier: 0, action, purpose, stage, so_far };
    /// assert_eq!(seven.dice(), "1d8, and again if it shows over 7");
    /// ```
    pub fn dice(&self) -> String {
        let Self { count, sides, .. } = *self;
        let again = if count == 1 { "again if it shows" } else { "again any that show" };
        match REAL_DICE.into_iter().find(|real| *real >= sides) {
            Some(real) if real == sides => format!("{count}d{sides}"),
            Some(real) => format!("{count}d{real}, and {again} over {sides}"),
            None => {
                let digits = (sides - 1).ilog10() + 1;
                format!("{digits} d10s as the digits of a number, and {again} over {sides}")
            }
        }
    }
}
