//! What awaits the player: a total to type, a burn to resist, a lapsed spell to Maintain.

use super::group_dice::StepDice;
use super::{
    Action, Attempt, Attribute, Awaited, Caster, Casting, Figures, Hold, Ongoing, Spell, Throw,
};
use crate::play::HouseRules;

impl Casting {
    /// Whether the app rolls for that Step. If not, the player rolls and gives the total.
    fn app_rolls(&self, step: i32, rules: &HouseRules) -> bool {
        !self.types_totals && StepDice::new(step, rules).is_ok()
    }
}

impl Awaited {
    /// What the roll is for: "Infusing Wind wall".
    pub fn purpose(self, caster: &Caster, spell: &Spell) -> String {
        match self {
            Self::Cast => format!("Casting {}", spell.title()),
            Self::Infusion { serial } => {
                let infused = caster.ongoing.iter().find(|spell| spell.serial == serial);
                format!(
                    "Infusing {}",
                    infused.map_or("a spell that has ended", |spell| &spell.lasting.name)
                )
            }
        }
    }

    /// The roll as things stand, which may have changed since its total was asked for.
    pub fn attempt(
        self,
        caster: &Caster,
        spell: &Spell,
        casting: &Casting,
        rules: &HouseRules,
    ) -> Attempt {
        match self {
            Self::Cast => {
                Figures::aimed(caster, spell, casting.terms, &casting.aim).attempt(spell, rules)
            }
            Self::Infusion { .. } => {
                Attempt::infusion(caster, casting.added, casting.infusion, rules)
            }
        }
    }

    /// Gives the action to play, or asks for its total first if the app is not to roll it. A roll
    /// that is blocked is played at once, so that nobody rolls for a spell that is then refused.
    pub fn begin(
        self,
        caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<Action> {
        let attempt = self.attempt(caster, spell, casting, rules);
        let holds_another = self == Self::Cast && casting.terms.holds && caster.held.is_some();
        let is_blocked = holds_another || attempt.problems.blocker().is_some();
        if is_blocked || casting.app_rolls(attempt.step.total(), rules) {
            return Some(self.action(spell, casting, None));
        }
        casting.awaiting = Some(self);
        None
    }

    /// Closes the prompt, and gives the action to play with the player's own total.
    pub fn answer(self, spell: &Spell, casting: &mut Casting, throw: Throw) -> Action {
        self.action(spell, casting, Some(throw))
    }

    fn action(self, spell: &Spell, casting: &mut Casting, throw: Option<Throw>) -> Action {
        let Casting { terms, added, infusion, .. } = *casting;
        casting.awaiting = None;
        match self {
            Self::Cast => {
                Action::Cast { spell: spell.clone(), terms, throw, aim: casting.aim.clone() }
            }
            Self::Infusion { serial } => Action::Infuse { serial, added, terms: infusion, throw },
        }
    }
}

/// A Backlash or blast whose Wounds have yet to be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burn {
    /// The Steps of fire.
    pub steps: i32,
    /// The Step that resists them.
    pub physique: i32,
    /// How many more burns wait behind this one.
    pub later: i32,
}

impl Caster {
    /// The oldest burn, which is resisted first.
    pub fn next_burn(&self) -> Option<Burn> {
        let (steps, later) = self.burns.split_first()?;
        let physique = self.attribute_now(Attribute::Physique);
        Some(Burn { steps: steps.get(), physique, later: later.len() as i32 })
    }

    /// The first spell that waits to be Maintained or let go.
    pub fn next_lapsed(&self) -> Option<&Ongoing> {
        self.ongoing.iter().find(|spell| spell.hold == Hold::Lapsed)
    }

    /// The action that rolls an Attribute, if the app is to roll it.
    pub fn resisting(
        &self,
        attribute: Attribute,
        casting: &Casting,
        rules: &HouseRules,
    ) -> Option<Action> {
        casting.app_rolls(self.attribute_now(attribute), rules).then_some(Action::Resist(attribute))
    }
}
