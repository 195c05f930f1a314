//! What a RIP spell is made of.

use serde::{Deserialize, Serialize};

use super::tables::{
    Duration, Kind, Magic, Range, Size, SubElement, Surplus, TRANSFORMATIONS, row_cost,
    transformation_cost,
};
use super::{Flaw, Mana};
use crate::dice::typed::same_name;
use crate::play::{Choice, Int, ItemId, List, ListFull, Name, Problems, words};

/// A sub-element of the group's own, or a use of an innate power. The spell holds it whole, so that
/// its link does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Custom {
    pub name: Name,
    /// The magic, or the innate power.
    pub magic: Name,
    pub level: Int<1, 9>,
    pub innate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Part {
    Known(SubElement),
    Custom(Custom),
}

/// What it takes to use a sub-element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need<'a> {
    /// The magic, or the innate power.
    pub magic: &'a str,
    pub level: i32,
}

impl Part {
    pub fn name(&self) -> &str {
        match self {
            Self::Known(known) => known.name(),
            Self::Custom(custom) if custom.innate => words::name_or(&custom.name, "Innate power"),
            Self::Custom(custom) => words::name_or(&custom.name, "Own sub-element"),
        }
    }

    pub fn needs(&self) -> Need<'_> {
        match self {
            Self::Known(known) => {
                Need { magic: known.row().magic.name(), level: known.row().level }
            }
            Self::Custom(custom) => Need { magic: &custom.magic, level: custom.level.get() },
        }
    }

    /// "Primal 2".
    pub fn rank(&self) -> String {
        let Need { magic, level } = self.needs();
        format!("{magic} {level}")
    }

    pub fn is_innate(&self) -> bool {
        matches!(self, Self::Custom(Custom { innate: true, .. }))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub parts: List<Part, 12>,
    /// Complexity beyond the sub-elements, such as an extreme size.
    pub more_parts: Int<0, 9>,
    pub duration: Duration,
    pub size: Size,
    pub range: Range,
    pub kind: Kind,
    pub effect: Int<-99, 999>,
    pub out_of_sight: bool,
    /// The GM's price for a complex shape, an animated target or a change of material.
    pub extras: Int<0, 999>,
    /// What the GM takes off for components, slow casting or side effects.
    pub relief: Int<0, 999>,
    /// The GM's figure in place of the sum.
    pub total: Option<Mana>,
    pub surplus: Surplus,
    /// A fast defence, which may be cast out of turn.
    pub interrupt: bool,
    /// Whether what it creates is meant to hit someone, if that is not as its parts suggest.
    #[serde(default)]
    pub attack: Option<bool>,
}

/// A spell's place in one column of the power table.
pub(super) struct Column {
    pub name: &'static str,
    pub row: &'static str,
    pub mana: i32,
}

impl Column {
    fn new(name: &'static str, row: impl Choice) -> Self {
        Self { name, row: row.name(), mana: row_cost(row.index()) }
    }
}

impl Design {
    /// Whether it has a sub-element that acts on another spell.
    pub fn counters(&self) -> bool {
        [SubElement::SpellBlasting, SubElement::SpellNullifying, SubElement::DrainSpell]
            .iter()
            .any(|&part| self.uses(part))
    }

    /// Whether it must hold more mana than the spell that it counters.
    pub fn blasts(&self) -> bool {
        self.uses(SubElement::SpellBlasting)
    }

    /// Whether it creates something that could be aimed at someone.
    pub fn can_attack(&self) -> bool {
        self.kind == Kind::Creates || self.uses(SubElement::CreateElement)
    }

    /// RULING (Spells That Create): a defence, a spell with no power, and one that senses or wards
    /// are no attack.
    fn looks_like_an_attack(&self) -> bool {
        use SubElement::{
            DetectEvil, DetectLife, DetectMana, RepelAnimals, RepelEvil, ShieldMind, Telepathy,
        };
        let wards =
            [DetectMana, DetectLife, DetectEvil, Telepathy, RepelAnimals, RepelEvil, ShieldMind];
        !self.interrupt && self.surplus == Surplus::Power && !wards.iter().any(|&it| self.uses(it))
    }

    pub fn attacks(&self) -> bool {
        self.can_attack() && self.attack.unwrap_or_else(|| self.looks_like_an_attack())
    }

    /// Whether it is fire or lightning that harms by its power.
    pub fn does_damage(&self) -> bool {
        self.attacks() && self.uses(SubElement::CreateElement) && self.surplus == Surplus::Power
    }

    /// Whether it stores or releases the pool.
    pub fn moves_mana(&self) -> bool {
        self.uses(SubElement::ManaStoring) || self.uses(SubElement::ReleaseMana)
    }

    /// Whether its power is set against someone who may not want it.
    pub fn forces_its_target(&self) -> bool {
        let is_harmless = self.interrupt
            || self.counters()
            || self.moves_mana()
            || self.uses(SubElement::HealSimpleForms);
        self.surplus == Surplus::Power && !is_harmless
    }

    pub fn set_attacks(&mut self, attacks: bool) {
        self.attack = (attacks != self.looks_like_an_attack()).then_some(attacks);
    }

