//! The grimoire's ideas as Titan spells. They are this app's own, and not the book's.

use super::effects::Effect;
use super::effects::Kind::{
    self, Alter, Armour, Control, Create, Defence, Destroy, Enhance, Heal, Move, Other, Roll,
    Sense, Teleport, Ward, Weather, Wind,
};
#[allow(clippy::enum_glob_use, reason = "the table is a list of phrases")]
use super::lexicon::Word::{self, *};
use super::spell::Target::{self, Living, Place, Thing};
#[allow(clippy::enum_glob_use, reason = "the table is a list of phrases")]
use super::titans::Titan::{self, *};
use super::{Design, Term};
use crate::play::grimoire::{Idea, Lack, Recipe};

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub idea: Idea,
    pub name: &'static str,
    pub words: &'static [Word],
    /// Those in whose realm it lies, the most fitting first.
    pub titans: &'static [Titan],
    pub dice: u8,
    pub hurled: bool,
    /// Its kind, its amount and any second figure.
    pub effect: Option<(Kind, u8, u8)>,
    pub target: Target,
    pub targets: u8,
    pub metres: u16,
    pub minutes: u8,
    pub why: &'static str,
}

/// One minute on a living being within arm's reach, until the row says otherwise.
const fn spell(
    idea: Idea,
    name: &'static str,
    words: &'static [Word],
    titans: &'static [Titan],
    why: &'static str,
) -> Row {
    let (dice, hurled, effect, target) = (0, false, None, Living);
    Row {
        idea,
        name,
        words,
        titans,
        dice,
        hurled,
        effect,
        target,
        targets: 1,
        metres: 0,
        minutes: 1,
        why,
    }
}

impl Row {
    const fn dice(self, dice: u8) -> Self {
        Self { dice, ..self }
    }

    const fn hurled(self) -> Self {
        Self { hurled: true, ..self }
    }

    const fn does(self, kind: Kind, amount: u8) -> Self {
        self.does_both(kind, amount, 0)
    }

    const fn does_both(self, kind: Kind, amount: u8, other: u8) -> Self {
        Self { effect: Some((kind, amount, other)), ..self }
    }

    const fn on(self, target: Target) -> Self {
        Self { target, ..self }
    }

    const fn targets(self, targets: u8) -> Self {
        Self { targets, ..self }
    }

    const fn metres(self, metres: u16) -> Self {
        Self { metres, ..self }
    }

    const fn minutes(self, minutes: u8) -> Self {
        Self { minutes, ..self }
    }

    fn design(&self) -> Design {
        let effect =
            |(kind, amount, other): (Kind, u8, u8)| Effect::new(kind, amount.into(), other.into());
        Design {
            words: self.words.iter().copied().map(Term::Book).collect(),
            titan: self.titans.first().copied(),
            dice: i32::from(self.dice).into(),
            hurled: self.hurled,
            effects: self.effect.map(effect).into_iter().collect(),
            target: self.target,
            targets: i32::from(self.targets).into(),
            distance: i32::from(self.metres).into(),
            minutes: i32::from(self.minutes).into(),
            // With Vulgo: someone or somewhere that is well known.
            familiarity: i32::from(self.words.contains(&Vulgo)).into(),
            fitting: vec![Term::Book(Grandis)].into(),
            ..Design::default()
        }
    }
}

pub(super) fn row(idea: Idea) -> Option<&'static Row> {
    ROWS.iter().find(|row| row.idea == idea)
}

pub(super) fn recipe(idea: Idea) -> Option<Recipe<Design>> {
    let Some(row) = row(idea) else { return Recipe::lacking(idea, LACKS) };
    Some(Recipe::Spell { name: row.name, why: row.why, design: row.design() })
}

