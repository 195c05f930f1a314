//! Fields for text, and for files of text.

use leptos::prelude::*;
use leptos::task::spawn_local;
use spellwright::play::Text;
use web_sys::HtmlInputElement;

use super::terms::term;
use super::typing::{Pace, element_id, new_field};
use super::{Alert, Bind, Change, Notices, Typing};
use crate::app::browser::files;

/// The longest text that a field takes when nothing else limits it.
const MOST_CHARACTERS: usize = 100_000;

/// Text, and the most characters that it may have.
#[derive(Clone, Copy)]
pub struct TextInput {
    pub value: Bind<String>,
    pub most: usize,
}

impl<const MAX: usize> From<Bind<Text<MAX>>> for TextInput {
    fn from(bind: Bind<Text<MAX>>) -> Self {
        let value =
            bind.map(ToString::to_string, |text, typed: String| *text = typed.as_str().into());
        Self { value, most: MAX }
    }
}

impl From<RwSignal<String>> for TextInput {
    fn from(signal: RwSignal<String>) -> Self {
        Self { value: signal.into(), most: MOST_CHARACTERS }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextStyle {
    #[default]
    Line,
    /// A line that is not prose, which the keyboard must not correct: dice, a search, a link.
    Code,
    /// Several lines.
    Long,
    /// The name of the spell or caster, as the page's heading.
    Title,
    /// As `Code`, with those classes in place of the usual ones.
    Custom(&'static str),
}

/// What the user has typed, and the values that it stands in for.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Typed {
    text: String,
    /// If the value has changed since, the text is stale.
    value: String,
    /// The value before this run of keys, which refused text goes back to.
    before: String,
    fault: String,
}

/// The field keeps text as it was typed for as long as the value is the one that it made.
#[component]
pub fn TextField(
    #[prop(into)] label: TextProp,
    #[prop(into)] bind: TextInput,
    #[prop(optional, into)] hint: TextProp,
    #[prop(optional)] style: TextStyle,
    /// Gives the reason that some text is refused. It then stays in the field, and is not saved.
    #[prop(optional, into)]
    check: Option<Callback<String, Option<String>>>,
    /// Marks the field as wrong, where the page itself says why.
    #[prop(optional, into)]
    invalid: Signal<bool>,
    /// Asks a phone for its number pad.
    #[prop(optional, into)]
    numeric: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<leptos::html::Input>,
) -> impl IntoView {
    let TextInput { value: bind, most } = bind;
    let field = new_field();
    let label = Signal::derive(move || label.get().to_string());
    let value = Memo::new(move |_| bind.get());
    let typing = RwSignal::new(None::<Typed>);
    let typed = move || typing.get().filter(|typed| typed.value == *value.read());
    let pace = Pace::new(Callback::new(move |()| {
        let Some(typed) = untrack(typed) else { return };
        let fault = check.and_then(|check| check.run(typed.text.clone()));
        let text = if fault.is_some() { &typed.before } else { &typed.text };
        if *text != typed.value {
            bind.set(Change { label: label.get_untracked(), field: Some(field) }, text.clone());
        }
        if let Some(value) = value.try_get_untracked() {
            typing.set(Some(Typed { value, fault: fault.unwrap_or_default(), ..typed }));
        }
    }));
    let on_input = move |event| {
        let value = value.get_untracked();
        let (before, fault) = untrack(typed)
            .map_or((value.clone(), String::new()), |typed| (typed.before, typed.fault));
        typing.set(Some(Typed { text: event_target_value(&event), value, before, fault }));
        pace.typed();
    };
    let on_blur = move |_| {
        pace.finish();
        typing.try_update_untracked(|typed| {
            if let Some(typed) = typed {
                typed.before.clone_from(&typed.value);
            }
        });
    };
    Typing::get().watch(field, false.into(), Callback::new(move |()| typing.set(None)));
    let text = Memo::new(move |_| typed().map_or_else(|| value.get(), |typed| typed.text));
    let fault = move || typed().map(|typed| typed.fault).unwrap_or_default();
    let class = match style {
        TextStyle::Line | TextStyle::Code => "field text",
        TextStyle::Long => "field long",
        TextStyle::Title => "spell-name",
        TextStyle::Custom(class) => class,
    };
    let is_code = matches!(style, TextStyle::Code | TextStyle::Custom(_));
    let control = if style == TextStyle::Long {
        view! {
            <textarea
                id=element_id(field)
                maxlength=most
                placeholder=hint
                prop:value=text
                on:input=on_input
                on:change=move |_| pace.finish()
                on:blur=on_blur
            />
        }
        .into_any()
    } else {
        view! {
            <input
                node_ref=node_ref
                id=element_id(field)
                type="text"
                autocomplete="off"
                autocapitalize=is_code.then_some("none")
                spellcheck=is_code.then_some("false")
                inputmode=move || numeric.get().then_some("numeric")
                maxlength=most
                placeholder=hint
                aria-invalid=move || (invalid.get() || !fault().is_empty()).then_some("true")
                prop:value=text
                on:input=on_input
                on:change=move |_| pace.finish()
                on:blur=on_blur
            />
        }
        .attr("autocorrect", is_code.then_some("off"))
        .into_any()
    };
    view! {
        <div class=class>
            <label for=element_id(field) data-term=term(label)>
                {label}
            </label>
            {control}
            <Alert text=fault />
        </div>
    }
}

/// A button that opens a file, and gives its text once it has been read.
#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(into)] on_read: Callback<String>,
    /// A larger file is refused unread.
    #[prop(default = spellwright::formats::backup::MOST_BYTES)]
    most_bytes: usize,
) -> impl IntoView {
    let notices = Notices::get();
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is a change.
        input.set_value("");
        spawn_local(async move {
            notices.attempt(files::read(file, most_bytes).await).map(|text| on_read.try_run(text));
        });
    };
    view! {
        <label class="button">
            {label} <input class="cover" type="file" on:change=on_change />
        </label>
    }
}
