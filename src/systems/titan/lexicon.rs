//! The words of power. The book's table of them is lost, so every value, price and ingredient is a
//! house figure.

use crate::play::Definition;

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

/// Declares the words, their definitions and the default rows of their house table from one list.
/// Each has its name, meaning, energy and ingredient, any rule, and an example.
macro_rules! lexicon {
    ($($class:ident $topic:literal, $points:literal points:
        $($word:ident $name:literal $meaning:literal $energy:literal
            $ingredient:literal $rule:literal $example:literal,)+ ;)+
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

        pub(super) const DEFINITIONS: &[Definition] = &[$($(Definition::new(
            $name,
            concat!("The word for “", $meaning, "”. ", $rule).trim_ascii_end(),
            $example,
            $topic,
        ),)+)+];

        pub(super) const ROWS: &str =
            concat!($($($name, "|", $energy, "|", $points, "|Allowed|", $ingredient, "\n",)+)+);
    };
}

lexicon! {
    Verb "Verbs", 5 points:
    Accio "Accio" "summon" 2 "lodestone"
        "Fetches only what exists, at three times the speed. It can stand in for Rego."
        "Accio Corpus brings a dropped sword to your hand.",
    Augeo "Augeo" "enhance" 2 "yeast"
        "Only the best enhancement of a trait counts. It can stand in for Muto."
        "Augeo Fortis makes someone stronger.",
    Creo "Creo" "create" 2 "egg"
        "What it makes always fades. Complex work needs a craft roll, and very complex work takes \
         time."
        "Creo Ignem makes a flame.",
    Defendo "Defendo" "protect" 2 "shell"
        "To pierce the ward takes at least its energy and a better margin."
        "Defendo Ignem wards off fire.",
    Desino "Desino" "stop" 2 "amber"
        "Stops or slows without destroying. Use it for that in place of Domino."
        "Desino Hostis holds a foe still.",
    Domino "Domino" "control" 2 "bridle" "Gives no new abilities. The living resist with will."
        "Domino Animal makes a beast obey.",
    Expedio "Expedio" "release" 2 "key" "Frees movement only: not from disease or a curse."
        "Expedio Corpus opens a lock.",
    Integro "Integro" "restore" 2 "resin"
        "Instant and permanent, but a regrown part never is. It cannot duplicate."
        "Integro Corpus mends a broken pot.",
    Mensa "Mensa" "sense" 2 "lens" "When the time runs out, the GM stops talking."
        "Mensa Vim senses magic.",
    Muto "Muto" "transform" 2 "cocoon" "Cannot heal, damage or move."
        "Muto Animatio grows gills.",
    Noceo "Noceo" "damage" 3 "thorn" ""
        "Noceo per Ignem burns a foe.",
    Percuro "Percuro" "heal" 2 "honey" "Also lifts curses. A regrown part is never permanent."
        "Percuro Animatio closes wounds.",
    Perdo "Perdo" "destroy" 2 "acid" "Pay for the whole target, or nothing happens."
        "Perdo Terram turns a lock to dust.",
    Rego "Rego" "move" 2 "mercury"
        "Moves or hinders. With Locus it teleports; with Dimensio it crosses planes."
        "Rego Corpus lifts a key from afar.",
    ;
    Noun "Nouns", 3 points:
    Algor "Algor" "ice" 2 "snow" "Ice and cold, not liquid water."
        "Noceo per Algor freezes a foe.",
    Animal "Animal" "animals" 2 "fur" "Beasts without reason."
        "Mensa Animal finds game.",
    Animatio "Animatio" "a being" 1 "blood" ""
        "Percuro Animatio heals anything that lives.",
    Aquam "Aquam" "water" 2 "dew" "Liquid only. Steam needs Ignem too."
        "Creo Aquam fills a cup.",
    Auram "Auram" "air" 2 "feather" "Any gas. Each m³ of air is 20 minutes of breath."
        "Rego Auram raises a wind.",
    Caelum "Caelum" "climate" 2 "rain" ""
        "Muto Caelum brings rain.",
    Calor "Calor" "heat" 2 "pepper" ""
        "Creo Calor warms a room.",
    Canor "Canor" "sound" 2 "reed" ""
        "Desino Canor makes a silence.",
    Cibus "Cibus" "food" 2 "grain" ""
        "Creo Cibus makes a meal.",
    Cogito "Cogito" "thought" 2 "ink" "Present thought only."
        "Mensa Cogito reads a mind.",
    Corpus "Corpus" "a body" 2 "clay" "Anything material, but not its biology."
        "Rego Corpus moves an object.",
    Dimensio "Dimensio" "planes" 2 "meteorite" ""
        "Rego Dimensio opens the way to another plane.",
    Fortis "Fortis" "strength" 2 "horn" ""
        "Desino Fortis weakens someone.",
    Fulmen "Fulmen" "lightning" 2 "copper" ""
        "Noceo per Fulmen strikes with lightning.",
    Futurus "Futurus" "the future" 2 "seed" ""
        "Mensa Futurus glimpses tomorrow.",
    Gemma "Gemma" "crystal" 2 "quartz" ""
        "Mensa Gemma finds jewels.",
    Hostis "Hostis" "enemies" 2 "nettle" ""
        "Mensa Hostis finds who means you harm.",
    Ignem "Ignem" "fire" 3 "sulphur" "Flame, not heat."
        "Desino Ignem stills a fire.",
    Imaginem "Imaginem" "images" 2 "mirror" ""
        "Creo Imaginem makes an illusion.",
    Intellectus "Intellectus" "intelligence" 2 "walnut" "Reason and the five senses."
        "Augeo Intellectus sharpens the senses.",
    Locus "Locus" "place" 2 "road dust" ""
        "Rego Locus teleports.",
    Lux "Lux" "light" 2 "firefly" "Darkness too."
        "Creo Lux makes a light.",
    Manes "Manes" "spirit" 2 "incense" "Spirits, and will."
        "Mensa Manes questions the dead.",
    Memoria "Memoria" "memory" 2 "rosemary" ""
        "Perdo Memoria wipes out a memory.",
    Meus "Meus" "allies" 2 "hair" ""
        "Defendo Meus shields your friends.",
    Nomen "Nomen" "true name" 2 "wax" "Renaming anything that can think gives it +5 to resist."
        "Mensa Nomen learns a true name.",
    Persona "Persona" "personality" 2 "tear" "Feelings, likes and desires."
        "Muto Persona turns dislike into liking.",
    Potus "Potus" "drink" 2 "wine" ""
        "Percuro Potus makes foul wine wholesome.",
    Terram "Terram" "earth" 2 "gravel" "Soil, rock and metal, but not crystals."
        "Muto Terram shapes stone.",
    Venustas "Venustas" "charisma" 2 "rose" ""
        "Augeo Venustas makes someone winning.",
    Vetus "Vetus" "the past" 2 "fossil" ""
        "Mensa Vetus shows what happened here.",
    Vim "Vim" "magic" 2 "silver" "Negates or alters spells, unless the GM vetoes it."
        "Perdo Vim ends a spell.",
    ;
    Adjective "Adjectives", 4 points:
    Caos "Caos" "wild" 0 "toadstool" ""
        "Noceo Ignem Caos draws energy from the land, and may backfire.",
    Celero "Celero" "instant" 1 "flint" ""
        "Noceo Ignem Celero burns at once, and not over a minute.",
    Circa "Circa" "near" 2 "burr" "−1 for each metre."
        "Percuro Animatio Circa is cheaper, for someone whom you touch.",
    Compar "Compar" "lasting" -4 "salt"
        "Lasts an hour, doubled for each point of margin. The GM may veto or reprice it."
        "Creo Lux Compar glows for 8 hours on a margin of 3.",
    Exigo "Exigo" "small" 3 "sand" "Energy does half as much."
        "With Exigo, an effect of 1 energy takes 2.",
    Grandis "Grandis" "big" -3 "acorn" "Energy does twice as much."
        "With Grandis, healing 20 HP takes 10 energy and the surcharge.",
    Ingens "Ingens" "enormous" -8 "whalebone" "Energy does four times as much."
        "With Ingens, moving 40 kg takes 10 energy and the surcharge.",
    Invisibilis "Invisibilis" "invisible" -3 "glass"
        "To counter it, a foe must see you cast and know whom you mean."
        "Noceo Ignem Invisibilis cannot be dodged.",
    Seductus "Seductus" "far" -4 "arrow" "Range counts in kilometres. The GM may veto it."
        "With Seductus, 16 km is −4 to the roll.",
    Vulgo "Vulgo" "known" -4 "portrait"
        "Needs no sight of the target. The GM may veto or reprice it."
        "Mensa Locus Vulgo shows you your home from anywhere.",
    ;
    Preposition "Prepositions", 0 points:
    Per "per" "through" 0 "" ""
        "Noceo per Ignem is damage through fire, and counts as two words.",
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
    /// RULING (Reach of Spells; Duration of Spells): the book does not forbid two range words or
    /// two duration words, but gives them no meaning together.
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
