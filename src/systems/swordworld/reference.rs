//! Sword World's rules in brief. The rows come from the tables that price spells.

use super::cast::DOUBLE_ONE_XP;
use super::quote::{METAMAGIC, armour_penalty};
use super::rulings::{DOUBLE_SIX, EMPTY_CASTER, EXPERIENCE, RECOVERY};
use super::sheet::CORE_RULES;
use super::tables::{Armour, Class, Feat, LAST_LEVEL, Resistance, Ware};
use super::tally::{BUDGET, LEVEL_COSTS, LevelCost, level_cost};
use crate::play::{Choice, HouseRules, Topic, words};

pub(super) fn topics(rules: &HouseRules) -> Vec<Topic> {
    let penalty =
        |armour, row: usize| words::number(armour_penalty(armour, Class::ALL[row], rules).amount);
    let mut topics = vec![
        Topic::new(
            "Classes",
            "Each level in a class grants every spell of that level. A Sorcerer who is also a \
             Conjurer is called a Wizard. Tabbits and Runefolk cannot be Priests, nor Runefolk \
             Fairy Tamers, though those magics still affect them. The source covers levels 1 to \
             6.",
        )
        .rows(Class::NAMES, &|row| Class::ALL[row].art().magic.into()),
        Topic::new(
            "The check",
            "Roll 2d6 + Magic Power, which is class level + Intelligence bonus (a sixth of the \
             score). Double 1 fails and wastes the MP, and double 6 succeeds. A Minor Action needs \
             no check, and its target number is 0.",
        )
        .rows(&["A double 1 earns", "A caster’s double 6 adds"], &|row| match row {
            0 if rules.departs(&EXPERIENCE) => format!("{DOUBLE_ONE_XP} XP, only when resisting"),
            0 => format!("{DOUBLE_ONE_XP} XP"),
            _ => rules.number(&DOUBLE_SIX).to_string(),
        })
        .origin(CORE_RULES),
        Topic::new("Armour", "The penalty follows the class of the spell.").rows(
            Class::NAMES,
            &|row| {
                format!(
                    "Hard Leather {} · metal {}",
                    penalty(Armour::HardLeather, row),
                    penalty(Armour::Metal, row)
                )
            },
        ),
        Topic::new(
            "Resisting",
            "Each unfriendly target rolls 2d6 + Willpower, or Fortitude, against your one total. A \
             tie resists, and anyone may waive the roll. The card says what resisting does.",
        )
        .rows(Resistance::NAMES, &|row| Resistance::ALL[row].meaning().into()),
        Topic::new(
            "Power rolls",
            "For damage or healing, read 2d6 on the Power’s row of the table and add Magic Power \
             once. Dice at the critical threshold, usually 10, or above roll again and add. A \
             first double 1 gives nothing. Healing has no criticals; nor has a halved spell, which \
             rounds up.",
        )
        .origin(CORE_RULES),
        Topic::new(
            "Metamagic",
            "Multipliers multiply. MP Save takes 1 off first, to a minimum of 1. A card reaches \
             one target unless it says otherwise, and more than that need Metamagic/Targets.",
        )
        .origin(METAMAGIC)
        .rows(Feat::NAMES, &|row| Feat::ALL[row].meaning().into()),
        Topic::new(
            "MP and mako stones",
            "A cast takes one 10-second round unless its card says otherwise. Pay on declaring it; \
             with too little MP nothing is cast or lost. One mako stone may pay part or all of the \
             cost. Stones never refill, and shatter at 0.",
        )
        .rows(&[EMPTY_CASTER.name, RECOVERY.name], &|row| {
            let ruling = [&EMPTY_CASTER, &RECOVERY][row];
            let source = rules.origin(ruling).source.name();
            format!("{} ({source})", ruling.written(&rules.setting(ruling)))
        }),
        Topic::new("Prices", "Money is counted in Gamels, written G.").rows(Ware::NAMES, &|row| {
            match Ware::ALL[row] {
                Ware::DecoratedSphere => "at least twice a plain one".into(),
                ware => ware.book_price().map_or("see your book".into(), |it| format!("{it} G")),
            }
        }),
    ];
    topics.extend(of_the_sheet(rules));
    topics.extend(in_words());
    topics
}

fn of_the_sheet(rules: &HouseRules) -> [Topic; 2] {
    let abilities = Topic::new(
        "Abilities",
        "An ability’s bonus is a sixth of its score, rounded down. MP is Spirit + 3 for each level \
         in a magic class. Willpower is your highest level + Spirit bonus, and Fortitude is that \
         level + Vitality bonus.",
    );
    let mut experience = Topic::new(
        "Experience",
        "Levels are bought with experience (XP). Each row is all that it takes to reach that \
         level. Races, abilities and feats cost none.",
    );
    for level in 1..=LAST_LEVEL {
        let LevelCost { magic, lesser } = level_cost(level);
        experience.row(&format!("Level {level}"), &format!("{magic} · Marksman {lesser}"));
    }
    let source = rules.origin(&BUDGET).source.name();
    for row in rules.rows(&BUDGET) {
        let budget = words::name_or(row.text(1), "no limit");
        experience.row(&format!("{} budget", row.text(0)), &format!("{budget} ({source})"));
    }
    [abilities.origin(CORE_RULES), experience.origin(LEVEL_COSTS)]
}

/// The topics that have no table.
fn in_words() -> Vec<Topic> {
    vec![
        Topic::new(
            "Conditions of casting",
            "Every class must be able to speak. Sorcerers and Conjurers also need free arms and an \
             Implement in hand: a staff, jewellery or a dearer weapon, from about 100 G, and one \
             serves both. The other classes need no gestures. A Nightmare in Alternate Form \
             ignores armour, speech and gestures, but still needs the focus.",
        ),
        Topic::new(
            "Lasting spells",
            "Of effects with one name only the best counts; different names stack. Two Protections \
             and a Field Protection take 2 off damage. Golem spells use up their materials at each \
             casting. Dispel Magic ends a spell if its check beats the total that cast it.",
        ),
        Topic::new(
            "Priests and gods",
            "A Priest follows one god, keeps its teachings, and loses its special spells along \
             with its favour. Casting needs a Holy Symbol (100 G) within reach, or the prayers of \
             fellow worshippers.",
        ),
        Topic::new(
            "Fairies and Gems",
            "A contract takes an unbroken hour with a fairy in its habitat, and a Gem (50 G; a \
             looted one if the GM agrees). It serves its maker alone, and must be cleaned daily. \
             Wear 2 Gems for level 1 spells (Wind, Light), 4 for level 2 (Fire, Earth) and 6 above \
             (Water, Darkness), each of a different element. A slot holds one Gem, or a Gem Box of \
             several; an accessory’s price includes the setting. Calling a fairy adds no roll and \
             leaves no creature.",
        ),
        Topic::new(
            "Magispheres",
            "An Artificer wears one in an accessory slot. They are small, medium or large, priced \
             by size, and none hinders you. Only small ones float; decorated ones cost double or \
             more.",
        ),
        Topic::new(
            "Guns and bullets",
            "A bullet spell is a Minor Action with no check, needs a loaded gun, and fades when \
             the round ends. Firing is a Major Action: 2d6 + Marksman level + Dexterity bonus must \
             beat Evasion. One bullet hits one target. A hit is magical, ignores Defense and uses \
             the gun’s critical. Reloading one gun is a Major Action.",
        ),
    ]
}
