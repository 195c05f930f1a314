//! Controls for choosing: tick boxes, rows of chips and drop-down lists. All are native inputs.

use leptos::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::buttons::caption;
use super::number::Step;
use super::terms::term;
use super::typing::{element_id, new_field};
use super::{Alternative, Bind, Change, Chooser, For};

/// More chips than this form even rows, each with its detail beneath its name.
const FEW_CHIPS: usize = 4;

/// A checkbox, or with a `group` a radio button, inside its label.
#[component]
fn Check(
    class: &'static str,
    label: TextProp,
    detail: Option<TextProp>,
    group: Option<String>,
    checked: Memo<bool>,
    #[prop(optional)] faint: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_change.run(input.checked());
        // The change may have been refused.
        input.set_checked(checked.try_get_untracked().unwrap_or_default());
    };
    // A chip is explained with the rest of its group.
    let about = (class == "tick").then(|| {
        let label = label.clone();
        let term = term(Signal::derive(move || label.get().to_string()));
        move || {
            term.get().map(|term| view! { <i class="about" aria-hidden="true" data-term=term /> })
        }
    });
    view! {
        <label class=class data-on=checked data-faint=move || faint.get() && !checked.get()>
            <input
                type=if group.is_some() { "radio" } else { "checkbox" }
                name=group
                prop:checked=checked
                on:change=on_change
            />
            {caption(label, detail)}
            {about}
        </label>
    }
}

fn switch(
    class: &'static str,
    label: TextProp,
    detail: Option<TextProp>,
    faint: Signal<bool>,
    bind: Bind<bool>,
) -> impl IntoView {
    let name = label.clone();
    let on_change = Callback::new(move |checked| bind.set(name.get().to_string(), checked));
    view! {
        <Check
            class
            label
            detail
            group=None
            checked=Memo::new(move |_| bind.get())
            faint
            on_change
        />
    }
}

/// A tick box on a row of its own.
#[component]
pub fn Tick(#[prop(into)] label: TextProp, #[prop(into)] bind: Bind<bool>) -> impl IntoView {
    switch("tick", label, None, false.into(), bind)
}

/// A chip that is switched on and off, for use in [`Chips`].
#[component]
pub fn Toggle(
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] detail: Option<TextProp>,
    #[prop(into)] bind: Bind<bool>,
    /// Whether it is a poor choice. It can still be switched on, since the GM may overrule.
    #[prop(optional, into)]
    faint: Signal<bool>,
) -> impl IntoView {
    switch("chip", label, detail, faint, bind)
}

/// A titled group of toggles or buttons.
#[component]
pub fn Chips(
    #[prop(into)] title: TextProp,
    /// Lays many short chips out in even columns, each with its detail beneath its name.
    #[prop(optional, into)]
    packed: Signal<bool>,
    /// Says what the numbers on the chips are, in a few words: "Mana", "your skill".
    #[prop(optional, into)]
    numbers: TextProp,
    children: Children,
) -> impl IntoView {
    let title = Signal::derive(move || title.get().to_string());
    let numbers =
        Signal::derive(move || Some(numbers.get().to_string()).filter(|said| !said.is_empty()));
    view! {
        <fieldset aria-description=numbers>
            <legend class="label" data-term=term(title) data-numbers=numbers>
                {title}
            </legend>
            <div class="chips" data-packed=packed>
                {children()}
            </div>
        </fieldset>
    }
}

/// A radio group, shown as chips.
#[component]
pub fn Radios(
    #[prop(into)] label: TextProp,
    #[prop(into)] bind: Chooser,
    /// As for [`Chips`].
    #[prop(optional, into)]
    numbers: TextProp,
) -> impl IntoView {
    let label = Signal::derive(move || label.get().to_string());
    let group = element_id(new_field());
    let options = Memo::new(move |_| bind.options.get());
    let chosen = Memo::new(move |_| bind.chosen.get());
    let chip = move |(index, name): (usize, String)| {
        let detail = move || {
            options.read().get(index).map(|option| option.detail.clone()).unwrap_or_default()
        };
        view! {
            <Check
                class="chip"
                label=name.into()
                detail=Some(detail.into())
                group=Some(group.clone())
                checked=Memo::new(move |_| chosen.get() == Some(index))
                on_change=Callback::new(move |_| {
                    bind.chosen.set(label.get_untracked(), Some(index))
                })
            />
        }
    };
    let is_short = |option: &Alternative<()>| option.name.len() <= 14;
    let packed =
        move || options.with(|options| options.len() > FEW_CHIPS && options.iter().all(is_short));
    view! {
        <Chips title=label packed numbers attr:role="radiogroup" attr:aria-label=label>
            <For
                each=move || options.get().into_iter().map(|option| option.name).enumerate()
                key=Clone::clone
                children=chip
            />
        </Chips>
    }
}

/// A drop-down list.
#[component]
pub fn Select(
    #[prop(into)] label: TextProp,
    #[prop(into)] bind: Chooser,
    /// Puts it between arrows, for options that run from least to most.
    #[prop(optional)]
    ordered: bool,
) -> impl IntoView {
    let field = new_field();
    let label = Signal::derive(move || label.get().to_string());
    let options = Memo::new(move |_| bind.options.get());
    let chosen = Memo::new(move |_| bind.chosen.get().unwrap_or(0));
    let choose = move |index| {
        bind.chosen.set(Change { label: label.get_untracked(), field: Some(field) }, Some(index))
    };
    let on_change = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        choose(select.selected_index() as usize);
        // The change may have been refused.
        select.set_selected_index(chosen.try_get_untracked().unwrap_or(0) as i32);
    };
    let option = move |(index, Alternative { name, detail, .. }): (usize, Alternative<()>)| {
        let text = if detail.is_empty() { name } else { format!("{name} · {detail}") };
        view! {
            <option value=index prop:selected=index == chosen.get_untracked()>
                {text}
            </option>
        }
    };
    let arrow = move |sign, verb, by: isize| {
        let next =
            move || chosen.get().checked_add_signed(by).filter(|next| *next < options.read().len());
        let on_press = Callback::new(move |()| _ = untrack(next).map(choose));
        view! { <Step sign verb label possible=move || next().is_some() on_press /> }
    };
    view! {
        <div class="field" class:ladder=ordered>
            <label for=element_id(field) data-term=term(label)>
                {label}
            </label>
            {ordered.then(|| arrow("‹", "Decrease", -1))}
            <select id=element_id(field) prop:selectedIndex=chosen on:change=on_change>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
            {ordered.then(|| arrow("›", "Increase", 1))}
        </div>
    }
}
