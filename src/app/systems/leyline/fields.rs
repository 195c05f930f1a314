//! Fields that appear on more than one page.

use spellwright::play::{Choice, words};
use spellwright::systems::leyline::{Caster, Duration, ManaLevel, Terms, Unit, difficulty, tables};

use super::Session;
use crate::app::prelude::*;

/// The mana of the place, and the Difficulty that it starts every spell at.
#[component]
pub fn LocalMana() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let level = caster.bind.map(|caster| caster.mana_level, Caster::move_to);
    let start = move |level| match level {
        ManaLevel::Dead => "none".into(),
        _ => tables::start(level, &rules.read()).to_string(),
    };
    view! {
        <div class="joined">
            <Select label="Mana level" bind=level.detailed(start) />
            <Number
                label="Starting Difficulty"
                blank=move || start(level.get())
                bind=bind!(caster.gm_start)
            />
        </div>
    }
}

#[component]
pub fn DurationFields(
    label: &'static str,
    bind: Bind<Duration>,
    /// Whether it adds to the Difficulty, so that the GM may give it another modifier.
    #[prop(into)]
    priced: Signal<bool>,
) -> impl IntoView {
    let rules = Session::get().rules;
    let unit = bind.map(|time| time.unit, |time, unit| *time = Duration::starting(unit));
    let by_table = move || words::signed(difficulty::usual_for_duration(bind.get(), &rules.read()));
    view! {
        <div class="joined">
            <Select label bind=unit />
            <Show when=move || bind.get().is_timed()>
                <Number label=move || unit.get().name() bind=bind!(bind.count) />
            </Show>
            <Show when=move || priced.get() && unit.get() != Unit::Instant>
                <Number label="Time modifier" blank=by_table bind=bind!(bind.gm_modifier) />
            </Show>
        </div>
    }
}

/// What bears on the Step of the next cast or Infusion.
#[component]
pub fn StepTerms(terms: Bind<Terms>) -> impl IntoView {
    view! {
        <Number label="Other actions this round" bind=bind!(terms.other_actions) />
        <Number label="Step modifier" bind=bind!(terms.step_modifier) />
    }
}

#[component]
pub fn Target() -> impl IntoView {
    let spell = Session::get().spell;
    view! {
        <Tick label="The target is unwilling" bind=bind!(spell.design.unwilling) />
        <Tick label="I am the target" bind=bind!(spell.design.on_caster) />
    }
}
