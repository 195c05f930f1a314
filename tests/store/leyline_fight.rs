//! Ley line runes on the Party page. Isolde has Magic 4, Create 3, Fire 3, Control 2 and Body 3,
//! and a Step rolls itself + 3d6 - 10.

use spellwright::dice::MyDice;
use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{
    Combatant, Context, Id, Person, Quote, Side, Spell, Strength, System, Whom,
};
use spellwright::store::{Extras, Passing, Store};
use spellwright::systems::SystemId;
use spellwright::systems::leyline::{Action, Attribute, Leyline};

use crate::device::Device;

struct Skirmish {
    store: Store,
    isolde: Id,
    /// With 20 hit points each. The first has Will 2, and the second's is secret.
    goblins: [Id; 2],
    /// A Novice, with Will 5 and Physique 5.
    cultist: Id,
}

impl Skirmish {
    fn new() -> Self {
        let mut store = Device::new().tab();
        let isolde = store.create_ready_made::<Leyline>().id();
        store.add_caster(isolde).unwrap();
        let mut model = Combatant::new(Id::default(), Person::Extra, Side::Enemies);
        model.hit_points = Some(20.into());
        store.add_bystanders("Goblin", 2, &model).unwrap();
        let archetype = Leyline::ARCHETYPES.iter().position(|it| it.name == "Cultist").unwrap();
        let extras = Extras { system: SystemId::Leyline, archetype, strength: Strength::Novice };
        store.add_extras(&extras, "Cultist", 1, &model).unwrap();
        let id = |position: usize| store.party().campaign.fight.combatants[position].id;
        let [first, second, cultist] = [1, 2, 3].map(id);
        store.edit_fight("Will", None, &mut |fight| {
            fight.get_mut(first).unwrap().resistance = Some(2.into());
        });
        Self { store, isolde, goblins: [first, second], cultist }
    }

    /// Has Isolde take up a grimoire spell, and aim it.
    fn aim(&mut self, idea: Idea, targets: &[Id]) -> Quote {
        let Some(Recipe::Spell { name, design, .. }) = Leyline::recipe(idea) else { panic!() };
        let spell = Spell::new(Id::from(idea as u64 + 1), name, design);
        let mut open = self.store.open_caster::<Leyline>(self.isolde).unwrap();
        if open.player.saved(spell.id).is_none() {
            open.player.spellbook.add(spell.clone()).unwrap();
            open.commit(&mut self.store).unwrap();
        }
        self.store.choose_spell(self.isolde, spell.id);
        self.store.aim(self.isolde, targets.into());
        let mut open = self.store.open_caster::<Leyline>(self.isolde).unwrap();
        let (player, rules) = open.at_play();
        Leyline::quote(&player.caster, &player.draft, &player.casting, rules)
    }

    /// Plays `action`, or else casts, on exactly these faces. Gives its headline.
    fn play(&mut self, action: Option<Action>, faces: &[i32]) -> String {
        let mut open = self.store.open_caster::<Leyline>(self.isolde).unwrap();
        let (player, rules) = open.at_play();
        let action = action
            .or_else(|| Leyline::cast(&player.caster, &player.draft, &mut player.casting, rules));
        let mut dice = MyDice::new(faces);
        player.play(&action.unwrap(), Context { rules, dice: Some(&mut dice), now: 0 }).unwrap();
        assert_eq!(dice.finish(), Ok(()));
        let headline = player.journal.entries().next().unwrap().headline();
        open.commit(&mut self.store).unwrap();
        self.store.note_action(self.isolde);
        headline
    }

    fn card(&mut self, id: Id) -> (i32, Vec<String>) {
        let card = self.store.party().campaign.fight.get(id).unwrap().clone();
        (card.damage.get(), card.enchantments.iter().map(|on| on.spell.name.to_string()).collect())
    }

    fn damage(&mut self, id: Id) -> i32 {
        self.card(id).0
    }

    fn pass_rounds(&mut self, rounds: usize) {
        for _ in 0..rounds {
            self.store.pass_time(Passing::Round);
        }
    }
}

#[test]
fn a_bolt_at_two_pays_for_both_on_one_roll_and_an_area_pays_nothing_more() {
    let mut fight = Skirmish::new();
    let goblins = fight.goblins;
    assert_eq!(fight.aim(Idea::Fireball, &goblins).cost, 10);
    assert_eq!(fight.aim(Idea::FireBolt, &goblins[..1]).cost, 8);
    assert_eq!(fight.aim(Idea::FireBolt, &goblins).cost, 9);
    fight.play(None, &[4, 4, 4]);
    assert_eq!(goblins.map(|id| fight.damage(id)), [4, 4]);
    fight.store.undo_for_everyone();
    assert_eq!(goblins.map(|id| fight.damage(id)), [0, 0]);
}

#[test]
fn each_foe_resists_with_their_own_will() {
    let mut fight = Skirmish::new();
    let (goblin, cultist) = (fight.goblins[0], fight.cultist);
    // Step 6 needs a natural 13 to 18, and Will 5 resists with one more.
    let holds = 56 * 216 - (21 * 35 + 15 * 20 + 10 * 10 + 6 * 4 + 3);
    let chance = fight.aim(Idea::Weaken, &[cultist]).chance.unwrap().get();
    assert!((chance - f64::from(holds) / 46_656.0).abs() < 1e-12);
    assert_eq!(fight.aim(Idea::Weaken, &[goblin, cultist]).cost, 10);
    let headline = fight.play(None, &[5, 5, 4, 6, 6, 6, 5, 5, 4]);
    assert_eq!(headline, "It works on 1 of 2: Cultist’s Physique 5 → 1");
    assert_eq!([goblin, cultist].map(|id| fight.card(id).1), [vec![], vec!["Weaken"]]);
}

