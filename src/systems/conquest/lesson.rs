//! "How casting works", told with the figures of the spell in hand.

use super::advice::Adviser;
use super::price::{self, DamagePrice};
use super::quote::{self, Bill, Figures, Working};
use super::rulings::{FAILURE, TARGET};
use super::tables::Duration;
use super::{Design, Method};
use crate::play::{Choice, HouseRules, Ledger, LessonStep, Quote, words};

pub(super) fn steps(adviser: Adviser<'_>, quote: &Quote) -> Vec<LessonStep> {
    let Adviser { caster, spell, casting, rules } = adviser;
    let (design, method) = (&spell.design, casting.method);
    let bill = Bill::new(caster, spell, casting, rules);
    let skill = Figures::of(caster, design, casting).lowest_matrix();
    vec![
        kind(design),
        price(design, &bill.working, skill, rules),
        bonus(method, &bill.working.bonus),
        roll(method, &bill.working.bonus, quote, rules),
        payment(design, method, &bill, rules),
    ]
}

fn kind(design: &Design) -> LessonStep {
    let (mut matrixes, mut techniques) = (String::new(), String::new());
    let (mut value, mut multiplier) = (0, 0);
    for matrix in design.matrixes() {
        words::append(&mut matrixes, " + ", matrix.name());
        value += matrix.value();
    }
    for technique in design.techniques() {
        words::append(&mut techniques, " + ", technique.name());
        multiplier += technique.multiplier();
    }
    let text = format!(
        "A Matrix is what the spell works on, and a Technique is what it does to that. Here it is \
         {} ({value}) times {techniques} ({multiplier}).",
        words::name_or(&matrixes, "no Matrix yet")
    );
    LessonStep::new("Say what it is", text)
        .figure(format!("{} Mana", value * multiplier))
        .terms(&["Matrix", "Technique"])
}

fn price(design: &Design, working: &Working, skill: i32, rules: &HouseRules) -> LessonStep {
    let mut text = format!(
        "The area adds {}, the range {} and the duration {}.",
        price::area(design, design.area.size.get(), rules).price,
        design.range.price(),
        design.duration.price()
    );
    if let Some(damage) = design.damage {
        let price = DamagePrice::of(damage, skill, rules).total();
        text = format!("{text} Its {} adds {price}.", damage.written());
    }
    let price = &working.price;
    if price.saved > 0 {
        text = format!("{text} Components take off {}.", price.saved);
    }
    match price.ledger.total() - (price.gross - price.saved) {
        0 => {}
        change => text = format!("{text} The GM changes it by {}.", words::signed(change)),
    }
    LessonStep::new("Add up the price", text).figure(price.ledger.written_total()).terms(&[
        "Area",
        "Form",
        "Component",
    ])
}

fn bonus(method: Method, bonus: &Ledger) -> LessonStep {
    let lines = bonus.written_lines().map(|(line, amount)| {
        // Whatever follows a comma in a label is detail, which a lesson has no room for.
        format!("{} {amount}", line.label.split(',').next().unwrap_or_default())
    });
    let sum = words::joined(lines, ", ");
    let share = if method.is_at_once() { "quarter" } else { "tenth" };
    let text = format!(
        "Add your skills, and take off a {share} of the Mana and any Resistance that the target \
         has: {sum}."
    );
    LessonStep::new("Find your bonus", text)
        .figure(words::signed(bonus.total()))
        .terms(&["Difficulty", "Resistance"])
}

fn roll(method: Method, bonus: &Ledger, quote: &Quote, rules: &HouseRules) -> LessonStep {
    let when = match method {
        Method::Spell => "Roll",
        Method::Ritual => "Once the site, the purification and the casting are done, roll",
        _ => "Once each step of the runes has passed its own check, roll",
    };
    let text = format!(
        "{when} a d100 and add the bonus. A total of {} works, so the die needs {} or more. A \
         total under 1 is a fumble ({}).",
        rules.number(&TARGET),
        words::number(quote::needed(bonus, rules).total()),
        quote.danger.unwrap_or_default()
    );
    LessonStep::new("Roll", text)
        .figure(quote.chance.unwrap_or_default().to_string())
        .terms(&["Open-ended d100", "Fumble"])
}

fn payment(design: &Design, method: Method, bill: &Bill, rules: &HouseRules) -> LessonStep {
    let paid = format!("You pay {} Mana and {} Fatigue", bill.outlay.mana, bill.outlay.fatigue);
    let mut text = match method {
        Method::Spell if rules.departs(&FAILURE) => format!("{paid} if it works."),
        Method::Spell => format!("{paid}, even if it fails."),
        Method::Ritual => format!("{paid}, and any helpers and objects give the rest."),
        Method::Tattoo => "The wearer loses 2 maximum Mana, and pays the cost at each use.".into(),
        Method::Item | Method::SingleUse => {
            format!("You put {} Mana into the runes, to be set off later.", bill.working.quote.cost)
        }
    };
    if let Some(damage) = design.damage {
        text = format!("{text} When it works, it does {}.", damage.written());
    }
    if design.concentration && design.duration != Duration::Instant {
        text += " Concentrating on it takes 1 Fatigue each round.";
    }
    LessonStep::new("Pay for it", text).terms(&["Mana", "Fatigue"])
}
