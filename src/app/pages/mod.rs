//! The pages that all systems share.

mod backups;
mod caster;
mod caster_tiles;
mod data;
mod dice;
mod discord;
mod explanations;
mod home;
mod link;
mod new_caster;
mod offers;
mod onward;
mod party;
mod plain;
mod standing;

pub use caster::CasterPages;
pub use data::DataPage;
pub use dice::{DicePage, PalettePage};
pub use home::HomePage;
pub use link::LinkPage;
pub use new_caster::NewCasterPage;
pub use party::PartyPage;
pub use plain::PlainHeader;
