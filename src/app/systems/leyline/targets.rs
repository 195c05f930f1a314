//! What the spell affects, how far off it is, and who may resist it.

use spellwright::play::{Choice, words};
use spellwright::systems::leyline::rulings::RESISTANCE;
use spellwright::systems::leyline::{Aim, Scope, ScopeOption};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::RulingMark;

/// The two parts that nearly every spell has, in view without unfolding the rest.
#[component]
pub fn Reach() -> impl IntoView {
    let spell = Session::get().spell;
    let bare = move || {
        if spell.read().design.is_bare() {
            "So far this is priced as a small trick, like lighting a candle. For anything greater, \
             choose what it affects or ask the GM for a Difficulty."
        } else {
            ""
        }
    };
    view! {
        <Show when=move || spell.read().design.is_itemised()>
            <div class="joined">
                <ScopeField scope=Scope::Extent />
                <ScopeField scope=Scope::Range />
            </div>
            <Note text=bare />
        </Show>
    }
}

#[component]
fn ScopeField(scope: Scope) -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let bind = bind!(spell.design)
        .map(move |design| scope.of(design), move |design, effect| scope.set(design, effect));
    let own = Memo::new(move |_| bind.get());
    let options = Memo::new(move |_| {
        let option = |ScopeOption { effect, label, modifier }| {
            Alternative::new(effect, label).detail(words::signed(modifier))
        };
        scope.options(own.get(), &rules.read()).into_iter().map(option).collect::<Vec<_>>()
    });
    view! { <Select label=scope.name() bind=bind.among(move || options.get()) /> }
}

/// The Will of a target who may resist, or those who were picked on the Party page.
#[component]
pub fn Resistance() -> impl IntoView {
    let Session { spell, casting, rules, quote, .. } = Session::get();
    let aim = bind!(casting.aim);
    let is_aimed = move || !casting.read().aim.picked.is_empty();
    let prospects = Memo::new(move |_| {
        casting.read().aim.prospects(&spell.read().design, &quote.read(), &rules.read())
    });
    let explanation = move || match (prospects.read().len(), aim.with(|aim| aim.will.is_some())) {
        (2.., _) => "Chance is that of affecting at least one of them.",
        _ if is_aimed() => "This target was picked on the Party page.",
        (_, true) => "Chance counts their Will roll.",
        (_, false) => "Chance leaves out their Will roll.",
    };
    let rows =
        move || prospects.get().into_iter().map(|row| (row.name, row.odds)).collect::<Vec<_>>();
    let forget = "Forget these targets";
    view! {
        <Show when=move || is_aimed() || spell.read().design.may_be_resisted()>
            <Show when=move || !is_aimed()>
                <Number label="Target's Will" blank="secret" bind=bind!(aim.will) />
            </Show>
            <Show when=move || { is_aimed() || prospects.read().len() > 1 }>
                <Pairs rows />
            </Show>
            <div class="note">{explanation} " " <RulingMark ruling=&RESISTANCE /></div>
            <Show when=is_aimed>
                <Button
                    style=Style::Quiet
                    label=forget
                    on_press=move || aim.set(forget, Aim::default())
                />
            </Show>
        </Show>
    }
}
