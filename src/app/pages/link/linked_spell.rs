//! Linked spells as their pages see them, whatever their system. The pages are then compiled once.

use spellwright::formats::Fault;
use spellwright::formats::link::{self, Link, SharedSpell, SharedSpells, Subject};
use spellwright::play::{
    Arrival, HouseRules, IfRenamed, Kept, ListFull, Name, Player, Quote, SpellChanges, SpellStamp,
    System,
};
use spellwright::store::Reversal;
use spellwright::systems::SystemId;
use spellwright::with_system;

use super::calls::{Call, Calls};
use super::reader::Reader;
use crate::app::prelude::*;

/// All that a link holds, be it one spell or several.
#[derive(Clone, Copy)]
pub struct LinkedSpells {
    pub system: SystemId,
    pub caster: StoredValue<String>,
    pub is_reply: bool,
    pub titles: StoredValue<Vec<String>>,
    pub calls: Calls,
    pub reader: Reader,
    /// The spell at that position, which is priced only once it is asked for.
    pub spell: Callback<usize, LinkedSpell>,
    /// Their link, with the calls made here.
    pub payload: Signal<String>,
    pub arrivals: Memo<Vec<Arrival>>,
    /// Stores those at the given positions in the reader's spellbook.
    pub save: Callback<Vec<usize>, Result<Reversal, ListFull>>,
}

#[derive(Clone, Copy)]
pub struct LinkedSpell {
    pub system: SystemId,
    pub title: StoredValue<String>,
    pub note: StoredValue<String>,
    pub call: Bind<Call>,
    pub stamp: Signal<Option<SpellStamp>>,
    /// With the sender's figures and house rules.
    pub quote: Memo<Quote>,
    /// How the rulings that its price depends on differ, going from the reader's to the sender's.
    pub rule_changes: Memo<Vec<String>>,
    /// How it differs from the reader's own copy, if they have one.
    pub changes: Memo<Option<SpellChanges>>,
    /// Stores it in the reader's builder and spellbook.
    pub save: Callback<IfRenamed, Kept>,
}

fn call_on<S: System>(SharedSpell { spell, .. }: &SharedSpell<S>) -> Call {
    let stamp = spell.valid_stamp::<S::Flaw>();
    Call {
        gm: spell.gm.clone(),
        decision: stamp.map(|stamp| stamp.decision),
        reason: stamp.map(|stamp| stamp.reason.clone()).unwrap_or_default(),
    }
}

fn with_call<S: System>(sent: &SharedSpell<S>, call: Call) -> SharedSpell<S> {
    let mut shared = sent.clone();
    (shared.spell.gm, shared.spell.stamp) = (call.gm, None);
    if let Some(decision) = call.decision {
        shared.spell.set_stamp::<S::Flaw>(decision, call.reason);
    }
    shared
}

impl LinkedSpells {
    pub fn open(link: &Link, payload: &str) -> Result<Self, Fault> {
        let is_alone = link.subject == Subject::Spell;
        with_system!(link.system, S => {
            let sent = if is_alone {
                let spells = vec![link.spell::<S>()?].into();
                SharedSpells { caster: Name::default(), is_reply: false, spells }
            } else {
                link.spells::<S>()?
            };
            Ok(Self::of(sent, payload, is_alone))
        })
    }

    fn of<S: System>(sent: SharedSpells<S>, payload: &str, is_alone: bool) -> Self {
        let (app, system) = (AppState::get(), SystemId::of::<S>());
        let SharedSpells { caster, is_reply, spells } = sent;
        let calls = Calls::new(payload, spells.iter().map(call_on).collect());
        let titles = spells.iter().map(|shared| shared.spell.title().into()).collect();
        let first = spells.first().map(|shared| shared.spell.id).unwrap_or_default();
        let (reader, sent) = (Reader::new(system, first), StoredValue::new(spells));
        let ours = reader.player::<S>();
        let judged = move || -> Vec<SharedSpell<S>> {
            sent.read_value()
                .iter()
                .zip(calls.all())
                .map(|(one, call)| with_call(one, call))
                .collect()
        };
        let spells = move || judged().into_iter().map(|shared| shared.spell).collect::<Vec<_>>();
        Self {
            system,
            caster: StoredValue::new(caster.to_string()),
            is_reply,
            titles: StoredValue::new(titles),
            calls,
            reader,
            spell: Callback::new(move |index: usize| {
                LinkedSpell::of(sent.read_value()[index].clone(), calls.bind(index), reader, ours)
            }),
            payload: Signal::derive(move || match judged() {
                spells if is_alone => link::to_shared(&spells[0]),
                spells => {
                    let (caster, spells) = (caster.clone(), spells.into());
                    SharedSpells { caster, is_reply: true, spells }.payload()
                }
            }),
            arrivals: Memo::new(move |_| {
                let (player, rules) = &*ours.read();
                player.arrivals(&spells(), &[], rules)
            }),
            save: Callback::new(move |chosen: Vec<usize>| {
                let (caster, spells) = untrack(|| (reader.chosen.get(), spells()));
                app.write(|store| store.keep_spells::<S>(caster, &spells, &chosen))
            }),
        }
    }
}

impl LinkedSpell {
    fn of<S: System>(
        sent: SharedSpell<S>,
        call: Bind<Call>,
        reader: Reader,
        ours: Memo<(Player<S>, HouseRules)>,
    ) -> Self {
        let app = AppState::get();
        let (title, note) = (sent.spell.title().to_string(), sent.spell.note.to_string());
        let shared = Memo::new(move |_| with_call(&sent, call.get()));
        Self {
            system: SystemId::of::<S>(),
            title: StoredValue::new(title),
            note: StoredValue::new(note),
            call,
            stamp: Signal::derive(move || shared.read().spell.stamp.clone()),
            quote: Memo::new(move |_| {
                let SharedSpell { spell, figures, rules } = &*shared.read();
                S::quote_shared(figures, spell, rules)
            }),
            rule_changes: Memo::new(move |_| {
                let (ours, shared) = (ours.read(), shared.read());
                S::rules_for(&shared.spell, &ours.1).differences(&shared.rules, S::GAME.rulings)
            }),
            changes: Memo::new(move |_| {
                reader.chosen.get()?;
                let (player, rules) = &*ours.read();
                player.changes_to(&shared.read().spell, rules)
            }),
            save: Callback::new(move |if_renamed| {
                let (caster, spell) = untrack(|| (reader.chosen.get(), shared.get().spell));
                app.write(|store| store.keep_spell::<S>(caster, spell, if_renamed))
            }),
        }
    }
}
