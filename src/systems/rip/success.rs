//! What a spell does once it has worked, and taking that back if it is then countered.

use serde::{Deserialize, Serialize};

use super::aim::{Aimed, can_be_resisted};
use super::resistance::Defence;
use super::rulings::{HEALING, Healing};
use super::tables::{Duration, Range, SubElement, Surplus};
use super::{Caster, Effect, MOST_MANA, Refusal, Wager, Weaving};
use crate::play::{Choice, Halt, HouseRules, Impact, Int, Lasting, Name, Role, Tone, Turn, Whom};

type Change = Int<{ -MOST_MANA }, MOST_MANA>;

/// What a spell has done to its caster's own figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gains {
    /// Apart from what was stored.
    pub pool: Change,
    pub damage: Change,
    /// The mana moved from the pool into the artifact whose serial is `store`.
    pub stored: Change,
    pub store: Option<u32>,
}

impl Gains {
    /// Does the opposite as far as it can, and becomes the record of that.
    pub(super) fn reverse(&mut self, caster: &mut Caster, turn: &mut Turn<'_>) {
        let (pool, damage) = (caster.pool.get(), caster.damage.get());
        let mut note = |name: &str, before: i32, after: i32| {
            if before != after {
                turn.event(&format!("{name} {before} → {after}"));
            }
        };
        let wanted = (-self.stored.get()).min(pool);
        let stored = caster.artifact_mut(self.store).map_or(0, |artifact| {
            let (before, stored) = (artifact.mana.get(), artifact.fill(wanted));
            note(artifact.title(), before, before + stored);
            stored
        });
        caster.set_pool((pool - stored - self.pool.get()).into());
        caster.damage.shift(-self.damage.get());
        note("Pool", pool, caster.pool.get());
        note("Internal damage", damage, caster.damage.get());
        self.stored.set(stored);
        self.pool.set(caster.pool.get() - pool + stored);
        self.damage.set(caster.damage.get() - damage);
    }
}

/// What a spell has done to the damage on a target's card. Healing is negative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dealt {
    pub target: Name,
    pub damage: Change,
    #[serde(default)]
    pub is_caster: bool,
}

impl Dealt {
    /// Does the opposite, and becomes the record of that.
    pub(super) fn reverse(&mut self, turn: &mut Turn<'_>) {
        self.damage.set(-self.damage.get());
        turn.hurt(Whom::Named(self.target.clone()), self.damage.get());
    }
}

/// A spell that has worked.
#[derive(Clone, Debug, Default)]
pub(super) struct Success {
    /// Whether it is among the caster's lasting spells.
    pub lasts: bool,
    pub gains: Gains,
    pub dealt: Vec<Dealt>,
}

