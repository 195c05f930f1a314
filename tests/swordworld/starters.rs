//! The 208 starter cards, and the spells that were saved before there were so many.

use spellwright::play::{Choice, HouseRules, Setting, System, json};
use spellwright::systems::swordworld::card::COLUMNS;
use spellwright::systems::swordworld::filter::{Filter, Kind};
use spellwright::systems::swordworld::listing::{self, Standing};
use spellwright::systems::swordworld::rulings::CARDS;
use spellwright::systems::swordworld::tables::{Boon, Class};
use spellwright::systems::swordworld::{Action, Card, Flaw, SwordWorld, effects, list, starters};

use crate::{Table, assert_event, holding};

const FIGURES: &str = include_str!("../../src/systems/swordworld/starters/figures.txt");
const LINES: &str = include_str!("../../src/systems/swordworld/starters/lines.txt");

fn suited(card: &str) -> Table {
    let mut table = holding(card);
    table.suit();
    table
}

#[test]
fn every_cell_of_every_row_is_read() {
    let mut rows = FIGURES.lines().map(|row| row.split('|').collect::<Vec<_>>());
    let titles: Vec<&str> = COLUMNS.iter().map(|column| column.name).chain(["Edition"]).collect();
    assert_eq!(rows.next().unwrap(), titles);
    for ((row, starter), line) in rows.zip(starters::all()).zip(LINES.lines().skip(1)) {
        let read = starter.card().row(starter.name, "");
        assert_eq!(row.len(), titles.len());
        assert!(
            row.iter().zip(&read).all(|(cell, read)| cell.is_empty() || cell == read),
            "{row:?}"
        );
        let (line, read): (Vec<&str>, _) = (line.split('|').collect(), starter.line());
        let ideas: Vec<&str> = read.ideas.iter().map(|idea| idea.name()).collect();
        assert_eq!([starter.name, read.kind.name(), &ideas.join(", ")], line[..3]);
    }
    assert_eq!([FIGURES, LINES].map(|text| text.lines().count() - 1), [starters::COUNT; 2]);
}

#[test]
fn saves_and_links_name_a_card_by_a_place_that_never_changes() {
    let names: Vec<&str> = starters::all()[..208].iter().map(|starter| starter.name).collect();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    assert_eq!(crc.checksum(names.join("\n").as_bytes()), 0x82ca_c743);
}

#[test]
fn seven_cards_are_not_from_edition_2_5() {
    let cards = list::all(HouseRules::DEFAULTS);
    let count = |words| {
        cards.iter().filter(|it| starters::provenance(it.name(), it.card).words == words).count()
    };
    let kinds = ["Figures from edition 2.5", "Figures from edition 2.0", "Unconfirmed figures"];
    assert_eq!(kinds.map(count), [201, 6, 1]);
}

#[test]
fn every_card_has_a_short_link_that_gives_it_whole() {
    for starter in starters::all() {
        let mut table = holding(starter.name);
        table.against(4);
        assert!(table.link().len() + 4 <= 120, "{}: {}", starter.name, table.link().len());
        assert_eq!(table.shared(), table.quote());
    }
}

#[test]
fn a_card_gives_its_figures_in_a_line() {
    assert_eq!(
        holding("Fireball").card().summary(),
        "Power 20 damage · type: fire · critical 10 · resisting halves it · up to 5 targets · \
         range: 30 m · flies as a shot · area: 3 m radius"
    );
    assert_eq!(
        holding("Conceal Self").card().summary(),
        "willing targets only · target: caster · lasts 1 hour"
    );
}

#[test]
fn a_buff_gives_all_its_bonuses_and_expires_by_itself() {
    let mut table = suited("Intense Control");
    assert_event(&table.cast(&[3, 4]), "Me: 18 rounds left");
    table.play(&Action::Wait { seconds: 170 }, &[]);
    let net = |boon| effects::net(&table.player.caster.effects, "Me", boon);
    assert_eq!([Boon::Accuracy, Boon::Evasion, Boon::Damage, Boon::Reduction].map(net), [2; 4]);
    assert_event(&table.play(&Action::Wait { seconds: 10 }, &[]), "Intense Control ends on Me");
}

#[test]
fn an_instant_card_leaves_nothing_to_track_and_the_casters_own_goes_on_them() {
    let mut table = suited("Cure Poison");
    table.player.casting.toggle_friend("Wolf").unwrap();
    table.cast(&[3, 4]);
    assert!(table.caster().effects.is_empty());
    assert_event(&suited("Levitation").cast(&[3, 4]), "Me: 18 rounds left");
}

#[test]
fn a_card_adds_to_its_own_check_amount_or_critical() {
    // A Tamer 3 with an Intelligence bonus of 2.
    assert_eq!(suited("Stun").total("Check"), 5 + 2);
    assert_event(&suited("Basic Healing").cast(&[3, 4]), "Target: 9 healing");
    // A 9 reads 7 and, at a critical of 9, rolls again; a 7 reads 5; Magic Power is 4.
    let mut table = suited("Critical Bullet");
    table.player.casting.aim.evasion = Some(0.into());
    table.cast(&[]);
    let entry = table.play(&Action::Fire(table.player.casting.clone()), &[3, 4, 4, 5, 3, 4]);
    assert_eq!((&*entry.headline(), table.caster().effects.len()), ("It hits: 16 damage", 0));
}

