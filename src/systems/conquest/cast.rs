//! Casting a spell: the roll, the payment, and what the spell then does.

use super::quote::Bill;
use super::rulings::{FAILURE, SUN};
use super::tables::{Duration, Length};
use super::verdict::{CASTING_ROLL, Check};
use super::{
    Caster, Casting, Craft, Effect, Flaw, Harm, Method, Refusal, Spell, Total, components, ritual,
    rune_plan,
};
use crate::dice::typed::same_name;
use crate::play::{
    Choice, Clock, DAY, HOUR, Halt, HouseRules, Impact, Lasting, Ledger, Name, Origin, Quote, Role,
    Turn, Whom, span, words,
};

/// The caster's own part of the cost of a spell cast at once. Notes whatever they lack for it.
pub(super) fn own_share(
    caster: &Caster,
    spell: &Spell,
    casting: &Casting,
    quote: &mut Quote,
) -> i32 {
    let lent = casting.channelled.get().min(quote.cost);
    let own = quote.cost - lent;
    if lent > 0 {
        let mut share = Ledger::new(Total::OwnShare, "Mana");
        share.add("Cost", quote.cost);
        share
            .add("Channelled by others", -lent)
            .origin(Origin::inferred("The book allows Channeling help but gives it no rules."));
        quote.ledgers.push(share);
        if caster.sheet.crafts[Craft::Channeling].get() == 0 || !casting.helpers_channel {
            quote.problems.not_now(
                Flaw::Channeling,
                "Outside a ritual, everyone who shares Mana needs Channeling.",
            );
        }
    }
    if own > caster.mana.get() {
        let reason = format!(
            "It needs {own} Mana and {} is left. Trim it, rest, or use a ritual or runes.",
            caster.mana.get()
        );
        quote.problems.not_now(Flaw::Mana, &reason);
    }
    let from_pouch = || components::linked(&spell.design).filter(|component| !component.found);
    for (index, component) in from_pouch().enumerate() {
        let before = from_pouch().take(index).filter(|other| {
            other.rarity == component.rarity && same_name(&other.name, &component.name)
        });
        if before.count() as i32 == caster.in_pouch(&component.name, component.rarity) {
            let lack = Refusal::NotInPouch { component: component.title().into() };
            quote.problems.not_now(Flaw::Pouch, &lack.to_string());
        }
    }
    own
}

pub(super) fn cast(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let bill = Bill::new(caster, spell, casting, rules);
    let working = &bill.working;
    working.quote.problems.allow()?;
    turn.title(spell.title());
    turn.working(&working.price.ledger);
    let mana = working.price.ledger.total();
    match casting.method {
        Method::Spell => {}
        Method::Ritual => {
            return ritual::begin(caster, spell, casting, mana, bill.outlay.fatigue, rules, turn);
        }
        _ => {
            return rune_plan::begin(caster, spell, casting, mana, working.quote.cost, rules, turn);
        }
    }
    let check = Check {
        purpose: CASTING_ROLL,
        bonus: &working.bonus,
        circumstances: casting.circumstances_for(caster, &spell.design),
        targets: casting.aimed(&spell.design),
    };
    if let Some(affected) = check.roll(caster, spell, rules, turn)? {
        take_effect(caster, spell, &affected, None, rules, turn)?;
    } else if rules.departs(&FAILURE) {
        return Ok(());
    }
    caster.pay(bill.outlay.mana, bill.outlay.fatigue, turn);
    if mana > bill.outlay.mana {
        let lent = mana - bill.outlay.mana;
        turn.event_as(Role::Price, &format!("Others give {lent} Mana by Channeling"));
    }
    for component in components::linked(&spell.design) {
        turn.event_as(Role::Price, &format!("{} spent", component.title()));
        if !component.found {
            caster.take_from_pouch(&component.name, component.rarity, 1);
        }
    }
    Ok(())
}

/// Cards on the Party page know a lasting spell by its name, so a second casting gets a number.
fn name_at_work(caster: &Caster, spell: &Spell, affected: &[Whom]) -> Name {
    let plain = Name::from(spell.title());
    let is_on_cards = affected.iter().any(|whom| matches!(whom, Whom::Target(_)));
    let is_free = |name: &Name| caster.effects.iter().all(|effect| effect.lasting.name != *name);
    if !is_on_cards || is_free(&plain) {
        return plain;
    }
    let numbered = |number| Name::from(&*format!("{plain} ({number})"));
    (2..=caster.effects.len() + 1).map(numbered).find(is_free).unwrap_or_else(|| plain.clone())
}

/// Rolls a working spell's damage and duration, lands it on the `affected`, and keeps track of it
/// if it lasts. `runes` is the serial number of the item that it ends with, if there is one.
pub(super) fn take_effect(
    caster: &mut Caster,
    spell: &Spell,
    affected: &[Whom],
    runes: Option<u32>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let design = &spell.design;
    let mut note = String::new();
    if let Some(damage) = design.damage {
        let name = damage.outcome.name();
        let amount = damage.roll(turn.dice(name))?;
        for whom in affected {
            turn.hit(whom.clone(), damage.impact(amount));
        }
        note = format!("{amount} {}", name.to_lowercase());
        turn.event_as(Role::Effect, &note);
        if let Some(lingering) = damage.lingering.filter(|_| design.deals_damage()) {
            note = format!("{note}, {}", lingering.name().to_lowercase());
        }
    }
    if design.duration == Duration::Instant {
        return Ok(());
    }
    let seconds = match design.duration.length() {
        Length::Seconds(seconds) => Some(seconds),
        Length::Rolled { sides, plus, unit } => {
            Some((i64::from(turn.dice("Duration").face(sides)?) + plus) * unit)
        }
        Length::UntilTheSunCrosses => Some(until_the_sun_crosses(caster.clock, rules)),
        Length::Permanent => None,
    };
    turn.event(&match seconds {
        None => "Lasts for good".into(),
        Some(seconds @ ..=60) => {
            format!("Lasts {}", words::count((seconds / super::ROUND) as i32, "round"))
        }
        Some(seconds) => format!("Lasts {}", span(seconds)),
    });
    let lasting = Lasting {
        name: name_at_work(caster, spell, affected),
        note: (*note).into(),
        ends: seconds.map(|seconds| caster.clock.after(seconds)),
    };
    for whom in affected {
        turn.hit(whom.clone(), Impact::Lasting(lasting.clone()));
    }
    let damage = design.damage.filter(|_| design.deals_damage());
    let harm = damage.map(|damage| Harm { damage, began: caster.clock, escaped: false });
    let concentration = design.concentration;
    Ok(caster.effects.add(Effect { lasting, concentration, harm, runes, ..Effect::default() })?)
}

fn until_the_sun_crosses(now: Clock, rules: &HouseRules) -> i64 {
    let wait = |hour: i32| (i64::from(hour) * HOUR - now.time_of_day() - 1).rem_euclid(DAY) + 1;
    rules.rows(&SUN).iter().map(|row| wait(row.number(1))).min().unwrap_or(DAY)
}
