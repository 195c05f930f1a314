//! The odds shown, against hand figures and against casting.

use spellwright::dice::{Expression, RandomDice};
use spellwright::play::Tone;
use spellwright::systems::swordworld::odds::{Amount, Attempt};
use spellwright::systems::swordworld::roll::Check;
use spellwright::systems::swordworld::tables::{Armour, Feat};
use spellwright::systems::swordworld::{Action, Stand};

use crate::support::{assert_agrees, chance_of_throws};
use crate::{Table, holding};

#[test]
fn magic_power_5_against_willpower_4() {
    for (armour, hits) in [(Armour::None, 719), (Armour::HardLeather, 439), (Armour::Metal, 224)] {
        let mut table = Table::new();
        table.against(4);
        table.caster().armour = armour;
        table.assert_chance(hits, 1296);
        assert_eq!(table.shared(), table.quote());
    }
}

/// The chance of the full effect, counted over all 1,296 throws of both sides' dice.
fn by_every_throw(bonus: i32, resistance: i32) -> f64 {
    let overcomes = |faces: &[u32]| {
        Check::read(&faces[..2], bonus).overcomes(Check::read(&faces[2..], resistance))
    };
    chance_of_throws(4, &overcomes).get()
}

#[test]
fn the_resister_wins_ties() {
    assert_eq!(
        chance_of_throws(2, &|faces| Check::read(faces, 4).reaches(14)).to_string(),
        "16.7%"
    );
    for (bonus, ways) in [(5, 719.0), (3, 439.0), (1, 224.0)] {
        assert!((by_every_throw(bonus, 4) - ways / 1296.0).abs() < 1e-12);
    }
}

#[test]
fn the_quick_odds_match_trying_every_throw() {
    for resistance in -8..20 {
        let quick = Attempt::Once(5).odds(Stand::Resists(resistance)).full;
        assert!((quick - by_every_throw(5, resistance)).abs() < 1e-12);
    }
}

#[test]
fn the_quick_mean_is_the_distributions() {
    let mut card = Table::new().card().clone();
    for (power, critical) in
        (0..=100).step_by(7).flat_map(|power| [5, 9, 10, 13].map(|critical| (power, critical)))
    {
        (card.power, card.critical) = (Some(power.into()), critical.into());
        for (assured, full) in [(false, false), (false, true), (true, false), (true, true)] {
            let amount = Amount::of(&card, 6, 10, assured, full);
            assert!((amount.mean() - amount.distribution().mean()).abs() < 1e-9, "{amount:?}");
        }
    }
}

#[test]
fn commands_for_bcdice_are_the_same_rolls() {
    let working = holding("Reaping Slash").working();
    for (amount, command) in [(working.full, "k20+5@10"), (working.resisted, "hk20+5@13")] {
        assert_eq!(amount.command().unwrap(), command);
        assert_eq!(
            Expression::parse(command).unwrap().distribution().unwrap(),
            amount.distribution()
        );
    }
}

#[test]
fn casting_agrees_with_the_odds_shown() {
    const TRIALS: usize = 4000;
    let mut bolt = Table::new();
    bolt.against(4);
    let mut sure = holding("Reaping Slash");
    sure.against(8);
    for feat in [Feat::Accuracy, Feat::PowerAssurance] {
        sure.caster().sheet.feats[feat] = true;
        sure.player.casting.metamagic.set(feat, 2);
    }
    let mut dice = RandomDice::seeded(7);
    for table in [&bolt, &sure, &holding("Cure Wounds"), &crate::table::gunner("Solid Bullet")] {
        let (working, mut full, mut failed, mut amounts) = (table.working(), 0, 0, Vec::new());
        for _ in 0..TRIALS {
            let mut caster = table.player.caster.clone();
            let mut entry = table.trial(&mut caster, &table.action(), &mut dice).unwrap();
            if working.card.is_bullet() {
                entry = table
                    .trial(&mut caster, &Action::Fire(table.player.casting.clone()), &mut dice)
                    .unwrap();
            }
            // No resistance is secret, so a plain result is a full effect with a failed Power roll.
            full += usize::from(matches!(entry.tone, Tone::Good | Tone::Plain));
            failed += usize::from(entry.tone == Tone::Dire);
            let amount = entry
                .events
                .iter()
                .find_map(|event| event.strip_prefix("Target: ")?.split(' ').next()?.parse().ok());
            amounts.push(amount.unwrap_or(0));
        }
        assert_agrees(full, TRIALS, working.quote.chance.unwrap().get());
        assert_agrees(failed, TRIALS, working.quote.danger.unwrap().get());
        let shown = working.distribution();
        assert!((shown.mean() - working.mean()).abs() < 1e-9);
        for least in 1..25 {
            assert_agrees(
                amounts.iter().filter(|amount| **amount >= least).count(),
                TRIALS,
                shown.at_least(least).get(),
            );
        }
    }
}
