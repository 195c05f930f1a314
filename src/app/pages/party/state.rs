//! The open campaign as signals, for the parts of the Party page.

use spellwright::play::{Combatant, Id};
use spellwright::store::{Party, Store};

use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct PartyState {
    pub party: Memo<Party>,
    /// Everyone in the fight, in turn order.
    pub order: Memo<Vec<Id>>,
    pub turn: Memo<Option<Id>>,
    /// The caster whose spell is in the dock.
    pub acting: Memo<Option<Id>>,
    /// Counts the spells chosen since the page opened.
    pub choices: RwSignal<u32>,
    app: AppState,
}

impl PartyState {
    pub fn provide() -> Self {
        let app = AppState::get();
        let party = Memo::new(move |_| app.read(Store::party));
        let order = Memo::new(move |_| {
            party.read().campaign.fight.combatants.iter().map(|combatant| combatant.id).collect()
        });
        let state = Self {
            party,
            order,
            turn: Memo::new(move |_| party.read().campaign.fight.turn()),
            acting: Memo::new(move |_| party.read().campaign.fight.acting),
            choices: RwSignal::new(0),
            app,
        };
        provide_context(state);
        state
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Makes a change, and says what came of it.
    pub fn tell(self, change: impl FnOnce(&mut Store) -> String) {
        let news = self.app.write(change);
        self.app.typing.forget();
        if news.is_empty() { Notices::get().clear() } else { Notices::get().say(news) }
    }

    /// Makes a change that may be refused, and says whether it went ahead.
    pub fn attempt<E: std::fmt::Display>(
        self,
        change: impl FnOnce(&mut Store) -> Result<(), E>,
    ) -> bool {
        self.app.typing.allows_acting() && Notices::get().attempt(self.app.write(change)).is_some()
    }

    pub fn name_of(self, id: Id) -> String {
        self.party.read().name_of(id).into()
    }

    /// One person's card. A change to it is a step for the page's Undo.
    pub fn combatant(self, id: Id) -> Bind<Combatant> {
        let combatant = Memo::new(move |_| self.party.read().campaign.fight.get(id).cloned());
        Bind::new(
            move |read| _ = combatant.try_with(|combatant| combatant.as_ref().map(read)),
            move |Change { label, field }, edit| {
                let label = format!("{}: {label}", untrack(|| self.name_of(id)));
                self.app.write(|store| {
                    store.edit_fight(&label, field, &mut |fight| {
                        _ = fight.get_mut(id).map(&mut *edit)
                    });
                });
            },
        )
    }
}
