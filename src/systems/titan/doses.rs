//! Using a potion: drinking a dose, giving it to someone or throwing it.

use serde::{Deserialize, Serialize};

use super::aim::{Guard, Opponent};
use super::caster::{Energy, Margin};
use super::landing::{self, Landing};
use super::lexicon::Word;
use super::outcome::Upshot;
use super::potions::Potion;
use super::rulings::TURN;
use super::trace::Mark;
use super::{Caster, Design, Refusal, attack, living, scene};
use crate::dice::Chance;
use crate::play::{Halt, HouseRules, Int, ItemId, Role, Tone, Turn, Whom};

/// Someone other than the caster, who drinks a potion or has it thrown at them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipient {
    pub metres: Int<0, 9999>,
    pub ward_energy: Option<Energy>,
    pub ward_margin: Margin,
    pub armour: Option<Int<0, 999>>,
    /// Their attribute plus willpower, if it is known and they are unwilling.
    #[serde(default)]
    pub resistance: Option<Int<-99, 999>>,
    /// As for [`Casting::mindless`](super::Casting::mindless).
    #[serde(default)]
    pub mindless: bool,
}

impl Recipient {
    fn opponent(self, design: &Design) -> Opponent {
        let guard = Guard { resistance: self.resistance, ..Guard::default() }
            .against(design, self.mindless);
        Opponent { name: "The target".into(), guard, armour: self.armour, ..Opponent::default() }
    }

    /// The chance that a dose of `potion` which reaches them gets past their ward and resistance.
    pub fn succumbs_to(self, potion: &Potion) -> Chance {
        let mark = Mark::new(potion.trace.mark.energy.get(), potion.resistance());
        if self.ward().is_some_and(|ward| !mark.pierces(ward)) {
            return Chance::NEVER;
        }
        Chance::new(self.opponent(&potion.design).guard.fails(mark))
    }

    pub fn ward(self) -> Option<Mark> {
        self.ward_energy.map(|energy| Mark { energy, margin: self.ward_margin })
    }
}

/// Uses a dose, which takes a turn and no MP. It is `thrown` if there is a modifier for that.
pub(super) fn use_one(
    caster: &mut Caster,
    id: ItemId,
    thrown: Option<i32>,
    recipient: Option<Recipient>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let recipient = recipient.or(thrown.map(|_| Recipient::default()));
    let potion = take_dose(caster, id)?;
    let design = &potion.design;
    let lifts = design.lifts() && recipient.is_none();
    if lifts {
        check_lifting(&potion, caster)?;
    }
    if design.has(Word::Caos) {
        living::room_for_one(caster)?;
    }
    let verb = match (thrown, recipient) {
        (Some(_), _) => "Throw",
        (None, Some(_)) => "Give",
        (None, None) => "Drink",
    };
    turn.title(&format!("{verb} {}", potion.trace.lasting.name));
    turn.event_as(Role::Price, "One turn, no MP");
    let seconds = rules.number(&TURN).into();
    let mut trace = potion.trace.clone();
    trace.mark.margin.set(potion.resistance());
    let raises = trace.raises.take().filter(|_| recipient.is_none());
    let target = recipient.unwrap_or_default();
    let opponent = Opponent { is_caster: recipient.is_none(), ..target.opponent(design) };
    if reaches(caster, design, trace.mark, thrown, target, rules, turn)? {
        let whom = if opponent.is_caster { Whom::Caster } else { Whom::Targets };
        let landing = Landing {
            design,
            trace,
            begins: caster.clock.after(seconds),
            seconds: landing::duration(design, potion.duration.get(), rules),
            damage: landing::roll_damage(design, turn)?,
            strength: potion.strength,
            struck: vec![(Some(whom), opponent)],
            weight: None,
            raises,
            lifts,
        };
        landing.land(caster, turn)?;
        if recipient.is_none() {
            landing.strike(caster, turn);
        } else if design.lifts() {
            turn.event(&potion.lifting());
        }
        if design.has(Word::Caos) {
            let will = potion.will.map_or(caster.will(), Int::get);
            living::await_birth(caster, &landing, potion.wild_energy.get(), will, rules)?;
        }
    }
    scene::pass(caster, seconds, rules, turn);
    Ok(())
}

/// Takes a dose off the shelf, and gives the potion that it is of.
fn take_dose(caster: &mut Caster, id: ItemId) -> Result<Potion, Refusal> {
    let shelved =
        caster.potions.item_mut(id).filter(|potion| potion.sealed).ok_or(Refusal::PotionGone)?;
    let potion = shelved.clone();
    if potion.trace.lasting.expired(caster.clock) {
        return Err(Refusal::PotionSpoiled);
    }
    shelved.doses.shift(-1);
    if potion.doses.get() == 1 {
        caster.potions.take(id);
    }
    Ok(potion)
}

/// Refuses to waste a potion on a backfire that it cannot lift.
fn check_lifting(potion: &Potion, caster: &Caster) -> Result<(), Refusal> {
    let Some(oldest) = caster.backfires.first() else { return Ok(()) };
    if oldest.mark.energy > potion.trace.mark.energy {
        Err(Refusal::TooWeakToLift)
    } else if potion.most_margin().is_some_and(|most| oldest.mark.margin.get() > most) {
        Err(Refusal::TooUnsureToLift)
    } else {
        Ok(())
    }
}

/// Makes any throw, and says whether a dose with that `mark` then gets past any ward and
/// resistance.
fn reaches(
    caster: &Caster,
    design: &Design,
    mark: Mark,
    thrown: Option<i32>,
    target: Recipient,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<bool, Halt<Refusal>> {
    let aim = thrown.map(|modifier| attack::thrown(caster, target.metres.get(), modifier, rules));
    let hits = aim.map(|aim| attack::roll(1, &aim, turn)).transpose()?.map(|each| each[0]);
    let Opponent { name, guard, .. } = target.opponent(design);
    let (reaches, outcome, tone) = match hits {
        Some(false) => (false, "It misses", Tone::Bad),
        _ if !landing::passes(mark, target.ward(), turn) => (false, "The ward stops it", Tone::Bad),
        _ if guard.roll(&name, mark, turn)? == Upshot::Resisted => {
            (false, Upshot::Resisted.written(), Tone::Bad)
        }
        Some(true) => (true, "It hits", Tone::Good),
        None => return Ok(true),
    };
    turn.outcome(outcome);
    turn.entry.tone = tone;
    Ok(reaches)
}
