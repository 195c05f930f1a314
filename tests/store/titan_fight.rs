//! Titan Magic on the Party page. Oriel has Ifrit 16, Asura 14, IQ and Will 12, and DX and HT 11.
//! Her Fireball is rolled on 12, and its words give 7.

use spellwright::dice::MyDice;
use spellwright::play::{Combatant, Context, Entry, Id, Person, Quote, Side, System};
use spellwright::store::{OpenCaster, Passing, Store};
use spellwright::systems::SystemId;
use spellwright::systems::titan::effects::{Effect, Kind};
use spellwright::systems::titan::{Action, Design, Target, Titan, TitanMagic};

use crate::device::Device;

struct Skirmish {
    store: Store,
    oriel: OpenCaster<TitanMagic>,
    /// Another ready-made mage, on her side.
    friend: Id,
    /// Each has 20 hit points. The first has resistance 12 and Dodge 8; the second's are secret.
    goblins: [Id; 2],
}

impl Skirmish {
    fn new() -> Self {
        let mut store = Device::new().tab();
        let [oriel, friend] = [(); 2].map(|()| store.create_ready_made::<TitanMagic>());
        for id in [oriel.id(), friend.id()] {
            store.add_caster(id).unwrap();
        }
        let mut model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
        (model.hit_points, model.resistance, model.dodge) =
            (Some(20.into()), Some(12.into()), Some(8.into()));
        store.add_bystanders("Goblin", 1, &model).unwrap();
        (model.resistance, model.dodge) = (None, None);
        store.add_bystanders("Lurker", 1, &model).unwrap();
        let party = store.party();
        let ids = || party.campaign.fight.combatants.iter().map(|one| one.id);
        let goblins =
            ["Goblin", "Lurker"].map(|name| ids().find(|id| party.name_of(*id) == name).unwrap());
        store.take_up(SystemId::Titan, oriel.id());
        store.choose_spell(oriel.id(), oriel.player.draft.id);
        Self { store, oriel, friend: friend.id(), goblins }
    }

    fn aim(&mut self, targets: &[Id], phrase: &str, finish: impl FnOnce(&mut Design)) -> Quote {
        self.oriel.refresh(&mut self.store);
        let (player, rules) = self.oriel.at_play();
        player.draft.design.read_phrase(phrase, rules);
        finish(&mut player.draft.design);
        self.oriel.commit(&mut self.store);
        self.store.aim(self.oriel.id(), targets.into());
        self.oriel.refresh(&mut self.store);
        let (player, rules) = self.oriel.at_play();
        TitanMagic::quote(&player.caster, &player.draft, &player.casting, rules)
    }

    fn cast(&mut self, faces: &[i32]) -> Entry {
        let ((player, rules), mut dice) = (self.oriel.at_play(), MyDice::new(faces));
        let action = Action::cast(&player.draft, &player.casting);
        player.play(&action, Context { rules, dice: Some(&mut dice), now: 0 }).unwrap();
        assert_eq!(dice.finish(), Ok(()));
        self.oriel.commit(&mut self.store);
        self.store.note_action(self.oriel.id());
        self.oriel.player.journal.entries().next().unwrap().clone()
    }

    /// The damage on someone's card, and how many spells they are under.
    fn card(&mut self, id: Id) -> (i32, usize) {
        let card = self.store.party().campaign.fight.get(id).unwrap().clone();
        (card.damage.get(), card.enchantments.len())
    }
}

const FIREBALL: &str = "Noceo per Ignem Celero";

fn does(kind: Kind, amount: i32) -> impl FnOnce(&mut Design) {
    move |design| {
        (design.dice, design.distance) = (0.into(), 0.into());
        (design.titan, design.effects) =
            (Some(Titan::Asura), vec![Effect::new(kind, amount, 0)].into());
    }
}