#[test]
fn a_secret_will_stays_out_of_the_odds_and_an_ally_does_not_resist() {
    let mut fight = Skirmish::new();
    let [ally, secret] = fight.goblins;
    fight.store.edit_fight("Side", None, &mut |fight| {
        fight.get_mut(ally).unwrap().side = Side::Party;
    });
    for (target, headline) in [(secret, "It works unless resisted"), (ally, "It works")] {
        assert_eq!(fight.aim(Idea::Weaken, &[target]).chance.unwrap().to_string(), "25.9%");
        assert_eq!(fight.play(None, &[6, 6, 6]), headline);
        assert_eq!(fight.card(target).1.len(), 1);
    }
}

#[test]
fn backlash_lands_on_the_caster_who_can_heal_and_strengthen_themself() {
    let mut fight = Skirmish::new();
    let (isolde, goblins) = (fight.isolde, fight.goblins);
    // With no Step in Earth she rolls Step 4, and misses 12 by 12.
    fight.aim(Idea::WallOfStone, &goblins[..1]);
    assert_eq!(fight.play(None, &[2, 2, 2]), "It backfires");
    assert_eq!(fight.card(isolde).0, 12);
    assert_eq!(fight.card(goblins[0]), (0, vec![]));
    fight.aim(Idea::Heal, &[isolde]);
    fight.play(None, &[4, 4, 4]);
    assert_eq!(fight.damage(isolde), 12 - 5);
    fight.aim(Idea::Strength, &[isolde]);
    fight.play(None, &[6, 6, 6]);
    let caster = fight.store.open_caster::<Leyline>(isolde).unwrap().player.caster;
    assert_eq!(caster.attribute_now(Attribute::Physique), 4 + 4);
}

#[test]
fn lasting_fire_burns_each_round_and_on_while_it_is_maintained() {
    let mut fight = Skirmish::new();
    let [goblin, other] = fight.goblins;
    fight.aim(Idea::WallOfFire, &[goblin]);
    fight.play(None, &[5, 5, 5]);
    // The first two rounds are those that the casting took.
    let burns = [(); 5].map(|()| {
        fight.pass_rounds(1);
        fight.damage(goblin)
    });
    assert_eq!(burns, [0, 0, 6, 12, 18]);
    fight.play(Some(Action::Maintain { serial: 1 }), &[]);
    fight.pass_rounds(1);
    assert_eq!(fight.card(goblin), (24, vec!["Wall of fire".into()]));
    fight.play(Some(Action::LoseConcentration), &[]);
    fight.pass_rounds(1);
    assert_eq!([goblin, other].map(|id| fight.card(id)), [(24, vec![]), (0, vec![])]);
}

#[test]
fn a_spell_burns_on_while_the_next_is_cast_and_two_of_one_name_keep_their_own_targets() {
    let mut fight = Skirmish::new();
    let [first, second] = fight.goblins;
    for goblin in [first, second] {
        fight.aim(Idea::WallOfFire, &[goblin]);
        fight.play(None, &[6, 6, 6]);
    }
    assert_eq!([first, second].map(|id| fight.damage(id)), [12, 0]);
    // The first wall has one round left of these two.
    fight.aim(Idea::Kindle, &[]);
    fight.play(None, &[6, 6, 6]);
    fight.play(Some(Action::End { serial: 1 }), &[]);
    assert_eq!(fight.card(first), (18, vec![]));
    assert_eq!(fight.card(second), (12, vec!["Wall of fire (2)".into()]));
}

#[test]
fn a_held_spell_reaches_only_the_targets_that_it_was_cast_for() {
    let mut fight = Skirmish::new();
    let (isolde, goblins) = (fight.isolde, fight.goblins);
    let hold = |fight: &mut Skirmish| {
        let mut open = fight.store.open_caster::<Leyline>(isolde).unwrap();
        open.player.casting.terms.holds = true;
        open.commit(&mut fight.store);
        fight.play(None, &[6, 5, 5]);
    };
    let release = |fight: &mut Skirmish| {
        let mut open = fight.store.open_caster::<Leyline>(isolde).unwrap();
        let (player, rules) = open.at_play();
        let action = Action::Release(player.casting.aim.clone());
        let played = player.play(&action, Context { rules, dice: None, now: 0 });
        played.map(|_| player.journal.entries().next().unwrap().hits[0].whom.clone())
    };
    fight.aim(Idea::FireBolt, &goblins[1..]);
    hold(&mut fight);
    assert_eq!(release(&mut fight).unwrap(), Whom::Target(0));
    fight.aim(Idea::FireBolt, &goblins);
    assert!(release(&mut fight).unwrap_err().to_string().contains("so many targets"));
    fight.play(Some(Action::LetGo), &[]);
    fight.aim(Idea::NightSight, &[]);
    hold(&mut fight);
    fight.aim(Idea::FireBolt, &goblins[1..]);
    assert_eq!(release(&mut fight).unwrap(), Whom::Caster);
}
