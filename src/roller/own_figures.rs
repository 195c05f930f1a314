//! What a caster brings to their game's own rolls: the figures that Cast would use.

use crate::formats::dice::Figure;
use crate::play::{Adviser, Ledger, LedgerId, Quote, System};
use crate::systems::conquest::{self, Conquest};
use crate::systems::leyline::{self, Leyline};
use crate::systems::rip::draw::Drawing;
use crate::systems::rip::{self, Rip};
use crate::systems::swordworld::odds::Amount;
use crate::systems::swordworld::{self, SwordWorld};
use crate::systems::titan::{self, TitanMagic};

pub trait OwnFigures: System {
    /// The caster's figures for the spell in the builder. One that the spell lacks is left out.
    fn own_figures(adviser: Adviser<'_, Self>) -> Vec<(Figure, i32)>;
}

fn quote<S: System>(Adviser { caster, spell, casting, rules }: Adviser<'_, S>) -> Quote {
    S::quote(caster, spell, casting, rules)
}

fn total(quote: &Quote, ledger: impl Into<LedgerId>) -> Option<i32> {
    quote.ledger(ledger).map(Ledger::total)
}

fn known(figures: &[(Figure, Option<i32>)]) -> Vec<(Figure, i32)> {
    figures.iter().filter_map(|&(figure, number)| Some((figure, number?))).collect()
}

impl OwnFigures for Conquest {
    fn own_figures(adviser: Adviser<'_, Self>) -> Vec<(Figure, i32)> {
        let quote = quote(adviser);
        let bonuses = [conquest::Total::CastingBonus, conquest::Total::FinalBonus];
        known(&[(Figure::Bonus, bonuses.into_iter().find_map(|bonus| total(&quote, bonus)))])
    }
}

impl OwnFigures for Leyline {
    fn own_figures(adviser: Adviser<'_, Self>) -> Vec<(Figure, i32)> {
        known(&[(Figure::Step, total(&quote(adviser), leyline::Total::Step))])
    }
}

impl OwnFigures for SwordWorld {
    fn own_figures(
        Adviser { caster, spell, casting, rules }: Adviser<'_, Self>,
    ) -> Vec<(Figure, i32)> {
        let swordworld::Working { quote, full, .. } =
            swordworld::Working::new(caster, spell, casting, rules);
        let magic_power = total(&quote, swordworld::Total::MagicPower).unwrap_or(0);
        let check = total(&quote, swordworld::Total::Check).unwrap_or(magic_power);
        let power = if let Amount::Rolled(power) = full { Some(power) } else { None };
        known(&[
            (Figure::MagicPower, Some(magic_power)),
            (Figure::CheckModifier, Some(check.saturating_sub(magic_power))),
            (Figure::Power, power.map(|power| power.power)),
            (Figure::Critical, power.map(|power| power.threshold)),
        ])
    }
}

impl OwnFigures for Rip {
    fn own_figures(adviser: Adviser<'_, Self>) -> Vec<(Figure, i32)> {
        let Adviser { caster, casting, rules, .. } = adviser;
        let drawing = Drawing::of(caster, casting.source);
        let drawn = drawing.rolled(casting.dice.get(), rules);
        known(&[
            (Figure::Level, total(&quote(adviser), rip::Total::Test)),
            (Figure::Drawn, (drawn > 0).then_some(drawn)),
            (Figure::ManaControl, Some(drawing.control(rules))),
        ])
    }
}

impl OwnFigures for TitanMagic {
    fn own_figures(adviser: Adviser<'_, Self>) -> Vec<(Figure, i32)> {
        known(&[(Figure::Skill, total(&quote(adviser), titan::Total::Skill))])
    }
}
