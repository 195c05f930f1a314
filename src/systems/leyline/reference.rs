//! The rules in brief. The rows come from the tables that price spells.

use super::ManaLevel;
use super::rulings::{
    AREA, DICE, DURATION, DiceKind, FORMULA, HEALING, MANA_LEVELS, MASS, RANGE, RUNES, SIZE,
    TARGETS, TRANSFORMATION,
};
use super::runes::{self, RuneKind};
use super::tables::{self, Scale};
use crate::play::{Choice, HouseRules, Ruling, Topic, words};

/// Each topic's title and text, and the table that it lists.
#[rustfmt::skip]
static TOPICS: &[(&str, &str, Option<&Ruling>)] = &[
    ("Adepts", "An Adept has one more Attribute, Magic, bought from the same Steps as the rest. It cannot start or \
      be raised above the lowest of Insight, Knowledge, Will and Charm. There are no mana points.", None),
    ("Imbalance", "For each point that each Mental Attribute falls below Magic, all magic is 2 harder, until it \
      recovers.", None),
    ("Runes", "An Adept can try any effect with one Command and one Domain, which the GM picks. Roll Magic plus the \
      lower rune. A rune that only nearly fits draws a heavy penalty.", Some(&RUNES)),
    ("Learned spells", "Anyone can learn a spell as a Skill and roll its Step. An Adept adds Magic.", None),
    ("Actions", "Each rune or spell is one action, spoken or traced. Spread them over rounds or hours if nothing \
      interrupts; the effect comes with the last rune, or when you release it. Each extra action in a round costs \
      a Step.", None),
    ("The roll", "Meet the Difficulty to succeed. A critical failure always fails. A critical success can still \
      fall short; if it does not, the GM improves the effect.", Some(&FORMULA)),
    ("Ley lines and Difficulty", "The GM may simply name a Difficulty. Otherwise start from the local mana, which \
      is richest where ley lines cross and changes as they move, and add each modifier. Exhaustion and Imbalance \
      go on top either way.", Some(&MANA_LEVELS)),
    ("Exhaustion", "Every attempt makes all later magic 1 harder, or more if the GM finds it draining. A critical \
      success adds none. Only rest removes it, 1 an hour.", None),
    ("Backlash and blast", "Miss by 10 and you take the Difficulty in Steps of fire: roll Physique, without armour. \
      A critical failure deals that to everything within a yard, you too, and 2 less for each further yard.", None),
    ("Targets", "Pay for targets, mass or area. If several apply, the GM picks one or adds them. Pure creation, or \
      a handful of sand, pays for none.", Some(&TARGETS)),
    ("Mass", "In pounds, rounded up to a row. Past the end of any table, each tenfold adds 1.", Some(&MASS)),
    ("Area", "In yards across. It is 10 ft high, or as high as the thing created.", Some(&AREA)),
    ("Range", "In yards, to where the effect happens, centres or starts. Touch or one yard is free.", Some(&RANGE)),
    ("Modification", "Raising or lowering one Attribute or Skill adds 1 for each 2 Steps, rounded up. Nothing goes \
      below 0, where Physique means collapse and Senses no perception. The unwilling resist with Will.", None),
    ("Transformation", "The GM judges it; a new element is harder than a new shape. The unwilling resist with Will.",
      Some(&TRANSFORMATION)),
    ("Damage", "Natural damage is priced by Size, and armour and immunities apply. Magical damage ignores armour \
      and may be non-lethal. It, or a boost to natural damage, adds 1 for each 2 Steps a round, rounded up. Nothing \
      can be unmade outright.", None),
    ("Size, creation and summoning", "Pay for Size. A creation adds 1 for moving parts or 2 for life. A summons \
      adds the GM’s figure for distance: 5 past the horizon, 10 from another plane. It may be resisted.", Some(&SIZE)),
    ("Healing", "A cast lowers a wound or disease by one level, for good; a critical success may cure it. To heal \
      several levels at once, add their modifiers. Healing never has a Duration.", Some(&HEALING)),
    ("Duration", "Anything longer than an instant pays for it. You may end a spell early. At its end, changes \
      revert and creations vanish. Nothing is permanent unless the GM says so.", Some(&DURATION)),
    ("Infusing", "Before a spell ends, an Adept may spend an action and roll Magic to buy more time. It brings \
      Exhaustion, and a critical failure also ends the spell.", None),
    ("Maintaining", "When a spell lapses, an Adept may keep it up with no action, roll or Exhaustion. Each one \
      lowers Magic by a Step, and Magic is the limit. If concentration breaks, as on a failed Will roll when \
      hurt, they all end.", None),
];

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    let mut topics = Vec::new();
    for &(title, text, table) in TOPICS {
        let mut topic = Topic::new(title, text);
        if let Some(table) = table {
            topic.origin = rules.origin(table);
            list(&mut topic, table, rules);
        }
        topics.push(topic);
    }
    topics
}

fn list(topic: &mut Topic, table: &'static Ruling, rules: &HouseRules) {
    if table.key == RUNES.key {
        for &kind in RuneKind::ALL {
            topic.row(kind.name(), &runes::listed(kind, rules).join(", "));
        }
    } else if table.key == FORMULA.key {
        let kind: DiceKind = rules.choice(&DICE);
        topic.row("Dice", if kind == DiceKind::Formula { rules.text(table) } else { kind.name() });
    } else if table.key == MANA_LEVELS.key {
        topic.row("Dead", "no magic");
        for &level in &ManaLevel::ALL[1..] {
            topic.row(level.name(), &tables::start(level, rules).to_string());
        }
    } else {
        for band in Scale::new(table, rules).bands {
            let ceiling = if band.duration.is_timed() {
                band.duration.written()
            } else {
                band.ceiling.to_string()
            };
            topic.row(
                words::name_or(band.name, &format!("Up to {ceiling}")),
                &words::signed(band.modifier),
            );
        }
    }
}
