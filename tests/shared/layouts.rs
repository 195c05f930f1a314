//! No stored type changes its shape without a new version.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Value, json};
use serde_reflection::{Registry, Samples, Tracer, TracerConfig};
use spellwright::formats::campaign::{Campaign, Encounter, PartyStep};
use spellwright::formats::collection::Collection;
use spellwright::formats::dice::{SavedPalette, SavedRoll, Tray};
use spellwright::formats::layout::LAYOUTS;
use spellwright::formats::link::{SharedCaster, SharedSpell, SharedSpells, SharedStatus};
use spellwright::play::{Choice, Edit, Form, Player, Ruling, Stored, System, UndoStep};
use spellwright::systems::SystemId;
use spellwright::with_system;

use crate::arbitrary::Arbitrary;

/// The CRC-32 of each released version's layout.
const RELEASED: [u32; 1] = [0x583e_2485];

/// Enough values to meet every variant of every type many times over.
const SEEDS: u64 = 200;

fn trace<T: Stored>(tracer: &mut Tracer) {
    for seed in 0..SEEDS {
        tracer.trace_value(&mut Samples::new(), &Arbitrary::new(seed).value::<T>()).unwrap();
    }
}

fn registry(trace: impl FnOnce(&mut Tracer)) -> BTreeMap<String, Value> {
    let mut tracer = Tracer::new(TracerConfig::default());
    trace(&mut tracer);
    let mut registry: Registry = tracer.registry().unwrap();
    registry.remove("Id");
    registry.into_iter().map(|(name, format)| (name, json!(format))).collect()
}

/// A choice is stored by its position, and a table's cells by theirs.
fn shape(ruling: &Ruling) -> Value {
    match ruling.form {
        Form::Choice(options) => json!({ "choices": options.len() }),
        Form::Number { min, max, .. } => json!({ "from": min, "to": max }),
        Form::Text { .. } => json!("text"),
        Form::Table { columns, .. } => json!({ "columns": columns.len() }),
    }
}

/// Today's layout, a type to a line.
fn layout() -> String {
    let (mut sections, mut names) = (Vec::new(), BTreeMap::new());
    for &system in SystemId::ALL {
        let game = system.game();
        let types = with_system!(system, S => registry(|tracer| {
            // Their deepest parts are seldom reached from a whole player.
            trace::<<S as System>::Caster>(tracer);
            trace::<<S as System>::Action>(tracer);
            trace::<Player<S>>(tracer);
            trace::<UndoStep<<S as System>::Caster>>(tracer);
            trace::<Edit<S>>(tracer);
            trace::<SharedSpell<S>>(tracer);
            trace::<SharedSpells<S>>(tracer);
            trace::<SharedStatus<S>>(tracer);
            trace::<Collection<S>>(tracer);
            trace::<SharedCaster<S>>(tracer);
        }));
        sections.push((game.slug, types));
        let rulings: BTreeMap<_, _> =
            game.rulings.iter().map(|ruling| (ruling.key, shape(ruling))).collect();
        names.insert(format!("{} rulings", game.slug), json!(rulings));
        names.insert(format!("{} problems", game.slug), json!(game.problems));
        names.insert(format!("{} ledgers", game.slug), json!(game.ledgers));
    }
    let dice = registry(|tracer| {
        trace::<SavedPalette>(tracer);
        trace::<SavedRoll>(tracer);
        trace::<Tray>(tracer);
    });
    let party = registry(|tracer| {
        trace::<Campaign>(tracer);
        trace::<PartyStep>(tracer);
        trace::<Encounter>(tracer);
    });
    sections.extend([("party", party), ("dice", dice), ("names", names)]);
    let mut text = String::from("{");
    for (section, lines) in sections {
        let lines: Vec<String> =
            lines.iter().map(|(name, shape)| format!("  {name:?}: {shape}")).collect();
        write!(text, "\n {section:?}: {{\n{}\n }},", lines.join(",\n")).unwrap();
    }
    text.trim_end_matches(',').to_string() + "\n}\n"
}

#[test]
fn todays_types_have_the_newest_layout() {
    let (today, path) = (layout(), concat!(env!("CARGO_TARGET_TMPDIR"), "/layout.json"));
    std::fs::write(path, &today).unwrap();
    let changed: Vec<&str> =
        today.lines().filter(|line| !LAYOUTS[LAYOUTS.len() - 1].contains(line)).collect();
    assert!(
        today == LAYOUTS[LAYOUTS.len() - 1],
        "A stored shape has changed: {changed:#?}\nToday's layout is in {path}. \
         See “Changing a format” in docs/formats.md."
    );
}

#[test]
fn a_released_layout_never_changes() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    for (layout, released) in LAYOUTS.iter().zip(RELEASED) {
        assert_eq!(crc.checksum(layout.as_bytes()), released);
    }
}
