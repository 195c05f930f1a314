//! What each of Titan Magic's terms means. Words and Titans are defined beside their own tables.

use super::{lexicon, titans};
use crate::play::{Definition, Glossary};

pub(super) const GLOSSARY: Glossary = Glossary(&ALL);

const PARTS: [&[Definition]; 3] = [TERMS, lexicon::DEFINITIONS, titans::DEFINITIONS];
const COUNT: usize = PARTS[0].len() + PARTS[1].len() + PARTS[2].len();

static ALL: [Definition; COUNT] = {
    let mut all = [TERMS[0]; COUNT];
    let (first, rest) = all.split_at_mut(PARTS[0].len());
    let (second, third) = rest.split_at_mut(PARTS[1].len());
    first.copy_from_slice(PARTS[0]);
    second.copy_from_slice(PARTS[1]);
    third.copy_from_slice(PARTS[2]);
    all
};

// The topics of the reference.
const PHRASE: &str = "The phrase";
const ENERGY: &str = "Energy";
const REACH: &str = "Range, duration and resistance";
const TITANS: &str = "Titans";
const STYLES: &str = "Styles";
const ALCHEMY: &str = "Alchemy";
const MP: &str = "MP and overdraft";
const WILD: &str = "Wild and living spells";
const ADVANTAGES: &str = "Advantages";
const COSTS: &str = "Attribute and skill costs";

