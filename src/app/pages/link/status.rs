//! A status link: how a player's caster stands, beside the copy that is here.

use spellwright::formats::link::Link;
use spellwright::formats::summary::Summary;
use spellwright::play::Watch;
use spellwright::store::StatusOffer;

use super::BrokenLink;
use crate::app::pages::onward::Onward;
use crate::app::prelude::*;
use crate::app::{browser, route};

#[component]
pub fn StatusPage(link: Link) -> impl IntoView {
    let (app, link) = (AppState::get(), StoredValue::new(link));
    let offer = Memo::new(move |_| app.read(|store| store.status_in(&link.read_value())));
    move || match offer.get() {
        Ok(offer) => view! { <Status link offer /> }.into_any(),
        Err(fault) => view! { <BrokenLink fault /> }.into_any(),
    }
}

#[component]
fn Status(link: StoredValue<Link>, offer: StatusOffer) -> impl IntoView {
    let chosen = RwSignal::new(offer.likely());
    let StatusOffer { name, saved, status, watch, candidates } = offer;
    let doubt = match (&candidates[..], chosen.get_untracked()) {
        ([], _) => format!(
            "{name} is not on this device. Ask their player for the link from Share on their \
             Caster page; status links will then update them."
        ),
        (_, None) => format!(
            "Nobody here is called {name}. If that is only a new name, choose whom to update. If \
             it is another player, ask for the link from Share on their Caster page."
        ),
        _ => String::new(),
    };
    let has_choice = candidates.len() > usize::from(chosen.get_untracked().is_some());
    let candidates = StoredValue::new(candidates);
    let options = move || {
        let casters = candidates.get_value().into_iter();
        let named = casters.map(|one| Alternative::new(Some(one.id), one.name).detail(one.status));
        [Alternative::new(None, "Nobody")].into_iter().chain(named).collect()
    };
    let mine = move || candidates.get_value().into_iter().find(|one| Some(one.id) == chosen.get());
    view! {
        <h1>{format!("{name}’s status")}</h1>
        <Panel>
            <p>
                <b>{status}</b>
            </p>
            <Bullets lines=lasting(&watch) />
            <p class="note">
                {watch.clock.to_string()} " · sent " <time>{browser::date(saved / 1000)}</time>
            </p>
        </Panel>
        <Callout text=doubt />
        <Show when=has_choice>
            <Select label="Whom to update" bind=Bind::from(chosen).among(options) />
        </Show>
        {move || mine().map(|mine| view! { <Update link mine saved /> })}
    }
}

fn lasting(watch: &Watch) -> Vec<String> {
    let effects = watch.effects.iter();
    let effects = effects.map(|one| format!("{}, {}", one.name, one.time_left(watch.clock)));
    effects.chain(watch.dangers.iter().cloned()).collect()
}

#[component]
fn Update(link: StoredValue<Link>, mine: Summary, saved: i64) -> impl IntoView {
    let (app, onward, id) = (AppState::get(), Onward::get(), mine.id);
    let changes = untrack(|| app.read(|store| store.status_changes(&link.read_value(), id)));
    let changes = changes.unwrap_or_default();
    let label = format!("Update {}", mine.name);
    let step = label.clone();
    let update = move || {
        if let Some((news, reversal)) = app.write(|store| store.take_status(&link.read_value(), id))
        {
            onward.report(route::PARTY, news, step.clone(), reversal);
        }
    };
    let stale = (mine.saved > saved).then_some("Your copy has changed since this status was made.");
    let sheet = (!changes.sheet.is_empty()).then_some("Their sheet has changed too:");
    view! {
        <Note text=format!("Yours: {} · {} · {}", mine.name, mine.status, mine.watch.clock) />
        <Callout text=stale.unwrap_or_default() />
        <Note text=sheet.unwrap_or_default() />
        <Bullets lines=changes.sheet />
        <Callout text=changes.lag.map(|lag| lag.forecast(&mine.name)).unwrap_or_default() />
        <Button style=Style::Primary label on_press=update />
    }
}
