//! Enough of a record to list it.

use std::sync::Arc;

use super::Fault;
use super::dice::{SavedPalette, SavedRoll};
use super::record::{Kind, Record, RuleSet};
use crate::dice::typed::same_name;
use crate::play::{Id, Name, Player, Pool, Side, System, Watch, words};
use crate::systems::SystemId;
use crate::with_system;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub kind: Kind,
    pub system: SystemId,
    /// When it last changed, in milliseconds since 1970.
    pub saved: i64,
    pub id: Id,
    pub name: String,
    /// A few words on how it stands; for a saved roll, its notation.
    pub status: String,
    pub watch: Watch,
    pub pools: Vec<Pool>,
    /// How many spells a caster has saved.
    pub spells: usize,
    /// The ids that a link to any of a caster's spells would have.
    pub spell_ids: Arc<[Id]>,
    /// A saved roll, which is small enough to list whole.
    pub roll: Option<SavedRoll>,
    /// A palette, so that the dice page need not read it again at every key.
    pub palette: Option<Arc<SavedPalette>>,
    /// The house rules that a caster plays by.
    pub house_rules: Option<Id>,
    /// Whether a caster came with the app, and has the same name and sheet still.
    pub is_sample: bool,
    /// Whether a caster has anything in their log.
    pub is_played: bool,
    /// A caster's favourites, then the spell in their builder if it is not one.
    pub at_hand: Vec<SpellAtHand>,
    /// The spell in their builder.
    pub in_hand: Id,
    /// Everyone in a campaign's fight.
    pub members: Vec<Id>,
    /// Whoever in a campaign's fight, or in an encounter, is not on the party's side.
    pub outsiders: Vec<Id>,
    /// A caster's [lineage](crate::play::Profile::lineage).
    pub lineage: Id,
    pub collection: Option<Arc<Contents>>,
}

/// What a collection holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub edition: i32,
    pub is_published_here: bool,
    pub spells: Vec<SpellAtHand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpellAtHand {
    pub id: Id,
    pub title: String,
}

fn at_hand<S: System>(player: &Player<S>) -> Vec<SpellAtHand> {
    let is_favourite = |id| player.profile.favourites.contains(&id);
    let favourites = player.spellbook.iter().filter(|spell| is_favourite(spell.id));
    let spells =
        favourites.chain([&player.draft].into_iter().filter(|draft| !is_favourite(draft.id)));
    spells.map(|spell| SpellAtHand { id: spell.id, title: spell.title().into() }).collect()
}

fn head_count(people: usize) -> String {
    if people == 1 { "1 person".into() } else { format!("{people} people") }
}

/// What a record called `name` is called when it is kept beside another of that name.
pub(super) fn name_of_copy(name: &str) -> Name {
    format!("{name} (other copy)").as_str().into()
}

impl Summary {
    pub fn of_rules(system: SystemId, saved: i64, set: &RuleSet) -> Self {
        let status = words::count(set.rules.changes().len() as i32, "change");
        let (kind, id, name) = (Kind::HouseRules, set.id, set.title().into());
        Self { kind, system, saved, id, name, status, ..Self::default() }
    }

    /// Whether it has that name, or had until it was kept as a copy.
    pub fn goes_by(&self, name: &str) -> bool {
        same_name(&self.name, name) || *self.name == *name_of_copy(name)
    }

    pub fn key(&self) -> String {
        self.kind.key(self.id)
    }
}

impl Record {
    /// Reads the record's data, so a summary also proves that it opens.
    pub fn summary(&self) -> Result<Summary, Fault> {
        let (kind, system, saved) = (self.kind, self.system, self.stamp.saved);
        let blank = Summary { kind, system, saved, ..Summary::default() };
        Ok(match kind {
            Kind::Caster => with_system!(system, S => {
                let player = self.player::<S>()?;
                Summary {
                    id: player.profile.id,
                    lineage: player.profile.lineage(),
                    name: player.profile.title().into(),
                    status: S::status(&player.caster),
                    watch: S::watch(&player.caster),
                    spells: player.spellbook.len(),
                    spell_ids: player.spell_ids().collect(),
                    pools: S::pools(&player.caster),
                    at_hand: at_hand(&player),
                    in_hand: player.draft.id,
                    house_rules: player.profile.house_rules,
                    is_sample: player.is_sample(),
                    is_played: player.journal.entry_count() > 0,
                    ..blank
                }
            }),
            Kind::HouseRules => Summary::of_rules(system, saved, &self.rule_set()?),
            Kind::Palette => {
                let palette = self.palette()?;
                let name = words::name_or(&palette.name, "Palette").into();
                let status = words::count(palette.text.lines().count() as i32, "line");
                Summary { id: palette.id, name, status, palette: Some(palette.into()), ..blank }
            }
            Kind::Roll => {
                let roll = self.saved_roll()?;
                let name = words::name_or(&roll.name, &roll.dice).into();
                let (id, status) = (roll.id, roll.dice.to_string());
                Summary { id, name, status, roll: Some(roll), ..blank }
            }
            Kind::Campaign => {
                let campaign = self.campaign()?;
                let members: Vec<Id> = campaign.fight.combatants.iter().map(|one| one.id).collect();
                let (name, status) = (campaign.title().into(), head_count(members.len()));
                let outsiders =
                    campaign.fight.combatants.iter().filter(|one| one.side != Side::Party);
                let outsiders = outsiders.map(|one| one.id).collect();
                Summary { id: campaign.id, name, status, members, outsiders, ..blank }
            }
            Kind::Encounter => {
                let encounter = self.encounter()?;
                let (name, status) = (encounter.title().into(), head_count(encounter.people.len()));
                let outsiders = encounter.people.iter().map(|one| one.combatant.id).collect();
                Summary { id: encounter.id, name, status, outsiders, ..blank }
            }
            Kind::Collection => with_system!(system, S => {
                let collection = self.collection::<S>()?;
                let (edition, count) = (collection.edition.get(), collection.spells.len());
                let spells = collection.spells.iter();
                let spells = spells.map(|one| SpellAtHand { id: one.id, title: one.title().into() });
                let is_published_here = collection.is_published_here;
                let contents = Contents { edition, is_published_here, spells: spells.collect() };
                Summary {
                    id: collection.id,
                    name: collection.title().into(),
                    status: format!("Edition {edition} · {}", words::count(count as i32, "spell")),
                    collection: Some(contents.into()),
                    ..blank
                }
            }),
            Kind::Tray => {
                let status = words::count(self.tray()?.history.len() as i32, "roll");
                Summary { name: "Dice history".into(), status, ..blank }
            }
        })
    }
}
