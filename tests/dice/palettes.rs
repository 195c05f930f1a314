//! Chat palettes: reading them, their variables and limits, and a Sword World caster's own.

use std::fmt::Write;

use spellwright::dice::Dialect::BcDice;
use spellwright::dice::{Fault, RandomDice};
use spellwright::play::{HouseRules, Id, Player};
use spellwright::roller::{LineFault, Palette, PaletteError, Row, palette_to_save};
use spellwright::systems::swordworld::tables::Class;
use spellwright::systems::swordworld::{self as game, SwordWorld};

use crate::answers;

/// In the forms that ytsheet2 writes.
const SAMPLE: &str = "### ■魔法\r
//bonus=1\r
//crit=10\r
2d+7+{bonus} Spellcasting\r
k20[({crit})]+7+{Bonus} Damage/Truespeech\r
Halved k20[13]+7//\r
\r
[宣]《魔力撃》\r
###\r
### Weapons\r
２ｄ＋７＋｛命中修正｝>=? 命中力／モール2H\r
k35[(12+{C修正})]+8{出目修正} ダメージ／モール2H\r
x2 k10[13]+2+3 〈救命草〉\r
//出目修正=$+{クリレイ}#{必殺効果}\r
／／命中修正＝－１\r
//C修正=0\r
//クリレイ=0\r
//必殺効果=0";

fn rolls(text: &str) -> Vec<[String; 3]> {
    let roll = |row| match row {
        Row::Roll { label, dice, text } => Some([label, dice, text]),
        _ => None,
    };
    Palette::read(text).rows.into_values().filter_map(roll).collect()
}

fn faults(text: &str) -> Vec<LineFault> {
    let fault = |row| if let Row::Refused { fault, .. } = row { Some(fault) } else { None };
    Palette::read(text).rows.into_values().filter_map(fault).collect()
}

#[test]
fn every_line_rolls_as_pasted_under_its_heading() {
    let palette = Palette::read(SAMPLE);
    assert_eq!((palette.rolls(), palette.refusals()), (6, 0));
    assert_eq!(palette.rows[&0], Row::Heading("■魔法".into()));
    assert_eq!(palette.rows[&7], Row::Note("[宣]《魔力撃》".into()));
    // On a 7, Power 10 gives 3, Power 20 gives 5 and Power 35 gives 8.
    let wanted = [
        ("Spellcasting", "2d+7+1", "3 4", "15"),
        ("Damage/Truespeech", "k20[(10)]+7+1", "3 4", "13"),
        ("Halved", "k20[13]+7//", "3 4", "6"),
        ("命中力／モール2H", "２ｄ＋７＋－１>=?", "1 1", "8 AutomaticFailure"),
        ("ダメージ／モール2H", "k35[(12+0)]+8$+0#0", "3 4", "16"),
        ("〈救命草〉", "x2 k10[13]+2+3", "3 4 1 1", "8,0"),
    ];
    for ([label, dice, text], (name, written, faces, totals)) in rolls(SAMPLE).iter().zip(wanted) {
        assert_eq!((&**label, &**dice, &*answers(text, BcDice, faces)), (name, written, totals));
    }
}

#[test]
fn changing_a_variable_changes_its_line_and_every_roll_that_uses_it() {
    let changed = Palette::with_variable(SAMPLE, 16, "2");
    assert_eq!(changed.replace("//クリレイ=2\n", "//クリレイ=0\r\n"), SAMPLE);
    assert_eq!(rolls(&changed)[4][1], "k35[(12+0)]+8$+2#0");
    let twice = "//a=1\n1d6+{a}\n//A=2";
    assert_eq!((Palette::read(twice).rows.len(), &*rolls(twice)[0][1]), (2, "1d6+2"));
}

