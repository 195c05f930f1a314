use spellwright::dice::RandomDice;
use spellwright::systems::rip::advice::Suggestion;
use spellwright::systems::rip::tables::SubElement::{DrainSpell, Suggest};

use crate::odds::any_table;
use crate::{Table, counterspell, spell};

fn suggestions(table: &Table) -> Vec<Suggestion> {
    table.adviser().suggestions(&table.quote())
}

fn written(table: &Table) -> Vec<String> {
    suggestions(table).iter().map(|way| format!("{}: {}", way.change, way.result())).collect()
}

#[test]
fn the_ready_made_counter_gains_from_a_fifth_die_if_its_risk_is_accepted() {
    let mut table = counterspell();
    // Of 7776 throws, 7314 are safe and enough; 2400 of those have power 3 or more, and lose a die.
    assert_eq!(written(&table), ["Draw 5 dice: 86.3%, leak 3.5%"]);
    table.casting().risk.set(2);
    assert_eq!(written(&table), [""; 0]);
}

#[test]
fn a_full_pool_needs_no_dice_and_a_great_spell_needs_a_ritual() {
    let mut table = spell(&[Suggest], 4);
    table.caster().pool.set(6);
    assert_eq!(
        written(&table),
        ["Commit 4 and draw nothing: 87.5%, no leak", "Take 4 min over a ritual: 93.8%, no leak"]
    );
    assert_eq!(written(&spell(&[Suggest], 20)), ["Take 20 min over a ritual: 87.5%, no leak"]);
    assert_eq!(
        written(&spell(&[DrainSpell], 4)),
        [""; 0],
        "nothing makes up for a magic that is lacking"
    );
}

#[test]
fn every_suggestion_can_be_cast_and_gives_exactly_its_figures() {
    let mut seen = 0;
    for seed in 0..300 {
        let mut table = any_table(seed);
        let (offered, risk) = (suggestions(&table), f64::from(table.casting().risk.get()) / 100.0);
        assert!(
            offered.len() <= 3 && offered.is_sorted_by_key(|way| way.casting.ritual),
            "seed {seed}"
        );
        assert!(
            offered
                .iter()
                .all(|way| way.leak.get() <= risk + 1e-9 && way.casting != table.player.casting)
        );
        for way in offered.into_iter().chain(table.adviser().trade_offs()) {
            table.player.casting = way.casting.clone();
            let quote = table.quote();
            assert_eq!(
                (quote.chance, quote.danger),
                (Some(way.works), Some(way.leak)),
                "seed {seed}"
            );
            table
                .trial(
                    &mut table.player.caster.clone(),
                    &table.action(),
                    &mut RandomDice::seeded(seed),
                )
                .unwrap();
            seen += 1;
        }
    }
    assert!(seen > 500);
}

#[test]
fn trying_every_commitment_and_number_of_dice_finds_nothing_better() {
    for seed in 0..120 {
        let mut table = any_table(seed);
        table.casting().circumstances.defences.will = (seed % 3 == 0).then(|| 1.into());
        let (now, risk) = (table.quote(), f64::from(table.casting().risk.get()) / 100.0);
        let ways = table.adviser().trade_offs();
        let mut best = suggestions(&table)
            .iter()
            .filter(|way| !way.casting.ritual)
            .fold(0.0, |best, way| way.works.get().max(best));
        if now.problems.blocker().is_none() && now.danger.unwrap().get() <= risk {
            best = now.chance.unwrap().get().max(best);
        }
        for (mana, dice) in
            (0..=table.pool()).flat_map(|mana| (0..=14).map(move |dice| (mana, dice)))
        {
            (table.casting().mana, table.casting().dice) = (Some(mana.into()), dice.into());
            let quote = table.quote();
            let (works, leak) = (quote.chance.unwrap().get(), quote.danger.unwrap().get());
            if quote.problems.blocker().is_none() && works > 1e-9 {
                assert!(
                    leak > risk || works <= best + 1e-9,
                    "seed {seed}: commit {mana}, draw {dice}"
                );
                let as_good = |way: &Suggestion| {
                    way.works.get() >= works - 1e-9 && way.leak.get() <= leak + 1e-9
                };
                assert!(ways.iter().any(as_good));
            }
        }
    }
}
