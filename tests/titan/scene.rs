use spellwright::play::{Id, Lasting};
use spellwright::systems::titan::effects::{Effect, Kind};
use spellwright::systems::titan::living::Living;
use spellwright::systems::titan::potions::Potion;
use spellwright::systems::titan::soul::Loss;
use spellwright::systems::titan::{Action, Awaiting, Block, Caster, Mark, Refusal, Trace};

use crate::{Table, first, plain};

/// A caster with two of everything that a spell can leave behind.
fn burdened() -> Table {
    let mut table = plain();
    let caster = &mut table.player.caster;
    for name in ["Glow", "Gloom"] {
        let lasting = Lasting { name: name.into(), ..Lasting::default() };
        let trace = Trace {
            lasting,
            subject: "the well".into(),
            mark: Mark::new(9, 2),
            ..Trace::default()
        };
        caster.effects.add(trace.clone()).unwrap();
        caster.backfires.add(trace.clone()).unwrap();
        caster.readings.add(trace.clone()).unwrap();
        caster.potions.add(Potion { trace, ..Potion::default() }).unwrap();
        caster.losses.add(Loss::default()).unwrap();
        caster.blocks.add(Block::default()).unwrap();
        let living = Living { name: name.into(), birth: Some(9.into()), ..Living::default() };
        caster.living.add(living).unwrap();
    }
    table
}

fn counts(caster: &Caster) -> [usize; 7] {
    let Caster { effects, backfires, losses, blocks, readings, potions, living, .. } = caster;
    [
        effects.len(),
        backfires.len(),
        losses.len(),
        blocks.len(),
        readings.len(),
        potions.len(),
        living.len(),
    ]
}

#[test]
fn ending_anything_is_logged_and_a_second_tap_does_not_end_the_next() {
    let id = first();
    let endings = [
        (Action::EndEffect { id }, "End Glow", Refusal::SpellEnded),
        (Action::StrikeBackfire { id }, "Strike out a backfire", Refusal::BackfireGone),
        (Action::StrikeLoss { id }, "Strike out a soul loss", Refusal::LossRegained),
        (Action::RemoveBlock { id }, "Remove a rune block", Refusal::BlockGone),
        (Action::ForgetReading { id }, "Forget the Mensa on the well", Refusal::ReadingForgotten),
        (Action::DiscardPotion { id }, "Discard Glow", Refusal::PotionGone),
        (Action::DismissLiving { id }, "Dismiss Glow", Refusal::SpellEnded),
    ];
    for (list, (action, title, refusal)) in endings.into_iter().enumerate() {
        let mut table = burdened();
        assert_eq!(table.play(&action, &[]).title, title);
        let mut left = [2; 7];
        left[list] = 1;
        assert_eq!(counts(&table.player.caster), left, "{title}");
        assert_eq!(table.refused(&action), refusal.to_string());
    }
}

#[test]
fn a_dismissed_spells_birth_does_not_pass_to_the_next() {
    let mut table = burdened();
    table.play(&Action::DismissLiving { id: first() }, &[]);
    let birth = Action::Birth { id: first(), margin: None };
    assert_eq!(table.refused(&birth), "That spell is already settled.");
}

#[test]
fn a_fresh_potion_awaits_first_and_then_a_birth() {
    let mut caster = burdened().player.caster;
    assert_eq!(caster.awaiting(), Some(Awaiting::Sealing));
    caster.potions.iter_mut().for_each(|potion| potion.sealed = true);
    assert_eq!(caster.awaiting(), Some(Awaiting::Birth));
    caster.living.iter_mut().for_each(|living| living.birth = None);
    assert_eq!(caster.awaiting(), None);
}

#[test]
fn lifting_starts_from_the_oldest_backfire() {
    let caster = burdened().player.caster;
    assert_eq!(caster.next_to_lift(), Some(first()));
    let lift = Effect::new(Kind::Lift, 9, 0);
    assert_eq!(caster.new_effect(Kind::Lift), lift);
    assert_eq!(caster.lifting_spell(Id::default()).design.effects[..], [lift]);
    assert_eq!(plain().player.caster.next_to_lift(), None);
}
