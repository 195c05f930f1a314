//! The grimoire's ideas as RIP spells. The designs and their effect costs are ours, and so is each
//! sub-element that the game's partial list lacks.

use super::pattern::{Ours, Pattern, forceful, instant, lasting, primal};
use super::tables::Duration::{Minutes, QuarterDays, Seconds, TensOfMinutes, TensOfSeconds};
use super::tables::Kind::{Creates, Fleeting, Modifies, Transforms};
use super::tables::Magic;
use super::tables::Range::{Caster, Close, Km2, Metres20, Metres100, Metres500, Touch};
use super::tables::Size::{Apple, Coin, Cottage, Dog, Horse, House, Human, Rat};
use super::tables::SubElement::{
    BanishElement, CreateElement, CreateMomentum, CreatePortals, Darkness, DecreaseMomentum,
    DetectEvil, DetectLife, DetectMana, DrainStrength, FormElement, HealSimpleForms,
    IncreaseEffect, IncreaseMomentum, ManipulateMomentum, RepelEvil, SpellNullifying, Suggest,
    Telepathy, TeleportThings, TransformElements,
};
use super::{Design, Spell};
use crate::play::Id;
use crate::play::grimoire::{Idea, Recipe};

pub(super) fn recipe(idea: Idea) -> Option<Recipe<Design>> {
    if idea == Idea::RaiseDead {
        return Some(Recipe::Cannot {
            reason: "Nature works only on the living and Dark only takes life, so no magic gives \
                     it back.",
            nearest: Idea::SpeakWithDead,
        });
    }
    let row = ROWS.iter().find(|row| row.idea == idea)?;
    Some(Recipe::Spell { name: row.name, why: row.why, design: row.pattern.design() })
}

pub(super) fn named(name: &str) -> Option<Spell> {
    let row = ROWS.iter().find(|row| row.name == name)?;
    Some(Spell::new(Id::default(), name, row.pattern.design()))
}

struct Row {
    idea: Idea,
    name: &'static str,
    pattern: Pattern,
    why: &'static str,
}

const fn row(idea: Idea, name: &'static str, pattern: Pattern, why: &'static str) -> Row {
    Row { idea, name, pattern, why }
}

const GROW_PLANTS: Ours = Ours { name: "Grow Plants", magic: Magic::Nature, level: 2 };
const RESHAPE_BODY: Ours = Ours { name: "Reshape Body", magic: Magic::Nature, level: 2 };
const PURGE_BODY: Ours = Ours { name: "Purge Body", magic: Magic::Nature, level: 2 };
const CHANGE_FORM: Ours = Ours { name: "Change Form", magic: Magic::Nature, level: 3 };
const STIR_FEELING: Ours = Ours { name: "Stir Feeling", magic: Magic::Mind, level: 1 };
const PHANTASM: Ours = Ours { name: "Phantasm", magic: Magic::Mind, level: 2 };
const ALTER_MEMORY: Ours = Ours { name: "Alter Memory", magic: Magic::Mind, level: 3 };
const CALL_THE_DEAD: Ours = Ours { name: "Call the Dead", magic: Magic::Dark, level: 2 };

