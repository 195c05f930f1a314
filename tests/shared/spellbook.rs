//! Tagging, sorting, filtering, deleting and comparing saved spells.

use std::sync::Arc;

use spellwright::dice::{Chance, RandomDice};
use spellwright::formats::history::Stamp;
use spellwright::formats::link::{self, Link};
use spellwright::formats::record::Record;
use spellwright::play::{
    BookEntry, BookFilter, ComparedLine, Comparison, Context, Entry, Id, Ledger, LedgerKind,
    LogPages, Origin, Price, Prices, Profile, Quote, Source, Spell, SpellOrder, System, TagError,
    Tags, json,
};
use spellwright::systems::conquest::Conquest;

use crate::for_each_system;
use crate::support::Table;

fn ids<const N: usize>(numbers: [u64; N]) -> [Id; N] {
    numbers.map(Id::from)
}

/// The ready-made caster, with `count` copies of the first example numbered from 1.
fn with_spells<S: System>(count: u64) -> Table<S> {
    let mut table = Table::<S>::new();
    let copy = |number: u64| Spell { id: number.into(), ..table.player.draft.clone() };
    table.player.spellbook = (1..=count).map(copy).collect::<Vec<_>>().into();
    table.player.profile.favourites.clear();
    table
}

fn entries() -> Vec<BookEntry> {
    let spells = [("bolt 10", "Burns one foe."), ("Ward", ""), ("Bolt 2", "Chills."), ("", "")];
    (1..).zip(spells).map(|(id, (name, note))| BookEntry::new(Id::from(id), name, note)).collect()
}

/// The second spell cannot be cast, and the odds of the fourth are unknown.
fn prices() -> Prices {
    let price = |cost, chance: Option<f64>, is_castable| Price {
        cost,
        chance: chance.map(Chance::new),
        is_castable,
    };
    let all = [
        price(9, Some(0.0), true),
        price(70, None, false),
        price(9, Some(0.8), true),
        price(-1, None, true),
    ];
    Arc::new(ids([1, 2, 3, 4]).into_iter().zip(all).collect())
}

fn never_priced() -> Prices {
    panic!("nothing here depends on a price")
}

fn sorted(order: SpellOrder, prices: fn() -> Prices) -> Vec<Id> {
    let mut entries = entries();
    order.sort(&mut entries, &prices, &LogPages::<Entry>::default);
    entries.iter().map(|entry| entry.id).collect()
}

#[test]
fn names_sort_in_any_case_with_their_numbers_in_order_and_nothing_is_priced() {
    // Bolt 2, bolt 10, Unnamed spell, Ward.
    assert_eq!(sorted(SpellOrder::Name, never_priced), ids([3, 1, 4, 2]));
    assert_eq!(sorted(SpellOrder::Saved, never_priced), ids([1, 2, 3, 4]));
}

#[test]
fn the_cheapest_spell_is_first_and_ties_stay_as_they_were_saved() {
    assert_eq!(sorted(SpellOrder::Cost, prices), ids([4, 1, 3, 2]));
}

#[test]
fn the_likeliest_spell_is_first_then_unknown_odds_then_what_cannot_be_cast() {
    assert_eq!(sorted(SpellOrder::Chance, prices), ids([3, 1, 4, 2]));
}

#[test]
fn the_spell_last_cast_is_first_until_that_cast_is_undone() {
    fn check<S: System>() {
        let Table { mut player, rules } = with_spells::<S>(4);
        let (rested, mut dice) = (player.caster.clone(), RandomDice::seeded(1));
        for id in ids([3, 2, 4, 3]) {
            player.caster = rested.clone();
            player.open(player.saved(id).unwrap().clone(), &rules);
            let action = S::cast(&rested, &player.draft, &mut player.casting, &rules).unwrap();
            player.play(&action, Context { rules: &rules, dice: Some(&mut dice), now: 0 }).unwrap();
        }
        for expected in [[3, 4, 2, 1], [4, 2, 3, 1], [2, 3, 1, 4]] {
            let mut entries = player.book_entries();
            SpellOrder::LastCast
                .sort(&mut entries, &never_priced, &|| player.journal.log().clone());
            assert_eq!(entries.iter().map(|entry| entry.id).collect::<Vec<_>>(), ids(expected));
            player.undo().unwrap();
        }
    }
    for_each_system!(check);
}

