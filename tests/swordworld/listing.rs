//! Putting the builder's card on the group's list.

use spellwright::play::{Id, System};
use spellwright::systems::swordworld::list::{self, ListError};
use spellwright::systems::swordworld::listing::{self, Placing, Standing};
use spellwright::systems::swordworld::tables::{Class, Resistance};
use spellwright::systems::swordworld::{Design, Spell, SwordWorld};

use crate::{Table, holding};

impl Table {
    fn put(&mut self, placing: Placing) -> Result<String, ListError> {
        let amendment = listing::put(&mut self.player, placing, &self.rules)?;
        self.rules = amendment.rules.checked(SwordWorld::GAME.rulings).unwrap();
        assert_eq!(Standing::of(&self.player.draft, &self.rules), Standing::Listed);
        Ok(amendment.news)
    }

    fn begin(&mut self, name: &str) {
        self.player.draft = Spell::new(Id::from(7), name, Design::default());
    }

    fn listed_mp(&self, class: Class, name: &str) -> Option<i32> {
        list::find(&self.rules, class, name).map(|listed| listed.card.mp.get())
    }

    fn cards(&self) -> usize {
        list::all(&self.rules).len()
    }
}

#[test]
fn a_new_spell_does_not_overwrite_its_namesake_unasked() {
    let mut table = Table::new();
    table.begin(" ");
    assert_eq!(table.put(Placing::Usual), Err(ListError::Unnamed));
    table.begin("energy bolt");
    assert_eq!(table.put(Placing::Usual), Err(ListError::Taken));
    let warning = Standing::of(&table.player.draft, &table.rules).warning();
    assert!(warning.contains("MP: 5 → 1") && warning.contains("Power: 10 → none"), "{warning}");
    assert_eq!(table.listed_mp(Class::Sorcerer, "Energy Bolt"), Some(5));
    table.put(Placing::OverNamesake).unwrap();
    assert_eq!((table.listed_mp(Class::Sorcerer, "Energy Bolt"), table.cards()), (Some(1), 208));
}

#[test]
fn correcting_a_name_or_class_leaves_one_card() {
    let mut table = Table::new();
    table.begin("Halow");
    table.put(Placing::Usual).unwrap();
    table.player.draft.name = "Hallow".into();
    table.put(Placing::Usual).unwrap();
    table.card().class = Class::Priest;
    assert_eq!(
        table.put(Placing::Usual).unwrap(),
        "Hallow is corrected on your group’s list. Class: Sorcerer → Priest."
    );
    assert_eq!((table.listed_mp(Class::Priest, "Hallow"), table.cards()), (Some(1), 209));
}

#[test]
fn a_starter_card_can_be_renamed_and_its_saved_spell_and_favourite_follow() {
    let mut table = Table::new();
    table.player.draft.name = "Energy Arrow".into();
    table.put(Placing::Usual).unwrap();
    assert_eq!((table.listed_mp(Class::Sorcerer, "Energy Bolt"), table.cards()), (None, 208));
    let player = &table.player;
    assert_eq!(*player.spellbook, *std::slice::from_ref(&player.draft));
    assert_eq!(*player.profile.favourites, [player.draft.id]);
    assert_eq!(table.shared(), table.quote());

    table.player.draft.name = "Energy Bolt".into();
    table.put(Placing::Usual).unwrap();
    assert_eq!((table.listed_mp(Class::Sorcerer, "Energy Bolt"), table.cards()), (Some(5), 208));
}

#[test]
fn a_card_can_be_the_pattern_for_a_new_one() {
    let mut table = Table::new();
    table.player.draft.name = "Ice Bolt".into();
    table.put(Placing::AsNew).unwrap();
    assert_eq!((table.cards(), table.player.spellbook[0].title()), (209, "Energy Bolt"));
}

#[test]
fn saving_a_corrected_card_corrects_the_list_but_a_renamed_one_is_a_new_spell() {
    let mut table = Table::new();
    assert_eq!(SwordWorld::amend_on_saving(&mut table.player, &table.rules), None);
    table.card().mp.set(4);
    table.rules = SwordWorld::amend_on_saving(&mut table.player, &table.rules).unwrap().rules;
    assert_eq!(table.listed_mp(Class::Sorcerer, "Energy Bolt"), Some(4));
    assert!(table.player.has_saved(&table.player.draft) && table.player.draft.design.listed);

    table.card().mp.set(9);
    table.player.draft.name = "Big Bolt".into();
    assert_eq!(SwordWorld::amend_on_saving(&mut table.player, &table.rules), None);
    table.begin("Sleep");
    assert_eq!(SwordWorld::amend_on_saving(&mut table.player, &table.rules), None);
}

#[test]
fn a_card_from_the_list_asks_about_resistance_only_once() {
    let mut table = holding("Snare");
    assert!(table.working().card.lacks_resistance());
    let answered = listing::answer_resistance(&mut table.player, Resistance::Half, &table.rules);
    table.rules = answered.unwrap().unwrap().rules;
    assert!(table.player.draft.design.listed);
    table.take("Snare");
    assert_eq!(table.card().resistance, Resistance::Half);

    let answered = listing::answer_resistance(&mut table.player, Resistance::Negates, &table.rules);
    assert_eq!((answered, table.card().resistance), (Ok(None), Resistance::Negates));
}
