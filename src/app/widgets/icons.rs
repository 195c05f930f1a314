//! Line icons, as SVG paths on a 24-unit square.

use spellwright::systems::SystemId;

pub const BUILD: &str = "M4 20 15 9M17 3v4M15 5h4M20 11v3M18.5 12.5h3M10 4v2M9 5h2";
pub const SPELLS: &str =
    "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14";
pub const SCENE: &str = "M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18";
pub const CASTER: &str = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0";
pub const DICE: &str =
    "m12 2 9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6M3 7h18";
pub const BACK: &str = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";
pub const LOG: &str = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";
pub const RULES: &str = "M12 3v18M7 21h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z";
pub const UNDO: &str = "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const SEARCH: &str = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20";
pub const MORE: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
pub const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
pub const STAR: &str = "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.2-5.6-3-5.6 3L7.6 14 3 9.6l6.3-.8z";
pub const HOME: &str = "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z";
pub const PARTY: &str = "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-6.5 13-6.5 14 0\
                         M16 5.3a3.5 3.5 0 0 1 0 6.4M18 15c2 .7 3.5 2.4 4 5";

pub fn sigil(system: SystemId) -> &'static str {
    match system {
        SystemId::Conquest => {
            "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11z"
        }
        SystemId::Leyline => "M12 22V2M5 4l7 7 7-7M3 18c6-5 12 3 18-2",
        SystemId::SwordWorld => "M12 2l2.5 3.5V15h-5V5.5zM12 7v8M6.5 15h11M12 15v5M10.5 21.5h3",
        SystemId::Rip => "M12 2l9 5v10l-9 5-9-5V7zM13 6l-4 7h6l-4 6",
        SystemId::Titan => "M4 8V4h16v4M12 4v16M8 20h8M7 11l-3 3 3 3M17 11l3 3-3 3",
    }
}
