//! A spell or ritual that awaits its test.

use spellwright::play::{Choice, HouseRules};
use spellwright::systems::rip::wager::rolled_skill;
use spellwright::systems::rip::{Action, Caster, Terms, Wager, Weaving, ritual};

use super::Session;
use super::wager::{Modifiers, RitualFields};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

/// One of the caster's weavings, with any modifiers that the builder has given it since.
#[derive(Clone, Copy)]
struct Awaiting {
    weaving: Memo<Option<Weaving>>,
    rules: Memo<HouseRules>,
}

impl Awaiting {
    fn new(of: fn(&Caster) -> Option<&Weaving>) -> Self {
        let Session { caster, spell, casting, rules, .. } = Session::get();
        let weaving = Memo::new(move |_| {
            of(&caster.read()).map(|weaving| weaving.as_built(&spell.read(), &casting.read()))
        });
        Self { weaving, rules }
    }

    /// Gives a default once the weaving has gone.
    fn with<R: Default>(self, read: impl FnOnce(&Weaving) -> R) -> R {
        self.weaving.read().as_ref().map(read).unwrap_or_default()
    }

    fn with_wager<R: Default>(self, read: impl FnOnce(&Wager<'_>) -> R) -> R {
        self.with(|weaving| read(&weaving.wager(&self.rules.read())))
    }

    fn mana(self) -> i32 {
        self.with(|weaving| weaving.mana.get())
    }

    fn title(self) -> String {
        self.with(|weaving| weaving.spell.title().into())
    }

    fn terms(self) -> Terms {
        self.with(Weaving::terms)
    }

    /// "Best of 3 dice, 4 or more".
    fn test(self) -> String {
        self.with_wager(|wager| wager.test(self.mana()).written(wager.target()))
    }
}

/// The dice that were drawn, and the test that they have made.
#[component]
pub fn SecondStep() -> impl IntoView {
    let session = Session::get();
    let spell = Awaiting::new(|caster| caster.weaving.as_ref());
    let is_short = Memo::new(move |_| spell.with_wager(|wager| wager.is_short(spell.mana())));
    let odds = move |wager: &Wager<'_>| wager.test(spell.mana()).chance(wager.target()).to_string();
    let skill = move || spell.with(|weaving| rolled_skill(&weaving.spell).name());
    view! {
        <div class="second-step">
            <Drawn spell />
            <div class="inline">
                <Output
                    name="Odds of the test"
                    value=move || spell.with_wager(odds)
                    caption=move || {
                        if is_short.get() { "For a feeble effect".into() } else { spell.test() }
                    }
                />
                <Show when=is_short>
                    <ActionButton session style=Style::Quiet label="Let go" action=Action::LetGo />
                </Show>
                <ActionButton
                    session
                    style=Style::Primary
                    label=move || format!("Roll {}", skill())
                    action=move || Action::Test(spell.terms())
                />
            </div>
        </div>
    }
}

#[component]
fn Drawn(spell: Awaiting) -> impl IntoView {
    let cost = move || spell.with_wager(|wager| wager.cost);
    // A memo, so that the dice do not tumble again when a modifier is typed.
    let faces = Memo::new(move |_| spell.with(|weaving| weaving.faces.to_vec()));
    let die = |face: u32| {
        view! {
            <span class="die" data-face=face>
                {face}
            </span>
        }
    };
    let remarks = move |weaving: &Weaving| {
        let rules = spell.rules.read();
        let sixes = weaving.figures.drawing.sixes(&weaving.faces, &rules);
        format!("You rolled {sixes}. {}.", weaving.noticed(&rules))
    };
    let working = move |wager: &Wager<'_>| {
        let ledger = wager.ledger(spell.mana());
        let lines = ledger.lines().iter().enumerate();
        let lines = lines
            .map(|(index, line)| format!("{}: {}", line.label, line.operation.written(index == 0)));
        lines.collect::<Vec<_>>().join(" · ")
    };
    view! {
        <div class="weaving">
            <Note text=move || format!("Step 2 of 2: {} needs {} mana.", spell.title(), cost()) />
            <div class="drawn">{move || faces.get().into_iter().map(die).collect_view()}</div>
            <h2>{move || spell.with_wager(|wager| wager.holds(spell.mana()))}</h2>
            <Note text=move || spell.with(remarks) />
            <p class="events">{move || spell.with_wager(working)}</p>
        </div>
    }
}

/// The ritual's line in the dock.
#[component]
pub fn RitualReminder() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let ritual = Awaiting::new(|caster| caster.ritual.as_ref());
    let progress = move |weaving: &Weaving| {
        let raised = ritual::raised(weaving, caster.read().clock);
        format!("{} has {raised} of {} mana.", weaving.spell.title(), weaving.mana.get())
    };
    view! {
        <div class="inline">
            <Note text=move || ritual.with(progress) />
            <ActionButton
                session
                label="Finish the ritual"
                action=move || Action::FinishRitual(ritual.terms())
            />
        </div>
    }
}

#[component]
pub fn RitualUnderWay() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let ritual = Awaiting::new(|caster| caster.ritual.as_ref());
    let raised = move || ritual.with(|weaving| ritual::raised(weaving, caster.read().clock));
    let mana = move || ritual.mana();
    let casting = bind!(caster.ritual?.figures.casting);
    let cost = move || ritual.with_wager(|wager| wager.cost);
    let works = move || ritual.with_wager(|wager| wager.planned().works.to_string());
    view! {
        <Section title="Ritual under way">
            <Panel>
                <h3>{move || ritual.title()}</h3>
                <Pair name="Raised" value=move || format!("{} of {} mana", raised(), mana()) />
                <Meter solid=raised most=mana />
                <Pair name=move || ritual.test() value=works />
                <Note text="The ritual raises one mana for each minute on the clock. You may cast \
                other spells meanwhile, but anything else takes a Ritual test." />
                <div class="buttons">
                    <ActionButton
                        session
                        label="Ritual test"
                        detail=move || ritual.with(ritual::chance_of_keeping).to_string()
                        action=Action::Distraction
                    />
                    <ActionButton
                        session
                        style=Style::Danger
                        label="Abandon"
                        action=Action::AbandonRitual
                    />
                </div>
            </Panel>
            <Fold title="Mana and assistants">
                <RitualFields casting cost is_under_way=true />
            </Fold>
            <Modifiers circumstances=bind!(casting.circumstances) />
        </Section>
    }
}
