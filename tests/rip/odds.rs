use spellwright::dice::{Chance, Dice, RandomDice};
use spellwright::play::Tone;
use spellwright::systems::rip::roll::{Draw, Test};
use spellwright::systems::rip::rulings::{MANA_PENALTY, MISERABLE, REJECTION};
use spellwright::systems::rip::tables::SubElement::Suggest;
use spellwright::systems::rip::tables::{Skill, Surplus};
use spellwright::systems::rip::{Action, Artifact, Source};

use crate::support::{assert_agrees, chance_of_throws, readings};
use crate::{Table, assert_chance, counterspell, spell};

/// A caster, spell and place that differ from seed to seed.
pub fn any_table(seed: u64) -> Table {
    let mut dice = RandomDice::seeded(seed);
    let mut under = |limit: u32| dice.face(limit).unwrap() as i32 - 1;
    let mut table = spell(&[Suggest], under(12));
    for skill in [Skill::Sorcery, Skill::ManaControl, Skill::Ritual] {
        table.skill(skill, under(4));
    }
    for ruling in [&MANA_PENALTY, &MISERABLE, &REJECTION] {
        table.choose(ruling, readings(ruling)[under(3) as usize]);
    }
    table.design().surplus = if under(3) == 0 { Surplus::Duration } else { Surplus::Power };
    let caster = table.caster();
    (caster.pool, caster.rejection) = ((under(2) * under(12)).into(), (under(4) / 3).into());
    (caster.area.limit, caster.area.forced) = (Some(under(9).into()), (under(5) / 3 * 2).into());
    caster.artifacts.add(Artifact { mana: under(8).into(), ..Artifact::default() }).unwrap();
    let casting = table.casting();
    (casting.dice, casting.risk) = (under(7).into(), (under(4) * under(12)).into());
    (casting.circumstances.target, casting.circumstances.components) =
        ((3 + under(3)).into(), under(2).into());
    casting.source = if under(5) == 0 { Source::Artifact(0) } else { Source::Area };
    table
}

#[test]
fn the_formulas_agree_with_trying_every_throw() {
    for level in -3..=5 {
        let test = Test { level };
        for target in 1..=7 {
            assert_chance(
                test.chance(target),
                chance_of_throws(test.dice(), &|faces| test.read(faces) >= target).get(),
            );
        }
    }
    for count in 0..=5 {
        let mut all = 0.0;
        Draw::each(count as i32, count as i32, |draw, chance| {
            assert_chance(chance_of_throws(count, &|faces| Draw::read(faces) == draw), chance);
            all += chance;
        });
        assert_chance(Chance::new(all), 1.0);
    }
}

#[test]
fn casting_agrees_with_the_odds_shown() {
    const TRIALS: usize = 1500;
    let mut tried = 0;
    for seed in 0..40 {
        let mut table = if seed == 0 { counterspell() } else { any_table(seed) };
        table.casting().ritual = seed % 4 == 3;
        table.casting().circumstances.defences.will = (seed % 3 == 1).then(|| 1.into());
        if seed % 8 == 7 {
            table.skill(Skill::ManaControl, 0);
            table.skill(Skill::Ritual, 0);
        }
        if !table.flaws().is_empty() {
            continue;
        }
        let quote = table.quote();
        let (mut dice, mut works, mut leaks, mut miserable) = (RandomDice::seeded(seed), 0, 0, 0);
        for _ in 0..TRIALS {
            let mut caster = table.player.caster.clone();
            let mut entry = table.trial(&mut caster, &table.action(), &mut dice).unwrap();
            let test = caster.weaving.as_ref().map(|weaving| Action::Test(weaving.terms()));
            let finish = caster.ritual.as_ref().map(|ritual| Action::FinishRitual(ritual.terms()));
            if let Some(second_step) = test.or(finish) {
                entry = table.trial(&mut caster, &second_step, &mut dice).unwrap();
            }
            works += usize::from(entry.tone == Tone::Good);
            leaks +=
                usize::from(entry.verdict == "Mana leaks" || entry.verdict.ends_with("scatters"));
            miserable += usize::from(entry.verdict == "A miserable failure");
        }
        assert_agrees(works, TRIALS, quote.chance.unwrap().get());
        assert_agrees(leaks, TRIALS, quote.danger.unwrap().get());
        assert_agrees(miserable, TRIALS, table.wager(|wager| wager.planned().miserable.get()));
        tried += 1;
    }
    assert!(tried >= 25, "only {tried} could be cast");
}
