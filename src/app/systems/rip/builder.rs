//! The builder: first the spell, from its sub-elements to its price, and then the wager on it.

use spellwright::play::Choice;
use spellwright::systems::rip::tables::{
    SubElement, TRANSFORMATIONS, row_cost, transformation_cost,
};
use spellwright::systems::rip::{Artifact, Design, Precedent};

use super::Session;
use super::parts::Parts;
use super::wager::WagerFields;
use crate::app::prelude::*;

#[component]
pub fn Builder() -> impl IntoView {
    let spell = Session::get().spell;
    view! {
        <Keyed key=ActiveCaster::get().spell_id>
            <Parts />
        </Keyed>
        <AfterPaint>
            <PowerTable />
            <EffectFields />
            <PastPrices />
            <Radios label="Surplus mana is" bind=bind!(spell.design.surplus) />
            <Extras />
            <Readiness />
            <WagerFields />
        </AfterPaint>
    }
}

/// Chooses a row of the power table, with the mana for each.
fn priced<C: Choice>(column: Bind<C>) -> Chooser {
    column.detailed(|row| row_cost(row.index()).to_string())
}

#[component]
fn PowerTable() -> impl IntoView {
    let spell = Session::get().spell;
    view! {
        <div class="joined">
            <Select label="Duration" ordered=true bind=priced(bind!(spell.design.duration)) />
            <Select label="Size" ordered=true bind=priced(bind!(spell.design.size)) />
            <Select label="Range" ordered=true bind=priced(bind!(spell.design.range)) />
            <Tick label="No line of sight" bind=bind!(spell.design.out_of_sight) />
        </div>
    }
}

#[component]
fn EffectFields() -> impl IntoView {
    let Session { spell, casting, quote, .. } = Session::get();
    let design = bind!(spell.design);
    let kind = design.map(|design| design.kind, Design::set_kind);
    let change =
        design.map(|design| design.transformation().unwrap_or(0), Design::set_transformation);
    let changes = || {
        let option = |(row, &name): (usize, &&str)| {
            Alternative::new(row, name).detail(transformation_cost(row).to_string())
        };
        TRANSFORMATIONS.iter().enumerate().map(option).collect()
    };
    view! {
        <div class="joined">
            <Select label="Kind of effect" bind=kind />
            <Show when=move || spell.read().design.transformation().is_some()>
                <Select label="Change" bind=change.among(changes) />
            </Show>
            <Number label="Effect" bind=bind!(design.effect) />
            <Number
                label="GM’s total"
                blank=move || quote.read().cost.to_string()
                bind=bind!(design.total)
            />
            <Show when=move || spell.read().design.blasts()>
                <Number label="Mana in their spell" blank="secret" bind=bind!(casting.against) />
            </Show>
            <Aim />
        </div>
    }
}

/// Whom or what the spell is for, where its sub-elements leave that open.
#[component]
fn Aim() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let attacks = bind!(spell.design).map(Design::attacks, Design::set_attacks);
    let may_heal_caster = move || {
        let design = &spell.read().design;
        design.can_heal() && !design.heals_only_its_caster()
    };
    let store = casting.bind.map(
        move |casting| caster.read().store_for(casting),
        |casting, store| casting.aim.store = store,
    );
    let artifacts = move || {
        let option = |it: &Artifact| Alternative::new(Some(it.serial), it.title());
        let unchosen = store.get().is_none().then(|| Alternative::new(None, "Choose one"));
        unchosen.into_iter().chain(caster.read().artifacts.iter().map(option)).collect()
    };
    let stores = move || {
        spell.read().design.uses(SubElement::ManaStoring) && !caster.read().artifacts.is_empty()
    };
    view! {
        <Show when=move || spell.read().design.can_attack()>
            <Tick label="It is an attack" bind=attacks />
        </Show>
        <Show when=may_heal_caster>
            <Tick label="Heal my own damage" bind=bind!(casting.aim.heals_caster) />
        </Show>
        <Show when=stores>
            <Select label="Store it in" bind=store.among(artifacts) />
        </Show>
    }
}

/// What spells like this one have cost, for haggling with the GM.
#[component]
fn PastPrices() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let price = |old: &Precedent| format!("{} cost {}", old.name, old.cost.get());
    let text = move || {
        let prices: Vec<String> =
            caster.read().precedents_for(&spell.read().design).into_iter().map(price).collect();
        if prices.is_empty() { String::new() } else { format!("Last time, {}.", prices.join(", ")) }
    };
    view! { <Note text /> }
}

#[component]
fn Extras() -> impl IntoView {
    let spell = Session::get().spell;
    view! {
        <Fold title="Extras and complexity" hint=move || in_use(spell.read().design.has_extras())>
            <Number label="Extra mana" bind=bind!(spell.design.extras) />
            <Note text="The GM adds mana for a complex shape, an animated target under Force, or \
            a change of material." />
            <Number label="Mana eased" bind=bind!(spell.design.relief) />
            <Note text="The GM takes mana off for components, slow casting or side effects." />
            <Number label="Further parts" bind=bind!(spell.design.more_parts) />
            <Note text="A spell has further parts if it does several things, or has an extreme \
            size, range or duration." />
        </Fold>
    }
}

/// Whether the spell can be cast out of turn, and whether the caster knows it by heart.
#[component]
fn Readiness() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let is_learned = Bind::derive(
        move || caster.read().learned(&spell.read()).is_some(),
        move |change, _| {
            caster.bind.try_edit(change, |caster| caster.toggle_learned(&spell.read()));
        },
    );
    let update = "Update it under Counter";
    view! {
        <div class="joined">
            <Tick label="A defensive interrupt" bind=bind!(spell.design.interrupt) />
            <Show when=move || spell.read().design.can_be_prelearned()>
                <Tick label="Prelearned" bind=is_learned />
            </Show>
        </div>
        <Show when=move || caster.read().can_relearn(&spell.read())>
            <Button
                label=update
                on_press=move || caster.edit(update, |caster| caster.relearn(&spell.read()))
            />
        </Show>
    }
}
