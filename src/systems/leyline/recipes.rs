//! The grimoire's ideas as runes and parts. The designs are ours, and use the house tables.

use Usually::{Anyone, Caster, Unwilling};

use super::Complexity::{self, Moving, Solid};
use super::Distance::{self, Near, Plane};
use super::Harm::{self, Boost, Magical, NonLethal};
use super::Modified::{self, Attribute, Insight, Knowledge, Physique, Senses, Skill, Will};
use super::runes::Common::{
    self, Air, Animal, Body, Control, Create, Destroy, Earth, Fire, Image, Magic, Mind, Perceive,
    Plant, Transform, Water,
};
use super::runes::Rune;
use super::{Design, Duration, Effect, Level, Spell, Unit};
use crate::dice::typed::same_name;
use crate::play::grimoire::{Idea, Recipe};
use crate::play::{Choice, Int};

/// Whom a spell is usually for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usually {
    Anyone,
    Caster,
    Unwilling,
}

struct Row {
    idea: Idea,
    name: &'static str,
    runes: (Common, Common),
    effects: &'static [Effect],
    duration: (i32, Unit),
    target: Usually,
    why: &'static str,
}

impl Row {
    fn of(idea: Idea) -> Option<&'static Self> {
        ROWS.iter().find(|row| row.idea == idea)
    }

    fn design(&self) -> Design {
        Design {
            command: Rune::Common(self.runes.0),
            domain: Rune::Common(self.runes.1),
            parts: self.effects.iter().map(|&effect| effect.into()).collect(),
            duration: Duration::new(self.duration.0, self.duration.1),
            unwilling: self.target == Usually::Unwilling,
            on_caster: self.target == Usually::Caster,
            ..Design::default()
        }
    }
}

pub(super) fn recipe(idea: Idea) -> Option<Recipe<Design>> {
    if idea == Idea::RaiseDead {
        let reason = "Healing stops at a mortal wound, and no other magic is permanent, so a life \
                      given back would end with the spell.";
        return Some(Recipe::Cannot { reason, nearest: Idea::Heal });
    }
    Row::of(idea).map(|row| Recipe::Spell { name: row.name, why: row.why, design: row.design() })
}

/// The idea that `spell` is named for, if it has none of the parts that the idea needs.
pub(super) fn namesake(spell: &Spell) -> Option<Idea> {
    if !spell.design.is_bare() {
        return None;
    }
    let is_named =
        |row: &&Row| same_name(row.name, &spell.name) || same_name(row.idea.name(), &spell.name);
    ROWS.iter().find(is_named).filter(|row| !row.effects.is_empty()).map(|row| row.idea)
}

/// Gives `design` the grimoire's runes and parts for `idea`, and its Duration if it has none.
pub(super) fn itemise(design: &mut Design, idea: Idea) {
    let Some(recipe) = Row::of(idea).map(Row::design) else { return };
    let keeps_duration = design.duration.unit != Unit::Instant && !recipe.heals();
    *design = Design {
        learned: design.learned,
        duration: if keeps_duration { design.duration } else { recipe.duration },
        extra_exhaustion: design.extra_exhaustion,
        ..recipe
    };
}

const ONE: Effect = Effect::Targets(Int::new(1));

// Rows of the Size table.
const COIN: Level = Int::new(1);
const FIST: Level = Int::new(2);
const DOG: Level = Int::new(3);
const PERSON: Level = Int::new(4);
const HORSE: Level = Int::new(5);

const SMALL_CHANGE: Effect = Effect::Transform(Int::new(1));
const NEW_SHAPE: Effect = Effect::Transform(Int::new(2));

const INSTANT: (i32, Unit) = (1, Unit::Instant);
const ROUNDS: (i32, Unit) = (3, Unit::Rounds);
const MINUTE: (i32, Unit) = (1, Unit::Minutes);
const TEN_MINUTES: (i32, Unit) = (10, Unit::Minutes);
const HOUR: (i32, Unit) = (1, Unit::Hours);
const NIGHT: (i32, Unit) = (8, Unit::Hours);

