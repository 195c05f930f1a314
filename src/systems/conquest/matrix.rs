//! The eleven Matrixes: their values, their grades of form, and which of them combine.

use crate::choices;

#[derive(Clone, Copy, Debug)]
pub struct MatrixRow {
    /// In Mana.
    pub value: i32,
    /// The names of its four grades of form.
    pub grades: [&'static str; 4],
}

choices! {
    pub enum Matrix: row -> MatrixRow {
        Air = "Air" => MatrixRow {
            value: 3,
            grades: ["Ordinary air", "Flammable gas", "Mildly toxic gas", "Deadly gas"],
        },
        Earth = "Earth" => MatrixRow {
            value: 3,
            grades: ["Dirt or sand", "Clay", "Stone or glass", "Metal or gem"],
        },
        Fire = "Fire" => MatrixRow {
            value: 3,
            grades: ["Light alone", "Ordinary heat/cold", "Intense heat/cold", "Extreme heat/cold"],
        },
        Water = "Water" => MatrixRow {
            value: 3,
            grades: ["Ordinary water", "Corrosive/flammable", "Mild poison", "Deadly poison"],
        },
        Force = "Force" => MatrixRow {
            value: 3,
            grades: ["Cloth-strong", "Wood-strong", "Bronze-strong", "Steel-strong"],
        },
        Imagery = "Imagery" => MatrixRow {
            value: 2,
            grades: ["One sense", "Two senses", "Sight, sound, smell", "Touch as well"],
        },
        Flesh = "Flesh" => MatrixRow {
            value: 4,
            grades: ["Surface", "Pain", "Minor damage", "Major damage"],
        },
        Plant = "Plant" => MatrixRow {
            value: 4,
            grades: ["Algae", "Fungus", "Leafy", "Woody"],
        },
        Mind = "Mind" => MatrixRow {
            value: 5,
            grades: ["Mindless", "Animal mind", "Human mind", "Superhuman mind"],
        },
        Spirit = "Spirit" => MatrixRow {
            value: 8,
            grades: ["Animal spirit", "Ancestral spirit", "Intermediate spirit", "Greater spirit"],
        },
        Dimensional = "Dimensional" => MatrixRow {
            value: 10,
            grades: ["Elemental", "Ethereal", "Time or probability", "Astral"],
        },
    }
}

use Matrix::{Air, Dimensional, Earth, Fire, Flesh, Force, Imagery, Plant, Spirit, Water};

impl Matrix {
    pub fn value(self) -> i32 {
        self.row().value
    }

    pub fn grades(self) -> [&'static str; 4] {
        self.row().grades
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

    /// RULING (Matrix Combination Possibilities): the chart allows these pairs in Water's row and
    /// forbids them in the other's. The book describes what both make, so they combine.
    pub fn disputed_with(self, other: Self) -> bool {
        matches!((self.min(other), self.max(other)), (Water, Flesh | Plant))
    }
}
