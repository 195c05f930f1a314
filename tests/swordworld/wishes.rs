//! The cards in the grimoire, and the figures of a wish.

use spellwright::play::Choice;
use spellwright::play::grimoire::{Pick, Wish};
use spellwright::systems::swordworld::tables::{Element, Feat, Holding, Stance};
use spellwright::systems::swordworld::{Gem, Gun, Supply, list};

use crate::support::grimoire::assert_grimoire_is_legal;
use crate::{Table, holding};

impl Table {
    /// Gives the caster the level, god and gear that the card in hand calls for.
    pub fn suit(&mut self) {
        let card = self.working().card;
        self.level(card.class, card.level.get());
        let caster = self.caster();
        caster.sheet.god = card.god.split('/').next_back().unwrap().into();
        caster.stance[card.sphere.served_by()[0]] = true;
        caster.stance[Stance::GemBox] = true;
        let gem = |&element| Gem { element, holding: Holding::Worn, cleaned: caster.clock };
        caster.gems = Element::ALL.iter().map(gem).collect();
        caster.guns = vec![Gun::default()].into();
        caster.supplies = vec![Supply::golem()].into();
    }
}

#[test]
fn every_idea_is_answered_and_every_card_is_legal_for_a_suitable_caster() {
    assert_grimoire_is_legal(Table::suit);
}

/// What `wish` sets on that card, and what the card then costs.
fn wished(card: &str, feats: &[Feat], wish: &str) -> (Vec<String>, i32) {
    let mut table = holding(card);
    table.suit();
    for &feat in feats {
        table.caster().sheet.feats[feat] = true;
    }
    let Table { player, rules } = &table;
    let prepared = player.prepare(player.draft.clone(), None, &Wish::read(wish).figures, rules);
    let quote = prepared.quote(&player.caster, rules);
    assert!(quote.problems.iter().all(|problem| problem.key.as_str() == "mp"), "{card}: {wish}");
    (prepared.applied, quote.cost)
}

#[test]
fn figures_beyond_the_cards_take_the_casters_metamagic() {
    // 50 yards is 46 m, which is twice 30 m at the least.
    let (set, cost) = wished("Energy Bolt", Feat::ALL, "at 50 yards on 3 goblins");
    assert_eq!(set, ["3 targets (Metamagic/Targets ×3)", "range 60 m (Metamagic/Distance ×2)"]);
    assert_eq!(cost, 5 * 3 * 2);
    let (set, cost) = wished("Protection", Feat::ALL, "for an hour");
    assert_eq!((&*set[0], cost), ("duration 1 hour (Metamagic/Time ×20)", 20));
    assert_eq!(wished("Fireball", Feat::ALL, "on 7 goblins").1, 16);
}

#[test]
fn without_the_feat_a_card_gives_only_its_own_figures() {
    assert_eq!(wished("Energy Bolt", &[], "at 50 yards on 3 goblins"), (vec![], 5));
    let (set, cost) = wished("Fireball", &[], "on 7 goblins at 20 m");
    assert_eq!((set.join(", "), cost), ("5 targets, range 30 m".into(), 8));
}

#[test]
fn no_feat_is_declared_where_it_would_do_nothing() {
    for (card, wish, cost) in [
        ("Blast", "at 50 m for an hour", 6),
        ("Conceal Self", "on 4 friends", 15),
        ("Solid Bullet", "on 2 goblins for 3 rounds", 1),
    ] {
        assert_eq!(wished(card, Feat::ALL, wish), (vec![], cost), "{card}");
    }
}

#[test]
fn a_wish_finds_a_card_by_its_purpose() {
    let Table { player, rules } = &Table::new();
    let catalogue = player.catalogue(rules);
    for (wish, card) in [
        ("hide us", "Conceal Self"),
        ("firebal", "Fireball"),
        ("heal my friend", "Cure Wounds"),
        ("open the locked door", "Unlock"),
        ("walk on water", "Hard Water"),
        ("fly", "Levitation"),
    ] {
        let name = |pick| match pick {
            Pick::Card(id) | Pick::Saved(id) => list::with_id(rules, id).unwrap().name(),
            _ => "",
        };
        let found = catalogue.search(wish).found;
        let first: Vec<&str> = found.iter().take(3).map(|found| name(found.pick)).collect();
        assert!(first.contains(&card), "{wish}: {first:?}");
    }
}
