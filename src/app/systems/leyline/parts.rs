//! The itemised Difficulty: a card for each part of the spell, and chips to add more.

use std::mem::discriminant;

use spellwright::play::{ItemId, Name, Ruling, words};
use spellwright::systems::leyline::rulings::{HEALING, SIZE, TRANSFORMATION};
use spellwright::systems::leyline::tables::Scale;
use spellwright::systems::leyline::{Effect, Level, Modified, Part, difficulty};

use super::Session;
use super::fields::{LocalMana, Target};
use crate::app::prelude::*;

#[component]
pub fn Itemised() -> impl IntoView {
    let spell = Session::get().spell;
    let parts = bind!(spell.design.parts);
    let hint = move || match spell.read().design.parts.len() {
        0 => String::new(),
        count => words::count(count as i32, "part"),
    };
    let replaced = "The GM’s Difficulty replaces these modifiers. Clear it to use them.";
    // Another spell may have another kind of part under the same id.
    let kinds = move || {
        let design = &spell.read().design;
        design.parts.with_ids().map(|(id, part)| (id, part.effect)).collect::<Vec<_>>()
    };
    view! {
        <Fold title="Itemise the Difficulty" hint>
            <Show
                when=move || spell.read().design.is_itemised()
                fallback=move || view! { <Callout text=replaced /> }
            >
                <LocalMana />
            </Show>
            <For
                each=kinds
                key=|(id, kind)| (*id, discriminant(kind))
                children=|(id, kind)| view! { <PartCard id kind /> }
            />
            <Show when=move || spell.read().design.acts_on_someone()>
                <Target />
            </Show>
            <Chips title="Add a part" attr:class="more-parts">
                <For each=move || spell.read().design.addable_effects() key=discriminant let:effect>
                    <Button
                        style=Style::Chip
                        label=effect.name()
                        on_press=move || {
                            parts.add(format!("Add {}", effect.name()), effect.into());
                        }
                    />
                </For>
            </Chips>
        </Fold>
    }
}

/// The fields for one part of the spell. Only the variant of `kind` matters, since the figures are
/// read from the spell.
#[component]
fn PartCard(id: ItemId, kind: Effect) -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let parts = bind!(spell.design.parts);
    let (part, name) = (parts.item(id), kind.name());
    let by_rule = move |part: &Part| {
        let duration = spell.read().design.duration;
        words::signed(difficulty::usual_for_effect(part.effect, duration, &rules.read()))
    };
    let is_own_skill = move |part: &Part| {
        spell.read().design.on_caster
            && matches!(part.effect, Effect::Modify { what: Modified::Skill, .. })
    };
    let reminder = move |part: &Part| spell.read().design.reminder(part.effect, &rules.read());
    let remove = move || parts.edit(format!("Remove {name}"), |parts| _ = parts.take(id));
    view! {
        <div class="part" role="group" aria-label=format!("{name} part")>
            <div class="inline">
                <h3>{name}</h3>
                <CloseButton label=format!("Remove {name}") on_press=remove />
            </div>
            <div class="joined">
                <EffectFields kind effect=bind!(part.effect) />
                <Show when=move || part.with(is_own_skill)>
                    <OwnSkill skill=bind!(part.skill) />
                </Show>
                <Number
                    label=format!("{name} modifier")
                    blank=move || part.with(by_rule)
                    bind=bind!(part.gm_modifier)
                />
            </div>
            <Note text=move || part.with(reminder) />
        </div>
    }
}

/// Which of the caster's runes or learned spells a Modification changes.
#[component]
fn OwnSkill(skill: Bind<Name>) -> impl IntoView {
    let caster = Session::get().caster;
    let options = move || {
        let sheet = &caster.read().sheet;
        let known = sheet.runes.0.iter().chain(&sheet.spells.0).map(|known| known.name.clone());
        let mut names = vec![Name::default()];
        for name in known.chain([skill.get()]) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let option = |name: Name| Alternative::new(name.clone(), words::name_or(&name, "Another"));
        names.into_iter().map(option).collect()
    };
    view! { <Select label="Which Skill" bind=skill.among(options) /> }
}

#[component]
fn EffectFields(kind: Effect, effect: Bind<Effect>) -> impl IntoView {
    use Effect::{
        Area, Create, Heal, MagicalDamage, Mass, Modify, NaturalDamage, Other, Range, Summon,
        Targets, Transform,
    };
    let amount = |label: &'static str| {
        let bind = variant!(effect, Targets(n) | Mass(n) | Area(n) | Range(n) => n);
        view! { <Number label bind /> }.into_any()
    };
    let level = |label, table| {
        let bind = variant!(
            effect,
            NaturalDamage(level)
                | Transform(level)
                | Create { size: level, .. }
                | Summon { size: level, .. }
                | Heal { severity: level, .. } => level
        );
        view! { <LevelField label table bind /> }.into_any()
    };
    let severity = Signal::derive(move || {
        effect.with(|effect| if let Heal { severity, .. } = effect { severity.get() } else { 0 })
    });
    let levels =
        move || Figure { max: severity, ..variant!(effect, Heal { levels, .. } => levels).into() };
    match kind {
        Targets(_) => amount("How many"),
        Mass(_) => amount("Pounds (0 is a handful)"),
        Area(_) => amount("Yards across"),
        Range(_) => amount("Yards to its centre or start"),
        NaturalDamage(_) => level("Damage Size", &SIZE),
        MagicalDamage { .. } => view! {
            <Select label="Kind" bind=variant!(effect, MagicalDamage { harm, .. } => harm) />
            <Number
                label="Steps a round"
                bind=variant!(effect, MagicalDamage { steps, .. } => steps)
            />
        }
        .into_any(),
        Modify { .. } => view! {
            <Select label="Changes" bind=variant!(effect, Modify { what, .. } => what) />
            <Number label="By Steps" bind=variant!(effect, Modify { steps, .. } => steps) />
        }
        .into_any(),
        Transform(_) => level("Into", &TRANSFORMATION),
        Create { .. } => view! {
            {level("Created Size", &SIZE)}
            <Select
                label="Complexity"
                bind=variant!(effect, Create { complexity, .. } => complexity)
            />
        }
        .into_any(),
        Summon { .. } => view! {
            {level("Summoned Size", &SIZE)}
            <Select label="From" bind=variant!(effect, Summon { distance, .. } => distance) />
        }
        .into_any(),
        Heal { .. } => view! {
            {level("Severity", &HEALING)}
            <Show when=move || severity.get().gt(&1)>
                <Number label="Levels at once" bind=levels() />
            </Show>
        }
        .into_any(),
        Other => ().into_any(),
    }
}

/// The levels in the group's table, and the spell's own if the table lacks it.
#[component]
fn LevelField(label: &'static str, table: &'static Ruling, bind: Bind<Level>) -> impl IntoView {
    let rules = Session::get().rules;
    let options = move || {
        let rules = rules.read();
        let scale = Scale::new(table, &rules);
        let option = |level: Level| {
            let modifier = scale.price(level.get().into()).modifier;
            Alternative::new(level, scale.name(level.get())).detail(words::signed(modifier))
        };
        scale.levels(bind.get()).into_iter().map(option).collect()
    };
    view! { <Select label bind=bind.among(options) /> }
}
