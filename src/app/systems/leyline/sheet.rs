//! A caster's sheet: Attributes, runes and learned spells.

use spellwright::play::{Choice, spell_title};
use spellwright::systems::SystemId;
use spellwright::systems::leyline::runes::{self, RuneKind};
use spellwright::systems::leyline::{Attribute, Skill};

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn CasterSheet() -> impl IntoView {
    let caster = Session::get().caster;
    view! {
        <Attributes />
        <AfterPaint>
            <Show when=move || caster.read().sheet.is_adept()>
                <Section title="Commands">
                    <RuneSteps kind=RuneKind::Command />
                </Section>
                <Section title="Domains">
                    <RuneSteps kind=RuneKind::Domain />
                    <LinkButton
                        label="Change the list of runes"
                        href=Page::HouseRules.address(SystemId::Leyline)
                    />
                </Section>
            </Show>
            <LearnedSpells />
        </AfterPaint>
    }
}

#[component]
fn Attributes() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let sheet = bind!(caster.sheet);
    let attribute = move |&attribute: &Attribute| {
        view! { <Number label=attribute.name() bind=bind!(sheet.attributes[attribute]) /> }
    };
    let spent = move || {
        format!(
            "These come to {} Steps, and Magic counts against the same budget as the rest. With \
             no Magic, you are not an Adept and cannot use runes.",
            caster.read().sheet.steps_spent()
        )
    };
    let cap = move || {
        let (sheet, rules) = (&caster.read().sheet, rules.read());
        let cap = sheet.magic_cap(&rules)?;
        Some(if sheet.is_over_cap(&rules) {
            let warning = format!(
                "Magic cannot start or be raised above {cap}, unless a Mental Attribute rises \
                 too."
            );
            view! { <p class="callout unprinted">{warning}</p> }
        } else {
            let limit = format!("Your Mental Attributes cap Magic at {cap}.");
            view! { <p class="note">{limit}</p> }
        })
    };
    let imbalance = move || match caster.read().imbalance(&rules.read()) {
        0 => String::new(),
        imbalance => format!("You are Unbalanced, which adds {imbalance} to every Difficulty."),
    };
    view! {
        <Section title="Attributes">
            // A half-typed Attribute would cut down the Steps lost and the spells Maintained.
            <AppliesWhenDone>
                <div class="joined">
                    <Number label="Magic Attribute" bind=bind!(sheet.magic) />
                    {Attribute::ALL.iter().map(attribute).collect_view()}
                </div>
            </AppliesWhenDone>
            <Note text=spent />
            {cap}
            <Note text=imbalance />
        </Section>
    }
}

#[component]
fn RuneSteps(kind: RuneKind) -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    // The spell in the builder may come from a group with other runes.
    let names = move || {
        let (spell, rules) = (spell.read(), rules.read());
        let names = runes::listed_with(kind, spell.design.rune(kind), &rules).names;
        names.into_iter().map(String::from).collect::<Vec<_>>()
    };
    view! {
        <div class="joined">
            <For each=names key=String::clone let:name>
                <RuneStep name />
            </For>
        </div>
    }
}

/// The Step in the rune of that `name`, which need not be on the sheet yet.
#[component]
fn RuneStep(name: String) -> impl IntoView {
    let caster = Session::get().caster;
    let rune = StoredValue::new(name.clone());
    let step = bind!(caster.sheet.runes).map(
        move |runes| runes.step(&rune.read_value()),
        move |runes, step| _ = Notices::get().attempt(runes.set(&rune.read_value(), step)),
    );
    view! { <Number label=name bind=step /> }
}

#[component]
fn LearnedSpells() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let spells = caster
        .part(|caster| Some(&caster.sheet.spells.0), |caster| Some(&mut caster.sheet.spells.0));
    let heading = |skill: &Skill| {
        Heading::new(spell_title(&skill.name), format!("Step {}", skill.step.get()))
    };
    let (label, added) = ("Learn a spell", RwSignal::new(None));
    let learn = move || {
        let skill = caster.read_untracked().sheet.spells.starter(spell.read_untracked().title());
        added.set(spells.add(label, skill));
    };
    view! {
        <Section title="Learned spells">
            <Items bind=spells heading added let:skill>
                <div class="unprinted">
                    <TextField label="Name" bind=bind!(skill.name) />
                </div>
                <Number label="Step" bind=bind!(skill.step) />
            </Items>
            <Button label on_press=learn />
        </Section>
    }
}
