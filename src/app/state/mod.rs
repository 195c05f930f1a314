//! The store, as signals. Every change goes through one commit: read again, apply, write, publish.

mod active_caster;
mod app;
mod commands;
mod device;
mod opened;
mod session;
mod slice;
mod undo;

pub use active_caster::{ActiveCaster, WaitingRoll};
pub use app::AppState;
pub use commands::{ListedSpell, Opening, PrintedSpell, SpellsToPrint};
pub use session::Session;
