//! Planning a ritual: who and what gives the Mana, within every cap, and how long it takes.

use serde::{Deserialize, Serialize};

use super::components::Rarity;
use super::rulings::HELPER_TOTAL;
use super::{Caster, Circumstances, Craft, Flaw, Points, Refusal, Spell, Stock, Total, ritual};
use crate::choices;
use crate::dice::typed::same_name;
use crate::play::{
    HouseRules, Int, Ledger, List, ListFull, Name, Operation, Origin, Quote, least, words,
};

const PER_HUNDRED: Origin = Origin::inferred(
    "All three times go by each 100 Mana or part of it, and participants are purified in turn.",
);

/// A participant besides the leader. They need no sheet, and no skill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helper {
    pub name: Name,
    /// Their maximum Mana.
    pub mana: Points,
    /// What they came with, if less. [`Caster::helper_mana`] gives what they have now.
    pub left: Option<Points>,
    pub willing: bool,
}

/// The maximum Mana that a new helper is taken to have.
const USUAL_HELPER_MANA: i32 = 40;

impl Helper {
    /// A willing helper of ordinary Mana, yet to be named.
    pub fn blank() -> Self {
        Self::new("", USUAL_HELPER_MANA)
    }

    pub fn new(name: &str, mana: i32) -> Self {
        Self { name: name.into(), mana: mana.into(), left: None, willing: true }
    }

    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Helper")
    }

    /// The most that they can give beside a leader who gives `leader`.
    pub fn most(&self, leader: i32, rules: &HouseRules) -> i32 {
        let left = self.left.unwrap_or(self.mana).get();
        let total = if rules.departs(&HELPER_TOTAL) { left } else { self.mana.get() };
        if self.willing { (total / 2).min(left).min(leader) } else { 0 }
    }
}

choices! {
    /// An enchanted object has no rarity; it gives its own figure.
    pub enum ObjectKind: rarity -> Option<Rarity> {
        Common = "Common" => Some(Rarity::Common),
        Rare = "Rare" => Some(Rarity::Rare),
        Exotic = "Exotic" => Some(Rarity::Exotic),
        Enchanted = "Enchanted" => None,
    }
}

impl From<Rarity> for ObjectKind {
    fn from(rarity: Rarity) -> Self {
        match rarity {
            Rarity::Common => Self::Common,
            Rarity::Rare => Self::Rare,
            Rarity::Exotic => Self::Exotic,
        }
    }
}

/// The Mana in an enchanted object, unless the GM gives a figure.
pub const ENCHANTED_MANA: i32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub name: Name,
    pub kind: ObjectKind,
    pub count: Int<1, 999>,
    pub gm_mana: Option<Int<0, 9999>>,
    pub from_pouch: bool,
    /// Objects are destroyed unless the GM says otherwise.
    pub survives: bool,
}

impl Object {
    /// That many of a component, to be taken from the pouch.
    pub fn from_stock(stock: &Stock, count: i32) -> Self {
        Self {
            name: stock.name.clone(),
            kind: stock.rarity.into(),
            count: count.into(),
            from_pouch: true,
            ..Self::default()
        }
    }

    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Object")
    }

    pub fn mana(&self) -> i32 {
        self.count.get()
            * self.kind.rarity().map_or(self.gm_mana.map_or(ENCHANTED_MANA, Int::get), Rarity::mana)
    }
}

choices! {
    /// Whether the ritual enchants an item, and how that suits the item's nature.
    pub enum Enchanting {
        Nothing = "No item",
        WithItsNature = "An item, with its nature",
        AgainstItsNature = "An item, against its nature",
    }
}