/// `kept` is the die that passed the test.
pub(super) fn take_effect(
    caster: &mut Caster,
    weaving: &Weaving,
    kept: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<Success, Halt<Refusal>> {
    let design = &weaving.spell.design;
    let casting = &weaving.figures.casting;
    let mana = weaving.mana.get();
    let wager = weaving.wager(rules);
    let (power, duration) = (wager.power(mana), design.lasts(mana - wager.cost));
    let strength = match design.surplus {
        Surplus::Duration => String::new(),
        Surplus::Power if power > 0 => format!(", with power {power}"),
        Surplus::Power => ", with no power".into(),
    };
    turn.so_far(&format!("The test is passed with a {kept}"));
    let stops = wager.roll_defences(mana, turn)?;
    if stops.iter().all(Option::is_some) {
        let is_dodged = stops.iter().all(|stop| *stop == Some(Defence::Dodge));
        let stopped = if is_dodged { "dodged" } else { "resisted" };
        turn.outcome(&format!("It is {stopped}"));
        turn.verdict(Some(kept), &format!("Cast{strength}, but {stopped}"), Tone::Bad);
        return Ok(Success::default());
    }
    turn.outcome("It works");
    turn.verdict(Some(kept), &format!("Success{strength}"), Tone::Good);
    let reached: Vec<usize> =
        (0..casting.aim.targets.len()).filter(|&place| stops[place].is_none()).collect();
    let heals_caster =
        design.heals_only_its_caster() || (design.can_heal() && casting.aim.heals_caster);
    if power > 0 && !heals_caster && is_left_to_resist(&wager) {
        turn.event(&format!("The target resists power {power}"));
    }
    let mut dealt = Vec::new();
    let mut note = |places: &[usize], damage: i32| {
        for target in places.iter().map(|&place| &casting.aim.targets[place]) {
            let damage = damage.max(-target.damage.get()).into();
            dealt.push(Dealt { target: target.name.clone(), damage, is_caster: target.is_caster });
        }
    };
    if design.does_damage() && power > 0 {
        turn.event_as(Role::Effect, &format!("{power} damage as fire or lightning"));
        land(&reached, &Impact::Damage(power), turn);
        note(&reached, power);
    }
    if design.attacks() && wager.defences.iter().all(|defences| defences.dodge.is_none()) {
        turn.event("It may need a roll to hit");
    }
    if design.blasts() && casting.against.is_none() {
        turn.event(&format!("It stops only a spell of less than {mana} mana"));
    }
    let mut gains = move_mana(caster, weaving, turn);
    if heals_caster || design.uses(SubElement::HealSimpleForms) {
        let healed = healing(mana, power, rules, turn);
        let mut others = reached.clone();
        others.retain(|&place| {
            !casting.aim.targets[place].is_caster && design.range != Range::Caster
        });
        if heals_caster {
            let before = caster.damage.get();
            caster.damage.shift(-healed);
            let after = caster.damage.get();
            gains.damage.set(after - before);
            turn.event_as(Role::Effect, &format!("internal damage {before} → {after}"));
            turn.hit(Whom::Caster, Impact::Healing(healed));
            let own = casting.aim.targets.iter().position(|target| target.is_caster);
            note(own.as_slice(), -healed);
        }
        if !heals_caster || !others.is_empty() {
            turn.event_as(Role::Effect, &format!("{healed} damage healed"));
            land(&others, &Impact::Healing(healed), turn);
            note(&others, -healed);
        }
    }
    let lasts = duration != Duration::Seconds;
    if lasts {
        turn.event(&format!("Lasts {}", duration.name().to_lowercase()));
        let note = format!("{}{strength}", duration.name());
        let lasting =
            Lasting { name: weaving.spell.title().into(), note: (*note).into(), ends: None };
        land(&reached, &Impact::Lasting(lasting.clone()), turn);
        let is_on_caster = design.range == Range::Caster
            || casting.aim.targets.iter().any(|target| target.is_caster);
        let shields_mind = is_on_caster && design.uses(SubElement::ShieldMind);
        caster.effects.add(Effect { lasting, duration, began: caster.clock, shields_mind })?;
    }
    Ok(Success { lasts, gains, dealt })
}

/// Whether a target may yet resist, in a test that the GM must make with a secret figure.
fn is_left_to_resist(wager: &Wager<'_>) -> bool {
    let (design, targets) = (&wager.spell.design, &wager.figures.casting.aim.targets);
    let is_unwilling = |place| targets.get(place).is_none_or(|it: &Aimed| !it.is_willing(design));
    let mut defences = wager.defences.iter().enumerate();
    can_be_resisted(design, wager.rules)
        && defences.any(|(place, defences)| defences.will.is_none() && is_unwilling(place))
}

/// Puts `impact` on the cards of the targets at those `places`.
fn land(places: &[usize], impact: &Impact, turn: &mut Turn<'_>) {
    for &place in places {
        turn.hit(Whom::Target(place as u32), impact.clone());
    }
}

/// Stores or releases the pool, if that is what the spell does.
fn move_mana(caster: &mut Caster, weaving: &Weaving, turn: &mut Turn<'_>) -> Gains {
    let design = &weaving.spell.design;
    let (mut gains, pool) = (Gains::default(), caster.pool.get());
    let store = caster.store_for(&weaving.figures.casting);
    if design.uses(SubElement::ManaStoring)
        && let Some(artifact) = caster.artifact_mut(store)
    {
        let stored = artifact.fill(pool);
        turn.event_as(Role::Effect, &format!("{} takes {stored} mana", artifact.title()));
        caster.take_from_pool(stored);
        (gains.stored, gains.store) = (stored.into(), store);
    }
    if design.uses(SubElement::ReleaseMana) {
        let released = caster.empty_pool();
        turn.event_as(Role::Effect, &format!("{released} mana leaves the pool"));
        gains.pool.set(-released);
    }
    gains
}

/// RULING (Mana Leak): the book gives no figure for what Nature magic heals, so the group chooses.
fn healing(mana: i32, power: i32, rules: &HouseRules, turn: &mut Turn<'_>) -> i32 {
    let reading: Healing = rules.choice(&HEALING);
    let healed = if reading == Healing::Mana { mana } else { power.max(1) };
    let source = rules.origin(&HEALING).source.name();
    turn.entry.working.push(format!("Healing {healed}: {} ({source})", reading.name()));
    healed
}
