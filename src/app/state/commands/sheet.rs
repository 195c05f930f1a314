//! What the shared pages ask about the open caster's sheet, lesson and house rules.

use leptos::prelude::*;
use spellwright::play::{
    Advance, HouseRules, Id, ImportError, Imported, LessonStep, Player, Standing, System,
    read_character,
};

use crate::app::browser;
use crate::app::state::Session;
use crate::app::state::opened::Opened;
use crate::app::widgets::{Change, Notices};

/// The methods that only read are reactive.
pub trait SheetCommands {
    fn lesson(&self) -> Vec<LessonStep>;
    fn is_sample(&self) -> bool;
    fn standing(&self) -> Standing;
    /// What the latest edits to the sheet come to. This prices each of the app's own spells twice,
    /// so call it after a tap has been drawn.
    fn advance(&self) -> Option<Advance>;
    /// Changes whenever the advance may have.
    fn advance_key(&self) -> (u32, String);
    fn log_advance(&self);
    /// Which file can be imported, if any can.
    fn imports(&self) -> Option<&'static str>;
    fn preview_import(&self, text: &str) -> Result<Imported<()>, ImportError>;
    /// Updates the name and the sheet from a file, and says whether it did.
    fn import(&self, text: &str) -> bool;

    /// Stores a copy of this caster, and takes them up.
    fn duplicate(&self, name: &str);
    /// Saves the caster's house rules, starting a set of their own if they have none.
    fn set_rules(&self, label: &str, rules: HouseRules);
    fn play_by(&self, house_rules: Option<Id>);
}

impl<S: System> SheetCommands for Session<S> {
    fn lesson(&self) -> Vec<LessonStep> {
        let quote = self.quote.get();
        self.advise(|adviser| S::lesson(adviser, &quote))
    }

    fn is_sample(&self) -> bool {
        // This follows the caster alone, so that a tap in the builder does not run it again.
        drop(self.caster.read());
        self.opened.caster.read_untracked().player.is_sample()
    }

    fn standing(&self) -> Standing {
        let open = self.opened.caster.read();
        S::tally(&open.player.caster, open.rules()).standing(&open.player.profile)
    }

    fn advance(&self) -> Option<Advance> {
        let open = self.opened.caster.read();
        open.player.advance(open.rules())
    }

    fn advance_key(&self) -> (u32, String) {
        let open = self.opened.caster.read();
        let stats = S::stats(&open.player.caster, open.rules()).into_iter();
        (open.player.journal.depth(), stats.map(|stat| stat.name + &stat.value).collect())
    }

    fn log_advance(&self) {
        self.opened.commit(Some(Change::default()), &mut |player, rules| {
            player.log_advance(rules, browser::now() / 1000);
        });
    }

    fn imports(&self) -> Option<&'static str> {
        S::IMPORTER.map(|importer| importer.about)
    }

    fn preview_import(&self, text: &str) -> Result<Imported<()>, ImportError> {
        Ok(read_character::<S>(text, &self.caster.read(), &self.rules.read())?.split().1)
    }

    fn import(&self, text: &str) -> bool {
        let mut is_done = false;
        self.edit("Import a character", |player: &mut Player<S>, rules| {
            let read = read_character::<S>(text, &player.caster, rules);
            if let Some(Imported { name, caster, .. }) = Notices::get().attempt(read) {
                if !name.trim().is_empty() {
                    player.profile.name = name.as_str().into();
                }
                (player.caster, is_done) = (caster, true);
            }
        });
        self.opened.app.typing.forget();
        is_done
    }

    fn duplicate(&self, name: &str) {
        let Opened { app, caster, .. } = self.opened;
        self.opened.refresh();
        let mut player = caster.read_untracked().player.clone();
        (player.profile.id, player.profile.name) = (app.new_id(), name.into());
        player.profile.copy_of = None;
        caster.set(app.write(|store| store.create_caster(player)));
        app.undo.clear();
    }

    fn set_rules(&self, label: &str, rules: HouseRules) {
        let Opened { app, caster, .. } = self.opened;
        self.opened.refresh();
        let reversal = app.write(|store| caster.write().set_rules(store, rules));
        app.remember(label, reversal);
    }

    fn play_by(&self, house_rules: Option<Id>) {
        if let Some(reversal) =
            self.opened.commit(None, &mut |player, _| player.profile.house_rules = house_rules)
        {
            self.opened.app.typing.forget();
            self.opened.app.remember("Choose house rules", reversal);
        }
    }
}
