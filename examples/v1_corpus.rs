//! Writes `tests/shared/samples/v1-corpus/`: version 1 records and links, with this build's own answers beside them.
//!
//! It is seeded, so it always writes the same bytes. Coverage is measured on what was written, read back, and the
//! program fails if a goal is missed. Run it from the repository's root:
//! `cargo run --example v1_corpus --config profile.dev.opt-level=1`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/shared/arbitrary.rs"]
mod arbitrary;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use arbitrary::Arbitrary;
use serde_json::Value;
use spellwright::dice::{Dice, Expression, FaceError, MyDice, RandomDice};
use spellwright::formats::backup;
use spellwright::formats::dice::{Figure, SavedRoll, Tray};
use spellwright::formats::link::{self, Link};
use spellwright::formats::record::{DatedRules, KEY_PREFIX, Kind, Record, RuleSet};
use spellwright::play::data::{Keys, Reader, bytes};
use spellwright::play::{
    Adjustment, Cell, Choice, Context, Data, Entry, Form, GmCalls, HouseRules, Id, Journal, Lasting, Player, Progress,
    Quote, Ruling, Setting, Spell, System, Tone, UNDO_STEPS, json,
};
use spellwright::systems::{SystemId, conquest, leyline, rip, swordworld, titan};

const FOLDER: &str = "tests/shared/samples/v1-corpus";
/// When play begins, in seconds since 1970.
const START: i64 = 1_760_000_000;
/// How many actions the search tries in each system.
const TRIES: usize = 12_000;

/// Things that a sample shows, each in a few words.
type Facts = BTreeSet<String>;

// ---- What each system adds ----

trait Scripted: System + Clone {
    /// The facts that only this system must show.
    const GOALS: &'static [&'static str];

    fn cast(spell: &Spell<Self::Design>, casting: &Self::Casting) -> Self::Action;

    /// The spells that come with the app or with these house rules.
    fn spells(_: &HouseRules, dice: &mut RandomDice) -> Vec<Spell<Self::Design>> {
        (0..Self::examples().len()).map(|index| Self::example(index, Id::random(dice))).collect()
    }

    /// Gives a new caster what the search would seldom come by.
    fn equip(_: &mut Self::Caster, _: &mut Arbitrary) {}

    /// Does what the page does, outside the journal, to ask for a typed total.
    fn prompt(_: &mut Player<Self>) {}
}

impl Scripted for conquest::Conquest {
    const GOALS: &'static [&'static str] = &[
        "play made ritual",
        "play made runes",
        "play made fumble",
        "waiting: exploding",
        "last RollRune: later item",
        "last Charge: later item",
        "last Release: later item",
        "waiting Release: later item",
        "last EndEffect: later item",
    ];

    fn cast(spell: &conquest::Spell, casting: &conquest::Casting) -> conquest::Action {
        conquest::Action::cast(spell, casting)
    }

    fn equip(caster: &mut conquest::Caster, any: &mut Arbitrary) {
        for serial in [7, 3_000_000_007] {
            let (spell, step) = (Self::example(0, Id::random(&mut any.dice)), conquest::runes::Step::Finished);
            let (method, rune) = (conquest::Method::SingleUse, varied(any, None, 0, &[]));
            caster.runes.add(conquest::runes::Rune { serial, method, spell, step, ..rune }).unwrap();
        }
    }
}

impl Scripted for leyline::Leyline {
    const GOALS: &'static [&'static str] = &[
        "play made ongoing",
        "awaited Cast",
        "awaited Infusion: later item",
        "waiting: exploding",
        "last Infuse: later item",
        "waiting Infuse: later item",
        "last Maintain: later item",
        "last End: later item",
    ];

    fn cast(spell: &leyline::Spell, casting: &leyline::Casting) -> leyline::Action {
        leyline::Action::Cast { spell: spell.clone(), terms: casting.terms, throw: None }
    }

    fn equip(caster: &mut leyline::Caster, _: &mut Arbitrary) {
        for (serial, name, left) in [(7, "Ward", 0), (9, "Veil", 0), (3_000_000_007, "Lueur d’été", 600)] {
            let lasting = Lasting { name: name.into(), ends: Some(caster.clock.after(left)), ..Lasting::default() };
            let hold = if left == 0 { leyline::Hold::Lapsed } else { leyline::Hold::Duration };
            caster.ongoing.add(leyline::Ongoing { serial, lasting, hold }).unwrap();
            caster.last_serial = serial;
        }
    }

    fn prompt(player: &mut Player<Self>) {
        let infusion = player
            .caster
            .ongoing
            .iter()
            .skip(1)
            .next_back()
            .map(|spell| leyline::Awaited::Infusion { serial: spell.serial });
        player.casting.awaiting = Some(infusion.unwrap_or(leyline::Awaited::Cast));
        player.casting.types_totals = true;
    }
}

impl Scripted for swordworld::SwordWorld {
    const GOALS: &'static [&'static str] =
        &["play made bullet", "play made awaiting", "waiting: exploding", "last Reload: later item", "house card"];

    fn cast(spell: &swordworld::Spell, casting: &swordworld::Casting) -> swordworld::Action {
        swordworld::Action::cast(spell, casting)
    }

    fn equip(caster: &mut swordworld::Caster, _: &mut Arbitrary) {
        let gun = |name: &str| swordworld::Gun {
            name: name.into(),
            magazine: 3.into(),
            loaded: 1.into(),
            critical: 11.into(),
        };
        (caster.guns, caster.spare_bullets) = (vec![gun("Toradar"), gun("ジェザイル")].into(), 12.into());
    }

    fn spells(rules: &HouseRules, _: &mut RandomDice) -> Vec<swordworld::Spell> {
        swordworld::list::all(rules).iter().map(swordworld::list::Listed::spell).collect()
    }
}

impl Scripted for rip::Rip {
    const GOALS: &'static [&'static str] = &[
        "play made ritual",
        "play made weaving",
        "play made doubt",
        "last Cast: later item",
        "last Draw: later item",
        "last Drain: later item",
    ];

    fn cast(spell: &rip::Spell, casting: &rip::Casting) -> rip::Action {
        rip::Action::cast(spell, casting)
    }
}

impl Scripted for titan::TitanMagic {
    const GOALS: &'static [&'static str] =
        &["play made potions", "last Seal: later item", "last Use: later item", "last Birth: later item"];

    fn cast(spell: &titan::Spell, casting: &titan::Casting) -> titan::Action {
        titan::Action::cast(spell, casting)
    }
}

// ---- Reading a value while noting, changing or inventing its parts ----

/// Reads a value from its JSON, inventing whatever is absent or is picked to change.
struct Probe<'a> {
    any: &'a mut Arbitrary,
    /// For each open value, the parts to come: where each is in its type, and its JSON if it has any.
    open: Vec<VecDeque<(String, Option<Value>)>>,
    /// How many parts in a thousand change.
    rate: usize,
    /// Serials for invented values to name.
    serials: Vec<i64>,
    /// Facts for invented values to aim at.
    wanted: Facts,
    met: Facts,
    /// The facts that other values could have shown in the places passed.
    possible: Facts,
    tracing: bool,
}

