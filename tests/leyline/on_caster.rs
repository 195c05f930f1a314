//! Spells that casters cast on themselves.

use spellwright::play::{Entry, Role};
use spellwright::systems::leyline::TypedCritical::{Neither, Success};
use spellwright::systems::leyline::{Action, Attribute, Effect, Modified, Total, Unit};

use crate::support::assert_says;
use crate::{Table, heal, spell};

impl Table {
    /// Casts a Modification of the caster for a minute, with no Exhaustion, and clears the builder.
    fn modify(&mut self, what: Modified, skill: &str, steps: i32) -> Entry {
        let blank = self.design().clone();
        let mut modifying =
            spell(&[Effect::Modify { steps: steps.into(), what }]).lasting(1, Unit::Minutes);
        modifying.design().parts[0].skill = skill.into();
        modifying.design().on_caster = true;
        *self.design() = modifying.design().clone();
        let entry = self.cast_total(99, Success);
        *self.design() = blank;
        entry
    }
}

#[test]
fn a_modification_of_the_caster_changes_their_rolls_while_it_lasts_or_is_maintained() {
    let mut table = Table::new();
    assert_eq!(table.modify(Modified::Physique, "", 2).headline(), "It works: Physique 4 → 6");
    assert_eq!(table.play(&Action::Resist(Attribute::Physique), &[4, 3, 3]).total, Some(6));
    for (action, physique) in [
        (Action::Wait { seconds: 60 }, 4),
        (Action::Maintain { serial: 1 }, 6),
        (Action::End { serial: 1 }, 4),
    ] {
        table.play(&action, &[]);
        assert_eq!(table.caster().attribute_now(Attribute::Physique), physique, "{action:?}");
    }
}

#[test]
fn a_modification_of_someone_else_leaves_the_caster_alone() {
    let raise = Effect::Modify { steps: 2.into(), what: Modified::Will };
    let mut table = spell(&[raise]).lasting(1, Unit::Minutes);
    table.cast_total(30, Neither);
    assert_eq!(table.caster().attribute_now(Attribute::Will), 6);
}

#[test]
fn raised_magic_adds_to_the_step_and_unbalances_until_the_mind_is_raised_too() {
    let mut table = Table::new();
    table.modify(Modified::Magic, "", 2);
    // Magic 6 is above Insight 5 and Knowledge 4.
    assert_eq!((table.figure(Total::Step), table.difficulty()), (9, 4 + 2 + 4));
    assert_eq!(table.shared().chance, table.quote().chance);
    table.modify(Modified::Knowledge, "", 2);
    assert_eq!(table.difficulty(), 4 + 2);
}

#[test]
fn a_rune_or_a_learned_spell_can_be_modified_by_name() {
    let mut table = Table::new();
    assert_says(&table.modify(Modified::Skill, "Fire", -2), "Fire 3 → 1");
    assert_eq!(table.figure(Total::Step), 4 + 1);
    assert_says(&table.modify(Modified::Skill, "Charm warts", 3), "Charm warts 2 → 5");
    assert_says(&table.modify(Modified::Skill, "", 1), "A Skill +1 Steps");
    (table.player.draft.name, table.design().learned) = ("Charm warts".into(), true);
    assert_eq!(table.figure(Total::Step), 4 + 5);
}

#[test]
fn nothing_goes_below_step_zero_where_senses_means_no_perception() {
    let entry = Table::new().modify(Modified::Senses, "", -9);
    assert_eq!(entry.headline(), "It works: Senses 5 → 0");
    assert!(entry.events_as(Role::Mishap).eq(["At Senses 0, you perceive nothing"]));
}

#[test]
fn lowering_ones_own_magic_lets_go_of_what_it_can_no_longer_maintain() {
    let mut table = Table::new();
    table.modify(Modified::Will, "", 1);
    table.play(&Action::Wait { seconds: 60 }, &[]);
    table.play(&Action::Maintain { serial: 1 }, &[]);
    assert_says(&table.modify(Modified::Magic, "", -4), "too little Magic to Maintain it");
    assert_eq!(table.caster().maintained(), 0);
}

#[test]
fn healing_oneself_takes_off_a_wound_for_each_level() {
    for (on_caster, wounds) in [(true, 1), (false, 3)] {
        let mut table = spell(&[heal(3, 2)]);
        table.caster().wounds.set(3);
        table.design().on_caster = on_caster;
        table.cast_total(30, Neither);
        assert_eq!(table.caster().wounds.get(), wounds);
    }
}
