//! The group's spell list, in from a spreadsheet and out again. Nothing changes until the preview
//! is accepted.

use spellwright::formats::spell_list::{self, Import, MOST_BYTES};
use spellwright::play::{Amendment, words};
use spellwright::systems::SystemId;
use spellwright::systems::swordworld::{list, starters};

use super::Session;
use crate::app::browser::{self, files};
use crate::app::prelude::*;

/// Where the cells to import have come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Cells {
    #[default]
    None,
    Pasted(String),
    File(String),
}

#[component]
pub fn ImportLink() -> impl IntoView {
    view! {
        <LinkRow
            label="Import cards"
            about="From a spreadsheet or a published list, and out again"
            href=Page::Import.address(SystemId::SwordWorld)
        />
    }
}

#[component]
pub fn ImportPage() -> impl IntoView {
    view! {
        <h1>"Import cards"</h1>
        <Note text="The list already has levels 1 to 6. Add higher levels and your own spells here, \
        or correct many cards at once. Nothing changes until you have seen a preview." />
        <Note text="Name, Class, Level and MP are enough. A blank cell leaves a known figure alone, \
        and a dash clears it. Export the list to see every column." />
        <ImportCards />
        <Note text=starters::CREDIT />
    }
}

#[component]
fn ImportCards() -> impl IntoView {
    let rules = Session::get().rules;
    let cells = RwSignal::new(Cells::None);
    let pasted = Bind::from(cells).map(
        |cells| if let Cells::Pasted(text) = cells { text.clone() } else { String::new() },
        |cells, text| *cells = Cells::Pasted(text),
    );
    // One character over the limit is let in, so that a longer paste is refused, not cut short.
    let field = TextInput { value: pasted, most: MOST_BYTES + 1 };
    let reading = Memo::new(move |_| match &*cells.read() {
        Cells::None => None,
        Cells::Pasted(text) if text.trim().is_empty() => None,
        Cells::Pasted(text) | Cells::File(text) => {
            Some(spell_list::read(&browser::composed(text), &rules.read()))
        }
    });
    let import = Memo::new(move |_| reading.get().and_then(Result::ok).unwrap_or_default());
    let fault = move || reading.read().as_ref()?.as_ref().err().map(ToString::to_string);
    let clear = move || cells.set(Cells::None);
    let export = move || {
        files::download("Sword World spell list.csv", &rules.with_untracked(spell_list::write));
    };
    view! {
        <AppliesWhenDone>
            <TextField
                label="Paste the cells"
                hint="Copy them from a spreadsheet, under a header row."
                style=TextStyle::Long
                bind=field
            />
        </AppliesWhenDone>
        <div class="buttons">
            <FileButton label="Open a CSV file" on_read=move |text| cells.set(Cells::File(text)) />
            <Button label="Export the list" on_press=export />
        </div>
        <Show when=move || reading.read().is_some()>
            <Panel>
                <Alert text=move || fault().unwrap_or_default() />
                <Show when=move || fault().is_none()>
                    <Preview import on_done=clear />
                </Show>
                <Button style=Style::Quiet label="Clear" on_press=clear />
            </Panel>
        </Show>
    }
}

#[component]
fn Preview(
    import: Memo<Import>,
    /// Runs once the cards are saved, unless some rows have yet to be put right.
    #[prop(into)]
    on_done: Callback<()>,
) -> impl IntoView {
    let session = Session::get();
    let counts = |import: &Import| {
        let (new, corrected, same) =
            (import.additions(), import.corrections.len(), import.unchanged);
        format!("{new} new, {corrected} corrected, {same} already listed")
    };
    let first_fault = |Import { faults, .. }: &Import| {
        let rows = words::count(faults.len() as i32, "row");
        faults.first().map(|first| format!("{rows} will be left out. {first}")).unwrap_or_default()
    };
    let lines = move |write: fn(&Import) -> Vec<String>| Memo::new(move |_| import.with(write));
    let more_faults = lines(|all| all.faults.iter().skip(1).map(ToString::to_string).collect());
    let remarks = lines(|all| all.remarks.iter().map(ToString::to_string).collect());
    let cards = lines(Import::preview);
    let count = move || words::count(import.read().rows.len() as i32, "card");
    let accept = move || {
        let (Import { rows, faults, .. }, count) = untrack(|| (import.get(), count()));
        let is_saved = session.amend_rules(&mut |_, rules| {
            Some(Amendment {
                rules: Notices::get().attempt(list::with(rules, rows.clone()))?,
                news: format!("Imported {count}. To pass the list round, share your house rules."),
                label: format!("Import {count}"),
            })
        });
        if is_saved == Some(true) && faults.is_empty() {
            on_done.run(());
        }
    };
    view! {
        <h3>{move || import.with(counts)}</h3>
        <Alert text=move || import.with(first_fault) />
        <Bullets lines=more_faults />
        <Note text=move || import.with(Import::skipped).unwrap_or_default() />
        <Show when=move || !import.read().rows.is_empty()>
            <Button style=Style::Primary label="Import" detail=count on_press=accept />
        </Show>
        <Bullets lines=remarks />
        <Bullets lines=cards />
    }
}
