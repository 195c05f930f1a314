//! Giving a spell or house rules that have come by link to the casters on this device.

use super::{Reversal, Store};
use crate::formats::offer::Offer;
use crate::formats::record::Kind;
use crate::formats::summary::Summary;
use crate::play::{Displaced, HouseRules, Id, ListFull, Saved, Spell, System};
use crate::systems::SystemId;
use crate::with_system;

/// What keeping a spell did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// If the spellbook is full, the spell is only in the builder.
    pub saved: Result<Saved, ListFull>,
    pub displaced: Displaced,
}

impl Store {
    /// Whoever the builder would open, unless it would have to create someone.
    pub fn likely_caster(&mut self, system: SystemId) -> Option<Id> {
        let (in_use, casters) = (self.in_use(system), self.summaries(Kind::Caster, system));
        let found = casters.iter().find(|caster| Some(caster.id) == in_use);
        found.or(casters.first()).map(|caster| caster.id)
    }

    /// Opens `spell` in a caster's builder and saves it, as one step for Undo, and makes them the
    /// one in use. With no `caster` it goes to a new, ready-made one.
    pub fn keep_spell<S: System>(&mut self, caster: Option<Id>, spell: Spell<S::Design>) -> Kept {
        let found = caster.and_then(|id| self.open_caster::<S>(id));
        let mut open = found.unwrap_or_else(|| self.create_ready_made());
        self.take_up(SystemId::of::<S>(), open.id());
        let label = format!("Save {}", spell.title());
        let (player, rules) = open.at_play();
        player.set_aside.retain(|aside| *aside != spell);
        let displaced =
            if player.draft == spell { Displaced::NothingLost } else { player.open(spell, rules) };
        let saved = player.save_draft(&mut self.random);
        open.note_changes(&label, None);
        open.commit(self);
        Kept { saved, displaced }
    }

    /// What would change in going from the house rules with the id `from`, or the defaults if there
    /// are none, to those on `offer`. Any other kind of record changes nothing.
    pub fn rule_changes(&mut self, from: Id, offer: &Offer) -> Vec<String> {
        let Ok(theirs) = offer.record.rule_set() else { return Vec::new() };
        let ours = self.rule_set(offer.summary.system, from);
        let ours = ours.as_ref().map_or(HouseRules::DEFAULTS, |ours| &ours.set.rules);
        ours.differences(&theirs.rules, offer.summary.system.game().rulings)
    }

    /// Has `players` play by `rules`, and says how many now do. A device with no caster in that
    /// system gets the ready-made one. `reversal` then takes this back as well.
    pub fn adopt(&mut self, rules: &Summary, players: &[Id], reversal: &mut Reversal) -> usize {
        with_system!(rules.system, S => {
            let mut casters: Vec<_> =
                players.iter().filter_map(|id| self.open_caster::<S>(*id)).collect();
            if self.likely_caster(rules.system).is_none() {
                casters.push(self.create_ready_made());
            }
            for open in &mut casters {
                open.player.profile.house_rules = Some(rules.id);
                reversal.join(open.commit(self).unwrap_or_default());
            }
            casters.len()
        })
    }
}
