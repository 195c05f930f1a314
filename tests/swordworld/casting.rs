//! Paying, the check, resistance and Power.

use spellwright::dice::MyDice;
use spellwright::play::{Adjustment, Choice, Context, Progress, Tone};
use spellwright::systems::swordworld::rulings::{EMPTY_CASTER, EXPERIENCE};
use spellwright::systems::swordworld::tables::{Class, Defence, Feat, Resistance, Timing};
use spellwright::systems::swordworld::{Action, Flaw, Target, Total};

use crate::{Table, assert_event, holding};

fn costing(cost: i32, mp: i32, stones: &[i32]) -> Table {
    let mut table = holding("Sleep");
    table.card().mp.set(cost);
    table.caster().mp.set(mp);
    table.caster().stones = stones.iter().map(|&points| points.into()).collect();
    table.player.casting.stone.set(stones[0]);
    table
}

fn with_feat(table: &mut Table, feat: Feat, times: i32) {
    table.caster().sheet.feats[feat] = true;
    table.player.casting.metamagic.set(feat, times);
}

#[test]
fn the_ready_made_caster_opens_on_energy_bolt() {
    let mut table = Table::new();
    assert_eq!(
        (table.player.draft.title(), table.quote().cost, table.mp()),
        ("Energy Bolt", 5, 30)
    );
    assert_eq!((table.quote().chance, table.quote().problems.len()), (None, 0));
    assert_eq!(
        (
            table.total(Total::MagicPower.name()),
            holding("Cure Wounds").total(Total::MagicPower.name())
        ),
        (5, 4)
    );
    table.against(4);
    assert_eq!(table.quote().chance.unwrap().to_string(), "55.5%");
}

#[test]
fn figures_are_derived_unless_typed() {
    let mut sheet = Table::new().player.caster.sheet;
    (sheet.spirit, sheet.vitality, sheet.other_level) = (23.into(), 11.into(), 4.into());
    let figures = |sheet: &spellwright::systems::swordworld::Sheet| {
        [sheet.most_mp(), sheet.defence(Defence::Willpower), sheet.defence(Defence::Fortitude)]
            .map(|it| it.total())
    };
    assert_eq!(figures(&sheet), [23 + 15, 4 + 3, 4 + 1]);
    (sheet.typed_mp, sheet.typed_willpower) = (Some(50.into()), Some(0.into()));
    assert_eq!(figures(&sheet), [50, 0, 5]);
    assert!(!sheet.is_wizard());
    sheet.classes[Class::Conjurer].level.set(1);
    assert!(sheet.is_wizard());
}

#[test]
fn the_books_sleep_makes_14_and_the_resisters_double_1_earns_50_xp() {
    let mut table = holding("Sleep");
    table.against(4);
    let entry = table.cast(&[6, 3, 1, 1]);
    assert_eq!((entry.total, &*entry.verdict), (Some(14), "Full effect"));
    assert_event(&entry, "Target rolls 6, a double 1: +50 XP");
    assert_eq!((table.mp(), table.caster().experience.get()), (25, 0));
}

#[test]
fn a_tie_goes_to_the_resister() {
    let mut table = holding("Sleep");
    table.against(4);
    assert_eq!(table.cast(&[6, 3, 5, 5]).verdict, "Resisted");
    assert_eq!(table.cast(&[6, 3, 5, 4]).verdict, "Full effect");
}

#[test]
fn only_a_double_6_resists_a_double_6_which_counts_5_higher() {
    let mut table = holding("Sleep");
    table.against(50);
    let entry = table.cast(&[6, 6, 6, 5]);
    assert_eq!((entry.total, &*entry.verdict), (Some(22), "Full effect"));
    table.against(0);
    assert_eq!(table.cast(&[6, 6, 6, 6]).verdict, "Resisted");
}

#[test]
fn a_stone_pays_part_and_shatters() {
    let mut table = costing(10, 12, &[3]);
    table.cast(&[3, 4]);
    assert_eq!((table.mp(), table.caster().stones.len()), (5, 0));
}

#[test]
fn a_stone_can_be_spared() {
    let mut table = costing(10, 12, &[5]);
    table.player.casting.from_stone = Some(2.into());
    table.cast(&[3, 4]);
    assert_eq!((table.mp(), table.caster().stones[0].get()), (4, 3));
}

