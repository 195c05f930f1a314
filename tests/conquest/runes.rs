use spellwright::play::Context;
use spellwright::systems::conquest::rulings::SINGLE_USE;
use spellwright::systems::conquest::runes::{Rune, Sitting, Step};
use spellwright::systems::conquest::tables::Duration;
use spellwright::systems::conquest::verdict::{self, Verdict};
use spellwright::systems::conquest::{Action, Craft, Flaw, Method, Total};

use crate::Table;
use crate::support::assert_near;

/// Runes of that kind for a spell of that cost and no damage.
fn runes(method: Method, mana: i32) -> Table {
    let mut table = Table::new();
    table.design().damage = None;
    table.costing(mana);
    table.player.casting.method = method;
    table
}

impl Table {
    fn rune(&self) -> &Rune {
        self.player.caster.runes.last().unwrap()
    }

    fn cutting(&self) -> Action {
        Action::RollRune {
            serial: self.rune().serial,
            circumstances: self.player.casting.circumstances,
        }
    }

    /// Makes a check for each face, and gives the step that the work has reached.
    #[track_caller]
    fn cut(&mut self, faces: &[i32]) -> Step {
        for &face in faces {
            self.play(&self.cutting(), &[face]);
        }
        self.rune().step
    }

    fn charging(&self, mana: i32) -> Action {
        Action::Charge { serial: self.rune().serial, mana: mana.into() }
    }

    fn releasing(&self, own_mana: bool) -> Action {
        Action::Release { serial: self.rune().serial, own_mana, spell: 0 }
    }

    /// Puts another spell of that cost in the builder, to go on the last item.
    fn plan_another(&mut self, name: &str, mana: i32) {
        self.player.draft.name = name.into();
        self.costing(mana);
        self.player.casting.rune.joins = Some(self.rune().serial);
    }

    /// Records the runes in the builder as already made.
    fn acquire(&mut self) {
        self.player.casting.rune.acquired = true;
        self.cast(&[]);
    }

    fn charge_held(&self) -> (i32, i32) {
        (self.rune().stored.get(), self.rune().capacity.get())
    }
}

#[test]
fn a_single_use_rune_costs_half_as_much_again() {
    for (mana, outlay, blockers) in
        [(31, 47, vec![]), (100, 150, vec![]), (101, 152, vec![Flaw::SingleUse])]
    {
        let table = runes(Method::SingleUse, mana);
        assert_eq!((table.quote().cost, table.flaws()), (outlay, blockers));
    }
    for (mana, legal) in [(66, true), (67, false)] {
        let mut table = runes(Method::SingleUse, mana);
        table.choose(&SINGLE_USE, "Limits the outlay");
        assert_eq!(table.flaws().is_empty(), legal);
    }
}

#[test]
fn each_tattoo_takes_2_mana_for_good() {
    let mut table = runes(Method::Tattoo, 12);
    table.player.caster.sheet.typed_mana = Some(40.into());
    table.player.caster.mana.set(40);
    for _ in 0..3 {
        table.cast(&[]);
        assert_eq!(table.cut(&[56, 56, 57]), Step::Finished);
    }
    assert_eq!((table.player.caster.sheet.most_mana().total(), table.pools()), (34, (34, 30)));

    // The wearer needs no gift, no Channeling and no roll, only the Mana.
    table.player.caster.sheet.mage_gift = false;
    table.player.caster.sheet.crafts[Craft::Channeling].set(0);
    table.play(&table.releasing(false), &[]);
    table.play(&table.releasing(false), &[]);
    assert_eq!(
        (table.pools(), &*table.refused(&table.releasing(false))),
        ((10, 26), "It needs 12 Mana and 10 is left.")
    );
    table.player.caster.runes.clear();
    assert_eq!(table.player.caster.sheet.most_mana().total(), 34);
}

