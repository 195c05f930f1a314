//! Sword World on the Party page. Liesel has Magic Power 5 as a Sorcerer and 4 as a Priest, and
//! Willpower and Fortitude 5. Power 10 reads 3 on a 7 and 7 on a 12; Power 20 reads 5 on a 7.

use spellwright::dice::{MyDice, RandomDice};
use spellwright::play::{Combatant, Context, HouseRules, Id, Person, Player, Quote, Side, System};
use spellwright::store::{Extras, OpenCaster, Passing, Store};
use spellwright::systems::SystemId;
use spellwright::systems::swordworld::tables::{Class, Defence, Feat, Stance};
use spellwright::systems::swordworld::{Action, Gun, SwordWorld, list};

use crate::device::Device;

type Sheet = Player<SwordWorld>;

struct Fight(Store);

impl Fight {
    fn new() -> Self {
        Self(Device::new().tab())
    }

    /// Liesel under another name, with a level or two in more classes and every card saved.
    fn caster(&mut self, name: &str, side: Side, change: impl FnOnce(&mut Sheet)) -> Id {
        let mut player = Sheet::ready_made(&mut RandomDice::seeded(1));
        (player.profile.id, player.profile.name) = (self.0.new_id(), name.into());
        let caster = &mut player.caster;
        caster.sheet.classes[Class::Conjurer].level.set(2);
        caster.sheet.classes[Class::Artificer].level.set(2);
        caster.sheet.marksman.set(3);
        caster.sheet.feats[Feat::Targets] = true;
        caster.stance[Stance::SmallSphere] = true;
        caster.guns = vec![Gun::default()].into();
        let cards = list::all(HouseRules::DEFAULTS);
        player.spellbook = cards.iter().map(list::Listed::spell).collect::<Vec<_>>().into();
        change(&mut player);
        let id = self.0.create_caster(player).id();
        self.edit(id, |card| (card.side, card.hit_points) = (side, Some(30.into())));
        id
    }

    fn goblin(&mut self, name: &str, resistance: Option<i32>) -> Id {
        let mut model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
        (model.hit_points, model.resistance) = (Some(20.into()), resistance.map(Into::into));
        self.0.add_bystanders(name, 1, &model).unwrap();
        self.0.party().campaign.fight.combatants.last().unwrap().id
    }

    fn edit(&mut self, id: Id, mut edit: impl FnMut(&mut Combatant)) {
        self.0.edit_fight("Edit", None, &mut |fight| edit(fight.get_mut(id).unwrap()));
    }

    fn card(&mut self, id: Id) -> Combatant {
        self.0.party().campaign.fight.get(id).unwrap().clone()
    }

    fn open(&mut self, id: Id) -> OpenCaster<SwordWorld> {
        self.0.take_up(SystemId::SwordWorld, id);
        self.0.open_caster(id).unwrap()
    }

    fn aim(&mut self, caster: Id, spell: &str, targets: &[Id]) -> Quote {
        let book = self.open(caster).player.spellbook;
        self.0.choose_spell(caster, book.iter().find(|it| &*it.name == spell).unwrap().id);
        self.0.aim(caster, targets.into());
        let open = self.open(caster);
        let Player { caster, draft, casting, .. } = &open.player;
        SwordWorld::quote(caster, draft, casting, open.rules())
    }

    /// Plays on exactly these faces, and gives what landed.
    #[track_caller]
    fn play(&mut self, id: Id, action: impl FnOnce(&Sheet) -> Action, faces: &[i32]) -> String {
        let (mut open, mut dice) = (self.open(id), MyDice::new(faces));
        let (player, rules) = open.at_play();
        player.play(&action(player), Context { rules, dice: Some(&mut dice), now: 0 }).unwrap();
        dice.finish().unwrap();
        open.commit(&mut self.0);
        self.0.note_action(id)
    }

    #[track_caller]
    fn cast(&mut self, caster: Id, spell: &str, targets: &[Id], faces: &[i32]) -> String {
        self.aim(caster, spell, targets);
        self.play(caster, |it| Action::cast(&it.draft, &it.casting), faces)
    }
}

