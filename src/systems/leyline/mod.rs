//! Ley line runes: a spell is a quick estimate. The GM names two runes and a Difficulty, or adds
//! one up from the guideline tables, and every attempt makes the next one harder. There are no mana
//! points.

mod action;
pub mod advice;
mod aim;
mod archetypes;
mod cast;
mod caster;
mod casting;
mod damage;
pub mod difficulty;
mod editing;
pub mod estimate;
mod examples;
mod glossary;
pub mod group_dice;
mod guided;
mod keys;
mod lesson;
mod ongoing;
mod problems;
mod prompts;
mod quote;
mod recipes;
mod reference;
mod refusal;
mod release;
mod resistance;
pub mod roll;
mod row_checks;
pub mod rulings;
pub mod runes;
mod scene;
mod scope;
mod shifts;
mod skills;
mod spell;
pub mod tables;
mod tally;
mod wishes;
mod wounds;

pub use action::Action;
pub use aim::{Aim, Picked, Relation};
pub use cast::{Attempt, blast_by_yard};
pub use caster::{Attribute, Caster, Hold, ManaLevel, Ongoing, Sheet, Step};
pub use casting::{Awaited, Casting, Terms, Throw, TypedCritical};
pub use damage::Damage;
pub use editing::Invocation;
pub use keys::{Flaw, Total};
pub use prompts::Burn;
pub use quote::Figures;
pub use refusal::Refusal;
pub use release::Finished;
pub use resistance::Prospect;
pub use scope::{Scope, ScopeOption};
pub use shifts::Shift;
pub use skills::{Skill, Skills};
pub use spell::{
    Amount, Complexity, Design, Distance, Duration, Effect, Harm, Level, Modified, Modifier, Part,
    Unit,
};

use crate::play::grimoire::{Figure, Idea, Recipe};
use crate::play::{
    self, Adviser, Archetype, Choice, Example, Game, Glossary, Halt, HouseRules, LessonStep,
    Player, Question, Quote, Stat, System, Tally, Target, Topic, Turn, Watch,
};

pub type Spell = play::Spell<Design>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leyline;

impl System for Leyline {
    type Caster = Caster;
    type Design = Design;
    type Casting = Casting;
    type Figures = Figures;
    type Action = Action;
    type Refusal = Refusal;
    type Flaw = Flaw;

