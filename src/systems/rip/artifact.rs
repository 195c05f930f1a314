//! Artifacts that hold mana.

use serde::{Deserialize, Serialize};

use super::{Caster, Casting, MOST_MANA, Mana, Source};
use crate::play::{Int, ItemId, ListFull, Name, follow_maximum, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    /// Names it as a source of mana, whichever others come and go.
    pub serial: u32,
    pub name: Name,
    pub mana: Mana,
    pub capacity: Option<Mana>,
    /// RULING (Mana Stores; Other Ways to Get Mana): a store is drawn from with dice; a source is
    /// tapped, with Primal and a Mana Control test.
    pub tapped: bool,
}

impl Artifact {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Artifact")
    }

    pub fn source(&self) -> Source {
        Source::Artifact(self.serial)
    }

    /// The most mana that it can hold.
    pub fn most(&self) -> i32 {
        self.capacity.map_or(MOST_MANA, Int::get)
    }

    /// Adds as much of `mana` as fits, or takes some out if it is negative. Gives the change.
    pub(super) fn fill(&mut self, mana: i32) -> i32 {
        let before = self.mana.get();
        self.mana.shift(mana.min((self.most() - before).max(0)));
        self.mana.get() - before
    }

    /// Keeps its mana in step with a capacity that may have been changed by hand.
    pub(super) fn follow(&mut self, before: Option<&Self>) {
        let mana = self.mana.get();
        let old_capacity = before.and_then(|old| old.capacity).filter(|_| mana > 0);
        self.mana.set(match old_capacity.zip(self.capacity) {
            Some((old, most)) => follow_maximum(mana, old.get(), most.get()),
            None => mana.min(self.most()),
        });
    }
}

impl Caster {
    /// A blank artifact with a serial of its own, to add to the list.
    pub fn new_artifact(&mut self) -> Artifact {
        self.last_serial = self.last_serial.wrapping_add(1);
        Artifact { serial: self.last_serial, ..Artifact::default() }
    }

    pub fn add_artifact(&mut self) -> Result<ItemId, ListFull> {
        let (id, artifact) = (self.artifacts.next_id(), self.new_artifact());
        self.artifacts.add(artifact).map(|()| id)
    }

    /// Parts with an artifact. A casting that drew from it goes back to the area.
    pub fn remove_artifact(&mut self, id: ItemId, casting: &mut Casting) {
        let Some(gone) = self.artifacts.take(id) else { return };
        if gone.source() == casting.source {
            casting.source = Source::Area;
        }
        casting.aim.store.take_if(|serial| *serial == gone.serial);
    }

    /// The serial of the artifact that Mana Storing would fill: the one that is chosen, or else the
    /// one that is drawn from, or else the caster's only one.
    pub fn store_for(&self, casting: &Casting) -> Option<u32> {
        let only = if let [only] = &*self.artifacts { Some(only.serial) } else { None };
        let serial = casting.aim.store.or(casting.source.serial()).or(only);
        serial.filter(|&serial| Source::Artifact(serial).place(self).is_some())
    }

    pub(super) fn artifact_mut(&mut self, serial: Option<u32>) -> Option<&mut Artifact> {
        self.artifacts.iter_mut().find(|artifact| Some(artifact.serial) == serial)
    }
}
