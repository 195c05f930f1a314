//! A cache of one value that is worked out from the struct which holds it.

use std::any::Any;
use std::sync::{Arc, OnceLock};

/// All memos are equal, so that a cache never makes two structs differ. The default one keeps
/// nothing.
#[derive(Clone, Debug, Default)]
pub(in crate::play) struct Memo(Option<Arc<OnceLock<Box<dyn Any + Send + Sync>>>>);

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
