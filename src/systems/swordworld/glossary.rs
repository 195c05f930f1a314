//! Sword World's words, for the fields, chips and ledger lines that explain themselves.

use crate::play::{Definition, Glossary};

pub(super) const GLOSSARY: Glossary = Glossary(&[
    Definition::new(
        "Card",
        "A spell with fixed figures. Nothing is built from parts: you pick a card that your \
         levels grant, and cast it.",
        "Energy Bolt is a level 1 Sorcerer card that costs 5 MP.",
        "Classes",
    )
    .also(&[
        "The card",
        "Your cards",
        "Spell list",
        "Cards of",
        "Cards at",
        "Cards for",
        "Cards * > *",
    ]),
    Definition::new(
        "Class",
        "A kind of training. Five classes cast spells, each from its own cards, and you may have \
         levels in several.",
        "A Sorcerer 3 and Priest 2 casts from both lists.",
        "Classes",
    )
    .also(&["Classes"]),
    Definition::new(
        "Level",
        "How far you have come in a class. It grants every card of that class up to that level, \
         and adds to Magic Power.",
        "At Sorcerer 3 you have the Sorcerer cards of levels 1, 2 and 3.",
        "Classes",
    )
    .also(&["* level"]),
    Definition::new(
        "Sorcerer",
        "Casts Truespeech, which is mostly attacks. It needs a voice, free arms and an Implement, \
         and armour hinders it.",
        "Energy Bolt and Sleep are Sorcerer cards.",
        "Classes",
    )
    .also(&["Truespeech"]),
    Definition::new(
        "Conjurer",
        "Casts Spiritualism, which strengthens people and things. It needs a voice, free arms and \
         an Implement, and armour hinders it.",
        "Protection and Create Golem are Conjurer cards.",
        "Classes",
    )
    .also(&["Spiritualism"]),
    Definition::new(
        "Priest",
        "Casts Divine Magic, which heals and blesses. It needs a voice and a Holy Symbol, and \
         works in any armour.",
        "Cure Wounds is a Priest card.",
        "Classes",
    )
    .also(&["Divine"]),
    Definition::new(
        "Fairy Tamer",
        "Casts Fairy Magic by calling fairies from Gems. It needs a voice and enough Gems, and \
         metal armour hinders it.",
        "Healing Water is a Fairy Tamer card.",
        "Classes",
    )
    .also(&["Fairy"]),
    Definition::new(
        "Artificer",
        "Casts Magitech, which makes gadgets and magic bullets. It needs a voice and a \
         Magisphere, and works in any armour.",
        "Solid Bullet is an Artificer card.",
        "Classes",
    )
    .also(&["Magitech"]),
    Definition::new(
        "Race",
        "Your people. For casting it matters only for Tabbits, Runefolk and Nightmares.",
        "An Elf or a Dwarf may take any class.",
        "Classes",
    )
    .also(&["Race > *"]),
    Definition::new(
        "Tabbit",
        "One of the rabbit folk, who cannot be Priests. Divine Magic still works on them.",
        "A Tabbit may be a Sorcerer, and may be healed by a Priest.",
        "Classes",
    ),
    Definition::new(
        "Runefolk",
        "One of a made people, who cannot be Priests or Fairy Tamers. Those magics still work on \
         them.",
        "A Runefolk may be an Artificer.",
        "Classes",
    ),
    Definition::new(
        "Nightmare",
        "One of a horned people who can take an Alternate Form, in which casting is easier.",
        "A Nightmare Sorcerer can cast while gagged, once transformed.",
        "Classes",
    ),
    Definition::new(
        "Experience",
        "The points (XP) that buy class levels. A level costs more the higher it is.",
        "Sorcerer 2 takes 2,000 XP in all, and Sorcerer 3 takes 3,500.",
        "Experience",
    )
    .also(&["XP", "Experience > *", "Build tally"]),
    Definition::new(
        "Strength",
        "How far along a new caster is. It sets the experience that they may spend.",
        "A Novice Wizard has level 2 cards, and a Master has level 6.",
        "Experience",
    )
    .also(&["Strength > *"]),
    Definition::new(
        "Highest other class",
        "Your best level in a class that is not listed here. It counts towards Willpower and \
         Fortitude.",
        "A Fighter 5 who is a Priest 2 puts 5 here.",
        "Experience",
    ),
    Definition::new(
        "Abilities",
        "Your natural gifts. Each gives a bonus of a sixth of its score, rounded down, and the \
         other figures are worked out from them.",
        "Scores of 12 to 17 all give a bonus of 2.",
        "Abilities",
    )
    .also(&["Figures"]),
    Definition::new(
        "Intelligence",
        "The ability behind all magic. A sixth of it, rounded down, adds to Magic Power.",
        "Intelligence 15 adds 2.",
        "Abilities",
    )
    .also(&["Intelligence bonus"]),
    Definition::new(
        "Spirit",
        "Strength of mind. Each point is 1 MP, and a sixth of it adds to Willpower.",
        "Spirit 15 gives 15 MP, and adds 2 to Willpower.",
        "Abilities",
    )
    .also(&["Spirit bonus"]),
    Definition::new(
        "Vitality",
        "Bodily toughness. A sixth of it adds to Fortitude.",
        "Vitality 12 adds 2.",
        "Abilities",
    )
    .also(&["Vitality bonus"]),
    Definition::new(
        "Dexterity",
        "Steadiness of hand. A sixth of it adds to a shot with a gun.",
        "Dexterity 18 adds 3.",
        "Abilities",
    ),
    Definition::new(
        "Highest level",
        "Your best level in any one class, magic or not.",
        "For a Sorcerer 3 and Priest 2, it is 3.",
        "Abilities",
    ),
    Definition::new(
        "From the sheet",
        "A figure that you typed or imported, in place of the one that the app works out. Clear \
         it to go back.",
        "With a ring that adds 2 MP, type 32 in place of 30.",
        "Abilities",
    ),
    Definition::new(
        "Maximum MP",
        "The MP that you have when rested: your Spirit, and 3 for every level in a magic class.",
        "Spirit 15 and five levels make 30.",
        "Abilities",
    )
    .also(&["3 for each caster level"]),
    Definition::new(
        "MP",
        "Magic points, which every spell spends. They come back with rest.",
        "With 30 MP you can cast a 5 MP card six times.",
        "MP and mako stones",
    )
    .also(&["MP now", "MP left", "MP on the card", "MP and rest"]),
    Definition::new(
        "Cost",
        "The MP that this cast takes, after any feats. You pay before you roll, even if the spell \
         then fails.",
        "A 5 MP card cast at two targets costs 10.",
        "MP and mako stones",
    ),
    Definition::new(
        "MP to spend",
        "Some cards leave their cost to you, between a least and a most.",
        "A card marked 4+ costs at least 4 MP.",
        "MP and mako stones",
    )
    .also(&["MP up to, 0 for a fixed cost", "More MP, by your choice"]),
    Definition::new(
        "Your own MP",
        "The part of the cost that is left for you once a mako stone has paid.",
        "Of a cost of 10, a 3-point stone leaves 7.",
        "MP and mako stones",
    ),
    Definition::new(
        "Mako stone",
        "A crystal that holds MP. One stone may pay some or all of a cast. It never refills, and \
         shatters when it is empty.",
        "A 5-point stone pays for a 3 MP card, and has 2 left.",
        "MP and mako stones",
    )
    .also(&[
        "Mako stones",
        "Pay from a mako stone",
        "*-point stone",
        "From the mako stone",
        "Most to take from it",
        "Points left",
        "Points in a new stone",
    ]),
    Definition::new(
        "Hours of rest",
        "How long you rest. The house rules say how many hours bring back all your MP, and a \
         shorter rest gives its share.",
        "Resting for half that time brings back half your maximum.",
        "MP and mako stones",
    ),
    Definition::new(
        "Never below nothing",
        "A cost, a Magic Power or a sum added to damage stops at 0.",
        "A cost of 1 with an adjustment of −3 is 0.",
        "MP and mako stones",
    ),
    Definition::new(
        "Rounds to cast",
        "How many 10-second rounds the casting takes. Most cards take one.",
        "A card that takes 360 rounds moves the clock on by an hour.",
        "MP and mako stones",
    ),
    Definition::new(
        "Check",
        "Two six-sided dice plus your Magic Power, less any armour penalty. Its total is what \
         targets must reach to resist.",
        "Magic Power 5 and dice of 6 and 3 make 14.",
        "The check",
    ),
    Definition::new(
        "Magic Power",
        "Your level in the card’s class plus your Intelligence bonus. It adds to the check, and \
         to damage and healing.",
        "A Sorcerer 3 with Intelligence 15 has Magic Power 5.",
        "The check",
    )
    .also(&["* Magic Power"]),
    Definition::new(
        "Double 1",
        "Both dice show 1, and the check fails whatever your bonus. The MP is lost, but it can \
         earn you 50 XP.",
        "It comes up once in 36 checks.",
        "The check",
    )
    .also(&["Double 1 chance", "Double 1s", "XP from them"]),
    Definition::new(
        "Chance",
        "How likely the first target is to take the full effect. It shows a dash while their \
         figure is secret.",
        "Magic Power 5 against resistance 4 is 55.5%.",
        "The check",
    )
    .also(&["Chance by *"]),
    Definition::new(
        "Added to the check",
        "A bonus that the card itself gives to its check or its shot.",
        "Burst Shot adds 2 to the shot.",
        "The check",
    )
    .also(&["Check > The card"]),
    Definition::new(
        "Modifier",
        "Anything else that the GM adds to the check or takes from it. It lasts for one check.",
        "A modifier of −2 turns a total of 14 into 12.",
        "The check",
    )
    .also(&["Modifier to the check", "Modifier was"]),
    Definition::new(
        "Action",
        "What the casting takes of your round: the one Major Action, a Minor one, or a Minor one \
         that enchants a bullet.",
        "You can cast a Minor card and a Major card in one round.",
        "The check",
    ),
    Definition::new(
        "Major Action",
        "The one main thing that you do in a round. The next one moves the clock on.",
        "Casting Energy Bolt, firing and reloading are each Major.",
        "The check",
    )
    .also(&["Action > Major"]),
    Definition::new(
        "Minor Action",
        "A quick spell that needs no check. Anyone who resists it has only to reach 0.",
        "Targeting Sight works as soon as its MP is paid.",
        "The check",
    )
    .also(&["Action > Minor"]),
    Definition::new(
        "Armour",
        "What you wear. Hard Leather and metal take points off some classes’ checks, and other \
         armour takes none.",
        "A Priest casts in plate with no penalty.",
        "Armour",
    )
    .also(&["Armour > None or other"]),
    Definition::new(
        "Hard Leather",
        "Stiff leather armour, which takes 2 off a Sorcerer’s or Conjurer’s check.",
        "Magic Power 5 rolls two dice plus 3.",
        "Armour",
    ),
    Definition::new(
        "Metal",
        "Any metal armour, which takes 4 off a Sorcerer’s, Conjurer’s or Fairy Tamer’s check.",
        "Magic Power 5 rolls two dice plus 1.",
        "Armour",
    ),
    Definition::new(
        "Target resistance",
        "The bonus that a target adds to two dice. They resist if they equal or beat your total. \
         Leave it blank if the GM keeps it secret.",
        "Against your 14, a target with 4 needs 10 on the dice.",
        "Resisting",
    )
    .also(&["Own resistance", "Resistance was", "Resistance", "Chance by resistance"]),
    Definition::new(
        "Willpower",
        "The bonus for resisting most spells: your highest level plus your Spirit bonus.",
        "Level 3 and Spirit 15 make 5.",
        "Resisting",
    ),
    Definition::new(
        "Fortitude",
        "The bonus for resisting spells that attack the body: your highest level plus your \
         Vitality bonus.",
        "Level 3 and Vitality 12 make 5.",
        "Resisting",
    ),
    Definition::new(
        "Resisted with",
        "Whether targets roll Willpower or Fortitude against this card.",
        "Sleep is resisted with Willpower.",
        "Resisting",
    ),
    Definition::new(
        "When resisted",
        "What is left of the spell for a target who resists it.",
        "A resisted Energy Bolt still does half its damage.",
        "Resisting",
    )
    .also(&["What does resisting do?"]),
    Definition::new(
        "Unknown",
        "The card does not say what resisting does, so the app asks you, or leaves it to the GM.",
        "Choose Half if your book says that it is halved.",
        "Resisting",
    )
    .also(&["When resisted > Unknown"]),
    Definition::new(
        "Half",
        "A target who resists takes half, rounded up, and there are no criticals.",
        "A roll worth 15 does 8.",
        "Resisting",
    )
    .also(&["Halved"]),
    Definition::new(
        "Negates",
        "A target who resists is not affected at all.",
        "A resisted Sleep does nothing.",
        "Resisting",
    ),
    Definition::new(
        "Shortened",
        "A target who resists is affected only briefly. Here that is one round.",
        "An 18-round spell lasts for 1.",
        "Resisting",
    ),
    Definition::new(
        "Cannot be resisted",
        "Nobody rolls against it, so only your own double 1 stops it.",
        "Field Protection covers everyone whom you choose.",
        "Resisting",
    )
    .also(&["Cannot"]),
    Definition::new(
        "Willing only",
        "It works on anyone who accepts it, and on nobody else.",
        "An ally takes Protection with no roll.",
        "Resisting",
    )
    .also(&["Optional"]),
    Definition::new(
        "No resistance",
        "The card is not cast at anyone who could resist it.",
        "Light is cast at a place.",
        "Resisting",
    )
    .also(&["When resisted > None", "What does resisting do? > None"]),
    Definition::new(
        "Waives resistance",
        "Anyone may accept a spell without rolling. Your check then fails only on a double 1.",
        "An ally lets your Sleep take effect.",
        "Resisting",
    )
    .also(&["Nobody resists"]),
    Definition::new(
        "Resist a spell",
        "Your own roll against someone else’s spell. You resist if you equal or beat their total.",
        "Against 13, Willpower 5 needs 8 on the dice.",
        "Resisting",
    )
    .also(&["Their total", "Their total was"]),
    Definition::new(
        "Full effect",
        "What a target takes when they fail to resist.",
        "Energy Bolt in full can score a critical.",
        "Resisting",
    )
    .also(&["It took full effect", "In full"]),
    Definition::new(
        "Effect",
        "Whether the card takes hit points away, gives them back, or does something else.",
        "Energy Bolt is Damage, and Sleep is Other.",
        "Power rolls",
    ),
    Definition::new(
        "Damage",
        "The card takes hit points away, by a Power roll plus your Magic Power.",
        "Power 10, dice of 7 and Magic Power 5 do 8.",
        "Power rolls",
    )
    .also(&["Effect > Damage"]),
    Definition::new(
        "Healing",
        "The card gives hit points back. It never scores a critical.",
        "Power 10, dice of 10 and Magic Power 4 heal 9.",
        "Power rolls",
    )
    .also(&["Effect > Healing"]),
    Definition::new(
        "Other effect",
        "The card neither harms nor heals, so it has no Power roll.",
        "Sleep puts its target to sleep.",
        "Power rolls",
    )
    .also(&["Effect > Other"]),
    Definition::new(
        "Power",
        "The row of the Power table that two dice are read on. A higher row gives more, and a \
         double 1 gives nothing.",
        "Dice of 7 give 3 at Power 10, and 5 at Power 20.",
        "Power rolls",
    ),
    Definition::new(
        "Critical",
        "Power dice that show this much or more are rolled again and added, as often as it \
         happens.",
        "At Power 20, dice of 10 and then 7 give 8 + 5.",
        "Power rolls",
    )
    .also(&["Critical, 13 for none"]),
    Definition::new(
        "Added to damage",
        "What goes on top of the Power roll: Magic Power, and any lasting bonus to damage.",
        "Magic Power 5 and a bonus of 2 add 7.",
        "Power rolls",
    ),
    Definition::new(
        "Added to the amount",
        "What the card itself adds to its damage or healing, beside Magic Power.",
        "Basic Healing heals Magic Power + 4.",
        "Power rolls",
    )
    .also(&["Added to damage > The card"]),
    Definition::new(
        "Type",
        "The kind of damage or effect. Some wards and creatures stop only one kind, which the GM applies.",
        "Fireball’s type is fire.",
        "Power rolls",
    ),
    Definition::new(
        "Average",
        "The damage or healing to expect on one target, counting failures and resistance.",
        "An average of 6 comes to about 60 over ten casts.",
        "Power rolls",
    ),
    Definition::new(
        "Rank by",
        "Whether your cards are ranked by all that they are expected to do, or by what they do \
         for each MP.",
        "8 damage for 4 MP is 2 per MP.",
        "Power rolls",
    )
    .also(&["Rank by > *"]),
    Definition::new(
        "Metamagic",
        "Feats that make a spell do more, and multiply its cost. You can use only those that are \
         ticked on your sheet.",
        "Twice the targets at twice the range costs four times the MP.",
        "Metamagic",
    )
    .also(&["Feats you have", "* multiplier"]),
    Definition::new(
        "Metamagic/Targets",
        "Reaches a multiple of the card’s targets, for that multiple of the MP.",
        "Energy Bolt on three costs 15 MP.",
        "Metamagic",
    )
    .also(&["Targets"]),
    Definition::new(
        "Metamagic/Distance",
        "Multiplies the card’s range, and its MP by the same.",
        "30 m becomes 60 m for double the MP.",
        "Metamagic",
    )
    .also(&["Distance"]),
    Definition::new(
        "Metamagic/Time",
        "Multiplies how long the spell lasts, and its MP by the same.",
        "18 rounds become 54 for three times the MP.",
        "Metamagic",
    )
    .also(&["Time"]),
    Definition::new(
        "Metamagic/Area",
        "Widens the card’s area. The GM gives the multiplier, and says who is inside.",
        "At ×2, Fireball costs 16 MP.",
        "Metamagic",
    )
    .also(&["Metamagic > Area", "Cost > Area"]),
    Definition::new(
        "Metamagic/Accuracy",
        "Rolls the check twice and keeps the better, for double the MP.",
        "Of totals of 9 and 13, the 13 counts.",
        "Metamagic",
    )
    .also(&["Metamagic > Accuracy", "Cost > Accuracy"]),
    Definition::new(
        "Metamagic/Power Assurance",
        "Rolls Power dice of 4 or less again, once, for double the MP.",
        "Dice of 3 are thrown again, and the new throw counts.",
        "Metamagic",
    )
    .also(&["Power Assurance"]),
    Definition::new(
        "Other Metamagic",
        "Any other feat from your book that multiplies the cost. You type the multiplier.",
        "At ×3, a 5 MP card costs 15.",
        "Metamagic",
    ),
    Definition::new(
        "MP Save",
        "A feat that takes 1 MP off each card of one class, before any multiplier. A card always \
         costs at least 1.",
        "A 5 MP card on two targets costs 8.",
        "Metamagic",
    )
    .also(&["MP Save/*"]),
    Definition::new(
        "Target",
        "Whom the spell is cast at. A card reaches one unless it gives a number, and any more \
         take Metamagic/Targets.",
        "Fireball reaches five for its usual cost.",
        "Metamagic",
    )
    .also(&["Number of targets", "Put it on", "Put it on > *"]),
    Definition::new(
        "Area of a card",
        "The ground that a card covers. The GM says who stands in it.",
        "Fireball reaches up to five within a 3 m radius.",
        "Metamagic",
    )
    .also(&["Area"]),
    Definition::new(
        "Ally",
        "A friend whom you have named, so that the app can count the spells that they are under.",
        "Put Protection on Wolf, and Scene shows its rounds left.",
        "Metamagic",
    )
    .also(&["Allies", "Ally’s name"]),
    Definition::new(
        "Range",
        "How far away the target may be. The GM says who is within it.",
        "A card with 30 m reaches across a hall.",
        "Metamagic",
    ),
    Definition::new(
        "Lasting spells",
        "Spells that are still at work on someone. Their bonuses enter the rolls that they apply \
         to.",
        "Under Spell Enhance, your Magic Power is 1 higher.",
        "Lasting spells",
    )
    .also(&["Spell", "On"]),
    Definition::new(
        "Move it on by",
        "How much game time to let pass. Lasting spells count down as it does, and a round is 10 seconds.",
        "One minute takes 6 rounds off each spell.",
        "Lasting spells",
    ),
    Definition::new(
        "Duration",
        "How long a spell lasts, in rounds of 10 seconds. It ends by itself as the clock moves.",
        "18 rounds are 3 minutes.",
        "Lasting spells",
    )
    .also(&["Duration in rounds", "Rounds left", "Lasts", "Lasts > *"]),
    Definition::new(
        "Bonus",
        "What a lasting spell adds while it is at work, and to which figure. Below 0, it is a \
         penalty.",
        "Counter Magic gives +2 to Willpower.",
        "Lasting spells",
    )
    .also(&["Bonus to", "Further bonus", "Further bonus to"]),
    Definition::new(
        "Stacks with itself",
        "Whether two castings on one person add up. Usually only the best of one name counts.",
        "Two Protections still take only 1 off damage.",
        "Lasting spells",
    ),
    Definition::new(
        "Damage reduction",
        "What comes off each blow or spell that the person takes.",
        "Protection and Field Protection together turn 8 damage into 6.",
        "Lasting spells",
    )
    .also(&["Damage before reduction"]),
    Definition::new(
        "Damage dealt",
        "What is added to the damage that the person does, with spells too.",
        "With +2, an Energy Bolt for 8 does 10.",
        "Lasting spells",
    ),
    Definition::new(
        "HP each round",
        "Hit points that the person gains as each round ends, or with a minus loses.",
        "Poison Cloud’s −3 comes to 18 damage over 6 rounds.",
        "Lasting spells",
    ),
    Definition::new(
        "Weapon damage",
        "What is added to blows with a weapon. Spells and magic bullets gain nothing from it.",
        "With +1, a sword blow for 7 does 8.",
        "Lasting spells",
    ),
    Definition::new(
        "Defense",
        "What armour takes off a weapon’s damage. Spells and magic bullets ignore it.",
        "Defense 4 does nothing against a Solid Bullet.",
        "Lasting spells",
    ),
    Definition::new(
        "Other checks",
        "A bonus or penalty to the person’s checks in general. On you, it enters the casting \
         check.",
        "With −1, Magic Power 5 rolls two dice plus 4.",
        "Lasting spells",
    ),
    Definition::new(
        "Dispelling",
        "Ending a lasting spell. Your check must beat the total that cast it.",
        "A spell that was cast with 12 is dispelled by 13.",
        "Lasting spells",
    )
    .also(&["Spell to dispel", "Spell to dispel > *", "Its total, for dispelling"]),
    Definition::new(
        "Materials",
        "Things that a card uses up each time, as golem spells do. They are counted in castings.",
        "Create Golem takes one, even on a double 1.",
        "Lasting spells",
    )
    .also(&["Materials used up", "Castings", "Name, as on the card"]),
    Definition::new(
        "Stance",
        "What you hold and what hinders you. It stays set until you change it, and bars any card \
         whose needs are not met.",
        "Tick Cannot speak while you are gagged.",
        "Conditions of casting",
    ),
    Definition::new(
        "Implement",
        "A staff, ring or weapon made for casting. Sorcerers and Conjurers must hold one.",
        "One staff serves for both classes.",
        "Conditions of casting",
    )
    .also(&["Implement in hand"]),
    Definition::new(
        "Cannot speak",
        "Every class casts aloud, so this bars every card.",
        "A gagged Priest cannot heal.",
        "Conditions of casting",
    ),
    Definition::new(
        "Arms not free",
        "Sorcerers and Conjurers draw in the air, so this bars their cards. The other classes \
         need no gestures.",
        "A bound Priest can still cast.",
        "Conditions of casting",
    ),
    Definition::new(
        "Alternate Form",
        "A Nightmare’s other shape, in which they ignore armour and need no voice or gestures.",
        "They still need their Implement.",
        "Conditions of casting",
    ),
    Definition::new(
        "God",
        "The one god whom a Priest follows. Some cards are granted only to that god’s Priests.",
        "Only a Priest of Tidan has Sunlight.",
        "Priests and gods",
    )
    .also(&["Your one god", "Your one god > *", "Granted only by the god"]),
    Definition::new(
        "Holy Symbol",
        "The token of a Priest’s faith, which must be within reach to cast.",
        "It may hang at the neck or lie in a pocket.",
        "Priests and gods",
    ),
    Definition::new(
        "Worshippers pray with me",
        "The prayers of others of your faith stand in for a Holy Symbol. The GM says how many it \
         takes.",
        "A captured Priest casts with the help of fellow prisoners.",
        "Priests and gods",
    ),
    Definition::new(
        "Out of my god’s favour",
        "You have broken your god’s teachings, as the GM judges, and have lost that god’s own \
         cards.",
        "Cure Wounds still works.",
        "Priests and gods",
    ),
    Definition::new(
        "Gem",
        "A jewel through which a fairy is called. It counts if it has your contract, is worn, and \
         was cleaned within a day.",
        "Level 1 cards need 2 Gems, level 2 need 4, and higher ones 6.",
        "Fairies and Gems",
    )
    .also(&["Gems", "Gems that count", "Spare Gems"]),
    Definition::new(
        "Element",
        "The kind of fairy that a Fairy Magic card calls.",
        "Fire Bolt calls a fairy of Fire.",
        "Fairies and Gems",
    ),
    Definition::new(
        "Contract",
        "An hour’s bargain with a fairy, which ties it to one Gem. Each must be of a different \
         element.",
        "A level 1 Fairy Tamer may hold two, usually Wind and Light.",
        "Fairies and Gems",
    )
    .also(&["Make a contract", "Make a contract > *"]),
    Definition::new(
        "Where a Gem is",
        "Only a Gem that you wear counts. One in a pack, another Tamer’s, or loot that the GM has \
         not approved does not.",
        "With one of 4 Gems in your pack, you cannot cast level 2 cards.",
        "Fairies and Gems",
    )
    .also(&["This Gem is", "This Gem is > *"]),
    Definition::new(
        "Accessory slots",
        "The places on you for worn things. Each holds one Gem, one Gem Box or one Magisphere.",
        "Four slots hold a Magisphere and three Gems.",
        "Fairies and Gems",
    )
    .also(&["Slots for Gems and Magispheres"]),
    Definition::new(
        "Gem Box",
        "A case that lets all your Gems count as worn, in one accessory slot.",
        "With it, one free slot is enough for six Gems.",
        "Fairies and Gems",
    ),
    Definition::new(
        "Magisphere",
        "The device that Magitech works through, worn in an accessory slot. Some cards need one \
         of a given size.",
        "Solid Bullet needs a small one.",
        "Magispheres",
    )
    .also(&["* Magisphere", "Magisphere > *"]),
    Definition::new(
        "Bullet",
        "A spell that is cast into a loaded gun with no check, and must be fired in the same \
         round.",
        "Cast Solid Bullet, then tap Fire.",
        "Guns and bullets",
    )
    .also(&["Action > Bullet"]),
    Definition::new(
        "Marksman",
        "The class for shooting. Its level and your Dexterity bonus add to the two dice of a \
         shot.",
        "Marksman 3 and Dexterity 12 shoot at two dice plus 5.",
        "Guns and bullets",
    )
    .also(&["Marksman level and Dexterity bonus"]),
    Definition::new(
        "Accuracy",
        "The check to hit with a weapon or a bullet.",
        "With +1, a shot of 13 counts as 14.",
        "Guns and bullets",
    ),
    Definition::new(
        "Evasion",
        "The total that a shot must beat. It is a whole total, not a bonus. Leave it blank if the \
         GM keeps it secret.",
        "A shot of 13 misses Evasion 13, and 14 hits.",
        "Guns and bullets",
    )
    .also(&["Target’s Evasion", "Own Evasion", "Evasion was", "Chance by Evasion", "Dodge"]),
    Definition::new(
        "Added to the gun’s critical",
        "How a bullet spell changes the gun’s critical. Lower is better.",
        "With −1, a gun with critical 10 scores one on 9.",
        "Guns and bullets",
    ),
    Definition::new(
        "Gun",
        "What fires a bullet spell, and sets its critical. Each shot spends a bullet, and \
         reloading takes a Major Action.",
        "A magazine of 3 gives three shots between reloads.",
        "Guns and bullets",
    )
    .also(&["Guns", "Magazine", "Loaded", "Spare bullets"]),
    Definition::new(
        "Gamels",
        "Money, written G. Once you type what you have, what you buy here is paid for from it.",
        "An Implement takes 100 G from your purse.",
        "Prices",
    )
    .also(&["Gamels (G)", "Purse", "Price", "Price of a plain one", "What to buy"]),
]);
