//! A player of any system, behind one interface, so that the shared pages are compiled once and not
//! five times.

use spellwright::dice::RandomDice;
use spellwright::formats::link::{self, Link};
use spellwright::formats::record::DatedRules;
use spellwright::play::{
    Entry, Field, GmCalls, HouseRules, Id, JournalError, ListFull, Name, Note, Player, Profile,
    Progress, Quote, Saved, Spell, Wanted, spell_title, words,
};
use spellwright::store::{Full, OpenCaster, Reversal, Store};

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
    fn key(&self) -> String;
    /// The keys of the caster and their house rules.
    fn keys(&self) -> Vec<String>;
    fn refresh(&mut self, store: &mut Store) -> bool;
    fn commit(&mut self, store: &mut Store) -> Option<Reversal>;
    /// Stores a copy, or a ready-made caster, under that name, and makes them the one in use.
    fn create(&self, desk: &mut Desk, copy: bool, name: &str);
    fn rule_set(&self) -> Option<&DatedRules>;
    fn rules(&self) -> &HouseRules;
    fn set_rules(&mut self, store: &mut Store, rules: HouseRules) -> Reversal;
    fn import_rules(&mut self, store: &mut Store, rules: HouseRules) -> Result<Reversal, Full>;

    fn profile(&mut self) -> &mut Profile;
    fn entries(&self) -> Box<dyn Iterator<Item = &Entry> + '_>;
    fn entry_count(&self) -> usize;
    fn undoable(&self) -> Option<&str>;
    fn wanted(&self) -> Option<&Wanted>;
    fn faces_so_far(&self) -> &[u32];
    fn part(&mut self, ui: &mut Ui<'_>, desk: &mut Desk, part: Part<'_>) -> Outcome;
    /// Goes on with the `typed` faces, or with `None` with the app's dice.
    fn resume(&mut self, desk: &mut Desk, typed: Option<&str>) -> Option<Progress>;
    /// Whether a roll has been asked for, and has changed nothing yet.
    fn is_waiting(&self) -> bool;
    fn cancel_roll(&mut self);
    fn undo(&mut self) -> Result<(), JournalError>;

    fn draft(&mut self) -> Head<'_>;
    fn quote(&self) -> Quote;
    fn open(&mut self, opening: Opening<'_>) -> Opened;
    /// See [`Player::save_draft`].
    fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, ListFull>;

    fn spell_count(&self) -> usize;
    fn spell(&mut self, index: usize) -> Head<'_>;
    fn spell_quote(&self, index: usize) -> Quote;
    fn remove_spell(&mut self, index: usize);
    /// The names of the spells that are set aside.
    fn set_aside(&self) -> Vec<String>;
    /// Gives `print` the title, note and quote of each saved spell, and of any more that the caster
    /// has.
    fn print_spells(&self, print: &mut dyn FnMut(&str, &str, &Quote));
    /// Each example's name, what it does, and its cost for this caster.
    fn examples(&self) -> Vec<(&'static str, &'static str, i32)>;

    /// How a linked spell differs from this caster's own copy of it, if they have one.
    fn changes_from_saved(&self, link: &Link) -> Option<Vec<String>>;
    fn spell_link(&self) -> String;
    fn caster_link(&self) -> String;
}

impl<S: Screens> Seated for OpenCaster<S> {
    fn key(&self) -> String {
        self.key()
    }

    fn keys(&self) -> Vec<String> {
        self.keys()
    }

    fn refresh(&mut self, store: &mut Store) -> bool {
        self.refresh(store)
    }

    fn commit(&mut self, store: &mut Store) -> Option<Reversal> {
        self.commit(store)
    }

    fn create(&self, desk: &mut Desk, copy: bool, name: &str) {
        let mut player =
            if copy { self.player.clone() } else { Player::ready_made(&mut desk.dice) };
        (player.profile.id, player.profile.name) = (desk.new_id(), name.into());
        desk.store.create_caster(player);
    }

    fn rule_set(&self) -> Option<&DatedRules> {
        self.rule_set()
    }

