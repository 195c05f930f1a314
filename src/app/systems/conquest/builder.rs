//! The parts of a Conquest spell: Technique, Matrixes, area, range, duration and damage.

use spellwright::play::{Choice, Int, words};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::rulings::{GRADES, GradeReading};
use spellwright::systems::conquest::tables::{Lingering, Measure, Technique};
use spellwright::systems::conquest::{Area, Blend, Form};

use super::aim::AimedAt;
use super::components::Components;
use super::method::CastingMethod;
use super::{CircumstanceFields, Session};
use crate::app::prelude::*;

const TIMES: &str = "times the Matrix’s Mana";

fn times(technique: Technique) -> String {
    format!("×{}", technique.multiplier())
}

#[component]
pub fn Builder() -> impl IntoView {
    let Session { caster, spell, casting, rules, .. } = Session::get();
    let known = Memo::new(move |_| {
        casting
            .read()
            .circumstances_for(&caster.read(), &spell.read().design)
            .resistance
            .map(Int::get)
    });
    view! {
        <Radios
            label="Technique"
            numbers=TIMES
            bind=bind!(spell.design.technique).detailed(times)
        />
        <Show when=move || spell.read().design.offers_more_techniques(&rules.read())>
            <MoreTechniques />
        </Show>
        <Matrixes />
        <Select
            label="Range"
            ordered=true
            bind=bind!(spell.design.range).detailed(|range| words::signed(range.price()))
        />
        <AfterPaint>
            <AreaFields />
            <Select
                label="Duration"
                ordered=true
                bind=bind!(spell.design.duration).detailed(|length| words::signed(length.price()))
            />
            <Show when=move || spell.read().design.offers_concentration()>
                <Tick label="Needs concentration" bind=bind!(spell.design.concentration) />
            </Show>
            <DamageFields />
            <Components />
            <AimedAt />
            <CircumstanceFields
                bind=bind!(casting.circumstances)
                resistance="Target Resistance"
                modifier="Roll modifier"
                known
            />
            <CastingMethod />
        </AfterPaint>
    }
}

#[component]
fn MoreTechniques() -> impl IntoView {
    let spell = Session::get().spell;
    let design = bind!(spell.design);
    let others = move || {
        Technique::ALL.iter().copied().filter(move |other| *other != spell.read().design.technique)
    };
    let toggle = move |technique: Technique| {
        let bind = design.map(
            move |design| design.more_techniques.contains(&technique),
            move |design, _| design.toggle_technique(technique),
        );
        view! { <Toggle label=technique.name() detail=times(technique) bind /> }
    };
    view! {
        <Chips title="Further Techniques" numbers=TIMES>
            <For each=others key=|technique| *technique children=toggle />
        </Chips>
    }
}

#[component]
fn Matrixes() -> impl IntoView {
    let spell = Session::get().spell;
    let design = bind!(spell.design);
    let toggle = |&matrix: &Matrix| {
        let bind = design.map(
            move |design| design.form(matrix).is_some(),
            move |design, _| design.toggle_matrix(matrix),
        );
        let faint = Memo::new(move |_| !spell.read().design.combines_with(matrix));
        view! { <Toggle label=matrix.name() detail=matrix.value().to_string() bind faint /> }
    };
    let toggles = Matrix::ALL.iter().map(toggle).collect_view();
    let written =
        |Blend { first, second, result }| format!("{} + {}: {result}", first.name(), second.name());
    let blends = move || {
        spell.read().design.blends().into_iter().map(written).collect::<Vec<_>>().join(" · ")
    };
    view! {
        <Chips title="Matrix" numbers="Mana" packed=true>
            {toggles}
        </Chips>
        <Note text=blends />
        {with_ids(bind!(design.forms), |_, form| view! { <Grade form /> })}
    }
}

/// How strong a form of one Matrix the spell uses.
#[component]
fn Grade(form: Bind<Form>) -> impl IntoView {
    let rules = Session::get().rules;
    let matrix = Memo::new(move |_| form.with(|form| form.matrix));
    let grades = move || {
        let marks = rules.read().choice::<GradeReading>(&GRADES).marks();
        let grades = (1..).zip(matrix.get().grades()).zip(marks);
        grades
            .map(|((grade, name), share)| Alternative::new(Int::new(grade), name).detail(share))
            .collect()
    };
    view! {
        <Select
            label=move || format!("{} form", matrix.get().name())
            bind=bind!(form.grade).among(grades)
        />
    }
}

#[component]
fn AreaFields() -> impl IntoView {
    let spell = Session::get().spell;
    let area = bind!(spell.design.area);
    let size_label = move || match spell.read().design.area.measure {
        Measure::Caster => None,
        Measure::Creatures => Some("Creatures"),
        Measure::Weight => Some("Pounds"),
        Measure::Diameter => Some("Feet across"),
    };
    view! {
        <div class="joined">
            <Select
                label="Area"
                bind=area.map(|area| area.measure, |area, measure| *area = Area::starting(measure))
            />
            <Show when=move || size_label().is_some()>
                <Number label=move || size_label().unwrap_or_default() bind=bind!(area.size) />
            </Show>
        </div>
    }
}

#[component]
fn DamageFields() -> impl IntoView {
    let Session { spell, caster, .. } = Session::get();
    let design = bind!(spell.design);
    let outcome = design.map(
        |design| design.damage.map(|damage| damage.outcome),
        move |design, outcome| design.set_outcome(outcome, &caster.read().sheet),
    );
    let ways =
        || Lingering::ALL.iter().map(|way| Alternative::new(Some(*way), way.name())).collect();
    view! {
        <div class="joined">
            <Select label="Effect" bind=outcome.or_none("No damage") />
            <Show when=move || spell.read().design.damage.is_some()>
                <Number label="Dice" bind=bind!(design.damage?.dice) />
                <Select
                    label="Die"
                    ordered=true
                    bind=bind!(design.damage?.die).detailed(|die| words::signed(die.price()))
                />
                <Number label="Extra points" bind=bind!(design.damage?.points) />
            </Show>
        </div>
        <Show when=move || spell.read().design.deals_lasting_damage()>
            <Radios label="Lasting damage is" bind=bind!(design.damage?.lingering).among(ways) />
        </Show>
    }
}
