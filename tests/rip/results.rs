//! What a result leads with, and what a prompt for real dice says.

use spellwright::play::{Role, Tone};
use spellwright::systems::rip::tables::Skill;
use spellwright::systems::rip::tables::SubElement::{CreateElement, Suggest};
use spellwright::systems::rip::{Action, Source, Terms};

use crate::{counterspell, spell};

#[test]
fn a_test_leads_with_whether_the_spell_works() {
    for (mana, face, headline) in [
        (5, 4, "It works: 2 damage as fire or lightning"),
        (3, 4, "It works"),
        (3, 3, "It fails"),
        (3, 1, "It fails, and may leak"),
        (2, 6, "It has too little mana to work"),
    ] {
        let mut table = spell(&[CreateElement], 3);
        table.bet(mana, 0);
        let entry = table.cast(&[face; 3]);
        assert_eq!((&*entry.headline(), &*entry.needed), (headline, "4 or more"));
        assert_eq!(entry.events_as(Role::Price).count(), 1);
    }
}

#[test]
fn a_draw_says_whether_it_is_enough_and_a_counter_what_became_of_their_spell() {
    let mut table = counterspell();
    assert_eq!(table.cast(&[2; 4]).headline(), "You draw enough mana");
    assert_eq!(table.test(&[4; 4]).headline(), "It works: their spell is stopped");
    assert_eq!(table.cast(&[1, 1, 2, 2]).headline(), "You draw too little mana");
    assert_eq!(table.play(&Action::LetGo, &[]).headline(), "It is not cast: their spell stands");
    let to_pool = Action::Draw { dice: 2.into(), source: Some(Source::Area) };
    assert_eq!(table.play(&to_pool, &[2, 6]).headline(), "You gain 3 mana");
}

#[test]
fn a_leak_is_a_mishap_and_its_total_is_no_roll_against_a_target() {
    let entry = spell(&[Suggest], 3).cast(&[6, 6, 6, 1, 3]);
    assert_eq!((&*entry.headline(), entry.tone), ("The draw leaks", Tone::Dire));
    let mishaps: Vec<&str> = entry.events_as(Role::Mishap).collect();
    assert_eq!(mishaps, ["Disoriented, and mana rejection rises to 1"]);

    let mut table = counterspell();
    table.caster().set_pool(4.into());
    table.wait(60, &[]);
    let kept = table.play(&Action::Hold, &[4, 1]);
    assert_eq!((&*kept.headline(), &*kept.needed), ("You keep control", "4 or more"));
    table.wait(120, &[]);
    let lost = table.play(&Action::Hold, &[4, 1, 2, 3, 1]);
    assert_eq!((&*lost.headline(), &*lost.needed), ("You lose control", ""));
}

#[test]
fn the_prompts_of_a_cast_say_what_is_at_stake() {
    let mut table = spell(&[Suggest], 3);
    let cast = table.action();
    assert_eq!(table.prompt(&cast, &[]).stage, "Drawing mana, which leaks on 3 sixes or more");
    let leak = table.prompt(&cast, &["6 6 6 1"]);
    assert_eq!(leak.stage, "What the leak does to you");
    assert_eq!(leak.so_far, ["3 sixes, safe up to 2", "6 mana leaks"]);
    let damage = table.prompt(&cast, &["6 6 6 1", "5"]);
    assert_eq!(damage.dice(), "1d8, and again if it shows over 7");

    table.cast(&[2; 4]);
    let test = table.prompt(&Action::Test(Terms::default()), &[]);
    assert_eq!(test.stage, "The casting test");
    assert_eq!(test.so_far, ["The spell holds 4 mana, 1 of it power", "Best of 3 dice, 4 or more"]);
}

#[test]
fn a_prompt_for_held_mana_names_its_minute() {
    let mut table = counterspell();
    table.caster().set_pool(4.into());
    table.wait(180, &[]);
    let second = table.prompt(&Action::Hold, &["2 5"]);
    assert_eq!(second.stage, "Minute 2 of 3 (best of 2 dice, 4 or more)");
    assert_eq!(second.so_far, ["Mana Control passed with a 5"]);
    assert_eq!(second.earlier, 2, "the first minute’s dice are no part of this roll");
}

#[test]
fn a_prompt_for_an_unsafe_ritual_says_how_far_it_has_come() {
    let mut table = spell(&[Suggest], 3);
    table.skill(Skill::ManaControl, 0);
    table.skill(Skill::Ritual, 0);
    table.casting().set_ritual(true);
    table.cast(&[]);
    let more = table.prompt(&Action::FinishRitual(Terms::default()), &["1 2 3"]);
    assert_eq!(more.stage, "A die a minute from minute 4, and a six ends it");
    assert_eq!(more.so_far, ["2 of 3 mana is raised"]);
}

#[test]
fn rejection_is_rolled_night_by_night() {
    let mut table = counterspell();
    table.caster().rejection.set(2);
    let two_days = Action::Wait { seconds: 2 * 86_400 };
    let second = table.prompt(&two_days, &["1 4"]);
    assert_eq!(second.stage, "Night 2 of 2, and each 1 lowers your rejection");
    assert_eq!(second.so_far, ["After night 1 it is 1"]);
    assert_eq!(table.play(&two_days, &[1, 4, 4]).headline(), "Your rejection eases");
}
