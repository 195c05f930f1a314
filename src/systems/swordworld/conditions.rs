//! What stands between a caster and a card, apart from its cost.

use serde::{Deserialize, Serialize};

use super::tables::{Class, Element, Feat, LAST_LEVEL, Stance, gems_at};
use super::{Card, Caster, Casting, Flaw};
use crate::play::Severity::{self, Advice, Illegal, NotNow};
use crate::play::{Choice, Problems};

struct Condition {
    flaw: Flaw,
    severity: Severity,
    reason: &'static str,
}

/// A link holds these by position, so the list may only grow at its end.
const CONDITIONS: &[Condition] = &[
    Condition { flaw: Flaw::Class, severity: NotNow, reason: "You have none." },
    Condition { flaw: Flaw::Level, severity: NotNow, reason: "Yours is lower." },
    Condition {
        flaw: Flaw::Race,
        severity: Illegal,
        reason: "Tabbits and Runefolk cannot be Priests, nor Runefolk Fairy Tamers.",
    },
    Condition {
        flaw: Flaw::God,
        severity: NotNow,
        reason: "Only Priests of this card’s god are granted it.",
    },
    Condition {
        flaw: Flaw::Feat,
        severity: NotNow,
        reason: "You lack a Metamagic feat that this cast uses.",
    },
    Condition {
        flaw: Flaw::Favour,
        severity: NotNow,
        reason: "A god’s special spells are lost along with that god’s favour.",
    },
    Condition {
        flaw: Flaw::Speech,
        severity: NotNow,
        reason: "Every spell needs unhindered speech.",
    },
    Condition {
        flaw: Flaw::Arms,
        severity: NotNow,
        reason: "Truespeech and Spiritualism need free arms.",
    },
    Condition {
        flaw: Flaw::Implement,
        severity: NotNow,
        reason: "Truespeech and Spiritualism need an Implement (about 100 G) in hand. One serves \
                 both.",
    },
    Condition {
        flaw: Flaw::Symbol,
        severity: NotNow,
        reason: "Divine Magic needs a Holy Symbol (100 G), or the prayers of fellow worshippers.",
    },
    Condition {
        flaw: Flaw::Gems,
        severity: NotNow,
        reason: "Wear more contracted, cleaned Gems: 2 for a level 1 spell, 4 for level 2, 6 \
                 above.",
    },
    Condition {
        flaw: Flaw::Sphere,
        severity: NotNow,
        reason: "Magitech needs a Magisphere in an accessory slot, of the card’s size if it has \
                 one.",
    },
    Condition { flaw: Flaw::Gun, severity: NotNow, reason: "A bullet spell needs a gun in hand." },
    Condition { flaw: Flaw::Empty, severity: NotNow, reason: "The gun is empty. Reload it first." },
    Condition {
        flaw: Flaw::Materials,
        severity: NotNow,
        reason: "You have none of the materials that this spell uses up.",
    },
    Condition {
        flaw: Flaw::Elements,
        severity: Advice,
        reason: "The book lists Wind and Light, then Fire and Earth, then Water and Darkness. Your \
                 Gems differ.",
    },
    Condition {
        flaw: Flaw::Beyond,
        severity: Advice,
        reason: "The source chapter stops at level 6. Check your book for rules of higher levels.",
    },
    Condition {
        flaw: Flaw::Resistance,
        severity: Advice,
        reason: "This card does not say what resisting does. Choose it from your book.",
    },
    Condition {
        flaw: Flaw::Targets,
        severity: NotNow,
        reason: "That many targets need the feat Metamagic/Targets. If the card covers an area, \
                 give its number as Target, under More of the card.",
    },
    Condition {
        flaw: Flaw::Bullet,
        severity: NotNow,
        reason: "One bullet hits one target, unless its card gives more.",
    },
    Condition {
        flaw: Flaw::Slots,
        severity: NotNow,
        reason: "Each Magisphere takes an accessory slot, and you wear more than you have slots.",
    },
    Condition {
        flaw: Flaw::Ended,
        severity: NotNow,
        reason: "A spell that you chose to dispel will be over by then. Remove it from the \
                 targets.",
    },
];

/// A bit for each of [`CONDITIONS`], so that many cards can be checked quickly and a link can carry
/// the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindrances(u32);

