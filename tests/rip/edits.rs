//! What follows from a change made by hand, and what is cleared after one use.

use spellwright::dice::RandomDice;
use spellwright::play::{Entry, Setting, System};
use spellwright::systems::rip::rulings::{
    AREAS, COLUMNS, MANA_PENALTY, MISERABLE, REJECTION, SUB_ELEMENTS,
};
use spellwright::systems::rip::tables::Skill;
use spellwright::systems::rip::tables::SubElement::{self, Suggest};
use spellwright::systems::rip::{Action, Area, Artifact, Casting, Rip, Source, Talent, counter};

use crate::support::assert_agrees;
use crate::{Table, assert_chance, counterspell, custom, example, spell};

impl Table {
    fn edit_casting(&mut self, edit: impl FnOnce(&mut Casting)) {
        self.edit_player(None, |player| edit(&mut player.casting));
    }

    fn open_another(&mut self) {
        let rules = self.rules.clone();
        self.edit_player(None, |player| _ = player.open(example("Shove").player.draft, &rules));
    }

    fn finishing(&self) -> Action {
        Action::FinishRitual(self.player.caster.ritual.as_ref().unwrap().terms())
    }

    fn finish(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.finishing(), faces)
    }

    fn table(&mut self, ruling: &spellwright::play::Ruling, row: [&str; 3]) {
        self.set(ruling, Setting::Rows(vec![row.map(String::from).into()]));
    }
}

/// A ritual of 4 mana, at Sorcery 2, Ritual 1 and within skill 1.
fn begun() -> Table {
    let mut table = spell(&[Suggest], 4);
    table.casting().ritual = true;
    table.cast(&[]);
    table
}

#[test]
fn what_is_changed_during_a_ritual_counts_in_its_roll_after_another_spell_is_opened() {
    let mut table = begun();
    table.edit_casting(|casting| casting.assistants.set(2));
    table.edit_casting(|casting| casting.mana = Some(14.into()));
    table.edit_casting(|casting| casting.circumstances.components.set(1));
    // 4, and 2 for the assistants, less 2 for power 10, and 1 back.
    assert_chance(table.quote().chance, 31.0 / 32.0);
    table.open_another();
    assert_eq!(table.finish(&[1, 1, 1, 1, 4]).verdict, "Success, with power 10");
    assert_eq!(table.caster().clock.to_string(), "Day 1, 08:14:00");
}

#[test]
fn the_builder_shows_a_rituals_own_terms_when_it_holds_it_again() {
    let mut table = begun();
    table.edit_casting(|casting| casting.assistants.set(2));
    table.edit_casting(|casting| casting.set_ritual(false));
    assert_eq!(table.casting().assistants.get(), 0);
    table.edit_player(None, |player| {
        player.caster.ritual.as_mut().unwrap().figures.casting.mana = Some(6.into());
    });
    table.edit_casting(|casting| casting.set_ritual(true));
    assert_eq!((table.casting().assistants.get(), table.casting().mana), (2, Some(6.into())));
    assert_eq!(table.caster().ritual.as_ref().unwrap().mana.get(), 6);
}

#[test]
fn one_undo_takes_a_change_back_from_the_builder_and_the_ritual() {
    let mut table = begun();
    let before = table.player.clone();
    for mana in [1, 12] {
        table.edit_player(Some(1), |player| player.casting.mana = Some(mana.into()));
    }
    table.player.undo().unwrap();
    assert_eq!((table.player.caster, table.player.casting), (before.caster, before.casting));
}

#[test]
fn a_ritual_grows_and_shrinks_within_what_its_artifact_holds() {
    let mut table = spell(&[Suggest], 4);
    table.caster().artifacts.add(Artifact { mana: 9.into(), ..Artifact::default() }).unwrap();
    (table.casting().ritual, table.casting().source) = (true, Source::Artifact(0));
    table.cast(&[]);
    for (wanted, raised) in [(7, 7), (20, 9), (5, 5)] {
        table.edit_casting(|casting| casting.mana = Some(wanted.into()));
        let caster = table.caster();
        let figures = (caster.ritual.as_ref().unwrap().mana.get(), caster.artifacts[0].mana.get());
        assert_eq!(figures, (raised, 9 - raised));
    }
}

