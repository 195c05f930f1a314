//! The 27 Titans: the one table of the book that survives.

#[allow(clippy::enum_glob_use, reason = "the table is a list of words")]
use super::lexicon::Word::{self, *};
use crate::play::Definition;

#[derive(Clone, Copy, Debug)]
pub struct Realm {
    /// What the Titan's name takes off a spell's cost.
    pub bonus: i32,
    pub name: &'static str,
    /// Words that plainly touch the realm. They only prompt a question for the GM.
    pub words: &'static [Word],
}

/// Declares the Titans and their definitions from one list. Each has its name, bonus, realm and
/// words, and something that it can be asked to do.
macro_rules! titans {
    ($($titan:ident $name:literal $bonus:literal $realm:literal $words:tt $deed:literal,)+) => {
        crate::choices! {
            pub enum Titan: realm -> Realm {
                $($titan = $name => Realm { bonus: $bonus, name: $realm, words: &$words },)+
            }
        }

        pub(super) const DEFINITIONS: &[Definition] = &[$(Definition::new(
            $name,
            concat!("The Titan of ", $realm, ". Saying its name takes ", $bonus, " off the cost."),
            concat!("Call on ", $name, " to ", $deed, "."),
            "Titans",
        ),)+];
    };
}

titans! {
    Amagon "Amagon" 1 "magic on magic" [Vim] "end another spell",
    Asura "Asura" 2 "healing" [Percuro, Integro] "close a wound",
    Cognos "Cognos" 2 "perception" [Mensa, Intellectus] "see a distant place",
    Criga "Criga" 2 "cold" [Algor] "freeze a pond",
    Cristalos "Cristalos" 1 "crystal" [Gemma] "shape a jewel",
    Driade "Dríade" 3 "plants" [Animatio, Cibus] "ripen an orchard",
    Ereo "Ereo" 3 "sound" [Canor] "carry a whisper",
    Folix "Fôlix" 1 "bodies" [Corpus, Animatio, Fortis] "grow wings",
    Hades "Hades" 2 "death" [Manes, Animatio] "question a ghost",
    Ifrit "Ifrit" 2 "fire" [Ignem] "throw a fireball",
    Jormungand "Jormungand" 1 "protection" [Defendo] "raise a shield",
    Kujata "Kujata" 3 "animals" [Animal] "tame a wolf",
    Muse "Muse" 1 "emotion" [Persona, Venustas] "calm a mob",
    Nymph "Nymph" 3 "rivers" [Aquam] "turn a stream",
    Ramuh "Ramuh" 1 "lightning" [Fulmen] "strike with lightning",
    Rarel "Rarel" 2 "combat" [Noceo, Hostis, Fortis, Defendo] "guide a blade",
    Salamander "Salamander" 3 "heat" [Calor] "warm a camp",
    Saphriel "Saphriel" 2 "illusion" [Imaginem, Canor, Lux] "hide a friend",
    Scylla "Scylla" 1 "domination" [Domino, Desino] "make a foe obey",
    Sention "Sention" 1 "reading minds" [Cogito, Memoria, Persona] "hear a thought",
    Shiva "Shiva" 3 "climate" [Caelum] "bring rain",
    Sylph "Sylph" 2 "air" [Auram] "make air to breathe",
    Taramis "Taramis" 1 "travel" [Rego, Accio, Locus] "teleport",
    Tergan "Tergan" 1 "magical lore" [Vim, Nomen] "learn what a spell does",
    Terrato "Terrato" 2 "earth" [Terram] "shape stone",
    Tifon "Tífon" 1 "winds" [Auram, Caelum] "raise a gale",
    Undine "Undine" 2 "water" [Aquam] "calm the sea",
}
