//! A card's figures in one line.

use super::Card;
use super::card::Lasts;
use super::tables::{Defence, Purpose, Sphere, Timing};
use crate::dice::{Power, typed};
use crate::play::{Choice, DAY, HOUR, words};

/// "18 rounds", or whole hours and days as such.
pub(super) fn length(rounds: i32) -> String {
    let seconds = i64::from(rounds) * super::ROUND;
    match [(DAY, "day"), (HOUR, "hour")].into_iter().find(|(unit, _)| seconds % unit == 0) {
        Some((unit, name)) => words::count((seconds / unit) as i32, name),
        None => words::count(rounds, "round"),
    }
}

fn given(before: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("{before} {text}"))
}

impl Card {
    /// Everything on the card but its class, level and MP.
    pub fn summary(&self) -> String {
        let mut phrases = self.effect_phrases();
        if !self.is_bullet() {
            phrases.push(self.resistance.meaning().into());
        }
        if self.defence == Defence::Fortitude {
            phrases.push(format!("against {}", self.defence.name()));
        }
        match self.timing {
            Timing::Major => {}
            Timing::Minor => phrases.push("Minor Action, no check".into()),
            Timing::Bullet => phrases.push("Minor Action, then fire it".into()),
        }
        phrases.extend(self.reach_phrases());
        match (self.duration.get(), self.lasts) {
            (0, Lasts::Timed | Lasts::Instant) => {}
            (0, lasts) => phrases.push(lasts.meaning().into()),
            (rounds, _) => phrases.push(format!("lasts {}", length(rounds))),
        }
        if self.casting_rounds.get() > 1 {
            phrases.push(format!("takes {}", length(self.casting_rounds.get())));
        }
        phrases.extend(given("granted by", &self.god));
        phrases.extend(given("element:", &self.element));
        phrases.extend(given("uses up", &self.materials));
        if self.sphere != Sphere::Any {
            phrases.push(format!("Magisphere: {}", self.sphere.name()));
        }
        phrases.join(" · ")
    }

    fn effect_phrases(&self) -> Vec<String> {
        let added = |amount: i32| match amount {
            0 => String::new(),
            _ => format!(" {}", words::signed(amount)),
        };
        let mut phrases = Vec::new();
        if self.has_amount() {
            let (noun, added) = (self.purpose.noun(), added(self.to_amount.get()));
            phrases.push(match self.power {
                Some(power) => format!("Power {} {noun}{added}", power.get()),
                None => format!("Magic Power{added} in {noun}"),
            });
        }
        phrases.extend(given("type:", &self.damage_type));
        if self.purpose == Purpose::Damage && self.power.is_some() {
            phrases.push(match self.critical.get() {
                _ if self.is_bullet() => {
                    format!("the gun’s critical{}", added(self.to_critical.get()))
                }
                Power::NO_CRITICALS => "no criticals".into(),
                critical => format!("critical {critical}"),
            });
        }
        if self.to_check.get() != 0 {
            phrases.push(format!("{} on its own check", words::signed(self.to_check.get())));
        }
        phrases.extend(self.bonuses().map(|bonus| bonus.to_string()));
        if self.stacks {
            phrases.push("stacks with itself".into());
        }
        phrases
    }

    fn reach_phrases(&self) -> Vec<String> {
        let mut phrases = Vec::new();
        // The books' X matters only against a monster of several sections.
        let target = self.target.trim_end_matches(" X");
        phrases.extend(match typed::whole_number(target) {
            Some(most @ 2..) => Some(format!("up to {most} targets")),
            _ if target == "touch" && *self.range == *target => None,
            _ => given("target:", target),
        });
        if !(self.is_for_caster() && *self.range == *target) {
            phrases.extend(given("range:", &self.range));
        }
        phrases.extend(self.area.split(", ").filter_map(|shape| match shape {
            "shot" => Some("flies as a shot".into()),
            "line" if target.ends_with(shape) => None,
            _ => given("area:", shape),
        }));
        phrases
    }
}