const fn mass(pounds: i32) -> Effect {
    Effect::Mass(Int::new(pounds))
}

const fn area(yards: i32) -> Effect {
    Effect::Area(Int::new(yards))
}

const fn range(yards: i32) -> Effect {
    Effect::Range(Int::new(yards))
}

const fn natural(size: Level) -> Effect {
    Effect::NaturalDamage(size)
}

const fn magical(steps: i32, harm: Harm) -> Effect {
    Effect::MagicalDamage { steps: Int::new(steps), harm }
}

const fn modify(steps: i32, what: Modified) -> Effect {
    Effect::Modify { steps: Int::new(steps), what }
}

const fn create(size: Level, complexity: Complexity) -> Effect {
    Effect::Create { size, complexity }
}

const fn summon(size: Level, distance: Distance) -> Effect {
    Effect::Summon { size, distance }
}

const fn heal(severity: i32, levels: i32) -> Effect {
    Effect::Heal { severity: Int::new(severity), levels: Int::new(levels) }
}

const fn row(
    idea: Idea,
    name: &'static str,
    runes: (Common, Common),
    target: Usually,
    effects: &'static [Effect],
    duration: (i32, Unit),
    why: &'static str,
) -> Row {
    Row { idea, name, runes, effects, duration, target, why }
}

