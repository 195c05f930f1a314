//! The glossary and the lesson.

use std::fs;

use spellwright::play::{Adviser, Choice, LessonStep, System};
use spellwright::systems::swordworld::card::Lasts;
use spellwright::systems::swordworld::effects::Effect;
use spellwright::systems::swordworld::filter::Kind;
use spellwright::systems::swordworld::tables::{
    Armour, Boon, Class, Defence, Element, Feat, Holding, Purpose, Race, Resistance, Sphere,
    Stance, Timing, Ware,
};
use spellwright::systems::swordworld::{SwordWorld, Total};

use crate::support::learning::{assert_explained, unexplained_lines};
use crate::table::gunner;
use crate::{Table, holding};

#[test]
fn every_option_is_explained() {
    let titles: Vec<String> = Feat::ALL.iter().map(|feat| feat.title()).collect();
    let titles: Vec<&str> = titles.iter().map(String::as_str).chain(["MP Save/Priest"]).collect();
    assert_explained::<SwordWorld>(&[
        ("Class", Class::NAMES),
        ("Race", Race::NAMES),
        ("Armour", Armour::NAMES),
        ("Stance", Stance::NAMES),
        ("Magisphere", Sphere::NAMES),
        ("Metamagic", Feat::NAMES),
        ("Feats you have", &titles),
        ("Effect", Purpose::NAMES),
        ("When resisted", Resistance::NAMES),
        ("What does resisting do?", Resistance::NAMES),
        ("Resisted with", Defence::NAMES),
        ("Action", Timing::NAMES),
        ("Bonus to", Boon::NAMES),
        ("Make a contract", Element::NAMES),
        ("This Gem is", Holding::NAMES),
        ("What to buy", Ware::NAMES),
        ("Lasts", Lasts::NAMES),
        ("Cards for", Kind::NAMES),
        ("Figures", Total::NAMES),
        ("Pay from a mako stone", &["3-point stone"]),
    ]);
    let term = |group| SwordWorld::GLOSSARY.find(group, "Accuracy").unwrap().term;
    assert_eq!(["Cost", "Bonus to"].map(term), ["Metamagic/Accuracy", "Accuracy"]);
}

#[test]
fn every_field_and_group_on_the_screens_and_every_question_is_explained() {
    let widgets = ["Number", "Select", "Tick", "Radios", "Chips", "Pair", "Gauge"];
    let mut labels = Vec::new();
    for file in fs::read_dir("src/app/systems/swordworld").unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for tag in source.split('<') {
            let Some((widget, rest)) = tag.split_once(char::is_whitespace) else { continue };
            let Some((property, text)) = rest.trim_start().split_once("=\"") else { continue };
            if widgets.contains(&widget) && ["label", "title", "name"].contains(&property) {
                labels.push(text.split('"').next().unwrap().to_string());
            }
        }
    }
    assert!(labels.len() > 50, "the screens were read");
    let mut table = gunner("Solid Bullet");
    let questions = SwordWorld::questions(&table.caster().clone(), &table.rules);
    labels.extend(questions.into_iter().map(|question| question.label));
    labels.retain(|label| SwordWorld::GLOSSARY.find("", label).is_none());
    assert_eq!(labels, [""; 0]);
}

#[test]
fn every_rare_ledger_line_is_explained() {
    let mut table = holding("Energy Bolt");
    let card = table.card();
    (card.most_mp, card.to_check, card.to_amount) = (9.into(), 1.into(), 1.into());
    table.player.casting.extra_mp.set(1);
    let caster = table.caster();
    caster.armour = Armour::Metal;
    caster.sheet.classes[Class::Sorcerer].mp_save = true;
    caster.sheet.typed_fortitude = Some(3.into());
    for &boon in Boon::ALL {
        let effect = Effect { on: "Me".into(), bonus: (-9).into(), boon, ..Effect::default() };
        caster.effects.add(effect).unwrap();
    }
    let mut ledgers = vec![caster.sheet.most_mp()];
    ledgers.extend(Defence::ALL.iter().map(|&defence| caster.defence(defence)));
    caster.sheet.typed_fortitude = None;
    ledgers.push(caster.defence(Defence::Fortitude));
    let casting = &mut table.player.casting;
    casting.choose_stone(3);
    casting.aim.modifier.set(1);
    for &feat in Feat::ALL {
        casting.metamagic.toggle(feat);
    }
    ledgers.extend(table.quote().ledgers);
    assert_eq!(Vec::from_iter(unexplained_lines::<SwordWorld>(&ledgers)), [""; 0]);
}

fn lesson(table: &Table) -> Vec<LessonStep> {
    let (player, rules) = (&table.player, &table.rules);
    let (caster, spell, casting) = (&player.caster, &player.draft, &player.casting);
    SwordWorld::lesson(Adviser { caster, spell, casting, rules }, &table.quote())
}

#[test]
fn the_lesson_has_the_cards_own_figures() {
    let mut table = holding("Reaping Slash");
    assert!(lesson(&table)[3].text.ends_with("Against a bonus of 4, your chance would be 55.5%."));
    table.against(4);
    table.player.casting.choose_stone(3);
    let steps = lesson(&table);
    let figures: Vec<&str> = steps.iter().map(|step| &*step.figure).collect();
    assert_eq!(figures, ["Sorcerer 3", "7 MP", "2d6 +5", "55.5%", "about 10.9 damage"]);
    assert_eq!(
        steps[1].text,
        "A mako stone pays 3. You pay before you roll, which takes your 30 MP to 26."
    );
}

#[test]
fn the_lesson_for_a_bullet_tells_of_firing_it() {
    let steps = lesson(&gunner("Solid Bullet"));
    assert_eq!((steps[2].title, &*steps[2].figure), ("Fire the bullet", "2d6 +5"));
    // 9 to 12 on the dice is 10 throws in 36.
    let shot = ("You hit if you beat their Evasion of 13.", "27.8%");
    assert_eq!((&*steps[3].text, &*steps[3].figure), shot);
}
