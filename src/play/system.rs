//! What the shared parts ask of a magic system. How a spell is built, paid for and rolled is its
//! own affair.

use std::fmt::Debug;

use super::grimoire::{CardEntry, Figure, Idea, Recipe};
use super::{
    Adviser, Archetype, Clock, Example, Glossary, Halt, HouseRules, Id, Importer, Lasting,
    LessonStep, Player, Pool, ProblemKind, Question, Quote, Refusal, Ruling, Spell, SpellOn, Stat,
    Stored, Tally, Target, Topic, Turn,
};

/// A game's names and credits.
#[derive(Debug)]
pub struct Game {
    /// Names it in addresses and saves.
    pub slug: &'static str,
    /// Names it in links.
    pub code: u8,
    pub name: &'static str,
    /// What casting is like, in a line.
    pub pitch: &'static str,
    /// Whose game it is.
    pub credit: &'static str,
    /// What the ready-made caster is called.
    pub caster: &'static str,
    /// The headline figure: "Cost".
    pub cost_name: &'static str,
    /// What that is counted in, if anything: "Mana".
    pub cost_unit: &'static str,
    /// What can go badly wrong: "Fumble".
    pub danger: &'static str,
    pub rulings: &'static [&'static Ruling],
    /// The names of its [`ProblemKind`](super::ProblemKind), which saves and links hold.
    pub problems: &'static [&'static str],
    /// The names of its [`LedgerKind`](super::LedgerKind), likewise.
    pub ledgers: &'static [&'static str],
}

impl Game {
    /// "25 Mana", "Difficulty 12".
    pub fn written_cost(&self, cost: i32) -> String {
        match (self.cost_unit, super::words::number(cost)) {
            ("", cost) => format!("{} {cost}", self.cost_name),
            (unit, cost) => format!("{cost} {unit}"),
        }
    }
}

/// What a GM keeps an eye on, for the Party page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Watch {
    pub clock: Clock,
    pub effects: Vec<Lasting>,
    /// What hangs over the caster, in a few words each: mana held, a backfire, a roll that the GM
    /// must rule on.
    pub dangers: Vec<String>,
    /// Harmless tallies: the net bonus on an ally, say.
    pub tallies: Vec<String>,
}

/// A change to the group's house rules that is made from the builder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amendment {
    pub rules: HouseRules,
    /// What to tell the user.
    pub news: String,
    /// What Undo calls it.
    pub label: String,
}

