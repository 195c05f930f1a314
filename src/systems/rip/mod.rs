//! RIP, third edition, by Kalle Marjola: a spell is a wager. Mana is drawn on demand with dice, and
//! each further die makes both enough mana and a leak more likely.

mod action;
pub mod advice;
pub mod aim;
mod archetypes;
mod area;
mod artifact;
mod cast;
mod caster;
mod casting;
pub mod counter;
pub mod draw;
mod editing;
mod examples;
mod glossary;
mod guided;
mod keys;
pub mod leak;
mod lesson;
pub mod offers;
pub mod palette;
mod pattern;
mod price;
mod quote;
mod recipes;
mod reference;
mod refusal;
mod resistance;
pub mod ritual;
pub mod roll;
pub mod rulings;
mod scene;
mod source;
mod spell;
mod success;
pub mod tables;
mod tally;
pub mod wager;
mod wishes;

pub use action::Action;
pub use aim::{Aimed, Defences};
pub use area::{Area, AreaPreset};
pub use artifact::Artifact;
pub use cast::{Terms, Weaving};
pub use caster::{Caster, Effect, Precedent, Talent};
pub use casting::{Aim, Casting, Circumstances};
pub use keys::{Flaw, Total};
pub use refusal::Refusal;
pub use source::Source;
pub use spell::{Custom, Design, Need, Part};
pub use success::Gains;
pub use wager::{Figures, Wager};

use crate::play::grimoire::{Figure, Idea, Recipe};
use crate::play::{
    self, Adviser, Archetype, Choice, Example, Game, Glossary, Halt, HouseRules, Int, LessonStep,
    Player, Question, Quote, Stat, System, Tally, Target, Topic, Turn, Watch,
};

pub type Spell = play::Spell<Design>;

const MOST_MANA: i32 = 9999;
pub type Mana = Int<0, MOST_MANA>;
/// A skill or a magic. The game's run to 3 and 4; the rest is room for the GM.
pub type Level = Int<0, 9>;
/// Will-power or a dodge. The game's attributes run from −2 to 2.
pub type Rating = Int<-9, 9>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rip;

impl System for Rip {
    type Caster = Caster;
    type Design = Design;
    type Casting = Casting;
    type Figures = Figures;
    type Action = Action;
    type Refusal = Refusal;
    type Flaw = Flaw;

    const GAME: &'static Game = &Game {
        slug: "rip",
        code: 3,
        name: "RIP",
        pitch: "Wager dice for mana, and risk a leak",
        credit: "RIP, third edition, is by Kalle Marjola.",
        caster: "Thessaly",
        cost_name: "Cost",
        cost_unit: "Mana",
        problems: Flaw::NAMES,
        ledgers: Total::NAMES,
        danger: "Leak",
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
        _caster: &Caster,
        spell: &mut Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<String> {
        wishes::apply(figure, spell, casting, rules)
    }

    fn status(caster: &Caster) -> String {
        let pool = caster.pool.get();
        let held = if pool > 0 { format!("Holding {pool} mana") } else { "Pool empty".into() };
        match caster.harm() {
            Some(harm) => format!("{held}, {harm}"),
            None => held,
        }
    }

    fn copy_learned(from: &Caster, to: &mut Caster) {
        to.prelearned = from.prelearned.clone();
    }

    fn watch(caster: &Caster) -> Watch {
        scene::watch(caster)
    }

    fn round(rules: &HouseRules) -> u32 {
        rules.number(&rulings::ROUND) as u32
    }

    fn wait_seconds(seconds: u32) -> Action {
        Action::Wait { seconds }
    }

    /// The book has no rules for rest, so a night only passes.
    fn rest() -> Action {
        Action::Wait { seconds: 8 * play::HOUR as u32 }
    }

    fn spell_cast(action: &Action) -> Option<play::Id> {
        match action {
            Action::Cast { spell, .. } | Action::CastAtOnce { spell, .. } => Some(spell.id),
            _ => None,
        }
    }

    fn quote(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Quote {
        quote::for_caster(caster, spell, casting, rules)
    }

    /// A link carries the targets' figures, but not who they are.
    fn figures(caster: &Caster, spell: &Spell, casting: &Casting) -> Figures {
        let mut figures = Figures::of(caster, spell, casting);
        figures.casting.aim.usual_dice = None;
        for target in figures.casting.aim.targets.iter_mut() {
            (target.name, target.damage) = Default::default();
        }
        figures
    }

    fn quote_shared(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
        quote::for_link(figures, spell, rules)
    }

    fn is_aimed(casting: &Casting) -> bool {
        !casting.aim.targets.is_empty()
    }

    fn aim(
        _caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        targets: &[Target<Self>],
        _rules: &HouseRules,
    ) {
        aim::aim(&spell.design, casting, targets);
    }

    /// The thumb is already on Cast, so for the spell that has its mana it takes the second step.
    fn cast(
        caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        _rules: &HouseRules,
    ) -> Option<Action> {
        Some(match caster.weaving.as_ref().map(|weaving| weaving.as_built(spell, casting)) {
            Some(weaving) if weaving.spell == *spell => Action::Test(weaving.terms()),
            _ => Action::cast(spell, casting),
        })
    }

    fn cast_whole_turn(
        caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<Action> {
        Some(match Self::cast(caster, spell, casting, rules)? {
            Action::Cast { spell, casting } if !casting.ritual => {
                Action::CastAtOnce { spell, casting }
            }
            other => other,
        })
    }

    fn played(action: &Action, casting: &mut Casting) {
        casting.spend(action);
    }

    fn opened(casting: &mut Casting) {
        *casting = casting.afresh();
    }

    fn caster_changed(before: &Caster, caster: &mut Caster) {
        editing::follow_sheet(before, caster);
    }

    fn follow_edit(
        before: &Player<Self>,
        player: &mut Player<Self>,
        _is_retyping: bool,
        rules: &HouseRules,
    ) {
        editing::follow_talents(&before.caster, player);
        editing::follow_builder(before, player, rules);
    }

    fn follow_rules(caster: &mut Caster, rules: &HouseRules) {
        caster.follow_area(rules);
    }

    fn for_paper(caster: &mut Caster, casting: &mut Casting) {
        (*caster, *casting) = (std::mem::take(caster).at_rest(), Casting::default());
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
        Caster::blank()
    }

    fn guided_start(_rules: &HouseRules) -> Caster {
        guided::start()
    }

    fn questions(caster: &Caster, _rules: &HouseRules) -> Vec<Question<Caster>> {
        guided::questions(caster)
    }

    fn outlook(caster: &Caster, _rules: &HouseRules) -> Vec<Stat> {
        tally::outlook(caster)
    }

    fn stats(caster: &Caster, _rules: &HouseRules) -> Vec<Stat> {
        tally::stats(caster)
    }

    fn tally(caster: &Caster, rules: &HouseRules) -> Tally {
        tally::of(caster, rules)
    }
}