#[test]
fn a_ritual_that_is_changed_midway_still_agrees_with_the_odds_shown() {
    const TRIALS: usize = 600;
    for seed in 0..12 {
        let (mut table, mut dice) = (begun(), RandomDice::seeded(seed as u64));
        table.edit_player(None, |player| {
            player.caster.skills[Skill::Sorcery].set(seed % 3);
            player.caster.skills[Skill::Ritual].set(0);
            player.caster.skills[Skill::ManaControl].set(seed % 2);
        });
        table.edit_casting(|casting| casting.assistants.set(seed % 4 / 2));
        table.edit_casting(|casting| casting.mana = Some((3 + seed).into()));
        let works = (0..TRIALS).filter(|_| {
            let entry =
                table.trial(&mut table.player.caster.clone(), &table.finishing(), &mut dice);
            entry.unwrap().outcome == "It works"
        });
        assert_agrees(works.count(), TRIALS, table.quote().chance.unwrap().get());
    }
}

#[test]
fn components_typed_after_a_draw_stand_when_another_spell_is_opened() {
    let mut table = counterspell();
    table.cast(&[2; 4]);
    table.edit_casting(|casting| casting.circumstances.components.set(2));
    table.open_another();
    assert_eq!(table.caster().weaving.as_ref().unwrap().terms().circumstances.components.get(), 2);
}

#[test]
fn components_a_modifier_and_a_target_last_for_one_test_and_a_counter_leaves_them_alone() {
    let mut table = spell(&[Suggest], 3);
    let circumstances = &mut table.casting().circumstances;
    (circumstances.components, circumstances.hindrance) = (2.into(), 1.into());
    (circumstances.modifier, circumstances.target) = (1.into(), 5.into());
    let typed = table.casting().circumstances;
    let counter = counter::interrupts(table.caster()).remove(0);
    table.play(&Action::cast(&counter, &table.player.casting.afresh()), &[2, 2, 2, 1]);
    let terms = table.caster().weaving.as_ref().unwrap().terms();
    table.play(&Action::Test(terms), &[4; 3]);
    table.cast(&[2, 2, 2, 1]);
    assert_eq!(table.casting().circumstances, typed);
    table.test(&[5; 3]);
    let left = table.casting().circumstances;
    assert_eq!(
        [left.components.get(), left.modifier.get(), left.target.get(), left.hindrance.get()],
        [0, 0, 4, 1]
    );
}

#[test]
fn an_artifact_holds_no_more_than_it_can_and_a_full_one_stays_full() {
    let mut table = counterspell();
    table.caster().artifacts.add(Artifact::default()).unwrap();
    for (mana, capacity, held) in
        [(Some(500), 25, 25), (None, 30, 30), (Some(12), 30, 12), (None, 40, 12), (None, 10, 10)]
    {
        table.edit_caster(|caster| {
            let artifact = &mut caster.artifacts[0];
            artifact.mana = mana.map_or(artifact.mana, Into::into);
            artifact.capacity = Some(capacity.into());
        });
        assert_eq!(table.caster().artifacts[0].mana.get(), held);
    }
}

#[test]
fn a_broken_ritual_gives_an_artifact_back_only_what_fits() {
    let mut table = spell(&[Suggest], 4);
    let staff = Artifact { mana: 9.into(), capacity: Some(9.into()), ..Artifact::default() };
    table.caster().artifacts.add(staff).unwrap();
    (table.casting().ritual, table.casting().source) = (true, Source::Artifact(0));
    table.cast(&[]);
    table.edit_caster(|caster| caster.artifacts[0].mana.set(8));
    table.play(&Action::AbandonRitual, &[]);
    assert_eq!(table.caster().artifacts[0].mana.get(), 9);
}

#[test]
fn the_area_follows_its_row_of_the_table_until_its_figures_are_typed() {
    let mut table = counterspell();
    let limit = |table: &mut Table, row| {
        table.table(&AREAS, row);
        Rip::follow_rules(&mut table.player.caster, &table.rules);
        Source::Area.limit(table.caster())
    };
    assert_eq!(limit(&mut table, ["Normal", "7", "0"]), Some(7));
    table.edit_caster(|caster| caster.area.limit = Some(3.into()));
    assert_eq!(limit(&mut table, ["Normal", "8", "0"]), Some(3));
    let rules = table.rules.clone();
    table.edit_caster(|caster| caster.move_to(Area::presets(&rules)[0]));
    assert_eq!(limit(&mut table, ["Normal", "", "0"]), None);
}