#[test]
fn two_stones_cannot_share_a_cost() {
    let mut table = costing(10, 4, &[3, 3]);
    assert!(table.refused(&table.action()).contains("needs 7 MP"));
}

#[test]
fn a_stone_pays_at_0_mp_unless_the_group_is_strict() {
    let mut table = costing(3, 0, &[5]);
    table.cast(&[3, 4]);
    assert_eq!((table.mp(), table.caster().stones[0].get()), (0, 2));
    let mut table = costing(3, 0, &[5]);
    table.choose(&EMPTY_CASTER, "Never");
    assert_eq!(table.refused(&table.action()), "At 0 MP no spell can be cast.");
    assert_eq!(costing(0, 0, &[5]).flaws(), [Flaw::Mp]);
}

#[test]
fn a_double_1_fails_whatever_the_magic_power() {
    let mut table = holding("Sleep");
    table.card().duration.set(18);
    table.caster().mp.set(12);
    table.caster().sheet.classes[Class::Sorcerer].magic_power = Some(20.into());
    assert_eq!(table.cast(&[1, 1]).tone, Tone::Dire);
    let caster = &table.player.caster;
    assert_eq!((caster.mp.get(), caster.experience.get(), caster.effects.len()), (7, 50, 0));
    assert!(caster.awaiting.is_none());
    table.choose(&EXPERIENCE, "Only when resisting");
    table.cast(&[1, 1]);
    assert_eq!((table.caster().double_ones.get(), table.caster().experience.get()), (2, 50));
}

#[test]
fn power_20_with_magic_power_5() {
    for (resister, dice, said) in [
        ([2, 2], &[3, 4][..], "10 damage"),
        ([2, 2], &[5, 5, 4, 6, 3, 4], "26 damage, a critical"),
        ([2, 2], &[5, 5, 1, 1], "13 damage, a critical"),
        ([2, 2], &[1, 1], "0 damage, a double 1"),
        ([6, 5], &[6, 6], "8 damage (halved)"),
    ] {
        let mut table = holding("Reaping Slash");
        table.against(4);
        assert_event(
            &table.cast(&[&[6, 3], &resister[..], dice].concat()),
            &format!("Target: {said}"),
        );
        assert_eq!(table.caster().experience.get(), 0, "a Power roll is no check");
    }
    assert!((holding("Reaping Slash").working().full.mean() - 10.861).abs() < 0.0005);
}

#[test]
fn healing_has_no_criticals_and_is_not_resisted_unless_the_target_is_unwilling() {
    let mut table = holding("Cure Wounds");
    table.against(4);
    table.assert_chance(35, 36);
    assert_event(&table.cast(&[1, 2, 5, 5]), "Target: 9 healing");
    table.player.casting.aim.willing = Some(false);
    assert_event(&table.cast(&[1, 2, 3, 3]), "Target: no effect");
}

#[test]
fn a_willing_only_spell_does_nothing_to_the_unwilling() {
    let mut table = holding("Sleep");
    table.card().resistance = Resistance::Optional;
    table.player.casting.aim.willing = Some(false);
    table.assert_chance(0, 36);
    assert_event(&table.cast(&[6, 5]), "Target: no effect");
}

#[test]
fn several_targets_resist_one_total() {
    let mut table = holding("Energy Bolt");
    table.against(4);
    let tough = Target { name: "Ogre".into(), resistance: Some(9.into()), ..Target::default() };
    table.caster().sheet.feats[Feat::Targets] = true;
    table.player.casting.targets =
        vec![Target::default(), tough, Target { willing: true, ..Target::default() }].into();
    let entry = table.cast(&[6, 3, 3, 3, 3, 4, 3, 3, 3, 4, 4, 4]);
    assert_eq!(entry.verdict, "Full effect on 2 of 3");
    for said in ["Target 1: 8 damage", "Ogre: 4 damage (halved)", "Target 3: 9 damage"] {
        assert_event(&entry, said);
    }
}

#[test]
fn the_gm_resists_in_secret_and_the_player_then_rolls_power() {
    let mut table = holding("Energy Bolt");
    with_feat(&mut table, Feat::Targets, 2);
    let entry = table.cast(&[6, 3]);
    assert_eq!(
        (entry.total, &*entry.verdict),
        (Some(14), "Against Willpower: resisting halves it")
    );
    assert_eq!(table.play(&Action::Settle { full: true }, &[5, 5, 3, 4]).total, Some(5 + 3 + 5));
    table.play(&Action::Wait { seconds: 10 }, &[]);
    assert_eq!(table.play(&Action::Settle { full: false }, &[5, 5]).total, Some(5));
    assert_eq!(table.refused(&Action::Settle { full: true }), "No spell is waiting for the GM.");
    table.cast(&[6, 3]);
    table.cast(&[2, 3]);
    assert_eq!(
        (table.mp(), table.caster().awaiting.as_ref().unwrap().total),
        (0, 10),
        "a verdict never blocks"
    );
}

