//! The words of power. The book's table of them is lost, so every value, price and ingredient is a
//! house figure.

crate::choices! {
    pub enum Class {
        Verb = "Verb",
        Noun = "Noun",
        Adjective = "Adjective",
        Preposition = "Preposition",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub class: Class,
    /// What it takes off a spell's cost. A surcharge is negative.
    pub energy: i8,
    pub meaning: &'static str,
    /// What the table should remember when it is used.
    pub rule: &'static str,
}

/// Declares the words and the default rows of their house table from one list.
macro_rules! lexicon {
    ($($class:ident, $points:literal points:
        $($word:ident $name:literal $meaning:literal $energy:literal
            $ingredient:literal $rule:literal,)+ ;)+
    ) => {
        crate::choices! {
            pub enum Word: entry -> Entry {
                $($($word = $name => Entry {
                    class: Class::$class,
                    energy: $energy,
                    meaning: $meaning,
                    rule: $rule,
                },)+)+
            }
        }

        pub(super) const ROWS: &str =
            concat!($($($name, "|", $energy, "|", $points, "|Allowed|", $ingredient, "\n",)+)+);
    };
}

lexicon! {
    Verb, 5 points:
    Accio "Accio" "summon" 2 "lodestone"
        "Fetches only what exists, at three times the speed. It can stand in for Rego.",
    Augeo "Augeo" "enhance" 2 "yeast"
        "Only the best enhancement of a trait counts. It can stand in for Muto.",
    Creo "Creo" "create" 2 "egg"
        "What it makes always fades. Complex work needs a craft roll, and very complex work takes \
         time.",
    Defendo "Defendo" "protect" 2 "shell"
        "To pierce the ward takes at least its energy and a better margin.",
    Desino "Desino" "stop" 2 "amber"
        "Stops or slows without destroying. Use it for that in place of Domino.",
    Domino "Domino" "control" 2 "bridle" "Gives no new abilities. The living resist with will.",
    Expedio "Expedio" "release" 2 "key" "Frees movement only: not from disease or a curse.",
    Integro "Integro" "restore" 2 "resin"
        "Instant and permanent, but a regrown part never is. It cannot duplicate.",
    Mensa "Mensa" "sense" 2 "lens" "When the time runs out, the GM stops talking.",
    Muto "Muto" "transform" 2 "cocoon" "Cannot heal, damage or move.",
    Noceo "Noceo" "damage" 3 "thorn" "",
    Percuro "Percuro" "heal" 2 "honey" "Also lifts curses. A regrown part is never permanent.",
    Perdo "Perdo" "destroy" 2 "acid" "Pay for the whole target, or nothing happens.",
    Rego "Rego" "move" 2 "mercury"
        "Moves or hinders. With Locus it teleports; with Dimensio it crosses planes.",
    ;
    Noun, 3 points:
    Algor "Algor" "ice" 2 "snow" "Ice and cold, not liquid water.",
    Animal "Animal" "animals" 2 "fur" "Beasts without reason.",
    Animatio "Animatio" "a being" 1 "blood" "",
    Aquam "Aquam" "water" 2 "dew" "Liquid only. Steam needs Ignem too.",
    Auram "Auram" "air" 2 "feather" "Any gas. Each m³ of air is 20 minutes of breath.",
    Caelum "Caelum" "climate" 2 "rain" "",
    Calor "Calor" "heat" 2 "pepper" "",
    Canor "Canor" "sound" 2 "reed" "",
    Cibus "Cibus" "food" 2 "grain" "",
    Cogito "Cogito" "thought" 2 "ink" "Present thought only.",
    Corpus "Corpus" "a body" 2 "clay" "Anything material, but not its biology.",
    Dimensio "Dimensio" "planes" 2 "meteorite" "",
    Fortis "Fortis" "strength" 2 "horn" "",
    Fulmen "Fulmen" "lightning" 2 "copper" "",
    Futurus "Futurus" "the future" 2 "seed" "",
    Gemma "Gemma" "crystal" 2 "quartz" "",
    Hostis "Hostis" "enemies" 2 "nettle" "",
    Ignem "Ignem" "fire" 3 "sulphur" "Flame, not heat.",
    Imaginem "Imaginem" "images" 2 "mirror" "",
    Intellectus "Intellectus" "intelligence" 2 "walnut" "Reason and the five senses.",
    Locus "Locus" "place" 2 "road dust" "",
    Lux "Lux" "light" 2 "firefly" "Darkness too.",
    Manes "Manes" "spirit" 2 "incense" "Spirits, and will.",
    Memoria "Memoria" "memory" 2 "rosemary" "",
    Meus "Meus" "allies" 2 "hair" "",
    Nomen "Nomen" "true name" 2 "wax" "Renaming anything that can think gives it +5 to resist.",
    Persona "Persona" "personality" 2 "tear" "Feelings, likes and desires.",
    Potus "Potus" "drink" 2 "wine" "",
    Terram "Terram" "earth" 2 "gravel" "Soil, rock and metal, but not crystals.",
    Venustas "Venustas" "charisma" 2 "rose" "",
    Vetus "Vetus" "the past" 2 "fossil" "",
    Vim "Vim" "magic" 2 "silver" "Negates or alters spells, unless the GM vetoes it.",
    ;
    Adjective, 4 points:
    Caos "Caos" "wild" 0 "toadstool" "",
    Celero "Celero" "instant" 1 "flint" "",
    Circa "Circa" "near" 2 "burr" "−1 for each metre.",
    Compar "Compar" "lasting" -4 "salt"
        "Lasts an hour, doubled for each point of margin. The GM may veto or reprice it.",
    Exigo "Exigo" "small" 3 "sand" "Energy does half as much.",
    Grandis "Grandis" "big" -3 "acorn" "Energy does twice as much.",
    Ingens "Ingens" "enormous" -8 "whalebone" "Energy does four times as much.",
    Invisibilis "Invisibilis" "invisible" -3 "glass"
        "To counter it, a foe must see you cast and know whom you mean.",
    Seductus "Seductus" "far" -4 "arrow" "Range counts in kilometres. The GM may veto it.",
    Vulgo "Vulgo" "known" -4 "portrait"
        "Needs no sight of the target. The GM may veto or reprice it.",
    ;
    Preposition, 0 points:
    Per "per" "through" 0 "" "",
    ;
}

#[allow(clippy::enum_glob_use, reason = "the tables below are lists of words")]
use Word::*;

pub const SIZES: &[Word] = &[Grandis, Ingens, Exigo];
pub const RANGES: &[Word] = &[Seductus, Circa, Vulgo];

/// Words whose names are lost, so that ours stand in.
const COINED: &[Word] = &[
    Augeo,
    Defendo,
    Expedio,
    Algor,
    Animal,
    Auram,
    Caelum,
    Calor,
    Canor,
    Fortis,
    Fulmen,
    Gemma,
    Imaginem,
    Intellectus,
    Lux,
    Manes,
    Memoria,
    Nomen,
    Potus,
    Terram,
    Venustas,
    Vetus,
];

impl Word {
    pub fn is_coined(self) -> bool {
        COINED.contains(&self)
    }

    /// Whether the two cannot share a phrase, aimed at a target that is `living` or not.
    ///
    /// RULING: the book does not forbid two range words or two duration words, but gives them no
    /// meaning together.
    pub fn excludes(self, other: Self, living: bool) -> bool {
        match (self.min(other), self.max(other)) {
            (Animatio, Hostis | Meus) | (Celero, Compar) | (Mensa, Celero) => true,
            (Animatio, Corpus) | (Corpus, Hostis | Meus) => living,
            _ => {
                self != other
                    && [SIZES, RANGES]
                        .iter()
                        .any(|group| group.contains(&self) && group.contains(&other))
            }
        }
    }
}
