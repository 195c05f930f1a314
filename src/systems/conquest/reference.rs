//! Conquest's rules in brief. The rows come from the tables that price spells.

use super::components::{Law, Rarity};
use super::matrix::Matrix;
use super::rulings::{
    BUDGET, DAMAGE, DamageReading, FADING, FAILURE, FUMBLES, GRADES, GradeReading, HELPER_TOTAL,
    LASTING_DAMAGE, MANA_USED, MATRIX_SKILLS, MODERATE, OPEN_ENDED, RECOVERY, ROUNDING, SINGLE_USE,
    SUN, TARGET, TECHNIQUES,
};
use super::tables::{AREAS, AreaRow, Die, Duration, Range, Technique};
use crate::play::{Choice, HouseRules, Origin, Ruling, Topic, words};

const FILLED_IN: Origin = Origin::inferred(
    "The figures are the book’s. Where it leaves a step or an edge open, the reading is ours.",
);

/// Adds a row for the reading in force of each of `rulings`, and marks the topic as the group's if
/// they have changed any.
fn ruled(mut topic: Topic, rulings: &[&Ruling], rules: &HouseRules) -> Topic {
    for ruling in rulings {
        topic.setting(ruling, rules);
        let is_unmarked = topic.origin == Origin::BOOK;
        if is_unmarked || rules.departs(ruling) {
            topic.origin = rules.origin(ruling);
        }
    }
    topic
}

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    [building(rules), casting(rules), long_work(rules), vec![making(rules)]].concat()
}

fn making(rules: &HouseRules) -> Topic {
    let mut topic = Topic::new(
        "Making a caster",
        "The magic chapter gives skills no price and no cap. The app adds up your Techniques, \
         Matrixes and other magical skills, and holds them to a budget that the GM can change.",
    )
    .origin(rules.origin(&BUDGET));
    for row in rules.rows(&BUDGET) {
        topic.row(row.text(0), words::name_or(row.text(1), "No limit"));
    }
    topic
}

fn grades(rules: &HouseRules) -> Topic {
    let text = match rules.choice(&GRADES) {
        GradeReading::Shrinks => {
            "The four grades give all, a half, a third and a quarter of the area paid for."
        }
        GradeReading::Multiplies => "The four grades multiply the area’s price by 1, 2, 3 and 4.",
        GradeReading::Divides => {
            "The four grades divide the area’s price by 1, 2, 3 and 4, rounded up."
        }
    };
    ruled(Topic::new("Grades of form", text), &[&GRADES], rules)
        .rows(Matrix::NAMES, &|row| Matrix::ALL[row].grades().join(" · "))
}

fn damage(rules: &HouseRules) -> Topic {
    let text = match rules.choice(&DAMAGE) {
        DamageReading::PriceOnce => {
            "The die’s price buys one die for each 5 points of Matrix skill. Each extra die costs \
             that price plus 1, and each extra point 1."
        }
        DamageReading::SkillCaps => {
            "A spell has at most one die for each 5 points of Matrix skill. The first costs the \
             die’s price, each other that price plus 1, and each extra point 1."
        }
        DamageReading::PriceEach => {
            "Up to one die for each 5 points of Matrix skill, every die costs its price. Each \
             extra die costs that price plus 1, and each extra point 1."
        }
    };
    ruled(Topic::new("Damage and healing", text), &[&DAMAGE], rules)
        .rows(Die::NAMES, &|row| Die::ALL[row].price().to_string())
}

fn durations(rules: &HouseRules) -> Topic {
    let mut topic = Topic::new(
        "Duration",
        "A round is 6 seconds and a deka 10 minutes. Dice are rolled when the spell is cast.",
    )
    .rows(Duration::NAMES, &|row| Duration::ALL[row].price().to_string());
    let source = rules.origin(&SUN).source.name();
    for row in rules.rows(&SUN) {
        topic.row(&format!("{} ({source})", row.text(0)), &format!("{:02}:00", row.number(1)));
    }
    topic
}

