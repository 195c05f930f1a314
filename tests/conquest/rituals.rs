use spellwright::dice::RandomDice;
use spellwright::play::{Context, Entry, Id, Saved, System, Tone};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::ritual::{self, Stage};
use spellwright::systems::conquest::ritual_plan::{
    Enchanting, Helper, Object, ObjectKind, RitualPlan, Tally, most_from_objects,
};
use spellwright::systems::conquest::rulings::{HELPER_TOTAL, MODERATE, OPEN_ENDED};
use spellwright::systems::conquest::tables::{Duration, Measure, Range, Technique};
use spellwright::systems::conquest::{
    Action, Casting, Conquest, Craft, Flaw, Method, Outlay, Total, outlay, spell_to_plan,
};

use crate::support::{assert_agrees, assert_near};
use crate::{Table, spell};

/// A known ritual of that cost and no damage, with helpers of 100 and 200 Mana.
fn ritual_of(mana: i32) -> Table {
    let mut table = Table::new();
    table.design().damage = None;
    table.costing(mana);
    table.player.casting.method = Method::Ritual;
    table.player.caster.learn_ritual(&table.player.draft).unwrap();
    table.plan().helpers = vec![Helper::new("Ansa", 100), Helper::new("Bren", 200)].into();
    table
}

fn objects(kind: ObjectKind, count: i32) -> Object {
    Object { kind, count: count.into(), ..Object::default() }
}

impl Table {
    fn plan(&mut self) -> &mut RitualPlan {
        &mut self.player.casting.ritual
    }

    fn tally(&self) -> Tally {
        Tally::new(&self.player.caster, &self.player.casting.ritual, self.quote().cost, &self.rules)
    }

    fn rolling(&self, all: bool) -> Action {
        Action::RollRitual { all, circumstances: self.player.casting.circumstances }
    }

    #[track_caller]
    fn stage(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.rolling(false), faces)
    }

    /// What each helper has now.
    fn helper_mana(&self) -> Vec<i32> {
        let helpers = self.player.casting.ritual.helpers.with_ids();
        helpers.map(|(id, helper)| self.player.caster.helper_mana(id, helper)).collect()
    }

    /// Opens the first known ritual, and saves it.
    fn plan_and_save(&mut self, id: u64) -> Saved {
        let player = &mut self.player;
        let spell = spell_to_plan(&player.caster.known_rituals[0], &player.spellbook, Id::from(id));
        player.open(spell, &self.rules);
        player.save_draft().unwrap()
    }

    fn progress(&self) -> (Stage, i32) {
        let ritual = self.player.caster.ritual.as_ref().unwrap();
        (ritual.stage, ritual.done.get())
    }
}

#[test]
fn a_helper_gives_half_their_mana_up_to_the_leaders_and_objects_twice_the_beings() {
    let mut table = ritual_of(600);
    table.plan().leader = Some(60.into());
    let plan = &table.player.casting.ritual;
    assert_eq!(
        plan.helpers.iter().map(|helper| helper.most(60, &table.rules)).collect::<Vec<_>>(),
        [50, 60]
    );
    assert_eq!((plan.most_from_beings(60, &table.rules), most_from_objects(170)), (170, 340));
    table.plan().objects.add(objects(ObjectKind::Exotic, 20)).unwrap();
    assert_eq!((table.figure(Total::ManaRaised), table.flaws()), (510, vec![Flaw::Raised]));
}

#[test]
fn a_helper_must_be_willing_and_have_the_mana() {
    let mut table = ritual_of(600);
    table.plan().helpers[0].willing = false;
    table.plan().helpers[1].left = Some(44.into());
    assert_eq!(table.tally().helpers, [0, 44]);
    table.choose(&HELPER_TOTAL, "Of what they have now");
    assert_eq!(table.tally().helpers, [0, 22]);
}

#[test]
fn objects_give_their_mana_with_no_bonus_for_two_rares() {
    let mut table = ritual_of(600);
    let relic = Object { gm_mana: Some(12.into()), ..objects(ObjectKind::Enchanted, 1) };
    let kinds = [
        (ObjectKind::Common, 4),
        (ObjectKind::Rare, 2),
        (ObjectKind::Exotic, 1),
        (ObjectKind::Enchanted, 1),
    ];
    table.plan().objects =
        kinds.into_iter().map(|(kind, count)| objects(kind, count)).chain([relic]).collect();
    assert_eq!(table.figure(Total::ManaRaised), 170 + 20 + 20 + 25 + 30 + 12);
}

