//! Everything that can be wrong with a spell.

use super::effects::Kind;
use super::lexicon::{Class, Word};
use super::plan::{BATCH_ROLL, Plan};
use super::roll::LEAST_SKILL;
use super::spell::Target;
use super::styles::{Style, Utterance, word_limit};
use super::{Caster, Casting, Fate, Term, Trait};
use crate::play::{Choice, HouseRules, Problems, words};

/// What a verb is expressly unable to do, unless another in the phrase can.
const BEYOND: &[(Word, Kind)] = &[
    (Word::Muto, Kind::Heal),
    (Word::Muto, Kind::Regrow),
    (Word::Muto, Kind::Move),
    (Word::Muto, Kind::Teleport),
    (Word::Accio, Kind::Create),
    (Word::Integro, Kind::Create),
    (Word::Expedio, Kind::Heal),
];

pub(super) fn of_phrase(plan: &Plan<'_>, problems: &mut Problems) {
    let (design, said) = (plan.design, &plan.said);
    let count = |class| said.iter().filter(|word| word.class == Some(class)).count();
    let (mut strange, mut vetoed, mut repeated, mut clashes) =
        (String::new(), String::new(), String::new(), String::new());
    for (index, word) in said.iter().enumerate() {
        let earlier = &said[..index];
        if word.class.is_none() {
            words::append(&mut strange, ", ", word.name);
        } else if word.vetoed {
            words::append(&mut vetoed, ", ", word.name);
        } else if word.counts() && earlier.iter().any(|other| other.name == word.name) {
            words::append(&mut repeated, ", ", word.name);
        }
        for other in earlier {
            if word
                .word
                .zip(other.word)
                .is_some_and(|(a, b)| a.excludes(b, design.target == Target::Living))
            {
                words::append(&mut clashes, "; ", &format!("{} and {}", other.name, word.name));
            }
        }
    }
    for (key, fault, list) in [
        ("word", "Not in the lexicon, or past 24 words", strange),
        ("veto", "The GM has vetoed", vetoed),
        ("repeat", "A word counts only once", repeated),
        ("exclusive", "These exclude each other", clashes),
    ] {
        if !list.is_empty() {
            problems.illegal(key, &format!("{fault}: {list}."));
        }
    }
    if count(Class::Verb) == 0 || count(Class::Noun) == 0 {
        let even =
            if plan.figures.archmage { ", even those that an Archmage leaves unsaid" } else { "" };
        problems.illegal("phrase", &format!("A phrase needs a verb and a noun{even}."));
    }
    if count(Class::Verb) > 1 {
        problems.advise("verbs", "One verb is normal. The GM decides which fit.");
    }
    if let Some(titan) =
        design.titan.filter(|titan| !plan.independent && !design.has_any(titan.realm().words))
    {
        let (name, realm) = (titan.name(), titan.realm().name);
        problems.advise(
            "realm",
            &format!("{name} works only within the realm of {realm}. Ask the GM if this is."),
        );
    }
}

pub(super) fn of_effects(plan: &Plan<'_>, rules: &HouseRules, problems: &mut Problems) {
    let design = plan.design;
    let damages = design.dice.get() > 0;
    let own_verb =
        plan.said.iter().any(|word| word.word.is_none() && word.class == Some(Class::Verb));
    if damages && !design.has(Word::Noceo) && !own_verb {
        problems.illegal("damage", "Only Noceo deals damage. Add it, or set Damage dice to 0.");
    }
    for kind in design.effects.iter().map(|effect| effect.kind) {
        let suited = match kind.measure().words {
            nouns if kind == Kind::Teleport && design.has_any(nouns) => Kind::Move.measure().words,
            words => words,
        };
        if matches!(kind, Kind::Lift | Kind::LiftOther)
            && !(design.has(Word::Percuro) && design.has(Word::Vim))
        {
            problems.illegal("lift", "A backfire is lifted with Percuro Vim.");
        } else if kind == Kind::Regrow && design.has(Word::Celero) {
            problems
                .illegal("regrow", "A regrown part is never permanent, so it cannot be instant.");
        } else if !suited.is_empty() && !design.has_any(suited) && !own_verb {
            let reason = format!("“{}” calls for {}.", kind.name(), suited[0].name());
            if BEYOND.iter().any(|&(verb, beyond)| beyond == kind && design.has(verb)) {
                problems.illegal("effect", &reason);
            } else {
                problems.advise("fit", &format!("{reason} The GM decides if your words will do."));
            }
        }
    }
    if design.has(Word::Corpus) && design.touches_life() {
        problems.illegal(
            "corpus",
            "Corpus cannot heal or harm the living. Use Animatio, or aim at a thing.",
        );
    }
    match plan.figures.backfire {
        Some(backfire) if plan.energy < backfire.energy.get() => {
            problems.not_now(
                "backfire",
                &format!("The oldest backfire takes {} energy to lift.", backfire.energy.get()),
            );
        }
        None if design.effect(Kind::Lift).is_some() => {
            problems.not_now("backfire", "There is no backfire to lift.")
        }
        _ => {}
    }
    if damages && !design.is_instant(rules) {
        problems.advise(
            "slow",
            "Without Celero the damage is spread over the duration, too slowly for a fight.",
        );
    }
    if damages && design.has_any(&[Word::Seductus, Word::Vulgo, Word::Compar]) {
        problems.advise("far-damage", "The GM may veto Seductus, Vulgo or Compar on damage.");
    }
    // Once words cover its surcharge, Ingens gives four times the effect for nothing.
    if (design.has(Word::Ingens) && plan.energy / 4 >= plan.mp.max(3))
        || (design.has(Word::Compar) && plan.mp <= 2 && plan.skill.total() >= 14)
    {
        problems.advise(
            "abuse",
            "This does a great deal for very little MP. The GM may call it abusive.",
        );
    }
    if plan.energy == 0 {
        problems.advise("no-effect", "It has no effect to pay for yet.");
    }
}

