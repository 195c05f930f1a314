//! Links to spells, casters, their status, house rules and collections.
//!
//! A link's payload is lower-case base 32, which chat apps leave alone. Its bytes are a version, a
//! subject and system, a body in postcard's format, and a CRC-32 of all that. The body is read by
//! its version's [layout](super::layout).

mod finding;
mod spells;
mod status;

use base32::Alphabet;
pub use finding::{MOST_LINKS, address, find_all};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};
pub use spells::{SharedSpells, Unshareable, to_spells};
pub use status::{SharedStatus, to_status};

use super::collection::Collection;
use super::history::Stamp;
use super::migration::{self, Document};
use super::record::{DatedRules, Kind, Record};
pub use super::subject::Subject;
use super::{Damage, Fault, VERSION, layout};
use crate::play::{
    HouseRules, Id, List, Player, Profile, SPELLBOOK, Spell, Stored, System, Tags, json,
};
use crate::systems::SystemId;
use crate::with_system;

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
/// The CRC-32 of zip and PNG.
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// What stands between the site's address and a payload.
pub const ROUTE: &str = "#/s/";
pub const MOST_CHARACTERS: usize = 64_000;
/// The most that a compressed body may unpack to.
const MOST_BYTES: usize = 1_000_000;
/// What fits in a chat message.
pub const CHAT_CHARACTERS: usize = 2000;

/// A payload whose checksum holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub subject: Subject,
    pub system: SystemId,
    /// As JSON of this version.
    body: String,
}

/// A spell that stands alone: with the sender's figures, and the house rules that its price depends
/// on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct SharedSpell<S: System> {
    pub spell: Spell<S::Design>,
    pub figures: S::Figures,
    pub rules: HouseRules,
}

/// A caster without the log or their tags.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct SharedCaster<S: System> {
    stamp: Stamp,
    profile: Profile,
    caster: S::Caster,
    draft: Spell<S::Design>,
    spellbook: List<Spell<S::Design>, SPELLBOOK>,
    rules: Option<DatedRules>,
}

fn seal(subject: Subject, system: SystemId, body: &impl Serialize) -> String {
    // Writing plain data to memory cannot fail.
    seal_bytes(subject, system, &postcard::to_allocvec(body).unwrap_or_default())
}

fn seal_bytes(subject: Subject, system: SystemId, body: &[u8]) -> String {
    let mut bytes = vec![VERSION, (subject as u8) << 5 | system.game().code];
    // A body that would be refused once unpacked is only stored, so its link is seen to be too long.
    let level = if body.len() > MOST_BYTES { 0 } else { 9 };
    let packed = subject.is_packed().then(|| deflate::compress_to_vec(body, level));
    bytes.extend(packed.as_deref().unwrap_or(body));
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    base32::encode(ALPHABET, &bytes)
}

fn unpack(body: &[u8]) -> Result<Vec<u8>, Fault> {
    inflate::decompress_to_vec_with_limit(body, MOST_BYTES).map_err(|fault| match fault.status {
        inflate::TINFLStatus::HasMoreOutput => Fault::TooLarge("1 MB when unpacked"),
        _ => Damage::LinkContents.into(),
    })
}

/// The payload for the spell in a player's builder.
pub fn to_spell<S: System>(
    spell: &Spell<S::Design>,
    figures: S::Figures,
    rules: &HouseRules,
) -> String {
    to_shared(&SharedSpell::<S> {
        spell: spell.clone(),
        figures,
        rules: S::rules_for(spell, rules),
    })
}

pub fn to_shared<S: System>(shared: &SharedSpell<S>) -> String {
    seal(Subject::Spell, SystemId::of::<S>(), shared)
}

pub fn to_house_rules(system: SystemId, rules: &DatedRules) -> String {
    seal(Subject::HouseRules, system, &rules.for_link())
}

pub fn to_caster<S: System>(
    player: &Player<S>,
    stamp: &Stamp,
    rules: Option<&DatedRules>,
) -> String {
    let Player { profile, caster, draft, spellbook, .. } = player.clone();
    let profile = Profile { tags: Tags::default(), ..profile };
    let (stamp, rules) = (stamp.for_link(), rules.map(DatedRules::for_link));
    let shared = SharedCaster::<S> { stamp, profile, caster, draft, spellbook, rules };
    seal(Subject::Caster, SystemId::of::<S>(), &shared)
}

