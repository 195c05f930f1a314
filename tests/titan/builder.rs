use spellwright::play::{Choice, System};
use spellwright::systems::titan::editing::{Subject, WordRow};
use spellwright::systems::titan::effects::{Effect, Kind};
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::plan::{Channel, mp_cap};
use spellwright::systems::titan::rulings::{BREWING, WORDS};
use spellwright::systems::titan::styles::Style::{Alchemy, Mantric, Mudric, Runic};
use spellwright::systems::titan::styles::{CastingTime, Mix, Utterance};
use spellwright::systems::titan::{
    Action, Advantage, Casting, Modifiers, Term, Titan, TitanMagic, Trait, advice, tables,
};

use crate::{Table, doing, plain, saying};

fn names(terms: &[Term]) -> Vec<&str> {
    terms.iter().map(Term::name).collect()
}

#[test]
fn a_cast_uses_up_the_choice_to_overdraw() {
    let mut table = plain();
    table.player.casting.overdraw = true;
    let mut casting = table.player.casting.clone();
    let action =
        TitanMagic::cast(&table.player.caster, &table.player.draft, &mut casting, &table.rules);
    assert_eq!(action, Some(table.action()));
    TitanMagic::played(&Action::Wait { seconds: 1 }, &mut casting);
    assert!(casting.overdraw);
    TitanMagic::played(&table.action(), &mut casting);
    assert!(!casting.overdraw);
}

#[test]
fn opening_another_spell_keeps_only_the_casters_habits_and_plight() {
    let kept = Casting {
        subtle: true,
        quiet: true,
        no_runes: true,
        risk: Some(5.into()),
        ..Casting::default()
    };
    let mut casting = Casting {
        modifier: (-2).into(),
        overdraw: true,
        doses: 3.into(),
        subject: "The forge".into(),
        ward_energy: Some(4.into()),
        ..kept.clone()
    };
    TitanMagic::opened(&mut casting);
    assert_eq!(casting, kept);
}

#[test]
fn only_a_hurled_spell_has_an_attack_to_correct() {
    let mut table = plain();
    assert!(table.action().modifiers().unwrap().attack.is_none());
    table.design().hurled = true;
    assert!(table.action().modifiers().unwrap().attack.is_some() && table.design().attacks());
    let corrected = Modifiers { roll: 2.into(), attack: Some((-3).into()) };
    let mut action = table.action();
    action.set_modifiers(corrected);
    assert_eq!(action.modifiers(), Some(corrected));
    table.styled(&[Alchemy]);
    assert!(!table.design().attacks());
    assert!(Action::Wait { seconds: 1 }.modifiers().is_none());
}

#[test]
fn the_forecast_gives_the_mp_left_and_the_soul_rolls_target() {
    let mut table = plain();
    for (mp, left, target) in [(14, 12, None), (2, 0, None), (-1, -3, Some(11))] {
        table.player.caster.mp.set(mp);
        let caster = &table.player.caster;
        assert_eq!(
            (table.bill().mp_left(caster), table.bill().soul_target(caster)),
            (left, target)
        );
    }
}

#[test]
fn the_chart_agrees_with_the_chance_and_a_batch_has_none() {
    let mut table = plain();
    for (modifier, ways) in [(0, 212), (-6, 108), (-13, 4), (-14, 0)] {
        table.player.casting.modifier.set(modifier);
        let throws = table.bill().throws().unwrap();
        let lit = throws.iter().filter(|throw| throw.succeeds);
        assert_eq!(lit.map(|throw| throw.ways).sum::<i32>(), ways);
    }
    table.styled(&[Alchemy]);
    table.player.casting.doses.set(2);
    assert_eq!(table.bill().throws(), None);
}

#[test]
fn the_words_on_offer_are_known_and_not_yet_said() {
    let mut table = plain();
    table.say("Noceo Ignem Algor Ignis");
    let sheet = &table.player.caster.sheet;
    let design = &table.player.draft.design;
    let offered = |row| sheet.words_to_add(design, row, &table.rules);
    assert_eq!(
        names(&offered(WordRow::Nouns)),
        ["Animatio", "Cogito", "Corpus", "Hostis", "Lux", "Vim"]
    );
    assert_eq!(names(&offered(WordRow::Others)).last(), Some(&"per"));
    assert_eq!(sheet.unlearned(design), [&Term::Book(Word::Algor)]);
}

#[test]
fn a_word_is_taken_out_by_its_place_in_the_phrase() {
    let mut table = saying("Ignem Noceo Ignem", 1);
    table.design().take_out(0);
    table.design().take_out(2);
    assert_eq!(names(&table.design().words), ["Noceo", "Ignem"]);
}

#[test]
fn a_word_is_barred_by_a_veto_or_a_clash() {
    let mut table = saying("Noceo Ignem Celero", 1);
    table.edit(&WORDS, "Vim", 3, "Vetoed");
    let barred = |word| table.player.draft.design.bars(&Term::Book(word).said(&table.rules));
    assert_eq!([Word::Vim, Word::Compar, Word::Lux].map(barred), [true, true, false]);
}