const ROWS: &[Row] = &[
    row(
        Idea::FireBolt,
        "Fire bolt",
        instant(&[CreateElement], Coin, Metres20),
        "An instant effect costs 1, range included. All the rest of the draw is power, and each \
         point does 1 damage.",
    ),
    row(
        Idea::Fireball,
        "Fireball",
        instant(&[CreateElement], Horse, Metres20),
        "A burst as big as a horse catches about three foes. Only mana beyond the cost does \
         damage, so draw to the pool for a turn or two first.",
    ),
    row(
        Idea::Lightning,
        "Lightning stroke",
        instant(&[CreateElement], Coin, Metres100),
        "Range costs an instant effect nothing, so it strikes from afar. Commit mana from the \
         pool to hit harder.",
    ),
    row(
        Idea::IceShard,
        "Ice shard",
        instant(&[CreateElement, TransformElements], Coin, Metres20),
        "Water is made and frozen as it flies. We give it the damage of fire, 1 for each point of \
         power.",
    ),
    row(
        Idea::ForceBlast,
        "Force blast",
        instant(&[CreateMomentum], Dog, Metres20),
        "It strikes the chest alone, which is cheaper than moving the whole body. The GM judges \
         from its power how far they fly and what it breaks.",
    ),
    row(
        Idea::PoisonCloud,
        "Choking fumes",
        forceful(&[CreateElement, DrainStrength], TensOfSeconds, Horse, Close, 1).kind(Fleeting),
        "Elemental makes the smoke, and Dark makes it sap the breath. We count its power as \
         damage, so fill the pool first.",
    ),
    row(
        Idea::EnchantWeapon,
        "Driven blade",
        lasting(&[IncreaseMomentum], TensOfSeconds, Rat, Touch, 1).kind(Modifies),
        "Each swing lands faster than the arm that made it. Spare mana makes it last longer, and \
         the GM sets the bonus.",
    ),
    row(
        Idea::Entangle,
        "Grasping roots",
        forceful(&[], TensOfSeconds, Apple, Close, 0).with(&GROW_PLANTS),
        "A fistful of roots at the ankle is enough, so the size is small. Grow Plants is our own \
         sub-element.",
    ),
    row(
        Idea::Weaken,
        "Sap strength",
        forceful(&[DrainStrength], TensOfSeconds, Coin, Close, 0),
        "The target’s size is paid for out of the power: about 4 drains a level of a person’s \
         strength.",
    ),
    row(
        Idea::Summon,
        "Call from beyond",
        forceful(&[CreatePortals, Suggest], Minutes, Dog, Close, 2),
        "A gate lets a hound through, and the suggestion sets it on your foes. It needs power to \
         overcome the creature’s will.",
    ),
    row(
        Idea::Shield,
        "Arrow ward",
        lasting(&[DecreaseMomentum], TensOfSeconds, Apple, Caster, 1).kind(Modifies).interrupt(),
        "It slows only the arrowhead or the edge that comes at you, so the size is small. As an \
         interrupt it can be cast out of turn.",
    ),
    row(
        Idea::StoneSkin,
        "Bark skin",
        lasting(&[], Minutes, Human, Touch, 2).with(&RESHAPE_BODY).kind(Transforms),
        "Hardening the skin is an obvious transformation, best made before the fight. Reshape \
         Body is our own sub-element.",
    ),
    row(
        Idea::WallOfFire,
        "Wall of fire",
        forceful(&[CreateElement, FormElement], TensOfSeconds, Cottage, Close, 1).kind(Fleeting),
        "One part makes the flame and the other holds it in a line. Its power is the damage to \
         anyone who crosses.",
    ),
    row(
        Idea::WallOfStone,
        "Raise a wall",
        lasting(&[FormElement], Minutes, Horse, Touch, 1).kind(Modifies),
        "Lifting the ground that is there costs far less than creating stone. This much fills a \
         passage.",
    ),
    row(
        Idea::ResistElements,
        "Fire ward",
        lasting(&[BanishElement], Minutes, Human, Caster, 0),
        "Flame and frost weaken as they reach you. At range Touch it guards a friend instead.",
    ),
    row(
        Idea::Alarm,
        "Watchful ward",
        lasting(&[DetectLife], QuarterDays, Cottage, Touch, 0),
        "You feel anything living that enters the camp. A night is dear, but a ritual at dusk \
         pays for it safely.",
    ),
    row(
        Idea::Heal,
        "Close wounds",
        forceful(&[HealSimpleForms], Seconds, Apple, Touch, 1).kind(Modifies),
        "The target is the wound rather than the whole body. The more mana it has to spare, the \
         more it heals.",
    ),
    row(
        Idea::Cure,
        "Purge",
        forceful(&[], Seconds, Human, Touch, 1).with(&PURGE_BODY).kind(Modifies),
        "The whole body is searched, and the GM sets the power against the poison. Purge Body is \
         our own sub-element.",
    ),
    row(
        Idea::Flight,
        "Flight",
        lasting(&[ManipulateMomentum], Minutes, Human, Caster, 1),
        "Force lifts and steers your own body, so there is no range to pay for. Spare mana keeps \
         you up longer.",
    ),
    row(
        Idea::FeatherFall,
        "Slow the fall",
        forceful(&[DecreaseMomentum], Seconds, Human, Close, -2).interrupt(),
        "It is an interrupt, so it can catch someone out of turn. We take 2 off for so simple an \
         effect, as the book does for its candles.",
    ),
    row(
        Idea::Haste,
        "Quicken",
        lasting(&[IncreaseMomentum], TensOfSeconds, Human, Caster, 0),
        "Force adds to each movement that you begin. Spare mana stretches it to minutes.",
    ),
    row(
        Idea::Climb,
        "Clinging hands",
        lasting(&[], Minutes, Apple, Touch, 2).with(&RESHAPE_BODY).kind(Transforms),
        "Only the hands change, which keeps it small. Reshape Body is our own sub-element.",
    ),
    row(
        Idea::WaterWalk,
        "Firm water",
        lasting(&[FormElement], Minutes, Apple, Touch, 1).kind(Modifies),
        "Only the water under each foot is held firm, so the size is small.",
    ),
    row(
        Idea::Strength,
        "Ox’s strength",
        lasting(&[], TensOfSeconds, Human, Touch, 0).with(&RESHAPE_BODY).kind(Transforms),
        "Swelling the muscles is a minor transformation, which adds nothing to the cost. Reshape \
         Body is our own sub-element.",
    ),
    row(
        Idea::NightSight,
        "Cat’s eyes",
        lasting(&[], TensOfMinutes, Coin, Touch, 0).with(&RESHAPE_BODY).kind(Transforms),
        "A minor change to something as small as an eye leaves little to pay for but time. \
         Reshape Body is our own sub-element.",
    ),
    row(
        Idea::SenseMagic,
        "Sense magic",
        lasting(&[DetectMana], TensOfSeconds, Coin, Close, 0),
        "It changes nothing, so it pays only for time and range.",
    ),
    row(
        Idea::Scry,
        "Peephole",
        lasting(&[CreatePortals], TensOfSeconds, Coin, Metres100, 1).out_of_sight(),
        "A gate as wide as a coin is enough to look through. You need to know the place, since \
         you cannot see it.",
    ),
    row(
        Idea::Find,
        "Seek the living",
        lasting(&[DetectLife], Seconds, Coin, Metres500, 0).out_of_sight(),
        "It points to a creature that you know or have a hair of. Use Detect Mana instead for an \
         enchanted thing.",
    ),
    row(
        Idea::SpeakWithDead,
        "Question the dead",
        forceful(&[Telepathy], Minutes, Coin, Touch, 2).with(&CALL_THE_DEAD),
        "Dark calls the soul back to its body, and Mind hears it. Call the Dead is our own \
         sub-element.",
    ),
    row(
        Idea::Invisibility,
        "Unnoticed",
        forceful(&[], Minutes, Human, Caster, 1).with(&PHANTASM).kind(Fleeting),
        "Onlookers’ minds leave you out of what they see, unless they resist the power. Phantasm \
         is our own sub-element.",
    ),
    row(
        Idea::Silence,
        "Still air",
        lasting(&[BanishElement], TensOfSeconds, Horse, Caster, 0),
        "Air that cannot stir carries no sound. It covers you and two who keep close.",
    ),
    row(
        Idea::Disguise,
        "False face",
        forceful(&[], Minutes, Apple, Touch, 1).with(&PHANTASM).kind(Fleeting),
        "An illusion over the face alone is cheap, and its power is what a doubter must resist. \
         Phantasm is our own sub-element.",
    ),
    row(
        Idea::Illusion,
        "Phantom",
        forceful(&[], TensOfSeconds, Human, Metres20, 1).with(&PHANTASM).kind(Fleeting),
        "A thing that is only seen and heard pays nothing for range. Phantasm is our own \
         sub-element.",
    ),
    row(
        Idea::BeastShape,
        "Beast shape",
        lasting(&[], TensOfMinutes, Human, Caster, 6).with(&CHANGE_FORM).kind(Transforms),
        "A whole new body is a drastic transformation, and work for a ritual. Change Form is our \
         own sub-element.",
    ),
    row(
        Idea::SenseMinds,
        "Sense minds",
        lasting(&[Telepathy], Seconds, Coin, Metres20, 0),
        "You only listen for thought, so there is nothing to resist and only range to pay for.",
    ),
    row(
        Idea::ReadThoughts,
        "Read thoughts",
        forceful(&[Telepathy], TensOfSeconds, Human, Close, -3),
        "The target resists its power. A mind comes cheaper than a body, as in the book’s own \
         suggestion.",
    ),
    row(
        Idea::Sleep,
        "Lull",
        forceful(&[Suggest], Minutes, Human, Close, -3),
        "Sleep is an easy thing to suggest, so we take 3 off. The target resists its power.",
    ),
    row(
        Idea::Charm,
        "Old friend",
        forceful(&[Suggest], TensOfMinutes, Human, Close, -2),
        "It is the book’s suggestion, made to last through a conversation. Give it power, since \
         the target resists.",
    ),
    row(
        Idea::Fear,
        "Terror",
        forceful(&[], TensOfSeconds, Human, Close, -3).with(&STIR_FEELING),
        "A feeling is simpler than an order, so we take 3 off. Stir Feeling is our own \
         sub-element.",
    ),
    row(
        Idea::Calm,
        "Calm",
        forceful(&[], TensOfSeconds, Human, Close, -3).with(&STIR_FEELING),
        "A friend accepts it, and a foe resists its power. Stir Feeling is our own sub-element; \
         for a beast, use Calm Animals.",
    ),
    row(
        Idea::Command,
        "Command",
        forceful(&[Suggest], Seconds, Human, Close, -2),
        "It comes to the 4 mana that the book charges to make a guard drop his weapon. All the \
         rest is power for them to resist.",
    ),
    row(
        Idea::Forget,
        "Forget",
        forceful(&[], Seconds, Human, Touch, 1).with(&ALTER_MEMORY).kind(Modifies),
        "A memory that is gone stays gone, so it needs no duration. Alter Memory is our own \
         sub-element.",
    ),
    row(
        Idea::Message,
        "Mind speech",
        lasting(&[Telepathy], Seconds, Coin, Km2, 0).out_of_sight(),
        "Range is nearly all of the price. It reaches someone whom you know well, though you \
         cannot see them.",
    ),
    row(
        Idea::Tongues,
        "Shared meaning",
        lasting(&[Telepathy], Minutes, Coin, Close, 0),
        "Linked minds pass meaning without words. It does nothing for writing.",
    ),
    row(
        Idea::Unlock,
        "Unlock",
        forceful(&[CreateMomentum], Seconds, Coin, Touch, 0).out_of_sight(),
        "The pins are tiny but hidden, and the keyhole is the way to reach them. The GM sets its \
         power against the lock.",
    ),
    row(
        Idea::Lock,
        "Hold the door",
        lasting(&[DecreaseMomentum], TensOfMinutes, Apple, Touch, 0),
        "Stilling the bolt is cheaper than stilling the whole door. Spare mana holds it for \
         hours.",
    ),
    row(
        Idea::Mend,
        "Mend",
        lasting(&[FormElement], Seconds, Rat, Touch, 1).kind(Modifies),
        "Metal, stone or clay flows back together, though roughly.",
    ),
    row(
        Idea::Shatter,
        "Shatter",
        forceful(&[CreateMomentum], Seconds, Apple, Close, 0),
        "Two halves of a hinge, link or blade are sent different ways. The GM sets its power \
         against the material.",
    ),
    row(
        Idea::UnseenHand,
        "Unseen hand",
        lasting(&[CreateMomentum], TensOfSeconds, Apple, Close, 0),
        "It slides or tugs a small thing. To steer one through the air, use Manipulate Momentum.",
    ),
    row(
        Idea::ShapeEarth,
        "Shape earth",
        lasting(&[FormElement], Seconds, Cottage, Touch, 1).kind(Modifies),
        "Earth stays where it is put, so it needs no duration. Size is most of the price.",
    ),
    row(
        Idea::Light,
        "Cold flame",
        lasting(&[CreateElement], Minutes, Coin, Caster, 1).kind(Fleeting),
        "A flame that is only seen is cheap, and each spare mana moves it up to a longer \
         duration.",
    ),
    row(
        Idea::Darkness,
        "Gloom",
        lasting(&[Darkness], TensOfSeconds, Horse, Close, 1).kind(Fleeting),
        "It changes only what is seen, so its range is free. This much blots out a doorway.",
    ),
    row(
        Idea::Flash,
        "Blinding flash",
        instant(&[CreateElement], Apple, Metres20).harmless(),
        "It is lightning with no bite. Its power is what those who look must resist.",
    ),
    row(
        Idea::Kindle,
        "Kindle",
        lasting(&[CreateElement], Seconds, Coin, Close, 1).kind(Fleeting),
        "One spark is enough, since the fuel does the rest.",
    ),
    row(
        Idea::Fog,
        "Fog",
        lasting(&[CreateElement], Minutes, Cottage, Close, 1).kind(Fleeting),
        "Mist is hardly matter, so we price it as something that is only seen.",
    ),
    row(
        Idea::Gust,
        "Gust of wind",
        instant(&[IncreaseEffect], Human, Metres20),
        "It strengthens a breeze that is already there, which takes only the first level.",
    ),
    row(
        Idea::Rain,
        "Downpour",
        lasting(&[CreateElement], Minutes, House, Metres20, 5).kind(Creates),
        "Real water is created matter, which is dear. Enough for a burning house takes a ritual.",
    ),
    row(
        Idea::Teleport,
        "Teleport",
        lasting(&[TeleportThings], Seconds, Human, Metres20, 0),
        "It sends you one way, to a spot that you can see. Out of sight costs 2 more.",
    ),
    row(
        Idea::BreatheWater,
        "Gills",
        lasting(&[], TensOfMinutes, Apple, Touch, 4).with(&RESHAPE_BODY).kind(Transforms),
        "Gills are small, but an unnatural transformation. Reshape Body is our own sub-element.",
    ),
    row(
        Idea::Shelter,
        "Fair camp",
        lasting(&[BanishElement], QuarterDays, Horse, Touch, 0),
        "Wind, rain and cold die away around three sleepers. A ritual pays for the long duration.",
    ),
    row(
        Idea::Provisions,
        "Quick harvest",
        lasting(&[], Seconds, Dog, Touch, 2).with(&GROW_PLANTS).kind(Transforms),
        "Ripening a bush to juicy fruit costs far less than creating food. Grow Plants is our own \
         sub-element.",
    ),
    row(
        Idea::Dispel,
        "Unravel",
        forceful(&[SpellNullifying], Seconds, Coin, Close, 3),
        "It is the book’s counter, aimed at a spell that is already at work. The GM weighs its \
         power against that spell.",
    ),
    row(
        Idea::Counterspell,
        "Simple Counter",
        primal(&[SpellNullifying], 3).interrupt(),
        "This is the game’s own counter, at its price. Counter, in the header, casts it from any \
         page.",
    ),
    row(
        Idea::BreakCurse,
        "Lift a curse",
        forceful(&[DetectEvil, SpellNullifying], Seconds, Human, Touch, 3),
        "Dark finds where the curse has taken root, and Primal scatters it. A ritual gives it \
         power cheaply.",
    ),
    row(
        Idea::Banish,
        "Drive out",
        forceful(&[RepelEvil], TensOfSeconds, Human, Close, -2),
        "The creature resists its power, or must keep away. We price it as the book does a \
         suggestion.",
    ),
];
