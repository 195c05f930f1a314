//! What is done with a caster's belongings: buying them, contracts in Gems, and handling guns.

use super::scene::{fresh_round, wait};
use super::tables::{Element, GEM_PRICE, Holding, Stance, Ware};
use super::{Caster, Gamels, Gem, Refusal};
use crate::play::{Choice, HOUR, Halt, ItemId, Role, Turn};

type Played = Result<(), Halt<Refusal>>;

impl Ware {
    /// What it costs at the `typed` price, or else at the book's if it has one. RULING
    /// (Magispheres): decoration at least doubles the price of a small Magisphere, and is taken to
    /// do just that.
    pub fn price(self, typed: Option<Gamels>) -> Option<i32> {
        let price = typed.map(Gamels::get).or(self.book_price())?;
        Some(if self == Self::DecoratedSphere { 2 * price } else { price })
    }
}

/// Takes `price` from the purse, if the player counts their money.
fn pay(caster: &mut Caster, price: Option<i32>, turn: &mut Turn<'_>) -> Played {
    let Some(gamels) = &mut caster.purse else { return Ok(()) };
    let (price, purse) = (price.ok_or(Refusal::NoPrice)?, gamels.get());
    if price > purse {
        return Err(Refusal::TooDear { price, purse }.into());
    }
    gamels.shift(-price);
    turn.event_as(Role::Price, &format!("Purse {purse} → {} G", gamels.get()));
    Ok(())
}

pub(super) fn buy(
    caster: &mut Caster,
    ware: Ware,
    price: Option<Gamels>,
    turn: &mut Turn<'_>,
) -> Played {
    turn.title(&format!("Buy: {}", ware.name()));
    pay(caster, ware.price(price), turn)?;
    match ware {
        Ware::Implement => caster.stance[Stance::Implement] = true,
        Ware::Symbol => caster.stance[Stance::Symbol] = true,
        Ware::Gem => caster.spare_gems.shift(1),
        Ware::SmallSphere | Ware::DecoratedSphere => caster.stance[Stance::SmallSphere] = true,
        Ware::MediumSphere => caster.stance[Stance::MediumSphere] = true,
        Ware::LargeSphere => caster.stance[Stance::LargeSphere] = true,
    }
    Ok(())
}

/// Makes a contract in a spare Gem, or else in one that is bought for it.
pub(super) fn contract(caster: &mut Caster, element: Element, turn: &mut Turn<'_>) -> Played {
    if let Some(reason) = caster.contract_barred(element) {
        return Err(reason.into());
    }
    if caster.spare_gems.get() > 0 {
        caster.spare_gems.shift(-1);
        turn.event_as(Role::Price, "A spare Gem is used");
    } else {
        pay(caster, Some(GEM_PRICE), turn)?;
    }
    wait(caster, HOUR, turn);
    turn.title(&format!("Contract with {}", element.name()));
    turn.event("An unbroken hour in the fairy’s habitat");
    Ok(caster.gems.add(Gem { element, holding: Holding::Worn, cleaned: caster.clock })?)
}

pub(super) fn approve_loot(
    caster: &mut Caster,
    gem: Option<ItemId>,
    turn: &mut Turn<'_>,
) -> Played {
    turn.title("The GM approves a looted Gem");
    if let Some(id) = gem {
        let gem = caster.gems.item_mut(id).filter(|gem| gem.holding == Holding::Looted);
        let gem = gem.ok_or(Refusal::NoLoot)?;
        gem.holding = Holding::Worn;
        turn.event(&format!("The {} Gem is now worn", gem.element.name()));
    } else {
        caster.spare_gems.shift(1);
        turn.event("It is kept for your next contract");
    }
    Ok(())
}

pub(super) fn reload(caster: &mut Caster, gun: ItemId, turn: &mut Turn<'_>) -> Played {
    fresh_round(caster, turn);
    let gun = caster.guns.item_mut(gun).ok_or(Refusal::NoGun)?;
    let room = gun.magazine.get() - gun.loaded.get();
    let bullets = room.min(caster.spare_bullets.get());
    if bullets <= 0 {
        return Err(if room > 0 { Refusal::NoSpareBullets } else { Refusal::GunFull }.into());
    }
    gun.loaded.shift(bullets);
    caster.spare_bullets.shift(-bullets);
    caster.acted = true;
    turn.title(&format!("Reload {}", gun.name));
    turn.event(&format!("{} loaded, {} spare", gun.loaded.get(), caster.spare_bullets.get()));
    Ok(())
}

pub(super) fn take_in_hand(caster: &mut Caster, gun: ItemId, turn: &mut Turn<'_>) -> Played {
    let place = caster.guns.position(gun).ok_or(Refusal::GunGone)?;
    turn.title(&format!("Take {} in hand", caster.guns[place].title()));
    if place > 0 {
        lose_bullet(caster, turn);
        caster.guns.swap(0, place);
    }
    Ok(())
}

pub(super) fn remove_gun(caster: &mut Caster, gun: ItemId, turn: &mut Turn<'_>) -> Played {
    if caster.gun_in_hand() == Some(gun) {
        lose_bullet(caster, turn);
    }
    let gun = caster.guns.take(gun).ok_or(Refusal::GunGone)?;
    turn.title(&format!("Remove {}", gun.title()));
    Ok(())
}

/// The magic is in the gun that was in hand, and goes with it.
fn lose_bullet(caster: &mut Caster, turn: &mut Turn<'_>) {
    if let Some(bullet) = caster.bullet.take() {
        let lost = format!("{} is lost unfired, and its MP is not returned", bullet.spell.title());
        turn.event_as(Role::Mishap, &lost);
    }
}
