//! Casting in its two steps: putting mana into the spell, then the test.

use serde::{Deserialize, Serialize};

use super::caster::Precedent;
use super::draw::{self, Drawn};
use super::tables::{Duration, Surplus};
use super::wager::{Figures, Wager, rolled_skill};
use super::{
    Caster, Casting, Circumstances, Mana, Refusal, Spell, counter, leak, quote, ritual, scene,
    success,
};
use crate::play::{Choice, Clock, GmCalls, Halt, HouseRules, List, Role, Tone, Turn, words};

/// A spell that awaits its test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weaving {
    pub spell: Spell,
    pub figures: Figures,
    /// What it holds or, for a ritual, will hold.
    pub mana: Mana,
    /// The dice that were drawn into it.
    pub faces: List<u32, 50>,
    pub began: Clock,
}

/// What may still change once a spell has its mana, until its test.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub circumstances: Circumstances,
    pub gm: GmCalls,
}

impl Weaving {
    pub fn terms(&self) -> Terms {
        Terms { circumstances: self.figures.casting.circumstances, gm: self.spell.gm.clone() }
    }

    pub fn set_terms(&mut self, terms: &Terms) {
        self.figures.casting.circumstances = terms.circumstances;
        self.spell.gm = terms.gm.clone();
    }

    /// Whether the builder still holds it, as `spell` and `casting`. A spell that is opened afresh
    /// is no ritual, so a ritual keeps its terms while the caster does other things.
    pub fn is_built(&self, spell: &Spell, casting: &Casting) -> bool {
        self.figures.casting.ritual == casting.ritual
            && self.spell.id == spell.id
            && self.spell.design == spell.design
    }

    /// As it would be tested now. While the builder still holds it as `spell` and `casting`, the
    /// modifiers and GM's calls made there count.
    pub fn as_built(&self, spell: &Spell, casting: &Casting) -> Self {
        let mut weaving = self.clone();
        if self.is_built(spell, casting) {
            weaving
                .set_terms(&Terms { circumstances: casting.circumstances, gm: spell.gm.clone() });
        }
        weaving
    }

    /// Who may have noticed its draw.
    pub fn noticed(&self, rules: &HouseRules) -> &'static str {
        self.figures.casting.source.noticed(self.mana.get() - self.wager(rules).committed())
    }

    pub fn wager<'a>(&'a self, rules: &'a HouseRules) -> Wager<'a> {
        Wager::new(&self.figures, &self.spell, rules)
    }
}

/// Commits mana and draws. With no dice to look at, it goes straight on to the test.
pub(super) fn begin(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if let Some(weaving) = &caster.weaving {
        return Err(Refusal::StillWeaving { spell: weaving.spell.title().into() }.into());
    }
    turn.title(spell.title());
    let takes_the_turn = !spell.design.interrupt || casting.ritual;
    if takes_the_turn && caster.cast_this_turn {
        scene::next_turn(caster, rules, turn)?;
    }
    caster.cast_this_turn |= takes_the_turn;
    let figures = Figures::of(caster, spell, casting);
    let wager = Wager::new(&figures, spell, rules);
    quote::problems(caster, &wager).allow()?;
    set_precedent(caster, spell, wager.cost);
    let mana = wager.committed();
    let mut weaving = Weaving {
        spell: spell.clone(),
        figures: figures.clone(),
        mana: mana.into(),
        faces: List::default(),
        began: caster.clock,
    };
    if casting.ritual {
        return ritual::begin(caster, weaving, turn);
    }
    let due = caster.tests_due();
    caster.take_from_pool(mana);
    if caster.tests_due() < due {
        turn.event(&format!("{} for holding the pool went unrolled", words::count(due, "test")));
    }
    caster.failed.set(0);
    // Time spent casting is not time spent holding, but tests that are already due stay due.
    caster.held.set(60 * caster.tests_due());
    if casting.dice.get() == 0 {
        return test(caster, &weaving, rules, turn);
    }
    let Some(Drawn { faces, mana }) =
        draw::roll(caster, casting.source, casting.dice.get(), mana, rules, turn)?
    else {
        return counter::record(caster, spell, None, turn);
    };
    weaving.faces = faces.into();
    weaving.mana = mana.into();
    let is_short = wager.is_short(mana);
    turn.outcome(if is_short { "You draw too little mana" } else { "You draw enough mana" });
    turn.verdict(None, &wager.holds(weaving.mana.get()), Tone::Plain);
    caster.weaving = Some(weaving);
    Ok(())
}

/// Takes both steps.
pub(super) fn at_once(
    caster: &mut Caster,
    spell: &Spell,
    casting: &Casting,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let design = &spell.design;
    let may_last = design.duration != Duration::Seconds || design.surplus == Surplus::Duration;
    caster.effects.room_for(may_last.into(), "lasting spells")?;
    begin(caster, spell, casting, rules, turn)?;
    match caster.weaving.take() {
        Some(weaving) => test(caster, &weaving, rules, turn),
        None => Ok(()),
    }
}

fn set_precedent(caster: &mut Caster, spell: &Spell, cost: i32) {
    let precedent = Precedent {
        name: spell.title().into(),
        parts: spell.design.parts.clone(),
        cost: cost.into(),
    };
    caster.precedents.retain(|old| old.name != precedent.name);
    caster.precedents.add_latest(precedent);
}

/// Gives up a spell that drew too little mana.
pub(super) fn let_go(
    caster: &mut Caster,
    weaving: &Weaving,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.title(weaving.spell.title());
    turn.outcome("It is not cast");
    turn.verdict(None, "Let go, and its mana is lost", Tone::Bad);
    counter::record(caster, &weaving.spell, None, turn)
}

/// Rolls the casting test. RULING (Casting Test): the spell's mana is spent whatever comes of it.
pub(super) fn test(
    caster: &mut Caster,
    weaving: &Weaving,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let wager = weaving.wager(rules);
    let spell = &weaving.spell;
    let mana = weaving.mana.get();
    let test = wager.test(mana);
    let lasts = spell.design.lasts(mana - wager.cost) != Duration::Seconds;
    caster.effects.room_for(lasts.into(), "lasting spells")?;
    turn.title(spell.title());
    turn.working(&wager.price);
    turn.working(&wager.ledger(mana));
    turn.stage("The casting test");
    turn.so_far(&format!("The spell holds {}", wager.holds(mana)));
    turn.so_far(&test.written(wager.target()));
    let faces = turn.dice(rolled_skill(spell).name()).faces(test.dice(), 6)?;
    let kept = test.read(&faces);
    turn.needed(&format!("{} or more", wager.target()));
    turn.event_as(Role::Price, &wager.holds(mana));
    turn.event(&test.written(wager.target()));
    let misery = wager.misery(test);
    let mut success = None;
    if kept >= wager.target() && mana >= wager.cost {
        success = Some(success::take_effect(caster, weaving, kept, rules, turn)?);
    } else if kept >= wager.target() {
        turn.outcome("It has too little mana to work");
        turn.verdict(Some(kept), "Underpowered: a feeble effect or none", Tone::Bad);
    } else if misery.test.read(&faces) < misery.target {
        turn.outcome("It fails, and may leak");
        turn.verdict(Some(kept), "A miserable failure", Tone::Dire);
        leak::put_in_doubt(caster, weaving.mana, false);
    } else {
        caster.failed = weaving.mana;
        turn.outcome("It fails");
        turn.verdict(Some(kept), "Failure: something unexpected happens", Tone::Bad);
    }
    counter::record(caster, spell, success, turn)
}
