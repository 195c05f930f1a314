//! Budgets, advances, notes and samples.

use spellwright::dice::RandomDice;
use spellwright::play::{
    Advance, Answer, Context, ImportError, Ledger, Origin, Profile, Spending, Stat, Strength,
    System, Tally, read_character,
};
use spellwright::systems::conquest::{Conquest, Total};

use crate::for_each_system;
use crate::support::Table;

/// Two kinds of points, with 62 and 7 spent. A master has no limit on the second.
fn tally() -> Tally {
    let spending = |total: Total, spent, budgets| {
        let mut ledger = Ledger::new(total, "");
        ledger.add("Bought", spent);
        Spending { ledger, budgets, origin: Origin::BOOK }
    };
    let spending = vec![
        spending(Total::Cost, 62, [Some(50), Some(62), Some(200)]),
        spending(Total::Fatigue, 7, [Some(5), Some(7), None]),
    ];
    Tally { spending, ..Tally::default() }
}

#[test]
fn a_sheet_is_held_to_its_strengths_budget_and_what_was_earned_since() {
    let mut profile = Profile::default();
    assert_eq!(tally().standing(&profile).summary(), "Cost 62 · Fatigue 7 · Legal");
    profile.strength = Some(Strength::Master);
    assert_eq!(tally().standing(&profile).summary(), "Cost 62 of 200 · Fatigue 7 · Legal");
    profile.strength = Some(Strength::Seasoned);
    assert_eq!(tally().standing(&profile).faults, [""; 0], "all of a budget may be spent");

    profile.strength = Some(Strength::Novice);
    let summary = "Cost 62 of 50 · Fatigue 7 of 5 · Not legal: 2 faults";
    assert_eq!(tally().standing(&profile).summary(), summary);
    profile.set_earned(1, 2);
    assert_eq!(tally().standing(&profile).faults, ["Cost: 62 spent is 12 over the budget of 50."]);
    profile.set_earned(0, 12);
    assert_eq!(tally().standing(&profile).summary(), "Cost 62 of 62 · Fatigue 7 of 7 · Legal");
    assert!(tally().is_legal_at(Strength::Seasoned) && !tally().is_legal_at(Strength::Novice));
}

#[test]
fn an_advance_names_what_was_raised_gained_and_given_up() {
    let before = [Stat::number("Magery", 2), Stat::number("IQ", 12), Stat::new("Lux", "")];
    let after = [Stat::number("Magery", 3), Stat::number("IQ", 12), Stat::number("Ifrit", 14)];
    let changes = ["Magery: 2 → 3", "Gained Ifrit 14", "Gave up Lux"];
    assert_eq!(Advance::changes_between(&before, &after), changes);
    let advance = Advance {
        costs: vec![("Points", 10), ("Steps", -2)],
        opened: "a b c d e f g h i j".split(' ').map(String::from).collect(),
        closed: vec!["Light".into()],
        ..Advance::default()
    };
    let effects = [
        "Points: 10 spent.",
        "Steps: 2 given back.",
        "Now in reach: a, b, c, d, e, f, g, h and 2 more.",
        "Out of reach: Light.",
    ];
    assert_eq!(advance.effects(), effects);
}

/// Changes the first figure that the guided build asks for, by hand. False if it asks for none.
fn change_a_figure<S: System>(table: &mut Table<S>, by: i32) -> bool {
    let questions = S::questions(&table.player.caster, &table.rules);
    questions.iter().any(|question| {
        let Answer::Number { value, range } = &question.answer else { return false };
        let fits = range.contains(&(value + by));
        table.edit_caster(|caster| question.reply(caster, value + by));
        fits
    })
}

