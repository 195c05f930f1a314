//! Runic items, single-use runes and tattoos: the spells that they hold, and how far the work is.

use serde::{Deserialize, Serialize};

use super::quote::{self, final_bonus, stage_bonus};
use super::roll::Odds;
use super::rulings::OPEN_ENDED;
use super::tables::Duration;
use super::{Action, Circumstances, Craft, Method, Points, Refusal, Sheet, Spell};
use crate::dice::Chance;
use crate::play::{Choice, HouseRules, Int, Ledger, List, ListFull, Name, words};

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
/// RULING (Rune Casting): the book lists no checks, so each step but charging takes one, repeated
/// until it is passed.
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

/// A spell of an item besides its first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FurtherSpell {
    pub spell: Spell,
    pub mana: Points,
}

/// Any one of the spells that runes hold, and its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held<'a> {
    pub spell: &'a Spell,
    pub mana: i32,
}

impl Held<'_> {
    pub fn is_permanent(self) -> bool {
        self.spell.design.duration == Duration::Permanent
    }
}

/// A finished item as it was before work began on more spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reopened {
    /// How many spells it had.
    pub spells: Int<1, 12>,
    pub capacity: Points,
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
    /// They draw on the same store as `spell`.
    #[serde(default)]
    pub further_spells: List<FurtherSpell, 11>,
    #[serde(default)]
    pub reopened: Option<Reopened>,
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
    /// What the runes are on.
    pub fn name(&self) -> &str {
        words::name_or(&self.item, self.method.name())
    }

    pub fn title(&self) -> String {
        let spells: Vec<&str> = self.spells().map(|held| held.spell.title()).collect();
        format!("{}: {}", self.name(), spells.join(", "))
    }

    /// In the order that they were added.
    pub fn spells(&self) -> impl Iterator<Item = Held<'_>> {
        let further = self.further_spells.iter().map(|more| (&more.spell, more.mana));
        let all = [(&self.spell, self.mana)].into_iter().chain(further);
        all.map(|(spell, mana)| Held { spell, mana: mana.get() })
    }

    /// The spell that was last added, whose GM's calls bear on the final check.
    pub(super) fn newest_spell(&self) -> &Spell {
        self.further_spells.last().map_or(&self.spell, |more| &more.spell)
    }

    fn finished_count(&self) -> usize {
        match self.step {
            Step::Finished => self.spells().count(),
            _ => self.reopened.map_or(0, |before| before.spells.get() as usize),
        }
    }

    /// The spells that have passed a final check.
    pub(super) fn finished(&self) -> impl Iterator<Item = Held<'_>> {
        self.spells().take(self.finished_count())
    }

    pub(super) fn unfinished(&self) -> impl Iterator<Item = Held<'_>> {
        self.spells().skip(self.finished_count())
    }

    /// The cost of the spells that the next final check is for.
    pub(super) fn unfinished_mana(&self) -> i32 {
        self.unfinished().map(|held| held.mana).sum()
    }

    /// Whether that spell takes effect once, as the work ends, and is never set off again.
    pub fn runs_for_good(&self, held: Held<'_>) -> bool {
        self.method == Method::Item && held.is_permanent()
    }

    /// Every spell but those that are already at work for good.
    pub(super) fn drawing_on_store(&self) -> impl Iterator<Item = Held<'_>> {
        self.finished().filter(|held| !self.runs_for_good(*held)).chain(self.unfinished())
    }

    /// `circumstances`, with the caster's own Resistance for their own tattoo unless one is typed.
    pub fn meeting(&self, circumstances: Circumstances, sheet: &Sheet) -> Circumstances {
        let is_own = self.method == Method::Tattoo && !self.for_another;
        circumstances.or_resistance(is_own.then(|| sheet.resistance().total().into()))
    }

    /// What is added to the d100 of the next check. Resistance is never waived for runes.
    pub fn bonus(&self, sheet: &Sheet, rules: &HouseRules) -> Ledger {
        self.bonus_in(self.circumstances, sheet, rules)
    }

    pub(super) fn bonus_in(
        &self,
        circumstances: Circumstances,
        sheet: &Sheet,
        rules: &HouseRules,
    ) -> Ledger {
        let skill = sheet.crafts[Craft::Runes];
        let attribute = sheet.attribute_bonus.get();
        let stage = stage_bonus(Craft::Runes, skill, attribute, circumstances.modifier.get());
        if self.step != Step::FinalCheck {
            return stage;
        }
        let met = self.meeting(circumstances, sheet);
        final_bonus(&stage, self.newest_spell(), self.unfinished_mana(), met, rules)
    }

    /// The chance of passing the next check.
    pub fn chance(&self, sheet: &Sheet, rules: &HouseRules) -> Chance {
        Odds::new(rules.choice(&OPEN_ENDED))
            .at_least(quote::needed(&self.bonus(sheet, rules), rules).total())
    }

    /// Whether it is an item whose spells all run for good, and then need no more Mana.
    fn is_permanent(&self) -> bool {
        self.spells().all(|held| self.runs_for_good(held))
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

    /// Whether the caster may set off the spell at that `position`, given the Mana.
    pub fn can_release(&self, position: usize) -> bool {
        let waits = self.spells().nth(position).is_some_and(|held| !self.runs_for_good(held));
        waits && self.step == Step::Finished && !self.for_another
    }

    /// Whether its user chooses between its charge and their own Mana.
    pub fn offers_own_mana(&self) -> bool {
        self.method == Method::Item
    }

    /// Sets the charge, up to what it can store. The Spell Runes wait until that is full.
    pub fn store(&mut self, mana: i32) {
        self.stored = self.capacity.min(mana.into());
        if matches!(self.step, Step::Charge | Step::SpellRunes) {
            self.step = if self.stored == self.capacity { Step::SpellRunes } else { Step::Charge };
        }
    }

    /// Gives an item another spell, and a store of that `capacity`.
    ///
    /// RULING (Runic Magic): the book fixes the order of the work, so it goes back to the Storage
    /// Runes if the store must grow, and otherwise to the charge.
    pub(super) fn add(&mut self, spell: FurtherSpell, capacity: i32) -> Result<(), ListFull> {
        self.further_spells.room_for(1, "further spells")?;
        if !self.keeps_charge() {
            (self.stored, self.capacity) = Default::default();
        }
        if self.step == Step::Finished {
            let spells = (self.spells().count() as i32).into();
            self.reopened = Some(Reopened { spells, capacity: self.capacity });
        }
        let grows = capacity > self.capacity.get();
        self.step = self.step.min(if grows { Step::StorageRunes } else { Step::Charge });
        self.capacity.set(capacity);
        self.store(self.stored.get());
        self.further_spells.add(spell)
    }

    /// Leaves an item as it was before work began on more spells.
    pub(super) fn drop_new_spells(&mut self) -> Result<(), Refusal> {
        let before = self.reopened.take().ok_or(Refusal::NoNewSpells)?;
        while self.further_spells.len() >= before.spells.get() as usize {
            self.further_spells.remove(self.further_spells.len() - 1);
        }
        (self.step, self.capacity) = (Step::Finished, before.capacity);
        self.store(self.stored.get());
        Ok(())
    }

    pub(super) fn advance(&mut self) {
        self.step = steps(self.method)
            .iter()
            .copied()
            .find(|step| *step > self.step)
            .unwrap_or(Step::Finished);
        self.store(self.stored.get());
    }
}
