//! The fumble chart: rolling on it, and what a result does once the GM has confirmed it.

use serde::{Deserialize, Serialize};

use super::aim::Aimed;
use super::rulings::FUMBLES;
use super::tables::DEKA;
use super::{Caster, Design, Effect, Points, Refusal, Spell};
use crate::play::{Choice, Halt, HouseRules, Lasting, Name, Note, Role, Tone, Turn, Whom, words};

/// A result from the fumble chart that the GM has yet to confirm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fumble {
    pub spell: Name,
    pub result: Note,
    pub mana: Points,
    pub fatigue: Points,
    /// The spell that went wrong, since some results roll its dice or close its Matrixes.
    #[serde(default = "Design::empty")]
    pub design: Design,
    /// Whom it was aimed at on the Party page.
    #[serde(default)]
    pub targets: Vec<Name>,
}

impl Fumble {
    /// What confirming it takes: "10 Mana and 5 Fatigue", or "nothing more".
    pub fn written_cost(&self) -> String {
        match (self.mana.get(), self.fatigue.get()) {
            (0, 0) => "nothing more".into(),
            (mana, 0) => format!("{mana} Mana"),
            (0, fatigue) => format!("{fatigue} Fatigue"),
            (mana, fatigue) => format!("{mana} Mana and {fatigue} Fatigue"),
        }
    }

    /// "Rebound", if the result is that row of our own chart. One in the group's words is the GM's
    /// to carry out.
    fn stock_name(&self) -> Option<&str> {
        let ours = HouseRules::DEFAULTS.rows(&FUMBLES);
        let is_ours = ours.iter().any(|row| *row.text(0) == *self.result);
        self.result.split(':').next().filter(|_| is_ours)
    }

    /// Rolls the spell's damage or healing, of which one part in `divisor` lands `on` someone.
    /// It goes on the `cards` of those who are known, and the GM enters it for anyone else.
    fn strike(
        &self,
        divisor: i32,
        on: &str,
        cards: impl IntoIterator<Item = Whom>,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        if let Some(damage) = self.design.damage {
            let name = damage.outcome.name();
            let amount = damage.roll(turn.dice(name))? / divisor;
            turn.event_as(Role::Mishap, &format!("{amount} {} to {on}", name.to_lowercase()));
            for whom in cards {
                turn.hit(whom, damage.impact(amount));
            }
        }
        Ok(())
    }

    fn numb(&self, caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
        let matrixes = self.design.matrixes();
        if matrixes.is_empty() {
            return Ok(());
        }
        let names: Vec<&str> = matrixes.iter().map(|matrix| matrix.name()).collect();
        let note = format!("You cannot use {}", names.join(" or "));
        turn.event_as(Role::Mishap, &format!("{note} for 10 minutes"));
        let ends = Some(caster.clock.after(DEKA));
        let lasting = Lasting { name: "Numbness".into(), note: (*note).into(), ends };
        Ok(caster.effects.add(Effect { lasting, closes: matrixes.into(), ..Effect::default() })?)
    }
}

/// Rolls on the fumble chart. The result waits for the GM.
pub(super) fn roll(
    caster: &mut Caster,
    spell: &Spell,
    targets: &[Aimed],
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let chart = rules.rows(&FUMBLES);
    if chart.is_empty() {
        return Ok(());
    }
    let row = &chart[turn.dice("Fumble chart").face(chart.len() as u32)? as usize - 1];
    let result = words::name_or(row.text(0), "The GM says what happens.");
    let source = rules.origin(&FUMBLES).source.name();
    turn.event_as(Role::Mishap, &format!("Fumble chart ({source}): {result}"));
    let fumble = Fumble {
        spell: spell.title().into(),
        result: result.into(),
        mana: row.number(1).into(),
        fatigue: row.number(2).into(),
        design: spell.design.without_components(),
        targets: targets.iter().map(|target| target.name.clone()).collect(),
    };
    if let Some(unconfirmed) = caster.fumble.replace(fumble) {
        turn.event(&format!("The earlier fumble of {} lapses", unconfirmed.spell));
    }
    Ok(())
}

pub(super) fn settle(
    caster: &mut Caster,
    confirmed: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let fumble = caster.fumble.take().ok_or(Refusal::NoFumble)?;
    turn.title(&format!("Fumble of {}", fumble.spell));
    if !confirmed {
        turn.verdict(None, "The GM lets it pass", Tone::Plain);
        return Ok(());
    }
    turn.verdict(None, &fumble.result, Tone::Dire);
    match fumble.stock_name() {
        Some("Stray") => fumble.strike(1, "whatever it strikes", [], turn)?,
        Some("Twisted") => {
            fumble.strike(1, "its target", fumble.targets.iter().cloned().map(Whom::Named), turn)?
        }
        Some("Rebound") => fumble.strike(2, "you", [Whom::Caster], turn)?,
        Some("Numbed") => fumble.numb(caster, turn)?,
        _ => {}
    }
    caster.pay(fumble.mana.get(), fumble.fatigue.get(), turn);
    Ok(())
}
