//! RIP on the Party page, played through the store.

use spellwright::dice::{MyDice, RandomDice};
use spellwright::play::{Combatant, Context, Entry, Id, Person, Quote, Side, Strength, System};
use spellwright::store::{Extras, OpenCaster, Store};
use spellwright::systems::SystemId;
use spellwright::systems::rip::{Action, Flaw, Rip};

use crate::assert_chance;

const ELEMENTALIST: usize = 0;
const HEDGE_WITCH: usize = 1;
const CULTIST: usize = 4;

struct Fight(Store);

impl Fight {
    fn new() -> Self {
        Self(Store::new(None, Box::new(|| 0), RandomDice::seeded(1)))
    }

    fn newest(&mut self) -> Id {
        self.0.party().campaign.fight.combatants.last().unwrap().id
    }

    /// A novice of that archetype, with 10 hit points.
    fn add(&mut self, archetype: usize, side: Side) -> Id {
        let extras = Extras { system: SystemId::Rip, archetype, strength: Strength::Novice };
        self.0.add_extras(&extras, Rip::ARCHETYPES[archetype].name, 1, &person(side)).unwrap();
        self.newest()
    }

    fn add_goblin(&mut self, resistance: Option<i32>) -> Id {
        let mut goblin = person(Side::Enemies);
        goblin.resistance = resistance.map(Into::into);
        self.0.add_bystanders("Goblin", 1, &goblin).unwrap();
        self.newest()
    }

    fn open(&mut self, caster: Id) -> OpenCaster<Rip> {
        self.0.open_caster(caster).unwrap()
    }

    fn choose(&mut self, caster: Id, spell: &str, targets: &[Id]) -> Quote {
        let book = self.open(caster).player.spellbook;
        self.0.choose_spell(caster, book.iter().find(|saved| &*saved.name == spell).unwrap().id);
        self.0.aim(caster, targets.into());
        let open = self.open(caster);
        Rip::quote(&open.player.caster, &open.player.draft, &open.player.casting, open.rules())
    }

    /// One tap on Cast, which must use just these faces.
    #[track_caller]
    fn cast(&mut self, caster: Id, faces: &[i32]) -> Entry {
        let (mut open, mut dice) = (self.open(caster), MyDice::new(faces));
        let (player, rules) = open.at_play();
        let action =
            Rip::cast_whole_turn(&player.caster, &player.draft, &mut player.casting, rules);
        player.play(&action.unwrap(), Context { rules, dice: Some(&mut dice), now: 0 }).unwrap();
        assert_eq!((dice.finish(), &player.caster.weaving), (Ok(()), &None));
        open.commit(&mut self.0);
        self.0.note_action(caster);
        open.player.journal.entries().next().unwrap().clone()
    }

    fn counter(&mut self, caster: Id) {
        let mut open = self.open(caster);
        let (player, rules) = open.at_play();
        player.play(&Action::Countered, Context { rules, dice: None, now: 0 }).unwrap();
        open.commit(&mut self.0);
        self.0.note_action_elsewhere(&open.player);
    }

    fn card(&mut self, id: Id) -> Combatant {
        self.0.party().campaign.fight.get(id).unwrap().clone()
    }

    fn damage(&mut self, id: Id) -> i32 {
        self.card(id).damage.get()
    }
}

fn person(side: Side) -> Combatant {
    let mut person = Combatant::new(Id::default(), Person::Extra, side);
    person.hit_points = Some(10.into());
    person
}

/// The chance of a prelearned bolt on four dice at Sorcery 2, given that of `landing` each power.
fn bolt(landing: impl Fn(i32) -> f64) -> f64 {
    let ways = [16.0, 100.0, 304.0, 454.0, 304.0, 96.0].into_iter().zip(0..);
    let passes = |power| if power < 3 { 15.0 / 16.0 } else { 7.0 / 8.0 };
    ways.map(|(ways, power)| ways / 1296.0 * passes(power) * landing(power)).sum()
}

#[test]
fn one_cast_draws_tests_and_lands_its_damage_and_one_undo_takes_it_back() {
    let mut fight = Fight::new();
    let (mage, goblin) = (fight.add(ELEMENTALIST, Side::Party), fight.add_goblin(None));
    assert_chance(fight.choose(mage, "Lightning bolt", &[goblin]).chance, bolt(|_| 1.0));
    // 5 mana is power 4, which takes one of four dice.
    let entry = fight.cast(mage, &[2, 3, 4, 6, 1, 1, 4]);
    assert_eq!(
        (&*entry.headline(), fight.damage(goblin)),
        ("It works: 4 damage as fire or lightning", 4)
    );
    fight.0.undo_for_everyone();
    assert_eq!((fight.damage(goblin), fight.open(mage).player.journal.entry_count()), (0, 0));
}

