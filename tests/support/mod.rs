//! Plays any system with scripted dice. Every action also proves that it can be saved, undone and
//! played again.
#![allow(dead_code, reason = "each test target uses its own part")]

pub mod grimoire;
pub mod learning;

use spellwright::dice::{Chance, MyDice, RandomDice};
use spellwright::formats::link::{self, Link};
use spellwright::play::{
    Adviser, Choice, Context, Entry, Form, Halt, HouseRules, LedgerId, Player, Progress, Quote,
    Ruling, Setting, System, Turn, Wanted, json,
};

pub struct Table<S: System> {
    pub player: Player<S>,
    pub rules: HouseRules,
}

impl<S: System> Table<S> {
    /// The ready-made caster and spell, under the default rules.
    pub fn new() -> Self {
        Self {
            player: Player::ready_made(&mut RandomDice::seeded(1)),
            rules: HouseRules::default(),
        }
    }

    pub fn design(&mut self) -> &mut S::Design {
        &mut self.player.draft.design
    }

    pub fn caster(&mut self) -> &mut S::Caster {
        &mut self.player.caster
    }

    pub fn adviser(&self) -> Adviser<'_, S> {
        let Player { caster, draft, casting, .. } = &self.player;
        Adviser { caster, spell: draft, casting, rules: &self.rules }
    }

    /// Sets a ruling that is a number.
    #[track_caller]
    pub fn rule(&mut self, ruling: &Ruling, number: i32) {
        assert!(matches!(ruling.form, Form::Number { .. }), "“{}” is no number", ruling.name);
        self.set(ruling, Setting::Number(number));
    }

    /// Chooses a `reading` of the book, by the name that the House rules page gives it.
    #[track_caller]
    pub fn choose(&mut self, ruling: &Ruling, reading: &str) {
        let position = readings(ruling).iter().position(|name| *name == reading);
        let position = position.unwrap_or_else(|| panic!("“{}” has no “{reading}”", ruling.name));
        self.set(ruling, Setting::Number(position as i32));
    }

    pub fn set(&mut self, ruling: &Ruling, setting: Setting) {
        ruling.check(&setting).unwrap();
        self.rules.set(ruling, setting);
    }

    /// Changes the caster by hand, as the Caster and Scene pages do.
    pub fn edit_caster(&mut self, edit: impl FnOnce(&mut S::Caster)) {
        let before = self.player.clone();
        edit(&mut self.player.caster);
        self.player.note_changes("An edit", None, &before);
    }

    /// Makes any change by hand as the store would, through a `field` if it is typed.
    pub fn edit_player(&mut self, field: Option<u32>, edit: impl FnOnce(&mut Player<S>)) {
        let (before, field) = (self.player.clone(), field.map(spellwright::play::Field));
        edit(&mut self.player);
        self.player.follow_edit(field, &before, &self.rules);
        self.player.note_changes("An edit", field, &before);
    }

    pub fn quote(&self) -> Quote {
        S::quote(&self.player.caster, &self.player.draft, &self.player.casting, &self.rules)
    }

    /// The total of the quote's ledger of that name.
    pub fn total(&self, ledger: &str) -> i32 {
        let quote = self.quote();
        quote
            .ledgers
            .iter()
            .find(|found| found.name == ledger)
            .unwrap_or_else(|| panic!("no {ledger} in {quote:#?}"))
            .total()
    }

    /// The total of the quote's ledger of that kind.
    #[track_caller]
    pub fn figure(&self, ledger: impl Into<LedgerId>) -> i32 {
        self.total(ledger.into().as_str())
    }

    /// The problems that block casting.
    pub fn flaws(&self) -> Vec<S::Flaw> {
        let flaw = |key| *S::Flaw::ALL.iter().find(|flaw| flaw.name() == key).unwrap();
        self.blockers().into_iter().map(flaw).collect()
    }

    /// Checks the chance of success, both in the builder and as a link shows it.
    #[track_caller]
    pub fn assert_shared_chance(&self, expected: f64) {
        assert_near(self.quote().chance.unwrap().get(), expected);
        assert_eq!(self.shared().chance, self.quote().chance);
    }

    /// The keys of the problems that block casting.
    pub fn blockers(&self) -> Vec<&'static str> {
        self.quote()
            .problems
            .iter()
            .filter(|problem| problem.blocks())
            .map(|problem| problem.key.as_str())
            .collect()
    }

    /// The draft's link payload.
    pub fn link(&self) -> String {
        let Player { caster, draft, casting, .. } = &self.player;
        link::to_spell::<S>(draft, S::figures(caster, draft, casting), &self.rules)
    }

    /// The draft as someone with no saved data sees it.
    pub fn shared(&self) -> Quote {
        let shared = Link::open(&self.link()).unwrap().spell::<S>().unwrap();
        assert_eq!(shared.spell, self.player.draft);
        S::quote_shared(&shared.figures, &shared.spell, &shared.rules)
    }

    /// Plays `action` on exactly these faces, and gives its log entry.
    #[track_caller]
    pub fn play(&mut self, action: &S::Action, faces: &[i32]) -> Entry {
        let before = json::write(&self.player.caster);
        let mut asking: Player<S> = json::read(&json::write(&self.player)).unwrap();
        asking.play(action, Context { rules: &self.rules, dice: None, now: 0 }).unwrap();
        assert!(
            asking.journal.wanted().is_none_or(|wanted| !wanted.action.is_empty()),
            "a prompt names its action"
        );

        let mut dice = MyDice::new(faces);
        let progress =
            self.player.play(action, Context { rules: &self.rules, dice: Some(&mut dice), now: 0 });
        assert_eq!((progress, dice.finish()), (Ok(Progress::Done), Ok(())));

        let saved = json::write(&self.player);
        let mut reloaded: Player<S> = json::read(&saved).unwrap();
        assert_eq!(json::write(&reloaded), saved);
        reloaded.undo().unwrap();
        assert_eq!(json::write(&reloaded.caster), before, "Undo restores the whole caster");
        let entry = self.player.journal.entries().next().unwrap().clone();
        assert!(!entry.title.is_empty(), "every action has a title");
        entry
    }

    /// What a player with real dice is asked for, once they have given these `answers`.
    pub fn prompt(&self, action: &S::Action, answers: &[&str]) -> Wanted {
        let mut player = self.player.clone();
        let context = || Context { rules: &self.rules, dice: None, now: 0 };
        player.play(action, context()).unwrap();
        for answer in answers {
            player.resume(Some(answer), context()).unwrap();
        }
        player.journal.wanted().unwrap().clone()
    }

    /// Checks that `action` is refused and changes nothing, and gives the reason.
    #[track_caller]
    pub fn refused(&mut self, action: &S::Action) -> String {
        let before = json::write(&self.player);
        // With no dice to be had, it must be refused before it rolls any.
        let context = Context { rules: &self.rules, dice: None, now: 0 };
        let reason = self.player.play(action, context).unwrap_err();
        assert_eq!(json::write(&self.player), before);
        reason.to_string()
    }

    /// Plays `action` on `caster` alone, with no journal: quick enough to do thousands of times.
    pub fn trial(
        &self,
        caster: &mut S::Caster,
        action: &S::Action,
        dice: &mut RandomDice,
    ) -> Result<Entry, Halt<S::Refusal>> {
        let mut turn = Turn::new(dice);
        S::perform(caster, action, &self.rules, &mut turn).map(|()| turn.entry)
    }
}

