//! "How casting works", told with the card in hand.

use super::odds::{Amount, Attempt};
use super::{Caster, Stand, SwordWorld, Working};
use crate::dice::{Average, Power};
use crate::play::{Adviser, Choice, LessonStep, words};

pub(super) fn steps(adviser: Adviser<'_, SwordWorld>) -> Vec<LessonStep> {
    let Adviser { caster, spell, casting, rules } = adviser;
    let working = Working::new(caster, spell, casting, rules);
    vec![
        pick(caster, spell.title(), &working),
        pay(caster, &working),
        check(&working),
        resist(&working),
        effect(&working),
    ]
}

fn pick(caster: &Caster, name: &str, Working { card, .. }: &Working) -> LessonStep {
    let (class, level) = (card.class.name(), card.level.get());
    let text = format!(
        "Every spell is a fixed card. {name} needs {class} level {level}, and yours is {}.",
        caster.sheet.level(card.class)
    );
    LessonStep::new("Pick a card", text).figure(card.rank()).terms(&["Card", "Class"])
}

fn pay(caster: &Caster, working: &Working) -> LessonStep {
    let (cost, mp) = (working.quote.cost, caster.mp.get());
    let own = cost - working.from_stone;
    let mut text = match working.card.mp.get() {
        usual if usual == cost => String::new(),
        usual => format!("The card’s {usual} MP comes to {cost} for this cast. "),
    };
    if working.from_stone > 0 {
        text = format!("{text}A mako stone pays {}. ", working.from_stone);
    }
    let text = if own > mp {
        format!("{text}You need {own} MP and have {mp}, so nothing is cast or lost.")
    } else {
        format!("{text}You pay before you roll, which takes your {mp} MP to {}.", mp - own)
    };
    let terms = &["MP", "Metamagic", "Mako stone"];
    LessonStep::new("Pay for it", text).figure(format!("{cost} MP")).terms(terms)
}

fn check(working: &Working) -> LessonStep {
    let Some(bonus) = working.attempt.bonus() else {
        let text = "This card is a Minor Action: it needs no check, and its total counts as 0.";
        return LessonStep::new("Skip the check", text).terms(&["Minor Action", "Check"]);
    };
    let (figure, bonus) = (format!("2d6 {}", words::signed(bonus)), words::number(bonus));
    let fails = format!("A double 1 fails ({}).", working.quote.danger.unwrap_or_default());
    if working.card.is_bullet() {
        let text = format!(
            "The spell waits in your gun. Tap Fire in the same round: two dice plus {bonus}, \
             from Marksman, Dexterity and any other bonus. {fails}"
        );
        return LessonStep::new("Fire the bullet", text)
            .figure(figure)
            .terms(&["Bullet", "Marksman"]);
    }
    let twice =
        if let Attempt::Twice(_) = working.attempt { ", the better of two tries" } else { "" };
    let text = format!(
        "Call out two dice plus {bonus}{twice}. That is your Magic Power, with any armour \
         penalty or other modifier. {fails}"
    );
    let terms = &["Check", "Magic Power", "Double 1"];
    LessonStep::new("Roll the check", text).figure(figure).terms(terms)
}

fn resist(working: &Working) -> LessonStep {
    let (card, chance) = (&working.card, working.odds.chance());
    let defence = card.defence.name();
    let text = match working.stand {
        Stand::Accepts => "Nobody rolls against this cast.".into(),
        Stand::Refuses => "This card is for the willing only, and its target is not.".into(),
        Stand::Holds(total) => format!("You must beat the {total} that cast the other spell."),
        Stand::Evades(total) => format!("You hit if you beat their Evasion of {total}."),
        Stand::Resists(bonus) => {
            format!("They roll two dice plus {defence} {bonus}, and resist on your total or more.")
        }
        Stand::Secret => {
            let (contest, figure) = if card.is_bullet() {
                ("You must beat their Evasion.".into(), "an Evasion")
            } else {
                (format!("They roll two dice plus {defence}, and a tie resists."), "a bonus")
            };
            let likely = working.likely_targets();
            let example = likely.get(likely.len() / 2).map_or(String::new(), |it| {
                format!(" Against {figure} of {}, your chance would be {}.", it.figure, it.chance)
            });
            format!("{contest} The GM keeps their figure secret.{example}")
        }
    };
    let figure = if working.stand == Stand::Secret { "secret".into() } else { chance.to_string() };
    let terms: &[&str] =
        if card.is_bullet() { &["Evasion"] } else { &["Target resistance", "Willpower"] };
    LessonStep::new("See whether it gets through", text).figure(figure).terms(terms)
}

fn effect(Working { card, full, resisted, .. }: &Working) -> LessonStep {
    let noun = card.purpose.noun();
    let mut text = match *full {
        _ if !card.has_amount() => "It does what its card says.".into(),
        Amount::Fixed(amount) => format!("It gives {amount} {noun}, with no more dice."),
        Amount::Rolled(Power { power, bonus, threshold, .. }) => {
            let again = match threshold {
                Power::NO_CRITICALS => String::new(),
                _ => format!(" Dice of {threshold} or more roll again and add."),
            };
            format!("Read two dice on row {power} of the Power table, and add {bonus}.{again}")
        }
    };
    if *resisted != Amount::NOTHING {
        text += " If they resist, it is halved.";
    }
    let step = LessonStep::new("Apply the effect", text);
    if card.has_amount() {
        let mean = Average(full.mean());
        step.figure(format!("about {mean:.1} {noun}")).terms(&["Power", "Critical"])
    } else {
        step.terms(&["Lasting spells", "When resisted"])
    }
}
