//! Whom a spell is aimed at, and which of their figures count against it.

use serde::{Deserialize, Serialize};

use super::rulings::{RESISTED, Resisted};
use super::tables::SubElement;
use super::{Caster, Casting, Design, Rating, Rip};
use crate::play::{HouseRules, Int, Name, Target};

/// A target's figures. One that is not given is not tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defences {
    pub will: Option<Rating>,
    pub dodge: Option<Rating>,
}

/// Someone who has been picked on the Party page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aimed {
    pub name: Name,
    pub defences: Defences,
    pub is_ally: bool,
    pub is_caster: bool,
    /// The damage on their card, which is the most that can be healed.
    #[serde(default)]
    pub damage: Int<0, 99_999>,
}

impl Aimed {
    /// RULING (Duration and Power): an ally accepts anything but an attack.
    pub fn is_willing(&self, design: &Design) -> bool {
        self.is_caster || (self.is_ally && !design.attacks())
    }
}

impl Defences {
    /// Those that count against `design`.
    fn against(self, design: &Design, rules: &HouseRules) -> Self {
        Self {
            will: self.will.filter(|_| can_be_resisted(design, rules)),
            dodge: self.dodge.filter(|_| design.attacks()),
        }
    }
}

/// Whether a target's will-power counts against `design`. RULING (Duration and Power): the book
/// does not say whether an attack is resisted, so the group chooses.
pub fn can_be_resisted(design: &Design, rules: &HouseRules) -> bool {
    design.forces_its_target()
        && (!design.attacks() || rules.choice::<Resisted>(&RESISTED) == Resisted::AnyPower)
}

/// The figures that count for each target, or for the one unnamed target if none is picked.
pub(super) fn defences(design: &Design, casting: &Casting, rules: &HouseRules) -> Vec<Defences> {
    if casting.aim.targets.is_empty() {
        return vec![casting.circumstances.defences.against(design, rules)];
    }
    let of = |target: &Aimed| {
        let own = if target.is_willing(design) { Defences::default() } else { target.defences };
        own.against(design, rules)
    };
    casting.aim.targets.iter().map(of).collect()
}

/// Puts `targets` in the casting. A figure on their card takes the place of their sheet's.
pub(super) fn aim(design: &Design, casting: &mut Casting, targets: &[Target<Rip>]) {
    let aimed = |target: &Target<Rip>| {
        let will = target.resistance.or(target.caster.as_ref().map(Caster::will));
        Aimed {
            name: target.name.clone(),
            defences: Defences {
                will: will.map(Rating::new),
                dodge: target.dodge.map(Rating::new),
            },
            is_ally: target.is_ally,
            is_caster: target.is_caster,
            damage: target.damage.into(),
        }
    };
    casting.aim.targets = targets.iter().map(aimed).collect();
    *casting.circumstances.defences = Defences::default();
    if design.uses(SubElement::HealSimpleForms) {
        casting.aim.heals_caster = targets.iter().any(|target| target.is_caster);
    }
}
