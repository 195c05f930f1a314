//! The GM's verdict on a spell, which holds until the spell is changed.

use serde::{Deserialize, Serialize};

use super::{Choice, ProblemKind, Spell, Text, words};

crate::choices! {
    pub enum Decision {
        Approved = "Approved",
        Adjusted = "Adjusted",
        Rejected = "Rejected",
        /// It came in a GM's collection, which the reason names.
        Published = "From a collection",
    }
}

pub type Reason = Text<200>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellStamp {
    pub decision: Decision,
    pub reason: Reason,
    /// The checksum of the spell that was stamped.
    pub checksum: u32,
}

impl SpellStamp {
    /// "Rejected: too strong".
    pub fn written(&self) -> String {
        let mut text = self.decision.name().to_string();
        words::append(&mut text, ": ", self.reason.trim());
        text
    }
}

impl<D: Serialize> Spell<D> {
    /// The GM's stamp, unless the spell has changed since it was given.
    pub fn valid_stamp<K: ProblemKind>(&self) -> Option<&SpellStamp> {
        self.stamp.as_ref().filter(|stamp| stamp.checksum == self.checksum::<K>())
    }

    /// Stamps the spell as it now is.
    pub fn set_stamp<K: ProblemKind>(&mut self, decision: Decision, reason: Reason) {
        self.stamp = Some(SpellStamp { decision, reason, checksum: self.checksum::<K>() });
    }

    /// Covers all that a GM reads, except the overrules that last for one cast.
    pub(super) fn checksum<K: ProblemKind>(&self) -> u32 {
        let mut gm = self.gm.clone();
        gm.end_passing::<K>();
        let bytes = postcard::to_allocvec(&(&self.name, &self.note, gm, &self.design));
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes.unwrap_or_default())
    }
}
