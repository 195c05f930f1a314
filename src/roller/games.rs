//! One tap for each game's own dice. The rules are in each system's `roll` module.

use super::reading::Reading;
use super::{Aim, RollError};
use crate::dice::{Dice, Face, Power, Roll};
use crate::formats::dice::{Figure, Tray};
use crate::play::{Choice, HouseRules, Tone, words};
use crate::systems::SystemId;
use crate::systems::conquest::roll as conquest;
use crate::systems::conquest::rulings::{OPEN_ENDED, TARGET};
use crate::systems::leyline::group_dice::StepDice;
use crate::systems::leyline::roll::Critical;
use crate::systems::rip::roll::{Draw, Test, USUAL_TARGET};
use crate::systems::swordworld::roll::{Automatic, Check};
use crate::systems::titan::roll::{SuccessRoll, Verdict};

crate::choices! {
    /// A game's own roll, and the figures that its title names.
    pub enum GameRoll: named -> &'static [Figure] {
        OpenEnded = "Open-ended d100" => &[Figure::Bonus],
        Step = "Step dice" => &[Figure::Step],
        Check = "Check" => &[Figure::MagicPower, Figure::CheckModifier],
        Power = "Power table" => &[Figure::Power, Figure::MagicPower, Figure::Critical],
        Test = "Standard test" => &[Figure::Level],
        Draw = "Mana draw" => &[Figure::ManaControl],
        Success = "3d6 against skill" => &[Figure::Skill],
    }
}

/// One game's rolls, and the figures that they need.
#[derive(Debug)]
pub struct GameDice {
    pub system: SystemId,
    /// The game whose dice they are. For Titan Magic, that is GURPS.
    pub name: &'static str,
    pub figures: &'static [Figure],
    pub rolls: &'static [GameRoll],
}

pub static GAMES: [GameDice; 5] = [
    GameDice {
        system: SystemId::Conquest,
        name: "Conquest",
        figures: &[Figure::Bonus],
        rolls: &[GameRoll::OpenEnded],
    },
    GameDice {
        system: SystemId::Leyline,
        name: "Ley line",
        figures: &[Figure::Step],
        rolls: &[GameRoll::Step],
    },
    GameDice {
        system: SystemId::SwordWorld,
        name: "Sword World",
        figures: &[Figure::MagicPower, Figure::CheckModifier, Figure::Power, Figure::Critical],
        rolls: &[GameRoll::Check, GameRoll::Power],
    },
    GameDice {
        system: SystemId::Rip,
        name: "RIP",
        figures: &[Figure::Level, Figure::Drawn, Figure::ManaControl],
        rolls: &[GameRoll::Test, GameRoll::Draw],
    },
    GameDice {
        system: SystemId::Titan,
        name: "GURPS",
        figures: &[Figure::Skill],
        rolls: &[GameRoll::Success],
    },
];

impl GameRoll {
    /// What to expect, in a few words.
    pub fn odds(self, tray: &Tray, rules: &HouseRules) -> String {
        let figure = |figure| tray.figure(figure);
        let to_succeed = |chance| format!("{chance} to succeed");
        match self {
            Self::OpenEnded => {
                let mut odds = conquest::Odds::new(rules.choice(&OPEN_ENDED));
                to_succeed(odds.at_least(rules.number(&TARGET) - figure(Figure::Bonus)))
            }
            Self::Step => match StepDice::new(figure(Figure::Step), rules) {
                Ok(dice) => format!("{} ({} dice)", dice.written, dice.origin.source.name()),
                Err(fault) => fault.to_string(),
            },
            Self::Check => format!("2d6{}", words::signed(check_bonus(tray))),
            Self::Power => format!("averages {}", power(tray).distribution().average()),
            Self::Test => to_succeed(Test { level: figure(Figure::Level) }.chance(USUAL_TARGET)),
            Self::Draw => {
                let (drawn, control) = (figure(Figure::Drawn), figure(Figure::ManaControl));
                format!("{} to leak", Draw::leak_chance(drawn as u32, control))
            }
            Self::Success => to_succeed(SuccessRoll::success(figure(Figure::Skill))),
        }
    }

    /// "Open-ended d100, Bonus 49".
    pub(super) fn title(self, tray: &Tray) -> String {
        let figure =
            |&used: &Figure| format!("{} {}", used.name(), words::number(tray.figure(used)));
        let goes_unsaid = |used: Figure| {
            matches!(used, Figure::CheckModifier | Figure::Critical)
                && tray.figure(used) == used.bounds().at_first
        };
        let said = self.named().iter().filter(|used| !goes_unsaid(**used));
        let figures: Vec<String> = said.map(figure).collect();
        format!("{}, {}", self.name(), figures.join(", "))
    }

