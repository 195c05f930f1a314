//! The magics, their known sub-elements, and the generic power table.

use crate::choices;
use crate::play::{DAY, HOUR, MINUTE, Origin};

choices! {
    pub enum Skill {
        Sorcery = "Sorcery",
        ManaControl = "Mana Control",
        Ritual = "Ritual",
        InnateControl = "Innate Control",
    }
}

choices! {
    /// With what each can draw mana from.
    pub enum Magic: source -> &'static str {
        Primal = "Primal" => "Free mana only",
        Force = "Force" => "No source of its own",
        Nature = "Nature" => "Living things, at the GM’s figure",
        Elemental = "Elemental" => "A great mass of its element: 1 to 5 more",
        Mind = "Mind" => "Hardly any",
        Dark = "Dark" => "Death and misery: about 10 × the size of a sacrifice",
    }
}

impl Magic {
    /// The most that drawing with it can raise an area's limit by, where the game says.
    pub fn most_more(self) -> Option<i32> {
        match self {
            Self::Primal => Some(0),
            Self::Elemental => Some(5),
            _ => None,
        }
    }
}

use Magic::{Dark, Elemental, Force, Mind, Nature, Primal};

/// What is known of a sub-element.
#[derive(Clone, Copy, Debug)]
pub struct Lore {
    pub magic: Magic,
    pub level: i32,
    /// Reads on from "It can".
    pub does: &'static str,
}

const fn lore(magic: Magic, level: i32, does: &'static str) -> Lore {
    Lore { magic, level, does }
}

choices! {
    pub enum SubElement: row -> Lore {
        DetectMana = "Detect Mana" => lore(Primal, 1, "sense mana flowing"),
        ReleaseMana = "Release Mana" => lore(Primal, 1, "empty the pool fairly safely"),
        ManaStoring = "Mana Storing" => lore(Primal, 1, "move the pool into an artifact"),
        SpellBlasting = "Spell Blasting"
            => lore(Primal, 1, "counter a spell with more mana than it has"),
        SpellNullifying = "Spell Nullifying"
            => lore(Primal, 2, "counter a spell by scattering its mana"),
        DrainSpell = "Drain Spell" => lore(Primal, 3, "take the mana of a spell just cast"),
        IncreaseMomentum = "Increase Momentum" => lore(Force, 1, "speed up a moving thing"),
        DecreaseMomentum = "Decrease Momentum" => lore(Force, 1, "slow a thing down"),
        CreateMomentum = "Create Momentum" => lore(Force, 2, "set a still thing moving"),
        TeleportThings = "Teleport Things"
            => lore(Force, 2, "send the mage or a simple thing one way"),
        ManipulateMomentum = "Manipulate Momentum"
            => lore(Force, 3, "steer flying things, or levitate"),
        CreatePortals = "Create Portals" => lore(Force, 3, "open gates between worlds"),
        RepelAnimals = "Repel Animals" => lore(Nature, 1, "keep ordinary animals away"),
        DetectLife = "Detect Life" => lore(Nature, 1, "sense living things"),
        HealSimpleForms = "Heal Simple Forms" => lore(Nature, 1, "mend small injuries"),
        CalmAnimals = "Calm Animals" => lore(Nature, 1, "quieten simple animals"),
        TapLife = "Tap Life" => lore(Nature, 2, "reach the mana in a living thing"),
        IncreaseEffect = "Increase Effect"
            => lore(Elemental, 1, "strengthen a fire, wind or current"),
        TrapToElement = "Trap to Element" => lore(Elemental, 1, "bind a spell into an element"),
        BanishElement = "Banish Element" => lore(Elemental, 1, "put out or weaken an element"),
        CreateElement = "Create Element"
            => lore(Elemental, 2, "make water, or fire or lightning that harms by its power"),
        FormElement = "Form Element" => lore(Elemental, 2, "shape an element roughly"),
        TransformElements = "Transform Elements" => lore(Elemental, 3, "change an element’s state"),
        ShieldMind = "Shield Mind" => lore(Mind, 1, "raise will-power and hide from detection"),
        Telepathy = "Telepathy" => lore(Mind, 1, "link minds or detect thoughts"),
        Suggest = "Suggest" => lore(Mind, 2, "plant a simple suggestion"),
        DrainStrength = "Drain Strength"
            => lore(Dark, 1, "weaken, at about the target’s size in mana a level"),
        Darkness = "Darkness" => lore(Dark, 1, "dim the light"),
        DetectEvil = "Detect Evil" => lore(Dark, 1, "sense evil and dark mana"),
        RepelEvil = "Repel Evil" => lore(Dark, 1, "bar the way to demons and the like"),
    }
}

