//! How the spell is cast: at once, perhaps with Channeling help, or planned as a ritual or runes.

use spellwright::play::{Choice, MINUTE, span};
use spellwright::systems::conquest::ritual_plan::{
    ENCHANTED_MANA, Helper, Object, ObjectKind, Tally, usual_site_minutes,
};
use spellwright::systems::conquest::{Method, Stock, runes};

use super::Session;
use super::components::InStock;
use crate::app::prelude::*;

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
    let Session { casting, quote, .. } = Session::get();
    let plan = bind!(casting.rune);
    let what_cast_does = move || {
        if casting.read().rune.acquired {
            return "Cast adds it to the Scene page, with nothing paid or rolled.".into();
        }
        let steps: Vec<&str> = runes::steps(method).iter().map(|step| step.name()).collect();
        format!("Cast begins the work: {}. Chance is that of the final check.", steps.join(" → "))
    };
    view! {
        <TextField
            label=if method == Method::Tattoo { "Where it is worn" } else { "The item" }
            bind=bind!(plan.item)
        />
        <Show when=method == Method::Item>
            <Number
                label="Mana it stores"
                blank=move || quote.read().cost.to_string()
                bind=bind!(plan.capacity)
            />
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
    let Session { caster, spell, casting, rules, quote, .. } = Session::get();
    let plan = bind!(casting.ritual);
    let cost = move || quote.read().cost;
    let tally = move || Tally::new(&caster.read(), &casting.read().ritual, cost(), &rules.read());
    let raised = Memo::new(move |_| tally().raised.total());
    let learn = "Learn this ritual";
    view! {
        <Show when=move || !caster.read().knows_ritual(&spell.read().design)>
            <Button
                label=learn
                on_press=move || {
                    _ = caster.bind.try_edit(learn, |caster| caster.learn_ritual(&spell.read()));
                }
            />
        </Show>
        <Panel>
            <Pair name="Mana raised" value=move || format!("{} of {}", raised.get(), cost()) />
            <Meter solid=raised most=cost />
            <Pair
                name="Takes at least"
                value=move || span(i64::from(casting.read().ritual.time(cost()).total()) * MINUTE)
            />
        </Panel>
        <Number label="You give" blank=move || tally().leader.to_string() bind=bind!(plan.leader) />
        <Helpers />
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
fn Helpers() -> impl IntoView {
    let casting = Session::get().casting;
    let (helpers, added) = (bind!(casting.ritual.helpers), RwSignal::new(None));
    let heading =
        |helper: &Helper| Heading::new(helper.title(), format!("{} Mana", helper.mana.get()));
    let add = "Add a helper";
    view! {
        <Section title="Helpers">
            <Items bind=helpers heading added let:helper>
                <TextField label="Name" bind=bind!(helper.name) />
                <Number label="Maximum Mana" bind=bind!(helper.mana) />
                <Number label="Mana now" blank="full" bind=bind!(helper.left) />
                <Tick label="Willing" bind=bind!(helper.willing) />
            </Items>
            <Button label=add on_press=move || added.set(helpers.add(add, Helper::blank())) />
        </Section>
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
            <div class="chips">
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
            </div>
        </Section>
    }
}
