//! The spell list as a spreadsheet.

use spellwright::dice::{Dice, RandomDice};
use spellwright::formats::spell_list::{self, Import};
use spellwright::play::{HouseRules, Setting};
use spellwright::systems::swordworld::rulings::CARDS;
use spellwright::systems::swordworld::tables::{Class, Purpose, Resistance, Timing};
use spellwright::systems::swordworld::{Card, list};

use crate::Table;

const CLEAN: &str = "Name,Class,Level,MP,Effect,Power,Resistance\n\
    氷の矢,Sorcerer,2,4,Damage,30,Half\n\
    Mend,Fairy Tamer,1,3,Healing,0,None\n";

fn read(text: &str) -> Import {
    spell_list::read(text, HouseRules::DEFAULTS).unwrap()
}

fn refusal(text: &str) -> String {
    spell_list::read(text, HouseRules::DEFAULTS).unwrap_err().to_string()
}

fn card(text: &str) -> Card {
    let import = read(text);
    assert_eq!(import.faults, []);
    Card::read(&import.rows[0])
}

#[test]
fn columns_are_matched_by_header() {
    let card = card(CLEAN);
    assert_eq!((card.class, card.level.get(), card.mp.get()), (Class::Sorcerer, 2, 4));
    assert_eq!(
        (card.purpose, card.power, card.resistance),
        (Purpose::Damage, Some(30.into()), Resistance::Half)
    );
}

#[test]
fn the_starter_list_as_first_tabled_is_already_listed() {
    let import = read(include_str!("starter.csv"));
    assert_eq!((import.unchanged, import.rows.len(), import.faults.len()), (25, 0, 0));
    let remarks: Vec<String> = import.remarks.iter().map(ToString::to_string).collect();
    assert_eq!(remarks, ["The column “figures” is passed over."]);
}

#[test]
fn ordinary_variations_read_the_same() {
    let rows = read(CLEAN).rows;
    for variant in [
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,\n,,,\n\n"),
        CLEAN.replace(",4,", ",４,").replace(",30,", ",30.0,"),
        CLEAN
            .replace("Sorcerer", "SORCERER")
            .replace("Fairy Tamer", "fairy_tamer")
            .replace("Level", "LV."),
        CLEAN.replace("Mend", "\"Mend\"").trim_end().into(),
        format!("\u{feff}{CLEAN}"),
        format!("```\n{}```", CLEAN.replacen('\n', "\n---,---\n", 1).replace(',', " | ")),
        format!("Our spells, second draft\n\n{CLEAN}{CLEAN}"),
        "抵抗,威力,効果,消費MP,レベル,技能,名前\n\
         半減,30,ダメージ,4,2,ソーサラー,氷の矢\n\
         なし,0,回復,3,1,妖精魔法,Mend"
            .into(),
    ] {
        assert_eq!(read(&variant), Import { rows: rows.clone(), ..Import::default() }, "{variant}");
    }
}

#[test]
fn faults_name_their_row_and_leave_the_rest() {
    let import = read(
        "Title\n\nname,class,level,mp,critical\n\"Two\nlines\",Priest,1,1\nA,,1,1\n\n\
         ,Priest,1,1\ntwo LINES,Priest,1,2\n\
         E,Priest,1,1,10,x\nF,Priest,1\n\"G,Priest,1,1\nH,Priest,1,1",
    );
    let starts = [
        "Row 5: Class is empty",
        "Row 7: Name is empty",
        "Row 8: it repeats the card of row 4",
        "Row 9: it has more cells",
        "Row 10: MP is empty",
        "Row 11: a quotation mark never closes",
    ];
    assert_eq!(
        (import.faults.len(), &*import.rows[0][0], import.rows.len()),
        (starts.len(), "Two lines", 1)
    );
    for (fault, start) in import.faults.iter().zip(starts) {
        assert!(fault.to_string().starts_with(start), "{fault}");
    }
}

