//! What a Conquest spell is made of.

use serde::{Deserialize, Serialize};

use super::components::{Law, Rarity};
use super::matrix::Matrix;
use super::tables::{Die, Duration, Lingering, Measure, Outcome, Range, Technique};
use crate::dice::{Dice, FaceError};
use crate::play::{Choice, Impact, Int, List, Name, words};

/// A Matrix, at one of its four grades of form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    pub matrix: Matrix,
    pub grade: Int<1, 4>,
}

impl Form {
    pub fn new(matrix: Matrix, grade: i32) -> Self {
        Self { matrix, grade: grade.into() }
    }

    pub fn name(self) -> &'static str {
        self.matrix.grades()[self.grade.get() as usize - 1]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub measure: Measure,
    pub size: Int<1, 999_999>,
}

/// Damage or healing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    pub outcome: Outcome,
    pub dice: Int<0, 500>,
    pub die: Die,
    pub points: Int<0, 9999>,
    pub lingering: Option<Lingering>,
}

impl Damage {
    pub(super) fn roll(self, dice: &mut dyn Dice) -> Result<i32, FaceError> {
        Ok(dice.sum(self.dice.get() as u32, self.die.sides())? + self.points.get())
    }

    /// What that `amount` of it does to someone.
    pub(super) fn impact(self, amount: i32) -> Impact {
        match self.outcome {
            Outcome::Damage => Impact::Damage(amount),
            Outcome::Healing => Impact::Healing(amount),
        }
    }

    /// The highest that it can roll.
    pub(super) fn most(self) -> i32 {
        self.dice.get() * self.die.sides() as i32 + self.points.get()
    }

    pub(super) fn average(self) -> f64 {
        f64::from(self.dice.get() + self.points.get() + self.most()) / 2.0
    }

    /// "4d6+2 damage".
    pub fn written(self) -> String {
        let die = self.die.name();
        let amount = match (self.dice.get(), self.points.get()) {
            (0, points) => points.to_string(),
            (dice, 0) => format!("{dice}{die}"),
            (dice, points) => format!("{dice}{die}+{points}"),
        };
        format!("{amount} {}", self.outcome.name().to_lowercase())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Component {
    pub name: Name,
    pub rarity: Rarity,
    pub law: Law,
    /// Picked up on the spot, so not taken from the pouch.
    pub found: bool,
}

impl Component {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Component")
    }

    pub fn counts_in(&self, design: &Design) -> bool {
        match self.law {
            Law::Unlinked => false,
            Law::Opposition => design.does_harm(),
            _ => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub technique: Technique,
    /// Legal only under a house rule.
    pub more_techniques: List<Technique, 6>,
    pub forms: List<Form, 11>,
    pub area: Area,
    pub range: Range,
    pub duration: Duration,
    pub damage: Option<Damage>,
    /// Room for more than the legal three, since the GM may overrule the limit.
    pub components: List<Component, 12>,
    pub concentration: bool,
    /// Whether it harms its target other than by damage. Opposition asks, and so do allies.
    pub harmful: bool,
}

/// A new spell, which is legal as it stands: a lick of flame at one creature nearby.
impl Default for Design {
    fn default() -> Self {
        Self {
            forms: vec![Form::usual(Matrix::Fire)].into(),
            area: Area::starting(Measure::Creatures),
            range: Range::Yards10,
            ..Self::empty()
        }
    }
}

impl Design {
    /// A spell with no Matrix, which does nothing.
    pub(super) fn empty() -> Self {
        Self {
            technique: Technique::Creation,
            more_techniques: List::default(),
            forms: List::default(),
            area: Area::default(),
            range: Range::Touch,
            duration: Duration::Instant,
            damage: None,
            components: List::default(),
            concentration: false,
            harmful: false,
        }
    }

    /// Every Technique used, each once.
    pub fn techniques(&self) -> Vec<Technique> {
        let used = |technique: &Technique| {
            *technique == self.technique || self.more_techniques.contains(technique)
        };
        Technique::ALL.iter().copied().filter(used).collect()
    }

    /// RULING (Matrix Area of Effect Modifications): an image that can be touched draws on Force,
    /// so the spell must buy that Matrix too.
    pub fn borrows_force(&self) -> bool {
        self.forms.contains(&Form::new(Matrix::Imagery, 4)) && self.form(Matrix::Force).is_none()
    }

    /// Every Matrix used.
    pub fn matrixes(&self) -> Vec<Matrix> {
        self.forms
            .iter()
            .map(|form| form.matrix)
            .chain(self.borrows_force().then_some(Matrix::Force))
            .collect()
    }

    pub fn form(&self, matrix: Matrix) -> Option<Form> {
        self.forms.iter().copied().find(|form| form.matrix == matrix)
    }

    /// The form that shrinks the area most.
    pub fn worst_form(&self) -> Option<Form> {
        self.forms.iter().copied().max_by_key(|form| form.grade)
    }

    pub fn grade(&self) -> i32 {
        self.worst_form().map_or(1, |form| form.grade.get())
    }

    pub fn deals_damage(&self) -> bool {
        self.damage.is_some_and(|damage| damage.outcome == Outcome::Damage)
    }

    pub fn does_harm(&self) -> bool {
        self.harmful || self.deals_damage()
    }

    /// Such damage must fade, or be escaped by leaving.
    pub fn deals_lasting_damage(&self) -> bool {
        self.deals_damage() && self.duration != Duration::Instant
    }

    /// The design as a ritual or rune holds it: components have no place in either.
    pub fn without_components(&self) -> Self {
        Self { components: List::default(), ..self.clone() }
    }

    /// The spell in one line.
    pub fn summary(&self) -> String {
        let techniques: Vec<&str> = self.techniques().into_iter().map(Choice::name).collect();
        let mut parts = vec![techniques.join(" + ")];
        for form in &self.forms {
            parts.push(format!("{} ({})", form.matrix.name(), form.name().to_lowercase()));
        }
        parts.extend(self.damage.map(Damage::written));
        parts.push(self.area.measure.written(self.area.size.get()));
        parts.push(self.range.name().into());
        parts.push(self.duration.name().into());
        if self.concentration {
            parts.push("concentration".into());
        }
        parts.join(" · ")
    }
}
