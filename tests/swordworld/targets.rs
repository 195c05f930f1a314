//! How many a spell reaches, what that costs, and what each feat does for a card.

use spellwright::dice::{Dice, RandomDice};
use spellwright::play::Choice;
use spellwright::systems::swordworld::tables::{Class, Feat, Timing};
use spellwright::systems::swordworld::{Action, Card, Flaw, Gun};

use crate::table::gunner;
use crate::{Table, assert_event, holding};

fn at(count: usize, card: &str) -> Table {
    let mut table = holding(card);
    table.level(Class::Sorcerer, 6);
    table.caster().sheet.feats[Feat::Targets] = true;
    table.player.casting.set_target_count(count);
    table
}

fn fire(table: &Table) -> Action {
    Action::Fire(table.player.casting.clone())
}

#[test]
fn each_target_beyond_the_cards_is_paid_for() {
    let mut table = at(5, "Energy Bolt");
    table.player.casting.metamagic.set(Feat::Targets, 2);
    assert_eq!((table.quote().cost, table.flaws()), (25, vec![]));
    assert_eq!(table.shared(), table.quote());
    table.cast(&[3, 4]);
    assert_eq!(table.mp(), 5);

    let mut table = at(0, "Cure Wounds");
    for ally in ["Wolf", "Fox", "Pete"] {
        table.player.caster.add_ally(ally, &mut table.player.casting).unwrap();
    }
    assert_eq!(table.quote().cost, 9);
    table.caster().sheet.feats[Feat::Targets] = false;
    assert_eq!((table.quote().cost, table.flaws()), (9, vec![Flaw::Targets]));
}

#[test]
fn an_area_holds_its_own_number_for_one_price() {
    for (card, count, cost) in [
        ("Fireball", 5, 8),
        ("Fireball", 6, 16),
        ("Fireball", 11, 24),
        ("Field Protection", 4, 2),
        ("Lightning", 20, 7),
    ] {
        assert_eq!(at(count, card).quote().cost, cost, "{card} on {count}");
    }
    let mut wide = at(12, "Fireball");
    wide.player.casting.metamagic.set(Feat::Area, 2);
    assert_eq!(wide.quote().cost, 16);
}

#[test]
fn a_cards_target_gives_how_many_it_reaches() {
    for (target, most) in [
        ("", 1),
        ("1 character", 1),
        ("５", 5),
        ("up to 3 targets", 3),
        ("1 area (3m radius)/5", 5),
        ("1エリア(半径5m)/15", 15),
        ("All", 20),
        ("ally", 1),
        ("3 bullets", 1),
        ("10m radius", 1),
        ("up to 10 liters of liquid", 1),
        ("0", 1),
    ] {
        assert_eq!(
            Card { target: target.into(), ..Card::default() }.most_targets(),
            most,
            "{target}"
        );
    }
}

#[test]
fn the_multiplier_and_the_number_of_targets_follow_each_other() {
    let (mut table, mut dice) = (at(0, "Energy Bolt"), RandomDice::seeded(4));
    let card = table.working().card;
    for _ in 0..200 {
        let (casting, number) = (&mut table.player.casting, dice.face(8).unwrap() as usize);
        if dice.face(2).unwrap() == 1 {
            casting.set_target_count(number);
        } else {
            casting.set_times(Feat::Targets, number as i32, &card);
        }
        assert_eq!(casting.target_count(&card), number);
        assert_eq!(table.quote().cost, 5 * number as i32);
    }
    let casting = &mut table.player.casting;
    casting.set_target_count(3);
    casting.set_times(Feat::Targets, 3, &card);
    casting.remove_target(casting.targets.ids()[0]);
    assert_eq!(table.quote().cost, 10);
}

#[test]
fn a_feat_that_would_do_nothing_says_so() {
    let idle = |card: &Card| -> Vec<Feat> {
        Feat::ALL.iter().copied().filter(|feat| feat.why_idle(card).is_some()).collect()
    };
    let [bolt, bullet, heal] =
        ["Energy Bolt", "Solid Bullet", "Whisper Heal"].map(|name| holding(name).working().card);
    assert_eq!(idle(&bolt), [Feat::Time, Feat::Area]);
    assert_eq!(idle(&bullet), Feat::ALL[..5]);
    assert_eq!(idle(&heal), [Feat::Time, Feat::PowerAssurance]);
    let touch = Card { range: "Touch".into(), timing: Timing::Minor, duration: 3.into(), ..bolt };
    assert_eq!(idle(&touch), [Feat::Distance, Feat::Area, Feat::Accuracy]);

    let mut table = holding("Sleep");
    table.caster().sheet.feats[Feat::PowerAssurance] = true;
    table.player.casting.metamagic.toggle(Feat::PowerAssurance);
    assert_eq!((table.quote().cost, table.flaws()), (10, vec![]));
    assert_eq!(
        table.shared().problems[0].reason,
        "Metamagic/Power Assurance costs MP and does nothing, because this card has no Power roll."
    );
}

