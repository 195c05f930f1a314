//! A card's cost, check and odds for one caster and casting.

use serde::{Deserialize, Serialize};

use super::casting::Stand;
use super::conditions::Hindrances;
use super::effects::InForce;
use super::odds::{Amount, Attempt, Odds};
use super::rulings::{EMPTY_CASTER, TAMER_IN_LEATHER};
use super::sheet::{CORE_RULES, Training};
use super::starters;
use super::tables::{Armour, Class, Feat, Purpose, Timing};
use super::{Aim, Card, Caster, Casting, Flaw, Metamagic, Score, Spell, Total, Underway, list};
use crate::dice::{Chance, Distribution, Power};
use crate::play::{Choice, HouseRules, Int, Ledger, Operation, Origin, Quote};

pub const METAMAGIC: Origin = Origin::inferred(
    "The chapter gives feats no figures. These are confirmed only for edition 2.5.",
);

const LASTING: &str = "Lasting spells";

/// All that a card's price and odds depend on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    training: Training,
    intelligence: Score,
    armour: Armour,
    accuracy: Score,
    gun_critical: Int<3, 13>,
    aim: Aim,
    metamagic: Metamagic,
    hindrances: Hindrances,
    #[serde(default)]
    in_force: Option<InForce>,
    #[serde(default)]
    extra_mp: Int<0, 999>,
}

impl Figures {
    pub fn of(caster: &Caster, card: &Card, casting: &Casting) -> Self {
        Self::after(caster.delay(card), caster, card, casting)
    }

    /// The figures for dice that are rolled `delay` seconds from now.
    fn after(delay: i64, caster: &Caster, card: &Card, casting: &Casting) -> Self {
        Self {
            metamagic: casting.metamagic_for(card),
            hindrances: Hindrances::of(caster, card, casting),
            extra_mp: casting.extra_mp,
            ..Self::in_class(caster, card.class, casting, delay)
        }
    }

    /// The figures that hold for every card of `class` with that [`Caster::delay`].
    pub(super) fn in_class(caster: &Caster, class: Class, casting: &Casting, delay: i64) -> Self {
        Self {
            training: caster.sheet.classes[class],
            intelligence: caster.sheet.intelligence,
            armour: if caster.is_transformed() { Armour::None } else { caster.armour },
            accuracy: caster.sheet.accuracy().into(),
            gun_critical: caster
                .guns
                .first()
                .map_or(Power::USUAL_THRESHOLD.into(), |gun| gun.critical),
            aim: casting.first_aim(),
            metamagic: Metamagic::default(),
            hindrances: Hindrances::default(),
            in_force: InForce::of(caster, casting, delay),
            extra_mp: 0.into(),
        }
    }

    fn extra_mp(&self, card: &Card) -> i32 {
        self.extra_mp.get().min(card.spare_mp())
    }

    fn in_force(&self) -> InForce {
        self.in_force.unwrap_or_default()
    }

    pub(super) fn magic_power(&self) -> i32 {
        (self.training.magic_power(self.intelligence) + self.in_force().magic_power.get()).max(0)
    }

    /// What lasting spells add to the damage that `card` deals.
    fn extra_damage(&self, card: &Card) -> i32 {
        if card.purpose == Purpose::Damage { self.in_force().damage.get() } else { 0 }
    }

    /// What MP Save takes off before Metamagic: 1, but never the last point.
    pub(super) fn saving(&self, card: &Card) -> i32 {
        (self.training.mp_save && card.mp.get() + self.extra_mp(card) > 1).into()
    }

    pub(super) fn amount(
        &self,
        card: &Card,
        magic_power: i32,
        assured: bool,
        full: bool,
    ) -> Amount {
        let added = (magic_power + card.to_amount.get() + self.extra_damage(card)).max(0);
        let mut gun_critical = self.gun_critical;
        if gun_critical.get() != Power::NO_CRITICALS {
            gun_critical.shift(card.to_critical.get());
        }
        Amount::of(card, added, gun_critical.get(), assured, full)
    }

    /// The bonus on the check, before the GM's word.
    pub(super) fn check(&self, card: &Card, magic_power: i32, rules: &HouseRules) -> Ledger {
        let mut check = Ledger::new(Total::Check, "+ 2d6");
        if card.is_bullet() {
            check.add("Marksman level and Dexterity bonus", self.accuracy.get());
            check.add_any(LASTING, self.in_force().accuracy.get(), Origin::BOOK);
        } else {
            check.add("Magic Power", magic_power);
            let penalty = armour_penalty(self.armour, card.class, rules);
            check.add_any(self.armour.name(), penalty.amount, penalty.origin);
            check.add_any(LASTING, self.in_force().checks.get(), Origin::BOOK);
        }
        check.add_any("The card", card.to_check.get(), Origin::BOOK);
        check.add_any("Modifier", self.aim.modifier.get(), Origin::GM);
        check
    }
}

/// What armour does to a check.
pub(super) struct Penalty {
    pub amount: i32,
    pub origin: Origin,
}

pub(super) fn armour_penalty(armour: Armour, class: Class, rules: &HouseRules) -> Penalty {
    let book = |amount| Penalty { amount, origin: Origin::BOOK };
    match armour {
        Armour::None => book(0),
        Armour::HardLeather if class == Class::FairyTamer && rules.departs(&TAMER_IN_LEATHER) => {
            Penalty {
                amount: Class::Sorcerer.art().in_leather,
                origin: rules.origin(&TAMER_IN_LEATHER),
            }
        }
        Armour::HardLeather => book(class.art().in_leather),
        Armour::Metal => book(class.art().in_metal),
    }
}