#[test]
fn the_cost_is_shared_evenly_and_exactly() {
    let tally = ritual_of(100).tally();
    assert_eq!((tally.leader, tally.helpers, tally.raised.total()), (34, vec![33, 33], 100));
    for mana in 0..=170 {
        assert_eq!(ritual_of(mana).tally().raised.total(), mana);
    }
}

#[test]
fn a_ritual_must_be_known_and_its_leader_have_channeling() {
    let mut table = ritual_of(100);
    table.player.caster.sheet.crafts[Craft::Channeling].set(0);
    table.design().range = Range::Touch;
    assert_eq!(table.flaws(), [Flaw::Unknown, Flaw::Channeling]);
}

#[test]
fn a_ritual_goes_through_every_stage_to_its_final_check() {
    let mut table = ritual_of(250);
    table.plan().objects.add(objects(ObjectKind::Rare, 8)).unwrap();
    table.resistance(0);
    assert_eq!(
        (ritual::blocks(250), table.figure(Total::ShortestTime), table.figure(Total::FinalBonus)),
        (3, 180, 40 - 25)
    );
    table.cast(&[]);

    // Ritual Casting is 40, so these are totals of 60, 55, 70 and 0.
    assert_eq!((table.stage(&[20]).total, table.progress()), (Some(60), (Stage::Site, 60)));
    assert_eq!((table.stage(&[15]).total, table.progress()), (Some(55), (Stage::Purification, 0)));
    table.stage(&[30]);
    assert_eq!(
        (table.stage(&[5, 45]).total, table.progress()),
        (Some(0), (Stage::Purification, 0))
    );
    table.stage(&[60]);
    assert_eq!((table.progress(), table.pools()), ((Stage::Casting(1.into()), 0), (60, 30)));

    let entry = table.play(&table.rolling(true), &[60, 10, 10, 90, 81]);
    assert_eq!((entry.total, &*entry.verdict, table.pools()), (Some(96), "Success", (0, 18)));
    assert!(entry.events.contains(&"Ansa gives 50 Mana and loses 10 Fatigue".into()));
    // 2 × 45, 3 × 90 and 4 × 15 minutes.
    assert_eq!(
        (table.player.caster.clock.to_string(), &table.player.caster.ritual),
        ("Day 1, 15:00:00".into(), &None)
    );
}

#[test]
fn a_critical_failure_in_the_casting_goes_to_the_chart_and_the_gm() {
    let mut table = ritual_of(90);
    table
        .plan()
        .objects
        .add(Object { name: "Sulphur".into(), from_pouch: true, ..objects(ObjectKind::Rare, 2) })
        .unwrap();
    table.cast(&[]);
    let entry = table.play(&table.rolling(true), &[60, 60, 1, 70, 1]);
    let caster = &table.player.caster;
    assert_eq!(
        (entry.tone, caster.fumble.is_some(), caster.pouch[2].count.get()),
        (Tone::Dire, true, 0)
    );
    assert_eq!(
        table.refused(&table.rolling(false)),
        "The GM must say whether the ritual can go on."
    );
    table.play(&Action::ResumeRitual, &[]);
    table.stage(&[60]);
    // The beings gave 70, of which the leader's share was 24, once.
    assert_eq!((table.progress().0, table.pools()), (Stage::FinalCheck, (36, 26)));
    assert_eq!(table.play(&Action::AbandonRitual, &[]).verdict, "Abandoned, and its Mana lost");
}

#[test]
fn mana_spent_during_the_preparations_is_missed_at_the_casting() {
    let mut table = ritual_of(90);
    table.cast(&[]);
    assert_eq!(table.flaws(), [Flaw::Busy]);
    table.player.caster.mana.set(29);
    let mut dice = RandomDice::seeded(3);
    let mut caster = table.player.caster.clone();
    // Rolling the rest stops short of the casting, and keeps the preparations.
    table.trial(&mut caster, &table.rolling(true), &mut dice).unwrap();
    table.player.caster = caster;
    assert_eq!(table.progress(), (Stage::Casting(1.into()), 0));
    assert_eq!(
        table.refused(&table.rolling(false)),
        "The casting needs 30 of your Mana, and 29 is left."
    );
}

