//! The rituals that a caster has learned. Each is one exact design, kept apart from the spellbook.

use super::{Caster, Design, Flaw, Refusal, Spell};
use crate::dice::typed::same_name;
use crate::play::{Halt, Id, ListFull, Tone, Turn};

/// What is learned of `spell`: neither its components, nor an overrule meant for one cast.
fn as_ritual(spell: &Spell) -> Spell {
    Spell { design: spell.design.without_components(), ..spell.kept::<Flaw>() }
}

impl Caster {
    pub fn knows_ritual(&self, design: &Design) -> bool {
        let design = design.without_components();
        self.known_rituals.iter().any(|known| known.design == design)
    }

    /// Adds the spell to the known rituals.
    pub fn learn_ritual(&mut self, spell: &Spell) -> Result<(), ListFull> {
        self.known_rituals.add(as_ritual(spell))
    }
}

pub(super) fn learn(
    caster: &mut Caster,
    spell: &Spell,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    if caster.knows_ritual(&spell.design) {
        return Err(Refusal::RitualKnown.into());
    }
    turn.title(&format!("Learn {} as a ritual", spell.title()));
    turn.verdict(None, "You know the ritual", Tone::Plain);
    Ok(caster.learn_ritual(spell)?)
}

/// The spell to open for planning a `known` ritual, such that saving it overwrites nothing. That is
/// the saved spell which is the same ritual, or else a new spell with `new_id`.
pub fn spell_to_plan(known: &Spell, spellbook: &[Spell], new_id: Id) -> Spell {
    let known = as_ritual(known);
    let is_same = |saved: &&Spell| {
        let Spell { gm, design, .. } = as_ritual(saved);
        gm == known.gm && design == known.design
    };
    if let Some(saved) = spellbook.iter().filter(is_same).min_by_key(|saved| saved.id != known.id) {
        return saved.clone();
    }
    let mut spell = Spell { id: new_id, ..known.clone() };
    if spellbook.iter().any(|saved| same_name(&saved.name, &known.name)) {
        spell.name = (*format!("{} (ritual)", known.title())).into();
    }
    spell
}
