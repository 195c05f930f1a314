//! The two parts that nearly every spell has, each as one choice among the group's table rows.

use super::rulings::{AREA, MASS, RANGE, TARGETS};
use super::tables::Scale;
use super::{Amount, Design, Duration, Effect, difficulty};
use crate::play::{HouseRules, Ruling};

/// How many rows of one table are offered. Any amount can be typed into the part itself.
const MOST_ROWS: usize = 12;

crate::choices! {
    pub enum Scope: least -> &'static str {
        Extent = "Affects" => "A handful at most",
        Range = "How far" => "Touch",
    }
}

/// One way to set a [`Scope`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScopeOption {
    /// `None` leaves the part out.
    pub effect: Option<Effect>,
    pub label: String,
    pub modifier: i32,
}

impl Scope {
    fn position(self, design: &Design) -> Option<usize> {
        design.parts.iter().position(|part| match self {
            Self::Extent => part.effect.is_extent(),
            Self::Range => matches!(part.effect, Effect::Range(_)),
        })
    }

    pub fn of(self, design: &Design) -> Option<Effect> {
        self.position(design).map(|index| design.parts[index].effect)
    }

    pub fn set(self, design: &mut Design, effect: Option<Effect>) {
        if let Some(index) = self.position(design) {
            design.parts.remove(index);
        }
        if let Some(effect) = effect {
            design.set_part(effect);
        }
    }

    /// None at all, then each row of the tables, then the spell's `own` if it is between rows.
    pub fn options(self, own: Option<Effect>, rules: &HouseRules) -> Vec<ScopeOption> {
        let rows = |table: &'static Ruling, effect: fn(Amount) -> Effect| -> Vec<Effect> {
            let bands = Scale::new(table, rules).bands;
            bands.iter().take(MOST_ROWS).map(|band| effect((band.ceiling as i32).into())).collect()
        };
        let mut effects = match self {
            Self::Extent => [
                rows(&TARGETS, Effect::Targets),
                rows(&MASS, Effect::Mass),
                rows(&AREA, Effect::Area),
            ]
            .concat(),
            Self::Range => rows(&RANGE, Effect::Range),
        };
        effects.extend(own.filter(|own| !effects.contains(own)));
        let priced = effects.into_iter().map(|effect| {
            let price = difficulty::of_part(&effect.into(), Duration::default(), rules);
            ScopeOption { effect: Some(effect), label: price.label, modifier: price.modifier }
        });
        let none = ScopeOption { effect: None, label: self.least().into(), modifier: 0 };
        [none].into_iter().chain(priced).collect()
    }
}