#[test]
fn a_single_use_rune_is_paid_at_once_and_destroyed_by_use() {
    let mut table = runes(Method::SingleUse, 31);
    table.cast(&[]);
    assert_eq!(table.cut(&[56]), Step::Charge);
    table.play(&table.charging(1), &[]);
    assert_eq!(table.pools(), (13, 21));
    // The difficulty is a tenth of the spell's 31, not of the outlay.
    assert_eq!(table.cut(&[56, 59]), Step::Finished);
    table.play(&table.releasing(false), &[]);
    assert_eq!((table.pools(), table.player.caster.runes.len()), ((13, 21), 0));
}

#[test]
fn an_item_is_made_in_order_and_charged_over_many_sittings() {
    let mut table = runes(Method::Item, 80);
    table.resistance(10);
    assert_near(table.chance(), 0.27);
    table.cast(&[]);
    assert_eq!(table.refused(&table.charging(10)), "It cannot take Mana now.");
    assert_eq!(
        (table.cut(&[55]), table.cut(&[56]), table.cut(&[56])),
        (Step::Prepare, Step::StorageRunes, Step::Charge)
    );
    for _ in 0..5 {
        table.play(&table.charging(4), &[]);
    }
    assert_eq!((table.rune().stored.get(), table.pools()), (20, (40, 26)));
    assert_eq!(
        table.refused(&table.cutting()),
        "The Spell Runes go on only when the charge is complete."
    );
    assert_eq!(table.refused(&table.charging(60)), "It needs 60 Mana and 40 is left.");
    table.play(&Action::Rest { hours: 8.into() }, &[]);
    table.play(&table.charging(999), &[]);
    assert_eq!((table.rune().stored.get(), table.pools()), (80, (0, 18)));

    assert_eq!((table.cut(&[56, 73]), table.rune().stored.get()), (Step::Charge, 0));
    table.player.undo().unwrap();
    assert_eq!(table.cut(&[74]), Step::Finished);
}

#[test]
fn a_finished_item_is_released_recharged_or_powered_directly() {
    let mut table = runes(Method::Item, 20);
    table.player.casting.rune.acquired = true;
    table.player.casting.rune.capacity = Some(30.into());
    table.cast(&[]);
    let entry = table.play(&table.releasing(false), &[]);
    assert!(entry.events[0].starts_with("You are not attuned"));
    table.player.caster.runes[0].attuned = true;
    assert_eq!(
        table.refused(&table.releasing(false)),
        "It holds 10 of the 20 Mana that the spell needs."
    );
    assert_eq!(table.play(&table.releasing(true), &[]).events, ["Mana 60 → 40", "Fatigue 30 → 26"]);

    table.player.caster.sheet.crafts[Craft::Channeling].set(0);
    assert_eq!(table.refused(&table.charging(20)), "Recharging an item needs Channeling.");
    assert_eq!(
        table.refused(&table.releasing(true)),
        "Powering an item with your own Mana needs Channeling."
    );
    table.player.caster.sheet.crafts[Craft::Channeling].set(5);
    table.play(&table.charging(20), &[]);
    assert_eq!((table.rune().stored.get(), table.pools()), (30, (20, 22)));
}

#[test]
fn a_permanent_item_takes_effect_once_and_is_never_recharged() {
    let mut table = runes(Method::Item, 20);
    table.design().duration = Duration::Permanent;
    table.cast(&[]);
    table.cut(&[56, 56]);
    table.play(&table.charging(20), &[]);
    table.cut(&[56, 58]);
    assert_eq!((table.player.caster.effects[0].lasting.ends, table.rune().room()), (None, 0));
    table.refused(&table.releasing(false));
}

#[test]
fn an_item_must_store_the_whole_spell() {
    let mut table = runes(Method::Item, 20);
    table.player.casting.rune.capacity = Some(19.into());
    assert_eq!(table.flaws(), [Flaw::Capacity]);
}

