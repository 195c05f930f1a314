use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::rulings::{BREWING, QUIET, TURN};
use spellwright::systems::titan::styles::Style::{Alchemy, Mantric, Mudric, Runic};
use spellwright::systems::titan::styles::{Pace, Utterance};
use spellwright::systems::titan::{Advantage, Bill, Block, Flaw, Trait};

use crate::support::assert_says;
use crate::{FIVE_WORDS, TEN_WORDS, Table, doing, saying};

fn turns(table: &Table) -> i32 {
    let (caster, spell, casting) =
        (&table.player.caster, &table.player.draft, &table.player.casting);
    let plan = Bill::new(caster, spell, casting, &table.rules).plan;
    Pace::of(caster, &spell.design, casting, &table.rules).turns(
        &spell.design.styles,
        plan.count,
        plan.prepositions,
    )
}

#[test]
fn ten_words_need_arcane_language_29_and_two_turns_or_five_of_mudras() {
    let mut table = saying(TEN_WORDS, 1);
    table.player.casting.modifier.set(10);
    table.train(Trait::Language, 28);
    assert_eq!(table.flaws(), [Flaw::TooManyMantras]);
    table.train(Trait::Language, 29);
    assert_eq!((table.flaws(), turns(&table)), (vec![], 2));
    table.styled(&[Mudric]);
    table.train(Trait::Language, 0);
    assert_eq!((table.flaws(), turns(&table)), (vec![], 5));
}

#[test]
fn five_words_need_19_in_either_lore() {
    for (style, skill, key, time) in [
        (Mantric, Trait::Language, Flaw::TooManyMantras, 1),
        (Runic, Trait::RuneLore, Flaw::TooManyRunes, 3),
    ] {
        let mut table = saying(FIVE_WORDS, 3);
        table.styled(&[style]);
        table.train(skill, 18);
        assert_eq!(table.flaws(), [key]);
        table.train(skill, 19);
        assert_eq!((table.flaws(), turns(&table)), (vec![], time));
    }
}

#[test]
fn a_block_takes_one_turn_and_only_a_tattoo_is_always_to_hand() {
    let mut table = saying(FIVE_WORDS, 3);
    table.styled(&[Runic]);
    table.train(Trait::RuneLore, 19);
    table.player.caster.blocks.add(Block { runes: FIVE_WORDS.into(), tattoo: false }).unwrap();
    table.player.casting.no_runes = true;
    assert_eq!((turns(&table), table.flaws()), (1, vec![Flaw::NoRunes]));
    table.player.caster.blocks[0].tattoo = true;
    table.assert_castable();
    table.say("Creo Noceo Ignem");
    table.sheet().hands.set(1);
    assert_eq!((turns(&table), table.flaws()), (3, vec![Flaw::NoRunes]));
}

#[test]
fn mudras_count_prepositions_for_time_alone() {
    let mut table = saying("Noceo per Ignem", 3);
    table.styled(&[Mudric]);
    assert_eq!((turns(&table), table.figures()), (2, (2, 16)));
    table.say(FIVE_WORDS);
    assert_eq!(turns(&table), 3);
}

#[test]
fn each_extra_style_gives_2_skill_or_energy_at_the_slowest_pace() {
    let mut table = saying(FIVE_WORDS, 3);
    table.design().titan = None;
    table.styled(&[Mantric, Mudric]);
    assert_eq!((turns(&table), table.figures()), (3, (0, 10)));
    let mut table = saying("Noceo Ignem", 4);
    table.styled(&[Mantric, Mudric, Runic]);
    for (for_energy, figures) in [(0, (6, 20)), (1, (4, 18)), (2, (2, 16)), (3, (2, 16))] {
        table.design().for_energy.set(for_energy);
        assert_eq!(table.figures(), figures);
    }
}

#[test]
fn alchemy_mixes_like_any_style_and_the_slower_sets_the_time() {
    // Alchemy 14 limits the skill, and mudras add 2. Three mudras take two turns.
    let mut table = saying("Noceo per Ignem", 3);
    table.styled(&[Alchemy, Mudric]);
    assert_eq!((table.figures(), table.flaws()), ((2, 16), vec![]));
    table.cast(&[3, 3, 3]);
    assert_eq!(table.elapsed(), 2);
    table.rule(&BREWING, 10);
    table.design().for_energy.set(1);
    assert_eq!(table.figures(), (0, 14));
    assert_says(&table.cast(&[3, 3, 3]), "It takes 10 min");
    assert_eq!(table.elapsed(), 602);
}