#[test]
fn a_minor_action_has_no_check_and_a_target_number_of_0() {
    let mut table = holding("Sleep");
    table.card().timing = Timing::Minor;
    table.against(0);
    table.assert_chance(1, 36);
    let entry = table.cast(&[1, 2]);
    assert_eq!((entry.total, &*entry.verdict, table.mp()), (Some(0), "Resisted", 25));
    assert_eq!(table.cast(&[1, 1]).verdict, "Full effect");
    assert!(!table.caster().acted);
}

#[test]
fn mp_save_comes_first_and_multipliers_multiply() {
    let mut table = holding("Energy Bolt");
    table.player.casting.metamagic.set(Feat::Targets, 3);
    assert_eq!((table.quote().cost, table.flaws()), (15, vec![Flaw::Feat]));
    table.caster().sheet.classes[Class::Sorcerer].mp_save = true;
    with_feat(&mut table, Feat::Distance, 2);
    with_feat(&mut table, Feat::Accuracy, 7);
    assert_eq!(table.quote().cost, 4 * 3 * 2 * 2);
    table.card().mp.set(1);
    assert_eq!(table.quote().cost, 12);
    for &feat in Feat::ALL {
        with_feat(&mut table, feat, 2);
    }
    assert_eq!(table.quote().cost, 128);
}

#[test]
fn accuracy_keeps_the_better_check_and_assurance_rerolls_once() {
    let mut table = holding("Reaping Slash");
    with_feat(&mut table, Feat::Accuracy, 2);
    with_feat(&mut table, Feat::PowerAssurance, 2);
    table.player.casting.aim.willing = Some(true);
    table.assert_chance(1295, 1296);
    let entry = table.cast(&[1, 1, 2, 3, 2, 2, 1, 2]);
    assert_event(&entry, "Target: 6 damage");
    assert_eq!((entry.total, table.mp(), table.caster().experience.get()), (Some(10), 2, 0));
}

#[test]
fn the_gm_can_overrule_and_adjust() {
    let mut table = holding("Fireball");
    assert_eq!(table.flaws(), [Flaw::Level]);
    table.player.draft.gm.overrule(Flaw::Level, true);
    table.player.draft.gm.adjust(Adjustment {
        ledger: Total::Cost.name().into(),
        replace: Some(2.into()),
        add: 0.into(),
    });
    table.player.draft.gm.adjust(Adjustment {
        ledger: Total::MagicPower.name().into(),
        replace: None,
        add: 3.into(),
    });
    assert!(table.shared().problems[0].overruled);
    assert_eq!((table.cast(&[3, 3]).total, table.mp()), (Some(14), 28));
    assert_eq!(table.play(&Action::Settle { full: true }, &[3, 4]).total, Some(13));
}

#[test]
fn correcting_the_modifier_keeps_the_faces() {
    let mut table = holding("Sleep");
    table.against(4);
    assert_eq!(table.cast(&[6, 3, 5, 5]).verdict, "Resisted");
    table.player.casting.aim.modifier.set(1);
    let (action, mut dice) = (table.action(), MyDice::new(&[]));
    let context = Context { rules: &table.rules, dice: Some(&mut dice), now: 0 };
    assert_eq!(table.player.correct(&action, context), Ok(Progress::Done));
    assert_eq!(
        (table.player.journal.entries().next().unwrap().verdict.clone(), table.mp()),
        ("Full effect".into(), 25)
    );
}

#[test]
fn the_caster_resists_with_their_own_figures() {
    let mut table = Table::new();
    let action = Action::Resist { defence: Defence::Willpower, against: Some(14.into()) };
    assert_eq!(table.play(&action, &[5, 4]).verdict, "Resisted");
    assert_eq!(table.play(&action, &[4, 4]).verdict, "Not resisted");
    table.choose(&EXPERIENCE, "Only when resisting");
    assert_event(&table.play(&action, &[1, 1]), "+50 XP");
}
