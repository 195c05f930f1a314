//! A bounded list whose items keep their ids while others come and go.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Names an item within its list, and is not given to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ItemId(u32);

impl fmt::Display for ItemId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That list holds at most {most} {things}. Remove some first.")]
pub struct ListFull {
    most: usize,
    things: &'static str,
}

/// A list of at most `MAX` items. Two lists are equal if their items are, whatever their ids.
#[derive(Clone, Debug)]
pub struct List<T, const MAX: usize> {
    items: Vec<T>,
    ids: Vec<ItemId>,
    next: u32,
}

impl<T, const MAX: usize> List<T, MAX> {
    /// Appends `item`, or says that the list is full.
    pub fn add(&mut self, item: T) -> Result<(), ListFull> {
        self.room_for(1, "items")?;
        self.add_latest(item);
        Ok(())
    }

    /// Appends `item` to a list that keeps only its latest, and gives any that made way for it.
    pub fn add_latest(&mut self, item: T) -> Option<T> {
        let oldest = (self.items.len() == MAX).then(|| self.remove(0));
        self.items.push(item);
        self.ids.push(self.next_id());
        self.next += 1;
        oldest
    }

    /// Refuses unless `count` more `things` will fit. An action asks before it rolls, so that a
    /// full list cannot turn away only the results that add to it.
    pub fn room_for(&self, count: usize, things: &'static str) -> Result<(), ListFull> {
        if self.items.len() + count > MAX { Err(ListFull { most: MAX, things }) } else { Ok(()) }
    }

    /// Each item's id, in order.
    pub fn ids(&self) -> &[ItemId] {
        &self.ids
    }

    /// The id that the next item added will have.
    pub fn next_id(&self) -> ItemId {
        ItemId(self.next)
    }

    pub fn with_ids(&self) -> impl DoubleEndedIterator<Item = (ItemId, &T)> {
        self.ids.iter().copied().zip(&self.items)
    }

    pub fn with_ids_mut(&mut self) -> impl DoubleEndedIterator<Item = (ItemId, &mut T)> {
        self.ids.iter().copied().zip(&mut self.items)
    }

    pub fn position(&self, id: ItemId) -> Option<usize> {
        self.ids.iter().position(|other| *other == id)
    }

    pub fn item(&self, id: ItemId) -> Option<&T> {
        self.position(id).map(|index| &self.items[index])
    }

    pub fn item_mut(&mut self, id: ItemId) -> Option<&mut T> {
        self.position(id).map(|index| &mut self.items[index])
    }

    /// Removes the item with that id, if it is still there.
    pub fn take(&mut self, id: ItemId) -> Option<T> {
        self.position(id).map(|index| self.remove(index))
    }

    pub fn remove(&mut self, index: usize) -> T {
        self.ids.remove(index);
        self.items.remove(index)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        let pairs = std::mem::take(&mut self.ids).into_iter().zip(std::mem::take(&mut self.items));
        (self.ids, self.items) = pairs.filter(|(_, item)| keep(item)).unzip();
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.ids.swap(one, other);
        self.items.swap(one, other);
    }

    pub fn clear(&mut self) {
        self.ids.clear();
        self.items.clear();
    }
}

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T, const MAX: usize> From<Vec<T>> for List<T, MAX> {
    fn from(mut items: Vec<T>) -> Self {
        items.truncate(MAX);
        let next = items.len() as u32;
        Self { items, ids: (0..next).map(ItemId).collect(), next }
    }
}

/// Items past the first `MAX` are left out.
impl<T, const MAX: usize> FromIterator<T> for List<T, MAX> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<T: PartialEq, const MAX: usize> PartialEq for List<T, MAX> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T: Eq, const MAX: usize> Eq for List<T, MAX> {}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T, const MAX: usize> DerefMut for List<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<'a, T, const MAX: usize> IntoIterator for &'a List<T, MAX> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

/// How a list is saved once its ids are no longer its positions. Until then, and always in a
/// link, it is just its items.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Numbered<Ids, Items> {
    next: u32,
    ids: Ids,
    items: Items,
}

/// Whether `ids` could be those of `count` items, with room to number many more.
fn are_sound(ids: &[ItemId], next: u32, count: usize) -> bool {
    let mut sorted = ids.to_vec();
    sorted.sort_unstable();
    let distinct = sorted.windows(2).all(|pair| pair[0] != pair[1]);
    distinct && ids.len() == count && ids.iter().all(|id| id.0 < next) && next < u32::MAX / 2
}

impl<T: Serialize, const MAX: usize> Serialize for List<T, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { items, ids, next } = self;
        if !serializer.is_human_readable() || ids.iter().map(|id| id.0).eq(0..*next) {
            items.serialize(serializer)
        } else {
            Numbered { next: *next, ids, items }.serialize(serializer)
        }
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T, const MAX: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for ListVisitor<T, MAX> {
    type Value = List<T, MAX>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MAX} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut list = List::default();
        while let Some(item) = items.next_element()? {
            list.add(item).map_err(|_| A::Error::custom("has too many items"))?;
        }
        Ok(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        let Numbered::<Vec<ItemId>, List<T, MAX>> { next, ids, items: List { items, .. } } =
            Numbered::deserialize(MapAccessDeserializer::new(fields))?;
        if !are_sound(&ids, next, items.len()) {
            return Err(A::Error::custom("has ids that do not match its items"));
        }
        Ok(List { items, ids, next })
    }
}
