use spellwright::dice::{Dice, RandomDice};
use spellwright::play::{Choice, System};
use spellwright::systems::conquest::advice::Suggestion;
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::rulings::{DAMAGE, GRADES, MANA_USED};
use spellwright::systems::conquest::tables::{Duration, Lingering, Measure, Range, Technique};
use spellwright::systems::conquest::{Conquest, Design, Flaw, Method};

use crate::support::readings;
use crate::{Table, spell};

impl Table {
    fn suggestions(&self) -> Vec<Suggestion> {
        self.adviser().suggestions(&self.quote())
    }

    fn said(&self) -> Vec<String> {
        self.suggestions()
            .iter()
            .map(|suggestion| format!("{}: {}", suggestion.change, suggestion.result()))
            .collect()
    }

    fn with(&self, design: Design) -> Self {
        let mut other = Self { player: self.player.clone(), rules: self.rules.clone() };
        other.player.draft.design = design;
        other
    }
}

/// A small fire spell, and a caster who may or may not be able to afford it.
fn random_table(dice: &mut RandomDice) -> Table {
    let mut under = |limit: u32| dice.face(limit).unwrap() as i32 - 1;
    let mut table = Table::new();
    table.design().range = Range::ALL[under(7) as usize];
    table.design().duration = Duration::ALL[under(6) as usize];
    table.design().area.size.set(1 + under(4));
    table.damage().lingering = Some(Lingering::Fading);
    table.damage().dice.set(1 + under(5));
    table.player.caster.mana.set(15 + under(40));
    table.player.casting.wanted_chance = (under(3) == 0).then(|| (58 + under(8)).into());
    for stock in table.player.caster.pouch.iter_mut() {
        stock.count.set(under(4));
    }
    for ruling in [&DAMAGE, &GRADES, &MANA_USED] {
        let readings = readings(ruling);
        table.choose(ruling, readings[under(readings.len() as _) as usize]);
    }
    if under(4) == 0 {
        table.components("C");
    }
    if under(2) == 0 {
        table.player.caster.learn_ritual(&table.player.draft).unwrap();
    }
    table
}

#[test]
fn the_ready_made_caster_is_offered_the_pouch_then_a_trim() {
    let mut table = Table::new();
    assert_eq!(table.said(), ["Use Charcoal ×2, Sulphur: 5 Mana, 69.0%"]);
    table.player.caster.pouch.clear();
    table.player.caster.mana.set(21);
    assert_eq!(
        table.said(),
        ["Trim to 5 yards: 21 Mana, 65.0%", "Charge a runic item over 1 full pool: 25 Mana, 43.0%"]
    );
}

#[test]
fn a_known_ritual_is_offered_with_the_objects_that_pay_for_it() {
    let mut table = spell(
        Technique::Creation,
        &[(Matrix::Earth, 3)],
        (Measure::Diameter, 30),
        Range::Yards10,
        Duration::Hour,
    );
    table.player.caster.learn_ritual(&table.player.draft).unwrap();
    let ritual = table.suggestions().pop().unwrap();
    let objects: Vec<_> = ritual
        .casting
        .ritual
        .objects
        .iter()
        .map(|object| (object.title(), object.count.get()))
        .collect();
    // 81 Mana is 21 more than the caster has.
    assert_eq!(
        (ritual.casting.method, objects),
        (Method::Ritual, vec![("Charcoal", 4), ("Bandage", 1)])
    );
}

#[test]
fn each_suggestion_can_be_cast_and_gives_the_figures_that_it_states() {
    let (mut dice, mut seen) = (RandomDice::seeded(5), 0);
    for _ in 0..300 {
        let table = random_table(&mut dice);
        let suggestions = table.suggestions();
        assert!(
            suggestions.len() <= 3
                && suggestions
                    .is_sorted_by_key(|suggestion| suggestion.casting.method != Method::Spell)
        );
        for suggestion in suggestions {
            let mut applied = table.with(Design::default());
            (applied.player.draft, applied.player.casting) =
                (suggestion.spell.clone(), suggestion.casting.clone());
            let quote = Conquest::quote(
                &applied.player.caster,
                &suggestion.spell,
                &suggestion.casting,
                &table.rules,
            );
            assert_eq!(
                suggestion.result(),
                format!("{} Mana, {}", quote.cost, quote.chance.unwrap())
            );
            applied
                .trial(&mut applied.player.caster.clone(), &applied.action(), &mut dice)
                .unwrap();
            seen += 1;
        }
    }
    assert!(seen > 300);
}

