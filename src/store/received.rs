//! Giving spells or house rules that have come by link to the casters on this device.

use super::{OpenCaster, Reversal, Store};
use crate::formats::offer::Offer;
use crate::formats::record::Kind;
use crate::formats::summary::Summary;
use crate::play::{HouseRules, Id, IfRenamed, Kept, ListFull, Player, Spell, System};
use crate::systems::SystemId;
use crate::with_system;

impl Store {
    /// Whoever the builder would open, unless it would have to create someone.
    pub fn likely_caster(&mut self, system: SystemId) -> Option<Id> {
        let (in_use, casters) = (self.in_use(system), self.summaries(Kind::Caster, system));
        let found = casters.iter().find(|caster| Some(caster.id) == in_use);
        found.or(casters.first()).map(|caster| caster.id)
    }

    /// Whom a linked spell is most likely for: a caster who has it, and failing that whoever the
    /// builder would open.
    pub fn likely_owner(&mut self, system: SystemId, spell: Id) -> Option<Id> {
        let (likely, casters) = (self.likely_caster(system), self.summaries(Kind::Caster, system));
        let owners = casters.iter().filter(|caster| caster.spell_ids.contains(&spell));
        owners.map(|owner| owner.id).min_by_key(|id| Some(*id) != likely).or(likely)
    }

    /// Whom a new caster takes their house rules and dice from, if there is anyone.
    pub fn open_likely_caster<S: System>(&mut self) -> Option<OpenCaster<S>> {
        self.likely_caster(SystemId::of::<S>()).and_then(|id| self.open_caster(id))
    }

    /// Opens `spell` in a caster's builder and saves it, as one step for Undo, and makes them the
    /// one in use. With no `caster` it goes to a new one.
    pub fn keep_spell<S: System>(
        &mut self,
        caster: Option<Id>,
        spell: Spell<S::Design>,
        if_renamed: IfRenamed,
    ) -> Kept {
        let mut open = self.recipient::<S>(caster);
        let label = format!("Save {}", spell.title());
        let (player, rules) = open.at_play();
        let kept = player.receive(spell, if_renamed, rules);
        open.note_changes(&label, None);
        open.commit(self);
        kept
    }

    /// Saves the spells at the `chosen` positions to a caster's spellbook, as one step for Undo.
    pub fn keep_spells<S: System>(
        &mut self,
        caster: Option<Id>,
        spells: &[Spell<S::Design>],
        chosen: &[usize],
    ) -> Result<Reversal, ListFull> {
        Ok(self.taking_in::<S>(caster, spells, &[], chosen)?.commit(self).unwrap_or_default())
    }

    /// The caster with those spells, not yet committed. See [`Player::arrivals`] for `earlier`.
    pub(super) fn taking_in<S: System>(
        &mut self,
        caster: Option<Id>,
        spells: &[Spell<S::Design>],
        earlier: &[Spell<S::Design>],
        chosen: &[usize],
    ) -> Result<OpenCaster<S>, ListFull> {
        let mut open = self.recipient::<S>(caster);
        let (player, rules) = open.at_play();
        let arrivals = player.arrivals(spells, earlier, rules);
        let taken = |&index: &usize| Some((spells.get(index)?.clone(), arrivals[index]));
        player.take_in(chosen.iter().filter_map(taken).collect())?;
        open.note_changes("Save spells from a link", None);
        Ok(open)
    }

    /// The player whom [`Store::keep_spells`] would make if it were given no caster.
    pub fn newcomer<S: System>(&mut self) -> Player<S> {
        if let Some(other) = self.open_likely_caster::<S>() {
            return other.player.newcomer(&mut self.random);
        }
        let mut player = Player::ready_made(&mut self.random);
        player.profile.sample = true;
        player
    }

    /// Opens that caster, or else makes a new one, and takes them up.
    fn recipient<S: System>(&mut self, caster: Option<Id>) -> OpenCaster<S> {
        let open = caster.and_then(|id| self.open_caster::<S>(id)).unwrap_or_else(|| {
            let newcomer = self.newcomer();
            self.create_caster(newcomer)
        });
        self.take_up(SystemId::of::<S>(), open.id());
        open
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