#[track_caller]
fn assert_chance(quote: &Quote, hits: i32, out_of: i32) {
    let chance = quote.chance.unwrap().get() * f64::from(out_of);
    assert!((chance - f64::from(hits)).abs() < 1e-9, "{chance} in {out_of}, not {hits}");
}

#[test]
fn each_target_resists_with_their_own_figure_and_takes_their_own_damage() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |_| {});
    let goblins = [("Imp", 4), ("Ogre", 5)].map(|(name, will)| fight.goblin(name, Some(will)));
    let quote = fight.aim(ana, "Energy Bolt", &goblins);
    assert_eq!(quote.cost, 10);
    assert_chance(&quote, 719, 1296);
    // Her 12 beats the Imp's 11, and the Ogre's 12 resists and halves 7 + 5.
    assert_eq!(
        fight.cast(ana, "Energy Bolt", &goblins, &[3, 4, 3, 4, 3, 4, 3, 4, 6, 6]),
        "Imp takes 8 damage and has 12 hit points left. \
         Ogre takes 6 damage and has 14 hit points left."
    );
    fight.0.undo_for_everyone();
    assert_eq!(
        (fight.card(goblins[0]).damage.get(), fight.open(ana).player.caster.mp.get()),
        (0, 30)
    );
}

#[test]
fn a_caster_resists_with_willpower_or_fortitude_unless_the_gm_has_typed_a_figure() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |ana| {
        let mut poison =
            list::find(HouseRules::DEFAULTS, Class::Sorcerer, "Sleep").unwrap().spell();
        (poison.id, poison.name, poison.design.listed) = (7.into(), "Poison".into(), false);
        poison.design.card.defence = Defence::Fortitude;
        ana.spellbook.add(poison).unwrap();
    });
    // Willpower is 3 + 1, and Fortitude 3 + 3.
    let foe = fight.caster("Foe", Side::Enemies, |foe| {
        foe.caster.sheet.spirit.set(6);
        foe.caster.sheet.vitality.set(18);
    });
    assert_chance(&fight.aim(ana, "Sleep", &[foe]), 719, 1296);
    assert_chance(&fight.aim(ana, "Poison", &[foe]), 439, 1296);
    fight.edit(foe, |card| card.resistance = Some(8.into()));
    assert_chance(&fight.aim(ana, "Sleep", &[foe]), 224, 1296);
}

#[test]
fn an_unknown_figure_stays_secret_and_the_gms_word_finds_its_target_later() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |ana| {
        ana.casting.aim.resistance = Some(1.into());
    });
    let (imp, shade) = (fight.goblin("Imp", Some(4)), fight.goblin("Shade", None));
    assert_eq!(fight.aim(ana, "Energy Bolt", &[shade]).chance, None);
    let landed = fight.cast(ana, "Energy Bolt", &[imp, shade], &[3, 4, 1, 2, 3, 4]);
    assert_eq!(landed, "Imp takes 8 damage and has 12 hit points left.");
    fight.aim(ana, "Cure Wounds", &[ana, imp]);
    let landed = fight.play(ana, |_| Action::Settle { full: false }, &[3, 4]);
    assert_eq!(landed, "Shade takes 4 damage and has 16 hit points left.");
}

#[test]
fn allies_take_help_willingly_and_resist_harm() {
    let mut fight = Fight::new();
    let [ana, bo] = ["Ana", "Bo"].map(|name| fight.caster(name, Side::Party, |_| {}));
    fight.edit(ana, |card| card.damage.set(3));
    fight.edit(bo, |card| card.damage.set(10));
    assert_eq!(
        fight.cast(ana, "Cure Wounds", &[bo, ana], &[1, 2, 3, 4, 3, 4]),
        "Bo is healed of 7 damage and has 27 hit points left. \
         Ana is healed of 3 damage and has 30 hit points left."
    );
    assert_chance(&fight.aim(ana, "Sanity", &[bo]), 35, 36);
    // Equal bonuses: half of the 1,150 throws that are not ties.
    assert_chance(&fight.aim(ana, "Energy Bolt", &[bo]), 575, 1296);
    let imp = fight.goblin("Imp", Some(4));
    assert_chance(&fight.aim(ana, "Sleep", &[bo, imp]), 575, 1296);
}

