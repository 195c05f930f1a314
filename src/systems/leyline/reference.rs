//! The rules in brief. The rows come from the tables that price spells.

use super::ManaLevel;
use super::rulings::{
    AREA, DICE, DURATION, DiceKind, FORMULA, HEALING, MANA_LEVELS, MASS, RANGE, RUNES, SIZE,
    TARGETS, TRANSFORMATION,
};
use super::runes::{self, RuneKind};
use super::tables::{self, Scale};
use crate::play::{Choice, HouseRules, Ruling, Topic, words};

struct Subject {
    title: &'static str,
    text: &'static str,
    /// The table that it lists.
    table: Option<&'static Ruling>,
}

static TOPICS: &[Subject] = &[
    Subject {
        title: "Adepts",
        text: "An Adept has one more Attribute, Magic, bought from the same Steps as the rest. It \
               cannot start or be raised above the lowest of Insight, Knowledge, Will and Charm. \
               There are no mana points.",
        table: None,
    },
    Subject {
        title: "Imbalance",
        text: "For each point that each Mental Attribute falls below Magic, all magic is 2 harder, \
               until it recovers.",
        table: None,
    },
    Subject {
        title: "Runes",
        text: "An Adept can try any effect with one Command and one Domain, which the GM picks. \
               Roll Magic plus the lower rune. A rune that only nearly fits draws a heavy penalty.",
        table: Some(&RUNES),
    },
    Subject {
        title: "Learned spells",
        text: "Anyone can learn a spell as a Skill and roll its Step. An Adept adds Magic.",
        table: None,
    },
    Subject {
        title: "Actions",
        text: "Each rune or spell is one action, spoken or traced. Spread them over rounds or \
               hours if nothing interrupts; the effect comes with the last rune, or when you \
               release it. Each extra action in a round costs a Step.",
        table: None,
    },
    Subject {
        title: "The roll",
        text: "Meet the Difficulty to succeed. A critical failure always fails. A critical success \
               can still fall short; if it does not, the GM improves the effect.",
        table: Some(&FORMULA),
    },
    Subject {
        title: "Ley lines and Difficulty",
        text: "The GM may simply name a Difficulty. Otherwise start from the local mana, which is \
               richest where ley lines cross and changes as they move, and add each modifier. \
               Exhaustion and Imbalance go on top either way.",
        table: Some(&MANA_LEVELS),
    },
    Subject {
        title: "Exhaustion",
        text: "Every attempt makes all later magic 1 harder, or more if the GM finds it draining. \
               A critical success adds none. Only rest removes it, 1 an hour.",
        table: None,
    },
    Subject {
        title: "Backlash and blast",
        text: "Miss by 10 and you take the Difficulty in Steps of fire: roll Physique, without \
               armour. A critical failure deals that to everything within a yard, you too, and 2 \
               less for each further yard.",
        table: None,
    },
    Subject {
        title: "Targets",
        text: "Pay for targets, mass or area. If several apply, the GM picks one or adds them. \
               Pure creation, or a handful of sand, pays for none.",
        table: Some(&TARGETS),
    },
    Subject {
        title: "Mass",
        text: "In pounds, rounded up to a row. Past the end of any table, each tenfold adds 1.",
        table: Some(&MASS),
    },
    Subject {
        title: "Area",
        text: "In yards across. It is 10 ft high, or as high as the thing created.",
        table: Some(&AREA),
    },
    Subject {
        title: "Range",
        text: "In yards, to where the effect happens, centres or starts. Touch or one yard is \
               free.",
        table: Some(&RANGE),
    },
    Subject {
        title: "Modification",
        text: "Raising or lowering one Attribute or Skill adds 1 for each 2 Steps, rounded up. \
               Nothing goes below 0, where Physique means collapse and Senses no perception. The \
               unwilling resist with Will.",
        table: None,
    },
    Subject {
        title: "Transformation",
        text: "The GM judges it; a new element is harder than a new shape. The unwilling resist \
               with Will.",
        table: Some(&TRANSFORMATION),
    },
    Subject {
        title: "Damage",
        text: "Natural damage is priced by Size, and armour and immunities apply. Magical damage \
               ignores armour and may be non-lethal. It, or a boost to natural damage, adds 1 for \
               each 2 Steps a round, rounded up. Nothing can be unmade outright.",
        table: None,
    },
    Subject {
        title: "Size, creation and summoning",
        text: "Pay for Size. A creation adds 1 for moving parts or 2 for life. A summons adds the \
               GM’s figure for distance: 5 past the horizon, 10 from another plane. It may be \
               resisted.",
        table: Some(&SIZE),
    },
    Subject {
        title: "Healing",
        text: "A cast lowers a wound or disease by one level, for good; a critical success may \
               cure it. To heal several levels at once, add their modifiers. Healing never has a \
               Duration.",
        table: Some(&HEALING),
    },
    Subject {
        title: "Duration",
        text: "Anything longer than an instant pays for it. You may end a spell early. At its end, \
               changes revert and creations vanish. Nothing is permanent unless the GM says so.",
        table: Some(&DURATION),
    },
    Subject {
        title: "Infusing",
        text: "Before a spell ends, an Adept may spend an action and roll Magic to buy more time. \
               It brings Exhaustion, and a critical failure also ends the spell.",
        table: None,
    },
    Subject {
        title: "Maintaining",
        text: "When a spell lapses, an Adept may keep it up with no action, roll or Exhaustion. \
               Each one lowers Magic by a Step, and Magic is the limit. If concentration breaks, \
               as on a failed Will roll when hurt, they all end.",
        table: None,
    },
];

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    let mut topics = Vec::new();
    for &Subject { title, text, table } in TOPICS {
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
