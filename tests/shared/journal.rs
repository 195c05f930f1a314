use spellwright::dice::RandomDice;
use spellwright::play::{Saved, Session, json};
use spellwright::systems::conquest::tables::Range;
use spellwright::systems::conquest::{Action, Conquest};

type Table = crate::support::Table<Conquest>;

impl Table {
    fn set_mana(&mut self, label: &str, mana: i32) {
        let before = json::write(&self.player.caster);
        self.player.caster.mana.set(mana);
        self.player.note_edit(label, &before);
    }

    fn cast_many(&mut self, casts: usize) {
        let (action, mut dice) = (Action::cast(&self.player.draft, &self.player.casting), RandomDice::seeded(2));
        for now in 0..casts as i64 {
            self.player.caster.mana.set(60);
            self.player.play(&action, Session { rules: &self.rules, dice: Some(&mut dice), now }).unwrap();
        }
    }
}

#[test]
fn the_log_keeps_500_entries_and_undo_30_steps() {
    let mut table = Table::new();
    table.cast_many(520);
    let times: Vec<i64> = table.player.journal.entries().map(|entry| entry.at).collect();
    assert_eq!((times.len(), times[0], times[499]), (500, 519, 20));
    // Browsers allow about 5 million characters, which is then room for a dozen casters with full logs.
    assert!(json::write(&table.player).chars().count() < 400_000);
    for _ in 0..30 {
        table.player.undo().unwrap();
    }
    assert_eq!(
        (table.player.undo(), table.player.journal.entry_count()),
        (Err("There is nothing to undo.".into()), 470)
    );
}

#[test]
fn typing_a_figure_is_one_step_and_undo_goes_back_in_order() {
    let mut table = Table::new();
    table.play(&Action::cast(&table.player.draft, &table.player.casting), &[10]);
    for typed in [1, 12, 120] {
        table.set_mana("Mana now", typed);
    }
    assert_eq!(table.player.last_action(), None, "a roll cannot be corrected once the caster has changed again");
    for (label, mana) in [("Mana now", 35), ("Fire bolt", 60)] {
        assert_eq!(table.player.journal.undoable(), Some(label));
        table.player.undo().unwrap();
        assert_eq!(table.player.caster.mana.get(), mana);
    }
}

#[test]
fn an_edit_that_is_put_back_leaves_no_step() {
    let mut table = Table::new();
    table.set_mana("Mana now", 61);
    table.set_mana("Mana now", 60);
    assert_eq!(table.player.journal.undoable(), None);
}

#[test]
fn the_draft_leaves_the_saved_spell_alone_and_a_new_name_makes_a_new_spell() {
    let (mut player, mut dice) = (Table::new().player, RandomDice::seeded(9));
    assert_eq!(player.save_draft(&mut dice), Ok(Saved::Unchanged));
    player.draft.design.range = Range::Touch;
    assert_eq!((player.has_saved(&player.draft), player.spellbook[0].design.range), (false, Range::Yards25));

    player.draft.name = "Fire hand".into();
    let renamed = player.draft.clone();
    assert_eq!(player.save_draft(&mut dice), Ok(Saved::Added));
    player.draft = renamed;
    assert_eq!(player.save_draft(&mut dice), Ok(Saved::Unchanged));
    player.draft.design.range = Range::Yard;
    assert_eq!(player.save_draft(&mut dice), Ok(Saved::Replaced));
    assert_eq!(
        player.spellbook.iter().map(|spell| spell.design.range).collect::<Vec<_>>(),
        [Range::Yards25, Range::Yard]
    );
}
