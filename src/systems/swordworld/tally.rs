//! What a caster's classes cost in experience, and what their race and level forbid.

use super::tables::{Class, Defence, Feat, Holding, LAST_LEVEL, gems_at};
use super::{Caster, Sheet, Total};
use crate::play::{
    Cell, Choice, Column, Form, HouseRules, Ledger, Origin, Ruling, Source, Stat, Tally, words,
};

pub static BUDGET: Ruling = Ruling {
    key: "budget",
    name: "Experience for a new caster",
    reason: "The chapter gives no budget. These buy a second level and a little more, a fourth, \
             and a sixth.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[Tally::STRENGTH, Column::new("Experience", Cell::NumberOrBlank(0, 999_999))],
        rows: "Novice | 3000\nSeasoned | 7000\nMaster | 15000",
        grows: false,
    },
};

pub(super) const LEVEL_COSTS: Origin = Origin::inferred(
    "The chapter prices no class. These are the costs that the ytsheet2 character sheet uses.",
);
const UNNAMED_CLASS: Origin =
    Origin::house("The sheet does not say which class this is, so it is priced as a cheaper one.");

/// All the experience that it takes to reach a level.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelCost {
    /// In any of the five magic classes.
    pub magic: i32,
    /// As a Marksman, or in another of the cheaper classes.
    pub lesser: i32,
}

const fn cost(magic: i32, lesser: i32) -> LevelCost {
    LevelCost { magic, lesser }
}

/// From level 0.
const COSTS: [LevelCost; 18] = [
    cost(0, 0),
    cost(1000, 500),
    cost(2000, 1500),
    cost(3500, 2500),
    cost(5000, 4000),
    cost(7000, 5500),
    cost(9500, 7500),
    cost(12_500, 10_000),
    cost(16_500, 13_000),
    cost(21_500, 17_000),
    cost(27_500, 22_000),
    cost(35_000, 28_000),
    cost(44_000, 35_500),
    cost(54_500, 44_500),
    cost(66_500, 55_000),
    cost(80_000, 67_000),
    cost(95_000, 80_500),
    cost(125_000, 105_500),
];

/// A level past the table costs as much as its last.
pub(super) fn level_cost(level: i32) -> LevelCost {
    COSTS[(level as usize).min(COSTS.len() - 1)]
}

fn experience(sheet: &Sheet) -> Ledger {
    let mut spent = Ledger::new(Total::Experience, "XP");
    for &class in Class::ALL {
        let level = sheet.level(class);
        spent.add_any(&format!("{} {level}", class.name()), level_cost(level).magic, LEVEL_COSTS);
    }
    for (name, level, origin) in [
        ("Marksman", sheet.marksman.get(), LEVEL_COSTS),
        ("Highest other class", sheet.other_level.get(), UNNAMED_CLASS),
    ] {
        spent.add_any(&format!("{name} {level}"), level_cost(level).lesser, origin);
    }
    spent
}

/// The names of the feats on `sheet`.
pub(super) fn feats(sheet: &Sheet) -> Vec<String> {
    let metamagic = Feat::ALL.iter().filter(|&&feat| sheet.feats[feat]).map(|feat| feat.title());
    let savers = Class::ALL.iter().filter(|&&class| sheet.classes[class].mp_save);
    metamagic.chain(savers.map(|class| format!("MP Save/{}", class.name()))).collect()
}

fn note_faults(caster: &Caster, tally: &mut Tally) {
    let sheet = &caster.sheet;
    for class in sheet.barred_classes() {
        tally.illegal(format!("A {} cannot be a {}.", sheet.race.name(), class.name()));
    }
    let level = sheet.level(Class::FairyTamer);
    let contracts = caster.gems.iter().filter(|gem| gem.holding != Holding::Borrowed).count();
    if contracts as i32 > gems_at(level) {
        tally.illegal(format!(
            "You hold {}, and Fairy Tamer level {level} allows {}.",
            words::count(contracts as i32, "fairy contract"),
            gems_at(level)
        ));
    }
    if caster.slots_for_gems() < 0 {
        tally.illegal("You wear more Magispheres than you have accessory slots.");
    }
}

