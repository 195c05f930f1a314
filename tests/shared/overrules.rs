//! An overrule of a passing shortage lasts for one cast. One of the spell or the sheet stays.

use spellwright::dice::RandomDice;
use spellwright::play::{Context, Displaced, Id, ProblemKey, Progress, Saved, System};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::{self, Conquest, Form};
use spellwright::systems::leyline::{self, Leyline, ManaLevel};
use spellwright::systems::rip::{self, Rip};
use spellwright::systems::swordworld::{self, SwordWorld};
use spellwright::systems::titan::{self, TitanMagic};

use crate::support::Table;

/// Presses Cast as the page does, with the app's dice or else waiting for real ones.
fn press_cast<S: System>(table: &mut Table<S>, dice: Option<&mut RandomDice>) -> Progress {
    let Table { player, rules } = table;
    let before = player.clone();
    let action = S::cast(&player.caster, &player.draft, &mut player.casting, rules).unwrap();
    let context = Context { rules, dice: dice.map(|dice| dice as _), now: 0 };
    let progress = player.play(&action, context).unwrap();
    player.note_changes("Cast", None, &before);
    progress
}

#[track_caller]
fn assert_lasts_one_cast<S: System>(mut table: Table<S>, passing: S::Flaw, lasting: S::Flaw) {
    let calls = |gm: &spellwright::play::GmCalls| (gm.overrules(passing), gm.overrules(lasting));
    let shortage = [ProblemKey::from(passing).as_str()];
    assert_eq!(table.blockers(), shortage);
    table.player.draft.gm.overrule(passing, true);
    table.player.draft.gm.overrule(lasting, true);
    assert_eq!(table.blockers(), [""; 0]);

    assert_eq!(table.player.save_draft(), Ok(Saved::Replaced));
    assert_eq!(calls(&table.player.spellbook[0].gm), (false, true));
    assert_eq!(calls(&table.player.spell_to_share(&table.rules).gm), (false, true));
    assert_eq!(calls(&table.player.draft.gm), (true, true), "saving does not use it up");

    press_cast(&mut table, Some(&mut RandomDice::seeded(4)));
    assert_eq!(calls(&table.player.draft.gm), (false, true));
    table.player.undo().unwrap();
    assert_eq!(calls(&table.player.draft.gm), (true, true), "Undo gives it back with the cast");
}

fn short_of_mana() -> Table<Conquest> {
    let mut table = Table::<Conquest>::new();
    table.player.caster.mana.set(10);
    table
}

#[test]
fn too_little_mana_is_overruled_for_one_cast() {
    assert_lasts_one_cast(short_of_mana(), conquest::Flaw::Mana, conquest::Flaw::Gift);
}

#[test]
fn a_dead_area_is_overruled_for_one_cast() {
    let mut table = Table::<Leyline>::new();
    table.player.caster.mana_level = ManaLevel::Dead;
    assert_lasts_one_cast(table, leyline::Flaw::Dead, leyline::Flaw::Permanent);
}

#[test]
fn too_little_mp_is_overruled_for_one_cast() {
    let mut table = Table::<SwordWorld>::new();
    table.player.caster.mp.set(1);
    assert_lasts_one_cast(table, swordworld::Flaw::Mp, swordworld::Flaw::Level);
}

#[test]
fn an_areas_limit_is_overruled_for_one_cast() {
    let mut table = Table::<Rip>::new();
    table.player.casting.dice.set(6);
    assert_lasts_one_cast(table, rip::Flaw::Area, rip::Flaw::Magic);
}

#[test]
fn an_overdraft_is_overruled_for_one_cast() {
    let mut table = Table::<TitanMagic>::new();
    table.player.caster.mp.set(0);
    assert_lasts_one_cast(table, titan::Flaw::Overdraft, titan::Flaw::Unlearned);
}

#[test]
fn only_a_finished_cast_uses_an_overrule_up() {
    let mut table = short_of_mana();
    table.player.draft.gm.overrule(conquest::Flaw::Mana, true);
    table.play(&conquest::Action::Wait { seconds: 6 }, &[]);
    assert_eq!(press_cast(&mut table, None), Progress::Waiting);
    assert_eq!(table.blockers(), [""; 0]);
    let context = Context { rules: &table.rules, dice: None, now: 0 };
    assert_eq!(table.player.resume(Some("20"), context), Ok(Progress::Done));
    assert_eq!(table.blockers(), ["mana"]);
}

#[test]
fn one_that_version_1_saved_with_a_spell_no_longer_counts() {
    let mut table = short_of_mana();
    table.player.spellbook[0].gm.overrule(conquest::Flaw::Mana, true);
    let saved = table.player.spellbook[0].clone();
    assert!(table.player.quote_for(&saved, &table.rules).problems.blocker().is_some());
    table.player.open(saved, &table.rules);
    assert_eq!(table.blockers(), ["mana"]);
    let other = Conquest::example(1, Id::from(7));
    assert_eq!(table.player.open(other, &table.rules), Displaced::NothingLost);
}

#[test]
fn a_prelearned_spell_does_not_keep_one() {
    let mut player = Table::<Rip>::new().player;
    let mut spell = Rip::example(2, Id::from(7));
    spell.gm.overrule(rip::Flaw::Area, true);
    player.caster.toggle_learned(&spell).unwrap();
    assert!(player.caster.prelearned[1].gm.is_empty());
}

#[test]
fn an_illegal_spell_is_out_of_reach_and_one_that_lacks_mana_is_not() {
    let mut table = short_of_mana();
    assert!(!table.quote().is_out_of_reach());
    table.player.draft.design.forms.add(Form::new(Matrix::Mind, 1)).unwrap();
    assert!(table.quote().is_out_of_reach());
    table.player.draft.gm.overrule(conquest::Flaw::Pair, true);
    assert!(!table.quote().is_out_of_reach());
}