#[test]
fn no_use_of_the_pouch_is_cheaper_without_waste() {
    let mut dice = RandomDice::seeded(6);
    for _ in 0..100 {
        let mut table = random_table(&mut dice);
        table.design().components.clear();
        let mut cheapest = None;
        for counts in 1..64 {
            let mut design = table.player.draft.design.clone();
            // Charcoal, sulphur and the dragon scale suit Fire; the bandage does not.
            for (stock, count) in [(0, counts % 4), (2, counts / 4 % 4), (3, counts / 16)] {
                (0..count).for_each(|_| {
                    design.components.add(table.player.caster.pouch[stock].component()).unwrap()
                });
            }
            let quote = table.with(design).quote();
            if quote.problems.blocker().is_none() && !quote.problems.has(Flaw::Wasted) {
                cheapest = Some(quote.cost.min(cheapest.unwrap_or(quote.cost)));
            }
        }
        let offered =
            table.suggestions().into_iter().find(|suggestion| suggestion.change.starts_with("Use"));
        assert_eq!(offered.map(|suggestion| suggestion.quote.cost), cheapest);
    }
}

#[test]
fn no_trim_changes_fewer_parts_or_gives_up_less() {
    let (mut dice, mut trims) = (RandomDice::seeded(8), 0);
    for _ in 0..60 {
        let mut table = random_table(&mut dice);
        table.choose(&DAMAGE, "One price buys a die per 5 skill");
        let full = table.player.draft.design.clone();
        let wanted =
            f64::from(table.player.casting.wanted_chance.map_or(0, spellwright::play::Int::get))
                / 100.0;
        let score = |design: &Design| {
            let quote = table.with(design.clone()).quote();
            let parts = [
                design.range != full.range,
                design.duration != full.duration,
                design.area != full.area,
                design.damage != full.damage,
            ];
            let enough =
                quote.problems.blocker().is_none() && quote.chance.unwrap().get() >= wanted - 1e-9;
            enough.then_some((parts.iter().filter(|changed| **changed).count(), -quote.cost))
        };
        let mut best = None;
        for &range in &Range::ALL[..=full.range.index()] {
            for &duration in &Duration::ALL[full.duration.index().min(1)..=full.duration.index()] {
                for size in 1..=full.area.size.get() {
                    for count in 1..=full.damage.unwrap().dice.get() {
                        let mut design = Design { range, duration, ..full.clone() };
                        design.area.size.set(size);
                        design.damage.as_mut().unwrap().dice.set(count);
                        best = best.into_iter().chain(score(&design)).min();
                    }
                }
            }
        }
        let offered = table
            .suggestions()
            .into_iter()
            .find(|suggestion| suggestion.change.starts_with("Trim"));
        trims += usize::from(offered.is_some());
        assert_eq!(
            offered.and_then(|suggestion| score(&suggestion.spell.design)),
            best.filter(|(parts, _)| *parts > 0)
        );
    }
    assert!(trims > 15);
}

#[test]
fn a_spell_whose_component_has_run_out_is_offered_what_is_left() {
    let mut table = Table::new();
    let sulphur = table.player.caster.pouch[2].component();
    table.design().components.add(sulphur).unwrap();
    table.player.caster.pouch[0].count.set(1);
    table.player.caster.pouch[2].count.set(0);
    assert_eq!(table.said(), ["Use Charcoal: 20 Mana, 65.0%"]);
}

#[test]
fn no_suggestion_leaves_the_spell_as_it_is() {
    let mut table = Table::new();
    table.components("E");
    assert!(table.quote().problems.has(Flaw::Wasted) && table.said().is_empty());
}

#[test]
fn a_wanted_chance_is_out_of_reach_only_if_no_suggestion_reaches_it() {
    let mut table = Table::new();
    for (method, wanted, missed) in [
        (Method::Spell, 64, None),
        (Method::Spell, 69, None),
        (Method::Spell, 99, Some(99)),
        (Method::Ritual, 99, None),
    ] {
        table.player.casting.method = method;
        table.player.casting.wanted_chance = Some(wanted.into());
        let suggestions = table.suggestions();
        assert_eq!(table.adviser().chance_out_of_reach(&table.quote(), &suggestions), missed);
    }
}