#[test]
fn spells_follow_an_innate_power_that_is_renamed_but_never_into_another_magic() {
    let mut table = spell(&[], 2);
    table.design().parts.add(custom("New power", 1, true)).unwrap();
    table.caster().talents.add(Talent::new_power()).unwrap();
    let saved = table.player.draft.clone();
    table.player.spellbook.add(saved).unwrap();
    for (name, followed) in [("Gaze", "Gaze"), ("Mind", "Gaze")] {
        table.edit_player(None, |player| player.caster.talents[0].name = name.into());
        for spell in [&table.player.draft, &table.player.spellbook[1]] {
            assert_eq!(spell.design.parts[0].needs().magic, followed);
        }
    }
}

#[test]
fn a_printed_card_has_the_sheet_and_nothing_of_today() {
    let mut table = counterspell();
    let caster = table.caster();
    (caster.pool, caster.rejection, caster.area.forced) = (9.into(), 2.into(), 3.into());
    (table.casting().dice, table.casting().circumstances.hindrance) = (1.into(), 2.into());
    Rip::for_paper(&mut table.player.caster, &mut table.player.casting);
    let quote = table.quote();
    assert_eq!([quote.chance, quote.danger].map(|it| it.unwrap().to_string()), ["83.3%", "1.6%"]);
}

#[test]
fn the_reference_gives_the_groups_rulings() {
    let rows = |table: &Table, title: &str| {
        let topic = Rip::reference(&table.rules).into_iter().find(|it| it.title == title).unwrap();
        let rows = topic.rows.iter().map(|row| format!("{}: {}", row.name, row.value));
        rows.collect::<Vec<_>>().join("; ")
    };
    let mut table = counterspell();
    assert!(rows(&table, "Casting").contains("10 to 14 mana: Lose 1 die; 15 to 19 mana: Lose 2"));
    assert!(
        rows(&table, "Rituals").starts_with("Every 5 power: Lose 1 die; 20 to 29 mana: Lose 1")
    );
    table.table(&SUB_ELEMENTS, ["Haste", "Time", "2"]);
    assert!(rows(&table, "Sub-elements").contains("Haste: Time 2"));
    for (ruling, reading, title, words) in [
        (&MANA_PENALTY, "−1 at 15 mana", "Casting", "die; 15 to 19 mana: Lose 1 die"),
        (&MANA_PENALTY, "−2 at 10 mana", "Rituals", "20 to 29 mana: Lose 2 dice"),
        (&COLUMNS, "Take the largest column", "Base mana", "largest column"),
        (&MISERABLE, "Any failure", "Holding mana", "Any failure"),
        (&REJECTION, "One die fewer", "Leaks and rejection", "One die fewer"),
    ] {
        table.choose(ruling, reading);
        assert!(rows(&table, title).contains(words), "{words}");
    }
}

#[test]
fn a_ritual_takes_the_gms_new_price_and_a_changed_spell_shows_no_odds() {
    let mut table = begun();
    table.edit_player(None, |player| player.draft.design.total = Some(6.into()));
    table.edit_casting(|casting| casting.assistants.set(2));
    assert_chance(table.quote().chance, 63.0 / 64.0);
    table.edit_player(None, |player| player.draft.design.more_parts.set(1));
    assert_eq!(table.quote().chance, None);
    table.finish(&[1, 1, 1, 1, 1, 4]);
    assert_eq!(table.caster().clock.to_string(), "Day 1, 08:06:00");
}

#[test]
fn opening_a_rituals_spell_again_does_not_reprice_it() {
    let mut table = begun();
    let (saved, rules) = (table.player.draft.clone(), table.rules.clone());
    table.edit_player(None, |player| player.draft.design.total = Some(6.into()));
    table.edit_player(None, |player| _ = player.open(saved, &rules));
    assert_eq!(table.caster().ritual.as_ref().unwrap().spell.design.total, Some(6.into()));
}

#[test]
fn a_spell_stays_prelearned_whatever_the_order_of_its_sub_elements() {
    let mut table = spell(&[Suggest, SubElement::ShieldMind], 4);
    let mut learned = table.player.draft.clone();
    table.caster().toggle_learned(&learned).unwrap();
    learned.design.parts.swap(0, 1);
    assert!(table.caster().learned(&learned).is_some());
}