    const GAME: &'static Game = &Game {
        slug: "leyline",
        code: 1,
        name: "Ley line runes",
        pitch: "Two runes and a Difficulty",
        credit: "Ley line runes is the magic chapter of a game whose name and author are unknown. \
                 It takes its pairing of runes from Ars Magica.",
        caster: "Isolde",
        cost_name: "Difficulty",
        cost_unit: "",
        problems: Flaw::NAMES,
        ledgers: Total::NAMES,
        danger: "Backlash",
        rulings: rulings::ALL,
    };

    fn ready_made() -> Caster {
        Caster::ready_made()
    }

    fn examples() -> Vec<Example<Design>> {
        examples::all()
    }

    fn recipe(idea: Idea) -> Option<Recipe<Design>> {
        recipes::recipe(idea)
    }

    fn fit_recipe(
        idea: Idea,
        caster: &Caster,
        spell: &mut Spell,
        casting: &mut Casting,
        _rules: &HouseRules,
    ) {
        wishes::fit(idea, caster, spell, &mut casting.terms);
    }

    fn apply_figure(
        figure: Figure,
        _caster: &Caster,
        spell: &mut Spell,
        _casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<String> {
        wishes::apply(figure, &mut spell.design, rules)
    }

    fn status(caster: &Caster) -> String {
        format!("Exhaustion {} · {} mana", caster.exhaustion.get(), caster.mana_level.name())
    }

    fn watch(caster: &Caster) -> Watch {
        scene::watch(caster)
    }

    fn round(rules: &HouseRules) -> u32 {
        tables::round(rules) as u32
    }

    fn wait_seconds(seconds: u32) -> Action {
        Action::Wait { seconds }
    }

    fn rest() -> Action {
        Action::Rest { hours: 8.into() }
    }

    fn spell_cast(action: &Action) -> Option<play::Id> {
        if let Action::Cast { spell, .. } = action { Some(spell.id) } else { None }
    }

    fn casting_beside(other: &Casting) -> Casting {
        Casting { types_totals: other.types_totals, ..Casting::default() }
    }

    fn quote(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Quote {
        Self::figures(caster, spell, casting).quote(spell, rules)
    }

    fn figures(caster: &Caster, spell: &Spell, casting: &Casting) -> Figures {
        Figures::aimed(caster, spell, casting.terms, &casting.aim)
    }

    fn quote_shared(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
        figures.quote(spell, rules)
    }

    fn rules_for(spell: &Spell, rules: &HouseRules) -> HouseRules {
        rulings::needed_by(&spell.design, rules)
    }

    fn is_aimed(casting: &Casting) -> bool {
        !casting.aim.picked.is_empty()
    }

    fn aim(
        _caster: &Caster,
        _spell: &Spell,
        casting: &mut Casting,
        targets: &[Target<Self>],
        _rules: &HouseRules,
    ) {
        casting.aim.pick(targets);
    }

    fn cast(
        caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<Action> {
        Awaited::Cast.begin(caster, spell, casting, rules)
    }

    fn played(action: &Action, casting: &mut Casting) {
        match action {
            Action::Cast { .. } => {
                casting.terms = casting.terms.afresh();
                casting.aim.will_total = None;
            }
            Action::Infuse { .. } => {
                casting.infusion = Terms::default();
                casting.added.gm_modifier = None;
            }
            _ => {}
        }
    }

    /// The way of rolling stays.
    fn opened(casting: &mut Casting) {
        casting.terms = Terms::default();
        casting.aim = Aim::default();
        Self::cancel_prompt(casting);
    }

    fn spell_changed(_caster: &Caster, before: &Spell, spell: &mut Spell, _rules: &HouseRules) {
        spell.design.follow(&before.design);
    }

    fn caster_changed(before: &Caster, caster: &mut Caster) {
        caster.follow(before);
    }

    fn follow_edit(
        before: &Player<Self>,
        player: &mut Player<Self>,
        is_retyping: bool,
        _rules: &HouseRules,
    ) {
        skills::follow_names(before, player, is_retyping);
        let is_same_spell = player.draft.id == before.draft.id;
        if is_same_spell && player.draft.design.on_caster && !before.draft.design.on_caster {
            player.casting.aim.picked.clear();
        }
    }

    fn for_paper(caster: &mut Caster, casting: &mut Casting) {
        (*caster, *casting) = (caster.at_rest(), Casting::default());
    }

    fn is_prompting(casting: &Casting) -> bool {
        casting.awaiting.is_some()
    }

    fn cancel_prompt(casting: &mut Casting) {
        casting.awaiting = None;
        casting.aim.will_total = None;
    }

    fn perform(
        caster: &mut Caster,
        action: &Action,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        action.perform(caster, rules, turn)
    }

    fn reference(rules: &HouseRules) -> Vec<Topic> {
        reference::topics(rules)
    }

    const GLOSSARY: Glossary = glossary::GLOSSARY;

    fn lesson(adviser: Adviser<'_, Self>, quote: &Quote) -> Vec<LessonStep> {
        lesson::steps(adviser, quote)
    }

    const ARCHETYPES: &'static [Archetype<Caster>] = archetypes::ALL;

    fn blank() -> Caster {
        guided::blank()
    }

    fn guided_start(rules: &HouseRules) -> Caster {
        guided::start(rules)
    }

    fn questions(caster: &Caster, rules: &HouseRules) -> Vec<Question<Caster>> {
        guided::questions(&caster.sheet, rules)
    }

    fn outlook(caster: &Caster, rules: &HouseRules) -> Vec<Stat> {
        tally::outlook(caster, rules)
    }

    fn stats(caster: &Caster, _rules: &HouseRules) -> Vec<Stat> {
        tally::stats(&caster.sheet)
    }

    fn tally(caster: &Caster, rules: &HouseRules) -> Tally {
        tally::of(caster, rules)
    }
}
