//! What the shared pages ask about the open caster's sheet, and about the way that they cast.

use leptos::prelude::*;
use spellwright::play::{
    Advance, ImportError, Imported, LessonStep, Player, Standing, System, read_character,
};

use super::Session;
use crate::app::browser;
use crate::app::widgets::{Change, Notices};

/// The methods that only read are reactive.
pub trait SheetCommands {
    fn lesson(&self) -> Vec<LessonStep>;
    fn is_sample(&self) -> bool;
    fn standing(&self) -> Standing;
    /// It prices every stock spell twice, so keep it off a tap.
    fn advance(&self) -> Option<Advance>;
    /// Changes whenever the advance may have.
    fn advance_key(&self) -> (u32, String);
    fn log_advance(&self);
    /// Which file can be imported, if any can.
    fn imports(&self) -> Option<&'static str>;
    fn preview_import(&self, text: &str) -> Result<Imported<()>, ImportError>;
    /// Updates the name and the sheet from a file, and says whether it did.
    fn import(&self, text: &str) -> bool;
}

impl<S: System> Session<S> {
    /// An advance that was never logged goes in ahead of the caster's next action.
    pub(super) fn log_forgotten_advance(self) {
        if self.opened.caster.read_untracked().player.may_have_advanced() {
            self.log_advance();
        }
    }
}

impl<S: System> SheetCommands for Session<S> {
    fn lesson(&self) -> Vec<LessonStep> {
        let quote = self.quote.get();
        self.advise(|adviser| S::lesson(adviser, &quote))
    }

    fn is_sample(&self) -> bool {
        // Not the whole player, or it would be worked out again at each tap in the builder.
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
}
