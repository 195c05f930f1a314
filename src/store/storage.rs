//! What the store needs of a browser's local storage.

use std::sync::Arc;

/// A stored value. Copies share it, and are then seen to be equal without being read.
pub type StoredText = Arc<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This browser’s storage has no room for that, so nothing has changed. Your data says what \
     takes the room."
)]
pub struct Full;

/// Text by key. Other tabs and other sites on the same host use it too, and there is no lock.
pub trait Storage {
    fn get(&self, key: &str) -> Option<StoredText>;

    /// A refused write changes nothing.
    fn set(&mut self, key: &str, text: &StoredText) -> Result<(), Full>;

    fn remove(&mut self, key: &str);

    /// Every key, other sites' too, in no particular order.
    fn keys(&self) -> Vec<String>;
}
