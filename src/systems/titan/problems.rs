//! Everything that can be wrong with a spell.

use super::effects::Kind;
use super::english::Guess;
use super::lexicon::{Class, Word};
use super::plan::Plan;
use super::spell::Target;
use super::styles::{Style, Utterance, word_limit};
use super::{Caster, Casting, Fate, Flaw, Trait};
use crate::play::{Choice, HouseRules, Problems, span, words};

/// What a verb is expressly unable to do, unless another in the phrase can.
struct Limit {
    verb: Word,
    beyond: &'static [Kind],
}

const LIMITS: &[Limit] = &[
    Limit { verb: Word::Muto, beyond: &[Kind::Heal, Kind::Regrow, Kind::Move, Kind::Teleport] },
    Limit { verb: Word::Accio, beyond: &[Kind::Create] },
    Limit { verb: Word::Integro, beyond: &[Kind::Create] },
    Limit { verb: Word::Expedio, beyond: &[Kind::Heal] },
];

pub(super) fn of_phrase(plan: &Plan<'_>, rules: &HouseRules, problems: &mut Problems) {
    let Plan { design, said, .. } = plan;
    let count = |class| said.iter().filter(|word| word.class == Some(class)).count();
    let [mut strange, mut removed, mut vetoed, mut repeated] = [const { Vec::new() }; 4];
    let mut clashes = Vec::new();
    let living = design.target == Target::Living;
    for (index, word) in said.iter().enumerate() {
        let earlier = &said[..index];
        if word.class.is_none() {
            strange.push(word.name);
        } else if word.removed {
            removed.push(word.name);
        } else if word.vetoed {
            vetoed.push(word.name);
        } else if word.counts() && earlier.iter().any(|other| other.name == word.name) {
            repeated.push(word.name);
        }
        for other in earlier {
            if word.word.zip(other.word).is_some_and(|(a, b)| a.excludes(b, living)) {
                clashes.push(format!("{} and {}", other.name, word.name));
            }
        }
    }
    if !strange.is_empty() {
        let fault = format!("Not in the lexicon, or past 24 words: {}.", strange.join(", "));
        let guess = design.guesses(rules).first().map(Guess::question).unwrap_or_default();
        problems.illegal(Flaw::NotAWord, &words::joined([fault, guess], " "));
    }
    for (flaw, fault, list) in [
        (Flaw::NotAWord, "Your house rules have removed", words::joined(removed, ", ")),
        (Flaw::Vetoed, "The GM has vetoed", words::joined(vetoed, ", ")),
        (Flaw::Repeated, "A word counts only once", words::joined(repeated, ", ")),
        (Flaw::Exclusive, "These exclude each other", clashes.join("; ")),
    ] {
        if !list.is_empty() {
            problems.illegal(flaw, &format!("{fault}: {list}."));
        }
    }
    if said.is_empty() {
        problems.not_now(Flaw::Incomplete, "Choose a verb and a noun to begin.");
    } else if count(Class::Verb) == 0 || count(Class::Noun) == 0 {
        let even = if plan.figures.archmage { ", even if an Archmage says less" } else { "" };
        let lacking = match (count(Class::Verb), count(Class::Noun)) {
            (0, 0) => "a verb and a noun",
            (0, _) => "a verb",
            _ => "a noun",
        };
        problems.illegal(Flaw::Incomplete, &format!("Add {lacking} to finish the phrase{even}."));
    }
    if count(Class::Verb) > 1 {
        problems.advise(Flaw::ManyVerbs, "One verb is normal. The GM decides which fit.");
    }
    let size = said.iter().find(|word| word.is_size());
    if let Some(size) = size.filter(|_| design.utterance != Utterance::Whole) {
        problems.advise(Flaw::IdleWord, &format!("{} does nothing unless it is said.", size.name));
    }
    if let Some(titan) =
        design.titan.filter(|titan| !plan.independent && !design.has_any(titan.realm().words))
    {
        let name = titan.name();
        let realm = titan.realm().name;
        problems.advise(
            Flaw::OutsideRealm,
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
        problems
            .illegal(Flaw::NeedsNoceo, "Only Noceo deals damage. Add it, or set Damage dice to 0.");
    }
    for kind in design.effects.iter().map(|effect| effect.kind) {
        let suited = match kind.measure().words {
            nouns if kind == Kind::Teleport && design.has_any(nouns) => Kind::Move.measure().words,
            words => words,
        };
        if matches!(kind, Kind::Lift | Kind::LiftOther)
            && !(design.has(Word::Percuro) && design.has(Word::Vim))
        {
            problems.illegal(Flaw::NeedsPercuroVim, "A backfire is lifted with Percuro Vim.");
        } else if kind == Kind::Regrow && design.has(Word::Celero) {
            problems.illegal(
                Flaw::InstantRegrowth,
                "A regrown part is never permanent, so it cannot be instant.",
            );
        } else if !suited.is_empty() && !design.has_any(suited) && !own_verb {
            let reason = format!("“{}” calls for {}.", kind.name(), suited[0].name());
            if LIMITS.iter().any(|limit| limit.beyond.contains(&kind) && design.has(limit.verb)) {
                problems.illegal(Flaw::BeyondVerb, &reason);
            } else {
                problems.advise(
                    Flaw::DoubtfulFit,
                    &format!("{reason} The GM decides if your words will do."),
                );
            }
        }
    }
    if design.has(Word::Corpus) && design.touches_life() {
        problems.illegal(
            Flaw::CorpusOnLiving,
            "Corpus cannot heal or harm the living. Use Animatio, or aim at a thing.",
        );
    }
    match plan.figures.backfire {
        Some(backfire) if plan.energy < backfire.energy.get() => {
            problems.not_now(
                Flaw::CannotLift,
                &format!("The oldest backfire takes {} energy to lift.", backfire.energy.get()),
            );
        }
        // A potion can be brewed against a backfire that is still to come.
        None if design.effect(Kind::Lift).is_some() && !design.is_potion() => {
            problems.not_now(Flaw::CannotLift, "There is no backfire to lift.")
        }
        _ => {}
    }
    if damages && !design.is_instant(rules) {
        problems.advise(
            Flaw::SlowDamage,
            "Without Celero the damage is spread over the duration, too slowly for a fight.",
        );
    }
    if damages && design.has_any(&[Word::Seductus, Word::Vulgo, Word::Compar]) {
        problems.advise(Flaw::FarDamage, "The GM may veto Seductus, Vulgo or Compar on damage.");
    }
    // Once words cover its surcharge, Ingens gives four times the effect for nothing.
    let says_ingens = design.has(Word::Ingens) && design.utterance == Utterance::Whole;
    if (says_ingens && plan.energy / 4 >= plan.mp.max(3))
        || (design.has(Word::Compar) && plan.mp <= 2 && plan.skill.total() >= 14)
    {
        problems.advise(
            Flaw::Abusive,
            "This does a great deal for very little MP. The GM may call it abusive.",
        );
    }
    if plan.energy == 0 {
        problems.advise(Flaw::NoEffect, "It has no effect to pay for yet.");
    }
}

pub(super) fn of_method(plan: &Plan<'_>, problems: &mut Problems) {
    let Plan { design, figures, .. } = plan;
    let skill = plan.price.best_skill();
    let least = plan.price.owed(plan.tariff.wild.most);
    match design.titan.filter(|_| !plan.independent) {
        None if least > 0 && design.has(Word::Caos) => problems.illegal(
            Flaw::NeedsTitan,
            &format!(
                "Even the most wild energy leaves {least} MP to pay, and that needs a Titan. \
                 Choose one, add words or raise the wild level."
            ),
        ),
        None if least > 0 => problems.illegal(
            Flaw::NeedsTitan,
            "A spell that costs MP needs a Titan. Choose one, or add words.",
        ),
        Some(titan) if figures.titan.get() == 0 => {
            problems
                .not_now(Flaw::NeedsTitan, &format!("You have no skill with {}.", titan.name()));
        }
        Some(titan) if least > plan.cap => problems.not_now(
            Flaw::OverCap,
            &format!(
                "It needs {least} MP, and your skill with {} allows {} in one spell.",
                titan.name(),
                plan.cap
            ),
        ),
        _ => {}
    }
    for (style, flaw, of, level) in [
        (Style::Mantric, Flaw::TooManyMantras, Trait::Language, figures.language),
        (Style::Runic, Flaw::TooManyRunes, Trait::RuneLore, figures.rune_lore),
    ] {
        if design.uses(style) && plan.count > word_limit(level.get()) {
            let count = words::count(plan.count, "word");
            let needed = 9 + 2 * plan.count;
            problems.not_now(
                flaw,
                &format!("For {count} you need {} {needed}, not {}.", of.name(), level.get()),
            );
        }
    }
    if design.styles.is_empty() {
        problems.illegal(Flaw::NoStyle, "Choose a style.");
    }
    if design.utterance != Utterance::Whole && (design.is_potion() || !figures.archmage) {
        problems.illegal(
            Flaw::NeedsArchmage,
            "Only an Archmage can leave out words, and never from a potion.",
        );
    }
    if figures.is_batch() && design.is_potion() && design.has(Word::Caos) {
        problems.illegal(Flaw::WildBatch, "Wild potions are brewed one at a time.");
    }
    let needed = figures.least_skill();
    if skill < needed {
        problems.not_now(
            Flaw::TooLittleSkill,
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
    let unknown =
        words::joined(caster.sheet.unlearned(design).iter().map(|term| term.name()), ", ");
    if !unknown.is_empty() {
        problems.not_now(Flaw::Unlearned, &format!("You have not learned {unknown}."));
    }
    let forgotten = design.words.iter().filter(|term| caster.has_forgotten(term));
    let forgotten = words::joined(forgotten.map(super::Term::name), ", ");
    if !forgotten.is_empty() {
        let reason = format!("You have forgotten {forgotten}, until that backfire is lifted.");
        problems.not_now(Flaw::Forgotten, &reason);
    }
    if let Some((unpaid, weight)) = casting.unpaid_weight(design).zip(casting.weight) {
        let [paid, weight] = [weight.get() - unpaid, weight.get()].map(words::halves);
        let reason = format!(
            "Perdo destroys all or nothing. The target weighs {weight} kg, and this pays for \
             {paid} kg."
        );
        problems.not_now(Flaw::TooHeavy, &reason);
    }
    if casting.unseen && !design.has(Word::Vulgo) && !design.is_potion() {
        problems.not_now(Flaw::Unseen, "You must see the target, unless the phrase has Vulgo.");
    }
    let needs_runes = design.uses(Style::Runic) && plan.count > 0;
    if needs_runes && casting.no_runes && !caster.block(design).is_some_and(|block| block.tattoo) {
        problems.not_now(
            Flaw::NoRunes,
            "The runes must be to hand, unless this spell is tattooed on you.",
        );
    }
    if caster.fate == Fate::Dead {
        problems.not_now(Flaw::Dead, "This caster is dead. The Caster page can change that.");
    }
    if let Some(seconds) = caster.senseless_for() {
        let reason = format!(
            "A backfire has left you senseless for {}. Move the clock on, under Scene.",
            span(seconds)
        );
        problems.not_now(Flaw::Senseless, &reason);
    }
    if caster.losses.iter().any(|loss| loss.days.get() > 0) {
        problems.advise(
            Flaw::SoulHealing,
            "A day on which you cast does not count towards healing your soul.",
        );
    }
}
