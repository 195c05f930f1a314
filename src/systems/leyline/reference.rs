//! The rules in brief. The rows come from the rulings and tables that price spells, so the text
//! gives no figure that a group can change.

use super::ManaLevel;
use super::rulings::{
    AREA, CAP, CRITICAL_FAILURES, CRITICAL_SUCCESSES, DAMAGE, DICE, DURATION, DiceKind, EXTENTS,
    FORMULA, HEALING, IMBALANCE, INFUSION, LADDER, MAINTAINING, MANA_LEVELS, MASS, NATURAL_DAMAGE,
    POINTS_FOR_A_LEVEL, POINTS_FOR_A_STEP, RANGE, RESISTANCE, ROUND, RUNES, SIZE, TARGETS,
    TRANSFORMATION,
};
use super::runes::{self, RuneKind};
use super::tables::{self, Scale};
use crate::play::{Choice, HouseRules, Ruling, Topic, words};

struct Subject {
    title: &'static str,
    text: &'static str,
    /// The table that it lists.
    table: Option<&'static Ruling>,
    /// The ruling whose setting it gives.
    ruling: Option<&'static Ruling>,
}

const PLAIN: Subject = Subject { title: "", text: "", table: None, ruling: None };

static TOPICS: &[Subject] = &[
    Subject {
        title: "Adepts",
        text: "An Adept has one more Attribute, Magic, bought from the same Steps as the rest. The \
               Mental Attributes (Insight, Knowledge, Will and Charm) may cap how high it starts \
               or is raised. There are no mana points.",
        ruling: Some(&CAP),
        ..PLAIN
    },
    Subject {
        title: "Imbalance",
        text: "An Adept whose mind falls short of their Magic is Unbalanced. Every Step of the \
               shortfall makes all magic 2 harder, until they recover.",
        ruling: Some(&IMBALANCE),
        ..PLAIN
    },
    Subject {
        title: "Runes",
        text: "An Adept can try any effect by pairing a Command with a Domain, as the GM picks. \
               Roll Magic plus the lower rune. A rune that only nearly fits draws a heavy penalty.",
        table: Some(&RUNES),
        ..PLAIN
    },
    Subject {
        title: "Learned spells",
        text: "Anyone can learn a spell as a Skill and roll its Step. An Adept adds Magic.",
        ..PLAIN
    },
    Subject {
        title: "Actions",
        text: "Each rune or spell is one action, spoken or traced. Spread them over rounds or \
               hours if nothing interrupts; the effect comes with the last rune, or when you \
               release it. Each extra action in a round costs a Step.",
        ruling: Some(&ROUND),
        ..PLAIN
    },
    Subject {
        title: "The roll",
        text: "Meet the Difficulty to succeed. A critical failure always fails. A critical success \
               can still fall short; if it does not, the GM improves the effect.",
        table: Some(&FORMULA),
        ..PLAIN
    },
    Subject {
        title: "Ley lines and Difficulty",
        text: "The GM may simply name a Difficulty. Otherwise start from the local mana, which is \
               richest where ley lines cross and changes as they move, and add each modifier. \
               Exhaustion and Imbalance go on top either way.",
        table: Some(&MANA_LEVELS),
        ..PLAIN
    },
    Subject {
        title: "Exhaustion",
        text: "Every attempt makes all later magic 1 harder, or more if the GM finds it draining. \
               A critical success adds none. Only rest removes it, 1 an hour.",
        ..PLAIN
    },
    Subject {
        title: "Backlash and blast",
        text: "Miss by 10 and you take the Difficulty in Steps of fire: roll Physique, without \
               armour. A critical failure deals that to everything within a yard, you too, and 2 \
               less for each further yard.",
        ..PLAIN
    },
    Subject {
        title: "Targets",
        text: "Pay for targets, mass or area. Pure creation, or a handful of sand, pays for none.",
        table: Some(&TARGETS),
        ruling: Some(&EXTENTS),
    },
    Subject {
        title: "Mass",
        text: "In pounds, rounded up to a row. Past the end of any table, each tenfold adds 1.",
        table: Some(&MASS),
        ..PLAIN
    },
    Subject {
        title: "Area",
        text: "In yards across. It is 10 ft high, or as high as the thing created.",
        table: Some(&AREA),
        ..PLAIN
    },
    Subject {
        title: "Range",
        text: "In yards, to where the effect happens, centres or starts. Touch or one yard is \
               free, unless it has a row.",
        table: Some(&RANGE),
        ..PLAIN
    },
    Subject {
        title: "Modification",
        text: "Raising or lowering one Attribute or Skill adds 1 for each 2 Steps, rounded up. \
               Nothing goes below 0, where Physique means collapse and Senses no perception. The \
               unwilling resist with Will.",
        ..PLAIN
    },
    Subject {
        title: "Transformation",
        text: "The GM judges it; a new element is harder than a new shape. The unwilling resist \
               with Will.",
        table: Some(&TRANSFORMATION),
        ..PLAIN
    },
    Subject {
        title: "Resistance",
        text: "An unwilling target of a Modification or Transformation rolls Will, and so may \
               whatever is summoned. You roll once, and each target rolls for themself. One who \
               resists is spared the whole spell. A critical failure never resists.",
        ruling: Some(&RESISTANCE),
        ..PLAIN
    },
    Subject {
        title: "Damage",
        text: "Natural damage is priced by Size, and armour and immunities apply. Magical damage \
               ignores armour and may be non-lethal. It, or a boost to natural damage, adds 1 for \
               each 2 Steps, rounded up. Nothing can be unmade outright.",
        ruling: Some(&DAMAGE),
        ..PLAIN
    },
    Subject {
        title: "Natural damage and hit points",
        text: "These are the Steps that each Size deals, and again each round if the spell lasts. \
               On the Party page, Steps of damage come off a card’s hit points, before any armour.",
        table: Some(&NATURAL_DAMAGE),
        ruling: Some(&POINTS_FOR_A_STEP),
    },
    Subject {
        title: "Size, creation and summoning",
        text: "Pay for Size. A creation adds 1 for moving parts or 2 for life. A summons adds the \
               GM’s figure for distance: 5 past the horizon, 10 from another plane. It may be \
               resisted.",
        table: Some(&SIZE),
        ..PLAIN
    },
    Subject {
        title: "Healing",
        text: "A cast lowers a wound or disease by one level, for good; a critical success may \
               cure it. To heal several levels at once, add their modifiers. Healing never has a \
               Duration.",
        table: Some(&HEALING),
        ruling: Some(&POINTS_FOR_A_LEVEL),
    },
    Subject {
        title: "Duration",
        text: "Anything longer than an instant pays for it. You may end a spell early. At its end, \
               changes revert and creations vanish. Nothing is permanent unless the GM says so.",
        table: Some(&DURATION),
        ..PLAIN
    },
    Subject {
        title: "Infusing",
        text: "Before a spell ends, an Adept may spend an action and roll Magic to buy more time. \
               It brings Exhaustion, and a critical failure also ends the spell.",
        ruling: Some(&INFUSION),
        ..PLAIN
    },
    Subject {
        title: "Maintaining",
        text: "As a spell lapses, an Adept may keep it up with no action, roll or Exhaustion, to a \
               limit of one spell for each Step of Magic. If concentration breaks, as on a failed \
               Will roll when hurt, they all end.",
        ruling: Some(&MAINTAINING),
        ..PLAIN
    },
];

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    let mut topics = Vec::new();
    for &Subject { title, text, table, ruling } in TOPICS {
        let mut topic = Topic::new(title, text);
        if let Some(ruling) = ruling {
            topic.origin = rules.origin(ruling);
            topic.setting(ruling, rules);
        }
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
        list_dice(topic, rules);
    } else if table.key == NATURAL_DAMAGE.key {
        for band in Scale::new(table, rules).bands {
            topic.row(band.name, &words::count(band.modifier, "Step"));
        }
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

fn list_dice(topic: &mut Topic, rules: &HouseRules) {
    match rules.choice(&DICE) {
        DiceKind::Formula => {
            topic.row("Dice", rules.text(&FORMULA));
            for (ruling, total) in
                [(&CRITICAL_SUCCESSES, "highest total"), (&CRITICAL_FAILURES, "lowest total")]
            {
                topic.row(ruling.name, &words::count(rules.number(ruling), total));
            }
        }
        DiceKind::Ladder => {
            topic.origin = rules.origin(&DICE);
            for row in rules.rows(&LADDER) {
                topic.row(&format!("Step {}", row.text(0)), row.text(1));
            }
        }
        DiceKind::Typed => {
            topic.origin = rules.origin(&DICE);
            topic.row("Dice", DiceKind::Typed.name());
        }
    }
}
