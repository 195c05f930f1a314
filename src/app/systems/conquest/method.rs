//! How the spell is cast: at once, perhaps with Channeling help, or planned as a ritual or runes.

use spellwright::play::{Choice, MINUTE, span};
use spellwright::systems::conquest::ritual_plan::{
    ENCHANTED_MANA, Object, ObjectKind, Tally, usual_site_minutes,
};
use spellwright::systems::conquest::{Action, Method, Stock, runes};

use super::Session;
use super::components::InStock;
use super::helpers::{Helpers, Shares};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn CastingMethod() -> impl IntoView {
    let casting = Session::get().casting;
    let method = Memo::new(move |_| casting.read().method);
    view! {
        <Select label="Cast it as" bind=bind!(casting.method) />
        {move || match method.get() {
            Method::Spell => view! { <Channeling /> }.into_any(),
            Method::Ritual => view! { <RitualFields /> }.into_any(),
            method => view! { <RuneFields method /> }.into_any(),
        }}
    }
}

#[component]
fn Channeling() -> impl IntoView {
    let casting = Session::get().casting;
    let hint = move || match casting.read().channelled.get() {
        0 => String::new(),
        mana => format!("{mana} Mana"),
    };
    view! {
        <Fold title="Channeling help" hint>
            <Number label="Mana from others" bind=bind!(casting.channelled) />
            <Tick label="They all have Channeling" bind=bind!(casting.helpers_channel) />
        </Fold>
    }
}

#[component]
fn RuneFields(method: Method) -> impl IntoView {
    let Session { caster, spell, casting, quote, .. } = Session::get();
    let plan = bind!(casting.rune);
    let is_new = Memo::new(move |_| casting.read().host(&caster.read()).is_none());
    let hosts = move || {
        let (caster, casting) = (caster.read(), casting.read());
        let items = casting.rune.possible_hosts(&caster);
        let items = items.map(|rune| Alternative::new(Some(rune.serial), rune.title()));
        [Alternative::new(None, "A new item")].into_iter().chain(items).collect::<Vec<_>>()
    };
    let usual_capacity = move || {
        let cost = quote.read().cost;
        casting.read().rune.capacity_for(&caster.read(), &spell.read(), cost).usual.to_string()
    };
    let what_cast_does = move || {
        if casting.read().rune.acquired {
            return "Cast adds it to the Scene page, with nothing to pay and no checks.".into();
        } else if !is_new.get() {
            return "Cast adds this spell to the item, and the work goes on. Its spells share one \
                    store, whose Storage Runes are cut again if it grows. Chance is that of the \
                    final check."
                .into();
        }
        let steps: Vec<&str> = runes::steps(method).iter().map(|step| step.name()).collect();
        format!("Cast begins the work: {}. Chance is that of the final check.", steps.join(" → "))
    };
    view! {
        <Show when=move || { method == Method::Item && hosts().len() > 1 }>
            <Select label="Goes on" bind=bind!(plan.joins).among(hosts) />
        </Show>
        <Show when=is_new>
            <TextField
                label=if method == Method::Tattoo { "Where it is worn" } else { "The item" }
                bind=bind!(plan.item)
            />
        </Show>
        <Show when=method == Method::Item>
            <Number label="Mana it stores" blank=usual_capacity bind=bind!(plan.capacity) />
        </Show>
        <Show when=method == Method::Tattoo>
            <Tick label="Worn by someone else" bind=bind!(plan.for_another) />
        </Show>
        <Tick label="Already made by someone else" bind=bind!(plan.acquired) />
        <Note text=what_cast_does />
    }
}

#[component]
fn RitualFields() -> impl IntoView {
    let session = Session::get();
    let Session { caster, spell, casting, rules, quote, .. } = session;
    let plan = bind!(casting.ritual);
    let cost = move || quote.read().cost;
    let tally = Memo::new(move |_| {
        Tally::new(&caster.read(), &casting.read().ritual, cost(), &rules.read())
    });
    let raised = Memo::new(move |_| tally.read().raised.total());
    let shares =
        move || tally.with(|tally| casting.read().ritual.shares(tally.leader, &tally.helpers));
    let learn = move || Action::LearnRitual { spell: spell.get() };
    view! {
        <Show when=move || !caster.read().knows_ritual(&spell.read().design)>
            <ActionButton session label="Learn this ritual" action=learn />
        </Show>
        <Panel>
            <Pair name="Mana raised" value=move || format!("{} of {}", raised.get(), cost()) />
            <Meter solid=raised most=cost />
            <div class="reference">
                <Shares shares />
            </div>
            <Pair
                name="Takes at least"
                value=move || span(i64::from(casting.read().ritual.time(cost()).total()) * MINUTE)
            />
        </Panel>
        <Number
            label="You give"
            blank=move || tally.read().leader.to_string()
            bind=bind!(plan.leader)
        />
        <Helpers gifts=move || tally.read().helpers.clone() />
        <Objects />
        <Select label="Enchants" bind=bind!(plan.enchanting) />
        <Number
            label="Minutes on the site"
            blank=move || usual_site_minutes(cost()).to_string()
            bind=bind!(plan.site_minutes)
        />
    }
}

#[component]
fn Objects() -> impl IntoView {
    let casting = Session::get().casting;
    let (plan, added) = (bind!(casting.ritual), RwSignal::new(None));
    let objects = bind!(plan.objects);
    let heading = |object: &Object| {
        Heading::new(object.title(), format!("{} × {}", object.kind.name(), object.count.get()))
    };
    view! {
        <Section title="Objects">
            <Items bind=objects heading added let:object>
                <Show when=move || object.with(|object| !object.from_pouch)>
                    <TextField label="Name" bind=bind!(object.name) />
                    <Select label="Kind" bind=bind!(object.kind) />
                </Show>
                <Number label="How many" bind=bind!(object.count) />
                <Show when=move || object.with(|object| object.kind == ObjectKind::Enchanted)>
                    <Number
                        label="Mana in each"
                        blank=ENCHANTED_MANA.to_string()
                        bind=bind!(object.gm_mana)
                    />
                </Show>
                <Tick label="Survives the ritual" bind=bind!(object.survives) />
            </Items>
            <Chips title="Add an object" numbers="Mana given">
                <InStock
                    detail=|stock| format!("+{}", stock.rarity.mana())
                    on_choose=move |stock: Stock| {
                        _ = plan
                            .try_edit(
                                format!("Add {}", stock.title()),
                                |plan| plan.add_from_pouch(&stock),
                            );
                    }
                />
                <Button
                    style=Style::Chip
                    label="Another object"
                    on_press=move || added.set(objects.add("Add an object", Object::default()))
                />
            </Chips>
        </Section>
    }
}
