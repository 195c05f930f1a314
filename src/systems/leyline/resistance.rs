//! The Will roll against a Personal Magic Attack or a summons, and its exact odds.

use super::aim::Subject;
use super::group_dice::{EFFORT, Odds, StepDice};
use super::roll::StepRoll;
use super::rulings::{RESISTANCE, Resistance};
use super::{Aim, Design, Refusal, Step, cast, estimate};
use crate::dice::Chance;
use crate::play::{Halt, HouseRules, Quote, Tone, Turn, words};

/// What a Will roll must meet, against a spell that was cast on that `total`.
fn needed(total: i32, difficulty: i32, rules: &HouseRules) -> i32 {
    match rules.choice(&RESISTANCE) {
        Resistance::Total => total,
        Resistance::Difficulty => difficulty,
        Resistance::Margin => total.saturating_sub(difficulty),
    }
}

impl Odds {
    /// The chance that the spell works and that at least one of these `wills` fails against it.
    /// `None` if working it out would hold up the page.
    pub fn overcoming(
        &self,
        difficulty: i32,
        wills: &[Step],
        rules: &HouseRules,
    ) -> Option<Chance> {
        let works = self.success(difficulty);
        if wills.is_empty() || works == Chance::NEVER {
            return Some(works);
        }
        let mut sorted = wills.to_vec();
        sorted.sort_unstable();
        let totals = self.totals.outcomes();
        let (mut groups, mut effort) = (Vec::new(), 0);
        for alike in sorted.chunk_by(|one, other| one == other) {
            let odds = Odds::at(alike[0].get(), rules)?;
            effort += totals.len() as u64 * odds.totals.outcomes().len() as u64;
            if effort > EFFORT {
                return None;
            }
            groups.push((odds, alike.len() as i32));
        }
        let (mut hits, mut misses) = (0.0, 1.0 - works.get());
        for &(total, weight) in totals {
            if self.dice.read(total).meets(difficulty) {
                let needed = needed(total, difficulty, rules);
                let resisted =
                    |(odds, count): &(Odds, i32)| odds.success(needed).get().powi(*count);
                let all_resist: f64 = groups.iter().map(resisted).product();
                hits += weight * (1.0 - all_resist);
                misses += weight * all_resist;
            }
        }
        Some(Chance::of(hits, misses))
    }
}

/// How one target stands against the spell in hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prospect {
    pub name: String,
    /// "Will 4, 54.3%", "Will is secret" or "no Will roll".
    pub odds: String,
}

impl Aim {
    /// Each target's chance of being affected by `design`, whose price is `quote`.
    pub fn prospects(&self, design: &Design, quote: &Quote, rules: &HouseRules) -> Vec<Prospect> {
        let odds = estimate::quoted_step(quote).and_then(|step| Odds::at(step, rules));
        let prospect = |subject: Subject<'_>| {
            let odds = match subject.will {
                _ if !subject.resists => "no Will roll".into(),
                None => "Will is secret".into(),
                Some(will) => {
                    let chance =
                        odds.as_ref().and_then(|odds| odds.overcoming(quote.cost, &[will], rules));
                    let chance = chance.map(|chance| format!(", {chance}")).unwrap_or_default();
                    format!("Will {}{chance}", will.get())
                }
            };
            Prospect { name: subject.name, odds }
        };
        self.subjects(design).into_iter().map(prospect).collect()
    }

    /// Rolls for everyone who resists a spell that was cast on `total`, and gives those whom it
    /// affects. RULING (Modification): one whose Will is secret is affected until the GM says
    /// otherwise.
    pub(super) fn resist(
        &self,
        design: &Design,
        total: i32,
        difficulty: i32,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Vec<Subject<'_>>, Halt<Refusal>> {
        let needed = needed(total, difficulty, rules);
        let subjects = self.subjects(design);
        let (count, mut affected, mut is_open) = (subjects.len(), Vec::new(), false);
        for subject in subjects {
            if !subject.resists {
                affected.push(subject);
            } else if let Some(roll) = self.will_roll(&subject, needed, rules, turn)? {
                turn.event(&told(&subject.name, roll, needed));
                affected.extend((!roll.meets(needed)).then_some(subject));
            } else {
                // A summons that is aimed at nobody has only its reminder.
                if design.unwilling || !self.picked.is_empty() {
                    is_open = true;
                    let name = if self.picked.is_empty() { "the target" } else { &subject.name };
                    turn.event(&left_to_the_gm(name, design, total, needed));
                }
                affected.push(subject);
            }
        }
        if affected.is_empty() {
            turn.outcome("It is resisted");
            turn.entry.tone = Tone::Bad;
        } else if is_open {
            turn.outcome("It works unless resisted");
        } else if affected.len() < count {
            turn.outcome(&format!("It works on {} of {count}", affected.len()));
        }
        Ok(affected)
    }

    /// `None` if the app lacks their Will, or the group's dice.
    fn will_roll(
        &self,
        subject: &Subject<'_>,
        needed: i32,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Option<StepRoll>, Halt<Refusal>> {
        if let Some(total) = self.will_total {
            return Ok(Some(StepRoll { total: total.get(), critical: None }));
        }
        let will = subject.will.map(Step::get).filter(|&will| StepDice::new(will, rules).is_ok());
        let Some(will) = will else { return Ok(None) };
        turn.stage(&format!("Step {will}, which resists on {} or more", words::number(needed)));
        cast::roll_step(will, &format!("{}’s Will roll", subject.name), rules, turn).map(Some)
    }
}

fn told(name: &str, roll: StepRoll, needed: i32) -> String {
    let figures =
        format!("Will roll {} against {}", words::number(roll.total), words::number(needed));
    match (roll.meets(needed), roll.total >= needed) {
        (true, _) => format!("{name} resists: {figures}"),
        (false, true) => format!("{name} fails to resist: {figures}, but a critical failure"),
        (false, false) => format!("{name} fails to resist: {figures}"),
    }
}

fn left_to_the_gm(name: &str, design: &Design, total: i32, needed: i32) -> String {
    let kind =
        if design.summons() && !design.unwilling { "Summons" } else { "Personal Magic Attack" };
    let reminder = format!("{kind}: {name} resists your {} with Will", words::number(total));
    if needed == total {
        reminder
    } else {
        format!("{reminder}, on {} or more", words::number(needed))
    }
}
