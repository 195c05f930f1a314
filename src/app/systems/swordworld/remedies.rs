//! Buttons that put right whatever blocks the card.

use std::mem::discriminant;

use spellwright::systems::SystemId;
use spellwright::systems::swordworld::Remedy;
use spellwright::systems::swordworld::tables::Ware;

use super::{Chosen, Session};
use crate::app::prelude::*;

#[component]
pub fn Remedies() -> impl IntoView {
    let (Session { caster, quote, .. }, card) = (Session::get(), Chosen::get().card);
    let remedies =
        Memo::new(move |_| Remedy::all(&caster.read(), &card.read(), &quote.read().problems));
    // A card has at most one remedy of each kind, and each ware is a kind of its own.
    let kind = |remedy: &Remedy| {
        (discriminant(remedy), if let Remedy::Buy(ware) = remedy { Some(*ware) } else { None })
    };
    let row = move |first: Remedy| {
        let remedy = Signal::derive(move || {
            let is_alike = |other: &&Remedy| kind(other) == kind(&first);
            remedies.read().iter().find(is_alike).unwrap_or(&first).clone()
        });
        view! { <RemedyControls remedy /> }
    };
    view! { <For each=move || remedies.get() key=kind children=row /> }
}

/// The `remedy` keeps its kind, though its details may change.
#[component]
fn RemedyControls(remedy: Signal<Remedy>) -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    let detail = move || match remedy.get() {
        Remedy::TakeUpGun => "set its figures under Scene".into(),
        Remedy::Materials(name) => name.to_string(),
        Remedy::Buy(ware) => ware.book_price().map(|it| format!("{it} G")).unwrap_or_default(),
        _ => String::new(),
    };
    let button = move |label: &'static str| {
        let apply = move || {
            let remedy = remedy.get_untracked();
            if let Some(Some(action)) = caster.bind.try_edit(label, |caster| remedy.apply(caster)) {
                session.play(action);
            }
        };
        view! { <Button label detail on_press=apply /> }.into_any()
    };
    match remedy.get_untracked() {
        Remedy::MakeContracts => {
            let href = Page::Scene.address(SystemId::SwordWorld);
            view! { <LinkButton label="Make contracts and wear Gems" href /> }.into_any()
        }
        Remedy::CleanGems => button("Clean the Gems"),
        Remedy::Buy(Ware::Symbol) => button("Buy a Holy Symbol"),
        Remedy::Buy(_) => button("Buy an Implement"),
        Remedy::EquipSphere(_) => button("Equip a Magisphere"),
        Remedy::TakeUpGun => button("Take up a gun"),
        Remedy::Materials(_) => button("I have the materials"),
        Remedy::Reload { .. } => view! {
            <Number label="Spare bullets" bind=bind!(caster.spare_bullets) />
            {button("Reload")}
        }
        .into_any(),
    }
}
