//! The builder: a card, and the choices for one cast of it.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::tables::Feat;
use spellwright::systems::swordworld::{MOST_TIMES, StoneSize};

use super::card::{CardEditor, CardFace};
use super::hand::Hand;
use super::remedies::Remedies;
use super::sheet::{Feats, Stances};
use super::targets::{Friends, SpellsToDispel, Targets};
use super::{Chosen, Session};
use crate::app::prelude::*;

#[component]
pub fn Builder() -> impl IntoView {
    let (spell, card) = (Session::get().spell, Chosen::get().card);
    let id = ActiveCaster::get().spell_id;
    // The fields of the player's own card come first. They do not move until another is opened.
    let opened_as_own = Memo::new(move |_| {
        id.track();
        !spell.read_untracked().design.listed
    });
    view! {
        <CardFace />
        <Show when=opened_as_own>
            <Keyed key=id>
                <CardEditor open=true />
            </Keyed>
        </Show>
        <Hand />
        <AfterPaint>
            <Remedies />
            <Show when=move || card.read().suits_friends()>
                <Friends />
            </Show>
            <Show when=move || card.read().dispels(&spell.read().name)>
                <SpellsToDispel />
            </Show>
            <CheckFields />
            <Metamagic />
            <Stones />
            <Targets />
            <Fold title="Stance and feats">
                <Stances />
                <Feats />
            </Fold>
            <Show when=move || !opened_as_own.get()>
                <Keyed key=id>
                    <CardEditor />
                </Keyed>
            </Show>
        </AfterPaint>
    }
}

#[component]
fn CheckFields() -> impl IntoView {
    let Session { caster, rules, .. } = Session::get();
    let Chosen { card, their_figure, .. } = Chosen::get();
    let label =
        move || if card.read().is_bullet() { "Target’s Evasion" } else { "Target resistance" };
    let penalty = move |armour| {
        let penalty = caster.read().penalty_in(armour, card.read().class, &rules.read());
        if penalty == 0 { String::new() } else { words::number(penalty) }
    };
    view! {
        <div class="joined">
            <Number label blank="secret" bind=their_figure />
            <Select label="Armour" bind=bind!(caster.armour).detailed(penalty) />
        </div>
    }
}

#[component]
fn Metamagic() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let card = Chosen::get().card;
    let in_use = Memo::new(move |_| casting.read().metamagic_for(&card.read()));
    let offered = Memo::new(move |_| in_use.read().offered(&caster.read().sheet));
    let times = move |feat: Feat| {
        casting.bind.map(
            move |casting| casting.times(feat, &card.read()),
            move |casting, times| casting.set_times(feat, times, &card.read()),
        )
    };
    let toggle = move |feat: Feat| {
        let bind = times(feat).map(|times| *times > 1, |times, on| *times = 1 + i32::from(on));
        let price = move || format!("×{}", in_use.read().times(feat).max(2));
        let faint = move || feat.why_idle(&card.read()).is_some();
        view! { <Toggle label=feat.name() detail=price bind faint /> }
    };
    let declared = move || offered.get().into_iter().filter(move |feat| in_use.read().has(*feat));
    let details = move |feat: Feat| {
        let bind = times(feat).map(|times| Some(*times), |times, new| *times = new.unwrap_or(2));
        let gives = move || feat.gives(in_use.read().times(feat), &card.read()).unwrap_or_default();
        view! {
            <Show when=!feat.doubles()>
                // Otherwise the first key of 20 would drop every target but two.
                <AppliesWhenDone>
                    <Number
                        label=format!("{} multiplier", feat.name())
                        bind=Figure::new(bind, 2, MOST_TIMES)
                    />
                </AppliesWhenDone>
            </Show>
            <Note text=gives />
            <Callout text=move || feat.warning(&card.read()).unwrap_or_default() />
        }
    };
    view! {
        <Show when=move || !offered.read().is_empty()>
            <Chips title="Metamagic" numbers="times the MP">
                <For each=move || offered.get() key=|feat| *feat children=toggle />
            </Chips>
        </Show>
        <For each=declared key=|feat| *feat children=details />
    }
}

#[component]
fn Stones() -> impl IntoView {
    let Session { caster, casting, quote, .. } = Session::get();
    let sizes = Memo::new(move |_| caster.read().stone_sizes());
    let toggle = move |StoneSize { points, count }| {
        let bind = casting.bind.map(
            move |casting| casting.stone.get() == points,
            move |casting, _| casting.toggle_stone(points),
        );
        let detail = if count > 1 { format!("×{count}") } else { String::new() };
        view! { <Toggle label=format!("{points}-point stone") detail bind /> }
    };
    view! {
        <Show when=move || !sizes.read().is_empty()>
            <Chips title="Pay from a mako stone" numbers="MP in each">
                <For
                    each=move || sizes.get()
                    key=|size| (size.points, size.count)
                    children=toggle
                />
            </Chips>
        </Show>
        <Show when=move || caster.read().has_stone(casting.read().stone.get())>
            <Number
                label="Most to take from it"
                blank=move || casting.read().most_from_stone(quote.read().cost).to_string()
                bind=bind!(casting.from_stone)
            />
        </Show>
    }
}
