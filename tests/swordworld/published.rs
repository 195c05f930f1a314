//! Spell lists as people publish them. The spellings are theirs, and the spells are made up.

use spellwright::formats::spell_list::{self, Import};
use spellwright::play::{HouseRules, Setting};
use spellwright::systems::swordworld::Card;
use spellwright::systems::swordworld::card::Lasts;
use spellwright::systems::swordworld::rulings::CARDS;
use spellwright::systems::swordworld::tables::{Defence, Purpose, Resistance, Sphere, Timing};

use crate::Table;

fn read(text: &str) -> Import {
    let import = spell_list::read(text, HouseRules::DEFAULTS).unwrap();
    assert_eq!(import.faults, []);
    import
}

/// The card and note of a new spell with that cell.
fn with(title: &str, cell: &str) -> (Card, String) {
    let (cost, mp) = if title == "cost" { ("", "") } else { ("\tcost", "\t1") };
    let text = format!("name\ttradition\tlevel\t{title}{cost}\nZap\tMagitech\t7\t{cell}{mp}");
    let row = read(&text).rows.remove(0);
    (Card::read(&row), row[20].clone())
}

#[test]
fn a_cost_may_be_a_range_or_have_more_to_it() {
    for (cell, price, note) in [
        ("MP5", "5", ""),
        ("５ MP", "5", ""),
        ("4+", "4+", ""),
        ("MP8-12", "8–12", ""),
        ("8〜12", "8–12", ""),
        ("18 + 5-point min. Mako Stone", "18", "MP: 18 + 5-point min. Mako Stone"),
        ("Special", "0+", "MP: Special"),
    ] {
        let (card, kept) = with("cost", cell);
        assert_eq!((&*card.price(), &*kept), (price, note));
    }
}

#[test]
fn a_duration_may_be_given_twice_over() {
    for (cell, rounds) in [
        ("3 minutes (18 rounds)", 18),
        ("10 seconds (1r)", 1),
        ("30 seconds", 3),
        ("Instant/10 seconds (1 round)", 1),
        ("3分(18ラウンド)", 18),
        ("一瞬／３分（１８ラウンド）", 18),
        ("10秒", 1),
        ("6 Hours", 2160),
    ] {
        let (card, note) = with("duration", cell);
        assert_eq!((card.duration.get(), &*note), (rounds, ""), "{cell}");
    }
    assert_eq!(with("duration", "永続").0.lasts, Lasts::Permanent);
    assert_eq!(with("duration", "Until dawn").1, "Duration in rounds: Until dawn");
}

#[test]
fn resistance_action_and_critical_take_the_books_spellings() {
    for (cell, resistance, defence, note) in [
        ("Can’t", Resistance::Cannot, Defence::Willpower, ""),
        ("必中", Resistance::Cannot, Defence::Willpower, ""),
        ("Fortitude/Half", Resistance::Half, Defence::Fortitude, ""),
        ("Temporary", Resistance::Shortened, Defence::Willpower, ""),
        ("N/A", Resistance::None, Defence::Willpower, ""),
        ("Special", Resistance::Unknown, Defence::Willpower, "Resistance: Special"),
    ] {
        let (card, kept) = with("resistance", cell);
        assert_eq!((card.resistance, card.defence, &*kept), (resistance, defence, note));
    }
    assert_eq!(with("casting_time", "1 Minor Action").0.timing, Timing::Minor);
    assert_eq!(with("casting_time", "1 hour").0.casting_rounds.get(), 360);
    assert_eq!(with("power\tcrit", "20\t⑨").0.critical.get(), 9);
    assert_eq!(with("power\tcrit", "20\tNone").0.purpose, Purpose::Healing);
    assert_eq!(with("magisphere", "Small, Medium, Large").0.sphere, Sphere::Any);
}

#[test]
fn a_range_and_a_target_give_an_area() {
    let (card, _) = with("target\trangearea", "1 area (6m Radius) / 20\t2 (30m) / Shot");
    assert_eq!((&*card.range, &*card.area, card.most_targets()), ("30m", "shot, 6m Radius", 20));
    assert_eq!(with("target\trangearea", "Any point\t2 (30m) / Line").0.most_targets(), 20);
}

#[test]
fn marks_make_no_second_card_and_other_spellings_no_correction() {
    let import = read(
        "name,tradition,level,cost,target,rangearea,duration,resistance,casting_time,divinity\n\
         Fireball†,Truespeech,6,MP8,1 area (3m Radius)/5,2 (30m) / Shot,Instant,Half,,\n\
         ⏩△Wave Riding*,Divine,2,MP2,1 Character,1 (10m) / Target,10 seconds (1 round),Optional,\
         1 Minor Action,\"Eiryak, of the Sea\"\n\
         ⏩Burst Shot,Magitech,6,MP3,3 bullets,Caster,10 seconds (1 round),N/A,1 Minor Action,",
    );
    assert_eq!(import, Import { unchanged: 3, ..Import::default() });
    let row = &read("name,class,level,mp\n⏩ Zap*,Priest,7,1").rows[0];
    assert_eq!((&*row[0], Card::read(row).timing), ("Zap", Timing::Minor));
}

