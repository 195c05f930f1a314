//! A ritual under way: its stages, their rolls, and the exact chance of seeing it through.

use serde::{Deserialize, Serialize};

use super::quote::{self, final_bonus, stage_bonus};
use super::ritual_plan::{Enchanting, Preparation, RitualPlan, Share, Tally};
use super::roll::{LOWEST_SAFE_TOTAL, Odds};
use super::rulings::{self, OPEN_ENDED};
use super::verdict::Check;
use super::{
    Action, Caster, Casting, Circumstances, Craft, Flaw, Outlay, Points, Refusal, Sheet, Spell,
    cast, fumble, scene, verdict,
};
use crate::dice::Chance;
use crate::play::{Halt, HouseRules, Int, Ledger, List, MINUTE, Role, Tone, Turn, span, words};

pub const BLOCK_MINUTES: i32 = 15;
pub(super) const SURPRISE: &str =
    "Enchanting an item against its nature may have a surprise in store: ask the GM.";
/// The most rolls that one tap makes, so that a hopeless leader cannot roll for ever.
const ROLLS_AT_ONCE: usize = 300;

/// The blocks of casting in a ritual: one for each 100 Mana or part of it.
pub fn blocks(mana: i32) -> i32 {
    ((mana + 99) / 100).max(1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Stage {
    Site,
    Purification,
    /// Counted from 1.
    Casting(Int<1, 99_999>),
    FinalCheck,
}

/// The leader's Mana and Fatigue, and each helper's Mana.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Owed {
    mana: Points,
    fatigue: Points,
    shares: List<Points, 100>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ritual {
    pub spell: Spell,
    pub mana: Points,
    pub plan: RitualPlan,
    pub circumstances: Circumstances,
    /// `None` once the casting has begun.
    owed: Option<Owed>,
    pub stage: Stage,
    /// How much of this stage is done, in percent.
    pub done: Int<0, 99>,
    /// After a critical failure in the casting, until the GM says whether it can go on.
    pub broken: bool,
}

/// What is added to a ritual's rolls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bonuses {
    pub stage: Ledger,
    pub final_check: Ledger,
}

impl Ritual {
    pub fn stage_name(&self) -> String {
        match self.stage {
            Stage::Site => "Preparing the site".into(),
            Stage::Purification => "Purification".into(),
            Stage::Casting(block) => {
                format!("Casting, block {} of {}", block.get(), blocks(self.mana.get()))
            }
            Stage::FinalCheck => "Final check".into(),
        }
    }

    /// The Mana and Fatigue that the leader has yet to pay.
    pub(super) fn owed(&self) -> Outlay {
        let outlay = |owed: &Owed| Outlay { mana: owed.mana.get(), fatigue: owed.fatigue.get() };
        self.owed.as_ref().map(outlay).unwrap_or_default()
    }

    /// Who has yet to give what. It is empty once the casting has begun.
    pub fn shares(&self) -> Vec<Share> {
        let Some(owed) = &self.owed else { return Vec::new() };
        let helpers: Vec<i32> = owed.shares.iter().map(|share| share.get()).collect();
        self.plan.shares(owed.mana.get(), &helpers)
    }

    /// The action that rolls the next stage, or `all` that remain.
    pub fn rolling(&self, all: bool) -> Action {
        Action::RollRitual { all, circumstances: self.circumstances }
    }

    /// What one roll at this stage takes.
    pub fn stage_minutes(&self) -> i32 {
        let Preparation { site, purification } = self.plan.preparation(self.mana.get());
        match self.stage {
            Stage::Site => site,
            Stage::Purification => purification,
            Stage::Casting(_) => BLOCK_MINUTES,
            Stage::FinalCheck => 0,
        }
    }

    pub fn bonuses(&self, sheet: &Sheet, rules: &HouseRules) -> Bonuses {
        self.bonuses_in(self.circumstances, sheet, rules)
    }

    fn bonuses_in(
        &self,
        circumstances: Circumstances,
        sheet: &Sheet,
        rules: &HouseRules,
    ) -> Bonuses {
        let circumstances = self.plan.enchanting.waive(circumstances);
        let skill = sheet.crafts[Craft::Ritual];
        let attribute = sheet.attribute_bonus.get();
        let stage = stage_bonus(Craft::Ritual, skill, attribute, circumstances.modifier.get());
        let final_check = final_bonus(&stage, &self.spell, self.mana.get(), circumstances, rules);
        Bonuses { stage, final_check }
    }

    /// The chance of success from where it stands.
    pub fn chance(&self, sheet: &Sheet, rules: &HouseRules) -> Chance {
        let Bonuses { stage, final_check } = self.bonuses(sheet, rules);
        let all = blocks(self.mana.get());
        let (left, done) = match self.stage {
            Stage::Site | Stage::Purification => (all, 0),
            Stage::Casting(block) => (all - block.get() + 1, self.done.get()),
            Stage::FinalCheck => (0, 0),
        };
        let passes = Odds::new(rules.choice(&OPEN_ENDED))
            .at_least(quote::needed(&final_check, rules).total());
        let last = Prospects { success: passes, fumble: Chance::NEVER };
        odds(left, done, stage.total(), last, rules).success
    }

    fn next_stage(&self) -> Stage {
        match self.stage {
            Stage::Site => Stage::Purification,
            Stage::Purification => Stage::Casting(1.into()),
            Stage::Casting(block) if block.get() < blocks(self.mana.get()) => {
                Stage::Casting((block.get() + 1).into())
            }
            _ => Stage::FinalCheck,
        }
    }
}

/// The chances of success, and of reaching the fumble chart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospects {
    pub success: Chance,
    pub fumble: Chance,
}

