//! The caster who is open. Each tap starts from what storage holds now and ends in one write, so tabs never
//! overwrite each other and a reload never finds half an action.

use spellwright::formats::record::{DatedRules, Kind, Record, RuleSet};
use spellwright::play::{Context, HouseRules, Id, Quote};
use spellwright::systems::SystemId;

use super::browser::{self, Stored};
use super::desk::Desk;
use super::pages;
use super::route::Page;
use super::seated::{self, Opened, Opening, Part, Seated};
use super::widgets::Ui;

/// A result this many seconds old is still shown after a reload.
const FRESH_RESULT: i64 = 600;

pub struct Seat {
    pub system: SystemId,
    pub player: Box<dyn Seated>,
    /// When the caster last changed.
    pub saved: i64,
    /// The caster's house rules, unless they have none or those cannot be read.
    pub rule_set: Option<DatedRules>,
    /// Whether the newest log entry is shown above the tabs.
    pub shows_result: bool,
    /// The quote that is on screen, which the next tap starts from.
    pub shown_quote: Option<Quote>,
    /// Whether this tap was on a favourite, or one of the system's own controls in the builder.
    pub edited: bool,
    /// Whether a change to the spell in the builder waits for the end of this frame to be written.
    unwritten: bool,
    id: Id,
    /// The stored text that `player` was read from, and the player as this build writes it.
    text: Stored,
    data: String,
    rules_text: Option<Stored>,
    /// The desk's revision when this was last compared with storage.
    seen: u32,
    /// What to say, with an offer to restore, once this tap's change is saved.
    restorable: Option<String>,
}

impl Seat {
    /// Reads a stored caster.
    pub fn open(desk: &Desk, system: SystemId, id: Id) -> Option<Self> {
        let text = desk.get(&Kind::Caster.key(id))?;
        let record = Record::open(&text).ok().filter(|record| record.system == system)?;
        let (mut player, saved) = (seated::read(&record).ok()?, record.saved);
        (player.profile().id == id).then(|| Self::new(desk, system, player, saved, text))
    }

    fn new(desk: &Desk, system: SystemId, mut player: Box<dyn Seated>, saved: i64, text: Stored) -> Self {
        // A caster that has been replaced from a link keeps a log that no longer describes it, and has nothing to undo.
        let journal = player.journal();
        let newest = journal.entries().next().filter(|_| journal.undoable().is_some());
        let shows_result =
            newest.is_some_and(|entry| entry.at > browser::now() / 1000 - FRESH_RESULT && entry.total.is_some());
        let (id, data) = (player.profile().id, player.json());
        let mut seat = Self {
            system,
            player,
            saved,
            rule_set: None,
            shows_result,
            shown_quote: None,
            edited: false,
            unwritten: false,
            id,
            text,
            data,
            rules_text: None,
            seen: 0,
            restorable: None,
        };
        seat.follow_rules(desk);
        seat
    }

    /// Stores `player` as a new caster, and makes them the one in use.
    pub fn create(desk: &mut Desk, system: SystemId, mut player: Box<dyn Seated>) -> Self {
        let id = player.profile().id;
        let (saved, text) = desk.save(Kind::Caster, system, id, &player.json());
        desk.choose(system, id);
        Self::new(desk, system, player, saved, text)
    }

    /// Stores the ready-made caster, and makes them the one in use.
    pub fn ready_made(desk: &mut Desk, system: SystemId) -> Self {
        let player = seated::ready_made(system, &mut desk.dice);
        Self::create(desk, system, player)
    }

    /// The chosen caster, or failing that any other that can be read, or failing that the ready-made one.
    fn find(desk: &mut Desk, system: SystemId) -> Self {
        let chosen = desk.chosen(system).and_then(|id| Self::open(desk, system, id));
        let any = chosen.or_else(|| {
            if desk.chosen(system).is_some_and(|id| desk.get(&Kind::Caster.key(id)).is_some()) {
                desk.refuse("Your last caster cannot be read. It is kept untouched under Your data, on the home page.");
            }
            let id = desk.summaries(Kind::Caster, system).first()?.id;
            Self::open(desk, system, id)
        });
        let seat = any.unwrap_or_else(|| Self::ready_made(desk, system));
        desk.choose(system, seat.id);
        seat
    }

    pub fn show(seat: &mut Option<Self>, ui: &mut Ui<'_>, desk: &mut Desk, system: SystemId, page: Page) {
        let current = |seat: &Self| {
            let unchanged = !ui.handling() && seat.seen == desk.revision();
            seat.system == system
                && (unchanged
                    || (desk.chosen(system) == Some(seat.id) && desk.get(&seat.key()).as_ref() == Some(&seat.text)))
        };
        let seat = match seat {
            Some(seat) if current(seat) => seat,
            _ => seat.insert(Self::find(desk, system)),
        };
        if ui.handling() || seat.seen != desk.revision() {
            seat.follow_rules(desk);
        }
        seat.seen = desk.revision();
        ui.scope(&seat.key(), |ui| pages::frame::show(ui, desk, seat, page));
        // Writing a caster with a long log takes longer than the rest of a tap, so a change to the spell in the builder
        // shows its new cost first.
        let edited = std::mem::take(&mut seat.edited) || (page == Page::Build && ui.touched_field().is_some());
        let played = seat.shows_result || seat.player.journal().wanted().is_some();
        if edited && !played && seat.seen == desk.revision() {
            seat.unwritten = true;
            desk.frames.want_another();
        } else if ui.handling() {
            seat.save(desk);
        }
    }

