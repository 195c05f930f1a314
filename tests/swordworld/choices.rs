//! What the player is offered, and what each choice made by hand does.

use spellwright::play::{Choice, DAY, Role, System};
use spellwright::systems::swordworld::advice::{Adviser, Goal};
use spellwright::systems::swordworld::effects::Effect;
use spellwright::systems::swordworld::filter::Filter;
use spellwright::systems::swordworld::list::{self, Listed};
use spellwright::systems::swordworld::tables::{Armour, Class, Element, Feat, Race, Stance, Ware};
use spellwright::systems::swordworld::{
    Action, Correction, Flaw, Gun, Remedy, Spell, StoneSize, SwordWorld,
};

use crate::table::gunner;
use crate::{Table, assert_event, holding};

fn remedies(table: &Table) -> Vec<Remedy> {
    let working = table.working();
    Remedy::all(&table.player.caster, &working.card, &working.quote.problems)
}

fn apply_remedies(table: &mut Table) {
    for remedy in remedies(table) {
        if let Some(action) = remedy.apply(table.caster()).unwrap() {
            table.play(&action, &[]);
        }
    }
}

#[test]
fn a_cast_puts_the_stone_away_and_nothing_else_does() {
    let mut table = Table::new();
    table.player.casting.toggle_stone(3);
    assert_eq!(table.working().mp_after(&table.player.caster), 28);
    let player = &mut table.player;
    let cast = SwordWorld::cast(&player.caster, &player.draft, &mut player.casting, &table.rules);
    SwordWorld::played(&Action::Morning, &mut player.casting);
    assert_eq!(cast, Some(table.action()));
    SwordWorld::played(&table.action(), &mut table.player.casting);
    assert_eq!(table.working().mp_after(&table.player.caster), 25);
}

#[test]
fn opening_another_card_keeps_only_the_foes_figures_and_the_modifier() {
    let mut table = Table::new();
    table.against(4);
    let kept = table.player.casting.clone();
    let casting = &mut table.player.casting;
    casting.metamagic.toggle(Feat::Time);
    casting.toggle_friend("Me").unwrap();
    casting.aim.willing = Some(true);
    SwordWorld::opened(casting);
    assert_eq!(*casting, kept);
}

#[test]
fn the_hand_is_in_order_and_its_cards_are_stock_until_changed() {
    let mut table = Table::new();
    table.import("name,class,level,mp\nGlow,Sorcerer,1,2");
    let hand = SwordWorld::granted(&table.player.caster, &table.rules);
    let names: Vec<&str> = hand.iter().map(Spell::title).collect();
    let sorcery = ["Sleep", "Dull Weapon", "Energy Bolt", "Light", "Lock", "Glow", "Dispel Magic"];
    // A Sorcerer 3 has 13 starter cards, and a Priest 2 with no god has 7.
    assert_eq!((&names[..7], names[20], names.len()), (&sorcery[..], "Detect Faith", 21));
    assert!(hand.iter().all(|spell| SwordWorld::is_stock(spell, &table.rules)));
    table.player.draft.note = "Mine".into();
    assert!(!SwordWorld::is_stock(&table.player.draft, &table.rules));
    let mut cards = list::sorted(&table.rules);
    Filter { class: Some(Class::Priest), text: " PROTECTION".into(), ..Filter::default() }
        .narrow(&mut cards);
    assert_eq!(cards.iter().map(Listed::name).collect::<Vec<_>>(), ["Field Protection"]);
}

#[test]
fn a_card_takes_on_the_lists_corrections_but_never_the_figures_of_a_half_typed_name() {
    let mut table = holding("Energy Bolt");
    table.import("name,class,level,mp\nEnergy Bolt,Sorcerer,1,4\nGlow,Sorcerer,1,2");
    let mp_after_typing = |names: &[&str]| {
        let mut spell = table.player.draft.clone();
        for &name in names {
            let before = spell.clone();
            spell.name = name.into();
            SwordWorld::spell_changed(&table.player.caster, &before, &mut spell, &table.rules);
        }
        spell.design.card.mp.get()
    };
    assert_eq!(mp_after_typing(&["Energy Bolt"]), 4);
    assert_eq!(mp_after_typing(&["Glo", "Glow", "Glowing Bolt"]), 4);
}

