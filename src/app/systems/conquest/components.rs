//! Components: those in the spell, and the pouch that they come from.

use spellwright::play::List;
use spellwright::play::{Choice, words};
use spellwright::systems::conquest::components::Law;
use spellwright::systems::conquest::{Component, Stock};

use super::Session;
use crate::app::prelude::*;

#[component]
fn LawField(bind: Bind<Law>) -> impl IntoView {
    view! {
        <Select label="Law" bind />
        <Note text=move || bind.get().meaning() />
    }
}

/// A chip for each thing that the pouch has some of.
#[component]
pub fn InStock(
    detail: fn(&Stock) -> String,
    #[prop(into)] on_choose: Callback<Stock>,
) -> impl IntoView {
    let caster = Session::get().caster;
    with_ids(bind!(caster.pouch), move |_, stock| {
        view! {
            <Show when=move || stock.with(|stock| stock.count.get() > 0)>
                <Button
                    style=Style::Chip
                    label=move || stock.with(|stock| stock.title().to_string())
                    detail=move || stock.with(detail)
                    on_press=move || on_choose.run(untrack(|| stock.get()))
                />
            </Show>
        }
    })
}

#[component]
pub fn Components() -> impl IntoView {
    let Session { spell, casting, .. } = Session::get();
    let (components, added) = (bind!(spell.design.components), RwSignal::new(None));
    let heading = |component: &Component| {
        Heading::new(
            component.title(),
            format!("{} · {}", component.rarity.name(), component.law.name()),
        )
    };
    let asks_about_harm = move || {
        let design = &spell.read().design;
        let has_ally = casting.read().targets.iter().any(|target| target.is_ally);
        design.asks_about_harm() || (has_ally && !design.deals_damage())
    };
    let clear = "Use no components";
    view! {
        // They lower the cost only of a spell cast at once. A ritual takes them as objects.
        <Show when=move || casting.read().method.is_at_once()>
            <Chips title="Add a component" numbers="Mana saved">
                <InStock
                    detail=|stock| {
                        format!("−{} · {} left", stock.rarity.mana(), stock.count.get())
                    }
                    on_choose=move |stock: Stock| {
                        _ = components.add(format!("Add {}", stock.title()), stock.component());
                    }
                />
                <Button
                    style=Style::Chip
                    label="Something at hand"
                    on_press=move || {
                        added.set(components.add("Add a component", Component::at_hand()))
                    }
                />
            </Chips>
        </Show>
        <Items bind=components heading added let:component>
            <Show when=move || component.with(|component| component.found)>
                <TextField label="Name" bind=bind!(component.name) />
                <Select label="Rarity" bind=bind!(component.rarity) />
            </Show>
            <LawField bind=bind!(component.law) />
            <Tick label="At hand, not from the pouch" bind=bind!(component.found) />
        </Items>
        <Show when=move || !spell.read().design.components.is_empty()>
            <Button
                style=Style::Quiet
                label=clear
                on_press=move || components.edit(clear, List::clear)
            />
        </Show>
        <Show when=asks_about_harm>
            <Tick label="The spell harms its target" bind=bind!(spell.design.harmful) />
        </Show>
    }
}

#[component]
pub fn Pouch() -> impl IntoView {
    let caster = Session::get().caster;
    let (pouch, added) = (bind!(caster.pouch), RwSignal::new(None));
    let heading = |stock: &Stock| {
        Heading::new(stock.title(), format!("{} × {}", stock.rarity.name(), stock.count.get()))
    };
    let add = "Add to the pouch";
    view! {
        <Section title="Component pouch">
            <Items bind=pouch heading added let:stock>
                <TextField label="Name" bind=bind!(stock.name) />
                <Number label="How many" bind=bind!(stock.count) />
                <Radios
                    label="Rarity"
                    numbers="Mana saved"
                    bind=bind!(stock.rarity).detailed(|rarity| words::number(-rarity.mana()))
                />
                <LawField bind=bind!(stock.law) />
                <Select label="Suggest it for" bind=bind!(stock.matrix).or_none("Any spell") />
            </Items>
            <Button label=add on_press=move || added.set(pouch.add(add, Stock::blank())) />
        </Section>
    }
}
