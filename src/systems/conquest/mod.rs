//! Conquest: a spell is a price list. Technique and Matrixes, damage, area, range and duration each
//! have a price in Mana, and the total sets how hard the spell is to cast.

mod action;
pub mod advice;
mod aim;
mod archetypes;
mod cast;
mod caster;
mod casting;
pub mod components;
mod editing;
mod examples;
mod fumble;
mod glossary;
mod guided;
mod harm;
mod helpers;
mod keys;
mod known_rituals;
mod lesson;
pub mod matrix;
mod price;
mod problems;
mod quote;
mod recipes;
mod reference;
mod refusal;
pub mod ritual;
pub mod ritual_plan;
pub mod roll;
pub mod rulings;
pub mod rune_plan;
mod rune_work;
pub mod runes;
mod scene;
mod spell;
pub mod tables;
mod tally;
mod trims;
pub mod verdict;
mod wishes;

pub use action::Action;
pub use aim::{Aimed, Targets};
pub use caster::{Caster, Craft, Effect, Gauge, Outlay, Points, Rating, Sheet, Stock};
pub use casting::{Casting, Circumstances, Method};
pub use editing::Blend;
pub use fumble::Fumble;
pub use harm::Harm;
pub use keys::{Flaw, Total};
pub use known_rituals::spell_to_plan;
pub use quote::{Figures, outlay};
pub use refusal::Refusal;
pub use scene::USUAL_REST_HOURS;
pub use spell::{Area, Component, Damage, Design, Form};

use crate::play::grimoire::{Figure, Idea, Recipe};
use crate::play::{
    self, Adviser, Archetype, Choice, Example, Game, Glossary, Halt, HouseRules, LessonStep,
    Question, Quote, Stat, System, Tally, Target, Topic, Turn, Watch,
};

pub type Spell = play::Spell<Design>;

/// A round, in seconds.
pub const ROUND: i64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conquest;

impl System for Conquest {
    type Caster = Caster;
    type Design = Design;
    type Casting = Casting;
    type Figures = Figures;
    type Action = Action;
    type Refusal = Refusal;
    type Flaw = Flaw;

    const GAME: &'static Game = &Game {
        slug: "conquest",
        code: 0,
        name: "Conquest",
        pitch: "Price a spell from its parts",
        credit: "The Conquest Game System belongs to its authors, whom its magic chapter does not \
                 name.",
        caster: "Maren",
        cost_name: "Cost",
        cost_unit: "Mana",
        problems: Flaw::NAMES,
        ledgers: Total::NAMES,
        danger: "Fumble",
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
        _: Idea,
        caster: &Caster,
        spell: &mut Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) {
        wishes::fit(caster, spell, casting, rules);
    }

    fn apply_figure(
        figure: Figure,
        _: &Caster,
        spell: &mut Spell,
        _: &mut Casting,
        rules: &HouseRules,
    ) -> Option<String> {
        wishes::apply(figure, &mut spell.design, rules)
    }

    fn status(caster: &Caster) -> String {
        format!("Mana {} · Fatigue {}", caster.mana.get(), caster.fatigue.get())
    }

    fn watch(caster: &Caster) -> Watch {
        scene::watch(caster)
    }

    fn copy_learned(from: &Caster, to: &mut Caster) {
        to.known_rituals = from.known_rituals.clone();
    }

    fn round(_: &HouseRules) -> u32 {
        ROUND as u32
    }

    fn wait_seconds(seconds: u32) -> Action {
        Action::Wait { seconds }
    }

    fn rest() -> Action {
        Action::Rest { hours: USUAL_REST_HOURS.into() }
    }

    fn pools(caster: &Caster) -> Vec<play::Pool> {
        vec![
            play::Pool {
                name: "Mana",
                left: caster.mana.get(),
                most: caster.sheet.most_mana().total(),
            },
            play::Pool {
                name: "Fatigue",
                left: caster.fatigue.get(),
                most: caster.sheet.most_fatigue().total(),
            },
        ]
    }

    fn set_pool(caster: &mut Caster, position: usize, left: i32) {
        [&mut caster.mana, &mut caster.fatigue][position].set(left);
    }

    fn spell_cast(action: &Action) -> Option<play::Id> {
        if let Action::Cast { spell, .. } = action { Some(spell.id) } else { None }
    }

    fn quote(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Quote {
        quote::for_caster(caster, spell, casting, rules)
    }

    fn figures(caster: &Caster, spell: &Spell, casting: &Casting) -> Figures {
        Figures::of(caster, &spell.design, casting)
    }

    fn quote_shared(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
        quote::for_link(figures, spell, rules)
    }

    fn is_aimed(casting: &Casting) -> bool {
        !casting.targets.is_empty()
    }

    fn aim(
        _: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        targets: &[Target<Self>],
        _: &HouseRules,
    ) {
        casting.aim_at(targets, &spell.design);
    }

    fn cast(_: &Caster, spell: &Spell, casting: &mut Casting, _: &HouseRules) -> Option<Action> {
        Some(Action::cast(spell, casting))
    }

    fn played(action: &Action, casting: &mut Casting) {
        if let Action::Cast { casting: Casting { method, .. }, .. } = action {
            casting.use_up(*method);
        }
    }

    /// The party stays, and so does the wanted chance.
    fn opened(casting: &mut Casting) {
        let old = std::mem::take(casting);
        casting.ritual.helpers = old.ritual.helpers;
        casting.wanted_chance = old.wanted_chance;
    }

    fn spell_changed(_: &Caster, before: &Spell, spell: &mut Spell, _: &HouseRules) {
        spell.design.keep_in_step(&before.design);
    }

    fn caster_changed(before: &Caster, caster: &mut Caster) {
        caster.keep_in_step(before);
    }

    fn for_paper(caster: &mut Caster, casting: &mut Casting) {
        caster.refill();
        caster.effects.clear();
        *casting = Casting::default();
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

    fn guided_start(_: &HouseRules) -> Caster {
        guided::start()
    }

    fn questions(caster: &Caster, _: &HouseRules) -> Vec<Question<Caster>> {
        guided::questions(&caster.sheet)
    }

    fn outlook(caster: &Caster, _: &HouseRules) -> Vec<Stat> {
        tally::outlook(&caster.sheet)
    }

    fn stats(caster: &Caster, _: &HouseRules) -> Vec<Stat> {
        tally::stats(&caster.sheet)
    }

    fn tally(caster: &Caster, rules: &HouseRules) -> Tally {
        tally::of(&caster.sheet, rules)
    }
}