const LACKS: &[Lack] = &[
    Lack {
        idea: Idea::WallOfStone,
        reason: "Creo pays for every kilogram, so even a small wall of one tonne takes some 250 MP \
                 with Ingens.",
        nearest: Idea::Shield,
    },
    Lack {
        idea: Idea::BeastShape,
        reason: "Muto pays for every kilogram, so a whole body of 70 kg takes over 20 MP even \
                 with Ingens, and a skill above 30 with the Titan.",
        nearest: Idea::Disguise,
    },
];

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = &[
    spell(Idea::FireBolt, "Fire bolt", &[Noceo, Per, Ignem, Celero], &[Ifrit, Rarel],
        "The words pay for both dice, so it can be cast all day. Celero makes it strike at once.")
        .dice(2).metres(8),
    spell(Idea::Fireball, "Fire burst", &[Noceo, Per, Ignem, Celero, Grandis], &[Ifrit, Rarel],
        "There are no areas, so each foe in the burst is paid for. Grandis halves that bill.")
        .dice(2).targets(3).metres(8),
    spell(Idea::Lightning, "Lightning", &[Noceo, Per, Fulmen, Celero], &[Ramuh, Rarel],
        "It strikes inside the target, so armour is no help. Up to 15 m is only −3.")
        .dice(3).metres(15),
    spell(Idea::IceShard, "Ice shard", &[Noceo, Per, Algor, Celero], &[Criga, Rarel],
        "It is hurled, so it must hit and get through armour, but it cannot be resisted.")
        .dice(3).hurled().metres(3),
    spell(Idea::ForceBlast, "Force blast", &[Noceo, Per, Fortis, Celero], &[Rarel, Folix],
        "Fortis is sheer strength. Really throwing a body is paid by the kilogram, so it only \
         batters.")
        .dice(3).metres(8),
    spell(Idea::PoisonCloud, "Choking fumes", &[Noceo, Per, Auram], &[Sylph, Hades, Rarel],
        "With no Celero, the damage comes little by little over a minute, as poison should.")
        .dice(2).targets(2).metres(8),
    spell(Idea::EnchantWeapon, "Keen blade", &[Augeo, Fortis], &[Rarel, Folix],
        "Each point of energy is +1 to the weapon’s rolls. A minute is sixty turns of fighting.")
        .does(Roll, 4).on(Thing),
    spell(Idea::Entangle, "Hold fast", &[Desino, Hostis], &[Scylla, Rarel],
        "Desino stops a foe without harming them, and is priced by their size.")
        .does(Control, 1).metres(8),
    spell(Idea::Weaken, "Weaken", &[Desino, Fortis, Hostis], &[Rarel, Folix, Hades],
        "Desino can lower what it does not stop. This is −4 to the foe’s feats of strength and \
         their attacks.")
        .does(Roll, 4).metres(8),
    spell(Idea::Summon, "Call a beast", &[Domino, Animal], &[Kujata, Scylla],
        "Creo cannot afford a body and Accio pays by weight, so this commands a beast in sight.")
        .does(Control, 1).metres(15),
    spell(Idea::Shield, "Shield", &[Defendo, Corpus], &[Jormungand, Rarel],
        "Each point on an active defence takes 2 energy, so this is +3 to dodge, parry or block.")
        .does(Defence, 3),
    spell(Idea::StoneSkin, "Stone skin", &[Defendo, Per, Terram], &[Jormungand, Terrato],
        "Each point of DR takes 1 energy, which is far less than turning flesh to stone.")
        .does(Armour, 5).minutes(2),
    spell(Idea::WallOfFire, "Wall of fire", &[Creo, Noceo, Per, Ignem], &[Ifrit],
        "Creo raises 4 m³ of flame, and Noceo burns whoever stays in it over the minute.")
        .dice(2).does(Create, 4).on(Place).metres(3),
    spell(Idea::ResistElements, "Ward off the elements", &[Defendo, Ignem, Algor], &[Jormungand, Ifrit, Criga],
        "The DR counts against flame and cold. The second noun pays for some of it.")
        .does(Armour, 8).minutes(2),
    spell(Idea::Alarm, "Alarm", &[Mensa, Hostis, Compar], &[Cognos, Jormungand],
        "Hostis lets friends pass, and with Compar a margin of 3 covers the night. The energy is \
         for the GM to confirm.")
        .does(Sense, 3).on(Place),
    spell(Idea::Heal, "Heal wounds", &[Percuro, Animatio], &[Asura],
        "Each point of energy heals 1 HP. It takes Animatio, because Corpus cannot heal the living.")
        .does(Heal, 6),
    spell(Idea::Cure, "Purge sickness", &[Percuro, Animatio], &[Asura],
        "Percuro purifies as well as heals. The energy is for the GM to confirm.")
        .does(Other, 6),
    spell(Idea::RaiseDead, "Call back the dead", &[Integro, Manes, Animatio, Grandis], &[Hades, Asura],
        "Integro puts spirit and life back as they were. The book gives no price, so ask the GM \
         whether 20 will do.")
        .does(Other, 20),
    spell(Idea::Flight, "Wings", &[Muto, Animatio], &[Folix, Kujata],
        "Lifting a person with Rego takes about 70 energy. Growing 8 kg of wings takes 8.")
        .does(Alter, 8).minutes(3),
    spell(Idea::FeatherFall, "Feather fall", &[Desino, Corpus], &[Folix, Taramis, Sylph],
        "Desino slows a body by its size, where Rego would pay for its weight and its speed.")
        .does(Control, 1).metres(3),
    spell(Idea::Haste, "Haste", &[Augeo, Animatio], &[Folix, Taramis, Rarel],
        "Augeo raises a trait by 1 for each point of energy. Name Move or DX as you cast it.")
        .does(Enhance, 4),
    spell(Idea::Climb, "Clinging hands", &[Muto, Animatio], &[Folix, Kujata],
        "Only the hands and feet are changed, so only their 3 kg are paid for.")
        .does(Alter, 3).minutes(3),
    spell(Idea::WaterWalk, "Firm water", &[Muto, Aquam], &[Undine, Nymph],
        "It firms only the few kilograms of water underfoot, and leaves the walker alone.")
        .does(Alter, 6).on(Place).minutes(3),
    spell(Idea::Strength, "Strength", &[Augeo, Fortis], &[Folix, Rarel],
        "Each point of energy is +1 ST. Only the best such spell on someone counts.")
        .does(Enhance, 5).minutes(2),
    spell(Idea::NightSight, "Night sight", &[Augeo, Intellectus, Compar], &[Cognos],
        "Intellectus rules the senses. This takes 5 off the penalty for darkness, for hours.")
        .does(Roll, 5),
    spell(Idea::SenseMagic, "Sense magic", &[Mensa, Vim], &[Tergan, Cognos, Amagon],
        "The two words pay for it. The GM tells you what you sense until the minute is up.")
        .does(Sense, 4).on(Place).metres(3),
    spell(Idea::Scry, "Far sight", &[Mensa, Locus, Vulgo], &[Cognos],
        "With Vulgo the place need not be in sight, and what counts is how well you know it.")
        .does(Sense, 4).on(Place),
    spell(Idea::Find, "Find", &[Mensa, Corpus, Vulgo], &[Cognos],
        "Vulgo reaches what you cannot see. Asking again about the same thing costs more.")
        .does(Sense, 3).on(Thing),
    spell(Idea::SpeakWithDead, "Question the dead", &[Mensa, Manes], &[Hades, Cognos],
        "Manes is the echo that a life leaves. The answers stop when the three minutes do.")
        .does(Sense, 6).minutes(3),
    spell(Idea::Invisibility, "Invisibility", &[Muto, Imaginem], &[Saphriel],
        "It is −8 to any roll to see them. The word Invisibilis would hide only the spell.")
        .does(Roll, 8).minutes(2),
    spell(Idea::Silence, "Silence", &[Desino, Canor], &[Ereo, Saphriel],
        "Desino stills the sound in a place, which is −6 to any roll to hear it.")
        .does(Roll, 6).on(Place).minutes(2),
    spell(Idea::Disguise, "Borrowed face", &[Muto, Imaginem, Compar], &[Saphriel],
        "An image weighs nothing, so it is priced as +4 to Disguise. Compar makes it last hours.")
        .does(Roll, 4),
    spell(Idea::Illusion, "Illusion", &[Creo, Imaginem], &[Saphriel],
        "We price an image like a gas, at 1 for each cubic metre. Add Canor to give it a voice.")
        .does(Create, 5).on(Place).metres(3).minutes(2),
    spell(Idea::SenseMinds, "Sense minds", &[Mensa, Cogito], &[Sention, Cognos],
        "It is aimed at a place, so that nobody resists. It finds thinkers, and not their thoughts.")
        .does(Sense, 4).on(Place).metres(8),
    spell(Idea::ReadThoughts, "Read thoughts", &[Mensa, Cogito], &[Sention],
        "Cogito is only what they are thinking now. What they remember needs Memoria.")
        .does(Sense, 6).metres(3),
    spell(Idea::Sleep, "Sleep", &[Desino, Cogito], &[Scylla, Muse],
        "Desino stops their thoughts. A short range leaves more margin against their resistance.")
        .does(Control, 1).metres(3).minutes(2),
    spell(Idea::Charm, "Charm", &[Muto, Persona], &[Muse, Scylla],
        "Persona is what someone likes. This is +5 to how they react to you, and no command.")
        .does(Roll, 5).metres(3).minutes(3),
    spell(Idea::Fear, "Terror", &[Domino, Persona], &[Muse, Scylla],
        "Domino takes hold of their feelings, and they resist with will.")
        .does(Control, 1).metres(8),
    spell(Idea::Calm, "Calm", &[Desino, Persona], &[Muse, Asura],
        "Desino damps a feeling, for +4 to master rage or panic. The two words pay for it.")
        .does(Roll, 4).metres(3),
    spell(Idea::Command, "Command", &[Domino, Hostis], &[Scylla],
        "They can be made to do only what they already could, and they resist with will.")
        .does(Control, 1).metres(3),
    spell(Idea::Forget, "Forget", &[Perdo, Memoria, Celero], &[Sention, Scylla],
        "Perdo takes one whole memory, and Celero does it at a stroke. The energy is for the GM \
         to confirm.")
        .does(Other, 8),
    spell(Idea::Message, "Far whisper", &[Creo, Canor, Vulgo], &[Ereo, Saphriel],
        "Vulgo puts a minute of your voice at the ear of someone you know. The energy is for the \
         GM to confirm.")
        .does(Other, 2),
    spell(Idea::Tongues, "Tongues", &[Augeo, Intellectus], &[Cognos, Sention],
        "Intellectus rules understanding. This is +6 to follow a language and be followed in it.")
        .does(Roll, 6).minutes(4),
    spell(Idea::Unlock, "Unlock", &[Expedio, Terram], &[Terrato, Taramis],
        "Expedio frees what is held shut, and Terram covers metal. The energy is for the GM to \
         confirm.")
        .does(Other, 4).on(Thing),
    spell(Idea::Lock, "Seal door", &[Desino, Terram, Compar], &[Terrato, Jormungand],
        "It stills the bolt and hinges, for −5 to force or pick them. Compar holds them for hours.")
        .does(Roll, 5).on(Thing),
    spell(Idea::Mend, "Mend", &[Integro, Corpus], &[Asura, Folix, Terrato],
        "Integro is instant and stays done. Each point of energy gives an object back 1 HP.")
        .does(Heal, 4).on(Thing),
    spell(Idea::Shatter, "Shatter", &[Perdo, Terram, Celero], &[Terrato],
        "Perdo must pay for the whole thing, so aim at the lock or the blade and not the door.")
        .does(Destroy, 3).on(Thing).metres(3),
    spell(Idea::UnseenHand, "Unseen hand", &[Rego, Corpus], &[Taramis],
        "Each point of energy moves 1 kg at 1 m/s, so the two words alone carry 4 kg.")
        .does_both(Move, 4, 1).on(Thing).metres(8),
    spell(Idea::ShapeEarth, "Shape stone", &[Muto, Terram, Grandis], &[Terrato],
        "Stone is paid by weight. With Grandis, 14 kg makes footholds or a spyhole, but no tunnel.")
        .does(Alter, 14).on(Place).minutes(2),
    spell(Idea::Light, "Light", &[Creo, Lux, Compar], &[Saphriel, Ifrit],
        "We price a lantern’s glow at 2, for the GM to confirm. Compar keeps it lit for hours.")
        .does(Other, 2).on(Place),
    spell(Idea::Darkness, "Darkness", &[Desino, Lux], &[Saphriel, Hades],
        "Lux rules darkness too. This is −7 to see anything in the place.")
        .does(Roll, 7).on(Place).metres(3),
    spell(Idea::Flash, "Blinding flash", &[Desino, Hostis, Per, Lux], &[Saphriel, Rarel],
        "Two foes are at −4 to all that needs sight. It has no Celero, so the dazzle lasts a minute.")
        .does(Roll, 4).targets(2).metres(3),
    spell(Idea::Kindle, "Kindle", &[Creo, Ignem], &[Ifrit],
        "The words pay for it. The magic flame fades in a minute, but what it lights burns on.")
        .does(Create, 1).on(Place),
    spell(Idea::Fog, "Fog", &[Creo, Auram, Aquam, Grandis], &[Sylph, Undine, Shiva],
        "Gas is paid by the cubic metre. With Grandis, 16 of them hide a small group.")
        .does(Create, 16).on(Place),
    spell(Idea::Gust, "Gust of wind", &[Rego, Auram], &[Tifon, Sylph, Shiva],
        "Each force of wind takes 2 energy. This raises a light breeze to a strong one.")
        .does_both(Wind, 45, 10).on(Place),
    spell(Idea::Rain, "Call rain", &[Muto, Caelum, Compar], &[Shiva],
        "Each level of weather takes 2 energy, and cloud is two levels from rain.")
        .does(Weather, 2).on(Place),
    spell(Idea::Teleport, "Teleport", &[Rego, Locus, Celero], &[Taramis],
        "Rego with Locus skips the way between. It pays for 75 kg, to a spot within 100 m.")
        .does_both(Teleport, 75, 100),
    spell(Idea::BreatheWater, "Gills", &[Muto, Animatio, Compar], &[Folix, Undine, Kujata],
        "Gills are only 1 kg of changed flesh, and Compar keeps them for an hour or more.")
        .does(Alter, 1),
    spell(Idea::Shelter, "Shelter", &[Defendo, Caelum, Compar], &[Jormungand, Shiva],
        "It keeps off two levels of weather, and with Compar a margin of 3 covers the night.")
        .does(Weather, 2).on(Place),
    spell(Idea::Provisions, "Food and drink", &[Creo, Cibus, Potus, Compar], &[Driade, Undine],
        "Whatever Creo makes fades, so Compar keeps 3 kg in being while it is digested.")
        .does(Create, 3).on(Place),
    spell(Idea::Dispel, "Dispel magic", &[Perdo, Vim, Celero], &[Amagon],
        "Vim negates a spell, unless the GM vetoes it. Give it as much energy as that spell has.")
        .does(Other, 8).on(Place).metres(3),
    spell(Idea::Counterspell, "Spell ward", &[Defendo, Vim], &[Amagon, Jormungand],
        "It is raised beforehand. A spell gets through only with as much energy and a better margin.")
        .does(Ward, 8),
    spell(Idea::BreakCurse, "Break curse", &[Percuro, Vim], &[Asura, Amagon],
        "Percuro Vim lifts curses and backfires. Give it as much energy as the curse has.")
        .does(Other, 8),
    spell(Idea::Banish, "Banish", &[Domino, Manes], &[Hades, Scylla],
        "Domino orders the spirit away. It resists with will, at a penalty of your margin.")
        .does(Control, 1).metres(3),
];
