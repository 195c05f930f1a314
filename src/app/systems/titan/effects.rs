//! What a spell does besides damage.

use spellwright::play::{Choice, ItemId, Origin};
use spellwright::systems::titan::effects::{Effect as SpellEffect, Kind};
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
    view! {
        <Panel>
            <div class="titan-heading">
                <h3>{move || kind.get().name()}</h3>
                <Note text=energy />
                <OriginMark origin />
                <CloseButton label on_press=remove />
            </div>
            <Number label=move || kind.get().measure().unit bind=bind!(effect.amount) />
            <Show when=move || other_unit().is_some()>
                <Number label=move || other_unit().unwrap_or_default() bind=bind!(effect.other) />
            </Show>
            <Show when=move || kind.get() == Kind::Weather>
                <FromTable table=&CLIMATE text=move || tables::climate_scale(&rules.read()) />
            </Show>
        </Panel>
    }
}
