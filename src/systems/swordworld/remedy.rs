//! One tap to put right whatever blocks a card, where that is the player's to do.

use super::tables::{Stance, Ware};
use super::{Action, Card, Caster, Flaw, Gun, Supply};
use crate::play::{ItemId, ListFull, Name, Problems};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// It takes time and choices, so it is done under Scene.
    MakeContracts,
    CleanGems,
    Buy(Ware),
    EquipSphere(Stance),
    TakeUpGun,
    /// The player has the materials of that name for one casting.
    Materials(Name),
    Reload {
        gun: ItemId,
    },
}

impl Remedy {
    /// Those for the `problems` that block `card`.
    pub fn all(caster: &Caster, card: &Card, problems: &Problems) -> Vec<Self> {
        let blocks = |flaw: Flaw| {
            problems.iter().any(|problem| problem.key == flaw.into() && problem.blocks())
        };
        let mut remedies = Vec::new();
        for (flaw, ware) in [(Flaw::Implement, Ware::Implement), (Flaw::Symbol, Ware::Symbol)] {
            remedies.extend(blocks(flaw).then_some(Self::Buy(ware)));
        }
        if blocks(Flaw::Gems) {
            let dormant = caster.gems.iter().any(|gem| gem.is_dormant(caster.clock));
            remedies.push(if dormant { Self::CleanGems } else { Self::MakeContracts });
        }
        if blocks(Flaw::Sphere) {
            remedies.push(Self::EquipSphere(card.sphere.served_by()[0]));
        }
        if blocks(Flaw::Gun) {
            remedies.push(Self::TakeUpGun);
        }
        if blocks(Flaw::Materials) {
            remedies.push(Self::Materials(card.materials.clone()));
        }
        if blocks(Flaw::Empty) {
            remedies.extend(caster.gun_in_hand().map(|gun| Self::Reload { gun }));
        }
        remedies
    }

    /// Changes the caster by hand, or gives the action to play if it takes one.
    pub fn apply(self, caster: &mut Caster) -> Result<Option<Action>, ListFull> {
        match self {
            Self::MakeContracts => {}
            Self::CleanGems => caster.clean_gems(),
            Self::Buy(ware) => return Ok(Some(Action::Buy { ware, price: None })),
            Self::EquipSphere(sphere) => caster.stance[sphere] = true,
            Self::TakeUpGun => caster.guns.add(Gun::default())?,
            Self::Materials(name) => {
                caster.supplies.retain(|supply| supply.count.get() > 0);
                caster.supplies.add(Supply { name, count: 1.into() })?;
            }
            Self::Reload { gun } => return Ok(Some(Action::Reload { gun })),
        }
        Ok(None)
    }
}
