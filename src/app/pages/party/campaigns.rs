//! Naming, switching, making and deleting campaigns.

use spellwright::formats::summary::Summary;
use spellwright::play::Name;
use spellwright::store::Store;

use super::state::PartyState;
use crate::app::prelude::*;

#[component]
pub fn Campaigns() -> impl IntoView {
    let state = PartyState::get();
    view! {
        <Fold title="Campaigns" hint=move || state.party.read().campaign.title().to_string()>
            <CampaignChoices />
        </Fold>
    }
}

#[component]
fn CampaignChoices() -> impl IntoView {
    let (app, state) = (AppState::get(), PartyState::get());
    let name = Bind::derive(
        move || state.party.read().campaign.name.clone(),
        move |_, name: Name| app.write(|store| store.rename_campaign(&name)),
    );
    let others = move || {
        let mut campaigns = app.read(Store::campaigns);
        campaigns.retain(|campaign| campaign.id != state.party.read().campaign.id);
        campaigns
    };
    let switch = move |id| {
        app.write(|store| store.switch_campaign(id));
        app.typing.forget();
    };
    let row = move |Summary { id, name, status, .. }| {
        let label = format!("Open {name}");
        view! { <Button style=Style::Row label detail=status on_press=move || switch(Some(id)) /> }
    };
    let delete = move || {
        let name = state.party.read_untracked().campaign.title().to_string();
        let reversal = app.write(Store::delete_campaign);
        let news = format!("Deleted {name}. Its casters are still on this device.");
        app.report(news, format!("Delete {name}"), reversal);
    };
    view! {
        <Note text="Each campaign has its own party, fight and log." />
        <TextField label="Campaign name" hint="My table" bind=name />
        <For each=others key=|campaign| (campaign.id, campaign.saved) children=row />
        <div class="buttons">
            <Button label="New campaign" on_press=move || switch(None) />
            <Button style=Style::Danger label="Delete this campaign" on_press=delete />
        </div>
    }
}