impl Enchanting {
    /// An item does not resist being made more of what it is.
    pub fn waive(self, circumstances: Circumstances) -> Circumstances {
        let resistance =
            if self == Self::WithItsNature { Some(0.into()) } else { circumstances.resistance };
        Circumstances { resistance, ..circumstances }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RitualPlan {
    /// `None` to give as little as will do.
    pub leader: Option<Points>,
    pub helpers: List<Helper, 100>,
    pub objects: List<Object, 100>,
    /// `None` for the book's time, which is for one person working alone.
    pub site_minutes: Option<Int<0, 999_999>>,
    pub enchanting: Enchanting,
}

/// The minutes that come before the casting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preparation {
    pub site: i32,
    /// For everyone, in turn.
    pub purification: i32,
}

/// The book's time for preparing the site of a ritual of that much Mana.
pub fn usual_site_minutes(mana: i32) -> i32 {
    15 * ritual::blocks(mana)
}

impl RitualPlan {
    /// Gives the ritual one more of that component from the pouch.
    pub fn add_from_pouch(&mut self, stock: &Stock) -> Result<(), ListFull> {
        let added = Object::from_stock(stock, 1);
        let same = |object: &&mut Object| {
            object.from_pouch && object.kind == added.kind && object.name == added.name
        };
        match self.objects.iter_mut().find(same) {
            Some(object) => object.count.shift(1),
            None => self.objects.add(added)?,
        }
        Ok(())
    }

    pub fn preparation(&self, mana: i32) -> Preparation {
        let blocks = ritual::blocks(mana);
        let participants = 1 + self.helpers.iter().filter(|helper| helper.willing).count() as i32;
        Preparation {
            site: self.site_minutes.map_or(usual_site_minutes(mana), Int::get),
            purification: 10 * blocks * participants,
        }
    }

    /// The least time that the ritual can take.
    pub fn time(&self, mana: i32) -> Ledger {
        let Preparation { site, purification } = self.preparation(mana);
        let blocks = ritual::blocks(mana);
        let mut time = Ledger::new(Total::ShortestTime, "minutes");
        time.add("Preparing the site", site).origin(if self.site_minutes.is_some() {
            Origin::GM
        } else {
            PER_HUNDRED
        });
        time.add("Purifying everyone", purification).origin(PER_HUNDRED);
        time.add(
            &format!("Casting, {}", words::count(blocks, "block")),
            ritual::BLOCK_MINUTES * blocks,
        )
        .origin(PER_HUNDRED);
        time
    }

    /// The most that all the beings can give when the leader gives `leader`.
    pub fn most_from_beings(&self, leader: i32, rules: &HouseRules) -> i32 {
        leader + self.helpers.iter().map(|helper| helper.most(leader, rules)).sum::<i32>()
    }

    /// Names an object that is to come from the pouch but is not in it.
    pub(super) fn find_objects(&self, caster: &Caster) -> Result<(), Refusal> {
        for object in self.objects.iter().filter(|object| object.from_pouch) {
            let same = |other: &&Object| {
                other.from_pouch
                    && other.kind == object.kind
                    && same_name(&other.name, &object.name)
            };
            let wanted: i32 = self.objects.iter().filter(same).map(|other| other.count.get()).sum();
            if object
                .kind
                .rarity()
                .is_some_and(|rarity| caster.in_pouch(&object.name, rarity) < wanted)
            {
                return Err(Refusal::NotInPouch { component: object.title().into() });
            }
        }
        Ok(())
    }

    /// Gives a new `name` to the objects that are to come from that `stock`.
    pub(super) fn rename_objects(&mut self, stock: &Stock, name: &Name) {
        for object in self.objects.iter_mut().filter(|object| object.from_pouch) {
            if object.kind.rarity().is_some_and(|rarity| stock.is(&object.name, rarity)) {
                object.name.clone_from(name);
            }
        }
    }

    fn object_mana(&self) -> i32 {
        self.objects.iter().map(Object::mana).sum()
    }

    /// Who gives what: the `leader`, each of the `helpers` who gives any, then all the objects.
    pub fn shares(&self, leader: i32, helpers: &[i32]) -> Vec<Share> {
        let beings = leader + helpers.iter().sum::<i32>();
        let objects = ("The objects", self.object_mana().min(most_from_objects(beings)));
        let named = self.helpers.iter().map(Helper::title).zip(helpers.iter().copied());
        let others = named.chain([objects]).filter(|(_, mana)| *mana > 0);
        let all = [("You", leader)].into_iter().chain(others);
        all.map(|(giver, mana)| Share { giver: giver.into(), mana }).collect()
    }
}

/// One part of a ritual's Mana.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub giver: String,
    pub mana: i32,
}