#[rustfmt::skip]
const ROWS: &[Row] = &[
    row(Idea::FireBolt, "Fire bolt", (Create, Fire), Anyone,
        &[ONE, range(10), natural(FIST)], INSTANT,
        "Real flame is priced by its Size alone, so it is the cheapest harm there is. Armour \
         helps against it."),
    row(Idea::Fireball, "Fireball", (Create, Fire), Anyone,
        &[area(3), range(10), natural(DOG)], INSTANT,
        "It pays for an area in place of targets, so it burns as many as stand there."),
    row(Idea::Lightning, "Lightning", (Create, Air), Anyone,
        &[ONE, range(30), natural(FIST), magical(4, Boost)], INSTANT,
        "A small natural stroke, with four more Steps of damage added by magic."),
    row(Idea::IceShard, "Ice shard", (Create, Water), Anyone,
        &[ONE, range(10), natural(FIST)], INSTANT,
        "The ice need last only until it strikes, so it pays for no Duration."),
    row(Idea::ForceBlast, "Force blast", (Control, Air), Anyone,
        &[ONE, range(3), magical(4, NonLethal)], INSTANT,
        "Magical damage ignores armour, and can stun without killing."),
    row(Idea::PoisonCloud, "Poison cloud", (Transform, Air), Anyone,
        &[area(3), range(10), magical(2, Magical)], ROUNDS,
        "Magical damage is paid for by the round, so the cloud is weak and brief."),
    row(Idea::EnchantWeapon, "Keen edge", (Transform, Earth), Anyone,
        &[ONE, modify(4, Skill)], ROUNDS,
        "Raising the wielder’s weapon Skill is far cheaper than buying damage for every round. \
         Maintain it for the rest of the fight."),
    row(Idea::Entangle, "Entangle", (Control, Plant), Unwilling,
        &[ONE, range(10), modify(-4, Attribute)], ROUNDS,
        "Roots take four Steps from whichever Attribute your game moves with. The foe resists \
         with Will."),
    row(Idea::Weaken, "Weaken", (Control, Body), Unwilling,
        &[ONE, range(3), modify(-4, Physique)], ROUNDS,
        "A foe with Physique 4 or less cannot stand, unless their Will resists."),
    row(Idea::Summon, "Call a beast", (Control, Animal), Anyone,
        &[summon(DOG, Near)], TEN_MINUTES,
        "Summoning a nearby animal is cheaper than creating a living one. It may resist the \
         call."),
    row(Idea::Shield, "Wind shield", (Control, Air), Caster,
        &[ONE, modify(4, Skill)], ROUNDS,
        "Whirling air adds four Steps to the Skill that you defend with. Maintain it once it \
         lapses."),
    row(Idea::StoneSkin, "Stone skin", (Transform, Body), Anyone,
        &[ONE, SMALL_CHANGE, modify(2, Physique)], ROUNDS,
        "Only the skin changes, which is a small change, and Physique is what resists harm."),
    row(Idea::WallOfFire, "Wall of fire", (Create, Fire), Anyone,
        &[area(3), range(3), natural(DOG)], ROUNDS,
        "Natural fire pays for its Size once, and burns whoever is in it each round."),
    row(Idea::WallOfStone, "Wall of stone", (Create, Earth), Anyone,
        &[range(3), create(HORSE, Solid)], MINUTE,
        "A creation pays for its Size and no target. This fills a corridor, and vanishes when \
         the spell ends."),
    row(Idea::ResistElements, "Resist elements", (Transform, Body), Anyone,
        &[ONE, SMALL_CHANGE], TEN_MINUTES,
        "A small change gives a natural immunity, which stops natural damage but not magical."),
    row(Idea::Alarm, "Alarm", (Perceive, Air), Anyone,
        &[area(10)], NIGHT,
        "You feel the air stir. It pays for the whole night, so that you need not concentrate \
         while you sleep."),
    row(Idea::Heal, "Heal wounds", (Create, Body), Anyone,
        &[heal(1, 1)], INSTANT,
        "It closes a light wound for good. Raise the Severity for a worse one, and heal it a \
         level at a time."),
    row(Idea::Cure, "Cure sickness", (Transform, Body), Anyone,
        &[heal(1, 1)], INSTANT,
        "Disease is priced as wounds are. This cures a mild case, and the GM names the Severity \
         of a worse one."),
    row(Idea::Flight, "Flight", (Control, Air), Caster,
        &[mass(200)], MINUTE,
        "The wind must lift your whole weight. Pay for a minute, then Maintain it for as long \
         as you dare."),
    row(Idea::FeatherFall, "Feather fall", (Control, Air), Anyone,
        &[ONE, range(3)], ROUNDS,
        "The air slows one person and lifts nothing, so it pays for a target and not their \
         mass. It opens as a cast in one round."),
    row(Idea::Haste, "Haste", (Control, Body), Anyone,
        &[ONE, modify(4, Attribute)], ROUNDS,
        "It adds four Steps to whichever Attribute your game uses for speed."),
    row(Idea::Climb, "Climb walls", (Transform, Body), Caster,
        &[ONE, SMALL_CHANGE], MINUTE,
        "Clinging hands and feet are a small change, and cheaper than lifting your weight."),
    row(Idea::WaterWalk, "Walk on water", (Control, Water), Caster,
        &[area(1)], TEN_MINUTES,
        "Only the yard of water under your feet need hold firm."),
    row(Idea::Strength, "Strength", (Control, Body), Anyone,
        &[ONE, modify(4, Physique)], MINUTE,
        "Each two Steps add 1 to the Difficulty, and a willing friend does not resist."),
    row(Idea::NightSight, "Night sight", (Perceive, Image), Caster,
        &[ONE, modify(2, Senses)], TEN_MINUTES,
        "Sharper Senses make the most of the faintest light, and cost less than new eyes."),
    row(Idea::SenseMagic, "Sense magic", (Perceive, Magic), Anyone,
        &[area(10)], INSTANT,
        "One glance around a room changes nothing, so it pays only for the area."),
    row(Idea::Scry, "Far sight", (Perceive, Image), Anyone,
        &[area(3), range(100)], ROUNDS,
        "Range is measured to the place that you see, and is most of the price."),
    row(Idea::Find, "Find", (Perceive, Earth), Anyone,
        &[ONE, range(300)], INSTANT,
        "It gives one bearing on something of stone or metal. For a person or a beast, change \
         the Domain."),
    row(Idea::SpeakWithDead, "Speak with the dead", (Control, Mind), Anyone,
        &[summon(COIN, Plane)], ROUNDS,
        "Only a voice is summoned, but from another plane, which adds 10. The spirit may \
         resist."),
    row(Idea::Invisibility, "Invisibility", (Transform, Image), Caster,
        &[ONE, NEW_SHAPE], MINUTE,
        "Your image takes the shape of whatever is behind you. Maintain it after the first \
         minute."),
    row(Idea::Silence, "Silence", (Control, Air), Anyone,
        &[area(3)], MINUTE,
        "It stills the air and touches nobody, so there is no Will roll. A mage inside can \
         still trace runes."),
    row(Idea::Disguise, "Disguise", (Transform, Image), Caster,
        &[ONE, SMALL_CHANGE], TEN_MINUTES,
        "Only your look changes, and one face to another is a small change."),
    row(Idea::Illusion, "Illusion", (Create, Image), Anyone,
        &[range(3), create(PERSON, Moving)], ROUNDS,
        "It is a creation as large as a person, with 1 more because it moves. No mind is \
         touched, so nobody resists."),
    row(Idea::BeastShape, "Beast shape", (Transform, Animal), Caster,
        &[ONE, NEW_SHAPE], MINUTE,
        "Flesh stays flesh, so it is a new shape and not a new element. You revert when it \
         ends."),
    row(Idea::SenseMinds, "Sense minds", (Perceive, Mind), Anyone,
        &[area(10)], INSTANT,
        "It counts minds without entering them, so it pays only for the area."),
    row(Idea::ReadThoughts, "Read thoughts", (Perceive, Mind), Unwilling,
        &[ONE, range(3)], ROUNDS,
        "Listening changes nothing, so it is cheap. We let an unwilling mind resist with Will."),
    row(Idea::Sleep, "Sleep", (Control, Body), Unwilling,
        &[ONE, range(3), modify(-6, Physique)], MINUTE,
        "At Physique 0 a target is out cold, so this fells anyone with 6 or less who fails \
         their Will roll."),
    row(Idea::Charm, "Charm", (Control, Mind), Unwilling,
        &[ONE, modify(-4, Insight)], MINUTE,
        "With four Steps less Insight, they believe what you tell them. Cast it with a \
         handshake."),
    row(Idea::Fear, "Fear", (Control, Mind), Unwilling,
        &[ONE, range(3), modify(-4, Will)], ROUNDS,
        "It takes four Steps of the Will that a foe needs to stand their ground."),
    row(Idea::Calm, "Calm", (Control, Mind), Anyone,
        &[ONE, modify(2, Will)], MINUTE,
        "Two more Steps of Will let someone master themself. Mark them unwilling if they would \
         rather rage."),
    row(Idea::Command, "Command", (Control, Mind), Unwilling,
        &[ONE, range(3), modify(-2, Will)], ROUNDS,
        "It bends their Will just long enough for one short order, if they fail to resist."),
    row(Idea::Forget, "Forget", (Transform, Mind), Unwilling,
        &[ONE, modify(-2, Knowledge)], HOUR,
        "No change is permanent, so the memory comes back after an hour unless you Maintain the \
         spell."),
    row(Idea::Message, "Message", (Create, Mind), Anyone,
        &[ONE, range(300)], INSTANT,
        "One thought in one willing mind takes only an instant. Nearly all the price is range."),
    row(Idea::Tongues, "Tongues", (Perceive, Mind), Caster,
        &[ONE, modify(4, Skill)], MINUTE,
        "It lends you four Steps in the language. Maintain it for a longer talk."),
    row(Idea::Unlock, "Unlock", (Control, Earth), Anyone,
        &[mass(1)], INSTANT,
        "It moves a pound of bolt at a touch, and what is moved stays moved."),
    row(Idea::Lock, "Seal door", (Control, Earth), Anyone,
        &[mass(100)], TEN_MINUTES,
        "It holds the whole weight of the door still. For a wooden one, the GM may ask for \
         Plant."),
    row(Idea::Mend, "Mend", (Transform, Earth), Anyone,
        &[mass(1), SMALL_CHANGE], HOUR,
        "A transformation reverts, so the repair holds for an hour. Only living things heal for \
         good."),
    row(Idea::Shatter, "Shatter", (Destroy, Earth), Anyone,
        &[mass(10), magical(6, Magical)], INSTANT,
        "No mage can unmake a thing, so this breaks a lock, a chain or a blade with damage that \
         ignores its hardness."),
    row(Idea::UnseenHand, "Unseen hand", (Control, Air), Anyone,
        &[mass(1), range(10)], INSTANT,
        "One gust carries a pound. Each tenfold of weight adds only 1."),
    row(Idea::ShapeEarth, "Shape earth", (Control, Earth), Anyone,
        &[mass(1000), range(3)], INSTANT,
        "Earth that is moved stays where it is put, while earth that is created or transformed \
         would not."),
    row(Idea::Light, "Light", (Create, Fire), Anyone,
        &[create(COIN, Solid)], TEN_MINUTES,
        "A coin of flame has no target and almost no Size, so you pay only for the time."),
    row(Idea::Darkness, "Darkness", (Control, Image), Anyone,
        &[area(10)], MINUTE,
        "It turns the light away from a place and touches nobody’s eyes, so there is no Will \
         roll."),
    row(Idea::Flash, "Blinding flash", (Create, Image), Unwilling,
        &[area(3), range(3), modify(-4, Senses)], ROUNDS,
        "Everyone in the area rolls Will or loses four Steps of Senses, and at 0 perceives \
         nothing."),
    row(Idea::Kindle, "Kindle", (Create, Fire), Anyone,
        &[], INSTANT,
        "A spark at a touch adds nothing to the Difficulty, and the fire that it starts is a \
         real one."),
    row(Idea::Fog, "Fog", (Control, Water), Anyone,
        &[area(10)], MINUTE,
        "Drawing damp from the ground is much easier than creating a cloud of that Size."),
    row(Idea::Gust, "Gust of wind", (Control, Air), Anyone,
        &[area(10)], INSTANT,
        "It moves the air that is there, once, so it pays only for the area."),
    row(Idea::Rain, "Call rain", (Control, Water), Anyone,
        &[area(30)], MINUTE,
        "The water is drawn from the sky and not created, so what falls stays wet."),
    row(Idea::Teleport, "Teleport", (Control, Body), Caster,
        &[mass(200), range(100)], INSTANT,
        "It moves your weight to a place within range, and needs no Duration to stay there."),
    row(Idea::BreatheWater, "Breathe water", (Transform, Body), Caster,
        &[ONE, SMALL_CHANGE], TEN_MINUTES,
        "Gills are a small change. Infuse or Maintain the spell before it runs out under water."),
    row(Idea::Shelter, "Shelter", (Control, Air), Anyone,
        &[area(3)], NIGHT,
        "Keeping wind and rain off a small camp is far easier than creating a hut."),
    row(Idea::Provisions, "Forage", (Control, Plant), Anyone,
        &[summon(FIST, Near)], INSTANT,
        "Created food would vanish when the spell ended, so this summons real fruit and roots \
         from nearby."),
    row(Idea::Dispel, "Dispel magic", (Control, Magic), Anyone,
        &[ONE, range(10)], INSTANT,
        "It turns the mana away from one spell. The book has no price for this, so the GM may \
         ask for that spell’s own Difficulty."),
    row(Idea::Counterspell, "Counterspell", (Control, Magic), Unwilling,
        &[ONE, range(10), modify(-4, Modified::Magic)], ROUNDS,
        "Runes take two rounds, so you have one in which to take four Steps from the other \
         mage’s Magic. They resist with Will."),
    row(Idea::BreakCurse, "Break curse", (Transform, Magic), Anyone,
        &[heal(2, 2)], INSTANT,
        "It treats the curse as a serious disease, since healing is the only magic that lasts \
         for good."),
    row(Idea::Banish, "Banish", (Destroy, Magic), Anyone,
        &[ONE, range(10), magical(6, Magical)], INSTANT,
        "Nothing can be unmade outright, so it drives the spirit off with damage that needs no \
         body to bite on."),
];
