//! Several spells go to the GM in one link, and come back stamped.

use spellwright::dice::RandomDice;
use spellwright::formats::link::{self, Link, SharedSpells, Unshareable};
use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{Adjustment, Arrival, Choice, Decision, Id, Spell, System};
use spellwright::systems::conquest::Conquest;

use crate::for_each_system;
use crate::support::Table;

/// A caster with `count` different spells: the examples, then the grimoire's or the list's.
fn with_spells<S: System>(count: usize) -> Table<S> {
    let (mut table, mut dice) = (Table::<S>::new(), RandomDice::seeded(9));
    let mut spells: Vec<_> =
        (0..S::examples().len()).map(|index| S::example(index, Id::random(&mut dice))).collect();
    let recipes = Idea::ALL.iter().filter_map(|idea| match S::recipe(*idea)? {
        Recipe::Spell { name, design, .. } => Some(Spell::new(Id::random(&mut dice), name, design)),
        Recipe::Cannot { .. } => None,
    });
    let cards = S::cards(&table.rules).into_iter().filter_map(|one| S::card(one.id, &table.rules));
    for spell in recipes.chain(cards) {
        if spells.iter().all(|other| other.name != spell.name && other.design != spell.design) {
            spells.push(spell);
        }
    }
    assert!(spells.len() >= count, "only {} different spells", spells.len());
    spells.truncate(count);
    table.player.draft = spells[0].clone();
    table.player.spellbook = spells.into();
    table
}

fn link_to_all<S: System>(table: &Table<S>) -> Result<String, Unshareable> {
    let ids: Vec<Id> = table.player.spellbook.iter().map(|spell| spell.id).collect();
    link::to_spells(&table.player, &ids, &table.rules)
}

fn open<S: System>(payload: &str) -> SharedSpells<S> {
    Link::open(payload).unwrap().spells().unwrap()
}

/// The GM approves the first, adds 5 to the cost of the second, and rejects the third.
fn judged(table: &Table<Conquest>) -> Vec<Spell<<Conquest as System>::Design>> {
    let mut shared = open::<Conquest>(&link_to_all(table).unwrap());
    let more = Adjustment { ledger: "Cost".into(), replace: None, add: 5.into() };
    shared.spells[1].spell.gm.adjust(more);
    let verdicts =
        [(Decision::Approved, ""), (Decision::Adjusted, "Wide"), (Decision::Rejected, "No")];
    for (one, (decision, reason)) in shared.spells.iter_mut().zip(verdicts) {
        one.spell.set_stamp::<<Conquest as System>::Flaw>(decision, reason.into());
    }
    open::<Conquest>(&shared.payload()).spells.iter().map(|one| one.spell.clone()).collect()
}

fn take_the_usual<S: System>(table: &mut Table<S>, spells: &[Spell<S::Design>]) -> Vec<Arrival> {
    let arrivals = table.player.arrivals(spells, &[], &table.rules);
    let taken = spells.iter().cloned().zip(arrivals.clone()).filter(|(_, how)| how.is_taken());
    table.player.take_in(taken.collect()).unwrap();
    arrivals
}

fn stamps<S: System>(table: &Table<S>) -> Vec<String> {
    let stamps = table.player.spellbook.iter().map(Spell::valid_stamp::<S::Flaw>);
    stamps
        .map(|stamp| stamp.map(spellwright::play::SpellStamp::written).unwrap_or_default())
        .collect()
}

#[test]
fn twenty_five_different_spells_fit_a_chat_message_both_ways_with_the_senders_prices() {
    fn check<S: System>() {
        let mut table = with_spells::<S>(25);
        let payload = link_to_all(&table).unwrap();
        let mut shared = open::<S>(&payload);
        assert_eq!(shared.spells.len(), 25);
        for (one, own) in shared.spells.iter_mut().zip(&table.player.spellbook) {
            let theirs = S::quote_shared(&one.figures, &one.spell, &one.rules);
            let ours = table.player.quote_for(own, &table.rules);
            assert_eq!((theirs.cost, theirs.chance), (ours.cost, ours.chance), "{}", own.name);
            one.spell.set_stamp::<S::Flaw>(Decision::Approved, "".into());
        }
        let reply = shared.payload();
        let lengths = [&payload, &reply].map(|payload| link::ROUTE.len() + payload.len());
        println!("25 spells there and back: {lengths:?}");
        assert!(lengths.iter().all(|length| *length <= 1900), "{lengths:?}");
        let back: Vec<_> = open::<S>(&reply).spells.iter().map(|one| one.spell.clone()).collect();
        take_the_usual(&mut table, &back);
        assert_eq!(stamps(&table), ["Approved"; 25]);
    }
    for_each_system!(check);
}