/// A ritual's prospects with `blocks` of casting to go, the first of them `done` percent done,
/// given those of its `final_check`.
///
/// The preparations can always be done again, so only a critical failure in the casting can stop
/// it.
pub(super) fn odds(
    blocks: i32,
    done: i32,
    bonus: i32,
    final_check: Prospects,
    rules: &HouseRules,
) -> Prospects {
    if blocks <= 0 {
        return final_check;
    }
    let mut odds = Odds::new(rules.choice(&OPEN_ENDED));
    let critical = odds.under(LOWEST_SAFE_TOTAL - bonus).get();
    let reaches: Vec<f64> = (0..=100).map(|total| odds.at_least(total - bonus).get()).collect();
    // By the percentage still to do: the chance of finishing the block, and of a critical failure
    // first.
    let mut finishes = [1.0; 101];
    let mut breaks = [0.0; 101];
    for left in 1..=100 {
        finishes[left] = reaches[left];
        breaks[left] = critical;
        for total in 1..left {
            let exactly = reaches[total] - reaches[total + 1];
            finishes[left] += exactly * finishes[left - total];
            breaks[left] += exactly * breaks[left - total];
        }
    }
    let first = 100 - done as usize;
    let mut whole = finishes[first];
    let mut broken = breaks[first];
    for _ in 1..blocks {
        broken += whole * breaks[100];
        // However long the ritual, getting through stays possible.
        whole = (whole * finishes[100]).max(1e-200);
    }
    let outcome = |chance: Chance| (whole * chance.get(), whole * (1.0 - chance.get()));
    let (succeeds, fails) = outcome(final_check.success);
    let (fumbled, safe) = outcome(final_check.fumble);
    Prospects {
        success: Chance::of(succeeds, fails + broken),
        fumble: Chance::of(fumbled + broken, safe),
    }
}

pub(super) fn begin(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    mana: i32,
    fatigue: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if caster.ritual.is_some() {
        return Err(Refusal::RitualUnderWay.into());
    }
    let plan = casting.ritual.clone();
    let tally = Tally::new(caster, &plan, mana, rules);
    let time = plan.time(mana);
    turn.verdict(None, "The ritual begins", Tone::Plain);
    turn.event(&format!("It takes at least {}", span(i64::from(time.total()) * MINUTE)));
    turn.working(&tally.raised);
    turn.working(&time);
    let shares: Vec<Points> = tally.helpers.iter().map(|&share| share.into()).collect();
    caster.ritual = Some(Ritual {
        spell: spell.clone(),
        mana: mana.into(),
        plan,
        circumstances: casting.circumstances,
        owed: Some(Owed {
            mana: tally.leader.into(),
            fatigue: fatigue.into(),
            shares: shares.into(),
        }),
        stage: Stage::Site,
        done: 0.into(),
        broken: false,
    });
    Ok(())
}