#[test]
fn remedies_unblock_a_bullet_and_a_golem() {
    let mut table = holding("Solid Bullet");
    table.level(Class::Artificer, 1);
    assert_eq!(remedies(&table), [Remedy::EquipSphere(Stance::SmallSphere), Remedy::TakeUpGun]);
    apply_remedies(&mut table);
    table.caster().guns[0].loaded.set(0);
    table.caster().spare_bullets.set(1);
    apply_remedies(&mut table);
    assert_eq!(table.flaws(), []);
    table.take("Create Golem");
    table.level(Class::Conjurer, 3);
    table.caster().stance[Stance::Implement] = false;
    assert_eq!(remedies(&table)[0], Remedy::Buy(Ware::Implement));
    for _ in 0..2 {
        apply_remedies(&mut table);
        table.cast(&[3, 4]);
    }
    assert_eq!(table.caster().supplies.len(), 1, "materials that are used up make way");
    table.player.draft.gm.overrule(Flaw::Materials, true);
    assert_eq!(remedies(&table), []);
}

#[test]
fn gems_want_contracts_or_else_cleaning() {
    let mut table = holding("Healing Water");
    table.level(Class::FairyTamer, 1);
    assert_eq!(remedies(&table), [Remedy::MakeContracts]);
    table.play(&Action::Contract(Element::Wind), &[]);
    assert_eq!(table.caster().open_contracts(), Element::ALL[1..]);
    table.play(&Action::Contract(Element::Light), &[]);
    assert_eq!(table.caster().open_contracts(), []);
    table.play(&Action::Wait { seconds: 2 * DAY as u32 }, &[]);
    assert_eq!(remedies(&table), [Remedy::CleanGems]);
    apply_remedies(&mut table);
    assert_eq!(table.flaws(), []);
}

#[test]
fn a_reload_keeps_to_its_gun_and_the_magic_stays_in_the_one_that_was_in_hand() {
    let mut table = gunner("Solid Bullet");
    let first = table.caster().gun_in_hand().unwrap();
    let gun = table.caster().guns.next_id();
    let spare = Gun { name: "Derringer".into(), loaded: 0.into(), ..Gun::default() };
    table.caster().guns.add(spare).unwrap();
    table.caster().spare_bullets.set(9);
    table.cast(&[]);
    table.play(&Action::TakeInHand { gun: first }, &[]);
    assert!(table.caster().can_fire());
    let lost = ["Solid Bullet is lost unfired, and its MP is not returned"];
    assert!(table.play(&Action::TakeInHand { gun }, &[]).events_as(Role::Mishap).eq(lost));
    assert!(!table.caster().can_fire());
    assert_eq!(table.play(&Action::Reload { gun }, &[]).title, "Reload Derringer");
    table.cast(&[]);
    table.play(&Action::RemoveGun { gun: first }, &[]);
    assert!(table.caster().can_fire());
    assert!(table.play(&Action::RemoveGun { gun }, &[]).events_as(Role::Mishap).eq(lost));
    assert!(!table.caster().can_fire());
    assert_eq!(table.refused(&Action::Reload { gun }), "There is no gun to reload.");
}

#[test]
fn ending_lasting_spells_is_logged() {
    let mut table = holding("Field Protection");
    for ally in ["Wolf", " Fox ", "Wolf", "Me", ""] {
        table.player.caster.add_ally(ally, &mut table.player.casting).unwrap();
    }
    table.player.casting.toggle_friend("Me").unwrap();
    table.cast(&[3, 4]);
    let ends: Vec<Action> =
        table.caster().effects.ids().iter().map(|&id| Action::EndEffect { id }).collect();
    assert_eq!(ends.len(), 3);
    assert_eq!(table.play(&ends[0], &[]).title, "End Field Protection on Wolf");
    assert_eq!(table.play(&ends[1], &[]).title, "End Field Protection on Fox");
    assert_eq!(table.refused(&ends[1]), "That spell has already ended.");
    assert_event(&table.play(&Action::EndAllEffects, &[]), "Field Protection ends on Me");
    assert_eq!(table.refused(&Action::EndAllEffects), "There is no lasting spell to end.");
}

