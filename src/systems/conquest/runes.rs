//! Runic magic: items, single-use runes and tattoos, from the first cut to the release.

use serde::{Deserialize, Serialize};

use super::quote::{self, final_bonus, stage_bonus};
use super::roll::Odds;
use super::rulings::{self, FAILURE, OPEN_ENDED, SINGLE_USE, TARGET};
use super::tables::Duration;
use super::{
    Action, Caster, Casting, Circumstances, Craft, Flaw, Method, Points, Refusal, Sheet, Spell,
    Total, cast,
};
use crate::dice::Chance;
use crate::play::{
    Choice, Halt, HouseRules, Int, Ledger, Name, Operation, Problems, Quote, Role, Tone, Turn,
    words,
};

const SINGLE_USE_LIMIT: i32 = 100;

crate::choices! {
    pub enum Step {
        Prepare = "Prepare",
        StorageRunes = "Storage Runes",
        Charge = "Charge",
        SpellRunes = "Spell Runes",
        FinalCheck = "Final check",
        Finished = "Finished",
    }
}

/// The steps in making runes of that kind, in their fixed order.
///
/// RULING: the book lists no checks, so each step but charging takes one, repeated until it is
/// passed.
pub fn steps(method: Method) -> &'static [Step] {
    use Step::{Charge, FinalCheck, Finished, Prepare, SpellRunes};
    match method {
        // Its Storage Runes are part of the Spell Rune.
        Method::SingleUse => &[Prepare, Charge, SpellRunes, FinalCheck, Finished],
        // It stores nothing: the wearer powers it.
        Method::Tattoo => &[Prepare, SpellRunes, FinalCheck, Finished],
        _ => Step::ALL,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunePlan {
    /// What the runes go on.
    pub item: Name,
    /// The Mana that an item stores; `None` for the spell's cost.
    pub capacity: Option<Points>,
    /// Found, bought or inked by someone else, so already finished.
    pub acquired: bool,
    /// A tattoo on someone other than the caster.
    pub for_another: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rune {
    pub serial: u32,
    pub method: Method,
    pub item: Name,
    pub spell: Spell,
    /// The spell's cost, fixed when the work began.
    pub mana: Points,
    pub capacity: Points,
    pub stored: Points,
    pub step: Step,
    pub circumstances: Circumstances,
    pub attuned: bool,
    pub for_another: bool,
}

/// The Mana that runes can be given at this sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitting {
    /// A single-use rune takes its whole charge at once.
    Exactly(i32),
    /// An item takes any amount up to `most`. The `usual` amount is as much as the caster has.
    UpTo { most: i32, usual: i32 },
}

impl Rune {
    pub fn title(&self) -> String {
        format!("{}: {}", words::name_or(&self.item, self.method.name()), self.spell.title())
    }

    /// What is added to the d100 of the next check. Resistance is never waived for runes.
    pub fn bonus(&self, sheet: &Sheet, rules: &HouseRules) -> Ledger {
        let skill = sheet.crafts[Craft::Runes];
        let attribute = sheet.attribute_bonus.get();
        let stage = stage_bonus(Craft::Runes, skill, attribute, self.circumstances.modifier.get());
        match self.step {
            Step::FinalCheck => {
                final_bonus(&stage, &self.spell, self.mana.get(), self.circumstances, rules)
            }
            _ => stage,
        }
    }

    /// The chance of passing the next check.
    pub fn chance(&self, sheet: &Sheet, rules: &HouseRules) -> Chance {
        Odds::new(rules.choice(&OPEN_ENDED))
            .at_least(quote::needed(&self.bonus(sheet, rules), rules).total())
    }

    /// Whether it is an item whose spell is at work for good, and needs no more Mana.
    pub fn is_permanent(&self) -> bool {
        self.method == Method::Item && self.spell.design.duration == Duration::Permanent
    }

    /// The Mana that it can take now.
    pub fn room(&self) -> i32 {
        let recharging =
            self.step == Step::Finished && self.method == Method::Item && !self.is_permanent();
        if self.step == Step::Charge || recharging {
            (self.capacity.get() - self.stored.get()).max(0)
        } else {
            0
        }
    }

    /// Whether it has a store of Mana to keep track of.
    pub fn keeps_charge(&self) -> bool {
        self.method != Method::Tattoo && !(self.is_permanent() && self.step == Step::Finished)
    }

    /// What a caster with `mana_left` can give it now, if it takes any.
    pub fn sitting(&self, mana_left: i32) -> Option<Sitting> {
        match self.room() {
            0 => None,
            room if self.method == Method::SingleUse => Some(Sitting::Exactly(room)),
            room => Some(Sitting::UpTo { most: room, usual: mana_left.clamp(1, room) }),
        }
    }

    /// The action that rolls its next check, if a check comes next.
    pub fn rolling(&self) -> Option<Action> {
        let rolls = !matches!(self.step, Step::Charge | Step::Finished);
        rolls.then_some(Action::RollRune { serial: self.serial, circumstances: self.circumstances })
    }

    /// Whether the caster may set it off, given the Mana.
    pub fn can_release(&self) -> bool {
        self.step == Step::Finished && !self.is_permanent() && !self.for_another
    }

    /// Whether its user chooses between its charge and their own Mana.
    pub fn offers_own_mana(&self) -> bool {
        self.method == Method::Item
    }

    /// Sets the charge. A full one moves the work on to the Spell Runes.
    pub fn store(&mut self, mana: i32) {
        self.stored.set(mana);
        if self.step == Step::Charge && self.room() == 0 {
            self.step = Step::SpellRunes;
        }
    }

    fn advance(&mut self) {
        self.step = steps(self.method)
            .iter()
            .copied()
            .find(|step| *step > self.step)
            .unwrap_or(Step::Finished);
        self.store(self.stored.get());
    }
}

/// What making a single-use rune takes, for a spell that costs `mana`.
pub fn single_use_outlay(mana: i32, rules: &HouseRules, problems: &mut Problems) -> Ledger {
    let mut outlay = Ledger::new(Total::Outlay, "Mana");
    outlay.add("Cost", mana);
    outlay.times("A single-use rune takes 150%", 3);
    outlay.apply("Rounded up", Operation::DivideUp(2)).origin(rules.origin(&SINGLE_USE));
    let held = if rules.departs(&SINGLE_USE) { outlay.total() } else { mana };
    if held > SINGLE_USE_LIMIT {
        problems.illegal(
            Flaw::SingleUse,
            &format!("A single-use rune holds at most 100 Mana, and this needs {held}."),
        );
    }
    outlay
}

/// Notes what stands in the way of beginning.
pub(super) fn check(caster: &Caster, casting: &Casting, quote: &mut Quote) {
    let cost = quote.cost;
    let plan = &casting.rune;
    if casting.method == Method::Item && plan.capacity.is_some_and(|capacity| capacity.get() < cost)
    {
        quote.problems.illegal(
            Flaw::Capacity,
            &format!("The item must store at least the spell’s {cost} Mana."),
        );
    }
    let most = caster.sheet.most_mana().total();
    if casting.method == Method::SingleUse && !plan.acquired && cost > most {
        quote.problems.advise(
            Flaw::Outlay,
            &format!("All {cost} Mana must be paid at one sitting, and your maximum is {most}."),
        );
    }
}

pub(super) fn begin(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    mana: i32,
    outlay: i32,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let method = casting.method;
    let plan = &casting.rune;
    let capacity = match method {
        Method::Item => plan.capacity.map_or(mana, Int::get),
        Method::SingleUse => outlay,
        _ => 0,
    };
    let mut rune = Rune {
        serial: caster
            .runes
            .iter()
            .map(|rune| rune.serial)
            .max()
            .map_or(1, |last| last.wrapping_add(1)),
        method,
        item: plan.item.clone(),
        spell: Spell { design: spell.design.without_components(), ..spell.clone() },
        mana: mana.into(),
        capacity: capacity.into(),
        stored: 0.into(),
        step: Step::Prepare,
        circumstances: casting.circumstances,
        attuned: !plan.acquired || method == Method::Tattoo,
        for_another: plan.for_another && method == Method::Tattoo,
    };
    turn.title(&rune.title());
    turn.verdict(None, if plan.acquired { "Acquired" } else { "The work begins" }, Tone::Plain);
    if plan.acquired {
        rune.stored = rune.capacity;
        finish(caster, &mut rune, turn);
    }
    Ok(caster.runes.add(rune)?)
}

fn finish(caster: &mut Caster, rune: &mut Rune, turn: &mut Turn<'_>) {
    rune.step = Step::Finished;
    if rune.for_another {
        turn.event("The wearer’s maximum Mana falls by 2 for good");
    } else if rune.method == Method::Tattoo {
        caster.sheet.tattoos.shift(1);
        let most = caster.sheet.most_mana().total();
        caster.mana.set(caster.mana.get().min(most));
        turn.event(&format!("Maximum Mana falls to {most} for good"));
    }
}

/// Where the runes with that serial number are among the caster's.
fn find(caster: &Caster, serial: u32) -> Result<usize, Refusal> {
    caster.runes.iter().position(|rune| rune.serial == serial).ok_or(Refusal::RunesGone)
}

pub(super) fn discard(
    caster: &mut Caster,
    serial: u32,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    turn.title(&format!("Discard {}", caster.runes.remove(index).title()));
    Ok(())
}

pub(super) fn roll(
    caster: &mut Caster,
    serial: u32,
    circumstances: Circumstances,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let mut rune = caster.runes[index].clone();
    turn.title(&rune.title());
    rune.circumstances = circumstances;
    let bonus = rune.bonus(&caster.sheet, rules);
    match rune.step {
        Step::Charge => {
            return Err(Refusal::ChargeIncomplete.into());
        }
        Step::Finished => return Err(Refusal::RunesFinished.into()),
        Step::FinalCheck => {
            if cast::check(
                caster,
                &rune.spell,
                "Final check",
                &bonus,
                circumstances.resistance.is_none(),
                rules,
                turn,
            )? {
                finish(caster, &mut rune, turn);
                if rune.is_permanent() {
                    cast::take_effect(caster, &rune.spell, rules, turn)?;
                }
            } else {
                spoil(&mut rune, rules, turn);
            }
        }
        step => {
            let total = cast::roll_total(step.name(), &bonus, rules, turn)?;
            turn.working(&bonus);
            turn.needed(&format!("{} or more", rules.number(&TARGET)));
            if total >= rules.number(&TARGET) {
                turn.verdict(Some(total), &format!("{}: done", step.name()), Tone::Good);
                rune.advance();
            } else {
                turn.verdict(
                    Some(total),
                    &format!("{}: not yet right, so try again", step.name()),
                    Tone::Bad,
                );
            }
        }
    }
    caster.runes[index] = rune;
    Ok(())
}

/// RULING: a failed final check costs what a failed spell does, which here is the charge.
fn spoil(rune: &mut Rune, rules: &HouseRules, turn: &mut Turn<'_>) {
    rune.step = Step::SpellRunes;
    if rune.stored.get() > 0 && !rules.departs(&FAILURE) {
        turn.event_as(Role::Mishap, &format!("The charge of {} Mana is lost", rune.stored.get()));
        rune.step = Step::Charge;
        rune.store(0);
    }
    turn.event_as(Role::Mishap, "The Spell Runes must be made again");
}

fn afford(caster: &Caster, needed: i32) -> Result<(), Refusal> {
    let left = caster.mana.get();
    if needed > left { Err(Refusal::TooLittleMana { needed, left }) } else { Ok(()) }
}

pub(super) fn charge(
    caster: &mut Caster,
    serial: u32,
    offered: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let mut rune = caster.runes[index].clone();
    turn.title(&rune.title());
    let mana = match rune.sitting(caster.mana.get()).ok_or(Refusal::CannotCharge)? {
        Sitting::Exactly(mana) => mana,
        Sitting::UpTo { most, .. } => offered.min(most),
    };
    if mana == 0 {
        return Err(Refusal::NoManaOffered.into());
    }
    if rune.step == Step::Finished && caster.sheet.crafts[Craft::Channeling].get() == 0 {
        return Err(Refusal::RechargeNeedsChanneling.into());
    }
    afford(caster, mana)?;
    // Fatigue follows the whole charge, so that sittings of 4 Mana are not free.
    let before = rune.stored.get();
    caster.pay(
        mana,
        rulings::share(before + mana, 5, rules) - rulings::share(before, 5, rules),
        turn,
    );
    rune.store(before + mana);
    turn.verdict(
        None,
        &format!("Holds {} of {} Mana", rune.stored.get(), rune.capacity.get()),
        Tone::Plain,
    );
    caster.runes[index] = rune;
    Ok(())
}

/// RULING: finished runes need no roll and no Mage-gift, and only the user's own Mana tires them.
pub(super) fn release(
    caster: &mut Caster,
    serial: u32,
    own_mana: bool,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let rune = caster.runes[index].clone();
    turn.title(&rune.title());
    let mana = rune.mana.get();
    if !rune.can_release() {
        return Err(Refusal::CannotRelease.into());
    }
    // Before any die, so that nobody rolls real ones for a spell that is then refused.
    let own_mana = own_mana || rune.method == Method::Tattoo;
    let stored = rune.stored.get();
    match rune.method {
        Method::SingleUse => {}
        _ if own_mana => afford(caster, mana)?,
        _ if stored < mana => {
            return Err(Refusal::TooLittleCharge { stored, needed: mana }.into());
        }
        _ => {}
    }
    turn.verdict(None, "Released", Tone::Good);
    cast::take_effect(caster, &rune.spell, rules, turn)?;
    if !rune.attuned {
        turn.event("You are not attuned to it: the GM decides how much of the spell works");
    }
    if rune.method == Method::SingleUse {
        caster.runes.remove(index);
        turn.event_as(Role::Price, "The rune is destroyed");
    } else if own_mana {
        caster.pay(mana, quote::fatigue(mana, &rune.spell, rules).total(), turn);
    } else {
        caster.runes[index].stored.shift(-mana);
        turn.event_as(Role::Price, &format!("Charge {stored} → {}", stored - mana));
    }
    Ok(())
}
