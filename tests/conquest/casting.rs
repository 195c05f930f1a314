use spellwright::dice::{MyDice, RandomDice};
use spellwright::play::{self, Choice, Context, Progress, Setting, Source, System, Tone};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::roll::{self, Odds, OpenEnded};
use spellwright::systems::conquest::rulings::{self, DAMAGE, FAILURE, OPEN_ENDED, TARGET};
use spellwright::systems::conquest::tables::Duration;
use spellwright::systems::conquest::verdict::{self, Verdict};
use spellwright::systems::conquest::{Action, Conquest, Craft, Flaw, Form, Gauge, Method, outlay};

use crate::Table;
use crate::support::{assert_agrees, assert_near};

#[test]
fn a_spell_works_if_the_roll_and_bonus_come_to_96() {
    let mut table = Table::new();
    assert_near(table.chance(), 0.64);
    assert_near(table.quote().danger.unwrap().get(), 0.0195);
    table.resistance(10);
    assert_near(table.chance(), 0.54);

    let entry = table.cast(&[47, 6, 2, 3]);
    assert_eq!((entry.total, &*entry.verdict, entry.tone), (Some(96), "Success", Tone::Good));
    assert_eq!(entry.events, ["11 damage", "Mana 60 → 35", "Fatigue 30 → 25"]);
    let entry = table.cast(&[46]);
    assert_eq!((entry.total, &*entry.verdict, table.pools()), (Some(95), "Fails by 1", (10, 20)));
}

#[test]
fn a_fumble_waits_for_the_gm_and_does_not_block_the_next_cast() {
    let mut table = Table::new();
    table.resistance(10);
    // The chart's tenth row costs 10 Mana and 5 Fatigue.
    let entry = table.cast(&[3, 80, 10]);
    assert_eq!((entry.total, entry.tone, table.pools()), (Some(-28), Tone::Dire, (35, 25)));
    table.cast(&[20]);
    table.play(&Action::SettleFumble { confirmed: true }, &[]);
    assert_eq!((table.pools(), &table.player.caster.fumble), ((0, 15), &None));
    table.player.undo().unwrap();
    table.play(&Action::SettleFumble { confirmed: false }, &[]);
    assert_eq!(table.pools(), (10, 20));
}

#[test]
fn the_d100_runs_on_in_the_direction_that_it_started() {
    let rolls: [(&[i32], i32); 7] = [
        (&[6], 6),
        (&[95], 95),
        (&[96, 3], 99),
        (&[100, 96, 1], 197),
        (&[5, 4], 1),
        (&[1, 99, 97, 50], -245),
        (&[0, 10], 110),
    ];
    for (faces, total) in rolls {
        let mut dice = MyDice::new(faces);
        assert_eq!(
            (roll::d100(&mut dice, OpenEnded::BothWays), dice.finish()),
            (Ok(total), Ok(())),
            "{faces:?}"
        );
    }
    assert_eq!(roll::d100(&mut MyDice::new(&[2]), OpenEnded::Upward), Ok(2));
}

#[test]
fn the_odds_of_the_open_ends() {
    let mut odds = Odds::new(OpenEnded::BothWays);
    // 150 needs a first die of 96 to 100, then at least 54, 53, 52, 51 or 50.
    assert_near(odds.at_least(150).get(), f64::from(47 + 48 + 49 + 50 + 51) / 10_000.0);
    // Under 1 needs a first die of 1 to 5, then at least as much again.
    assert_near(odds.under(1).get(), f64::from(100 + 99 + 98 + 97 + 96) / 10_000.0);
    assert_eq!(
        [odds.at_least(50_000), odds.at_least(-50_000)].map(|chance| chance.to_string()),
        ["<0.1%", ">99.9%"]
    );
    assert_eq!(Odds::new(OpenEnded::Upward).under(1).to_string(), "0.0%");
}