const TERMS: &[Definition] = &[
    Definition::new(
        "Phrase",
        "The words of the spell: at least a verb and a noun that you know. Type them in mock \
         Latin or in English.",
        "“Sense mind” is read as Mensa Cogito.",
        PHRASE,
    ),
    Definition::new(
        "Words",
        "Each word takes its energy off the cost, but each past the second makes the roll \
         harder. You can use only words that you have learned.",
        "By the book, four words are −4 to the roll.",
        PHRASE,
    )
    .also(&["Add a word", "Words known", "Skill > * words"]),
    Definition::new(
        "Verbs",
        "The words that say what a spell does. One is usually enough.",
        "Noceo damages, and Percuro heals.",
        PHRASE,
    )
    .also(&["Verbs known"]),
    Definition::new(
        "Nouns",
        "The words that say what a spell works on or with.",
        "Ignem is fire, and Cogito is thought.",
        PHRASE,
    )
    .also(&["Nouns known"]),
    Definition::new(
        "Other words",
        "Adjectives change a spell’s reach, size or time, and some add to its cost. Prepositions \
         only link words.",
        "Celero makes a spell instant.",
        PHRASE,
    )
    .also(&["Adjectives known", "Prepositions known"]),
    Definition::new(
        "Your own words",
        "A word that your group has added in the house rules. It takes its energy off like any \
         other.",
        "A word for lava with energy 4 takes 4 off the cost.",
        PHRASE,
    )
    .also(&["Cost > *"]),
    Definition::new(
        "Words that fit, but are not needed",
        "Words that your GM would accept in this spell. Advice may add or drop them, to trade MP \
         against chance.",
        "Mark Creo, and advice may add it to save 2 MP.",
        PHRASE,
    ),
    Definition::new(
        "% failure I accept",
        "How often you are willing to fail. Advice keeps within it when it looks for more damage \
         or less MP.",
        "At 30, it suggests ways that work at least 70% of the time.",
        PHRASE,
    ),
    Definition::new(
        "Skill",
        "What you must roll at or under on three dice: your level with the Titan, less all \
         penalties.",
        "With Ifrit 16 and penalties of 4, roll 12 or under.",
        PHRASE,
    ),
    Definition::new(
        "Margin",
        "How far under your skill you rolled. It makes the spell harder to resist, and a ward \
         harder to pierce.",
        "A roll of 9 against 12 has a margin of 3.",
        PHRASE,
    ),
    Definition::new(
        "Roll modifier",
        "Anything else that the GM adds to this roll or takes from it.",
        "Casting from a galloping horse might be −2.",
        PHRASE,
    )
    .also(&["Modifier", "Modifier was"]),
    Definition::new(
        "At the table",
        "What the app cannot judge for you about this spell and its words.",
        "It says what the target rolls to resist.",
        PHRASE,
    ),
    Definition::new(
        "Energy",
        "The size of a spell’s effect. Words pay for some of it, and your MP for the rest.",
        "Three dice of damage take 8 energy.",
        ENERGY,
    ),
    Definition::new(
        "Cost",
        "The MP that you pay: the effect’s energy, less what the words take off. It is never \
         below 0.",
        "An effect of 8, with words worth 7, costs 1 MP.",
        ENERGY,
    )
    .also(&["Words never give MP back", "No less than nothing"]),
    Definition::new(
        "Damage dice",
        "Six-sided dice of damage, which need the verb Noceo. Each die takes more energy than \
         the last.",
        "One to four dice take 3, 5, 8 and 12.",
        ENERGY,
    )
    .also(&["*d6 damage"]),
    Definition::new(
        "Size words",
        "Grandis halves the energy to be found and Ingens quarters it, for a surcharge. Exigo \
         doubles it, for a discount.",
        "With Grandis, an effect of 15 becomes 8.",
        ENERGY,
    )
    .also(&["* scales it"]),
    Definition::new(
        "Effects",
        "What a spell does besides damage. Each effect has its own price in energy, and they add \
         up.",
        "Healing 3 HP and adding 2 DR take 5 energy.",
        ENERGY,
    )
    .also(&["Add an effect", "What it does"]),
    Definition::new(
        "Heal",
        "Gives back hit points to a being or an object, at 1 energy each.",
        "Healing 6 HP takes 6 energy.",
        ENERGY,
    )
    .also(&["Heal: *", "Heal myself"]),
    Definition::new(
        "Shift DR",
        "Raises or lowers damage resistance, at 1 energy a point.",
        "DR 4 for a friend takes 4 energy.",
        ENERGY,
    )
    .also(&["Shift DR: *"]),
    Definition::new(
        "Create matter",
        "Makes something that lasts as long as the spell, at 1 energy for each kilogram or cubic \
         metre of gas.",
        "A rope of 2 kg takes 2 energy.",
        ENERGY,
    )
    .also(&["Create matter: *"]),
    Definition::new(
        "Alter matter",
        "Changes something, at 1 energy for each kilogram or cubic metre of gas.",
        "Wings of 8 kg take 8 energy.",
        ENERGY,
    )
    .also(&["Alter matter: *"]),
    Definition::new(
        "Destroy matter",
        "Does away with something, at 2 energy for each kilogram or cubic metre of gas.",
        "A lock of 1.5 kg takes 3 energy.",
        ENERGY,
    )
    .also(&["Destroy matter: *"]),
    Definition::new(
        "Amount of matter",
        "Solids and liquids go by the kilogram, and gases by the cubic metre. Halves are \
         allowed.",
        "A litre of water is 1 kg.",
        ENERGY,
    )
    .also(&["kg or m³ of gas", "kg"]),
    Definition::new(
        "Move",
        "Moves something, at 1 energy for each kilogram and each metre a second.",
        "Moving 4 kg at 2 m/s takes 8 energy.",
        ENERGY,
    )
    .also(&["Move: *", "m/s"]),
    Definition::new(
        "Shift a roll",
        "A bonus or penalty to some kind of roll, at 1 energy a point.",
        "−4 to a foe’s attacks takes 4 energy.",
        ENERGY,
    )
    .also(&["Shift a roll: *"]),
    Definition::new(
        "Shift a defence",
        "A bonus or penalty to dodge, parry or block, at 2 energy a point.",
        "+3 to dodge takes 6 energy.",
        ENERGY,
    )
    .also(&["Shift a defence: *"]),
    Definition::new(
        "Enhance a trait",
        "Raises a trait, at 1 energy a point. Only the best spell on the same trait counts.",
        "+5 ST after +4 ST makes +5, and not +9.",
        ENERGY,
    )
    .also(&["Enhance a trait: *", "Whose trait, and which"]),
    Definition::new(
        "Points of effect",
        "How far the spell moves a roll, a defence or a trait.",
        "Three points are +3 for a friend, or −3 for a foe.",
        ENERGY,
    )
    .also(&["points"]),
    Definition::new(
        "Ward",
        "A protection against magic. A spell gets through only with at least its energy and a \
         better margin.",
        "A ward of energy 8 and margin 3 stops a spell of 8 and 3, but not one of 8 and 4.",
        ENERGY,
    )
    .also(&["Ward: *", "The ward", "Its ward’s *", "Attacker’s *", "Pierces the ward"]),
    Definition::new(
        "Sense",
        "Learns something, with Mensa. The GM sets the energy, and talks only while the spell \
         lasts.",
        "Sensing magic nearby might take 4 energy.",
        ENERGY,
    )
    .also(&["Sense: *"]),
    Definition::new(
        "Repeating a Mensa",
        "To sense the same matter again adds the earlier spell’s energy, and takes its margin as \
         a penalty.",
        "After one of energy 6 and margin 2, one of 4 takes 10 and is at −2.",
        ENERGY,
    )
    .also(&[
        "The matter in question",
        "Repeat an earlier Mensa",
        "Earlier Mensa",
        "The earlier Mensa*",
    ]),
    Definition::new(
        "Control",
        "Commands or stops a creature, priced by its size in hexes. A hex is a yard across.",
        "A person fills one hex, and a horse three.",
        ENERGY,
    )
    .also(&["Control: *", "hexes"]),
    Definition::new(
        "Regrow a part",
        "Makes a lost part again, at 1 energy a kilogram. It lasts only as long as the spell.",
        "An arm of 4 kg takes 4 energy.",
        ENERGY,
    )
    .also(&["Regrow a part: *"]),
    Definition::new(
        "Change the weather",
        "Moves the weather along its scale, at 2 energy a level.",
        "From cloud to rain is two levels, or 4 energy.",
        ENERGY,
    )
    .also(&[
        "Change the weather: *",
        "levels",
        "Weather now",
        "Weather wanted",
        "Weather * > *",
    ]),
    Definition::new(
        "Change the wind",
        "Raises or calms the wind, at 2 energy for each force on the Beaufort scale.",
        "From 10 to 45 km/h is four forces, or 8 energy.",
        ENERGY,
    )
    .also(&["Change the wind: *", "km/h *"]),
    Definition::new(
        "Reach through time",
        "Looks into the past or the future. The further off, the more energy it takes.",
        "Last year takes more than yesterday.",
        ENERGY,
    )
    .also(&["Reach through time: *", "days away"]),
    Definition::new(
        "Teleport",
        "Moves something without crossing the space between, priced by weight and distance.",
        "A person of 75 kg takes three times what a child of 25 kg does.",
        ENERGY,
    )
    .also(&["Teleport: *", "metres"]),
    Definition::new(
        "Improve a spell",
        "Strengthens another spell with Vim, for at least that spell’s energy.",
        "Improving a ward of 8 takes at least 8.",
        ENERGY,
    )
    .also(&["Improve a spell: *", "energy in that spell", "One of your spells at work"]),
    Definition::new(
        "Priced by the GM",
        "Any effect that the book gives no price for. Ask the GM, and type the energy.",
        "The GM might say that opening a lock takes 4.",
        ENERGY,
    )
    .also(&["Priced by the GM: *"]),
    Definition::new(
        "Target’s weight in kg",
        "Perdo destroys all of its target or none of it, so it must pay for the whole weight.",
        "Paying for 3 kg does nothing to a thing of 4 kg.",
        ENERGY,
    ),
    Definition::new(
        "Craft skill",
        "Something complex that you create is of use only if you also make a roll to craft it.",
        "A fine sword needs a smith’s roll.",
        ENERGY,
    ),
    Definition::new(
        "It raises",
        "Puts the spell on yourself, so that the app adds it to your own rolls or figures.",
        "With My Casting rolls, +2 goes on each later spell while it lasts.",
        ENERGY,
    )
    .also(&["It raises > *", "Spells on you"]),
    Definition::new(
        "Spells at work",
        "Your spells that have not yet ended. They run out as the clock moves.",
        "A spell of three minutes ends 180 seconds after it is cast.",
        ENERGY,
    ),
    Definition::new(
        "Distance",
        "How far off the target is. The penalty is the square root of the metres, rounded down.",
        "8 m is −2, and 16 m is −4.",
        REACH,
    )
    .also(&[
        "Kilometres",
        "Thrown over",
        "Skill > * m",
        "Skill > * km",
        "Attack > * m",
        "Attack > * km",
    ]),
    Definition::new(
        "Minutes",
        "How long the spell lasts. Each minute past the first is −1 to the roll.",
        "Five minutes are −4.",
        REACH,
    )
    .also(&["Skill > * minute", "Skill > * minutes"]),
    Definition::new(
        "Familiarity",
        "With Vulgo, the penalty goes by how well you know the target, and not by distance.",
        "A brother is easier to reach than someone seen once.",
        REACH,
    )
    .also(&["The target is", "The target is > *"]),
    Definition::new(
        "Aimed at",
        "Whether the spell is cast straight on a being or a thing. Only such a target can dodge \
         or resist.",
        "A light in the air has no direct target.",
        REACH,
    )
    .also(&["Aimed at > *"]),
    Definition::new(
        "Targets",
        "How many the spell is cast on. Each is paid for in full, but there is one roll to cast.",
        "Two dice on three foes take 15 energy.",
        REACH,
    ),
    Definition::new(
        "Out of sight",
        "You must see your target, unless the phrase has Vulgo.",
        "A foe behind a door is out of sight.",
        REACH,
    ),
    Definition::new(
        "Resistance",
        "What an unwilling target rolls against to shrug the spell off: an attribute plus \
         willpower, less your margin. Leave it blank, and the GM rolls.",
        "HT 12 against a margin of 3 resists on 9 or under.",
        REACH,
    )
    .also(&["Its resistance"]),
    Definition::new(
        "Dodge",
        "What a target rolls against to get out of a visible spell’s way. Leave it blank, and \
         the GM rolls.",
        "Dodge 8 avoids about one spell in four.",
        REACH,
    )
    .also(&["Its Dodge"]),
    Definition::new(
        "Takes hold",
        "The chance that the spell is cast, and gets past any ward, attack roll, dodge and \
         resistance. With several targets, Chance is for at least one of them.",
        "A spell cast half the time, and dodged half the time, takes hold one time in four.",
        REACH,
    )
    .also(&["Takes hold *"]),
    Definition::new(
        "It cannot reason",
        "A being that can reason has +5 to resist a change of its true name. A beast has not.",
        "A guard with Will 10 resists on 15, less your margin.",
        REACH,
    ),
    Definition::new(
        "Hurl the damage",
        "Throws the damage as a missile, which must hit and get through armour. Otherwise it \
         arises inside the target, who can resist it.",
        "A hurled 10 against DR 4 does 6.",
        REACH,
    ),
    Definition::new(
        "Attack",
        "The roll to hit with a hurled spell or a thrown potion. Distance counts against it.",
        "Throwing 12 at 16 m hits on 8 or under.",
        REACH,
    )
    .also(&["Attack modifier", "Attack modifier was", "Throwing modifier"]),
    Definition::new(
        "Throwing",
        "The skill for throwing a potion. It also aims a hurled spell.",
        "At 12, a throw at arm’s length hits about three times in four.",
        REACH,
    ),
    Definition::new(
        "Magic Missile",
        "The skill for aiming a hurled spell. Without it, you use Throwing or your DX − 4.",
        "With DX 11 and no training, it is 7.",
        REACH,
    )
    .also(&["Magic Missile, at *"]),
    Definition::new(
        "DR",
        "Damage resistance, from armour or hide. It comes off hurled damage, but not off damage \
         made inside the target.",
        "DR 4 turns a hurled 10 into 6.",
        REACH,
    )
    .also(&["Its DR"]),
    Definition::new(
        "DX",
        "Dexterity. It sets your untrained aim and, with HT, your Dodge.",
        "DX 11 and HT 11 give Dodge 5.",
        REACH,
    ),
    Definition::new(
        "HT",
        "Health. It gives your hit points, and resists damage made inside you.",
        "HT 11 gives 11 hit points.",
        REACH,
    ),
    Definition::new(
        "Will",
        "What you resist control with. How far it stands above IQ is the willpower that you add \
         to any resistance.",
        "Will 13 and IQ 12 are +1 to resist.",
        REACH,
    ),
    Definition::new(
        "Hit points",
        "How much damage a body can take. You have as many as your HT.",
        "With HT 11 and 4 damage taken, 7 are left.",
        REACH,
    )
    .also(&["HP", "Damage taken", "Body"]),
    Definition::new(
        "Titan",
        "A great spirit that works spells in its own realm, in return for your MP. Each is a \
         skill, and lets you spend that skill − 10 in one spell.",
        "With Ifrit 16, you can put 6 MP into a fire spell.",
        TITANS,
    )
    .also(&["Titans", "Add a Titan", "MP a spell"]),
    Definition::new(
        "Independent",
        "A spell that costs no MP needs no Titan, and can be rolled on IQ + Magery instead.",
        "With IQ 12 and Magery 2, you roll against 14.",
        TITANS,
    )
    .also(&["Roll on", "Roll on > *", "Titan > None", "IQ + Magery"]),
    Definition::new(
        "Naming a Titan",
        "A Titan’s name counts as a word and takes its bonus off the cost, but at least 1 MP \
         must then be paid.",
        "Ifrit Nocea per Ignem costs 1 MP even for one die.",
        TITANS,
    )
    .also(&["A named Titan is always paid"]),
    Definition::new(
        "Style",
        "How the words are made: spoken, laid out as runes, signed with the hands, or brewed.",
        "A gagged mage can still sign mudras.",
        STYLES,
    ),
    Definition::new(
        "Mantric",
        "The words are spoken, seven in a turn. Arcane Language limits how many.",
        "A spoken fireball takes one turn.",
        STYLES,
    ),
    Definition::new(
        "Runic",
        "The words are carved on pieces that you lay out, one for each hand in a turn. Rune Lore \
         limits how many.",
        "Four runes take two turns, or one if set out beforehand.",
        STYLES,
    )
    .also(&["My runes are out of reach"]),
    Definition::new(
        "Mudric",
        "The words are gestures, one for each hand in a turn. It needs no skill, and has no \
         limit.",
        "Noceo per Ignem is three gestures, so it takes two turns.",
        STYLES,
    ),
    Definition::new(
        "Mixed styles",
        "Each style past the first gives +2 to skill or takes 2 off the cost. The slowest sets \
         the time.",
        "Speaking and signing together turns a roll of 10 into 12.",
        STYLES,
    )
    .also(&["Mixing gives", "Mixing gives > *"]),
    Definition::new(
        "Arcane Language",
        "The skill for spoken spells. Take 9 from it and halve that for the most words in one.",
        "At 17, you can speak four words.",
        STYLES,
    )
    .also(&["Word limit"]),
    Definition::new(
        "Rune Lore",
        "The skill for runes. Take 9 from it and halve that for the most runes in a spell.",
        "At 15, you can lay out three runes.",
        STYLES,
    ),
    Definition::new(
        "Painting or rune carving",
        "The skill for making your own runes. It is for the GM, and enters no spell.",
        "The GM may ask for it when you replace lost runes.",
        STYLES,
    ),
    Definition::new(
        "Rune blocks",
        "Runes set out beforehand for one phrase, which is then cast in a turn. A tattoo is a \
         block that cannot be taken away.",
        "A block of six runes takes one turn instead of three.",
        STYLES,
    ),
    Definition::new(
        "Casting time",
        "How many turns the words take, and how many of your limit they use.",
        "Four runes take two turns with two hands.",
        STYLES,
    ),
    Definition::new(
        "Hands",
        "How many runes or gestures you can make in a turn.",
        "With one hand, three gestures take three turns.",
        STYLES,
    ),
    Definition::new(
        "Alchemy",
        "The style and the skill for brewing a spell as a potion. You pay now, and roll the \
         lower of Alchemy and the Titan.",
        "With Asura 16 and Alchemy 14, you brew on 14.",
        ALCHEMY,
    ),
    Definition::new(
        "Potions",
        "Spells brewed beforehand, which anyone can use in a turn. Several at once are each paid \
         for, and count as a roll of 10.",
        "Three potions of 2 MP cost 6.",
        ALCHEMY,
    )
    .also(&["Doses"]),
    Definition::new(
        "Sharing out the margin",
        "A potion’s margin buys its shelf life, range and duration. Whatever is left makes it \
         harder to resist.",
        "Of a margin of 6, giving 5 to shelf life leaves 1, and it never spoils.",
        ALCHEMY,
    )
    .also(&["To shelf life", "To range", "To duration", "Left for resistance", "Shelf life"]),
    Definition::new(
        "MP",
        "Magic Points: your own energy, which pays what the words do not. You hold IQ + Magery, \
         and any Extra MP.",
        "IQ 12 and Magery 2 give 14 MP.",
        MP,
    )
    .also(&["MP now", "Maximum MP"]),
    Definition::new(
        "IQ",
        "Intelligence. With Magery it gives your MP, and your skill with spells that need no \
         Titan.",
        "One more IQ is one more MP.",
        MP,
    ),
    Definition::new(
        "Magery",
        "Your gift for magic. It adds to your MP, and is part of your skill with every Titan.",
        "Magery 2 and IQ 12 give 14 MP.",
        MP,
    ),
    Definition::new(
        "Overdraw",
        "Spends MP that you do not have. You then roll IQ + Magery less the shortfall, or lose \
         part of yourself.",
        "With IQ + Magery 14, ending on −3 MP needs 11 or under.",
        MP,
    ),
    Definition::new(
        "Soul loss",
        "What a failed overdraft takes from you. It returns after a day of rest for each point \
         that you failed by.",
        "Failing by 3 takes three days without casting.",
        MP,
    )
    .also(&["Soul loss chance", "Days without casting"]),
    Definition::new(
        "Free energy",
        "How much magic there is around you, which sets how fast MP returns.",
        "MP returns sooner where it is rich than where it is thin.",
        MP,
    )
    .also(&["Free energy > *"]),
    Definition::new(
        "Wild level",
        "How much energy Caos tears from the land. A higher level takes more off the cost, and \
         backfires more often.",
        "Level 1 withers a few leaves, and level 5 kills the ground.",
        WILD,
    ),
    Definition::new(
        "Backfire",
        "What a wild spell may do to its caster. Many last until they are lifted, and some \
         change your rolls.",
        "A backfire may leave you at −1 to cast.",
        WILD,
    )
    .also(&["Backfires, oldest first", "Your backfires", "Modifiers in force"]),
    Definition::new(
        "Lifting a backfire",
        "Percuro Vim lifts the oldest backfire. It needs as much energy as the spell that caused \
         it, and takes that spell’s margin as a penalty.",
        "One from a spell of energy 12 and margin 3 takes 12, at −3.",
        WILD,
    )
    .also(&[
        "Lift my oldest backfire*",
        "Lift another’s backfire*",
        "energy in it",
        "The backfire’s margin",
    ]),
    Definition::new(
        "Living spells",
        "A wild spell that lasts may come alive, on a roll by the GM. It lives for as long as it \
         can pay its upkeep.",
        "One that drew 7 wild energy comes alive on 12 or under.",
        WILD,
    )
    .also(&["Private roll’s margin", "Its MP", "Upkeep an hour"]),
    Definition::new(
        "Advantages",
        "Gifts that are bought with character points, and change how you can cast.",
        "Quiet magic lets you cast without a sound.",
        ADVANTAGES,
    ),
    Definition::new(
        "Archmage",
        "Lets you cast with the verb alone at +2, or with no words at +4. The words must still \
         be known, and take nothing off the cost.",
        "Two dice of fire without a word cost 5 MP.",
        ADVANTAGES,
    )
    .also(&["An Archmage uses", "An Archmage uses > *"]),
    Definition::new(
        "Subtle magic",
        "Lets you make mudras in your mind, two in a turn, so that nobody sees them.",
        "You can sign a spell with your hands tied.",
        ADVANTAGES,
    ),
    Definition::new(
        "Quiet magic",
        "Lets you say mantras in your mind, more slowly, so that nobody hears them.",
        "You can cast while you hide.",
        ADVANTAGES,
    ),
    Definition::new(
        "Thrifty alchemy",
        "Lets you leave one ingredient out of a potion that has three or more.",
        "A potion of fire can do without its sulphur.",
        ADVANTAGES,
    )
    .also(&["Leave out", "Leave out > *"]),
    Definition::new(
        "Extra MP",
        "Each level adds 1 to the most MP that you can hold.",
        "Two levels turn 14 MP into 16.",
        ADVANTAGES,
    ),
    Definition::new(
        "Character points",
        "What a caster is built with. The tally counts IQ, Magery, Titans, words, styles and \
         magical advantages against the GM’s budget.",
        "A sheet of 110 points is within a budget of 120.",
        COSTS,
    )
    .also(&["Words and advantages"]),
    Definition::new(
        "Attributes",
        "A character’s basic figures, where 10 is ordinary.",
        "IQ 12 is clever.",
        COSTS,
    ),
    Definition::new(
        "Skills",
        "What a character has trained in. Each is rolled at or under on three dice.",
        "A skill of 10 works half the time.",
        COSTS,
    ),
];
