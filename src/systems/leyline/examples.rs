//! Spells to start from.

use super::Effect::{
    Area, Create, Heal, MagicalDamage, Mass, Modify, NaturalDamage, Range, Summon, Targets,
    Transform,
};
use super::Unit::{Hours, Instant, Minutes, Rounds};
use super::runes::{Common, Rune};
use super::{Complexity, Design, Distance, Duration, Effect, Harm, Modified, Unit};
use crate::play::Example;

fn add(
    all: &mut Vec<Example<Design>>,
    &(name, about, command, domain, count, unit): &(
        &'static str,
        &'static str,
        Common,
        Common,
        i32,
        Unit,
    ),
    effects: &[Effect],
) {
    let mut design = Design {
        command: Rune::Common(command),
        domain: Rune::Common(domain),
        duration: Duration::new(count, unit),
        ..Design::default()
    };
    for &effect in effects {
        design.unwilling |= matches!(effect, Modify { steps, .. } if steps.get() < 0)
            || matches!(effect, Transform(_));
        _ = design.parts.add(effect.into());
    }
    all.push(Example { name, about, design });
}

#[rustfmt::skip]
pub(super) fn all() -> Vec<Example<Design>> {
    use Common::{Air, Animal, Body, Control, Destroy, Earth, Fire, Mind, Perceive};
    let (mut spells, one) = (Vec::new(), Targets(1.into()));
    let all = &mut spells;
    add(all, &("Candle flame", "Lights a wick at a touch.", Common::Create, Fire, 1, Instant), &[]);
    add(all, &("Fire bolt", "A fist of flame at one foe.", Common::Create, Fire, 1, Instant),
        &[one, Range(10.into()), NaturalDamage(2.into())]);
    add(all, &("Witchlight", "A spark to read by.", Common::Create, Fire, 10, Minutes),
        &[Create { size: 1.into(), complexity: Complexity::Solid }]);
    add(all, &("Mend wounds", "Makes a serious wound light.", Common::Create, Body, 1, Instant),
        &[Heal { severity: 2.into(), levels: 1.into() }]);
    add(all, &("Unseen hand", "A gust fetches the keys.", Control, Air, 1, Instant), &[Mass(1.into()), Range(10.into())]);
    add(all, &("Ox strength", "Two more Steps of Physique.", Control, Body, 3, Rounds),
        &[one, Modify { steps: 2.into(), what: Modified::Physique }]);
    add(all, &("Blind", "Takes four Steps of a foe’s Senses.", Control, Body, 3, Rounds),
        &[one, Range(3.into()), Modify { steps: (-4).into(), what: Modified::Senses }]);
    add(all, &("Sense minds", "Counts who is behind the door.", Perceive, Mind, 1, Instant), &[Area(10.into())]);
    add(all, &("Daze", "A blow that no helmet stops.", Destroy, Mind, 1, Instant),
        &[one, MagicalDamage { steps: 4.into(), harm: Harm::NonLethal }]);
    add(all, &("Toad", "An hour as something humbler.", Common::Transform, Body, 1, Hours), &[one, Transform(2.into())]);
    add(all, &("Call a steed", "A horse from beyond the hills.", Control, Animal, 1, Instant),
        &[Summon { size: 5.into(), distance: Distance::Far }]);
    add(all, &("Stone wall", "Grand, and likely to burn you.", Common::Create, Earth, 1, Hours),
        &[Range(10.into()), Create { size: 6.into(), complexity: Complexity::Solid }]);
    add(all, &("Charm warts", "A learned spell: it needs no Magic.", Destroy, Body, 1, Instant), &[]);
    if let Some(last) = spells.last_mut() {
        last.design.learned = true;
    }
    spells
}