impl<'a> Probe<'a> {
    fn new(any: &'a mut Arbitrary, value: Option<Value>) -> Self {
        let (open, none) = (vec![VecDeque::from([(String::new(), value)])], Facts::new);
        Self { any, open, rate: 0, serials: Vec::new(), wanted: none(), met: none(), possible: none(), tracing: true }
    }

    fn take(&mut self) -> (String, Option<Value>) {
        self.open.last_mut().unwrap().pop_front().unwrap()
    }

    fn changes(&mut self) -> bool {
        self.any.under(1000) < self.rate
    }

    fn next(&mut self) -> (String, Option<Value>) {
        let (site, value) = self.take();
        (site, if self.changes() { None } else { value })
    }

    /// Which of `cases` to invent, if any is wanted.
    fn aim(&self, site: &str, cases: &[&str]) -> Option<usize> {
        if self.wanted.is_empty() {
            return None;
        }
        cases.iter().position(|case| self.wanted.contains(&format!("{site} {case}")))
    }

    fn note(&mut self, site: &str, cases: &[&str], met: Option<usize>) {
        if self.tracing {
            self.possible.extend(cases.iter().map(|case| format!("{site} {case}")));
            if let Some(fact) = met.map(|index| format!("{site} {}", cases[index])) {
                self.wanted.remove(&fact);
                self.met.insert(fact);
            }
        }
    }

    fn either(&mut self, site: &str, cases: [&str; 2], given: Option<bool>) -> bool {
        let second = given.or(self.aim(site, &cases).map(|index| index == 1)).unwrap_or_else(|| self.any.under(5) > 1);
        self.note(site, &cases, Some(second.into()));
        second
    }
}

/// Tells one type from another by its keys.
fn type_name(keys: Keys) -> String {
    format!("{}#{:08x}", keys.split(' ').next().unwrap(), bytes::checksum(keys.as_bytes()))
}

impl Reader for Probe<'_> {
    fn number(&mut self, min: i64, max: i64) -> i64 {
        let (site, value) = self.next();
        let is_serial = site.ends_with(".serial") || site.ends_with(".Artifact");
        let site = format!("number {site} {min}..={max}");
        let aimed = self.aim(&site, &["least", "most"]).map(|end| [min, max][end]);
        let number = value.and_then(|value| value.as_i64()).or(aimed).unwrap_or_else(|| match self.any.under(8) {
            _ if is_serial && !self.serials.is_empty() => self.serials[self.any.under(self.serials.len())],
            0 | 1 => (self.any.under(40) as i64 - 4).clamp(min, max),
            _ => (self.any.under(4) as i64).clamp(min, max),
        });
        self.note(&site, &["least", "most"], [min, max].iter().position(|end| *end == number));
        number
    }

    fn flag(&mut self) -> bool {
        let (site, value) = self.next();
        self.either(&format!("flag {site}"), ["false", "true"], value.and_then(|value| value.as_bool()))
    }

    fn text(&mut self, most: usize) -> String {
        let (site, value) = (format!("text of {most}"), self.next().1);
        let cases = ["full", "control", "astral", "empty"];
        let text = match (value, self.aim(&site, &cases)) {
            (Some(Value::String(text)), _) => text,
            (_, Some(0)) => "Ær火 ".chars().cycle().take(most).collect(),
            (_, Some(case)) => ["a\"b\\c\n\t\u{0}\u{7f}", "🜂 e\u{301}\u{2028}\u{202e}", ""][case - 1].into(),
            _ => self.any.text(most),
        };
        let is = [
            text.chars().count() == most,
            text.contains(char::is_control),
            text.contains(|letter| letter > '\u{ffff}'),
            text.is_empty(),
        ];
        self.note(&site, &cases, is.iter().position(|is| *is));
        text
    }

    fn id(&mut self) -> u64 {
        let given = self.take().1.and_then(|value| u64::from_str_radix(value.as_str()?, 16).ok());
        given.unwrap_or_else(|| self.any.id())
    }

    fn json(&mut self) -> String {
        unreachable!("journals are played, not invented")
    }

    fn option(&mut self) -> bool {
        let (site, value) = self.next();
        let present = self.either(&format!("option {site}"), ["none", "some"], value.as_ref().map(|it| !it.is_null()));
        if present {
            self.open.last_mut().unwrap().push_front((site, value));
        }
        present
    }

    fn open_record(&mut self, keys: Keys) {
        let (mut value, name) = (self.take().1, type_name(keys));
        // The fields of an `Each` are all of one type, so they count as one place.
        let site = |key: &str| format!("{name}.{}", if key.starts_with(char::is_uppercase) { "*" } else { key });
        self.open.push(keys.split(' ').map(|key| (site(key), value.as_mut().map(|it| it[key].take()))).collect());
    }

    fn open_list(&mut self, most: usize) {
        let (site, value) = self.take();
        let (name, cases) = (format!("list {site}"), ["empty", "filled"]);
        let (mut items, extra): (Vec<_>, _) = match (value, self.aim(&name, &cases)) {
            (Some(Value::Array(items)), _) => {
                (items.into_iter().map(Some).collect(), if self.changes() { 1 + self.any.under(2) } else { 0 })
            }
            (_, Some(length)) => (Vec::new(), length),
            _ => (Vec::new(), self.any.under(3)),
        };
        items.resize((items.len() + extra).min(most), None);
        self.note(&name, &cases, Some(items.len().min(1)));
        self.open.push(items.into_iter().map(|item| (format!("{site}[]"), item)).collect());
    }

    fn more(&mut self) -> bool {
        !self.open.last().unwrap().is_empty()
    }

    fn open_variant(&mut self, keys: Keys) -> usize {
        let (value, name, cases) = (self.next().1, type_name(keys), keys.split(' ').collect::<Vec<_>>());
        let (site, given) = (format!("variant {name}"), value.as_ref().map(variant));
        let index = given.and_then(|(key, _)| cases.iter().position(|case| *case == key));
        let index = index.or(self.aim(&site, &cases)).unwrap_or_else(|| self.any.under(cases.len()));
        self.note(&site, &cases, Some(index));
        self.open.push([(format!("{name}.{}", cases[index]), given.map(|(_, parts)| parts.clone()))].into());
        index
    }

    fn close(&mut self) {
        self.open.pop();
    }
}

fn tree<T: Data>(value: &T) -> Value {
    serde_json::from_str(&json::write(value)).unwrap()
}

/// A variant's name and parts.
fn variant(value: &Value) -> (&str, &Value) {
    match value {
        Value::Object(fields) => fields.iter().next().map(|(key, parts)| (key.as_str(), parts)).unwrap(),
        _ => (value.as_str().unwrap_or(""), &Value::Null),
    }
}

