//! "How casting works", with the figures of the spell in hand.

use super::advice::Adviser;
use super::tables::Surplus;
use super::wager::rolled_skill;
use super::{Figures, Wager, draw};
use crate::play::{Choice, LessonStep, Operation, Quote, span, words};

pub(super) fn steps(adviser: Adviser<'_>, quote: &Quote) -> Vec<LessonStep> {
    let Adviser { caster, spell, casting, rules } = adviser;
    let figures = Figures::of(caster, spell, casting);
    let wager = Wager::new(&figures, spell, rules);
    vec![parts(adviser), price(&wager), drawing(&wager), test(&wager), result(&wager, quote)]
}

fn parts(Adviser { caster, spell, .. }: Adviser<'_>) -> LessonStep {
    let mut text = String::from("Pick sub-elements.");
    for part in spell.design.parts.iter().take(3) {
        let (name, rank, level) = (part.name(), part.rank(), caster.level_for(part));
        text = format!("{text} {name} needs {rank}, and you have {level}.");
    }
    LessonStep::new("Say what it does", text).terms(&["Sub-elements", "Magic"])
}

fn price(wager: &Wager<'_>) -> LessonStep {
    let lines = wager.price.written_lines().filter(|(line, _)| line.operation != Operation::Add(0));
    let lines = lines.map(|(line, amount)| format!("{} {amount}", line.label.to_lowercase()));
    let sum = words::joined(lines, "; ");
    let text = format!("The least mana that will do: {}.", words::name_or(&sum, "none"));
    LessonStep::new("Find its cost", text).figure(wager.price.written_total()).terms(&["Cost"])
}

fn drawing(wager: &Wager<'_>) -> LessonStep {
    let Figures { drawing, casting, .. } = wager.figures;
    let step = if casting.ritual {
        let (time, mana) = (span(wager.ritual_seconds()), wager.committed());
        let text = format!("A ritual raises one mana a minute, so {mana} takes {time}.");
        LessonStep::new("Raise the mana", text).terms(&["As a ritual", "Leak"])
    } else {
        let text = format!(
            "The pool gives {}, and you draw {}: a 1 gives no mana, a 6 two, and the rest one. \
             {} or more sixes leak, and may hurt you.",
            wager.committed(),
            draw::count(drawing.rolled(casting.dice.get(), wager.rules)),
            drawing.control(wager.rules) + 1,
        );
        LessonStep::new("Wager dice for mana", text).terms(&["Mana Control", "Leak", "Pool"])
    };
    step.figure(format!("{} leak", wager.planned().leak))
}

fn test(wager: &Wager<'_>) -> LessonStep {
    let mana = wager.committed().max(wager.cost);
    let test = wager.test(mana);
    let text = format!(
        "With {mana} mana, {} {} and its modifiers give: {}.",
        rolled_skill(wager.spell).name(),
        wager.figures.skill.get(),
        test.written(wager.target()).to_lowercase(),
    );
    LessonStep::new("Roll the test", text)
        .figure(test.chance(wager.target()).to_string())
        .terms(&["Casting test", "Prelearned"])
}

fn result(wager: &Wager<'_>, quote: &Quote) -> LessonStep {
    let design = &wager.spell.design;
    let surplus = match design.surplus {
        Surplus::Duration => "makes it last longer",
        Surplus::Power if design.does_damage() => "is damage",
        Surplus::Power if design.forces_its_target() => "is power, which the target must resist",
        Surplus::Power => "is power",
    };
    let text =
        format!("It needs no leak, enough mana and a pass. Mana beyond {} {surplus}.", wager.cost);
    LessonStep::new("See if it works", text)
        .figure(quote.chance.map(|chance| chance.to_string()).unwrap_or_default())
        .terms(&["Chance", "Power", "Will-power"])
}
