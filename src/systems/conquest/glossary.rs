//! Every term, option and ledger line that a Conquest player meets, by the topic that says more.

use crate::play::{Definition, Glossary};

pub(super) const GLOSSARY: Glossary = Glossary(&[
    Definition::new(
        "Mana",
        "The energy that spells are paid for with. Everyone has a pool of it, which rest refills.",
        "A spell of 25 Mana takes a pool of 60 down to 35.",
        "Casters and Mana",
    )
    .also(&["Mana now", "Mana and Fatigue"]),
    Definition::new(
        "Maximum Mana",
        "The most Mana that someone can hold: a quarter of Reasoning + Willpower + Wyrding, \
         unless you type it. A mage can raise it over time.",
        "Three attributes of 60 give 45 Mana.",
        "Casters and Mana",
    )
    .also(&["Mana at creation", "Mana gained since", "Gained since creation"]),
    Definition::new(
        "Mage-gift",
        "The talent without which nobody can cast. It is bought when a character is made, or \
         granted by the GM.",
        "A fighter without it can still give Mana to a ritual.",
        "Casters and Mana",
    )
    .also(&["Has the Mage-gift"]),
    Definition::new(
        "Reasoning",
        "An attribute that counts towards Mana.",
        "Each 4 points give 1 Mana.",
        "Casters and Mana",
    ),
    Definition::new(
        "Willpower",
        "An attribute that counts towards Mana, Fatigue and Resistance.",
        "Willpower 60 gives 30 Fatigue.",
        "Casters and Mana",
    ),
    Definition::new(
        "Wyrding",
        "An attribute that counts towards Mana. Its modifier, from your character sheet, is added \
         to Resistance.",
        "A modifier of +5 turns a Resistance of 20 into 25.",
        "Casters and Mana",
    )
    .also(&["Wyrding modifier"]),
    Definition::new(
        "Intuition",
        "An attribute that counts towards Resistance.",
        "Intuition 40 and Willpower 60 give a Resistance of 25.",
        "Casters and Mana",
    ),
    Definition::new(
        "Typed figure",
        "A figure that you typed in place of the one that the attributes give. Clear it to use \
         them.",
        "With 60 typed for Mana, Reasoning no longer changes it.",
        "Casters and Mana",
    )
    .also(&["As typed"]),
    Definition::new(
        "Rounding",
        "The line divides the total so far, and rounds as it says.",
        "181 ÷ 4, rounded down, is 45.",
        "Casters and Mana",
    )
    .also(&["Rounded down", "Rounded up"]),
    Definition::new(
        "No less than nothing",
        "A cost or a pool stops at 0, whatever is taken off it.",
        "A cost of 5 less 8 is 0.",
        "Casters and Mana",
    ),
    Definition::new(
        "Skill points",
        "All your magical skills added together. The magic chapter prices no skills, so this \
         count and its budgets are house rules.",
        "Creation 50 and Fire 15 are 65 points.",
        "Making a caster",
    )
    .also(&["Other skills"]),
    Definition::new(
        "Best skills",
        "The Technique and the Matrix that you are best at. Spells that use both are your surest.",
        "Creation 55 and Fire 15 add 70 to a fire spell’s roll.",
        "Making a caster",
    )
    .also(&["Best Technique", "Best Matrix", "Skill in *"]),
    Definition::new(
        "Cost",
        "The Mana that a spell takes: its Matrixes times its Technique, plus area, range, \
         duration and dice, less components.",
        "Fire 3 × Creation 4, with 13 for the rest, is 25 Mana.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Technique",
        "What a spell does to its Matrix. It multiplies the Matrix’s Mana, and your skill in it \
         adds to the roll.",
        "Fire costs 12 Mana to create, but 6 to control.",
        "Cost and Techniques",
    )
    .also(&["Techniques"]),
    Definition::new(
        "Creation",
        "Makes something that was not there. It multiplies the Matrixes by 4.",
        "Creation of Fire throws a flame from an empty hand.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Destruction",
        "Removes or breaks something. It multiplies the Matrixes by 3.",
        "Destruction of Earth crumbles a lock.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Imbue",
        "Puts a quality or a power into a creature or an object. It multiplies the Matrixes by 3.",
        "Imbue with Fire makes a sword burn.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Control",
        "Moves or commands something that is already there. It multiplies the Matrixes by 2.",
        "Control of Water parts a stream.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Transformation",
        "Changes something’s shape or state. It multiplies the Matrixes by 2.",
        "Transformation of Flesh closes a wound.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Perception",
        "Senses something without changing it. It leaves the Matrixes at their own price.",
        "Perception of Mind reads thoughts.",
        "Cost and Techniques",
    ),
    Definition::new(
        "Further Techniques",
        "If your house rules allow several Techniques in a spell, their multipliers are added and \
         the lowest skill is rolled.",
        "Creation and Control together multiply by 6.",
        "Cost and Techniques",
    )
    .also(&["Lowest Technique", "Cost > * + *"]),
    Definition::new(
        "Matrix",
        "What a spell works on. Each has a price in Mana, and your skill in it adds to the roll. \
         Those drawn faintly do not combine with the ones chosen.",
        "Air and Fire together make lightning, for 3 + 3 Mana.",
        "Matrixes",
    )
    .also(&["Matrixes"]),
    Definition::new(
        "Air",
        "Wind and gases, from fresh air to deadly fumes. It costs 3 Mana.",
        "Control of Air fills a sail.",
        "Matrixes",
    ),
    Definition::new(
        "Earth",
        "Soil, clay, stone, glass, metal and gems. It costs 3 Mana.",
        "Creation of Earth raises a wall.",
        "Matrixes",
    ),
    Definition::new(
        "Fire",
        "Light, heat and cold. It costs 3 Mana.",
        "Destruction of Fire makes darkness.",
        "Matrixes",
    ),
    Definition::new(
        "Water",
        "Liquids, from drinking water to acids and poisons. It costs 3 Mana.",
        "Creation of Water brings rain.",
        "Matrixes",
    ),
    Definition::new(
        "Force",
        "Unseen pushes and barriers. It also makes an element or an image solid, or moves it. It \
         costs 3 Mana.",
        "Creation of Force makes a shield.",
        "Matrixes",
    ),
    Definition::new(
        "Imagery",
        "How things look, sound and smell. It costs 2 Mana.",
        "Destruction of Imagery makes someone invisible.",
        "Matrixes",
    ),
    Definition::new(
        "Flesh",
        "The bodies of people and animals. It costs 4 Mana.",
        "Imbue with Flesh lends strength.",
        "Matrixes",
    ),
    Definition::new(
        "Plant",
        "Whatever grows, from algae to trees. It costs 4 Mana.",
        "Control of Plant makes roots seize a foe.",
        "Matrixes",
    ),
    Definition::new(
        "Mind",
        "Thoughts, feelings and memories. It combines with no other Matrix, and costs 5 Mana.",
        "Control of Mind puts a guard to sleep.",
        "Matrixes",
    ),
    Definition::new(
        "Spirit",
        "The spirits of animals, of the dead and of greater beings. It costs 8 Mana.",
        "Perception of Spirit hears a ghost.",
        "Matrixes",
    ),
    Definition::new(
        "Dimensional",
        "Other planes, time and chance. It costs 10 Mana.",
        "With Imagery, it shows the past.",
        "Matrixes",
    ),
    Definition::new(
        "Force, for touch",
        "An image that can be touched needs Force, so the spell buys that Matrix too.",
        "A solid illusion pays 2 for Imagery and 3 for Force.",
        "Combining Matrixes",
    ),
    Definition::new(
        "Form",
        "How strong a kind of the Matrix the spell uses, in four grades. By default they give \
         all, a half, a third and a quarter of the area paid for.",
        "Stone is Earth’s third grade, so 10 feet of it are paid for as 30.",
        "Grades of form",
    )
    .also(&["* form", "* form > *"]),
    Definition::new(
        "Area",
        "How much the spell affects, measured in one way only. A size between two rows of the \
         table pays for the higher.",
        "One creature, 50 lb and 5 feet across each cost 2 Mana.",
        "Area",
    ),
    Definition::new(
        "Self",
        "The spell affects only you, which is the cheapest area. You do not resist it unless it \
         harms you.",
        "A shield around yourself is a spell on Self.",
        "Area",
    )
    .also(&["Cost > Self*"]),
    Definition::new(
        "Creatures",
        "The spell affects that many creatures. Up to ten, each costs 2 Mana at the first grade \
         of form.",
        "Three goblins cost 6 Mana, or 12 at the second grade.",
        "Area",
    )
    .also(&["Cost > * creature*"]),
    Definition::new(
        "Weight",
        "The spell affects an object of up to that many pounds.",
        "A chest of 100 lb costs 4 Mana at the first grade.",
        "Area",
    )
    .also(&["Pounds", "Cost > * lb*"]),
    Definition::new(
        "Diameter",
        "The spell affects everything in a space that many feet across.",
        "A room 20 feet across costs 8 Mana at the first grade.",
        "Area",
    )
    .also(&["Feet across", "Cost > * ft across*"]),
    Definition::new(
        "Range",
        "How far from you the spell can take effect. The figure beside each choice is the Mana \
         that it adds.",
        "Touch is free, and 25 yards adds 6 Mana.",
        "Range",
    )
    .also(&["Range > *", "Cost > Touch", "Cost > * yard*", "Cost > * miles", "Cost > World"]),
    Definition::new(
        "Line of sight",
        "The spell reaches anything that you can see, for 40 Mana.",
        "From a tower, it reaches a rider on the horizon.",
        "Range",
    ),
    Definition::new(
        "Duration",
        "How long the spell lasts. The figure beside each choice is the Mana that it adds, and \
         any die is rolled at the cast.",
        "1d4+1 rounds adds 3 Mana, and lasts 12 to 30 seconds.",
        "Duration",
    )
    .also(&[
        "Duration > *",
        "Cost > * round*",
        "Cost > * minute*",
        "Cost > 1 hour",
        "Cost > 1 day",
        "Cost > 1 week",
        "Cost > 1 month",
        "Cost > 1 year",
        "Cost > 1 decade",
    ]),
    Definition::new("Deka", "Ten minutes.", "1d5+1 deka is 20 to 60 minutes.", "Duration")
        .also(&["* deka"]),
    Definition::new(
        "Sunrise or sunset",
        "The spell lasts until the sun next rises or sets, for 30 Mana.",
        "Cast after dusk, it lasts the night.",
        "Duration",
    ),
    Definition::new(
        "Permanent",
        "The spell never ends. That adds 2,500 Mana, so it takes a ritual or runes.",
        "A lamp that never goes out is permanent.",
        "Duration",
    ),
    Definition::new(
        "Lasting spells",
        "The spells that are still at work. They run out as you move the game clock.",
        "A spell of 1 minute ends after ten rounds.",
        "Duration",
    ),
    Definition::new(
        "Effect",
        "Whether the spell rolls dice to wound or to heal. The two cost the same.",
        "A bolt does damage, and a light does neither.",
        "Damage and healing",
    )
    .also(&["Effect > *"]),
    Definition::new(
        "Damage dice",
        "In a spell, how many dice of damage or healing are rolled. By default one price buys a \
         die for each 5 points of your lowest Matrix skill.",
        "At Fire 15, 3d6 costs 3 Mana.",
        "Damage and healing",
    )
    .also(&["Dice", "*d* at skill *"]),
    Definition::new(
        "Die",
        "The size of the dice. The figure beside each is its price in Mana.",
        "A d6 costs 3 Mana, and a d10 costs 5.",
        "Damage and healing",
    )
    .also(&["Die > *"]),
    Definition::new(
        "Extra dice",
        "Dice beyond those that the first price buys. Each costs the die’s price plus 1.",
        "At Fire 15, a fourth d6 costs 4 Mana.",
        "Damage and healing",
    )
    .also(&["*d* extra damage", "*d* extra healing"]),
    Definition::new(
        "Extra points",
        "Points that are added to the dice, for 1 Mana each.",
        "3d6+2 costs 2 Mana more than 3d6.",
        "Damage and healing",
    )
    .also(&["* extra point*"]),
    Definition::new(
        "Lasting damage",
        "Damage that outlasts an instant comes again each round, so it must either be escapable \
         or fade.",
        "A poison cloud harms whoever is still in it next round.",
        "Damage that lasts",
    )
    .also(&["Lasting damage is"]),
    Definition::new(
        "Escaped by leaving",
        "The damage stays at full strength, but stops once everyone is out of the spell’s area.",
        "Stepping out of a wall of fire ends the burning.",
        "Damage that lasts",
    )
    .also(&["Everyone has left its area"]),
    Definition::new(
        "Fades over time",
        "The damage follows its victim, but is less each round.",
        "By default, four rounds do all, ¾, ½ and ¼ of their rolls.",
        "Damage that lasts",
    ),
    Definition::new(
        "Component",
        "Something that is used up in casting to save Mana. A spell takes up to three, each \
         linked to it by a law.",
        "Charcoal takes 5 Mana off a fire spell.",
        "Components",
    )
    .also(&["Add a component", "* (common, by *)", "* (rare, by *)", "* (exotic, by *)"]),
    Definition::new(
        "Component pouch",
        "The components that you carry. Casting takes them out, and each is suggested for the \
         Matrix that you give it.",
        "Sulphur that is set to Fire is offered for fire spells.",
        "Components",
    )
    .also(&["How many", "Suggest it for", "Suggest it for > Any spell"]),
    Definition::new(
        "At hand",
        "A component that you pick up on the spot, so that nothing leaves the pouch.",
        "A pinch of ash from the campfire is at hand.",
        "Components",
    )
    .also(&["Something at hand", "At hand, not from the pouch"]),
    Definition::new(
        "Rarity",
        "How hard a component or an object is to come by, which sets the Mana that it is worth.",
        "The GM may rule that a wolf’s tooth is rare.",
        "Components",
    )
    .also(&["Kind"]),
    Definition::new(
        "Common",
        "It is worth 5 Mana. A spell may use three.",
        "Charcoal is common.",
        "Components",
    ),
    Definition::new(
        "Rare",
        "It is worth 10 Mana. A spell may use two, which together save 25.",
        "Sulphur is rare.",
        "Components",
    )
    .also(&["Two rare components together"]),
    Definition::new(
        "Exotic",
        "It is worth 25 Mana. A spell may use one.",
        "A dragon’s scale is exotic.",
        "Components",
    ),
    Definition::new(
        "Limits on components",
        "Components save at most 50 Mana, and cannot take a cost under 5.",
        "An exotic one saves only 15 on a spell of 20 Mana.",
        "Components",
    )
    .also(&["Components save at most 50", "Components stop here"]),
    Definition::new(
        "Law",
        "What links a component to the spell’s target or result. The GM says whether it holds.",
        "A feather is linked to flight by Sympathy.",
        "Laws of connection",
    ),
    Definition::new(
        "Sympathy",
        "The component resembles what the spell is to do.",
        "A snapped twig helps to break a staff.",
        "Laws of connection",
    ),
    Definition::new(
        "Contagion",
        "The component was once part of the target.",
        "A chip from a door helps to open that door.",
        "Laws of connection",
    ),
    Definition::new(
        "Association",
        "The component shares a quality with the target or the result.",
        "Charcoal has the nature of fire.",
        "Laws of connection",
    ),
    Definition::new(
        "Opposition",
        "The component is the target’s opposite. It counts only in a spell that does harm.",
        "Ice helps to wound a creature of flame.",
        "Laws of connection",
    ),
    Definition::new(
        "Combination",
        "The component came from something of the same kind as the target.",
        "One wolf’s fur helps against any wolf.",
        "Laws of connection",
    ),
    Definition::new(
        "No link",
        "No law connects it, so it saves nothing and is not used up.",
        "A spoon does nothing for a fire bolt.",
        "Laws of connection",
    ),
    Definition::new(
        "Harmful spell",
        "A spell that is unwelcome, though it may do no damage. Opposition counts for it, and \
         even allies resist it.",
        "A curse of weakness harms its target.",
        "Laws of connection",
    )
    .also(&["The spell harms its target"]),
    Definition::new(
        "Casting bonus",
        "What is added to the d100: your Technique and Matrix skills, less the difficulty and any \
         Resistance.",
        "Creation 50 + Fire 15 − difficulty 6 is +59.",
        "The casting roll",
    ),
    Definition::new(
        "Needed on the d100",
        "The least that the die must show for the total to reach 96, or whatever your group has \
         set.",
        "With a bonus of +59, you need 37.",
        "The casting roll",
    )
    .also(&["Total for success"]),
    Definition::new(
        "Open-ended d100",
        "A roll of 96 or more adds another d100. By default, one of 5 or less subtracts another.",
        "A 98 and then a 40 make 138.",
        "The casting roll",
    ),
    Definition::new(
        "Difficulty",
        "A penalty for the spell’s size: a quarter of its Mana, or a tenth in a ritual or runes.",
        "A spell of 25 Mana takes 6 off the roll.",
        "The casting roll",
    )
    .also(&["Difficulty, *"]),
    Definition::new(
        "Resistance",
        "How well a creature or object shrugs off magic. It comes off the roll. Leave it blank if \
         the GM keeps it secret, and the result says how much it beats.",
        "A Resistance of 10 turns a 64% chance into 54%.",
        "The casting roll",
    )
    .also(&[
        "Target Resistance",
        "Own Resistance",
        "Its Resistance",
        "Resistance was",
        "Resistance of * was",
    ]),
    Definition::new(
        "Roll modifier",
        "Anything else that the GM adds to the roll or takes from it.",
        "The GM gives −10 for casting from horseback.",
        "The casting roll",
    )
    .also(&["Modifier", "Modifier was"]),
    Definition::new(
        "Attribute bonus",
        "A bonus from your attributes that is added to every magical roll. Copy it from your \
         character sheet.",
        "A bonus of +5 turns a 64% chance into 69%.",
        "The casting roll",
    ),
    Definition::new(
        "Several Matrix skills",
        "A spell with several Matrixes adds all their skills, unless your group uses the average \
         or the lowest.",
        "Air 10 and Fire 15 add 25.",
        "The casting roll",
    )
    .also(&["Average Matrix, rounded down", "Lowest Matrix"]),
    Definition::new(
        "The GM’s verdict",
        "What the GM says of a roll that would work but for a secret Resistance.",
        "A total of 106 works unless the Resistance is over 10.",
        "The casting roll",
    )
    .also(&["The GM said*", "The GM said* > *"]),
    Definition::new(
        "Chance wanted",
        "The odds that you would like. The app then suggests the smallest trim that reaches them.",
        "For 65%, it may offer a shorter range.",
        "The casting roll",
    ),
    Definition::new(
        "Channeling",
        "The skill of passing Mana between people and things. It is needed to share Mana, to lead \
         a ritual and to recharge an item.",
        "Two casters who both have it can split a spell’s cost.",
        "The casting roll",
    )
    .also(&["They all have Channeling"]),
    Definition::new(
        "Your share",
        "The part of the cost that you pay when others channel Mana to you. Only that part tires \
         you.",
        "With 10 from a friend, a spell of 25 takes 15 of yours.",
        "The casting roll",
    )
    .also(&["Mana from others", "Channelled by others"]),
    Definition::new(
        "Cast it as",
        "Whether the spell is cast now, or made slowly as a ritual or runes, which can hold more \
         Mana than you have.",
        "A ward of 114 Mana needs a ritual.",
        "The casting roll",
    ),
    Definition::new(
        "At once",
        "The spell is cast now, with one roll, from your own Mana and components.",
        "A fire bolt in a fight is cast at once.",
        "The casting roll",
    ),
    Definition::new(
        "Fumble",
        "A total under 1. The app rolls on a house chart of mishaps, and nothing happens until \
         the GM confirms it.",
        "A 3 and then an 80, with a bonus of +59, total −18.",
        "Fumble chart",
    )
    .also(&["Fumble chance"]),
    Definition::new(
        "Fatigue",
        "Your stamina for casting, which starts at half your Willpower. You lose 1 for each 5 \
         Mana that you use.",
        "A spell of 25 Mana takes 5 Fatigue.",
        "Fatigue and concentration",
    )
    .also(&["Fatigue now", "Maximum Fatigue", "A fifth of * Mana"]),
    Definition::new(
        "Concentration",
        "Holding a spell by will, which costs 1 Fatigue each round. The GM says which spells need \
         it.",
        "Holding a shield for a minute takes 10 Fatigue.",
        "Fatigue and concentration",
    )
    .also(&["Needs concentration", "Concentrating"]),
    Definition::new(
        "Rest",
        "Each hour restores some Mana and Fatigue. The book gives no rate, so it is a house \
         table.",
        "By default, 8 hours refill both.",
        "Rest",
    )
    .also(&["Hours of rest"]),
    Definition::new(
        "Ritual",
        "A long ceremony that draws Mana from helpers and objects as well as from you. It must be \
         learned first.",
        "You give 54 Mana, a helper 50 and an object 10.",
        "Rituals: Mana",
    )
    .also(&["Known rituals", "Ritual under way"]),
    Definition::new(
        "Mana raised",
        "All that the leader, the helpers and the objects give. It must reach the ritual’s cost.",
        "60 from you and 50 from a helper raise 110.",
        "Rituals: Mana",
    ),
    Definition::new(
        "Leader’s share",
        "The Mana that you put into a ritual. No helper may give more. Left blank, it is the \
         least that will do.",
        "If you give 30, each helper gives at most 30.",
        "Rituals: Mana",
    )
    .also(&["You give", "You, leading"]),
    Definition::new(
        "Helpers",
        "Willing people who give a ritual up to half of their Mana. They need no skill and no \
         Mage-gift.",
        "A helper with 40 Mana gives up to 20.",
        "Rituals: Mana",
    )
    .also(&["Willing", "Mana they have", "* (at most *)"]),
    Definition::new(
        "Objects",
        "Things that give a ritual their Mana, and are destroyed unless the GM says not. Together \
         they give at most twice what the people do.",
        "Beside 30 Mana from people, objects give up to 60.",
        "Rituals: Mana",
    )
    .also(&[
        "Add an object",
        "Another object",
        "The objects",
        "Survives the ritual",
        "Objects give at most *",
        "Mana raised > * × *",
    ]),
    Definition::new(
        "Enchanted",
        "A magical object, which gives a ritual 30 Mana unless the GM names another figure.",
        "An old wand gives 30 Mana.",
        "Rituals: Mana",
    )
    .also(&["Mana in each"]),
    Definition::new(
        "Ritual Casting",
        "The skill that is rolled at each stage of a ritual, in place of Technique and Matrix.",
        "A d100 of 20 with a skill of 40 does 60% of a stage.",
        "Rituals: time and rolls",
    ),
    Definition::new(
        "Stage bonus",
        "What is added to the d100 at each stage of a ritual or runes. Difficulty and Resistance \
         wait for the final check.",
        "With a skill of 40, it is +40.",
        "Rituals: time and rolls",
    ),
    Definition::new(
        "Stage done",
        "Each roll’s total is the percentage of the stage that gets done. You roll again until it \
         reaches 100.",
        "Totals of 60 and 55 finish a stage.",
        "Rituals: time and rolls",
    ),
    Definition::new(
        "Chance of finishing",
        "The chance of getting through the casting with no critical failure, and then passing the \
         final check.",
        "It rises as each block of casting is done.",
        "Rituals: time and rolls",
    ),
    Definition::new(
        "Shortest time",
        "How long the ritual takes if every stage is done in one roll.",
        "Alone, a ritual of 100 Mana takes 40 minutes.",
        "Rituals: time and rolls",
    )
    .also(&["Takes at least"]),
    Definition::new(
        "Site",
        "Making the place ready takes one person 15 minutes for each 100 Mana. The GM may allow \
         less with help.",
        "A ritual of 250 Mana needs 45 minutes on the site.",
        "Rituals: time and rolls",
    )
    .also(&["Preparing the site", "Minutes on the site"]),
    Definition::new(
        "Purification",
        "Each participant is cleansed in turn, for 10 minutes for each 100 Mana.",
        "Three people in a ritual of 100 Mana take 30 minutes.",
        "Rituals: time and rolls",
    )
    .also(&["Purifying everyone"]),
    Definition::new(
        "Blocks of casting",
        "The ceremony itself, in a block of 15 minutes for each 100 Mana. A total under 1 here is \
         a fumble.",
        "A ritual of 250 Mana has three blocks.",
        "Rituals: time and rolls",
    )
    .also(&["Casting", "Casting, * block*"]),
    Definition::new(
        "Final check",
        "The roll that decides a ritual or runes. It takes off a tenth of the Mana, and the \
         Resistance. The book calls it Moderate but gives no modifier, so that is a house figure.",
        "A skill of 40 and 110 Mana give a bonus of +29.",
        "Rituals: time and rolls",
    )
    .also(&["Final check bonus", "Moderate check"]),
    Definition::new(
        "Enchants",
        "Whether the ritual enchants an item. One does not resist being made more of what it is, \
         but going against its nature invites a surprise.",
        "A sword does not resist being made sharper.",
        "Rituals: time and rolls",
    )
    .also(&["Enchants > *"]),
    Definition::new(
        "Runes",
        "Symbols that hold a spell in an item or a tattoo. Making them takes several checks, but \
         setting them off takes none.",
        "A wand that is made today can be used next week.",
        "Runic items",
    ),
    Definition::new(
        "Rune Casting",
        "The skill that is rolled at each step of making runes, in place of Technique and Matrix.",
        "With a skill of 40, a step needs 56 on the d100.",
        "Runic items",
    ),
    Definition::new(
        "Runic item",
        "An object that stores Mana for its spells. It is charged over any number of sittings, \
         and can be recharged.",
        "A spell of 100 Mana can be charged over two days.",
        "Runic items",
    )
    .also(&["The item"]),
    Definition::new(
        "Goes on",
        "Whether the spell goes on a new item, or joins one that you have and shares its store.",
        "A wand of fire can also take a light.",
        "Runic items",
    )
    .also(&["Goes on > *"]),
    Definition::new(
        "Prepare",
        "The first step of making runes, in which the item or the skin is cleansed. It is rolled \
         until it is passed.",
        "A failed check only means trying again.",
        "Runic items",
    ),
    Definition::new(
        "Storage Runes",
        "The runes that hold an item’s Mana. Their size is the most that it can store.",
        "A store of 50 holds two casts of 25 Mana.",
        "Runic items",
    )
    .also(&["Mana it stores"]),
    Definition::new(
        "Charge",
        "The Mana that runes hold now. It comes from your own pool, and must be full before the \
         Spell Runes go on.",
        "Giving 10 today and 15 tomorrow fills a store of 25.",
        "Runic items",
    )
    .also(&["Stored", "Mana stored", "Mana to give"]),
    Definition::new(
        "Spell Runes",
        "The runes that hold the spell itself. If the final check fails, they must be made again.",
        "On a wand, they are cut once the charge is full.",
        "Runic items",
    ),
    Definition::new(
        "Attuned",
        "An item works fully only for someone whose Mana is in tune with it. The GM says how that \
         is done.",
        "A wand that you find starts unattuned.",
        "Runic items",
    ),
    Definition::new(
        "Already made",
        "Runes that you found, bought or were given. They are recorded as finished, with no \
         checks and nothing to pay but a tattoo’s 2 Mana.",
        "A wand from a dragon’s hoard is already made.",
        "Runic items",
    )
    .also(&["Already made by someone else"]),
    Definition::new(
        "Single-use rune",
        "A rune that holds one cast of a spell of up to 100 Mana, and is destroyed by use.",
        "A pebble holds one fire bolt for later.",
        "Single-use runes",
    ),
    Definition::new(
        "Outlay",
        "What making a single-use rune takes: 150% of the spell’s cost, at one sitting.",
        "A spell of 31 Mana takes 47.",
        "Single-use runes",
    )
    .also(&["A single-use rune takes 150%"]),
    Definition::new(
        "Tattoo",
        "A spell inked into the skin. Its wearer sets it off with their own Mana and no roll, and \
         loses 2 maximum Mana for good.",
        "Three tattoos take a maximum of 40 down to 34.",
        "Tattoos",
    )
    .also(&["Where it is worn", "Worn by someone else", "Tattoos received", "Tattoos, 2 each"]),
]);
