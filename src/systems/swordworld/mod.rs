//! Sword World 2.0, by Group SNE: a spell is a card. The player picks one, perhaps adds Metamagic
//! or a mako stone, and calls out the total that its targets must resist.

mod action;
pub mod advice;
mod aim;
mod allies;
mod archetypes;
pub mod bonus;
pub mod card;
mod cast;
mod caster;
mod casting;
pub mod charts;
mod conditions;
mod design;
pub mod effects;
mod feats;
pub mod filter;
mod gear;
mod glossary;
mod guided;
mod headline;
mod keys;
mod landing;
mod lesson;
pub mod list;
pub mod listing;
pub mod odds;
pub mod palette;
mod quote;
mod recipes;
mod reference;
mod refusal;
mod remedy;
pub mod roll;
mod row_checks;
pub mod rulings;
mod scene;
mod sheet;
pub mod starters;
mod summary;
pub mod tables;
pub mod tally;
mod wishes;
mod ytsheet;

pub use action::{Action, Correction};
pub use allies::AllyError;
pub use card::Card;
pub use caster::{Caster, Gamels, Gem, Gun, StoneSize, Supply, USUAL_STONE, Underway};
pub use casting::{Aim, Casting, MOST_TARGETS, MOST_TIMES, Metamagic, Modifier, Stand, Target};
pub use design::Design;
pub use keys::{Flaw, Total};
pub use landing::outcome;
pub use quote::{Figures, Working};
pub use refusal::Refusal;
pub use remedy::Remedy;
pub use scene::seconds_until_morning;
pub use sheet::{Score, Sheet};

use crate::play::grimoire::{CardEntry, Figure, Idea, Recipe};
use crate::play::{
    self, Adviser, Amendment, Archetype, Choice, Example, Game, Glossary, Halt, HouseRules, Id,
    Importer, LessonStep, Player, Question, Quote, Stat, System, Tally, Topic, Turn, Watch,
};

pub type Spell = play::Spell<Design>;

/// A round, in seconds.
pub const ROUND: i64 = 10;
/// The hours that a rest starts from.
pub const USUAL_REST: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwordWorld;

impl System for SwordWorld {
    type Caster = Caster;
    type Design = Design;
    type Casting = Casting;
    type Figures = Figures;
    type Action = Action;
    type Refusal = Refusal;
    type Flaw = Flaw;

