//! The spell list, and cards that follow it.

use spellwright::formats::link::Link;
use spellwright::play::{HouseRules, Setting, Source, Spell, System};
use spellwright::systems::swordworld::rulings::CARDS;
use spellwright::systems::swordworld::starters;
use spellwright::systems::swordworld::tables::Class;
use spellwright::systems::swordworld::{Card, SwordWorld, list};

use crate::{Table, holding};

impl Table {
    pub fn import(&mut self, text: &str) {
        let import = spellwright::formats::spell_list::read(text, &self.rules).unwrap();
        assert_eq!(import.faults, []);
        CARDS.check(&Setting::Rows(import.rows.clone())).unwrap();
        self.rules = list::with(&self.rules, import.rows).unwrap();
    }
}

#[test]
fn each_starter_card_names_the_edition_of_its_figures() {
    for row in include_str!("starter.csv").lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let words = starters::provenance(cells[2], holding(cells[2]).card()).words;
        assert!(words.to_lowercase().contains(cells[9]), "{row}: {words}");
    }
}

#[test]
fn a_correction_reprices_a_card_from_the_list_but_not_an_edited_one() {
    let (mut listed, mut edited) = (Table::new(), Table::new());
    edited.card().mp.set(6);
    for table in [&mut listed, &mut edited] {
        table.import("name,class,level,mp\nenergy bolt,Sorcerer,1,4");
        assert_eq!(list::all(&table.rules).len(), 208);
        assert_eq!(table.quote().ledgers[0].lines()[0].origin.source, Source::Gm);
        assert_eq!(table.shared(), table.quote());
    }
    assert_eq!((listed.quote().cost, edited.quote().cost), (4, 6));
    assert_eq!(
        listed.working().card.power,
        Some(10.into()),
        "columns that the sheet lacks are kept"
    );
}

#[test]
fn an_imported_card_opens_whole_from_its_link_and_works_without_the_list() {
    let mut table = Table::new();
    table.import(
        "name,class,level,mp,effect,power,resistance,range,notes\n\
         氷の矢,Sorcerer,2,4,damage,30,half,30 m,Cold\nOther,Priest,1,1",
    );
    table.take("氷の矢");
    table.against(4);
    assert_eq!(table.shared(), table.quote());
    let shared = Link::open(&table.link()).unwrap().spell::<SwordWorld>().unwrap();
    assert_eq!((shared.rules.rows(&CARDS).len(), &*shared.spell.note), (1, "Cold"));

    let mut reader = Table::new();
    reader.player.draft = shared.spell;
    assert!(
        reader.quote().summary.contains("Power 30 damage")
            && reader.quote().summary.contains("30 m")
    );
    reader.cast(&[3, 4]);
    assert_eq!(reader.mp(), 26);
}

#[test]
fn one_name_can_be_a_card_of_two_classes() {
    let mut table = Table::new();
    table.import("name,class,level,mp\nSleep,Priest,2,9");
    let mp = |class| list::find(&table.rules, class, "SLEEP").map(|listed| listed.card.mp.get());
    assert_eq!([Class::Sorcerer, Class::Priest, Class::Conjurer].map(mp), [Some(5), Some(9), None]);
}

#[test]
fn a_card_typed_twice_in_the_house_table_is_listed_once_at_the_price_that_it_is_cast_for() {
    let mut table = Table::new();
    let row = |index: i32| {
        Card { mp: index.into(), ..Card::default() }.row(&format!("術 {}", index % 400), "")
    };
    table.rules.set(&CARDS, Setting::Rows((0..800).map(row).collect()));
    let costs: Vec<i32> =
        list::all(&table.rules)[208..].iter().map(|listed| listed.card.mp.get()).collect();
    assert_eq!(costs, (400..800).collect::<Vec<_>>());
    table.take("術 7");
    assert_eq!(table.quote().cost, 407);
}

#[test]
fn a_dozen_examples_have_short_links() {
    let mut table = Table::new();
    table.against(4);
    assert_eq!(SwordWorld::examples().len(), 12);
    for example in SwordWorld::examples() {
        assert_eq!(
            *list::find(HouseRules::DEFAULTS, example.design.card.class, example.name)
                .unwrap()
                .card,
            example.design.card
        );
        table.player.draft = Spell::new(table.player.draft.id, example.name, example.design);
        assert!(table.link().len() + 4 <= 120, "{}: {}", example.name, table.link().len());
    }
}
