//! Backing up, and the reminder to.

use crate::app::browser::files;
use crate::app::prelude::*;
use crate::app::route;
use spellwright::store::Store;

pub fn back_up(app: AppState) {
    let backup = app.write(Store::backup);
    files::download("Spellwright backup.json", &backup.written());
    app.write(Store::silence_reminder);
}

/// A reminder to back up, once a month at most,
/// if the browser will not promise to keep the data.
#[component]
pub fn BackupReminder() -> impl IntoView {
    let app = AppState::get();
    let is_due =
        move || app.device.is_persistent() == Some(false) && app.read(Store::is_backup_due);
    view! {
        <Show when=is_due>
            <Panel>
                <Note text="This browser may clear your casters if you stay away. \
                Install the app, or keep a backup." />
                <div class="buttons">
                    <Button label="Back up now" on_press=move || back_up(app) />
                    <LinkButton style=Style::Quiet label="How to install" href=route::DATA />
                    <Button
                        style=Style::Quiet
                        label="Not now"
                        on_press=move || app.write(Store::silence_reminder)
                    />
                </div>
            </Panel>
        </Show>
    }
}
