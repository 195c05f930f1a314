//! Planning runes: what they go on, what it must store, and beginning the work.

use serde::{Deserialize, Serialize};

use super::rulings::SINGLE_USE;
use super::runes::{FurtherSpell, Held, Rune, Step};
use super::{Caster, Casting, Flaw, Method, Points, Refusal, Spell, Total, rune_work};
use crate::play::{
    Halt, HouseRules, Int, Ledger, List, Name, Operation, Problems, Quote, Tone, Turn, words,
};

const SINGLE_USE_LIMIT: i32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunePlan {
    /// What the runes go on.
    pub item: Name,
    /// The Mana that an item stores; `None` for the cost of its spells.
    pub capacity: Option<Points>,
    /// Found, bought or inked by someone else, so already finished.
    pub acquired: bool,
    /// A tattoo on someone other than the caster.
    pub for_another: bool,
    /// The serial number of the item that the spell joins, if it does not go on a new one.
    #[serde(default)]
    pub joins: Option<u32>,
}

/// The Mana that an item must be able to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub least: i32,
    /// Enough for each of its spells once.
    pub usual: i32,
}

impl RunePlan {
    /// The caster's items that could take the spell. Finished runes go only on a finished item.
    pub fn possible_hosts<'a>(&self, caster: &'a Caster) -> impl Iterator<Item = &'a Rune> {
        let acquired = self.acquired;
        let items = caster.runes.iter().filter(|rune| rune.method == Method::Item);
        items.filter(move |rune| !acquired || rune.step == Step::Finished)
    }

    /// The item that the spell joins.
    pub fn host<'a>(&self, caster: &'a Caster) -> Option<&'a Rune> {
        self.possible_hosts(caster).find(|rune| Some(rune.serial) == self.joins)
    }

    /// What the item must store, once it has `spell` at a cost of `mana`.
    ///
    /// RULING (Runic Magic): the book asks only for enough to empower the effects. One store serves
    /// them all, so it must hold the dearest, and all that permanent spells will take from it.
    pub fn capacity_for(&self, caster: &Caster, spell: &Spell, mana: i32) -> Capacity {
        let host = self.host(caster);
        let held = host.into_iter().flat_map(Rune::drawing_on_store).chain([Held { spell, mana }]);
        let (mut dearest, mut permanent, mut all) = (0, 0, 0);
        for held in held {
            dearest = dearest.max(held.mana);
            permanent += if held.is_permanent() { held.mana } else { 0 };
            all += held.mana;
        }
        let now = host.filter(|host| host.keeps_charge()).map_or(0, |host| host.capacity.get());
        Capacity { least: dearest.max(permanent).max(now), usual: all.max(now) }
    }
}

/// What making a single-use rune takes, for a spell that costs `mana`.
pub(super) fn single_use_outlay(mana: i32, rules: &HouseRules, problems: &mut Problems) -> Ledger {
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
pub(super) fn check(caster: &Caster, spell: &Spell, casting: &Casting, quote: &mut Quote) {
    let (cost, plan, problems) = (quote.cost, &casting.rune, &mut quote.problems);
    match casting.method {
        Method::Item => {
            let least = plan.capacity_for(caster, spell, cost).least;
            if plan.capacity.is_some_and(|capacity| capacity.get() < least) {
                let whose = if least == cost { "the spell’s " } else { "" };
                let reason = format!("The item must store at least {whose}{least} Mana.");
                problems.illegal(Flaw::Capacity, &reason);
            }
        }
        _ if plan.acquired => {}
        Method::SingleUse => {
            let most = caster.sheet.most_mana().total();
            if cost > most {
                let reason = format!(
                    "All {cost} Mana must be paid at one sitting, and your maximum is {most}."
                );
                problems.advise(Flaw::Outlay, &reason);
            }
        }
        _ => {
            let own = caster.sheet.resistance().total();
            let differs = casting.circumstances.resistance.is_some_and(|typed| typed.get() != own);
            if differs && !plan.for_another {
                let reason = format!(
                    "A tattoo meets its wearer’s Resistance, and yours is {}. Clear Target \
                     Resistance to use that.",
                    words::number(own)
                );
                problems.advise(Flaw::Wearer, &reason);
            }
        }
    }
}

pub(super) fn begin(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    mana: i32,
    outlay: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let (method, plan) = (casting.method, &casting.rune);
    let capacity = match method {
        Method::Item => {
            plan.capacity.map_or(plan.capacity_for(caster, spell, mana).usual, Int::get)
        }
        Method::SingleUse => outlay,
        _ => 0,
    };
    let spell = Spell { design: spell.design.without_components(), ..spell.clone() };
    let mut rune = if let Some(host) = casting.host(caster) {
        let mut rune = host.clone();
        rune.circumstances = casting.circumstances_for(caster, &spell.design);
        rune.add(FurtherSpell { spell, mana: mana.into() }, capacity)?;
        rune
    } else {
        caster.runes.room_for(1, "items")?;
        Rune {
            serial: caster.next_serial(),
            method,
            item: plan.item.clone(),
            spell,
            mana: mana.into(),
            capacity: capacity.into(),
            stored: 0.into(),
            step: Step::Prepare,
            circumstances: casting.circumstances,
            attuned: !plan.acquired || method == Method::Tattoo,
            for_another: plan.for_another && method == Method::Tattoo,
            further_spells: List::default(),
            reopened: None,
        }
    };
    turn.title(&rune.title());
    turn.verdict(None, if plan.acquired { "Acquired" } else { "The work begins" }, Tone::Plain);
    if plan.acquired {
        // Whatever it has gained in store comes full.
        let had = rune.reopened.map_or(0, |before| before.capacity.get());
        rune.store(rune.stored.get() + capacity - had);
        rune_work::finish(caster, &mut rune, rules, turn)?;
    }
    match rune_work::find(caster, rune.serial) {
        Ok(index) => caster.runes[index] = rune,
        Err(_) => caster.runes.add(rune)?,
    }
    Ok(())
}
