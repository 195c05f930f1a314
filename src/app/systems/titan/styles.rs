//! The styles, and what each brings with it: time, rune blocks, batches and the advantages.

use spellwright::play::{Choice, Int, words};
use spellwright::systems::titan::advice::Adviser;
use spellwright::systems::titan::styles::{CastingTime, Mix, Style, Utterance};
use spellwright::systems::titan::{Advantage, potions};

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn Styles() -> impl IntoView {
    let spell = Session::get().spell;
    let design = bind!(spell.design);
    let toggle = |&style: &Style| {
        let bind = design
            .map(move |design| design.uses(style), move |design, _| design.switch_style(style));
        view! { <Toggle label=style.name() bind /> }
    };
    let toggles = Style::ALL.iter().map(toggle).collect_view();
    view! {
        <Chips title="Style" attr:class="titan-styles">
            {toggles}
        </Chips>
        <Show when=move || spell.read().design.extra_styles() != 0>
            <Mixing />
        </Show>
        <Advantages />
        <Show when=move || spell.read().design.uses(Style::Runic)>
            <Runes />
        </Show>
        <Time />
        <Show when=move || spell.read().design.is_potion()>
            <Brewing />
        </Show>
    }
}

#[component]
fn Mixing() -> impl IntoView {
    let spell = Session::get().spell;
    let share = bind!(spell.design).map(
        |design| design.for_energy.get().min(design.extra_styles()),
        |design, share| design.for_energy.set(share),
    );
    let option = |(share, Mix { energy, skill })| {
        Alternative::new(share, format!("+{energy} energy")).detail(format!("+{skill} skill"))
    };
    let mixes = move || (0..).zip(spell.read().design.mixes()).map(option).collect();
    view! { <Select label="Mixing gives" bind=share.among(mixes) /> }
}

#[component]
fn Advantages() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let bonus = |utterance: Utterance| words::signed(utterance.bonus());
    view! {
        <Show when=move || caster.read().sheet.chooses_utterance(&spell.read().design)>
            <Radios
                label="An Archmage uses"
                numbers="bonus to the roll"
                bind=bind!(spell.design.utterance).detailed(bonus)
            />
        </Show>
        <Show when=move || caster.read().sheet.can_be_subtle(&spell.read().design)>
            <Tick label=Advantage::Subtle.name() bind=bind!(casting.subtle) />
        </Show>
        <Show when=move || caster.read().sheet.can_be_quiet(&spell.read().design)>
            <Tick label=Advantage::Quiet.name() bind=bind!(casting.quiet) />
        </Show>
    }
}

#[component]
fn Runes() -> impl IntoView {
    let Session { caster, spell, casting, .. } = Session::get();
    let prepared = Memo::new(move |_| {
        let tattoo = caster.read().block(&spell.read().design)?.tattoo;
        Some(if tattoo {
            "This spell is tattooed on you."
        } else {
            "A block of runes is set for this spell."
        })
    });
    let button = move |label: &'static str, tattoo| {
        let set = move || {
            caster.bind.try_edit(label, |caster| caster.set_runes(&spell.read().design, tattoo));
        };
        view! { <Button label on_press=set /> }
    };
    view! {
        <Tick label="My runes are out of reach" bind=bind!(casting.no_runes) />
        <Note text=move || prepared.get().unwrap_or_default() />
        <Show when=move || prepared.get().is_none()>
            <div class="buttons even">
                {button("Set a rune block", false)} {button("Tattoo it", true)}
            </div>
        </Show>
    }
}

#[component]
fn Time() -> impl IntoView {
    let session = Session::get();
    let measure = |adviser: Adviser<'_>| {
        let plan = adviser.plan();
        let time = CastingTime::of(adviser.caster, &plan, adviser.casting, adviser.rules);
        (time, plan.count, plan.figures.word_limit(&plan.design.styles))
    };
    let measured = Memo::new(move |_| session.advise(measure));
    let time = move || match measured.get() {
        (time, _, None) | (time @ CastingTime::HalfRound, ..) => time.written(),
        (time, count, Some(limit)) => format!("{} · {count} of {limit} words", time.written()),
    };
    let half_round = move || {
        if session.caster.read().mid_round {
            "Your last spell took the first half of this round, so this one ends it."
        } else {
            "That leaves room for one more spell in the same round."
        }
    };
    view! {
        <Pair name="Casting time" value=time />
        <Show when=move || matches!(measured.get(), (CastingTime::HalfRound, ..))>
            <Note text=half_round />
        </Show>
    }
}

#[component]
fn Brewing() -> impl IntoView {
    let session = Session::get();
    let Session { spell, casting, rules, .. } = session;
    let may_omit =
        move || session.advise(|adviser| potions::may_omit(adviser.caster, &adviser.plan()));
    let omissions = move || {
        let (spell, rules) = (spell.read(), rules.read());
        let ingredients = (0..).zip(potions::word_ingredients(&spell.design, &rules));
        let options =
            ingredients.map(|(index, name)| Alternative::new(Some(Int::new(index)), name));
        [Alternative::new(None, "Nothing")].into_iter().chain(options).collect()
    };
    let recipe = |adviser: Adviser<'_>| {
        format!(
            "It needs {} (house ingredients). They are costly and the apparatus is fragile; the GM \
             sets the price. A single potion is rolled for, and a batch counts as a roll of 10. \
             Range and duration come out of the roll’s margin afterwards.",
            potions::ingredients(adviser.caster, &adviser.plan(), adviser.casting, adviser.rules)
        )
    };
    view! {
        <Number label="Potions" bind=bind!(casting.doses) />
        <Show when=may_omit>
            <Select label="Leave out" bind=bind!(casting.omitted).among(omissions) />
        </Show>
        <Note text=move || session.advise(recipe) />
    }
}
