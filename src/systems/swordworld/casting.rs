//! The circumstances of one cast: its targets, its Metamagic and how it is paid for.

use serde::{Deserialize, Serialize};

use super::effects::{Effect, Net};
use super::tables::{Feat, Resistance, Timing};
use super::{Card, Caster, Score, Sheet};
use crate::play::{Choice, Int, ItemId, List, ListFull, Name, words};

/// The most targets of one cast.
pub const MOST_TARGETS: usize = 20;
/// The most that one feat multiplies by.
pub const MOST_TIMES: i32 = 20;

pub type Modifier = Int<-99, 99>;

/// What bears on the check, and may be corrected after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// The bonus on the target's dice; `None` while the GM keeps it secret.
    pub resistance: Option<Modifier>,
    /// The total that a bullet must beat; likewise.
    pub evasion: Option<Modifier>,
    pub modifier: Modifier,
    /// `None` leaves it to the card.
    pub willing: Option<bool>,
}

/// How a target meets a spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stand {
    Accepts,
    /// Is unwilling, and the spell is for the willing only.
    Refuses,
    /// Rolls two dice with this bonus.
    Resists(i32),
    /// Evades with this total.
    Evades(i32),
    /// Is a lasting spell, which was cast with this total.
    Holds(i32),
    Secret,
}

impl Aim {
    pub fn is_willing(self, card: &Card) -> bool {
        self.willing.unwrap_or(card.is_friendly())
    }

    /// The target's figure that `card` is up against: Evasion for a bullet, or else resistance.
    pub fn figure(mut self, card: &Card) -> Option<Modifier> {
        *self.figure_mut(card)
    }

    pub fn figure_mut(&mut self, card: &Card) -> &mut Option<Modifier> {
        if card.is_bullet() { &mut self.evasion } else { &mut self.resistance }
    }

    pub fn stand(self, card: &Card) -> Stand {
        match card.resistance {
            _ if self.is_willing(card) => Stand::Accepts,
            // RULING (Utilizing Magical Bullets): a bullet has no check, but it is met with Evasion
            // alone, not resisted at 0.
            _ if card.is_bullet() => {
                self.evasion.map_or(Stand::Secret, |total| Stand::Evades(total.get()))
            }
            Resistance::Cannot | Resistance::None => Stand::Accepts,
            Resistance::Optional => Stand::Refuses,
            _ => self.resistance.map_or(Stand::Secret, |bonus| Stand::Resists(bonus.get())),
        }
    }

    /// As [`Aim::stand`], for a target that may be a lasting spell with a `contested` total.
    /// RULING (Resisting Spells): a spell holds against a tie, as whoever resists does.
    pub(super) fn meets(self, card: &Card, contested: Option<Net>) -> Stand {
        match contested {
            Some(total) if !self.is_willing(card) => Stand::Holds(total.get()),
            _ => self.stand(card),
        }
    }

