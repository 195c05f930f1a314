//! What the grimoire and its search ask of the open caster.

use leptos::prelude::*;
use spellwright::play::grimoire::{Answers, Catalogue, Pick, Stated};
use spellwright::play::{Offer, Player, Prepared, System};

use crate::app::state::Session;

/// The methods that only read are reactive.
pub trait GrimoireCommands {
    fn answers(&self) -> Answers;
    fn catalogue(&self) -> Catalogue;
    fn offer(&self, pick: Pick, figures: &[Stated]) -> Option<Offer>;
    /// Puts the spell in the builder, with `figures` applied.
    fn open_pick(&self, pick: Pick, figures: &[Stated]);
}

impl<S: System> GrimoireCommands for Session<S> {
    fn answers(&self) -> Answers {
        self.with_player(Player::answers)
    }

    fn catalogue(&self) -> Catalogue {
        self.with_player(Player::catalogue)
    }

    fn offer(&self, pick: Pick, figures: &[Stated]) -> Option<Offer> {
        self.with_player(|player, rules| player.offer(pick, figures, rules))
    }

    fn open_pick(&self, pick: Pick, figures: &[Stated]) {
        let app = self.opened.app;
        let new_id = app.new_id();
        self.opened.refresh();
        let prepared = untrack(|| {
            self.with_player(|player, rules| player.prepare_pick(pick, new_id, figures, rules))
        });
        let Some(Prepared { spell, casting, applied, .. }) = prepared else { return };
        if pick == Pick::InHand {
            self.edit(format!("Set {}", applied.join(", ")), |player, _| {
                (player.draft, player.casting) = (spell, casting)
            });
            app.typing.forget();
        } else {
            self.open_with(spell, |opened| *opened = casting);
        }
    }
}
