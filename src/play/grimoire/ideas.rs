//! The ideas, by kind. They are never stored, so they may be renamed and reordered.

use IdeaKind::{
    Attack, Defence, Healing, Light, Minds, Movement, Objects, Senses, Stealth, Travel, Undoing,
    Weather,
};

crate::choices! {
    /// What an idea is for. The grimoire is browsed by these.
    pub enum IdeaKind {
        Attack = "Attack",
        Defence = "Defence",
        Healing = "Healing",
        Movement = "Movement",
        Senses = "Senses",
        Stealth = "Stealth",
        Minds = "Minds",
        Objects = "Objects and doors",
        Light = "Light",
        Weather = "Weather",
        Travel = "Travel",
        Undoing = "Undoing magic",
    }
}

/// An idea's kind and line.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub kind: IdeaKind,
    /// One sentence on what it does.
    pub about: &'static str,
}

impl IdeaKind {
    const fn that(self, about: &'static str) -> Meaning {
        Meaning { kind: self, about }
    }
}

crate::choices! {
    /// Something that players want a spell to do, in no system's terms.
    pub enum Idea: meaning -> Meaning {
        FireBolt = "Fire bolt" => Attack.that("A dart of flame burns one foe at a distance."),
        Fireball = "Fireball" => Attack.that("A burst of fire burns everyone in an area."),
        Lightning = "Lightning" => Attack.that("A stroke of lightning hits a distant foe hard."),
        IceShard = "Ice shard" => Attack.that("A spike of ice wounds and chills one foe."),
        ForceBlast = "Force blast" =>
            Attack.that("An unseen blow batters a foe and knocks them back."),
        PoisonCloud = "Poison cloud" =>
            Attack.that("Choking fumes harm everyone who stays in them."),
        EnchantWeapon = "Enchant weapon" =>
            Attack.that("A weapon strikes harder for the length of a fight."),
        Entangle = "Entangle" => Attack.that("A foe is held fast where they stand."),
        Weaken = "Weaken" => Attack.that("A curse leaves a foe feeble and clumsy."),
        Summon = "Summon ally" => Attack.that("A creature comes to fight or work for you."),
        Shield = "Shield" => Defence.that("A barrier turns aside blows and arrows."),
        StoneSkin = "Stone skin" => Defence.that("Someone’s skin becomes as tough as armour."),
        WallOfFire = "Wall of fire" => Defence.that("A line of flame burns whoever crosses it."),
        WallOfStone = "Wall of stone" =>
            Defence.that("A solid wall rises to bar the way or give cover."),
        ResistElements = "Resist elements" =>
            Defence.that("Someone is kept safe from fire, heat and cold."),
        Alarm = "Alarm" => Defence.that("You are warned when anyone enters a place."),
        Heal = "Heal wounds" => Healing.that("Cuts close and bones knit under your hand."),
        Cure = "Cure sickness" => Healing.that("A poison or a disease leaves the body."),
        RaiseDead = "Raise the dead" => Healing.that("Someone who has just died lives again."),
        Flight = "Flight" => Movement.that("Someone flies wherever they please."),
        FeatherFall = "Feather fall" => Movement.that("Someone who is falling drifts down unhurt."),
        Haste = "Haste" => Movement.that("Someone runs and acts much faster."),
        Climb = "Climb walls" =>
            Movement.that("Someone clings to walls and ceilings like a spider."),
        WaterWalk = "Walk on water" =>
            Movement.that("Someone crosses water as if it were firm ground."),
        Strength = "Strength" => Movement.that("Someone becomes far stronger for a while."),
        NightSight = "Night sight" => Senses.that("Someone sees in the dark without a light."),
        SenseMagic = "Sense magic" =>
            Senses.that("You learn what nearby is magical, and in what way."),
        Scry = "Far sight" => Senses.that("You see a place that is far off or behind a wall."),
        Find = "Find" => Senses.that("You learn which way a thing, a person or a place lies."),
        SpeakWithDead = "Speak with the dead" =>
            Senses.that("Someone who has died answers your questions."),
        Invisibility = "Invisibility" => Stealth.that("Someone cannot be seen."),
        Silence = "Silence" => Stealth.that("No sound is made in a small area."),
        Disguise = "Disguise" => Stealth.that("Someone looks like another person."),
        Illusion = "Illusion" => Stealth.that("Everyone sees something that is not there."),
        BeastShape = "Beast shape" => Stealth.that("Someone takes the body of an animal."),
        SenseMinds = "Sense minds" =>
            Minds.that("You learn how many thinking beings are near, and where."),
        ReadThoughts = "Read thoughts" =>
            Minds.that("You hear what someone thinks, and know when they lie."),
        Sleep = "Sleep" => Minds.that("Someone falls asleep, unharmed."),
        Charm = "Charm" => Minds.that("Someone takes you for a trusted friend."),
        Fear = "Fear" => Minds.that("A foe is terrified, and runs."),
        Calm = "Calm" => Minds.that("Rage and panic give way to a steady mind."),
        Command = "Command" => Minds.that("Someone must obey a short order."),
        Forget = "Forget" => Minds.that("Someone loses the memory of what just happened."),
        Message = "Message" => Minds.that("Your words reach someone far away, and no one else."),
        Tongues = "Tongues" => Minds.that("You understand a strange language, and are understood."),
        Unlock = "Unlock" => Objects.that("A lock or a bolt opens without its key."),
        Lock = "Seal door" => Objects.that("A door, a gate or a lid is held shut."),
        Mend = "Mend" => Objects.that("A broken object is made whole."),
        Shatter = "Shatter" => Objects.that("A door, a chain or a weapon breaks to pieces."),
        UnseenHand = "Unseen hand" => Objects.that("An object is lifted and moved from afar."),
        ShapeEarth = "Shape earth" =>
            Objects.that("Earth or stone moves to make a tunnel, a pit or a bridge."),
        Light = "Light" => Light.that("A steady glow lights the way."),
        Darkness = "Darkness" => Light.that("An area goes as dark as a moonless night."),
        Flash = "Blinding flash" => Light.that("A burst of light leaves foes dazzled."),
        Kindle = "Kindle" => Light.that("A candle, a torch or a campfire catches light."),
        Fog = "Fog" => Weather.that("A thick mist hides everything inside it."),
        Gust = "Gust of wind" =>
            Weather.that("A strong wind clears smoke, fills a sail or drives things back."),
        Rain = "Call rain" => Weather.that("Rain falls, to soak the ground and put out fires."),
        Teleport = "Teleport" => Travel.that("Someone vanishes, and appears in another place."),
        BreatheWater = "Breathe water" =>
            Travel.that("Someone breathes under water, or in foul air."),
        Shelter = "Shelter" => Travel.that("A camp stays warm and dry through the night."),
        Provisions = "Food and water" =>
            Travel.that("There is something wholesome to eat and drink."),
        Dispel = "Dispel magic" => Undoing.that("A spell that is at work comes to an end."),
        Counterspell = "Counterspell" =>
            Undoing.that("Another caster’s spell is stopped before it takes hold."),
        BreakCurse = "Break curse" =>
            Undoing.that("Someone is freed from a curse or an enchantment."),
        Banish = "Banish" => Undoing.that("A spirit, a demon or one of the undead is driven off."),
    }
}

impl Idea {
    pub fn kind(self) -> IdeaKind {
        self.meaning().kind
    }

    /// One sentence on what it does.
    pub fn about(self) -> &'static str {
        self.meaning().about
    }
}
