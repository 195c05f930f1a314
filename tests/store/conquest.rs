//! A Conquest caster in a fight. She has Creation 50, other Techniques 35, Fire 15 and other
//! Matrixes 10, and needs a total of 96.

use spellwright::dice::MyDice;
use spellwright::play::grimoire::{Idea, Pick, Wish};
use spellwright::play::{Combatant, Context, Id, Person, Side, Strength, System};
use spellwright::store::{Extras, JournalStep, Passing, Store};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::verdict::Verdict;
use spellwright::systems::conquest::{Action, Conquest};

use crate::device::{Device, Maren};

struct Skirmish {
    store: Store,
    maren: Id,
}

impl Skirmish {
    /// The ready-made caster, with a grimoire spell in hand.
    fn new(idea: Idea, wish: &str) -> Self {
        let mut store = Device::new().tab();
        let mut maren: Maren = store.create_ready_made();
        let (player, rules) = maren.at_play();
        let figures = Wish::read(wish).figures;
        let spell =
            player.prepare_pick(Pick::Recipe(idea), 7.into(), &figures, rules).unwrap().spell;
        let id = spell.id;
        player.open(spell, rules);
        maren.commit(&mut store).unwrap();
        store.add_caster(maren.id()).unwrap();
        store.choose_spell(maren.id(), id);
        Self { store, maren: maren.id() }
    }

    fn newest(&mut self) -> Id {
        self.store.party().campaign.fight.combatants.last().unwrap().id
    }

    fn add(&mut self, name: &str, side: Side, resistance: Option<i32>) -> Id {
        let mut model = Combatant::new(Id::default(), Person::Extra, side);
        (model.hit_points, model.resistance) = (Some(20.into()), resistance.map(Into::into));
        self.store.add_bystanders(name, 1, &model).unwrap();
        self.newest()
    }

    fn open(&mut self) -> Maren {
        self.store.open_caster::<Conquest>(self.maren).unwrap()
    }

    fn aim(&mut self, targets: &[Id]) -> String {
        self.store.aim(self.maren, targets.into());
        let mut maren = self.open();
        let (player, rules) = maren.at_play();
        let quote = Conquest::quote(&player.caster, &player.draft, &player.casting, rules);
        quote.chance.unwrap().to_string()
    }

    /// Plays `action`, or else casts, on exactly these faces. Gives what landed.
    fn play(&mut self, action: Option<Action>, faces: &[i32]) -> String {
        let (mut maren, mut dice) = (self.open(), MyDice::new(faces));
        let (player, rules) = maren.at_play();
        let action = action.unwrap_or_else(|| Action::cast(&player.draft, &player.casting));
        player.play(&action, Context { rules, dice: Some(&mut dice), now: 0 }).unwrap();
        dice.finish().unwrap();
        maren.commit(&mut self.store).unwrap();
        self.store.note_action(self.maren)
    }

    fn correct(&mut self, change: impl FnOnce(&mut Action)) {
        let mut maren = self.open();
        let (player, rules) = maren.at_play();
        let mut action = player.last_action().unwrap();
        change(&mut action);
        player
            .correct(&action, Context { rules, dice: Some(&mut MyDice::new(&[])), now: 0 })
            .unwrap();
        maren.commit(&mut self.store).unwrap();
        self.store.note_correction(&JournalStep::newest(&maren.player));
    }

    fn card(&mut self, id: Id) -> Combatant {
        self.store.party().campaign.fight.get(id).unwrap().clone()
    }

    fn damage<const N: usize>(&mut self, ids: [Id; N]) -> [i32; N] {
        ids.map(|id| self.card(id).damage.get())
    }
}

#[test]
fn one_roll_is_judged_against_each_targets_own_resistance() {
    // 35 Mana, so the bonus is 50 + 15 − 8.
    let mut fight = Skirmish::new(Idea::Fireball, "");
    let [rat, orc, ogre] = [("Rat", 5), ("Orc", 10), ("Ogre", 11)]
        .map(|(name, resistance)| fight.add(name, Side::Enemies, Some(resistance)));
    assert_eq!(fight.aim(&[ogre, rat, orc]), "57.0%");
    fight.play(None, &[49, 6, 2, 3]);
    assert_eq!(fight.damage([rat, orc, ogre]), [11, 11, 0]);
    fight.store.undo_for_everyone();
    assert_eq!(fight.damage([rat, orc, ogre]), [0, 0, 0]);
}

