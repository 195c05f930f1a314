//! A caster's checks and Power rolls as a chat palette, for a table that rolls with `BCDice`.

use std::fmt::Write;

use super::odds::Amount;
use super::tables::{Class, Defence, Purpose};
use super::{Casting, Spell, SwordWorld, Working};
use crate::dice::Power;
use crate::play::{Choice, HouseRules, Player};

const MODIFIERS: &str = "### Modifiers\n//check=0\n//damage=0\n//healing=0\n//resistance=0\n";

/// For every spell that the caster has, as things stand and without Metamagic. Each kind of roll
/// has a variable for the modifiers of the moment.
pub fn write(player: &Player<SwordWorld>, rules: &HouseRules) -> String {
    let (caster, mut spells) = (&player.caster, player.all_spells(rules));
    spells.sort_by_key(|spell| !spell.gm.is_empty());
    let priced = |spell| (spell, Working::new(caster, spell, &Casting::default(), rules));
    let workings: Vec<(&Spell, Working)> = spells.iter().map(priced).collect();

    let mut text = String::from(MODIFIERS);
    for &class in Class::ALL.iter().filter(|&&class| caster.sheet.has(class)) {
        _ = writeln!(text, "\n### {}", class.name());
        let cards = || workings.iter().filter(|(_, working)| working.card.class == class);
        let mut checks = Vec::new();
        for (spell, working) in cards() {
            let Some(bonus) = working.attempt.bonus() else { continue };
            let is_bullet = working.card.is_bullet();
            let is_first = checks.iter().all(|&(kind, _)| kind != is_bullet);
            if !checks.contains(&(is_bullet, bonus)) {
                checks.push((is_bullet, bonus));
                let kind = if is_bullet { "Accuracy" } else { "Spellcasting" };
                // A second figure for the class comes from the GM's word on that spell.
                let name = if is_first { class.name().into() } else { label(spell) };
                _ = writeln!(text, "2d6{bonus:+}+{{check}}>=? {kind}: {name}");
            }
        }
        for (spell, working) in cards() {
            for amount in [working.full, working.resisted] {
                if let Amount::Rolled(power) = amount {
                    _ = writeln!(text, "{}: {}", power_roll(power, working), label(spell));
                }
            }
        }
    }
    text += "\n### Resistance\n";
    for &defence in Defence::ALL {
        let bonus = caster.defence(defence).total();
        _ = writeln!(text, "2d6{bonus:+}+{{resistance}}>=? {}", defence.name());
    }
    text
}

/// The command, and the first word of its label.
fn power_roll(Power { power, bonus, threshold, halved, .. }: Power, working: &Working) -> String {
    let purpose = working.card.purpose;
    let variable = if purpose == Purpose::Healing { "healing" } else { "damage" };
    let (half, word) = if halved { ("h", "Halved") } else { ("", purpose.name()) };
    format!("{half}k{power}{bonus:+}+{{{variable}}}@{threshold} {word}")
}

/// The spell's name, without anything that would start another line, roll or variable.
fn label(spell: &Spell) -> String {
    spell.title().replace(|letter: char| letter.is_control() || "{}｛｝;；".contains(letter), " ")
}