/// A quote, with the figures that casting and the charts need.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub quote: Quote,
    pub card: Card,
    pub attempt: Attempt,
    /// How the first target meets the spell.
    pub stand: Stand,
    pub odds: Odds,
    pub full: Amount,
    pub resisted: Amount,
    /// The part of the cost that a mako stone pays.
    pub from_stone: i32,
}

impl Working {
    pub fn new(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Self {
        let card = list::card_of(spell, rules);
        let mut working = Self::priced(&Figures::of(caster, &card, casting), spell, card, rules);
        let quote = &mut working.quote;
        let from_stone = casting.stone_share(caster, quote.cost);
        if from_stone > 0 {
            let mut own = Ledger::new(Total::OwnMp, "MP");
            own.add("Cost", quote.cost);
            own.add("From the mako stone", -from_stone);
            quote.ledgers.push(own);
        }
        let mp = caster.mp.get();
        let own = quote.cost - from_stone;
        if !can_pay(mp, own, from_stone, rules) {
            let short = format!(
                "It needs {own} MP of yours and {mp} is left. Rest, or pay from one mako stone."
            );
            quote
                .problems
                .not_now(Flaw::Mp, if own > mp { &short } else { "At 0 MP no spell can be cast." });
            quote.problems.settle(&spell.gm);
        }
        working.from_stone = from_stone;
        working
    }

    /// For a spell that has been paid for, and is rolled at once.
    pub(super) fn underway(caster: &Caster, underway: &Underway, rules: &HouseRules) -> Self {
        let Underway { spell, casting, .. } = underway;
        let card = list::card_of(spell, rules);
        Self::priced(&Figures::after(0, caster, &card, casting), spell, card, rules)
    }

    /// Everything but the payment, which a link knows nothing of.
    pub(super) fn priced(figures: &Figures, spell: &Spell, card: Card, rules: &HouseRules) -> Self {
        let mut cost = Ledger::new(Total::Cost, "MP");
        cost.add("The card", card.mp.get()).origin(starters::provenance(&spell.name, &card).origin);
        cost.add_any("More MP, by your choice", figures.extra_mp(&card), Origin::BOOK);
        cost.add_any("MP Save", -figures.saving(&card), METAMAGIC);
        for &feat in Feat::ALL.iter().filter(|&&feat| figures.metamagic.has(feat)) {
            let typed = matches!(feat, Feat::Area | Feat::Other);
            cost.times(feat.name(), figures.metamagic.times(feat)).origin(if typed {
                Origin::GM
            } else {
                METAMAGIC
            });
        }
        let mut magic_power = figures.training.ledger(card.class, figures.intelligence);
        magic_power.add_any(LASTING, figures.in_force().magic_power.get(), Origin::BOOK);
        for ledger in [&mut cost, &mut magic_power] {
            ledger.settle(&spell.gm);
            ledger.limit("Never below nothing", Operation::AtLeast(0), CORE_RULES);
        }
        let mut check = figures.check(&card, magic_power.total(), rules);
        check.settle(&spell.gm);

        let attempt = Attempt::new(&card, check.total(), figures.metamagic.has(Feat::Accuracy));
        let stand = figures.aim.meets(&card, figures.in_force().contested);
        let odds = attempt.odds(stand);
        let assured = figures.metamagic.has(Feat::PowerAssurance);
        let [full, resisted] =
            [true, false].map(|full| figures.amount(&card, magic_power.total(), assured, full));
        let summary = [Some(card.rank()), Some(card.summary()), stand.figure()];
        let mut damage = Ledger::new(Total::Damage, "");
        if figures.extra_damage(&card) != 0 {
            damage.add("Magic Power", magic_power.total());
            damage.add_any("The card", card.to_amount.get(), Origin::BOOK);
            damage.add(LASTING, figures.extra_damage(&card));
            damage.limit("Never below nothing", Operation::AtLeast(0), CORE_RULES);
        }
        let mut quote = Quote {
            summary: summary.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            cost: cost.total(),
            chance: (stand != Stand::Secret).then(|| odds.chance()),
            danger: Some(Chance::new(odds.failed)),
            ledgers: vec![cost, magic_power],
            ..Quote::default()
        };
        if card.timing != Timing::Minor {
            quote.ledgers.insert(1, check);
        }
        quote.ledgers.extend((!damage.lines().is_empty()).then_some(damage));
        figures.hindrances.raise(&card, &mut quote.problems);
        for &feat in Feat::ALL.iter().filter(|&&feat| figures.metamagic.has(feat)) {
            if let Some(warning) = feat.warning(&card) {
                quote.problems.advise(Flaw::Idle, &warning);
            }
        }
        quote.problems.settle(&spell.gm);
        Self { quote, card, attempt, stand, odds, full, resisted, from_stone: 0 }
    }

    /// The MP that `caster` would have left, which is below 0 if they cannot pay.
    pub fn mp_after(&self, caster: &Caster) -> i32 {
        caster.mp.get() - (self.quote.cost - self.from_stone)
    }

    /// The damage or healing that the first target takes, counting failures as 0.
    pub fn distribution(&self) -> Distribution {
        let mut all = Distribution::default();
        let Odds { full, resisted, failed } = self.odds;
        for (amount, chance) in
            [(self.full, full), (self.resisted, resisted), (Amount::NOTHING, failed)]
        {
            all.mix(&amount.distribution(), chance);
        }
        all
    }

    pub fn mean(&self) -> f64 {
        self.odds.mean(self.full.mean(), self.resisted.mean())
    }
}

/// Whether a caster with `mp` can pay their `own` share, beside what a stone gives.
pub(super) fn can_pay(mp: i32, own: i32, from_stone: i32, rules: &HouseRules) -> bool {
    // RULING (MP Consumption): at 0 MP a stone can still pay the whole cost.
    own <= mp && (mp > 0 || (from_stone > 0 && !rules.departs(&EMPTY_CASTER)))
}
