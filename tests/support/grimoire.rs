//! Checks all that a system gives to the grimoire.

use spellwright::play::grimoire::{Idea, Recipe, Wish};
use spellwright::play::{Choice, HouseRules, Id, Spell, System, json};

use super::Table;

/// A figure of every kind: modest, tiny and absurd.
const WISHES: [&str; 3] = [
    "4 dice on 3 goblins, 20 feet wide, 100 kg, at 50 yards for an hour",
    "1d2 on 1 rat, 1 inch wide, 0.1 lb, at 1 cm for 1 round",
    "999999d999 on 999999 rats, 999999 miles wide, 999999 tons, at 999999 miles forever",
];

/// Checks that `S` answers every idea, and that each of its grimoire spells and cards is legal and
/// can be cast. Every fault is reported at once.
///
/// `suit` is given a new table with the spell as its draft, and makes the caster one who should be
/// able to cast it. It may not change the spell.
#[track_caller]
pub fn assert_grimoire_is_legal<S: System>(suit: impl Fn(&mut Table<S>)) {
    let rules = HouseRules::default();
    let cards = S::cards(&rules);
    let has_card = |idea| cards.iter().any(|card| card.ideas.contains(&idea));
    let can_do = |idea| has_card(idea) || matches!(S::recipe(idea), Some(Recipe::Spell { .. }));
    let mut faults = Vec::new();
    let mut names = Vec::new();
    for &idea in Idea::ALL {
        let mut fault = |fault: &str| faults.push(format!("{}: {fault}", idea.name()));
        match S::recipe(idea) {
            None if has_card(idea) => {}
            None => fault("it has no recipe and no card"),
            Some(Recipe::Cannot { reason, nearest }) => {
                if can_do(idea) || !can_do(nearest) {
                    fault("it must have no card, and a nearest idea that can be done");
                }
                if !reason.ends_with('.') {
                    fault("its reason is not a sentence");
                }
            }
            Some(Recipe::Spell { name, why, design }) => {
                if name.is_empty() || names.contains(&name) {
                    fault("it needs a name of its own");
                }
                if !why.ends_with('.') {
                    fault("its line on why is not a sentence");
                }
                names.push(name);
                let spell = Spell::new(Id::from(1), name, design);
                for found in spell_faults(&spell, Some(idea), &suit) {
                    fault(&found);
                }
            }
        }
    }
    for card in &cards {
        let mut fault = |fault: &str| faults.push(format!("{}: {fault}", card.name));
        if !card.about.ends_with('.') {
            fault("its line is not a sentence");
        }
        match S::card(card.id, &rules).filter(|spell| spell.id == card.id) {
            Some(spell) => spell_faults(&spell, None, &suit).iter().for_each(|found| fault(found)),
            None => fault("its id gives no spell with that id"),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn spell_faults<S: System>(
    spell: &Spell<S::Design>,
    idea: Option<Idea>,
    suit: &dyn Fn(&mut Table<S>),
) -> Vec<String> {
    let mut table = Table::<S>::new();
    table.player.draft = spell.clone();
    suit(&mut table);
    assert_eq!(table.player.draft, *spell, "only the caster may be changed to suit");
    let Table { player, rules } = &table;

    let quote = player.prepare(spell.clone(), idea, &[], rules).quote(&player.caster, rules);
    let blockers = quote.problems.iter().filter(|problem| problem.blocks());
    let mut faults: Vec<String> = blockers.map(|problem| problem.reason.clone()).collect();
    if quote.ledgers.is_empty() || quote.summary.is_empty() {
        faults.push("it has no price".into());
    }
    if quote.chance.is_some_and(|chance| chance.to_string() == "0%") {
        faults.push("it cannot succeed".into());
    }

    for wish in WISHES.map(Wish::read) {
        for stated in &wish.figures {
            let (mut changed, mut casting) = (spell.clone(), player.casting.clone());
            let set =
                S::apply_figure(stated.figure, &player.caster, &mut changed, &mut casting, rules);
            if set.is_none() && (changed != *spell || casting != player.casting) {
                faults.push(format!("“{}” changed it without saying so", stated.said));
            }
        }
        // Whatever the figures, it can still be priced and stored.
        let prepared = player.prepare(spell.clone(), idea, &wish.figures, rules);
        prepared.quote(&player.caster, rules);
        let stored = json::read::<Spell<S::Design>>(&json::write(&prepared.spell));
        assert_eq!(stored.ok(), Some(prepared.spell));
    }
    faults
}

impl<S: System> Table<S> {
    /// Puts the grimoire's spell for `idea` in the builder, fitted to the caster and to the figures
    /// of `wish`, and gives what the system says that those set.
    #[track_caller]
    pub fn wish_for(&mut self, idea: Idea, wish: &str) -> Vec<String> {
        let Some(Recipe::Spell { name, design, .. }) = S::recipe(idea) else {
            panic!("{idea:?} has no spell");
        };
        let (spell, figures) = (Spell::new(Id::from(1), name, design), Wish::read(wish).figures);
        let prepared = self.player.prepare(spell, Some(idea), &figures, &self.rules);
        (self.player.draft, self.player.casting) = (prepared.spell, prepared.casting);
        prepared.applied
    }
}

/// A new table after [`Table::wish_for`], and what that gave.
#[track_caller]
pub fn wished<S: System>(idea: Idea, wish: &str) -> (Table<S>, Vec<String>) {
    let mut table = Table::new();
    let applied = table.wish_for(idea, wish);
    (table, applied)
}
