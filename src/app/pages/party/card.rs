//! One person's card: how they stand, and the spells that they have at hand.

use leptos::html::Li;
use spellwright::formats::summary::{SpellAtHand, Summary};
use spellwright::play::{Choice, Combatant, Enchantment, Id, Lasting, Pool, words};

use super::card_fields::CardFields;
use super::state::PartyState;
use crate::app::browser;
use crate::app::pages::caster_tiles::CasterTile;
use crate::app::prelude::*;

#[component]
pub fn Card(id: Id) -> impl IntoView {
    let state = PartyState::get();
    let combatant = state.combatant(id);
    let caster = Memo::new(move |earlier: Option<&Summary>| {
        state.party.read().caster(id).or(earlier).cloned().unwrap_or_default()
    });
    let is_caster = untrack(|| combatant.with(Combatant::is_caster));
    let name = Memo::new(move |_| state.name_of(id));
    let is_turn = Memo::new(move |_| state.turn.get() == Some(id));
    let (card, is_editing) = (NodeRef::<Li>::new(), RwSignal::new(false));
    Effect::watch(
        move || is_turn.get() && state.acting.read().is_none(),
        move |is_next, _, _| {
            if let Some(card) = card.get_untracked().filter(|_| *is_next) {
                browser::reveal(&card);
            }
        },
        false,
    );
    let line = Signal::derive(move || combatant.with(|one| standing(one, is_turn.get())));
    let heading = if is_caster {
        view! { <CasterTile caster page=Page::Build line /> }.into_any()
    } else {
        view! {
            <div>
                <h2>{name}</h2>
                " "
                <small>{line}</small>
            </div>
        }
        .into_any()
    };
    let status = move || caster.with(|own| own.pools.is_empty().then(|| own.status.clone()));
    view! {
        <li
            class="card member"
            node_ref=card
            data-system=is_caster.then(|| caster.read_untracked().system.game().slug)
            data-side=move || combatant.with(|combatant| combatant.side).name()
            data-down=move || combatant.with(Combatant::is_down)
            aria-current=move || is_turn.get().then_some("step")
        >
            <div class="inline">
                {heading}
                <IconButton
                    icon=icons::MORE
                    label=move || format!("Edit the card of {}", name.get())
                    on_press=move || is_editing.update(|is_editing| *is_editing = !*is_editing)
                    attr:aria-expanded=move || is_editing.get().to_string()
                />
            </div>
            <Note text=move || status().unwrap_or_default() />
            <Pools combatant caster />
            <Troubles combatant caster />
            <Show when=is_editing>
                <CardFields id combatant />
            </Show>
            <Spells id caster />
        </li>
    }
}

/// Their side and their turn, in words.
fn standing(combatant: &Combatant, is_turn: bool) -> String {
    let mut text = combatant.side.name().to_string();
    let states =
        [(is_turn, "Their turn"), (combatant.has_cast, "Has cast"), (combatant.is_down(), "Down")];
    for (_, state) in states.into_iter().filter(|(applies, _)| *applies) {
        words::append(&mut text, " · ", state);
    }
    if combatant.hit_points.is_none() && combatant.damage.get() > 0 {
        text = format!("{text} · {} damage", combatant.damage.get());
    }
    text
}

/// Their hit points and pools.
#[component]
fn Pools(combatant: Bind<Combatant>, caster: Memo<Summary>) -> impl IntoView {
    let pools = Memo::new(move |_| {
        let hit_points = combatant.with(Combatant::health);
        hit_points.into_iter().chain(caster.read().pools.clone()).collect::<Vec<_>>()
    });
    let bar = |Pool { name, left, most }| {
        view! {
            <div class="gauge">
                <span>{name}</span>
                " "
                <b>{words::number(left)}</b>
                " "
                <small>{format!("of {most}")}</small>
                <Meter solid=left most />
            </div>
        }
    };
    view! { <div class="pools">{move || pools.get().into_iter().map(bar).collect_view()}</div> }
}

/// What hangs over them, the spells that they keep up, and those that they are under.
#[component]
fn Troubles(combatant: Bind<Combatant>, caster: Memo<Summary>) -> impl IntoView {
    let state = PartyState::get();
    let watch = Memo::new(move |_| caster.read().watch.clone());
    let spells = Memo::new(move |_| {
        let (party, watch) = (state.party.read(), watch.read());
        let own = |spell: &Lasting| (spell.name.to_string(), spell.time_left(watch.clock));
        let under = |Enchantment { by, spell }: &Enchantment| {
            let by = party.caster(*by)?;
            Some((format!("Under {}’s {}", by.name, spell.name), spell.time_left(by.watch.clock)))
        };
        let mut spells: Vec<_> = watch.effects.iter().map(own).collect();
        combatant.with(|combatant| spells.extend(combatant.enchantments.iter().filter_map(under)));
        spells
    });
    let danger = |danger: String| view! { <p class="danger">{danger}</p> };
    let spell = |(name, value): (String, String)| view! { <Pair name value /> };
    view! {
        {move || watch.get().dangers.into_iter().map(danger).collect_view()}
        <Note text=move || watch.read().tallies.join(" · ") />
        {move || spells.get().into_iter().map(spell).collect_view()}
    }
}

#[component]
fn Spells(id: Id, caster: Memo<Summary>) -> impl IntoView {
    let state = PartyState::get();
    let chip = move |SpellAtHand { id: spell, title }| {
        let choose = move || {
            state.tell(|store| store.choose_spell(id, spell));
            *state.choices.write() += 1;
        };
        let is_chosen = move || state.acting.get() == Some(id) && caster.read().in_hand == spell;
        view! {
            <Button
                style=Style::Chip
                label=title
                on_press=choose
                attr:aria-current=move || is_chosen().then_some("true")
            />
        }
    };
    view! {
        <div class="chips at-hand">
            <For each=move || caster.read().at_hand.clone() key=SpellAtHand::clone children=chip />
        </div>
    }
}
