//! What every page can reach: the stored records, the dice, and the one line of news above the tabs.

use std::rc::Rc;

use spellwright::dice::RandomDice;
use spellwright::formats::Fault;
use spellwright::formats::backup::Offer;
use spellwright::formats::record::{DatedRules, KEY_PREFIX, Kind, Record, RuleSet, Summary};
use spellwright::play::{Each, Id, json};
use spellwright::systems::SystemId;

use super::browser::{self, Storage};
use super::pages::dice::Roller;
use super::widgets::{Style, Ui};

/// How long one frame may spend reading records for a list, in milliseconds.
const READING_TIME: i64 = 12;

/// What the last tap came to.
struct Notice {
    text: String,
    error: bool,
    /// Keys and what each held before the tap. The offer to put them back lapses when one is next written.
    restore: Vec<(String, String)>,
}

/// A stored record, or why it cannot be read.
pub struct Listed {
    pub key: String,
    pub summary: Result<Summary, Fault>,
}

pub struct Desk {
    storage: Storage,
    pub dice: RandomDice,
    /// Whether the browser has promised to keep this site's storage, once it has answered.
    pub persistent: Option<bool>,
    /// Whether the user wants the screen kept on.
    pub awake: bool,
    /// The records of a file or link that is being previewed.
    pub offers: Vec<Result<Offer, Fault>>,
    /// The dice page's state, once it has been opened.
    pub roller: Option<Box<Roller>>,
    notice: Option<Notice>,
    /// The caster that this tab has open in each system. Other tabs may have others.
    chosen: Each<SystemId, Option<Id>>,
    listed: Vec<Rc<Listed>>,
    unread: Vec<String>,
    /// Whether the page has left something for after this frame.
    wanted_again: bool,
    launching: bool,
    listed_at: u32,
    /// Counts changes to storage and to the chosen casters.
    revision: u32,
    asked_to_persist: bool,
    showed_fault: bool,
}

