//! The store, over a storage that has an allowance and that several tabs can share.

mod bin;
mod collections;
mod commits;
mod conquest;
mod device;
mod discord;
mod history;
mod leyline_fight;
mod migration;
mod new_caster;
mod party;
mod players;
mod received;
mod room;
mod swordworld_fight;
mod titan_fight;
