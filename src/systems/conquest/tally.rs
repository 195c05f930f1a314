//! What a sheet costs to build, what is illegal about it, and the figures that it comes to.

use super::rulings::BUDGET;
use super::{Craft, Rating, Sheet, Total};
use crate::play::{Choice, Each, HouseRules, Ledger, Origin, Stat, Tally};

const POINT_FOR_POINT: Origin = Origin::house(
    "The magic chapter prices no skills, so we count a point for each point of skill.",
);

fn sum<C: Choice>(ratings: &Each<C, Rating>) -> i32 {
    C::ALL.iter().map(|&skill| ratings[skill].get()).sum()
}

pub(super) fn outlook(sheet: &Sheet) -> Vec<Stat> {
    vec![
        Stat::number("Mana", sheet.most_mana().total()),
        Stat::number("Fatigue", sheet.most_fatigue().total()),
        Stat::number("Resistance", sheet.resistance().total()),
    ]
}

fn rated<C: Choice>(ratings: &Each<C, Rating>) -> impl Iterator<Item = (&'static str, i32)> {
    C::ALL.iter().map(|&skill| (skill.name(), ratings[skill].get()))
}

pub(super) fn stats(sheet: &Sheet) -> Vec<Stat> {
    let others = [
        ("Attribute bonus", sheet.attribute_bonus.get()),
        ("Reasoning", sheet.reasoning.get()),
        ("Willpower", sheet.willpower.get()),
        ("Wyrding", sheet.wyrding.get()),
        ("Intuition", sheet.intuition.get()),
        ("Maximum Mana", sheet.most_mana().total()),
        ("Maximum Fatigue", sheet.most_fatigue().total()),
        ("Resistance", sheet.resistance().total()),
    ];
    let skills = rated(&sheet.techniques).chain(rated(&sheet.matrixes)).chain(rated(&sheet.crafts));
    let figures = skills.chain(others).map(|(name, figure)| Stat::number(name, figure));
    figures.chain(sheet.mage_gift.then(|| Stat::new("the Mage-gift", ""))).collect()
}

pub(super) fn of(sheet: &Sheet, rules: &HouseRules) -> Tally {
    let mut points = Ledger::new(Total::SkillPoints, "");
    points.add("Techniques", sum(&sheet.techniques)).origin(POINT_FOR_POINT);
    points.add("Matrixes", sum(&sheet.matrixes)).origin(POINT_FOR_POINT);
    points.add("Other skills", sum(&sheet.crafts)).origin(POINT_FOR_POINT);
    let mut tally = Tally::default();
    tally.spend(points, &BUDGET, 1, rules);

    let toll = 2 * sheet.tattoos.get();
    let uninked = Sheet { tattoos: 0.into(), ..sheet.clone() }.most_mana().total();
    if toll > uninked {
        tally.illegal(format!("Tattoos take {toll} Mana for good, and there is only {uninked}."));
    } else if toll == uninked {
        tally.remark("With no Mana, this caster cannot pay for any spell.");
    }
    if !sheet.mage_gift {
        tally.remark("Without the Mage-gift nobody can cast, whatever their skills.");
    }
    if sheet.crafts[Craft::Ritual].get() > 0 && sheet.crafts[Craft::Channeling].get() == 0 {
        tally.remark("Leading a ritual needs Channeling as well as Ritual Casting.");
    }
    tally
}