#[test]
fn only_known_padding_and_sizes_can_be_marked_as_fitting() {
    let mut table = plain();
    let markable = advice::markable(&table.player.caster.sheet, &table.rules);
    let can_mark = |word| markable.contains(&Term::Book(word));
    assert!([Word::Lux, Word::Grandis].into_iter().all(can_mark));
    assert!(![Word::Algor, Word::Mensa, Word::Celero, Word::Per].into_iter().any(can_mark));
    let lux = Term::Book(Word::Lux);
    for marked in [true, false] {
        table.design().switch_fitting(&lux).unwrap();
        assert_eq!(table.design().fits(&lux), marked);
    }
}

#[test]
fn effects_are_offered_to_a_phrase_that_does_nothing_and_start_at_one() {
    let offered = |mut table: Table| table.design().suited_effects();
    assert_eq!(offered(saying("Percuro Animatio", 0)), [Kind::Heal, Kind::Regrow, Kind::Other]);
    assert_eq!(offered(doing("Percuro Animatio", Kind::Heal, 1, 0)), []);
    assert_eq!(offered(saying("Noceo Ignem", 0)), []);
    assert_eq!(offered(saying("", 0)), []);
    let table = plain();
    for (kind, other) in [(Kind::Heal, 0), (Kind::Lift, 0), (Kind::Move, 1)] {
        assert_eq!(table.player.caster.new_effect(kind), Effect::new(kind, 1, other));
    }
    assert_eq!(tables::climate_scale(&table.rules)[..2], [(0, "drought"), (1, "clear")]);
}

#[test]
fn a_mensa_names_its_matter_and_an_enhancement_its_trait() {
    assert_eq!(
        saying("Mensa Ignem", 0).design().subject_for(&Casting::default()),
        Some(Subject::Matter)
    );
    assert_eq!(
        doing("Augeo Fortis", Kind::Enhance, 1, 0).design().subject_for(&Casting::default()),
        Some(Subject::Trait)
    );
    assert_eq!(plain().design().subject_for(&Casting::default()), None);
}

#[test]
fn a_new_titan_starts_at_iq_and_magery_and_the_casters_own_come_first() {
    let mut table = plain();
    let sheet = table.sheet();
    sheet.add_titan(Titan::Undine);
    sheet.add_titan(Titan::Ifrit);
    assert_eq!([Titan::Undine, Titan::Ifrit].map(|titan| sheet.titans[titan].get()), [14, 16]);
    assert_eq!(
        sheet.titans_on_offer()[..4],
        [Titan::Asura, Titan::Ifrit, Titan::Undine, Titan::Amagon]
    );
    assert_eq!([16, 10, 0].map(mp_cap), [6, 0, 0]);
    assert_eq!(
        (Trait::ATTRIBUTES.last(), Trait::SKILLS[0]),
        (Some(&Trait::ExtraMp), Trait::Language)
    );
}

#[test]
fn a_free_spell_chooses_what_it_is_rolled_on() {
    let mut table = saying("Noceo Ignem", 1);
    for &channel in Channel::ALL {
        table.player.casting.channel = channel;
        assert_eq!(table.sheet().level_through(channel, Titan::Ifrit), table.figures().1);
        assert!(table.bill().plan.may_be_free());
    }
    table.design().dice.set(3);
    assert!(!table.bill().plan.may_be_free());
}

#[test]
fn styles_mix_but_alchemy_starts_alone() {
    let mut table = plain();
    let design = table.design();
    design.switch_style(Runic);
    assert_eq!(design.mixes(), [Mix { energy: 0, skill: 2 }, Mix { energy: 2, skill: 0 }]);
    design.switch_style(Mantric);
    assert_eq!(design.styles[..], [Runic]);
    design.switch_style(Alchemy);
    assert_eq!(design.styles[..], [Alchemy]);
    design.switch_style(Mudric);
    assert_eq!(design.styles[..], [Alchemy, Mudric]);
}

#[test]
fn an_advantage_is_offered_to_one_who_has_it_for_a_style_in_use() {
    let mut table = plain();
    let offered = |table: &Table| {
        let sheet = &table.player.caster.sheet;
        let design = &table.player.draft.design;
        [sheet.chooses_utterance(design), sheet.can_be_subtle(design), sheet.can_be_quiet(design)]
    };
    assert_eq!(offered(&table), [false; 3]);
    for &advantage in Advantage::ALL {
        table.sheet().advantages[advantage] = true;
    }
    assert_eq!(offered(&table), [true, false, true]);
    table.styled(&[Mudric]);
    table.sheet().advantages[Advantage::Archmage] = false;
    table.design().utterance = Utterance::Verb;
    assert_eq!(offered(&table), [true, true, false]);
}

#[test]
fn casting_takes_turns_or_half_a_round_and_brewing_the_groups_minutes() {
    let time = |table: &Table| {
        CastingTime::of(
            &table.player.caster,
            &table.bill().plan,
            &table.player.casting,
            &table.rules,
        )
    };
    let mut table = saying("Noceo Ignem Celero", 1);
    table.styled(&[Runic]);
    assert_eq!(time(&table), CastingTime::Turns(2));
    table.player.caster.set_runes(&table.player.draft.design, false).unwrap();
    assert_eq!(time(&table), CastingTime::Turns(1));
    table.design().utterance = Utterance::Nothing;
    assert_eq!(time(&table), CastingTime::HalfRound);
    table.styled(&[Alchemy]);
    assert_eq!(time(&table), CastingTime::Turns(1));
    table.rule(&BREWING, 30);
    assert_eq!(time(&table), CastingTime::Minutes(30));
}
