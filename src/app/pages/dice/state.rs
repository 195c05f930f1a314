//! What the parts of the dice page share.
//!
//! Every tab adds to one history. A tab shows the stored fields until it changes one, and from
//! then on its own, so that no other tab can change what is being typed here.

use spellwright::dice::Dialect;
use spellwright::formats::dice::{HISTORY, SavedPalette, SavedRoll, Tray};
use spellwright::play::{Entry, HouseRules, List, words};
use spellwright::roller::{Aim, Line, Notation, Palette, Row, Throw, Thrown, dialect_of};
use spellwright::store::{Place, Reversal, Store};

use super::own_figures::CasterFigures;
use crate::app::browser;
use crate::app::prelude::*;

thread_local! {
    /// Stands in for a tray that cannot be read, until the app is closed.
    static UNSAVED: ArcRwSignal<Tray> = ArcRwSignal::default();
}

#[derive(Clone, Copy)]
pub struct Roller {
    /// The tray without its history.
    pub fields: Memo<Tray>,
    pub history: Memo<List<Entry, HISTORY>>,
    pub is_unreadable: Memo<bool>,
    pub saved: Memo<Vec<SavedRoll>>,
    pub palettes: Memo<Vec<SavedPalette>>,
    /// How the Dice field is read here.
    pub dialect: Dialect,
    /// The Dice field, worked out a frame after each key.
    pub dice: Memo<Notation>,
    /// The Compare with field, worked out in the same way.
    pub rival: Memo<Notation>,
    /// What the Target field asks of a total.
    pub aim: Memo<Option<Aim>>,
    /// The caster's house rules in their tab, and otherwise the defaults.
    pub rules: Signal<HouseRules>,
    pub caster_figures: CasterFigures,
    /// Real faces for the next roll.
    pub my_dice: RwSignal<String>,
    pub latest: RwSignal<Option<Throw>>,
    /// Counts the results shown, so that one which repeats the last is still drawn afresh.
    pub results: RwSignal<u32>,
    /// The palette that the last result came from, if it did, and the number of its line.
    latest_row: RwSignal<Option<(Memo<Palette>, usize)>>,
    /// Whether the last result went to Discord.
    is_announced: StoredValue<bool>,
    /// Whose tab this is, if it is a caster's.
    caster: Option<ActiveCaster>,
    app: AppState,
    /// This tab's fields, once it has changed any.
    own_fields: RwSignal<Option<Tray>>,
    unsaved: RwSignal<Tray>,
}

fn without_history(tray: &Tray) -> Tray {
    let Tray { dice, target, at_most, rival, figures, .. } = tray;
    Tray {
        dice: dice.clone(),
        target: *target,
        at_most: *at_most,
        rival: rival.clone(),
        figures: figures.clone(),
        history: List::default(),
    }
}

/// The roll on the palette's line of this number. `None` if it has gone, or is no longer a roll.
fn thrown_by((palette, number): (Memo<Palette>, usize)) -> Option<Thrown> {
    let palette = palette.try_read()?;
    let Row::Roll { text, .. } = palette.rows.get(&number)? else { return None };
    Some(Thrown::Line(Line::of_palette(text)))
}