/// The variants, options, flags, bounds and kinds of text that `value` shows.
fn shape<T: Data>(value: &T) -> Facts {
    let mut any = Arbitrary::new(0);
    let mut probe = Probe::new(&mut any, Some(tree(value)));
    assert_eq!(json::write(&T::read(&mut probe)), json::write(value));
    probe.met
}

/// All that [`shape`] can give for a `T`. Each place that is passed names all its cases, and the next value aims at
/// those that are still unmet, so every branch of the type is entered.
fn shapes<T: Data>() -> Facts {
    let (mut any, mut all, mut met) = (Arbitrary::new(0), Facts::new(), Facts::new());
    for round in 0.. {
        let mut probe = Probe { wanted: &all - &met, ..Probe::new(&mut any, None) };
        T::read(&mut probe);
        all.append(&mut probe.possible);
        met.append(&mut probe.met);
        if round > 200 && all == met {
            break;
        }
    }
    all
}

/// A few small values that between them show all that is `wanted`.
fn covering<T: Data>(any: &mut Arbitrary, mut wanted: Facts) -> Vec<T> {
    let mut values = Vec::new();
    while !wanted.is_empty() {
        let tries = (0..60).map(|_| {
            let mut probe = Probe { wanted: wanted.clone(), ..Probe::new(any, None) };
            (T::read(&mut probe), probe.wanted)
        });
        let worth =
            |(value, left): &(T, Facts)| (wanted.len() - left.len()) * 100_000 / (json::write(value).len() + 999);
        let (value, left) = tries.max_by_key(worth).unwrap();
        if left.len() < wanted.len() {
            values.push(value);
            wanted = left;
        }
    }
    values
}

/// `value` with `rate` parts in a thousand changed, or with `None` an invented one.
fn varied<T: Data>(any: &mut Arbitrary, value: Option<&T>, rate: usize, serials: &[i64]) -> T {
    T::read(&mut Probe { rate, serials: serials.to_vec(), tracing: false, ..Probe::new(any, value.map(tree)) })
}

/// The shapes that each part of a player must show. A caster need not repeat those of the spells that it holds.
struct Shapes {
    caster: Facts,
    spell: Facts,
    casting: Facts,
    figures: Facts,
}

impl Shapes {
    fn of<S: System>() -> Self {
        let (spell, casting) = (shapes::<Spell<S::Design>>(), shapes::<S::Casting>());
        Self { caster: &(&shapes::<S::Caster>() - &spell) - &casting, spell, casting, figures: shapes::<S::Figures>() }
    }
}

fn within(part: &str, facts: &Facts) -> Facts {
    facts.iter().map(|fact| format!("{part}: {fact}")).collect()
}

/// The shapes in the parts of a player that a link carries.
fn linked_shapes<S: System>(player: &Player<S>) -> Facts {
    let mut facts = within("caster", &shape(&player.caster));
    for spell in spells(player) {
        facts.append(&mut within("spell", &shape(spell)));
    }
    facts
}

// ---- House rules ----

/// A table with a few figures changed, and a row of the group's own if it can have one.
fn own_table(ruling: &Ruling) -> Setting {
    let (Form::Table { columns, grows, .. }, Setting::Rows(mut rows)) = (&ruling.form, ruling.default_setting()) else {
        unreachable!()
    };
    if ruling.key == swordworld::rulings::CARDS.key {
        let names = ["", "エネルギー・ボルト改", "ｷｭｱ・ウーンズ　Ⅱ", "ソリッド・バレット", "火の矢 \"改\", 🜂"];
        let cards = swordworld::list::all(HouseRules::DEFAULTS);
        for (index, name) in names.into_iter().enumerate() {
            let listed = cards[index.saturating_sub(1) * (cards.len() - 1) / 3];
            let card = swordworld::Card { mp: (listed.card.mp.get() + 2).into(), ..listed.card.clone() };
            rows.push(card.row(if name.is_empty() { listed.name() } else { name }, "卓の裁定。\n二行目"));
        }
        return Setting::Rows(rows);
    }
    if *grows {
        rows.push(rows.last().cloned().unwrap_or_else(|| columns.iter().map(|column| column.1.blank()).collect()));
    }
    let last = rows.len() - 1;
    for (place, row) in rows.iter_mut().enumerate().filter(|(place, _)| *place < 2 || *place == last) {
        for (cell, column) in row.iter_mut().zip(*columns) {
            match column.1 {
                Cell::Number(min, max) | Cell::NumberOrBlank(min, max) => {
                    let number = cell.parse().unwrap_or(min.max(0));
                    *cell = (if number < max { number + 1 } else { number - 1 }).to_string();
                }
                Cell::Text if column.0 == "Dice" => *cell += "!",
                Cell::Text if place == last => *cell += "Æ風",
                _ => {}
            }
        }
    }
    Setting::Rows(rows)
}

/// The first set changes every ruling. The others go through the other readings, and numbers at their bounds.
fn rule_sets<S: System>(any: &mut Arbitrary) -> Vec<RuleSet> {
    let readings = |ruling: &&Ruling| if let Form::Choice(options) = ruling.form { options.len() - 1 } else { 3 };
    let mut sets = Vec::new();
    for round in 0..S::GAME.rulings.iter().map(readings).max().unwrap() {
        let mut rules = HouseRules::default();
        for ruling in S::GAME.rulings {
            let setting = match ruling.form {
                Form::Choice(options) => Setting::Number(((round + 1) % options.len()) as i32),
                Form::Number { default, min, max } => Setting::Number([default + 1, min, max][round % 3]),
                Form::Text { .. } => Setting::Text("Step + 2d6! - 7".into()),
                Form::Table { .. } if round == 0 => own_table(ruling),
                Form::Table { .. } => continue,
            };
            ruling.check(&setting).unwrap_or_else(|fault| panic!("{}: {fault}", ruling.key));
            rules.set(ruling, setting);
        }
        let name = ["Everything changed", "金曜日の卓 \"B\"", ""].get(round).unwrap_or(&"Another reading");
        sets.push(RuleSet { id: Id::random(&mut any.dice), name: (*name).into(), rules });
    }
    sets.push(RuleSet { id: Id::random(&mut any.dice), name: "Arbitrary".into(), rules: any.rules(S::GAME.rulings) });
    sets
}

fn rules_of<'a, S: System>(player: &Player<S>, sets: &'a [RuleSet]) -> &'a HouseRules {
    let find = |id| &sets.iter().find(|set| set.id == id).unwrap().rules;
    player.profile.house_rules.map_or(HouseRules::DEFAULTS, find)
}

// ---- Play ----

fn spells<S: System>(player: &Player<S>) -> impl Iterator<Item = &Spell<S::Design>> {
    std::iter::once(&player.draft).chain(&player.spellbook)
}

/// Each item in the caster's lists that has a serial: its place and that serial.
fn serials(caster: &Value) -> Vec<(usize, i64)> {
    let lists = caster.as_object().unwrap().values().filter_map(Value::as_array);
    let items = lists.flat_map(|list| list.iter().enumerate());
    items.filter_map(|(place, item)| Some((place, item["serial"].as_i64()?))).collect()
}

