//! What a result leads with, and what a prompt for real dice says.

use spellwright::play::{Role, Tone};
use spellwright::systems::swordworld::Action;
use spellwright::systems::swordworld::tables::{Defence, Feat};

use crate::table::gunner;
use crate::{Table, holding};

fn bolt_against(resistance: i32) -> Table {
    let mut table = holding("Energy Bolt");
    table.against(resistance);
    table
}

fn question(table: &Table) -> String {
    table.player.caster.awaiting.as_ref().unwrap().question()
}

#[test]
fn a_cast_leads_with_its_outcome_and_says_what_was_needed() {
    for (faces, headline, needed) in [
        (&[6, 3, 3, 3, 3, 4][..], "It works: 8 damage", "11 or more"),
        (&[6, 3, 5, 5, 3, 4], "It is resisted: 4 damage", "15 or more"),
        (&[6, 3, 6, 6, 3, 4], "It is resisted: 4 damage", ""),
        (&[6, 6, 6, 5, 3, 4], "It works: 8 damage", ""),
        (&[1, 1], "It fails", ""),
    ] {
        let entry = bolt_against(4).cast(faces);
        assert_eq!((&*entry.headline(), &*entry.needed), (headline, needed));
        assert!(entry.events_as(Role::Price).eq(["MP 30 → 25"]));
        assert_eq!(entry.events_as(Role::Mishap).count(), 0);
    }
}

#[test]
fn a_double_1_for_power_is_no_plain_success() {
    let entry = bolt_against(4).cast(&[6, 3, 3, 3, 1, 1]);
    assert_eq!(entry.headline(), "It works, but the Power roll fails");
    assert_eq!(entry.tone, Tone::Plain);
    assert!(entry.events_as(Role::Mishap).eq(["Target: 0 damage, a double 1"]));
}

#[test]
fn several_targets_are_counted() {
    let mut table = holding("Sleep");
    table.against(4);
    table.caster().sheet.feats[Feat::Targets] = true;
    table.player.casting.set_target_count(2);
    let entry = table.cast(&[6, 3, 3, 3, 5, 5]);
    assert_eq!((&*entry.headline(), &*entry.needed), ("It works on 1 of 2 targets", ""));
}

#[test]
fn a_secret_resistance_leaves_a_question_for_the_gm() {
    let mut table = holding("Energy Bolt");
    assert_eq!(table.cast(&[6, 3]).headline(), "It works unless resisted");
    assert_eq!(question(&table), "Ask the GM if the target resists Energy Bolt (14).");
    let settle = Action::Settle { full: false };
    assert_eq!(table.prompt(&settle, &[]).so_far, ["The GM’s word on Target: Resisted"]);
    assert_eq!(table.play(&settle, &[3, 4]).headline(), "It is resisted: 4 damage");
}

#[test]
fn a_bullet_hits_or_misses() {
    let mut table = gunner("Solid Bullet");
    table.player.casting.aim.evasion = None;
    table.cast(&[]);
    let entry = table.play(&Action::Fire(table.player.casting.clone()), &[4, 5]);
    assert_eq!(entry.headline(), "It hits unless evaded");
    assert!(question(&table).starts_with("Ask the GM if the target evades"));
    table.play(&Action::Wait { seconds: 10 }, &[]);
    table.player.casting.aim.evasion = Some(30.into());
    table.cast(&[]);
    let entry = table.play(&Action::Fire(table.player.casting.clone()), &[4, 5]);
    assert_eq!((&*entry.headline(), &*entry.needed), ("It misses", "31 or more"));
}

#[test]
fn the_casters_own_resistance_says_whether_it_held() {
    for (against, faces, headline, needed) in [
        (Some(14), [5, 4], "You resist it", "14 or more"),
        (Some(14), [4, 4], "You fail to resist it", "14 or more"),
        (Some(3), [1, 1], "You fail to resist it", ""),
        (None, [5, 4], "You resist a total of up to 14", ""),
    ] {
        let against = against.map(Into::into);
        let action = Action::Resist { defence: Defence::Willpower, against };
        let entry = Table::new().play(&action, &faces);
        assert_eq!((&*entry.headline(), &*entry.needed), (headline, needed));
    }
}

#[test]
fn a_prompt_names_its_target_and_what_has_happened() {
    let mut table = bolt_against(4);
    table.caster().sheet.feats[Feat::Targets] = true;
    table.player.casting.set_target_count(2);
    let wanted = table.prompt(&table.action(), &["6 3", "3 3", "3 4"]);
    assert_eq!((&*wanted.purpose, &*wanted.stage), ("Target 2 resists", "Target 2 of 2"));
    assert_eq!(wanted.so_far, ["Your total is 14", "Target 1 rolls 10", "Target 1: 8 damage"]);
}

#[test]
fn a_prompt_tells_accuracys_two_rolls_apart() {
    let mut table = bolt_against(4);
    table.caster().sheet.feats[Feat::Accuracy] = true;
    table.player.casting.metamagic.toggle(Feat::Accuracy);
    let second = table.prompt(&table.action(), &["1 3"]);
    assert_eq!(second.stage, "Roll 2 of 2, and the better counts");
    assert_eq!(second.so_far, ["The first roll came to 9"]);
    assert_eq!(table.prompt(&table.action(), &["1 3", "6 3"]).stage, "");
}