/// `most_wild` is the most that wild energy could take off the cost.
pub(super) fn of_method(plan: &Plan<'_>, most_wild: i32, problems: &mut Problems) {
    let (design, figures, skill) = (plan.design, &plan.figures, plan.skill.total());
    let least = plan.owed(most_wild);
    match design.titan.filter(|_| !plan.independent) {
        None if plan.mp > 0 => problems
            .illegal("titan", "A spell that costs MP needs a Titan. Choose one, or add words."),
        Some(titan) if figures.titan.get() == 0 => {
            problems.not_now("titan", &format!("You have no skill with {}.", titan.name()));
        }
        Some(titan) if least > plan.cap => problems.not_now(
            "cap",
            &format!(
                "It needs {least} MP, and your skill with {} allows {} in one spell.",
                titan.name(),
                plan.cap
            ),
        ),
        _ => {}
    }
    for (style, of, level) in [
        (Style::Mantric, Trait::Language, figures.language),
        (Style::Runic, Trait::RuneLore, figures.rune_lore),
    ] {
        if design.uses(style) && plan.count > word_limit(level.get()) {
            let (count, needed) = (words::count(plan.count, "word"), 9 + 2 * plan.count);
            problems.not_now(
                style.name(),
                &format!("For {count} you need {} {needed}, not {}.", of.name(), level.get()),
            );
        }
    }
    if design.styles.is_empty() {
        problems.illegal("style", "Choose a style.");
    }
    if design.utterance != Utterance::Whole && (design.is_potion() || !figures.archmage) {
        problems
            .illegal("archmage", "Only an Archmage can leave out words, and never from a potion.");
    }
    if design.is_potion() {
        if design.extra_styles() > 0 {
            problems
                .illegal("mixed-potion", "Alchemy mixes with other styles only by the GM’s leave.");
        }
        if figures.doses.get() > 1 && design.has(Word::Caos) {
            problems.illegal("wild-batch", "Wild potions are brewed one at a time.");
        }
    }
    let needed = if figures.doses.get() > 1 { BATCH_ROLL } else { LEAST_SKILL };
    if skill < needed {
        problems.not_now(
            "skill",
            &format!("Your skill comes to {}, and this needs {needed}.", words::number(skill)),
        );
    }
}

pub(super) fn of_caster(
    plan: &Plan<'_>,
    caster: &Caster,
    casting: &Casting,
    problems: &mut Problems,
) {
    let design = plan.design;
    let mut unknown = String::new();
    for term in design
        .words
        .iter()
        .filter(|term| !matches!(term, Term::Unknown(_)) && !caster.sheet.knows(term))
    {
        words::append(&mut unknown, ", ", term.name());
    }
    if !unknown.is_empty() {
        problems.not_now("known", &format!("You have not learned {unknown}."));
    }
    if casting.unseen && !design.has(Word::Vulgo) && !design.is_potion() {
        problems.not_now("sight", "You must see the target, unless the phrase has Vulgo.");
    }
    let needs_runes = design.uses(Style::Runic) && plan.count > 0;
    if needs_runes && casting.no_runes && !caster.block(design).is_some_and(|block| block.tattoo) {
        problems
            .not_now("runes", "The runes must be to hand, unless this spell is tattooed on you.");
    }
    if caster.fate == Fate::Dead {
        problems.not_now("dead", "This caster is dead. The Caster page can change that.");
    }
    if caster.losses.iter().any(|loss| loss.days.get() > 0) {
        problems
            .advise("healing", "A day on which you cast does not count towards healing your soul.");
    }
}
