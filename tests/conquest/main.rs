//! Conquest's rules. Expected figures are the book's, or worked by hand from it.

mod advice;
mod aim;
mod building;
mod casting;
mod editing;
mod fumbles;
mod grimoire;
mod harm;
mod learning;
mod rituals;
mod runes;
mod scene;
#[path = "../support/mod.rs"]
mod support;
mod tables;

use spellwright::dice::MyDice;
use spellwright::play::{Context, Entry, Progress};
use spellwright::systems::conquest::components::{Law, Rarity};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::tables::{Duration, Measure, Range, Technique};
use spellwright::systems::conquest::{
    Action, Area, Circumstances, Component, Conquest, Damage, Design, Form, Total,
};

type Table = support::Table<Conquest>;

/// The ready-made caster with a spell of no damage.
fn spell(
    technique: Technique,
    forms: &[(Matrix, i32)],
    area: (Measure, i32),
    range: Range,
    duration: Duration,
) -> Table {
    let mut table = Table::new();
    table.player.draft.design = Design {
        technique,
        forms: forms.iter().map(|&(matrix, grade)| Form::new(matrix, grade)).collect(),
        area: Area { measure: area.0, size: area.1.into() },
        range,
        duration,
        ..Design::default()
    };
    table
}

impl Table {
    fn damage(&mut self) -> &mut Damage {
        self.design().damage.as_mut().unwrap()
    }

    /// Gives the spell components that are at hand: "CCR" is two common and one rare.
    fn components(&mut self, letters: &str) {
        let rarity = |letter| match letter {
            'C' => Rarity::Common,
            'R' => Rarity::Rare,
            _ => Rarity::Exotic,
        };
        let component = |letter| Component {
            name: "Feather".into(),
            rarity: rarity(letter),
            law: Law::Sympathy,
            found: true,
        };
        self.design().components = letters.chars().map(component).collect();
    }

    /// Has the GM fix the spell's cost.
    fn costing(&mut self, mana: i32) {
        let mut adjustment = self.player.draft.gm.adjustment(Total::Cost);
        adjustment.replace = Some(mana.into());
        self.player.draft.gm.adjust(adjustment);
    }

    fn resistance(&mut self, resistance: i32) {
        self.player.casting.circumstances.resistance = Some(resistance.into());
    }

    fn action(&self) -> Action {
        Action::cast(&self.player.draft, &self.player.casting)
    }

    #[track_caller]
    fn cast(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.action(), faces)
    }

    /// Corrects the last roll, with no new dice, and gives its log entry.
    #[track_caller]
    fn correct(&mut self, change: impl FnOnce(&mut Circumstances)) -> Entry {
        let mut action = self.player.last_action().unwrap();
        change(action.circumstances().unwrap());
        let context = Context { rules: &self.rules, dice: Some(&mut MyDice::new(&[])), now: 0 };
        assert_eq!(self.player.correct(&action, context), Ok(Progress::Done));
        self.player.journal.entries().next().unwrap().clone()
    }

    #[track_caller]
    fn wait(&mut self, seconds: u32, faces: &[i32]) -> Entry {
        self.play(&Action::Wait { seconds }, faces)
    }

    fn pools(&self) -> (i32, i32) {
        (self.player.caster.mana.get(), self.player.caster.fatigue.get())
    }

    fn chance(&self) -> f64 {
        self.quote().chance.unwrap().get()
    }
}