#[test]
fn casting_agrees_with_the_odds_shown() {
    for (resistance, open, target) in [
        (0, "Up and down", 96),
        (70, "Up and down", 96),
        (-60, "Up and down", 96),
        (55, "Upward only", 50),
    ] {
        let mut table = Table::new();
        table.resistance(resistance);
        table.choose(&OPEN_ENDED, open);
        table.rule(&TARGET, target);
        let (action, mut dice) = (table.action(), RandomDice::seeded(7));
        let tones: Vec<Tone> = (0..5000)
            .map(|_| {
                table.trial(&mut table.player.caster.clone(), &action, &mut dice).unwrap().tone
            })
            .collect();
        let count = |wanted| tones.iter().filter(|tone| **tone == wanted).count();
        assert_agrees(count(Tone::Good), tones.len(), table.chance());
        assert_agrees(count(Tone::Dire), tones.len(), table.quote().danger.unwrap().get());
    }
}

#[test]
fn with_resistance_secret_only_the_gm_can_call_a_success() {
    let entry = Table::new().cast(&[50, 1, 1, 1]);
    assert_eq!(
        (entry.total, &*entry.verdict, entry.tone),
        (Some(109), "Beats a Resistance of up to 13", Tone::Plain)
    );
    assert_eq!(entry.headline(), "Ask the GM if it works: 3 damage");
    assert!(verdict::is_awaited(&entry));
}

#[test]
fn the_gms_word_on_a_secret_resistance_goes_in_the_log_and_decides_the_effect() {
    let mut table = Table::new();
    (table.design().damage, table.design().duration) = (None, Duration::Minute);
    table.cast(&[50]);
    for (said, headline, verdict, effects) in [
        (Verdict::Resisted, "It fails", "Resisted, says the GM", 0),
        (Verdict::NotResisted, "It works", "Success, says the GM", 1),
    ] {
        let entry = table.correct(|roll| roll.verdict = said);
        assert_eq!((&*entry.headline(), &*entry.verdict), (headline, verdict));
        // It costs 12 + 4 + 6 + 7 either way.
        assert_eq!((table.player.caster.effects.len(), table.pools()), (effects, (31, 25)));
    }
    // A figure takes the place of the GM's word: 50 + 65 − 7 − 13.
    assert_eq!(table.correct(|roll| roll.resistance = Some(13.into())).verdict, "Fails by 1");
    assert_eq!(table.player.casting.circumstances.verdict, Verdict::Awaited);
}

#[test]
fn channeling_help_is_logged_and_is_for_one_cast() {
    let mut table = Table::new();
    (table.player.casting.channelled, table.player.casting.helpers_channel) = (15.into(), true);
    assert_eq!(table.cast(&[10]).events[2], "Others give 15 Mana by Channeling");
    table.cast(&[10]);
    assert_eq!(table.pools(), (60 - 10 - 25, 30 - 2 - 5));
}

#[test]
fn a_spells_card_owes_nothing_to_the_state_of_play() {
    let mut table = Table::new();
    let card = |table: &Table| {
        let quote = table.player.quote_for(&table.player.spellbook[0], &table.rules);
        (quote.cost, quote.chance, quote.ledgers)
    };
    let fresh = card(&table);
    table.cast(&[3, 80, 8]);
    table.play(&Action::SettleFumble { confirmed: true }, &[]);
    table.resistance(20);
    table.player.casting.circumstances.modifier.set(-10);
    table.player.casting.channelled.set(5);
    assert_eq!(card(&table), fresh);
}

