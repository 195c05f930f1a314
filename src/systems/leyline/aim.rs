//! Whom a spell is cast at, and what is known of them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Attribute, Design, Effect, Leyline, Step};
use crate::play::{COMBATANTS, Choice, Each, Int, List, Name, Target, Whom};

/// The most unnamed targets who each roll Will. A larger crowd makes one roll.
const MOST_ROLLS: i32 = 12;

crate::choices! {
    /// What a target is to the caster.
    pub enum Relation {
        Foe = "Foe",
        Ally = "Ally",
        Caster = "Caster",
    }
}

/// Someone who was picked on the Party page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picked {
    pub name: Name,
    pub relation: Relation,
    pub will: Option<Step>,
    /// Their Attributes as they stand, if they have a sheet in this game.
    pub attributes: Option<Each<Attribute, Step>>,
}

impl Picked {
    fn of(target: &Target<Leyline>) -> Self {
        let attributes = target.caster.as_ref().map(|caster| {
            let mut now = Each::default();
            for &attribute in Attribute::ALL {
                now[attribute] = Step::new(caster.attribute_now(attribute));
            }
            now
        });
        let on_sheet = attributes.as_ref().map(|now| now[Attribute::Will]);
        let relation = match (target.is_caster, target.is_ally) {
            (true, _) => Relation::Caster,
            (_, true) => Relation::Ally,
            _ => Relation::Foe,
        };
        let will = target.resistance.map(Step::new).or(on_sheet);
        Self { name: target.name.clone(), relation, will, attributes }
    }
}

/// The other side of a cast. All of it is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// The Will of any target who has no figure of their own.
    pub will: Option<Step>,
    /// A Will roll that the table has made itself. It stands for everyone who resists this once.
    pub will_total: Option<Int<-999, 9999>>,
    pub picked: List<Picked, COMBATANTS>,
}

/// One target of one spell.
#[derive(Clone, Debug)]
pub(super) struct Subject<'a> {
    pub name: String,
    pub whom: Whom,
    pub is_caster: bool,
    pub resists: bool,
    pub will: Option<Step>,
    pub attributes: Option<&'a Each<Attribute, Step>>,
}

impl Design {
    pub(super) fn summons(&self) -> bool {
        self.has(|effect| matches!(effect, Effect::Summon { .. }))
    }

    /// Whether its target gets a Will roll. RULING (Creation/Summoning): any summons may be
    /// resisted, and by Will.
    pub fn may_be_resisted(&self) -> bool {
        self.unwilling || self.summons()
    }

    /// How many targets it pays for, if it counts them.
    pub(super) fn targets(&self) -> Option<i32> {
        self.parts.iter().find_map(|part| match part.effect {
            Effect::Targets(count) => Some(count.get()),
            _ => None,
        })
    }

    /// The spell as it is priced against `count` people, who must all be paid for unless it
    /// fills an area.
    pub(super) fn reaching(&self, count: i32) -> Cow<'_, Self> {
        let mut design = Cow::Borrowed(self);
        if count > self.targets().unwrap_or(1).max(1)
            && !self.has(|effect| matches!(effect, Effect::Area(_)))
        {
            design.to_mut().set_part(Effect::Targets(count.into()));
        }
        design
    }
}

impl Aim {
    /// A Will that has been typed stands only if there are no `targets`.
    pub(super) fn pick(&mut self, targets: &[Target<Leyline>]) {
        self.picked = targets.iter().map(Picked::of).collect();
        if !targets.is_empty() {
            (self.will, self.will_total) = (None, None);
        }
    }

    /// Everyone whom `design` acts on. RULING (Modification): the caster's own side is always
    /// willing, and anyone else resists being changed.
    pub(super) fn subjects(&self, design: &Design) -> Vec<Subject<'_>> {
        if self.picked.is_empty() {
            return self.unnamed(design);
        }
        let is_unwelcome = design.may_be_resisted() || design.has(Effect::changes_target);
        let subjects = self.picked.iter().zip(0..).map(|(picked, position)| Subject {
            name: picked.name.to_string(),
            whom: Whom::Target(position),
            is_caster: picked.relation == Relation::Caster,
            resists: is_unwelcome && picked.relation == Relation::Foe,
            will: picked.will.or(self.will),
            attributes: picked.attributes.as_ref(),
        });
        subjects.collect()
    }

    fn unnamed(&self, design: &Design) -> Vec<Subject<'_>> {
        let subject = |name: String| Subject {
            name,
            whom: if design.on_caster { Whom::Caster } else { Whom::Targets },
            is_caster: design.on_caster,
            resists: design.may_be_resisted(),
            will: self.will,
            attributes: None,
        };
        let rolls = design.may_be_resisted() && self.will.is_some();
        match design.targets() {
            Some(count @ 2..=MOST_ROLLS) if rolls => {
                (1..=count).map(|number| subject(format!("Target {number}"))).collect()
            }
            _ => vec![subject("The target".into())],
        }
    }

    /// Whether anyone gets a Will roll against `design`.
    pub fn meets_resistance(&self, design: &Design) -> bool {
        self.subjects(design).iter().any(|subject| subject.resists)
    }

    /// The Will of each target, if a spell that works must still overcome one of them. It is empty
    /// if anyone is willing, or keeps their Will secret.
    pub(super) fn wills(&self, design: &Design) -> Vec<Step> {
        let subjects = self.subjects(design);
        let wills = subjects.iter().map(|subject| subject.will.filter(|_| subject.resists));
        wills.collect::<Option<_>>().unwrap_or_default()
    }
}
