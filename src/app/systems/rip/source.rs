//! Where mana comes from: the area, and the magic or artifact that is drawn with.

use spellwright::systems::rip::rulings::AREAS;
use spellwright::systems::rip::{Area, AreaPreset, Source};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::RulingMark;

#[component]
pub fn AreaFields() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let area = bind!(caster.area);
    let preset = caster.bind.map(
        move |caster| caster.area_among(&Area::presets(&rules.read())),
        move |caster, row| {
            if let Some(&preset) = Area::presets(&rules.read()).get(row.unwrap_or(0)) {
                caster.move_to(preset);
            }
        },
    );
    let presets = move || {
        let option =
            |(row, preset): (usize, AreaPreset<'_>)| Alternative::new(Some(row), preset.name);
        Area::presets(&rules.read()).into_iter().enumerate().map(option).collect()
    };
    view! {
        <Radios label="Area" bind=preset.among(presets) />
        <div class="joined">
            <Number label="Most dice here" blank="no limit" bind=bind!(area.limit) />
            <Number label="Forced dice" bind=bind!(area.forced) />
            <Number label="Mana here for a ritual" blank="enough" bind=bind!(area.supply) />
        </div>
        <div class="note">
            "The kinds of area are set in the house rules." <RulingMark ruling=&AREAS />
        </div>
    }
}

#[component]
pub fn SourceFields() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let source = bind!(casting.source);
    let sources = move || {
        let caster = caster.read();
        let option = |source: Source| Alternative::new(source, source.title(&caster));
        source.get().among_others(&caster).into_iter().map(option).collect()
    };
    let what_it_draws_on = move || match source.get() {
        Source::Magic { magic, .. } => format!("What it can draw on: {}.", magic.source()),
        _ => String::new(),
    };
    let sacrifice = source.map(
        |source| source.sacrifice().unwrap_or_default(),
        |source, size| *source = Source::sacrificing(size),
    );
    let more = variant!(source, Source::Magic { more, .. } => more);
    let usual = Figure::from(more);
    let max = Signal::derive(move || match source.get() {
        Source::Magic { magic, .. } => magic.most_more().unwrap_or(usual.max.get()),
        _ => usual.max.get(),
    });
    let more = Figure { max, ..usual };
    view! {
        <div class="joined">
            <Select label="Draw from" bind=source.among(sources) />
            <Show when=move || source.get().sacrifice().is_some()>
                <Select label="Sacrifice" ordered=true bind=sacrifice />
            </Show>
            <Show when=move || matches!(source.get(), Source::Magic { .. })>
                <Number label="It raises the limit by" bind=more />
            </Show>
        </div>
        <Note text=what_it_draws_on />
    }
}