/// Whether `parts` name an item of one of the caster's lists, and not its first.
fn names_later_item(parts: &Value, caster: &Value) -> bool {
    parts.as_object().into_iter().flatten().any(|(key, part)| match key.as_str() {
        "index" | "gun" => part.as_i64() > Some(0),
        "serial" | "Artifact" => {
            serials(caster).iter().find(|item| Some(item.1) == part.as_i64()).is_some_and(|item| item.0 > 0)
        }
        _ => names_later_item(part, caster),
    })
}

/// What a player shows of play: its journal, and the GM's calls on its spells.
fn play_facts<S: Scripted>(player: &Player<S>, sets: &[RuleSet]) -> Facts {
    let (rules, journal, caster) = (rules_of(player, sets), tree(&player.journal), tree(&player.caster));
    let mut undone = player.clone();
    let before = undone.undo().map_or(Value::Null, |()| tree(&undone.caster));
    let mut facts = Facts::new();
    let mut note = |holds: bool, fact: &str| _ = holds && facts.insert(fact.into());
    let (last, waiting) = (&journal["last"], &journal["waiting"]["attempt"]);
    // A waiting roll hides the last action from the answers, so only one of the two counts.
    let (kind, attempt) = if waiting.is_null() { ("last", last) } else { ("waiting", waiting) };
    if !attempt.is_null() {
        let (name, parts) = variant(&attempt["action"]);
        let (corrects, rolled) = (attempt["corrects"] == true, attempt["rolls"][0].is_object());
        let played_on = if kind == "last" || corrects { &before } else { &caster };
        note(true, &format!("{kind} {name}"));
        note(kind == "last" && rolled, &format!("last {name}: rolled"));
        note(names_later_item(parts, played_on), &format!("{kind} {name}: later item"));
        note(corrects && (rolled || kind == "waiting"), &format!("{kind}: correction"));
        note(kind == "waiting" && rolled && !corrects, "waiting: half typed");
        let set = sets.iter().position(|set| Some(set.id) == player.profile.house_rules);
        note(
            (rolled || parts["throw"].is_object()) && kind == "last",
            &set.map_or("last: default rules".into(), |set| format!("last: rule set {set}")),
        );
        note(set.is_some(), &format!("{kind}: house rules"));
        note(
            set == Some(0) && parts["spell"]["design"]["listed"] == true && player.draft.name.contains('・'),
            "house card",
        );
        for (key, part) in parts.as_object().into_iter().flatten().filter(|_| kind == "last") {
            note(true, &format!("last {name}: {key} {}", part.as_bool().unwrap_or(!part.is_null())));
        }
    }
    if let Some(wanted) = player.journal.wanted() {
        note(player.journal.faces_so_far().last() == Some(&wanted.sides), "waiting: exploding");
    }
    for (key, now) in caster.as_object().unwrap().iter().filter(|_| kind == "last" && !last.is_null()) {
        let count = |value: &Value| value.as_array().map_or(usize::from(!value.is_null()), Vec::len);
        note(*now != before[key], &format!("play changed {key}"));
        note(count(now) > count(&before[key]), &format!("play made {key}"));
        note(count(now) > count(&before[key]) && count(now) > 1, &format!("play made a second {key}"));
    }
    let casting = tree(&player.casting);
    if casting["types_totals"] == true && waiting.is_null() {
        note(casting["awaiting"] == "Cast", "awaited Cast");
        note(names_later_item(&casting["awaiting"], &caster), "awaited Infusion: later item");
    }
    let steps = journal["undo"].as_array().unwrap();
    for step in steps {
        let edit = if step["field"].is_null() { "undo: edit" } else { "undo: edit of a field" };
        note(true, if step["logged"] == true { "undo: action" } else { edit });
    }
    note(steps.len() == UNDO_STEPS, "undo: full");
    note(player.journal.is_empty(), "journal: empty");
    note(!player.set_aside.is_empty(), "set aside");
    note(!player.profile.favourites.is_empty(), "favourites");
    for entry in player.journal.entries() {
        note(true, &format!("entry: {}", entry.tone.name()));
        note(true, if entry.total.is_some() { "entry: total" } else { "entry: no total" });
    }
    for spell in spells(player).filter(|spell| !spell.gm.is_empty()) {
        let quote = |spell| S::quote(&player.caster, spell, &player.casting, rules);
        let plain = Spell { gm: GmCalls::default(), ..spell.clone() };
        let (with, without) = (quote(spell), quote(&plain));
        for problem in with.problems.iter() {
            note(problem.overruled, &format!("overruled {}", problem.key));
        }
        for (ledger, plain) in with.ledgers.iter().zip(&without.ledgers) {
            let (call, moved) = (spell.gm.adjustment(ledger.name), ledger.total() != plain.total());
            note(moved && ledger.adjustable() && call.add.get() != 0, &format!("adjusted {}", ledger.name));
            note(moved && ledger.adjustable() && call.replace.is_some(), &format!("replaced {}", ledger.name));
        }
    }
    facts
}

/// Makes casters by playing.
struct Search<'a, S: Scripted> {
    any: &'a mut Arbitrary,
    sets: &'a [RuleSet],
    /// The smallest player so far to show each fact.
    best: BTreeMap<String, Rc<Found<S>>>,
}

struct Found<S: System> {
    player: Player<S>,
    facts: Facts,
    size: usize,
}