fn building(rules: &HouseRules) -> Vec<Topic> {
    let mut area = Topic::new(
        "Area",
        "Measure it one way: creatures, weight or diameter. A size between rows takes the higher. \
         Past the last row the GM sets the price.",
    )
    .origin(FILLED_IN);
    for AreaRow { creatures, pounds, feet, price } in AREAS {
        let creatures =
            if creatures == 0 { "Self".into() } else { words::count(creatures, "creature") };
        area.row(&format!("{creatures} · {pounds} lb · {feet} ft"), &price.to_string());
    }
    vec![
        Topic::new(
            "Casters and Mana",
            "Only someone with the Mage-gift can cast; it is bought at creation or granted by the \
             GM. Everyone has Mana: a quarter of Reasoning + Willpower + Wyrding, which a mage can \
             raise over time. Fatigue is half of Willpower. Every creature and object has a \
             Resistance; a person’s is a quarter of Intuition + Willpower, plus a Wyrding \
             modifier. How common and how strong magic is in the world is up to the GM.",
        ),
        Topic::new(
            "Cost and Techniques",
            if rules.departs(&TECHNIQUES) {
                "Add the values of the Matrixes and multiply by the Technique. Your group allows \
                 several, whose multipliers are added and whose lowest skill is rolled. Then add \
                 damage, area, range and duration. Components come off last."
            } else {
                "Add the values of the Matrixes and multiply by the Technique. Then add damage, \
                 area, range and duration. Components come off last."
            },
        )
        .rows(Technique::NAMES, &|row| format!("×{}", Technique::ALL[row].multiplier())),
        Topic::new("Matrixes", "What the spell works on, and its value in Mana.")
            .rows(Matrix::NAMES, &|row| Matrix::ALL[row].value().to_string()),
        Topic::new(
            "Combining Matrixes",
            "Every pair in a spell must combine. An image that can be touched needs Force.",
        )
        .origin(FILLED_IN)
        .rows(Matrix::NAMES, &|row| partners(Matrix::ALL[row])),
        grades(rules),
        damage(rules),
        ruled(
            Topic::new(
                "Damage that lasts",
                "It must either fade, or be escaped by leaving the area. Healing is rolled once.",
            ),
            &[&LASTING_DAMAGE, &FADING],
            rules,
        ),
        area,
        Topic::new("Range", "The Mana for each range.")
            .rows(Range::NAMES, &|row| Range::ALL[row].price().to_string()),
        durations(rules),
        Topic::new(
            "Components",
            "A spell takes up to three: at most two rare and one exotic. Two rare ones together \
             save 5 more. They save at most 50 Mana, and cannot take the cost under 5.",
        )
        .rows(Rarity::NAMES, &|row| words::number(-Rarity::ALL[row].mana())),
        Topic::new(
            "Laws of connection",
            "A component counts only if a law links it to the target or the result.",
        )
        .rows(Law::NAMES, &|row| Law::ALL[row].meaning().into()),
    ]
}

fn partners(matrix: Matrix) -> String {
    let partners: Vec<String> = Matrix::ALL
        .iter()
        .filter_map(|&other| Some(format!("{} ({})", other.name(), matrix.with(other)?)))
        .collect();
    if partners.is_empty() { "Nothing".into() } else { partners.join(" · ") }
}

