//! What all systems share, checked for each of them.

mod advancing;
mod arbitrary;
mod backups;
mod corpus;
mod edits;
mod fight;
mod frozen;
mod fuzz;
mod grimoire;
mod house_tables;
mod journal;
mod layouts;
mod learning;
mod links;
mod lists;
mod overrules;
mod records;
mod search_score;
mod sharing_back;
mod spellbook;
#[path = "../support/mod.rs"]
mod support;
mod systems;
mod verdicts;
mod version_1;
mod version_2;
mod wish_figures;

/// Calls a function that is generic over the system, for every system.
#[macro_export]
macro_rules! for_each_system {
    ($check:ident) => {
        for &system in <spellwright::systems::SystemId as spellwright::play::Choice>::ALL {
            println!("{system:?}");
            spellwright::with_system!(system, S => $check::<S>());
        }
    };
}
