use spellwright::dice::RandomDice;
use spellwright::play::{Context, Field, Saved, json};
use spellwright::systems::conquest::rulings::DAMAGE;
use spellwright::systems::conquest::tables::Range;
use spellwright::systems::conquest::{Action, Conquest};

type Table = crate::support::Table<Conquest>;

impl Table {
    fn set_mana(&mut self, label: &str, mana: i32) {
        let before = self.player.caster.clone();
        self.player.caster.mana.set(mana);
        self.player.note_edit(label, Some(Field(1)), before);
    }

    fn cast_many(&mut self, casts: usize) {
        let (action, mut dice) =
            (Action::cast(&self.player.draft, &self.player.casting), RandomDice::seeded(2));
        for now in 0..casts as i64 {
            self.player.caster.mana.set(60);
            self.player
                .play(&action, Context { rules: &self.rules, dice: Some(&mut dice), now })
                .unwrap();
        }
    }
}

#[test]
fn the_log_keeps_500_entries_and_undo_30_steps() {
    let mut table = Table::new();
    table.cast_many(520);
    let times: Vec<i64> = table.player.journal.entries().map(|entry| entry.at).collect();
    assert_eq!((times.len(), times[0], times[499]), (500, 519, 20));
    assert!(json::write(&table.player).chars().count() < 400_000);
    for _ in 0..30 {
        table.player.undo().unwrap();
    }
    assert_eq!(
        (
            table.player.undo().map_err(|fault| fault.to_string()),
            table.player.journal.entry_count()
        ),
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
    assert_eq!(
        table.player.last_action(),
        None,
        "a roll cannot be corrected once the caster has changed again"
    );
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
    let mut player = Table::new().player;
    assert_eq!(player.save_draft(), Ok(Saved::Unchanged));
    player.draft.design.range = Range::Touch;
    assert_eq!(
        (player.has_saved(&player.draft), player.spellbook[0].design.range),
        (false, Range::Yards25)
    );

    player.draft.name = "Fire hand".into();
    let renamed = player.draft.clone();
    assert_eq!(player.save_draft(), Ok(Saved::Added));
    player.draft = renamed;
    assert_eq!(player.save_draft(), Ok(Saved::Unchanged));
    player.draft.design.range = Range::Yard;
    assert_eq!(player.save_draft(), Ok(Saved::Replaced));
    assert_eq!(
        player.spellbook.iter().map(|spell| spell.design.range).collect::<Vec<_>>(),
        [Range::Yards25, Range::Yard]
    );
}

#[test]
fn edits_to_different_controls_are_separate_steps_though_their_labels_match() {
    let mut table = Table::new();
    for (mana, field) in [(1, Some(7)), (2, Some(8)), (3, None), (4, None)] {
        let before = table.player.caster.clone();
        table.player.caster.mana.set(mana);
        table.player.note_edit("How many", field.map(Field), before);
    }
    for mana in [3, 2, 1, 60] {
        table.player.undo().unwrap();
        assert_eq!(table.player.caster.mana.get(), mana);
    }
}

#[test]
fn a_half_rolled_cast_must_be_finished_or_cancelled() {
    let mut table = Table::new();
    let cast = Action::cast(&table.player.draft, &table.player.casting);
    table.player.play(&cast, Context { rules: &table.rules, dice: None, now: 0 }).unwrap();
    assert_eq!(table.refused(&Action::Wait { seconds: 6 }), "Finish or cancel the roll first.");
    table.player.journal.cancel();
    table.play(&cast, &[10]);
}

#[test]
fn a_correction_never_reprices_a_cast_under_new_house_rules() {
    let mut table = Table::new();
    let cast = Action::cast(&table.player.draft, &table.player.casting);
    table.play(&cast, &[10]);
    table.choose(&DAMAGE, "A die per 5 skill is the limit");
    let corrected =
        table.player.correct(&cast, Context { rules: &table.rules, dice: None, now: 0 });
    assert_eq!((corrected.is_err(), table.player.caster.mana.get()), (true, 35));
}

#[test]
fn the_last_five_unsaved_spells_are_set_aside_but_not_a_change_for_one_cast() {
    let mut player = Table::new().player;
    let saved = player.draft.clone();
    let mut leave = |name: &str| {
        (player.draft.name, player.draft.design.range) = (name.into(), Range::Touch);
        player.open(saved.clone(), spellwright::play::HouseRules::DEFAULTS).news().unwrap()
    };
    assert!(leave("Fire bolt").contains("were not saved"));
    for name in ["a", "b", "c", "d", "e"] {
        assert!(leave(name).ends_with("set aside under Spells."));
    }
    assert!(leave("f").contains("in place of a."));
    assert_eq!(player.set_aside.iter().map(|spell| &*spell.name).collect::<String>(), "bcdef");
}