#[test]
fn runes_made_by_someone_else_need_no_mage_gift() {
    let mut table = runes(Method::Tattoo, 12);
    table.player.caster.sheet.mage_gift = false;
    assert_eq!(table.flaws(), [Flaw::Gift]);
    table.player.casting.rune.acquired = true;
    table.cast(&[]);
    assert_eq!((table.rune().step, table.pools()), (Step::Finished, (58, 30)));
    table.player.casting.method = Method::Spell;
    assert_eq!(table.flaws(), [Flaw::Gift]);
}

#[test]
fn a_charge_filled_by_hand_lets_the_work_go_on() {
    let mut table = runes(Method::Item, 20);
    table.cast(&[]);
    table.cut(&[56, 56]);
    for (stored, step) in [(19, Step::Charge), (20, Step::SpellRunes)] {
        table.player.caster.runes[0].store(stored);
        assert_eq!(table.rune().step, step);
    }
}

#[test]
fn runes_that_lack_the_mana_ask_for_no_real_dice() {
    let mut table = Table::new();
    (table.player.casting.method, table.player.casting.rune.acquired) = (Method::Item, true);
    table.cast(&[]);
    table.player.caster.runes[0].store(3);
    table.player.caster.mana.set(4);
    for (own_mana, reason) in [
        (false, "It holds 3 of the 25 Mana that the spell needs."),
        (true, "It needs 25 Mana and 4 is left."),
    ] {
        let (action, real) =
            (table.releasing(own_mana), Context { rules: &table.rules, dice: None, now: 0 });
        assert_eq!(table.player.play(&action, real).unwrap_err().to_string(), reason);
    }
}

#[test]
fn discarding_runes_is_logged_and_a_tattoo_keeps_its_toll() {
    let mut table = runes(Method::Tattoo, 12);
    table.player.casting.rune.acquired = true;
    table.cast(&[]);
    let discard = Action::DiscardRunes { serial: table.rune().serial };
    assert_eq!(table.play(&discard, &[]).title, "Discard Tattoo: Fire bolt");
    let caster = &table.player.caster;
    assert_eq!((caster.runes.len(), caster.sheet.most_mana().total()), (0, 58));
    assert_eq!(table.refused(&discard), "Those runes are gone.");
}

#[test]
fn an_item_offers_a_check_a_charge_or_a_release_as_its_step_allows() {
    let mut table = runes(Method::Item, 80);
    table.cast(&[]);
    assert_eq!((table.rune().rolling(), table.rune().sitting(60)), (Some(table.cutting()), None));
    table.cut(&[56, 56]);
    assert_eq!((table.rune().rolling(), table.rune().can_release(0)), (None, false));
    for (left, usual) in [(0, 1), (60, 60), (200, 80)] {
        assert_eq!(table.rune().sitting(left), Some(Sitting::UpTo { most: 80, usual }));
    }
    assert_eq!(table.refused(&table.charging(0)), "Give it at least 1 Mana.");
    table.player.caster.runes[0].store(80);
    table.cut(&[56, 80]);
    let rune = table.rune();
    assert!(rune.can_release(0) && rune.offers_own_mana() && rune.rolling().is_none());
}

#[test]
fn a_single_use_rune_is_offered_only_its_whole_charge() {
    let mut table = runes(Method::SingleUse, 31);
    table.cast(&[]);
    table.cut(&[56]);
    assert_eq!(table.rune().sitting(5), Some(Sitting::Exactly(47)));
    assert!(!table.rune().offers_own_mana());
}

#[test]
fn neither_a_tattoo_nor_a_finished_permanent_item_keeps_a_charge() {
    for (method, duration, acquired, keeps) in [
        (Method::Item, Duration::Instant, true, true),
        (Method::Item, Duration::Permanent, false, true),
        (Method::Item, Duration::Permanent, true, false),
        (Method::Tattoo, Duration::Instant, false, false),
    ] {
        let mut table = runes(method, 20);
        table.design().duration = duration;
        table.player.casting.rune.acquired = acquired;
        table.cast(&[]);
        assert_eq!(table.rune().keeps_charge(), keeps, "{method:?} {duration:?}");
    }
}

