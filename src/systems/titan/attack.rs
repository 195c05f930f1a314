//! The attack that carries a hurled spell or a thrown potion to its target.

use super::plan::range_line;
use super::roll::{LEAST_SKILL, SuccessRoll, goal};
use super::scores::Score;
use super::{Caster, Casting, Design, Total, Trait};
use crate::dice::FaceError;
use crate::play::{Choice, HouseRules, Ledger, Line, Operation, Origin, Turn, words};

/// The figures whose shifts enter an attack.
const SCORES: &[Score] = &[Score::Attack, Score::Dx];

/// What a hurled spell's attack is rolled against.
///
/// RULING (Reach of Spells; Damage Spells): the spell is made in the hand, so the penalty for
/// distance falls on the attack and not on the casting.
pub fn hurled(caster: &Caster, design: &Design, casting: &Casting, rules: &HouseRules) -> Ledger {
    let aim = caster.sheet.aim();
    let skill = [Trait::Throwing, Trait::Missile]
        .into_iter()
        .find(|&skill| caster.sheet.level(skill) == aim);
    let skill = skill.map_or("Magic Missile, at DX − 4", Choice::name);
    working(caster, skill, aim, range_line(design, rules), casting.attack_modifier.get(), rules)
}

/// [`hurled`]'s total without the penalty for distance.
pub(super) fn before_range(caster: &Caster, casting: &Casting) -> i32 {
    caster.sheet.aim() + caster.shift(SCORES).total() + casting.attack_modifier.get()
}

/// What a potion's throw is rolled against, over that many `metres`.
pub fn thrown(caster: &Caster, metres: i32, modifier: i32, rules: &HouseRules) -> Ledger {
    let range = Line {
        label: format!("{metres} m"),
        operation: Operation::Add(-metres.isqrt()),
        origin: Origin::inferred("We give a thrown potion the penalty of a hurled spell."),
    };
    let level = caster.sheet.level(Trait::Throwing);
    working(caster, Trait::Throwing.name(), level, range, modifier, rules)
}

fn working(
    caster: &Caster,
    skill: &str,
    level: i32,
    range: Line,
    modifier: i32,
    rules: &HouseRules,
) -> Ledger {
    let mut attack = Ledger::new(Total::Attack, "or under on 3d6");
    attack.add(skill, level);
    let shifts = caster.shift(SCORES).lines(rules);
    for line in [range].into_iter().chain(shifts) {
        attack.limit(&line.label, line.operation, line.origin);
    }
    attack.add_any("Modifier", modifier, Origin::GM);
    attack
}

/// Rolls the `attack` on each of that many `targets`, and says which are hit.
pub(super) fn roll(
    targets: i32,
    attack: &Ledger,
    turn: &mut Turn<'_>,
) -> Result<Vec<bool>, FaceError> {
    let (aim, mut each) = (attack.total(), Vec::new());
    // A bare skill needs no working.
    if attack.lines().len() > 1 {
        turn.working(attack);
    }
    for target in 1..=targets {
        let to =
            if targets > 1 { format!("hit target {target} of {targets}") } else { "hit".into() };
        turn.stage(&goal(aim, &to));
        let roll = SuccessRoll::roll(turn.dice("Attack"), aim)?;
        let hits = aim >= LEAST_SKILL && roll.verdict.succeeds();
        let outcome = if hits { "hits" } else { "misses" };
        turn.event(&format!("Attack {} against {}: {outcome}", roll.natural, words::number(aim)));
        each.push(hits);
    }
    Ok(each)
}