#[test]
fn an_item_does_not_resist_its_own_nature() {
    let mut table = ritual_of(100);
    table.resistance(30);
    table.rule(&MODERATE, 5);
    for (enchanting, bonus, warned) in [
        (Enchanting::Nothing, 5, false),
        (Enchanting::WithItsNature, 35, false),
        (Enchanting::AgainstItsNature, 5, true),
    ] {
        table.plan().enchanting = enchanting;
        assert_eq!(
            (table.figure(Total::FinalBonus), table.quote().problems.has(Flaw::Nature)),
            (bonus, warned)
        );
        assert_eq!(table.shared().chance, table.quote().chance);
    }
}

#[test]
fn a_permanent_enchantment_is_a_long_ritual_at_a_tenth_of_its_mana_in_difficulty() {
    let mut table = spell(
        Technique::Imbue,
        &[(Matrix::Earth, 1)],
        (Measure::Weight, 10),
        Range::Touch,
        Duration::Permanent,
    );
    assert_eq!((table.quote().cost, table.figure(Total::CastingBonus)), (2510, 35 + 10 - 627));
    table.player.casting.method = Method::Ritual;
    assert_eq!(
        (table.figure(Total::FinalBonus), ritual::blocks(2510), table.figure(Total::ShortestTime)),
        (40 - 251, 26, 1040)
    );
    table.plan().site_minutes = Some(100.into());
    assert_eq!(table.figure(Total::ShortestTime), 1040 - 390 + 100);
}

#[test]
fn the_chance_of_finishing_by_hand() {
    // With no running down there is no critical failure, so only the final check counts: 66 or
    // more.
    let mut table = ritual_of(100);
    table.choose(&OPEN_ENDED, "Upward only");
    assert_near(table.chance(), 0.35);

    // At 99% done, any total but a critical failure finishes the block. That needs 1 to 5, then 41
    // to 45 or more.
    let mut table = ritual_of(100);
    table.cast(&[]);
    for faces in [60, 60, 59] {
        table.stage(&[faces]);
    }
    let caster = &table.player.caster;
    let critical = f64::from(60 + 59 + 58 + 57 + 56) / 10_000.0;
    assert_near(
        caster.ritual.as_ref().unwrap().chance(&caster.sheet, &table.rules).get(),
        (1.0 - critical) * 0.35,
    );
}

#[test]
fn rituals_agree_with_the_odds_shown() {
    let mut table = ritual_of(250);
    table.plan().objects.add(objects(ObjectKind::Rare, 8)).unwrap();
    table.resistance(-40);
    table.player.caster.sheet.crafts[Craft::Ritual].set(15);
    let quote = table.quote();
    table.cast(&[]);
    let (action, mut dice) = (table.rolling(true), RandomDice::seeded(11));
    let tones: Vec<Tone> = (0..4000)
        .map(|_| table.trial(&mut table.player.caster.clone(), &action, &mut dice).unwrap().tone)
        .collect();
    let count = |wanted| tones.iter().filter(|tone| **tone == wanted).count();
    assert_agrees(count(Tone::Good), tones.len(), quote.chance.unwrap().get());
    assert_agrees(count(Tone::Dire), tones.len(), quote.danger.unwrap().get());
}

#[test]
fn an_object_spent_during_the_preparations_is_missed_at_the_casting() {
    let mut table = ritual_of(90);
    let sulphur =
        Object { name: "Sulphur".into(), from_pouch: true, ..objects(ObjectKind::Rare, 2) };
    table.plan().objects.add(sulphur).unwrap();
    table.cast(&[]);
    table.stage(&[60]);
    table.stage(&[60]);
    table.player.caster.pouch[2].count.set(1);
    assert_eq!(table.refused(&table.rolling(false)), "The pouch has too little Sulphur.");
}

