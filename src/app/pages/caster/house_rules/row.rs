//! One row of a house table, with a field for each cell.

use spellwright::play::{CELL_CHARACTERS, Cell, Column, Ruling};

use super::edit_rules;
use crate::app::prelude::*;

#[component]
pub fn TableRow(
    table: &'static Ruling,
    /// `None` once the row has gone.
    #[prop(into)]
    position: Signal<Option<usize>>,
    /// Opens it in view.
    is_new: bool,
    /// Takes the row's title.
    #[prop(into)]
    on_remove: Callback<String>,
) -> impl IntoView {
    let active = ActiveCaster::get();
    let cells = Memo::new(move |_| {
        let cells = |row| active.rules.read().with_rows(table, |rows| rows.get(row).cloned());
        position.get().and_then(cells).map(|row| table.filled(&row)).unwrap_or_default()
    });
    let title = move || table.row_title(&cells.read());
    let remove = move || on_remove.run(untrack(title));
    view! {
        <Fold title hint=move || table.row_summary(&cells.read()) reveal=is_new>
            <RowFields table position cells />
            <Show when=table.grows()>
                <Button style=Style::Danger label="Remove" on_press=remove />
            </Show>
        </Fold>
    }
}

/// A row as it was typed, which the table has refused.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Refused {
    typed: Vec<String>,
    /// The row as it was stored. If that has changed since, this is stale.
    stored: Vec<String>,
    /// The column last edited.
    column: usize,
    reason: String,
}

/// What is refused stays in its field, so that an edit to another cell can put the row right.
#[component]
fn RowFields(
    table: &'static Ruling,
    position: Signal<Option<usize>>,
    cells: Memo<Vec<String>>,
) -> impl IntoView {
    let (active, last_refused) = (ActiveCaster::get(), RwSignal::new(None::<Refused>));
    let refused = move || last_refused.get().filter(|refused| refused.stored == *cells.read());
    let shown = Memo::new(move |_| refused().map_or_else(|| cells.get(), |refused| refused.typed));
    let field = move |(index, column): (usize, &'static Column)| {
        let set = move |_, text: String| {
            let (stored, mut typed) = (cells.get_untracked(), shown.get_untracked());
            let Some((row, cell)) = position.get_untracked().zip(typed.get_mut(index)) else {
                return;
            };
            *cell = text;
            edit_rules(active, &format!("{} in {}", column.name, table.name), |rules| {
                let fault = rules.set_row(table, row, &typed).err().filter(|_| typed != stored);
                let reason = fault.map(|fault| format!("Not saved yet. {fault}"));
                last_refused.set(reason.map(|reason| Refused {
                    typed,
                    stored,
                    column: index,
                    reason,
                }));
            });
        };
        let text = move || shown.read().get(index).cloned().unwrap_or_default();
        let reason = move || {
            let refused = refused().filter(|refused| refused.column == index);
            refused.map(|refused| refused.reason).unwrap_or_default()
        };
        view! {
            <CellField column bind=Bind::derive(text, set) />
            <Alert text=reason />
        }
    };
    let is_repeated =
        move || position.get().is_some_and(|row| active.rules.read().is_repeated(table, row));
    let repeated =
        "The table has another row for this, and only one can count. Remove one of them.";
    view! {
        {table.columns().iter().enumerate().map(field).collect_view()}
        <Show when=is_repeated>
            <Callout text=repeated />
        </Show>
    }
}

#[component]
fn CellField(column: &'static Column, bind: Bind<String>) -> impl IntoView {
    let label = column.name;
    let figure = move |min, max| {
        let written = |number: Option<i32>| number.as_ref().map(i32::to_string).unwrap_or_default();
        let value = bind.map(|text| text.parse().ok(), move |text, number| *text = written(number));
        Figure::new(value, min, max)
    };
    match column.cell {
        // A label cannot be edited, and is shown already as the row's title.
        Cell::Label => ().into_any(),
        Cell::Text => {
            let bind = TextInput { value: bind, most: CELL_CHARACTERS };
            view! { <TextField label bind /> }.into_any()
        }
        Cell::Number(min, max) => view! { <Number label bind=figure(min, max) /> }.into_any(),
        Cell::NumberOrBlank(min, max) => {
            view! { <Number label blank="none" bind=figure(min, max) /> }.into_any()
        }
        Cell::Choice(names) => {
            let option = |&name: &&str| Alternative::new(name.to_string(), name);
            let bind = bind.among(move || names.iter().map(option).collect());
            view! { <Select label bind /> }.into_any()
        }
    }
}