pub trait System: Copy + Debug + Eq + Send + Sync + 'static {
    /// The sheet, pools, effects and anything half done: all that actions change and Undo restores.
    type Caster: Stored;
    /// What a spell is made of. The default is a blank spell.
    type Design: Stored + Default;
    /// The circumstances of the next cast, which are no part of the spell.
    type Casting: Stored + Default;
    /// The few figures of a caster and casting that a spell's price and odds depend on; its link
    /// carries them.
    type Figures: Stored;
    /// Something that a caster does. It holds all that it needs, since it may be played again
    /// later.
    type Action: Stored;
    /// Why the rules turn down an action.
    type Refusal: Refusal;
    /// What can be wrong with a spell.
    type Flaw: ProblemKind;

    const GAME: &'static Game;

    fn ready_made() -> Self::Caster;

    /// The builder opens on the first.
    fn examples() -> Vec<Example<Self::Design>>;

    /// The example at that position as a spell, with that id unless the system has one for it.
    fn example(index: usize, id: Id) -> Spell<Self::Design> {
        let example = Self::examples().swap_remove(index);
        Spell::new(id, example.name, example.design)
    }

    /// What the system makes of one of the grimoire's ideas. It is `None` only where
    /// [`System::cards`] has a card that serves the idea. It is called for each match that is
    /// shown, so it builds that one design and no others.
    fn recipe(idea: Idea) -> Option<Recipe<Self::Design>>;

    /// Fits the recipe for `idea` to the caster who is opening it, after any figures have been
    /// applied: a spell too large to cast at once is set to be a ritual, say. It runs for each
    /// match on each keystroke, so it must cost no more than a few quotes.
    fn fit_recipe(
        _idea: Idea,
        _caster: &Self::Caster,
        _spell: &mut Spell<Self::Design>,
        _casting: &mut Self::Casting,
        _rules: &HouseRules,
    ) {
    }

    /// Every card on the list, the group's own too, in a system whose spells are cards.
    fn cards(_rules: &HouseRules) -> Vec<CardEntry<'_>> {
        Vec::new()
    }

    /// The spell for one of [`System::cards`].
    fn card(_id: Id, _rules: &HouseRules) -> Option<Spell<Self::Design>> {
        None
    }

    /// Applies one figure of a wish to any spell, saved ones too, or to its casting. Where the
    /// rules go by steps it takes the least that is enough, or else the greatest.
    ///
    /// It says what it set, in a few words that can stand in a list: "range 50 yards", "3 targets".
    /// Where the spell has no place for the figure, it changes nothing and gives `None`.
    fn apply_figure(
        figure: Figure,
        caster: &Self::Caster,
        spell: &mut Spell<Self::Design>,
        casting: &mut Self::Casting,
        rules: &HouseRules,
    ) -> Option<String>;

    /// A caster's state in a few words, for lists of casters.
    fn status(caster: &Self::Caster) -> String;

    fn watch(caster: &Self::Caster) -> Watch;

    /// Copies any whole spells that the sheet holds, such as rituals that have been learned. A
    /// status link leaves them out.
    fn copy_learned(_from: &Self::Caster, _to: &mut Self::Caster) {}

    /// The seconds in a round.
    fn round(rules: &HouseRules) -> u32;

    /// The action that moves the caster's clock on by `seconds`.
    fn wait_seconds(seconds: u32) -> Self::Action;

    /// As [`System::wait_seconds`], or with `None` for one of the game's rounds.
    fn wait(seconds: Option<u32>, rules: &HouseRules) -> Self::Action {
        Self::wait_seconds(seconds.unwrap_or_else(|| Self::round(rules)))
    }

    /// The spell that `action` casts or begins, if it does. The GM's leave to ignore a shortage,
    /// such as too little mana, lasts for that one cast.
    fn spell_cast(action: &Self::Action) -> Option<Id>;

    /// A new caster's first casting, which may copy the table's habits from an `other` caster's,
    /// such as typing totals in place of rolling.
    fn casting_beside(_other: &Self::Casting) -> Self::Casting {
        Self::Casting::default()
    }

    /// The action for the game's usual rest between days.
    fn rest() -> Self::Action;

    /// The caster's pools that have a maximum.
    fn pools(_caster: &Self::Caster) -> Vec<Pool> {
        Vec::new()
    }

    /// Sets what is `left` in the one of [`System::pools`] at that `position`.
    fn set_pool(_caster: &mut Self::Caster, _position: usize, _left: i32) {}

    fn quote(
        caster: &Self::Caster,
        spell: &Spell<Self::Design>,
        casting: &Self::Casting,
        rules: &HouseRules,
    ) -> Quote;

    fn figures(
        caster: &Self::Caster,
        spell: &Spell<Self::Design>,
        casting: &Self::Casting,
    ) -> Self::Figures;

    /// The same price and odds as [`System::quote`], from a link.
    fn quote_shared(
        figures: &Self::Figures,
        spell: &Spell<Self::Design>,
        rules: &HouseRules,
    ) -> Quote;

    /// The house rules that a link to `spell` must carry. A system with a long table keeps just the
    /// rows in use.
    fn rules_for(_spell: &Spell<Self::Design>, rules: &HouseRules) -> HouseRules {
        rules.pricing(Self::GAME.rulings)
    }

    /// Puts the `targets`' own figures into the casting, in place of any that were there, so that
    /// they enter the odds and the roll. A figure that is not known stays secret.
    fn aim(
        caster: &Self::Caster,
        spell: &Spell<Self::Design>,
        casting: &mut Self::Casting,
        targets: &[Target<Self>],
        rules: &HouseRules,
    );

    /// Whether the casting still has targets that [`System::aim`] gave it.
    fn is_aimed(casting: &Self::Casting) -> bool;

    /// Follows [`System::aim`] with the lasting spells that the targets are `under`, for a system
    /// in which one caster's wards count against another's spells.
    fn aim_under(
        _caster: &Self::Caster,
        _spell: &Spell<Self::Design>,
        _casting: &mut Self::Casting,
        _targets: &[Target<Self>],
        _under: &[SpellOn<Self>],
        _rules: &HouseRules,
    ) {
    }

    /// What the Cast button does. `None` if it has only opened a prompt of the system's own.
    fn cast(
        caster: &Self::Caster,
        spell: &Spell<Self::Design>,
        casting: &mut Self::Casting,
        rules: &HouseRules,
    ) -> Option<Self::Action>;

    /// What Cast does on the Party page, where one tap is a whole turn.
    fn cast_whole_turn(
        caster: &Self::Caster,
        spell: &Spell<Self::Design>,
        casting: &mut Self::Casting,
        rules: &HouseRules,
    ) -> Option<Self::Action> {
        Self::cast(caster, spell, casting, rules)
    }

    /// Clears whatever in the casting was meant for an action that has now been played to its end.
    fn played(action: &Self::Action, casting: &mut Self::Casting);

    /// Clears whatever in the casting was meant for the last spell alone, as another is opened.
    fn opened(casting: &mut Self::Casting);

    /// Keeps the rest of `spell` in step with a change that was made to it in the builder.
    fn spell_changed(
        _caster: &Self::Caster,
        _before: &Spell<Self::Design>,
        _spell: &mut Spell<Self::Design>,
        _rules: &HouseRules,
    ) {
    }

    /// Keeps the rest of `caster`, such as their pools, in step with a change made by hand.
    fn caster_changed(before: &Self::Caster, caster: &mut Self::Caster);

    /// Carries a change made by hand to the other parts of the `player` that hang on it, such as a
    /// ritual that the builder still holds. If it `is_retyping`, the change goes on with typing in
    /// the same field, so `before` may hold half of a name.
    fn follow_edit(
        _before: &Player<Self>,
        _player: &mut Player<Self>,
        _is_retyping: bool,
        _rules: &HouseRules,
    ) {
    }

    /// Brings up to date any figures that `caster` has taken from a house table.
    fn follow_rules(_caster: &mut Self::Caster, _rules: &HouseRules) {}

    /// Clears whatever is true only today, which a printed card or an advance must not count.
    fn for_paper(caster: &mut Self::Caster, casting: &mut Self::Casting);

    /// Whether the system has asked for a roll by a prompt of its own.
    fn is_prompting(_casting: &Self::Casting) -> bool {
        false
    }

    fn cancel_prompt(_casting: &mut Self::Casting) {}

    /// Whether `spell` is just as the game or the house rules give it, so that nothing is lost in
    /// leaving it unsaved.
    fn is_stock(_spell: &Spell<Self::Design>, _rules: &HouseRules) -> bool {
        false
    }

    /// If saving the draft corrects a spell that the house rules hold, has `player` follow the
    /// correction, and gives it.
    fn amend_on_saving(_player: &mut Player<Self>, _rules: &HouseRules) -> Option<Amendment> {
        None
    }

    /// The spells that the caster has without saving them.
    fn granted(_caster: &Self::Caster, _rules: &HouseRules) -> Vec<Spell<Self::Design>> {
        Vec::new()
    }

    /// Plays an action. It must give the turn a title before it rolls, and depend on nothing but
    /// its arguments.
    fn perform(
        caster: &mut Self::Caster,
        action: &Self::Action,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Self::Refusal>>;

    fn reference(rules: &HouseRules) -> Vec<Topic>;

    /// Every term, option and ledger line that a player meets.
    const GLOSSARY: Glossary;

    /// "How casting works", for the spell in hand, whose price and odds are `quote`.
    fn lesson(adviser: Adviser<'_, Self>, quote: &Quote) -> Vec<LessonStep>;

    /// The four or five kinds of caster that New caster offers, the easiest to play first.
    const ARCHETYPES: &'static [Archetype<Self::Caster>];

    /// The reader behind "Import a character", if the game's players keep sheets in another tool.
    const IMPORTER: Option<Importer<Self::Caster>> = None;

    /// An ordinary person, with nothing to clear before a paper sheet is copied in.
    fn blank() -> Self::Caster;

    /// Where a guided build begins: a legal novice, with some of the budget still to spend.
    fn guided_start(rules: &HouseRules) -> Self::Caster;

    /// The guided build: the few things that matter for casting, as `caster` answers them now. It
    /// is asked for again after each answer, so one question may depend on another.
    /// [`System::caster_changed`] follows each answer, and should keep full pools full.
    fn questions(caster: &Self::Caster, rules: &HouseRules) -> Vec<Question<Self::Caster>>;

    /// The two to four figures that a sheet comes to, such as its pools at their fullest. The
    /// shared code adds the spells in reach and their chances.
    fn outlook(caster: &Self::Caster, rules: &HouseRules) -> Vec<Stat>;

    /// All that can be bought or raised on the sheet, each under a name of its own, and nothing
    /// that play uses up. An advance is logged as the difference between two such lists, so
    /// something that the caster lacks may be left out, and something that has no figure, such as a
    /// feat, has an empty value.
    fn stats(caster: &Self::Caster, rules: &HouseRules) -> Vec<Stat>;

    /// What the sheet costs to build, and what is illegal about it.
    fn tally(caster: &Self::Caster, rules: &HouseRules) -> Tally;
}
