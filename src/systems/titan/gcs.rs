//! Reads a character saved by GURPS Character Sheet, whose `.gcs` files are JSON.

use std::error::Error;

use serde::Deserialize;
use serde_json::Value;

use super::phrase::plain_name;
use super::{Advantage, Caster, Sheet, Term, Titan, Trait};
use crate::dice::typed;
use crate::play::json::{self, Unreadable};
use crate::play::{Choice, HouseRules, Imported, Importer, ListFull, Name, words};

/// How many of the things that are left out a line names.
const NAMED: usize = 12;
/// What may stand before a name, as in "Titan (Ifrit)" or "Word: Noceo".
const HEADINGS: &[&str] = &[
    "titan",
    "word",
    "magic word",
    "magical word",
    "word of power",
    "verb",
    "noun",
    "adjective",
    "artist",
];
const OTHER_NAMES: &[(&str, Trait)] = &[
    ("magical aptitude", Trait::Magery),
    ("painting", Trait::Carving),
    ("rune carving", Trait::Carving),
];

pub(super) const IMPORTER: Importer<Caster> =
    Importer { about: "Reads a .gcs file from GURPS Character Sheet.", read };

#[derive(Debug, thiserror::Error)]
enum GcsError {
    #[error("That file is empty.")]
    Empty,
    #[error(
        "That file is XML. If it is an old .gcs file, save it again in a newer GURPS Character Sheet."
    )]
    Xml,
    #[error("That file is not a GURPS Character Sheet character: {0}.")]
    Unreadable(#[from] Unreadable),
    #[error(
        "That file has no IQ among its attributes, so it is not a GURPS Character Sheet character."
    )]
    NoCharacter,
    #[error("{name} in that file must be a whole number from 0 to 99, and is {value:.40}.")]
    BadLevel { name: &'static str, value: String },
    #[error(transparent)]
    TooManyWords(#[from] ListFull),
}

#[derive(Deserialize)]
struct File {
    profile: Option<Entry>,
    attributes: Option<Vec<Entry>>,
    #[serde(alias = "advantages")]
    traits: Option<Vec<Entry>>,
    skills: Option<Vec<Entry>>,
    spells: Option<Vec<Entry>>,
    equipment: Option<Vec<Entry>>,
}

/// An attribute, trait, skill or spell, or a folder of them.
#[derive(Deserialize)]
struct Entry {
    #[serde(alias = "attr_id")]
    name: Option<String>,
    specialization: Option<String>,
    disabled: Option<bool>,
    levels: Option<Value>,
    calc: Option<Calculated>,
    children: Option<Vec<Entry>>,
}

#[derive(Deserialize)]
struct Calculated {
    value: Option<Value>,
    level: Option<Value>,
}

impl Entry {
    /// "Artist (Painting)".
    fn title(&self) -> String {
        let name = Name::from(self.name.as_deref().unwrap_or_default().trim());
        match self.specialization.as_deref().map(str::trim) {
            None | Some("") => name.to_string(),
            Some(specialization) => format!("{name} ({})", Name::from(specialization)),
        }
    }

    /// Its name for matching, without a heading before it or a remark after it.
    fn key(&self) -> String {
        let title = self.title();
        let mut parts = title.split(['(', ')', ':']).map(plain_name);
        parts.find(|part| !part.is_empty() && !HEADINGS.contains(&&**part)).unwrap_or_default()
    }

    /// An attribute's value, or a skill's level.
    fn figure(&self) -> Option<&Value> {
        self.calc.as_ref().and_then(|calc| calc.value.as_ref().or(calc.level.as_ref()))
    }
}

/// The entries that are in use, out of their folders.
fn in_use(entries: Option<&[Entry]>) -> Vec<&Entry> {
    let mut found = Vec::new();
    for entry in entries.unwrap_or_default().iter().filter(|entry| entry.disabled != Some(true)) {
        match &entry.children {
            Some(children) => found.extend(in_use(Some(children))),
            None => found.push(entry),
        }
    }
    found
}

fn called<C: Choice>(key: &str) -> Option<C> {
    C::ALL.iter().copied().find(|choice| plain_name(choice.name()) == key)
}

fn trait_called(key: &str) -> Option<Trait> {
    called(key).or(OTHER_NAMES.iter().find(|(name, _)| *name == key).map(|(_, of)| *of))
}

/// A level, which older files write as text.
fn level(name: &'static str, value: &Value) -> Result<i32, GcsError> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i32);
    let level = whole.or(value.as_str().and_then(typed::whole_number));
    let bad = || GcsError::BadLevel { name, value: value.to_string() };
    level.filter(|level| (0..=99).contains(level)).ok_or_else(bad)
}

/// A sheet as it is filled in from a file.
struct Reading<'a> {
    sheet: &'a mut Sheet,
    /// Each word, with its name for matching.
    lexicon: Vec<(String, Term)>,
    taken: Vec<String>,
    words: Vec<String>,
    /// The levels of Magery and of Extra MP, which add up over several traits.
    levels: [Option<i32>; 2],
}

/// The traits that come in levels, in the order of [`Reading::levels`].
const LEVELLED: [Trait; 2] = [Trait::Magery, Trait::ExtraMp];

