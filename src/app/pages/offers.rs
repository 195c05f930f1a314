//! The preview of records from a file or link. Nothing is stored until the user accepts.

use spellwright::formats::Fault;
use spellwright::formats::backup::{Backup, Preferences};
use spellwright::formats::offer::{Comparison, Offer, Standing};
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::{Choice, HouseRules, words};
use spellwright::store::{Accepted, Pick, Take};

use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::{self, Page};
use crate::app::seat::Seat;
use crate::app::widgets::{Chip, Style, Ui};

struct Compared {
    offer: Offer,
    comparison: Comparison,
    take: Option<Take>,
}

impl Compared {
    fn new(desk: &mut Desk, offer: Offer) -> Self {
        let comparison = desk.store.compare(&offer);
        Self { take: comparison.takes(&offer).then_some(Take::Save), offer, comparison }
    }
}

#[derive(Default)]
pub struct Offers {
    all: Vec<Result<Compared, Fault>>,
    preferences: Option<Preferences>,
    /// How many of those ticked there is room for, until a tick changes.
    room: Option<usize>,
    /// The store's revision when they were compared.
    revision: u32,
}

impl Offers {
    pub fn new(desk: &mut Desk, Backup { records, preferences }: Backup) -> Self {
        let all = records.iter().map(|text| Ok(Compared::new(desk, Offer::new(text)?))).collect();
        Self { all, preferences, room: None, revision: desk.store.revision() }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn is_stale(&self, desk: &Desk) -> bool {
        self.revision != desk.store.revision()
    }
}

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk) {
    let mut offers = std::mem::take(&mut desk.offers);
    if offers.is_stale(desk) {
        for compared in offers.all.iter_mut().flatten() {
            if desk.store.compare(&compared.offer) != compared.comparison {
                *compared = Compared::new(desk, compared.offer.clone());
            }
        }
        (offers.room, offers.revision) = (None, desk.store.revision());
    }
    let (alone, mut players) = (offers.all.len() == 1, Vec::new());
    for (index, offer) in offers.all.iter_mut().enumerate() {
        ui.card(&index.to_string(), |ui| match offer {
            Err(fault) => ui.alert(&format!("Record {} {fault} It will be left out.", index + 1)),
            Ok(compared) => {
                if preview(ui, desk, compared) {
                    offers.room = None;
                }
                let is_here = compared.take == Some(Take::Save)
                    || compared.comparison.standing == Standing::Same;
                if alone && is_here && compared.offer.summary.kind == Kind::HouseRules {
                    players = choose_players(ui, desk, &compared.offer);
                }
            }
        });
    }
    let taken = offers.all.iter().flatten();
    let picks: Vec<Pick<'_>> =
        taken.filter_map(|one| Some(Pick { offer: &one.offer, take: one.take? })).collect();
    let room = *offers
        .room
        .get_or_insert_with(|| desk.store.room_for(&picks, offers.preferences.as_ref()));
    if room < picks.len() {
        ui.alert(&format!(
            "Storage has room for only about {room} of the {} ticked. Untick some or make room first, or accept as many as fit.",
            words::count(picks.len() as i32, "record")
        ));
    }
    let pressed = ui.button_as(Style::Primary, "Accept", "");
    if pressed && picks.is_empty() && players.is_empty() {
        desk.refuse("Nothing is ticked, so nothing has changed.");
    } else if pressed {
        let accepted = desk.store.accept(&picks, offers.preferences.as_ref());
        match (report(desk, accepted), &offers.all[..]) {
            (false, _) => {}
            (_, [Ok(Compared { offer, .. })]) if offer.summary.kind == Kind::HouseRules => {
                adopt(desk, &offer.summary, &players)
            }
            _ => browser::go(route::HOME),
        }
    }
    desk.offers = offers;
}

/// Says whether everything fitted.
fn report(desk: &mut Desk, Accepted { saved, left_out, reversal }: Accepted) -> bool {
    desk.ask_to_persist();
    if left_out.is_empty() {
        desk.say_with_restore(
            &format!("Saved {}.", words::count(saved.len().max(1) as i32, "record")),
            reversal,
        );
    } else {
        let names: Vec<&str> = left_out.iter().map(|summary| summary.name.as_str()).collect();
        let saved = words::count(saved.len() as i32, "record");
        desk.refuse(&format!(
            "Saved {saved}. There was no room for {}: {}.",
            left_out.len(),
            names.join(", ")
        ));
    }
    left_out.is_empty()
}

