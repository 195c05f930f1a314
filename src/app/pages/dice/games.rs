//! One tap for each game's own dice. The rules are in each system's `roll` module; this only words
//! them.

use spellwright::dice::{Dice, Face, Power, Roll};
use spellwright::formats::dice::{Figure, FigureBounds, Tray};
use spellwright::play::{Choice, Entry, HouseRules, Tone, words};
use spellwright::systems::conquest::{
    self,
    rulings::{OPEN_ENDED, TARGET},
};
use spellwright::systems::leyline::{group_dice::StepDice, roll::Critical};
use spellwright::systems::rip::roll::{Draw, Test, USUAL_TARGET};
use spellwright::systems::swordworld::roll::{Automatic, Check};
use spellwright::systems::titan::roll::{SuccessRoll, Verdict};

use super::throw::Thrown;
use crate::app::widgets::{Bounds, Style, Ui};

spellwright::choices! {
    pub enum GameRoll {
        OpenEnded = "Open-ended d100",
        Step = "Step dice",
        Check = "Check",
        Power = "Power table",
        Test = "Standard test",
        Draw = "Mana draw",
        Success = "3d6 against skill",
    }
}

struct Game {
    slug: &'static str,
    name: &'static str,
    figures: &'static [Figure],
    rolls: &'static [GameRoll],
}

const GAMES: &[Game] = &[
    Game {
        slug: "conquest",
        name: "Conquest",
        figures: &[Figure::Bonus],
        rolls: &[GameRoll::OpenEnded],
    },
    Game { slug: "leyline", name: "Ley line", figures: &[Figure::Step], rolls: &[GameRoll::Step] },
    Game {
        slug: "swordworld",
        name: "Sword World",
        figures: &[Figure::MagicPower, Figure::Power],
        rolls: &[GameRoll::Check, GameRoll::Power],
    },
    Game {
        slug: "rip",
        name: "RIP",
        figures: &[Figure::Level, Figure::Drawn, Figure::ManaControl],
        rolls: &[GameRoll::Test, GameRoll::Draw],
    },
    Game { slug: "titan", name: "GURPS", figures: &[Figure::Skill], rolls: &[GameRoll::Success] },
];

/// Shows the games whose slugs are `wanted`.
pub fn show(
    ui: &mut Ui<'_>,
    tray: &mut Tray,
    rules: &HouseRules,
    wanted: &dyn Fn(&str) -> bool,
    thrown: &mut Option<Thrown>,
) {
    for game in GAMES.iter().filter(|game| wanted(game.slug)) {
        ui.open("section", "game").named(game.slug).attr("data-system", game.slug);
        ui.leaf("h2", "label", game.name);
        ui.open("div", "joined");
        for &figure in game.figures {
            let FigureBounds { least: min, most: max, .. } = figure.bounds();
            if let Some(changed) = ui.figure(
                figure.name(),
                Some(tray.figure(figure)),
                Bounds { min, max, blank: None },
            ) {
                tray.figures[figure] = changed;
            }
        }
        ui.open("div", "buttons even");
        for &roll in game.rolls {
            let odds = if ui.handling() { String::new() } else { roll.odds(tray, rules) };
            if ui.button_as(Style::Plain, roll.name(), &odds) {
                *thrown = Some(Thrown::Game(roll));
            }
        }
        ui.close();
        ui.close();
        ui.close();
    }
}

fn power(tray: &Tray) -> Power {
    Power { bonus: tray.figure(Figure::MagicPower), ..Power::new(tray.figure(Figure::Power)) }
}

impl GameRoll {
    /// What to expect, in a few words.
    fn odds(self, tray: &Tray, rules: &HouseRules) -> String {
        let figure = |figure| tray.figure(figure);
        let (chance, of) = match self {
            Self::Step => {
                let dice = StepDice::new(figure(Figure::Step), rules);
                return dice.map_or_else(
                    |fault| fault.to_string(),
                    |dice| format!("{} ({} dice)", dice.written, dice.origin.source.name()),
                );
            }
            Self::Check => return format!("2d6{}", words::signed(figure(Figure::MagicPower))),
            Self::Power => return format!("averages {}", power(tray).distribution().average()),
            Self::OpenEnded => {
                let mut odds = conquest::roll::Odds::new(rules.choice(&OPEN_ENDED));
                (odds.at_least(rules.number(&TARGET) - figure(Figure::Bonus)), "to succeed")
            }
            Self::Test => {
                (Test { level: figure(Figure::Level) }.chance(USUAL_TARGET), "to succeed")
            }
            Self::Draw => (
                Draw::leak_chance(figure(Figure::Drawn) as u32, figure(Figure::ManaControl)),
                "to leak",
            ),
            Self::Success => (SuccessRoll::success(figure(Figure::Skill)), "to succeed"),
        };
        format!("{chance} {of}")
    }

