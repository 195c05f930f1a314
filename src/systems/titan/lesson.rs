//! "How casting works", told with the spell in hand.

use super::advice::Adviser;
use super::landing;
use super::plan::Plan;
use super::roll::{LEAST_SKILL, needed};
use crate::play::{Choice, Int, LessonStep, Quote, words};

pub(super) fn steps(adviser: Adviser<'_>, quote: &Quote) -> Vec<LessonStep> {
    let plan = adviser.plan();
    vec![
        phrase(adviser, &plan),
        energy(&plan),
        payment(adviser, &plan, quote),
        roll(&plan, quote),
        answer(adviser),
    ]
}

fn phrase(adviser: Adviser<'_>, plan: &Plan<'_>) -> LessonStep {
    let rule = "A spell is a sentence with at least a verb and a noun.";
    let meanings = words::joined(plan.said.iter().map(|word| word.meaning), ", ");
    let text = match plan.design.phrase(adviser.rules).as_str() {
        "" => format!("{rule} Yours has no words yet."),
        phrase => format!("{rule} Yours is “{phrase}”: {meanings}."),
    };
    LessonStep::new("Say it", text)
        .figure(words::count(plan.count, "word"))
        .terms(&["Phrase", "Style"])
}

fn energy(plan: &Plan<'_>) -> LessonStep {
    let design = plan.design;
    let damage = (design.dice.get() > 0).then(|| format!("{}d6 damage", design.dice.get()));
    let does = words::joined(
        damage.into_iter().chain(design.effects.iter().map(|effect| effect.written())),
        "; ",
    );
    let text = match does.as_str() {
        "" => "The more a spell does, the more energy it takes. This one does nothing yet.".into(),
        does => {
            let each = match plan.figures.targets(design) {
                count @ 2.. if design.counts_targets() => format!(" to each of {count} targets"),
                _ => String::new(),
            };
            format!(
                "The more a spell does, the more energy it takes. This one does “{does}”{each}."
            )
        }
    };
    LessonStep::new("Size the effect", text)
        .figure(format!("{} energy", plan.energy))
        .terms(&["Energy"])
}

fn payment(adviser: Adviser<'_>, plan: &Plan<'_>, quote: &Quote) -> LessonStep {
    let rest = match plan.design.titan.filter(|_| !plan.independent) {
        _ if plan.mp == 0 => "Here they cover it all, so it needs no MP and no Titan.".into(),
        Some(titan) => format!(
            "{} takes the rest from your {} MP, up to {} a spell.",
            titan.name(),
            words::number(adviser.caster.mp_held()),
            plan.cap
        ),
        None => "The rest must be paid to a Titan, and this spell has none yet.".into(),
    };
    LessonStep::new("Let the words pay", format!("Words take energy off. {rest}"))
        .figure(format!("{} MP", quote.cost))
        .terms(&["MP", "Titan", "Overdraw"])
}

fn roll(plan: &Plan<'_>, quote: &Quote) -> LessonStep {
    let working =
        plan.skill.written_lines().map(|(line, amount)| format!("{} {amount}", line.label));
    let goal = match plan.skill.total() {
        ..LEAST_SKILL => "That is too low to try.".into(),
        _ if plan.figures.is_batch() => "A batch of potions counts as a roll of 10.".into(),
        skill => format!("Roll {} on three dice.", needed(skill)),
    };
    let text = format!("Your skill here: {}. {goal}", words::joined(working, "; "));
    LessonStep::new("Roll", text)
        .figure(quote.chance.unwrap_or_default().to_string())
        .terms(&["Skill", "Margin"])
}

fn answer(adviser: Adviser<'_>) -> LessonStep {
    let (design, armour) = (&adviser.spell.design, adviser.casting.armour.map(Int::get));
    let defence = landing::defence(design, "a penalty of how far under you rolled", armour);
    let text = match defence.as_str() {
        "" => "This spell has no direct target, so nobody dodges or resists it.".into(),
        defence => format!("{defence}."),
    };
    LessonStep::new("The target answers", text).terms(&["Resistance", "Dodge"])
}
