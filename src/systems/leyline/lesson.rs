//! "How casting works", with the figures of the spell in hand.

use super::estimate::{Estimate, backlash_up_to, quoted_step};
use super::group_dice::StepDice;
use super::{Figures, Leyline, Spell, Unit};
use crate::dice::Chance;
use crate::play::{Adviser, Choice, HouseRules, LessonStep, Quote, System, words};

pub(super) fn steps(adviser: Adviser<'_, Leyline>, quote: &Quote) -> Vec<LessonStep> {
    let Adviser { caster, spell, casting, rules } = adviser;
    let figures = Leyline::figures(caster, spell, casting);
    let step = quoted_step(quote).unwrap_or(0);
    let mut steps = vec![
        skill(&figures, spell, step),
        difficulty(&figures, spell, quote.cost, rules),
        roll(&figures, spell, step, quote, rules),
        danger(step, quote, rules),
        LessonStep::new(
            "Grow tired",
            "There are no mana points. Pass or fail, every later spell is harder, until you rest \
             an hour for each point.",
        )
        .figure(format!("+{} Exhaustion", 1 + spell.design.extra_exhaustion.get()))
        .terms(&["Exhaustion"]),
    ];
    if spell.design.duration.unit != Unit::Instant && caster.sheet.is_adept() {
        let text = "Roll again to add time before it ends, or keep it up afterwards for a Step.";
        steps.push(
            LessonStep::new("Keep it going", text)
                .figure(spell.design.duration.written())
                .terms(&["Infusing", "Maintaining"]),
        );
    }
    steps
}

fn skill(figures: &Figures, spell: &Spell, step: i32) -> LessonStep {
    let (design, magic) = (&spell.design, figures.magic.get());
    let (first, second) = (figures.first.get(), figures.second.get());
    let skill = if design.learned { first } else { first.min(second) };
    let rest = match step - magic - skill {
        0 => String::new(),
        rest => format!(" All else comes to {}.", words::signed(rest)),
    };
    let lesson = if design.learned {
        let text =
            format!("It is a Skill of its own. Add your Magic {magic} to its {first}.{rest}");
        LessonStep::new("Recall the spell", text).terms(&["Step", "Learned spell"])
    } else {
        let (command, domain) = (design.command.name(), design.domain.name());
        let text = format!(
            "The Command says what you do, and the Domain what you do it to. Your Step is how good \
             you are at it. Add your Magic {magic} to the lower of {command} {first} and \
             {domain} {second}.{rest}"
        );
        LessonStep::new("Pair two runes", text).terms(&["Step", "Command", "Domain"])
    };
    lesson.figure(format!("Step {step}"))
}

fn difficulty(figures: &Figures, spell: &Spell, total: i32, rules: &HouseRules) -> LessonStep {
    let source = if spell.design.is_itemised() {
        format!(
            "The GM names it, or you start from the local mana ({}) and add for reach, power and \
             time",
            figures.mana_level.name()
        )
    } else {
        "The GM has named it, and your own state is added".into()
    };
    let sum = Estimate::new(figures, spell, total, rules).written();
    LessonStep::new("Find the Difficulty", format!("{source}: {sum}."))
        .figure(words::number(total))
        .terms(&["Difficulty", "Mana level"])
}

fn roll(
    figures: &Figures,
    spell: &Spell,
    step: i32,
    quote: &Quote,
    rules: &HouseRules,
) -> LessonStep {
    let dice = StepDice::new(step, rules).map_or_else(
        |_| format!("your group’s dice for Step {step}"),
        |dice| format!("{} ({} dice)", dice.written, dice.origin.source.name()),
    );
    let is_resisted = spell.design.may_be_resisted() || !figures.wills.is_empty();
    let resistance = match (is_resisted, figures.wills.is_empty()) {
        (false, _) => "",
        (true, true) => " An unwilling target then rolls Will, which this chance leaves out.",
        (true, false) => " The target then rolls Will, which this chance counts.",
    };
    let text = format!("Roll {dice}. The spell works on {} or more.{resistance}", quote.cost);
    LessonStep::new("Roll once", text).figure(percent(quote.chance)).terms(if is_resisted {
        &["Critical roll", "Personal Magic Attack"]
    } else {
        &["Critical roll"]
    })
}

fn danger(step: i32, quote: &Quote, rules: &HouseRules) -> LessonStep {
    let fire = words::count(quote.cost, "Step");
    let text = match backlash_up_to(step, quote.cost, rules) {
        Some(total) => format!(
            "On {} or less you miss by 10, and take {fire} of fire. A critical failure also burns \
             those near you.",
            words::number(total)
        ),
        None => format!(
            "Missing by 10 would burn you, but you cannot miss by so much. A critical failure \
             still explodes for {fire} of fire."
        ),
    };
    LessonStep::new("Mind the fire", text)
        .figure(percent(quote.danger))
        .terms(&["Backlash", "Blast"])
}

fn percent(chance: Option<Chance>) -> String {
    chance.map(|chance| chance.to_string()).unwrap_or_default()
}