    const GAME: &'static Game = &Game {
        slug: "swordworld",
        code: 2,
        name: "Sword World 2.0",
        pitch: "Tap a card and call the total",
        credit: "Sword World 2.0 is by Group SNE.",
        caster: "Liesel",
        cost_name: "Cost",
        cost_unit: "MP",
        problems: Flaw::NAMES,
        ledgers: Total::NAMES,
        danger: "Double 1",
        rulings: rulings::ALL,
    };

    fn ready_made() -> Caster {
        Caster::ready_made()
    }

    fn examples() -> Vec<Example<Design>> {
        starters::examples()
    }

    fn example(index: usize, _: Id) -> Spell {
        let Example { name, design, .. } = Self::examples().swap_remove(index);
        Spell::new(list::id(list::key(design.card.class, name)), name, design)
    }

    fn recipe(idea: Idea) -> Option<Recipe<Design>> {
        recipes::recipe(idea)
    }

    fn cards(rules: &HouseRules) -> Vec<CardEntry<'_>> {
        list::entries(rules)
    }

    fn card(id: Id, rules: &HouseRules) -> Option<Spell> {
        list::with_id(rules, id).map(|listed| listed.spell())
    }

    fn apply_figure(
        figure: Figure,
        caster: &Caster,
        spell: &mut Spell,
        casting: &mut Casting,
        rules: &HouseRules,
    ) -> Option<String> {
        wishes::apply(figure, &caster.sheet, &list::card_of(spell, rules), casting)
    }

    fn status(caster: &Caster) -> String {
        format!("{} of {} MP", caster.mp.get(), caster.sheet.most_mp().total())
    }

    fn watch(caster: &Caster) -> Watch {
        scene::watch(caster)
    }

    fn round(_: &HouseRules) -> u32 {
        ROUND as u32
    }

    fn wait_seconds(seconds: u32) -> Action {
        Action::Wait { seconds }
    }

    fn rest() -> Action {
        Action::Morning
    }

    fn pools(caster: &Caster) -> Vec<play::Pool> {
        vec![play::Pool { name: "MP", left: caster.mp.get(), most: caster.sheet.most_mp().total() }]
    }

    fn set_pool(caster: &mut Caster, _: usize, left: i32) {
        caster.mp.set(left);
    }

    fn spell_cast(action: &Action) -> Option<Id> {
        if let Action::Cast { spell, .. } = action { Some(spell.id) } else { None }
    }

    fn quote(caster: &Caster, spell: &Spell, casting: &Casting, rules: &HouseRules) -> Quote {
        Working::new(caster, spell, casting, rules).quote
    }

    fn figures(caster: &Caster, spell: &Spell, casting: &Casting) -> Figures {
        Figures::of(caster, &spell.design.card, casting)
    }

    fn quote_shared(figures: &Figures, spell: &Spell, rules: &HouseRules) -> Quote {
        Working::priced(figures, spell, list::card_of(spell, rules), rules).quote
    }

    fn rules_for(spell: &Spell, rules: &HouseRules) -> HouseRules {
        list::rules_for(spell, rules)
    }

    fn is_aimed(casting: &Casting) -> bool {
        casting.targets.iter().any(|target| target.is_picked)
    }

    fn aim(
        caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        targets: &[play::Target<Self>],
        rules: &HouseRules,
    ) {
        aim::aim(caster, spell, casting, targets, rules);
    }

    fn aim_under(
        caster: &Caster,
        spell: &Spell,
        casting: &mut Casting,
        targets: &[play::Target<Self>],
        under: &[play::SpellOn<Self>],
        rules: &HouseRules,
    ) {
        aim::aim_under(caster, spell, casting, targets, under, rules);
    }

    fn cast(_: &Caster, spell: &Spell, casting: &mut Casting, _: &HouseRules) -> Option<Action> {
        Some(Action::cast(spell, casting))
    }

    fn played(action: &Action, casting: &mut Casting) {
        match action {
            Action::Cast { spell, .. } => casting.spend(&spell.design.card),
            Action::Fire(_) => casting.aim.modifier.set(0),
            _ => {}
        }
    }

    fn caster_changed(before: &Caster, caster: &mut Caster) {
        caster.follow_maximums(before);
    }

    fn for_paper(caster: &mut Caster, casting: &mut Casting) {
        caster.refresh();
        *casting = Casting::default();
    }

    fn amend_on_saving(player: &mut Player<Self>, rules: &HouseRules) -> Option<Amendment> {
        listing::correct_on_saving(player, rules)
    }

    fn opened(casting: &mut Casting) {
        casting.reset();
    }

    /// A card from the list takes on the list's corrections.
    fn spell_changed(_: &Caster, before: &Spell, spell: &mut Spell, rules: &HouseRules) {
        if spell.name == before.name {
            list::follow(spell, rules);
        } else if before.id == list::id(list::key(before.design.card.class, &before.name)) {
            // A half-typed name may be another card's, so only the card's own name counts.
            spell.design.card = list::card_of(before, rules);
        }
    }

    fn is_stock(spell: &Spell, rules: &HouseRules) -> bool {
        let listed = list::find(rules, spell.design.card.class, &spell.name);
        list::followed(spell, rules).is_some()
            && spell.gm.is_empty()
            && listed.is_some_and(|listed| listed.spell().note == spell.note)
    }

    /// The cards that the caster's levels grant, by class and level.
    fn granted(caster: &Caster, rules: &HouseRules) -> Vec<Spell> {
        list::hand(&caster.sheet, rules).iter().map(list::Listed::spell).collect()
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
    const IMPORTER: Option<Importer<Caster>> = Some(ytsheet::IMPORTER);

    fn lesson(adviser: Adviser<'_, Self>, _: &Quote) -> Vec<LessonStep> {
        lesson::steps(adviser)
    }

    fn blank() -> Caster {
        Caster::blank()
    }

    fn guided_start(_: &HouseRules) -> Caster {
        guided::start()
    }

    fn questions(caster: &Caster, rules: &HouseRules) -> Vec<Question<Caster>> {
        guided::questions(caster, rules)
    }

    fn outlook(caster: &Caster, _: &HouseRules) -> Vec<Stat> {
        tally::outlook(&caster.sheet)
    }

    fn stats(caster: &Caster, _: &HouseRules) -> Vec<Stat> {
        tally::stats(&caster.sheet)
    }

    fn tally(caster: &Caster, rules: &HouseRules) -> Tally {
        tally::of(caster, rules)
    }
}
