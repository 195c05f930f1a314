//! What every system promises.

use spellwright::formats::link::ROUTE;
use spellwright::play::{Context, Id, Player, Severity, Spell, System, json};

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::fuzz::cases;
use crate::support::Table;

#[test]
fn a_dozen_examples_are_legal_and_each_link_is_short_and_stands_alone() {
    fn check<S: System>() {
        assert!(S::examples().len() >= 12);
        let mut table = Table::<S>::new();
        assert_eq!(table.blockers(), [""; 0], "the ready-made spell can be cast");
        for example in S::examples() {
            table.player.draft =
                Spell::new(Id::parse("ffffffffffff").unwrap(), example.name, example.design);
            let (own, shared) = (table.quote(), table.shared());
            assert!(
                own.problems.iter().all(|problem| problem.severity != Severity::Illegal),
                "{}: {own:#?}",
                example.name
            );
            assert_eq!((shared.cost, shared.chance), (own.cost, own.chance), "{}", example.name);
            assert!(
                ROUTE.len() + table.link().len() <= 120,
                "{} has {} letters",
                example.name,
                table.link().len()
            );
        }
    }
    for_each_system!(check);
}

#[test]
fn every_ruling_has_its_own_key_a_reason_and_a_default_that_passes_its_check() {
    fn check<S: System>() {
        for (index, ruling) in S::GAME.rulings.iter().enumerate() {
            assert_eq!(ruling.check(&ruling.default_setting()), Ok(()), "{}", ruling.name);
            assert!(
                !ruling.reason.is_empty()
                    && S::GAME.rulings[..index].iter().all(|other| other.key != ruling.key)
            );
        }
    }
    for_each_system!(check);
}

#[test]
fn a_link_shows_the_senders_cost_under_any_house_rules() {
    fn check<S: System>() {
        let mut table = Table::<S>::new();
        for seed in 0..cases(150) {
            let mut any = Arbitrary::new(seed);
            let example = S::examples().swap_remove(any.under(12));
            table.player.draft = Spell::new(Id::default(), example.name, example.design);
            table.rules = any.rules(S::GAME.rulings);
            let (own, shared) = (table.quote(), table.shared());
            assert_eq!((shared.cost, shared.chance), (own.cost, own.chance), "seed {seed}");
        }
    }
    for_each_system!(check);
}

#[test]
fn nothing_that_a_file_or_link_can_hold_makes_the_rules_panic() {
    fn check<S: System>() {
        for seed in 0..cases(300) {
            let mut any = Arbitrary::new(seed);
            let (mut player, rules): (Player<S>, _) = (any.value(), any.rules(S::GAME.rulings));
            if any.under(2) == 0 {
                player.caster = S::ready_made();
            }
            let Player { caster, draft, casting, .. } = &player;
            let quote = S::quote(caster, draft, casting, &rules);
            assert!(
                [quote.chance, quote.danger]
                    .iter()
                    .flatten()
                    .all(|chance| (0.0..=1.0).contains(&chance.get())),
                "seed {seed}"
            );
            S::quote_shared(
                &S::figures(caster, draft, casting),
                draft,
                &S::rules_for(draft, &rules),
            );
            S::quote_shared(&any.value(), draft, &rules);
            assert!(!S::status(caster).is_empty() && !S::reference(&rules).is_empty());
            for _ in 0..6 {
                let (action, before) = (any.value(), json::write(&player.caster));
                let context = Context { rules: &rules, dice: Some(&mut any.dice), now: 0 };
                match player.play(&action, context) {
                    Ok(_) => {
                        let mut undone: Player<S> = json::read(&json::write(&player)).unwrap();
                        undone.undo().unwrap();
                        assert_eq!(json::write(&undone.caster), before, "seed {seed}");
                    }
                    Err(reason) => assert!(
                        !reason.to_string().contains("damaged")
                            && json::write(&player.caster) == before,
                        "seed {seed}: {reason}"
                    ),
                }
            }
        }
    }
    for_each_system!(check);
}