#[test]
fn a_ritual_under_way_is_previewed_only_until_it_is_paid() {
    let mut table = ritual_of(90);
    table.cast(&[]);
    for (mana, fatigue) in [(30, 6), (30, 6), (0, 0)] {
        table.stage(&[60]);
        let player = &table.player;
        assert_eq!(
            outlay(&player.caster, &player.draft, &player.casting, &table.rules),
            Outlay { mana, fatigue }
        );
    }
}

#[test]
fn another_spell_keeps_the_helpers_but_not_the_last_target_or_plan() {
    let mut table = ritual_of(90);
    table.resistance(30);
    table.plan().enchanting = Enchanting::WithItsNature;
    table.plan().objects.add(objects(ObjectKind::Rare, 2)).unwrap();
    table.player.casting.rune.acquired = true;
    Conquest::opened(&mut table.player.casting);
    assert_eq!(table.plan().helpers.len(), 2);
    table.plan().helpers.clear();
    assert_eq!(table.player.casting, Casting::default());
}

#[test]
fn a_prompt_names_the_stage_and_what_has_happened() {
    let mut table = ritual_of(90);
    table.play(&table.action(), &[]);
    let (action, rules) = (table.rolling(true), table.rules.clone());
    let asking = || Context { rules: &rules, dice: None, now: 0 };
    table.player.play(&action, asking()).unwrap();
    assert_eq!(table.player.journal.wanted().unwrap().stage, "Preparing the site, 0% done");
    table.player.resume(Some("30"), asking()).unwrap();
    let wanted = table.player.journal.wanted().unwrap();
    assert!(wanted.so_far[0].starts_with("Preparing the site rolled "), "{wanted:?}");
    assert!(table.player.journal.faces_so_far().is_empty(), "the 30 was for an earlier roll");
}

#[test]
fn objects_from_the_pouch_are_counted_on_one_line_for_each_kind() {
    let mut table = ritual_of(90);
    table
        .plan()
        .objects
        .add(Object { name: "Sulphur".into(), ..objects(ObjectKind::Rare, 1) })
        .unwrap();
    for index in [2, 0, 2] {
        let stock = table.player.caster.pouch[index].clone();
        table.plan().add_from_pouch(&stock).unwrap();
    }
    let lines: Vec<_> = table
        .plan()
        .objects
        .iter()
        .map(|object| (object.title(), object.mana(), object.from_pouch))
        .collect();
    assert_eq!(lines, [("Sulphur", 10, false), ("Sulphur", 20, true), ("Charcoal", 5, true)]);
}

#[test]
fn a_ritual_is_rolled_in_the_circumstances_that_it_began_in() {
    let mut table = ritual_of(90);
    table.resistance(30);
    table.cast(&[]);
    assert_eq!(table.player.caster.ritual.as_ref().unwrap().rolling(true), table.rolling(true));
}

#[test]
fn helpers_lose_their_share_and_have_less_for_the_next_ritual_until_they_rest() {
    let mut table = ritual_of(150);
    table.cast(&[]);
    let shares = table.player.caster.ritual.as_ref().unwrap().shares();
    let shares: Vec<_> = shares.iter().map(|share| (&*share.giver, share.mana)).collect();
    assert_eq!(shares, [("You", 50), ("Ansa", 50), ("Bren", 50)]);
    table.stage(&[60]);
    table.stage(&[60]);
    assert_eq!(table.helper_mana(), [100, 200]);
    table.stage(&[60]);
    assert_eq!(table.helper_mana(), [50, 150]);
    table.player.undo().unwrap();
    assert_eq!(table.helper_mana(), [100, 200]);
    table.play(&table.rolling(true), &[60, 60, 20]);

    table.plan().helpers[0].name = "Ansa the Red".into();
    table.player.caster.refill();
    table.cast(&[]);
    table.play(&table.rolling(true), &[60, 60, 60, 60, 20]);
    table.player.caster.refill();
    assert_eq!((table.helper_mana(), table.tally().helpers), (vec![0, 100], vec![0, 60]));
    // 13% of 100 and of 200, twice.
    table.play(&Action::Rest { hours: 2.into() }, &[]);
    assert_eq!(table.helper_mana(), [26, 152]);
}

