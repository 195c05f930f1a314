//! What Conquest makes of each of the grimoire's ideas. These spells are ours, not the book's.

use Extra::{Concentration, Harms, Heals, Nothing, Wounds};

use super::matrix::Matrix::{
    self, Air, Dimensional, Earth, Fire, Flesh, Force, Imagery, Mind, Plant, Spirit, Water,
};
use super::tables::Die::{self, D4, D6, D8, D10};
use super::tables::Duration::{
    self, Deka, Dekas, FewMinutes, FewRounds, Hour, Instant, ManyRounds, Minute, Round, Sun,
};
use super::tables::Measure::{self, Caster, Creatures, Diameter, Weight};
use super::tables::Outcome;
use super::tables::Range::{
    self, Touch, Yard, Yards5, Yards10, Yards25, Yards50, Yards75, Yards500,
};
use super::tables::Technique::{
    self, Control, Creation, Destruction, Imbue, Perception, Transformation,
};
use super::{Area, Damage, Design, Form};
use crate::play::grimoire::{Idea, Lack, Recipe};

/// What a spell has besides the parts that all have. How many dice it rolls is left at 0, to be
/// fitted to its caster.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extra {
    Nothing,
    Wounds(Die),
    Heals(Die),
    /// It is unwelcome, though it does no damage.
    Harms,
    Concentration,
}

struct Row {
    idea: Idea,
    name: &'static str,
    technique: Technique,
    /// Each Matrix, and its grade.
    forms: &'static [(Matrix, i32)],
    area: (Measure, i32),
    range: Range,
    duration: Duration,
    extra: Extra,
    why: &'static str,
}

pub(super) fn recipe(idea: Idea) -> Option<Recipe<Design>> {
    let Some(row) = ROWS.iter().find(|row| row.idea == idea) else {
        return Recipe::lacking(idea, LACKS);
    };
    let dice = |outcome, die| Some(Damage { outcome, die, ..Damage::default() });
    let mut design = Design {
        technique: row.technique,
        forms: row.forms.iter().map(|&(matrix, grade)| Form::new(matrix, grade)).collect(),
        area: Area { measure: row.area.0, size: row.area.1.into() },
        range: row.range,
        duration: row.duration,
        damage: match row.extra {
            Wounds(die) => dice(Outcome::Damage, die),
            Heals(die) => dice(Outcome::Healing, die),
            Nothing | Harms | Concentration => None,
        },
        concentration: row.extra == Concentration,
        harmful: row.extra == Harms,
        ..Design::default()
    };
    design.choose_lingering();
    Some(Recipe::Spell { name: row.name, why: row.why, design })
}

const LACKS: &[Lack] = &[
    Lack {
        idea: Idea::RaiseDead,
        reason: "Spirit does not combine with Flesh, so no spell can join a soul to its body \
                 again.",
        nearest: Idea::SpeakWithDead,
    },
    Lack {
        idea: Idea::Counterspell,
        reason: "The rules give no way to interrupt a casting, and no Matrix works on Mana \
                 itself.",
        nearest: Idea::Dispel,
    },
];

