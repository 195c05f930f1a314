//! Pools and their maximums, accessory slots, the purse, and the GM's word on loot and favour.

use spellwright::play::{HOUR, System};
use spellwright::systems::swordworld::rulings::{DOUBLE_SIX, EMPTY_CASTER, EXPERIENCE, RECOVERY};
use spellwright::systems::swordworld::tables::{Class, Element, Holding, Stance, Ware};
use spellwright::systems::swordworld::{Action, Flaw, SwordWorld};

use crate::table::gunner;
use crate::{Table, assert_event, holding};

fn buy(ware: Ware, price: Option<i32>) -> Action {
    Action::Buy { ware, price: price.map(Into::into) }
}

fn purse(table: &Table) -> i32 {
    table.player.caster.purse.unwrap().get()
}

#[test]
fn mp_follows_the_sheet() {
    let mut table = Table::new();
    table.edit_caster(|caster| caster.sheet.spirit.set(3));
    assert_eq!(table.mp(), 18);
    table.edit_caster(|caster| caster.sheet.classes[Class::Conjurer].level.set(2));
    assert_eq!(table.mp(), 24);
    table.cast(&[3, 4]);
    table.edit_caster(|caster| caster.sheet.typed_mp = Some(40.into()));
    assert_eq!(table.mp(), 19);
    table.edit_caster(|caster| caster.mp.set(500));
    assert_eq!(table.mp(), 40);
}

#[test]
fn a_gun_holds_no_more_than_its_magazine() {
    let mut table = gunner("Solid Bullet");
    let mut after = |magazine: i32, loaded: Option<i32>| {
        table.edit_caster(|caster| {
            let gun = &mut caster.guns[0];
            (gun.magazine, gun.loaded) = (magazine.into(), loaded.map_or(gun.loaded, Into::into));
        });
        table.caster().guns[0].loaded.get()
    };
    assert_eq!(after(3, Some(9)), 3);
    assert_eq!(after(6, None), 6);
    assert_eq!(after(6, Some(4)), 4);
    assert_eq!(after(8, None), 4);
    assert_eq!(after(2, None), 2);
}

#[test]
fn new_morning_says_how_long_it_rests_and_leaves_no_more_than_the_maximum() {
    let mut table = Table::new();
    table.caster().sheet.spirit.set(3);
    table.play(&Action::Wait { seconds: 14 * HOUR as u32 }, &[]);
    assert_event(&table.play(&Action::Morning, &[]), "You rest for 10 h");
    assert_eq!(table.mp(), 18);
    table.caster().mp.set(0);
    table.play(&Action::Wait { seconds: 45 * HOUR as u32 / 2 }, &[]);
    assert_event(&table.play(&Action::Morning, &[]), "You rest for 1 h 30 min");
    assert_eq!(table.mp(), 4, "a quarter of 18, rounded down");
}

#[test]
fn a_magisphere_takes_an_accessory_slot() {
    let mut table = gunner("Solid Bullet");
    table.level(Class::FairyTamer, 1);
    table.caster().gem_slots.set(2);
    for element in [Element::Wind, Element::Light] {
        table.play(&Action::Contract(element), &[]);
    }
    assert_eq!((table.caster().gems_worn(), table.flaws()), (1, vec![]));
    table.caster().stance[Stance::GemBox] = true;
    assert_eq!(table.caster().gems_worn(), 2);
    table.caster().stance[Stance::LargeSphere] = true;
    assert_eq!((table.caster().gems_worn(), table.flaws()), (0, vec![]));
    table.caster().gem_slots.set(1);
    assert_eq!(table.flaws(), [Flaw::Slots]);
}

#[test]
fn the_purse_pays_for_implements_symbols_and_gems() {
    let mut table = holding("Sleep");
    table.caster().purse = Some(320.into());
    table.caster().stance[Stance::Implement] = false;
    table.caster().stance[Stance::Symbol] = false;
    assert_event(&table.play(&buy(Ware::Implement, None), &[]), "Purse 320 → 220 G");
    assert_eq!(table.flaws(), []);
    table.play(&buy(Ware::Symbol, None), &[]);
    assert!(table.caster().stance[Stance::Symbol]);
    table.play(&buy(Ware::Gem, None), &[]);
    table.level(Class::FairyTamer, 2);
    table.play(&Action::Contract(Element::Wind), &[]);
    assert_eq!((purse(&table), table.caster().spare_gems.get()), (70, 0));
    table.play(&Action::Contract(Element::Light), &[]);
    assert_eq!(
        table.refused(&Action::Contract(Element::Fire)),
        "That costs 50 G, and your purse holds 20 G."
    );
}

#[test]
fn a_magispheres_price_is_typed_and_decoration_doubles_it() {
    let mut table = Table::new();
    table.play(&buy(Ware::LargeSphere, None), &[]);
    assert!(table.caster().stance[Stance::LargeSphere] && table.caster().purse.is_none());
    table.caster().purse = Some(1000.into());
    assert!(table.refused(&buy(Ware::SmallSphere, None)).contains("gives no price"));
    table.play(&buy(Ware::DecoratedSphere, Some(200)), &[]);
    table.play(&buy(Ware::Implement, Some(110)), &[]);
    assert_eq!((purse(&table), table.caster().stance[Stance::SmallSphere]), (490, true));
}

#[test]
fn the_gms_word_on_loot_and_favour_is_logged() {
    let mut table = Table::new();
    table.level(Class::FairyTamer, 1);
    table.caster().purse = Some(0.into());
    let entry = table.play(&Action::ApproveLoot { gem: None }, &[]);
    assert_eq!(entry.title, "The GM approves a looted Gem");
    table.play(&Action::Contract(Element::Wind), &[]);
    let approve = Action::ApproveLoot { gem: Some(table.caster().gems.ids()[0]) };
    assert_eq!(table.refused(&approve), "That Gem is not waiting for the GM.");
    table.caster().gems[0].holding = Holding::Looted;
    assert_event(&table.play(&approve, &[]), "The Wind Gem is now worn");
    assert_eq!(table.caster().gems_worn(), 1);

    assert_eq!(table.play(&Action::Favour { lost: true }, &[]).title, "Favour lost");
    assert!(table.caster().stance[Stance::Disfavoured]);
}

#[test]
fn the_reference_gives_the_groups_rulings() {
    let mut table = Table::new();
    let values = |table: &Table| -> Vec<String> {
        let mut topics = SwordWorld::reference(&table.rules);
        topics.retain(|topic| ["The check", "MP and mako stones"].contains(&topic.title));
        assert!(topics.iter().all(|topic| !topic.text.contains('5')));
        topics.into_iter().flat_map(|topic| topic.rows).map(|row| row.value).collect()
    };
    assert_eq!(values(&table), ["50 XP", "5", "A stone can pay (inferred)", "6 (house)"]);
    table.choose(&EXPERIENCE, "Only when resisting");
    table.rule(&DOUBLE_SIX, 0);
    table.choose(&EMPTY_CASTER, "Never");
    table.rule(&RECOVERY, 8);
    assert_eq!(values(&table), ["50 XP, only when resisting", "0", "Never (GM)", "8 (GM)"]);
}
