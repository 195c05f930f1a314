//! Setting a Discord webhook, marking a place as private, and saying what was not posted.

use spellwright::formats::discord::Webhook;
use spellwright::store::{NotPosted, Place, Store};

use crate::app::prelude::*;
use crate::app::route;

/// The webhook's address and a test of it, on the Your data page.
#[component]
pub fn DiscordSettings() -> impl IntoView {
    let app = AppState::get();
    let webhook = Memo::new(move |_| app.read(Store::webhook));
    let address = Bind::derive(
        move || webhook.get().map(|webhook| webhook.to_string()).unwrap_or_default(),
        move |_, typed: String| app.write(|store| store.set_webhook(typed.parse().ok())),
    );
    let check = |typed: String| {
        let fault = typed.parse::<Webhook>().err().filter(|_| !typed.trim().is_empty());
        fault.map(|fault| fault.to_string())
    };
    let test = move || {
        app.write(Store::announce_test);
        Notices::get().say("Look for a test message in the channel.");
    };
    view! {
        <Section title="Discord">
            <p>
                "Casts and rolls can be posted to your group’s channel. In the channel’s settings, \
                 open Integrations, make a webhook, and paste its address here."
            </p>
            <AppliesWhenDone>
                <TextField
                    label="Discord webhook"
                    hint="Nothing is sent until this is set"
                    style=TextStyle::Code
                    bind=TextInput {
                        value: address,
                        most: 400,
                    }
                    check
                />
            </AppliesWhenDone>
            <Show when=move || webhook.read().is_some()>
                <Note text="Anyone who has this address can post to the channel, so it is left out \
                of links and backups. The Party page and the GM’s enemies start as private." />
                <div class="buttons">
                    <Button label="Post a test" on_press=test />
                    <Button
                        style=Style::Danger
                        label="Stop posting"
                        on_press=move || app.write(|store| store.set_webhook(None))
                    />
                </div>
            </Show>
        </Section>
    }
}

/// A tick box in the dock that keeps this `place`'s rolls off Discord. It is there only while a
/// webhook is set.
#[component]
pub fn Privacy(#[prop(into)] place: Callback<(), Place>) -> impl IntoView {
    let app = AppState::get();
    let place = Memo::new(move |_| place.run(()));
    let privacy = Memo::new(move |_| {
        let place = place.get();
        app.read(|store| store.is_private(place))
    });
    let is_private = Bind::derive(
        move || privacy.get() == Some(true),
        move |_, is_private| {
            let place = place.get_untracked();
            app.write(|store| store.set_private(place, is_private));
        },
    );
    let meaning =
        move || if is_private.get() { "Nothing goes to Discord." } else { "Rolls go to Discord." };
    view! {
        <Show when=move || privacy.read().is_some()>
            <div class="inline posting">
                <Note text=meaning />
                <Tick label="Private" bind=is_private />
            </div>
        </Show>
    }
}

/// Says in the dock why a roll has not reached Discord, and offers what can be done about it.
#[component]
pub fn NotPostedNotice() -> impl IntoView {
    let app = AppState::get();
    let not_posted = Memo::new(move |_| app.read(Store::not_posted));
    let notice = move |reason: NotPosted| {
        view! {
            <div class="notice">
                <Alert text=reason.to_string() />
                <Show when=matches!(reason, NotPosted::Failed(_))>
                    <Button label="Retry" on_press=move || app.write(Store::retry_posting) />
                </Show>
                <Show when=reason == NotPosted::NoSuchWebhook>
                    <LinkButton label="Your data" href=route::DATA />
                </Show>
                <Show when=reason != NotPosted::Paused>
                    <CloseButton
                        label="Do not post"
                        on_press=move || app.write(Store::discard_unposted)
                    />
                </Show>
            </div>
        }
    };
    move || not_posted.get().map(notice)
}
