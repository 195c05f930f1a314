//! Aiming from the Party page: each target's own figures, and the lasting spells that change them.

use super::effects::{self, Effect};
use super::list::same_name;
use super::tables::{Boon, Purpose};
use super::{Card, Caster, Casting, Modifier, Spell, SwordWorld, Target, list};
use crate::play::{self, HouseRules, SpellOn};

type Person = play::Target<SwordWorld>;

/// What a caster's own spells call `person`.
fn name_of(person: &Person) -> &str {
    if person.is_caster { Target::CASTER } else { &person.name }
}

/// Whether the caster's own side lets `card` through. One that neither helps nor harms on its face
/// is taken to be hostile if it is aimed at another side too.
fn is_welcome(card: &Card, people: &[Person]) -> bool {
    let harms = card.purpose == Purpose::Damage || card.bonus.get() < 0;
    !harms && (card.suits_friends() || people.iter().all(|person| person.is_ally))
}

/// A spell on `person` to dispel: the one that is chosen already, or else the newest that the
/// caster has noted. With none, the GM rules on it.
fn spell_on(person: &Person, caster: &Caster, casting: &Casting) -> Target {
    let on_them = caster.effects.with_ids().filter(|(_, it)| same_name(&it.on, name_of(person)));
    match on_them.max_by_key(|(id, _)| casting.contests(*id)) {
        Some((id, effect)) => Target::spell(id, effect),
        None => Target { name: name_of(person).into(), ..Target::default() },
    }
}

pub(super) fn aim(
    caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    people: &[Person],
    rules: &HouseRules,
) {
    let card = list::card_of(spell, rules);
    let target = |person: &Person| {
        if card.dispels(&spell.name) {
            return Target { is_picked: true, ..spell_on(person, caster, casting) };
        }
        let from_sheet = person.caster.as_ref().map(|it| it.sheet.defence(card.defence).total());
        Target {
            name: name_of(person).into(),
            resistance: person.resistance.or(from_sheet).map(Modifier::new),
            evasion: person.dodge.map(Modifier::new),
            willing: person.is_ally && is_welcome(&card, people),
            is_picked: true,
            ..Target::default()
        }
    };
    // With no target, a card that is for its caster alone goes on them.
    let people = if card.is_for_caster() { &[] } else { people };
    casting.targets = people.iter().map(target).collect();
    (casting.aim.resistance, casting.aim.evasion) = (None, None);
    casting.pay_for_no_more_than_listed();
}

/// Every lasting spell on `person`, whoever keeps track of it, as if it were on one "Me". A spell
/// that two casters have noted counts once, and one that ends within `delay` seconds not at all.
fn spells_on<'a>(
    person: &'a Person,
    caster: &'a Caster,
    under: impl Iterator<Item = &'a SpellOn<SwordWorld>>,
    delay: i64,
) -> Vec<Effect> {
    let mut found: Vec<Effect> = Vec::new();
    let mut note = |keeper: &Caster, is_on_them: &dyn Fn(&Effect) -> bool| {
        let lasts = |effect: &&Effect| !effect.lasting.expired(keeper.clock.after(delay));
        let kept = keeper.effects.iter().filter(lasts).filter(|effect| is_on_them(effect));
        let kept = kept.map(|effect| Effect { on: Target::CASTER.into(), ..effect.clone() });
        let new: Vec<Effect> = kept.filter(|effect| !found.contains(effect)).collect();
        found.extend(new);
    };
    note(caster, &|effect| same_name(&effect.on, name_of(person)));
    if let Some(own) = &person.caster {
        note(own, &|effect| same_name(&effect.on, Target::CASTER));
    }
    for SpellOn { spell, by, .. } in under {
        note(by, &|effect| effect.watched() == *spell);
    }
    found
}

/// Adds the lasting spells on each target to the figures that [`aim`] gave them.
pub(super) fn aim_under(
    caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    people: &[Person],
    under: &[SpellOn<SwordWorld>],
    rules: &HouseRules,
) {
    let card = list::card_of(spell, rules);
    let (defence, delay) = (card.defence, caster.delay(&card));
    for (position, (person, target)) in people.iter().zip(casting.targets.iter_mut()).enumerate() {
        let spells =
            spells_on(person, caster, under.iter().filter(|on| on.target == position), delay);
        let net = |boon| effects::net(&spells, Target::CASTER, boon);
        let raised = |figure: Modifier, boon| Modifier::new(figure.get() + net(boon));
        target.resistance = target.resistance.map(|figure| raised(figure, defence.boon()));
        target.evasion = target.evasion.map(|figure| raised(figure, Boon::Evasion));
        target.reduction = Some(net(Boon::Reduction).into());
    }
}
