//! What a spell does besides damage.

use spellwright::play::{Choice, ItemId, Origin};
use spellwright::systems::titan::Trace;
use spellwright::systems::titan::effects::{Effect as SpellEffect, Halves, Kind};
use spellwright::systems::titan::tables::{self, CLIMATE};

use super::Session;
use super::tables::FromTable;
use crate::app::prelude::*;

#[component]
pub fn Effects() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let effects = bind!(spell.design.effects);
    let add = move |kind: Kind| {
        effects.add(format!("Add {}", kind.name()), caster.read_untracked().new_effect(kind));
    };
    let suited = Memo::new(move |_| spell.read().design.suited_effects());
    let chosen = Bind::derive(|| None, move |_, kind: Option<Kind>| _ = kind.map(add));
    view! {
        {with_ids(effects, |id, effect| view! { <EffectPanel id effect /> })}
        <Show when=move || !suited.read().is_empty()>
            <Chips title="What it does">
                <For each=move || suited.get() key=|kind| *kind let:kind>
                    <Button style=Style::Chip label=kind.name() on_press=move || add(kind) />
                </For>
            </Chips>
        </Show>
        <Select label="Add an effect" bind=chosen.or_none("Choose") />
    }
}

#[component]
fn EffectPanel(id: ItemId, effect: Bind<SpellEffect>) -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let kind = Memo::new(move |_| effect.with(|effect| effect.kind));
    let priced = Memo::new(move |_| {
        effect.try_with(|effect| effect.priced(&spell.read().design, &rules.read()))
    });
    let energy = move || format!("{} energy", priced.get().map_or(0, |priced| priced.energy));
    let origin = move || priced.get().map_or(Origin::BOOK, |priced| priced.origin);
    let other_unit = move || kind.get().measure().other_unit;
    let label = move || format!("Remove {}", kind.get().name());
    let remove = move || spell.edit(untrack(label), |spell| _ = spell.design.effects.take(id));
    let unit = move || kind.get().measure().unit;
    let weight = effect.map(
        |effect| Halves::new(effect.halves()),
        |effect, halves| effect.set_halves(halves.get()),
    );
    let whole = move || view! { <Number label=unit bind=bind!(effect.amount) /> };
    let breath = move || {
        let breath = effect.with(|effect| effect.breath(&spell.read().design));
        breath.map(|breath| breath + ".").unwrap_or_default()
    };
    view! {
        <Panel>
            <div class="titan-heading">
                <h3>{move || kind.get().name()}</h3>
                <Note text=energy />
                <OriginMark origin />
                <CloseButton label on_press=remove />
            </div>
            <Show when=move || kind.get().is_weighed() fallback=whole>
                <Number label=unit bind=weight halves=true />
            </Show>
            <Show when=move || other_unit().is_some()>
                <Number label=move || other_unit().unwrap_or_default() bind=bind!(effect.other) />
            </Show>
            <Show when=move || kind.get() == Kind::Weather>
                <Climate effect />
            </Show>
            <Show when=move || kind.get() == Kind::Improve>
                <SpellsToImprove effect />
            </Show>
            <Note text=breath />
        </Panel>
    }
}

/// Counts the levels between two kinds of weather.
#[component]
fn Climate(effect: Bind<SpellEffect>) -> impl IntoView {
    let rules = Session::get().rules;
    let [now, wanted] = [(); 2].map(|()| RwSignal::new(None::<i32>));
    let options = move || {
        let rules = rules.read();
        let levels = tables::climate_scale(&rules).into_iter();
        let levels = levels.map(|(level, name)| Alternative::new(Some(level), name));
        [Alternative::new(None, "Choose")].into_iter().chain(levels).collect()
    };
    let select = move |label: &'static str, level: RwSignal<Option<i32>>| {
        let choose = move |change: Change, chosen: Option<i32>| {
            level.set(chosen);
            if let Some((now, wanted)) = now.get_untracked().zip(wanted.get_untracked()) {
                effect.edit(change, |effect| effect.span_levels(now, wanted));
            }
        };
        view! { <Select label bind=Bind::derive(move || level.get(), choose).among(options) /> }
    };
    view! {
        {select("Weather now", now)}
        {select("Weather wanted", wanted)}
        <FromTable class="note" table=&CLIMATE text="Choose both to count the levels." />
    }
}

/// Takes the energy from one of the caster's own spells at work.
#[component]
fn SpellsToImprove(effect: Bind<SpellEffect>) -> impl IntoView {
    let caster = Session::get().caster;
    let chip = move |_, spell: Bind<Trace>| {
        let name = move || spell.with(|spell| spell.lasting.name.to_string());
        let energy = move || spell.with(|spell| spell.mark.energy.get());
        let choose = move || {
            let (name, energy) = untrack(|| (name(), energy()));
            effect.edit(format!("Improve {name}"), |effect| effect.amount.set(energy));
        };
        let detail = move || format!("{} energy", energy());
        view! { <Button style=Style::Chip label=name detail on_press=choose /> }
    };
    view! {
        <Show when=move || !caster.read().effects.is_empty()>
            <Chips title="One of your spells at work" numbers="its energy">
                {with_ids(bind!(caster.effects), chip)}
            </Chips>
        </Show>
    }
}