impl Roller {
    pub fn provide() -> Self {
        let app = AppState::get();
        let stored = Memo::new(move |_| app.read(Store::tray).ok());
        let unsaved = RwSignal::from(UNSAVED.with(Clone::clone));
        let own_fields = RwSignal::new(None);
        let fields = Memo::new(move |_| {
            let followed = || without_history(stored.read().as_ref().unwrap_or(&unsaved.read()));
            own_fields.get().unwrap_or_else(followed)
        });
        let caster = use_context::<ActiveCaster>();
        let dialect = dialect_of(caster.map(|active| active.system));
        let worked_out = |text: fn(&Tray) -> &str| {
            let text = trailing(Memo::new(move |_| text(&fields.read()).to_string()));
            Memo::new(move |_| Notation::new(&text.read(), dialect))
        };
        let roller = Self {
            fields,
            history: Memo::new(move |_| {
                stored.read().as_ref().unwrap_or(&unsaved.read()).history.clone()
            }),
            is_unreadable: Memo::new(move |_| stored.read().is_none()),
            saved: Memo::new(move |_| app.read(Store::saved_rolls)),
            palettes: Memo::new(move |_| app.read(Store::palettes)),
            dialect,
            dice: worked_out(|tray| &tray.dice),
            rival: worked_out(|tray| &tray.rival),
            aim: Memo::new(move |_| Aim::of(&fields.read())),
            rules: caster.map_or_else(Signal::default, |active| active.rules.into()),
            caster_figures: CasterFigures::new(),
            my_dice: RwSignal::default(),
            latest: RwSignal::new(None),
            results: RwSignal::new(0),
            latest_row: RwSignal::new(None),
            is_announced: StoredValue::new(false),
            caster,
            app,
            own_fields,
            unsaved,
        };
        provide_context(roller);
        roller
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The fields as a roll takes them: in a caster's tab, with that caster's figures.
    pub fn in_force(self) -> Tray {
        self.caster_figures.over(self.fields.get())
    }

    /// The fields, for controls to change.
    pub fn bind(self) -> Bind<Tray> {
        Bind::new(move |read| _ = self.fields.try_with(read), move |_, edit| _ = self.change(edit))
    }

    /// Applies `edit` to this tab's fields and the history as it is stored now, and saves them.
    /// `None` if the stored tray cannot be read, and so has been left alone.
    fn change(self, edit: impl FnOnce(&mut Tray)) -> Option<Reversal> {
        let fields = self.fields.get_untracked();
        let latest = self.app.write(Store::tray).unwrap_or_else(|_| self.unsaved.get_untracked());
        let mut tray = Tray { history: latest.history, ..fields };
        edit(&mut tray);
        self.own_fields.set(Some(without_history(&tray)));
        let reversal = self.app.write(|store| store.save_tray(&tray)).ok();
        if reversal.is_none() {
            self.unsaved.set(tray);
        }
        reversal
    }

    pub fn set_dice(self, dice: &str) {
        self.change(|tray| tray.dice = dice.into());
    }

    /// Rolls, records and shows the result. A roll that is refused clears the last result, so that
    /// nobody takes that for the new one.
    pub fn roll(self, thrown: &Thrown) {
        self.latest_row.set(None);
        let throw = self.throw(thrown);
        if let Some(throw) = &throw {
            self.change(|tray| tray.record(&throw.entry));
            self.my_dice.set(String::new());
            let (who, place) = untrack(|| (self.who(), self.place()));
            self.is_announced
                .set_value(self.app.write(|store| store.announce_roll(throw, &who, place)));
        }
        self.show(throw);
    }

    pub fn roll_row(self, palette: Memo<Palette>, number: usize) {
        // A variable that is still being typed takes effect first.
        browser::finish_typing();
        let row = (palette, number);
        if let Some(thrown) = untrack(|| thrown_by(row)) {
            self.roll(&thrown);
            self.latest_row.set(Some(row));
        }
    }

    fn throw(self, thrown: &Thrown) -> Option<Throw> {
        if !self.app.typing.allows_acting() {
            return None;
        }
        let (tray, rules) = (untrack(|| self.in_force()), self.rules.read_untracked());
        let (my_dice, now) = (self.my_dice.read_untracked(), browser::now() / 1000);
        let throw = self.app.with_dice(|dice| thrown.throw(&tray, &rules, &my_dice, dice, now));
        Notices::get().attempt(throw)
    }

    /// The last result as it would be on the same faces, if the roll has been edited since.
    pub fn correction(self) -> Option<Throw> {
        let (latest, tray, rules) = (self.latest.read(), self.in_force(), self.rules.read());
        match self.latest_row.get() {
            Some(row) => latest.as_ref()?.corrected_to(&thrown_by(row)?, &tray, &rules),
            None => latest.as_ref()?.corrected(&tray, &rules),
        }
    }

    pub fn correct(self) {
        if let Some((mistaken, corrected)) = untrack(|| self.latest.get().zip(self.correction())) {
            self.change(|tray| corrected.record_over(&mistaken, tray));
            if self.is_announced.get_value() {
                let who = untrack(|| self.who());
                self.app.write(|store| store.announce_corrected_roll(&corrected, &who));
            }
            self.show(Some(corrected));
        }
    }

    /// Copies the last result as one line.
    pub fn copy(self) {
        if let Some(line) = untrack(|| self.latest.get().map(|throw| throw.line(&self.who()))) {
            Notices::get().copy_for_chat(&words::for_chat(&line));
        }
    }

    /// The caster's name, which is blank on the page that belongs to no caster.
    fn who(self) -> String {
        self.caster.map(ActiveCaster::name).unwrap_or_default()
    }

    pub fn place(self) -> Place {
        self.caster.map_or(Place::Dice, ActiveCaster::place)
    }

    fn show(self, throw: Option<Throw>) {
        self.latest.set(throw);
        *self.results.write() += 1;
    }

    pub fn clear_history(self) {
        if let Some(reversal) = self.change(|tray| tray.history.clear()) {
            self.app.report("Cleared the history.", "Clear the history", reversal);
        }
    }
}