impl<S: Scripted> Search<'_, S> {
    fn offer(&mut self, player: &Player<S>) {
        let (facts, size) = (play_facts(player, self.sets), json::write(player).len());
        let found = Rc::new(Found { player: player.clone(), facts, size });
        for fact in &found.facts {
            if self.best.get(fact).is_none_or(|best| size < best.size) {
                self.best.insert(fact.clone(), found.clone());
            }
        }
    }

    fn rate(&mut self) -> usize {
        [0, 30, 100, 250][self.any.under(4)]
    }

    fn newcomer(&mut self) -> Player<S> {
        let mut player = Player::<S>::ready_made(&mut self.any.dice);
        player.profile.house_rules = self.sets.get(self.any.under(self.sets.len() * 2)).map(|set| set.id);
        player.spellbook.clear();
        player.profile.favourites.clear();
        if self.any.under(6) == 0 {
            S::equip(&mut player.caster, self.any);
        }
        let rate = self.rate() / 2;
        player.caster = varied(self.any, Some(&player.caster), rate, &[]);
        player
    }

    fn edit(&mut self, player: &mut Player<S>) {
        let before = json::write(&player.caster);
        player.caster = varied(self.any, Some(&player.caster), 15, &[]);
        let field = self.any.flag().then(|| self.any.dice.bits() as u32);
        player.note_edit(if field.is_some() { "Name" } else { "Remove 火の矢" }, field, &before);
    }

    /// Has the GM overrule the spell's problems, and perhaps change its totals.
    fn rule_on(&mut self, spell: &mut Spell<S::Design>, player: &Player<S>) {
        let quote = S::quote(&player.caster, spell, &player.casting, rules_of(player, self.sets));
        for problem in quote.problems.iter() {
            spell.gm.overrule(problem.key, true);
        }
        let adjusts = self.any.under(3) == 0;
        for ledger in quote.ledgers.iter().filter(|ledger| adjusts && ledger.adjustable()) {
            let replace = self.any.flag().then(|| (self.any.under(30) as i32).into());
            spell.gm.adjust(Adjustment { ledger: ledger.name.into(), replace, add: [-2, 3][self.any.under(2)].into() });
        }
    }

    fn action(&mut self, player: &mut Player<S>) -> S::Action {
        let rules = rules_of(player, self.sets);
        let serials: Vec<i64> = serials(&tree(&player.caster)).iter().map(|item| item.1).collect();
        match self.any.under(12) {
            0 => S::wait([None, Some(60), Some(3600), Some(200_000)][self.any.under(4)], rules),
            1..=3 => {
                let (mut spells, rates) = (S::spells(rules, &mut self.any.dice), (self.rate(), self.rate() * 2));
                let mut spell = spells.swap_remove(self.any.under(spells.len()));
                spell.design = varied(self.any, Some(&spell.design), rates.0, &[]);
                player.casting = varied(self.any, Some(&S::Casting::default()), rates.1, &serials);
                if self.any.under(3) > 0 {
                    self.rule_on(&mut spell, player);
                }
                player.draft = spell;
                S::cast(&player.draft, &player.casting)
            }
            4 => varied(self.any, Some(&S::cast(&player.draft, &player.casting)), 40, &serials),
            _ => varied(self.any, None, 0, &serials),
        }
    }

    /// Plays something that the caster can do, and gives it with the player as they were just before.
    fn step(&mut self, player: &mut Player<S>) -> Option<(Player<S>, S::Action)> {
        (0..10).find_map(|_| {
            let mut before = player.clone();
            let (action, now) = (self.action(&mut before), START + 47 * player.journal.entry_count() as i64);
            let mut after = before.clone();
            after
                .play(&action, Context { rules: rules_of(player, self.sets), dice: Some(&mut self.any.dice), now })
                .ok()?;
            // A ritual of a thousand stages would fill the corpus.
            let length = after.journal.entries().next()?.written().len();
            (length < 1500).then(|| *player = after)?;
            Some((before, action))
        })
    }

    /// Types faces for a waiting roll, offering each state on the way.
    fn type_faces(&mut self, mut player: Player<S>) {
        player.profile.real_dice = true;
        for _ in 0..4 {
            self.offer(&player);
            let Some(wanted) = player.journal.wanted().cloned() else { return };
            let highest = self.any.under(3) == 0;
            let face = |_| if highest { wanted.sides } else { self.any.dice.face(wanted.sides).unwrap() }.to_string();
            let typed = (0..wanted.count).map(face).collect::<Vec<_>>().join(" ");
            let context = Context { rules: rules_of(&player, self.sets), dice: None, now: START };
            if player.resume(Some(&typed), context).is_err() {
                return;
            }
        }
    }

    /// Goes one action further from a new caster, or from one that has shown something.
    fn explore(&mut self) {
        let known = self.best.values().nth(self.any.under(self.best.len() * 3 / 2 + 1));
        let mut player = known.cloned().map_or_else(|| self.newcomer(), |found| found.player.clone());
        player.journal.cancel();
        if player.journal.entry_count() > 3 {
            player.journal = Journal::default();
        }
        if self.any.under(6) == 0 {
            self.edit(&mut player);
        }
        let Some((mut before, action)) = self.step(&mut player) else { return };
        self.offer(&player);
        let rules = rules_of(&player, self.sets);
        let by_hand = || Context { rules, dice: None, now: START };
        if before.play(&action, by_hand()) == Ok(Progress::Waiting) {
            self.type_faces(before);
            let (mut corrected, other) = (player.clone(), varied(self.any, Some(&action), 100, &[]));
            if variant(&tree(&other)).0 == variant(&tree(&action)).0 && corrected.correct(&other, by_hand()).is_ok() {
                self.type_faces(corrected);
            }
        }
        if self.any.under(20) == 0 {
            S::prompt(&mut player);
            self.offer(&player);
        }
    }

    /// Offers an unlikely caster and spell, for the rarer problems that the GM can overrule.
    fn misfit(&mut self) {
        let (mut player, rate) = (self.newcomer(), [100, 400, 1000][self.any.under(3)]);
        let mut spells = S::spells(rules_of(&player, self.sets), &mut self.any.dice);
        let mut spell = spells.swap_remove(self.any.under(spells.len()));
        spell.design = varied(self.any, Some(&spell.design), rate, &[]);
        player.caster = varied(self.any, Some(&player.caster), rate / 2, &[]);
        player.casting = varied(self.any, None, 0, &[]);
        self.rule_on(&mut spell, &player);
        player.draft = spell;
        self.offer(&player);
    }

    /// The ready-made caster with a spellbook, after a session of `entries` actions and some edits.
    fn veteran(&mut self, entries: usize) -> Player<S> {
        let mut player = Player::<S>::ready_made(&mut self.any.dice);
        player.profile.house_rules = Some(self.sets[0].id);
        for (index, spell) in S::spells(&self.sets[0].rules, &mut self.any.dice).into_iter().rev().take(5).enumerate() {
            player.draft = spell;
            player.save_draft(&mut self.any.dice).unwrap();
            if index % 2 == 1 {
                player.profile.favourites.add(player.draft.id).unwrap();
            }
            let unsaved = Spell { id: Id::random(&mut self.any.dice), ..player.draft.clone() };
            if index > 2 {
                player.put_aside(unsaved);
            }
        }
        while player.journal.entry_count() < entries {
            if self.any.under(4) == 0 {
                self.edit(&mut player);
            }
            self.step(&mut player);
        }
        player
    }

    /// Casters who between them show every shape. Their sheets stay as invented, so their journals are empty.
    fn extremes(&mut self, shapes: &Shapes) -> Vec<Player<S>> {
        let casters = covering::<S::Caster>(self.any, shapes.caster.clone());
        let castings = covering::<S::Casting>(self.any, shapes.casting.clone());
        let mut players: Vec<_> = (0..casters.len().max(castings.len())).map(|_| self.newcomer()).collect();
        for (player, caster) in players.iter_mut().zip(casters) {
            player.caster = caster;
        }
        for (player, casting) in players.iter_mut().zip(castings) {
            player.casting = casting;
        }
        let count = players.len();
        for (index, spell) in covering(self.any, shapes.spell.clone()).into_iter().enumerate() {
            let player = &mut players[index % count];
            let mut ruled = varied(self.any, None, 0, &[]);
            if index < count {
                self.rule_on(&mut ruled, player);
                player.draft = ruled;
            }
            player.spellbook.add(spell).unwrap();
        }
        players
    }

    /// Adds to `players` the fewest bytes that it can find to show every fact that the search has met.
    fn choose(&self, players: &mut Vec<Player<S>>) {
        let mut left: Facts = self.best.keys().cloned().collect();
        for player in &*players {
            left = &left - &play_facts(player, self.sets);
        }
        while !left.is_empty() {
            let worth = |found: &&Rc<Found<S>>| found.facts.intersection(&left).count() * 1_000_000 / found.size;
            let found = self.best.values().max_by_key(worth).unwrap();
            left = &left - &found.facts;
            players.push(found.player.clone());
        }
    }
}