/// The most that objects can give beside beings who give `beings`.
pub fn most_from_objects(beings: i32) -> i32 {
    2 * beings
}

/// What everyone gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub leader: i32,
    /// A share for each of the plan's helpers.
    pub helpers: Vec<i32>,
    pub raised: Ledger,
}

impl Tally {
    /// Shares out `cost`: the objects give all that they may, and the helpers as evenly as they
    /// can.
    pub fn new(caster: &Caster, plan: &RitualPlan, cost: i32, rules: &HouseRules) -> Self {
        let plan = &caster.with_helper_mana(plan);
        let objects = plan.object_mana();
        let from_beings = (cost - objects).max((cost + 2) / 3);
        let mut enough = |leader| plan.most_from_beings(leader, rules) >= from_beings;
        let leader = plan.leader.map_or_else(|| least(caster.mana.get(), &mut enough), Int::get);

        let wanted = (from_beings - leader).max(0);
        let level =
            least(leader, &mut |level| plan.most_from_beings(level, rules) - level >= wanted);
        let mut spare = plan.most_from_beings(level, rules) - level - wanted;
        let mut raised = Ledger::new(Total::ManaRaised, "Mana");
        raised.add("You, leading", leader);
        let mut helpers = Vec::new();
        for helper in &plan.helpers {
            let mut share = helper.most(level, rules);
            if spare > 0 && share == level {
                share -= 1;
                spare -= 1;
            }
            let label = format!("{} (at most {})", helper.title(), helper.most(leader, rules));
            raised.add(&label, share).origin(rules.origin(&HELPER_TOTAL));
            helpers.push(share);
        }
        let beings = raised.total();
        for object in &plan.objects {
            let typed = object.gm_mana.is_some() && object.kind == ObjectKind::Enchanted;
            let label = format!("{} × {}", object.title(), object.count.get());
            raised.add(&label, object.mana()).origin(if typed { Origin::GM } else { Origin::BOOK });
        }
        let ceiling = Operation::AtMost(beings + most_from_objects(beings));
        raised.limit("Objects give at most twice what beings do", ceiling, Origin::BOOK);
        Self { leader, helpers, raised }
    }

    /// Adds the plan's ledgers and problems to `quote`.
    pub(super) fn check(
        &self,
        caster: &Caster,
        spell: &Spell,
        plan: &RitualPlan,
        quote: &mut Quote,
    ) {
        let cost = quote.cost;
        let raised = self.raised.total();
        let problems = &mut quote.problems;
        if caster.ritual.is_some() {
            problems.not_now(
                Flaw::Busy,
                "A ritual is already under way. Finish or abandon it on the Scene page.",
            );
        }
        if !caster.knows_ritual(&spell.design) {
            problems.not_now(
                Flaw::Unknown,
                "A ritual cannot be improvised. Learn or research it first.",
            );
        }
        if caster.sheet.crafts[Craft::Channeling].get() == 0 {
            problems.not_now(Flaw::Channeling, "A ritual’s leader needs Channeling.");
        }
        if self.leader > caster.mana.get() {
            problems.not_now(
                Flaw::Mana,
                &format!("You cannot give {} Mana with {} left.", self.leader, caster.mana.get()),
            );
        }
        if raised < cost {
            problems.not_now(
                Flaw::Raised,
                &format!(
                    "The ritual needs {cost} Mana and raises {raised}. Add helpers or objects."
                ),
            );
        } else if raised > cost {
            problems.advise(
                Flaw::Surplus,
                &format!("{} Mana more than the ritual needs will be lost.", raised - cost),
            );
        }
        for helper in plan.helpers.iter().filter(|helper| !helper.willing) {
            problems.advise(
                Flaw::Unwilling,
                &format!("{} is unwilling, so takes no part.", helper.title()),
            );
        }
        if let Err(reason) = plan.find_objects(caster) {
            problems.not_now(Flaw::Pouch, &reason.to_string());
        }
        if plan.enchanting == Enchanting::AgainstItsNature {
            problems.advise(Flaw::Nature, ritual::SURPRISE);
        }
        quote.ledgers.extend([self.raised.clone(), plan.time(cost)]);
    }
}
