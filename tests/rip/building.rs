use spellwright::play::{Adjustment, Choice, Setting, Source, System};
use spellwright::systems::rip::rulings::{COLUMNS, SUB_ELEMENTS};
use spellwright::systems::rip::tables::SubElement::{
    self, BanishElement, CreateElement, DetectMana, Suggest,
};
use spellwright::systems::rip::tables::{Duration, Kind, Magic, Range, Size, Skill};
use spellwright::systems::rip::{Flaw, Part, Rip, Talent, Total};

use crate::{assert_chance, counterspell, custom, example, spell};

#[test]
fn the_ready_made_counter_costs_3_and_works_on_four_dice_five_times_in_six() {
    let quote = counterspell().quote();
    // 193/216 of draws are enough. The 2/27 that give 6 mana roll three dice and not four.
    assert_chance(quote.chance, 193.0 / 216.0 * 15.0 / 16.0 - 2.0 / 27.0 / 16.0);
    assert_eq!((quote.cost, quote.chance.unwrap().to_string()), (3, "83.3%".into()));
    assert_eq!(quote.danger.unwrap().to_string(), "1.6%");
    assert!(quote.problems.is_empty());
}

#[test]
fn each_row_of_the_power_table_costs_its_number() {
    fn named<C: Choice>(name: &str) -> C {
        *C::ALL.iter().find(|row| row.name() == name).unwrap()
    }
    let rows = [
        ("Seconds", "Coin", "Self"),
        ("Tens of seconds", "Apple", "Touch"),
        ("Minutes", "Rat", "Close"),
        ("Tens of minutes", "Dog", "20 m"),
        ("Hours", "Human", "100 m"),
        ("Quarter-days", "Horse", "500 m"),
        ("Days", "Small cottage", "2 km"),
        ("Weeks", "Small windmill", "10 km"),
        ("Months", "House", "20 km"),
        ("Seasons", "Farmhouse", "40 km"),
        ("Years", "Tower", "80 km"),
    ];
    for (mana, (duration, size, range)) in (0..).zip(rows) {
        let mut table = spell(&[Suggest], 0);
        table.design().duration = named(duration);
        assert_eq!(table.quote().cost, mana);
        table.design().size = named(size);
        assert_eq!(table.quote().cost, 2 * mana);
        table.design().range = named(range);
        assert_eq!(table.quote().cost, 3 * mana);
        assert_eq!(table.quote().problems.has(Flaw::Extreme), mana >= 8);
    }
}

#[test]
fn the_known_sub_elements_have_their_magics_and_levels() {
    // Nature's second level is the house sub-element for Drain Power.
    for (magic, levels) in
        Magic::ALL.iter().zip(["111123", "112233", "11112", "111223", "112", "1111"])
    {
        let of_magic = SubElement::ALL.iter().filter(|known| known.row().magic == *magic);
        assert_eq!(of_magic.map(|known| known.row().level.to_string()).collect::<String>(), levels);
    }
    let ranks =
        [DetectMana, CreateElement, BanishElement, Suggest].map(|known| Part::Known(known).rank());
    assert_eq!(ranks, ["Primal 1", "Elemental 2", "Elemental 1", "Mind 2"]);
}

#[test]
fn the_candles_cost_4_or_6_out_of_sight_and_3_mana_is_too_little() {
    let mut table = example("Snuff candles");
    assert_eq!(table.quote().cost, 4);
    table.bet(4, 0);
    assert_eq!(table.cast(&[4, 1, 1]).verdict, "Success, with no power");
    table.bet(3, 0);
    assert!(table.quote().problems.has(Flaw::Short));
    assert_eq!(table.cast(&[6, 6, 6]).verdict, "Underpowered: a feeble effect or none");
    table.design().out_of_sight = true;
    assert_eq!((table.quote().cost, table.quote().problems.has(Flaw::Unseen)), (6, true));
}

#[test]
fn the_games_own_prices_hold_by_sum_or_by_largest_column() {
    for (name, cost) in [
        ("Simple Counter", 3),
        ("Counter Drain", 4),
        ("Drain Power", 4),
        ("Snuff candles", 4),
        ("Suggestion", 4),
    ] {
        let mut table = example(name);
        assert_eq!(table.quote().cost, cost, "{name}");
        table.choose(&COLUMNS, "Take the largest column");
        table.design().total = None;
        assert_eq!((table.quote().cost, table.shared().cost), (cost, cost), "{name}");
    }
    let mut table = example("Suggestion");
    table.design().total = None;
    assert_eq!(table.quote().cost, 6);
}

