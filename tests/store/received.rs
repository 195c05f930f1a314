//! Spells and house rules that come by link, and the news of the Party clock.

use spellwright::formats::offer::{Offer, Standing};
use spellwright::formats::record::Kind;
use spellwright::play::{Context, Displaced, Saved, System};
use spellwright::store::{Kept, Store, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::{Action, Conquest};

use crate::commits::needing;
use crate::device::{Device, Maren, add_a_die, offers, picks};

/// House rules from another device, which need a total of 90.
fn sent_rules() -> Vec<Offer> {
    let mut store = Device::new().tab();
    let mut sender: Maren = store.caster_in_use();
    sender.set_rules(&mut store, needing(90));
    offers(&store.backup_of(&sender.keys()[1..]).written())
}

fn maren(store: &mut Store) -> Maren {
    store.caster_in_use()
}

#[test]
fn keeping_a_spell_sets_unsaved_work_aside_and_is_one_step_for_undo() {
    let mut store = Device::new().tab();
    let mut before = maren(&mut store);
    before.player.draft.name = "Half an idea".into();
    before.commit(&mut store);
    let gift = Conquest::example(1, store.new_id());

    let kept = store.keep_spell::<Conquest>(Some(before.id()), gift.clone());
    let displaced = Displaced::SetAside("Half an idea".into());
    assert_eq!(kept, Kept { saved: Ok(Saved::Added), displaced });
    let mut player = maren(&mut store).player;
    assert!(player.draft == gift && player.has_saved(&gift));
    player.undo().unwrap();
    assert_eq!(player, before.player);
}

#[test]
fn keeping_the_spell_in_hand_displaces_nothing() {
    let mut store = Device::new().tab();
    let mut open = maren(&mut store);
    add_a_die(&mut store, &mut open);
    let kept = store.keep_spell::<Conquest>(Some(open.id()), open.player.draft);
    assert_eq!(kept, Kept { saved: Ok(Saved::Replaced), displaced: Displaced::NothingLost });
}

#[test]
fn a_spell_kept_for_nobody_gets_a_new_caster_who_is_then_in_use() {
    let mut store = Device::new().tab();
    assert_eq!(store.likely_caster(SystemId::Conquest), None);
    let (first, gift) = (maren(&mut store).id(), Conquest::example(1, store.new_id()));
    store.keep_spell::<Conquest>(None, gift.clone());
    let second = maren(&mut store);
    assert!(second.id() != first && second.player.has_saved(&gift));
    assert_eq!(store.likely_caster(SystemId::Conquest), Some(second.id()));
    store.delete(&second.key());
    assert_eq!(store.likely_caster(SystemId::Conquest), Some(first));
}

#[test]
fn accepting_house_rules_and_playing_by_them_are_undone_together() {
    let (mut store, sent) = (Device::new().tab(), sent_rules());
    let (id, before) = (maren(&mut store).id(), store.backup());
    assert_eq!(store.rule_changes(sent[0].summary.id, &sent[0]), ["Total needed: 96 → 90"]);
    let mut reversal = store.accept(&picks(&sent, Take::Save), None).reversal;
    assert_eq!(store.adopt(&sent[0].summary, &[id], &mut reversal), 1);
    assert_eq!(*maren(&mut store).rules(), needing(90));
    assert!(store.rule_changes(sent[0].summary.id, &sent[0]).is_empty());
    assert_eq!((store.reverse([&reversal]), store.backup()), (1, before));
}

#[test]
fn house_rules_on_an_empty_device_go_to_the_ready_made_caster() {
    let (mut store, sent) = (Device::new().tab(), sent_rules());
    let mut reversal = store.accept(&picks(&sent, Take::Save), None).reversal;
    assert_eq!(store.adopt(&sent[0].summary, &[], &mut reversal), 1);
    assert_eq!(*maren(&mut store).rules(), needing(90));
    assert_eq!(store.all_summaries(Kind::Caster).len(), 1);
}

#[test]
fn both_copies_can_be_kept_only_where_saving_would_lose_changes() {
    let ways = |standing| Take::ways(&sent_rules()[0], standing);
    assert_eq!([Standing::New, Standing::Newer].map(ways), [[Take::Save]; 2]);
    assert_eq!([Standing::Older, Standing::Diverged].map(ways), [[Take::Save, Take::KeepBoth]; 2]);
    assert!(ways(Standing::Same).is_empty() && ways(Standing::Blocked).is_empty());
}

#[test]
fn the_news_of_a_clock_move_says_who_was_held() {
    let mut store = Device::new().tab();
    store.create_ready_made::<Conquest>();
    let mut waiting: Maren = store.create_ready_made();
    let (player, rules) = waiting.at_play();
    let action = Action::cast(&player.draft, &player.casting);
    player.play(&action, Context { rules, dice: None, now: 0 }).unwrap();
    waiting.commit(&mut store);
    let news = store.move_clocks(None).news();
    assert!(news.starts_with("Moved 1 clock. Maren (Conquest) was not moved: "), "{news}");
}
