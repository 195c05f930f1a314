//! What a spell or potion does once it has reached its target.

use std::collections::BTreeSet;

use super::aim::{Guard, Opponent};
use super::effects::{Effect, Kind, Strength};
use super::lexicon::Word;
use super::scores::Score;
use super::spell::Target;
use super::trace::{Mark, Spread, Trace};
use super::{Caster, Design, Refusal};
use crate::dice::FaceError;
use crate::play::{
    Choice, Clock, HOUR, Halt, HouseRules, Impact, Int, List, MINUTE, Role, Turn, Whom, span, words,
};

/// Compar's hours stop doubling here, at over 100,000 years.
const MOST_DOUBLINGS: i32 = 30;

/// How long the spell lasts for `points` of penalty or margin; `None` if it is instant.
pub fn duration(design: &Design, points: i32, rules: &HouseRules) -> Option<i64> {
    let seconds = if design.has(Word::Compar) {
        HOUR << points.min(MOST_DOUBLINGS)
    } else {
        i64::from(points + 1) * MINUTE
    };
    (!design.is_instant(rules)).then_some(seconds)
}

/// How the target can save itself, against a spell made by `margin`. Its DR is mentioned unless it
/// is known as `armour`, and so already counted.
///
/// RULING (Resistance of Spells): "plus willpower" is a modifier and not a second attribute.
pub fn defence(design: &Design, margin: &str, armour: Option<i32>) -> String {
    unrolled_defence(design, margin, armour, &[Opponent::default()])
}

/// The parts of [`defence`] that are left to the table, since one of `opponents` has no figure.
pub fn unrolled_defence(
    design: &Design,
    margin: &str,
    armour: Option<i32>,
    opponents: &[Opponent],
) -> String {
    let lacks =
        |has: fn(&Guard) -> bool| opponents.iter().any(|one| !one.is_willing && !has(&one.guard));
    let attribute = match () {
        () if design.dice.get() > 0 => "HT plus willpower",
        () if design.has(Word::Domino) => "will",
        () if design.has(Word::Nomen) => {
            "the GM’s attribute plus willpower, +5 if intelligent and renamed"
        }
        () => "the GM’s attribute plus willpower",
    };
    let dodge = match () {
        // A potion is drunk, or has already hit.
        () if design.is_potion() || !lacks(|guard| guard.dodge.is_some()) => "",
        () if design.has(Word::Invisibilis) => "No dodge",
        () => "It can be dodged, but a parry or block is a hit",
    };
    match design.target {
        _ if design.is_hurled() => {
            words::joined([armour.map_or("DR applies", |_| ""), dodge], ". ")
        }
        Target::Place => String::new(),
        _ if !lacks(|guard| guard.resistance.is_some()) => dodge.into(),
        _ => words::joined([format!("Resist with {attribute}, at {margin}").as_str(), dodge], ". "),
    }
}

/// Says whether a spell with that `mark` gets past the target's `ward`, if it has one.
pub(super) fn passes(mark: Mark, ward: Option<Mark>, turn: &mut Turn<'_>) -> bool {
    let Some(ward) = ward else { return true };
    turn.event(if mark.pierces(ward) { "The ward is pierced" } else { "The ward holds" });
    mark.pierces(ward)
}

pub(super) fn roll_damage(design: &Design, turn: &mut Turn<'_>) -> Result<i32, FaceError> {
    turn.stage("");
    turn.dice("Damage").sum(design.dice.get() as u32, 6)
}

/// Drops the item at `index` if `list` is full.
pub(super) fn make_room<T, const MAX: usize>(list: &mut List<T, MAX>, index: usize) {
    if list.len() == MAX {
        list.remove(index);
    }
}

pub(super) struct Landing<'a> {
    pub design: &'a Design,
    /// The spell's name, energy and margin.
    pub trace: Trace,
    pub begins: Clock,
    /// `None` if it is instant.
    pub seconds: Option<i64>,
    /// As the dice fell.
    pub damage: i32,
    pub strength: Strength,
    /// Those whom it has reached, each with their card on the Party page if they have one.
    pub struck: Vec<(Option<Whom>, Opponent)>,
    /// The target's weight in half kilograms, if it is known.
    pub weight: Option<i32>,
    /// The figure of the caster's that it raises.
    pub raises: Option<Score>,
    /// Whether it lifts the caster's oldest backfire.
    pub lifts: bool,
}