#[test]
fn someone_elses_spell_starts_from_the_builders_card_if_that_gives_a_bonus() {
    for (card, title) in
        [("Sleep", "Protection on Me"), ("Field Protection", "Field Protection on Me")]
    {
        let table = holding(card);
        let mut effect = Effect::from_another(&table.player.draft, &table.rules);
        assert_eq!((&*effect.title(), effect.bonus.get()), (title, 1));
        effect.set_rounds_left(Some(3), table.player.caster.clock);
        assert_eq!(effect.time_left(table.player.caster.clock), "3 rounds left");
    }
}

#[test]
fn targets_keep_their_ids_as_their_number_changes() {
    let mut casting = Table::new().player.casting;
    casting.toggle_friend("Me").unwrap();
    casting.set_target_count(99);
    casting.toggle_friend("Me").unwrap();
    let ids = casting.targets.ids().to_vec();
    assert_eq!(ids.len(), 19);
    casting.set_target_count(2);
    assert_eq!(casting.targets.ids(), &ids[..2]);
}

#[test]
fn only_what_bears_on_the_caster_is_offered() {
    let mut table = Table::new();
    let caster = &mut table.player.caster;
    assert!(!caster.stances().contains(&Stance::GemBox) && !caster.uses_gems());
    caster.stance[Stance::GemBox] = true;
    assert!(caster.stances().contains(&Stance::GemBox));
    caster.stones = vec![5.into(), 2.into(), 5.into()].into();
    assert_eq!(
        caster.stone_sizes(),
        [StoneSize { points: 2, count: 1 }, StoneSize { points: 5, count: 2 }]
    );
    caster.sheet.race = Race::Tabbit;
    assert_eq!(caster.sheet.barred_classes(), [Class::Priest]);
    assert_eq!(caster.penalty_in(Armour::Metal, Class::Sorcerer, &table.rules), -4);
    caster.sheet.race = Race::Nightmare;
    caster.stance[Stance::AlternateForm] = true;
    assert_eq!(caster.penalty_in(Armour::Metal, Class::Sorcerer, &table.rules), 0);
    caster.sheet.feats[Feat::Area] = true;
    table.player.casting.metamagic.toggle(Feat::Time);
    assert_eq!(table.player.casting.metamagic.offered(&caster.sheet), [Feat::Time, Feat::Area]);
    let friendly = ["Sleep", "Cure Wounds", "Field Protection", "Wind Voice", "Solid Bullet"];
    assert_eq!(
        friendly.map(|name| holding(name).card().suits_friends()),
        [false, true, true, true, false]
    );
}

#[test]
fn enchanting_a_bullet_has_nothing_to_correct() {
    assert!(matches!(Table::new().action().correction(), Some(Correction::Check(_))));
    assert_eq!(gunner("Solid Bullet").action().correction(), None);
}

#[test]
fn the_charts_cover_likely_targets_and_every_amount() {
    let figures = |table: Table| -> Vec<i32> {
        table.working().likely_targets().iter().map(|against| against.figure).collect()
    };
    assert_eq!(figures(Table::new()), [0, 2, 4, 6, 8]);
    assert_eq!(figures(gunner("Solid Bullet")), [7, 9, 11, 13, 15]);
    assert_eq!(figures(holding("Cure Wounds")), [0; 0]);
    assert_eq!(Table::new().working().likely_targets()[2].chance.to_string(), "55.5%");
    for name in ["Energy Bolt", "Blast", "Whisper Heal"] {
        let columns = holding(name).working().histogram().columns;
        let all: f64 = columns.iter().map(|column| column.weight).sum();
        assert!(columns.len() <= 28 && (all - 1.0).abs() < 1e-9, "{name}");
    }
}

#[test]
fn the_builders_card_is_charted_even_when_eight_others_beat_it() {
    let mut table = Table::new();
    for index in 0..9 {
        table.import(&format!("name,class,level,mp,effect,power\nB{index},Priest,1,1,damage,50"));
    }
    let adviser = Adviser {
        caster: &table.player.caster,
        casting: &table.player.casting,
        rules: &table.rules,
        list: &list::all(&table.rules),
        working: &table.working(),
    };
    let chart = adviser.chart(Goal::Most, "Energy Bolt");
    assert_eq!((chart.len(), chart.iter().position(|way| way.current)), (9, Some(8)));
    assert!((chart[0].share - 1.0).abs() < 1e-12 && chart[8].share < 1.0);
}
