//! A field for a whole number, between buttons that step it.
//!
//! It is a text input, so that full-width digits and a true minus sign work, and typing through an
//! input method is safe.

use leptos::prelude::*;
use spellwright::dice::typed;
use spellwright::play::{Choice, Each, Int, OutOfRange, check_range, words};

use super::terms::term;
use super::typing::{Pace, element_id, new_field, select_all};
use super::{Bind, Change, Show, Typing, bind};

/// A number that may be blank, and its bounds.
#[derive(Clone, Copy)]
pub struct Figure {
    pub value: Bind<Option<i32>>,
    pub min: Signal<i32>,
    pub max: Signal<i32>,
}

impl Figure {
    pub fn new(value: Bind<Option<i32>>, min: i32, max: i32) -> Self {
        Self { value, min: min.into(), max: max.into() }
    }

    /// A figure whose upper bound follows something else, as a pool follows its maximum.
    pub fn up_to(figure: impl Into<Self>, max: impl Fn() -> i32 + Send + Sync + 'static) -> Self {
        Self { max: Signal::derive(max), ..figure.into() }
    }
}

impl<const MIN: i32, const MAX: i32> From<Bind<Int<MIN, MAX>>> for Figure {
    fn from(bind: Bind<Int<MIN, MAX>>) -> Self {
        let value = bind.map(|int| Some(int.get()), |int, number| int.set(number.unwrap_or(MIN)));
        Self::new(value, MIN, MAX)
    }
}

impl<const MIN: i32, const MAX: i32> From<Bind<Option<Int<MIN, MAX>>>> for Figure {
    fn from(bind: Bind<Option<Int<MIN, MAX>>>) -> Self {
        Self::new(
            bind.map(|int| int.map(Int::get), |int, number| *int = number.map(Int::new)),
            MIN,
            MAX,
        )
    }
}

impl<T: Send + Sync + 'static> From<RwSignal<T>> for Figure
where
    Bind<T>: Into<Self>,
{
    fn from(signal: RwSignal<T>) -> Self {
        Bind::from(signal).into()
    }
}

/// Why typed text is refused. Each message continues a sentence that starts with the field's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Refusal {
    #[error("needs a whole number from {min} to {max}")]
    NotANumber { min: i32, max: i32 },
    #[error("needs a number from 0 to {most}, such as 2.5")]
    NotAWeight { most: i32 },
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
}

/// The field's text, as the user left it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Typed {
    text: String,
    /// The value that went with this text. If the value has changed since, the text is stale.
    value: Option<i32>,
    /// The value before this run of keys. A refused figure goes back to it, not to its own first
    /// digits.
    before: Option<i32>,
    /// Whether the text has been tried yet.
    applied: bool,
}

fn number_in(text: &str, unit: Option<&str>, min: i32, max: i32) -> Result<i32, Refusal> {
    let number =
        unit.map_or_else(|| typed::whole_number(text), |unit| typed::whole_units(text, unit));
    Ok(check_range(number.ok_or(Refusal::NotANumber { min, max })?, min, max)?)
}

fn halves_in(text: &str, max: i32) -> Result<i32, Refusal> {
    let halves = typed::halves(text).filter(|halves| (0..=max).contains(halves));
    halves.ok_or(Refusal::NotAWeight { most: max / 2 })
}