#[test]
fn a_helpers_mana_follows_their_maximum_and_is_not_passed_to_a_newcomer() {
    let mut table = ritual_of(90);
    let player = &mut table.player;
    for ((id, helper), left) in player.casting.ritual.helpers.with_ids().zip([500, 150]) {
        player.caster.set_helper_mana(id, helper, left);
    }
    assert_eq!(table.helper_mana(), [100, 150]);
    for helper in table.plan().helpers.iter_mut() {
        helper.mana.set(120);
    }
    assert_eq!(table.helper_mana(), [120, 120]);

    // A caster's link carries no plan, so its helpers are numbered afresh.
    let player = &mut table.player;
    let (id, helper) = player.casting.ritual.helpers.with_ids().next().unwrap();
    player.caster.set_helper_mana(id, helper, 3);
    player.casting = Casting::default();
    player.caster.add_helper(&mut player.casting.ritual).unwrap();
    assert_eq!(table.helper_mana(), [40]);
}

#[test]
fn a_helper_who_spends_their_mana_during_the_preparations_is_missed_at_the_casting() {
    let mut table = ritual_of(90);
    table.cast(&[]);
    table.stage(&[60]);
    table.stage(&[60]);
    let player = &mut table.player;
    let (id, ansa) = player.casting.ritual.helpers.with_ids().next().unwrap();
    player.caster.set_helper_mana(id, ansa, 29);
    assert_eq!(table.refused(&table.rolling(false)), "Ansa must give 30 Mana, and has 29 left.");
}

#[test]
fn correcting_one_ritual_roll_leaves_the_next_alone() {
    let mut table = ritual_of(90);
    table.player.casting.circumstances.modifier.set(5);
    table.cast(&[]);
    table.stage(&[10]);
    assert_eq!(table.correct(|roll| roll.modifier.set(25)).total, Some(75));
    let next = table.player.caster.ritual.as_ref().unwrap().rolling(false);
    assert_eq!(table.play(&next, &[10]).total, Some(55));
}

#[test]
fn objects_that_a_ritual_destroys_are_not_offered_to_the_next() {
    let mut table = ritual_of(90);
    let altar = Object { survives: true, ..objects(ObjectKind::Common, 1) };
    table.plan().objects = vec![objects(ObjectKind::Exotic, 1), altar.clone()].into();
    table.plan().leader = Some(40.into());
    let shares = table.player.casting.ritual.shares(40, &table.tally().helpers);
    assert_eq!(shares.iter().map(|share| share.mana).collect::<Vec<_>>(), [40, 10, 10, 30]);
    table.cast(&[]);
    let plan = table.plan();
    assert_eq!((&plan.objects[..], plan.leader, plan.helpers.len()), (&[altar][..], None, 2));
}

#[test]
fn an_object_renamed_in_the_pouch_still_goes_to_its_ritual() {
    let mut table = ritual_of(90);
    let sulphur = table.player.caster.pouch[2].clone();
    table.plan().add_from_pouch(&sulphur).unwrap();
    table.cast(&[]);
    table.edit_caster(|caster| caster.pouch[2].name = "Brimstone".into());
    for _ in 0..3 {
        table.stage(&[60]);
    }
    assert_eq!(table.player.caster.pouch[2].count.get(), 1);
}

#[test]
fn planning_a_known_ritual_and_saving_it_overwrites_nothing() {
    let mut table = Table::new();
    table.components("CR");
    table.player.spellbook[0] = table.player.draft.clone();
    let learn = Action::LearnRitual { spell: table.player.draft.clone() };
    assert_eq!(table.play(&learn, &[]).title, "Learn Fire bolt as a ritual");
    assert_eq!(table.refused(&learn), "You know that ritual already.");
    assert_eq!(table.plan_and_save(1), Saved::Unchanged);
    assert_eq!(table.player.spellbook[0].design.components.len(), 2);

    table.player.spellbook[0].design.range = Range::Touch;
    assert_eq!((table.plan_and_save(2), table.plan_and_save(3)), (Saved::Added, Saved::Unchanged));
    let book: Vec<_> =
        table.player.spellbook.iter().map(|spell| (spell.title(), spell.design.range)).collect();
    assert_eq!(book, [("Fire bolt", Range::Touch), ("Fire bolt (ritual)", Range::Yards25)]);
}
