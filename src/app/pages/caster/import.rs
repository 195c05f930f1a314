//! "Import a character" on the Caster page: a preview, then an update or a new caster.

use spellwright::dice::typed::same_name;
use spellwright::play::{CHARACTER_FILE_BYTES, Imported};

use crate::app::browser;
use crate::app::pages::standing::ImportPreview;
use crate::app::prelude::*;

#[component]
pub fn ImportCharacter() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let about = active.commands().imports()?;
    let file = RwSignal::new(None::<(String, Imported<()>)>);
    let on_read = move |text: String| {
        let text = browser::composed(&text);
        let preview = Notices::get().attempt(untrack(|| active.commands().preview_import(&text)));
        file.set(preview.map(|preview| (text, preview)));
    };
    let take = move || file.try_update(Option::take).flatten();
    let update = move || {
        if take().is_some_and(|(text, _)| active.commands().import(&text)) {
            Notices::get().say("The sheet is updated. The spells and the log are as they were.");
        }
    };
    let add = move || {
        let Some((text, _)) = take() else { return };
        let mut caster = app.write(|store| store.new_caster(active.system));
        if let Some(Imported { name, .. }) = Notices::get().attempt(caster.import(&text)) {
            let name = app.write(|store| caster.create(&name, store));
            Notices::get().say(format!("{name} is ready."));
        }
    };
    let preview = move || {
        let (preview, name) = (file.read().as_ref()?.1.clone(), active.name());
        let is_same = same_name(&preview.name, &name);
        let style = |is_likely| if is_likely { Style::Primary } else { Style::Plain };
        Some(view! {
            <Panel>
                <ImportPreview preview />
                <div class="buttons">
                    <Button style=style(is_same) label=format!("Update {name}") on_press=update />
                    <Button style=style(!is_same) label="Add as a new caster" on_press=add />
                    <Button style=Style::Quiet label="Cancel" on_press=move || file.set(None) />
                </div>
            </Panel>
        })
    };
    Some(view! {
        <div class="inline">
            <Note text=about />
            <FileButton label="Import a character" on_read most_bytes=CHARACTER_FILE_BYTES />
        </div>
        {preview}
    })
}