#[test]
fn every_ruling_changes_what_the_reference_says() {
    let said = |table: &Table| -> Vec<_> {
        let topics = Conquest::reference(&table.rules).into_iter();
        topics.map(|topic| (topic.text, topic.rows)).collect()
    };
    for ruling in rulings::ALL {
        let mut table = Table::new();
        match (&ruling.form, ruling.default_setting()) {
            (play::Form::Table { .. }, Setting::Rows(mut rows)) => {
                rows[0][1] = "7".into();
                table.set(ruling, Setting::Rows(rows));
            }
            (play::Form::Choice(readings), _) => table.choose(ruling, readings[1]),
            _ => table.rule(ruling, 1),
        }
        assert_ne!(said(&table), said(&Table::new()), "{}", ruling.name);
    }
    for (ruling, default, other) in [
        (&DAMAGE, "price buys one die", "A die per 5 skill is the limit"),
        (&rulings::GRADES, "a half, a third", "The grade multiplies the price"),
        (&rulings::SINGLE_USE, "spell of up to 100", "Limits the outlay"),
    ] {
        let mut table = Table::new();
        let has_it = |table: &Table| said(table).iter().any(|(text, _)| text.contains(default));
        assert!(has_it(&table));
        table.choose(ruling, other);
        assert!(!has_it(&table), "{}", ruling.name);
    }
}

#[test]
fn too_little_mana_is_refused_unless_others_channel_it() {
    let mut table = Table::new();
    table.player.caster.mana.set(10);
    assert!(table.refused(&table.action()).starts_with("It needs 25 Mana and 10 is left."));
    table.player.casting.channelled.set(15);
    assert_eq!(table.flaws(), [Flaw::Channeling]);
    table.player.casting.helpers_channel = true;
    table.player.caster.sheet.crafts[Craft::Channeling].set(0);
    assert_eq!(table.flaws(), [Flaw::Channeling]);
    table.player.caster.sheet.crafts[Craft::Channeling].set(1);
    // The difficulty is the whole spell's, and the Fatigue that of the caster's own 10.
    assert_eq!((table.cast(&[30]).total, table.pools()), (Some(89), (0, 28)));
}

#[test]
fn components_leave_the_pouch_even_on_a_failure_unless_failure_is_free() {
    let mut table = Table::new();
    let sulphur = table.player.caster.pouch[2].component();
    table.design().components = vec![sulphur.clone()].into();
    assert_eq!(
        (table.quote().cost, table.quote().chance.unwrap().to_string()),
        (15, "67.0%".into())
    );
    table.choose(&FAILURE, "Costs nothing");
    table.cast(&[10]);
    assert_eq!((table.pools(), table.player.caster.pouch[2].count.get()), ((60, 30), 2));
    table.choose(&FAILURE, "Is paid in full");
    table.cast(&[10]);
    assert_eq!((table.pools(), table.player.caster.pouch[2].count.get()), ((45, 27), 1));
    table.design().components.add(sulphur).unwrap();
    assert_eq!(table.flaws(), [Flaw::Pouch]);
}

#[test]
fn real_dice_are_asked_for_in_turn_and_nothing_is_paid_until_the_last() {
    let mut table = Table::new();
    let (action, Table { player, rules }) = (table.action(), &mut table);
    let real = || Context { rules, dice: None, now: 0 };
    assert_eq!(player.play(&action, real()), Ok(Progress::Waiting));
    assert_eq!(
        player.resume(Some("101"), real()).map_err(|halt| halt.to_string()),
        Err("A d100 cannot show 101.".into())
    );
    assert_eq!(player.resume(Some("９７"), real()), Ok(Progress::Waiting));
    assert_eq!(player.resume(Some("20"), real()), Ok(Progress::Waiting));
    let wanted = player.journal.wanted().unwrap();
    assert_eq!(
        (&*wanted.purpose, wanted.count, wanted.sides, player.caster.mana.get()),
        ("Damage", 3, 6, 60)
    );
    assert!(player.resume(Some("1 2"), real()).unwrap_err().to_string().starts_with("Too few"));
    assert!(
        player.resume(Some("1 2 3 4"), real()).unwrap_err().to_string().starts_with("Too many")
    );
    assert_eq!(player.resume(Some("1, 2 3"), real()), Ok(Progress::Done));
    assert_eq!(
        (player.journal.entries().next().unwrap().total, player.caster.mana.get()),
        (Some(176), 35)
    );
}

