//! The check: two dice and a bonus. The Power roll is [`crate::dice::Power`].

use super::rulings::DOUBLE_SIX;
use crate::dice::{Dice, FaceError};
use crate::play::HouseRules;

/// A result that the dice settle whatever the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Automatic {
    /// Double 6.
    Success,
    /// Double 1.
    Failure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// The two dice alone.
    pub natural: i32,
    pub total: i32,
    pub automatic: Option<Automatic>,
}

impl Check {
    pub fn read(faces: &[u32], bonus: i32) -> Self {
        let natural = faces.iter().sum::<u32>() as i32;
        let automatic = match natural {
            2 => Some(Automatic::Failure),
            // RULING (Spellcasting Checks): the magic chapter never mentions double 6; the rest of
            // the game makes it succeed.
            12 => Some(Automatic::Success),
            _ => None,
        };
        Self { natural, total: natural + bonus, automatic }
    }

    pub fn roll(dice: &mut dyn Dice, bonus: i32) -> Result<Self, FaceError> {
        Ok(Self::read(&dice.faces(2, 6)?, bonus))
    }

    /// The total that a caster calls out, which dispelling must later beat.
    pub fn called(self, rules: &HouseRules) -> i32 {
        let is_double_six = self.automatic == Some(Automatic::Success);
        self.total + if is_double_six { rules.number(&DOUBLE_SIX) } else { 0 }
    }

    /// Whether the check meets a fixed target number.
    pub fn reaches(self, target: i32) -> bool {
        self.automatic.map_or(self.total >= target, |automatic| automatic == Automatic::Success)
    }

    /// Whether this casting check has its full effect on `resister`, who wins a tie.
    pub fn overcomes(self, resister: Self) -> bool {
        // RULING (Resisting Spells): a resister's double 6 always resists, and nothing else resists
        // a caster's.
        match (self.automatic, resister.automatic) {
            (Some(Automatic::Failure), _) | (_, Some(Automatic::Success)) => false,
            (Some(Automatic::Success), _) | (_, Some(Automatic::Failure)) => true,
            (None, None) => self.total > resister.total,
        }
    }

    /// Whether this Accuracy check hits. RULING (Utilizing Magical Bullets): a tie goes to the
    /// evader, as it does to a resister.
    pub fn hits(self, evasion: i32) -> bool {
        self.reaches(evasion + 1)
    }
}
