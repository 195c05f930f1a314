//! A browser's storage and clock, and the things that a player does with them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use spellwright::dice::{MyDice, RandomDice};
use spellwright::formats::backup::Backup;
use spellwright::formats::offer::Offer;
use spellwright::play::{Context, System};
use spellwright::store::{Accepted, Full, OpenCaster, Pick, Storage, Store, StoredText, Take};
use spellwright::systems::conquest::{Action, Conquest};

/// Safari's allowance, in bytes.
pub const ALLOWANCE: usize = 5 * 1024 * 1024;

pub type Maren = OpenCaster<Conquest>;

#[derive(Clone, Default)]
pub struct Device {
    values: Rc<RefCell<BTreeMap<String, StoredText>>>,
    pub now: Rc<Cell<i64>>,
    /// The key and length of each write.
    pub writes: Rc<RefCell<Vec<(String, usize)>>>,
}

/// As Safari counts: two bytes a character once any is outside Latin-1.
fn size(text: &str) -> usize {
    text.encode_utf16().count() * if text.chars().all(|letter| letter <= 'ÿ') { 1 } else { 2 }
}

impl Storage for Device {
    fn get(&self, key: &str) -> Option<StoredText> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &StoredText) -> Result<(), Full> {
        let old = self.get(key).map_or(0, |old| size(key) + size(&old));
        if self.used() - old + size(key) + size(text) > ALLOWANCE {
            return Err(Full);
        }
        self.writes.borrow_mut().push((key.into(), text.len()));
        self.put(key, text);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

impl Device {
    pub fn new() -> Self {
        let device = Self::default();
        device.now.set(1_800_000_000_000);
        device
    }

    /// The app, newly loaded. Each reading of the clock moves it on a millisecond.
    pub fn tab(&self) -> Store {
        thread_local!(static TABS: Cell<u64> = const { Cell::new(0) });
        let (now, seed) = (self.now.clone(), TABS.replace(TABS.get() + 1));
        let clock = Box::new(move || now.replace(now.get() + 1));
        Store::new(Some(Box::new(self.clone())), clock, RandomDice::seeded(seed))
    }

    /// Another device with the same storage, as when a phone is replaced.
    pub fn cloned(&self) -> Self {
        let clone = Self::new();
        clone.values.replace(self.contents());
        clone
    }

    pub fn contents(&self) -> BTreeMap<String, StoredText> {
        self.values.borrow().clone()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.values.borrow_mut().insert(key.into(), text.to_string().into());
    }

    pub fn clear(&self) {
        self.values.borrow_mut().clear();
    }

    pub fn used(&self) -> usize {
        let length = |text: &str| if text.is_ascii() { text.len() } else { size(text) };
        self.values.borrow().iter().map(|(key, text)| key.len() + length(text)).sum()
    }

    /// Has another site take all the room but `free` bytes.
    pub fn leave_free(&self, free: usize) {
        self.values.borrow_mut().remove("filler");
        self.put("filler", &"x".repeat(ALLOWANCE - self.used() - "filler".len() - free));
    }

    /// The Mana of the Conquest caster that a new tab would open.
    pub fn mana(&self) -> i32 {
        self.tab().caster_in_use::<Conquest>().player.caster.mana.get()
    }
}

/// Casts the spell in hand, which for the ready-made caster costs 25 of 60 Mana, and fails.
pub fn cast(store: &mut Store, maren: &mut Maren) {
    maren.refresh(store);
    let (player, rules) = maren.at_play();
    let action = Action::cast(&player.draft, &player.casting);
    player.play(&action, Context { rules, dice: Some(&mut MyDice::new(&[10])), now: 0 }).unwrap();
    maren.commit(store).unwrap();
}

/// Taps a stepper in the builder.
pub fn add_a_die(store: &mut Store, maren: &mut Maren) {
    maren.refresh(store);
    maren.player.draft.design.damage.as_mut().unwrap().dice.shift(1);
    maren.commit(store).unwrap();
}

pub fn dice_in_hand(maren: &Maren) -> i32 {
    maren.player.draft.design.damage.as_ref().unwrap().dice.get()
}

pub fn offers(file: &str) -> Vec<Offer> {
    Backup::read(file).unwrap().records.iter().map(|text| Offer::new(text).unwrap()).collect()
}

pub fn picks(offers: &[Offer], take: Take) -> Vec<Pick<'_>> {
    offers.iter().map(|offer| Pick { offer, take }).collect()
}

pub fn restore(store: &mut Store, file: &str, take: Take) -> Accepted {
    store.accept(&picks(&offers(file), take), Backup::read(file).unwrap().preferences.as_ref())
}

pub fn names<S: System>(store: &mut Store) -> Vec<String> {
    let party = store.casters().into_iter();
    party
        .filter(|caster| caster.system.game().code == S::GAME.code)
        .map(|caster| caster.name)
        .collect()
}