    /// The same aim, with what `target` has of its own.
    pub fn at(self, target: &Target) -> Self {
        let willing = if target.willing { Some(true) } else { self.willing };
        let shared = self.resistance.filter(|_| target.effect.is_none());
        let evasion = target.evasion.or(self.evasion);
        Self { resistance: target.resistance.or(shared), evasion, willing, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    pub name: Name,
    /// If it differs from the casting's.
    pub resistance: Option<Modifier>,
    pub willing: bool,
    /// The lasting spell that it stands for, which the cast would dispel.
    #[serde(default)]
    pub effect: Option<ItemId>,
    /// If it differs from the casting's.
    #[serde(default)]
    pub evasion: Option<Modifier>,
    /// What everyone's lasting spells take off damage to them, as the Party page found for this
    /// cast. With `None`, the spells that the caster has noted count.
    #[serde(default)]
    pub reduction: Option<Net>,
    /// Whether they were picked on the Party page, and not typed in the builder.
    #[serde(default)]
    pub is_picked: bool,
}

impl Target {
    /// What the caster is called among the targets.
    pub const CASTER: &str = "Me";
    /// What a lone target with no name is called.
    pub const NAMELESS: &str = "Target";

    /// Someone who takes the spell willingly.
    pub fn friend(name: &str) -> Self {
        Self { name: name.into(), willing: true, ..Self::default() }
    }

    /// The lasting `effect` with that `id`, to be dispelled.
    pub fn spell(id: ItemId, effect: &Effect) -> Self {
        Self { name: effect.title().as_str().into(), effect: Some(id), ..Self::default() }
    }

    /// Their own figure that `card` is up against, as [`Aim::figure`].
    pub fn figure(&self, card: &Card) -> Option<Modifier> {
        if card.is_bullet() { self.evasion } else { self.resistance }
    }

    pub fn figure_mut(&mut self, card: &Card) -> &mut Option<Modifier> {
        if card.is_bullet() { &mut self.evasion } else { &mut self.resistance }
    }
}

/// A feat in use, and what it multiplies the cost by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Declared {
    pub feat: Feat,
    pub times: Int<2, MOST_TIMES>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metamagic(pub List<Declared, 7>);

impl Metamagic {
    /// 1 for a feat that is not in use.
    pub fn times(&self, feat: Feat) -> i32 {
        let declared = self.0.iter().find(|declared| declared.feat == feat);
        declared.map_or(1, |declared| if feat.doubles() { 2 } else { declared.times.get() })
    }

    pub fn has(&self, feat: Feat) -> bool {
        self.times(feat) > 1
    }

    /// The feats to choose from: those on the `sheet`, and any others in use.
    pub fn offered(&self, sheet: &Sheet) -> Vec<Feat> {
        Feat::ALL.iter().copied().filter(|&feat| sheet.feats[feat] || self.has(feat)).collect()
    }

    /// Declares `feat` at its least, or takes it back.
    pub fn toggle(&mut self, feat: Feat) {
        self.set(feat, if self.has(feat) { 1 } else { 2 });
    }

    pub fn set(&mut self, feat: Feat, times: i32) {
        self.0.retain(|declared| declared.feat != feat);
        if times > 1 {
            // The list has room for every feat.
            _ = self.0.add(Declared { feat, times: times.into() });
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub aim: Aim,
    pub targets: List<Target, MOST_TARGETS>,
    pub metamagic: Metamagic,
    /// The points in the stone that helps to pay, or 0. RULING (Utilizing Mako Stones): one stone a
    /// cast, even with no MP of one's own.
    pub stone: Score,
    /// The most to draw from it; `None` for all that it can give.
    pub from_stone: Option<Score>,
    /// What is spent above the least, on a card that gives a range of MP.
    #[serde(default)]
    pub extra_mp: Int<0, 999>,
}

impl Casting {
    /// Clears what was meant for one cast of `card` alone. The stone goes too, or the next cast
    /// would spend another of the same size unasked. The modifier waits for a check.
    pub(super) fn spend(&mut self, card: &Card) {
        self.choose_stone(0);
        self.extra_mp.set(0);
        self.aim.willing = None;
        self.targets.retain(|target| target.effect.is_none());
        for target in self.targets.iter_mut() {
            target.reduction = None;
        }
        if card.timing == Timing::Major {
            self.aim.modifier.set(0);
        }
    }

    /// Clears what was meant for the last card. The foe's figures outlast it, and so does the
    /// modifier to the next check.
    pub fn reset(&mut self) {
        *self = Self { aim: Aim { willing: None, ..self.aim }, ..Self::default() };
    }

    /// Pays all that it can from a stone of that many `points`, or with 0 from none.
    pub fn choose_stone(&mut self, points: i32) {
        self.stone.set(points);
        self.from_stone = None;
    }

    /// Chooses the stone of that many `points`, or puts it away if it is chosen.
    pub fn toggle_stone(&mut self, points: i32) {
        self.choose_stone(if self.stone.get() == points { 0 } else { points });
    }

    /// The most of `cost` that the chosen stone could pay.
    pub fn most_from_stone(&self, cost: i32) -> i32 {
        cost.min(self.stone.get())
    }

    /// The part of `cost` that the stone pays.
    pub fn stone_share(&self, caster: &Caster, cost: i32) -> i32 {
        let points = self.stone.get();
        if caster.has_stone(points) {
            self.most_from_stone(cost).min(self.from_stone.map_or(points, Int::get))
        } else {
            0
        }
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.targets.iter().any(|target| &*target.name == name)
    }

    /// Puts the spell on the friend of that `name`, or takes them off its targets.
    pub fn toggle_friend(&mut self, name: &str) -> Result<(), ListFull> {
        if !self.is_on(name) {
            return self.targets.add(Target::friend(name));
        }
        self.targets.retain(|target| &*target.name != name);
        Ok(())
    }

    pub fn contests(&self, id: ItemId) -> bool {
        self.targets.iter().any(|target| target.effect == Some(id))
    }

    /// Aims the spell at the lasting `effect` with that `id`, or takes that off its targets.
    pub fn toggle_effect(&mut self, id: ItemId, effect: &Effect) -> Result<(), ListFull> {
        if self.contests(id) {
            self.targets.retain(|target| target.effect != Some(id));
            return Ok(());
        }
        self.targets.retain(|target| *target != Target::default());
        self.targets.add(Target::spell(id, effect))
    }

    /// How many `card` is cast at: those listed, and at least one for each time that it is paid
    /// for.
    pub fn target_count(&self, card: &Card) -> usize {
        let paid_for = if card.is_bullet() { 1 } else { self.metamagic.times(Feat::Targets) };
        self.targets.len().max(paid_for as usize)
    }

    /// Drops the last targets, or adds nameless ones as far as there is room.
    pub fn set_target_count(&mut self, count: usize) {
        while self.targets.len() > count {
            self.targets.remove(self.targets.len() - 1);
        }
        while self.targets.len() < count && self.targets.add(Target::default()).is_ok() {}
        self.pay_for_no_more_than_listed();
    }

    pub fn remove_target(&mut self, id: ItemId) {
        self.targets.take(id);
        self.pay_for_no_more_than_listed();
    }

    pub(super) fn pay_for_no_more_than_listed(&mut self) {
        let listed = self.targets.len() as i32;
        if self.metamagic.times(Feat::Targets) > listed {
            self.metamagic.set(Feat::Targets, listed);
        }
    }

    /// The aim, once it has taken over a lone target's own figures, so that changing it has an
    /// effect.
    pub fn main_aim(&mut self) -> &mut Aim {
        if let [Target { resistance, evasion, effect: None, .. }] = &mut self.targets[..] {
            self.aim.resistance = resistance.take().or(self.aim.resistance);
            self.aim.evasion = evasion.take().or(self.aim.evasion);
        }
        &mut self.aim
    }

    /// The aim at the first target, which the odds are given for.
    pub fn first_aim(&self) -> Aim {
        self.targets.first().map_or(self.aim, |target| self.aim.at(target))
    }
}

impl Stand {
    /// "against resistance 4", if the target's figure is known.
    pub fn figure(self) -> Option<String> {
        match self {
            Self::Resists(bonus) => Some(format!("against resistance {}", words::number(bonus))),
            Self::Evades(total) => Some(format!("against Evasion {}", words::number(total))),
            Self::Holds(total) => Some(format!("against a total of {}", words::number(total))),
            _ => None,
        }
    }
}