#[test]
fn correcting_a_modifier_never_rerolls_or_charges_twice() {
    let mut table = Table::new();
    table.cast(&[40, 6, 5, 4]);
    for (resistance, verdict, first_event) in
        [(10, "Fails by 7", "Mana 60 → 35"), (3, "Success", "15 damage")]
    {
        let mut action = table.player.last_action().unwrap();
        action.circumstances().unwrap().resistance = Some(resistance.into());
        let context = Context { rules: &table.rules, dice: Some(&mut MyDice::new(&[])), now: 0 };
        assert_eq!(table.player.correct(&action, context), Ok(Progress::Done));
        let log: Vec<_> = table.player.journal.entries().collect();
        assert_eq!(
            (log.len(), &*log[0].verdict, &*log[0].events[0], table.pools()),
            (1, verdict, first_event, (35, 25))
        );
    }
    table.player.undo().unwrap();
    assert_eq!((table.pools(), table.player.journal.undoable()), ((60, 30), None));
}

#[test]
fn a_ruling_reprices_the_spell_but_not_the_log() {
    let mut table = Table::new();
    let entry = table.cast(&[10]);
    table.choose(&DAMAGE, "A die per 5 skill is the limit");
    assert_eq!((table.quote().cost, table.shared().cost), (33, 33));
    assert!(entry.working[0].starts_with("Cost 25: Fire 3; Creation ×4;"));
    assert_eq!(table.player.journal.entries().next(), Some(&entry));
}

#[test]
fn a_link_has_the_senders_resistance_and_modifier() {
    let mut table = Table::new();
    table.resistance(10);
    table.player.casting.circumstances.modifier.set(-4);
    assert_near(table.shared().chance.unwrap().get(), 0.5);
}

#[test]
fn the_log_says_when_a_fumble_takes_the_place_of_one_that_waited() {
    let mut table = Table::new();
    table.cast(&[3, 80, 10]);
    assert_eq!(table.cast(&[3, 80, 1]).events[1], "The earlier fumble of Fire bolt lapses");
}

#[test]
fn adding_several_matrix_skills_is_marked_as_our_reading() {
    let mut table = Table::new();
    let source = |table: &Table| table.quote().ledgers[1].lines()[1].origin.source;
    assert_eq!(source(&table), Source::Book);
    table.design().forms.add(Form::new(Matrix::Air, 1)).unwrap();
    assert_eq!(source(&table), Source::Inferred);
}

#[test]
fn the_reference_gives_the_reading_in_force() {
    let mut table = Table::new();
    table.choose(&DAMAGE, "A die per 5 skill is the limit");
    let topic = Conquest::reference(&table.rules)
        .into_iter()
        .find(|topic| topic.title == "Damage and healing");
    assert_eq!(topic.unwrap().rows[0].value, "A die per 5 skill is the limit");
}

#[test]
fn cast_plays_the_spell_as_it_stands_and_only_a_ritual_or_runes_begin_work() {
    for &method in Method::ALL {
        let Table { mut player, rules } = Table::new();
        player.casting.method = method;
        let action =
            Conquest::cast(&player.caster, &player.draft, &mut player.casting, &rules).unwrap();
        assert_eq!(action, Action::cast(&player.draft, &player.casting));
        assert_eq!(action.begins_work(), method != Method::Spell);
    }
}

#[test]
fn the_gauges_forecast_the_cast_and_show_a_shortfall() {
    let Table { mut player, rules } = Table::new();
    player.caster.mana.set(20);
    assert_eq!(
        player.caster.gauges(outlay(&player.caster, &player.draft, &player.casting, &rules)),
        [
            Gauge { name: "Mana", left: 20, after: -5, most: 60 },
            Gauge { name: "Fatigue", left: 30, after: 25, most: 30 },
        ]
    );
}

#[test]
fn a_fumble_says_what_confirming_it_costs() {
    for (row, cost) in
        [(1, "nothing more"), (3, "3 Fatigue"), (4, "5 Mana"), (10, "10 Mana and 5 Fatigue")]
    {
        let mut table = Table::new();
        table.cast(&[3, 80, row]);
        assert_eq!(table.player.caster.fumble.unwrap().written_cost(), cost);
    }
}
