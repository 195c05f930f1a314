//! A RIP caster's sheet.

use spellwright::play::words;
use spellwright::systems::rip::{Spell, Talent};

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn CasterSheet() -> impl IntoView {
    let caster = Session::get().caster;
    let heading = |spell: &Spell| Heading::new(spell.title(), "");
    view! {
        <Section title="Skills">
            <Ratings bind=bind!(caster.skills) />
            <Note text="Skills usually run from 0 to 3." />
        </Section>
        <Section title="Magics">
            <Ratings bind=bind!(caster.magics) />
            <Note text="Magics usually run from 0 to 4." />
        </Section>
        <AfterPaint>
            <Section title="Resisting spells">
                <Number label="Will-power" bind=bind!(caster.will_power) />
                <Note text="It runs from −2 to 2, and counts when you are a target on the Party page." />
            </Section>
            <Talents />
            <Section title="Prelearned spells">
                <Items bind=bind!(caster.prelearned) heading let:spell>
                    <Note text=move || spell.with(|spell| spell.design.summary()) />
                </Items>
                <Note text="Tick Prelearned in the builder to add one. Each gives a die on its test." />
            </Section>
        </AfterPaint>
    }
}

#[component]
fn Talents() -> impl IntoView {
    let caster = Session::get().caster;
    let (talents, added) = (bind!(caster.talents), RwSignal::new(None));
    let heading = |talent: &Talent| {
        let kind = if talent.innate { "innate" } else { "magic" };
        let name = words::name_or(&talent.name, "Unnamed");
        Heading::new(name, format!("{kind} {}", talent.level.get()))
    };
    let add_button = move |label: &'static str, new: fn() -> Talent| {
        view! { <Button label on_press=move || added.set(talents.add(label, new())) /> }
    };
    view! {
        <Section title="Other magics and innate powers">
            <Items bind=talents heading added let:talent>
                <div class="unprinted">
                    // Every spell that uses it follows its name.
                    <AppliesWhenDone>
                        <TextField label="Name" bind=bind!(talent.name) />
                    </AppliesWhenDone>
                </div>
                <Number label="Level" bind=bind!(talent.level) />
            </Items>
            <div class="buttons">
                {add_button("Add a magic", Talent::new_magic)}
                {add_button("Add an innate power", Talent::new_power)}
            </div>
        </Section>
    }
}
