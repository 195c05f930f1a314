use spellwright::dice::{Dice, RandomDice};
use spellwright::play::{Adjustment, Choice, Quote};
use spellwright::systems::titan::advice::Suggestion;
use spellwright::systems::titan::lexicon::Word::{
    self, Animatio, Corpus, Creo, Exigo, Grandis, Hostis, Lux, Meus, Rego,
};
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::rulings::{PENALTY, SCALING, WORDS};
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{Block, Flaw, Target, Term, Titan, Total, Trait};

use crate::support::readings;
use crate::{Table, plain, saying};

fn applied(table: &Table, suggestion: &Suggestion) -> Table {
    let mut player = table.player.clone();
    (player.draft, player.casting) = (suggestion.spell.clone(), suggestion.casting.clone());
    Table { player, rules: table.rules.clone() }
}

fn any_table(dice: &mut RandomDice) -> Table {
    let mut under = |count: usize| dice.face(count as u32).unwrap() as i32 - 1;
    let phrases = [
        "Noceo per Ignem",
        "Ifrit Noceo Ignem Celero",
        "Creo Noceo Ignem Animatio",
        "Noceo Ignem Grandis",
        "Noceo Ignem Caos",
    ];
    let mut table = saying(phrases[under(5) as usize], 1 + under(6));
    table.design().wild.set(1 + under(3));
    let pool = [Animatio, Corpus, Creo, Exigo, Grandis, Hostis, Lux, Meus, Rego];
    let mut marked: Vec<Word> = (0..3).map(|_| pool[under(pool.len()) as usize]).collect();
    marked.sort();
    marked.dedup();
    table.mark(&marked);
    table.edit(&WORDS, marked[0].name(), 1, &(1 + under(5)).to_string());
    table.rule(&PENALTY, 1 + under(2));
    table.choose(&SCALING, readings(&SCALING)[under(2) as usize]);
    table.through(Titan::Ifrit, 9 + under(14));
    for skill in [Trait::Language, Trait::RuneLore, Trait::Alchemy] {
        table.train(skill, 11 + under(12));
    }
    table.design().distance.set(under(30));
    table.design().target = Target::ALL[under(2) as usize];
    table.player.caster.mp.set(under(14) - 2);
    table.player.casting.channel = Channel::ALL[under(3) as usize];
    table.player.casting.risk = Some((10 + under(60)).into());
    if under(5) == 0 {
        table.styled(&[Style::Alchemy]);
        let most_doses = if table.design().has(Word::Caos) { 1 } else { 2 };
        table.player.casting.doses.set(1 + under(most_doses));
    }
    if under(5) == 0 {
        let ledger = [Total::Cost, Total::Skill][under(2) as usize].name().into();
        table.player.draft.gm.adjust(Adjustment {
            ledger,
            replace: None,
            add: (under(5) - 2).into(),
        });
    }
    table
}

#[test]
fn the_first_fireball_is_offered_celero_more_dice_and_a_free_wording() {
    let table = plain();
    let offers = table.suggestions();
    assert_eq!(
        (&*offers[0].change, &*offers[0].result()),
        ("Add Celero to make it instant", "1 MP, 90.7%")
    );
    assert_eq!(offers.len(), 3);
    // 8 − 6 leaves 2, which a second style's energy covers at no loss of skill.
    assert_eq!(offers[1].result(), "0 MP, 98.1%");
    assert_eq!(offers[2].spell.design.dice.get(), 5);
}

#[test]
fn a_suggestion_counts_a_rune_block_in_its_turns() {
    // With one hand, two runes take two turns unless they are set beforehand, and three mudras take
    // three.
    let mut table = plain();
    table.sheet().hands.set(1);
    let surest = |table: &Table| table.adviser().trade_offs().frontier.remove(0).change;
    assert_eq!(surest(&table), "Mantric + runic to save 2 energy (2 turns)");
    table
        .player
        .caster
        .blocks
        .add(Block { runes: "Noceo per Ignem".into(), tattoo: false })
        .unwrap();
    assert_eq!(surest(&table), "Mantric + runic to save 2 energy (1 turn)");
}

#[test]
fn the_strongest_way_is_offered_only_if_it_changes_the_dice() {
    let mut table = plain();
    let offered = |table: &Table| table.adviser().trade_offs().offered(&table.player.draft.design);
    let most = offered(&table).pop().unwrap().spell.design.dice;
    assert_eq!(most.get(), 5);
    table.design().dice = most;
    assert_eq!(offered(&table).len(), table.adviser().trade_offs().frontier.len());
    table.design().dice.set(20);
    assert!(offered(&table).is_empty());
}

