//! What stands between a caster and a card, apart from its cost.

use serde::{Deserialize, Serialize};

use super::list::same_name;
use super::tables::{Class, Element, Resistance, Stance, gems_at};
use super::{Card, Caster, Metamagic};
use crate::play::Severity::{self, Advice, Illegal, NotNow};
use crate::play::{Choice, Problems};

/// The highest level that the source chapter covers.
const LAST_LEVEL: i32 = 6;

/// A link holds these by position, so the list may only grow at its end.
#[rustfmt::skip]
const PROBLEMS: &[(&str, Severity, &str)] = &[
    ("class", NotNow, "You have no level in this card’s class."),
    ("level", NotNow, "This card is above your level in its class."),
    ("race", Illegal, "Tabbits and Runefolk cannot be Priests, nor Runefolk Fairy Tamers."),
    ("god", NotNow, "Only Priests of this card’s god are granted it."),
    ("feat", NotNow, "You lack a Metamagic feat that this cast uses."),
    ("favour", NotNow, "A god’s special spells are lost along with that god’s favour."),
    ("speech", NotNow, "Every spell needs unhindered speech."),
    ("arms", NotNow, "Truespeech and Spiritualism need free arms."),
    ("implement", NotNow, "Truespeech and Spiritualism need an Implement (about 100 G) in hand. One serves both."),
    ("symbol", NotNow, "Divine Magic needs a Holy Symbol (100 G), or the prayers of fellow worshippers."),
    ("gems", NotNow, "Wear more contracted, cleaned Gems: 2 for a level 1 spell, 4 for level 2, 6 above."),
    ("sphere", NotNow, "Magitech needs a Magisphere in an accessory slot, of the card’s size if it has one."),
    ("gun", NotNow, "A bullet spell needs a gun in hand."),
    ("empty", NotNow, "The gun is empty. Reload it first."),
    ("materials", NotNow, "You have none of the materials that this spell uses up."),
    ("elements", Advice, "The book lists Wind and Light, then Fire and Earth, then Water and Darkness. Your Gems differ."),
    ("beyond", Advice, "The source chapter stops at level 6. Check your book for rules of higher levels."),
    ("resistance", Advice, "This card does not say what resisting does. Choose it from your book."),
];

/// A bit for each of [`PROBLEMS`], so that many cards can be checked quickly and a link can carry
/// the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindrances(u32);

impl Hindrances {
    pub fn of(caster: &Caster, card: &Card, metamagic: &Metamagic) -> Self {
        let (sheet, class, level) = (&caster.sheet, card.class, card.level.get());
        let is = |stance| caster.stance[stance];
        // RULING: Alternate Form waives speech and gestures for every class, but no class's focus.
        let hindered = |stance| is(stance) && !caster.is_transformed();
        let wizardry = matches!(class, Class::Sorcerer | Class::Conjurer);
        // RULING: losing favour costs only the special spells.
        let special = class == Class::Priest && !card.god.trim().is_empty();
        // RULING: the spell's level sets the number of Gems, and the table's elements are only
        // advice.
        let (fairy, gems) = (class == Class::FairyTamer, gems_at(level));
        let enough_gems = fairy && caster.gems_worn() >= gems;
        let found: [bool; PROBLEMS.len()] = [
            sheet.level(class) == 0,
            (1..level).contains(&sheet.level(class)),
            !sheet.race.may_be(class),
            special && !same_name(&card.god, &sheet.god),
            metamagic.0.iter().any(|declared| !sheet.feats[declared.feat]),
            special && is(Stance::Disfavoured),
            hindered(Stance::Silenced),
            wizardry && hindered(Stance::Bound),
            wizardry && !is(Stance::Implement),
            class == Class::Priest && !is(Stance::Symbol) && !is(Stance::Worshippers),
            fairy && !enough_gems,
            class == Class::Artificer && !card.sphere.served_by().iter().any(|&sphere| is(sphere)),
            card.is_bullet() && caster.guns.is_empty(),
            card.is_bullet() && caster.guns.first().is_some_and(|gun| gun.loaded.get() == 0),
            !card.materials.trim().is_empty() && caster.supply(&card.materials).is_none(),
            enough_gems
                && !Element::ALL[..gems as usize].iter().all(|&element| caster.wears(element)),
            level > LAST_LEVEL,
            card.resistance == Resistance::Unknown && !card.is_bullet(),
        ];
        Self(found.iter().rfold(0, |bits, &found| bits << 1 | u32::from(found)))
    }

    fn listed(self) -> impl Iterator<Item = &'static (&'static str, Severity, &'static str)> {
        PROBLEMS
            .iter()
            .enumerate()
            .filter(move |(bit, _)| self.0 >> bit & 1 == 1)
            .map(|(_, problem)| problem)
    }

    pub fn block(self) -> bool {
        self.0 != 0 && self.listed().any(|(_, severity, _)| *severity != Advice)
    }

    pub(super) fn raise(self, problems: &mut Problems) {
        for &(key, severity, reason) in self.listed() {
            match severity {
                Illegal => problems.illegal(key, reason),
                NotNow => problems.not_now(key, reason),
                Advice => problems.advise(key, reason),
            }
        }
    }
}
