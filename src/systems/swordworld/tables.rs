//! The game's closed lists.

use crate::choices;
use crate::play::Choice;

/// The highest level that the source chapter covers.
pub const LAST_LEVEL: i32 = 6;

/// What a class casts, and what armour does to it.
#[derive(Clone, Copy, Debug)]
pub struct Art {
    pub magic: &'static str,
    pub in_leather: i32,
    pub in_metal: i32,
}

const fn art(magic: &'static str, in_leather: i32, in_metal: i32) -> Art {
    Art { magic, in_leather, in_metal }
}

choices! {
    pub enum Class: art -> Art {
        Sorcerer = "Sorcerer" => art("Truespeech", -2, -4),
        Conjurer = "Conjurer" => art("Spiritualism", -2, -4),
        Priest = "Priest" => art("Divine", 0, 0),
        FairyTamer = "Fairy Tamer" => art("Fairy", 0, -4),
        Artificer = "Artificer" => art("Magitech", 0, 0),
    }
}

choices! {
    pub enum Race {
        Human = "Human",
        Elf = "Elf",
        Dwarf = "Dwarf",
        Tabbit = "Tabbit",
        Runefolk = "Runefolk",
        Nightmare = "Nightmare",
        Other = "Other",
    }
}

impl Race {
    pub fn may_be(self, class: Class) -> bool {
        !matches!(
            (self, class),
            (Self::Tabbit | Self::Runefolk, Class::Priest) | (Self::Runefolk, Class::FairyTamer)
        )
    }
}

choices! {
    /// RULING (Armor Penalty to Spellcasting Checks): Hard Leather is one suit, not a class of
    /// armour, so other soft armour costs nothing.
    pub enum Armour {
        None = "None or other",
        HardLeather = "Hard Leather",
        Metal = "Metal",
    }
}

choices! {
    /// What is true of a caster until the player says otherwise.
    pub enum Stance {
        Implement = "Implement in hand",
        Symbol = "Holy Symbol",
        Worshippers = "Worshippers pray with me",
        GemBox = "Gem Box",
        SmallSphere = "Small Magisphere",
        MediumSphere = "Medium Magisphere",
        LargeSphere = "Large Magisphere",
        Silenced = "Cannot speak",
        Bound = "Arms not free",
        Disfavoured = "Out of my god’s favour",
        AlternateForm = "Alternate Form",
    }
}

choices! {
    /// The Magisphere that a card calls for, and those that will do.
    pub enum Sphere: served_by -> &'static [Stance] {
        Any = "Any" => &[Stance::SmallSphere, Stance::MediumSphere, Stance::LargeSphere],
        Small = "Small" => &[Stance::SmallSphere],
        Medium = "Medium" => &[Stance::MediumSphere],
        Large = "Large" => &[Stance::LargeSphere],
    }
}

choices! {
    /// Metamagic, and what it does.
    pub enum Feat: meaning -> &'static str {
        Targets = "Targets" => "N times the targets, for N times the MP",
        Distance = "Distance" => "N times the range, for N times the MP",
        Time = "Time" => "N times the duration, for N times the MP",
        Area = "Area" => "A wider area; type the multiplier",
        Accuracy = "Accuracy" => "Roll the check twice and keep the better, for double MP",
        PowerAssurance = "Power Assurance" => "Reroll Power dice of 4 or less once, for double MP",
        Other = "Other Metamagic" => "Any other feat; type the multiplier",
    }
}

impl Feat {
    /// Its name on a sheet: "Metamagic/Targets".
    pub fn title(self) -> String {
        format!("{}{}", if self == Self::Other { "" } else { "Metamagic/" }, self.name())
    }

    /// Whether it always doubles the cost, where the others multiply it by a chosen number.
    pub fn doubles(self) -> bool {
        matches!(self, Self::Accuracy | Self::PowerAssurance)
    }
}

choices! {
    /// What a spell does to HP, and the word for its figure.
    pub enum Purpose: noun -> &'static str {
        Other = "Other" => "",
        Damage = "Damage" => "damage",
        Healing = "Healing" => "healing",
    }
}

choices! {
    /// What comes of resisting a spell.
    pub enum Resistance: meaning -> &'static str {
        Unknown = "Unknown" => "the GM says what resisting does",
        Half = "Half" => "resisting halves it",
        Negates = "Negates" => "resisting negates it",
        Shortened = "Shortened" => "resisting shortens it",
        Cannot = "Cannot" => "cannot be resisted",
        Optional = "Optional" => "willing targets only",
        None = "None" => "no resistance roll",
    }
}

impl Resistance {
    /// The answers to a card that does not say.
    pub fn known() -> &'static [Self] {
        &Self::ALL[1..]
    }
}

choices! {
    /// What a spell is resisted with, and the lasting bonus that adds to it.
    pub enum Defence: boon -> Boon {
        Willpower = "Willpower" => Boon::Willpower,
        Fortitude = "Fortitude" => Boon::Fortitude,
    }
}

choices! {
    pub enum Timing {
        Major = "Major",
        /// Needs no check.
        Minor = "Minor",
        /// A Minor Action that enchants a bullet, which is then fired.
        Bullet = "Bullet",
    }
}

choices! {
    /// What a lasting spell's bonus goes to.
    pub enum Boon {
        Reduction = "Damage reduction",
        Damage = "Damage dealt",
        Accuracy = "Accuracy",
        Evasion = "Evasion",
        Defense = "Defense",
        Willpower = "Willpower",
        Fortitude = "Fortitude",
        Checks = "Other checks",
        MagicPower = "Magic Power",
        /// Spells and magic bullets gain nothing from it.
        WeaponDamage = "Weapon damage",
        /// Healing at the end of each round or, below 0, damage.
        HitPoints = "HP each round",
    }
}

choices! {
    /// In the order that the book's table of Gems adds them.
    pub enum Element {
        Wind = "Wind",
        Light = "Light",
        Fire = "Fire",
        Earth = "Earth",
        Water = "Water",
        Darkness = "Darkness",
    }
}

choices! {
    /// Only a Gem that is worn counts.
    pub enum Holding {
        Worn = "Worn",
        Carried = "Carried, not worn",
        Borrowed = "Another Tamer’s",
        Looted = "Loot, awaiting the GM",
    }
}

pub const GEM_PRICE: i32 = 50;

choices! {
    /// What a caster can buy, and its price in Gamels if the chapter gives one.
    pub enum Ware: book_price -> Option<i32> {
        Implement = "Implement" => Some(100),
        Symbol = "Holy Symbol" => Some(100),
        Gem = "Gem" => Some(GEM_PRICE),
        SmallSphere = "Small Magisphere" => None,
        DecoratedSphere = "Decorated Magisphere" => None,
        MediumSphere = "Medium Magisphere" => None,
        LargeSphere = "Large Magisphere" => None,
    }
}

/// The Gems that a spell of that level needs, and the contracts that a Tamer of that level may
/// hold.
pub fn gems_at(level: i32) -> i32 {
    2 * level.min(3)
}