#[test]
fn a_search_needs_each_word_in_the_name_or_the_note() {
    let found = |words: &str| {
        let filter = BookFilter { words: words.into(), ..BookFilter::default() };
        filter.apply(&entries(), &Tags::default(), &never_priced)
    };
    assert_eq!(found(" ＢＯＬＴ "), ids([1, 3]));
    assert_eq!(found("foe  bolt"), ids([1]));
    assert_eq!(found("ward foe"), []);
    assert_eq!(found(""), ids([1, 2, 3, 4]));
}

#[test]
fn a_spell_must_meet_every_filter() {
    let mut tags = Tags::default();
    tags.add("combat", &ids([1, 2, 3])).unwrap();
    tags.add("quick", &ids([2, 3, 4])).unwrap();
    let mut filter = BookFilter { tags: tags.names(), ..BookFilter::default() };
    assert_eq!(filter.apply(&entries(), &tags, &never_priced), ids([2, 3]));
    filter.castable_now = true;
    assert_eq!(filter.apply(&entries(), &tags, &prices), ids([3]));
}

#[test]
fn a_spell_that_the_caster_cannot_afford_is_not_castable_now() {
    let mut table = with_spells::<Conquest>(1);
    let price = |table: &Table<Conquest>| table.player.prices(&table.rules)[&Id::from(1)];
    table.player.caster.mana.set(25);
    assert_eq!((price(&table).cost, price(&table).is_castable), (25, true));
    table.player.caster.mana.set(24);
    assert_eq!(price(&table), Price { cost: 25, chance: None, is_castable: false });
}

#[test]
fn a_row_says_what_its_note_says_or_else_what_its_example_does() {
    let Table { mut player, rules } = with_spells::<Conquest>(2);
    player.spellbook[1].note = "Lights the stove.".into();
    let about = ids([1, 2]).map(|id| player.about_spell(id, &rules).unwrap());
    assert_eq!(about, [Conquest::examples()[0].about, "Lights the stove."]);
}

#[test]
fn tags_are_read_as_people_type_them() {
    let mut tags = Tags::default();
    tags.add(" Travel, #combat，", &ids([1])).unwrap();
    tags.add("COMBAT", &ids([1, 2])).unwrap();
    assert_eq!(tags.names(), ["combat", "Travel"]);
    assert_eq!(tags.of_spell(2.into()), ["combat"]);
    assert!(tags.is_on_all("Combat", &ids([1, 2])) && !tags.is_on_all("travel", &ids([1, 2])));
    tags.remove("travel", &ids([1, 2]));
    assert_eq!(tags.names(), ["combat"]);
}

#[test]
fn a_tag_that_is_refused_changes_nothing() {
    let (mut tags, spell) = (Tags::default(), ids([1]));
    (0..49).for_each(|tag| tags.add(&format!("tag {tag}"), &spell).unwrap());
    let (before, long) = (tags.clone(), "x".repeat(25));
    assert_eq!(tags.add(" , #", &spell), Err(TagError::Unnamed));
    assert_eq!(tags.add(&format!("fine, {long}"), &spell), Err(TagError::TooLong(long)));
    assert_eq!(tags.add("fiftieth, one more", &spell), Err(TagError::TooMany));
    assert_eq!(tags, before);
}

