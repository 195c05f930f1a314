//! Setting a spell to the figures of a wish, and placing a wager on one from the grimoire.

use super::advice::Adviser;
use super::draw::{self, MOST_DICE};
use super::rulings::ROUND;
use super::tables::{Duration, Magic, Range, Size, SubElement};
use super::{Caster, Casting, Design, Spell, price};
use crate::play::grimoire::{Figure, Idea, IdeaKind, Length};
use crate::play::{Choice, HouseRules};

/// Below this chance of working at once, a spell that can wait is opened as a ritual.
const FAIR_CHANCE: f64 = 0.5;

/// Whether it is over at once, whatever is paid for its duration.
fn is_instant(design: &Design) -> bool {
    let is_done_at_once = design.attacks()
        || design.uses(SubElement::HealSimpleForms)
        || design.uses(SubElement::TeleportThings)
        || design.counters();
    design.duration == Duration::Seconds && is_done_at_once
}

/// Whether it works on a spell as it is cast or on the caster's pool, and so has no dimensions.
fn is_about_mana(design: &Design) -> bool {
    (design.counters() && design.interrupt) || design.moves_mana()
}

fn uses_force(design: &Design) -> bool {
    design.parts.iter().any(|part| part.needs().magic == Magic::Force.name())
}

pub(super) fn apply(
    figure: Figure,
    spell: &mut Spell,
    casting: &mut Casting,
    rules: &HouseRules,
) -> Option<String> {
    if let Figure::Dice { count, sides: None | Some(6) } = figure {
        casting.set_wished_dice(count.min(MOST_DICE));
        return Some(format!("{} to draw", draw::count(casting.dice.get())));
    }
    let sum = |design: &Design| {
        let design = Design { total: None, ..design.clone() };
        price::cost(&Spell { design, ..Spell::default() }, None, rules).total()
    };
    let before = spell.design.total.map(|_| sum(&spell.design));
    let set = set_column(figure, &mut spell.design, rules)?;
    // The GM's total was for the spell as it stood, so it moves as the table's sum does.
    let change = before.map_or(0, |before| sum(&spell.design) - before);
    if let Some(total) = &mut spell.design.total {
        total.shift(change);
    }
    Some(set)
}

fn set_column(figure: Figure, design: &mut Design, rules: &HouseRules) -> Option<String> {
    let size = |design: &Design| {
        let article = if design.size == Size::Apple { "an" } else { "a" };
        format!("the size of {article} {}", design.size.name().to_lowercase())
    };
    match figure {
        _ if is_about_mana(design) => None,
        Figure::Targets(1) => Some("1 target".into()),
        Figure::Targets(count) => {
            design.size = design.size.max(Size::first_enough(|size| size.bulk().people >= count));
            design.range = design.range.max(Range::Touch);
            Some(format!("{} for {count} targets", size(design)))
        }
        Figure::Size(across) => {
            let centimetres = across.in_units_of(Length::CENTIMETRE);
            design.size = Size::first_enough(|size| size.bulk().centimetres >= centimetres);
            Some(size(design))
        }
        Figure::Weight(weight) if uses_force(design) => {
            design.size = Size::first_enough(|size| size.bulk().pounds >= weight.pounds());
            Some(size(design))
        }
        Figure::Distance(distance) => {
            design.range = Range::first_enough(|range| range.metres() >= distance.metres());
            Some(format!("range {}", design.range.name().to_lowercase()))
        }
        Figure::Duration(period) if !is_instant(design) => {
            let seconds = period.seconds(rules.number(&ROUND).into()).unwrap_or(i64::MAX);
            design.duration = Duration::first_enough(|duration| duration.next_band() > seconds);
            Some(format!("a duration of {}", design.duration.name().to_lowercase()))
        }
        Figure::Dice { .. } | Figure::Weight(_) | Figure::Duration(_) => None,
    }
}

/// Draws the dice that serve best within the player's risk, unless they asked for a number. A spell
/// that would seldom work so is made a ritual, though an attack only if it could never work.
pub(super) fn fit(
    idea: Idea,
    caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    rules: &HouseRules,
) {
    if casting.has_wished_dice {
        return;
    }
    let adviser = Adviser { caster, spell, casting, rules };
    let draw = adviser.best_draw();
    let works = draw.as_ref().map_or(0.0, |draw| draw.works.get());
    let can_wait = if idea.kind() == IdeaKind::Attack { works <= 0.0 } else { works < FAIR_CHANCE };
    let ritual = can_wait.then(|| adviser.ritual(true)).flatten();
    if let Some(way) = ritual.filter(|ritual| ritual.works.get() > works).or(draw) {
        let usual_dice = casting.usual_dice();
        *casting = way.casting;
        casting.aim.usual_dice = Some(usual_dice);
    }
}
