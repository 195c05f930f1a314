//! The Party page's store: who is in the fight, its clock, its Undo, encounters and campaigns.

use spellwright::dice::MyDice;
use spellwright::formats::record::Kind;
use spellwright::play::{
    Clock, Combatant, Context, DAY, Field, Id, Impact, Lasting, Person, Side, System,
};
use spellwright::store::{EncounterError, Extras, JournalStep, Passing, Store, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::tables::{Duration, Lingering};
use spellwright::systems::conquest::{Action, Conquest, Effect};
use spellwright::systems::leyline::Leyline;
use spellwright::systems::rip::Rip;
use spellwright::systems::swordworld::SwordWorld;
use spellwright::systems::titan::TitanMagic;

use crate::device::{Device, Maren, add_a_die, cast, dice_in_hand, offers, picks, restore};

/// A ready-made Conquest caster, in the fight.
fn join(store: &mut Store) -> Maren {
    let maren: Maren = store.create_ready_made();
    store.add_caster(maren.id()).unwrap();
    maren
}

fn add_goblins(store: &mut Store, count: usize) {
    let mut model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
    model.hit_points = Some(10.into());
    store.add_bystanders("Goblin", count, &model).unwrap();
}

fn names(store: &mut Store) -> Vec<String> {
    let party = store.party();
    party.campaign.fight.combatants.iter().map(|one| party.name_of(one.id).into()).collect()
}

/// The seconds that have passed for a caster.
fn elapsed(store: &mut Store, id: Id) -> i64 {
    Clock::default().seconds_until(store.party().caster(id).unwrap().watch.clock)
}

fn mana(store: &mut Store, id: Id) -> i32 {
    store.open_caster::<Conquest>(id).unwrap().player.caster.mana.get()
}

fn cast_on_the_page(store: &mut Store, maren: &mut Maren) {
    store.take_up(SystemId::Conquest, maren.id());
    cast(store, maren);
    store.note_action(maren.id());
}

#[test]
fn a_round_is_each_games_own_and_follows_the_last_turn() {
    let mut store = Device::new().tab();
    let maren = join(&mut store).id();
    let other = store.create_ready_made::<SwordWorld>().id();
    store.add_caster(other).unwrap();
    assert_eq!(store.next_turn(), "");
    assert_eq!(store.next_turn(), "Round 2.");
    assert_eq!([maren, other].map(|id| elapsed(&mut store, id)), [6, 10]);
}

#[test]
fn someone_who_is_removed_keeps_their_own_time_and_stays_out() {
    let mut store = Device::new().tab();
    let [stays, leaves] = [(); 2].map(|()| join(&mut store).id());
    store.remove_from_fight(leaves);
    store.pass_time(Passing::Seconds(60));
    assert_eq!([stays, leaves].map(|id| elapsed(&mut store, id)), [60, 0]);
    store.add_caster(leaves).unwrap();
    assert_eq!(store.party().behind(), [(leaves, 60)]);
    store.pass_time(Passing::Levelling);
    assert_eq!([stays, leaves].map(|id| elapsed(&mut store, id)), [60, 60]);
}

#[test]
fn time_spent_casting_counts_towards_the_tables() {
    let mut store = Device::new().tab();
    let id = join(&mut store).id();
    store.edit_fight("A slow spell", None, &mut |fight| fight.note_action(id, 8));
    let rounds = [(); 3].map(|()| {
        store.pass_time(Passing::Round);
        elapsed(&mut store, id)
    });
    assert_eq!(rounds, [0, 4, 10]);
}

#[test]
fn everyone_rests_for_as_long_as_the_slowest() {
    let mut store = Device::new().tab();
    let mut maren = join(&mut store);
    let titan = store.create_ready_made::<TitanMagic>().id();
    store.add_caster(titan).unwrap();
    cast_on_the_page(&mut store, &mut maren);
    store.pass_time(Passing::Rest);
    assert_eq!([maren.id(), titan].map(|id| elapsed(&mut store, id)), [DAY, DAY]);
    assert_eq!(mana(&mut store, maren.id()), 60);
    store.undo_for_everyone();
    assert_eq!((elapsed(&mut store, maren.id()), mana(&mut store, maren.id())), (0, 35));
}

#[test]
fn undo_goes_back_many_steps_for_everyone_and_outlasts_a_reload() {
    let device = Device::new();
    let mut store = device.tab();
    let [mut one, mut other] = [(); 2].map(|()| join(&mut store));
    for _ in 0..2 {
        cast_on_the_page(&mut store, &mut one);
        cast_on_the_page(&mut store, &mut other);
        store.pass_time(Passing::Round);
    }
    let mut store = device.tab();
    assert_eq!((store.party().campaign.log.len(), mana(&mut store, one.id())), (6, 10));
    for _ in 0..6 {
        assert!(!store.undo_for_everyone().unwrap().contains("has changed"));
    }
    let campaign = store.party().campaign;
    assert_eq!((campaign.log.len(), campaign.fight.round.get()), (0, 1));
    for id in [one.id(), other.id()] {
        assert_eq!((mana(&mut store, id), elapsed(&mut store, id)), (60, 0));
    }
}

#[test]
fn undo_leaves_a_caster_who_has_played_on_and_keeps_work_in_the_builder() {
    let mut store = Device::new().tab();
    let (mut player, mut builder) = (join(&mut store), join(&mut store));
    store.pass_time(Passing::Seconds(60));
    let dice = dice_in_hand(&builder);
    add_a_die(&mut store, &mut builder);
    store.take_up(SystemId::Conquest, player.id());
    cast(&mut store, &mut player);
    let news = store.undo_for_everyone().unwrap();
    assert_eq!(news, "Undone: Wait 1 min. Maren has changed since, and stays as they are.");
    assert_eq!([player.id(), builder.id()].map(|id| elapsed(&mut store, id)), [60, 0]);
    assert_eq!(dice_in_hand(&store.open_caster(builder.id()).unwrap()), dice + 1);
}

#[test]
fn the_news_of_a_round_says_who_was_held() {
    let mut store = Device::new().tab();
    let mut waiting = join(&mut store);
    let (player, rules) = waiting.at_play();
    let action = Action::cast(&player.draft, &player.casting);
    player.play(&action, Context { rules, dice: None, now: 0 }).unwrap();
    waiting.commit(&mut store);
    let news = store.pass_time(Passing::Round);
    assert_eq!(news, "Round 2. Maren was not moved: Finish or cancel the roll first.");
}

#[test]
fn a_run_of_edits_to_one_field_is_one_step() {
    let mut store = Device::new().tab();
    add_goblins(&mut store, 1);
    for damage in 1..=3 {
        store.edit_fight("Damage", Some(Field(1)), &mut |fight| {
            fight.combatants[0].damage.set(damage)
        });
    }
    store.undo_for_everyone();
    assert_eq!(store.party().campaign.fight.combatants[0].damage.get(), 0);
}

#[test]
fn newcomers_are_numbered_on_from_those_who_are_there() {
    let mut store = Device::new().tab();
    add_goblins(&mut store, 2);
    add_goblins(&mut store, 2);
    add_goblins(&mut store, 1);
    assert_eq!(names(&mut store), ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4", "Goblin"]);
}

#[test]
fn an_encounter_is_reset_to_how_it_was_saved_and_the_party_is_left_alone() {
    let mut store = Device::new().tab();
    let mut maren = join(&mut store);
    assert_eq!(store.save_encounter("Ambush"), Err(EncounterError::Empty));
    add_goblins(&mut store, 2);
    store.save_encounter("Ambush").unwrap();
    cast_on_the_page(&mut store, &mut maren);
    store.pass_time(Passing::Round);
    store.edit_fight("Damage", None, &mut |fight| fight.combatants[1].damage.set(10));
    let ambush = store.encounters()[0].id;
    store.start_encounter(Some(ambush)).unwrap();
    let fight = store.party().campaign.fight;
    assert_eq!((fight.round.get(), fight.combatants[1].damage.get()), (1, 0));
    assert_eq!((names(&mut store).len(), mana(&mut store, maren.id())), (3, 35));
    store.start_encounter(None).unwrap();
    assert_eq!(names(&mut store), ["Maren"]);
}

#[test]
fn campaigns_keep_their_own_people_through_a_backup() {
    let mut store = Device::new().tab();
    let mut maren = join(&mut store);
    cast_on_the_page(&mut store, &mut maren);
    let first = store.party().campaign.id;
    store.switch_campaign(None);
    add_goblins(&mut store, 1);
    store.save_encounter("Lone goblin").unwrap();
    assert_eq!(names(&mut store), ["Goblin"]);

    let mut restored = Device::new().tab();
    restore(&mut restored, &store.backup().written(), Take::Save);
    assert_eq!(restored.all_summaries(Kind::Encounter)[0].name, "Lone goblin");
    restored.switch_campaign(Some(first));
    assert_eq!(
        (names(&mut restored), restored.party().campaign.log.len()),
        (vec!["Maren".into()], 1)
    );
    let reversal = restored.delete_campaign();
    assert_eq!(names(&mut restored), ["Goblin"]);
    restored.reverse([&reversal]);
    assert_eq!(names(&mut restored), ["Maren"]);
}

#[test]
fn figures_typed_in_the_builder_stand_until_a_target_is_picked() {
    fn check<S: System>(type_in: impl FnOnce(&mut S::Casting)) {
        let mut store = Device::new().tab();
        let mut open = store.create_ready_made::<S>();
        let id = open.id();
        type_in(&mut open.at_play().0.casting);
        open.commit(&mut store).unwrap();
        store.add_caster(id).unwrap();
        add_goblins(&mut store, 1);
        let casting = |store: &mut Store| store.open_caster::<S>(id).unwrap().player.casting;
        store.choose_spell(id, open.player.draft.id);
        store.aim(id, Vec::new());
        assert_eq!(casting(&mut store), open.player.casting);
        let goblin = store.party().campaign.fight.combatants[1].id;
        store.aim(id, vec![goblin]);
        store.aim(id, Vec::new());
        assert_eq!(casting(&mut store), S::Casting::default());
    }
    check::<Conquest>(|casting| casting.circumstances.resistance = Some(10.into()));
    check::<Leyline>(|casting| casting.aim.will = Some(3.into()));
    check::<Rip>(|casting| casting.circumstances.defences.will = Some(1.into()));
    check::<TitanMagic>(|casting| casting.guard.dodge = Some(8.into()));
    check::<SwordWorld>(|casting| {
        casting.aim.resistance = Some(4.into());
        casting.set_target_count(3);
    });
}

#[test]
fn a_caster_has_the_turn_while_their_spell_is_open() {
    let mut store = Device::new().tab();
    let [mut first, second] = [(); 2].map(|()| join(&mut store));
    cast_on_the_page(&mut store, &mut first);
    store.choose_spell(second.id(), second.player.draft.id);
    assert_eq!(store.party().campaign.fight.turn(), Some(second.id()));
    store.put_spell_away();
    assert_eq!(store.party().campaign.fight.turn(), Some(first.id()));
}

/// Maren with her Fire bolt open and aimed at the first of two goblins, who have Resistance 0.
fn aiming() -> (Store, Maren, [Id; 2]) {
    let mut store = Device::new().tab();
    let maren = join(&mut store);
    add_goblins(&mut store, 2);
    store.edit_fight("Resistance", None, &mut |fight| {
        fight.combatants.iter_mut().for_each(|one| one.resistance = Some(0.into()));
    });
    let goblins = [1, 2].map(|place| store.party().campaign.fight.combatants[place].id);
    store.choose_spell(maren.id(), maren.player.draft.id);
    store.aim(maren.id(), vec![goblins[0]]);
    (store, maren, goblins)
}

/// Casts for 9 damage, or with `real_dice` leaves the roll waiting.
fn bolt(store: &mut Store, maren: &mut Maren, real_dice: bool) {
    maren.refresh(store);
    let ((player, rules), mut dice) = (maren.at_play(), MyDice::new(&[80, 3, 3, 3]));
    let action = Action::cast(&player.draft, &player.casting);
    let dice = (!real_dice).then_some(&mut dice as _);
    player.play(&action, Context { rules, dice, now: 0 }).unwrap();
    maren.commit(store);
}

fn damage(store: &mut Store, ids: [Id; 2]) -> [i32; 2] {
    ids.map(|id| store.party().campaign.fight.get(id).unwrap().damage.get())
}

#[test]
fn an_aimed_spell_can_be_cast_undone_and_cast_again_from_its_casters_own_pages() {
    let (mut store, mut maren, goblins) = aiming();
    bolt(&mut store, &mut maren, false);
    store.note_action_elsewhere(&maren.player);
    assert_eq!(damage(&mut store, goblins), [9, 0]);
    let step = JournalStep::newest(&maren.player);
    maren.player.undo().unwrap();
    maren.commit(&mut store);
    store.note_undo(&step);
    assert_eq!(damage(&mut store, goblins), [0, 0]);
    store.aim(maren.id(), vec![goblins[1]]);
    bolt(&mut store, &mut maren, false);
    store.note_action(maren.id());
    assert_eq!(damage(&mut store, goblins), [0, 9]);
    maren.player.casting.targets.clear();
    maren.commit(&mut store);
    bolt(&mut store, &mut maren, false);
    store.note_action_elsewhere(&maren.player);
    assert_eq!(damage(&mut store, goblins), [0, 9]);
}

#[test]
fn a_roll_that_is_waiting_keeps_its_target_and_is_all_that_undo_takes_back() {
    let (mut store, mut maren, goblins) = aiming();
    bolt(&mut store, &mut maren, false);
    store.note_action(maren.id());
    bolt(&mut store, &mut maren, true);
    assert_eq!(store.choose_spell(maren.id(), Id::from(7)), "Finish or cancel this roll first.");
    assert_eq!(store.party().campaign.fight.combatants[0].targets(), [goblins[0]]);
    assert_eq!(store.undo_for_everyone().unwrap(), "Cancelled the roll.");
    maren.refresh(&mut store);
    assert!(!maren.player.is_waiting());
    assert_eq!((damage(&mut store, goblins), mana(&mut store, maren.id())), ([9, 0], 35));
}

#[test]
fn a_caster_who_passes_does_not_hold_up_the_round() {
    let mut store = Device::new().tab();
    let [mut first, _, mut third] = [(); 3].map(|()| join(&mut store));
    cast_on_the_page(&mut store, &mut first);
    store.next_turn();
    store.next_turn();
    cast_on_the_page(&mut store, &mut third);
    assert_eq!(store.choose_spell(first.id(), first.player.draft.id), "Round 2.");
}

fn add_extra(store: &mut Store) -> Maren {
    let model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
    store.add_extras(&Extras::default(), "Cultist", 1, &model).unwrap();
    let id = store.party().campaign.fight.combatants.last().unwrap().id;
    store.open_caster(id).unwrap()
}

#[test]
fn an_extra_who_has_been_worked_on_or_is_in_another_campaign_is_not_lost() {
    let mut store = Device::new().tab();
    add_extra(&mut store);
    store.undo_for_everyone();
    assert!(store.is_bin_empty());
    let mut vex = add_extra(&mut store);
    vex.player.profile.name = "Vex".into();
    vex.note_changes("Name", None);
    vex.commit(&mut store);
    assert_eq!(store.undo_for_everyone().unwrap(), "Undone: Add Cultist. Vex is in the bin.");
    assert_eq!(store.bin()[0].name, "Vex");

    let (shared, first) = (add_extra(&mut store).id(), store.party().campaign.id);
    store.switch_campaign(None);
    store.add_caster(shared).unwrap();
    store.switch_campaign(Some(first));
    store.start_encounter(None).unwrap();
    assert!(names(&mut store).is_empty() && store.open_caster::<Conquest>(shared).is_some());
}

#[test]
fn an_encounter_keeps_the_spells_that_its_extras_have_put_on_cards() {
    let mut store = Device::new().tab();
    let mut mage = add_extra(&mut store);
    let lasting = Lasting { name: "Flight".into(), ..Lasting::default() };
    let effect = Effect { lasting: lasting.clone(), ..Effect::default() };
    mage.player.caster.effects.add(effect).unwrap();
    mage.commit(&mut store);
    add_goblins(&mut store, 1);
    store.edit_fight("Flight", None, &mut |fight| {
        fight.combatants[1].take(&Impact::Lasting(lasting.clone()), mage.id());
    });
    store.save_encounter("Ambush").unwrap();
    let ambush = store.encounters()[0].id;
    store.start_encounter(Some(ambush)).unwrap();
    let people = store.party().campaign.fight.combatants;
    assert_eq!(people[1].enchantments[0].by, people[0].id);
}

#[test]
fn corrections_and_undo_on_one_casters_own_page_leave_anothers_aim() {
    let (mut store, mut maren, goblins) = aiming();
    let other = join(&mut store);
    store.take_up(SystemId::Conquest, maren.id());
    bolt(&mut store, &mut maren, false);
    store.note_action(maren.id());
    store.choose_spell(other.id(), other.player.draft.id);
    store.aim(other.id(), vec![goblins[1]]);
    let step = JournalStep::newest(&maren.player);
    for _ in 0..2 {
        store.note_correction(&step);
        assert_eq!(damage(&mut store, goblins), [9, 0]);
    }
    store.note_undo(&step);
    let fight = store.party().campaign.fight;
    assert_eq!(fight.get(other.id()).unwrap().targets(), [goblins[1]]);
    assert_eq!((fight.acting, damage(&mut store, goblins)), (Some(other.id()), [0, 0]));
}

#[test]
fn two_castings_each_burn_their_own_target_as_the_casters_own_clock_moves() {
    let (mut store, mut maren, goblins) = aiming();
    let play = |store: &mut Store, maren: &mut Maren, action: Option<Action>, faces: &[i32]| {
        maren.refresh(store);
        let (player, rules) = maren.at_play();
        player.draft.design.duration = Duration::Minute;
        let damage = player.draft.design.damage.as_mut().unwrap();
        (damage.dice, damage.lingering) = (1.into(), Some(Lingering::Escapable));
        player.caster.mana.set(60);
        let action = action.unwrap_or_else(|| Action::cast(&player.draft, &player.casting));
        let dice = &mut MyDice::new(faces);
        player.play(&action, Context { rules, dice: Some(dice), now: 0 }).unwrap();
        maren.commit(store);
    };
    for goblin in goblins {
        store.aim(maren.id(), vec![goblin]);
        play(&mut store, &mut maren, None, &[90, 1]);
        store.note_action(maren.id());
    }
    store.put_spell_away();
    play(&mut store, &mut maren, Some(Action::Wait { seconds: 6 }), &[2, 3]);
    store.note_action_elsewhere(&maren.player);
    assert_eq!(damage(&mut store, goblins), [1 + 2, 1 + 3]);
}

#[test]
fn extras_come_back_from_the_bin_with_their_campaign_and_never_join_the_party() {
    let mut store = Device::new().tab();
    add_extra(&mut store);
    let backup = store.backup().written();
    store.delete_campaign();
    let campaign = store.bin().into_iter().find(|it| it.kind == Some(Kind::Campaign)).unwrap();
    store.bring_back(&campaign.key).unwrap();
    assert_eq!(store.party().campaign.fight.combatants[0].side, Side::Enemies);
    store.start_encounter(None).unwrap();
    let casters = offers(&backup).into_iter().filter(|it| it.summary.kind == Kind::Caster);
    store.accept(&picks(&casters.collect::<Vec<_>>(), Take::Save), None);
    assert_eq!((store.casters().len(), names(&mut store).len()), (1, 0));
}
