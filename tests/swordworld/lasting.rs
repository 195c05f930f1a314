//! Lasting spells in the rolls: the caster's own bonuses, wards, dispelling, and allies' names.

use spellwright::play::{ItemId, Lasting, System};
use spellwright::systems::swordworld::effects::{self, Effect};
use spellwright::systems::swordworld::rulings::DOUBLE_SIX;
use spellwright::systems::swordworld::tables::{Boon, Feat};
use spellwright::systems::swordworld::{Action, AllyError, Flaw, SwordWorld, Target};

use crate::table::gunner;
use crate::{Table, assert_event, holding};

impl Table {
    pub fn under(&mut self, name: &str, on: &str, boon: Boon, bonus: i32) -> ItemId {
        let lasting = Lasting { name: name.into(), ..Lasting::default() };
        let effect =
            Effect { lasting, on: on.into(), boon, bonus: bonus.into(), ..Effect::default() };
        let id = self.caster().effects.next_id();
        self.caster().effects.add(effect).unwrap();
        id
    }

    /// Aims the card at a Protection on Wolf that was cast with that `total`.
    fn contest(&mut self, total: Option<i32>) {
        let id = self.under("Protection", "Wolf", Boon::Reduction, 1);
        let effect = self.player.caster.effects.item_mut(id).unwrap();
        effect.total = total;
        self.player.casting.toggle_effect(id, effect).unwrap();
    }
}

#[test]
fn the_casters_own_bonuses_enter_the_check_and_the_damage() {
    let mut table = holding("Energy Bolt");
    table.against(4);
    table.under("Curse", "Me", Boon::Checks, -3);
    table.under("Curse", "Me", Boon::Checks, -1);
    table.under("Spell Enhance", "Me", Boon::MagicPower, 1);
    table.under("Fury", "Me", Boon::Damage, 2);
    table.under("Keen Edge", "Me", Boon::WeaponDamage, 7);
    table.under("Aim", "Me", Boon::Accuracy, 7);
    table.under("Fury", "Wolf", Boon::Damage, 7);
    // 5 + 1 − 3 is a Sorcerer's check in Hard Leather.
    table.assert_chance(439, 1296);
    assert_eq!(table.shared(), table.quote());
    let entry = table.cast(&[6, 3, 2, 2, 3, 4]);
    assert_eq!((entry.total, &*entry.headline()), (Some(12), "It works: 11 damage"));
    table.take("Cure Wounds");
    assert_event(&table.cast(&[3, 4, 3, 4]), "Target: 8 healing");
}

#[test]
fn a_bonus_to_accuracy_enters_a_shot() {
    let mut table = gunner("Solid Bullet");
    table.under("Target Sight", "Me", Boon::Accuracy, 1);
    table.under("Curse", "Me", Boon::Checks, -3);
    // 8 to 12 on the dice.
    table.assert_chance(15, 36);
    table.cast(&[]);
    let entry = table.play(&Action::Fire(table.player.casting.clone()), &[4, 4, 3, 4]);
    assert_eq!((entry.total, &*entry.verdict), (Some(14), "Hit"));
}

#[test]
fn a_bonus_counts_for_its_last_round_and_not_for_the_next() {
    let mut table = holding("Energy Bolt");
    table.under("Spell Enhance", "Me", Boon::MagicPower, 1);
    let now = table.caster().clock;
    table.caster().effects[0].set_rounds_left(Some(1), now);
    assert_eq!(table.cast(&[3, 4]).total, Some(13));
    assert_eq!(table.play(&Action::Settle { full: true }, &[3, 4]).total, Some(3 + 6));
    assert_eq!(table.total("Check"), 5);
    assert_eq!(table.cast(&[3, 4]).total, Some(12));
}

#[test]
fn a_printed_card_has_none_of_todays_state() {
    let mut table = holding("Energy Bolt");
    table.under("Spell Enhance", "Me", Boon::MagicPower, 1);
    table.against(4);
    table.player.casting.aim.modifier.set(-2);
    table.caster().mp.set(0);
    SwordWorld::for_paper(&mut table.player.caster, &mut table.player.casting);
    assert_eq!((table.total("Check"), table.quote().chance, table.flaws()), (5, None, vec![]));
}

