//! Suggestions, against the full rules.

use spellwright::dice::{Dice, RandomDice};
use spellwright::play::Choice;
use spellwright::systems::swordworld::advice::{Adviser, Goal, Suggestion, Way};
use spellwright::systems::swordworld::rulings::EMPTY_CASTER;
use spellwright::systems::swordworld::tables::{
    Armour, Boon, Class, Element, Feat, Holding, Stance,
};
use spellwright::systems::swordworld::{Gem, Gun, Stand, Working, list};

use crate::support::readings;
use crate::{Table, holding};

fn advised<T>(table: &Table, ask: impl Fn(Adviser<'_>) -> T) -> T {
    let (player, list, working) = (&table.player, list::all(&table.rules), table.working());
    ask(Adviser {
        caster: &player.caster,
        casting: &player.casting,
        rules: &table.rules,
        list: &list,
        working: &working,
    })
}

fn offers(table: &Table) -> Vec<String> {
    advised(table, |adviser| {
        adviser.suggestions().iter().map(|it| format!("{}: {}", it.change, it.result)).collect()
    })
}

fn applied(table: &Table, suggestion: &Suggestion) -> Working {
    let spell = suggestion.spell.as_ref().unwrap_or(&table.player.draft);
    Working::new(&table.player.caster, spell, &suggestion.casting, &table.rules)
}

fn arbitrary(dice: &mut RandomDice) -> Table {
    let mut below = |count: usize| dice.face(count as u32).unwrap() as usize - 1;
    let mut table =
        holding(["Energy Bolt", "Fireball", "Cure Wounds", "Solid Bullet", "Sleep"][below(5)]);
    table.choose(&EMPTY_CASTER, readings(&EMPTY_CASTER)[below(2)]);
    let (caster, casting) = (&mut table.player.caster, &mut table.player.casting);
    for &class in Class::ALL {
        caster.sheet.classes[class].level.set(below(7) as i32);
        caster.sheet.classes[class].mp_save = below(3) == 0;
    }
    for &feat in Feat::ALL {
        caster.sheet.feats[feat] = below(3) > 0;
        casting.metamagic.set(feat, if below(12) == 0 { 2 } else { 1 });
    }
    caster.stance[Stance::SmallSphere] = below(4) > 0;
    caster.stance[Stance::Implement] = below(4) > 0;
    caster.armour = Armour::ALL[below(3)];
    caster.mp.set([0, 2, 4, 9, 30][below(5)]);
    caster.stones = (0..below(3)).map(|_| (below(9) as i32).into()).collect();
    caster.guns = vec![Gun { critical: (9 + below(3) as i32).into(), ..Gun::default() }].into();
    let gem = |&element| Gem { element, holding: Holding::Worn, cleaned: caster.clock };
    caster.gems = Element::ALL[..below(7)].iter().map(gem).collect();
    casting.set_target_count([0, 0, 0, 2, 6][below(5)]);
    casting.aim.resistance = (below(4) > 0).then(|| (below(12) as i32).into());
    casting.aim.evasion = (below(2) > 0).then(|| (6 + below(9) as i32).into());
    for boon in [Boon::Checks, Boon::Accuracy, Boon::MagicPower, Boon::Damage] {
        table.under("Charm", "Me", boon, [0, 0, 2, -9][below(4)]);
    }
    table
}

/// The mean and cost of every legal cast of every card of the same kind, by the full rules.
fn brute_force(table: &Table) -> Vec<(f64, i32)> {
    let (now, caster, mut found) = (table.working(), &table.player.caster, Vec::new());
    for listed in
        list::all(&table.rules).iter().filter(|listed| listed.card.purpose == now.card.purpose)
    {
        for (accuracy, assurance) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
            for stone in caster.stones.iter().map(|stone| stone.get()).chain([0]) {
                let mut casting = table.player.casting.clone();
                casting.metamagic.set(Feat::Accuracy, accuracy);
                casting.metamagic.set(Feat::PowerAssurance, assurance);
                casting.stone.set(stone);
                let working = Working::new(caster, &listed.spell(), &casting, &table.rules);
                if working.quote.problems.blocker().is_none()
                    && (working.stand != Stand::Secret || now.stand == Stand::Secret)
                {
                    found.push((working.mean(), working.quote.cost));
                }
            }
        }
    }
    found
}

#[test]
fn the_stronger_card_and_the_stone_are_offered() {
    let mut table = Table::new();
    // Unresisted: 35/36 of 10.861.
    assert_eq!(offers(&table), ["Most damage, Reaping Slash: 7 MP, average 10.6 (1.5 per MP)"]);
    table.caster().mp.set(2);
    table.caster().stones = vec![4.into(), 2.into(), 3.into()].into();
    assert_eq!(offers(&table), ["Spend the 3-point stone: 2 MP of your own"]);
}

#[test]
fn suggestions_are_legal_and_give_their_stated_figures() {
    let (mut dice, mut count) = (RandomDice::seeded(5), 0);
    for _ in 0..300 {
        let table = arbitrary(&mut dice);
        let suggestions = advised(&table, |adviser| adviser.suggestions());
        assert!(suggestions.len() <= 3);
        for suggestion in suggestions {
            let working = applied(&table, &suggestion);
            let stated = match suggestion.spell {
                Some(_) => format!(
                    "{} MP, average {:.1} ",
                    working.quote.cost,
                    working.distribution().average()
                ),
                None => format!("{} MP of your own", working.quote.cost - working.from_stone),
            };
            assert!(
                working.quote.problems.blocker().is_none()
                    && suggestion.result.starts_with(&stated),
                "{suggestion:?}"
            );
            count += 1;
        }
        for (way, suggestion) in advised(&table, |adviser| {
            adviser.ways().iter().map(|way| (*way, adviser.suggestion(way))).collect::<Vec<_>>()
        }) {
            let working = applied(&table, &suggestion);
            assert_eq!((working.quote.problems.blocker(), working.quote.cost), (None, way.cost));
            assert!((working.mean() - way.mean).abs() < 1e-9);
        }
    }
    assert!(count > 200, "only {count} suggestions");
}

#[test]
fn brute_force_finds_nothing_better() {
    let mut dice = RandomDice::seeded(6);
    for table in
        (0..120).map(|_| arbitrary(&mut dice)).filter(|table| table.player.draft.title() != "Sleep")
    {
        let (ways, all): (Vec<Way>, _) =
            (advised(&table, |adviser| adviser.ways()), brute_force(&table));
        for goal in [Goal::Most, Goal::MostPerMp] {
            let best = Adviser::ranked(&ways, goal, 1)
                .first()
                .map_or(-1.0, |way| goal.score(way.mean, way.cost));
            let found = all.iter().map(|&(mean, cost)| goal.score(mean, cost)).fold(-1.0, f64::max);
            assert!((best - found).abs() < 1e-6, "{goal:?}: {best} against {found}");
        }
    }
}