#[test]
fn each_target_resists_one_casting_with_their_own_will_power() {
    let mut fight = Fight::new();
    let mage = fight.add(ELEMENTALIST, Side::Party);
    let (goblin, cultist) = (fight.add_goblin(Some(0)), fight.add(CULTIST, Side::Enemies));
    // The cultist's sheet has will-power −1, so they keep the worst of one die more.
    let resists = |dice| 0.5f64.powi(dice);
    assert_chance(
        fight.choose(mage, "Lightning bolt", &[cultist]).chance,
        bolt(|power| 1.0 - resists(power + 2)),
    );
    let both = fight.choose(mage, "Lightning bolt", &[goblin, cultist]);
    assert_chance(both.chance, bolt(|power| 1.0 - resists(power + 1) * resists(power + 2)));
    assert!(both.problems.has(Flaw::Reach), "a bolt is too small for two");
    let faces = [&[1, 2, 2, 2][..], &[1, 1, 1, 4], &[4, 5, 6], &[6, 6, 6, 3]].concat();
    assert!(fight.cast(mage, &faces).headline().contains("Goblin resists with a 4"));
    assert_eq!([fight.damage(goblin), fight.damage(cultist)], [0, 2]);

    let open = fight.open(mage);
    let (player, rules) = (&open.player, open.rules());
    let figures = Rip::figures(&player.caster, &player.draft, &player.casting);
    assert_eq!(Rip::quote_shared(&figures, &player.draft, rules).chance, both.chance);
    assert!(figures.casting.aim.targets.iter().all(|target| target.name.is_empty()));
}

#[test]
fn a_leak_wounds_its_caster_and_an_ally_heals_them_unresisted() {
    let mut fight = Fight::new();
    let (mage, witch) = (fight.add(ELEMENTALIST, Side::Party), fight.add(HEDGE_WITCH, Side::Party));
    fight.choose(mage, "Fire bolt", &[]);
    // 7 mana leaks, and its d8 shows 6.
    fight.cast(mage, &[6, 6, 6, 2, 5, 6]);
    assert_eq!(fight.damage(mage), 5);
    fight.choose(witch, "Close wounds", &[mage, witch]);
    // It costs 3, so 5 mana heals 2.
    fight.cast(witch, &[2, 2, 2, 6, 1, 1, 1, 4]);
    assert_eq!([fight.damage(mage), fight.damage(witch)], [3, 0]);
}

#[test]
fn a_lasting_spell_goes_on_the_cards_of_a_willing_ally_and_a_foe_who_fails() {
    let mut fight = Fight::new();
    let (witch, ally) = (fight.add(HEDGE_WITCH, Side::Party), fight.add(CULTIST, Side::Party));
    let (weak, strong) = (fight.add_goblin(Some(0)), fight.add_goblin(Some(1)));
    fight.choose(witch, "Grasping roots", &[ally, weak, strong]);
    // With no power, will-power 0 rolls one die and will-power 1 the best of two.
    fight.cast(witch, &[2, 2, 2, 2, 4, 1, 1, 1, 3, 1, 4]);
    assert_eq!([ally, weak, strong].map(|id| fight.card(id).enchantments.len()), [1, 1, 0]);
}

#[test]
fn a_counter_takes_back_just_the_damage_or_healing_that_reached_a_card() {
    let mut fight = Fight::new();
    let (mage, witch) = (fight.add(ELEMENTALIST, Side::Party), fight.add(HEDGE_WITCH, Side::Party));
    let goblin = fight.add_goblin(None);
    fight.0.edit_fight("A scratch", None, &mut |fight| {
        for id in [mage, goblin] {
            fight.get_mut(id).unwrap().damage.set(1);
        }
    });
    fight.choose(mage, "Lightning bolt", &[goblin]);
    fight.cast(mage, &[2, 3, 4, 6, 1, 1, 4]);
    assert_eq!(fight.damage(goblin), 1 + 4);
    fight.0.put_spell_away();
    fight.counter(mage);
    assert_eq!(fight.damage(goblin), 1);
    // It would heal 2, but finds only 1.
    fight.choose(witch, "Close wounds", &[mage]);
    fight.cast(witch, &[2, 2, 2, 6, 1, 1, 1, 4]);
    assert_eq!(fight.damage(mage), 0);
    fight.counter(witch);
    assert_eq!(fight.damage(mage), 1);
}

#[test]
fn a_caster_who_heals_themself_loses_it_to_a_counter_and_is_not_healed_once_unpicked() {
    let mut fight = Fight::new();
    let witch = fight.add(HEDGE_WITCH, Side::Party);
    fight.0.edit_fight("A cut", None, &mut |fight| fight.combatants[0].damage.set(5));
    fight.choose(witch, "Close wounds", &[witch]);
    fight.cast(witch, &[2, 2, 2, 6, 1, 1, 1, 4]);
    assert_eq!(fight.damage(witch), 3);
    fight.0.put_spell_away();
    fight.counter(witch);
    assert_eq!(fight.damage(witch), 5);
    fight.choose(witch, "Close wounds", &[]);
    assert!(!fight.open(witch).player.casting.aim.heals_caster);
}
