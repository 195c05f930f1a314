//! The card in the builder: its face, and the fields that make or correct it.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::listing::{self, Placing, Standing};
use spellwright::systems::swordworld::tables::{Class, Resistance};
use spellwright::systems::swordworld::{Card, Design, list, starters};

use super::lasting::BonusFields;
use super::{Chosen, Session};
use crate::app::prelude::*;

#[component]
pub fn CardFace() -> impl IntoView {
    let (spell, card) = (Session::get().spell, Chosen::get().card);
    let provenance = move || starters::provenance(&spell.read().name, &card.read());
    view! {
        <div class="card-face">
            <b class="price">{move || card.read().mp.get()} <small>" MP"</small></b>
            <h2 class="label">
                {move || card.with(|card| format!("{} · {}", card.rank(), card.class.art().magic))}
            </h2>
            <p>{move || card.read().summary()}</p>
            <p class="note">
                {move || provenance().words} <OriginMark origin=move || provenance().origin />
            </p>
        </div>
        <Show when=move || card.read().lacks_resistance()>
            <ResistanceQuestion />
        </Show>
    }
}

#[component]
fn ResistanceQuestion() -> impl IntoView {
    let (session, card) = (Session::get(), Chosen::get().card);
    let answer = move |change: Change, resistance| {
        let amended = session.amend_rules(&mut |player, rules| {
            Notices::get().attempt(listing::answer_resistance(player, resistance, rules))?
        });
        if amended.is_none() {
            let design = Design::own(Card { resistance, ..card.get_untracked() });
            session.spell.edit(change, |spell| spell.design = design);
        }
    };
    let answers =
        || Resistance::known().iter().map(|kind| Alternative::new(*kind, kind.name())).collect();
    let bind = Bind::derive(move || card.read().resistance, answer).among(answers);
    view! { <Radios label="What does resisting do?" bind /> }
}

#[component]
pub fn CardEditor(#[prop(optional)] open: bool) -> impl IntoView {
    let Session { spell, rules, .. } = Session::get();
    let card = spell.bind.map(
        move |spell| list::card_of(spell, &rules.read()),
        |spell, card| spell.design = Design::own(card),
    );
    let standing = Memo::new(move |_| Standing::of(&spell.read(), &rules.read()));
    let is_unlisted = move || *standing.read() != Standing::Listed;
    let hint = move || if is_unlisted() { "not on the list" } else { "" };
    view! {
        <Fold title="Edit the card" hint open>
            <div class="joined">
                <Select label="Class" bind=bind!(card.class) />
                <Number label="Level" bind=bind!(card.level) />
                <Number label="MP on the card" bind=bind!(card.mp) />
            </div>
            <Radios label="Effect" bind=bind!(card.purpose) />
            <Show when=move || card.with(Card::has_amount)>
                <Number label="Power" blank="none" bind=bind!(card.power) />
            </Show>
            <Show when=move || card.with(Card::has_critical)>
                <Number label="Critical, 13 for none" bind=bind!(card.critical) />
            </Show>
            <RareFields card />
            <Show when=is_unlisted>
                <PutOnTheList standing />
            </Show>
        </Fold>
    }
}

#[component]
fn PutOnTheList(standing: Memo<Standing>) -> impl IntoView {
    let (session, typing) = (Session::get(), Typing::get());
    let put = move |placing| {
        if typing.allows_acting() {
            session.amend_rules(&mut |player, rules| {
                Notices::get().attempt(listing::put(player, placing, rules))
            });
        }
    };
    view! {
        <Callout text=move || standing.read().warning() />
        <Button
            style=Style::Primary
            label="Put it on the group’s list"
            on_press=move || put(Placing::Usual)
        />
        <Show when=move || matches!(*standing.read(), Standing::Corrects { is_moved: true, .. })>
            <Button label="Add it as a new card instead" on_press=move || put(Placing::AsNew) />
        </Show>
        <Show when=move || matches!(*standing.read(), Standing::Clashes { .. })>
            <Button label="Replace that card" on_press=move || put(Placing::OverNamesake) />
        </Show>
    }
}

#[component]
fn RareFields(card: Bind<Card>) -> impl IntoView {
    let hint = move || match card.with(|card| card.duration.get()) {
        0 => String::new(),
        rounds => format!("lasts {}", words::count(rounds, "round")),
    };
    view! {
        <Fold title="More of the card" hint>
            <Select label="When resisted" bind=bind!(card.resistance) />
            <Select label="Resisted with" bind=bind!(card.defence) />
            <Select label="Action" bind=bind!(card.timing) />
            <Number label="Duration in rounds" bind=bind!(card.duration) />
            <Number label="Rounds to cast" bind=bind!(card.casting_rounds) />
            <BonusFields bonus=bind!(card.bonus) boon=bind!(card.boon) stacks=bind!(card.stacks) />
            <TextField label="Target" hint="1, 5 or all" bind=bind!(card.target) />
            <TextField label="Range" hint="30 m" bind=bind!(card.range) />
            <TextField label="Materials used up" bind=bind!(card.materials) />
            <Show when=move || card.with(|card| card.class == Class::Priest)>
                <TextField label="Granted only by the god" bind=bind!(card.god) />
            </Show>
            <Show when=move || card.with(|card| card.class == Class::Artificer)>
                <Select label="Magisphere" bind=bind!(card.sphere) />
            </Show>
        </Fold>
    }
}