impl Desk {
    pub fn new() -> Self {
        browser::check_persistence(false);
        Self {
            storage: Storage::new(),
            dice: browser::random_dice(),
            persistent: None,
            awake: false,
            offers: Vec::new(),
            roller: None,
            notice: None,
            chosen: Each::all(None),
            listed: Vec::new(),
            unread: Vec::new(),
            wanted_again: false,
            launching: true,
            listed_at: 0,
            revision: 1,
            asked_to_persist: false,
            showed_fault: false,
        }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn new_id(&mut self) -> Id {
        Id::random(&mut self.dice)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.storage.set(key, text);
        self.changed(Some(key));
    }

    /// Removes a record, and offers to restore it. The last one removed is also kept, for Your data to offer.
    pub fn delete(&mut self, key: &str, name: &str) {
        let (old, has_room) = (self.get(key), self.storage.fault().is_none());
        self.remove(key);
        if has_room {
            self.set(
                &deleted_key(),
                &format!("{key}\n{}\n{}", name.replace('\n', " "), old.as_deref().unwrap_or_default()),
            );
        }
        self.say_with_restore(&format!("Deleted {name}."), key, old);
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.changed(Some(key));
    }

    /// Seals and stores a record. Returns when, and its text.
    pub fn save(&mut self, kind: Kind, system: SystemId, id: Id, data: &str) -> (i64, String) {
        let saved = browser::now();
        let text = Record { kind, system, saved, data }.sealed();
        self.set(&kind.key(id), &text);
        (saved, text)
    }

    pub fn save_rules(&mut self, system: SystemId, set: &RuleSet) {
        self.save(Kind::HouseRules, system, set.id, &json::write(set));
    }

    /// The house rules with that id and when they were saved, unless they are missing or unreadable.
    pub fn rule_set(&self, system: SystemId, id: Id) -> Option<DatedRules> {
        let text = self.get(&Kind::HouseRules.key(id))?;
        let record = Record::open(&text).ok().filter(|record| record.system == system)?;
        Some(DatedRules { saved: record.saved, set: record.rule_set().ok().filter(|set| set.id == id)? })
    }

    /// Asks the browser to keep this site's storage. Some browsers prompt, so it waits until the user has made something.
    pub fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.asked_to_persist, true) && self.persistent != Some(true) {
            browser::check_persistence(true);
        }
    }

    /// Notes that `key`, or with `None` every key, has changed.
    pub fn changed(&mut self, key: Option<&str>) {
        self.revision += 1;
        self.listed.retain(|listed| key.is_some_and(|key| listed.key != key));
        self.notice.take_if(|notice| notice.restore.iter().any(|(restored, _)| key.is_none_or(|key| restored == key)));
    }

    /// Every record, the latest changed first, if they can be read without holding up the page. If not, reading goes on
    /// between frames, and the page is shown again after each.
    pub fn listed_if_ready(&mut self) -> Option<Vec<Rc<Listed>>> {
        let ready = self.read_records(None, browser::now() + READING_TIME);
        if !ready {
            self.show_again();
        }
        ready.then(|| self.listed.clone())
    }

    /// Whether this is the first frame, in which case another follows.
    pub fn is_launching(&mut self) -> bool {
        if self.launching {
            self.show_again();
        }
        self.launching
    }

    pub fn launched(&mut self) {
        self.launching = false;
    }

    fn show_again(&mut self) {
        self.wanted_again = true;
        browser::after_this_frame();
    }

    /// Whether there is news for the page after work between frames.
    pub fn wants_showing(&mut self) -> bool {
        std::mem::take(&mut self.wanted_again) || self.storage.fault().is_some() != self.showed_fault
    }

    /// Reads the records that have changed, or just those of one `kind`, until `deadline`. Says whether that was all of them.
    fn read_records(&mut self, kind: Option<Kind>, deadline: i64) -> bool {
        if std::mem::replace(&mut self.listed_at, self.revision) != self.revision {
            self.unread = self.keys();
            self.unread
                .retain(|key| Kind::of_key(key).is_some() && !self.listed.iter().any(|listed| listed.key == *key));
        }
        while let Some(place) = self.unread.iter().rposition(|key| kind.is_none() || Kind::of_key(key) == kind) {
            let key = self.unread.swap_remove(place);
            let summary = Record::open(&self.get(&key).unwrap_or_default()).and_then(|record| record.summary());
            let summary = summary.and_then(|summary| {
                if summary.key() == key { Ok(summary) } else { Err("it is under another’s key".into()) }
            });
            let saved = |summary: &Result<Summary, Fault>| summary.as_ref().map_or(0, |summary| summary.saved);
            let place = self.listed.partition_point(|listed| saved(&listed.summary) > saved(&summary));
            self.listed.insert(place, Rc::new(Listed { key, summary }));
            if browser::now() > deadline {
                break;
            }
        }
        self.unread.is_empty()
    }

    /// The readable records of one kind and system, the latest changed first.
    pub fn summaries(&mut self, kind: Kind, system: SystemId) -> Vec<Summary> {
        self.read_records(Some(kind), i64::MAX);
        let readable = self.listed.iter().filter_map(|listed| listed.summary.as_ref().ok());
        readable.filter(|summary| summary.kind == kind && summary.system == system).cloned().collect()
    }

    /// The caster that this tab has open in `system`, or else the one last used in any tab.
    pub fn chosen(&self, system: SystemId) -> Option<Id> {
        self.chosen[system].or_else(|| Id::parse(&self.get(&last_key(system))?))
    }

    pub fn choose(&mut self, system: SystemId, id: Id) {
        if self.chosen[system].replace(id) != Some(id) {
            self.set(&last_key(system), &id.to_string());
        }
    }

    pub fn say(&mut self, text: &str) {
        self.notice = Some(Notice { text: text.into(), error: false, restore: Vec::new() });
    }

    /// Reports a change that has been saved, and offers to put back what `key` held.
    pub fn say_with_restore(&mut self, text: &str, key: &str, old: Option<String>) {
        self.say_with_restores(text, old.map(|old| (key.into(), old)).into_iter().collect());
    }

    pub fn say_with_restores(&mut self, text: &str, restore: Vec<(String, String)>) {
        self.notice = Some(Notice { text: text.into(), error: false, restore });
    }

    pub fn refuse(&mut self, reason: &str) {
        self.notice = Some(Notice { text: reason.into(), error: true, restore: Vec::new() });
    }

    pub fn is_refusing(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.error)
    }

    /// Gives the value, or shows the reason that there is none.
    pub fn attempt<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|reason| self.refuse(&reason)).ok()
    }

    /// An offer to restore something outlasts the next tap, which may have been a slip.
    pub fn clear_notice(&mut self) {
        self.notice.take_if(|notice| notice.restore.is_empty());
    }

    pub fn show_notices(&mut self, ui: &mut Ui<'_>) {
        self.showed_fault = self.storage.fault().is_some();
        if let Some(fault) = self.storage.fault() {
            ui.group("notice unsaved", |ui| {
                ui.alert(&format!("Not saved: {fault}. You can play on."));
                ui.link("Back up", super::route::DATA);
            });
        }
        // Always on the page, since screen readers announce only changes to a live region.
        ui.open("div", "live").attr("aria-live", "polite");
        if let Some(notice) = &self.notice {
            ui.open("div", "notice");
            if notice.error {
                ui.alert(&notice.text)
            } else {
                ui.paragraph(&notice.text)
            }
            let wanted = !notice.restore.is_empty() && ui.button_as(Style::Quiet, "Restore", "");
            let restore = if wanted { notice.restore.clone() } else { Vec::new() };
            if ui.close_button("Dismiss") {
                self.notice = None;
            }
            for (key, old) in restore {
                self.set(&key, &old);
                self.say("Restored.");
            }
            ui.close();
        }
        ui.close();
    }
}

/// Holds the last record deleted: its key, its name and its text, a line each.
pub fn deleted_key() -> String {
    format!("{KEY_PREFIX}deleted")
}

fn last_key(system: SystemId) -> String {
    format!("{KEY_PREFIX}last:{}", system.game().slug)
}
