//! Titan Magic's rules in brief. The rows come from the tables that price spells.

use super::Term;
use super::lexicon::Class;
use super::rulings::{
    self, BREWING, CONTROL, ENDING, FAILURE, INSTANT, PENALTY, QUIET, SCALING, TURN, WORDS,
};
use super::titans::Titan;
use crate::play::{Choice, Column, Form, HouseRules, Ruling, Topic, words};

struct Brief {
    title: &'static str,
    text: &'static str,
    /// The settings that it leaves to the group. Their figures are never in `text`.
    rulings: &'static [&'static Ruling],
}

const TOPICS: &[Brief] = &[
    Brief {
        title: "The phrase",
        text: "A spell is at least a verb and a noun, all of them known. Each word takes its \
               energy off the cost, and each past two is a penalty to skill. Prepositions bring no \
               penalty. Fix the effect and targets, then roll 3d6 at or under skill. 3 and 4 \
               always succeed; 17 and 18 always fail.",
        rulings: &[&PENALTY, &FAILURE, &ENDING],
    },
    Brief {
        title: "Energy",
        text: "1 MP heals 1 HP, shifts DR or a roll by 1, alters or creates 1 kg or 1 m³ of gas, \
               moves that much at 1 m/s, or destroys half as much. Perdo must pay for the whole \
               target. A point of active defence and a level of weather each take 2. Dice of \
               damage take 3, 5, 8, 12, 17, 23 and so on. The GM prices the rest.",
        rulings: &[&SCALING, &CONTROL],
    },
    Brief {
        title: "Range, duration and resistance",
        text: "The target must be in sight. Distance costs √metres off the roll, and each minute \
               past the first costs 1. A direct target resists at a penalty of your margin. \
               Internal damage is resisted with HT. Hurled damage takes the penalty for distance \
               on a Throwing or Magic Missile attack, and meets DR. A visible spell can be dodged, \
               but not parried or blocked. The dodge is rolled first, and then the resistance. A \
               being that can reason has +5 against a change of its true name.",
        rulings: &[&INSTANT],
    },
    Brief {
        title: "Styles",
        text: "Mantras: seven words a turn, up to (Arcane Language − 9) ÷ 2. Runes: one per arm a \
               turn or a prepared block in one, up to (Rune Lore − 9) ÷ 2. Mudras: one per hand a \
               turn, prepositions too, with no limit. Any styles mix, alchemy included: each extra \
               one gives +2 skill or energy, and the slowest sets the time.",
        rulings: &[&TURN],
    },
    Brief {
        title: "Alchemy",
        text: "Roll the lower of Titan and Alchemy, and pay when brewing. A batch takes 10. Divide \
               the margin among shelf life, range, duration and resistance; 5 makes it keep for \
               ever. Anyone can drink or throw it in a turn.",
        rulings: &[&BREWING],
    },
    Brief {
        title: "MP and overdraft",
        text: "You hold IQ + Magery in MP. To go below 0, roll IQ + Magery less the deficit, or \
               lose part of yourself until you have rested as many days as the margin. On an 18 \
               only the Titan can return it, and on a wild spell no one.",
        rulings: &[],
    },
    Brief {
        title: "Wild and living spells",
        text: "Caos rolls bonus energy and risks a backfire. If that energy pays for everything, \
               no Titan is needed. Backfires are lifted oldest first, by Percuro Vim with as much \
               energy, at a penalty of their margin. A wild spell or potion that lasts comes alive \
               on a roll of 5 + wild energy + a bonus for duration.",
        rulings: &[],
    },
    Brief {
        title: "Advantages",
        text: "An Archmage may use a lone verb at +2, or no words at +4 in half a round, and no \
               word then lowers the cost. Subtle magic hides mudras, at two words a turn. Quiet \
               magic hides mantras. With both, it is one word a turn. Thrifty alchemy (a house \
               name) spares one ingredient of three or more.",
        rulings: &[&QUIET],
    },
];

impl Brief {
    fn topic(&self, rules: &HouseRules) -> Topic {
        let mut topic = Topic::new(self.title, self.text);
        for ruling in self.rulings {
            let setting = ruling.written(&rules.setting(ruling));
            topic.row(ruling.name, &format!("{setting} ({})", rules.origin(ruling).source.name()));
        }
        topic
    }
}

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    let mut topics: Vec<Topic> = TOPICS.iter().map(|brief| brief.topic(rules)).collect();
    let mut titans = Topic::new(
        "Titans",
        "Each is a Mental/Hard skill that works only in its realm, and lets you spend up to skill \
         − 10 MP. Its name adds its bonus as a word, but at least 1 MP is then paid. A spell that \
         costs nothing can be independent, on IQ + Magery.",
    );
    for titan in Titan::ALL {
        let realm = titan.realm();
        titans.row(titan.name(), &format!("{} · {}", realm.name, realm.bonus));
    }
    topics.push(titans);
    let lexicon = Term::all(rules);
    for (&class, title) in Class::ALL.iter().zip(["Verbs", "Nouns", "Adjectives", "Prepositions"]) {
        let mut topic = Topic::new(title, "Meaning and energy.").origin(rules.origin(&WORDS));
        for said in
            lexicon.iter().map(|term| term.said(rules)).filter(|said| said.class == Some(class))
        {
            let about = format!("{} · {}", said.meaning, words::number(said.energy));
            let veto = if said.vetoed { "Vetoed by the GM" } else { "" };
            topic.row(said.name, &words::joined([about.as_str(), veto, &said.reminder()], " · "));
        }
        topics.push(topic);
    }
    // The two tables of words come first, and are shown above.
    for table in &rulings::ALL[2..] {
        let Form::Table { columns: [Column { name: first, .. }, rest @ ..], .. } = table.form
        else {
            continue;
        };
        let mut topic = Topic::new(table.name, first).origin(rules.origin(table));
        for row in rules.rows(table) {
            let cells = (1..).zip(rest).map(|(index, Column { name, .. })| {
                row.number_if_any(index)
                    .map_or(row.text(index).into(), |number| format!("{name}: {number}"))
            });
            topic.row(row.text(0), &words::joined(cells, " · "));
        }
        topics.push(topic);
    }
    topics
}