#[test]
fn one_casting_roll_meets_each_targets_own_figures_and_each_is_paid_for() {
    let mut fight = Skirmish::new();
    let [goblin, lurker] = fight.goblins;
    // 19,997 in 216 squared get past the resistance, and 160 in 216 of those past the dodge.
    let quote = fight.aim(&[goblin], FIREBALL, |design| design.dice.set(2));
    assert_eq!((quote.cost, &*quote.chance.unwrap().to_string()), (0, "31.7%"));
    let quote = fight.aim(&[goblin, lurker], FIREBALL, |_| {});
    assert_eq!((quote.cost, &*quote.chance.unwrap().to_string()), (2 * 5 - 7, "74.1%"));
    // A margin of 3; the goblin fails to dodge on 9, and resists on 9.
    fight.cast(&[3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4]);
    assert_eq!([goblin, lurker].map(|id| fight.card(id).0), [0, 8]);
    fight.cast(&[3, 3, 3, 3, 3, 3, 3, 3, 4, 2, 3]);
    assert_eq!([goblin, lurker].map(|id| fight.card(id).0), [5, 13]);
    fight.store.undo_for_everyone();
    assert_eq!([goblin, lurker].map(|id| fight.card(id).0), [0, 8]);
}

#[test]
fn a_mage_resists_harm_with_their_sheet_and_takes_an_allys_help_willingly() {
    let mut fight = Skirmish::new();
    let friend = fight.friend;
    fight.aim(&[friend], FIREBALL, |_| {});
    let events = fight.cast(&[4, 4, 3, 2, 2, 2, 4, 4, 3, 3, 3, 3]).events;
    assert!(events[0].ends_with("fails to dodge: 6 against 5"), "{events:?}");
    assert!(events[1].ends_with("fails to resist: 11 against 10 (11 less the margin of 1)"));
    assert_eq!(fight.card(friend), (9, 0));
    let quote = fight.aim(&[friend], "Percuro Animatio", does(Kind::Heal, 6));
    assert_eq!(quote.chance.unwrap().to_string(), "90.7%");
    fight.cast(&[3, 3, 3]);
    assert_eq!(fight.card(friend), (3, 0));
}

#[test]
fn slow_damage_lands_as_the_clock_moves_and_then_leaves_the_card() {
    let mut fight = Skirmish::new();
    let [goblin, lurker] = fight.goblins;
    fight.aim(&[lurker], "Noceo per Ignem", |_| {});
    fight.cast(&[3, 3, 3, 4, 4, 4]);
    assert_eq!(fight.card(lurker), (0, 1));
    // The first second was spent casting.
    fight.store.pass_time(Passing::Seconds(21));
    assert_eq!(fight.card(lurker), (4, 1));
    fight.store.pass_time(Passing::Seconds(60));
    assert_eq!([lurker, goblin].map(|id| fight.card(id)), [(12, 0), (0, 0)]);
}

#[test]
fn a_mages_own_dr_comes_off_hurled_damage_for_them_alone() {
    for (phrase, under) in [(FIREBALL, 0), ("Noceo per Ignem", 1)] {
        let mut fight = Skirmish::new();
        let (oriel, lurker) = (fight.oriel.id(), fight.goblins[1]);
        fight.aim(&[oriel], "Defendo Ignem", does(Kind::Armour, 4));
        fight.cast(&[3, 3, 3]);
        assert_eq!(fight.card(oriel), (0, 1));
        fight.aim(&[oriel, lurker], phrase, |design| {
            (design.titan, design.dice, design.hurled) = (Some(Titan::Ifrit), 2.into(), true);
            design.effects.clear();
        });
        fight.cast(&[3, 3, 3, 3, 3, 3, 3, 3, 3, 5, 5]);
        assert_eq!(fight.card(lurker).1, under);
        fight.store.pass_time(Passing::Seconds(120));
        assert_eq!([oriel, lurker].map(|id| fight.card(id).0), [6, 10]);
    }
}

