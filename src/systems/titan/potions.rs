//! Alchemy: brewing a potion, dividing its margin, and using it.

use serde::{Deserialize, Serialize};

use super::caster::{Margin, Trace};
use super::effects::Kind;
use super::lexicon::Word;
use super::plan::{Plan, range_penalty};
use super::tables::{self, SHELF};
use super::{Advantage, Caster, Casting, Design, Refusal, Trait, cast, joined};
use crate::play::{Choice, HOUR, Halt, HouseRules, Int, ItemId, Role, Tone, Turn, span, words};

/// The margin that makes a potion keep for ever.
pub const NEVER_SPOILS: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Potion {
    pub design: Design,
    /// Until it is sealed, `lasting.ends` is when it was brewed; afterwards, when it spoils.
    pub trace: Trace,
    pub doses: Int<1, 99>,
    pub shelf: Int<0, NEVER_SPOILS>,
    pub range: Margin,
    pub duration: Margin,
    /// Whether the division of its margin is fixed.
    pub sealed: bool,
}

impl Potion {
    /// The margin that is left to be resisted; negative if too much has been given away.
    pub fn resistance(&self) -> i32 {
        self.trace.mark.margin.get() - self.shelf.get() - self.range.get() - self.duration.get()
    }

    /// Whether margin can go to its duration: not if it is instant, unless some must be taken back.
    pub fn takes_duration(&self, rules: &HouseRules) -> bool {
        !self.design.is_instant(rules) || self.duration.get() > 0
    }

    /// How long it keeps; `None` if for ever.
    pub fn shelf_life(&self, rules: &HouseRules) -> Option<i64> {
        (self.shelf.get() < NEVER_SPOILS)
            .then(|| i64::from(tables::at(rules, &SHELF, self.shelf.get(), 1)) * HOUR)
    }

    /// What its range and duration come to, and what is left for resistance.
    pub fn written(&self, rules: &HouseRules) -> String {
        let design = &self.design;
        let points = self.range.get();
        let reach = match () {
            () if design.has(Word::Vulgo) => format!("a familiarity of −{points}"),
            () if design.has(Word::Circa) => format!("{points} m"),
            () => format!(
                "{} {}",
                points * (points + 2),
                if design.has(Word::Seductus) { "km" } else { "m" }
            ),
        };
        let lasts =
            cast::duration(design, self.duration.get(), rules).map_or("instant".into(), span);
        format!(
            "Reaches {reach} · {lasts} · resisted at {}",
            words::signed(-self.resistance().max(0))
        )
    }
}

/// Whether a thrifty alchemist may leave an ingredient out. RULING: its word keeps its discount and
/// its penalty.
pub fn may_omit(caster: &Caster, plan: &Plan<'_>) -> bool {
    caster.sheet.advantages[Advantage::Thrifty] && plan.count >= 3
}

/// An ingredient for each word but the prepositions, which count only in mudras.
pub fn word_ingredients<'a>(design: &'a Design, rules: &'a HouseRules) -> Vec<&'a str> {
    let counted = design.words.iter().filter(|term| term.said(rules).counts());
    counted.map(|term| term.ingredient(rules)).collect()
}

/// All that goes into the potion.
pub fn ingredients(
    caster: &Caster,
    plan: &Plan<'_>,
    casting: &Casting,
    rules: &HouseRules,
) -> String {
    let omitted = casting.omitted.filter(|_| may_omit(caster, plan)).map(Int::get);
    let offering = plan.named().map(|titan| format!("an offering to {}", titan.name()));
    let used = (0..)
        .zip(word_ingredients(plan.design, rules))
        .filter_map(|(index, ingredient)| (Some(index) != omitted).then_some(ingredient));
    joined(offering.as_deref().into_iter().chain(used), ", ")
}

pub(super) fn bottle(
    caster: &mut Caster,
    plan: &Plan<'_>,
    casting: &Casting,
    mut trace: Trace,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let doses = plan.figures.doses;
    let made = words::count(doses.get(), "potion");
    turn.event(&format!("Brewed {made} from {}", ingredients(caster, plan, casting, rules)));
    trace.lasting.ends = Some(caster.clock);
    trace.mp.set(trace.mp.get() / doses.get());
    // The division starts from the range and duration that the spell was built with.
    let margin = trace.mark.margin.get();
    let range = range_penalty(plan.design, rules).min(margin);
    let wanted = if plan.design.takes_minutes() { plan.design.minutes.get() - 1 } else { 0 };
    Ok(caster.potions.add(Potion {
        design: plan.design.clone(),
        trace,
        doses,
        range: range.into(),
        duration: wanted.min(margin - range).into(),
        shelf: 0.into(),
        sealed: false,
    })?)
}

pub(super) fn seal(
    caster: &mut Caster,
    id: ItemId,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let potion =
        caster.potions.item_mut(id).filter(|potion| !potion.sealed).ok_or(Refusal::PotionGone)?;
    if potion.resistance() < 0 {
        return Err(Refusal::MarginOverspent { margin: potion.trace.mark.margin.get() }.into());
    }
    let life = potion.shelf_life(rules);
    let lasting = &mut potion.trace.lasting;
    lasting.ends = lasting.ends.zip(life).map(|(brewed, life)| brewed.after(life));
    potion.sealed = true;
    turn.title(&format!("Seal {}", lasting.name));
    turn.event(&life.map_or("Never spoils".into(), |life| {
        format!("Keeps for {}", tables::marked(&span(life), rules, &SHELF))
    }));
    turn.event(&potion.written(rules));
    Ok(())
}

/// Drinks a dose or, given the ranged modifiers, throws it. Either takes a turn and no MP.
pub(super) fn use_dose(
    caster: &mut Caster,
    id: ItemId,
    thrown: Option<i32>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let shelved =
        caster.potions.item_mut(id).filter(|potion| potion.sealed).ok_or(Refusal::PotionGone)?;
    let potion = shelved.clone();
    if potion.trace.lasting.expired(caster.clock) {
        return Err(Refusal::PotionSpoiled.into());
    }
    let too_weak = |oldest: &Trace| oldest.mark.energy > potion.trace.mark.energy;
    if potion.design.effect(Kind::Lift).is_some() && caster.backfires.first().is_some_and(too_weak)
    {
        return Err(Refusal::TooWeakToLift.into());
    }
    turn.title(&format!(
        "{} {}",
        if thrown.is_some() { "Throw" } else { "Drink" },
        potion.trace.lasting.name
    ));
    turn.event_as(Role::Price, "One turn, no MP");
    if potion.doses.get() == 1 {
        caster.potions.take(id);
    } else {
        shelved.doses.shift(-1);
    }
    if let Some(modifier) = thrown {
        let hits = cast::attack(1, caster.sheet.level(Trait::Throwing) + modifier, turn)?;
        turn.outcome(if hits { "It hits" } else { "It misses" });
        turn.entry.tone = if hits { Tone::Good } else { Tone::Bad };
        if !hits {
            return Ok(());
        }
    }
    let mut trace = potion.trace.clone();
    trace.mark.margin.set(potion.resistance());
    cast::take_effect(
        caster,
        &potion.design,
        trace,
        cast::duration(&potion.design, potion.duration.get(), rules),
        turn,
    )
}
