use spellwright::systems::rip::rulings::REJECTION;
use spellwright::systems::rip::tables::{Magic, Size, Skill};
use spellwright::systems::rip::{Action, Artifact, Flaw, Source, Talent};

use crate::support::assert_says;
use crate::{Table, assert_chance, counterspell, custom, spell};

fn draw(dice: i32) -> Action {
    Action::Draw { dice: dice.into(), source: Some(Source::Area) }
}

fn with_artifact(mana: i32, tapped: bool) -> (Table, Source) {
    let mut table = counterspell();
    let artifact = Artifact {
        serial: 0,
        name: "Staff".into(),
        mana: mana.into(),
        capacity: Some(10.into()),
        tapped,
    };
    table.caster().artifacts.add(artifact).unwrap();
    (table, Source::Artifact(0))
}

#[test]
fn two_sixes_are_safe_with_mana_control_2_and_leak_with_1() {
    let mut table = counterspell();
    table.caster().pool.set(3);
    assert_eq!((table.play(&draw(5), &[1, 2, 5, 6, 6]).total, table.pool()), (Some(6), 9));
    table.caster().pool.set(3);
    table.skill(Skill::ManaControl, 1);
    let entry = table.play(&draw(5), &[1, 2, 5, 6, 6, 1]);
    assert_eq!((entry.total, &*entry.verdict, table.pool()), (Some(9), "Mana leaks", 0));
    assert_says(&entry, "A new turn");
}

#[test]
fn five_dice_leak_less_with_each_level_of_mana_control() {
    for (control, ways) in [(0, 4651.0), (1, 1526.0), (2, 276.0), (3, 26.0)] {
        let mut table = counterspell();
        table.skill(Skill::ManaControl, control);
        table.casting().dice.set(5);
        assert_chance(table.quote().danger, ways / 7776.0);
    }
}

#[test]
fn an_area_limits_the_dice_or_forces_more() {
    let mut table = counterspell();
    table.casting().dice.set(6);
    assert_eq!(table.flaws(), [Flaw::Area]);
    assert_eq!(table.refused(&draw(6)), "This area allows at most 5 dice in a draw.");
    (table.casting().dice, table.caster().area.forced) = (5.into(), 3.into());
    assert_chance(table.quote().danger, 75497.0 / 559_872.0);
    table.caster().area.limit = None;
    assert_says(&table.play(&draw(7), &[2; 10]), "seen in the air");
    table.caster().area.limit = Some(0.into());
    assert_eq!(table.refused(&draw(1)), "There is no mana to draw here.");
    table.casting().dice.set(0);
    assert_eq!(table.flaws(), [], "mana in the pool can still be cast");
    table.caster().pool.set(0);
    assert_eq!(table.flaws(), [Flaw::NoMana]);
}

#[test]
fn a_counter_on_four_dice_is_less_safe_than_it_sounds() {
    for (control, enough, leak) in [(2, 193.0 / 216.0, 7.0 / 432.0), (1, 7.0 / 9.0, 19.0 / 144.0)] {
        let mut table = counterspell();
        table.skill(Skill::ManaControl, control);
        let odds = table.wager(|wager| wager.odds(0, 4));
        assert_chance(odds.short, 13.0 / 144.0);
        assert_chance(odds.leak, leak);
        assert_chance(odds.short, 1.0 - enough - odds.leak.get());
    }
}

#[test]
fn an_overdraw_takes_the_pool_and_the_committed_mana_and_casts_nothing() {
    let mut table = counterspell();
    table.bet(2, 3);
    table.caster().pool.set(5);
    assert_eq!(table.cast(&[6, 6, 6, 2]).total, Some(11));
    assert_eq!((table.pool(), table.caster().weaving.is_some()), (0, false));
}

#[test]
fn drawing_with_a_magic_raises_the_limit_and_needs_that_magic() {
    let mut table = counterspell();
    (table.casting().source, table.casting().dice) =
        (Source::Magic { magic: Magic::Dark, more: 3.into() }, 8.into());
    assert_eq!(table.flaws(), [Flaw::Source]);
    table.magic(Magic::Dark, 1);
    assert_says(&table.cast(&[2; 8]), "easily notice");
    table.casting().dice.set(9);
    assert_eq!(table.flaws(), [Flaw::Area]);
}