impl Hindrances {
    pub fn of(caster: &Caster, card: &Card, casting: &Casting) -> Self {
        let Casting { metamagic, targets, .. } = casting;
        let sheet = &caster.sheet;
        let class = card.class;
        let level = card.level.get();
        let is = |stance| caster.stance[stance];
        // RULING (Conditions of Spellcasting): Alternate Form waives speech and gestures for every
        // class, but no class's focus.
        let hindered = |stance| is(stance) && !caster.is_transformed();
        let wizardry = matches!(class, Class::Sorcerer | Class::Conjurer);
        // RULING (Faith and Specialized Divine Magic): losing favour costs only the special spells.
        let special = class == Class::Priest && !card.god.trim().is_empty();
        // RULING (Summoning a Fairy): the spell's level sets the number of Gems, and the table's
        // elements are only advice.
        let gems = gems_at(level);
        let fairy = class == Class::FairyTamer;
        let enough_gems = fairy && caster.gems_worn() >= gems;
        let found = |flaw| match flaw {
            Flaw::Class => sheet.level(class) == 0,
            Flaw::Level => (1..level).contains(&sheet.level(class)),
            Flaw::Race => !sheet.race.may_be(class),
            Flaw::God => !card.is_granted_by(&sheet.god),
            Flaw::Feat => metamagic.0.iter().any(|declared| !sheet.feats[declared.feat]),
            Flaw::Favour => special && is(Stance::Disfavoured),
            Flaw::Speech => hindered(Stance::Silenced),
            Flaw::Arms => wizardry && hindered(Stance::Bound),
            Flaw::Implement => wizardry && !is(Stance::Implement),
            Flaw::Symbol => {
                class == Class::Priest && !is(Stance::Symbol) && !is(Stance::Worshippers)
            }
            Flaw::Gems => fairy && !enough_gems,
            Flaw::Sphere => {
                class == Class::Artificer
                    && !card.sphere.served_by().iter().any(|&sphere| is(sphere))
            }
            Flaw::Gun => card.is_bullet() && caster.guns.is_empty(),
            Flaw::Empty => caster.guns.first().is_some_and(|gun| gun.loaded.get() < card.bullets()),
            Flaw::Materials => {
                !card.materials.trim().is_empty() && caster.supply(&card.materials).is_none()
            }
            Flaw::Elements => {
                enough_gems
                    && !Element::ALL[..gems as usize].iter().all(|&element| caster.wears(element))
            }
            Flaw::Beyond => level > LAST_LEVEL,
            Flaw::Resistance => card.lacks_resistance(),
            Flaw::Targets => {
                !sheet.feats[Feat::Targets]
                    && !metamagic.has(Feat::Targets)
                    && casting.targets_multiplier(card) > 1
            }
            Flaw::Bullet => card.is_bullet() && targets.len() > card.most_targets(),
            Flaw::Slots => class == Class::Artificer && caster.slots_for_gems() < 0,
            Flaw::Ended => targets.iter().filter_map(|target| target.effect).any(|id| {
                let then = caster.clock.after(caster.delay(card));
                caster.effects.item(id).is_none_or(|effect| effect.lasting.expired(then))
            }),
            // These are found as the card is priced and paid for.
            Flaw::Mp | Flaw::Idle => false,
        };
        let bits = CONDITIONS.iter().enumerate().filter(|(_, condition)| found(condition.flaw));
        Self(bits.map(|(bit, _)| 1 << bit).sum())
    }

    fn listed(self) -> impl Iterator<Item = &'static Condition> {
        let set = CONDITIONS.iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1);
        set.map(|(_, condition)| condition)
    }

    pub fn block(self) -> bool {
        self.0 != 0 && self.listed().any(|condition| condition.severity != Advice)
    }

    pub(super) fn raise(self, card: &Card, problems: &mut Problems) {
        for condition in self.listed() {
            let reason = match (condition.flaw, card.bullets()) {
                (Flaw::Class | Flaw::Level, _) => {
                    let (class, level) = (card.class.name(), card.level.get());
                    &format!("It needs {class} level {level}. {}", condition.reason)
                }
                (Flaw::Empty, bullets @ 2..) => {
                    &format!("This shot takes {bullets} loaded bullets. Reload first.")
                }
                _ => condition.reason,
            };
            problems.raise(condition.flaw.into(), condition.severity, reason);
        }
    }
}