#[test]
fn a_sheet_that_cannot_be_read_says_why() {
    assert!(refusal("name,class,mp\nA,Priest,1").ends_with("each of: Level."));
    assert!(refusal("name,class,level,mp,cost\nA,Priest,1,1,2").contains("Two columns give MP"));
    assert!(refusal("name,class,level,mp\n").contains("no cards"));
    assert!(
        refusal(&String::from_utf8_lossy(b"name,class,level,mp\n\x95\x58,Priest,1,1"))
            .contains("CSV UTF-8")
    );
    assert!(refusal("n\0a\0m\0e\0").contains("CSV UTF-8"));
    assert!(refusal(&"x".repeat(2_000_001)).contains("2 MB"));
    assert!(
        refusal(&format!("name,class,level,mp\n{}", "A,Priest,1,1\n".repeat(3000)))
            .contains("2,000")
    );
}

#[test]
fn guesses_are_pointed_out() {
    let import = read("name,class,level,mp,power,effect\nZap,Priest,1,1,10,Throws sparks");
    assert_eq!(
        (&*import.rows[0][4], &*import.rows[0][20], import.remarks.len()),
        ("Damage", "Throws sparks", 1)
    );
    let import = read("name,class,level,mp,effect,notes\nZap,Priest,1,1,Throws sparks,Page 12");
    assert_eq!(import.rows[0][20], "Throws sparks\nPage 12");
}

#[test]
fn numbers_are_read_as_spreadsheets_write_them() {
    let sheet = |mp: &str| format!("name;class;level;mp;duration\nA;Priest;1;{mp};{mp}");
    for (shown, number) in [
        ("2E+00", 2),
        ("2.00E+00", 2),
        ("1,2e1", 12),
        ("1.250E+02", 125),
        ("3E+02", 300),
        ("30,00", 30),
        ("０.0", 0),
    ] {
        let card = card(&sheet(shown));
        assert_eq!((card.mp.get(), card.duration.get()), (number, number), "{shown}");
    }
    for shown in
        ["2.5E+00", "2E-01", "1E+03", "1E+99999999999", "1E-99999999999", "E+00", "1.000", "1,000"]
    {
        let row = &read(&sheet(shown)).rows[0];
        assert_eq!(Card::read(row).price(), "0+", "{shown}");
        assert!(row[20].starts_with(&format!("MP: {shown}")), "{shown}");
    }
}

#[test]
fn durations_actions_and_criticals_take_the_usual_words() {
    for (typed, rounds) in [
        ("18", 18),
        ("3 min", 18),
        ("３分", 18),
        ("1 Hour", 360),
        ("2 rounds", 2),
        ("instant", 0),
        ("-", 0),
    ] {
        assert_eq!(
            card(&format!("name;class;level;mp;duration\nA;Priest;1;1;{typed}")).duration.get(),
            rounds,
            "{typed}"
        );
    }
    assert_eq!(
        read("name;class;level;mp;duration\nA;Priest;1;1;1.5 min").rows[0][20],
        "Duration in rounds: 1.5 min"
    );
    for (name, minor, timing) in [
        ("Flash", "TRUE", Timing::Minor),
        ("Flash", "no", Timing::Major),
        ("Ice Bullet", "yes", Timing::Bullet),
    ] {
        assert_eq!(
            card(&format!("name,class,level,mp,minor\n{name},Artificer,1,1,{minor}")).timing,
            timing
        );
    }
    assert_eq!(
        card("name,class,level,mp,effect,power,crit\nA,Priest,1,1,damage,10,none").critical.get(),
        13
    );
}

#[test]
fn a_blank_cell_leaves_a_known_figure_alone_and_a_dash_clears_it() {
    let sheet = |row: &str| format!("Name,Class,Level,MP,Effect,Power\n{row}");
    for row in ["Cure Wounds,Priest,2,3,,10", "Cure Wounds,Priest,,,,"] {
        assert_eq!(read(&sheet(row)), Import { unchanged: 1, ..Import::default() });
    }
    let stronger = card(&sheet("Cure Wounds,Priest,,,,20"));
    assert_eq!((stronger.purpose, stronger.mp.get()), (Purpose::Healing, 3));
    assert_eq!(card(&sheet("Cure Wounds,Priest,,,,-")).power, None);
}

