//! The magic systems, each in its own book's words, joined by one closed enum. No system imports
//! another.

pub mod conquest;
pub mod leyline;
pub mod rip;
pub mod swordworld;
pub mod titan;

use crate::play::{Choice, Game, System};

crate::choices! {
    /// In the order of the home page.
    pub enum SystemId {
        Conquest = "Conquest",
        Leyline = "Ley line runes",
        SwordWorld = "Sword World 2.0",
        Rip = "RIP",
        Titan = "Titan Magic",
    }
}

/// Evaluates `$body` with `$system` naming the [`System`] type for the [`SystemId`] `$id`.
#[macro_export]
macro_rules! with_system {
    ($id:expr, $system:ident => $body:expr) => {
        match $id {
            $crate::systems::SystemId::Conquest => {
                type $system = $crate::systems::conquest::Conquest;
                $body
            }
            $crate::systems::SystemId::Leyline => {
                type $system = $crate::systems::leyline::Leyline;
                $body
            }
            $crate::systems::SystemId::SwordWorld => {
                type $system = $crate::systems::swordworld::SwordWorld;
                $body
            }
            $crate::systems::SystemId::Rip => {
                type $system = $crate::systems::rip::Rip;
                $body
            }
            $crate::systems::SystemId::Titan => {
                type $system = $crate::systems::titan::TitanMagic;
                $body
            }
        }
    };
}

impl SystemId {
    /// # Panics
    /// If `S` is not one of the systems.
    pub fn of<S: System>() -> Self {
        Self::from_code(S::GAME.code).expect("every system has a variant")
    }

    pub fn game(self) -> &'static Game {
        with_system!(self, S => S::GAME)
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|system| system.game().slug == slug)
    }

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|system| system.game().code == code)
    }
}
