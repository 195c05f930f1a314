//! The editor for one ruling, driven by its declaration.

use spellwright::play::{CELL_CHARACTERS, Choice, Form, Ruling, Setting};

use super::edit_rules;
use super::table::HouseTable;
use crate::app::prelude::*;

#[component]
pub fn RulingCard(ruling: &'static Ruling) -> impl IntoView {
    let active = ActiveCaster::get();
    let is_changed = Memo::new(move |_| active.rules.read().departs(ruling));
    let source = move || active.rules.read().origin(ruling).source.name();
    let default = ruling.written(&ruling.default_setting());
    let reset = move || {
        let label = format!("Reset {}", ruling.name);
        edit_rules(active, &label, |rules| rules.set(ruling, ruling.default_setting()));
    };
    view! {
        <Panel>
            <h2 class="ruling">
                {ruling.name} " " <span class="badge" data-changed=is_changed>
                    {source}
                </span>
            </h2>
            <Note text=ruling.reason />
            <Control ruling />
            <div class="default">
                <Note text=format!("Default ({}): {default}", ruling.source.name()) />
                <Show when=is_changed>
                    <Button style=Style::Quiet label="Reset" on_press=reset />
                </Show>
            </div>
        </Panel>
    }
}

#[component]
fn Control(ruling: &'static Ruling) -> impl IntoView {
    let (active, label) = (ActiveCaster::get(), ruling.name);
    let set = move |setting| edit_rules(active, label, |rules| rules.set(ruling, setting));
    let number = Bind::derive(
        move || active.rules.read().number(ruling),
        move |_, number| set(Setting::Number(number)),
    );
    match ruling.form {
        Form::Choice(names) => {
            let option = |(index, &name): (i32, &&str)| Alternative::new(index, name);
            let bind = number.among(move || (0..).zip(names).map(option).collect());
            view! { <Radios label bind /> }.into_any()
        }
        Form::Number { default, min, max } => {
            let value =
                number.map(|number| Some(*number), move |old, new| *old = new.unwrap_or(default));
            let bind = Figure::new(value, min, max);
            view! {
                <AppliesWhenDone>
                    <Number label bind />
                </AppliesWhenDone>
            }
            .into_any()
        }
        Form::Text { check_typed: check, .. } => {
            let value = Bind::derive(
                move || active.rules.read().text(ruling).to_string(),
                move |_, text| set(Setting::Text(text)),
            );
            let bind = TextInput { value, most: CELL_CHARACTERS };
            let check = move |text: String| check(&text).err().map(|fault| fault.to_string());
            view! {
                <AppliesWhenDone>
                    <TextField label style=TextStyle::Code bind check />
                </AppliesWhenDone>
            }
            .into_any()
        }
        Form::Table { .. } => view! {
            <Fold title="Edit the table">
                <HouseTable table=ruling />
            </Fold>
        }
        .into_any(),
    }
}
