//! The card in the builder: its face, and the fields that make or correct it.

use spellwright::play::{Choice, words};
use spellwright::systems::swordworld::listing::{self, Placing, Standing};
use spellwright::systems::swordworld::tables::{Class, Resistance, Timing};
use spellwright::systems::swordworld::{Card, Design, starters};

use super::lasting::BonusFields;
use super::{Chosen, Session};
use crate::app::prelude::*;

#[component]
pub fn CardFace() -> impl IntoView {
    let (spell, card) = (Session::get().spell, Chosen::get().card);
    let provenance = move || starters::provenance(&spell.read().name, &card.read());
    view! {
        <div class="card-face">
            <b class="price">{move || card.read().price()} <small>" MP"</small></b>
            <h2 class="label">
                {move || card.with(|card| format!("{} · {}", card.rank(), card.class.art().magic))}
            </h2>
            <p class="line">{move || starters::about(&spell.read().name, &card.read())}</p>
            <p class="figures-line">{move || card.read().summary()}</p>
            <p class="note">
                {move || provenance().words} <OriginMark origin=move || provenance().origin />
            </p>
        </div>
        <Show when=move || card.read().lacks_resistance()>
            <ResistanceQuestion />
        </Show>
        <Show when=move || card.read().spare_mp() != 0>
            <MpQuestion />
        </Show>
    }
}

/// Asks what to spend on a card that gives a range of MP.
#[component]
fn MpQuestion() -> impl IntoView {
    let (casting, card) = (Session::get().casting, Chosen::get().card);
    let range = Memo::new(move |_| card.with(|card| (card.mp.get(), card.most_mp.get())));
    let field = move || {
        let (least, most) = range.get();
        let spent = bind!(casting.extra_mp).map(
            move |extra| Some((least + extra.get()).min(most)),
            move |extra, spent| extra.set(spent.unwrap_or(least) - least),
        );
        view! { <Number label="MP to spend" bind=Figure::new(spent, least, most.max(least)) /> }
    };
    view! { {field} }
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
        move |spell| listing::card_to_edit(spell, &rules.read()),
        |spell, card| spell.design = Design::own(card),
    );
    let standing = Memo::new(move |_| Standing::of(&spell.read(), &rules.read()));
    let is_earlier = move || *standing.read() == Standing::Earlier;
    let is_unlisted = move || !matches!(*standing.read(), Standing::Listed | Standing::Earlier);
    let hint = move || match *standing.read() {
        Standing::Listed => "",
        Standing::Earlier => "the list has more figures",
        _ => "not on the list",
    };
    let catch_up = move || {
        let catch_up = |spell: &mut _| listing::catch_up(spell, &rules.read_untracked());
        spell.edit("Take the list’s figures", catch_up);
    };
    view! {
        <Fold title="Edit the card" hint open>
            <Show when=is_earlier>
                <Note text="You saved this card before the list had all its figures, which are \
                below. It stays as it is until you take them or change one." />
                <Button label="Take the list’s figures" on_press=catch_up />
            </Show>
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
            <Show when=move || card.with(|card| card.duration.get() == 0)>
                <Select label="Lasts" bind=bind!(card.lasts) />
            </Show>
            <Number label="Rounds to cast" bind=bind!(card.casting_rounds) />
            <Number label="MP up to, 0 for a fixed cost" bind=bind!(card.most_mp) />
            <Show when=move || card.with(|card| card.timing != Timing::Minor)>
                <Number label="Added to the check" bind=bind!(card.to_check) />
            </Show>
            <Show when=move || card.with(Card::has_amount)>
                <Number label="Added to the amount" bind=bind!(card.to_amount) />
            </Show>
            <Show when=move || card.with(Card::is_bullet)>
                <Number label="Added to the gun’s critical" bind=bind!(card.to_critical) />
            </Show>
            <BonusFields
                bonus=bind!(card.bonus)
                boon=bind!(card.boon)
                stacks=bind!(card.stacks)
                more=bind!(card.more_bonuses)
            />
            <TextField label="Target" hint="1, 5 or all" bind=bind!(card.target) />
            <TextField label="Range" hint="30 m" bind=bind!(card.range) />
            <TextField label="Area" hint="3 m radius" bind=bind!(card.area) />
            <TextField label="Type" hint="fire" bind=bind!(card.damage_type) />
            <TextField label="Materials used up" bind=bind!(card.materials) />
            <Show when=move || card.with(|card| card.class == Class::Priest)>
                <TextField label="Granted only by the god" bind=bind!(card.god) />
            </Show>
            <Show when=move || card.with(|card| card.class == Class::FairyTamer)>
                <TextField label="Element" bind=bind!(card.element) />
            </Show>
            <Show when=move || card.with(|card| card.class == Class::Artificer)>
                <Select label="Magisphere" bind=bind!(card.sphere) />
            </Show>
        </Fold>
    }
}
