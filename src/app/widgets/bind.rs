//! A value that a control both shows and changes.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

use leptos::prelude::*;
use spellwright::play::{Field, ItemId, List};

use super::Notices;

/// What Undo is to say about a change.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub label: String,
    /// A run of changes from one field, such as typing its digits, is one step.
    pub field: Option<Field>,
}

impl<T: Into<String>> From<T> for Change {
    fn from(label: T) -> Self {
        Self { label: label.into(), field: None }
    }
}

type Reader<T> = Arc<dyn Fn(&mut dyn FnMut(&T)) + Send + Sync>;
type Editor<T> = Arc<dyn Fn(Change, &mut dyn FnMut(&mut T)) + Send + Sync>;

/// A reactive way to read a `T` and to change it, wherever it is kept.
///
/// A row's controls can outlive its data for a moment, so the value may be gone. Reading then gives
/// a default, and changing it does nothing.
pub struct Bind<T>(StoredValue<(Reader<T>, Editor<T>)>);

impl<T> Copy for Bind<T> {}

impl<T> Clone for Bind<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: 'static> Bind<T> {
    /// `read` and `edit` each call the function that they are given, unless the value is gone.
    pub fn new(
        read: impl Fn(&mut dyn FnMut(&T)) + Send + Sync + 'static,
        edit: impl Fn(Change, &mut dyn FnMut(&mut T)) + Send + Sync + 'static,
    ) -> Self {
        Self::boxed(Arc::new(read), Arc::new(edit))
    }

    fn boxed(read: Reader<T>, edit: Editor<T>) -> Self {
        Self(StoredValue::new((read, edit)))
    }

    /// For a value that is worked out by `get`, and stored by `set`.
    pub fn derive(
        get: impl Fn() -> T + Copy + Send + Sync + 'static,
        set: impl Fn(Change, T) + Send + Sync + 'static,
    ) -> Self {
        Self::new(
            move |read| read(&get()),
            move |change, edit| {
                let mut value = untrack(get);
                edit(&mut value);
                set(change, value);
            },
        )
    }

    fn read_with(self, read: &mut dyn FnMut(&T)) {
        if let Some((reader, _)) = self.0.try_get_value() {
            reader(read);
        }
    }

    fn edit_with(self, change: Change, edit: &mut dyn FnMut(&mut T)) {
        if let Some((_, editor)) = self.0.try_get_value() {
            editor(change, edit);
        }
    }

    /// `None` if the value is gone.
    pub fn try_with<R>(self, read: impl FnOnce(&T) -> R) -> Option<R> {
        let (mut read, mut result) = (Some(read), None);
        self.read_with(&mut |value| result = read.take().map(|read| read(value)));
        result
    }

    pub fn with<R: Default>(self, read: impl FnOnce(&T) -> R) -> R {
        self.try_with(read).unwrap_or_default()
    }

    pub fn get(self) -> T
    where
        T: Clone + Default,
    {
        self.with(T::clone)
    }

    pub fn edit(self, change: impl Into<Change>, edit: impl FnOnce(&mut T)) {
        let mut edit = Some(edit);
        self.edit_with(change.into(), &mut |value| _ = edit.take().map(|edit| edit(value)));
    }

    /// An edit that may be refused, as when a list is full. The user is told why.
    pub fn try_edit<R, E: Display>(
        self,
        change: impl Into<Change>,
        edit: impl FnOnce(&mut T) -> Result<R, E>,
    ) -> Option<R> {
        let mut result = None;
        self.edit(change, |value| result = Some(edit(value)));
        Notices::get().attempt(result?)
    }

    pub fn set(self, change: impl Into<Change>, value: T) {
        self.edit(change, |old| *old = value);
    }

    /// A part of the value. [`bind!`] writes the two functions.
    pub fn part<U: 'static>(
        self,
        get: impl Fn(&T) -> Option<&U> + Send + Sync + 'static,
        get_mut: impl Fn(&mut T) -> Option<&mut U> + Send + Sync + 'static,
    ) -> Bind<U> {
        Bind::new(
            move |read| self.read_with(&mut |whole| _ = get(whole).map(&mut *read)),
            move |change, edit| {
                self.edit_with(change, &mut |whole| _ = get_mut(whole).map(&mut *edit))
            },
        )
    }

    /// The value seen as a `U`, for a control whose change is more than an assignment.
    pub fn map<U: 'static>(
        self,
        get: impl Fn(&T) -> U + Copy + Send + Sync + 'static,
        set: impl Fn(&mut T, U) + Send + Sync + 'static,
    ) -> Bind<U> {
        Bind::new(
            move |read| self.read_with(&mut |whole| read(&get(whole))),
            move |change, edit| {
                self.edit_with(change, &mut |whole| {
                    let mut value = get(whole);
                    edit(&mut value);
                    set(whole, value);
                });
            },
        )
    }
}

impl<T: 'static, const MAX: usize> Bind<List<T, MAX>> {
    pub fn item(self, id: ItemId) -> Bind<T> {
        self.part(move |list| list.item(id), move |list| list.item_mut(id))
    }

    pub fn ids(self) -> Vec<ItemId> {
        self.with(|list| list.ids().to_vec())
    }

    /// Appends `item` and gives its id, or tells the user that the list is full.
    pub fn add(self, change: impl Into<Change>, item: T) -> Option<ItemId> {
        self.try_edit(change, |list| {
            let id = list.next_id();
            list.add(item).map(|()| id)
        })
    }
}

impl<T: Copy + Ord + Send + Sync + 'static> Bind<BTreeSet<T>> {
    /// Whether the set has `item`, for a tick box that puts it in and takes it out.
    pub fn has(self, item: T) -> Bind<bool> {
        self.map(
            move |set| set.contains(&item),
            move |set, has| _ = if has { set.insert(item) } else { set.remove(&item) },
        )
    }
}

impl<T: Send + Sync + 'static> From<RwSignal<T>> for Bind<T> {
    /// For a value that is not saved, such as a search or the hours of a rest.
    fn from(signal: RwSignal<T>) -> Self {
        Self::new(move |read| _ = signal.try_with(read), move |_, edit| _ = signal.try_update(edit))
    }
}

/// Narrows a [`Bind`], or a slice of the session, to a field. `?` steps into an `Option`, and
/// `[key]` into a table: `bind!(spell.design.damage?.dice)`, `bind!(caster.sheet.skills[skill])`.
macro_rules! bind {
    ($whole:ident $($path:tt)+) => {
        $whole.part(
            move |whole| Some(&bind!(@ as_ref (whole) $($path)+)),
            move |whole| Some(&mut bind!(@ as_mut (whole) $($path)+)),
        )
    };
    (@ $open:ident ($place:expr)) => { $place };
    (@ $open:ident ($place:expr) . $field:ident $($rest:tt)*) => {
        bind!(@ $open ($place.$field) $($rest)*)
    };
    (@ $open:ident ($place:expr) [$key:expr] $($rest:tt)*) => {
        bind!(@ $open ($place[$key]) $($rest)*)
    };
    (@ $open:ident ($place:expr) ? $($rest:tt)*) => { bind!(@ $open (*$place.$open()?) $($rest)*) };
}

/// Narrows a [`Bind`] of an enum to a field of some of its variants, and is gone for the others:
/// `variant!(effect, Effect::Mass(pounds) => pounds)`.
macro_rules! variant {
    ($whole:ident, $variant:pat => $field:ident) => {
        $whole.part(
            |whole| if let $variant = whole { Some($field) } else { None },
            |whole| if let $variant = whole { Some($field) } else { None },
        )
    };
}

pub(crate) use {bind, variant};