    /// Makes the write that was put off, unless another tab has written since.
    pub fn catch_up(&mut self, desk: &mut Desk) {
        if std::mem::take(&mut self.unwritten) && desk.get(&self.key()).as_ref() == Some(&self.text) {
            self.save(desk);
        }
    }

    pub fn is_unwritten(&self) -> bool {
        self.unwritten
    }

    pub fn key(&self) -> String {
        Kind::Caster.key(self.id)
    }

    fn follow_rules(&mut self, desk: &Desk) {
        let id = self.player.profile().house_rules;
        let text = id.and_then(|id| desk.get(&Kind::HouseRules.key(id)));
        if text != self.rules_text {
            self.rule_set = id.and_then(|id| desk.rule_set(self.system, id));
            (self.rules_text, self.shown_quote) = (text, None);
        }
    }

    /// Writes the caster, if this tap has changed them.
    pub fn save(&mut self, desk: &mut Desk) {
        self.save_at(desk, browser::now());
    }

    /// Writes a change that the GM has made to every caster. It is dated just after their last, so that whatever their
    /// player has done since, on another device, is still the newer.
    pub fn save_for_party(&mut self, desk: &mut Desk) {
        self.save_at(desk, self.saved.saturating_add(1));
    }

    fn save_at(&mut self, desk: &mut Desk, saved: i64) {
        let (data, restorable) = (self.player.json(), self.restorable.take());
        if data == self.data {
            return;
        }
        let untouched = self.seen == desk.revision();
        let text = desk.store(self.id, Record { kind: Kind::Caster, system: self.system, saved, data: &data });
        let old = std::mem::replace(&mut self.text, text);
        (self.data, self.saved) = (data, saved);
        if untouched && self.player.profile().house_rules == self.rule_set.as_ref().map(|dated| dated.set.id) {
            self.seen = desk.revision();
        }
        if let Some(text) = restorable {
            desk.say_with_restore(&text, &self.key(), Some(old));
        }
        desk.ask_to_persist();
    }

    /// Says that this tap has removed or replaced something, which the user may then restore.
    pub fn offer_restore(&mut self, text: &str) {
        self.restorable = Some(text.into());
    }

    /// The player, and the rules that they play by.
    pub fn at_play(&mut self) -> (&mut dyn Seated, &HouseRules) {
        (&mut *self.player, self.rule_set.as_ref().map_or(HouseRules::DEFAULTS, |dated| &dated.set.rules))
    }

    pub fn rules(&self) -> &HouseRules {
        self.rule_set.as_ref().map_or(HouseRules::DEFAULTS, |dated| &dated.set.rules)
    }

    /// Saves `rules` as this caster's house rules, starting a set of their own if they have none.
    pub fn change_rules(&mut self, desk: &mut Desk, rules: HouseRules) {
        let profile = self.player.profile();
        let (id, name) = match &self.rule_set {
            Some(DatedRules { set, .. }) => (set.id, set.name.clone()),
            None => (desk.new_id(), format!("{}’s table", profile.title()).as_str().into()),
        };
        profile.house_rules = Some(id);
        desk.save_rules(self.system, &RuleSet { id, name, rules });
    }

    /// Shows one of the system's own parts of the screen, and plays whatever it asks for.
    pub fn part(&mut self, ui: &mut Ui<'_>, desk: &mut Desk, part: Part<'_>) {
        let builds = matches!(part, Part::Build(_) | Part::Suggestions(_)) && ui.touched().is_none();
        let (player, rules) = self.at_play();
        let outcome = player.part(ui, desk, rules, part);
        self.edited |= builds && ui.touched().is_some();
        self.shows_result |= outcome.played;
        if let Some(rules) = outcome.new_rules {
            self.change_rules(desk, rules);
        }
        if let Some(opened) = outcome.opened {
            self.go_to_builder(ui, opened);
        }
    }

    /// Puts a spell in the builder and goes there. If that replaces unsaved work, the user is offered it back.
    pub fn open_spell(&mut self, ui: &mut Ui<'_>, opening: Opening<'_>) {
        let (player, rules) = self.at_play();
        let opened = player.open(opening, rules);
        self.go_to_builder(ui, opened);
    }

    fn go_to_builder(&mut self, ui: &mut Ui<'_>, opened: Opened) {
        match opened {
            Opened::NothingLost => {}
            Opened::Dropped(name) => self.offer_restore(&format!("Dropped unsaved changes to {name}.")),
            Opened::SetAside(name) => {
                self.offer_restore(&format!("{name} is unsaved, so it is set aside under Spells."))
            }
        }
        ui.forget_typing();
        browser::go(&Page::Build.address(self.system));
    }
}

/// What an action needs: the app's dice unless the player rolls `real_dice`.
pub fn context<'a>(desk: &'a mut Desk, rules: &'a HouseRules, real_dice: bool) -> Context<'a> {
    Context { rules, dice: if real_dice { None } else { Some(&mut desk.dice) }, now: browser::now() / 1000 }
}
