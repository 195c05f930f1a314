//! The kinds of thing that a link can hold.

/// What a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Spell,
    HouseRules,
    Caster,
    Spells,
    Status,
    Collection,
}

impl Subject {
    /// In the order of their codes.
    pub(super) const ALL: [Self; 6] =
        [Self::Spell, Self::HouseRules, Self::Caster, Self::Spells, Self::Status, Self::Collection];

    /// Whether its body is compressed with DEFLATE.
    pub(super) fn is_packed(self) -> bool {
        !matches!(self, Self::Spell | Self::HouseRules | Self::Caster)
    }

    /// The type of its body, in the layouts.
    pub(super) fn body(self) -> &'static str {
        match self {
            Self::Spell => "SharedSpell",
            Self::HouseRules => "DatedRules",
            Self::Caster => "SharedCaster",
            Self::Spells => "SharedSpells",
            Self::Status => "SharedStatus",
            Self::Collection => "Collection",
        }
    }
}