#[rustfmt::skip]
const ROWS: &[Row] = &[
    Row {
        idea: Idea::FireBolt, name: "Dart of flame",
        technique: Creation, forms: &[(Fire, 2)], area: (Creatures, 1),
        range: Yards25, duration: Instant, extra: Wounds(D6),
        why: "Fire must be at least ordinary heat to burn. One price buys a die for each 5 \
               points of your Fire skill.",
    },
    Row {
        idea: Idea::Fireball, name: "Fireball",
        technique: Creation, forms: &[(Fire, 2)], area: (Diameter, 15),
        range: Yards50, duration: Instant, extra: Wounds(D6),
        why: "A diameter catches everyone inside it, friends too, so it is thrown well clear of \
               you.",
    },
    Row {
        idea: Idea::Lightning, name: "Lightning",
        technique: Creation, forms: &[(Air, 1), (Fire, 3)], area: (Creatures, 1),
        range: Yards75, duration: Instant, extra: Wounds(D10),
        why: "Air and Fire together make lightning. Both skills add to the roll, and the lower \
               gives the dice.",
    },
    Row {
        idea: Idea::IceShard, name: "Ice shard",
        technique: Creation, forms: &[(Fire, 3)], area: (Creatures, 1),
        range: Yards25, duration: Instant, extra: Wounds(D8),
        why: "Cold belongs to Fire, so intense cold freezes a spike out of the air with no Water \
               to pay for.",
    },
    Row {
        idea: Idea::ForceBlast, name: "Force blast",
        technique: Creation, forms: &[(Force, 2)], area: (Creatures, 1),
        range: Yards10, duration: Instant, extra: Wounds(D6),
        why: "Force as strong as wood hits like a club. The GM says how far the foe is thrown.",
    },
    Row {
        idea: Idea::PoisonCloud, name: "Poison cloud",
        technique: Creation, forms: &[(Air, 3)], area: (Diameter, 15),
        range: Yards25, duration: ManyRounds, extra: Wounds(D4),
        why: "Toxic gas is the third grade of Air. Its dice are rolled again each round for \
               whoever stays inside.",
    },
    Row {
        idea: Idea::EnchantWeapon, name: "Enchant weapon",
        technique: Imbue, forms: &[(Force, 4)], area: (Weight, 5),
        range: Touch, duration: Minute, extra: Nothing,
        why: "Imbue puts steel-strong Force into a weapon of up to 5 lb. The GM says what that \
               adds to a blow.",
    },
    Row {
        idea: Idea::Entangle, name: "Binding vines",
        technique: Creation, forms: &[(Plant, 3)], area: (Creatures, 1),
        range: Yards25, duration: ManyRounds, extra: Harms,
        why: "Creation grows the vines even on bare stone. Where there is undergrowth, Control \
               costs 8 Mana less.",
    },
    Row {
        idea: Idea::Weaken, name: "Weaken",
        technique: Destruction, forms: &[(Flesh, 2)], area: (Creatures, 1),
        range: Yards10, duration: ManyRounds, extra: Harms,
        why: "Flesh at the grade of pain saps the muscles without wounding them, so no dice are \
               bought.",
    },
    Row {
        idea: Idea::Summon, name: "Call a spirit beast",
        technique: Control, forms: &[(Spirit, 1), (Dimensional, 2)], area: (Creatures, 1),
        range: Yards5, duration: Minute, extra: Concentration,
        why: "Spirit with Dimensional brings an animal spirit across from its plane, and you \
               concentrate to command it.",
    },
    Row {
        idea: Idea::Shield, name: "Shield",
        technique: Creation, forms: &[(Force, 3)], area: (Caster, 1),
        range: Touch, duration: Minute, extra: Nothing,
        why: "Bronze-strong Force stops a blade, and Self is the cheapest area there is.",
    },
    Row {
        idea: Idea::StoneSkin, name: "Stone skin",
        technique: Transformation, forms: &[(Flesh, 3)], area: (Creatures, 1),
        range: Touch, duration: FewMinutes, extra: Nothing,
        why: "Earth does not combine with Flesh, so the skin itself is hardened. The GM says \
               what armour it equals.",
    },
    Row {
        idea: Idea::WallOfFire, name: "Wall of fire",
        technique: Creation, forms: &[(Fire, 2)], area: (Diameter, 20),
        range: Yards10, duration: Minute, extra: Wounds(D6),
        why: "The wall’s length is bought as a diameter. It burns each round, but only those who \
               are in it.",
    },
    Row {
        idea: Idea::WallOfStone, name: "Wall of stone",
        technique: Creation, forms: &[(Earth, 3)], area: (Diameter, 10),
        range: Yards5, duration: Deka, extra: Nothing,
        why: "Stone is the third grade of Earth, so 10 feet are paid for as 30. That blocks a \
               passage for ten minutes.",
    },
    Row {
        idea: Idea::ResistElements, name: "Resist elements",
        technique: Control, forms: &[(Fire, 3)], area: (Creatures, 1),
        range: Touch, duration: Deka, extra: Nothing,
        why: "Fire covers both heat and cold, and Control keeps even intense forms of them off \
               the skin.",
    },
    Row {
        idea: Idea::Alarm, name: "Alarm",
        technique: Perception, forms: &[(Flesh, 1)], area: (Diameter, 30),
        range: Touch, duration: Sun, extra: Nothing,
        why: "Noticing a living body takes only the first grade of Flesh. Cast after dusk, it \
               lasts until sunrise.",
    },
    Row {
        idea: Idea::Heal, name: "Heal wounds",
        technique: Transformation, forms: &[(Flesh, 3)], area: (Creatures, 1),
        range: Touch, duration: Instant, extra: Heals(D8),
        why: "Wounds need Flesh at the grade of minor damage. One price buys a die for each 5 \
               points of your Flesh skill.",
    },
    Row {
        idea: Idea::Cure, name: "Cure sickness",
        technique: Destruction, forms: &[(Water, 4)], area: (Creatures, 1),
        range: Touch, duration: Instant, extra: Nothing,
        why: "Poisons are forms of Water, and the fourth grade destroys even a deadly one. For a \
               disease, use Flesh.",
    },
    Row {
        idea: Idea::Flight, name: "Flight",
        technique: Control, forms: &[(Air, 1), (Force, 2)], area: (Creatures, 1),
        range: Touch, duration: FewMinutes, extra: Nothing,
        why: "Force makes Air solid enough to carry someone, and Control steers it. The minutes \
               are rolled, so land early.",
    },
    Row {
        idea: Idea::FeatherFall, name: "Feather fall",
        technique: Control, forms: &[(Air, 1)], area: (Creatures, 1),
        range: Yards25, duration: FewRounds, extra: Nothing,
        why: "Ordinary air is enough to slow a fall, and the range reaches a friend who has \
               already slipped.",
    },
    Row {
        idea: Idea::Haste, name: "Haste",
        technique: Control, forms: &[(Flesh, 1), (Dimensional, 3)], area: (Creatures, 1),
        range: Touch, duration: ManyRounds, extra: Nothing,
        why: "Flesh with Dimensional changes how time acts on a body. The GM says what the extra \
               speed allows.",
    },
    Row {
        idea: Idea::Climb, name: "Climb walls",
        technique: Imbue, forms: &[(Force, 2)], area: (Creatures, 1),
        range: Touch, duration: FewMinutes, extra: Nothing,
        why: "Imbue gives hands and feet a grip of wood-strong Force, which bears a person’s \
               weight.",
    },
    Row {
        idea: Idea::WaterWalk, name: "Walk on water",
        technique: Control, forms: &[(Water, 1), (Force, 2)], area: (Creatures, 1),
        range: Touch, duration: Deka, extra: Nothing,
        why: "Force makes the Water under each step as firm as a plank.",
    },
    Row {
        idea: Idea::Strength, name: "Strength",
        technique: Imbue, forms: &[(Flesh, 3)], area: (Creatures, 1),
        range: Touch, duration: FewMinutes, extra: Nothing,
        why: "Imbue adds a quality to a body, and muscle lies deeper than the first two grades \
               of Flesh.",
    },
    Row {
        idea: Idea::NightSight, name: "Night sight",
        technique: Perception, forms: &[(Fire, 1)], area: (Creatures, 1),
        range: Touch, duration: Hour, extra: Nothing,
        why: "Light is the first grade of Fire, and Perception makes the most of what there is. \
               Nearly all the cost is the hour.",
    },
    Row {
        idea: Idea::SenseMagic, name: "Sense magic",
        technique: Perception, forms: &[(Dimensional, 2)], area: (Diameter, 15),
        range: Touch, duration: Minute, extra: Concentration,
        why: "No Matrix is magic itself, so this looks at the ethereal side of things. The GM \
               may prefer the Matrix that you are looking for.",
    },
    Row {
        idea: Idea::Scry, name: "Far sight",
        technique: Perception, forms: &[(Imagery, 2)], area: (Diameter, 10),
        range: Yards500, duration: Minute, extra: Concentration,
        why: "Two senses of Imagery bring you sight and sound. Most of the cost is the range.",
    },
    Row {
        idea: Idea::Find, name: "Find",
        technique: Perception, forms: &[(Earth, 4)], area: (Weight, 2),
        range: Yards500, duration: Round, extra: Nothing,
        why: "This finds a small thing of metal. Change the Matrix to suit what is lost: Flesh \
               for a person, Water for a spring.",
    },
    Row {
        idea: Idea::SpeakWithDead, name: "Speak with the dead",
        technique: Perception, forms: &[(Spirit, 2)], area: (Creatures, 1),
        range: Touch, duration: FewMinutes, extra: Nothing,
        why: "The dead are ancestral spirits. Perception lets you hear one, but making it answer \
               would take Control.",
    },
    Row {
        idea: Idea::Invisibility, name: "Invisibility",
        technique: Destruction, forms: &[(Imagery, 1)], area: (Creatures, 1),
        range: Touch, duration: FewMinutes, extra: Nothing,
        why: "It destroys someone’s image for one sense, sight. The next grade hides their sound \
               too.",
    },
    Row {
        idea: Idea::Silence, name: "Silence",
        technique: Destruction, forms: &[(Imagery, 1)], area: (Diameter, 20),
        range: Yards10, duration: Minute, extra: Nothing,
        why: "Sound is one of Imagery’s senses, so the first grade is enough and the area comes \
               at full size.",
    },
    Row {
        idea: Idea::Disguise, name: "Disguise",
        technique: Transformation, forms: &[(Imagery, 2), (Flesh, 1)], area: (Creatures, 1),
        range: Touch, duration: Hour, extra: Nothing,
        why: "Imagery with Flesh changes a body’s looks, and the second sense changes the voice.",
    },
    Row {
        idea: Idea::Illusion, name: "Illusion",
        technique: Creation, forms: &[(Imagery, 2)], area: (Diameter, 10),
        range: Yards25, duration: FewMinutes, extra: Concentration,
        why: "It has sight and sound, and you concentrate to make it move. A hand passes through \
               it.",
    },
    Row {
        idea: Idea::BeastShape, name: "Beast shape",
        technique: Transformation, forms: &[(Flesh, 4)], area: (Caster, 1),
        range: Touch, duration: Deka, extra: Nothing,
        why: "Reshaping a whole body takes the last grade of Flesh, which costs little on Self.",
    },
    Row {
        idea: Idea::SenseMinds, name: "Sense minds",
        technique: Perception, forms: &[(Mind, 3)], area: (Diameter, 25),
        range: Touch, duration: Round, extra: Nothing,
        why: "Human minds are the third grade, so the area is paid for three times over. One \
               round is enough to count them.",
    },
    Row {
        idea: Idea::ReadThoughts, name: "Hear thoughts",
        technique: Perception, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yards10, duration: Minute, extra: Concentration,
        why: "Perception is the cheapest Technique, and one human mind is a small area.",
    },
    Row {
        idea: Idea::Sleep, name: "Sleep",
        technique: Control, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yards10, duration: FewMinutes, extra: Harms,
        why: "Control holds a human mind under. For a guard dog, the second grade is enough.",
    },
    Row {
        idea: Idea::Charm, name: "Charm",
        technique: Transformation, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yards5, duration: Deka, extra: Harms,
        why: "Transformation turns the feelings that they already have, so you need not steer \
               them.",
    },
    Row {
        idea: Idea::Fear, name: "Fear",
        technique: Creation, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yards10, duration: FewRounds, extra: Harms,
        why: "Creation puts a terror where there was none, and a few rounds see the foe well \
               away.",
    },
    Row {
        idea: Idea::Calm, name: "Calm",
        technique: Destruction, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yards10, duration: Instant, extra: Nothing,
        why: "Destruction removes the rage or panic outright, so there is no duration to pay \
               for.",
    },
    Row {
        idea: Idea::Command, name: "Command",
        technique: Control, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yards10, duration: Round, extra: Harms,
        why: "One round of Control is enough for “drop it” or “kneel”, and costs only 1 Mana.",
    },
    Row {
        idea: Idea::Forget, name: "Forget",
        technique: Destruction, forms: &[(Mind, 3)], area: (Creatures, 1),
        range: Yard, duration: Instant, extra: Harms,
        why: "A memory that is destroyed stays gone, so the spell is instant. The GM says how \
               much is lost.",
    },
    Row {
        idea: Idea::Message, name: "Whisper on the wind",
        technique: Control, forms: &[(Air, 1)], area: (Creatures, 1),
        range: Yards500, duration: Round, extra: Nothing,
        why: "Air carries a sentence to one ear for less than Mind would. Most of the cost is \
               the range.",
    },
    Row {
        idea: Idea::Tongues, name: "Tongues",
        technique: Imbue, forms: &[(Mind, 3)], area: (Caster, 1),
        range: Touch, duration: Deka, extra: Nothing,
        why: "Imbue lends your own mind a language for the length of a conversation.",
    },
    Row {
        idea: Idea::Unlock, name: "Unlock",
        technique: Control, forms: &[(Earth, 4)], area: (Weight, 2),
        range: Touch, duration: Instant, extra: Nothing,
        why: "Metal is the last grade of Earth, but you move only the bolt, which weighs very \
               little.",
    },
    Row {
        idea: Idea::Lock, name: "Seal door",
        technique: Imbue, forms: &[(Force, 3)], area: (Weight, 50),
        range: Touch, duration: Hour, extra: Nothing,
        why: "Bronze-strong Force holds a door of 50 lb to its frame, whatever it is made of.",
    },
    Row {
        idea: Idea::Mend, name: "Mend",
        technique: Transformation, forms: &[(Earth, 4)], area: (Weight, 10),
        range: Touch, duration: Instant, extra: Nothing,
        why: "This reshapes metal, stone or pottery. For wood or cloth, use Plant.",
    },
    Row {
        idea: Idea::Shatter, name: "Shatter",
        technique: Destruction, forms: &[(Earth, 4)], area: (Weight, 25),
        range: Yards5, duration: Instant, extra: Harms,
        why: "The last grade of Earth breaks even metal. For a wooden door, break its hinges or \
               use Plant.",
    },
    Row {
        idea: Idea::UnseenHand, name: "Unseen hand",
        technique: Control, forms: &[(Force, 2)], area: (Weight, 25),
        range: Yards10, duration: Minute, extra: Concentration,
        why: "Force moves a thing whatever it is made of. You pay by its weight, and concentrate \
               to steer it.",
    },
    Row {
        idea: Idea::ShapeEarth, name: "Shape earth",
        technique: Control, forms: &[(Earth, 3)], area: (Diameter, 10),
        range: Yards5, duration: Instant, extra: Nothing,
        why: "Control moves the stone that is there, and it stays where it is put. Soil needs \
               only the first grade.",
    },
    Row {
        idea: Idea::Light, name: "Light",
        technique: Creation, forms: &[(Fire, 1)], area: (Diameter, 20),
        range: Touch, duration: Deka, extra: Nothing,
        why: "Light without heat is the first grade of Fire, so the area comes at full size.",
    },
    Row {
        idea: Idea::Darkness, name: "Darkness",
        technique: Destruction, forms: &[(Fire, 1)], area: (Diameter, 20),
        range: Yards10, duration: Minute, extra: Nothing,
        why: "Darkness is light destroyed, and light is the first grade of Fire.",
    },
    Row {
        idea: Idea::Flash, name: "Blinding flash",
        technique: Creation, forms: &[(Fire, 1)], area: (Diameter, 15),
        range: Yards10, duration: Round, extra: Harms,
        why: "Light alone does no damage, so no dice are bought. It dazzles for the round that \
               it lasts.",
    },
    Row {
        idea: Idea::Kindle, name: "Kindle",
        technique: Creation, forms: &[(Fire, 2)], area: (Weight, 1),
        range: Yard, duration: Instant, extra: Nothing,
        why: "An instant of ordinary heat lights the tinder, which then burns by itself.",
    },
    Row {
        idea: Idea::Fog, name: "Fog",
        technique: Creation, forms: &[(Air, 1), (Water, 1)], area: (Diameter, 30),
        range: Yards10, duration: FewMinutes, extra: Nothing,
        why: "Air and Water together make mist. Beside a river or in rain, Control costs 12 Mana \
               less.",
    },
    Row {
        idea: Idea::Gust, name: "Gust of wind",
        technique: Control, forms: &[(Air, 1), (Force, 2)], area: (Diameter, 15),
        range: Yards10, duration: Round, extra: Nothing,
        why: "Force gives the Air its push. To clear smoke and no more, leave Force out.",
    },
    Row {
        idea: Idea::Rain, name: "Call rain",
        technique: Creation, forms: &[(Water, 1)], area: (Diameter, 50),
        range: Yards25, duration: Minute, extra: Nothing,
        why: "Ordinary water comes at full size, so a minute’s downpour covers a house.",
    },
    Row {
        idea: Idea::Teleport, name: "Ethereal step",
        technique: Control, forms: &[(Dimensional, 2)], area: (Caster, 1),
        range: Yards50, duration: Instant, extra: Nothing,
        why: "You step through the ethereal plane, and the range is how far you go.",
    },
    Row {
        idea: Idea::BreatheWater, name: "Breathe water",
        technique: Creation, forms: &[(Air, 1)], area: (Creatures, 1),
        range: Touch, duration: Dekas, extra: Nothing,
        why: "Fresh air is made with each breath, so it serves in smoke or gas as well. It lasts \
               20 to 60 minutes.",
    },
    Row {
        idea: Idea::Shelter, name: "Shelter",
        technique: Control, forms: &[(Air, 1)], area: (Diameter, 15),
        range: Touch, duration: Sun, extra: Nothing,
        why: "Still air keeps out the wind and rain and keeps in a fire’s warmth. Cast after \
               dusk, it lasts until sunrise.",
    },
    Row {
        idea: Idea::Provisions, name: "Sudden harvest",
        technique: Control, forms: &[(Plant, 3)], area: (Weight, 10),
        range: Touch, duration: Instant, extra: Nothing,
        why: "A living plant is made to bear juicy fruit, which does not vanish as created food \
               might when its spell ends.",
    },
    Row {
        idea: Idea::Dispel, name: "Dispel magic",
        technique: Destruction, forms: &[(Force, 3)], area: (Diameter, 10),
        range: Yards10, duration: Instant, extra: Nothing,
        why: "No Matrix is magic itself, so you destroy what the spell made. This ends a \
               barrier; change the Matrix to match another spell.",
    },
    Row {
        idea: Idea::BreakCurse, name: "Break curse",
        technique: Destruction, forms: &[(Spirit, 2)], area: (Creatures, 1),
        range: Touch, duration: Instant, extra: Nothing,
        why: "This treats a curse as a spirit that clings to its victim. For a charm or a \
               compulsion, use Mind.",
    },
    Row {
        idea: Idea::Banish, name: "Banish",
        technique: Control, forms: &[(Spirit, 3), (Dimensional, 2)], area: (Creatures, 1),
        range: Yards10, duration: Instant, extra: Harms,
        why: "Spirit with Dimensional sends a spirit to another plane. A greater spirit needs \
               the last grade.",
    },
];