#[test]
fn a_tattoo_meets_its_wearers_own_resistance() {
    let mut table = runes(Method::Tattoo, 25);
    table.player.caster.sheet.typed_resistance = Some(15.into());
    // 40 − 2 − 15 needs a 73.
    assert_near(table.chance(), 0.28);
    assert_near(table.shared().chance.unwrap().get(), 0.28);
    table.cast(&[]);
    table.cut(&[56, 56]);
    assert_near(table.rune().chance(&table.player.caster.sheet, &table.rules).get(), 0.28);
    let entry = table.play(&table.cutting(), &[58]);
    assert_eq!((entry.total, &*entry.verdict), (Some(81), "Fails by 15"));
    table.cut(&[56]);
    assert_eq!(table.play(&table.cutting(), &[73]).headline(), "It works");

    table.resistance(5);
    assert!(table.quote().problems.has(Flaw::Wearer));
    table.player.casting.circumstances.resistance = None;
    table.player.casting.rune.for_another = true;
    assert_eq!(table.figure(Total::FinalBonus), 38);
}

#[test]
fn correcting_one_rune_roll_leaves_the_next_alone() {
    let mut table = runes(Method::Item, 20);
    table.cast(&[]);
    assert!(!verdict::meets_resistance(&table.play(&table.cutting(), &[50])));
    assert_eq!(table.correct(|roll| roll.modifier.set(10)).total, Some(100));
    assert_eq!(table.play(&table.rune().rolling().unwrap(), &[50]).total, Some(90));
}

#[test]
fn runes_that_the_gm_says_are_resisted_are_not_finished() {
    let mut table = runes(Method::Tattoo, 20);
    table.player.casting.rune.for_another = true;
    table.cast(&[]);
    assert_eq!(table.cut(&[56, 56, 90]), Step::Finished);
    assert!(verdict::meets_resistance(&table.correct(|roll| roll.verdict = Verdict::Resisted)));
    assert_eq!(table.rune().step, Step::SpellRunes);
    assert_eq!(table.rune().circumstances.verdict, Verdict::Awaited);
}

#[test]
fn an_item_holds_no_more_than_it_can_store() {
    let mut table = runes(Method::Item, 25);
    table.cast(&[]);
    table.cut(&[56, 56]);
    table.edit_caster(|caster| caster.runes[0].stored.set(500));
    assert_eq!((table.charge_held(), table.rune().step), ((25, 25), Step::SpellRunes));
    table.edit_caster(|caster| caster.runes[0].store(24));
    assert_eq!(table.rune().step, Step::Charge);
}

#[test]
fn a_serial_number_is_never_given_out_twice() {
    let mut table = runes(Method::SingleUse, 20);
    table.acquire();
    let release = table.releasing(false);
    table.play(&release, &[]);
    table.acquire();
    let discard = Action::DiscardRunes { serial: table.rune().serial };
    table.play(&discard, &[]);
    table.acquire();
    for stale in [release, discard] {
        assert_eq!(table.refused(&stale), "Those runes are gone.");
    }
}

#[test]
fn what_was_chosen_for_one_item_is_not_kept_for_the_next() {
    let mut table = runes(Method::Item, 20);
    table.player.casting.rune.capacity = Some(90.into());
    table.acquire();
    table.cast(&[]);
    assert_eq!((table.rune().step, table.charge_held()), (Step::Prepare, (0, 20)));
}

#[test]
fn a_permanent_spell_ends_with_its_own_item() {
    let mut table = runes(Method::Item, 20);
    table.design().duration = Duration::Permanent;
    table.acquire();
    table.acquire();
    let first = table.player.caster.effects.ids()[0];
    let entry = table.play(&Action::DiscardRunes { serial: 2 }, &[]);
    assert_eq!(entry.events, ["Fire bolt ends"]);
    assert_eq!(table.player.caster.effects.ids(), [first]);
    // As version 1 stored it.
    table.player.caster.effects[0].runes = None;
    table.play(&Action::DiscardRunes { serial: 1 }, &[]);
    assert!(table.player.caster.effects.is_empty());
}

