//! A value and the options that it is chosen from, for [`Radios`](super::Radios) and
//! [`Select`](super::Select).

use std::sync::Arc;

use leptos::prelude::*;
use spellwright::play::Choice;

use super::Bind;

/// One option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative<T> {
    pub value: T,
    pub name: String,
    /// A few characters more: a price, say.
    pub detail: String,
}

impl<T> Alternative<T> {
    pub fn new(value: T, name: impl Into<String>) -> Self {
        Self { value, name: name.into(), detail: String::new() }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// The options, and the position of the one that is chosen.
#[derive(Clone, Copy)]
pub struct Chooser {
    pub(super) options: Signal<Vec<Alternative<()>>>,
    pub(super) chosen: Bind<Option<usize>>,
}

impl<T: Clone + PartialEq + 'static> Bind<T> {
    /// Chooses among `options`, which may follow signals.
    pub fn among(
        self,
        options: impl Fn() -> Vec<Alternative<T>> + Send + Sync + 'static,
    ) -> Chooser {
        self.among_boxed(Arc::new(options))
    }

    fn among_boxed(self, options: Arc<dyn Fn() -> Vec<Alternative<T>> + Send + Sync>) -> Chooser {
        let (listed, found, picked) = (options.clone(), options.clone(), options);
        let plain = |Alternative { name, detail, .. }| Alternative { value: (), name, detail };
        let chosen = Bind::new(
            move |read| {
                read(&self.with(|value| found().iter().position(|option| option.value == *value)))
            },
            move |change, edit| {
                let mut position = None;
                edit(&mut position);
                if let Some(option) =
                    position.and_then(|position| untrack(|| picked()).into_iter().nth(position))
                {
                    self.set(change, option.value);
                }
            },
        );
        Chooser {
            options: Signal::derive(move || listed().into_iter().map(plain).collect()),
            chosen,
        }
    }
}

impl<C: Choice> Bind<C> {
    /// Chooses among all of a [`Choice`], with a `detail` beside each.
    pub fn detailed(self, detail: impl Fn(C) -> String + Send + Sync + 'static) -> Chooser {
        let chosen = self.map(
            |choice| Some(choice.index()),
            |choice, index| *choice = C::ALL[index.unwrap_or(0)],
        );
        Chooser::of_names(C::NAMES, Box::new(move |index| detail(C::ALL[index])), chosen)
    }
}

impl<C: Choice> Bind<Option<C>> {
    /// Chooses among all of a [`Choice`], after an option of that `name` for none of them.
    pub fn or_none(self, name: &'static str) -> Chooser {
        self.among(move || {
            let all = C::ALL.iter().map(|choice| Alternative::new(Some(*choice), choice.name()));
            [Alternative::new(None, name)].into_iter().chain(all).collect()
        })
    }
}

impl Chooser {
    fn of_names(
        names: &'static [&str],
        detail: Box<dyn Fn(usize) -> String + Send + Sync>,
        chosen: Bind<Option<usize>>,
    ) -> Self {
        let option =
            move |(index, name): (usize, &&str)| Alternative::new((), *name).detail(detail(index));
        Self {
            options: Signal::derive(move || names.iter().enumerate().map(&option).collect()),
            chosen,
        }
    }
}

impl<C: Choice> From<Bind<C>> for Chooser {
    fn from(bind: Bind<C>) -> Self {
        bind.detailed(|_| String::new())
    }
}
