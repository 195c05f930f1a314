//! A Conquest caster's sheet.

use spellwright::play::Ledger;
use spellwright::systems::conquest::{Points, Sheet};

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn CasterSheet() -> impl IntoView {
    let caster = Session::get().caster;
    let sheet = bind!(caster.sheet);
    view! {
        <Pools />
        <AfterPaint>
            <Section title="Techniques">
                <Ratings bind=bind!(sheet.techniques) />
            </Section>
            <Section title="Matrixes">
                <Ratings bind=bind!(sheet.matrixes) />
            </Section>
            <Section title="Other skills">
                <Ratings bind=bind!(sheet.crafts) />
                <Number label="Attribute bonus" bind=bind!(sheet.attribute_bonus) />
            </Section>
        </AfterPaint>
    }
}

/// What is left of Mana and Fatigue, each up to its maximum.
#[component]
pub fn PoolFields() -> impl IntoView {
    let caster = Session::get().caster;
    let up_to = move |pool: Bind<Points>, most: fn(&Sheet) -> Ledger| {
        Figure::up_to(pool, move || most(&caster.read().sheet).total())
    };
    view! {
        <Number label="Mana now" bind=up_to(bind!(caster.mana), Sheet::most_mana) />
        <Number label="Fatigue now" bind=up_to(bind!(caster.fatigue), Sheet::most_fatigue) />
    }
}

#[component]
fn Pools() -> impl IntoView {
    let caster = Session::get().caster;
    let sheet = bind!(caster.sheet);
    let derived = move |figure: fn(&Sheet) -> Ledger| {
        move || figure(&caster.read().sheet).total().to_string()
    };
    view! {
        <Section title="Mana and Fatigue">
            <Tick label="Has the Mage-gift" bind=bind!(sheet.mage_gift) />
            <div class="joined">
                <PoolFields />
                <AppliesWhenDone>
                    <Number
                        label="Mana at creation"
                        blank=derived(Sheet::mana_at_creation)
                        bind=bind!(sheet.typed_mana)
                    />
                    <Number label="Mana gained since" bind=bind!(sheet.mana_gained) />
                    <Number
                        label="Maximum Fatigue"
                        blank=derived(Sheet::most_fatigue)
                        bind=bind!(sheet.typed_fatigue)
                    />
                </AppliesWhenDone>
            </div>
            <Fold title="Attributes" hint="optional">
                <Note text="Clear Mana at creation, Maximum Fatigue or Own Resistance to work it out from these." />
                <AppliesWhenDone>
                    <Number label="Reasoning" bind=bind!(sheet.reasoning) />
                    <Number label="Willpower" bind=bind!(sheet.willpower) />
                    <Number label="Wyrding" bind=bind!(sheet.wyrding) />
                    <Number label="Intuition" bind=bind!(sheet.intuition) />
                    <Number label="Wyrding modifier" bind=bind!(sheet.wyrding_modifier) />
                    <Number
                        label="Own Resistance"
                        blank=derived(Sheet::resistance)
                        bind=bind!(sheet.typed_resistance)
                    />
                    <Number label="Tattoos received" bind=bind!(sheet.tattoos) />
                </AppliesWhenDone>
            </Fold>
            <Fold title="What these come to">
                <LedgerTable ledger=move || caster.read().sheet.most_mana() />
                <LedgerTable ledger=move || caster.read().sheet.most_fatigue() />
                <LedgerTable ledger=move || caster.read().sheet.resistance() />
            </Fold>
        </Section>
    }
}