fn take(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<Ritual, Halt<Refusal>> {
    let ritual = caster.ritual.take().ok_or(Refusal::NoRitual)?;
    turn.title(&format!("Ritual: {}", ritual.spell.title()));
    Ok(ritual)
}

pub(super) fn roll(
    caster: &mut Caster,
    all: bool,
    circumstances: Circumstances,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let mut ritual = take(caster, turn)?;
    if ritual.broken {
        return Err(Refusal::RitualBroken.into());
    }
    // The circumstances are this action's alone, so that correcting it leaves later rolls alone.
    let Bonuses { stage, final_check } = ritual.bonuses_in(circumstances, &caster.sheet, rules);
    if ritual.stage != Stage::FinalCheck {
        turn.working(&stage);
    }
    for rolled in 0..if all { ROLLS_AT_ONCE } else { 1 } {
        if ritual.stage == Stage::FinalCheck {
            turn.stage("Every stage is done");
            let check = Check::last(&final_check, ritual.plan.enchanting.waive(circumstances));
            if let Some(affected) = check.roll(caster, &ritual.spell, rules, turn)? {
                cast::take_effect(caster, &ritual.spell, &affected, None, rules, turn)?;
                if ritual.plan.enchanting == Enchanting::AgainstItsNature {
                    turn.event(SURPRISE);
                }
            }
            return Ok(());
        }
        if matches!(ritual.stage, Stage::Casting(_)) {
            match pay(caster, &mut ritual, rules, turn) {
                Ok(()) => {}
                Err(reason) if rolled == 0 => return Err(reason.into()),
                // The stages already rolled in this tap stand.
                Err(reason) => {
                    turn.event(&reason.to_string());
                    break;
                }
            }
        }
        roll_stage(caster, &mut ritual, &stage, rules, turn)?;
        if ritual.broken {
            break;
        }
    }
    caster.ritual = Some(ritual);
    Ok(())
}

/// RULING (Ritual Magic): totals add up until the stage is 100% done, and each roll takes the
/// stage's time again.
fn roll_stage(
    caster: &mut Caster,
    ritual: &mut Ritual,
    bonus: &Ledger,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let name = ritual.stage_name();
    let casting = matches!(ritual.stage, Stage::Casting(_));
    turn.stage(&format!("{name}, {}% done", ritual.done.get()));
    let total = verdict::roll_total(if casting { "Casting" } else { &name }, bonus, rules, turn)?;
    scene::pass_time(
        caster,
        i64::from(ritual.stage_minutes()) * MINUTE,
        Role::Detail,
        rules,
        turn,
    )?;
    let done = ritual.done.get() + total;
    let (outcome, tone) = if total >= LOWEST_SAFE_TOTAL {
        (format!("{}% done", done.min(100)), if done >= 100 { Tone::Good } else { Tone::Plain })
    } else if casting {
        ritual.broken = true;
        ("critical failure".into(), Tone::Dire)
    } else {
        ("critical failure, so purification starts afresh".into(), Tone::Bad)
    };
    turn.verdict(Some(total), &format!("{name}: {outcome}"), tone);
    turn.so_far(&format!("{name} rolled {}: {outcome}", words::number(total)));
    turn.entry.working.push(format!("{name}: total {}, {outcome}", words::number(total)));
    if ritual.broken {
        fumble::roll(caster, &ritual.spell, &[], rules, turn)?;
    } else if total < LOWEST_SAFE_TOTAL {
        // The site keeps what was done to it.
        if ritual.stage == Stage::Purification {
            ritual.done.set(0);
        }
    } else if done >= 100 {
        ritual.stage = ritual.next_stage();
        ritual.done.set(0);
    } else {
        ritual.done.set(done);
    }
    Ok(())
}

/// RULING (Ritual Magic): the Mana is drawn as the casting begins, and each being bears the Fatigue
/// of their own share.
fn pay(
    caster: &mut Caster,
    ritual: &mut Ritual,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Refusal> {
    let Some(Owed { mana, fatigue, shares }) = ritual.owed.clone() else { return Ok(()) };
    if mana > caster.mana && !ritual.spell.gm.overrules(Flaw::Mana) {
        return Err(Refusal::LeaderLacksMana { needed: mana.get(), left: caster.mana.get() });
    }
    let giving = || {
        let helpers = ritual.plan.helpers.with_ids().zip(shares.iter().map(|share| share.get()));
        helpers.filter(|(_, share)| *share > 0)
    };
    for ((id, helper), needed) in giving() {
        let left = caster.helper_mana(id, helper);
        if needed > left && !ritual.spell.gm.overrules(Flaw::Mana) {
            return Err(Refusal::HelperLacksMana { helper: helper.title().into(), needed, left });
        }
    }
    if !ritual.spell.gm.overrules(Flaw::Pouch) {
        ritual.plan.find_objects(caster)?;
    }
    ritual.owed = None;
    caster.pay(mana.get(), fatigue.get(), turn);
    for ((id, helper), share) in giving() {
        caster.set_helper_mana(id, helper, caster.helper_mana(id, helper) - share);
        let fatigue = rulings::share(share, 5, rules);
        turn.event_as(
            Role::Price,
            &format!("{} gives {share} Mana and loses {fatigue} Fatigue", helper.title()),
        );
    }
    for object in ritual.plan.objects.iter().filter(|object| !object.survives) {
        turn.event_as(
            Role::Price,
            &format!("{} × {} destroyed", object.title(), object.count.get()),
        );
        if let Some(rarity) = object.kind.rarity().filter(|_| object.from_pouch) {
            caster.take_from_pouch(&object.name, rarity, object.count.get());
        }
    }
    Ok(())
}

pub(super) fn resume(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    caster.ritual = Some(Ritual { broken: false, ..take(caster, turn)? });
    turn.verdict(None, "The GM lets it go on", Tone::Plain);
    Ok(())
}

pub(super) fn abandon(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    let unpaid = take(caster, turn)?.owed.is_some();
    turn.verdict(
        None,
        if unpaid { "Abandoned before any Mana was drawn" } else { "Abandoned, and its Mana lost" },
        Tone::Bad,
    );
    Ok(())
}
