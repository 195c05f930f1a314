//! Spells and house rules that come by link.

use spellwright::dice::RandomDice;
use spellwright::formats::offer::{Offer, Standing};
use spellwright::formats::record::Kind;
use spellwright::play::{Displaced, IfRenamed::KeepBoth, Kept, Saved, System};
use spellwright::store::{Store, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;
use spellwright::systems::leyline::Leyline;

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

    let kept = store.keep_spell::<Conquest>(Some(before.id()), gift.clone(), KeepBoth);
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
    let kept = store.keep_spell::<Conquest>(Some(open.id()), open.player.draft, KeepBoth);
    assert_eq!(kept, Kept { saved: Ok(Saved::Replaced), displaced: Displaced::NothingLost });
}

#[test]
fn a_spell_kept_for_nobody_gets_a_new_caster_who_is_then_in_use() {
    let mut store = Device::new().tab();
    assert_eq!(store.likely_caster(SystemId::Conquest), None);
    let (first, gift) = (maren(&mut store).id(), Conquest::example(1, store.new_id()));
    store.keep_spell::<Conquest>(None, gift.clone(), KeepBoth);
    let second = maren(&mut store);
    assert!(second.id() != first && second.player.has_saved(&gift));
    assert_eq!(store.likely_caster(SystemId::Conquest), Some(second.id()));
    store.delete(&second.key());
    assert_eq!(store.likely_caster(SystemId::Conquest), Some(first));
}

#[test]
fn a_new_caster_has_the_house_rules_and_dice_of_the_one_in_use() {
    let mut store = Device::new().tab();
    let mut first = maren(&mut store);
    first.set_rules(&mut store, needing(90));
    first.player.profile.real_dice = true;
    first.commit(&mut store);
    let gift = Conquest::example(1, store.new_id());
    store.keep_spell::<Conquest>(None, gift, KeepBoth);
    let second = maren(&mut store);
    assert!(second.id() != first.id() && second.player.profile.real_dice);
    assert_eq!(*second.rules(), needing(90));
}

#[test]
fn a_new_ley_line_caster_types_totals_if_the_table_does_but_has_no_modifiers() {
    let mut player = Device::new().tab().caster_in_use::<Leyline>().player;
    player.casting.types_totals = true;
    player.casting.terms.step_modifier.set(2);
    let casting = player.newcomer(&mut RandomDice::seeded(1)).casting;
    assert_eq!((casting.types_totals, casting.terms.step_modifier.get()), (true, 0));
}

#[test]
fn a_linked_spell_is_for_whoever_has_it_even_unsaved() {
    let mut store = Device::new().tab();
    let mut owner = maren(&mut store);
    owner.player.draft.name = "Unsaved".into();
    owner.commit(&mut store);
    let other = store.create_ready_made::<Conquest>().id();
    let sent = [owner.player.spellbook[0].id, owner.player.spell_to_share(owner.rules()).id];
    let strange = store.new_id();
    let mut owner_of = |spell| store.likely_owner(SystemId::Conquest, spell).unwrap();
    assert_eq!((sent.map(&mut owner_of), owner_of(strange)), ([owner.id(); 2], other));

    let mut copy = owner.player.clone();
    copy.profile.id = strange;
    store.create_caster(copy);
    store.take_up(SystemId::Conquest, owner.id());
    assert_eq!(store.likely_owner(SystemId::Conquest, sent[0]), Some(owner.id()));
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
