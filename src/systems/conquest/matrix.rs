//! The eleven Matrixes: their values, their grades of form, and which of them combine.

use crate::choices;

choices! {
    /// Each has a value in Mana and four grades of form.
    pub enum Matrix: row -> (i32, [&'static str; 4]) {
        Air = "Air" => (3, ["Ordinary air", "Flammable gas", "Mildly toxic gas", "Deadly gas"]),
        Earth = "Earth" => (3, ["Dirt or sand", "Clay", "Stone or glass", "Metal or gem"]),
        Fire = "Fire" => (3, ["Light alone", "Ordinary heat/cold", "Intense heat/cold", "Extreme heat/cold"]),
        Water = "Water" => (3, ["Ordinary water", "Corrosive/flammable", "Mild poison", "Deadly poison"]),
        Force = "Force" => (3, ["Cloth-strong", "Wood-strong", "Bronze-strong", "Steel-strong"]),
        Imagery = "Imagery" => (2, ["One sense", "Two senses", "Sight, sound, smell", "Touch as well"]),
        Flesh = "Flesh" => (4, ["Surface", "Pain", "Minor damage", "Major damage"]),
        Plant = "Plant" => (4, ["Algae", "Fungus", "Leafy", "Woody"]),
        Mind = "Mind" => (5, ["Mindless", "Animal mind", "Human mind", "Superhuman mind"]),
        Spirit = "Spirit" => (8, ["Animal spirit", "Ancestral spirit", "Intermediate spirit", "Greater spirit"]),
        Dimensional = "Dimensional" => (10, ["Elemental", "Ethereal", "Time or probability", "Astral"]),
    }
}

use Matrix::{Air, Dimensional, Earth, Fire, Flesh, Force, Imagery, Plant, Spirit, Water};

impl Matrix {
    pub fn value(self) -> i32 {
        self.row().0
    }

    pub fn grades(self) -> [&'static str; 4] {
        self.row().1
    }

    /// What the two make together, or `None` if they do not combine.
    pub fn with(self, other: Self) -> Option<&'static str> {
        Some(match (self.min(other), self.max(other)) {
            (Air, Earth) => "dust storm",
            (Air, Fire) => "lightning",
            (Air, Water) => "mist",
            (Earth, Fire) => "lava",
            (Earth, Water) => "mud",
            (Fire, Water) => "steam",
            (Air | Earth | Fire | Water, Force) => "solid or moving",
            (Air | Earth | Fire | Water, Imagery) | (Imagery, Flesh | Plant) => "changed looks",
            (Air | Earth | Fire | Water, Dimensional) => "planar purity",
            (Water, Flesh) => "bodily fluid",
            (Water, Plant) => "sap",
            (Force, Imagery) => "solid image",
            (Imagery, Dimensional) => "far viewing",
            (Flesh | Plant, Dimensional) => "altered ageing",
            (Spirit, Dimensional) => "planar travel",
            _ => return None,
        })
    }

    /// RULING: the chart allows these pairs in Water's row and forbids them in the other's. The
    /// book describes what both make, so they combine.
    pub fn disputed_with(self, other: Self) -> bool {
        matches!((self.min(other), self.max(other)), (Water, Flesh | Plant))
    }
}
