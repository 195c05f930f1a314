//! The caster who is open. Each tap starts from what storage holds now and ends in one commit.

use spellwright::play::{Context, HouseRules, Id, Quote};
use spellwright::systems::SystemId;
use spellwright::with_system;

use super::browser;
use super::desk::Desk;
use super::pages;
use super::route::Page;
use super::seated::{Opened, Opening, Part, Seated};
use super::widgets::Ui;

/// A result this many seconds old is still shown after a reload.
const FRESH_RESULT: i64 = 600;

pub struct Seat {
    pub system: SystemId,
    pub player: Box<dyn Seated>,
    /// Whether the newest log entry is shown above the tabs.
    pub shows_result: bool,
    /// The quote that is on screen, which the next tap starts from.
    pub shown_quote: Option<Quote>,
    /// The store's revision when this was last compared with storage.
    seen: u32,
    /// What to say, with an offer to restore, once this tap's change is saved.
    restorable: Option<String>,
}

impl Seat {
    /// Reads a stored caster.
    pub fn open(desk: &mut Desk, system: SystemId, id: Id) -> Option<Self> {
        Some(Self::new(
            system,
            with_system!(system, S => Box::new(desk.store.open_caster::<S>(id)?)),
        ))
    }

    /// Stores the ready-made caster, and makes them the one in use.
    pub fn ready_made(desk: &mut Desk, system: SystemId) -> Self {
        Self::new(system, with_system!(system, S => Box::new(desk.store.create_ready_made::<S>())))
    }

    fn in_use(desk: &mut Desk, system: SystemId) -> Self {
        Self::new(system, with_system!(system, S => Box::new(desk.store.caster_in_use::<S>())))
    }

    fn new(system: SystemId, player: Box<dyn Seated>) -> Self {
        let shows_result = has_fresh_result(&*player);
        Self { system, player, shows_result, shown_quote: None, seen: 0, restorable: None }
    }

    pub fn show(
        seat: &mut Option<Self>,
        ui: &mut Ui<'_>,
        desk: &mut Desk,
        system: SystemId,
        page: Page,
    ) {
        seat.take_if(|seat| seat.system != system);
        let seat = seat.get_or_insert_with(|| Self::in_use(desk, system));
        if (ui.handling() || seat.seen != desk.store.revision())
            && seat.player.refresh(&mut desk.store)
        {
            (seat.shows_result, seat.shown_quote) = (has_fresh_result(&*seat.player), None);
        }
        seat.seen = desk.store.revision();
        ui.scope(&seat.key(), |ui| pages::frame::show(ui, desk, seat, page));
        if ui.handling() {
            seat.save(desk);
        }
    }

    pub fn key(&self) -> String {
        self.player.key()
    }

    /// Writes the caster, if this tap has changed them.
    pub fn save(&mut self, desk: &mut Desk) {
        let restorable = self.restorable.take();
        let Some(reversal) = self.player.commit(&mut desk.store) else { return };
        if let Some(text) = restorable {
            desk.say_with_restore(&text, reversal);
        }
        desk.ask_to_persist();
    }

    /// Says that this tap has removed or replaced something, which the user may then restore.
    pub fn offer_restore(&mut self, text: &str) {
        self.restorable = Some(text.into());
    }

    pub fn rules(&self) -> &HouseRules {
        self.player.rules()
    }

    /// Shows one of the system's own parts of the screen, and plays whatever it asks for.
    pub fn part(&mut self, ui: &mut Ui<'_>, desk: &mut Desk, part: Part<'_>) {
        let outcome = self.player.part(ui, desk, part);
        self.shows_result |= outcome.played;
        if let Some(rules) = outcome.new_rules {
            let imported = self.player.import_rules(&mut desk.store, rules);
            desk.attempt(imported);
        }
        if let Some(opened) = outcome.opened {
            self.go_to_builder(ui, opened);
        }
    }

    /// Puts a spell in the builder and goes there. If that replaces unsaved work, the user is
    /// offered it back.
    pub fn open_spell(&mut self, ui: &mut Ui<'_>, opening: Opening<'_>) {
        let opened = self.player.open(opening);
        self.go_to_builder(ui, opened);
    }

    fn go_to_builder(&mut self, ui: &mut Ui<'_>, opened: Opened) {
        match opened {
            Opened::NothingLost => {}
            Opened::Dropped(name) => {
                self.offer_restore(&format!("Dropped unsaved changes to {name}."))
            }
            Opened::SetAside(name) => {
                self.offer_restore(&format!("{name} is unsaved, so it is set aside under Spells."))
            }
        }
        ui.forget_typing();
        browser::go(&Page::Build.address(self.system));
    }
}

/// A caster who has been replaced from a link keeps a log that no longer describes them, and has
/// nothing to undo.
fn has_fresh_result(player: &dyn Seated) -> bool {
    let newest = player.entries().next().filter(|_| player.undoable().is_some());
    newest.is_some_and(|entry| {
        entry.at > browser::now() / 1000 - FRESH_RESULT && entry.total.is_some()
    })
}

/// What an action needs: the app's dice unless the player rolls `real_dice`.
pub fn context<'a>(desk: &'a mut Desk, rules: &'a HouseRules, real_dice: bool) -> Context<'a> {
    Context {
        rules,
        dice: if real_dice { None } else { Some(&mut desk.dice) },
        now: browser::now() / 1000,
    }
}
