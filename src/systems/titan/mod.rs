//! Titan Magic for GURPS, by Diogo de Souza: a spell is a sentence. Each word lowers its cost and
//! its odds.

mod action;
pub mod advice;
pub mod aim;
mod archetypes;
pub mod attack;
pub mod backfires;
mod cast;
mod caster;
mod casting;
pub mod consequences;
mod doses;
pub mod editing;
pub mod effects;
pub mod english;
mod examples;
mod gcs;
mod glossary;
mod guided;
mod keys;
pub mod landing;
mod lesson;
pub mod lexicon;
pub mod living;
mod outcome;
mod phrase;
pub mod plan;
pub mod potions;
mod price;
mod problems;
mod quote;
mod recipes;
mod reference;
mod refusal;
mod remedies;
mod resistance;
pub mod roll;
pub mod rulings;
pub mod scene;
pub mod scores;
mod search;
pub mod soul;
mod spell;
pub mod styles;
pub mod tables;
mod tally;
mod titans;
mod trace;
pub mod wild;
mod wishes;
mod working;

pub use action::{Action, Modifiers};
pub use caster::{Advantage, Awaiting, Block, Caster, Fate, Sheet, Trait};
pub use casting::{Casting, Overdraft};
pub use doses::Recipient;
pub use keys::{Flaw, Total};
pub use phrase::{Said, Term};
pub use plan::Figures;
pub use quote::Bill;
pub use refusal::Refusal;
pub use spell::{Design, Target};
pub use titans::Titan;
pub use trace::{Mark, Trace};

use crate::play::grimoire::{Figure, Idea, Recipe};
use crate::play::{
    self, Archetype, Choice, Example, Game, Glossary, Halt, HouseRules, Importer, LessonStep,
    Question, Quote, Stat, System, Tally, Topic, Turn, Watch, words,
};

pub type Spell = play::Spell<Design>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TitanMagic;

impl System for TitanMagic {
    type Caster = Caster;
    type Design = Design;
    type Casting = Casting;
    type Figures = Figures;
    type Action = Action;
    type Refusal = Refusal;
    type Flaw = Flaw;

    const GAME: &'static Game = &Game {
        slug: "titan",
        code: 4,
        name: "Titan Magic",
        pitch: "Speak a spell as a sentence",
        credit: "Titan Magic is by Diogo de Souza, for GURPS by Steve Jackson Games.",
        caster: "Oriel",
        cost_name: "Cost",
        cost_unit: "MP",
        problems: Flaw::NAMES,
        ledgers: Total::NAMES,
        danger: "Soul loss",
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
        rules: &HouseRules,
    ) {
        wishes::fit(idea, caster, spell, casting, rules);
    }

    fn apply_figure(
        figure: Figure,
        _: &Caster,
        spell: &mut Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<String> {
        wishes::apply(figure, &mut spell.design, casting, rules)
    }

    fn status(caster: &Caster) -> String {
        format!("{} of {} MP", words::number(caster.mp_held()), caster.sheet.most_mp())
    }

    fn watch(caster: &Caster) -> Watch {
        scene::watch(caster)
    }

    fn round(rules: &HouseRules) -> u32 {
        rules.number(&rulings::TURN) as u32
    }

    fn wait_seconds(seconds: u32) -> Action {
        Action::Wait { seconds }
    }

    fn rest() -> Action {
        Action::Rest { days: 1.into() }
    }

    fn pools(caster: &Caster) -> Vec<play::Pool> {
        vec![play::Pool { name: "MP", left: caster.mp.get(), most: caster.sheet.most_mp() }]
    }

    fn set_pool(caster: &mut Caster, _: usize, left: i32) {
        caster.mp.set(left);
    }

    fn spell_cast(action: &Action) -> Option<play::Id> {
        if let Action::Cast { spell, .. } = action { Some(spell.id) } else { None }
    }

    fn quote(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Quote {
        Bill::new(caster, spell, casting, rules).quote
    }

    fn figures(caster: &Caster, spell: &Spell, casting: &Casting) -> Figures {
        Figures::of(caster, &spell.design, casting)
    }

    fn quote_shared(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
        Bill::shared(figures.clone(), spell, rules).quote
    }

    fn rules_for(spell: &Spell, rules: &HouseRules) -> HouseRules {
        let mut rules = rules.pricing(rulings::ALL);
        spell.design.trim_lexicon(&mut rules);
        rules
    }

    fn is_aimed(casting: &Casting) -> bool {
        !casting.aimed.is_empty()
    }

    fn aim(
        _: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        targets: &[play::Target<Self>],
        _: &HouseRules,
    ) {
        casting.aim(&spell.design, targets);
    }

    fn aim_under(
        _: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        targets: &[play::Target<Self>],
        under: &[play::SpellOn<Self>],
        _: &HouseRules,
    ) {
        casting.aim_under(&spell.design, targets, under);
    }

    fn cast(_: &Caster, spell: &Spell, casting: &mut Casting, _: &HouseRules) -> Option<Action> {
        Some(Action::cast(spell, casting))
    }

    /// Each overdraft and each cure for the caster is a choice of its own, so a cast uses it up.
    fn played(action: &Action, casting: &mut Casting) {
        if matches!(action, Action::Cast { .. }) {
            casting.dare(None);
            casting.heals_self = false;
        }
    }

    /// The caster's habits and plight are kept.
    fn opened(casting: &mut Casting) {
        let Casting { no_runes, subtle, quiet, risk, .. } = *casting;
        *casting = Casting { no_runes, subtle, quiet, risk, ..Casting::default() };
    }

    fn spell_changed(caster: &Caster, before: &Spell, spell: &mut Spell, rules: &HouseRules) {
        caster.follow_words(&mut spell.design, caster.titan_for(&before.design));
        spell.design.refresh(rules);
    }

    fn caster_changed(before: &Caster, caster: &mut Caster) {
        caster.follow_sheet(before);
    }

    /// A card is for a rested caster, with no backfire or spell upon them.
    fn for_paper(caster: &mut Caster, casting: &mut Casting) {
        let sheet = caster.sheet.clone();
        *caster = Caster { mp: sheet.most_mp().into(), sheet, ..Caster::default() };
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
    const ARCHETYPES: &'static [Archetype<Caster>] = archetypes::ALL;
    const IMPORTER: Option<Importer<Caster>> = Some(gcs::IMPORTER);

    fn lesson(adviser: advice::Adviser<'_>, quote: &Quote) -> Vec<LessonStep> {
        lesson::steps(adviser, quote)
    }

    fn blank() -> Caster {
        Caster::blank()
    }

    fn guided_start(_: &HouseRules) -> Caster {
        Caster::guided_start()
    }

    fn questions(caster: &Caster, rules: &HouseRules) -> Vec<Question<Caster>> {
        guided::questions(&caster.sheet, rules)
    }

    fn outlook(caster: &Caster, _: &HouseRules) -> Vec<Stat> {
        caster.sheet.outlook()
    }

    fn stats(caster: &Caster, _: &HouseRules) -> Vec<Stat> {
        caster.sheet.stats()
    }

    fn tally(caster: &Caster, rules: &HouseRules) -> Tally {
        caster.sheet.tally(rules)
    }
}