#[test]
fn a_store_has_no_limit_on_dice_but_gives_only_what_it_holds() {
    let (mut table, source) = with_artifact(4, false);
    table.caster().area.limit = Some(0.into());
    let from_it = Action::Draw { dice: 7.into(), source: Some(source) };
    table.play(&from_it, &[2, 2, 2, 2, 2, 6, 1]);
    assert_eq!((table.pool(), table.caster().artifacts[0].mana.get()), (4, 0));
    assert!(table.refused(&from_it).contains("no store"));
}

#[test]
fn mana_storing_refills_an_artifact_on_a_casting_test() {
    let (mut table, _) = with_artifact(4, false);
    table.caster().pool.set(8);
    table.play(&Action::refill(Source::Artifact(0)), &[2, 2, 3]);
    assert_eq!(table.pool(), 8);
    table.play(&Action::refill(Source::Artifact(0)), &[2, 2, 4]);
    assert_eq!((table.pool(), table.caster().artifacts[0].mana.get()), (2, 10));
    table.magic(Magic::Primal, 0);
    assert!(table.refused(&Action::refill(Source::Artifact(0))).contains("Primal 1"));
}

#[test]
fn draining_needs_primal_and_a_mana_control_test() {
    let (mut table, source) = with_artifact(5, true);
    assert!(
        table.refused(&Action::Draw { dice: 1.into(), source: Some(source) }).contains("no store")
    );
    table.play(&Action::Drain { mana: 9.into(), source }, &[1, 4]);
    assert_eq!((table.pool(), table.caster().artifacts[0].mana.get()), (5, 0));
    let enchantment = Action::Drain { mana: 3.into(), source: Source::Area };
    assert_eq!((table.play(&enchantment, &[3, 3, 1]).total, table.pool()), (Some(8), 0));
    table.magic(Magic::Primal, 0);
    assert_eq!(table.refused(&enchantment), "Draining needs Primal magic.");
}

#[test]
fn rejection_has_four_readings() {
    let rejecting = |reading| {
        let mut table = counterspell();
        table.choose(&REJECTION, reading);
        table.caster().rejection.set(2);
        table
    };
    assert_eq!(
        rejecting("Mana Control −1 when drawing").play(&draw(3), &[6, 2, 2, 1]).verdict,
        "Mana leaks"
    );
    assert_eq!(rejecting("One die fewer").play(&draw(3), &[6]).total, Some(2));
    assert_eq!(rejecting("One mana less").play(&draw(3), &[6, 6, 2]).total, Some(3));
    let mut table = rejecting("The drawing magic −1");
    assert_eq!(table.play(&draw(3), &[6, 6, 2]).total, Some(5));
    table.casting().source = Source::Magic { magic: Magic::Elemental, more: 1.into() };
    assert_eq!(table.flaws(), [Flaw::Source]);
}

#[test]
fn an_innate_power_cannot_draw_with_a_magic() {
    let mut table = spell(&[], 2);
    table.design().parts.add(custom("New power", 1, true)).unwrap();
    table.caster().talents.add(Talent::new_power()).unwrap();
    table.casting().source = Source::Magic { magic: Magic::Elemental, more: 2.into() };
    assert_eq!(table.flaws(), [Flaw::InnateDraw]);
    assert!(table.shared().problems.has(Flaw::InnateDraw));
    assert!(table.refused(&table.action()).contains("cannot draw with a magic"));
    table.bet(2, 0);
    assert_eq!(table.flaws(), [], "the pool is any spell’s to use");
}

#[test]
fn primal_cannot_raise_the_limit_and_elemental_by_no_more_than_five() {
    for (magic, most) in [(Magic::Primal, 0), (Magic::Elemental, 5)] {
        let mut table = counterspell();
        for (more, flaws) in [(most, vec![]), (most + 1, vec![Flaw::Source])] {
            table.casting().source = Source::Magic { magic, more: more.into() };
            assert_eq!(table.flaws(), flaws);
        }
    }
}

#[test]
fn a_sacrifice_feeds_one_draw() {
    let mut table = counterspell();
    table.magic(Magic::Dark, 1);
    let source = Source::sacrificing(Size::Rat);
    table.casting().source = source;
    table.play(&Action::Draw { dice: 6.into(), source: Some(source) }, &[2; 6]);
    assert_eq!(table.casting().source, Source::Area);
    table.casting().source = source;
    table.cast(&[2; 4]);
    assert_eq!(table.casting().source, Source::Area);
}