    /// Whether it has a sub-element that heals, or a Nature one of the group's own that might.
    pub fn can_heal(&self) -> bool {
        let is_nature = |part: &Part| match part {
            Part::Known(known) => *known == SubElement::HealSimpleForms,
            Part::Custom(custom) => {
                !custom.innate && same_name(&custom.magic, Magic::Nature.name())
            }
        };
        self.parts.iter().any(is_nature)
    }

    /// Whether it heals, and can reach nobody but its caster.
    pub fn heals_only_its_caster(&self) -> bool {
        self.uses(SubElement::HealSimpleForms) && self.range == Range::Caster
    }

    /// Adds `part`, or takes it out if the spell has it.
    pub fn toggle_part(&mut self, part: Part) -> Result<(), ListFull> {
        if !self.parts.contains(&part) {
            return self.parts.add(part);
        }
        self.take_out(|parts| parts.retain(|other| *other != part));
        Ok(())
    }

    pub fn remove_part(&mut self, id: ItemId) {
        self.take_out(|parts| _ = parts.take(id));
    }

    /// A spell that is made out of a counterspell stops being an interrupt with its last counter,
    /// or it would go on answering others.
    fn take_out(&mut self, remove: impl FnOnce(&mut List<Part, 12>)) {
        let countered = self.counters();
        remove(&mut self.parts);
        if countered && !self.counters() {
            self.interrupt = false;
        }
    }

    /// Sets the kind of effect, and its cost to the usual one for that kind.
    pub fn set_kind(&mut self, kind: Kind) {
        self.kind = kind;
        if kind != Kind::Other {
            self.effect.set(kind.usual_cost());
        }
    }

    /// The dearest of the [`TRANSFORMATIONS`] that its effect pays for, if it transforms.
    pub fn transformation(&self) -> Option<usize> {
        let paid_for = |row: &usize| transformation_cost(*row) <= self.effect.get();
        (self.kind == Kind::Transforms)
            .then(|| (0..TRANSFORMATIONS.len()).rfind(paid_for).unwrap_or(0))
    }

    pub fn set_transformation(&mut self, row: usize) {
        self.effect.set(transformation_cost(row));
    }

    /// Whether the GM has added mana or parts, or eased it.
    pub fn has_extras(&self) -> bool {
        self.extras.get() > 0 || self.relief.get() > 0 || self.more_parts.get() > 0
    }

    pub fn can_be_prelearned(&self) -> bool {
        !self.is_innate()
    }

    pub fn uses(&self, known: SubElement) -> bool {
        self.parts.contains(&Part::Known(known))
    }

    pub fn is_innate(&self) -> bool {
        self.parts.iter().any(Part::is_innate)
    }

    /// The pure power that `surplus` mana gives.
    pub fn power(&self, surplus: i32) -> i32 {
        if self.surplus == Surplus::Power { surplus.max(0) } else { 0 }
    }

    /// RULING (Duration and Power): surplus that is not power moves the duration one row for each
    /// mana.
    pub fn lasts(&self, surplus: i32) -> Duration {
        let rows = (surplus - self.power(surplus)).max(0) as usize;
        Duration::ALL[(self.duration.index() + rows).min(Duration::ALL.len() - 1)]
    }

    /// The priced rows of the power table.
    pub(super) fn columns(&self) -> [Column; 3] {
        [
            Column::new("Duration", self.duration),
            Column::new("Size", self.size),
            Column::new("Range", self.range),
        ]
    }

    /// The spell in one line.
    pub fn summary(&self) -> String {
        let parts: Vec<String> =
            self.parts.iter().map(|part| format!("{} ({})", part.name(), part.rank())).collect();
        let parts = parts.join(" + ");
        let priced = self.columns().into_iter().filter(|column| column.mana > 0);
        let mut phrases = Vec::new();
        phrases.extend((!parts.is_empty()).then_some(&*parts));
        phrases.extend(priced.map(|column| column.row));
        phrases.extend(self.interrupt.then_some("interrupt"));
        phrases.join(" · ")
    }

    /// What is wrong with the spell itself, and what the GM should bear in mind.
    pub(super) fn check(&self, cost: i32, problems: &mut Problems) {
        if self.parts.is_empty() {
            problems.illegal(Flaw::NoParts, "A spell needs at least one sub-element.");
        }
        if self.is_innate() && !self.parts.iter().all(Part::is_innate) {
            problems.illegal(Flaw::Mixed, "An innate power cannot be mixed with magics.");
        }
        if cost < 1 && !self.parts.is_empty() {
            problems.advise(Flaw::Free, "It costs no mana. Few spells are free: ask the GM.");
        }
        let unpriced = self.total.is_none();
        if unpriced && self.kind == Kind::Modifies && self.effect.get() < 1 {
            problems.advise(Flaw::Modifies, "Modifying usually costs at least 1.");
        }
        if unpriced && self.kind == Kind::Creates && self.effect.get() < 3 {
            problems.advise(Flaw::Creates, "Creating matter costs much more.");
        }
        if self.out_of_sight {
            problems.advise(
                Flaw::Unseen,
                "Out of sight, the spell needs some way to reach its target.",
            );
        }
        if self.columns().iter().any(|column| column.mana >= 8) && self.more_parts.get() == 0 {
            problems.advise(
                Flaw::Extreme,
                "The GM may count so great a size, range or duration as a further part.",
            );
        }
        if self.is_innate() {
            problems.advise(
                Flaw::Innate,
                "It needs only a gaze, so others can counter it only if it is noticed.",
            );
        }
    }
}
