//! The pages that all systems share.

mod backups;
mod caster;
mod caster_tiles;
mod data;
mod dice;
mod home;
mod link;
mod offers;
mod party;
mod plain;

pub use caster::CasterPages;
pub use data::DataPage;
pub use dice::DicePage;
pub use home::HomePage;
pub use link::LinkPage;
pub use party::PartyPage;
pub use plain::PlainHeader;
