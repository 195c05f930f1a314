//! What ytsheet2 calls things. The pairing of Japanese and English names is model-labelled.

use crate::systems::swordworld::tables::{Class, Feat, Race};

/// A magic class: how its fields end, and its name in a feat.
pub const CLASSES: [(Class, &str, &str); 5] = [
    (Class::Sorcerer, "Sor", "ソーサラー"),
    (Class::Conjurer, "Con", "コンジャラー"),
    (Class::Priest, "Pri", "プリースト"),
    (Class::FairyTamer, "Fai", "フェアリーテイマー"),
    (Class::Artificer, "Mag", "マギテック"),
];

/// The classes that a caster's sheet here has no place for, by their fields.
pub const OTHER_CLASSES: &[(&str, &str)] = &[
    ("lvFig", "Fighter"),
    ("lvGra", "Grappler"),
    ("lvFen", "Fencer"),
    ("lvBat", "Battle Dancer"),
    ("lvSco", "Scout"),
    ("lvRan", "Ranger"),
    ("lvSag", "Sage"),
    ("lvEnh", "Enhancer"),
    ("lvBar", "Bard"),
    ("lvRid", "Rider"),
    ("lvAlc", "Alchemist"),
    ("lvWar", "Warleader"),
    ("lvMys", "Mystic"),
    ("lvGeo", "Geomancer"),
    ("lvDar", "Dark Hunter"),
    ("lvPhy", "Physical Master"),
    ("lvDem", "Demon Ruler"),
    ("lvDru", "Druid"),
    ("lvAby", "Abyss Gazer"),
];

pub const RACES: &[(&str, Race)] = &[
    ("人間", Race::Human),
    ("エルフ", Race::Elf),
    ("ドワーフ", Race::Dwarf),
    ("タビット", Race::Tabbit),
    ("ルーンフォーク", Race::Runefolk),
    ("ナイトメア", Race::Nightmare),
];

pub const METAMAGIC: &str = "魔法拡大";
pub const EVERY_METAMAGIC: &str = "すべて";
pub const METAMAGICS: &[(&str, Feat)] = &[
    ("数", Feat::Targets),
    ("距離", Feat::Distance),
    ("時間", Feat::Time),
    ("範囲", Feat::Area),
    ("確実化", Feat::Accuracy),
    ("威力確実化", Feat::PowerAssurance),
];
pub const MP_SAVE: &str = "MP軽減";
pub const WIZARD: &str = "ウィザード";

pub const METAL_ARMOUR: &str = "金属鎧";
pub const SOFT_ARMOUR: &str = "非金属鎧";
pub const HARD_LEATHER: [&str; 2] = ["ハードレザー", "hard leather"];
pub const GUN: &str = "ガン";

pub const NO_FAITH: &str = "なし";
/// A faith that the player has typed in a field of its own.
pub const OTHER_FAITH: &str = "その他の信仰";
pub const GODS: &[(&str, &str)] = &[
    ("アーデニ", "Adeni"),
    ("アステリア", "Asteria"),
    ("アールマータ", "Aurmata"),
    ("ダリオン", "Dalion"),
    ("ダルクレム", "Dalkhrem"),
    ("エイリャーク", "Eiryak"),
    ("イーヴ", "Eve"),
    ("フルシル", "Furusil"),
    ("ガメル", "Gamel"),
    ("グレンダール", "Grendal"),
    ("グルヴァゾ", "Gurvazo"),
    ("ハルーラ", "Harula"),
    ("キルヒア", "Kilhia"),
    ("ラーリス", "Laris"),
    ("ライフォス", "Lyphos"),
    ("メイガル", "Meigal"),
    ("ミリッツァ", "Miritsa"),
    ("ミルタバル", "Mirtabar"),
    ("ミィルズ", "Myles"),
    ("ニバセプス", "Nivaceps"),
    ("パロ", "Paro"),
    ("サドゥール", "Sadur"),
    ("シーン", "Sien"),
    ("ストラスフォード", "Strasford"),
    ("ティダン", "Tidan"),
    ("ユリスカロア", "Yuliskaroa"),
    ("ザールギアス", "Zaargias"),
    ("ツァイデス", "Zeides"),
    ("ゾラス＝バレス", "Zoras-Valles"),
];
