//! RIP's rules in brief. The rows come from the rulings and tables that price spells, so the text
//! gives no figure that a group can change.

use super::roll::{Test, USUAL_TARGET};
use super::rulings::{
    AREAS, BUDGET, COLUMNS, HEALING, MANA_PENALTY, MISERABLE, POWER_STEP, REJECTION, RESISTED,
    ROUND, SUB_ELEMENTS,
};
use super::tables::{
    Duration, Magic, Range, Size, SubElement, TRANSFORMATIONS, row_cost, transformation_cost,
};
use super::{Area, Part, draw, wager};
use crate::play::{Choice, HouseRules, Ruling, Source, Topic};

const CASTING: &str = "Commit mana from the pool, draw more, then test Sorcery. You gain a die if \
    the spell is prelearned, and one if no sub-element is above your skill. You lose one for 3 \
    parts or two for 5, and one or two if hindered. Power and mana also cost dice, which rare \
    components win back. Cast one spell a turn, and any number of interrupts.";
const RESISTING: &str = "An unwilling target tests will-power against the spell’s power. Between equals it \
    is one die. Each level that they are ahead adds a die and keeps the best, and \
    each behind adds one and keeps the worst. On a 4 or more the spell does nothing \
    to them. By our own rules, an attack is dodged in the same way, against the \
    caster’s skill, and Shield Mind adds 1 to a caster’s own will-power.";
const HOLDING: &str = "Test Mana Control for each minute that you hold mana, unless you are \
    concentrating, casting or in a ritual, and whenever you are hit hard. Mana leaks if that \
    fails, if you are knocked out, if you overdraw, or if a casting fails miserably.";
const LEAKS: &str = "A leak takes the pool and all that was just drawn. On a d6, 1–2 disorients; \
    3–4 also adds a stack of rejection, which hampers drawing; 5–6 does internal damage up to the \
    mana leaked. Nature magic heals the damage. No magic cures rejection: a daily d6 ends it on a \
    1.";
const COUNTERS: &str = "Any spell can be countered, and so can a counter, until someone fails or \
    stops. With the right magic and reflexes you can deflect or alter an effect instead.";
const RITUALS: &str = "A ritual trades time for safety, gathering one mana a minute. It cannot \
    overdraw unless the leader has no Mana Control and nobody in the group has any Ritual. \
    Everyone’s Ritual helps the final test, and a large spell loses dice more slowly than usual. \
    Meanwhile other spells must draw their own mana, and anything else takes a Ritual test. A \
    broken ritual burns only the very unlucky.";
const INNATE: &str = "They roll Innate Control, use mana as spells do, and need only a gaze. Each \
    is capped by its own level. None can be prelearned, mixed with magics, fed by drawing with a \
    magic, or cast as a ritual. Only one that is noticed can be countered.";

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    let mut casting = penalties("Casting", CASTING, false, rules);
    casting.setting(&ROUND, rules);
    let mut leaks = ruled("Leaks and rejection", LEAKS, &REJECTION, rules);
    leaks.setting(&HEALING, rules);
    vec![
        standard_test(),
        sub_elements(rules),
        base_mana(rules),
        transformations(),
        drawing(rules),
        sources(),
        casting,
        resisting(rules),
        ruled("Holding mana", HOLDING, &MISERABLE, rules),
        leaks,
        Topic::new("Counterspells", COUNTERS),
        penalties("Rituals", RITUALS, true, rules),
        Topic::new("Innate powers", INNATE),
        sheet(rules),
    ]
}

/// A topic that gives the group's setting for `ruling`.
fn ruled(title: &'static str, text: &'static str, ruling: &Ruling, rules: &HouseRules) -> Topic {
    let mut topic = Topic::new(title, text).origin(rules.origin(ruling));
    topic.setting(ruling, rules);
    topic
}

/// A topic that lists the first few penalties for power and for mana, in a `ritual` or not.
fn penalties(title: &'static str, text: &'static str, ritual: bool, rules: &HouseRules) -> Topic {
    let mut topic = Topic::new(title, text).origin(rules.origin(&MANA_PENALTY));
    let wager::Bands { power, mana } = wager::Bands::of(ritual);
    topic.row(&format!("Every {power} power"), "Lose 1 die");
    let lost = |bands| (bands * mana, wager::dice_lost(bands, rules.choice(&MANA_PENALTY)));
    for (least, dice) in (1..).map(lost).filter(|&(_, dice)| dice > 0).take(2) {
        let band = format!("{least} to {} mana", least + mana - 1);
        topic.row(&band, &format!("Lose {}", draw::count(dice)));
    }
    topic.row(&format!("Every {mana} mana more"), "Lose 1 more");
    topic
}

fn resisting(rules: &HouseRules) -> Topic {
    let mut topic = ruled("Resisting and dodging", RESISTING, &POWER_STEP, rules);
    topic.setting(&RESISTED, rules);
    topic
}

fn sheet(rules: &HouseRules) -> Topic {
    let mut topic = Topic::new(
        "Making a caster",
        "Skills run from 0 to 3, magics from 0 to 4, and will-power from −2 to 2. The magic \
         chapter prices none of them, so the tally counts levels against the GM’s budget.",
    );
    for row in rules.rows(&BUDGET) {
        let most = |column| row.number_if_any(column).map_or("any".into(), |most| most.to_string());
        topic.row(row.text(0), &format!("Levels: {}; prelearned spells: {}", most(1), most(2)));
    }
    topic.origin(rules.origin(&BUDGET))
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

fn sub_elements(rules: &HouseRules) -> Topic {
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
    for row in rules.rows(&SUB_ELEMENTS) {
        topic.row(row.text(0), &format!("{} {} (your group’s)", row.text(1), row.number(2)));
    }
    topic
}

fn base_mana(rules: &HouseRules) -> Topic {
    let text = "It comes from duration, size, range and the GM’s cost for the effect, usually 0 to \
                2. No line of sight adds 2. Surplus mana is power for the target to resist or, if \
                the spell uses none, duration. Less than the base gives a feeble effect or none.";
    let mut topic = ruled("Base mana", text, &COLUMNS, rules);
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