#[test]
fn two_protections_and_a_field_protection_take_2_off_damage() {
    let mut table = holding("Energy Bolt");
    for name in ["Protection", "Protection", "Field Protection"] {
        table.under(name, "Wolf", Boon::Reduction, 1);
    }
    let taken = |damage| effects::damage_taken(&table.player.caster.effects, "Wolf", damage);
    assert_eq!([8, 1, 0].map(taken), [6, 0, 0]);
    table.player.casting.targets = vec![Target::friend("Wolf")].into();
    assert_event(&table.cast(&[3, 4, 3, 4]), "Wolf: 8 damage, 6 after lasting spells");
}

#[test]
fn dispel_magic_must_beat_the_total_that_cast_the_spell() {
    let mut table = holding("Dispel Magic");
    table.against(50);
    table.contest(Some(12));
    // 8 to 12 on the dice.
    table.assert_chance(15, 36);
    assert_eq!(table.shared(), table.quote());
    let tie = table.cast(&[3, 4]);
    assert_event(&tie, "Protection on Wolf: it holds");
    assert_eq!((&*tie.needed, table.caster().effects.len()), ("13 or more", 1));
    assert!(table.player.casting.targets.is_empty(), "the choice is for one cast");

    table.caster().effects.clear();
    table.contest(Some(12));
    assert_event(&table.cast(&[4, 4]), "Protection on Wolf: dispelled");
    assert_eq!((table.mp(), table.caster().effects.len()), (24, 0));
}

#[test]
fn the_gm_rules_on_dispelling_a_spell_whose_total_is_secret() {
    let mut table = holding("Dispel Magic");
    table.against(0);
    table.contest(None);
    assert_eq!(table.quote().chance, None);
    table.cast(&[3, 4]);
    let entry = table.play(&Action::Settle { full: true }, &[]);
    assert_event(&entry, "Protection on Wolf: dispelled");
    assert!(table.caster().effects.is_empty());
}

#[test]
fn each_spell_to_dispel_is_a_target_and_must_still_be_there() {
    let mut table = holding("Dispel Magic");
    table.caster().sheet.feats[Feat::Targets] = true;
    table.contest(Some(9));
    table.contest(Some(30));
    assert_eq!(table.quote().cost, 6);
    let mut ended = Table { player: table.player.clone(), rules: table.rules.clone() };
    ended.caster().effects.remove(0);
    assert_eq!(ended.flaws(), [Flaw::Ended]);
    assert_eq!(table.cast(&[3, 4]).headline(), "It works on 1 of 2 targets");
    assert_eq!(table.caster().effects[0].total, Some(30));
}

#[test]
fn the_group_sets_what_a_double_6_adds() {
    for (bonus, total) in [(5, 21), (0, 16), (2, 18)] {
        let mut table = holding("Field Protection");
        table.rule(&DOUBLE_SIX, bonus);
        assert_eq!(table.cast(&[6, 6]).total, Some(total));
        assert_eq!(table.caster().effects[0].total, Some(total));
    }
}

#[test]
fn the_gms_word_on_a_spell_without_damage_is_logged() {
    let mut table = holding("Sleep");
    table.cast(&[3, 4]);
    let entry = table.play(&Action::Settle { full: false }, &[]);
    assert_eq!((&*entry.title, &*entry.verdict), ("Sleep", "Resisted"));
}

#[test]
fn an_allys_spells_follow_a_new_name() {
    let mut table = holding("Field Protection");
    let wolf = table.caster().allies.next_id();
    for ally in ["Wolf", "Fox"] {
        table.player.caster.add_ally(ally, &mut table.player.casting).unwrap();
    }
    table.cast(&[3, 4]);
    let (caster, casting) = (&mut table.player.caster, &mut table.player.casting);
    for (name, fault) in
        [(" ", AllyError::Unnamed), ("fox", AllyError::Taken), ("ME", AllyError::Taken)]
    {
        assert_eq!(caster.rename_ally(wolf, name, casting), Err(fault));
    }
    caster.rename_ally(wolf, "Wulfric", casting).unwrap();
    assert_eq!(effects::people(&caster.effects), ["Wulfric", "Fox"]);
    assert!(casting.is_on("Wulfric") && !casting.is_on("Wolf"));
    caster.remove_ally(wolf, casting);
    assert_eq!((casting.targets.len(), caster.effects.len()), (1, 2));
}
