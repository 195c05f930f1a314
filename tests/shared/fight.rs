//! Turn order, and what lands on a card.

use spellwright::play::{
    Clock, Combatant, Enchantment, Fight, Hit, Id, Impact, Lasting, Person, Side, Watch, Whom,
};

/// Two casters of the party, then two goblins with 10 hit points each.
fn skirmish() -> (Fight, [Id; 4]) {
    let ids = [1, 2, 3, 4].map(Id::from);
    let mut fight = Fight::default();
    for id in &ids[..2] {
        fight.combatants.add(Combatant::new(*id, Person::Caster, Side::Party)).unwrap();
    }
    for id in &ids[2..] {
        let mut goblin = Combatant::new(*id, Person::Bystander("Goblin".into()), Side::Enemies);
        goblin.hit_points = Some(10.into());
        fight.combatants.add(goblin).unwrap();
    }
    (fight, ids)
}

fn aim(fight: &mut Fight, caster: Id, spell: u64, targets: &[Id]) {
    let caster = fight.get_mut(caster).unwrap();
    caster.take_up(spell.into());
    caster.aim_at(targets.into());
}

fn land(fight: &mut Fight, caster: Id, whom: Whom, impact: Impact) -> Vec<String> {
    fight.land(caster, &Hit { whom, impact }).into_iter().map(|(_, news)| news).collect()
}

fn burning(seconds: i64) -> Lasting {
    Lasting {
        name: "Burn".into(),
        ends: Some(Clock::default().after(seconds)),
        ..Lasting::default()
    }
}

#[test]
fn the_turn_passes_over_whoever_is_down_and_ends_with_the_last() {
    let (mut fight, [ana, bo, first, second]) = skirmish();
    fight.get_mut(first).unwrap().damage.set(10);
    assert_eq!(fight.turn(), Some(ana));
    let turns = [(); 3].map(|()| (fight.pass_turn(), fight.turn()));
    assert_eq!(turns, [(true, Some(bo)), (true, Some(second)), (false, Some(ana))]);
}

#[test]
fn removing_whoever_has_the_turn_gives_it_to_the_next_and_ends_any_aim_at_them() {
    let (mut fight, [ana, bo, first, _]) = skirmish();
    aim(&mut fight, ana, 7, &[bo, first]);
    fight.pass_turn();
    fight.retain(|one| one.id != bo);
    assert_eq!((fight.turn(), fight.get(ana).unwrap().targets()), (Some(first), &[first][..]));
}

#[test]
fn the_order_is_rearranged_a_place_at_a_time_and_stops_at_its_ends() {
    let (mut fight, [ana, bo, first, second]) = skirmish();
    fight.reorder(ana, true);
    fight.reorder(second, false);
    fight.reorder(first, true);
    let order: Vec<Id> = fight.combatants.iter().map(|one| one.id).collect();
    assert_eq!(order, [ana, first, bo, second]);
    assert_eq!(fight.likely_targets(ana), [first, second, bo, ana]);
}

#[test]
fn a_round_is_over_once_every_caster_has_cast_unless_the_last_goes_on() {
    let (mut fight, [ana, bo, ..]) = skirmish();
    fight.note_action(ana, 0);
    assert!(!fight.is_round_over_for(bo));
    fight.note_action(bo, 0);
    assert!(fight.is_round_over_for(ana) && !fight.is_round_over_for(bo));
}

#[test]
fn damage_reaches_the_targets_and_healing_stops_at_full_health() {
    let (mut fight, [ana, _, first, second]) = skirmish();
    aim(&mut fight, ana, 7, &[second, first]);
    let both = land(&mut fight, ana, Whom::Targets, Impact::Damage(4));
    assert_eq!(both, ["takes 4 damage and has 6 hit points left"; 2]);
    let news = land(&mut fight, ana, Whom::Target(0), Impact::Damage(6));
    assert_eq!(news, ["takes 6 damage and is down"]);
    assert!(fight.get(second).unwrap().is_down());
    let news = land(&mut fight, ana, Whom::Target(1), Impact::Healing(9));
    assert_eq!(news, ["is healed of 4 damage and has 10 hit points left"]);
    assert_eq!(land(&mut fight, ana, Whom::Caster, Impact::Damage(2)), ["takes 2 damage"]);
}

#[test]
fn each_spell_remembers_its_own_targets() {
    let (mut fight, [ana, bo, first, _]) = skirmish();
    aim(&mut fight, ana, 7, &[first]);
    aim(&mut fight, ana, 8, &[bo]);
    let ana = fight.get_mut(ana).unwrap();
    ana.take_up(7.into());
    assert_eq!(ana.targets(), [first]);
    ana.take_up(9.into());
    assert_eq!(ana.targets(), []);
}

#[test]
fn lingering_damage_reaches_only_those_under_that_casting() {
    let (mut fight, [ana, _, first, second]) = skirmish();
    for (target, seconds) in [(first, 12), (second, 18)] {
        aim(&mut fight, ana, 7, &[target]);
        land(&mut fight, ana, Whom::Targets, Impact::Lasting(burning(seconds)));
    }
    land(&mut fight, ana, Whom::Under(burning(12)), Impact::Damage(3));
    assert_eq!([first, second].map(|id| fight.get(id).unwrap().damage.get()), [3, 0]);
}

#[test]
fn a_spell_on_a_card_is_lengthened_and_ended_with_its_casters() {
    let mut on = Enchantment { by: 1.into(), spell: burning(12) };
    let mut watch = Watch { effects: vec![burning(60)], ..Watch::default() };
    assert!(on.follow(&watch));
    assert_eq!(on.spell, burning(60));
    (watch.clock, watch.effects) = (watch.clock.after(60), vec![burning(60), burning(120)]);
    assert!(!on.follow(&watch), "a later casting is another spell");
}