#[test]
fn a_backfires_damage_lands_on_the_casters_card_and_a_stray_spell_on_nobody() {
    let mut fight = Skirmish::new();
    let (oriel, lurker) = (fight.oriel.id(), fight.goblins[1]);
    fight.aim(&[lurker], "Noceo Ignem Celero Caos", |design| design.dice.set(1));
    fight.cast(&[1, 3, 3, 3, 5, 6, 6, 6, 4, 3, 4]);
    assert_eq!([oriel, lurker].map(|id| fight.card(id).0), [7, 5]);
    fight.cast(&[1, 3, 3, 3, 5, 6, 6, 6, 10]);
    assert_eq!([oriel, lurker].map(|id| fight.card(id).0), [7, 5]);
}

#[test]
fn a_ward_on_a_card_stops_the_spells_that_share_its_noun_for_that_target_alone() {
    for (ward, meets_fire) in
        [("Defendo Ignem", true), ("Defendo Vim", true), ("Defendo Animatio", false)]
    {
        let mut fight = Skirmish::new();
        let (friend, lurker) = (fight.friend, fight.goblins[1]);
        fight.aim(&[lurker], ward, does(Kind::Ward, 5));
        // Her ward is rolled on 14, so this is a margin of 2.
        fight.cast(&[4, 4, 4]);
        let fireball = |design: &mut Design| {
            (design.titan, design.dice) = (Some(Titan::Ifrit), 2.into());
            design.effects.clear();
        };
        // At no distance it is rolled on 14, so a margin of 3 takes 11 or under: 135 throws in 216.
        // Its two dice are 5 energy, as the ward is.
        let chance = fight.aim(&[lurker], FIREBALL, fireball).chance.unwrap().to_string();
        assert_eq!(chance, if meets_fire { "62.5%" } else { "90.7%" }, "{ward}");
        if meets_fire {
            assert_eq!(fight.cast(&[4, 4, 4]).headline(), "The ward stops it");
            fight.cast(&[4, 4, 3, 4, 4]);
            assert_eq!(fight.card(lurker).0, 8);
            // One die is too little energy, whatever the margin.
            let quote = fight.aim(&[lurker], FIREBALL, |design| design.dice.set(1));
            assert_eq!(quote.chance.unwrap().to_string(), "0.0%");
            // The friend fails to dodge or resist.
            fight.aim(&[lurker, friend], FIREBALL, fireball);
            fight.cast(&[4, 4, 4, 5, 5, 5, 5, 5, 5, 1, 2]);
            assert_eq!([lurker, friend].map(|id| fight.card(id).0), [8, 3]);
        }
    }
}

#[test]
fn the_best_dr_on_a_card_comes_off_hurled_damage() {
    let mut fight = Skirmish::new();
    let lurker = fight.goblins[1];
    for points in [4, 2] {
        fight.aim(&[lurker], "Defendo Ignem", does(Kind::Armour, points));
        fight.cast(&[3, 3, 3]);
    }
    fight.aim(&[lurker], FIREBALL, |design| {
        (design.titan, design.dice, design.hurled) = (Some(Titan::Ifrit), 2.into(), true);
        design.effects.clear();
    });
    fight.cast(&[3, 3, 3, 3, 3, 3, 5, 5]);
    assert_eq!(fight.card(lurker).0, 10 - 4);
}

#[test]
fn a_shield_on_a_card_adds_to_its_dodge_and_no_ward_meets_a_spell_on_a_place() {
    let mut fight = Skirmish::new();
    let goblin = fight.goblins[0];
    fight
        .store
        .edit_fight("Side", None, &mut |fight| fight.get_mut(goblin).unwrap().side = Side::Party);
    for (kind, amount) in [(Kind::Defence, 2), (Kind::Ward, 5)] {
        fight.aim(&[goblin], "Defendo Ignem", does(kind, amount));
        fight.cast(&[3, 3, 3]);
    }
    fight
        .store
        .edit_fight("Side", None, &mut |fight| fight.get_mut(goblin).unwrap().side = Side::Enemies);
    fight.aim(&[goblin], "Creo Ignem", |design| {
        does(Kind::Create, 1)(design);
        design.target = Target::Place;
    });
    assert_eq!(fight.oriel.player.casting.aimed[0].guard.dodge, Some((8 + 2).into()));
    assert_eq!(fight.cast(&[3, 3, 3]).outcome, "It works");
}
