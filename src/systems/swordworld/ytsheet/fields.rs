//! A ytsheet2 file as one flat object, whose figures may be numbers or text.

use serde_json::{Map, Value};

use crate::dice::typed;

/// Why a file is not taken as a character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("That file is empty.")]
    Empty,
    #[error("That file is a web page. Add &mode=json to the sheet’s address, and save that.")]
    WebPage,
    #[error("That file is not in UTF-8, so its names cannot be read. Save it again as UTF-8.")]
    NotUtf8,
    #[error("That file stops short, at line {0}. Save it from ytsheet2 again.")]
    CutShort(usize),
    #[error("That file is not JSON: it goes wrong at line {line}, column {column}.")]
    NotJson { line: usize, column: usize },
    #[error("That is one of this app’s own files. Open it under Your data.")]
    OwnFile,
    #[error("That is ytsheet2’s sheet for {0}, not for a character.")]
    OtherKind(&'static str),
    #[error("That file holds no sheet, only ytsheet2’s message: {0:.80}")]
    NoSheet(String),
    #[error("That is not a Sword World character from ytsheet2: it has no {0} field.")]
    Lacks(&'static str),
    #[error("The file’s {field} is “{text:.40}”, and must be a whole number from {min} to {max}.")]
    Figure { field: String, text: String, min: i32, max: i32 },
}

pub struct Fields(Map<String, Value>);

impl Fields {
    pub fn read(text: &str) -> Result<Self, SheetError> {
        let text = text.trim_start_matches('\u{feff}');
        match text.trim_start().chars().next() {
            None => return Err(SheetError::Empty),
            Some('<') => return Err(SheetError::WebPage),
            Some(char::REPLACEMENT_CHARACTER) => return Err(SheetError::NotUtf8),
            Some(_) => {}
        }
        let fields = match serde_json::from_str(text) {
            Ok(Value::Object(fields)) => Self(fields),
            Ok(_) => Self(Map::new()),
            Err(error) if error.is_eof() => return Err(SheetError::CutShort(error.line())),
            Err(error) => {
                return Err(SheetError::NotJson { line: error.line(), column: error.column() });
            }
        };
        fields.check_kind()?;
        Ok(fields)
    }

    fn check_kind(&self) -> Result<(), SheetError> {
        if self.0.contains_key("spellwright") {
            return Err(SheetError::OwnFile);
        }
        match &*self.text("type") {
            "m" => return Err(SheetError::OtherKind("a monster")),
            "i" => return Err(SheetError::OtherKind("an item")),
            "a" => return Err(SheetError::OtherKind("a spell, a god or a school")),
            _ => {}
        }
        if let Some(field) = ["sttInt", "sttMnd"].into_iter().find(|field| !self.has(field)) {
            return Err(match self.text("result") {
                said if said.is_empty() || said == "OK" => SheetError::Lacks(field),
                said => SheetError::NoSheet(said),
            });
        }
        let is_garbled = |field: &&str| self.text(field).contains(char::REPLACEMENT_CHARACTER);
        if ["characterName", "race", "faith"].iter().any(is_garbled) {
            return Err(SheetError::NotUtf8);
        }
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, field: &str) -> bool {
        !self.text(field).is_empty()
    }

    /// It is empty if the field is missing. ytsheet2 stores text escaped for HTML.
    pub fn text(&self, field: &str) -> String {
        let escapes = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
        match self.0.get(field) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => {
                let line = text.replace(|it: char| it.is_control() || it == '\u{a0}', " ");
                escapes
                    .iter()
                    .fold(line.trim().into(), |text: String, (from, to)| text.replace(from, to))
            }
            Some(other) => other.to_string(),
        }
    }

    /// `None` if the field is missing or blank.
    pub fn number(&self, field: &str, min: i32, max: i32) -> Result<Option<i32>, SheetError> {
        let text = self.text(field);
        if text.is_empty() {
            return Ok(None);
        }
        match typed::whole_number(text.strip_suffix(".0").unwrap_or(&text)) {
            Some(number) if (min..=max).contains(&number) => Ok(Some(number)),
            _ => Err(SheetError::Figure { field: field.into(), text, min, max }),
        }
    }

    /// ytsheet2 leaves out a class that has no level.
    pub fn level(&self, field: &str) -> Result<i32, SheetError> {
        Ok(self.number(field, 0, 20)?.unwrap_or(0))
    }
}
