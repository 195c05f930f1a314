//! What a caster carries: mako stones, Gems, guns and materials.

use spellwright::play::{Choice, Int, ItemId, words};
use spellwright::systems::swordworld::tables::{Element, Holding};
use spellwright::systems::swordworld::{Action, Caster, Gem, Gun, Supply, USUAL_STONE};

use super::Session;
use crate::app::prelude::*;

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
    let caster = Session::get().caster;
    let heading = move |gem: &Gem| {
        let is_dormant = gem.is_dormant(caster.read().clock);
        Heading::new(gem.element.name(), if is_dormant { "Dormant" } else { gem.holding.name() })
    };
    let clean = "Clean the Gems";
    view! {
        <Section title="Gems">
            <Pair name="Gems that count" value=move || caster.read().gems_worn().to_string() />
            <Items bind=bind!(caster.gems) heading let:gem>
                <Select label="This Gem is" bind=bind!(gem.holding) />
                <Show when=move || gem.with(|gem| gem.holding == Holding::Looted)>
                    <Note text="A looted Gem holds a contract only if the GM agrees. \
                    If so, wear it." />
                </Show>
            </Items>
            <Show when=move || !caster.read().gems.is_empty()>
                <Button label=clean on_press=move || caster.edit(clean, Caster::clean_gems) />
            </Show>
            <Contracts />
            <Number label="Accessory slots for Gems" bind=bind!(caster.gem_slots) />
            <Note text="A slot holds one Gem, or a Gem Box of several. An accessory’s price \
            includes the setting." />
        </Section>
    }
}

#[component]
fn Contracts() -> impl IntoView {
    let session = Session::get();
    let elements = Memo::new(move |_| session.caster.read().open_contracts());
    let chip = move |element: Element| {
        let contract = move || _ = session.play(Action::Contract(element));
        view! { <Button style=Style::Chip label=element.name() on_press=contract /> }
    };
    view! {
        <Show when=move || !elements.read().is_empty()>
            <Chips title="Make a contract" packed=true>
                <For each=move || elements.get() key=|element| *element children=chip />
            </Chips>
            <Note text="A contract takes a Gem worth 50 G, and an unbroken hour with a fairy in \
            its own habitat." />
        </Show>
    }
}

#[component]
pub fn Guns() -> impl IntoView {
    let caster = Session::get().caster;
    let (guns, added) = (bind!(caster.guns), RwSignal::new(None));
    let row = move |id, gun| view! { <GunFold id gun reveal=added.get_untracked() == Some(id) /> };
    let label = "Add a gun";
    view! {
        <Section title="Guns">
            {with_ids(guns, row)}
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
    let title = move || gun.with(|gun| words::name_or(&gun.name, "Gun").to_string());
    let is_held = move || caster.read().gun_in_hand() == Some(id);
    let hint = move || {
        let held = if is_held() { ", in hand" } else { "" };
        gun.with(|gun| format!("{} of {} loaded{held}", gun.loaded.get(), gun.magazine.get()))
    };
    let reload = move || _ = session.play(Action::Reload { gun: id });
    let take = move || {
        caster.edit(format!("Take {} in hand", untrack(title)), |caster| caster.take_in_hand(id));
    };
    let remove =
        move || caster.edit(format!("Remove {}", untrack(title)), |caster| caster.remove_gun(id));
    view! {
        <Fold title hint reveal>
            <TextField label="Name" bind=bind!(gun.name) />
            <Number label="Magazine" bind=bind!(gun.magazine) />
            <Number label="Loaded" bind=bind!(gun.loaded) />
            <Number label="Critical" bind=bind!(gun.critical) />
            <div class="buttons">
                <Button label="Reload" on_press=reload />
                <Show when=move || !is_held()>
                    <Button label="Take in hand" on_press=take />
                </Show>
                <Button style=Style::Danger label="Remove" on_press=remove />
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
