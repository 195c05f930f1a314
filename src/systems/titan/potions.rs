//! Alchemy: brewing a potion, dividing its margin, and using it.

use serde::{Deserialize, Serialize};

use super::caster::{Margin, Trace};
use super::effects::Kind;
use super::lexicon::Word;
use super::plan::{Plan, range_penalty};
use super::tables::{self, SHELF};
use super::{Advantage, Caster, Casting, Design, Trait, cast};
use crate::play::{Choice, HOUR, Halt, HouseRules, Int, Turn, span, words};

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

    /// How long it keeps; `None` if for ever.
    pub fn shelf_life(&self, rules: &HouseRules) -> Option<i64> {
        (self.shelf.get() < NEVER_SPOILS)
            .then(|| i64::from(tables::at(rules, &SHELF, self.shelf.get(), 1)) * HOUR)
    }

    /// What its range and duration come to, and what is left for resistance.
    pub fn written(&self, rules: &HouseRules) -> String {
        let (design, points) = (&self.design, self.range.get());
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
    let mut all = Vec::new();
    for term in design.words.iter().filter(|term| term.said(rules).counts()) {
        all.push(term.ingredient(rules));
    }
    all
}

/// All that goes into the potion.
pub fn ingredients(
    caster: &Caster,
    plan: &Plan<'_>,
    casting: &Casting,
    rules: &HouseRules,
) -> String {
    let omitted = casting.omitted.filter(|_| may_omit(caster, plan)).map(Int::get);
    let mut list =
        plan.named().map(|titan| format!("an offering to {}", titan.name())).unwrap_or_default();
    for (index, ingredient) in (0..).zip(word_ingredients(plan.design, rules)) {
        if Some(index) != omitted {
            words::append(&mut list, ", ", ingredient);
        }
    }
    list
}

pub(super) fn bottle(
    caster: &mut Caster,
    plan: &Plan<'_>,
    casting: &Casting,
    mut trace: Trace,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<String>> {
    let doses = plan.figures.doses;
    let made = words::count(doses.get(), "potion");
    turn.event(&format!("Brewed {made} from {}", ingredients(caster, plan, casting, rules)));
    trace.lasting.ends = Some(caster.clock);
    trace.mp.set(trace.mp.get() / doses.get());
    // The division starts from the range and duration that the spell was built with.
    let margin = trace.mark.margin.get();
    let range = range_penalty(plan.design, rules).min(margin);
    let wanted = if plan.design.takes_minutes() { plan.design.minutes.get() - 1 } else { 0 };
    let (range, duration) = (range.into(), wanted.min(margin - range).into());
    let design = plan.design.clone();
    Ok(caster.potions.add(Potion {
        design,
        trace,
        doses,
        range,
        duration,
        shelf: 0.into(),
        sealed: false,
    })?)
}

const GONE: &str = "That potion is gone.";

pub(super) fn seal(
    caster: &mut Caster,
    index: usize,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<String>> {
    let potion = caster.potions.get_mut(index).filter(|potion| !potion.sealed).ok_or(GONE)?;
    if potion.resistance() < 0 {
        return Err(format!("Its margin is only {}.", potion.trace.mark.margin.get()).into());
    }
    let life = potion.shelf_life(rules);
    let lasting = &mut potion.trace.lasting;
    (lasting.ends, potion.sealed) =
        (lasting.ends.zip(life).map(|(brewed, life)| brewed.after(life)), true);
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
    index: usize,
    thrown: Option<i32>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<String>> {
    let potion = caster.potions.get(index).filter(|potion| potion.sealed).ok_or(GONE)?.clone();
    if potion.trace.lasting.expired(caster.clock) {
        return Err("That potion has spoiled.".into());
    }
    let too_weak = |oldest: &Trace| oldest.mark.energy > potion.trace.mark.energy;
    if potion.design.effect(Kind::Lift).is_some() && caster.backfires.first().is_some_and(too_weak)
    {
        return Err("It has too little energy to lift the oldest backfire.".into());
    }
    turn.title(&format!(
        "{} {}",
        if thrown.is_some() { "Throw" } else { "Drink" },
        potion.trace.lasting.name
    ));
    turn.event("One turn, no MP");
    if potion.doses.get() == 1 {
        caster.potions.remove(index);
    } else {
        caster.potions[index].doses.shift(-1);
    }
    if let Some(modifier) = thrown
        && !cast::attack(1, caster.sheet.level(Trait::Throwing) + modifier, turn)?
    {
        return Ok(());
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
