//! The grimoire: its page, and the search at the top of every builder.

mod browse;
mod describe;
mod elsewhere;
mod row;
mod search;

pub use browse::{GrimoirePage, WhyTheseParts};
pub use describe::Describe;
pub use row::LastOpened;