    /// Writes the title and verdict in `entry`. The roll has faces only where some need marking.
    pub fn play(
        self,
        tray: &Tray,
        rules: &HouseRules,
        dice: &mut dyn Dice,
        entry: &mut Entry,
    ) -> Result<Roll, String> {
        let figure = |figure| tray.figure(figure);
        let passed = |passed| if passed { ("Success", Tone::Good) } else { ("Failure", Tone::Bad) };
        let (critical_success, critical_failure) =
            (("Critical success", Tone::Good), ("Critical failure", Tone::Dire));
        let (mut faces, mut margin) = (Vec::new(), String::new());
        let (total, (verdict, tone), used): (_, _, &[Figure]) = match self {
            Self::OpenEnded => {
                let total =
                    conquest::roll::d100(dice, rules.choice(&OPEN_ENDED))? + figure(Figure::Bonus);
                (total, passed(total >= rules.number(&TARGET)), &[Figure::Bonus])
            }
            Self::Step => {
                let step = StepDice::new(figure(Figure::Step), rules);
                let roll = step.map_err(|fault| fault.to_string())?.roll(dice)?;
                let verdict = match roll.critical {
                    Some(Critical::Success) => critical_success,
                    Some(Critical::Failure) => critical_failure,
                    None => ("", Tone::Plain),
                };
                (roll.total, verdict, &[Figure::Step])
            }
            Self::Check => {
                let check = Check::roll(dice, figure(Figure::MagicPower))?;
                let verdict = match check.automatic {
                    Some(Automatic::Success) => ("Automatic success", Tone::Good),
                    Some(Automatic::Failure) => ("Automatic failure", Tone::Dire),
                    None => ("", Tone::Plain),
                };
                (check.total, verdict, &[Figure::MagicPower])
            }
            Self::Power => {
                let roll = power(tray).roll(dice)?;
                faces = roll.faces;
                let verdict = match faces[..] {
                    [Face { value: 1, .. }, Face { value: 1, .. }] => ("Nothing", Tone::Bad),
                    [_, _] => ("", Tone::Plain),
                    _ => ("Critical", Tone::Good),
                };
                (roll.total, verdict, &[Figure::Power, Figure::MagicPower])
            }
            Self::Test => {
                let test = Test { level: figure(Figure::Level) };
                let thrown = dice.faces(test.dice(), 6)?;
                let kept = test.read(&thrown);
                let place = thrown.iter().position(|&face| face as i32 == kept);
                for (index, &face) in thrown.iter().enumerate() {
                    faces.push(Face { dropped: Some(index) != place, ..Face::new(face as i32, 6) });
                }
                (kept, passed(kept >= USUAL_TARGET), &[Figure::Level])
            }
            Self::Draw => {
                let draw = Draw::roll(dice, figure(Figure::Drawn) as u32)?;
                let leaks = draw.leaks(figure(Figure::ManaControl));
                let verdict = if leaks { ("Leak", Tone::Dire) } else { ("Safe", Tone::Good) };
                (draw.mana, verdict, &[Figure::ManaControl])
            }
            Self::Success => {
                let roll = SuccessRoll::roll(dice, figure(Figure::Skill))?;
                margin = format!(", margin {}", words::number(roll.margin));
                let verdict = match roll.verdict {
                    Verdict::CriticalSuccess => critical_success,
                    Verdict::CriticalFailure => critical_failure,
                    verdict => passed(verdict.succeeds()),
                };
                (roll.natural, verdict, &[Figure::Skill])
            }
        };
        (entry.title, entry.verdict, entry.tone) =
            (self.name().into(), format!("{verdict}{margin}"), tone);
        for &used in used {
            words::append(
                &mut entry.title,
                ", ",
                &format!("{} {}", used.name(), words::number(figure(used))),
            );
        }
        Ok(Roll { total, faces })
    }
}
