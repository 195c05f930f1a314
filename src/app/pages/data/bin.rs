//! What has been deleted, and can still be brought back.

use spellwright::formats::record::Kind;
use spellwright::store::{Binned, Store};

use crate::app::browser;
use crate::app::prelude::*;

#[component]
pub fn Bin(
    /// Whether Empty the bin is here, rather than elsewhere on the page.
    #[prop(into)]
    can_empty: Signal<bool>,
) -> impl IntoView {
    let (app, paging) = (AppState::get(), Paging::new());
    let bin = Memo::new(move |_| app.read(Store::bin));
    let shown = move || bin.get().into_iter().take(paging.shown());
    view! {
        <Show when=move || app.read(|store| !store.is_bin_empty())>
            <Section title="The bin">
                <div class="tiles">
                    <For each=shown key=|binned| binned.key.clone() let:binned>
                        <BinnedRecord binned />
                    </For>
                </div>
                <ShowMore paging total=move || bin.read().len() />
                <Show when=can_empty>
                    <EmptyBin />
                </Show>
            </Section>
        </Show>
    }
}

/// The button, while there is anything in the bin.
#[component]
pub fn EmptyBin() -> impl IntoView {
    let (app, label) = (AppState::get(), "Empty the bin");
    let empty = move || app.report("Emptied the bin.", label, app.write(Store::empty_bin));
    view! {
        <Show when=move || app.read(|store| !store.is_bin_empty())>
            <Button label on_press=empty attr:data-empties="" />
        </Show>
    }
}

#[component]
fn BinnedRecord(binned: Binned) -> impl IntoView {
    let (app, notices) = (AppState::get(), Notices::get());
    let (title, about) = (binned.name.clone(), described(&binned));
    let binned = StoredValue::new(binned);
    let bring_back = move || {
        let Binned { key, name, .. } = binned.get_value();
        if notices.attempt(app.write(|store| store.bring_back(&key))).is_some() {
            notices.say(format!("{name} is back."));
        }
    };
    let erase = move || {
        let Binned { key, name, .. } = binned.get_value();
        let reversal = app.write(|store| store.erase(&key));
        app.report(format!("Erased {name}."), format!("Erase {name}"), reversal);
    };
    view! {
        <Panel>
            <hgroup>
                <h3>{title}</h3>
                <Note text=about />
            </hgroup>
            <div class="buttons even">
                <Button label="Bring it back" on_press=bring_back />
                <Button style=Style::Danger label="Erase it for good" on_press=erase />
            </div>
        </Panel>
    }
}

fn described(binned: &Binned) -> String {
    let kind = match binned.kind {
        Some(Kind::Caster) => "A caster",
        Some(Kind::HouseRules) => "House rules",
        Some(Kind::Palette) => "A palette of rolls",
        Some(Kind::Roll) => "A saved roll",
        Some(Kind::Tray) => "The dice page’s history",
        Some(Kind::Campaign) => "A campaign",
        Some(Kind::Encounter) => "A prepared encounter",
        Some(Kind::Collection) => "A collection of spells",
        None => "A record",
    };
    match binned.deleted {
        0 => format!("{kind}, deleted before the last update"),
        deleted => format!("{kind}, deleted on {}", browser::date(deleted / 1000)),
    }
}
