//! What a result leads with, and what a prompt for real dice says.

use spellwright::play::{Context, Entry, Role, Wanted};
use spellwright::systems::leyline::TypedCritical::{Failure, Neither};
use spellwright::systems::leyline::{Action, Attribute, Duration, Terms, Throw, Unit};

use crate::{Table, against, heal, spell};

fn events(entry: &Entry, role: Role) -> Vec<&str> {
    entry.events_as(role).collect()
}

fn prompt(mut table: Table, action: &Action) -> Wanted {
    table.player.play(action, Context { rules: &table.rules, dice: None, now: 0 }).unwrap();
    table.player.journal.wanted().unwrap().clone()
}

#[test]
fn a_cast_leads_with_its_outcome_and_a_burn_is_a_mishap() {
    for (total, critical, headline, mishaps) in [
        (12, Neither, "It works", 0),
        (11, Neither, "It fails", 0),
        (2, Neither, "It backfires", 1),
        (14, Failure, "It explodes", 1),
    ] {
        let entry = against(12).cast_total(total, critical);
        assert_eq!((&*entry.headline(), &*entry.needed), (headline, "12 or more"));
        assert_eq!(events(&entry, Role::Price), ["Exhaustion 0 → 1"]);
        assert_eq!(events(&entry, Role::Mishap).len(), mishaps, "{headline}");
    }
}

#[test]
fn a_healing_joins_the_headline() {
    let entry = spell(&[heal(3, 2)]).cast_total(30, Neither);
    assert_eq!(entry.headline(), "It works: Grave → Light for good");
}

#[test]
fn an_unwilling_target_may_still_resist() {
    let mut table = Table::new();
    table.design().unwilling = true;
    assert_eq!(table.cast_total(30, Neither).headline(), "It works unless resisted");
}

#[test]
fn an_infusion_leads_with_the_time_left_and_losing_the_spell_is_a_mishap() {
    let mut table = Table::new().lasting(1, Unit::Minutes);
    table.cast_total(20, Neither);
    let infusion = |critical| Action::Infuse {
        serial: 1,
        added: Duration::new(1, Unit::Minutes),
        terms: Terms::default(),
        throw: Some(Throw { total: 20.into(), critical }),
    };
    assert_eq!(table.play(&infusion(Neither), &[]).headline(), "It works: 2 min left");
    assert_eq!(events(&table.play(&infusion(Failure), &[]), Role::Mishap)[1], "Candle flame ends");
}

#[test]
fn resting_and_resisting_say_what_they_came_to() {
    let mut table = Table::new();
    table.caster().exhaustion.set(3);
    let rest = table.play(&Action::Rest { hours: 2.into() }, &[]);
    assert_eq!(rest.headline(), "You rest: Exhaustion 3 → 1");
    let resist = table.play(&Action::Resist(Attribute::Will), &[3, 4, 5]);
    assert_eq!(resist.headline(), "Your Will roll is 8");
}

#[test]
fn a_prompt_for_real_dice_gives_the_step_and_the_difficulty() {
    let cast = prompt(against(12), &against(12).action());
    assert_eq!((&*cast.action, &*cast.stage), ("Candle flame", "Step 7 against Difficulty 12"));
    let resist = prompt(Table::new(), &Action::Resist(Attribute::Will));
    assert_eq!((&*resist.purpose, &*resist.stage), ("Will roll", "Step 6"));
}
