//! Casting a spell: the roll, the payment, and what the spell then does.

use super::quote::Bill;
use super::roll::{self, LOWEST_SAFE_TOTAL};
use super::rulings::{FAILURE, FUMBLES, OPEN_ENDED, SUN, TARGET};
use super::tables::{Duration, Length};
use super::{
    Caster, Casting, Craft, Effect, Flaw, Fumble, Method, Refusal, Spell, Total, components,
    ritual, runes,
};
use crate::dice::typed::same_name;
use crate::play::{
    Choice, Clock, DAY, HOUR, Halt, HouseRules, Lasting, Ledger, Origin, Quote, Role, Tone, Turn,
    span, words,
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
        _ => return runes::begin(caster, spell, casting, mana, working.quote.cost, turn),
    }
    let works = check(
        caster,
        spell,
        "Casting roll",
        &working.bonus,
        casting.circumstances.resistance.is_none(),
        rules,
        turn,
    )?;
    if works {
        take_effect(caster, spell, rules, turn)?;
    } else if rules.departs(&FAILURE) {
        return Ok(());
    }
    caster.pay(bill.outlay.mana, bill.outlay.fatigue, turn);
    for component in components::linked(&spell.design) {
        turn.event_as(Role::Price, &format!("{} spent", component.title()));
        if !component.found {
            caster.take_from_pouch(&component.name, component.rarity, 1);
        }
    }
    Ok(())
}

/// Rolls the d100 and adds `bonus`.
pub(super) fn roll_total(
    purpose: &str,
    bonus: &Ledger,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<i32, Halt<Refusal>> {
    Ok(roll::d100(turn.dice(purpose), rules.choice(&OPEN_ENDED))? + bonus.total())
}

/// Makes the roll that decides a spell, ritual or rune, and gives the verdict. With the Resistance
/// `secret`, a high enough total is taken to work, but only the GM can call it a success.
pub(super) fn check(
    caster: &mut Caster,
    spell: &Spell,
    purpose: &str,
    bonus: &Ledger,
    secret: bool,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<bool, Halt<Refusal>> {
    caster
        .effects
        .room_for(usize::from(spell.design.duration != Duration::Instant), "lasting spells")?;
    let total = roll_total(purpose, bonus, rules, turn)?;
    let margin = total - rules.number(&TARGET);
    turn.working(bonus);
    turn.entry.working.push(format!(
        "Total: d100 {}, bonus {}",
        words::number(total - bonus.total()),
        words::signed(bonus.total())
    ));
    let bar = if secret { "plus their Resistance" } else { "or more" };
    turn.needed(&format!("{} {bar}", rules.number(&TARGET)));
    match margin {
        // RULING: the book calls a total under 1 critical only in rituals, so elsewhere the GM
        // confirms it.
        _ if total < LOWEST_SAFE_TOTAL => {
            turn.outcome("It goes badly wrong");
            turn.verdict(Some(total), "Probably a fumble", Tone::Dire);
            roll_fumble(caster, spell, rules, turn)?;
        }
        ..0 => {
            turn.outcome("It fails");
            turn.verdict(Some(total), &format!("Fails by {}", -margin), Tone::Bad);
        }
        _ if secret => {
            turn.outcome("It works");
            turn.verdict(
                Some(total),
                &format!("Beats a Resistance of up to {margin}"),
                Tone::Plain,
            );
        }
        _ => {
            turn.outcome("It works");
            turn.verdict(Some(total), "Success", Tone::Good);
        }
    }
    turn.so_far(&format!("{purpose} {}: {}", words::number(total), turn.entry.verdict));
    Ok(margin >= 0)
}

/// Rolls on the fumble chart. The result waits for the GM.
pub(super) fn roll_fumble(
    caster: &mut Caster,
    spell: &Spell,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let chart = rules.rows(&FUMBLES);
    if chart.is_empty() {
        return Ok(());
    }
    let row = &chart[turn.dice("Fumble chart").face(chart.len() as u32)? as usize - 1];
    turn.event_as(
        Role::Mishap,
        &format!("Fumble chart ({}): {}", rules.origin(&FUMBLES).source.name(), row.text(0)),
    );
    let fumble = Fumble {
        spell: spell.title().into(),
        result: row.text(0).into(),
        mana: row.number(1).into(),
        fatigue: row.number(2).into(),
    };
    if let Some(unconfirmed) = caster.fumble.replace(fumble) {
        turn.event(&format!("The earlier fumble of {} lapses", unconfirmed.spell));
    }
    Ok(())
}

/// Rolls a working spell's damage and duration, and keeps track of it if it lasts.
pub(super) fn take_effect(
    caster: &mut Caster,
    spell: &Spell,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let design = &spell.design;
    let mut note = String::new();
    if let Some(damage) = design.damage {
        let rolled =
            turn.dice(damage.outcome.name()).sum(damage.dice.get() as u32, damage.die.sides())?;
        note = format!("{} {}", rolled + damage.points.get(), damage.outcome.name().to_lowercase());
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
        name: spell.title().into(),
        note: (*note).into(),
        ends: seconds.map(|seconds| caster.clock.after(seconds)),
    };
    Ok(caster.effects.add(Effect { lasting, concentration: design.concentration })?)
}

fn until_the_sun_crosses(now: Clock, rules: &HouseRules) -> i64 {
    let wait = |hour: i32| (i64::from(hour) * HOUR - now.time_of_day() - 1).rem_euclid(DAY) + 1;
    rules.rows(&SUN).iter().map(|row| wait(row.number(1))).min().unwrap_or(DAY)
}
