//! A character from ytsheet2, the sheet that most Sword World players keep. Its format is known
//! from that tool's source alone.

mod fields;
mod names;

use self::fields::{Fields, SheetError};
use super::list::same_name;
use super::tables::{Armour, Class, Defence, Feat, Race};
use super::{Caster, Gun, Sheet, guided, tally};
use crate::dice::typed;
use crate::play::{Choice, Each, HouseRules, Imported, Importer, Int, Name, Stat, words};

pub(super) const IMPORTER: Importer<Caster> = Importer {
    about: "If your character is on the ytsheet2 website, add &mode=json to its address, save that \
            page, and import the file.",
    read: |text, caster, rules| Ok(read(text, caster, rules)?),
};

/// How many rows of weapons and of armour are looked through.
const MOST_ROWS: usize = 50;

/// A file as it is read onto a caster.
struct Reading {
    file: Fields,
    caster: Caster,
    /// What was taken besides the sheet.
    gear: Vec<String>,
    left: Vec<String>,
}

fn read(text: &str, caster: &Caster, rules: &HouseRules) -> Result<Imported<Caster>, SheetError> {
    let file = Fields::read(text)?;
    let name = words::name_or(&file.text("characterName"), &file.text("aka")).to_string();
    let mut reading = Reading { file, caster: caster.clone(), gear: Vec::new(), left: Vec::new() };
    reading.race();
    reading.classes()?;
    reading.abilities()?;
    reading.figures()?;
    reading.god(rules);
    reading.feats();
    reading.armour();
    reading.guns();
    reading.note_the_rest();
    let Reading { caster, gear, left, .. } = reading;
    let taken = [summary(&caster.sheet), gear].concat();
    Ok(Imported { name: Name::from(&*name).to_string(), caster, taken, left })
}

fn summary(sheet: &Sheet) -> Vec<String> {
    let line = |stats: &[Stat]| {
        stats.iter().map(|it| format!("{} {}", it.name, it.value)).collect::<Vec<_>>().join(", ")
    };
    let follows = sheet.has(Class::Priest) && !sheet.god.is_empty();
    let mut lines = vec![
        format!("Race: {}", sheet.race.name()),
        line(&tally::levels(sheet)),
        if follows { format!("God: {}", sheet.god) } else { String::new() },
        line(&tally::abilities(sheet)),
        line(&tally::figures(sheet)),
        tally::feats(sheet).join(", "),
    ];
    lines.retain(|line| !line.is_empty());
    lines
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| same_name(known, name)).map(|(_, found)| *found)
}

/// A total from the file, unless the sheet works out the same, and so can follow later changes.
fn unless_derived<const MAX: i32>(total: i32, derived: i32) -> Option<Int<0, MAX>> {
    (total != derived).then(|| total.into())
}

impl Reading {
    fn leave(&mut self, kind: &str, things: &[String]) {
        if !things.is_empty() {
            self.left.push(format!("{kind}: {:.300}", things.join(", ")));
        }
    }

    fn race(&mut self) {
        let text = self.file.text("race");
        // A Nightmare's birth follows in brackets.
        let name = text.split(['（', '(']).next().unwrap_or_default();
        let in_english = || Race::ALL.iter().copied().find(|race| same_name(race.name(), name));
        match named(names::RACES, name).or_else(in_english) {
            Some(race) => self.caster.sheet.race = race,
            None if text.is_empty() => {}
            None => {
                self.caster.sheet.race = Race::Other;
                self.left.push(format!("The race {text:.40}, which counts here as Other"));
            }
        }
    }

