//! Buttons, links and icons.

use leptos::prelude::*;
use spellwright::systems::SystemId;

use super::icons;

/// How much a button stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    /// The one thing to do next.
    Primary,
    /// Primary, and also pressed by Enter in a field of the same form.
    Submit,
    Quiet,
    /// Destroys something.
    Danger,
    /// Fills a row of a list, with its detail beneath.
    Row,
    Chip,
}

impl Style {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Primary | Self::Submit => "primary",
            Self::Quiet => "quiet",
            Self::Danger => "quiet danger",
            Self::Row => "row",
            Self::Chip => "chip",
        }
    }
}

/// A label, then a smaller detail if there is one.
pub(super) fn caption(label: TextProp, detail: Option<TextProp>) -> impl IntoView {
    let detail = detail.map(|detail| {
        move || {
            let detail = detail.get();
            (!detail.is_empty()).then(|| {
                view! {
                    " "
                    <small>{detail}</small>
                }
            })
        }
    });
    view! {
        <span>{move || label.get()}</span>
        {detail}
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] detail: Option<TextProp>,
    #[prop(optional)] style: Style,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |event: leptos::ev::MouseEvent| {
        // Forms are here only for their Enter key, and go nowhere.
        event.prevent_default();
        on_press.try_run(());
    };
    view! {
        <button
            type=if style == Style::Submit { "submit" } else { "button" }
            class=style.class()
            on:click=press
        >
            {caption(label, detail)}
        </button>
    }
}

/// One of the [`icons`].
#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

/// A system's sigil in its ring.
#[component]
pub fn Sigil(system: SystemId) -> impl IntoView {
    view! {
        <span class="sigil" data-system=system.game().slug>
            <Icon path=icons::sigil(system) />
        </span>
    }
}

/// A button that shows only an icon.
#[component]
pub fn IconButton(
    icon: &'static str,
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="round" on:click=move |_| _ = on_press.try_run(())>
            <Icon path=icon />
            <span class="unseen">{move || label.get()}</span>
        </button>
    }
}

#[component]
pub fn CloseButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <IconButton icon=icons::CLOSE label on_press /> }
}

/// A button whose name is always Undo, with what it would reverse written beneath.
#[component]
pub fn UndoButton(
    undoable: Memo<Option<String>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="undo"
            title=move || undoable.get().map(|last| format!("Takes back: {last}"))
            aria-disabled=move || undoable.read().is_none().then_some("true")
            on:click=move |_| _ = on_press.try_run(())
        >
            <Icon path=icons::UNDO />
            <span>"Undo"</span>
            <small aria-hidden="true">{undoable}</small>
        </button>
    }
}

/// A link to another page, which looks like a button.
#[component]
pub fn LinkButton(
    label: &'static str,
    #[prop(into)] href: String,
    #[prop(optional)] style: Style,
) -> impl IntoView {
    view! {
        <a class=format!("button {}", style.class()) href=href>
            {label}
        </a>
    }
}

/// A link that fills a row, with a line about it beneath.
#[component]
pub fn LinkRow(
    #[prop(into)] label: TextProp,
    #[prop(into)] about: TextProp,
    #[prop(into)] href: String,
) -> impl IntoView {
    view! {
        <a class="button row" href=href>
            {caption(label, Some(about))}
        </a>
    }
}
