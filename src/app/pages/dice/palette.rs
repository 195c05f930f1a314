//! A palette as buttons that roll and fields for its variables.

use spellwright::formats::dice::SavedPalette;
use spellwright::formats::record::Kind;
use spellwright::play::{Id, words};
use spellwright::roller::{Palette, Row};

use super::Roller;
use crate::app::prelude::*;

/// How many rows are drawn until the rest are asked for.
const FIRST_ROWS: usize = 150;

/// A fold for each palette that is kept.
#[component]
pub fn Palettes(
    /// Puts a palette back in the box that it was pasted in. Edit, Copy and Delete are shown only
    /// where this is given.
    #[prop(optional)]
    on_edit: Option<Callback<SavedPalette>>,
    /// The one that has just been added, which opens in view.
    #[prop(optional, into)]
    added: Signal<Option<Id>>,
) -> impl IntoView {
    let palettes = Roller::get().palettes;
    let ids = move || palettes.read().iter().map(|palette| palette.id).collect::<Vec<_>>();
    let fold = move |id| {
        let reveal = added.get_untracked() == Some(id);
        view! { <Kept id on_edit reveal open=palettes.read_untracked().len() == 1 /> }
    };
    view! { <For each=ids key=|id| *id children=fold /> }
}

#[component]
fn Kept(
    id: Id,
    on_edit: Option<Callback<SavedPalette>>,
    open: bool,
    reveal: bool,
) -> impl IntoView {
    let (app, palettes) = (AppState::get(), Roller::get().palettes);
    let saved = Memo::new(move |_| {
        palettes.read().iter().find(|palette| palette.id == id).cloned().unwrap_or_default()
    });
    let save = move |_, text: String| {
        if Notices::get().attempt(Palette::check_length(&text)).is_some() {
            let palette = SavedPalette { text: (*text).into(), ..saved.get_untracked() };
            app.write(|store| store.save_palette(&palette));
        }
    };
    let text = Bind::derive(move || saved.read().text.to_string(), save);
    let tools = move |on_edit: Callback<SavedPalette>| {
        let copy = move || Notices::get().copy(&saved.read_untracked().text);
        let delete = move || app.delete(&Kind::Palette.key(id), &saved.get_untracked().name);
        view! {
            <div class="buttons">
                <Button label="Edit" on_press=move || on_edit.run(saved.get_untracked()) />
                <Button label="Copy" on_press=copy />
                <Button style=Style::Danger label="Delete" on_press=delete />
            </div>
        }
    };
    view! {
        <Fold title=move || saved.read().name.to_string() open reveal>
            <PaletteRows text palette=Memo::new(move |_| text.with(|text| Palette::read(text))) />
            {on_edit.map(tools)}
        </Fold>
    }
}

/// The rows of `palette`, which was read from `text`. Changing a variable edits `text`.
#[component]
pub fn PaletteRows(text: Bind<String>, palette: Memo<Palette>) -> impl IntoView {
    let shown = RwSignal::new(FIRST_ROWS);
    // A row is drawn afresh only if it turns into another kind, so no field is rebuilt in use.
    let rows = move || {
        let kind = |(&number, row): (&usize, &Row)| (number, std::mem::discriminant(row));
        palette.read().rows.iter().take(shown.get()).map(kind).collect::<Vec<_>>()
    };
    let warning = move || match palette.read().refusals() {
        0 => String::new(),
        count => format!("{} cannot roll. See why below.", words::count(count as i32, "line")),
    };
    view! {
        <div class="palette">
            <Callout text=warning />
            <For each=rows key=|row| *row let:((number, _))>
                <PaletteRow text palette number />
            </For>
            <Show when=move || shown.get() < palette.read().rows.len()>
                <Button label="Show the rest" on_press=move || shown.set(usize::MAX) />
            </Show>
        </div>
    }
}

/// A row's name, its detail, and what is wrong with it.
fn wording(row: &Row) -> [String; 3] {
    let none = String::new;
    match row.clone() {
        Row::Heading(text) | Row::Note(text) => [text, none(), none()],
        Row::Variable { name, value, fault } => {
            [name, value, fault.map(|fault| fault.to_string()).unwrap_or_default()]
        }
        Row::Roll { label, dice, .. } if label.is_empty() => [dice, none(), none()],
        Row::Roll { label, dice, .. } => [label, dice, none()],
        Row::Refused { text, fault } => [text, none(), fault.to_string()],
    }
}

#[component]
fn PaletteRow(text: Bind<String>, palette: Memo<Palette>, number: usize) -> impl IntoView {
    let roller = Roller::get();
    let row = Memo::new(move |_| palette.read().rows.get(&number).cloned());
    let [name, detail, fault] = [0, 1, 2].map(|part| {
        move || row.read().as_ref().map(|row| wording(row)[part].clone()).unwrap_or_default()
    });
    match row.get_untracked() {
        Some(Row::Heading(_)) => view! { <h2 class="label">{name}</h2> }.into_any(),
        Some(Row::Variable { .. }) => {
            let set = move |change: Change, value: String| {
                text.edit(change, |text| *text = Palette::with_variable(text, number, &value));
            };
            let bind = TextInput { value: Bind::derive(detail, set), most: 200 };
            let invalid = move || !fault().is_empty();
            view! {
                <AppliesWhenDone>
                    <TextField label=name style=TextStyle::Custom("field variable") bind invalid />
                </AppliesWhenDone>
                <Alert text=fault />
            }
            .into_any()
        }
        Some(Row::Roll { .. }) => {
            let roll = move || roller.roll_row(palette, number);
            view! { <Button style=Style::Row label=name detail on_press=roll /> }.into_any()
        }
        Some(Row::Refused { .. }) => view! {
            <p class="refused">
                <span>{name}</span>
                " "
                <small>{fault}</small>
            </p>
        }
        .into_any(),
        Some(Row::Note(_)) | None => view! { <Note text=name /> }.into_any(),
    }
}