#[test]
fn everyones_wards_count_against_an_enemys_spell_until_they_end() {
    let mut fight = Fight::new();
    let [ana, bo] = ["Ana", "Bo"].map(|name| fight.caster(name, Side::Party, |_| {}));
    let foe = fight.caster("Foe", Side::Enemies, |_| {});
    assert_eq!(fight.cast(ana, "Protection", &[bo], &[3, 4]), "Bo is under Protection on Bo.");
    for ward in ["Protection", "Field Protection"] {
        fight.cast(bo, ward, &[bo], &[3, 4]);
    }
    fight.cast(ana, "Counter Magic", &[bo], &[3, 4]);
    assert_eq!(fight.card(bo).enchantments.len(), 4);
    // Willpower 5 + 2 and dice of 5 tie with 12. Half of 12, less 2 for the two names.
    let landed = fight.cast(foe, "Energy Bolt", &[bo], &[3, 4, 2, 3, 6, 6]);
    assert_eq!(landed, "Bo takes 4 damage and has 26 hit points left.");
    fight.0.pass_time(Passing::Seconds(200));
    assert_eq!(fight.card(bo).enchantments, []);
    let landed = fight.cast(foe, "Energy Bolt", &[bo], &[3, 4, 2, 3, 3, 4]);
    assert_eq!(landed, "Bo takes 8 damage and has 18 hit points left.");
}

#[test]
fn a_bullet_meets_its_own_targets_evasion_wherever_the_gunner_aims_next() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |_| {});
    let (imp, ogre) = (fight.goblin("Imp", Some(4)), fight.goblin("Ogre", Some(4)));
    assert_eq!(fight.aim(ana, "Solid Bullet", &[imp]).chance, None);
    fight.edit(imp, |card| card.dodge = Some(13.into()));
    fight.edit(ogre, |card| card.dodge = Some(30.into()));
    // Marksman 3 and a bonus of 2 need 9 or more.
    assert_chance(&fight.aim(ana, "Solid Bullet", &[imp]), 10, 36);
    assert_eq!(fight.cast(ana, "Solid Bullet", &[imp], &[]), "");
    fight.0.aim(ana, vec![ogre]);
    let fire = |it: &Sheet| Action::Fire(it.casting.clone());
    assert_eq!(
        fight.play(ana, fire, &[4, 5, 3, 4]),
        "Imp takes 9 damage and has 11 hit points left."
    );

    fight.edit(ana, |card| card.damage.set(9));
    fight.cast(ana, "Healing Bullet", &[ana], &[]);
    let landed = fight.play(ana, fire, &[1, 2, 6, 6]);
    assert_eq!(landed, "Ana is healed of 8 damage and has 29 hit points left.");
}

#[test]
fn dispel_magic_aimed_at_someone_contests_the_spell_on_them() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |_| {});
    let imp = fight.goblin("Imp", Some(4));
    assert_eq!(fight.aim(ana, "Dispel Magic", &[imp]).chance, None);
    fight.cast(ana, "Sleep", &[imp], &[4, 4, 1, 2]);
    assert_eq!(fight.card(imp).enchantments.len(), 1);
    assert_chance(&fight.aim(ana, "Dispel Magic", &[imp]), 10, 36);
    fight.cast(ana, "Dispel Magic", &[imp], &[4, 5]);
    assert_eq!(fight.card(imp).enchantments, []);
}

#[test]
fn a_novice_cultist_is_ready_to_fight() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |_| {});
    let mut extras = Extras { system: SystemId::SwordWorld, ..Extras::default() };
    extras.archetype = extras.archetypes().iter().position(|name| *name == "Cultist").unwrap();
    let model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
    fight.0.add_extras(&extras, "Cultist", 1, &model).unwrap();
    let cultist = fight.0.party().campaign.fight.combatants[1].id;
    // Sorcerer 1 and Intelligence 12 make 3, and the 13 beats her 12.
    let landed = fight.cast(cultist, "Energy Bolt", &[ana], &[4, 6, 3, 4, 3, 4]);
    assert_eq!(landed, "Ana takes 6 damage and has 24 hit points left.");
}

