//! The caster's money, and buying what casting needs.

use spellwright::systems::swordworld::tables::Ware;
use spellwright::systems::swordworld::{Action, Gamels};

use super::Session;
use crate::app::prelude::*;

fn written(price: Option<i32>) -> String {
    price.map(|price| format!("{price} G")).unwrap_or_default()
}

#[component]
pub fn Purse() -> impl IntoView {
    let caster = Session::get().caster;
    view! {
        <Section title="Purse">
            <Number label="Gamels (G)" blank="not set" bind=bind!(caster.purse) />
            <Show when=move || caster.read().purse.is_none()>
                <Note text="Type your money, and what you buy is paid for from it." />
            </Show>
            <Fold title="Buy something">
                <Shop />
            </Fold>
        </Section>
    }
}

#[component]
fn Shop() -> impl IntoView {
    let session = Session::get();
    let (ware, price) = (RwSignal::new(Ware::default()), RwSignal::new(None::<Gamels>));
    let choose = move |_, chosen| {
        ware.set(chosen);
        price.set(None);
    };
    let label =
        move || if ware.get() == Ware::DecoratedSphere { "Price of a plain one" } else { "Price" };
    let usual = move || ware.get().book_price().map_or("not set".into(), |it| it.to_string());
    let buy = move || {
        if session.play(Action::Buy { ware: ware.get_untracked(), price: price.get_untracked() }) {
            price.set(None);
        }
    };
    view! {
        <Select label="What to buy" bind=Bind::derive(move || ware.get(), choose) />
        <Number label blank=usual bind=price />
        <Button label="Buy" detail=move || written(ware.get().price(price.get())) on_press=buy />
    }
}
