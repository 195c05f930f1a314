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
        position.get().and_then(cells).unwrap_or_default()
    });
    let title = move || table.row_title(&cells.read());
    let field = move |(index, column): (usize, &'static Column)| {
        let set = move |_, text: String| {
            let Some(row) = position.get_untracked() else { return };
            edit_rules(active, &format!("{} in {}", column.name, table.name), |rules| {
                Notices::get().attempt(rules.set_cell(table, row, index, &text));
            });
        };
        let text = move || cells.read().get(index).cloned().unwrap_or_default();
        view! { <CellField column bind=Bind::derive(text, set) /> }
    };
    let remove = move || on_remove.run(untrack(title));
    view! {
        <Fold title hint=move || table.row_summary(&cells.read()) reveal=is_new>
            {table.columns().iter().enumerate().map(field).collect_view()}
            <Show when=table.grows()>
                <Button style=Style::Danger label="Remove" on_press=remove />
            </Show>
        </Fold>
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
        // It is the row's title.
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
