//! What a result leads with, and what a prompt for real dice says.

use spellwright::play::{Context, Entry, Role, Tone};
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{Action, Titan};

use crate::{Table, doing, first, saying};

fn told(entry: &Entry, role: Role) -> Vec<&str> {
    entry.events_as(role).collect()
}

#[track_caller]
fn assert_leads(entry: &Entry, headline: &str, tone: Tone) {
    assert_eq!((&*entry.headline(), entry.tone), (headline, tone));
}

/// An instant fireball of one die, which costs nothing and is rolled against 14.
fn dart() -> Table {
    saying("Noceo Ignem Celero", 1)
}

/// A wild fireball of four dice, rolled against 12. With a wild die of 1 it costs 4 MP.
fn wild_fire(mp: i32) -> Table {
    let mut table = saying("Noceo Ignem Celero Caos", 4);
    table.player.caster.mp.set(mp);
    table.player.casting.overdraw = true;
    table
}

/// The stage and the latest news in each prompt for real dice, as `answers` are typed in turn.
fn prompts(mut table: Table, answers: &[&str]) -> Vec<(String, String)> {
    let action = table.action();
    let context = || Context { rules: &table.rules, dice: None, now: 0 };
    table.player.play(&action, context()).unwrap();
    let mut asked = Vec::new();
    for answer in answers {
        let wanted = table.player.journal.wanted().unwrap();
        asked.push((wanted.stage.clone(), wanted.so_far.last().cloned().unwrap_or_default()));
        table.player.resume(Some(answer), context()).unwrap();
    }
    assert!(!table.player.is_waiting());
    asked
}

#[test]
fn a_result_leads_with_whether_the_spell_worked() {
    let entry = dart().cast(&[3, 3, 3, 5]);
    assert_leads(&entry, "It works: 5 damage past DR", Tone::Good);
    assert_eq!((&*entry.needed, told(&entry, Role::Price)), ("14 or under", vec!["0 MP spent"]));
    assert_leads(&dart().cast(&[5, 5, 5]), "It fails", Tone::Bad);
    assert_leads(&dart().cast(&[6, 6, 6]), "It fails badly", Tone::Dire);
    let mut mixed = doing("Creo Noceo Ignem", Kind::Create, 1, 0);
    mixed.design().dice.set(1);
    assert_leads(&mixed.cast(&[3, 3, 3, 5]), "It works", Tone::Good);
}

#[test]
fn no_skill_makes_a_17_succeed() {
    let mut table = dart();
    table.through(Titan::Ifrit, 25);
    assert_eq!(table.cast(&[6, 6, 5]).needed, "16 or under");
}

#[test]
fn a_spell_that_is_warded_off_or_misses_is_no_success() {
    let mut table = dart();
    table.player.casting.ward_energy = Some(50.into());
    assert_leads(&table.cast(&[3, 3, 3]), "The ward stops it", Tone::Bad);
    let mut table = dart();
    table.design().hurled = true;
    assert_leads(&table.cast(&[3, 3, 3, 5, 5, 5]), "It misses", Tone::Bad);
}

#[test]
fn a_backfire_is_in_the_headline_and_has_a_line_of_its_own() {
    let cast = |faces: &[i32]| wild_fire(14).cast(&[&[1, 3, 3, 3, 2, 2, 2, 2], faces].concat());
    assert_leads(&cast(&[1, 1, 1]), "It works: 8 damage past DR", Tone::Good);
    let entry = cast(&[6, 6, 6, 50]);
    assert_leads(&entry, "It backfires, but the spell works: 8 damage past DR", Tone::Bad);
    assert_eq!(told(&entry, Role::Mishap), ["Lasting backfire: Animals fear you (house table)"]);
    let lethal = "It backfires lethally, but the spell works: 8 damage past DR";
    assert_leads(&cast(&[6, 6, 6, 1]), lethal, Tone::Dire);
    let failed = wild_fire(14).cast(&[1, 5, 5, 5, 6, 6, 6, 50]);
    assert_leads(&failed, "It fails, and it backfires", Tone::Bad);
}

#[test]
fn a_soul_roll_is_part_of_the_price_unless_it_fails() {
    let cast = |faces: &[i32]| wild_fire(1).cast(&[&[1, 3, 3, 3, 2, 2, 2, 2], faces].concat());
    let entry = cast(&[1, 1, 1, 3, 3, 3]);
    assert_leads(&entry, "It works: 8 damage past DR", Tone::Good);
    assert_eq!(told(&entry, Role::Price), ["4 MP spent", "Soul roll 9 against 11: you stay whole"]);
    let entry = cast(&[6, 6, 6, 50, 6, 4, 4]);
    assert_eq!(entry.outcome, "It backfires and you lose part of yourself, but the spell works");
    let [backfire, loss] = told(&entry, Role::Mishap)[..] else { panic!("{entry:?}") };
    assert!(backfire.starts_with("Lasting backfire") && loss.starts_with("Soul roll 14"));
    assert_eq!(entry.tone, Tone::Dire);
}

#[test]
fn a_thrown_potion_hits_or_misses() {
    let mut table = doing("Percuro Animatio", Kind::Heal, 2, 0);
    table.through(Titan::Asura, 14);
    table.styled(&[Style::Alchemy]);
    table.player.casting.doses.set(2);
    assert_leads(&table.cast(&[]), "It works", Tone::Good);
    table.play(&Action::Seal { id: first() }, &[]);
    let throw = Action::Use { id: first(), thrown: Some(0.into()), on: None };
    assert_leads(&table.play(&throw, &[3, 3, 3]), "It hits", Tone::Good);
    assert_leads(&table.play(&throw, &[5, 5, 5]), "It misses", Tone::Bad);
}

#[test]
fn each_prompt_says_what_the_roll_is_for_and_what_has_just_happened() {
    let asked = prompts(wild_fire(1), &["1", "5 5 5", "6 6 6", "50", "6 6 6", "1 2 3", "5 5 5"]);
    let expected = [
        ("The total comes off the cost", ""),
        ("It takes 12 or under to cast it", "1 wild energy"),
        ("to avoid a backfire", "Casting roll 15: Failure by 3"),
        ("This roll says what the backfire does", ": it backfires"),
        ("It takes 11 or under to stay whole", "You are down to −3 MP"),
        ("Reroll 1,", "Soul roll 18 against 11"),
        ("Reroll 2,", "Reroll 1 came to 6"),
    ];
    for (prompt, (stage, news)) in asked.iter().zip(expected) {
        assert!(prompt.0.contains(stage) && prompt.1.contains(news), "{prompt:?}");
    }
}

#[test]
fn each_attack_names_its_target() {
    let mut table = dart();
    table.design().hurled = true;
    table.design().targets.set(2);
    let asked = prompts(table, &["3 3 3", "5 5 5", "2 2 2", "4"]);
    assert_eq!(asked[1].0, "It takes 12 or under to hit target 1 of 2");
    assert_eq!(asked[2].0, "It takes 12 or under to hit target 2 of 2");
    assert_eq!(asked[2].1, "Attack 15 against 12: misses");
    assert_eq!(asked[3].0, "", "the damage is for every target");
}