    fn classes(&mut self) -> Result<(), SheetError> {
        let mut new = Vec::new();
        for (class, ending, _) in names::CLASSES {
            let level = self.file.level(&format!("lv{ending}"))?;
            let has_gear = match class {
                Class::FairyTamer => self.caster.uses_gems(),
                Class::Artificer => self.caster.uses_guns(),
                _ => self.caster.sheet.has(class),
            };
            if level > 0 && !has_gear {
                self.caster.train(class, level);
                new.push(class.name());
            }
            self.caster.sheet.classes[class].level.set(level);
        }
        if !new.is_empty() {
            let classes = new.join(" and ");
            self.gear.push(format!("Assumed: you carry what it takes to cast as {classes}"));
        }
        let (mut others, mut highest) = (Vec::new(), 0);
        for (field, name) in names::OTHER_CLASSES {
            let level = self.file.level(field)?;
            highest = highest.max(level);
            others.extend((level > 0).then(|| format!("{name} {level}")));
        }
        self.leave("Classes that count only towards your highest level", &others);
        let sheet = &mut self.caster.sheet;
        sheet.marksman.set(self.file.level("lvSho")?);
        sheet.other_level.set(highest);
        // Only a class that is not known here can have set it higher.
        let level = self.file.level("level")?;
        if level > sheet.highest_level() {
            sheet.other_level.set(level);
        }
        Ok(())
    }

    fn abilities(&mut self) -> Result<(), SheetError> {
        let Sheet { dexterity, vitality, intelligence, spirit, .. } = &mut self.caster.sheet;
        for (score, field, letter) in [
            (dexterity, "sttDex", 'A'),
            (vitality, "sttVit", 'D'),
            (intelligence, "sttInt", 'E'),
            (spirit, "sttMnd", 'F'),
        ] {
            let Some(own) = self.file.number(field, 0, 99)? else { continue };
            score.set(own);
            for source in ["sttAdd", "sttEquip"] {
                score.shift(self.file.number(&format!("{source}{letter}"), -99, 99)?.unwrap_or(0));
            }
        }
        Ok(())
    }

    /// The totals, which may hold bonuses from gear, feats and race.
    fn figures(&mut self) -> Result<(), SheetError> {
        let (file, sheet) = (&self.file, &mut self.caster.sheet);
        if let Some(total) = file.number("mpTotal", 0, 9999)? {
            sheet.typed_mp = None;
            sheet.typed_mp = unless_derived(total, sheet.most_mp().total());
        }
        if let Some(total) = file.number("mndResistTotal", 0, 99)? {
            sheet.typed_willpower = None;
            sheet.typed_willpower =
                unless_derived(total, sheet.defence(Defence::Willpower).total());
        }
        if let Some(total) = file.number("vitResistTotal", 0, 99)? {
            sheet.typed_fortitude = None;
            sheet.typed_fortitude =
                unless_derived(total, sheet.defence(Defence::Fortitude).total());
        }
        for (class, ending, _) in names::CLASSES {
            if let Some(total) = file.number(&format!("magicPower{ending}"), 0, 99)? {
                sheet.classes[class].magic_power = None;
                sheet.classes[class].magic_power =
                    unless_derived(total, sheet.magic_power(class)).filter(|_| sheet.has(class));
            }
        }
        Ok(())
    }

    /// A god keeps their Japanese name if the group's own cards use it.
    fn god(&mut self, rules: &HouseRules) {
        let faith = match self.file.text("faith") {
            faith if faith == names::OTHER_FAITH => self.file.text("faithOther"),
            faith => faith,
        };
        // The god's title comes first, in quotation marks.
        let god = faith.rsplit(['”', '"']).next().unwrap_or_default().trim();
        let is_listed = guided::gods(rules).iter().any(|listed| same_name(listed, god));
        match god {
            "" => {}
            names::NO_FAITH => self.caster.sheet.god = Name::default(),
            _ if is_listed => self.caster.sheet.god = god.into(),
            _ => self.caster.sheet.god = named(names::GODS, god).unwrap_or(god).into(),
        }
    }

    fn feats(&mut self) {
        let sheet = &mut self.caster.sheet;
        sheet.feats = Each::default();
        for &class in Class::ALL {
            sheet.classes[class].mp_save = false;
        }
        let (mut others, mut planned) = (Vec::new(), Vec::new());
        for field in self.file.names().filter(|field| field.starts_with("combatFeats")) {
            let level = field.strip_prefix("combatFeatsLv").and_then(typed::whole_number);
            if level.is_none() && field != "combatFeatsAuto" {
                continue;
            }
            for feat in self.file.text(field).split(',').filter(|feat| !feat.trim().is_empty()) {
                // A sheet can hold the feats that are planned for later levels.
                if level.is_some_and(|level| level > sheet.highest_level()) {
                    planned.push(feat.to_string());
                } else if !learn(sheet, feat) {
                    others.push(feat.to_string());
                }
            }
        }
        self.leave("Other feats, apart from what they add to the totals", &others);
        self.leave("Feats of levels not yet reached", &planned);
    }