impl Landing<'_> {
    fn effect(&self, kind: Kind) -> Option<Effect> {
        self.design.effect(kind).map(|effect| effect.at(self.strength))
    }

    /// The damage that gets past `armour`, which stops only what is hurled.
    fn damage_past(&self, armour: i32) -> i32 {
        (self.strength.of(self.damage) - if self.design.hurled { armour } else { 0 }).max(0)
    }

    /// The damage that `opponent` takes.
    fn damage_to(&self, opponent: &Opponent) -> i32 {
        self.damage_past(opponent.armour.map_or(0, Int::get))
    }

    /// The DR of those whom it has reached, if it is known and the same for all.
    fn armour(&self) -> Option<i32> {
        let first = self.struck.first()?.1.armour;
        first.filter(|_| self.struck.iter().all(|(_, other)| other.armour == first)).map(Int::get)
    }

    fn healing(&self) -> i32 {
        let cures = self.design.effects.iter().filter(|effect| effect.kind == Kind::Heal);
        cures.map(|cure| cure.at(self.strength).amount.get()).sum()
    }

    /// What is left for the table to roll or take off.
    fn left_to_the_table(&self) -> String {
        let opponents: Vec<Opponent> = self.struck.iter().map(|(_, one)| one.clone()).collect();
        let armour = opponents.iter().map(|one| one.armour.map(Int::get)).min().flatten();
        let penalty = words::signed(-self.trace.mark.margin.get());
        unrolled_defence(self.design, &penalty, armour, &opponents)
    }

    /// "6 damage; Heal: 3 HP".
    fn results(&self) -> String {
        let design = self.design;
        let damage = self.damage_past(self.armour().unwrap_or(0));
        let damage = match self.armour() {
            _ if design.dice.get() == 0 => String::new(),
            _ if !design.hurled => format!("{damage} damage past DR"),
            Some(armour) => format!("{damage} damage after DR {armour}"),
            None => format!("{damage} damage"),
        };
        let effects = design.effects.iter().filter(|effect| effect.kind != Kind::Lift);
        let effects = effects.map(|effect| effect.at(self.strength).written());
        words::joined([damage].into_iter().chain(effects), "; ")
    }

    /// What comes of Perdo, which destroys all of its target or none of it.
    fn destruction(&self) -> String {
        let Some(paid) = self.design.destroys_whole().map(|paid| self.strength.of(paid)) else {
            return String::new();
        };
        match self.weight {
            Some(weight) if weight > paid => "The target is too heavy, and is unharmed".into(),
            Some(_) => "That is enough to destroy the whole target".into(),
            None => format!("A target of more than {} kg is unharmed", words::halves(paid)),
        }
    }

    pub fn land(&self, caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
        let (design, mut trace) = (self.design, self.trace.clone());
        let results = self.results();
        trace.lasting.note = results.as_str().into();
        let over = self.seconds.map(|seconds| format!("over {}", span(seconds)));
        // Damage alone joins the headline, which a list of effects would swamp.
        let only_harms = design.dice.get() > 0 && design.effects.is_empty();
        let role = if only_harms { Role::Effect } else { Role::Detail };
        for (role, event) in [
            (role, words::joined([results, over.unwrap_or_default()], ", ")),
            (Role::Detail, self.destruction()),
            (
                Role::Detail,
                self.effect(Kind::Create).and_then(|air| air.breath(design)).unwrap_or_default(),
            ),
            (Role::Detail, self.left_to_the_table()),
        ] {
            if !event.is_empty() {
                turn.event_as(role, &event);
            }
        }
        if self.lifts && !caster.backfires.is_empty() {
            turn.event(&format!("Lifted: {}", caster.backfires.remove(0).lasting.note));
        }
        if design.has(Word::Mensa) {
            caster.readings.retain(|reading| !reading.is_about(&trace.subject));
            make_room(&mut caster.readings, 0);
            caster.readings.add(trace.clone())?;
        }
        if let Some(seconds) = self.seconds.filter(|_| design.effect(Kind::Lift).is_none()) {
            self.set_to_work(caster, &self.at_work(trace, seconds), turn)?;
        }
        self.hurt_and_heal(turn);
        Ok(())
    }

    /// Notes the damage and healing that come at once. The caster's own are [`Self::strike`]'s.
    fn hurt_and_heal(&self, turn: &mut Turn<'_>) {
        for (whom, opponent) in self.struck.iter().filter(|(_, one)| !one.is_caster) {
            let (damage, healing) = (self.damage_to(opponent), self.healing());
            if let Some(armour) =
                opponent.armour.filter(|_| self.design.is_hurled() && self.armour().is_none())
            {
                turn.event(&format!(
                    "{}: {damage} damage after DR {}",
                    opponent.name,
                    armour.get()
                ));
            }
            let Some(whom) = whom else { continue };
            if damage > 0 && self.seconds.is_none() {
                turn.hit(whom.clone(), Impact::Damage(damage));
            }
            if healing > 0 {
                turn.hit(whom.clone(), Impact::Healing(healing));
            }
        }
    }

    /// Adds `spell` to the caster's spells at work, and puts its targets under it. Slow damage that
    /// DR has made different for each is kept as one spell for each amount.
    fn set_to_work(
        &self,
        caster: &mut Caster,
        spell: &Trace,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        let amounts: BTreeSet<i32> =
            self.struck.iter().map(|(_, one)| self.damage_to(one)).collect();
        let only_heals = self.healing() > 0 && self.design.effects.len() == 1 && self.damage == 0;
        for &damage in &amounts {
            let mut spell = spell.clone();
            spell.spread =
                (damage > 0).then(|| Spread { damage: damage.into(), from: self.begins });
            if amounts.len() > 1 {
                spell.lasting.name =
                    format!("{} ({damage} damage)", spell.lasting.name).as_str().into();
            }
            for (whom, one) in self.struck.iter().filter(|(_, one)| self.damage_to(one) == damage) {
                // The caster takes their own damage at once.
                let is_under = !(only_heals || (one.is_caster && damage > 0));
                if let Some(whom) = whom.clone().filter(|_| is_under) {
                    turn.hit(whom, Impact::Lasting(spell.lasting.clone()));
                }
            }
            // A full list must not stop a cast, so the spell nearest its end makes way.
            let effects = &caster.effects;
            let soonest = (0..effects.len())
                .min_by_key(|&index| (effects[index].ward, effects[index].lasting.ends));
            make_room(&mut caster.effects, soonest.unwrap_or(0));
            caster.effects.add(spell)?;
        }
        Ok(())
    }

    /// The spell as it goes on working for that many `seconds`.
    fn at_work(&self, mut trace: Trace, seconds: i64) -> Trace {
        trace.lasting.ends = Some(self.begins.after(seconds));
        trace.ward = self.design.has(Word::Defendo);
        if trace.ward {
            trace.mark.energy.set(self.strength.of(trace.mark.energy.get()));
        }
        let enhancement = self.effect(self.raises.map_or(Kind::Enhance, Score::effect));
        trace.enhances.set(enhancement.map_or(0, |effect| effect.amount.get()));
        trace.raises = self.raises;
        if self.design.has_any(&[Word::Defendo, Word::Augeo]) {
            let points = |kind| self.effect(kind).map_or(0, |effect| effect.amount.get());
            trace.protection.armour.set(points(Kind::Armour));
            trace.protection.dodge.set(points(Kind::Defence));
        }
        if self.design.effect(Kind::Ward).is_some() {
            trace.protection.wards_off = self.design.nouns().map(Into::into).collect();
        }
        if let Some(score) = self.raises {
            trace.subject = format!("your {}", score.name()).as_str().into();
        }
        trace
    }

    /// Takes the spell's healing off the caster's wounds.
    pub fn heal(&self, caster: &mut Caster, turn: &mut Turn<'_>) {
        caster.wound(-self.healing(), turn);
    }

    /// Gives the caster both the spell's damage and its healing.
    pub fn strike(&self, caster: &mut Caster, turn: &mut Turn<'_>) {
        let armour = caster.shift(&[Score::Armour]).total().max(0);
        caster.wound(self.damage_past(armour), turn);
        self.heal(caster, turn);
    }
}
