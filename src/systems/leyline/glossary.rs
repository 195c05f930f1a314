//! Every term, option and ledger line, in our own words.

use crate::play::{Definition, Glossary};

pub(super) const GLOSSARY: Glossary = Glossary(&[
    Definition::new(
        "Step",
        "The game’s measure of ability. Your Step sets the dice that you roll, and a higher one \
         rolls higher.",
        "With the house dice, Step 7 rolls 7 + 3d6 − 10.",
        "The roll",
    )
    .also(&["Best Step"]),
    Definition::new(
        "Difficulty",
        "The total that your roll must meet. It is also how badly you burn if the spell goes \
         wrong.",
        "At Difficulty 8, a total of 8 works and 7 fails.",
        "Ley lines and Difficulty",
    ),
    Definition::new(
        "GM's Difficulty",
        "A Difficulty that the GM simply names, in place of the itemised sum. Type it without \
         Exhaustion or Imbalance, which are added for you.",
        "The GM says 9 and you have 2 Exhaustion, so you need 11.",
        "Ley lines and Difficulty",
    )
    .also(&["As the GM says", "The GM had said"]),
    Definition::new(
        "Mana level",
        "How much power the nearest ley line gives this place. It sets where every Difficulty \
         starts, and is never used up.",
        "In Normal mana, the book starts a spell at 4.",
        "Ley lines and Difficulty",
    )
    .also(&["Local mana", "* mana", "Mana level > *"]),
    Definition::new(
        "Dead area",
        "A place with no living ley line near it. No magic works there.",
        "Your Maintained spells lapse as you walk into one.",
        "Ley lines and Difficulty",
    )
    .also(&["Mana level > Dead", "Dead mana"]),
    Definition::new(
        "Starting Difficulty",
        "Where every spell starts in this place. Leave it blank to follow the Mana level, or \
         type the GM’s own figure.",
        "At a crossing of ley lines, the GM might say 1.",
        "Ley lines and Difficulty",
    ),
    Definition::new(
        "Exhaustion",
        "The strain of casting. Each attempt adds 1 to the Difficulty of all later magic, \
         whether or not it works.",
        "Your third spell without a rest is 2 harder.",
        "Exhaustion",
    )
    .also(&["Exhaustion now"]),
    Definition::new(
        "Extra Exhaustion",
        "More Exhaustion than the usual 1, for a spell that the GM finds draining.",
        "With 2 extra, the cast leaves you 3 more exhausted.",
        "Exhaustion",
    )
    .also(&["Extra Exhaustion was"]),
    Definition::new(
        "Rest",
        "Time spent on nothing harder than reading. Each whole hour removes 1 Exhaustion.",
        "Three hours take Exhaustion 4 down to 1.",
        "Exhaustion",
    )
    .also(&["Hours of rest"]),
    Definition::new(
        "Backlash",
        "Fire inside the caster, when a roll misses by 10 or more. The chance shown counts a \
         blast too.",
        "At Difficulty 12, a total of 2 burns you for 12 Steps.",
        "Backlash and blast",
    )
    .also(&["Backlash chance"]),
    Definition::new(
        "Blast",
        "The explosion of a critical failure. It deals the Difficulty in Steps within a yard, \
         and 2 less for each further yard.",
        "At Difficulty 7 it deals 7, 5, 3 and 1, and you take the 7.",
        "Backlash and blast",
    ),
    Definition::new(
        "Wounds",
        "The harm that you carry. The GM says how many a burn gives, and a new one puts your \
         concentration in doubt.",
        "Your Physique roll falls well short, and the GM gives you 2.",
        "Backlash and blast",
    )
    .also(&["Wounds taken"]),
    Definition::new(
        "Critical roll",
        "One of the dice’s very best or worst results. A critical success brings no Exhaustion, \
         and a critical failure is a blast.",
        "With the house dice, 17 and 18 are critical successes, and 3 and 4 critical failures.",
        "The roll",
    )
    .also(&["Critical success", "Critical failure", "Ordinary", "The roll was"]),
    Definition::new(
        "Your own total",
        "Roll your group’s dice yourself, and give the app only what they came to.",
        "You roll 11, type it, and tap Use it.",
        "The roll",
    )
    .also(&["I type my own total", "My total", "The total was"]),
    Definition::new(
        "Step modifier",
        "Steps that the GM adds to this one roll, or takes from it.",
        "A modifier of −2 for a heaving deck turns Step 7 into 5.",
        "The roll",
    )
    .also(&["Step > Modifier", "Step modifier was"]),
    Definition::new(
        "Floor and limit",
        "No Step or Difficulty goes below 0, or above the highest that the app counts.",
        "Step 2 with a penalty of 3 is rolled at Step 0.",
        "The roll",
    )
    .also(&["Nothing goes below 0", "Limit"]),
    Definition::new(
        "Magic Attribute",
        "Your inborn gift, which makes you an Adept. It is added to every casting roll, and is \
         how many spells you can Maintain.",
        "Magic 4 with runes at 3 rolls Step 7.",
        "Adepts",
    )
    .also(&["Adept", "Step > Magic", "Changes > Magic", "Attribute Steps > Magic"]),
    Definition::new(
        "Magic cap",
        "The highest that Magic may be bought or raised to. Unless your group relaxes it, that \
         is your lowest Mental Attribute.",
        "With Mental Attributes of 5, 4, 6 and 7, it is 4.",
        "Adepts",
    ),
    Definition::new(
        "Mental Attributes",
        "Insight, Knowledge, Will and Charm. They cap your Magic, and any that falls below it \
         Unbalances you.",
        "For Magic 5, all four must be at least 5.",
        "Adepts",
    )
    .also(&["Insight, Knowledge and Charm"]),
    Definition::new(
        "Insight",
        "The Mental Attribute of wit and judgement. Like the other three, it caps your Magic.",
        "Insight 3 holds Magic to 3.",
        "Adepts",
    ),
    Definition::new(
        "Knowledge",
        "The Mental Attribute of learning and memory. Like the other three, it caps your Magic.",
        "Knowledge 4 holds Magic to 4.",
        "Adepts",
    ),
    Definition::new(
        "Will",
        "The Mental Attribute that resists hostile magic, and keeps your concentration when you \
         are hurt. It also caps your Magic.",
        "With Will 6, you resist a curse at Step 6.",
        "Resistance",
    ),
    Definition::new(
        "Charm",
        "The Mental Attribute of persuasion. Like the other three, it caps your Magic.",
        "Charm 5 holds Magic to 5.",
        "Adepts",
    ),
    Definition::new(
        "Physique",
        "The Attribute of strength and health, which resists Backlash. At Step 0 someone is out \
         cold or cannot stand.",
        "Taking 4 Steps fells anyone with Physique 4 or less.",
        "Modification",
    ),
    Definition::new(
        "Senses",
        "The Attribute of sight, hearing and the rest. At Step 0 someone perceives nothing.",
        "Taking 4 Steps from Senses 5 leaves 1.",
        "Modification",
    ),
    Definition::new(
        "Attribute Steps",
        "All the Steps in your Attributes. Magic comes out of the same budget as the rest, so \
         an Adept has less for the others.",
        "Magic 4 and six Attributes at 5 come to 34.",
        "Adepts",
    ),
    Definition::new(
        "Skill Steps",
        "All the Steps in your runes and learned spells. Counting each as one, and the budget, \
         are house rules.",
        "Create 3, Fire 3 and a spell at 2 come to 8.",
        "Runes",
    ),
    Definition::new(
        "Imbalance",
        "The penalty for a mind that is weaker than its Magic: 2 Difficulty for each Step that \
         each Mental Attribute falls short.",
        "Magic 5 with Insight 3 and Knowledge 4 adds 6.",
        "Imbalance",
    ),
    Definition::new(
        "Lowered Attribute",
        "Steps that an Attribute has lost for now, to drink, poison or a curse. Your sheet \
         stays as it is.",
        "Knowledge 4 with 1 lost is below Magic 4, which adds 2 to every Difficulty.",
        "Imbalance",
    )
    .also(&["* lost"]),
    Definition::new(
        "Runes",
        "Signs that an Adept learns as Skills, and speaks or traces. A spell pairs a Command \
         with a Domain, and adds the lower of the two to Magic.",
        "With Create 5 and Fire 2, you add 2.",
        "Runes",
    )
    .also(&["Lower of *", "Step in your best runes"]),
    Definition::new(
        "Command",
        "The rune that says what a spell does.",
        "In Create Fire, the Command is Create.",
        "Runes",
    )
    .also(&["Commands", "Command > *", "Commands > *"]),
    Definition::new(
        "Domain",
        "The rune that says what a spell works on.",
        "In Create Fire, the Domain is Fire.",
        "Runes",
    )
    .also(&["Domains", "Domain > *", "Domains > *"]),
    Definition::new(
        "Create",
        "The Command that makes something, or makes it whole.",
        "Create Body closes a wound.",
        "Runes",
    ),
    Definition::new(
        "Perceive",
        "The Command that finds something out, and changes nothing.",
        "Perceive Magic shows which ring is enchanted.",
        "Runes",
    ),
    Definition::new(
        "Transform",
        "The Command that gives something another form or nature for a while.",
        "Transform Body grows gills.",
        "Runes",
    ),
    Definition::new(
        "Destroy",
        "The Command that harms or breaks. It must deal damage, since no mage can unmake a \
         thing.",
        "Destroy Earth shatters a chain.",
        "Runes",
    ),
    Definition::new(
        "Control",
        "The Command that moves or directs what is already there.",
        "Control Air raises a wind.",
        "Runes",
    ),
    Definition::new(
        "Air",
        "The Domain of wind, weather and sound.",
        "Create Air throws lightning.",
        "Runes",
    ),
    Definition::new(
        "Animal",
        "The Domain of beasts, birds and fish.",
        "Control Animal calls a horse.",
        "Runes",
    ),
    Definition::new(
        "Body",
        "The Domain of people’s flesh and bone.",
        "Control Body lends strength.",
        "Runes",
    ),
    Definition::new(
        "Earth",
        "The Domain of soil, stone and metal.",
        "Control Earth slides a bolt.",
        "Runes",
    ),
    Definition::new(
        "Fire",
        "The Domain of flame, heat and their light.",
        "Create Fire lights a candle.",
        "Runes",
    ),
    Definition::new(
        "Image",
        "The Domain of how things look.",
        "Transform Image makes a disguise.",
        "Runes",
    ),
    Definition::new(
        "Magic rune",
        "The Domain of spells, spirits and mana itself. It is a Skill, and not the Magic \
         Attribute.",
        "Control Magic ends another mage’s spell.",
        "Runes",
    )
    .also(&["Magic"]),
    Definition::new(
        "Mind",
        "The Domain of thought, feeling and memory.",
        "Perceive Mind hears a lie.",
        "Runes",
    ),
    Definition::new(
        "Plant",
        "The Domain of growing things and wood.",
        "Control Plant tangles a foe in roots.",
        "Runes",
    ),
    Definition::new(
        "Water",
        "The Domain of liquids, mist and ice.",
        "Control Water raises a fog.",
        "Runes",
    ),
    Definition::new(
        "Near-miss rune",
        "The GM’s penalty for a rune that only nearly fits. It adds to the Difficulty, or comes \
         off the Step, where it does not feed Backlash.",
        "Using Water to move lava might add 4.",
        "Runes",
    )
    .also(&["Near-miss rune penalty", "Take it from the Step"]),
    Definition::new(
        "Learned spell",
        "One fixed spell, known as a Skill under its own name. It takes one action, and anyone \
         can learn it. An Adept adds Magic.",
        "A spell at Step 3 rolls 3, or 7 with Magic 4.",
        "Learned spells",
    )
    .also(&["Learned", "Learned spells", "Your Step in this spell", "Name", "Step > *"]),
    Definition::new(
        "Invoke",
        "How you cast: with two runes, which take an action each, or as a learned spell, which \
         takes one.",
        "Create and then Fire take two rounds, or one if you hurry.",
        "Actions",
    ),
    Definition::new(
        "Two rounds",
        "One rune in each round, at your full Step.",
        "Step 7 stays Step 7.",
        "Actions",
    ),
    Definition::new(
        "One round",
        "Both runes in the same round, which costs a Step.",
        "Step 7 becomes Step 6.",
        "Actions",
    )
    .also(&["Two actions in one round"]),
    Definition::new(
        "Other actions this round",
        "Anything else that you do in the round of the roll. Each action costs a Step.",
        "Dodging as you cast turns Step 7 into 6.",
        "Actions",
    ),
    Definition::new(
        "Holding a spell",
        "Roll now, and let the spell take effect when you choose. You can hold one, and lose it \
         if you rest or your concentration breaks.",
        "Cast a fire bolt outside the door, and release it as the door opens.",
        "Actions",
    )
    .also(&["Hold it until I release it"]),
    Definition::new(
        "Part",
        "One thing that makes a spell harder, such as its range or its damage. The itemised \
         Difficulty adds them all to the start.",
        "A fire bolt has a target, a range and natural damage.",
        "Ley lines and Difficulty",
    )
    .also(&["Add a part"]),
    Definition::new(
        "A part’s modifier",
        "What this part adds to the Difficulty. Leave it blank to follow the table, or type the \
         GM’s own figure.",
        "The table says +2, but the GM says +1.",
        "Ley lines and Difficulty",
    )
    .also(&["* modifier", "Time modifier was"]),
    Definition::new(
        "Other",
        "Anything else that the GM charges for. Type its modifier.",
        "The GM adds 2 for a target that you cannot see.",
        "Ley lines and Difficulty",
    ),
    Definition::new(
        "Affects",
        "How much the spell acts on: a number of targets, a mass or an area. Usually only the \
         worst of these counts.",
        "Lifting a person pays for their weight, and not for a target too.",
        "Targets",
    )
    .also(&["* (only the worst counts)"]),
    Definition::new(
        "A handful",
        "So little that it adds nothing. A spell that only creates something has no target \
         either.",
        "A candle’s wick is free.",
        "Targets",
    )
    .also(&["A handful at most"]),
    Definition::new(
        "Targets",
        "How many creatures or things the spell picks out. You roll once for all of them.",
        "On the house table, 3 targets add 2.",
        "Targets",
    )
    .also(&["How many", "* target", "* targets"]),
    Definition::new(
        "Mass",
        "The weight that the spell moves or changes, rounded up to a row of the table.",
        "Moving 11 lb adds 3.",
        "Mass",
    )
    .also(&["Pounds (0 is a handful)", "* lb"]),
    Definition::new(
        "Area",
        "The width of the place that the spell fills. It is 10 ft high, and takes in everyone \
         there.",
        "On the house table, 10 yards across adds 3.",
        "Area",
    )
    .also(&["Yards across", "* across"]),
    Definition::new(
        "Range",
        "How far from you the spell happens, is centred or starts. Touch, or within a yard, is \
         free.",
        "On the house table, 10 yards adds 2.",
        "Range",
    )
    .also(&[
        "How far",
        "Yards to its centre or start",
        "* away",
        "Touch",
        "Touch, or within a yard",
    ]),
    Definition::new(
        "Size",
        "How large the flame, creation or summoned thing is. The house table names each Size \
         for something about as big.",
        "On that table a Fist adds 1, and a Horse 5.",
        "Size, creation and summoning",
    )
    .also(&["* Size", "* Size > *"]),
    Definition::new(
        "Natural damage",
        "Harm from real fire, ice or stone, priced by its Size. Armour and immunities apply.",
        "On the house tables, a Fist of flame adds 1 and deals 4 Steps.",
        "Natural damage and hit points",
    )
    .also(&["Natural damage: *"]),
    Definition::new(
        "Magical damage",
        "Harm done by magic itself, which ignores armour. Each 2 Steps add 1, for each round \
         that it lasts.",
        "Five Steps at one stroke add 3.",
        "Damage",
    )
    .also(&["Magical damage: *", "Kind", "Steps a round"]),
    Definition::new(
        "Non-lethal damage",
        "Magical damage that stuns and does not kill. It costs the same.",
        "Four Steps to daze a guard add 2.",
        "Damage",
    )
    .also(&["Non-lethal damage: *"]),
    Definition::new(
        "Boosted damage",
        "Steps that magic adds to natural damage, priced as magical damage. Armour still \
         applies.",
        "Making a flame 4 Steps hotter adds 2.",
        "Damage",
    )
    .also(&["Boosted damage: *"]),
    Definition::new(
        "Modification",
        "Raises or lowers one Attribute or Skill while the spell lasts. Each 2 Steps, or part \
         of 2, add 1.",
        "Three more Steps of Physique add 2.",
        "Modification",
    )
    .also(&["Changes", "By Steps", "Difficulty > * Steps"]),
    Definition::new(
        "A Skill",
        "Any one Skill, such as a weapon or a language. On yourself, it can be a rune or a \
         learned spell.",
        "Two more Steps in Fire help your next fire bolt, if Fire is your lower rune.",
        "Modification",
    )
    .also(&["Which Skill"]),
    Definition::new(
        "Another Attribute",
        "An Attribute of your game’s that this sheet does not list.",
        "Raise the one that your group uses for speed.",
        "Modification",
    ),
    Definition::new(
        "Transformation",
        "Changes what something is while the spell lasts. The GM judges how great the change \
         is.",
        "A man turned to a toad reverts when it ends.",
        "Transformation",
    )
    .also(&["Into", "Into > *", "Transformation: *"]),
    Definition::new(
        "Small change",
        "A detail changes, and the whole is still what it was.",
        "A swimmer grows gills.",
        "Transformation",
    ),
    Definition::new(
        "New shape",
        "The same stuff takes another form.",
        "A man becomes a wolf.",
        "Transformation",
    ),
    Definition::new(
        "New element",
        "The same form is made of other stuff.",
        "A man becomes a statue.",
        "Transformation",
    ),
    Definition::new(
        "Both new",
        "Both the form and the stuff change.",
        "A man becomes a puddle.",
        "Transformation",
    ),
    Definition::new(
        "Creation",
        "Makes something from nothing, priced by its Size and complexity. It vanishes when the \
         spell ends.",
        "A created sword is gone after its minute.",
        "Size, creation and summoning",
    )
    .also(&["Creation: *"]),
    Definition::new(
        "Complexity",
        "How intricate a creation is. A solid thing adds nothing, moving parts add 1, and life \
         adds 2.",
        "A club is solid, a crossbow has moving parts, and a hound is living.",
        "Size, creation and summoning",
    )
    .also(&["Complexity > *"]),
    Definition::new(
        "Summoning",
        "Brings something real to you, priced by its Size and how far it comes. It may resist.",
        "A horse from the next field is easier than one from over the hills.",
        "Size, creation and summoning",
    )
    .also(&["Summoning: *"]),
    Definition::new(
        "Distance of a summons",
        "Past the horizon adds 5, and another plane 10. Anything nearer is the GM’s to price.",
        "A spirit from the astral plane adds 10.",
        "Size, creation and summoning",
    )
    .also(&["From", "From > *"]),
    Definition::new(
        "Healing",
        "Makes a wound or disease one level milder, for good. It never has a Duration.",
        "One cast turns a Serious wound into a Light one.",
        "Healing",
    )
    .also(&["Healing: *"]),
    Definition::new(
        "Severity",
        "How bad the wound or disease is now. A worse one is harder to heal.",
        "On the house table, Light adds 2 and Mortal 8.",
        "Healing",
    )
    .also(&["Severity > *"]),
    Definition::new(
        "Levels at once",
        "Heals several levels with one cast, for the sum of their modifiers.",
        "On the house table, Serious to whole adds 4 and 2.",
        "Healing",
    ),
    Definition::new(
        "Duration",
        "How long the spell lasts. Anything past an instant adds to the Difficulty, and you may \
         end it early.",
        "On the house table, a minute adds 2 and an hour 4.",
        "Duration",
    )
    .also(&[
        "Rounds",
        "Minutes",
        "Hours",
        "Days",
        "Difficulty > * round",
        "Difficulty > * rounds",
        "Difficulty > * minute",
        "Difficulty > * minutes",
        "Difficulty > * hour",
        "Difficulty > * hours",
        "Difficulty > * day",
        "Difficulty > * days",
    ]),
    Definition::new(
        "Game clock",
        "Time in the story, which you move by hand. Spells run out against it, but only rest \
         removes Exhaustion.",
        "A minute later, a spell of 3 rounds has lapsed.",
        "Duration",
    )
    .also(&["Move it on by"]),
    Definition::new(
        "Instant",
        "The spell happens once, and adds nothing for time. What it moves, burns or heals stays \
         so.",
        "A fire bolt is instant.",
        "Duration",
    ),
    Definition::new(
        "Permanent",
        "It never ends. Only healing does this, unless the GM allows it and names a modifier.",
        "The GM might let a great ritual leave a wall standing.",
        "Duration",
    ),
    Definition::new(
        "Infusing",
        "Buying more time for a spell before it ends. It takes an action and a roll of Magic \
         alone, and brings Exhaustion.",
        "On the house table, one more minute at Exhaustion 3 is Difficulty 5.",
        "Infusing",
    )
    .also(&["Add"]),
    Definition::new(
        "Maintaining",
        "Keeping a spell up after its time runs out, with no roll or Exhaustion. Each such \
         spell costs a Step, and all end if your concentration breaks.",
        "With two spells Maintained, Step 7 is rolled as 5.",
        "Maintaining",
    )
    .also(&["Maintained spells"]),
    Definition::new(
        "Personal Magic Attack",
        "A spell that changes someone against their wishes. Once it is cast, they roll Will to \
         shake it off.",
        "You cast Weaken with a 10, and the guard resists with a 10 or more.",
        "Resistance",
    )
    .also(&["The target is unwilling"]),
    Definition::new(
        "Target's Will",
        "The Step that the target resists with. If you give it, Chance counts it and the app \
         rolls for them. Leave it blank if it is secret.",
        "A spell that is cast half the time takes hold less often against Will 6.",
        "Resistance",
    )
    .also(&["Target's Will was"]),
    Definition::new(
        "Their Will total",
        "What the target’s Will roll came to, if the table rolled it. It counts for everyone \
         who resists this cast.",
        "The GM rolls 12 against your 10, so the spell is resisted.",
        "Resistance",
    )
    .also(&["Their Will total was"]),
    Definition::new(
        "I am the target",
        "The spell works on your own sheet: it changes your Steps, or heals your Wounds.",
        "Raising your own Will helps you keep your concentration.",
        "Modification",
    ),
]);
