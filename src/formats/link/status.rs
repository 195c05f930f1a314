//! A short link to how a caster stands, for someone who has the caster already.

use serde::{Deserialize, Serialize};

use super::{Link, Subject, seal};
use crate::formats::Fault;
use crate::formats::history::Stamp;
use crate::play::{Id, Name, Player, System};
use crate::systems::SystemId;

/// Enough history to tell apart, as a rule, two players who began from one caster.
const BRANCHES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct SharedStatus<S: System> {
    /// See [`Profile::lineage`](crate::play::Profile::lineage).
    pub lineage: Id,
    pub name: Name,
    pub stamp: Stamp,
    /// Without the spells that they have [learned](System::copy_learned).
    pub caster: S::Caster,
}

pub fn to_status<S: System>(player: &Player<S>, stamp: &Stamp) -> String {
    let mut caster = player.caster.clone();
    S::copy_learned(&S::blank(), &mut caster);
    let status = SharedStatus::<S> {
        lineage: player.profile.lineage(),
        name: player.profile.title().into(),
        stamp: stamp.with_last(BRANCHES),
        caster,
    };
    seal(Subject::Status, SystemId::of::<S>(), &status)
}

impl Link {
    /// What a [`Subject::Status`] link holds, where `S` is the link's system.
    pub fn status<S: System>(&self) -> Result<SharedStatus<S>, Fault> {
        self.read()
    }
}
