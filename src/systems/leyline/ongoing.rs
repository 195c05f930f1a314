//! Spells that last: beginning and ending them, and Infusing and Maintaining them.

use super::roll::Outcome;
use super::rulings::MAINTAINING;
use super::{
    Attempt, Caster, Damage, Duration, Effect, Finished, Hold, Ongoing, Refusal, Terms, Throw,
    tables,
};
use crate::play::{Halt, HouseRules, Int, Lasting, ListFull, Role, Turn, words};

/// Starts a spell's Duration, and gives it as its targets' cards know it.
pub(super) fn begin(
    caster: &mut Caster,
    finished: &Finished,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<Lasting, ListFull> {
    let (spell, design) = (&finished.spell, &finished.spell.design);
    let duration = design.duration;
    let creates = design.has(|effect| matches!(effect, Effect::Create { .. }));
    let note = match (design.has(Effect::changes_target), creates) {
        (true, true) => "The target reverts and the creation vanishes when it ends.",
        (true, false) => "The target reverts when it ends.",
        (false, true) => "The creation vanishes when it ends.",
        (false, false) => "",
    };
    let ends =
        duration.is_timed().then(|| caster.clock.after(duration.seconds(tables::round(rules))));
    turn.event(&format!("Duration: {}", duration.written()));
    caster.last_serial = caster.last_serial.wrapping_add(1);
    let lasting = Lasting { name: spell.title().into(), note: note.into(), ends };
    let damage = design.parts.iter().filter_map(|part| Damage::of(part.effect, rules));
    let ongoing = Ongoing {
        serial: caster.last_serial,
        lasting,
        hold: Hold::Duration,
        shifts: design.shifts().into(),
        damage: damage.collect(),
        began: caster.clock,
        namesakes: finished.namesakes,
    };
    let (before, on_cards) = (caster.clone(), ongoing.on_cards());
    caster.ongoing.add(ongoing)?;
    for shift in design.shifts() {
        turn.event_as(Role::Effect, &shift.between(&before, caster));
    }
    for meaning in caster.helplessness() {
        if !before.helplessness().any(|already| already == meaning) {
            turn.event_as(Role::Mishap, meaning);
        }
    }
    Ok(on_cards)
}

impl Ongoing {
    /// The spell as the Party page lists it. One that has lapsed stays listed while it can still be
    /// Maintained.
    pub(super) fn on_cards(&self) -> Lasting {
        let mut lasting = self.lasting.clone();
        if self.hold != Hold::Duration {
            lasting.ends = None;
        }
        if self.namesakes.get() > 0 {
            lasting.name =
                format!("{} ({})", lasting.name, self.namesakes.get() + 1).as_str().into();
        }
        lasting
    }
}

fn find(caster: &Caster, serial: u32) -> Result<usize, Refusal> {
    caster.ongoing.iter().position(|spell| spell.serial == serial).ok_or(Refusal::AlreadyEnded)
}

pub(super) fn end_all(
    caster: &mut Caster,
    role: Role,
    turn: &mut Turn<'_>,
    ends: impl Fn(&Ongoing) -> bool,
) {
    caster.ongoing.retain(|spell| {
        if ends(spell) {
            let Lasting { name, note, .. } = &spell.lasting;
            turn.event_as(
                role,
                &match note.strip_suffix(" when it ends.") {
                    None | Some("") => format!("{name} ends"),
                    Some(result) => format!("{name} ends. {result}"),
                },
            );
        }
        !ends(spell)
    });
}

pub(super) fn end(
    caster: &mut Caster,
    serial: u32,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.title(&format!("End {}", caster.ongoing[find(caster, serial)?].lasting.name));
    end_all(caster, Role::Detail, turn, |spell| spell.serial == serial);
    Ok(())
}

pub(super) fn maintain(
    caster: &mut Caster,
    serial: u32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    caster.can_maintain()?;
    // A doubt whose spells have all ended does not pass to this one.
    caster.shaken = caster.must_concentrate();
    let spell = &mut caster.ongoing[index];
    if spell.hold != Hold::Lapsed {
        return Err(Refusal::NotLapsed.into());
    }
    spell.hold = Hold::Maintained;
    turn.title(&format!("Maintain {}", spell.lasting.name));
    turn.event(&caster.cost_of_maintaining(rules));
    Ok(())
}

impl Caster {
    /// How many castings of that `name` come before a new one, among those still at work. It tells
    /// them apart on the Party page, where each may be on someone else.
    pub(super) fn namesakes(&self, name: &str) -> Int<0, 999> {
        let alike = self.ongoing.iter().filter(|spell| *spell.lasting.name == *name);
        alike.map(|spell| spell.namesakes.get() + 1).max().unwrap_or(0).into()
    }

    /// What the Maintained spells take, in words.
    pub fn cost_of_maintaining(&self, rules: &HouseRules) -> String {
        let from = if rules.departs(&MAINTAINING) {
            "every action beyond walking and talking"
        } else {
            "Magic"
        };
        format!("Maintaining takes {} from {from}", words::count(self.maintained(), "Step"))
    }

    /// Lets the newest Maintained spells lapse if the limit has fallen from `old_most` to below
    /// their number, and names them.
    pub(super) fn shed_maintained(&mut self, old_most: i32) -> Vec<String> {
        let mut names = Vec::new();
        while self.most_maintained() < old_most.min(self.maintained())
            && let Some(spell) = self.ongoing.iter_mut().rfind(|it| it.hold == Hold::Maintained)
        {
            spell.hold = Hold::Lapsed;
            names.push(spell.lasting.name.to_string());
        }
        names
    }
}

/// RULING (Duration): an Infusion misses and explodes as a spell does, but only a critical failure
/// ends the spell. A Maintained spell has not ended, so it can be Infused, and then runs by itself
/// again.
pub(super) fn infuse(
    caster: &mut Caster,
    serial: u32,
    added: Duration,
    terms: Terms,
    throw: Option<Throw>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let index = find(caster, serial)?;
    let spell = &caster.ongoing[index];
    let ends = spell.infusable_end().ok_or(Refusal::CannotInfuse)?.max(caster.clock);
    turn.title(&format!("Infuse {}", spell.lasting.name));
    match Attempt::infusion(caster, added, terms, rules).make(caster, throw, rules, turn)?.outcome {
        Outcome::Success => {
            let spell = &mut caster.ongoing[index];
            spell.lasting.ends = Some(ends.after(added.seconds(tables::round(rules))));
            spell.hold = Hold::Duration;
            turn.event_as(Role::Effect, &spell.lasting.time_left(caster.clock));
        }
        Outcome::Blast => end_all(caster, Role::Mishap, turn, |spell| spell.serial == serial),
        _ => {}
    }
    Ok(())
}
