//! A place to keep something that has been worked out from its owner.

use std::any::Any;
use std::sync::{Arc, OnceLock};

/// It is no part of its owner's value, so all memos are equal. The default one keeps nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Memo(Option<Arc<OnceLock<Box<dyn Any + Send + Sync>>>>);

impl Memo {
    pub const NONE: Self = Self(None);

    pub fn new() -> Self {
        Self(Some(Arc::default()))
    }

    /// What `work` gave when this was first called.
    pub fn get<T: Any + Send + Sync>(&self, work: impl FnOnce() -> T) -> Option<&T> {
        self.0.as_ref()?.get_or_init(|| Box::new(work())).downcast_ref()
    }
}

impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memo {}
