//! Advice that changes more than the wording: the level of wildness, the energy paid, and the spell
//! that lifts a backfire.

use super::advice::{Adviser, Suggestion};
use super::effects::{Effect, Kind};
use super::lexicon::Word;
use super::styles::Utterance;
use super::wild::Wildness;
use super::{Bill, Caster, Design, Spell, Term, TitanMagic};
use crate::play::{Choice, HouseRules, Id, ItemId, Quote, System, words};

const WILD_LEVELS: std::ops::RangeInclusive<i32> = 1..=5;
const LIFTING: [Word; 2] = [Word::Percuro, Word::Vim];

/// "wild level 3 (backfire 50.0%)".
fn wild_level(level: i32, rules: &HouseRules) -> String {
    format!("wild level {level} (backfire {})", Wildness::at(level, rules).backfire_chance())
}

impl Adviser<'_> {
    /// Of `ways` that run from the mildest to the wildest, the first that is within the risk
    /// accepted, or failing that the surest.
    fn mildest(self, mut ways: Vec<Suggestion>) -> Option<Suggestion> {
        ways.retain(Suggestion::can_be_cast);
        let chance = |way: &Suggestion| way.quote.chance.unwrap_or_default().get();
        let enough = ways.iter().map(chance).fold(0.0, f64::max).min(self.least_chance());
        ways.into_iter().find(|way| chance(way) >= enough)
    }

    /// The least wildness that a wild spell needs, unless it has just that.
    pub(super) fn milder_or_wilder(self) -> Option<Suggestion> {
        if !self.spell.design.has(Word::Caos) {
            return None;
        }
        let changed = |change: String, edit: &dyn Fn(&mut Design)| {
            let mut spell = self.spell.clone();
            edit(&mut spell.design);
            self.quoted(change, spell, self.casting.channel)
        };
        let tame = changed("Drop Caos, so that it cannot backfire".into(), &|design| {
            design.words.retain(|term| *term != Term::Book(Word::Caos));
        });
        let levels = WILD_LEVELS.map(|level| {
            let change = format!("Use {}", wild_level(level, self.rules));
            changed(change, &|design| design.wild.set(level))
        });
        let ways = [tame].into_iter().chain(levels).collect();
        self.mildest(ways).filter(|way| way.spell != *self.spell)
    }

    /// Ways to cast a spell that is blocked `now`, and that no wording alone can save.
    pub(super) fn remedies(self, now: &Quote) -> Vec<Suggestion> {
        let (mut spell, done) = self.mended();
        let reworded = |spell: &Spell, done: &str| Adviser { spell, ..self }.rewordings(now, done);
        let found = if done.is_empty() { Vec::new() } else { reworded(&spell, &done) };
        // Wild energy is the last resort for a backfire that is too great to lift without it.
        let caos = Term::Book(Word::Caos);
        let may_go_wild = spell.design.lifts() && !spell.design.has(Word::Caos);
        if !found.is_empty() || !may_go_wild || spell.design.words.add(caos).is_err() {
            return found;
        }
        let surest = WILD_LEVELS.filter_map(|level| {
            spell.design.wild.set(level);
            let wild = format!("add Caos at {}", wild_level(level, self.rules));
            reworded(&spell, &words::joined([&done, &wild], ", ")).into_iter().next()
        });
        self.mildest(surest.collect()).into_iter().collect()
    }

    /// The spell with what it plainly lacks, and those changes in words.
    fn mended(self) -> (Spell, String) {
        let (mut spell, mut done) = (self.spell.clone(), Vec::new());
        let design = &mut spell.design;
        if design.utterance != Utterance::Whole {
            design.utterance = Utterance::Whole;
            done.push("say every word".into());
        }
        if self.plan().said.iter().all(|word| word.word.is_some())
            && design.dice.get() > 0
            && !design.harms()
        {
            design.dice.set(0);
            done.push("take out the damage".into());
        }
        if let Some((unpaid, weight)) = self.casting.unpaid_weight(design).zip(self.casting.weight)
            && let Some(effect) =
                design.effects.iter_mut().find(|effect| effect.kind == Kind::Destroy)
        {
            effect.set_halves(effect.halves() + unpaid);
            done.push(format!("pay for all {} kg", words::halves(weight.get())));
        }
        if let Some(oldest) = self.caster.backfires.first()
            && let Some(lift) = design.effects.iter_mut().find(|effect| effect.kind == Kind::Lift)
            && lift.amount.get() < oldest.mark.energy.get()
        {
            lift.amount.set(oldest.mark.energy.get());
            done.push(format!("give it {} energy", lift.amount.get()));
        }
        if design.lifts() {
            for word in LIFTING {
                if !design.has(word) && design.words.add(Term::Book(word)).is_ok() {
                    done.push(format!("add {}", word.name()));
                }
            }
            let best = self.caster.titan_for(design).filter(|&best| Some(best) != design.titan);
            if let Some(titan) = best {
                design.titan = best;
                done.push(format!("call on {}", titan.name()));
            }
        }
        (spell, done.join(", "))
    }

    /// The likeliest way to lift the oldest backfire that can be cast at once, as a spell with that
    /// `id`.
    pub fn surest_lifting(self, id: Id) -> Option<Suggestion> {
        let (spell, mut casting) = (self.caster.lifting_spell(id), self.casting.clone());
        TitanMagic::opened(&mut casting);
        let now = Bill::new(self.caster, &spell, &casting, self.rules).quote;
        let ways = Adviser { spell: &spell, casting: &casting, ..self }.suggestions(&now);
        ways.into_iter()
            .find(|way| now.problems.blocker().is_some() || way.quote.chance >= now.chance)
    }
}

impl Caster {
    /// A spell with just the energy to lift the oldest backfire.
    pub fn lifting(&self) -> Design {
        let energy = self.backfires.first().map_or(0, |oldest| oldest.mark.energy.get());
        let mut design = Design {
            words: LIFTING.map(Term::Book).to_vec().into(),
            effects: vec![Effect::new(Kind::Lift, energy, 0)].into(),
            ..Design::default()
        };
        design.titan = self.titan_for(&design);
        design
    }

    /// [`Caster::lifting`], as a new spell for the builder.
    pub fn lifting_spell(&self, id: Id) -> Spell {
        Spell::new(id, "Lift a backfire", self.lifting())
    }

    /// The only backfire that a spell can lift: the oldest.
    pub fn next_to_lift(&self) -> Option<ItemId> {
        self.backfires.ids().first().copied()
    }
}
