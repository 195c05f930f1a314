//! What every page can reach: the route, the store and the dice.

use std::sync::Arc;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use spellwright::dice::RandomDice;
use spellwright::formats::discord::Post;
use spellwright::play::Id;
use spellwright::store::{Listed, NotSaved, Store};

use super::device::Device;
use super::undo::StoreUndo;
use crate::app::browser;
use crate::app::route::Route;
use crate::app::widgets::{Notices, Typing};

/// How long one frame may spend reading records for a list, in milliseconds.
const READING_TIME: i64 = 12;
/// Nothing tells a page that storage has room again, so it tries this often.
const RETRY_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct AppState {
    pub route: RwSignal<Route>,
    /// Why the latest changes are not in storage, if they are not.
    pub not_saved: RwSignal<Option<NotSaved>>,
    pub device: Device,
    pub typing: Typing,
    pub(super) undo: StoreUndo,
    store: StoredValue<Store, LocalStorage>,
    /// The store's revision, as far as the page has been told.
    revision: RwSignal<u32>,
    dice: StoredValue<RandomDice>,
}

impl AppState {
    pub fn provide() -> Self {
        let mut dice = browser::random_dice();
        let store = Store::new(
            browser::local_storage(),
            Box::new(browser::now),
            RandomDice::seeded(dice.bits()),
        );
        let app = Self {
            route: RwSignal::new(Route::parse(&browser::hash())),
            not_saved: RwSignal::new(None),
            device: Device::new(),
            typing: Typing::get(),
            undo: StoreUndo::default(),
            revision: RwSignal::new(store.revision()),
            store: StoredValue::new_local(store),
            dice: StoredValue::new(dice),
        };
        provide_context(app);
        app.listen();
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    fn listen(self) {
        window_event_listener(ev::hashchange, move |_| self.follow(Route::parse(&browser::hash())));
        window_event_listener(ev::storage, move |event| {
            self.write(|store| store.heard(event.key().as_deref()))
        });
        for name in ["pagehide", "visibilitychange"] {
            browser::capture(name, |_| browser::finish_typing());
        }
        browser::capture("pagehide", move |_| self.write(Store::stop_posting));
        Effect::new(move || {
            if self.not_saved.get() == Some(NotSaved::Full) {
                let timer = set_interval_with_handle(move || self.write(Store::retry), RETRY_TIME);
                let timer = timer.ok();
                on_cleanup(move || _ = timer.map(|timer| timer.clear()));
            }
        });
    }

    /// Goes to an address at once. That clears the notice, so say anything afterwards.
    pub fn go(self, address: &str) {
        self.follow(Route::parse(address));
        browser::set_hash(address);
    }

    fn follow(self, route: Route) {
        let old = self.route.get_untracked();
        if route != old {
            browser::finish_typing();
            Notices::get().clear();
            if route.place() != old.place() {
                self.undo.clear();
            }
            self.route.set(route);
        }
    }

    /// Reads the store, and is run again whenever that changes.
    pub fn read<R>(self, read: impl FnOnce(&mut Store) -> R) -> R {
        self.revision.track();
        // Reading may migrate or recover a record. A memo must not set signals, so the page hears
        // of that just afterwards.
        queue_microtask(move || self.publish());
        read(&mut self.store.write_value())
    }

    /// Changes the store, and tells the page.
    pub fn write<R>(self, write: impl FnOnce(&mut Store) -> R) -> R {
        let result = write(&mut self.store.write_value());
        self.publish();
        result
    }

    fn publish(self) {
        let mut store = self.store.write_value();
        let (revision, not_saved, news) = (store.revision(), store.not_saved(), store.take_news());
        let post = store.next_post();
        drop(store);
        if let Some(post) = post {
            self.send(post);
        }
        if revision != self.revision.get_untracked() {
            self.revision.set(revision);
        }
        if not_saved != self.not_saved.get_untracked() {
            self.not_saved.set(not_saved);
        }
        if let Some(news) = news.last() {
            Notices::get().refuse(news);
        }
    }

    /// Posts to Discord. Each answer is a change to the store, which may have another post ready.
    fn send(self, post: Post) {
        spawn_local(async move {
            let reply = browser::discord::send(post).await;
            if let Some(pause) = self.write(|store| store.post_answered(reply)) {
                set_timeout(move || self.write(Store::resume_posting), pause);
            }
        });
    }

    /// Every record, the latest changed first. It is `None` until they have all been read, which
    /// goes on between frames so as not to hold up the page.
    pub fn listed(self) -> Memo<Option<Vec<Arc<Listed>>>> {
        let read_on = ArcTrigger::new();
        Memo::new(move |earlier: Option<&Option<_>>| {
            read_on.track();
            self.read(|store| store.listed_within(READING_TIME)).or_else(|| {
                let read_on = read_on.clone();
                browser::after_paint(move || read_on.notify());
                earlier.cloned().flatten()
            })
        })
    }

    pub fn with_dice<R>(self, roll: impl FnOnce(&mut RandomDice) -> R) -> R {
        roll(&mut self.dice.write_value())
    }

    pub fn new_id(self) -> Id {
        self.with_dice(Id::random)
    }
}
