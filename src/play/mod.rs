//! What all systems share: ledgers, problems, house rules, the clock, dice as an input, the log and
//! Undo.

mod advance;
mod advice;
mod arrivals;
mod combatant;
mod comparison;
mod contents;
mod edits;
mod fight;
mod finding;
mod glossary;
mod gm;
pub mod grimoire;
mod halt;
mod journal;
mod ledger;
mod lesson;
mod log;
mod making;
mod offer;
mod player;
mod pool;
mod prepared;
mod problem;
mod quote;
mod reach;
mod received;
mod reference;
mod rulings;
mod spell;
mod spellbook;
mod stamp;
mod system;
mod tags;
mod tally;
mod target;
mod turn;
mod values;
mod wanted;

pub use advance::Advance;
pub use advice::{Adviser, Suggestion};
pub use arrivals::Arrival;
pub use combatant::{Combatant, Enchantment, Person, Side};
pub use comparison::{ComparedLedger, ComparedLine, Comparison};
pub use contents::{BookEntry, BookFilter, Price, Prices, SpellOrder};
pub use edits::{Edit, Edits};
pub use fight::{COMBATANTS, Fight};
pub use glossary::{Definition, Glossary};
pub use gm::{Adjustment, GmCalls};
pub use halt::{Halt, Refusal};
pub use journal::{
    Context, Field, Journal, JournalError, LOG_ENTRIES, LogPages, Progress, UNDO_STEPS, UndoPages,
    UndoStep,
};
pub use ledger::{Ledger, LedgerId, LedgerKind, Line, Operation};
pub use lesson::LessonStep;
pub use log::{Entry, Role, Roll, Tone};
pub use making::{
    Answer, Archetype, CHARACTER_FILE_BYTES, ImportError, Imported, Importer, Question,
    ReadCharacter, Strength, read_character,
};
pub use offer::Offer;
pub use player::{Player, Profile, SET_ASIDE, SPELLBOOK};
pub use pool::{Pool, follow_maximum};
pub use prepared::Prepared;
pub use problem::{Problem, ProblemKey, ProblemKind, Problems, Severity};
pub use quote::Quote;
pub use reach::Reached;
pub use received::{IfRenamed, Kept, OwnCopy, SpellChanges};
pub use reference::{Topic, TopicRow};
pub use rulings::{
    CELL_CHARACTERS, Cell, Change, Column, EditCheck, EditedRow, Form, HouseRules, Origin, Row,
    RulesError, Ruling, Setting, SettingError, Source, TABLE_ROWS, TableError,
};
pub use spell::{Example, Spell, spell_title};
pub use spellbook::{Displaced, Saved};
pub use stamp::{Decision, Reason, SpellStamp};
pub use system::{Amendment, Game, System, Watch};
pub use tags::{TagError, Tags};
pub use tally::{Account, Spending, Standing, Stat, Tally};
pub use target::{Hit, Impact, SpellOn, Target, Whom};
pub use turn::Turn;
pub use values::{
    Choice, Clock, DAY, Each, HOUR, Id, Int, ItemId, Lasting, List, ListFull, MINUTE, Name, Note,
    OutOfRange, Paged, Rare, Stored, Text, check_range, deserialize_choice, json, least, packed,
    span, words,
};
pub use wanted::Wanted;
