//! RIP's words: every field, option and ledger line that a player meets.

use crate::play::{Definition, Glossary};

pub(super) const GLOSSARY: Glossary = Glossary(&[
    Definition::new(
        "Magic",
        "A school of magic, in which a caster has a level. It decides which sub-elements they can \
         use.",
        "Elemental 2 allows every Elemental sub-element of level 1 or 2.",
        "Sub-elements",
    ),
    Definition::new(
        "Primal",
        "The magic of mana itself: sensing it, storing it and stopping other spells.",
        "Primal 2 is enough for a Simple Counter.",
        "Sub-elements",
    ),
    Definition::new(
        "Force",
        "The magic of movement, and of gates between places.",
        "Force 1 slows an arrow, and Force 3 lets you fly.",
        "Sub-elements",
    ),
    Definition::new(
        "Nature",
        "The magic of living things, which heals and changes them.",
        "Nature 1 closes a wound.",
        "Sub-elements",
    ),
    Definition::new(
        "Elemental",
        "The magic of fire, earth, air and water.",
        "Elemental 2 throws lightning.",
        "Sub-elements",
    ),
    Definition::new(
        "Mind",
        "The magic of thoughts, suggestions and illusions.",
        "Mind 2 makes a guard drop his weapon.",
        "Sub-elements",
    ),
    Definition::new(
        "Dark",
        "The magic of death and decay, which can draw much mana from a sacrifice.",
        "Dark 1 saps a foe’s strength.",
        "Sub-elements",
    ),
    Definition::new(
        "Your group’s magic",
        "A further magic or an innate power, added on the Caster page or in the house rules.",
        "A group might add Time, with sub-elements of its own.",
        "Sub-elements",
    )
    .also(&["Magic > *"]),
    Definition::new(
        "Sub-elements",
        "The things that a spell does. Each belongs to a magic, which you need at its level or \
         higher.",
        "Detect Mana with Create Element makes nearby magic glow.",
        "Sub-elements",
    ),
    Definition::new(
        "Your own",
        "A sub-element that the game’s list lacks. You name it, and agree its level with the GM.",
        "Grow Plants might be Nature 2.",
        "Sub-elements",
    )
    .also(&["Sub-elements > *"]),
    Definition::new(
        "Level",
        "How far a skill or magic has been learned, or how much of it something needs.",
        "A level 3 sub-element is beyond someone with level 2 in its magic.",
        "Sub-elements",
    ),
    Definition::new(
        "Detect Mana",
        "Lets you feel where mana flows and gathers.",
        "It picks out the enchanted ring in a heap.",
        "Sub-elements",
    ),
    Definition::new(
        "Release Mana",
        "Lets the mana in your pool go without a leak.",
        "Cast it before you sleep with 6 mana held.",
        "Sub-elements",
    ),
    Definition::new(
        "Mana Storing",
        "Moves the mana in your pool into an artifact.",
        "A staff with room for 5 takes 5 of your 8.",
        "Sub-elements",
    ),
    Definition::new(
        "Spell Blasting",
        "Stops a spell by holding more mana than it does.",
        "It needs 7 mana to stop a spell of 6.",
        "Sub-elements",
    ),
    Definition::new(
        "Spell Nullifying",
        "Stops a spell of any size by scattering its mana.",
        "A Simple Counter is this alone, for 3 mana.",
        "Sub-elements",
    ),
    Definition::new(
        "Drain Spell",
        "Stops a spell and lets you draw its mana. The name is ours.",
        "After draining a spell of 5 mana, you draw 5 dice.",
        "Sub-elements",
    ),
    Definition::new(
        "Increase Momentum",
        "Speeds up something that is already moving.",
        "A thrown stone hits like a slingshot.",
        "Sub-elements",
    ),
    Definition::new(
        "Decrease Momentum",
        "Slows something that is moving.",
        "A falling friend lands softly.",
        "Sub-elements",
    ),
    Definition::new(
        "Create Momentum",
        "Sets something moving that was still.",
        "A key slides off its hook.",
        "Sub-elements",
    ),
    Definition::new(
        "Teleport Things",
        "Sends you or a simple object somewhere, one way.",
        "You appear on the far side of a chasm.",
        "Sub-elements",
    ),
    Definition::new(
        "Manipulate Momentum",
        "Steers things in the air, or holds them there.",
        "You float up to a window.",
        "Sub-elements",
    ),
    Definition::new(
        "Create Portals",
        "Opens a gate to another world.",
        "Something steps through to serve you.",
        "Sub-elements",
    ),
    Definition::new(
        "Repel Animals",
        "Keeps ordinary animals at a distance.",
        "Wolves circle the camp but do not enter.",
        "Sub-elements",
    ),
    Definition::new(
        "Detect Life",
        "Lets you feel living things nearby.",
        "You know that two people wait behind the door.",
        "Sub-elements",
    ),
    Definition::new(
        "Heal Simple Forms",
        "Mends small injuries, and the damage that a leak has done.",
        "Cast at range Self, it lowers your internal damage.",
        "Sub-elements",
    ),
    Definition::new(
        "Calm Animals",
        "Settles a simple animal.",
        "The guard dog lies down again.",
        "Sub-elements",
    ),
    Definition::new(
        "Tap Life",
        "Reaches the mana in a living thing. It is ours, for the game’s Drain Power.",
        "With Drain Spell it makes Drain Power.",
        "Sub-elements",
    ),
    Definition::new(
        "Increase Effect",
        "Makes a fire, wind or current stronger than it was.",
        "A breeze becomes enough to fill a sail.",
        "Sub-elements",
    ),
    Definition::new(
        "Trap to Element",
        "Binds another spell into an element, to work later.",
        "A healing is held in a flask of water.",
        "Sub-elements",
    ),
    Definition::new(
        "Banish Element",
        "Weakens an element, or puts it out.",
        "The candles on an altar go dark.",
        "Sub-elements",
    ),
    Definition::new(
        "Create Element",
        "Makes fire, lightning or water. Fire and lightning do damage equal to their power.",
        "A bolt that costs 1 and holds 4 mana does 3 damage.",
        "Sub-elements",
    ),
    Definition::new(
        "Form Element",
        "Gives a rough shape to an element that is there.",
        "Earth heaps itself into a wall.",
        "Sub-elements",
    ),
    Definition::new(
        "Transform Elements",
        "Turns an element from one state to another.",
        "A pond freezes, or rock becomes mud.",
        "Sub-elements",
    ),
    Definition::new(
        "Shield Mind",
        "Strengthens the will and hides a mind. Our figure is 1 more will-power, while it lasts \
         on its caster.",
        "Will-power 0 counts as 1.",
        "Sub-elements",
    ),
    Definition::new(
        "Telepathy",
        "Joins minds, or overhears thoughts. The name is ours.",
        "You speak to a friend without a sound.",
        "Sub-elements",
    ),
    Definition::new(
        "Suggest",
        "Puts a simple idea into someone’s head, unless they resist.",
        "A guard decides that you may pass.",
        "Sub-elements",
    ),
    Definition::new(
        "Drain Strength",
        "Weakens someone, for about their size in mana for each level.",
        "About 4 mana takes a level from a person.",
        "Sub-elements",
    ),
    Definition::new(
        "Darkness",
        "Dims the light nearby. The name is ours.",
        "A lit doorway falls into shadow.",
        "Sub-elements",
    ),
    Definition::new(
        "Detect Evil",
        "Lets you feel evil, and sources of dark mana.",
        "You find the altar where the sacrifice was made.",
        "Sub-elements",
    ),
    Definition::new(
        "Repel Evil",
        "Keeps demons and their like from coming in.",
        "A fiend stops at the threshold.",
        "Sub-elements",
    ),
    Definition::new(
        "Cost",
        "The least mana with which a spell works. With less, it is feeble or does nothing.",
        "A spell that costs 3 and draws 5 has 2 to spare.",
        "Base mana",
    )
    .also(&["Base mana", "Mana"]),
    Definition::new(
        "Duration",
        "Roughly how long the spell lasts. The number beside each is its mana.",
        "Minutes costs 2, and Hours 4.",
        "Base mana",
    )
    .also(&["Duration > *", "Duration: *"]),
    Definition::new(
        "Size",
        "How big a thing or area the spell affects. The number beside each is its mana.",
        "A person costs 4, and a house 8.",
        "Base mana",
    )
    .also(&["Size > *", "Size: *"]),
    Definition::new(
        "Range",
        "How far away the target may be. The number beside each is its mana.",
        "Touch costs 1, and 100 m costs 4.",
        "Base mana",
    )
    .also(&["Range > *", "Range: *"]),
    Definition::new(
        "No line of sight",
        "A target that you cannot see costs 2 more, and you need some way to reach it.",
        "Candles that cost 4 to snuff cost 6 behind a door.",
        "Base mana",
    ),
    Definition::new(
        "Effect",
        "The GM’s price for what the spell does, apart from its duration, size and range. It is \
         usually 0 to 2.",
        "Something very simple may be −3.",
        "Base mana",
    ),
    Definition::new(
        "GM’s total",
        "A cost that the GM names in place of the sum.",
        "The table makes a suggestion 6, but the GM says 4.",
        "Base mana",
    ),
    Definition::new(
        "Surplus mana is",
        "What becomes of mana beyond the cost: it is either power or a longer duration.",
        "An attack wants power, and a light wants duration.",
        "Base mana",
    ),
    Definition::new(
        "Surplus as duration",
        "Each mana beyond the cost makes the spell last one step longer.",
        "With 2 to spare, minutes become hours.",
        "Base mana",
    )
    .also(&["Surplus mana is > Duration"]),
    Definition::new(
        "No less than nothing",
        "A cost never falls below 0.",
        "A sum of −1 counts as 0.",
        "Base mana",
    ),
    Definition::new(
        "The most mana",
        "The app counts mana no higher than 9,999.",
        "A cost of 12,000 counts as 9,999.",
        "Base mana",
    ),
    Definition::new(
        "Kind of effect",
        "What sort of change the spell makes, which suggests a price for its effect.",
        "Choosing Modifies sets the effect to 1.",
        "Effects and transformations",
    ),
    Definition::new(
        "Another kind of effect",
        "An effect that fits no other kind, and costs whatever the GM says.",
        "Sensing mana might cost 0.",
        "Effects and transformations",
    )
    .also(&["Kind of effect > Other"]),
    Definition::new(
        "Modifies",
        "The spell changes something that is already there, for at least 1 mana.",
        "Bending a flame aside modifies it.",
        "Effects and transformations",
    ),
    Definition::new(
        "Transforms",
        "The spell turns something into something else, priced by how great the change is.",
        "A man made into a wolf is transformed.",
        "Effects and transformations",
    ),
    Definition::new(
        "Creates matter",
        "The spell makes something solid or liquid from nothing, which is dear. Our figure is 5.",
        "A barrel of water is created matter.",
        "Effects and transformations",
    ),
    Definition::new(
        "Instant or illusory",
        "The spell is over at once, or is only seen or heard. It pays nothing for range.",
        "A lightning bolt costs 1 at 20 m.",
        "Effects and transformations",
    )
    .also(&["Range, included"]),
    Definition::new(
        "Change",
        "How great a transformation is. The number beside each is its mana.",
        "A new eye colour is minor, for 0, and a new body drastic, for 6.",
        "Effects and transformations",
    )
    .also(&["Change > *"]),
    Definition::new(
        "Extra mana",
        "What the GM adds for a complex shape, a moving creature under Force or a change of \
         material.",
        "A statue may cost 2 more than a block.",
        "Effects and transformations",
    )
    .also(&["Extras"]),
    Definition::new(
        "Mana eased",
        "What the GM takes off a big spell for components, slow casting or side effects.",
        "An hour of chanting might ease 3.",
        "Effects and transformations",
    )
    .also(&["Eased"]),
    Definition::new(
        "Casting test",
        "The roll that makes a spell work once it has its mana. Skill and modifiers give a level, \
         which sets the dice.",
        "At level 3 you roll three dice, and the best must show 4 or more.",
        "Casting",
    )
    .also(&["Odds of the test"]),
    Definition::new(
        "Sorcery",
        "The skill that is rolled to cast a spell.",
        "Sorcery 2 rolls two dice and keeps the better.",
        "Casting",
    ),
    Definition::new(
        "Plain test",
        "The chance of passing a Sorcery test with no modifiers.",
        "It is 75% at Sorcery 2.",
        "Casting",
    ),
    Definition::new(
        "Power",
        "Mana beyond the cost, in a spell that works against something. It is harder to resist, \
         but each 3 costs a die, or each 5 in a ritual.",
        "A spell that costs 4 and holds 8 has power 4.",
        "Casting",
    )
    .also(&["Power *"]),
    Definition::new(
        "Much mana",
        "A spell that holds a great deal of mana loses dice from its test.",
        "By the usual reading, 10 mana costs one die and 15 costs two.",
        "Casting",
    )
    .also(&["Casting test > * mana"]),
    Definition::new(
        "Prelearned",
        "A spell that you have practised, which gains a die. Any other can still be improvised.",
        "Two dice become three.",
        "Casting",
    )
    .also(&["Prelearned spells", "Prelearned spells > *"]),
    Definition::new(
        "Within your skill",
        "You gain a die if no sub-element’s level is above the skill that you roll.",
        "Sorcery 2 gains it for a level 2 sub-element, but not for level 3.",
        "Casting",
    ),
    Definition::new(
        "Complex",
        "A spell of three or four parts loses a die, and one of five or more loses two.",
        "Three sub-elements turn three dice into two.",
        "Casting",
    ),
    Definition::new(
        "Further parts",
        "Parts that the GM counts beyond the sub-elements, for doing several things or for an \
         extreme size, range or duration.",
        "Two sub-elements and one further part are complex.",
        "Casting",
    ),
    Definition::new(
        "Hindrance",
        "Dice lost because you cannot speak or gesture freely: 1 or 2.",
        "Bound and gagged, you lose 2.",
        "Casting",
    )
    .also(&["Hindered", "Hindrance was"]),
    Definition::new(
        "Rare components",
        "Dice won back by rare ingredients, up to those lost for power and mana.",
        "A dragon’s scale might win back 2.",
        "Casting",
    )
    .also(&["Components were"]),
    Definition::new(
        "Modifier",
        "Dice that the GM adds to this one test, or takes from it.",
        "A rocking boat might be −1.",
        "Casting",
    )
    .also(&["Modifier was"]),
    Definition::new(
        "Target",
        "The number that a roll must reach. In a test it is 4, unless the GM says otherwise.",
        "With a target of 5, a best die of 4 fails.",
        "Casting",
    )
    .also(&["Target was"]),
    Definition::new(
        "It is an attack",
        "What the spell creates is meant to hit someone, so it can be dodged, and fire or \
         lightning does damage.",
        "Clear it for a flame that only lights a torch.",
        "Casting",
    ),
    Definition::new(
        "30 dice",
        "The app rolls no more than 30 dice in a test.",
        "Level 40 is rolled as level 30.",
        "The standard test",
    ),
    Definition::new(
        "Will-power",
        "How well someone resists a spell’s power, from −2 to 2. Leave a target’s blank if it is \
         secret, and the chance ignores it.",
        "Will-power 0 resists half the time with no power in the spell, and one time in eight \
         against power 2.",
        "Resisting and dodging",
    )
    .also(&["Target’s will-power", "Will-power was", "Will-power test"]),
    Definition::new(
        "Dodge",
        "A target’s level at getting out of the way, if the GM wants an attack to roll to hit. \
         Our rule sets it against the caster’s skill.",
        "Dodge 1 escapes Sorcery 2 one time in four.",
        "Resisting and dodging",
    )
    .also(&["Target’s dodge", "Dodge was", "Dodge test"]),
    Definition::new(
        "Opposed test",
        "A test of one level against another. It starts from one die, and each level between them \
         adds another.",
        "Two levels behind, you keep the worst of three dice.",
        "Resisting and dodging",
    ),
    Definition::new(
        "Dice to draw",
        "The dice that you roll for mana. A 1 gives none, a 6 gives two and the rest give one, \
         but too many sixes leak.",
        "1, 3, 4 and 6 give 4 mana.",
        "Drawing mana",
    )
    .also(&["Dice for the pool"]),
    Definition::new(
        "Mana Control",
        "The skill of handling mana. It is the most sixes that you can safely draw, and is tested \
         to keep hold of the pool.",
        "With 2, a third six is a leak.",
        "Drawing mana",
    ),
    Definition::new(
        "Area",
        "How much mana there is where you stand. It limits the dice in a draw, and a wild place \
         forces more on you.",
        "By the book, a normal area allows 5 dice.",
        "Drawing mana",
    )
    .also(&["Area > *"]),
    Definition::new(
        "Most dice here",
        "The most dice that this place allows in one draw.",
        "At 0, only the pool or an artifact can feed a spell.",
        "Drawing mana",
    ),
    Definition::new(
        "Forced dice",
        "Dice that a place adds to every draw, whether you want them or not.",
        "With 3 forced, asking for 2 rolls 5.",
        "Drawing mana",
    ),
    Definition::new(
        "Leak risk to accept, in %",
        "The greatest chance of a leak that a suggestion may have.",
        "At 5, a draw that leaks 6% of the time is not suggested.",
        "Drawing mana",
    ),
    Definition::new(
        "Pool",
        "Mana that you have drawn and not yet spent. It has no maximum and never refills, and \
         holding it is a risk.",
        "Draw for two turns, then spend it all on one great spell.",
        "Holding mana",
    )
    .also(&["Mana in the pool", "Pool now"]),
    Definition::new(
        "From the pool",
        "The mana that you put into the spell before drawing. Left blank, it is as much of the \
         cost as the pool can pay.",
        "Put 6 into a spell that costs 4 to be sure of power 2.",
        "Holding mana",
    ),
    Definition::new(
        "Concentrating",
        "While you attend to nothing but your pool, it needs no test each minute.",
        "You can wait in ambush with 8 mana, but notice little.",
        "Holding mana",
    )
    .also(&["Concentrating on it, so no tests"]),
    Definition::new(
        "Leak",
        "Mana that escapes through you. You lose the spell and the pool, and may be dazed or \
         wounded.",
        "With Mana Control 2, five dice leak 3.5% of the time.",
        "Leaks and rejection",
    )
    .also(&["Leak chance", "Leak on * dice"]),
    Definition::new(
        "Disoriented",
        "You are dazed by a leak, and may black out briefly. The GM says what it costs you.",
        "Clear it when the GM says that your head has cleared.",
        "Leaks and rejection",
    ),
    Definition::new(
        "Rejection",
        "A leak’s lingering harm, which makes drawing harder. Each point has a die a day, and \
         ends on a 1.",
        "By the usual reading, rejection 1 makes Mana Control 2 draw as 1.",
        "Leaks and rejection",
    ),
    Definition::new(
        "Internal damage",
        "Wounds from a leak, up to the mana that leaked. Nature magic heals them.",
        "A leak of 6 does from 0 to 6.",
        "Leaks and rejection",
    ),
    Definition::new(
        "Heal my own damage",
        "Turns this healing on your own internal damage rather than on someone else.",
        "Tick it to use a Touch healing on yourself.",
        "Leaks and rejection",
    ),
    Definition::new(
        "Draw from",
        "Where the mana comes from: the area, an artifact, or a source that one magic can reach.",
        "Beside a bonfire, Elemental may allow more dice.",
        "Sources and artifacts",
    )
    .also(&["Draw from > *"]),
    Definition::new(
        "It raises the limit by",
        "The further dice that the GM allows for drawing with this magic.",
        "With 3 more, a limit of 5 becomes 8.",
        "Sources and artifacts",
    ),
    Definition::new(
        "Sacrifice",
        "The size of what is killed to feed one Dark draw. Each step of size allows 10 more dice.",
        "A rat allows 20 more.",
        "Sources and artifacts",
    )
    .also(&["Sacrifice > *"]),
    Definition::new(
        "Artifact",
        "An object that keeps mana safely, up to what it can hold. You draw from it with any \
         number of dice, and refill it with Mana Storing.",
        "A staff with 6 mana feeds a spell in a barren place.",
        "Sources and artifacts",
    )
    .also(&["Mana in it", "It can hold", "Store it in", "Store it in > *"]),
    Definition::new(
        "Must be tapped with Primal",
        "This artifact gives its mana only to Primal magic and a Mana Control test, and not to \
         dice.",
        "Tap it for 3, and a passed test puts 3 in the pool.",
        "Sources and artifacts",
    ),
    Definition::new(
        "Mana to drain or tap",
        "The mana that the GM lets you take from a spell, an enchantment or an artifact.",
        "If you fail the test, that mana leaks with your pool.",
        "Sources and artifacts",
    ),
    Definition::new(
        "Interrupt",
        "A quick defence that can be cast out of turn, as often as you need.",
        "You can counter three spells in one turn.",
        "Counterspells",
    )
    .also(&["A defensive interrupt", "Interrupt > *"]),
    Definition::new(
        "Mana in their spell",
        "The mana in the spell that you are blasting, if you know it. Yours must hold more.",
        "Against 6, your spell costs 7.",
        "Counterspells",
    )
    .also(&["Their mana", "More than their spell"]),
    Definition::new(
        "Mana in the drained spell",
        "The mana that the spell which you drained had. You draw a die for each.",
        "A spell of 5 gives five dice, and their risk.",
        "Counterspells",
    ),
    Definition::new(
        "As a ritual",
        "Casting slowly, at a minute for each mana, with little danger and more dice.",
        "A spell of 12 mana takes 12 minutes.",
        "Rituals",
    ),
    Definition::new(
        "Ritual",
        "The skill of slow casting, which adds its level to a ritual’s test.",
        "Sorcery 2 and Ritual 1 roll three dice.",
        "Rituals",
    ),
    Definition::new(
        "Mana to raise",
        "All the mana that the ritual will gather. Left blank, it is the cost.",
        "Raise 10 for a spell that costs 6 to have 4 to spare.",
        "Rituals",
    ),
    Definition::new(
        "Assistants",
        "The Ritual levels of everyone who helps, added together. Each is a die.",
        "Helpers with 1 and 2 add three dice.",
        "Rituals",
    )
    .also(&["Assistants’ Ritual, summed"]),
    Definition::new(
        "Mana here for a ritual",
        "The most mana that the GM says this place can give one ritual.",
        "With 12, a ritual of 20 needs a sacrifice or an artifact.",
        "Rituals",
    ),
    Definition::new(
        "Innate Control",
        "The skill that is rolled for an inborn power, in place of Sorcery.",
        "A gorgon’s gaze rolls Innate Control.",
        "Innate powers",
    ),
    Definition::new(
        "Levels",
        "All the levels in a caster’s skills, magics and innate powers. Counting them against a \
         budget is our own rule.",
        "Sorcery 2, Mana Control 2 and Mind 3 make 7.",
        "Making a caster",
    )
    .also(&["Levels > *"]),
]);
