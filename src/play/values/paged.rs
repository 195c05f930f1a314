//! A long history, such as the log, that is cheap to store, to copy and to add to.
//!
//! Its items are kept in pages. A page is [packed](super::packed) once, when it is first saved,
//! and unpacked only if something reads it. So adding an item costs one page's work however long
//! the history is.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Stored, json, packed};

/// The latest `MAX` items, in pages of up to `PAGE`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "T: Stored")]
pub struct Paged<T, const MAX: usize, const PAGE: usize> {
    /// How many are kept. The first page may begin with older ones.
    length: usize,
    /// Oldest first.
    pages: Vec<Arc<Page<T>>>,
}

/// At least one of `items` and `packed` is set, and each is worked out from the other.
#[derive(Debug)]
struct Page<T> {
    count: usize,
    /// `None` if the page is damaged.
    items: OnceLock<Option<Vec<T>>>,
    packed: OnceLock<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Page")]
struct PackedPage {
    count: u8,
    packed: String,
}

impl<T: Stored> Page<T> {
    fn of(items: Vec<T>) -> Arc<Self> {
        Arc::new(Self { count: items.len(), items: Some(items).into(), packed: OnceLock::new() })
    }

    fn items(&self) -> Option<&[T]> {
        let unpack = || {
            let items: Vec<T> = json::read(&packed::unpack(self.packed.get()?)?).ok()?;
            (items.len() == self.count).then_some(items)
        };
        self.items.get_or_init(unpack).as_deref()
    }

    fn packed(&self) -> &str {
        self.packed.get_or_init(|| packed::pack(&json::write(self.items().unwrap_or_default())))
    }
}

impl<T: Stored> Serialize for Page<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PackedPage { count: self.count as u8, packed: self.packed().into() }.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Page<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PackedPage { count, packed } = PackedPage::deserialize(deserializer)?;
        Ok(Self { count: count.into(), items: OnceLock::new(), packed: packed.into() })
    }
}

impl<T: Stored, const MAX: usize, const PAGE: usize> Paged<T, MAX, PAGE> {
    pub fn len(&self) -> usize {
        self.length.min(self.held()).min(MAX)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Newest first. An item on a damaged page is `None`.
    pub fn iter(&self) -> impl Iterator<Item = Option<&T>> {
        let pages = self.pages.iter().rev();
        let items = pages.flat_map(|page| {
            (0..page.count).rev().map(|index| page.items().map(|items| &items[index]))
        });
        items.take(self.len())
    }

    /// The newest item, unless there is none or it is damaged.
    pub fn last(&self) -> Option<&T> {
        self.iter().next().flatten()
    }

    pub fn push(&mut self, item: T) {
        self.length = (self.len() + 1).min(MAX);
        let open = self.pages.pop_if(|page| page.count < PAGE && page.items().is_some());
        let mut items = open.and_then(|page| page.items().map(<[T]>::to_vec)).unwrap_or_default();
        items.push(item);
        self.pages.push(Page::of(items));
        while self.held() - self.pages[0].count >= self.length {
            self.pages.remove(0);
        }
    }

    /// Takes off the newest item, unless it is damaged.
    pub fn pop(&mut self) -> Option<T> {
        self.last()?;
        self.length = self.len() - 1;
        self.pages.retain(|page| page.count > 0);
        let mut items = self.pages.pop()?.items()?.to_vec();
        let item = items.pop();
        self.pages.extend((!items.is_empty()).then(|| Page::of(items)));
        item
    }

    fn held(&self) -> usize {
        self.pages.iter().map(|page| page.count).sum()
    }
}

impl<T, const MAX: usize, const PAGE: usize> Default for Paged<T, MAX, PAGE> {
    fn default() -> Self {
        Self { length: 0, pages: Vec::new() }
    }
}

impl<T: Stored, const MAX: usize, const PAGE: usize> From<&[T]> for Paged<T, MAX, PAGE> {
    /// `items` are oldest first.
    fn from(items: &[T]) -> Self {
        let kept = &items[items.len().saturating_sub(MAX)..];
        let pages = kept.chunks(PAGE).map(|page| Page::of(page.to_vec())).collect();
        Self { length: kept.len(), pages }
    }
}

impl<T: Stored, const MAX: usize, const PAGE: usize> PartialEq for Paged<T, MAX, PAGE> {
    fn eq(&self, other: &Self) -> bool {
        // Pages that are shared, or packed alike, need not be read.
        let alike = |(ours, theirs): (&Arc<Page<T>>, &Arc<Page<T>>)| {
            Arc::ptr_eq(ours, theirs)
                || ours.packed.get().is_some_and(|packed| Some(packed) == theirs.packed.get())
        };
        let same_pages =
            self.pages.len() == other.pages.len() && self.pages.iter().zip(&other.pages).all(alike);
        self.len() == other.len() && (same_pages || self.iter().eq(other.iter()))
    }
}

impl<T: Stored, const MAX: usize, const PAGE: usize> Eq for Paged<T, MAX, PAGE> {}
