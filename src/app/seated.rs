//! A player of any system, behind one interface, so that the shared pages are compiled once and not five times.

use spellwright::dice::RandomDice;
use spellwright::formats::Fault;
use spellwright::formats::link::{self, Link};
use spellwright::formats::record::{DatedRules, Record};
use spellwright::play::{
    Context, GmCalls, HouseRules, Id, Journal, Name, Note, Player, Profile, Progress, Quote, Saved, Spell, json,
    spell_title, words,
};
use spellwright::systems::SystemId;
use spellwright::with_system;

use super::desk::Desk;
use super::seat::context;
use super::systems::{Screens, Table};
use super::widgets::{MARKED_FIGURE, Ui};

/// A part of the screen that each system draws in its own way. See [`Screens`].
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Gauges,
    Build(&'a Quote),
    Suggestions(&'a Quote),
    Charts(&'a Quote),
    Cast,
    Underway,
    Correct,
    Scene,
    Sheet,
    Spells,
    HouseRules,
}

/// What came of showing a part.
pub struct Outcome {
    /// Whether an action was played to its end.
    pub played: bool,
    pub new_rules: Option<HouseRules>,
    pub opened: Option<Opened>,
}

/// What became of the spell in the builder when another was opened.
pub enum Opened {
    NothingLost,
    /// It was a saved spell with changes, and has that name.
    Dropped(String),
    SetAside(String),
}

/// What every system's spells have.
pub struct Head<'a> {
    pub id: Id,
    pub name: &'a mut Name,
    pub note: &'a mut Note,
    pub gm: &'a mut GmCalls,
}

impl<'a> Head<'a> {
    fn of<D>(spell: &'a mut Spell<D>) -> Self {
        Self { id: spell.id, name: &mut spell.name, note: &mut spell.note, gm: &mut spell.gm }
    }

    pub fn title(&self) -> &str {
        spell_title(self.name)
    }
}

/// Where a spell for the builder comes from.
#[derive(Clone, Copy)]
pub enum Opening<'a> {
    Saved(usize),
    SetAside(usize),
    Example(usize, Id),
    Blank(Id),
    Linked(&'a Link),
}

pub trait Seated {
    fn json(&self) -> String;
    fn profile(&mut self) -> &mut Profile;
    fn journal(&mut self) -> &mut Journal;
    fn part(&mut self, ui: &mut Ui<'_>, desk: &mut Desk, rules: &HouseRules, part: Part<'_>) -> Outcome;
    fn resume(&mut self, typed: Option<&str>, context: Context<'_>) -> Result<Progress, String>;
    /// Whether a roll has been asked for, and has changed nothing yet.
    fn is_waiting(&self) -> bool;
    fn cancel_roll(&mut self);
    fn undo(&mut self) -> Result<(), String>;
    /// Moves the clock on by `seconds`, or with `None` by a round.
    fn wait(&mut self, seconds: Option<i64>, context: Context<'_>) -> Result<Progress, String>;

    fn draft(&mut self) -> Head<'_>;
    fn quote(&self, rules: &HouseRules) -> Quote;
    fn open(&mut self, opening: Opening<'_>, rules: &HouseRules) -> Opened;
    /// See [`Player::save_draft`].
    fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, String>;

    fn spell_count(&self) -> usize;
    fn spell(&mut self, index: usize) -> Head<'_>;
    fn spell_quote(&self, index: usize, rules: &HouseRules) -> Quote;
    fn remove_spell(&mut self, index: usize);
    /// The names of the spells that are set aside.
    fn set_aside(&self) -> Vec<String>;
    /// Gives `print` the title, note and quote of each saved spell, and of any more that the caster has.
    fn print_spells(&self, rules: &HouseRules, print: &mut dyn FnMut(&str, &str, &Quote));
    /// Each example's name, what it does, and its cost for this caster.
    fn examples(&self, rules: &HouseRules) -> Vec<(&'static str, &'static str, i32)>;

    /// How a linked spell differs from this caster's own copy of it, if they have one.
    fn changes_from_saved(&self, link: &Link, rules: &HouseRules) -> Option<Vec<String>>;
    fn spell_link(&self, rules: &HouseRules) -> String;
    fn caster_link(&self, saved: i64, rules: Option<&DatedRules>) -> String;
}

pub fn read(record: &Record<'_>) -> Result<Box<dyn Seated>, Fault> {
    with_system!(record.system, S => Ok(Box::new(record.player::<S>()?)))
}

pub fn ready_made(system: SystemId, dice: &mut RandomDice) -> Box<dyn Seated> {
    with_system!(system, S => Box::new(Player::<S>::ready_made(dice)))
}

impl<S: Screens> Seated for Player<S> {
    fn json(&self) -> String {
        json::write(self)
    }

    fn profile(&mut self) -> &mut Profile {
        &mut self.profile
    }

    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }

    fn part(&mut self, ui: &mut Ui<'_>, desk: &mut Desk, rules: &HouseRules, part: Part<'_>) -> Outcome {
        let before = (ui.handling() && ui.touched().is_none()).then(|| json::write(&self.caster));
        let mut correction = matches!(part, Part::Correct).then(|| self.last_action()).flatten();
        let Self { caster, draft: spell, casting, .. } = self;
        let mut table =
            Table::<S> { caster, spell, casting, rules, desk, action: None, new_rules: None, replaced: None };
        // Called through a pointer, each stays a function of its own, which the browser compiles only if it is shown.
        let show: &mut dyn FnMut(&mut Ui<'_>, &mut Table<'_, S>) = match part {
            Part::Gauges => &mut S::gauges,
            Part::Build(quote) => &mut move |ui, table| S::build(ui, table, quote),
            Part::Suggestions(quote) => &mut move |ui, table| S::suggestions(ui, table, quote),
            Part::Charts(quote) => &mut move |ui, table| S::charts(ui, table, quote),
            Part::Cast => &mut |_, table| S::cast(table),
            Part::Underway => &mut S::underway,
            Part::Correct => &mut |ui, _| _ = correction.take_if(|action| !S::correct(ui, action)),
            Part::Scene => &mut S::scene,
            Part::Sheet => &mut S::sheet,
            Part::Spells => &mut S::spells,
            Part::HouseRules => &mut S::house_rules,
        };
        show(ui, &mut table);
        let Table { action, new_rules, replaced, .. } = table;
        let opened = replaced.map(|replaced| opened(self, replaced, rules));
        if let (Some(before), Some(label)) = (before, ui.touched()) {
            self.note_edit(label, ui.touched_field(), &before);
        }
        let context = context(desk, rules, self.profile.real_dice);
        let progress = match (action, correction) {
            (Some(_), _) if ui.has_errors() => Err(MARKED_FIGURE.into()),
            (Some(action), _) => self.play(&action, context).inspect(|progress| follow_up(self, *progress)),
            (_, Some(action)) => self.correct(&action, context),
            _ => Ok(Progress::Waiting),
        };
        Outcome { played: desk.attempt(progress) == Some(Progress::Done), new_rules, opened }
    }

    fn resume(&mut self, typed: Option<&str>, context: Context<'_>) -> Result<Progress, String> {
        self.resume(typed, context).inspect(|progress| follow_up(self, *progress))
    }

    fn is_waiting(&self) -> bool {
        self.journal.wanted().is_some() || S::is_prompting(&self.casting)
    }

    fn cancel_roll(&mut self) {
        self.journal.cancel();
        S::cancel_prompt(&mut self.casting);
    }

    fn undo(&mut self) -> Result<(), String> {
        self.undo()
    }

    fn wait(&mut self, seconds: Option<i64>, context: Context<'_>) -> Result<Progress, String> {
        self.play(&S::wait(seconds.map(|seconds| seconds as u32), context.rules), context)
    }

    fn draft(&mut self) -> Head<'_> {
        Head::of(&mut self.draft)
    }

    fn quote(&self, rules: &HouseRules) -> Quote {
        S::quote(&self.caster, &self.draft, &self.casting, rules)
    }

    fn open(&mut self, opening: Opening<'_>, rules: &HouseRules) -> Opened {
        let spell = match opening {
            Opening::Saved(index) => self.spellbook[index].clone(),
            Opening::SetAside(index) => self.set_aside.remove(index),
            Opening::Example(index, id) => S::example(index, id),
            Opening::Blank(id) => Spell::new(id, "", S::Design::default()),
            Opening::Linked(link) => link.spell::<S>().map_or_else(|_| self.draft.clone(), |shared| shared.spell),
        };
        let replaced = std::mem::replace(&mut self.draft, spell);
        S::opened(&mut self.casting);
        opened(self, replaced, rules)
    }

    fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, String> {
        self.save_draft(dice)
    }

    fn spell_count(&self) -> usize {
        self.spellbook.len()
    }

    fn spell(&mut self, index: usize) -> Head<'_> {
        Head::of(&mut self.spellbook[index])
    }

    fn spell_quote(&self, index: usize, rules: &HouseRules) -> Quote {
        S::quote(&self.caster, &self.spellbook[index], &next_casting::<S>(&self.casting), rules)
    }

    fn set_aside(&self) -> Vec<String> {
        self.set_aside.iter().map(|spell| spell.title().into()).collect()
    }

    fn remove_spell(&mut self, index: usize) {
        let id = self.spellbook.remove(index).id;
        self.profile.favourites.retain(|favourite| *favourite != id);
    }

    fn print_spells(&self, rules: &HouseRules, print: &mut dyn FnMut(&str, &str, &Quote)) {
        let (granted, casting) = (S::granted(&self.caster, rules), next_casting::<S>(&self.casting));
        for spell in self.spellbook.iter().chain(granted.iter().filter(|spell| self.saved(spell.id).is_none())) {
            print(spell.title(), &spell.note, &S::quote(&self.caster, spell, &casting, rules));
        }
    }

    fn examples(&self, rules: &HouseRules) -> Vec<(&'static str, &'static str, i32)> {
        let (mut examples, casting) = (Vec::new(), next_casting::<S>(&self.casting));
        for example in S::examples() {
            let spell = Spell::new(Id::default(), example.name, example.design);
            examples.push((example.name, example.about, S::quote(&self.caster, &spell, &casting, rules).cost));
        }
        examples
    }

    fn changes_from_saved(&self, link: &Link, rules: &HouseRules) -> Option<Vec<String>> {
        let theirs = link.spell::<S>().ok()?.spell;
        let ours = self.saved(theirs.id).or((self.draft.id == theirs.id).then_some(&self.draft))?;
        let casting = next_casting::<S>(&self.casting);
        let quote = |spell| S::quote(&self.caster, spell, &casting, rules);
        let mut changes = quote(ours).changes_to(&quote(&theirs), S::GAME);
        words::note_change(&mut changes, "Name", &ours.name, &theirs.name);
        words::note_change(&mut changes, "Notes", &ours.note, &theirs.note);
        if changes.is_empty() && json::write(ours) != json::write(&theirs) {
            changes.push("A detail that does not move its figures".into());
        }
        Some(changes)
    }

    fn spell_link(&self, rules: &HouseRules) -> String {
        link::to_spell::<S>(&self.draft, S::figures(&self.caster, &self.draft, &self.casting), rules)
    }

    fn caster_link(&self, saved: i64, rules: Option<&DatedRules>) -> String {
        link::to_caster(self, saved, rules)
    }
}

fn follow_up<S: Screens>(player: &mut Player<S>, progress: Progress) {
    if progress == Progress::Done
        && let Some(action) = player.last_action()
    {
        S::played(&action, &mut player.casting);
    }
}

/// The casting that a spell would have if it were opened now.
fn next_casting<S: Screens>(casting: &S::Casting) -> S::Casting {
    let mut casting = casting.clone();
    S::opened(&mut casting);
    casting
}

fn opened<S: Screens>(player: &mut Player<S>, replaced: Spell<S::Design>, rules: &HouseRules) -> Opened {
    if player.has_saved(&replaced) || Player::<S>::is_example(&replaced) || S::is_stock(&replaced, rules) {
        return Opened::NothingLost;
    }
    let name = replaced.title().into();
    if player.put_aside(replaced) { Opened::SetAside(name) } else { Opened::Dropped(name) }
}
