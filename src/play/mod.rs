//! What all systems share: ledgers, problems, house rules, the clock, dice as an input, the log and
//! Undo.

mod advance;
mod advice;
mod arrivals;
mod choice;
mod clock;
mod combatant;
mod comparison;
mod contents;
mod differences;
mod each;
mod edits;
mod fields;
mod fight;
mod glossary;
mod gm;
pub mod grimoire;
mod halt;
mod house_rules;
mod house_table;
mod journal;
pub mod json;
mod ledger;
mod lesson;
mod list;
mod log;
mod making;
mod memo;
mod origin;
pub mod packed;
mod paged;
mod player;
mod pool;
mod problem;
mod quote;
mod rare;
mod reach;
mod received;
mod reference;
mod ruling;
mod search;
mod spell;
mod spellbook;
mod stamp;
mod system;
mod tags;
mod tally;
mod target;
mod turn;
mod wanted;
pub mod words;

pub use advance::Advance;
pub use advice::{Adviser, Suggestion};
pub use arrivals::Arrival;
pub use choice::{Choice, deserialize_choice};
pub use clock::{Clock, DAY, HOUR, Lasting, MINUTE, span};
pub use combatant::{Combatant, Enchantment, Person, Side};
pub use comparison::{ComparedLedger, ComparedLine, Comparison};
pub use contents::{BookEntry, BookFilter, Price, Prices, SpellOrder};
pub use each::Each;
pub use edits::{Edit, Edits};
pub use fields::{Id, Int, Name, Note, OutOfRange, Text, check_range};
pub use fight::{COMBATANTS, Fight};
pub use glossary::{Definition, Glossary};
pub use gm::{Adjustment, GmCalls};
pub use halt::{Halt, Refusal};
pub use house_rules::{Change, HouseRules, Row, RulesError, Setting};
pub use house_table::{EditedRow, TableError};
pub use journal::{
    Context, Field, Journal, JournalError, LOG_ENTRIES, LogPages, Progress, UNDO_STEPS, UndoPages,
    UndoStep,
};
pub use json::Stored;
pub use ledger::{Ledger, LedgerId, LedgerKind, Line, Operation};
pub use lesson::LessonStep;
pub use list::{ItemId, List, ListFull};
pub use log::{Entry, Role, Roll, Tone};
pub use making::{
    Answer, Archetype, CHARACTER_FILE_BYTES, ImportError, Imported, Importer, Question,
    ReadCharacter, Strength, read_character,
};
pub use origin::{Origin, Source};
pub use paged::Paged;
pub use player::{Player, Profile, SET_ASIDE, SPELLBOOK};
pub use pool::{Pool, follow_maximum};
pub use problem::{Problem, ProblemKey, ProblemKind, Problems, Severity};
pub use quote::Quote;
pub use rare::Rare;
pub use reach::Reached;
pub use received::{IfRenamed, Kept, OwnCopy, SpellChanges};
pub use reference::{Topic, TopicRow};
pub use ruling::{
    CELL_CHARACTERS, Cell, Column, EditCheck, Form, Ruling, SettingError, TABLE_ROWS,
};
pub use search::least;
pub use spell::{Example, Spell, spell_title};
pub use spellbook::{Displaced, Saved};
pub use stamp::{Decision, Reason, SpellStamp};
pub use system::{Amendment, Game, System, Watch};
pub use tags::{TagError, Tags};
pub use tally::{Account, Spending, Standing, Stat, Tally};
pub use target::{Hit, Impact, SpellOn, Target, Whom};
pub use turn::Turn;
pub use wanted::Wanted;