// Each of these says whether it had a use for the entry.
impl Reading<'_> {
    fn set(&mut self, of: Trait, value: &Value) -> Result<bool, GcsError> {
        self.sheet.traits[of].set(level(of.name(), value)?);
        self.taken.push(format!("{} {}", of.name(), self.sheet.level(of)));
        Ok(true)
    }

    fn attribute(&mut self, entry: &Entry) -> Result<bool, GcsError> {
        let of = called(&entry.key()).filter(|of| Trait::ATTRIBUTES.contains(of));
        of.zip(entry.figure()).map_or(Ok(false), |(of, value)| self.set(of, value))
    }

    fn advantage(&mut self, entry: &Entry) -> Result<bool, GcsError> {
        let key = entry.key();
        // Some write the level into the name: "Magery 2".
        let bare = key.trim_end_matches(|letter: char| letter.is_ascii_digit());
        if let Some(index) = LEVELLED.iter().position(|of| trait_called(bare.trim()) == Some(*of)) {
            let written = Value::from(words::name_or(&key[bare.len()..], "0"));
            let levels = level(LEVELLED[index].name(), entry.levels.as_ref().unwrap_or(&written))?;
            self.levels[index] = Some(self.levels[index].unwrap_or(0) + levels);
        } else if let Some(advantage) = called::<Advantage>(&key) {
            self.sheet.advantages[advantage] = true;
            self.taken.push(advantage.name().into());
        } else if let Some((_, term)) = self.lexicon.iter().find(|(name, _)| *name == key) {
            if !self.sheet.knows(term) {
                self.sheet.switch(term)?;
            }
            self.words.push(term.name().into());
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A Titan may be kept among the spells, so that the file adds Magery to it.
    fn skill(&mut self, entry: &Entry) -> Result<bool, GcsError> {
        let (key, Some(value)) = (entry.key(), entry.figure()) else { return Ok(false) };
        if let Some(titan) = called::<Titan>(&key) {
            self.sheet.titans[titan].set(level(titan.name(), value)?);
            self.taken.push(format!("{} {}", titan.name(), self.sheet.titans[titan].get()));
            return Ok(true);
        }
        let of = trait_called(&key).filter(|of| Trait::SKILLS.contains(of));
        of.map_or(Ok(false), |of| self.set(of, value))
    }

    /// Reads each of `entries` with `read`, and gives a line on those that it has no use for.
    fn all(
        &mut self,
        heading: &str,
        entries: Option<&[Entry]>,
        read: fn(&mut Self, &Entry) -> Result<bool, GcsError>,
    ) -> Result<Option<String>, GcsError> {
        let mut left = Vec::new();
        for entry in in_use(entries) {
            if !read(self, entry)? && !entry.title().is_empty() {
                left.push(entry.title());
            }
        }
        let more = left.drain(left.len().min(NAMED)..).count();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        Ok((!left.is_empty()).then(|| format!("{heading}: {}{more}", left.join(", "))))
    }
}

fn parse(text: &str) -> Result<File, GcsError> {
    match text.trim_start().chars().next() {
        None => return Err(GcsError::Empty),
        Some('<') => return Err(GcsError::Xml),
        Some(_) => {}
    }
    let file: File = json::read(text)?;
    let is_iq = |entry: &&Entry| entry.key() == "iq" && entry.figure().is_some();
    in_use(file.attributes.as_deref())
        .iter()
        .any(is_iq)
        .then_some(())
        .ok_or(GcsError::NoCharacter)?;
    Ok(file)
}

fn read(
    text: &str,
    caster: &Caster,
    rules: &HouseRules,
) -> Result<Imported<Caster>, Box<dyn Error>> {
    let (file, mut caster) = (parse(text)?, caster.clone());
    let mut reading = Reading {
        sheet: &mut caster.sheet,
        lexicon: Term::all(rules).into_iter().map(|term| (plain_name(term.name()), term)).collect(),
        taken: Vec::new(),
        words: Vec::new(),
        levels: [None; 2],
    };
    let attributes = reading.all("Attributes", file.attributes.as_deref(), Reading::attribute)?;
    let traits = reading.all("Traits", file.traits.as_deref(), Reading::advantage)?;
    for (of, levels) in LEVELLED.into_iter().zip(reading.levels) {
        levels.map(|levels| reading.set(of, &levels.into())).transpose()?;
    }
    let left = [
        attributes.map(|line| line.replace('_', " ")),
        traits,
        reading.all("Skills", file.skills.as_deref(), Reading::skill)?,
        reading.all("Spells", file.spells.as_deref(), Reading::skill)?,
        (!in_use(file.equipment.as_deref()).is_empty()).then(|| "All equipment".into()),
        reading
            .words
            .is_empty()
            .then(|| "It has no words of power. Learn them on the sheet.".into()),
    ];
    let Reading { mut taken, words, .. } = reading;
    if !words.is_empty() {
        taken.push(format!("Words: {}", words::joined(words, ", ")));
    }
    let name = file.profile.map(|profile| profile.title()).unwrap_or_default();
    Ok(Imported { name, caster, taken, left: left.into_iter().flatten().collect() })
}