fn note_remarks(caster: &Caster, tally: &mut Tally, rules: &HouseRules) {
    let sheet = &caster.sheet;
    let classes = sheet.trained();
    if classes.is_empty() {
        tally.remark("It takes a level in one of the five magic classes to cast anything.");
    }
    if sheet.has(Class::Priest) && sheet.god.trim().is_empty() {
        tally.remark("A Priest follows one god. Name yours to be granted their special spells.");
    }
    for class in classes {
        let penalty = caster.penalty_in(caster.armour, class, rules);
        if penalty != 0 {
            let (class, penalty) = (class.name(), words::number(penalty));
            tally.remark(format!("Your armour gives {penalty} to every {class} check."));
        }
    }
    let (level, taken) = (sheet.highest_level(), feats(sheet).len() as i32);
    if taken > (level + 1) / 2 {
        tally.remark(format!(
            "You have {}. The chapter sets no limit, but character sheets give one at each odd \
             level, which is {} at level {level}.",
            words::count(taken, "feat"),
            (level + 1) / 2
        ));
    }
    if level as usize >= COSTS.len() {
        tally.remark("No cost is known past level 17, so a higher level is counted as that.");
    } else if sheet.is_beyond_the_source() {
        tally.remark(format!("Cards above level {LAST_LEVEL} must come from your own book."));
    }
}

pub(super) fn of(caster: &Caster, rules: &HouseRules) -> Tally {
    let mut tally = Tally::default();
    tally.spend(experience(&caster.sheet), &BUDGET, 1, rules);
    note_faults(caster, &mut tally);
    note_remarks(caster, &mut tally, rules);
    tally
}

/// Each class with a level, and that level.
pub(super) fn levels(sheet: &Sheet) -> Vec<Stat> {
    let magic = Class::ALL.iter().map(|&class| (class.name(), sheet.level(class)));
    let others =
        [("Marksman", sheet.marksman.get()), ("Highest other class", sheet.other_level.get())];
    let taken = magic.chain(others).filter(|(_, level)| *level > 0);
    taken.map(|(name, level)| Stat::number(name, level)).collect()
}

pub(super) fn abilities(sheet: &Sheet) -> [Stat; 4] {
    [
        ("Intelligence", sheet.intelligence),
        ("Spirit", sheet.spirit),
        ("Vitality", sheet.vitality),
        ("Dexterity", sheet.dexterity),
    ]
    .map(|(name, score)| Stat::number(name, score.get()))
}

/// The figures that are worked out unless they are typed.
pub(super) fn figures(sheet: &Sheet) -> Vec<Stat> {
    let defences = Defence::ALL.iter().map(|&defence| sheet.defence(defence));
    let ledgers = [sheet.most_mp()].into_iter().chain(defences);
    let magic_powers = sheet.trained().into_iter().map(|class| {
        Stat::number(&format!("{} Magic Power", class.name()), sheet.magic_power(class))
    });
    ledgers.map(|ledger| Stat::number(ledger.name, ledger.total())).chain(magic_powers).collect()
}

pub(super) fn stats(sheet: &Sheet) -> Vec<Stat> {
    let mut stats = vec![Stat::new("Race", sheet.race.name()), Stat::new("God", &*sheet.god)];
    stats.extend(levels(sheet));
    stats.extend(abilities(sheet));
    stats.extend(feats(sheet).iter().map(|feat| Stat::new(feat, "")));
    stats.extend(figures(sheet));
    stats
}

pub(super) fn outlook(sheet: &Sheet) -> Vec<Stat> {
    let best = sheet.trained().into_iter().map(|class| sheet.magic_power(class)).max();
    vec![
        Stat::number("MP", sheet.most_mp().total()),
        Stat::number("Magic Power", best.unwrap_or(0)),
        Stat::number("Willpower", sheet.defence(Defence::Willpower).total()),
    ]
}
