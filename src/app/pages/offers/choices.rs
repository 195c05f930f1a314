//! The records on offer, how each stands against this device, and which are ticked.

use std::collections::BTreeMap;
use std::sync::Arc;

use spellwright::formats::Fault;
use spellwright::formats::backup::{Backup, Preferences};
use spellwright::formats::offer::{Comparison, Offer, Standing};
use spellwright::store::{Accepted, Pick, Take};

use crate::app::prelude::*;

/// A record is known by its position in the file.
#[derive(Clone, Copy)]
pub struct Choices {
    app: AppState,
    pub records: StoredValue<Vec<Result<Arc<Offer>, Fault>>>,
    preferences: StoredValue<Option<Preferences>>,
    /// One for each record that can be read.
    pub comparisons: Memo<BTreeMap<usize, Comparison>>,
    ticks: RwSignal<BTreeMap<usize, Ticked>>,
    /// What Accept would do.
    pub takes: Memo<BTreeMap<usize, Take>>,
}

/// What the user chose. It lapses if the stored copy changes, since they have not seen that one.
struct Ticked {
    take: Option<Take>,
    seen: Comparison,
}

impl Choices {
    pub fn new(backup: Backup) -> Self {
        let app = AppState::get();
        let records: Vec<_> =
            backup.offers().into_iter().map(|offer| offer.map(Arc::new)).collect();
        let preferences = backup.preferences;
        let records = StoredValue::new(records);
        let offer = move |index: usize| records.read_value().get(index)?.clone().ok();
        let comparisons = Memo::new(move |_| {
            app.read(|store| {
                let compare = |index| Some((index, store.compare(&*offer(index)?)));
                (0..records.read_value().len()).filter_map(compare).collect::<BTreeMap<_, _>>()
            })
        });
        let ticks = RwSignal::new(BTreeMap::<usize, Ticked>::new());
        let takes = Memo::new(move |_| {
            let ticks = ticks.read();
            let take = |(&index, comparison): (&usize, &Comparison)| {
                let take = match ticks.get(&index).filter(|ticked| ticked.seen == *comparison) {
                    Some(ticked) => ticked.take,
                    None => Take::usual(&*offer(index)?, comparison),
                };
                Some((index, take?))
            };
            comparisons.read().iter().filter_map(take).collect()
        });
        Self { app, records, preferences: StoredValue::new(preferences), comparisons, ticks, takes }
    }

    pub fn standing(self, index: usize) -> Option<Standing> {
        self.comparisons.read().get(&index).map(|comparison| comparison.standing)
    }

    /// Whether a record is to be taken in that `way`. Ticking one way clears the other.
    pub fn tick(self, index: usize, way: Take) -> Bind<bool> {
        let choose = move |_, is_ticked: bool| {
            let Some(seen) = self.comparisons.read_untracked().get(&index).cloned() else { return };
            self.ticks.write().insert(index, Ticked { take: is_ticked.then_some(way), seen });
        };
        Bind::derive(move || self.takes.read().get(&index) == Some(&way), choose)
    }

    /// The positions of the records, led by those that would be left out unless the user acts.
    pub fn most_pressing_first(self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.records.read_value().len()).collect();
        order.sort_by_cached_key(|index| {
            (self.standing(*index) == Some(Standing::Same), self.takes.read().contains_key(index))
        });
        order
    }

    /// How many of those ticked there is room for. Finding out writes to storage, so keep it in a
    /// memo.
    pub fn room(self) -> usize {
        self.with_picks(|picks, preferences| {
            self.app.read(|store| store.room_for(picks, preferences))
        })
    }

    pub fn accept(self) -> Accepted {
        self.with_picks(|picks, preferences| {
            self.app.write(|store| store.accept(picks, preferences))
        })
    }

    fn with_picks<R>(self, work: impl FnOnce(&[Pick<'_>], Option<&Preferences>) -> R) -> R {
        let (takes, records) = (self.takes.get(), self.records.read_value());
        let pick = |(index, take): (usize, Take)| {
            Some(Pick { offer: records.get(index)?.as_deref().ok()?, take })
        };
        let picks: Vec<Pick<'_>> = takes.into_iter().filter_map(pick).collect();
        work(&picks, self.preferences.read_value().as_ref())
    }
}