#[test]
fn verdicts_land_on_the_spells_that_were_sent_and_only_once() {
    let mut table = with_spells::<Conquest>(4);
    let cost = |table: &Table<Conquest>| {
        table.player.quote_for(&table.player.spellbook[1], &table.rules).cost
    };
    let (before, reply) = (cost(&table), judged(&table));
    take_the_usual(&mut table, &reply);
    assert_eq!(stamps(&table), ["Approved", "Adjusted: Wide", "Rejected: No", ""]);
    assert_eq!(cost(&table), before + 5);
    assert!(table.player.has_saved(&table.player.draft), "the builder's copy is stamped too");
    assert_eq!(take_the_usual(&mut table, &reply), [Arrival::Same; 4]);
}

#[test]
fn a_spell_loses_its_stamp_when_anything_that_the_gm_read_is_changed() {
    let changes: [fn(&mut Spell<<Conquest as System>::Design>); 4] = [
        |spell| spell.design.damage.as_mut().unwrap().dice.shift(1),
        |spell| spell.note = "and it heals me".into(),
        |spell| spell.name = "Fire storm".into(),
        |spell| {
            spell.gm.adjust(Adjustment { ledger: "Cost".into(), replace: None, add: (-9).into() })
        },
    ];
    for change in changes {
        let mut table = with_spells::<Conquest>(3);
        let reply = judged(&table);
        take_the_usual(&mut table, &reply);
        change(&mut table.player.draft);
        assert_eq!(table.player.spell_to_share(&table.rules).stamp, None);
        assert_eq!(stamps(&table)[0], "Approved", "the saved spell is as it was");
        table.player.save_draft().unwrap();
        let saved = table.player.saved(table.player.draft.id).unwrap();
        assert_eq!(saved.valid_stamp::<<Conquest as System>::Flaw>(), None);
        let sent =
            open::<Conquest>(&link::to_spells(&table.player, &[saved.id], &table.rules).unwrap());
        assert_eq!(sent.spells[0].spell.stamp, None);
    }
}

#[test]
fn a_verdict_does_not_overwrite_later_work_or_bring_back_a_rejected_spell() {
    let mut table = with_spells::<Conquest>(3);
    let (reply, ids) = (judged(&table), [0, 1, 2].map(|index| table.player.spellbook[index].id));
    table.player.spellbook[0].note = "Reworked".into();
    table.player.delete_spells(&[ids[2]]);
    assert_eq!(
        take_the_usual(&mut table, &reply),
        [Arrival::Changed(ids[0]), Arrival::Update(ids[1]), Arrival::Rejected]
    );
    assert_eq!(stamps(&table), ["", "Adjusted: Wide"]);
    assert_eq!(&*table.player.spellbook[0].note, "Reworked");
}

#[test]
fn the_link_that_was_sent_does_not_undo_the_verdicts() {
    let mut table = with_spells::<Conquest>(3);
    let sent = table.player.spellbook.to_vec();
    let reply = judged(&table);
    take_the_usual(&mut table, &reply);
    take_the_usual(&mut table, &sent);
    assert_eq!(stamps(&table), ["Approved", "Adjusted: Wide", "Rejected: No"]);
}

#[test]
fn spells_that_would_overfill_a_spellbook_are_all_refused() {
    let mut table = with_spells::<Conquest>(1);
    let spell = |id: u64| Spell { id: id.into(), name: "".into(), ..table.player.draft.clone() };
    let [own, offered] = [0..1999, 5000..5002].map(|ids| ids.map(spell).collect::<Vec<_>>());
    table.player.spellbook = own.into();
    let taken = offered.into_iter().map(|spell| (spell, Arrival::New));
    assert!(table.player.take_in(taken.collect()).is_err());
    assert_eq!(table.player.spellbook.len(), 1999);
}

#[test]
fn no_link_is_made_of_nothing_or_of_more_than_would_open() {
    let mut table = with_spells::<Conquest>(1);
    assert_eq!(link::to_spells(&table.player, &[], &table.rules), Err(Unshareable::NoSpells));
    let wordy = Spell { note: "燃".repeat(1000).as_str().into(), ..table.player.draft.clone() };
    let spells = (0..400).map(|id: u64| Spell { id: id.into(), ..wordy.clone() });
    table.player.spellbook = spells.collect::<Vec<_>>().into();
    assert_eq!(link_to_all(&table), Err(Unshareable::TooLong));
}