#[test]
fn the_preview_shows_each_correction_from_old_to_new() {
    let import =
        read("name,class,level,mp,critical,resist\nGlow,Priest,1,2,,none\nBlast,Sorcerer,,7,9");
    assert_eq!(
        import.preview(),
        [
            "Blast is corrected. MP: 6 → 7, Critical: 10 → 9",
            "Glow: Priest 1, 2 MP · no resistance roll"
        ]
    );
}

#[test]
fn a_figure_that_the_group_has_cleared_stays_cleared_in_an_export() {
    let (mut ours, mut theirs) = (Table::new(), Table::new());
    ours.import("name,class,level,mp,power,target\nFireball,Sorcerer,,,-,-");
    assert_eq!(ours.rules.own_rows(&CARDS).len(), 1);
    theirs.import(&spell_list::write(&ours.rules));
    assert_eq!(theirs.rules, ours.rules);
}

#[test]
fn importing_twice_makes_no_duplicates() {
    let mut table = Table::new();
    table.import(CLEAN);
    let once = table.rules.clone();
    assert_eq!(
        spell_list::read(&CLEAN.to_uppercase(), &once).unwrap(),
        Import { unchanged: 2, ..Import::default() }
    );
    assert_eq!(spell_list::read(&CLEAN.replace(",4,", ",5,"), &once).unwrap().corrections.len(), 1);
    table.import(&CLEAN.replace(",4,", ",5,"));
    assert_eq!(list::all(&table.rules).len(), 210);
}

#[test]
fn exported_text_is_never_a_formula_and_comes_back_the_same() {
    let names = ["=1+1", "+A", "-B", "@C", "'D", "'=E", "＝F", "a;=G", "say \"hi\", then"];
    let rows = names.iter().map(|name| {
        Card { range: (*name).into(), bonus: (-1).into(), ..Card::default() }.row(name, "one\n=two")
    });
    let rules = list::with(HouseRules::DEFAULTS, rows.collect()).unwrap();
    let text = spell_list::write(&rules);
    for piece in text.split([',', ';', '\t', '\n']).map(|piece| piece.trim_start_matches('"')) {
        let is_number = piece.trim().parse::<i8>().is_ok();
        assert!(is_number || !piece.starts_with(['=', '+', '-', '@', '＝']), "{piece}");
    }
    let mut table = Table::new();
    table.import(&text);
    assert_eq!(table.rules, rules);
}

#[test]
fn arbitrary_text_never_panics_and_gives_only_rows_that_can_be_stored() {
    const PIECES: &[&str] = &[
        ",",
        ",",
        ",",
        ";",
        "\t",
        "\n",
        "\n",
        "\r",
        "\"",
        "'",
        "=",
        " ",
        "1",
        "3",
        "13",
        "-",
        "99999999999",
        ".0",
        "min",
        "分",
        "Priest",
        "damage",
        "yes",
        "gun",
        "name",
        "\u{feff}",
        "🎲",
        "A,Priest,1,1,",
        "\nSleep,Sorcerer,1,5,",
    ];
    let (mut dice, mut cards) = (RandomDice::seeded(3), 0);
    let headers = [
        "",
        "name,class,level,mp,effect,power,critical,duration,notes\n",
        "name,class,level,mp,action,bonus,god\n",
    ];
    for trial in 0..3000 {
        let mut text = String::from(headers[trial % 3]);
        for _ in 0..dice.face(40).unwrap() {
            match PIECES.get(dice.face(PIECES.len() as u32 + 1).unwrap() as usize - 1) {
                Some(piece) => text.push_str(piece),
                None => text.extend(char::from_u32(dice.face(0x3100).unwrap())),
            }
        }
        if let Ok(import) = spell_list::read(&text, HouseRules::DEFAULTS) {
            cards += import.rows.len();
            assert_eq!(CARDS.check(&Setting::Rows(import.rows)), Ok(()), "{text}");
        }
    }
    assert!(cards > 100, "only {cards} cards were read");
}
