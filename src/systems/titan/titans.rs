//! The 27 Titans: the one table of the book that survives.

#[allow(clippy::enum_glob_use, reason = "the table is a list of words")]
use super::lexicon::Word::{self, *};

#[derive(Clone, Copy, Debug)]
pub struct Realm {
    /// What the Titan's name takes off a spell's cost.
    pub bonus: i32,
    pub name: &'static str,
    /// Words that plainly touch the realm. They only prompt a question for the GM.
    pub words: &'static [Word],
}

const fn realm(bonus: i32, name: &'static str, words: &'static [Word]) -> Realm {
    Realm { bonus, name, words }
}

crate::choices! {
    pub enum Titan: realm -> Realm {
        Amagon = "Amagon" => realm(1, "magic on magic", &[Vim]),
        Asura = "Asura" => realm(2, "healing", &[Percuro, Integro]),
        Cognos = "Cognos" => realm(2, "perception", &[Mensa, Intellectus]),
        Criga = "Criga" => realm(2, "cold", &[Algor]),
        Cristalos = "Cristalos" => realm(1, "crystal", &[Gemma]),
        Driade = "Dríade" => realm(3, "plants", &[Animatio, Cibus]),
        Ereo = "Ereo" => realm(3, "sound", &[Canor]),
        Folix = "Fôlix" => realm(1, "bodies", &[Corpus, Animatio, Fortis]),
        Hades = "Hades" => realm(2, "death", &[Manes, Animatio]),
        Ifrit = "Ifrit" => realm(2, "fire", &[Ignem]),
        Jormungand = "Jormungand" => realm(1, "protection", &[Defendo]),
        Kujata = "Kujata" => realm(3, "animals", &[Animal]),
        Muse = "Muse" => realm(1, "emotion", &[Persona, Venustas]),
        Nymph = "Nymph" => realm(3, "rivers", &[Aquam]),
        Ramuh = "Ramuh" => realm(1, "lightning", &[Fulmen]),
        Rarel = "Rarel" => realm(2, "combat", &[Noceo, Hostis, Fortis, Defendo]),
        Salamander = "Salamander" => realm(3, "heat", &[Calor]),
        Saphriel = "Saphriel" => realm(2, "illusion", &[Imaginem, Canor, Lux]),
        Scylla = "Scylla" => realm(1, "domination", &[Domino, Desino]),
        Sention = "Sention" => realm(1, "reading minds", &[Cogito, Memoria, Persona]),
        Shiva = "Shiva" => realm(3, "climate", &[Caelum]),
        Sylph = "Sylph" => realm(2, "air", &[Auram]),
        Taramis = "Taramis" => realm(1, "travel", &[Rego, Accio, Locus]),
        Tergan = "Tergan" => realm(1, "magical lore", &[Vim, Nomen]),
        Terrato = "Terrato" => realm(2, "earth", &[Terram]),
        Tifon = "Tífon" => realm(1, "winds", &[Auram, Caelum]),
        Undine = "Undine" => realm(2, "water", &[Aquam]),
    }
}
