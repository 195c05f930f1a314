//! Choices and results that come from a house table.

use spellwright::play::{Int, Row, Ruling};

use super::Session;
use crate::app::prelude::*;
use crate::app::systems::common::RulingMark;

/// A paragraph that ends in the mark of whose table it rests on.
#[component]
pub fn FromTable(
    table: &'static Ruling,
    #[prop(into)] text: TextProp,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <p class=class>{move || text.get()} <RulingMark ruling=table /></p> }
}

/// A drop-down list of a table's rows, each with the figure in its second column unless that is 0.
#[component]
pub fn RowSelect(
    label: &'static str,
    table: &'static Ruling,
    bind: Bind<Int<0, 4>>,
    /// Puts a row's figure into words.
    detail: fn(i32) -> String,
) -> impl IntoView {
    let rules = Session::get().rules;
    let option = move |(position, row): (i32, Row<'_>)| {
        let figure = Some(row.number(1)).filter(|figure| *figure != 0);
        Alternative::new(Int::new(position), row.text(0))
            .detail(figure.map(detail).unwrap_or_default())
    };
    let rows = move || rules.with(|rules| (0..).zip(rules.rows(table)).map(option).collect());
    view! { <Select label bind=bind.among(rows) /> }
}