#[test]
fn figures_and_names_keep_their_meaning_in_other_dress() {
    for cell in ["(2)", "2-", "−2"] {
        assert_eq!(with("bonus", cell).0.bonus.get(), -2, "{cell}");
    }
    for cell in ["8,640", "8.640"] {
        assert_eq!(with("duration", cell).0.duration.get(), 8640, "{cell}");
    }
    let text = "name,class,level,mp,target\nShotgun&nbsp;Bullet,Magitech,Lv. 5,2,1 bullet";
    assert_eq!(read(text), Import { unchanged: 1, ..Import::default() });
}

#[test]
fn rows_of_other_classes_are_counted_and_skipped() {
    let import = read("name,class,level,mp\nA,Nature,1,1\nB,Bard,x,\nC,Nature,1,1\nD,Divine,7,1");
    assert_eq!(
        (import.rows.len(), &*import.skipped().unwrap()),
        (1, "Skipped 3 rows of classes that this app lacks: Bard (1), Nature (2).")
    );
}

#[test]
fn an_unread_cell_leaves_a_known_figure_alone_and_is_noted_once() {
    let (mut table, text) = (Table::new(), "name,class,level,mp\nBlast,Sorcerer,high,varies");
    table.import(text);
    table.take("Blast");
    assert_eq!((table.quote().cost, &*table.player.draft.note), (6, "Level: high\nMP: varies"));
    assert_eq!(spell_list::read(text, &table.rules).unwrap().unchanged, 1);
}

#[test]
fn a_list_in_json_is_read_without_its_tags() {
    let import = read(
        r#"{"spells":[{"name":"Zap","tradition":"Spiritualism","level":8,"cost":"MP3",
        "summary":"Burns","description":"<p>It burns <a href=\"x\">one</a> foe.</p>","type":null,
        "power_table":"<td>Power</td><td>Crit</td><td>20</td> 1 2 3 4 5 6 7 8 9 10 <td>⑪</td>"}]}"#,
    );
    let card = Card::read(&import.rows[0]);
    assert_eq!((card.level.get(), card.power, card.critical.get()), (8, Some(20.into()), 11));
    assert_eq!(import.rows[0][20], "Burns\nIt burns one foe.");
}

#[test]
fn a_file_of_the_wrong_kind_or_too_many_cards_is_told_why() {
    let many: Vec<String> = (0..2001).map(|card| format!("C{card},Priest,1,1")).collect();
    let many = format!("name,class,level,mp\n{}", many.join("\n"));
    for (file, cause) in [
        (&b"PK\x03\x04\x14\0\xff"[..], "workbook"),
        (b"\xd0\xcf\x11\xe0", "workbook"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"<!doctype html>", "web page"),
        (br#"{"spellwright":2,"kind":"backup","records":[{"kind":"caster"}]}"#, "Your data"),
        (br#"{"characterName":"Pete"}"#, "under Caster"),
        (b"[{\"name\":\n\"Zap", "cut short"),
        (many.as_bytes(), "2,000 cards of your own"),
    ] {
        let fault = spell_list::read(&String::from_utf8_lossy(file), HouseRules::DEFAULTS);
        assert!(fault.unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn the_whole_list_comes_back_from_its_export_unchanged() {
    let import = read(&spell_list::write(HouseRules::DEFAULTS));
    assert_eq!(import, Import { unchanged: 208, ..Import::default() });
}

#[test]
fn a_level_with_a_mark_after_it_is_read_and_the_cell_is_kept() {
    for (cell, level) in [("12*", 12), ("8+", 8), ("7th", 7)] {
        let row = read(&format!("name,class,level,mp\nZap,Priest,{cell},3")).rows.remove(0);
        assert_eq!((Card::read(&row).level.get(), &row[20]), (level, &format!("Level: {cell}")));
    }
}

#[test]
fn a_saved_card_keeps_the_groups_figures_when_it_is_renamed() {
    let mut table = Table::new();
    let import = read("name,class,level,mp\nEnergy Bolt,Sorcerer,1,3");
    table.set(&CARDS, Setting::Rows(import.rows));
    let id = table.player.draft.id;
    table.player.rename_spell(id, "Zap", &table.rules);
    assert_eq!(table.player.quote_for(table.player.saved(id).unwrap(), &table.rules).cost, 3);
}