#[test]
fn attuning_is_logged() {
    let mut table = runes(Method::Item, 20);
    table.acquire();
    let entry = table.play(&Action::Attune { serial: 1, attuned: true }, &[]);
    assert_eq!((&*entry.verdict, table.rune().attuned), ("You are attuned to it", true));
}

#[test]
fn several_spells_share_one_store_and_one_final_check() {
    let mut table = runes(Method::Item, 25);
    table.player.casting.rune.item = "Wand".into();
    table.resistance(0);
    table.cast(&[]);
    table.plan_another("Glow", 19);
    // A tenth of 25 + 19.
    assert_eq!((table.quote().cost, table.figure(Total::FinalBonus)), (19, 36));
    assert_eq!(table.shared().chance, table.quote().chance);
    table.player.casting.rune.capacity = Some(24.into());
    assert_eq!(table.flaws(), [Flaw::Capacity]);
    table.player.casting.rune.capacity = None;
    assert_eq!(table.cast(&[]).title, "Wand: Fire bolt, Glow");
    table.cut(&[56, 56]);
    table.play(&table.charging(99), &[]);
    assert_eq!((table.player.caster.runes.len(), table.charge_held()), (1, (44, 44)));
    assert_eq!(table.cut(&[56, 59]), Step::Charge);
    table.player.undo().unwrap();
    assert_eq!(table.cut(&[60]), Step::Finished);

    let release = |spell| Action::Release { serial: 1, own_mana: false, spell };
    let entry = table.play(&release(1), &[]);
    assert_eq!((&*entry.title, &*entry.events[0]), ("Wand: Glow", "Charge 44 → 25"));
    table.play(&release(0), &[]);
    assert_eq!(table.refused(&release(1)), "It holds 0 of the 19 Mana that the spell needs.");
    assert_eq!(table.refused(&release(2)), "These runes are not yours to set off now.");
}

#[test]
fn a_finished_item_takes_another_spell_or_goes_back_to_what_it_was() {
    let mut table = runes(Method::Item, 30);
    table.acquire();
    table.plan_another("Glow", 19);
    table.cast(&[]);
    assert_eq!((table.rune().step, table.charge_held()), (Step::StorageRunes, (30, 49)));
    table.refused(&table.releasing(false));
    let give_up = Action::GiveUpNewSpells { serial: 1 };
    table.play(&give_up, &[]);
    assert_eq!((table.rune().spells().count(), table.charge_held()), (1, (30, 30)));
    assert_eq!(table.refused(&give_up), "No spell is being added to that item.");

    // A store that is full and need not grow wants only the Spell Runes, at a tenth of 19.
    table.plan_another("Glow", 19);
    table.player.casting.rune.capacity = Some(30.into());
    table.cast(&[]);
    assert_eq!(table.cut(&[56, 57]), Step::Finished);
    table.plan_another("Spark", 10);
    table.acquire();
    assert_eq!((table.rune().step, table.charge_held()), (Step::Finished, (59, 59)));
}

#[test]
fn a_permanent_spell_takes_its_mana_from_a_shared_store_for_good() {
    let mut table = runes(Method::Item, 25);
    table.acquire();
    table.plan_another("Glow", 40);
    table.design().duration = Duration::Permanent;
    table.cast(&[]);
    table.cut(&[56]);
    table.play(&table.charging(40), &[]);
    assert_eq!((table.cut(&[56, 60]), table.charge_held()), (Step::Finished, (25, 25)));
    assert_eq!(&*table.player.caster.effects[0].lasting.name, "Glow");
    assert!(table.rune().can_release(0) && !table.rune().can_release(1));
}
