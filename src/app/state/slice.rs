//! One part of the open caster, such as the spell in the builder.

use std::ops::Deref;

use leptos::prelude::*;

use crate::app::widgets::{Bind, Change};

/// A part of the open caster. Read it as a signal, narrow it with `bind!`, or `edit` it.
pub struct Slice<T: Send + Sync + 'static> {
    pub(super) value: Memo<T>,
    pub bind: Bind<T>,
}

impl<T: Send + Sync> Copy for Slice<T> {}

impl<T: Send + Sync> Clone for Slice<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Deref for Slice<T> {
    type Target = Memo<T>;

    fn deref(&self) -> &Memo<T> {
        &self.value
    }
}

impl<T: Send + Sync> Slice<T> {
    /// See [`Bind::part`].
    pub fn part<U: 'static>(
        self,
        get: impl Fn(&T) -> Option<&U> + Send + Sync + 'static,
        get_mut: impl Fn(&mut T) -> Option<&mut U> + Send + Sync + 'static,
    ) -> Bind<U> {
        self.bind.part(get, get_mut)
    }

    /// Saves a change as one step for Undo.
    pub fn edit(self, change: impl Into<Change>, edit: impl FnOnce(&mut T)) {
        self.bind.edit(change, edit);
    }
}