    /// The first suit on the sheet is taken to be the one that is worn.
    fn armour(&mut self) {
        let suit = |row| {
            let name = self.file.text(&format!("armour{row}Name"));
            let is_leather = names::HARD_LEATHER
                .iter()
                .any(|it| typed::folded(&name).contains(&typed::folded(it)));
            match &*self.file.text(&format!("armour{row}Category")) {
                names::METAL_ARMOUR => Some(Armour::Metal),
                _ if is_leather => Some(Armour::HardLeather),
                names::SOFT_ARMOUR => Some(Armour::None),
                _ => None,
            }
        };
        if let Some(armour) = (1..=MOST_ROWS).find_map(suit) {
            self.caster.armour = armour;
            self.gear.push(format!("Armour: {}", armour.name()));
        } else if self.file.has("armour1Name") {
            self.left.push("Your armour, whose kind the file does not give".into());
        }
    }

    /// A gun that the caster has already keeps its magazine and bullets.
    fn guns(&mut self) {
        for row in 1..=MOST_ROWS {
            let cell = |column| self.file.text(&format!("weapon{row}{column}"));
            let name = Name::from(words::name_or(&cell("Name"), "Gun"));
            if cell("Category") != names::GUN {
                continue;
            }
            let guns = &mut self.caster.guns;
            let known = guns.iter().position(|gun| same_name(&gun.name, &name));
            let stand_in = || guns.iter().position(|gun| *gun == Gun::default());
            let place = known.or_else(stand_in).unwrap_or(guns.len());
            if place == guns.len() && guns.add(Gun::default()).is_err() {
                self.left.push(format!("{name}, since there is no room for another gun"));
                continue;
            }
            let gun = &mut guns[place];
            gun.name = name;
            gun.critical.set(typed::whole_number(&cell("Crit")).unwrap_or(gun.critical.get()));
            self.gear.push(format!(
                "{}, with critical {}. The file gives no magazine, so check it under Scene",
                gun.name,
                gun.critical.get()
            ));
        }
    }

    fn note_the_rest(&mut self) {
        let adds_to_casting = |field: &&str| {
            (field.starts_with("magicCast") || field.starts_with("magicDamage"))
                && typed::whole_number(&self.file.text(field)).is_some_and(|bonus| bonus != 0)
        };
        if self.file.names().any(|field| adds_to_casting(&field)) {
            self.left.push(
                "Bonuses to the check or the damage alone. Note them under Scene as lasting spells"
                    .into(),
            );
        }
        self.left.push("Agility, Strength, HP, other weapons, items, money and history".into());
        if self.file.text("gameVersion") == "2.5" {
            self.left.push("The rules of edition 2.5, which this sheet was made for".into());
        }
    }
}

/// Puts the feat of that `name` on `sheet`, and says whether it has a place there.
fn learn(sheet: &mut Sheet, name: &str) -> bool {
    let name = typed::folded(name);
    let kind_of = |family| Some(name.strip_prefix(&typed::folded(family))?.trim_start_matches('/'));
    if let Some(kind) = kind_of(names::METAMAGIC) {
        if kind == names::EVERY_METAMAGIC {
            for &(_, feat) in names::METAMAGICS {
                sheet.feats[feat] = true;
            }
        } else {
            sheet.feats[named(names::METAMAGICS, kind).unwrap_or(Feat::Other)] = true;
        }
        return true;
    }
    let Some(kind) = kind_of(names::MP_SAVE) else { return false };
    let mut is_known = false;
    for (class, _, japanese) in names::CLASSES {
        let is_wizardry = matches!(class, Class::Sorcerer | Class::Conjurer);
        if same_name(kind, japanese) || (is_wizardry && same_name(kind, names::WIZARD)) {
            (sheet.classes[class].mp_save, is_known) = (true, true);
        }
    }
    is_known
}
