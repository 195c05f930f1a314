//! A caster in the making: the blank sheet, the gear that each class needs, and the guided build.

use std::collections::BTreeSet;

use super::list::{self, same_name};
use super::tables::{Armour, Class, Element, Feat, Holding, Race, Stance, gems_at};
use super::{Caster, Gem, Gun, Score, Sheet};
use crate::play::{Choice, HouseRules, Question, words};

/// An ordinary person's score in each ability.
const ORDINARY: i32 = 12;
/// The spare bullets that come with a first gun.
const FIRST_BULLETS: i32 = 12;
/// The most that the guided build offers. The sheet itself takes more.
const MOST_LEVEL: i32 = 15;
const MOST_SCORE: i32 = 48;

impl Caster {
    pub fn blank() -> Self {
        let mut caster = Self { mp: ORDINARY.into(), gem_slots: 6.into(), ..Self::default() };
        let Sheet { intelligence, spirit, vitality, dexterity, .. } = &mut caster.sheet;
        for score in [intelligence, spirit, vitality, dexterity] {
            score.set(ORDINARY);
        }
        caster
    }

    /// Sets a new caster's level in `class`, with just the gear that it takes to cast at that
    /// level.
    pub(super) fn train(&mut self, class: Class, level: i32) {
        self.sheet.classes[class].level.set(level);
        let sheet = &self.sheet;
        match class {
            Class::Sorcerer | Class::Conjurer => {
                self.stance[Stance::Implement] =
                    sheet.has(Class::Sorcerer) || sheet.has(Class::Conjurer);
            }
            Class::Priest => self.stance[Stance::Symbol] = level > 0,
            Class::FairyTamer => {
                let gem = |&element| Gem { element, holding: Holding::Worn, cleaned: self.clock };
                let elements = &Element::ALL[..gems_at(level) as usize];
                self.gems = elements.iter().map(gem).collect();
            }
            Class::Artificer => {
                self.stance[Stance::SmallSphere] = level > 0;
                // The first card that calls for a medium one is of level 3.
                self.stance[Stance::MediumSphere] = level >= 3;
                self.guns = (level > 0).then(Gun::default).into_iter().collect();
                self.spare_bullets.set(if level > 0 { FIRST_BULLETS } else { 0 });
            }
        }
        if matches!(class, Class::FairyTamer | Class::Artificer) {
            self.stance[Stance::GemBox] = self.gems.len() as i32 > self.slots_for_gems().max(0);
        }
    }
}

pub(super) fn start() -> Caster {
    let mut caster = Caster::blank();
    caster.train(Class::Sorcerer, 1);
    caster.sheet.intelligence.set(15);
    caster.sheet.spirit.set(15);
    caster.refresh();
    caster
}

/// The gods who grant a card on the list, in alphabetical order.
pub(super) fn gods(rules: &HouseRules) -> Vec<String> {
    let cards = list::all(rules);
    let named = cards.iter().flat_map(|listed| listed.card.god.split('/')).map(str::trim);
    let gods: BTreeSet<&str> = named.filter(|god| !god.is_empty()).collect();
    gods.into_iter().map(String::from).collect()
}

fn class_question(sheet: &Sheet, class: Class) -> Question<Caster> {
    let about = match class {
        Class::Sorcerer => "Attacks, sleep and locks. It comes with an Implement.",
        Class::Conjurer => "Wards, enchanted weapons and golems. It comes with an Implement.",
        Class::Priest => "Healing and blessings. It comes with a Holy Symbol.",
        Class::FairyTamer => "The six elements. It comes with contracted Gems.",
        Class::Artificer => "Magic bullets and gadgets. It comes with a Magisphere and a gun.",
    };
    let train = move |caster: &mut Caster, level| caster.train(class, level);
    Question::number(class.name(), sheet.level(class), 0..=MOST_LEVEL, train).about(about)
}

fn god_question(sheet: &Sheet, rules: &HouseRules) -> Option<Question<Caster>> {
    let gods = Some(gods(rules)).filter(|gods| !gods.is_empty())?;
    let chosen = gods.iter().position(|god| same_name(god, &sheet.god));
    let choices = gods.clone();
    let follow = move |caster: &mut Caster, at: usize| caster.sheet.god = (&*choices[at]).into();
    let about = "Each god grants a few cards of their own, from level 2.";
    Some(Question::one_of("Your one god", &gods, chosen, follow).about(about))
}

fn ability_question(
    label: &str,
    score: Score,
    field: fn(&mut Sheet) -> &mut Score,
    about: &str,
) -> Question<Caster> {
    let set = move |caster: &mut Caster, score| field(&mut caster.sheet).set(score);
    Question::number(label, score.get(), 1..=MOST_SCORE, set).about(about)
}

pub(super) fn questions(caster: &Caster, rules: &HouseRules) -> Vec<Question<Caster>> {
    let sheet = &caster.sheet;
    let race = |caster: &mut Caster, at: usize| caster.sheet.race = Race::ALL[at];
    let mut questions = vec![
        Question::one_of("Race", Race::NAMES, Some(sheet.race.index()), race)
            .about("Tabbits and Runefolk cannot be Priests, nor Runefolk Fairy Tamers."),
    ];
    for &class in Class::ALL {
        questions.push(class_question(sheet, class));
        if class == Class::Priest && sheet.has(class) {
            questions.extend(god_question(sheet, rules));
        }
    }
    if sheet.has(Class::Artificer) || sheet.marksman.get() > 0 {
        let train = |caster: &mut Caster, level| caster.sheet.marksman.set(level);
        let about = format!("A shot is 2d6 {} against Evasion.", words::signed(sheet.accuracy()));
        questions.extend([
            Question::number("Marksman", sheet.marksman.get(), 0..=MOST_LEVEL, train).about(about),
            ability_question(
                "Dexterity",
                sheet.dexterity,
                |sheet| &mut sheet.dexterity,
                "Every 6 points add 1 to a shot.",
            ),
        ]);
    }
    let wear = |caster: &mut Caster, at: usize| caster.armour = Armour::ALL[at];
    let learn = |caster: &mut Caster, at: usize| caster.sheet.feats[Feat::ALL[at]] ^= true;
    questions.extend([
        ability_question(
            "Intelligence",
            sheet.intelligence,
            |sheet| &mut sheet.intelligence,
            "Every 6 points add 1 to Magic Power, and so to checks, damage and healing.",
        ),
        ability_question(
            "Spirit",
            sheet.spirit,
            |sheet| &mut sheet.spirit,
            "Each point is 1 MP, and every 6 add 1 to Willpower.",
        ),
        Question::one_of("Armour", Armour::NAMES, Some(caster.armour.index()), wear)
            .about("It hinders Sorcerers and Conjurers, and metal hinders Fairy Tamers too."),
        Question::any_of("Metamagic", Feat::NAMES, &|at| sheet.feats[Feat::ALL[at]], learn)
            .about("Each feat lets you pay more MP for more. Targets is the most used."),
    ]);
    questions
}
