//! A caster's Dice tab rolls with the figures that Cast would use.

use spellwright::dice::{MyDice, RandomDice};
use spellwright::formats::dice::{Figure, Tray};
use spellwright::play::{Adviser, HouseRules, Player};
use spellwright::roller::{GameRoll, OwnFigures, Thrown};
use spellwright::systems::conquest::{Conquest, matrix::Matrix};
use spellwright::systems::leyline::Leyline;
use spellwright::systems::rip::{Rip, tables::Skill};
use spellwright::systems::swordworld::{SwordWorld, tables::Armour};
use spellwright::systems::titan::{Titan, TitanMagic};

fn figures<S: OwnFigures>(edit: impl FnOnce(&mut S::Caster)) -> Vec<(Figure, i32)> {
    let Player::<S> { mut caster, draft, casting, .. } =
        Player::ready_made(&mut RandomDice::seeded(1));
    edit(&mut caster);
    let rules = HouseRules::DEFAULTS;
    S::own_figures(Adviser { caster: &caster, spell: &draft, casting: &casting, rules })
}

#[test]
fn conquest_adds_technique_and_matrix_less_a_quarter_of_the_mana() {
    let figures = figures::<Conquest>(|caster| caster.sheet.matrixes[Matrix::Fire].set(19));
    assert_eq!(figures, [(Figure::Bonus, 50 + 19 - 25 / 4)]);
}

#[test]
fn ley_line_rolls_magic_and_the_lower_rune() {
    assert_eq!(figures::<Leyline>(|caster| caster.sheet.magic.set(2)), [(Figure::Step, 2 + 3)]);
}

#[test]
fn metal_armour_lowers_a_sorcerers_check_but_not_their_power_roll() {
    let figures = figures::<SwordWorld>(|caster| {
        caster.sheet.intelligence.set(18);
        caster.armour = Armour::Metal;
    });
    let mut tray = Tray::default();
    for (figure, number) in figures {
        tray.figures[figure] = Some(number);
    }
    let total = |roll, tray: &Tray, faces| {
        let rules = HouseRules::DEFAULTS;
        Thrown::Game(roll).throw(tray, rules, faces, &mut MyDice::default(), 0).unwrap().entry.total
    };
    // Level 3 and 18 ÷ 6 make Magic Power 6. Power 10 gives 3 for a 7, and 5 for a 10.
    assert_eq!(total(GameRoll::Check, &tray, "3 4"), Some(7 + 6 - 4));
    assert_eq!(total(GameRoll::Power, &tray, "5 5 3 4"), Some(5 + 3 + 6));
    tray.figures[Figure::Critical] = Some(13);
    assert_eq!(total(GameRoll::Power, &tray, "5 5"), Some(5 + 6));
}

#[test]
fn rip_counts_rejection_and_forced_dice() {
    let figures = figures::<Rip>(|caster| {
        caster.skills[Skill::Sorcery].set(3);
        caster.rejection.set(1);
        caster.area.forced.set(3);
    });
    // The spell is within Sorcery, for 1 more.
    assert_eq!(figures, [(Figure::Level, 4), (Figure::Drawn, 4 + 3), (Figure::ManaControl, 2 - 1)]);
}

#[test]
fn titan_rolls_the_skill_with_that_titan_less_the_spells_penalties() {
    let figures = figures::<TitanMagic>(|caster| caster.sheet.titans[Titan::Ifrit].set(18));
    // The sample Fireball loses 2 for its third counted word, and 2 for its distance of 8 m.
    assert_eq!(figures, [(Figure::Skill, 18 - 2 - 2)]);
}
