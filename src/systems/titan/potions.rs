//! Alchemy: brewing a potion and dividing its margin.

use serde::{Deserialize, Serialize};

use super::caster::{Energy, Level, Margin};
use super::effects::{Kind, Strength};
use super::landing::{self, Landing};
use super::lexicon::Word;
use super::plan::{Plan, range_penalty};
use super::tables::{self, SHELF};
use super::trace::Trace;
use super::{Advantage, Caster, Casting, Design, Refusal};
use crate::play::{Choice, Clock, HOUR, Halt, HouseRules, Int, ItemId, Turn, span, words};

/// The margin that makes a potion keep for ever.
const NEVER_SPOILS: i32 = 5;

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
    /// What a backfire in the brewing left of its effect.
    #[serde(default)]
    pub strength: Strength,
    /// What it drew from the land, which may bring it alive when it is used.
    #[serde(default)]
    pub wild_energy: Energy,
    /// The will that it would then have. Version 1 did not keep it.
    #[serde(default)]
    pub will: Option<Level>,
    /// The backfire's margin that its brewing roll has already paid for. Version 1 did not keep it.
    #[serde(default)]
    pub overcame: Option<Margin>,
}

/// The margin that the range and the duration in a potion's `design` ask for.
pub(super) fn built_in(design: &Design, rules: &HouseRules) -> [i32; 2] {
    [
        range_penalty(design, rules),
        if design.takes_minutes() { design.minutes.get() - 1 } else { 0 },
    ]
}

impl Potion {
    /// A fresh one, whose margin starts out divided as its design asks.
    pub(super) fn brewed(
        plan: &Plan<'_>,
        landing: &Landing<'_>,
        wild_energy: i32,
        will: i32,
        rules: &HouseRules,
    ) -> Self {
        let (design, doses, mut trace) = (plan.design, plan.figures.doses, landing.trace.clone());
        trace.lasting.ends = Some(landing.begins);
        trace.mp.set(trace.mp.get() / doses.get());
        trace.raises = landing.raises;
        let (margin, [range, duration]) = (trace.mark.margin.get(), built_in(design, rules));
        let range = range.min(margin);
        let own = plan.figures.backfire.map_or(0, |backfire| backfire.margin.get());
        let anothers = design.effect(Kind::LiftOther).map_or(0, |lift| lift.other.get());
        Self {
            design: design.clone(),
            trace,
            doses,
            shelf: 0.into(),
            range: range.into(),
            duration: duration.min(margin - range).into(),
            sealed: false,
            strength: landing.strength,
            wild_energy: wild_energy.into(),
            will: Some(will.into()),
            overcame: Some((own + anothers).into()),
        }
    }

    /// What a dose does: "3d6 damage; Heal: 5 HP".
    pub fn does(&self) -> String {
        let damage = match (self.design.dice.get(), self.strength) {
            (0, _) => String::new(),
            (dice, Strength::Whole) => format!("{dice}d6 damage"),
            (dice, strength) => format!("{dice}d6 damage, {}", strength.name()),
        };
        let effects = self.design.effects.iter().map(|effect| match effect.kind {
            Kind::Lift | Kind::LiftOther => self.lifting(),
            _ => effect.at(self.strength).written(),
        });
        let does = words::joined([damage].into_iter().chain(effects), "; ");
        words::name_or(&does, "It has no effect").into()
    }

    /// The highest margin that a backfire can have, for this potion to lift it.
    pub(super) fn most_margin(&self) -> Option<i32> {
        self.overcame.map(|overcame| overcame.get() + self.resistance().max(0))
    }

    pub(super) fn lifting(&self) -> String {
        let margin = self.most_margin().map(|margin| format!("margin {margin}"));
        let energy = format!("energy {}", self.trace.mark.energy.get());
        let most = words::joined([energy, margin.unwrap_or_default()], " and ");
        format!("Lifts its target’s oldest backfire, up to {most}")
    }

    /// How long it will keep from `now` if it is sealed as it stands; `None` if for ever. Its shelf
    /// life runs from the brewing (Alchemical Spells), so that may be too little.
    pub fn keeps(&self, now: Clock, rules: &HouseRules) -> Result<Option<i64>, Refusal> {
        let seconds = self.trace.lasting.ends.map_or(0, |brewed| brewed.seconds_until(now));
        match self.shelf_life(rules) {
            Some(life) if life <= seconds => Err(Refusal::SpoiledAlready { seconds }),
            life => Ok(life.map(|life| life - seconds)),
        }
    }

    /// The margin that is left to be resisted; negative if too much has been given away.
    pub fn resistance(&self) -> i32 {
        self.trace.mark.margin.get() - self.shelf.get() - self.range.get() - self.duration.get()
    }

    /// Whether margin can go to its duration: not if it is instant, unless some must be taken back.
    pub fn takes_duration(&self, rules: &HouseRules) -> bool {
        !self.design.is_instant(rules) || self.duration.get() > 0
    }

    /// How long it keeps; `None` if for ever.
    fn shelf_life(&self, rules: &HouseRules) -> Option<i64> {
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
            landing::duration(design, self.duration.get(), rules).map_or("instant".into(), span);
        format!(
            "Reaches {reach} · {lasts} · resisted at {}",
            words::signed(-self.resistance().max(0))
        )
    }
}

/// Whether a thrifty alchemist may leave an ingredient out. RULING (New Advantages): its word keeps
/// its discount and its penalty.
pub fn may_omit(caster: &Caster, plan: &Plan<'_>) -> bool {
    caster.sheet.advantages[Advantage::Thrifty] && plan.count >= 3
}

pub fn word_ingredients<'a>(design: &'a Design, rules: &'a HouseRules) -> Vec<&'a str> {
    design.words.iter().filter_map(|term| term.ingredient(rules)).collect()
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
    words::joined(offering.as_deref().into_iter().chain(used), ", ")
}

pub(super) fn shelve(
    caster: &mut Caster,
    potion: Potion,
    plan: &Plan<'_>,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let made = words::count(potion.doses.get(), "potion");
    turn.event(&format!("Brewed {made} from {}", ingredients(caster, plan, casting, rules)));
    Ok(caster.potions.add(potion)?)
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
    let life = potion.keeps(caster.clock, rules)?;
    let lasting = &mut potion.trace.lasting;
    lasting.ends = life.map(|life| caster.clock.after(life));
    potion.sealed = true;
    turn.title(&format!("Seal {}", lasting.name));
    turn.event(&life.map_or("Never spoils".into(), |life| {
        format!("Keeps for {}", tables::marked(&span(life), rules, &SHELF))
    }));
    turn.event(&potion.written(rules));
    Ok(())
}
