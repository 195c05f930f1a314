//! A Titan mage's sheet.

use spellwright::play::{Choice, words};
use spellwright::systems::titan::lexicon::Class;
use spellwright::systems::titan::plan::mp_cap;
use spellwright::systems::titan::rulings::WORDS;
use spellwright::systems::titan::{Action, Advantage, Fate, Sheet, Term, Titan, Trait};

use super::Session;
use super::body::MpNow;
use super::tables::FromTable;
use super::vocabulary::{WORD_NUMBERS, WordToggle, each_word};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn CasterSheet() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let sheet = bind!(caster.sheet);
    let toggle = move |&advantage: &Advantage| {
        view! { <Toggle label=advantage.name() bind=bind!(sheet.advantages[advantage]) /> }
    };

    view! {
        <Section title="Attributes">
            <AppliesWhenDone>
                <Ratings bind=bind!(sheet.traits) skills=Trait::ATTRIBUTES />
            </AppliesWhenDone>
            <Pair name="Maximum MP" value=move || words::number(caster.read().sheet.most_mp()) />
            <div class="joined">
                <MpNow />
                <Number label="Hands" bind=bind!(sheet.hands) />
            </div>
            <Show when=move || caster.read().fate == Fate::Dead>
                <Callout text="A backfire has killed this caster." />
                <ActionButton session label="Bring them back to life" action=Action::Revive />
            </Show>
        </Section>
        <AfterPaint>
            <Section title="Skills">
                <Ratings bind=bind!(sheet.traits) skills=Trait::SKILLS />
                <Note text="Leave a skill at 0 if you lack it. Magic Missile is then your DX − 4." />
            </Section>
            <Titans />
            <Chips title="Advantages">{Advantage::ALL.iter().map(toggle).collect_view()}</Chips>
            <WordsKnown />
        </AfterPaint>
    }
}

#[component]
fn Titans() -> impl IntoView {
    let caster = Session::get().caster;
    // A Titan keeps its field until the page is left, so that typing a 0 does not take it away.
    let shown = Memo::new(move |earlier: Option<&Vec<Titan>>| {
        let was_shown = |titan| earlier.is_some_and(|shown| shown.contains(&titan));
        let is_shown = |&titan: &Titan| caster.read().sheet.serves(titan) || was_shown(titan);
        Titan::ALL.iter().copied().filter(is_shown).collect()
    });
    let add = move |titan: Titan| {
        caster.edit(format!("Add {}", titan.name()), |caster| caster.sheet.add_titan(titan));
    };
    let chosen = Bind::derive(|| None, move |_, titan: Option<Titan>| _ = titan.map(add));
    let options = || {
        let option =
            |&titan: &Titan| Alternative::new(Some(titan), titan.name()).detail(titan.realm().name);
        let titans = Titan::ALL.iter().map(option);
        [Alternative::new(None, "Choose")].into_iter().chain(titans).collect()
    };
    view! {
        <Section title="Titans">
            <For each=move || shown.get() key=|titan| *titan let:titan>
                <TitanSkill titan />
            </For>
            <Note text="Each skill includes your IQ and Magery, so raise it when they rise." />
            <div class="unprinted">
                <Select label="Add a Titan" bind=chosen.among(options) />
            </div>
            <Note text="Give each level with Magery included." />
        </Section>
    }
}

#[component]
fn TitanSkill(titan: Titan) -> impl IntoView {
    let caster = Session::get().caster;
    let about = move || {
        let most = mp_cap(caster.read().sheet.titans[titan].get());
        format!("Realm of {} · up to {most} MP a spell", titan.realm().name)
    };
    view! {
        <Number label=titan.name() bind=bind!(caster.sheet.titans[titan]) />
        <Note text=about />
    }
}

#[component]
fn WordsKnown() -> impl IntoView {
    view! {
        <Section title="Words known">
            <FromTable
                class="note"
                table=&WORDS
                text="Each word shows its meaning, and the energy that it takes off a spell’s cost."
            />
            {Class::ALL.iter().map(|&class| view! { <WordsOfClass class /> }).collect_view()}
        </Section>
    }
}

#[component]
fn WordsOfClass(class: Class) -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let sheet = bind!(caster.sheet);
    let terms = Memo::new(move |_| {
        let rules = rules.read();
        let mut terms = Term::all(&rules);
        terms.retain(|term| term.said(&rules).class == Some(class));
        terms
    });
    let hint = move || {
        let known = terms.read().iter().filter(|term| caster.read().sheet.knows(term)).count();
        words::count(known as i32, "word")
    };
    let toggle =
        move |term| view! { <WordToggle term bind=sheet has=Sheet::knows switch=Sheet::switch /> };
    view! {
        <Fold title=format!("{}s", class.name()) hint>
            <Chips
                title=format!("{}s known", class.name())
                numbers=WORD_NUMBERS
                attr:class="titan-words"
            >
                {each_word(move || terms.get(), toggle)}
            </Chips>
        </Fold>
    }
}
