//! What waits in the dock: a spell's test, the GM's word on a leak, a counter, a ritual, and mana
//! that is held.

use spellwright::play::{Choice, HouseRules, words};
use spellwright::systems::rip::counter::{draining, end_drain};
use spellwright::systems::rip::draw::USUAL_DRAIN;
use spellwright::systems::rip::wager::rolled_skill;
use spellwright::systems::rip::{Action, Weaving, leak, ritual};

use super::{Table, counter, offer};
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    if let Some(weaving) = &super::waiting(table, table.caster.weaving.as_ref()) {
        if counter::is_open(ui) {
            ui.callout("Finish this spell, then counter.");
        }
        return second_step(ui, weaving, table.rules, &mut table.action);
    }
    if counter::is_open(ui) {
        counter::panel(ui, table);
    }
    let ritual = super::waiting(table, table.caster.ritual.as_ref());
    let caster = &mut *table.caster;
    let action = &mut table.action;
    if let Some(doubt) = caster.doubt {
        let (question, yes) = if doubt.ritual {
            ("a broken ritual burns only the very unlucky", "Very unlucky")
        } else {
            ("a miserable failure may leak", "It leaks")
        };
        ui.note(&format!("For the GM: {question}. {} mana is at stake.", doubt.at_stake(caster)));
        ui.open("div", "buttons");
        offer(ui, action, yes, "", Action::Leak { burns: true });
        offer(ui, action, "Let it pass", "", Action::Leak { burns: false });
        ui.close();
    }
    if draining(&caster.chain).is_some() {
        let dice = ui.scratch_number("Mana in the drained spell", USUAL_DRAIN, 1, 99);
        ui.open("div", "buttons");
        offer(
            ui,
            action,
            "Draw as many dice",
            "",
            Action::Draw { dice: dice.into(), source: None },
        );
        if ui.button_as(Style::Quiet, "Leave it", "") {
            end_drain(&mut caster.chain);
        }
        ui.close();
    }
    if let Some(ritual) = &ritual {
        ui.open("div", "inline");
        let raised = ritual::raised(ritual, caster.clock);
        ui.note(&format!("{}: {raised} of {} mana", ritual.spell.title(), ritual.mana.get()));
        offer(ui, action, "Finish the ritual", "", Action::FinishRitual(ritual.terms()));
        ui.close();
    }
    let pool = caster.pool.get();
    let tests = caster.tests_due();
    if tests > 0 {
        let keeps = leak::chance_of_holding(caster);
        ui.note(&format!(
            "You have held {pool} mana for {}, at a test each.",
            words::count(tests, "minute")
        ));
        ui.open("div", "buttons");
        offer(ui, action, "Test control", &keeps.to_string(), Action::Hold);
        if ui.button_as(Style::Quiet, "I was concentrating", "") {
            caster.waive_tests();
        }
        ui.close();
    } else if pool > 0 && !counter::is_open(ui) {
        ui.open("div", "inline");
        ui.note(if caster.concentrating { "Concentrating" } else { "Holding mana" });
        for (label, blow) in [("Hit hard", Action::Hit), ("Knocked out", Action::KnockedOut)] {
            if ui.button_as(Style::Quiet, label, "") {
                *action = Some(blow);
            }
        }
        ui.close();
    }
    counter::chain(ui, table);
}

/// The dice that were drawn, and the test that they have made.
fn second_step(
    ui: &mut Ui<'_>,
    weaving: &Weaving,
    rules: &HouseRules,
    action: &mut Option<Action>,
) {
    let wager = weaving.wager(rules);
    let mana = weaving.mana.get();
    ui.open("div", "weaving");
    ui.note(&format!("{} needs {} mana · step 2 of 2", weaving.spell.title(), wager.cost));
    ui.open("div", "drawn");
    for face in weaving.faces.iter().map(u32::to_string) {
        ui.leaf("span", "die", &face).attr("data-face", &face);
    }
    ui.close();
    ui.leaf("h2", "", &wager.holds(mana));
    let noticed = weaving.noticed(rules);
    ui.note(&format!("{}. {noticed}.", weaving.figures.drawing.sixes(&weaving.faces, rules)));
    let ledger = wager.ledger(mana);
    let lines = ledger.lines().iter().enumerate();
    let working: Vec<String> = lines
        .map(|(index, line)| format!("{} {}", line.label, line.operation.written(index == 0)))
        .collect();
    ui.leaf("p", "events", &working.join(" · "));
    ui.close();
    let test = wager.test(mana);
    ui.open("div", "inline");
    let short = wager.is_short(mana);
    let caption = if short { "For a feeble effect".into() } else { test.written(wager.target()) };
    ui.output("Odds of the test", &test.chance(wager.target()).to_string(), &caption);
    if short && ui.button_as(Style::Quiet, "Let go", "") {
        *action = Some(Action::LetGo);
    }
    if ui.button_as(Style::Primary, &format!("Roll {}", rolled_skill(&weaving.spell).name()), "") {
        *action = Some(Action::Test(weaving.terms()));
    }
    ui.close();
}