#[test]
fn an_advance_is_logged_once_and_undo_takes_back_the_entry_before_the_change() {
    fn check<S: System>() {
        let mut table = Table::<S>::new();
        assert!(!table.player.log_advance(&table.rules, 5), "nothing has changed");
        if !change_a_figure(&mut table, 1) {
            return;
        }
        assert!(!table.player.may_have_advanced(), "they have not been played yet");
        let (advance, raised) = (table.player.advance(&table.rules), table.player.caster.clone());
        assert!(table.player.log_advance(&table.rules, 5));
        let entry = table.player.journal.entries().next().unwrap();
        assert_eq!((&*entry.title, entry.at), ("Advance", 5));
        assert!(entry.events.starts_with(&advance.as_ref().unwrap().changes));
        assert_eq!(table.player.advance(&table.rules), None);

        table.player.undo().unwrap();
        assert_eq!((table.player.journal.entry_count(), &table.player.caster), (0, &raised));
        assert_eq!(table.player.advance(&table.rules), advance);
    }
    for_each_system!(check);
}

#[test]
fn a_sample_stays_one_through_play_until_its_name_or_sheet_changes() {
    fn check<S: System>() {
        let mut table = Table::<S>::new();
        assert!(!table.player.is_sample(), "the user asked for this one");
        table.player.profile.sample = true;
        let (player, rules) = (&mut table.player, &table.rules);
        let cast = S::cast(&player.caster, &player.draft, &mut player.casting, rules).unwrap();
        let dice = &mut RandomDice::seeded(3);
        player.play(&cast, Context { rules, dice: Some(dice), now: 0 }).unwrap();
        assert!(player.is_sample());

        let before = player.clone();
        player.profile.name = "Oswin".into();
        player.note_changes("Name", None, &before);
        assert!(!player.is_sample());
        player.undo().unwrap();
        assert!(player.is_sample());
        if change_a_figure(&mut table, 1) {
            assert!(!table.player.is_sample() && table.player.may_have_advanced());
        }
    }
    for_each_system!(check);
}

#[test]
fn undo_brings_back_notes_and_the_budget() {
    let mut player = Table::<Conquest>::new().player;
    let before = player.clone();
    (player.profile.notes, player.profile.strength) =
        ("Owes 5 gold".into(), Some(Strength::Master));
    player.profile.set_earned(0, 4);
    player.note_changes("Notes", None, &before);
    player.undo().unwrap();
    assert_eq!(player.profile, before.profile);
}

#[test]
fn a_character_file_over_20_mb_is_refused_unread() {
    let table = Table::<Conquest>::new();
    let read = |text: &str| read_character::<Conquest>(text, &table.player.caster, &table.rules);
    let refusal = read(&" ".repeat(20_000_001)).unwrap_err();
    assert_eq!(refusal.to_string(), "That file is larger than the limit of 20 MB.");
    assert!(matches!(read("{}"), Err(ImportError::NoImporter)));
}

#[test]
fn what_an_advance_opens_does_not_depend_on_the_mana_that_is_left() {
    let opened = |mana: i32| {
        let mut table = Table::<Conquest>::new();
        (table.caster().sheet.typed_mana, table.caster().mana) = (Some(10.into()), mana.into());
        table.edit_caster(|caster| caster.sheet.typed_mana = Some(60.into()));
        table.player.advance(&table.rules).unwrap().opened
    };
    assert!(opened(10).contains(&"Fire bolt".into()), "it costs 25");
    assert_eq!(opened(0), opened(10));
}

#[test]
fn one_step_down_in_a_conquest_answer_never_raises_the_caster() {
    let rules = spellwright::play::HouseRules::DEFAULTS;
    let size = |caster: &_| {
        (Conquest::tally(caster, rules).spending[0].ledger.total(), Conquest::pools(caster)[0].most)
    };
    for archetype in Conquest::ARCHETYPES {
        let master = (archetype.build)(Strength::Master, rules);
        for question in Conquest::questions(&master, rules) {
            let Answer::Number { value, .. } = question.answer else { continue };
            let mut lowered = master.clone();
            question.reply(&mut lowered, value - 1);
            let (before, after) = (size(&master), size(&lowered));
            assert!(after.0 <= before.0 && after.1 <= before.1, "{}", question.label);
        }
    }
}