#[test]
fn no_link_carries_tags_and_a_casters_link_leaves_those_here_alone() {
    let mut table = with_spells::<Conquest>(2);
    let links = |table: &Table<Conquest>| {
        let spells = link::to_spells(&table.player, &ids([1, 2]), &table.rules).unwrap();
        [table.link(), spells, link::to_caster(&table.player, &Stamp::default(), None)]
    };
    let untagged = links(&table);
    table.player.profile.tags.add("secret", &ids([1])).unwrap();
    assert_eq!(links(&table), untagged);

    let here = Record::of_player(&table.player, Stamp::default());
    let records = Link::open(&untagged[2]).unwrap().records(&mut |_| Some(here.clone())).unwrap();
    let updated = Record::open(&records[0]).unwrap().player::<Conquest>().unwrap();
    assert_eq!(updated.profile.tags.of_spell(1.into()), ["secret"]);
}

#[test]
fn one_undo_brings_deleted_spells_back_with_their_places_stars_and_tags() {
    let mut table = with_spells::<Conquest>(500);
    let doomed = ids([1, 2, 250, 500]);
    table.player.profile.set_favourites(&ids([2, 3]), true).unwrap();
    table.player.profile.tags.add("old", &doomed).unwrap();
    let before = table.player.clone();
    table.edit_player(None, |player| player.delete_spells(&doomed));
    let Profile { favourites, tags, .. } = &table.player.profile;
    assert_eq!((table.player.spellbook.len(), &favourites[..]), (496, &ids([3])[..]));
    assert_eq!(*tags, Tags::default());
    // Undo keeps the four spells, and not the hundreds between them.
    assert!(
        json::write(&table.player.edits).len()
            < 2 * json::write(&before.spellbook[..4].to_vec()).len()
    );

    table.player = json::read(&json::write(&table.player)).unwrap();
    table.player.undo().unwrap();
    assert_eq!((table.player.spellbook, table.player.profile), (before.spellbook, before.profile));
}

#[test]
fn spells_are_starred_all_together_or_not_at_all() {
    let (mut profile, spells) = (Profile::default(), (1..=101).map(Id::from).collect::<Vec<_>>());
    profile.set_favourites(&spells[..99], true).unwrap();
    let refusal = profile.set_favourites(&spells, true).unwrap_err();
    assert!(refusal.to_string().contains("at most 100 favourites"));
    assert_eq!(profile.favourites.len(), 99);
    profile.set_favourites(&spells[..100], true).unwrap();
    profile.set_favourites(&spells[1..], false).unwrap();
    assert_eq!(profile.favourites[..], spells[..1]);
}

spellwright::choices! { enum Total { Cost = "Cost", Time = "Time" } }
impl LedgerKind for Total {}

#[test]
fn a_comparison_lines_up_like_with_like_and_keeps_each_ledgers_order() {
    let [mut one, mut other] = [(); 2].map(|()| Ledger::new(Total::Cost, "Mana"));
    one.add("Fire", 3);
    one.times("Creation", 4);
    one.add("Near", 4);
    one.add("1d6", 1);
    other.add("Fire", 3);
    other.add("Air", 2).origin(Origin::house("The table is lost."));
    other.times("Creation", 4);
    other.add("Far", 7);
    other.add("3d6", 3);
    let mut time = Ledger::new(Total::Time, "rounds");
    time.add("Ritual", 6);
    let quote = |cost, chance, ledgers| Quote { cost, chance, ledgers, ..Quote::default() };
    let quotes = [quote(17, Some(Chance::new(0.5)), vec![one]), quote(30, None, vec![other, time])];

    let Comparison { figures, ledgers } = Comparison::new(Conquest::GAME, quotes.each_ref());
    let written = |lines: &[ComparedLine]| -> Vec<String> {
        lines.iter().map(|line| format!("{}|{}", line.label, line.cells.join("|"))).collect()
    };
    assert_eq!(written(&figures), ["Mana|17|30", "Chance|50.0%|"]);
    assert_eq!(
        written(&ledgers[0].lines),
        ["Fire|3|3", "Air||+2", "Creation|×4|×4", "Near|+4|", "Far||+7", "1d6|+1|", "3d6||+3"]
    );
    assert_eq!(ledgers[0].total.cells, ["17 Mana", "30 Mana"]);
    assert_eq!(ledgers[0].lines[1].origin.source, Source::House);
    assert_eq!(written(&ledgers[1].lines), ["Ritual||6"]);
}
