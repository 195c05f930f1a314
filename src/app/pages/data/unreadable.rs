//! Records that cannot be read. They are kept untouched until the user removes them.

use spellwright::formats::Fault;

use crate::app::browser::files;
use crate::app::prelude::*;

#[component]
pub fn UnreadableRecords() -> impl IntoView {
    let listed = AppState::get().listed();
    let unreadable = move || {
        let listed = listed.get().unwrap_or_default().into_iter();
        listed.filter_map(|listed| Some((listed.key.clone(), listed.summary.clone().err()?)))
    };
    view! {
        <For each=unreadable key=|(key, fault)| (key.clone(), fault.to_string()) let:((key, fault))>
            <UnreadableRecord key fault />
        </For>
    }
}

#[component]
fn UnreadableRecord(key: String, fault: Fault) -> impl IntoView {
    let app = AppState::get();
    let kept = format!("It is kept untouched as {key}, and goes into every backup.");
    let key = StoredValue::new(key);
    let download = move || {
        let text = app.write(|store| store.text(&key.get_value())).unwrap_or_default();
        files::download("Spellwright record.json", &text);
    };
    let remove = move || app.delete(&key.get_value(), "the record");
    view! {
        <Panel>
            <Alert text=format!("A saved record {fault}") />
            <Note text=kept />
            <div class="buttons">
                <Button label="Download it" on_press=download />
                <Button style=Style::Danger label="Remove it" on_press=remove />
            </div>
        </Panel>
    }
}
