//! Undo reverses whatever was done last, whether to the builder, the spellbook or the caster.

use spellwright::dice::{Dice, RandomDice};
use spellwright::play::{Context, Field, Id, Player, Spell, System, json};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::ritual_plan::Helper;
use spellwright::systems::conquest::{Action, Conquest, Form};

type Table = crate::support::Table<Conquest>;

impl Table {
    fn change(&mut self, label: &str, field: Option<Field>, edit: impl Fn(&mut Player<Conquest>)) {
        let before = self.player.clone();
        edit(&mut self.player);
        self.player.note_changes(label, field, &before);
    }

    fn cast_once(&mut self) {
        let rules = self.rules.clone();
        self.change("Cast", None, |player| {
            let action = Action::cast(&player.draft, &player.casting);
            let dice = &mut RandomDice::seeded(2);
            player.play(&action, Context { rules: &rules, dice: Some(dice), now: 0 }).unwrap();
        });
    }

    fn reload(&mut self) {
        self.player = json::read(&json::write(&self.player)).unwrap();
    }

    /// Undoes a step, and gives what it was called.
    fn undo_step(&mut self) -> String {
        let label = self.player.undoable().unwrap().to_string();
        self.player.undo().unwrap();
        label
    }
}

#[test]
fn a_matrix_tapped_after_a_cast_is_undone_before_the_cast() {
    let mut table = Table::new();
    let design = table.player.draft.design.clone();
    table.cast_once();
    table.change("Matrix", None, |player| {
        player.draft.design.forms.add(Form::new(Matrix::Water, 1)).unwrap();
    });
    table.reload();
    assert_eq!(table.undo_step(), "Matrix");
    assert_eq!((&table.player.draft.design, table.player.caster.mana.get()), (&design, 35));
    assert_eq!(table.undo_step(), "Fire bolt");
    assert_eq!((table.player.caster.mana.get(), table.player.undoable()), (60, None));
}

#[test]
fn a_removed_helper_comes_back() {
    let mut table = Table::new();
    let helper = Helper::new("Ines", 100);
    table.player.casting.ritual.helpers.add(helper.clone()).unwrap();
    table.change("Remove Ines", None, |player| player.casting.ritual.helpers.clear());
    assert_eq!(table.undo_step(), "Remove Ines");
    assert_eq!(table.player.casting.ritual.helpers[..], [helper]);
}

#[test]
fn a_name_typed_letter_by_letter_is_one_step_and_typed_back_is_none() {
    let mut table = Table::new();
    for name in ["Fire bolts", "Fire bolts!", "Fire bolt"] {
        table.change("Spell name", Some(Field(1)), |player| player.draft.name = name.into());
    }
    assert_eq!(table.player.undoable(), None);
    for name in ["I", "Ic", "Ice"] {
        table.change("Spell name", Some(Field(1)), |player| player.draft.name = name.into());
    }
    table.undo_step();
    assert_eq!((table.player.draft.title(), table.player.undoable()), ("Fire bolt", None));
}

#[test]
fn any_run_of_changes_is_undone_step_by_step() {
    for seed in 0..40 {
        let (mut table, mut dice) = (Table::new(), RandomDice::seeded(seed));
        let parts = |player: &Player<Conquest>| {
            let Player { profile, caster, draft, spellbook, .. } = player;
            (profile.clone(), caster.clone(), draft.clone(), spellbook.clone())
        };
        let mut earlier = Vec::new();
        for step in 0..20 {
            let before = parts(&table.player);
            let (id, pick) = (Id::random(&mut dice), dice.face(1000).unwrap() as usize);
            match dice.face(6).unwrap() {
                1 if table.player.caster.mana.get() >= 25 => table.cast_once(),
                2 => table.change("Mana", None, |player| player.caster.mana.set(30 + step)),
                3 => table.change("Name", None, |player| {
                    player.draft.name = format!("Spell {step}").as_str().into();
                }),
                4 => table.change("Save", None, |player| {
                    player.draft.id = id;
                    player.save_draft().unwrap();
                }),
                5 if !table.player.spellbook.is_empty() => table.change("Delete", None, |player| {
                    player.delete_spells(&[player.spellbook[pick % player.spellbook.len()].id]);
                }),
                _ => table.reload(),
            }
            if parts(&table.player) != before {
                earlier.push(before);
            }
        }
        while let Some(before) = earlier.pop() {
            table.undo_step();
            assert_eq!(parts(&table.player), before, "seed {seed}");
        }
        assert_eq!(table.player.undoable(), None);
    }
}

#[test]
fn a_maximum_that_is_half_typed_neither_fills_nor_drains_its_pool() {
    let mut table = Table::new();
    table.edit_caster(|caster| caster.mana.set(10));
    for most in [6, 65] {
        table.edit_player(Some(1), |player| player.caster.sheet.typed_mana = Some(most.into()));
    }
    assert_eq!(table.caster().mana.get(), 10);
}

#[test]
fn a_printed_card_is_for_a_rested_caster() {
    let mut table = Table::new();
    table.caster().mana.set(10);
    assert!(!table.blockers().is_empty());
    Conquest::for_paper(&mut table.player.caster, &mut table.player.casting);
    assert!(table.blockers().is_empty());
}

#[test]
fn renaming_a_saved_spell_leaves_a_draft_that_has_a_name_of_its_own() {
    let mut table = Table::new();
    table.player.draft.name = "Inferno".into();
    table.player.rename_spell(table.player.draft.id, "Ember", &table.rules);
    table.player.save_draft().unwrap();
    let names: Vec<&str> = table.player.spellbook.iter().map(Spell::title).collect();
    assert_eq!(names, ["Ember", "Inferno"]);
}
