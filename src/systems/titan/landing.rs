//! What a spell or potion does once it has reached its target.

use super::effects::{Effect, Kind, Strength};
use super::lexicon::Word;
use super::scores::Score;
use super::spell::Target;
use super::trace::{Mark, Spread, Trace};
use super::{Caster, Design, Refusal, joined};
use crate::dice::FaceError;
use crate::play::{Choice, Clock, HOUR, Halt, HouseRules, List, MINUTE, Role, Turn, span, words};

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
/// RULING: "plus willpower" is a modifier and not a second attribute, so only the penalty is
/// reported.
pub fn defence(design: &Design, margin: &str, armour: Option<i32>) -> String {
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
        () if design.is_potion() => "",
        () if design.has(Word::Invisibilis) => "No dodge",
        () => "It can be dodged, but a parry or block is a hit",
    };
    match design.target {
        _ if design.is_hurled() => joined([armour.map_or("DR applies", |_| ""), dodge], ". "),
        Target::Place => String::new(),
        _ => joined([format!("Resist with {attribute}, at {margin}").as_str(), dodge], ". "),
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
    /// The target's DR, if it is known.
    pub armour: Option<i32>,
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

    /// "6 damage; Heal: 3 HP".
    fn results(&self) -> String {
        let design = self.design;
        let damage = self.damage_past(self.armour.unwrap_or(0));
        let damage = match self.armour {
            _ if design.dice.get() == 0 => String::new(),
            _ if !design.hurled => format!("{damage} damage past DR"),
            Some(armour) => format!("{damage} damage after DR {armour}"),
            None => format!("{damage} damage"),
        };
        let effects = design.effects.iter().filter(|effect| effect.kind != Kind::Lift);
        let effects = effects.map(|effect| effect.at(self.strength).written());
        joined([damage].into_iter().chain(effects), "; ")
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
            (role, joined([results, over.unwrap_or_default()], ", ")),
            (Role::Detail, self.destruction()),
            (
                Role::Detail,
                self.effect(Kind::Create).and_then(|air| air.breath(design)).unwrap_or_default(),
            ),
            (Role::Detail, defence(design, &words::signed(-trace.mark.margin.get()), self.armour)),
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
        let Some(seconds) = self.seconds.filter(|_| design.effect(Kind::Lift).is_none()) else {
            return Ok(());
        };
        // A full list must not stop a cast, so the spell nearest its end makes way.
        let effects = &caster.effects;
        let soonest = (0..effects.len())
            .min_by_key(|&index| (effects[index].ward, effects[index].lasting.ends));
        make_room(&mut caster.effects, soonest.unwrap_or(0));
        Ok(caster.effects.add(self.at_work(trace, seconds))?)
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
        if let Some(score) = self.raises {
            trace.subject = format!("your {}", score.name()).as_str().into();
        }
        let damage = self.damage_past(self.armour.unwrap_or(0));
        trace.spread = (damage > 0).then(|| Spread { damage: damage.into(), from: self.begins });
        trace
    }

    /// Takes the spell's healing off the caster's wounds.
    pub fn heal(&self, caster: &mut Caster, turn: &mut Turn<'_>) {
        let cures = self.design.effects.iter().filter(|effect| effect.kind == Kind::Heal);
        caster.wound(-cures.map(|cure| cure.at(self.strength).amount.get()).sum::<i32>(), turn);
    }

    /// Gives the caster both the spell's damage and its healing.
    pub fn strike(&self, caster: &mut Caster, turn: &mut Turn<'_>) {
        let armour = caster.shift(&[Score::Armour]).total().max(0);
        caster.wound(self.damage_past(armour), turn);
        self.heal(caster, turn);
    }
}
