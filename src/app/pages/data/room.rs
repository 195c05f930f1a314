//! What takes the room in the browser's storage.

use spellwright::store::{RecordSize, Store, Usage};

use crate::app::prelude::*;

#[component]
pub fn Room() -> impl IntoView {
    let app = AppState::get();
    let usage = Memo::new(move |_| app.read(Store::usage));
    let parts = move || {
        let Usage { casters, house_rules, rest, bin, other_sites, .. } = usage.get();
        let parts = [
            ("Casters", casters),
            ("House rules", house_rules),
            ("Dice and settings", rest),
            ("The bin", bin),
            ("Other sites at this address", other_sites),
        ];
        let used = parts.into_iter().filter(|(_, bytes)| *bytes > 0);
        used.map(|(name, bytes)| (name.to_string(), size(bytes))).collect::<Vec<_>>()
    };
    let remark = move || {
        let named = |RecordSize { name, bytes }| format!("{name} ({})", size(bytes));
        let largest: Vec<String> = usage.get().largest.into_iter().map(named).collect();
        let allowance = "Browsers allow about 5,000 kB in all.";
        if largest.is_empty() {
            allowance.into()
        } else {
            format!("{allowance} The most room goes to {}.", largest.join(", "))
        }
    };
    view! {
        <Section title="What takes the room">
            <Pairs rows=parts />
            <Note text=remark />
        </Section>
    }
}

fn size(bytes: usize) -> String {
    format!("{} kB", bytes.div_ceil(1000))
}