pub fn to_collection<S: System>(collection: &Collection<S>) -> String {
    seal(Subject::Collection, SystemId::of::<S>(), collection)
}

impl Link {
    pub fn open(payload: &str) -> Result<Self, Fault> {
        if payload.len() > MOST_CHARACTERS {
            return Err(Fault::TooLarge("64 kB"));
        }
        // Encoding again catches a change to the last letter's spare bits, which the checksum
        // cannot see.
        let bytes = base32::decode(ALPHABET, payload)
            .filter(|bytes| base32::encode(ALPHABET, bytes) == payload);
        let checked = bytes.as_deref().and_then(<[u8]>::split_last_chunk);
        let checked =
            checked.filter(|(bytes, sum)| CHECKSUM.checksum(bytes) == u32::from_le_bytes(**sum));
        let Some((&[version @ (1..), about, ref body @ ..], _)) = checked else {
            return Err(Damage::LinkChanged.into());
        };
        let subject = Subject::ALL.get(usize::from(about >> 5));
        let (..=VERSION, Some(&subject), Some(system)) =
            (version, subject, SystemId::from_code(about & 31))
        else {
            return Err(Fault::Newer);
        };
        let unpacked = subject.is_packed().then(|| unpack(body)).transpose()?;
        let body = unpacked.as_deref().unwrap_or(body);
        let mut body =
            layout::decode(version, system, subject.body(), body).ok_or(Damage::LinkContents)?;
        migration::upgrade(&mut body, Document::Link(subject), version)?;
        Ok(Self { subject, system, body: body.to_string() })
    }

    fn read<T: Stored>(&self) -> Result<T, Fault> {
        json::read(&self.body).map_err(|_| Damage::LinkContents.into())
    }

    /// The spell of a [`Subject::Spell`] link, where `S` is the link's system.
    pub fn spell<S: System>(&self) -> Result<SharedSpell<S>, Fault> {
        let shared: SharedSpell<S> = self.read()?;
        Ok(SharedSpell { rules: shared.rules.checked(S::GAME.rulings)?, ..shared })
    }

    /// The records that a link to house rules, a collection or a caster offers. `here` looks up a
    /// caster on this device, who then keeps their log.
    pub fn records(
        &self,
        here: &mut dyn FnMut(Id) -> Option<Record>,
    ) -> Result<Vec<String>, Fault> {
        let (first, rules) = match self.subject {
            Subject::Spell | Subject::Spells | Subject::Status => (None, None),
            Subject::HouseRules => (None, Some(self.read::<DatedRules>()?)),
            Subject::Caster => with_system!(self.system, S => {
                let mut shared: SharedCaster<S> = self.read()?;
                let rules = shared.rules.take();
                (Some(shared.into_record(here)), rules)
            }),
            Subject::Collection => with_system!(self.system, S => {
                let (kind, collection) = (Kind::Collection, self.read::<Collection<S>>()?);
                (Some(Record::new(kind, self.system, Stamp::default(), &collection)), None)
            }),
        };
        let rules = rules.map(|rules| rules.record(self.system));
        Ok(first.iter().chain(&rules).map(Record::sealed).collect())
    }
}

impl<S: System> SharedCaster<S> {
    fn into_record(self, here: &mut dyn FnMut(Id) -> Option<Record>) -> Record {
        let Self { stamp, profile, caster, draft, spellbook, .. } = self;
        let (casting, set_aside, journal, edits) = Default::default();
        let mut player =
            Player::<S> { profile, caster, draft, casting, spellbook, set_aside, journal, edits };
        if let Some(here) = here(player.profile.id).and_then(|record| record.player::<S>().ok()) {
            player.profile.tags = here.profile.tags.clone();
            player.forget_stale_tags();
            // What can be undone here stays only if the link would change none of it.
            let is_same = (&here.profile, &here.draft, &here.spellbook)
                == (&player.profile, &player.draft, &player.spellbook);
            if here.caster == player.caster {
                player.journal = here.journal;
                player.edits = if is_same { here.edits } else { player.edits };
            } else {
                player.journal = here.journal.log_only();
            }
            (player.casting, player.set_aside) = (here.casting, here.set_aside);
        }
        Record::of_player(&player, stamp)
    }
}