#[test]
fn burst_shot_fires_three_bullets() {
    let mut table = suited("Burst Shot");
    table.cast(&[]);
    // The dice, a Dexterity bonus of 2, and the card's 2.
    assert_eq!(table.play(&Action::Fire(table.player.casting.clone()), &[3, 4]).total, Some(11));
    assert_eq!(table.caster().guns[0].loaded.get(), 0);
    table.caster().guns[0].loaded.set(2);
    assert!(table.refused(&table.action()).contains("3 loaded bullets"));
}

#[test]
fn a_range_of_mp_is_chosen_for_one_cast() {
    let mut table = suited("Transfer Mana");
    table.player.casting.extra_mp.set(6);
    assert_eq!((table.quote().cost, table.shared().cost), (7, 7));
    table.card().most_mp.set(4);
    table.cast(&[3, 4]);
    assert_eq!((table.mp(), table.quote().cost), (26, 1));
}

#[test]
fn a_gods_cards_are_in_the_hand_of_that_gods_priests_alone() {
    let mut table = holding("Vampiric Weapon");
    table.level(Class::Priest, 4);
    for (god, special) in [
        ("", &[][..]),
        ("lyphos, the Ancestor", &["Search Barbarous", "Mind Sending"]),
        ("Zeides", &["Hide in Shadow", "Vampiric Weapon"]),
    ] {
        table.caster().sheet.god = god.into();
        let hand = list::hand(&table.player.caster.sheet, &table.rules);
        let own = hand.iter().filter(|it| !it.card.god.is_empty()).map(list::Listed::name);
        assert_eq!(own.collect::<Vec<_>>(), special);
        assert_eq!(table.flaws().contains(&Flaw::God), god != "Zeides");
    }
}

#[test]
fn cards_are_filtered_by_class_level_kind_and_words() {
    let mut table = Table::new();
    table.import("name,class,level,mp,effect\nFrost,Fairy Tamer,3,2,damage");
    let names = |filter: Filter| {
        let mut cards = list::sorted(&table.rules);
        filter.narrow(&mut cards);
        cards.iter().map(list::Listed::name).collect::<Vec<_>>()
    };
    let (class, level, kind) = (Some(Class::FairyTamer), Some(3), Some(Kind::Attack));
    assert_eq!(
        names(Filter { class, level, kind, ..Filter::default() }),
        ["Earth Hammer", "Ice Bolt", "Windcutter", "Frost"]
    );
    assert_eq!(names(Filter { text: "tidan".into(), ..Filter::default() }), ["Sunlight", "Ray"]);
    assert_eq!(names(Filter { text: "スパーク".into(), ..Filter::default() }), ["Spark"]);
}

/// A table with `card` in the builder, as version 1 saved a spell from a list.
fn saved_by_version_1(name: &str, card: &Card) -> Table {
    let mut table = Table::new();
    table.player.draft.name = name.into();
    let design = format!(r#"{{"card":{},"listed":true}}"#, json::write(card));
    table.player.draft.design = json::read(&design).unwrap();
    table
}

#[test]
fn a_saved_card_is_not_taken_for_a_later_starter_of_its_name() {
    let bless = Card { class: Class::Priest, mp: 9.into(), ..Card::default() };
    let table = saved_by_version_1("Bless", &bless);
    assert_eq!((table.working().card, table.shared().cost), (bless, 9));
    assert!(!SwordWorld::is_stock(&table.player.draft, &table.rules));
}

#[test]
fn a_card_saved_from_the_first_list_keeps_its_figures_until_the_player_takes_the_new_ones() {
    let row = "Protection|Conjurer|1|1||||Optional||1".split('|').map(String::from);
    let card = Card::read(&row.collect::<Vec<_>>());
    let mut table = saved_by_version_1("Protection", &card);
    assert_eq!(table.working().card, card);
    assert_eq!(Standing::of(&table.player.draft, &table.rules), Standing::Earlier);
    assert_eq!(SwordWorld::amend_on_saving(&mut table.player, &table.rules), None);
    assert_eq!(listing::card_to_edit(&table.player.draft, &table.rules).duration.get(), 18);
    listing::catch_up(&mut table.player.draft, &table.rules);
    assert_eq!(table.working().card.duration.get(), 18);
}

#[test]
fn a_correction_with_version_1s_columns_stands_and_can_be_edited() {
    let card = Card { class: Class::Priest, mp: 9.into(), ..Card::default() };
    let mut table = holding("Bless");
    let rows = Setting::Rows(vec![card.row("Bless", "")[..21].to_vec()]);
    CARDS.check(&rows).unwrap();
    assert!(CARDS.check(&Setting::Rows(vec![card.row("Bless", "")[..20].to_vec()])).is_err());
    table.rules.set(&CARDS, rows);
    assert_eq!(table.working().card, card);
    table.rules.set_cell(&CARDS, 0, 25, "12").unwrap();
    assert_eq!(table.working().card.price(), "9–12");
}