#[test]
fn the_gm_adds_eases_and_replaces_and_the_cost_stops_at_nothing() {
    let mut table = spell(&[Suggest], 2);
    (table.design().size, table.design().extras, table.design().relief) =
        (Size::Horse, 3.into(), 1.into());
    assert_eq!(table.quote().cost, 9);
    table.design().total = Some(5.into());
    assert_eq!(table.quote().cost, 5);
    table.player.draft.gm.adjust(Adjustment {
        ledger: Total::Cost.name().into(),
        replace: None,
        add: (-7).into(),
    });
    assert_eq!((table.quote().cost, table.quote().problems.has(Flaw::Free)), (0, true));
}

#[test]
fn an_instant_effect_includes_its_range_and_other_kinds_only_advise() {
    let mut table = spell(&[CreateElement], 1);
    (table.design().range, table.design().kind) = (Range::Metres100, Kind::Fleeting);
    assert_eq!(table.quote().cost, 1);
    table.design().kind = Kind::Creates;
    assert_eq!((table.quote().cost, table.quote().problems.has(Flaw::Creates)), (5, true));
    (table.design().kind, table.design().effect) = (Kind::Modifies, 0.into());
    assert!(table.quote().problems.has(Flaw::Modifies) && table.flaws().is_empty());
}

#[test]
fn every_magic_is_needed_at_its_level_unless_the_gm_overrules() {
    let mut table = spell(&[SubElement::DrainSpell], 3);
    table.design().parts.add(custom("dark ", 3, false)).unwrap();
    table.magic(Magic::Primal, 3);
    table.magic(Magic::Dark, 2);
    assert!(table.refused(&table.action()).contains("and you have 2"));
    assert!(table.shared().problems.has(Flaw::Magic));
    table.player.draft.gm.overrule(Flaw::Magic, true);
    assert_eq!(table.flaws(), []);
    assert_eq!(spell(&[], 3).flaws(), [Flaw::NoParts]);
}

#[test]
fn a_custom_sub_element_travels_in_its_link_without_the_house_table() {
    let mut table = spell(&[], 3);
    table.set(&SUB_ELEMENTS, Setting::Rows(vec![vec!["Ours".into(), "Time".into(), "2".into()]]));
    table.design().parts.add(custom("Time", 2, false)).unwrap();
    assert_eq!(table.flaws(), [Flaw::Magic]);
    table
        .caster()
        .talents
        .add(Talent { name: "TIME".into(), level: 2.into(), innate: false })
        .unwrap();
    assert_eq!(table.flaws(), []);
    assert!(Rip::rules_for(&table.player.draft, &table.rules).changes().is_empty());
    assert_eq!(table.shared(), table.quote());
}

#[test]
fn a_prelearned_spell_stays_so_at_another_range_but_not_with_other_parts() {
    let mut table = counterspell();
    table.player.draft.name = "Nope".into();
    assert_eq!(table.level(3), 4);
    table.design().duration = Duration::TensOfSeconds;
    assert_eq!(table.level(4), 3);
    table.player.draft.name = "simple counter".into();
    assert_eq!(table.level(4), 4);
    table.design().parts.add(Part::Known(Suggest)).unwrap();
    assert_eq!(table.level(4), 3);
}

#[test]
fn an_innate_power_rolls_innate_control_without_learning_or_gestures() {
    let mut table = spell(&[], 2);
    table.design().parts.add(custom("Gaze", 2, true)).unwrap();
    table
        .caster()
        .talents
        .add(Talent { name: "Gaze".into(), level: 1.into(), innate: true })
        .unwrap();
    assert_eq!(table.flaws(), [Flaw::Magic]);
    table.caster().talents[0].level.set(2);
    table.skill(Skill::InnateControl, 3);
    table.casting().circumstances.hindrance.set(2);
    let learned = table.player.draft.clone();
    table.caster().prelearned.add(learned).unwrap();
    assert_eq!(table.level(2), 4);
    table.bet(2, 0);
    assert_eq!(table.cast(&[1, 1, 1, 4]).rolls[0].purpose, "Innate Control");
    table.casting().ritual = true;
    table.design().parts.add(Part::Known(Suggest)).unwrap();
    assert_eq!(table.flaws(), [Flaw::Mixed, Flaw::InnateRitual]);
}

#[test]
fn our_price_for_creating_matter_is_marked_as_ours() {
    let mut table = spell(&[CreateElement], Kind::Creates.usual_cost());
    table.design().kind = Kind::Creates;
    assert_eq!(table.quote().ledgers[0].lines()[0].origin.source, Source::House);
}
