//! Pools that follow the sheet, and spells that a caster casts on themselves.

use spellwright::play::{MINUTE, System};
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::living::Living;
use spellwright::systems::titan::scores::Score;
use spellwright::systems::titan::{Flaw, Titan, TitanMagic, Trace, Trait};

use crate::support::assert_says;
use crate::{Table, doing, plain};

fn set(table: &mut Table, of: Trait, level: i32) -> i32 {
    table.edit_caster(|caster| caster.sheet.traits[of].set(level));
    table.mp()
}

#[test]
fn a_full_pool_stays_full_and_none_passes_its_maximum() {
    let mut table = plain();
    assert_eq!([set(&mut table, Trait::Iq, 9), set(&mut table, Trait::Magery, 1)], [11, 10]);
    assert_eq!(set(&mut table, Trait::ExtraMp, 5), 15);
    table.edit_caster(|caster| caster.mp.set(12));
    assert_eq!([set(&mut table, Trait::Iq, 12), set(&mut table, Trait::Iq, 4)], [12, 10]);
    table.edit_caster(|caster| caster.mp.set(-3));
    assert_eq!(set(&mut table, Trait::Iq, 12), -3);
    table.edit_caster(|caster| caster.mp.set(500));
    assert_eq!(table.mp(), 18);
    let living = Living { hp: 9.into(), mp: 50.into(), ..Living::default() };
    table.edit_caster(|caster| caster.living.add(living).unwrap());
    assert_eq!(table.player.caster.living[0].mp.get(), 9);
}

#[test]
fn mp_that_an_old_save_holds_past_its_maximum_cannot_be_spent() {
    let mut table = plain();
    table.train(Trait::Iq, 1);
    assert_eq!(TitanMagic::status(&table.player.caster), "3 of 3 MP");
    table.design().dice.set(4);
    assert_eq!(table.flaws(), [Flaw::Overdraft]);
    table.wait(1);
    assert_eq!(table.mp(), 3);
}

#[test]
fn the_best_spell_on_the_caster_enters_their_rolls_while_it_lasts() {
    let mut table = doing("Augeo Ignem", Kind::Roll, 3, 0);
    table.player.casting.raises = Some(Score::Casting);
    table.cast(&[3, 3, 3]);
    table.design().effects[0].amount.set(2);
    table.cast(&[3, 3, 3]);
    assert_eq!(table.figures().1, 16 + 3);
    table.wait(MINUTE - 1);
    assert_eq!(table.figures().1, 16 + 2);
    table.wait(1);
    assert_eq!(table.figures().1, 16);
}

#[test]
fn a_raised_iq_helps_the_casting_and_soul_rolls_but_adds_no_mp() {
    let mut table = doing("Augeo Intellectus", Kind::Enhance, 2, 0);
    table.player.casting.raises = Some(Score::Iq);
    table.cast(&[3, 3, 3]);
    assert_eq!(TitanMagic::status(&table.player.caster), "14 of 14 MP");
    table.player.draft = plain().player.draft;
    table.player.caster.mp.set(0);
    assert_eq!((table.figures().1, table.bill().soul_target(&table.player.caster)), (18, Some(14)));
}

#[test]
fn a_cure_lowers_the_casters_damage_only_when_it_is_meant_for_them() {
    let mut table = doing("Percuro Animatio", Kind::Heal, 4, 0);
    table.through(Titan::Asura, 14);
    (table.player.caster.wounds, table.player.casting.heals_self) = (6.into(), true);
    assert_says(&table.cast(&[3, 3, 3]), "Your HP 5 → 9");
    table.cast(&[3, 3, 3]);
    assert_eq!(table.player.caster.health(), "9 of 11 HP");
}

#[test]
fn a_printed_card_leaves_out_todays_state() {
    let mut table = plain();
    let rested = table.quote();
    let mut backfire = Trace::default();
    backfire.lasting.note = "−1 to cast spells".into();
    table.player.caster.backfires.add(backfire).unwrap();
    (table.player.caster.mp, table.player.casting.modifier) = (0.into(), (-2).into());
    assert_eq!((table.figures().1, table.flaws()), (13, vec![Flaw::Overdraft]));
    TitanMagic::for_paper(&mut table.player.caster, &mut table.player.casting);
    assert_eq!(table.quote(), rested);
}