#[test]
fn a_feat_says_what_it_makes_of_the_cards_figure() {
    let (range, target) = ("30 m".into(), "5".into());
    let card = Card { range, target, duration: 18.into(), ..Card::default() };
    assert_eq!(
        [Feat::Targets, Feat::Distance, Feat::Time].map(|feat| feat.gives(3, &card).unwrap()),
        ["It reaches 15 targets.", "Its range is 90 m.", "It lasts 54 rounds."]
    );
    assert_eq!(Feat::Distance.gives(2, &Card { range: "10-50 m".into(), ..card }), None);
}

#[test]
fn one_bullet_hits_one_target() {
    let mut table = gunner("Solid Bullet");
    table.caster().sheet.feats[Feat::Targets] = true;
    table.player.casting.set_target_count(3);
    assert_eq!((table.quote().cost, table.flaws()), (1, vec![Flaw::Bullet]));
    table.player.casting.set_target_count(1);
    table.player.casting.metamagic.set(Feat::Targets, 3);
    table.cast(&[]);
    table.player.casting.set_target_count(5);
    let entry = table.play(&fire(&table), &[4, 5, 3, 4]);
    assert_eq!(entry.headline(), "It hits: 9 damage");
}

#[test]
fn fire_goes_to_the_bullets_own_target_whatever_card_is_open() {
    let mut table = gunner("Healing Bullet");
    table.player.caster.add_ally("Wolf", &mut table.player.casting).unwrap();
    table.cast(&[]);
    let bullet = table.caster().bullet.as_ref().unwrap();
    assert_eq!(bullet.in_the_gun(), "Healing Bullet is in the gun, aimed at Wolf.");
    table.take("Cure Wounds");
    table.player.casting.toggle_friend("Me").unwrap();
    table.player.casting.aim.willing = Some(false);
    assert_event(&table.play(&fire(&table), &[1, 2, 6, 6]), "Wolf: 8 healing");
}

#[test]
fn fire_needs_the_gun_to_be_loaded_still() {
    let mut table = gunner("Solid Bullet");
    table.cast(&[]);
    table.edit_caster(|caster| caster.guns[0].loaded.set(0));
    assert_eq!(table.refused(&fire(&table)), "The gun is empty. Reload it first.");
    table.caster().guns.clear();
    assert_eq!(table.refused(&fire(&table)), "A bullet spell needs a gun in hand.");

    table.caster().guns = vec![Gun { loaded: 0.into(), ..Gun::default() }].into();
    table.player.draft.gm.overrule(Flaw::Empty, true);
    table.cast(&[]);
    assert_eq!(table.play(&fire(&table), &[4, 4]).verdict, "Evaded");
}

#[test]
fn a_modifier_and_a_waiver_last_for_one_check() {
    let mut table = holding("Sleep");
    table.player.casting.aim.modifier.set(2);
    table.player.casting.aim.willing = Some(true);
    assert_eq!(table.cast(&[3, 4]).total, Some(14));
    let next = table.cast(&[3, 4]);
    assert_eq!((next.total, &*next.headline()), (Some(12), "It works unless resisted"));

    let mut table = gunner("Solid Bullet");
    table.player.casting.aim.modifier.set(-2);
    table.cast(&[]);
    assert_eq!(table.play(&fire(&table), &[3, 4]).total, Some(10));
    assert_eq!(table.player.casting.aim.modifier.get(), 0);
}

#[test]
fn targeting_sight_steadies_the_shot_in_every_round() {
    let mut table = gunner("Solid Bullet");
    let totals = [(); 2].map(|()| {
        table.take("Targeting Sight");
        table.cast(&[]);
        table.take("Solid Bullet");
        table.player.casting.aim.evasion = Some(30.into());
        table.cast(&[]);
        table.play(&fire(&table), &[3, 4]).total.unwrap()
    });
    let unaided = {
        table.cast(&[]);
        table.play(&fire(&table), &[3, 4]).total.unwrap()
    };
    assert_eq!(totals, [unaided + 1; 2]);
}

#[test]
fn a_shot_meets_its_lone_targets_own_evasion() {
    let mut table = gunner("Solid Bullet");
    table.player.casting.aim.evasion = Some(8.into());
    table.player.casting.set_target_count(1);
    table.player.casting.targets[0].evasion = Some(15.into());
    table.cast(&[]);
    assert_eq!(table.play(&fire(&table), &[3, 4]).needed, "16 or more");
}

#[test]
fn a_spell_on_numbered_friends_is_not_on_later_numbered_foes() {
    let mut table = at(2, "Field Protection");
    table.level(Class::Conjurer, 1);
    table.cast(&[3, 4]);
    let names: Vec<&str> = table.player.caster.effects.iter().map(|effect| &*effect.on).collect();
    assert_eq!(names, ["Ally 1", "Ally 2"]);
}
