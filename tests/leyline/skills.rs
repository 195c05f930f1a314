//! A learned spell and its Skill, through changes of name.

use spellwright::play::Id;
use spellwright::systems::leyline::Total;

use crate::Table;

impl Table {
    fn type_name(&mut self, name: &str) {
        for end in 1..=name.len() {
            self.edit_player(Some(1), |player| player.draft.name = name[..end].into());
        }
    }

    fn learned(&self) -> Vec<(&str, i32)> {
        let skills = self.player.caster.sheet.spells.0.iter();
        skills.map(|skill| (&*skill.name, skill.step.get())).collect()
    }
}

/// A new learned spell of that name.
fn learning(name: &str) -> Table {
    let mut table = Table::new();
    (table.player.draft.id, table.player.draft.name) = (Id::from(7), name.into());
    table.design().learned = true;
    table
}

#[test]
fn naming_a_learned_spell_keeps_its_step_and_undo_takes_back_both_names() {
    let mut table = learning("");
    table.edit_player(None, |player| {
        player.caster.sheet.spells.learn(&player.draft, 3.into()).unwrap();
    });
    table.type_name("Charm warts and corns");
    assert_eq!(table.figure(Total::Step), 4 + 3);
    assert_eq!(table.learned(), [("Charm warts", 2), ("Charm warts and corns", 3)]);
    table.player.undo().unwrap();
    assert_eq!(
        (table.player.draft.title(), table.learned()[1].0),
        ("Unnamed spell", "Unnamed spell")
    );
}

#[test]
fn a_name_that_is_typed_through_another_skills_does_not_take_it() {
    let mut table = learning("");
    table.type_name("Charm warts and corns");
    assert_eq!((table.figure(Total::Step), table.learned()), (4, vec![("Charm warts", 2)]));
}

#[test]
fn a_skill_follows_a_spell_that_is_renamed_in_the_spellbook() {
    let mut table = learning("Charm warts");
    let spell = table.player.draft.clone();
    table.player.spellbook.add(spell.clone()).unwrap();
    table.player.draft.id = Id::from(8);
    table.edit_player(Some(1), |player| {
        player.rename_spell(spell.id, "Wart be gone", spellwright::play::HouseRules::DEFAULTS)
    });
    assert_eq!(table.learned(), [("Wart be gone", 2)]);
}

#[test]
fn a_saved_spell_keeps_its_step_when_a_new_one_is_made_from_it() {
    let mut table = learning("Charm warts");
    let saved = table.player.draft.clone();
    table.player.spellbook.add(saved).unwrap();
    table.type_name("Charm warts too");
    assert_eq!(table.learned(), [("Charm warts", 2), ("Charm warts too", 2)]);
    table.edit_player(Some(1), |player| player.draft.name = "Charm warts".into());
    assert_eq!(table.learned(), [("Charm warts", 2)]);
}

#[test]
fn a_skill_that_is_renamed_on_the_sheet_becomes_another_spells() {
    let mut table = learning("Charm warts");
    table.type_name("Corns");
    table.edit_player(Some(2), |player| player.caster.sheet.spells.0[0].name = "Sleep".into());
    assert_eq!(table.figure(Total::Step), 4);
}