fn casting(rules: &HouseRules) -> Vec<Topic> {
    let roll = Topic::new(
        "The casting roll",
        "Roll an open-ended d100. Add your Technique and Matrix skills and any attribute bonus. \
         Subtract a quarter of the Mana used, and the target’s Resistance. A total under 1 is \
         probably a fumble. A spell beyond your Mana needs a ritual, runes, or helpers who all \
         have Channeling.",
    );
    let fatigue = Topic::new(
        "Fatigue and concentration",
        "Lose 1 Fatigue for each 5 Mana used, and 1 more for each round that you hold a spell by \
         concentration. The GM says which spells need it, and what running out of Fatigue does.",
    );
    let mut rest = Topic::new("Rest", "What each hour of rest restores, rounded up.")
        .origin(rules.origin(&RECOVERY));
    for row in rules.rows(&RECOVERY) {
        rest.row(row.text(0), &format!("{}% of the maximum + {}", row.text(1), row.text(2)));
    }
    let mut fumbles = Topic::new("Fumble chart", "Nothing happens until the GM confirms it.")
        .origin(rules.origin(&FUMBLES));
    for (index, row) in rules.rows(&FUMBLES).iter().enumerate() {
        fumbles.row(
            &format!("{}. {}", index + 1, row.text(0)),
            &format!("{} Mana, {} Fatigue", row.text(1), row.text(2)),
        );
    }
    vec![
        ruled(
            roll,
            &[&TARGET, &OPEN_ENDED, &MATRIX_SKILLS, &MANA_USED, &ROUNDING, &FAILURE],
            rules,
        ),
        Topic::new(
            "Several targets, and willing ones",
            "One roll serves for all of a spell’s targets, and each takes their own Resistance off \
             it. The dice are rolled once, and count in full for everyone affected. You and your \
             allies do not resist a spell that does no harm.",
        )
        .origin(FILLED_IN),
        ruled(fatigue, &[&MANA_USED, &ROUNDING], rules),
        rest,
        fumbles,
    ]
}

fn long_work(rules: &HouseRules) -> Vec<Topic> {
    let mana = Topic::new(
        "Rituals: Mana",
        "A ritual must be learned or researched first, and only its leader needs Channeling. Each \
         willing helper gives up to half of their Mana, and never more than the leader. Objects \
         give 5 (common), 10 (rare), 25 (exotic) or 30 (enchanted, or the GM’s figure), up to \
         twice what the beings give, and are usually destroyed.",
    );
    let rolls = Topic::new(
        "Rituals: time and rolls",
        "Each 100 Mana takes 15 minutes on the site, 10 purifying each participant and 15 casting. \
         Roll Ritual Casting for the site, the purification and each 15 minutes of casting: the \
         total is the percentage done. Under 1, purification starts afresh, or during the casting \
         you roll on the fumble chart. End with a Moderate check, less Resistance and a tenth of \
         the Mana. An item does not resist being made more of what it is; enchanting it against \
         its nature invites a surprise.",
    );
    let items = Topic::new(
        "Runic items",
        "Prepare the item, cut its Storage Runes, charge it over as many sittings as you like, \
         then add the Spell Runes. Each step but charging is a Rune Casting check. End with a \
         Moderate check, less a tenth of the new spells’ Mana and the item’s Resistance, which \
         always counts. Several spells can share one store. Unless they are permanent, someone \
         with Channeling can recharge it, or power a spell with their own Mana. It works fully \
         only for someone attuned to it.",
    );
    let single_use = Topic::new(
        "Single-use runes",
        if rules.departs(&SINGLE_USE) {
            "A single-use rune costs 150% of its spell to make, which must come to no more than \
             100 Mana, so the spell costs at most 66. It is destroyed by use."
        } else {
            "A single-use rune holds a spell of up to 100 Mana, costs 150% of it to make, and is \
             destroyed by use."
        },
    );
    vec![
        ruled(mana, &[&HELPER_TOTAL], rules),
        ruled(rolls.origin(FILLED_IN), &[&MODERATE], rules),
        ruled(items.origin(FILLED_IN), &[&MODERATE, &FAILURE], rules),
        ruled(single_use, &[&SINGLE_USE], rules),
        Topic::new(
            "Tattoos",
            "A tattoo holds one spell and lowers its wearer’s maximum Mana by 2 for good. Its \
             final check is against the wearer’s Resistance. They set it off at will, paying the \
             spell’s Mana.",
        ),
    ]
}
