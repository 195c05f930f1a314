//! A caster: the sheet, the local mana, Exhaustion, and the spells still at work.

use serde::{Deserialize, Serialize};

use super::rulings::{CAP, Cap, IMBALANCE, Imbalance};
use super::{Damage, Finished, Modified, Refusal, Shift, Skills};
use crate::choices;
use crate::play::{Choice, Clock, Each, HouseRules, Int, Lasting, List};

pub type Step = Int<0, 99>;

choices! {
    pub enum Attribute: modified -> Modified {
        Insight = "Insight" => Modified::Insight,
        Knowledge = "Knowledge" => Modified::Knowledge,
        Will = "Will" => Modified::Will,
        Charm = "Charm" => Modified::Charm,
        Physique = "Physique" => Modified::Physique,
        Senses = "Senses" => Modified::Senses,
    }
}

impl Attribute {
    pub const MENTAL: [Self; 4] = [Self::Insight, Self::Knowledge, Self::Will, Self::Charm];
}

choices! {
    pub enum ManaLevel {
        Dead = "Dead",
        Low = "Low",
        Normal = "Normal",
        High = "High",
        VeryHigh = "Very High",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// Only an Adept has this Attribute: it is 0 for anyone else.
    pub magic: Step,
    pub attributes: Each<Attribute, Step>,
    pub runes: Skills,
    pub spells: Skills,
}

impl Sheet {
    pub fn is_adept(&self) -> bool {
        self.magic.get() > 0
    }

    /// The Steps in all the Attributes. Magic comes out of the same budget.
    pub fn steps_spent(&self) -> i32 {
        let others = Attribute::ALL.iter().map(|&attribute| self.attributes[attribute].get());
        self.magic.get() + others.sum::<i32>()
    }

    /// Whether Magic is higher than it could be bought or raised to.
    pub fn is_over_cap(&self, rules: &HouseRules) -> bool {
        self.magic_cap(rules).is_some_and(|cap| self.magic.get() > cap)
    }

    /// The highest that Magic may be bought or raised to, if the group has a cap.
    pub fn magic_cap(&self, rules: &HouseRules) -> Option<i32> {
        let mental = Attribute::MENTAL.map(|attribute| self.attributes[attribute].get());
        match rules.choice(&CAP) {
            Cap::Lowest => mental.into_iter().min(),
            Cap::Average => Some(mental.iter().sum::<i32>() / 4),
            Cap::None => None,
        }
    }
}

choices! {
    /// What keeps a spell going.
    pub enum Hold {
        Duration = "",
        /// Its Duration has just run out, and the Adept has yet to choose.
        Lapsed = "lapsed",
        Maintained = "Maintained",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ongoing {
    /// Tells it from the others while an Infusion waits for its total.
    pub serial: u32,
    pub lasting: Lasting,
    pub hold: Hold,
    /// What it does to the caster's own Steps.
    #[serde(default)]
    pub shifts: List<Shift, 24>,
    #[serde(default)]
    pub damage: List<Damage, 24>,
    /// When it took effect, from which its rounds of damage are counted.
    #[serde(default)]
    pub began: Clock,
    /// See [`Caster::namesakes`].
    #[serde(default)]
    pub namesakes: Int<0, 999>,
}

impl Ongoing {
    /// When its Duration ends, if an Infusion can add to that.
    pub(super) fn infusable_end(&self) -> Option<Clock> {
        self.lasting.ends.filter(|_| self.hold != Hold::Lapsed)
    }
}

/// How far the Mental Attributes are below Magic.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortfall {
    /// Taken one by one, and added up.
    pub summed: i32,
    pub average: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub sheet: Sheet,
    /// Steps lost for the time being.
    pub lowered: Each<Attribute, Step>,
    pub mana_level: ManaLevel,
    /// The GM's starting Difficulty for this place, whatever its mana level.
    pub gm_start: Option<Step>,
    pub exhaustion: Int<0, 999>,
    pub wounds: Int<0, 999>,
    /// The Steps of each Backlash or blast whose Wounds have yet to be recorded, the oldest first.
    pub burns: List<Int<0, 999_999>, 100>,
    /// Whether a Wound has put concentration in doubt. See [`Caster::must_concentrate`].
    pub shaken: bool,
    pub clock: Clock,
    pub ongoing: List<Ongoing, 300>,
    pub last_serial: u32,
    /// The spell that waits to be released.
    #[serde(default)]
    pub held: Option<Finished>,
}

impl Caster {
    pub fn ready_made() -> Self {
        let mut caster = Self { mana_level: ManaLevel::Normal, ..Self::default() };
        let sheet = &mut caster.sheet;
        sheet.magic.set(4);
        for (&attribute, step) in Attribute::ALL.iter().zip([5, 4, 6, 7, 4, 5]) {
            sheet.attributes[attribute].set(step);
        }
        let runes = [
            ("Create", 3),
            ("Perceive", 2),
            ("Transform", 1),
            ("Control", 2),
            ("Air", 2),
            ("Body", 3),
            ("Fire", 3),
            ("Mind", 1),
        ];
        for (name, step) in runes {
            _ = sheet.runes.set(name, step.into());
        }
        _ = sheet.spells.set("Charm warts", 2.into());
        caster
    }

    /// The same sheet in Normal mana, with nothing else bearing on it.
    pub(super) fn at_rest(&self) -> Self {
        Self { sheet: self.sheet.clone(), mana_level: ManaLevel::Normal, ..Self::default() }
    }

    /// Holds what is lost and what is Maintained within their limits, after a change by hand.
    pub(super) fn follow(&mut self, before: &Self) {
        for &attribute in Attribute::ALL {
            let lost = self.lowered[attribute].get().min(self.most_lost(attribute));
            self.lowered[attribute].set(lost);
        }
        self.shed_maintained(before.most_maintained());
    }

    /// RULING (Imbalance): Maintaining does not lower the Magic that the Mental Attributes are held
    /// against, or it would cure Imbalance.
    pub(super) fn shortfall(&self) -> Shortfall {
        let magic = self.magic_now();
        let mental = Attribute::MENTAL.map(|attribute| self.attribute_now(attribute));
        Shortfall {
            summed: mental.iter().map(|step| (magic - step).max(0)).sum(),
            average: (magic - mental.iter().sum::<i32>() / 4).max(0),
        }
    }

    /// What Imbalance adds to every Difficulty.
    pub fn imbalance(&self, rules: &HouseRules) -> i32 {
        rules.choice::<Imbalance>(&IMBALANCE).of(self.shortfall())
    }

    /// Moves to a place of that mana level. The GM's starting Difficulty was for the last place.
    pub fn move_to(&mut self, level: ManaLevel) {
        self.mana_level = level;
        self.gm_start = None;
    }

    pub fn in_dead_area(&self) -> bool {
        self.mana_level == ManaLevel::Dead && self.gm_start.is_none()
    }

    pub fn maintained(&self) -> i32 {
        self.ongoing.iter().filter(|spell| spell.hold == Hold::Maintained).count() as i32
    }

    /// Whether this caster could buy `spell` more time.
    pub fn can_infuse(&self, spell: &Ongoing) -> bool {
        self.sheet.is_adept() && spell.infusable_end().is_some()
    }

    /// RULING (Duration): the limit is Magic before Maintaining lowers it, or it would be halved. A
    /// Dead area has no mana to feed any spell.
    pub fn most_maintained(&self) -> i32 {
        if self.in_dead_area() { 0 } else { self.magic_now() }
    }

    /// Whether one more spell can be Maintained.
    pub fn can_maintain(&self) -> Result<(), Refusal> {
        if !self.sheet.is_adept() {
            Err(Refusal::MaintainNeedsMagic)
        } else if self.in_dead_area() {
            Err(Refusal::DeadArea)
        } else if self.maintained() >= self.most_maintained() {
            Err(Refusal::TooManyMaintained)
        } else {
            Ok(())
        }
    }
}