#[test]
fn a_way_that_overdraws_states_its_risk() {
    // Three styles bring 4d6 down to 2 MP. From −1 that leaves −3, so the soul roll is against 11.
    let mut table = saying("Noceo Ignem", 4);
    table.mark(&[]);
    table.player.caster.mp.set(-1);
    assert_eq!(table.adviser().trade_offs().frontier[0].result(), "2 MP, 98.1%, soul loss 37.5%");
}

#[test]
fn every_suggestion_can_be_cast_and_gives_exactly_what_it_states() {
    let (mut dice, mut offered) = (RandomDice::seeded(2), 0);
    for _ in 0..400 {
        let table = any_table(&mut dice);
        let offers = table.suggestions();
        assert!(offers.len() <= 3);
        for offer in &offers {
            let after = applied(&table, offer);
            assert_eq!((after.quote(), after.flaws()), (offer.quote.clone(), vec![]));
            assert_ne!(
                (&after.player.draft, &after.player.casting),
                (&table.player.draft, &table.player.casting)
            );
            after.trial(&mut after.player.caster.clone(), &after.action(), &mut dice).unwrap();
        }
        offered += offers.len();
    }
    assert!(offered > 500);
}

/// The quote of every legal wording, naming and mix of styles, overdrafts included.
fn every_way(table: &Table, dice: i32) -> Vec<Quote> {
    let mut table = Table { player: table.player.clone(), rules: table.rules.clone() };
    let design = table.design().clone();
    (table.design().dice, table.player.casting.overdraw) = (dice.into(), true);
    table.player.casting.channel = Channel::Best;
    let mut quotes = Vec::new();
    for used in 0..1 << design.fitting.len() {
        let mut words: Vec<Term> =
            design.words.iter().filter(|word| !design.fitting.contains(word)).cloned().collect();
        words.extend(
            (0..design.fitting.len())
                .filter(|bit| used >> bit & 1 == 1)
                .map(|bit| design.fitting[bit].clone()),
        );
        table.design().words = words.into();
        for mix in if design.is_potion() { 8..16 } else { 1..8 } {
            let styles: Vec<Style> =
                Style::ALL.iter().copied().filter(|style| mix >> style.index() & 1 == 1).collect();
            table.styled(&styles);
            for choice in 0..2 * styles.len() as i32 {
                (table.design().named, table.design().for_energy) =
                    (choice % 2 == 1, (choice / 2).into());
                quotes.push(table.quote());
            }
        }
    }
    quotes.retain(|quote| quote.problems.blocker().is_none());
    quotes
}

#[test]
fn brute_force_finds_nothing_beyond_the_frontier() {
    let mut dice = RandomDice::seeded(3);
    for case in 0..120 {
        let table = any_table(&mut dice);
        let (frontier, all) = (
            table.adviser().trade_offs().frontier,
            every_way(&table, table.player.draft.design.dice.get()),
        );
        for quote in &all {
            let matched = frontier
                .iter()
                .any(|way| way.quote.cost <= quote.cost && way.quote.chance >= quote.chance);
            assert!(matched, "case {case}: {}", quote.summary);
        }
        for way in &frontier {
            assert!(
                applied(&table, way).flaws().iter().all(|key| *key == Flaw::Overdraft),
                "case {case}"
            );
        }
        for pair in frontier.windows(2) {
            assert!(
                pair[0].quote.cost > pair[1].quote.cost
                    && pair[0].quote.chance > pair[1].quote.chance,
                "case {case}"
            );
        }
    }
}

#[test]
fn brute_force_finds_no_more_damage_within_the_risk() {
    let mut dice = RandomDice::seeded(4);
    for case in 0..120 {
        let table = any_table(&mut dice);
        let least = f64::from(100 - table.player.casting.risk.unwrap().get()) / 100.0;
        let within = |quote: &Quote| quote.danger.is_none() && quote.chance.unwrap().get() >= least;
        let strongest = table.adviser().trade_offs().strongest;
        assert!(
            strongest
                .iter()
                .all(|way| within(&way.quote) && way.quote.problems.blocker().is_none()),
            "case {case}"
        );
        let most = strongest.map_or(0, |way| way.spell.design.dice.get());
        assert!(!every_way(&table, most + 1).iter().any(within), "case {case}");
    }
}
