//! The components that every page is made of. They know nothing of the store or of any one system:
//! each takes signals to show and a [`Bind`] or a callback to change things through.

mod bind;
mod buttons;
mod charts;
mod choices;
mod chooser;
mod clock;
mod figures;
mod flow;
mod folds;
pub mod icons;
mod ledger;
mod notices;
mod number;
mod outcome;
mod qr;
mod sharing;
mod stamp;
mod terms;
mod text;
mod text_fields;
mod typing;

pub use bind::{Bind, Change};
pub(crate) use bind::{bind, variant};
pub use buttons::{
    Button, CloseButton, Icon, IconButton, LinkButton, LinkRow, Sigil, Style, UndoButton,
};
pub use charts::{Bar, Bars, Offered, SuggestionList, TradeOff, TradeOffs};
pub use choices::{Chips, Radios, Select, Tick, Toggle};
pub use chooser::{Alternative, Chooser};
pub use clock::{GameClock, LastingHeading, Steps};
pub use figures::{Forecast, Gauge, Meter, Output, QuoteFigures};
pub use flow::{AfterPaint, For, Keyed, Paging, Show, ShowMore, is_painted, trailing};
pub use folds::{Fold, Heading, Items, Unfolded, in_use, with_ids};
pub use ledger::{
    CostAdjustment, FoldedLedger, GmAdjustments, LedgerTable, OriginMark, ProblemList,
};
pub use notices::{NoticeLine, Notices};
pub use number::{Figure, Number, Ratings};
pub use outcome::{EntryOutcome, Faces};
pub use sharing::{ShareAs, SharePanel};
pub use stamp::StampMark;
pub use terms::Explained;
pub use text::{Alert, Bullets, Callout, Note, Pair, Pairs, Panel, Section};
pub use text_fields::{FileButton, TextField, TextInput, TextStyle};
pub use typing::{AppliesWhenDone, Typing};