#[test]
fn poison_and_regrowth_work_each_round_and_no_longer_than_they_last() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |ana| {
        ana.caster.sheet.classes[Class::Conjurer].level.set(4);
    });
    let [imp, ogre] = ["Imp", "Ogre"].map(|name| fight.goblin(name, Some(4)));
    fight.edit(ana, |card| card.damage.set(20));
    // Her 13 beats the Imp's 11 and not the Ogre's 13.
    fight.cast(ana, "Poison Cloud", &[imp, ogre], &[3, 4, 3, 4, 4, 5]);
    fight.0.pass_time(Passing::Round);
    assert_eq!([imp, ogre].map(|id| fight.card(id).damage.get()), [3, 0]);
    fight.cast(ana, "Raging Earth", &[ana], &[3, 4]);
    fight.0.pass_time(Passing::Seconds(600));
    assert_eq!([imp, ana].map(|id| fight.card(id).damage.get()), [6 * 3, 20 - 3 * 3]);
}

#[test]
fn a_card_for_its_caster_goes_on_them_and_damage_to_mp_costs_no_hit_points() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |ana| ana.caster.sheet.god = "Laris".into());
    let imp = fight.goblin("Imp", Some(4));
    fight.cast(ana, "Targeting Sight", &[imp], &[]);
    assert_eq!([ana, imp].map(|id| fight.card(id).enchantments.len()), [1, 0]);
    assert_eq!(fight.cast(ana, "Mana Sink", &[imp], &[3, 4, 1, 2, 3, 4]), "");
    let open = fight.open(ana);
    assert_eq!(
        open.player.journal.entries().next().unwrap().events.last().unwrap(),
        "Imp: 6 damage to MP"
    );
}

#[test]
fn a_second_poison_takes_over_from_the_first_within_one_wait() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |ana| {
        ana.caster.sheet.classes[Class::Conjurer].level.set(4);
    });
    let imp = fight.goblin("Imp", Some(4));
    fight.cast(ana, "Poison Cloud", &[imp], &[3, 4, 3, 4]);
    fight.0.pass_time(Passing::Seconds(40));
    fight.cast(ana, "Poison Cloud", &[imp], &[3, 4, 3, 4]);
    fight.0.pass_time(Passing::Seconds(60));
    assert_eq!(fight.card(imp).damage.get(), (4 + 6) * 3);
}

#[test]
fn two_casters_poison_clouds_on_one_target_do_not_add_up() {
    let mut fight = Fight::new();
    let casters = ["Ana", "Bo"].map(|name| {
        fight.caster(name, Side::Party, |it| it.caster.sheet.classes[Class::Conjurer].level.set(4))
    });
    let imp = fight.goblin("Imp", Some(4));
    for caster in casters {
        fight.cast(caster, "Poison Cloud", &[imp], &[3, 4, 3, 4]);
    }
    fight.0.pass_time(Passing::Round);
    assert_eq!(fight.card(imp).damage.get(), 3);
    for caster in casters {
        fight.play(caster, |_| SwordWorld::wait_seconds(10), &[]);
    }
    assert_eq!(fight.card(imp).damage.get(), 2 * 3);
}

#[test]
fn a_mist_that_ends_before_the_shot_does_not_lower_evasion() {
    let mut fight = Fight::new();
    let ana = fight.caster("Ana", Side::Party, |_| {});
    let imp = fight.goblin("Imp", Some(0));
    fight.edit(imp, |card| card.dodge = Some(13.into()));
    let clear = fight.aim(ana, "Solid Bullet", &[imp]).chance;
    fight.cast(ana, "Dark Mist", &[imp], &[5, 5, 1, 2]);
    assert_eq!(fight.card(imp).enchantments.len(), 1);
    assert_eq!(fight.aim(ana, "Solid Bullet", &[imp]).chance, clear);
}