#[test]
fn casting_moves_the_clock_and_the_spell_lasts_from_its_end() {
    let mut table = saying(FIVE_WORDS, 1);
    table.styled(&[Mudric]);
    table.rule(&TURN, 5);
    assert_says(&table.cast(&[3, 3, 3, 1]), "It takes 3 turns");
    let caster = &table.player.caster;
    assert_eq!(table.elapsed(), 15);
    assert_eq!(caster.effects[0].lasting.time_left(caster.clock), "1 min left");
    table.cast(&[6, 6, 5]);
    assert_eq!(table.elapsed(), 30, "a failure takes as long");
}

#[test]
fn a_wordless_spell_shares_its_round_with_one_other() {
    let mut table = saying("Noceo Ignem Celero", 1);
    table.sheet().advantages[Advantage::Archmage] = true;
    let (none, all) = (Utterance::Nothing, Utterance::Whole);
    for (utterance, elapsed) in [(none, 0), (all, 1), (none, 1), (none, 2)] {
        table.design().utterance = utterance;
        table.cast(&[3, 3, 3, 1]);
        assert_eq!(table.elapsed(), elapsed);
    }
}

#[test]
fn an_archmages_unspoken_words_take_nothing_off() {
    for size in ["Ingens", "Grandis", "Exigo"] {
        let mut table = saying(&format!("Noceo Ignem {size}"), 6);
        for utterance in [Utterance::Nothing, Utterance::Verb] {
            table.design().utterance = utterance;
            assert_eq!(table.quote().cost, 23, "{size}");
            assert!(table.quote().problems.has(Flaw::IdleWord));
        }
    }
    let mut table = saying("Noceo Ignem Invisibilis", 6);
    table.design().utterance = Utterance::Nothing;
    assert_eq!(table.quote().cost, 23 + 3, "what makes the spell better is still paid for");
    let mut table = doing("Accio Terram", Kind::Move, 5, 3);
    for (utterance, cost) in [(Utterance::Verb, 5), (Utterance::Nothing, 15)] {
        table.design().utterance = utterance;
        assert_eq!(table.quote().cost, cost);
    }
}

#[test]
fn quiet_is_two_words_a_turn_and_with_subtle_one() {
    let mut table = saying(FIVE_WORDS, 3);
    (table.player.casting.quiet, table.player.casting.subtle) = (true, true);
    assert_eq!(turns(&table), 1, "the advantages must be had");
    table.sheet().advantages[Advantage::Quiet] = true;
    table.sheet().advantages[Advantage::Subtle] = true;
    assert_eq!(turns(&table), 3);
    table.styled(&[Mudric]);
    assert_eq!(turns(&table), 3);
    table.styled(&[Mantric, Mudric]);
    assert_eq!(turns(&table), 6);
    table.styled(&[Mantric]);
    table.rule(&QUIET, 7);
    assert_eq!(turns(&table), 1);
}

#[test]
fn an_archmage_leaves_words_out_and_pays_in_full() {
    let mut table = saying("Noceo per Ignem", 2);
    table.design().utterance = Utterance::Nothing;
    assert_eq!(table.flaws(), [Flaw::NeedsArchmage]);
    table.sheet().advantages[Advantage::Archmage] = true;
    assert_eq!((table.figures(), turns(&table), table.flaws()), ((5, 20), 0, vec![]));
    table.design().utterance = Utterance::Verb;
    assert_eq!((table.figures(), turns(&table)), ((5, 18), 1));
    table.sheet().words.retain(|word| &**word != "Ignem");
    assert_eq!(table.flaws(), [Flaw::Unlearned]);
    table.say("Lux");
    assert!(table.flaws().contains(&Flaw::Incomplete), "a lone noun");
    table.say("Noceo Lux");
    table.design().utterance = Utterance::Nothing;
    table.styled(&[Alchemy]);
    assert!(table.flaws().contains(&Flaw::NeedsArchmage), "a wordless potion");
}