// ---- This build's answers ----

fn text(text: &str) -> String {
    serde_json::to_string(text).unwrap()
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn or_null(value: Option<String>) -> String {
    value.unwrap_or_else(|| "null".into())
}

fn quoted(quote: &Quote) -> String {
    json::object(&[
        ("cost", &quote.cost.to_string()),
        ("chance", &or_null(quote.chance.map(|chance| text(&chance.to_string())))),
        ("danger", &or_null(quote.danger.map(|chance| text(&chance.to_string())))),
        ("summary", &text(&quote.summary)),
        ("totals", &list(quote.ledgers.iter().map(|ledger| ledger.total().to_string()))),
        ("problems", &list(quote.problems.iter().map(|it| format!("[{},{}]", text(it.key), it.overruled)))),
    ])
}

struct Recorder<'a>(&'a mut RandomDice, Vec<i32>);

impl Dice for Recorder<'_> {
    fn face(&mut self, sides: u32) -> Result<u32, FaceError> {
        self.0.face(sides).inspect(|&face| self.1.push(face as i32))
    }
}

type Act<'a, S> = &'a dyn Fn(&mut Player<S>, Context<'_>) -> Result<Progress, String>;

/// The fields that say what `act` does to a fresh read of the record. It checks that the faces replay.
fn result<S: System>(record: &Record<'_>, rules: &HouseRules, dice: &mut RandomDice, act: Act<'_, S>) -> String {
    let (mut player, mut recorder) = (record.player::<S>().unwrap(), Recorder(dice, Vec::new()));
    match act(&mut player, Context { rules, dice: Some(&mut recorder), now: 0 }) {
        Err(reason) => return format!(r#""refused":{}"#, text(&reason)),
        Ok(progress) => assert_eq!(progress, Progress::Done),
    }
    let (mut again, mut faces) = (record.player::<S>().unwrap(), MyDice::new(&recorder.1));
    act(&mut again, Context { rules, dice: Some(&mut faces), now: 0 }).unwrap();
    assert_eq!((json::write(&again), faces.finish()), (json::write(&player), Ok(())));
    let (faces, entry) = (json::write(&recorder.1), text(&player.journal.entries().next().unwrap().written()));
    format!(r#""faces":{faces},"entry":{entry},"status":{}"#, text(&S::status(&player.caster)))
}

fn expected<S: Scripted>(record: &Record<'_>, sets: &[RuleSet], dice: &mut RandomDice) -> String {
    let player = record.player::<S>().unwrap();
    let (rules, journal) = (rules_of(&player, sets), &player.journal);
    let mut undone = player.clone();
    let undo = list(std::iter::from_fn(|| {
        let label = text(undone.journal.undoable()?);
        undone.undo().unwrap();
        Some(json::object(&[
            ("label", &label),
            ("status", &text(&S::status(&undone.caster))),
            ("caster_crc", &bytes::checksum(json::write(&undone.caster).as_bytes()).to_string()),
            ("entries", &undone.journal.entry_count().to_string()),
        ]))
    }));
    let resumed = journal.wanted().map(|wanted| {
        json::object(&[
            ("wanted", &text(&format!("{}d{} {}", wanted.count, wanted.sides, wanted.purpose))),
            ("so_far", &json::write(&journal.faces_so_far().to_vec())),
            ("result", &format!("{{{}}}", result::<S>(record, rules, dice, &|it, context| it.resume(None, context)))),
        ])
    });
    let corrected = player.last_action().filter(|_| journal.wanted().is_none()).map(|action| {
        format!("{{{}}}", result::<S>(record, rules, dice, &|player, context| player.correct(&action, context)))
    });
    let mut play = |action: &S::Action| {
        result::<S>(record, rules, dice, &|player, context| {
            player.journal.cancel();
            player.play(action, context)
        })
    };
    let cast = S::cast(&player.draft, &player.casting);
    let quotes = spells(&player).map(|spell| quoted(&S::quote(&player.caster, spell, &player.casting, rules)));
    json::object(&[
        ("id", &json::write(&player.profile.id)),
        ("name", &text(player.profile.title())),
        ("status", &text(&S::status(&player.caster))),
        ("quotes", &list(quotes)),
        ("log", &list(journal.entries().map(|entry| text(&entry.written())))),
        ("undo", &undo),
        ("resumed", &or_null(resumed)),
        ("corrected", &or_null(corrected)),
        ("played", &format!(r#"{{"action":{},{}}}"#, json::write(&cast), play(&cast))),
        ("waited", &format!("{{{}}}", play(&S::wait(Some(3600), rules)))),
    ])
}

// ---- The files ----

#[derive(Default)]
struct Corpus {
    /// How many records have been sealed, which gives each a time of its own.
    sealed: i64,
    links: Vec<String>,
    /// The records of `backup.json`.
    sampled: Vec<String>,
    missed: Vec<String>,
}

fn write_file(name: &str, text: &str) {
    std::fs::write(format!("{FOLDER}/{name}"), format!("{}\n", text.trim_end())).unwrap();
}

fn write_records(name: &str, records: &[String]) {
    let file = format!("{{\"spellwright\":1,\"kind\":\"backup\",\"records\":[\n{}\n]}}", records.join(",\n"));
    assert_eq!(backup::read(&file).unwrap(), records);
    write_file(name, &file);
}

fn system_id<S: System>() -> SystemId {
    SystemId::from_slug(S::GAME.slug).unwrap()
}

impl Corpus {
    fn seal<T: Data>(&mut self, kind: Kind, system: SystemId, value: &T) -> String {
        self.sealed += 1;
        let saved = (START + 86_400) * 1000 + self.sealed * 61_007;
        let sealed = Record { kind, system, saved, data: &json::write(value) }.sealed();
        Record::open(&sealed).unwrap().summary().unwrap();
        sealed
    }

    fn prove(&mut self, about: &str, goals: &Facts, met: &Facts) {
        let mut kinds = BTreeMap::new();
        for goal in goals {
            let words = goal.split([' ', ':']);
            let kind = words.take(3).find(|word| !["", "caster", "spell", "casting", "figures"].contains(word));
            *kinds.entry(kind.unwrap()).or_insert(0) += 1;
        }
        println!("{about}: {} of {} goals {kinds:?}", goals.intersection(met).count(), goals.len());
        self.missed.extend(goals.difference(met).map(|goal| format!("{about}: {goal}")));
    }

    fn system<S: Scripted>(&mut self, entries: usize) {
        let (slug, system, shapes) = (S::GAME.slug, system_id::<S>(), Shapes::of::<S>());
        let any = &mut Arbitrary::new(100 + u64::from(S::GAME.code));
        let sets = rule_sets::<S>(any);
        let mut search = Search::<S> { any, sets: &sets, best: BTreeMap::new() };
        let mut players = vec![search.veteran(entries)];
        players.append(&mut search.extremes(&shapes));
        for _ in 0..TRIES {
            search.explore();
        }
        for _ in 0..TRIES / 2 {
            search.misfit();
        }
        search.choose(&mut players);
        let mut goals = play_goals::<S>(search.best.into_keys().collect(), sets.len());

        let mut records: Vec<String> = sets.iter().map(|set| self.seal(Kind::HouseRules, system, set)).collect();
        for (index, player) in players.iter_mut().enumerate() {
            player.profile.id = Id::random(&mut any.dice);
            let name = if index % 3 == 1 { any.text(80) } else { format!("{} {}", S::GAME.caster, index + 1) };
            player.profile.name = name.as_str().into();
            records.push(self.seal(Kind::Caster, system, player));
        }
        write_records(&format!("{slug}.json"), &records);
        if matches!(system, SystemId::Conquest | SystemId::SwordWorld) {
            let follows =
                |player: &Player<S>| player.profile.house_rules == Some(sets[1].id) && player.last_action().is_some();
            let place = sets.len() + players.iter().position(follows).unwrap();
            self.sampled.extend([records[1].clone(), records[place].clone()]);
        }

        // From here on everything comes from the records, as a later build will have it.
        let records: Vec<_> = records.iter().map(|text| Record::open(text).unwrap()).collect();
        let (stored_sets, casters) = records.split_at(sets.len());
        let dated: Vec<_> = stored_sets
            .iter()
            .map(|record| DatedRules { saved: record.saved, set: record.rule_set().unwrap() })
            .collect();
        let sets: Vec<_> = dated.iter().map(|dated| dated.set.clone()).collect();
        let answers: Vec<_> = casters.iter().map(|record| expected::<S>(record, &sets, &mut any.dice)).collect();
        write_file(&format!("{slug}-expected.jsonl"), &answers.join("\n"));

        let mut met: Facts = sets[0].rules.changes().iter().map(|change| format!("ruling {}", change.ruling)).collect();
        for player in casters.iter().map(|record| record.player::<S>().unwrap()) {
            met.extend(play_facts(&player, &sets).into_iter().chain(linked_shapes(&player)));
            met.append(&mut within("casting", &shape(&player.casting)));
        }
        for (part, facts) in [("caster", &shapes.caster), ("spell", &shapes.spell), ("casting", &shapes.casting)] {
            goals.append(&mut within(part, facts));
        }
        self.prove(slug, &goals, &met);
        let waiting: Vec<_> = met.iter().filter_map(|fact| fact.strip_prefix("waiting")).collect();
        println!("  {} casters, {} rule sets; waiting:{}", casters.len(), sets.len(), waiting.join(","));
        self.links::<S>(any, &shapes, &dated, casters);
    }

    fn link<S: System>(&mut self, payload: &str, subject: &str, rest: &[(&str, &str)]) {
        let (payload, subject, system) = (text(payload), text(subject), text(S::GAME.slug));
        let head = [("payload", &*payload), ("subject", &subject), ("system", &system)];
        self.links.push(json::object(&[&head, rest].concat()));
    }

    fn links<S: Scripted>(&mut self, any: &mut Arbitrary, shapes: &Shapes, dated: &[DatedRules], casters: &[Record]) {
        let mut goals = &within("caster", &shapes.caster) | &within("spell", &shapes.spell);
        goals.append(&mut within("figures", &shapes.figures));
        let mut met = Facts::new();
        for rules in dated {
            let payload = link::to_house_rules(system_id::<S>(), rules);
            let offered = Link::open(&payload).unwrap().records(&|_| None).unwrap();
            assert_eq!(Record::open(&offered[0]).unwrap().rule_set().unwrap(), rules.set);
            self.link::<S>(&payload, "house-rules", &[("id", &json::write(&rules.set.id))]);
        }
        let players: Vec<_> = casters.iter().map(|record| record.player::<S>().unwrap()).collect();
        for (player, record) in players.iter().zip(casters) {
            let rules = dated.iter().find(|rules| Some(rules.set.id) == player.profile.house_rules);
            let payload = link::to_caster(player, record.saved, rules);
            let offered = Link::open(&payload).unwrap().records(&|_| None).unwrap();
            let mut facts = linked_shapes(&Record::open(&offered[0]).unwrap().player::<S>().unwrap());
            facts.insert(format!("records {}", offered.len()));
            goals.extend(["records 1".into(), "records 2".into()]);
            if facts.intersection(&goals).any(|fact| !met.contains(fact)) {
                met.append(&mut facts);
                self.link::<S>(&payload, "caster", &[("id", &json::write(&player.profile.id))]);
            }
        }

        // Real figures under each set of rules and with the GM's calls, then invented ones for their shapes.
        let (caster, casting, mut shared) = (S::ready_made(), S::Casting::default(), Vec::new());
        for rules in dated.iter().map(|dated| &dated.set.rules).chain([HouseRules::DEFAULTS]) {
            let spells = S::spells(rules, &mut any.dice);
            for spell in [&spells[0], &spells[spells.len() - 1]] {
                shared.push((spell.clone(), S::figures(&caster, spell, &casting), rules));
            }
        }
        let sets: Vec<_> = dated.iter().map(|dated| dated.set.clone()).collect();
        for player in players.iter().rev().filter(|player| !player.draft.gm.is_empty()).take(3) {
            let figures = S::figures(&player.caster, &player.draft, &player.casting);
            shared.push((player.draft.clone(), figures, rules_of(player, &sets)));
        }
        for figures in covering(any, shapes.figures.clone()) {
            shared.push((varied(any, None, 0, &[]), figures, HouseRules::DEFAULTS));
        }
        for (spell, figures, rules) in shared {
            let payload = link::to_spell::<S>(&spell, figures, rules);
            let link::SharedSpell { spell, figures, rules } = Link::open(&payload).unwrap().spell::<S>().unwrap();
            met.append(&mut within("figures", &shape(&figures)));
            let quote = quoted(&S::quote_shared(&figures, &spell, &rules));
            let (spell, figures, rules) = (json::write(&spell), json::write(&figures), json::write(&rules));
            let rest = [("spell", &*spell), ("figures", &figures), ("rules", &rules), ("quote", &quote)];
            self.link::<S>(&payload, "spell", &rest);
        }
        self.prove(&format!("{} links", S::GAME.slug), &goals, &met);
    }

    fn dice(&mut self) {
        let (dice, system) = (&mut RandomDice::seeded(7), SystemId::default());
        let rolls = [("Fireball", "8d6"), ("能力値 \"4d6\"", "4d6kh3"), ("4dF", "4dF"), ("🜂\\", "2d6! + 1d20 - 3")];
        let mut records = Vec::new();
        let mut tray = Tray { rival: "3d6".into(), ..Tray::default() };
        for (name, notation) in rolls {
            let roll = SavedRoll { id: Id::random(dice), name: name.into(), dice: notation.into() };
            records.push(self.seal(Kind::Roll, system, &roll));
        }
        for (index, (_, notation)) in rolls.iter().cycle().take(12).enumerate() {
            (tray.target, tray.at_most) = ((index > 3).then(|| 12.into()), index > 7);
            throw(&mut tray, notation, dice);
        }
        for (index, &figure) in Figure::ALL.iter().enumerate() {
            tray.figures[figure] = [None, Some(figure.bounds()[1]), Some(figure.bounds()[2])][index % 3];
        }
        records.push(self.seal(Kind::Tray, system, &tray));
        write_records("dice.json", &records);
        self.sampled.extend([records[1].clone(), records[4].clone()]);
    }

    /// A ready-made caster who has cast the first spell once.
    fn ordinary<S: Scripted>(dice: &mut RandomDice, set: Option<&RuleSet>, waits: bool) -> Player<S> {
        let (mut player, rules) = (Player::<S>::ready_made(dice), set.map_or(HouseRules::DEFAULTS, |set| &set.rules));
        (player.profile.house_rules, player.profile.real_dice) = (set.map(|set| set.id), waits);
        let cast = S::cast(&player.draft, &player.casting);
        assert_eq!(player.play(&cast, Context { rules, dice: Some(dice), now: START }), Ok(Progress::Done));
        if waits {
            player.play(&S::wait(None, rules), Context { rules, dice: None, now: START + 60 }).unwrap();
            assert_eq!(player.play(&cast, Context { rules, dice: None, now: START + 90 }), Ok(Progress::Waiting));
        }
        player
    }

    fn store<S: System>(&mut self, storage: &mut BTreeMap<String, String>, player: &Player<S>) {
        let id = player.profile.id;
        storage.insert(Kind::Caster.key(id), self.seal(Kind::Caster, system_id::<S>(), player));
        storage.insert(format!("{KEY_PREFIX}last:{}", S::GAME.slug), id.to_string());
        println!("storage: {} {id}, {}, {:?}", player.profile.name, S::status(&player.caster), player.journal.wanted());
    }

    fn storage(&mut self) {
        let (dice, mut storage) = (&mut RandomDice::seeded(8), BTreeMap::new());
        let mut set = RuleSet { id: Id::random(dice), name: "Friday table".into(), rules: HouseRules::default() };
        let is_number = |ruling: &&&Ruling| matches!(ruling.form, Form::Number { .. });
        set.rules.set(conquest::rulings::ALL.iter().find(is_number).unwrap(), Setting::Number(90));
        storage.insert(Kind::HouseRules.key(set.id), self.seal(Kind::HouseRules, SystemId::Conquest, &set));
        self.store(&mut storage, &Self::ordinary::<conquest::Conquest>(dice, Some(&set), false));
        self.store(&mut storage, &Self::ordinary::<swordworld::SwordWorld>(dice, None, true));
        let away = Self::ordinary::<titan::TitanMagic>(dice, None, false);
        self.store(&mut storage, &away);
        storage.insert(format!("{KEY_PREFIX}away"), format!(" {}", away.profile.id));

        let gone = Self::ordinary::<leyline::Leyline>(dice, None, false);
        let (key, record) = (Kind::Caster.key(gone.profile.id), self.seal(Kind::Caster, SystemId::Leyline, &gone));
        storage.insert(format!("{KEY_PREFIX}deleted"), format!("{key}\n{}\n{record}", gone.profile.name));
        println!("storage: deleted {key}, {}", leyline::Leyline::status(&gone.caster));

        let roll = SavedRoll { id: Id::random(dice), name: "Longsword".into(), dice: "1d8+3".into() };
        storage.insert(Kind::Roll.key(roll.id), self.seal(Kind::Roll, SystemId::default(), &roll));
        let mut tray = Tray::default();
        for notation in ["1d20+5", "1d8+3", "3d6"] {
            throw(&mut tray, notation, dice);
        }
        storage.insert(Kind::Tray.key(Id::default()), self.seal(Kind::Tray, SystemId::default(), &tray));
        storage.insert(format!("{KEY_PREFIX}reminded"), (START * 1000).to_string());
        write_file("storage.json", &serde_json::to_string_pretty(&storage).unwrap());
    }
}

/// All that play must show: whatever the search `found`, and what it may not miss.
fn play_goals<S: Scripted>(found: Facts, sets: usize) -> Facts {
    let shared = "last: default rules,last: correction,waiting: correction,waiting: half typed,waiting: house rules,\
                  undo: action,undo: edit,undo: edit of a field,undo: full,journal: empty,set aside,favourites";
    let mut goals: Facts = shared.split(',').chain(S::GOALS.iter().copied()).map(String::from).collect();
    let mut any = Arbitrary::new(0);
    for _ in 0..1000 {
        let name = variant(&tree(&any.value::<S::Action>())).0.to_string();
        goals.extend(found.contains(&format!("last {name}: rolled")).then(|| format!("waiting {name}")));
        goals.insert(format!("last {name}"));
    }
    goals.extend((0..sets).map(|set| format!("last: rule set {set}")));
    goals.extend(S::GAME.rulings.iter().map(|ruling| format!("ruling {}", ruling.key)));
    goals.extend(found);
    goals
}

/// Throws `notation` as the dice page does.
fn throw(tray: &mut Tray, notation: &str, dice: &mut RandomDice) {
    let roll = Expression::parse(notation).unwrap().roll(dice).unwrap();
    let (at, working) = (START + 20 * tray.history.len() as i64, vec![roll.working()]);
    let mut entry = Entry { at, title: notation.into(), total: Some(roll.total), working, ..Entry::default() };
    if let Some(target) = tray.target {
        let met = if tray.at_most { roll.total <= target.get() } else { roll.total >= target.get() };
        let (verb, side) = (if met { "Makes" } else { "Misses" }, if tray.at_most { "less" } else { "more" });
        entry.verdict = format!("{verb} {} or {side}", target.get());
        entry.tone = if met { Tone::Good } else { Tone::Bad };
    }
    tray.dice = notation.into();
    tray.record(&entry);
}

fn main() {
    std::fs::create_dir_all(FOLDER).unwrap();
    let mut corpus = Corpus::default();
    corpus.dice();
    corpus.storage();
    corpus.system::<conquest::Conquest>(27);
    corpus.system::<leyline::Leyline>(130);
    corpus.system::<swordworld::SwordWorld>(27);
    corpus.system::<rip::Rip>(27);
    corpus.system::<titan::TitanMagic>(27);
    write_file("links.jsonl", &corpus.links.join("\n"));
    corpus.sampled.push(r#"{"spellwright":1,"kind":"caster","system":"rip","saved":17600"#.into());
    write_file("backup.json", &backup::write(&corpus.sampled));
    assert!(corpus.missed.is_empty(), "missed: {:#?}", corpus.missed);
}