#[component]
pub fn Number(
    #[prop(into)] label: TextProp,
    #[prop(into)] bind: Figure,
    /// If the field may be left blank, a word for what that means, or the figure then in force.
    #[prop(optional, into)]
    blank: Option<TextProp>,
    /// For a length or weight. The field then also takes "0.3" and "16 m".
    #[prop(optional)]
    unit: Option<&'static str>,
    /// For a weight that is kept in halves: 5 is shown and typed as "2.5".
    #[prop(optional)]
    halves: bool,
) -> impl IntoView {
    let Figure { value: bind, min, max } = bind;
    let (field, may_be_blank) = (new_field(), blank.is_some());
    let label = Signal::derive(move || label.get().to_string());
    let blank = Signal::derive(move || blank.as_ref().map(|blank| blank.get().to_string()));
    let value = Memo::new(move |_| bind.get());
    let typing = RwSignal::new(None::<Typed>);
    let typed = move || typing.get().filter(|typed| typed.value == value.get());
    let read = move |text: &str| -> Result<Option<i32>, Refusal> {
        let is_blank = may_be_blank && text.trim().is_empty();
        let (min, max) = (min.get(), max.get());
        let number = || if halves { halves_in(text, max) } else { number_in(text, unit, min, max) };
        (!is_blank).then(number).transpose()
    };
    let refusal = Memo::new(move |_| read(&typed().filter(|typed| typed.applied)?.text).err());
    let set = move |number| {
        if number != value.get_untracked() {
            bind.set(Change { label: label.get_untracked(), field: Some(field) }, number);
        }
    };
    let pace = Pace::new(Callback::new(move |()| {
        let Some(typed) = untrack(typed) else { return };
        set(untrack(|| read(&typed.text)).unwrap_or(typed.before));
        // Setting it may have taken the field off the page.
        if let Some(value) = value.try_get_untracked() {
            typing.set(Some(Typed { value, applied: true, ..typed }));
        }
    }));
    let on_input = move |event| {
        let value = value.get_untracked();
        let before = untrack(typed).map_or(value, |typed| typed.before);
        typing.set(Some(Typed { text: event_target_value(&event), value, before, applied: false }));
        pace.typed();
    };
    // Once the field is left, a figure that it accepted is the one to go back to.
    let on_blur = move |_| {
        pace.finish();
        typing.try_update_untracked(|typed| {
            if let Some(typed) = typed {
                typed.before = typed.value;
            }
        });
    };
    let forget = Callback::new(move |()| typing.set(None));
    Typing::get().watch(field, Signal::derive(move || refusal.get().is_some()), forget);

    // A blank field may show the figure that is in force, and the buttons then start from that.
    let number = move || value.get().or_else(|| typed::whole_number(&blank.get()?)).unwrap_or(0);
    let step_to = move |to: fn(i32) -> i32| {
        Callback::new(move |()| {
            pace.finish();
            typing.set(None);
            set(Some(untrack(|| to(number()).clamp(min.get(), max.get().max(min.get())))));
        })
    };
    let (negate, decrease, increase) =
        (step_to(|number| -number), step_to(|number| number - 1), step_to(|number| number + 1));
    let text = Memo::new(move |_| match typed() {
        Some(typed) => typed.text,
        None if halves => value.get().map(words::halves).unwrap_or_default(),
        None => value.get().map(|number| number.to_string()).unwrap_or_default(),
    });
    let fault_id = Signal::derive(move || refusal.get().map(|_| element_id(field) + "-fault"));
    view! {
        <div class="field number" class:measure=unit.is_some()>
            <label for=element_id(field) data-term=term(label)>
                {label}
            </label>
            // A phone's number pad has no minus.
            <Show when=move || min.get() < 0 && value.get().is_some_and(|number| number != 0)>
                <Step sign="±" verb="Change the sign of" label possible=true on_press=negate />
            </Show>
            <Step
                sign="−"
                verb="Decrease"
                label
                possible=move || value.get().is_none() || number() != min.get()
                on_press=decrease
            />
            <input
                id=element_id(field)
                type="text"
                inputmode=if halves { "decimal" } else { "numeric" }
                autocomplete="off"
                maxlength="20"
                placeholder=blank
                aria-invalid=move || refusal.get().map(|_| "true")
                aria-describedby=fault_id
                prop:value=text
                on:input=on_input
                on:change=move |_| pace.finish()
                on:blur=on_blur
                on:focus=|event| select_all(&event)
                on:click=|event| select_all(&event)
            />
            {unit.map(|unit| view! { <small class="unit">{unit}</small> })}
            <Step
                sign="+"
                verb="Increase"
                label
                possible=move || number() < max.get()
                on_press=increase
            />
            <Fault id=fault_id label refusal />
        </div>
    }
}

#[component]
fn Fault(
    id: Signal<Option<String>>,
    label: Signal<String>,
    refusal: Memo<Option<Refusal>>,
) -> impl IntoView {
    move || {
        let fault = format!("{} {}.", label.get(), refusal.get()?);
        Some(view! {
            <p class="alert" role="alert" id=id>
                {fault}
            </p>
        })
    }
}

/// A small button beside a field. Its name is read out in full: "Increase Dice".
#[component]
pub(super) fn Step(
    sign: &'static str,
    verb: &'static str,
    label: Signal<String>,
    #[prop(into)] possible: Signal<bool>,
    on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="step"
            data-repeats=""
            aria-disabled=move || (!possible.get()).then_some("true")
            on:click=move |_| _ = possible.get_untracked().then(|| on_press.run(()))
        >
            <span aria-hidden="true">{sign}</span>
            <span class="unseen">{move || format!("{verb} {}", label.get())}</span>
        </button>
    }
}

/// A panel with a field for each of `skills`.
#[component]
pub fn Ratings<C, const MIN: i32, const MAX: i32>(
    bind: Bind<Each<C, Int<MIN, MAX>>>,
    #[prop(default = C::ALL)] skills: &'static [C],
) -> impl IntoView
where
    C: Choice + Send + Sync,
{
    let rating = |&skill: &C| view! { <Number label=skill.name() bind=bind!(bind[skill]) /> };
    view! { <div class="joined">{skills.iter().map(rating).collect_view()}</div> }
}