/// The names of a ruling's readings, the default first.
#[track_caller]
pub fn readings(ruling: &Ruling) -> &'static [&'static str] {
    let Form::Choice(readings) = ruling.form else { panic!("“{}” is no choice", ruling.name) };
    readings
}

/// Checks that two figures differ by no more than rounding.
#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
}

/// Checks that one of the entry's events has these `words` in it.
#[track_caller]
pub fn assert_says(entry: &Entry, words: &str) {
    let events = &entry.events;
    assert!(events.iter().any(|event| event.contains(words)), "no “{words}” in {events:?}");
}

/// Checks that `hits` in `trials` is within four standard deviations of `chance`.
#[track_caller]
pub fn assert_agrees(hits: usize, trials: usize, chance: f64) {
    let (expected, spread) =
        (trials as f64 * chance, (trials as f64 * chance * (1.0 - chance)).sqrt());
    assert!(
        (hits as f64 - expected).abs() <= 4.0 * spread + 1.0,
        "{hits} of {trials}, at a chance of {chance}"
    );
}

/// The chance that `count` six-sided dice pass `test`, found by trying every throw.
pub fn chance_of_throws(count: u32, test: &dyn Fn(&[u32]) -> bool) -> Chance {
    let throws = 6_u32.pow(count);
    let faces =
        |throw: u32| (0..count).map(|die| throw / 6_u32.pow(die) % 6 + 1).collect::<Vec<_>>();
    let hits = (0..throws).filter(|&throw| test(&faces(throw))).count() as u32;
    Chance::of(hits.into(), (throws - hits).into())
}
