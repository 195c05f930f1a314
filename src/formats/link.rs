//! Links to spells, casters and house rules.
//!
//! A link's payload is lower-case base 32, which chat apps leave alone. Its bytes are a version, a kind, a system,
//! a body and a CRC-32 of all that. A body goes by position, so the types in a body are frozen once
//! released: to change one, raise the version and keep a reader for the old shape.

use super::Fault;
use super::record::{DatedRules, Kind, Record};
use crate::play::data::bytes;
use crate::play::{Data, HouseRules, Journal, List, Player, Profile, Spell, System, json};
use crate::systems::SystemId;
use crate::with_system;
use base32::Alphabet;

const VERSION: u8 = 1;
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };

/// What stands between the site's address and a payload.
pub const ROUTE: &str = "#/s/";
pub const MOST_CHARACTERS: usize = 64_000;
/// What fits in a chat message.
pub const CHAT_CHARACTERS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Spell,
    HouseRules,
    Caster,
}

/// A payload whose checksum holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub subject: Subject,
    pub system: SystemId,
    body: Vec<u8>,
}

/// A spell that stands alone: with the sender's figures, and the house rules that its price depends on.
#[derive(Clone, Debug, Data)]
pub struct SharedSpell<S: System> {
    pub spell: Spell<S::Design>,
    pub figures: S::Figures,
    pub rules: HouseRules,
}

/// A caster without the log.
#[derive(Data)]
struct SharedCaster<S: System> {
    saved: i64,
    profile: Profile,
    caster: S::Caster,
    draft: Spell<S::Design>,
    spellbook: List<Spell<S::Design>, 2000>,
    rules: Option<DatedRules>,
}

/// The payload in `text`, which may be a whole address with chat around it, or a payload alone.
pub fn find(text: &str) -> Option<&str> {
    let mut rest = text.trim();
    if let Some((_, after)) = rest.split_once(ROUTE).or_else(|| rest.split_once("%23/s/")) {
        rest = after;
    } else if rest.len() < 12 || !rest.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
        return None;
    }
    rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

fn seal(subject: Subject, system: u8, body: &[u8]) -> String {
    let mut sealed = [&[VERSION, (subject as u8) << 5 | system], body].concat();
    sealed.extend(bytes::checksum(&sealed).to_le_bytes());
    base32::encode(ALPHABET, &sealed)
}

/// The payload for the spell in a player's builder.
pub fn to_spell<S: System>(spell: &Spell<S::Design>, figures: S::Figures, rules: &HouseRules) -> String {
    to_shared(&SharedSpell::<S> { spell: spell.clone(), figures, rules: S::rules_for(spell, rules) })
}

pub fn to_shared<S: System>(shared: &SharedSpell<S>) -> String {
    seal(Subject::Spell, S::GAME.code, &bytes::write(shared))
}

pub fn to_house_rules(system: SystemId, rules: &DatedRules) -> String {
    seal(Subject::HouseRules, system.game().code, &bytes::write(rules))
}

/// Writes the fields of a [`SharedCaster`], which spares the download the code to copy each system's caster.
pub fn to_caster<S: System>(player: &Player<S>, saved: i64, rules: Option<&DatedRules>) -> String {
    let body = bytes::written(&|to| {
        saved.write(to);
        player.profile.write(to);
        player.caster.write(to);
        player.draft.write(to);
        player.spellbook.write(to);
        rules.cloned().write(to);
    });
    seal(Subject::Caster, S::GAME.code, &body)
}

impl Link {
    pub fn open(payload: &str) -> Result<Self, Fault> {
        if payload.len() > MOST_CHARACTERS {
            return Err(Fault::TooLarge("64 kB"));
        }
        // Encoding again catches a change to the last letter's spare bits, which the checksum cannot see.
        let bytes = base32::decode(ALPHABET, payload).filter(|bytes| base32::encode(ALPHABET, bytes) == payload);
        let checked = bytes.as_deref().and_then(<[u8]>::split_last_chunk);
        let checked = checked.filter(|(bytes, sum)| bytes::checksum(bytes) == u32::from_le_bytes(**sum));
        let Some(([version @ (1..), about, body @ ..], _)) = checked else {
            return Err("it was cut short or changed on the way. Ask for it again".into());
        };
        let subject = [Subject::Spell, Subject::HouseRules, Subject::Caster].get(usize::from(about >> 5));
        match (*version, subject, SystemId::from_code(about & 31)) {
            (VERSION, Some(&subject), Some(system)) => Ok(Self { subject, system, body: body.to_vec() }),
            _ => Err(Fault::Newer),
        }
    }

    fn unpack<T: Data>(&self) -> Result<T, Fault> {
        bytes::read(&self.body).ok_or_else(|| "it holds a figure or option that the app does not allow".into())
    }

    /// The spell of a [`Subject::Spell`] link, where `S` is the link's system.
    pub fn spell<S: System>(&self) -> Result<SharedSpell<S>, Fault> {
        let shared: SharedSpell<S> = self.unpack()?;
        Ok(SharedSpell { rules: shared.rules.checked(S::GAME.rulings).map_err(Fault::Damaged)?, ..shared })
    }

    /// The records that a link to house rules or a caster offers. `stored` looks up a storage key, so that a
    /// caster who is already here keeps their log.
    pub fn records(&self, stored: &dyn Fn(&str) -> Option<String>) -> Result<Vec<String>, Fault> {
        let seal = |kind, saved, data: &str| Record { kind, system: self.system, saved, data }.sealed();
        let mut records = Vec::new();
        let rules = match self.subject {
            Subject::Spell => None,
            Subject::HouseRules => Some(self.unpack()?),
            Subject::Caster => {
                let (saved, data, rules) = with_system!(self.system, S => self.caster::<S>(stored))?;
                records.push(seal(Kind::Caster, saved, &data));
                rules
            }
        };
        records.extend(rules.map(|DatedRules { saved, set }| seal(Kind::HouseRules, saved, &json::write(&set))));
        Ok(records)
    }

    fn caster<S: System>(
        &self,
        stored: &dyn Fn(&str) -> Option<String>,
    ) -> Result<(i64, String, Option<DatedRules>), Fault> {
        let SharedCaster::<S> { saved, profile, caster, draft, spellbook, rules } = self.unpack()?;
        let here = stored(&Kind::Caster.key(profile.id)).and_then(|text| Record::open(&text).ok()?.player::<S>().ok());
        let (casting, set_aside, journal) = match here {
            Some(here) if json::write(&here.caster) == json::write(&caster) => {
                (here.casting, here.set_aside, here.journal)
            }
            Some(here) => (here.casting, here.set_aside, here.journal.log_only()),
            None => (S::Casting::default(), List::default(), Journal::default()),
        };
        Ok((saved, json::write(&Player::<S> { profile, caster, draft, casting, spellbook, set_aside, journal }), rules))
    }
}
