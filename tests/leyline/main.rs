//! The rules of Ley line runes. Expected figures are the book's, or worked by hand from it and the
//! house tables.

mod advice;
mod casters;
mod casting;
mod dice;
mod difficulty;
mod editing;
mod grimoire;
mod holding;
mod learning;
mod on_caster;
mod ongoing;
mod prompts;
mod resistance;
mod results;
mod skills;
#[path = "../support/mod.rs"]
mod support;

use spellwright::dice::Chance;
use spellwright::play::{Entry, Ruling, Setting, System};
use spellwright::systems::leyline::roll::{Critical, StepRoll};
use spellwright::systems::leyline::{
    Action, Attribute, Design, Duration, Effect, Leyline, Throw, TypedCritical, Unit,
};

type Table = support::Table<Leyline>;

/// The ready-made caster, at Step 7, with a spell of these parts.
fn spell(effects: &[Effect]) -> Table {
    let mut table = Table::new();
    table.design().parts = effects.iter().map(|&effect| effect.into()).collect();
    table
}

/// The ready-made caster, with a Difficulty from the GM.
fn against(difficulty: i32) -> Table {
    let mut table = Table::new();
    table.design().gm_difficulty = Some(difficulty.into());
    table
}

fn heal(severity: i32, levels: i32) -> Effect {
    Effect::Heal { severity: severity.into(), levels: levels.into() }
}

impl Table {
    /// Changes the spell as a control in the builder does.
    fn build(&mut self, edit: impl FnOnce(&mut Design)) {
        let before = self.player.draft.clone();
        edit(self.design());
        Leyline::spell_changed(&self.player.caster, &before, &mut self.player.draft, &self.rules);
    }

    fn time(&self) -> String {
        self.player.caster.clock.to_string()
    }

    fn lasting(mut self, count: i32, unit: Unit) -> Self {
        self.design().duration = Duration::new(count, unit);
        self
    }

    fn attributes(&mut self, magic: i32, mental: [i32; 4]) {
        self.caster().sheet.magic.set(magic);
        for (attribute, step) in Attribute::MENTAL.into_iter().zip(mental) {
            self.caster().sheet.attributes[attribute].set(step);
        }
    }

    fn runes(&mut self, create: i32, fire: i32) {
        self.caster().sheet.runes.set("Create", create.into()).unwrap();
        self.caster().sheet.runes.set("Fire", fire.into()).unwrap();
    }

    /// Types in a house table, with `|` between cells.
    fn rows(&mut self, ruling: &Ruling, rows: &[&str]) {
        self.set(
            ruling,
            Setting::Rows(
                rows.iter().map(|row| row.split('|').map(String::from).collect()).collect(),
            ),
        );
    }

    fn action(&self) -> Action {
        Action::Cast {
            spell: self.player.draft.clone(),
            terms: self.player.casting.terms,
            throw: None,
            aim: self.player.casting.aim.clone(),
        }
    }

    #[track_caller]
    fn cast(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.action(), faces)
    }

    #[track_caller]
    fn cast_total(&mut self, total: i32, critical: TypedCritical) -> Entry {
        let action = Action::Cast {
            spell: self.player.draft.clone(),
            terms: self.player.casting.terms,
            throw: Some(Throw { total: total.into(), critical }),
            aim: self.player.casting.aim.clone(),
        };
        self.play(&action, &[])
    }

    fn difficulty(&self) -> i32 {
        self.quote().cost
    }

    fn exhaustion(&self) -> i32 {
        self.player.caster.exhaustion.get()
    }

    /// The chances of success and of Backlash, in parts of `all`.
    fn odds_in(&self, all: i32) -> (i32, i32) {
        let quote = self.quote();
        let parts = |chance: f64| {
            let parts = chance * f64::from(all);
            assert!(
                (parts - parts.round()).abs() < 1e-9,
                "{chance} is no whole number of parts in {all}"
            );
            parts.round() as i32
        };
        (parts(quote.chance.unwrap().get()), parts(quote.danger.unwrap().get()))
    }
}

/// The chance that Step + 3d6 - 10 passes `test`, counted over all 216 throws.
fn house_chance(step: i32, test: &dyn Fn(StepRoll) -> bool) -> Chance {
    support::chance_of_throws(3, &|faces| {
        let natural = faces.iter().sum::<u32>() as i32;
        let critical = match natural {
            ..=4 => Some(Critical::Failure),
            17.. => Some(Critical::Success),
            _ => None,
        };
        test(StepRoll { total: step + natural - 10, critical })
    })
}