#[test]
fn a_line_that_cannot_roll_has_its_reason_and_costs_the_others_nothing() {
    let text = "2d+{gone} A\n2d+1 B\nk20@2 C\n2d+\nDru[1,2,3]+4 D\n//x={y}\n//y=1+{x}\n2d+{x} E";
    assert_eq!(rolls(text).len(), 1);
    let notation = |at: &str, fault| LineFault::Notation { at: at.into(), fault };
    let wanted = [
        LineFault::Undefined("gone".into()),
        notation("from “@2 C”", Fault::Threshold),
        notation("at its end", Fault::ExpectedValue),
        notation("from “Dru[1,2,3]+4”", Fault::Table),
        LineFault::Circular("x".into()),
    ];
    assert_eq!(faults(text), wanted);
    assert_eq!(faults("Damage k[0]"), [notation("from “[0]”", Fault::ExpectedNumber)]);
    let own = &Palette::read("//x={x}").rows[&0];
    assert!(matches!(own, Row::Variable { fault: Some(LineFault::Circular(_)), .. }));
}

#[test]
fn the_limits_hold_through_nested_variables() {
    let nested = |depth: usize, uses: usize, last: &str| {
        let mut text = format!("1d6{{v0}}\n//v{depth}={last}\n");
        for level in 0..depth {
            writeln!(text, "//v{level}={}", format!("{{v{}}}", level + 1).repeat(uses)).unwrap();
        }
        text
    };
    assert_eq!(rolls(&nested(19, 1, "+1"))[0][1], "1d6+1");
    for text in [nested(20, 1, "+1"), nested(18, 9, ""), nested(2, 9, &"+1".repeat(90))] {
        assert_eq!(faults(&text), [LineFault::TooLarge]);
    }
    for (text, limit) in [
        (nested(1, 2, "+500d6"), Fault::DiceCount),
        (nested(1, 3, &"+1".repeat(90)), Fault::TooLong),
        ("//n=101\nx{n} 1d6".into(), Fault::RollCount),
    ] {
        assert!(matches!(faults(&text)[..], [LineFault::Notation { fault, .. }] if fault == limit));
    }
}

#[test]
fn a_palette_is_kept_under_a_free_name_or_replaces_its_namesake() {
    let (first, second) = (Id::from(1), Id::from(2));
    let saved = [palette_to_save("", SAMPLE, &[], first).unwrap()];
    let named = |name| palette_to_save(name, "2d6", &saved, second).unwrap();
    assert_eq!((named("").id, &*named("").name), (second, "Palette 2"));
    assert_eq!(named(" Palette ").id, first);
    let refusal = |text: &str| palette_to_save("", text, &[], first).err();
    assert_eq!(refusal("Only a note"), Some(PaletteError::NoRolls));
    assert_eq!(refusal(&"2d6\n\n".repeat(1000)), None);
    assert_eq!(refusal(&"2d6\n".repeat(1001)), Some(PaletteError::TooLong));
}

#[test]
fn a_sword_world_casters_palette_has_their_figures_and_every_line_rolls() {
    let dice = &mut RandomDice::seeded(1);
    let (mut player, rules) = (Player::<SwordWorld>::ready_made(dice), HouseRules::DEFAULTS);
    let mut own = game::list::find(rules, Class::Sorcerer, "Energy Bolt").unwrap().spell();
    (own.id, own.name, own.design.listed) = (Id::from(7), "{x}; 9d6\nbolt".into(), false);
    player.spellbook.add(own).unwrap();
    let text = game::palette::write(&player, rules);
    // Sorcerer 3 and Priest 2, with bonuses of 2 for Intelligence and Spirit.
    for line in [
        "2d6+5+{check}>=? Spellcasting: Sorcerer",
        "2d6+4+{check}>=? Spellcasting: Priest",
        "k10+5+{damage}@10 Damage: Energy Bolt",
        "hk10+5+{damage}@13 Halved: Energy Bolt",
        "k10+4+{healing}@13 Healing: Cure Wounds",
        "k10+5+{damage}@10 Damage:  x   9d6 bolt",
        "2d6+5+{resistance}>=? Willpower",
    ] {
        assert_eq!(text.lines().filter(|found| *found == line).count(), 1, "{line} in\n{text}");
    }
    for class in [Class::Conjurer, Class::FairyTamer, Class::Artificer] {
        player.caster.sheet.classes[class].level.set(15);
    }
    let text = game::palette::write(&player, rules);
    let is_roll = |line: &&str| !line.is_empty() && !line.starts_with(['#', '/']);
    assert_eq!(Palette::read(&text).rolls(), text.lines().filter(is_roll).count());
    assert!(text.contains(" Accuracy: Artificer"));
}