impl SubElement {
    pub fn origin(self) -> Origin {
        match self {
            Self::DrainSpell | Self::Telepathy | Self::Darkness => {
                Origin::house("The effect is the game’s; the name is ours.")
            }
            Self::TapLife => {
                Origin::house("Ours: Drain Power needs a Nature 2 sub-element, and none is known.")
            }
            _ => Origin::BOOK,
        }
    }
}

choices! {
    /// Each row of the power table costs its position in mana. A duration is a band, so the seconds
    /// after which a spell is probably over are only our hint.
    pub enum Duration: outlasted -> i64 {
        Seconds = "Seconds" => 10,
        TensOfSeconds = "Tens of seconds" => 100,
        Minutes = "Minutes" => 10 * MINUTE,
        TensOfMinutes = "Tens of minutes" => 100 * MINUTE,
        Hours = "Hours" => 10 * HOUR,
        QuarterDays = "Quarter-days" => 2 * DAY,
        Days = "Days" => 10 * DAY,
        Weeks = "Weeks" => 60 * DAY,
        Months = "Months" => 180 * DAY,
        Seasons = "Seasons" => 730 * DAY,
        Years = "Years" => 3650 * DAY,
    }
}

impl Duration {
    /// The seconds at which the next band begins.
    pub fn next_band(self) -> i64 {
        const SECONDS: [i64; 11] = [
            10,
            MINUTE,
            10 * MINUTE,
            HOUR,
            6 * HOUR,
            DAY,
            7 * DAY,
            30 * DAY,
            90 * DAY,
            365 * DAY,
            i64::MAX,
        ];
        SECONDS[self as usize]
    }
}

/// The most that a size covers. The book names only the things, so these figures are ours.
#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    pub centimetres: i32,
    pub pounds: i32,
    pub people: i32,
}

const fn bulk(centimetres: i32, pounds: i32, people: i32) -> Bulk {
    Bulk { centimetres, pounds, people }
}

choices! {
    pub enum Size: bulk -> Bulk {
        Coin = "Coin" => bulk(3, 0, 1),
        Apple = "Apple" => bulk(10, 1, 1),
        Rat = "Rat" => bulk(40, 5, 1),
        Dog = "Dog" => bulk(100, 90, 1),
        Human = "Human" => bulk(200, 270, 1),
        Horse = "Horse" => bulk(310, 2250, 3),
        Cottage = "Small cottage" => bulk(620, 45_000, 8),
        Windmill = "Small windmill" => bulk(1000, 110_000, 15),
        House = "House" => bulk(1550, 330_000, 30),
        Farmhouse = "Farmhouse" => bulk(2500, 900_000, 60),
        Tower = "Tower" => bulk(4000, 4_400_000, 120),
    }
}

choices! {
    /// The book gives no distance for Touch or Close, so those are ours.
    pub enum Range: metres -> i32 {
        Caster = "Self" => 0,
        Touch = "Touch" => 1,
        Close = "Close" => 5,
        Metres20 = "20 m" => 20,
        Metres100 = "100 m" => 100,
        Metres500 = "500 m" => 500,
        Km2 = "2 km" => 2000,
        Km10 = "10 km" => 10_000,
        Km20 = "20 km" => 20_000,
        Km40 = "40 km" => 40_000,
        Km80 = "80 km" => 80_000,
    }
}

/// The mana for that row of durations, sizes or ranges.
pub fn row_cost(row: usize) -> i32 {
    row as i32
}

/// The mana for that row of [`TRANSFORMATIONS`].
pub fn transformation_cost(row: usize) -> i32 {
    2 * row as i32
}

pub const TRANSFORMATIONS: &[&str] = &[
    "Minor",
    "Obvious",
    "Major or unnatural",
    "Drastic or complex",
    "Unnatural and drastic",
    "Complex and drastic",
];

choices! {
    /// What sort of effect a spell has, with the effect cost to start from.
    pub enum Kind: usual_cost -> i32 {
        Other = "Other" => 0,
        Modifies = "Modifies" => 1,
        Transforms = "Transforms" => 2,
        Creates = "Creates matter" => 5,
        Fleeting = "Instant or illusory" => 1,
    }
}

choices! {
    /// Where mana beyond the base cost goes.
    pub enum Surplus {
        Power = "Power",
        Duration = "Duration",
    }
}