    pub(super) fn play(
        self,
        tray: &Tray,
        rules: &HouseRules,
        dice: &mut dyn Dice,
    ) -> Result<Reading, RollError> {
        let figure = |figure| tray.figure(figure);
        Ok(match self {
            Self::OpenEnded => {
                let natural = conquest::d100(dice, rules.choice(&OPEN_ENDED))?;
                let aim = Aim::AtLeast(rules.number(&TARGET));
                Reading::total(natural + figure(Figure::Bonus)).against(aim)
            }
            Self::Step => {
                let roll = StepDice::new(figure(Figure::Step), rules)?.roll(dice)?;
                let reading = Reading::total(roll.total);
                match roll.critical {
                    Some(Critical::Success) => reading.saying("Critical success", Tone::Good),
                    Some(Critical::Failure) => reading.saying("Critical failure", Tone::Dire),
                    None => reading,
                }
            }
            Self::Check => {
                let check = Check::roll(dice, check_bonus(tray))?;
                let reading = Reading::total(check.called(rules));
                match check.automatic {
                    Some(Automatic::Success) => match check.called(rules) - check.total {
                        0 => reading.saying("Automatic success", Tone::Good),
                        bonus => reading.saying(format!("Automatic success, +{bonus}"), Tone::Good),
                    },
                    Some(Automatic::Failure) => reading.saying("Automatic failure", Tone::Dire),
                    None => reading,
                }
            }
            Self::Power => read_power(power(tray).roll(dice)?),
            Self::Test => {
                let test = Test { level: figure(Figure::Level) };
                read_test(test, &dice.faces(test.dice(), 6)?)
            }
            Self::Draw => {
                let draw = Draw::roll(dice, figure(Figure::Drawn) as u32)?;
                let reading = Reading::total(draw.mana);
                if draw.leaks(figure(Figure::ManaControl)) {
                    reading.saying("Mana leaks", Tone::Dire)
                } else {
                    reading.saying("No mana leaks", Tone::Good)
                }
            }
            Self::Success => {
                let skill = figure(Figure::Skill);
                read_success(SuccessRoll::roll(dice, skill)?, skill)
            }
        })
    }
}

fn check_bonus(tray: &Tray) -> i32 {
    tray.figure(Figure::MagicPower) + tray.figure(Figure::CheckModifier)
}

fn power(tray: &Tray) -> Power {
    let (bonus, threshold) = (tray.figure(Figure::MagicPower), tray.figure(Figure::Critical));
    Power { bonus, threshold, ..Power::new(tray.figure(Figure::Power)) }
}

fn read_power(roll: Roll) -> Reading {
    let (outcome, tone) = match roll.faces[..] {
        [Face { value: 1, .. }, Face { value: 1, .. }] => ("No effect", Tone::Bad),
        [_, _] => ("", Tone::Plain),
        _ => ("Critical hit", Tone::Good),
    };
    Reading::of(roll).saying(outcome, tone)
}

fn read_test(test: Test, thrown: &[u32]) -> Reading {
    let total = test.read(thrown);
    let kept = thrown.iter().position(|&face| face as i32 == total);
    let face = |(index, &face): (usize, &u32)| Face {
        dropped: Some(index) != kept,
        ..Face::new(face as i32, 6)
    };
    let faces = thrown.iter().enumerate().map(face).collect();
    Reading::of(Roll { total, faces }).against(Aim::AtLeast(USUAL_TARGET))
}

fn read_success(roll: SuccessRoll, skill: i32) -> Reading {
    let (outcome, tone) = match roll.verdict {
        Verdict::CriticalSuccess => ("Critical success", Tone::Good),
        Verdict::Success => ("Success", Tone::Good),
        Verdict::Failure => ("Failure", Tone::Bad),
        Verdict::CriticalFailure => ("Critical failure", Tone::Dire),
    };
    // The highest roll that succeeds is not always the skill, since 4 always succeeds and 17
    // always fails.
    let highest = (3..=18).rfind(|&natural| SuccessRoll::of(natural, skill).verdict.succeeds());
    let outcome = format!("{outcome}, with a margin of {}", words::number(roll.margin));
    Reading { aim: highest.map(Aim::AtMost), ..Reading::total(roll.natural).saying(outcome, tone) }
}