/// Says whether the user has changed what is to be done with the record.
fn preview(
    ui: &mut Ui<'_>,
    desk: &mut Desk,
    Compared { offer, comparison, take }: &mut Compared,
) -> bool {
    let (summary, standing) = (&offer.summary, comparison.standing);
    let (system, kind) = match summary.kind {
        Kind::Caster => (summary.system.name(), "caster"),
        Kind::HouseRules => (summary.system.name(), "house rules"),
        Kind::Roll => ("Saved", "roll"),
        Kind::Tray => ("Dice", "page"),
    };
    ui.leaf("h2", "", &summary.name);
    ui.note(&format!("{system} {kind} · {}", described(summary)));
    ui.paragraph(&format!("This is {}.", standing.name()));
    if let Some(mine) = &comparison.mine {
        ui.note(&format!("Yours: {}", described(mine)));
    }
    for (heading, lines) in [
        ("Only this copy has:", &comparison.differences.theirs),
        ("Only yours has:", &comparison.differences.mine),
    ] {
        if !lines.is_empty() {
            ui.paragraph(heading);
            ui.bullets(lines);
        }
    }
    if matches!(standing, Standing::Same | Standing::Blocked) {
        return false;
    }
    if summary.kind == Kind::HouseRules {
        let ours = desk.store.rule_set(summary.system, summary.id);
        changes(ui, offer, ours.as_ref().map_or(HouseRules::DEFAULTS, |ours| &ours.set.rules));
    }
    let mut ways = vec![(
        Take::Save,
        if standing == Standing::New { "Save it" } else { "Replace mine with it" },
    )];
    if matches!(standing, Standing::Older | Standing::Diverged) && offer.can_be_copied() {
        ways.push((Take::KeepBoth, "Keep both"));
    }
    let before = *take;
    for (way, label) in ways {
        let mut ticked = *take == Some(way);
        if ui.tick(label, &mut ticked) {
            *take = ticked.then_some(way);
        }
    }
    *take != before
}

fn described(summary: &Summary) -> String {
    let mut text = summary.status.clone();
    if summary.kind == Kind::Caster {
        words::append(&mut text, " · ", &words::count(summary.spells as i32, "spell"));
    }
    format!("{text} · {}", browser::date(summary.saved / 1000))
}

/// Lists what would change in going from `ours` to the rules on offer.
fn changes(ui: &mut Ui<'_>, offer: &Offer, ours: &HouseRules) {
    let Ok(theirs) = offer.record.rule_set() else { return };
    ui.bullets(&ours.differences(&theirs.rules, offer.summary.system.game().rulings));
}

/// Asks which casters are to take up the rules on offer, and shows what that changes for those who
/// have others.
fn choose_players(ui: &mut Ui<'_>, desk: &mut Desk, offer: &Offer) -> Vec<Summary> {
    let system = offer.summary.system;
    let mut casters = desk.store.summaries(Kind::Caster, system);
    // Whoever the builder would open.
    let current = desk.store.in_use(system).or(casters.first().map(|caster| caster.id));
    casters.retain(|caster| caster.house_rules != Some(offer.summary.id));
    if casters.is_empty() {
        return casters;
    }
    ui.chips("Who plays by them", |ui| {
        casters.retain(|caster| {
            ui.scope(&caster.key(), |ui| {
                let mut plays = ui.recall("plays").parse().unwrap_or(current == Some(caster.id));
                if ui.toggle(&caster.name, "", Chip::of(plays)) {
                    plays = !plays;
                    ui.remember("plays", &plays.to_string());
                }
                plays
            })
        });
    });
    for caster in &casters {
        if let Some(ours) = caster.house_rules.and_then(|id| desk.store.rule_set(system, id)) {
            ui.note(&format!("For {}, who plays by {}:", caster.name, ours.set.title()));
            changes(ui, offer, &ours.set.rules);
        }
    }
    casters
}

/// Has `players` play by the rules. Someone with no caster yet gets the ready-made one.
fn adopt(desk: &mut Desk, rules: &Summary, players: &[Summary]) {
    let system = rules.system;
    let mut seats: Vec<Seat> =
        players.iter().filter_map(|player| Seat::open(desk, system, player.id)).collect();
    if desk.store.summaries(Kind::Caster, system).is_empty() {
        seats.push(Seat::ready_made(desk, system));
    }
    for seat in &mut seats {
        seat.player.profile().house_rules = Some(rules.id);
        seat.save(desk);
    }
    browser::go(&Page::Build.address(system));
}