    fn rules(&self) -> &HouseRules {
        self.rules()
    }

    fn set_rules(&mut self, store: &mut Store, rules: HouseRules) -> Reversal {
        self.set_rules(store, rules)
    }

    fn import_rules(&mut self, store: &mut Store, rules: HouseRules) -> Result<Reversal, Full> {
        self.import_rules(store, rules)
    }

    fn profile(&mut self) -> &mut Profile {
        &mut self.player.profile
    }

    fn entries(&self) -> Box<dyn Iterator<Item = &Entry> + '_> {
        Box::new(self.player.journal.entries())
    }

    fn entry_count(&self) -> usize {
        self.player.journal.entry_count()
    }

    fn undoable(&self) -> Option<&str> {
        self.player.journal.undoable()
    }

    fn wanted(&self) -> Option<&Wanted> {
        self.player.journal.wanted()
    }

    fn faces_so_far(&self) -> &[u32] {
        self.player.journal.faces_so_far()
    }

    fn part(&mut self, ui: &mut Ui<'_>, desk: &mut Desk, part: Part<'_>) -> Outcome {
        let (player, rules) = self.at_play();
        let before = (ui.handling() && ui.touched().is_none()).then(|| player.caster.clone());
        let mut correction = matches!(part, Part::Correct).then(|| player.last_action()).flatten();
        let Player { caster, draft: spell, casting, .. } = player;
        let mut table = Table::<S> {
            caster,
            spell,
            casting,
            rules,
            desk,
            action: None,
            new_rules: None,
            replaced: None,
        };
        match part {
            Part::Gauges => S::gauges(ui, &mut table),
            Part::Build(quote) => S::build(ui, &mut table, quote),
            Part::Suggestions(quote) => S::suggestions(ui, &mut table, quote),
            Part::Charts(quote) => S::charts(ui, &mut table, quote),
            Part::Cast => <S as Screens>::cast(&mut table),
            Part::Underway => S::underway(ui, &mut table),
            Part::Correct => _ = correction.take_if(|action| !S::correct(ui, action)),
            Part::Scene => S::scene(ui, &mut table),
            Part::Sheet => S::sheet(ui, &mut table),
            Part::Spells => S::spells(ui, &mut table),
            Part::HouseRules => S::house_rules(ui, &mut table),
        }
        let Table { action, new_rules, replaced, .. } = table;
        let opened = replaced.map(|replaced| opened(player, replaced, rules));
        if let (Some(before), Some(label)) = (before, ui.touched()) {
            player.note_edit(label, ui.touched_field().map(Field), before);
        }
        if action.is_some() && ui.has_errors() {
            desk.refuse(MARKED_FIGURE);
            return Outcome { played: false, new_rules, opened };
        }
        let context = context(desk, rules, player.profile.real_dice);
        let progress = match (action, correction) {
            (Some(action), _) => {
                player.play(&action, context).inspect(|progress| follow_up(player, *progress))
            }
            (_, Some(action)) => player.correct(&action, context),
            _ => Ok(Progress::Waiting),
        };
        Outcome { played: desk.attempt(progress) == Some(Progress::Done), new_rules, opened }
    }

    fn resume(&mut self, desk: &mut Desk, typed: Option<&str>) -> Option<Progress> {
        let (player, rules) = self.at_play();
        let progress = player.resume(typed, context(desk, rules, typed.is_some()));
        desk.attempt(progress).inspect(|progress| follow_up(player, *progress))
    }

    fn is_waiting(&self) -> bool {
        self.player.journal.wanted().is_some() || S::is_prompting(&self.player.casting)
    }

    fn cancel_roll(&mut self) {
        self.player.journal.cancel();
        S::cancel_prompt(&mut self.player.casting);
    }

    fn undo(&mut self) -> Result<(), JournalError> {
        self.player.undo()
    }

    fn draft(&mut self) -> Head<'_> {
        Head::of(&mut self.player.draft)
    }

    fn quote(&self) -> Quote {
        S::quote(&self.player.caster, &self.player.draft, &self.player.casting, self.rules())
    }

    fn open(&mut self, opening: Opening<'_>) -> Opened {
        let spell = match opening {
            Opening::Saved(index) => self.player.spellbook[index].clone(),
            Opening::SetAside(index) => self.player.set_aside.remove(index),
            Opening::Example(index, id) => S::example(index, id),
            Opening::Blank(id) => Spell::new(id, "", S::Design::default()),
            Opening::Linked(link) => {
                link.spell::<S>().map_or_else(|_| self.player.draft.clone(), |shared| shared.spell)
            }
        };
        let replaced = std::mem::replace(&mut self.player.draft, spell);
        S::opened(&mut self.player.casting);
        let (player, rules) = self.at_play();
        opened(player, replaced, rules)
    }

    fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, ListFull> {
        self.player.save_draft(dice)
    }

    fn spell_count(&self) -> usize {
        self.player.spellbook.len()
    }

    fn spell(&mut self, index: usize) -> Head<'_> {
        Head::of(&mut self.player.spellbook[index])
    }

    fn spell_quote(&self, index: usize) -> Quote {
        S::quote(
            &self.player.caster,
            &self.player.spellbook[index],
            &next_casting::<S>(&self.player.casting),
            self.rules(),
        )
    }

    fn set_aside(&self) -> Vec<String> {
        self.player.set_aside.iter().map(|spell| spell.title().into()).collect()
    }

    fn remove_spell(&mut self, index: usize) {
        let id = self.player.spellbook.remove(index).id;
        self.player.profile.favourites.retain(|favourite| *favourite != id);
    }

    fn print_spells(&self, print: &mut dyn FnMut(&str, &str, &Quote)) {
        let (granted, casting) = (
            S::granted(&self.player.caster, self.rules()),
            next_casting::<S>(&self.player.casting),
        );
        for spell in self
            .player
            .spellbook
            .iter()
            .chain(granted.iter().filter(|spell| self.player.saved(spell.id).is_none()))
        {
            print(
                spell.title(),
                &spell.note,
                &S::quote(&self.player.caster, spell, &casting, self.rules()),
            );
        }
    }

    fn examples(&self) -> Vec<(&'static str, &'static str, i32)> {
        let (mut examples, casting) = (Vec::new(), next_casting::<S>(&self.player.casting));
        for example in S::examples() {
            let spell = Spell::new(Id::default(), example.name, example.design);
            examples.push((
                example.name,
                example.about,
                S::quote(&self.player.caster, &spell, &casting, self.rules()).cost,
            ));
        }
        examples
    }

    fn changes_from_saved(&self, link: &Link) -> Option<Vec<String>> {
        let theirs = link.spell::<S>().ok()?.spell;
        let ours = self
            .player
            .saved(theirs.id)
            .or((self.player.draft.id == theirs.id).then_some(&self.player.draft))?;
        let casting = next_casting::<S>(&self.player.casting);
        let quote = |spell| S::quote(&self.player.caster, spell, &casting, self.rules());
        let mut changes = quote(ours).changes_to(&quote(&theirs), S::GAME);
        words::note_change(&mut changes, "Name", &ours.name, &theirs.name);
        words::note_change(&mut changes, "Notes", &ours.note, &theirs.note);
        if changes.is_empty() && *ours != theirs {
            changes.push("A detail that does not move its figures".into());
        }
        Some(changes)
    }

    fn spell_link(&self) -> String {
        link::to_spell::<S>(
            &self.player.draft,
            S::figures(&self.player.caster, &self.player.draft, &self.player.casting),
            self.rules(),
        )
    }

    fn caster_link(&self) -> String {
        self.link()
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

fn opened<S: Screens>(
    player: &mut Player<S>,
    replaced: Spell<S::Design>,
    rules: &HouseRules,
) -> Opened {
    if player.has_saved(&replaced)
        || Player::<S>::is_example(&replaced)
        || S::is_stock(&replaced, rules)
    {
        return Opened::NothingLost;
    }
    let name = replaced.title().into();
    if player.put_aside(replaced) { Opened::SetAside(name) } else { Opened::Dropped(name) }
}