#[test]
fn an_enemy_caster_resists_with_the_figure_on_their_sheet() {
    let mut fight = Skirmish::new(Idea::FireBolt, "");
    let cultist = Extras { system: SystemId::Conquest, archetype: 4, strength: Strength::Novice };
    let model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
    fight.store.add_extras(&cultist, "Cultist", 1, &model).unwrap();
    let cultist = fight.newest();
    // (Intuition 40 + Willpower 50) ÷ 4 is 22, off a chance of 64%.
    assert_eq!(fight.aim(&[cultist]), "42.0%");
    assert_eq!(fight.play(None, &[58]), "");
    assert_eq!(fight.play(None, &[59, 1, 2, 3]), "Cultist takes 6 damage.");
}

#[test]
fn a_secret_resistance_keeps_the_damage_off_until_the_gm_has_spoken() {
    let mut fight = Skirmish::new(Idea::Fireball, "");
    let [rat, imp, ghoul] = [("Rat", Some(5)), ("Imp", None), ("Ghoul", None)]
        .map(|(name, resistance)| fight.add(name, Side::Enemies, resistance));
    assert_eq!(fight.aim(&[rat, imp, ghoul]), "62.0%");
    fight.play(None, &[49, 6, 2, 3]);
    assert_eq!(fight.damage([rat, imp, ghoul]), [11, 0, 0]);
    fight.correct(|action| action.circumstances().unwrap().verdict = Verdict::NotResisted);
    assert_eq!(fight.damage([rat, imp, ghoul]), [11, 11, 11]);
    fight.correct(|action| action.targets_mut().unwrap()[2].verdict = Verdict::Resisted);
    assert_eq!(fight.damage([rat, imp, ghoul]), [11, 11, 0]);
    assert_eq!(fight.open().player.caster.mana.get(), 25);
}

#[test]
fn an_ally_takes_healing_willingly() {
    // 18 Mana, so the bonus is 35 + 10 − 4.
    let mut fight = Skirmish::new(Idea::Heal, "");
    let ansa = fight.add("Ansa", Side::Party, Some(30));
    fight
        .store
        .edit_fight("Damage", None, &mut |fight| fight.get_mut(ansa).unwrap().damage.set(15));
    assert_eq!(fight.aim(&[ansa]), "46.0%");
    let news = fight.play(None, &[55, 8, 1]);
    assert_eq!(news, "Ansa is healed of 9 damage and has 14 hit points left.");
}

#[test]
fn lasting_damage_lands_each_round_on_those_who_failed_to_resist() {
    // 28 Mana, with 1d4+1 rounds, and 4 more for a second creature: the bonus is 50 + 15 − 8.
    let mut fight = Skirmish::new(Idea::FireBolt, "on 2 foes for 2 rounds");
    let [rat, ogre] = [("Rat", 0), ("Ogre", 40)]
        .map(|(name, resistance)| fight.add(name, Side::Enemies, Some(resistance)));
    fight.aim(&[rat, ogre]);
    fight.play(None, &[39, 1, 1, 2, 2]);
    assert_eq!([rat, ogre].map(|id| fight.card(id).enchantments.len()), [1, 0]);
    // It lasts three rounds, so the second keeps two thirds of its 9.
    fight.play(Some(Action::Wait { seconds: 6 }), &[3, 3, 3]);
    assert_eq!(fight.damage([rat, ogre]), [4 + 6, 0]);
}

#[test]
fn the_tables_clock_lands_lasting_damage_and_ends_the_spell_on_the_card() {
    // A wall for ten minutes is 50 Mana, so the bonus is 50 + 15 − 12.
    let mut fight = Skirmish::new(Idea::WallOfFire, "for 10 minutes");
    let troll = fight.add("Troll", Side::Enemies, Some(0));
    fight.aim(&[troll]);
    fight.play(None, &[43, 1, 1, 1]);
    fight.store.pass_time(Passing::Seconds(600));
    // Its other 99 rounds do the average of 3d6, which is 1039.5 in all.
    assert_eq!(fight.damage([troll]), [3 + 1040]);
    assert_eq!(fight.card(troll).enchantments, []);
}
