//! RIP's rules in brief. The rows come from the tables that price spells.

use super::roll::{Test, USUAL_TARGET};
use super::rulings::{AREAS, MANA_PENALTY, MISERABLE, REJECTION};
use super::tables::{
    Duration, Magic, Range, Size, SubElement, TRANSFORMATIONS, row_cost, transformation_cost,
};
use super::{Area, Part, draw};
use crate::play::{Choice, HouseRules, Source, Topic};

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    vec![standard_test(), sub_elements(), base_mana(), transformations(), drawing(rules), sources(),
Topic::new(
"Casting",
"Commit mana from the pool, draw more, then test Sorcery: +1 if prelearned; +1 if no sub-element \
 is above your skill; −1 for 3 parts or −2 for 5; −1 for each 3 power; −1 for each 5 mana from 10; \
 −1 or −2 if hindered. Rare components cancel the penalties for power and mana. Cast one spell a \
 turn, and any number of interrupts.",
).origin(rules.origin(&MANA_PENALTY)),
Topic::new(
"Holding mana",
"Test Mana Control for each minute that you hold mana, unless you are concentrating, casting or in \
 a ritual, and whenever you are hit hard. Mana leaks if that fails, if you are knocked out, if you \
 overdraw, or if a casting fails miserably.",
).origin(rules.origin(&MISERABLE)),
Topic::new(
"Leaks and rejection",
"A leak takes the pool and all that was just drawn. On a d6, 1–2 disorients; 3–4 also adds a stack \
 of rejection, −1 level on drawing; 5–6 does internal damage up to the mana leaked. Nature magic \
 heals the damage. No magic cures rejection: a daily d6 ends it on a 1.",
).origin(rules.origin(&REJECTION)),
Topic::new(
"Counterspells",
"Any spell can be countered, and so can a counter, until someone fails or stops. With the right \
 magic and reflexes you can deflect or alter an effect instead.",
),Topic::new(
"Rituals",
"A ritual takes a minute a mana, and draws safely with Mana Control or Ritual 1. Add the whole \
 group’s Ritual to Sorcery. Penalties are −1 for each 5 power, and −1 for each 10 mana from 20. \
 Meanwhile other spells must draw their own mana, and anything else takes a Ritual test. A broken \
 ritual burns only the very unlucky.",
),Topic::new(
"Innate powers",
"They roll Innate Control, use mana as spells do, and need only a gaze. Each is capped by its own \
 level, and cannot be prelearned, mixed with magics or cast as a ritual. Only one that is noticed \
 can be countered.",
)]
}

fn standard_test() -> Topic {
    let mut topic = Topic::new(
        "The standard test",
        "Level 1 rolls a d6. Each level above adds a die and keeps the best; each below adds a die \
         and keeps the worst. A 4 or more succeeds.",
    );
    for test in (-2..=5).map(|level| Test { level }) {
        let level = format!("Level {}: {}", test.level, test.written(USUAL_TARGET));
        topic.row(&level, &test.chance(USUAL_TARGET).to_string());
    }
    topic
}

fn sub_elements() -> Topic {
    let mut topic = Topic::new(
        "Sub-elements",
        "A spell is made of sub-elements, and you need each one’s magic at its level. Any spell \
         can be improvised; a prelearned one is easier.",
    );
    for &known in SubElement::ALL {
        let house = if known.origin().source == Source::Book { "" } else { " (house)" };
        let rank = Part::Known(known).rank();
        topic.row(known.name(), &format!("{rank}: {}{house}", known.row().does));
    }
    topic
}

fn base_mana() -> Topic {
    let mut topic = Topic::new(
        "Base mana",
        "Add duration, size, range and the GM’s cost for the effect, usually 0 to 2. No line of \
         sight adds 2. Surplus mana is power for the target to resist or, if the spell uses none, \
         duration. Less than the base gives a feeble effect or none.",
    );
    for row in 0..Size::NAMES.len() {
        let columns = [Duration::NAMES[row], Size::NAMES[row], Range::NAMES[row]];
        topic.row(&columns.join(" · "), &row_cost(row).to_string());
    }
    topic
}

fn transformations() -> Topic {
    let mut topic = Topic::new(
        "Effects and transformations",
        "Modifying costs at least 1, and creating matter much more. An instant or illusory effect \
         may cost just 1, range included. Complex shapes, animated targets and changes of material \
         add mana; components, slow casting and side effects ease a big spell. A transformation \
         costs:",
    );
    for (row, name) in TRANSFORMATIONS.iter().enumerate() {
        topic.row(name, &transformation_cost(row).to_string());
    }
    topic
}

fn drawing(rules: &HouseRules) -> Topic {
    let mut topic = Topic::new(
        "Drawing mana",
        "Draw to the pool on your turn, or straight into a spell. A 1 gives no mana, a 6 gives two \
         and the rest one. More sixes than your Mana Control is a leak. Those nearby may notice a \
         draw.",
    );
    for area in Area::presets(rules) {
        let limit = area.limit.map_or_else(|| "No limit".into(), |dice| draw::count(dice.get()));
        topic.row(area.name, &format!("{limit}, {} forced", area.forced.get()));
    }
    topic.origin(rules.origin(&AREAS))
}

fn sources() -> Topic {
    let mut topic = Topic::new(
        "Sources and artifacts",
        "Drawing with one magic can raise the area’s limit. An artifact’s store has no limit on \
         dice, and simple Primal magic refills it. With Primal and a Mana Control test you can \
         drain spells, enchantments and some artifacts.",
    );
    for magic in Magic::ALL {
        topic.row(magic.name(), magic.source());
    }
    topic
}
