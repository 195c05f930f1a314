//! What a caster carries: mako stones, Gems, guns and materials.

use spellwright::play::{Choice, Int, ItemId, words};
use spellwright::systems::swordworld::tables::{Element, GEM_PRICE, Holding};
use spellwright::systems::swordworld::{Action, Caster, Gem, Gun, Supply, USUAL_STONE};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn MakoStones() -> impl IntoView {
    let (caster, typing) = (Session::get().caster, Typing::get());
    let (stones, points) = (bind!(caster.stones), RwSignal::new(Int::new(USUAL_STONE)));
    let heading = |points: &Int<1, 99>| Heading::new(format!("{}-point stone", points.get()), "");
    let label = "Add a stone";
    let add = move || {
        if typing.allows_acting() {
            stones.add(label, points.get_untracked());
        }
    };
    view! {
        <Section title="Mako stones">
            <Items bind=stones heading let:left>
                <Number label="Points left" bind=left />
            </Items>
            <Number label="Points in a new stone" bind=points />
            <Button label on_press=add />
        </Section>
    }
}

#[component]
pub fn Gems() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let clean = "Clean the Gems";
    view! {
        <Section title="Gems">
            <Pair name="Gems that count" value=move || caster.read().gems_worn().to_string() />
            {with_ids(bind!(caster.gems), |id, gem| view! { <GemFold id gem /> })}
            <Show when=move || !caster.read().gems.is_empty()>
                <Button label=clean on_press=move || caster.edit(clean, Caster::clean_gems) />
            </Show>
            <Contracts />
            <Number label="Spare Gems" bind=bind!(caster.spare_gems) />
            <ActionButton
                session
                label="The GM approves a looted Gem"
                action=Action::ApproveLoot { gem: None }
            />
        </Section>
    }
}

#[component]
fn GemFold(id: ItemId, gem: Bind<Gem>) -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let title = move || gem.with(|gem| gem.element.name());
    let hint = move || {
        let now = caster.read().clock;
        gem.with(|gem| if gem.is_dormant(now) { "Dormant" } else { gem.holding.name() })
    };
    let remove =
        move || caster.edit(format!("Remove {}", untrack(title)), |it| _ = it.gems.take(id));
    view! {
        <Fold title hint>
            <Select label="This Gem is" bind=bind!(gem.holding) />
            <Show when=move || gem.with(|gem| gem.holding == Holding::Looted)>
                <ActionButton
                    session
                    label="The GM approves this Gem"
                    action=Action::ApproveLoot {
                        gem: Some(id),
                    }
                />
            </Show>
            <Button style=Style::Danger label="Remove" on_press=remove />
        </Fold>
    }
}

#[component]
pub fn AccessorySlots() -> impl IntoView {
    let caster = Session::get().caster;
    let shortage = move || match caster.read().slots_for_gems() {
        ..0 => "You wear more Magispheres than you have slots.",
        _ => "",
    };
    view! {
        <Section title="Accessory slots">
            <Number label="Slots for Gems and Magispheres" bind=bind!(caster.gem_slots) />
            <Callout text=shortage />
            <Note text="A slot holds one Magisphere, one Gem, or a Gem Box of several. \
            Magispheres are fitted first." />
        </Section>
    }
}

#[component]
fn Contracts() -> impl IntoView {
    let session = Session::get();
    let elements = Memo::new(move |_| session.caster.read().open_contracts());
    let chip = move |element: Element| {
        view! {
            <ActionButton
                session
                style=Style::Chip
                label=element.name()
                action=Action::Contract(element)
            />
        }
    };
    view! {
        <Show when=move || !elements.read().is_empty()>
            <Chips title="Make a contract" packed=true>
                <For each=move || elements.get() key=|element| *element children=chip />
            </Chips>
            <Note text=format!(
                "A contract takes an unbroken hour with a fairy in its own habitat, and a spare \
                 Gem or else {GEM_PRICE} G.",
            ) />
        </Show>
    }
}

#[component]
pub fn Guns() -> impl IntoView {
    let caster = Session::get().caster;
    let (guns, added) = (bind!(caster.guns), RwSignal::new(None));
    let row = move |id, gun| view! { <GunFold id gun reveal=added.get_untracked() == Some(id) /> };
    let label = "Add a gun";
    let at_stake = move || {
        let bullet = caster.read().bullet.as_ref().map(|bullet| bullet.spell.title().to_string());
        bullet
            .map(|it| format!("{it} is lost if you put away the gun in your hand."))
            .unwrap_or_default()
    };
    view! {
        <Section title="Guns">
            {with_ids(guns, row)} <Callout text=at_stake />
            <Button label on_press=move || added.set(guns.add(label, Gun::default())) />
            <Number label="Spare bullets" bind=bind!(caster.spare_bullets) />
            <Note text="Take a gun’s figures from your book, since the magic chapter has none. \
            Only a small Magisphere floats, but no size hinders you." />
        </Section>
    }
}

#[component]
fn GunFold(id: ItemId, gun: Bind<Gun>, reveal: bool) -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let title = move || gun.with(|gun| gun.title().to_string());
    let is_held = move || caster.read().gun_in_hand() == Some(id);
    let hint = move || {
        let held = if is_held() { ", in hand" } else { "" };
        gun.with(|gun| format!("{} of {} loaded{held}", gun.loaded.get(), gun.magazine.get()))
    };
    let loaded = Figure::up_to(bind!(gun.loaded), move || gun.with(|gun| gun.magazine.get()));
    view! {
        <Fold title hint reveal>
            <TextField label="Name" bind=bind!(gun.name) />
            <AppliesWhenDone>
                <Number label="Magazine" bind=bind!(gun.magazine) />
            </AppliesWhenDone>
            <Number label="Loaded" bind=loaded />
            <Number label="Critical" bind=bind!(gun.critical) />
            <div class="buttons">
                <ActionButton session label="Reload" action=Action::Reload { gun: id } />
                <Show when=move || !is_held()>
                    <ActionButton
                        session
                        label="Take in hand"
                        action=Action::TakeInHand { gun: id }
                    />
                </Show>
                <ActionButton
                    session
                    style=Style::Danger
                    label="Remove"
                    action=Action::RemoveGun { gun: id }
                />
            </div>
        </Fold>
    }
}

#[component]
pub fn Materials() -> impl IntoView {
    let caster = Session::get().caster;
    let (supplies, added) = (bind!(caster.supplies), RwSignal::new(None));
    let heading = |supply: &Supply| {
        let castings = words::count(supply.count.get(), "casting");
        Heading::new(words::name_or(&supply.name, "Materials"), castings)
    };
    let label = "Add materials";
    view! {
        <Section title="Materials">
            <Items bind=supplies heading added let:supply>
                <TextField label="Name, as on the card" bind=bind!(supply.name) />
                <Number label="Castings" bind=bind!(supply.count) />
            </Items>
            <Button label on_press=move || added.set(supplies.add(label, Supply::golem())) />
        </Section>
    }
}
