//! Where mana is drawn from, and what each source allows.

use serde::{Deserialize, Serialize};

use super::draw::{Drawing, count};
use super::rulings::Rejection;
use super::tables::{Magic, Size};
use super::{Artifact, Caster, Design, Flaw, Mana};
use crate::play::{Choice, HouseRules, Int, Problems};

/// What Dark draws from a sacrifice, for each row of its size.
const SACRIFICE_MANA: i32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    #[default]
    Area,
    /// Drawing with one magic, which adds `more` to the area's limits.
    Magic { magic: Magic, more: Int<0, 999> },
    /// The artifact with that serial.
    Artifact(u32),
}

impl Source {
    /// All that the caster can draw from: the area, each magic and each artifact. This one is among
    /// them just as it is, even if it is an artifact that has been lost.
    pub fn among_others(self, caster: &Caster) -> Vec<Self> {
        let magics = Magic::ALL.iter().map(|&magic| match self {
            Self::Magic { magic: chosen, .. } if chosen == magic => self,
            _ => Self::Magic { magic, more: 0.into() },
        });
        let artifacts = caster.artifacts.iter().map(Artifact::source);
        let mut sources: Vec<Self> =
            [Self::Area].into_iter().chain(magics).chain(artifacts).collect();
        if !sources.contains(&self) {
            sources.push(self);
        }
        sources
    }

    pub fn title(self, caster: &Caster) -> &str {
        match self {
            Self::Area => "The area",
            Self::Magic { magic, .. } => magic.name(),
            Self::Artifact(_) => self
                .place(caster)
                .map_or("A lost artifact", |place| caster.artifacts[place].title()),
        }
    }

    /// The limits on a draw, in a few words: "Dark, up to 8 dice, 3 forced".
    pub fn summary(self, caster: &Caster) -> String {
        let mut parts: Vec<String> = match self {
            Self::Area => Vec::new(),
            Self::Magic { magic, .. } => vec![magic.name().into()],
            Self::Artifact(_) => vec!["artifact".into()],
        };
        parts.push(match self.limit(caster) {
            Some(limit) => format!("up to {}", count(limit)),
            None => "no limit".into(),
        });
        let forced = caster.area.forced.get();
        if forced > 0 {
            parts.push(format!("{forced} forced"));
        }
        parts.join(", ")
    }

    /// Drawing with Dark from a sacrifice of that `size`.
    pub fn sacrificing(size: Size) -> Self {
        Self::Magic { magic: Magic::Dark, more: (SACRIFICE_MANA * size as i32).into() }
    }

    /// The size of the sacrifice that it stands for, if it draws with Dark.
    pub fn sacrifice(self) -> Option<Size> {
        let Self::Magic { magic: Magic::Dark, more } = self else { return None };
        let row = (more.get() / SACRIFICE_MANA) as usize;
        Some(Size::ALL[row.min(Size::ALL.len() - 1)])
    }

    pub(super) fn is_artifact(self) -> bool {
        matches!(self, Self::Artifact(_))
    }

    pub(super) fn serial(self) -> Option<u32> {
        if let Self::Artifact(serial) = self { Some(serial) } else { None }
    }

    /// Where its artifact is on the caster's list, if it is one and they still have it.
    pub fn place(self, caster: &Caster) -> Option<usize> {
        caster.artifacts.iter().position(|artifact| self == artifact.source())
    }

    fn more(self) -> i32 {
        if let Self::Magic { more, .. } = self { more.get() } else { 0 }
    }

    /// The most dice in one draw, if there is a limit. RULING (Low and High Level Mana Areas): the
    /// book's 5 is dice in a draw, not mana in a turn.
    pub fn limit(self, caster: &Caster) -> Option<i32> {
        caster.area.limit.filter(|_| !self.is_artifact()).map(|limit| limit.get() + self.more())
    }

    /// The most mana that it can give a ritual, if that is known.
    pub(super) fn supply(self, caster: &Caster) -> Option<i32> {
        match (self.store(caster), caster.area.limit.map(Int::get)) {
            (Some(store), _) => Some(store.get()),
            (_, Some(0)) => Some(self.more()),
            _ => caster.area.supply.map(|supply| supply.get() + self.more()),
        }
    }

    pub(super) fn store(self, caster: &Caster) -> Option<Mana> {
        self.is_artifact()
            .then(|| self.place(caster).map_or(0.into(), |place| caster.artifacts[place].mana))
    }

    /// Takes `mana` out of the artifact, if it is one, or gives back as much as fits.
    pub(super) fn spend(self, caster: &mut Caster, mana: i32) {
        if let Some(artifact) = caster.artifact_mut(self.serial()) {
            artifact.fill(-mana);
        }
    }

    /// Notes it if `design` cannot be fed from here, whoever casts it.
    pub(super) fn check_spell(self, design: &Design, problems: &mut Problems) {
        if design.is_innate() && matches!(self, Self::Magic { .. }) {
            problems.not_now(
                Flaw::InnateDraw,
                "An innate power cannot draw with a magic. Draw from the area or an artifact.",
            );
        }
    }

    /// Notes whatever stands in the way of drawing `dice` from it.
    pub fn check(self, caster: &Caster, dice: i32, rules: &HouseRules, problems: &mut Problems) {
        match self.limit(caster) {
            Some(0) if dice > 0 => problems.not_now(Flaw::Area, "There is no mana to draw here."),
            Some(limit) if dice > limit => {
                problems.not_now(
                    Flaw::Area,
                    &format!("This area allows at most {} in a draw.", count(limit)),
                );
            }
            _ => {}
        }
        if let Self::Magic { magic, .. } = self
            && caster.magics[magic].get()
                <= Drawing::of(caster, self).loses(Rejection::Magic, rules)
        {
            problems.not_now(
                Flaw::Source,
                &format!("You have too little {} to draw with it.", magic.name()),
            );
        }
        if let Self::Magic { magic, more } = self
            && let Some(most) = magic.most_more().filter(|&most| more.get() > most)
        {
            problems.not_now(
                Flaw::Source,
                &format!("Drawing with {} can raise the limit by {most} at most.", magic.name()),
            );
        }
        if let Some(store) = self.store(caster)
            && (store.get() == 0
                || self.place(caster).is_some_and(|place| caster.artifacts[place].tapped))
        {
            problems.not_now(Flaw::Source, "That artifact has no store to draw from.");
        }
    }

    /// Who may notice a draw of that much `mana`. The book gives no figure for a huge one; 10 is
    /// ours.
    pub fn noticed(self, mana: i32) -> &'static str {
        match self {
            _ if mana >= 10 => "So great a draw may be seen in the air",
            Self::Magic { magic: Magic::Nature | Magic::Dark, .. } => {
                "Those nearby easily notice such a draw"
            }
            _ => "The alert or attuned may notice",
        }
    }
}
