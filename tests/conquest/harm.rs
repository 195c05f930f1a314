//! Damage that lasts.

use spellwright::dice::RandomDice;
use spellwright::systems::conquest::Action;
use spellwright::systems::conquest::rulings::{FADING, LASTING_DAMAGE};
use spellwright::systems::conquest::tables::{Duration, Lingering, Outcome};

use crate::Table;

/// A Fire bolt of 3d6 that lasts, about to be cast for 20 Mana.
fn burning(duration: Duration, lingering: Lingering) -> Table {
    let mut table = Table::new();
    table.design().duration = duration;
    table.damage().lingering = Some(lingering);
    table.costing(20);
    table
}

/// The same, cast for 4 rounds.
fn four_rounds(lingering: Lingering) -> Table {
    let mut table = burning(Duration::FewRounds, lingering);
    table.cast(&[80, 1, 1, 1, 3]);
    table
}

impl Table {
    fn next_damage(&self) -> Option<String> {
        self.player.caster.effects[0].next_damage(self.player.caster.clock, &self.rules)
    }
}

#[test]
fn lasting_damage_is_rolled_in_each_round_of_the_spell() {
    let mut table = four_rounds(Lingering::Escapable);
    assert_eq!(table.player.caster.each_round(&table.rules), "More damage to come from Fire bolt");
    let prompt = table.prompt(&Action::Wait { seconds: 6 }, &[]);
    assert_eq!((&*prompt.stage, prompt.count, prompt.sides), ("Fire bolt, round 2", 3, 6));
    assert_eq!(table.wait(6, &[6, 2, 3]).headline(), "6 s later: 11 damage from Fire bolt");
    let entry = table.wait(3600, &[1, 2, 3, 4, 5, 6]);
    assert_eq!(entry.events, ["21 damage from Fire bolt over 2 rounds", "Fire bolt ends"]);
}

#[test]
fn leaving_the_area_escapes_it_unless_it_is_the_kind_that_fades() {
    let mut table = four_rounds(Lingering::Escapable);
    let id = table.player.caster.effects.ids()[0];
    let entry = table.play(&Action::Escape { id, escaped: true }, &[]);
    assert_eq!((&*entry.verdict, table.next_damage()), ("Everyone has left its area", None));
    assert!(table.wait(12, &[]).is_idle());
    table.play(&Action::Escape { id, escaped: false }, &[]);
    assert_eq!(table.wait(6, &[1, 1, 2]).events, ["4 damage from Fire bolt"]);

    assert_eq!(
        four_rounds(Lingering::Fading).refused(&Action::Escape { id, escaped: true }),
        "That spell has no damage to escape by leaving."
    );
}

#[test]
fn fading_damage_falls_evenly_or_halves() {
    // Of 13, three quarters, a half and a quarter are 9.75, 6.5 and 3.25.
    for (reading, next, dealt) in [
        ("Falls evenly to nothing", "3d6 damage × 3/4 (house)", [10, 7, 3]),
        ("Halves each round", "3d6 damage ÷ 2 (GM)", [6, 3, 1]),
    ] {
        let mut table = four_rounds(Lingering::Fading);
        table.choose(&FADING, reading);
        assert_eq!(table.next_damage().unwrap(), next);
        for damage in dealt {
            assert_eq!(
                table.wait(6, &[6, 4, 3]).events,
                [format!("{damage} damage from Fire bolt")]
            );
        }
        assert_eq!(table.wait(6, &[]).events, ["Fire bolt ends"]);
    }
}

#[test]
fn permanent_damage_that_fades_halves_until_nothing_is_left() {
    let mut table = burning(Duration::Permanent, Lingering::Fading);
    table.cast(&[80, 1, 1, 1]);
    // 18 halves to 9, 4, 2 and 1.
    assert_eq!(table.wait(3600, &[6; 12]).events, ["16 damage from Fire bolt over 4 rounds"]);
    assert_eq!(table.next_damage(), None);
}

#[test]
fn more_than_ten_rounds_at_once_give_their_average() {
    // 3d6 averages 10.5. Fading, rounds 2 to 100 keep 99% down to 1%, which is 49.5 whole rolls.
    for (lingering, average) in [(Lingering::Escapable, 1040), (Lingering::Fading, 520)] {
        let mut table = burning(Duration::Deka, lingering);
        table.cast(&[80, 1, 1, 1]);
        let entry = table.play(&Action::Rest { hours: 1.into() }, &[]);
        let event = format!("{average} damage on average from Fire bolt over 99 rounds");
        assert_eq!(entry.events[0], event);
    }
}

#[test]
fn however_the_clock_is_moved_each_round_does_its_damage_once() {
    let mut table = burning(Duration::Minute, Lingering::Escapable);
    table.cast(&[80, 1, 1, 1]);
    let mut dice = RandomDice::seeded(4);
    for _ in 0..50 {
        let (mut caster, mut faces) = (table.player.caster.clone(), 0);
        while !caster.effects.is_empty() {
            let wait = Action::Wait { seconds: (dice.bits() % 25) as u32 };
            let rolls = table.trial(&mut caster, &wait, &mut dice).unwrap().rolls;
            faces += rolls.iter().map(|roll| roll.faces.len()).sum::<usize>();
        }
        assert_eq!(faces, 9 * 3);
    }
}

#[test]
fn healing_is_rolled_once_and_so_is_damage_by_a_house_rule() {
    let mut table = burning(Duration::Minute, Lingering::Escapable);
    table.damage().outcome = Outcome::Healing;
    table.cast(&[80, 1, 1, 1]);
    assert!(table.wait(6, &[]).is_idle());

    let mut table = four_rounds(Lingering::Escapable);
    table.choose(&LASTING_DAMAGE, "Is rolled only at the cast");
    assert!(table.wait(6, &[]).is_idle());
}
