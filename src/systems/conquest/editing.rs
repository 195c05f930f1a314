//! Changing a spell in the builder: which choices are open, and what each starts as.

use super::components::Law;
use super::matrix::Matrix;
use super::rulings::TECHNIQUES;
use super::tables::{Die, Duration, Lingering, Measure, Outcome, Technique};
use super::{Area, Component, Damage, Design, Form, Sheet, price};
use crate::play::HouseRules;

/// What two of a spell's Matrixes make together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    pub first: Matrix,
    pub second: Matrix,
    pub result: &'static str,
}

impl Area {
    /// The area that a newly chosen measure starts with.
    pub fn starting(measure: Measure) -> Self {
        let size = match measure {
            Measure::Caster | Measure::Creatures => 1,
            Measure::Weight | Measure::Diameter => 10,
        };
        Self { measure, size: size.into() }
    }
}

impl Form {
    /// A Matrix at the grade that it is most often wanted at.
    pub fn usual(matrix: Matrix) -> Self {
        let grade = match matrix {
            Matrix::Air | Matrix::Water | Matrix::Imagery => 1,
            Matrix::Fire | Matrix::Force | Matrix::Spirit | Matrix::Dimensional => 2,
            Matrix::Earth | Matrix::Flesh | Matrix::Plant | Matrix::Mind => 3,
        };
        Self::new(matrix, grade)
    }
}

impl Component {
    /// A component picked up on the spot, yet to be named.
    pub fn at_hand() -> Self {
        Self { found: true, ..Self::default() }
    }
}

impl Design {
    /// Whether further Techniques can be chosen. A spell that has some can always lose them.
    pub fn offers_more_techniques(&self, rules: &HouseRules) -> bool {
        rules.departs(&TECHNIQUES) || !self.more_techniques.is_empty()
    }

    /// Adds a further Technique, or takes it out if the spell has it.
    pub fn toggle_technique(&mut self, technique: Technique) {
        if self.more_techniques.contains(&technique) {
            self.more_techniques.retain(|other| *other != technique);
        } else {
            // The list has room for every Technique.
            _ = self.more_techniques.add(technique);
        }
    }

    /// Adds a Matrix at its usual grade, or takes it out if the spell has it.
    pub fn toggle_matrix(&mut self, matrix: Matrix) {
        if self.form(matrix).is_some() {
            self.forms.retain(|form| form.matrix != matrix);
        } else {
            // The list has room for every Matrix.
            _ = self.forms.add(Form::usual(matrix));
        }
    }

    /// Whether `matrix` combines with every Matrix that has been chosen.
    pub fn combines_with(&self, matrix: Matrix) -> bool {
        self.forms.iter().all(|form| form.matrix.with(matrix).is_some())
    }

    /// What each pair of its Matrixes makes, leaving out those that do not combine.
    pub fn blends(&self) -> Vec<Blend> {
        let matrixes = self.matrixes();
        let mut blends = Vec::new();
        for (index, &first) in matrixes.iter().enumerate() {
            for &second in &matrixes[index + 1..] {
                blends.extend(first.with(second).map(|result| Blend { first, second, result }));
            }
        }
        blends
    }

    /// As many dice as the caster's lowest Matrix skill gives, and at least one.
    pub(super) fn usual_dice(&self, sheet: &Sheet) -> i32 {
        let skill = self.matrixes().into_iter().map(|matrix| sheet.matrixes[matrix].get()).min();
        price::dice_from_skill(skill.unwrap_or(0)).max(1)
    }

    /// Gives lasting damage a way to end, if it has none: a place is left, and a burn fades.
    pub(super) fn choose_lingering(&mut self) {
        let is_place = self.area.measure == Measure::Diameter;
        let usual = if is_place { Lingering::Escapable } else { Lingering::Fading };
        if self.deals_lasting_damage()
            && let Some(damage) = &mut self.damage
        {
            damage.lingering.get_or_insert(usual);
        }
    }

    /// After a change in the builder since `before`, so that an ordinary choice raises no error.
    /// The Matrix that a new spell came with makes way for one that does not combine with it.
    pub(super) fn keep_in_step(&mut self, before: &Self) {
        if !before.deals_lasting_damage() {
            self.choose_lingering();
        }
        let is_new = *before == Self { technique: before.technique, ..Self::default() };
        if is_new
            && matches!(self.forms[..], [first, second] if first.matrix.with(second.matrix).is_none())
        {
            self.forms.remove(0);
        }
    }

    /// Makes the spell do damage, healing or neither. Newly chosen dice are the usual number of d6.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>, sheet: &Sheet) {
        let damage = self.damage.unwrap_or(Damage {
            dice: self.usual_dice(sheet).into(),
            die: Die::D6,
            ..Damage::default()
        });
        self.damage = outcome.map(|outcome| Damage { outcome, ..damage });
    }

    /// Whether concentration can be chosen. An instant spell that has it can always lose it.
    pub fn offers_concentration(&self) -> bool {
        self.duration != Duration::Instant || self.concentration
    }

    /// Whether the player has said that the spell harms its target, or a component counts only if
    /// they do.
    pub fn asks_about_harm(&self) -> bool {
        !self.deals_damage()
            && (self.harmful
                || self.components.iter().any(|component| component.law == Law::Opposition))
    }
}
