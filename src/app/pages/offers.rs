//! The preview of casters and house rules from a file or link. Nothing is stored until the user accepts.

use spellwright::formats::Fault;
use spellwright::formats::backup::{Offer, Standing};
use spellwright::formats::record::{Kind, Record, Summary};
use spellwright::play::{Choice, HouseRules, words};
use spellwright::systems::SystemId;

use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::{self, Page};
use crate::app::seat::Seat;
use crate::app::widgets::{Chip, Style, Ui};

/// A record on offer, and how it stands against the stored one of the same id.
struct Compared {
    offer: Offer,
    standing: Standing,
    /// The stored one, if it is different.
    mine: Option<Summary>,
}

impl Compared {
    fn new(desk: &Desk, offer: Offer) -> Self {
        let stored = desk.get(&offer.summary.key());
        let standing = offer.standing(stored.as_deref());
        let mine = stored.filter(|_| matches!(standing, Standing::Newer | Standing::Older));
        Self { offer, standing, mine: mine.and_then(|text| Record::open(&text).ok()?.summary().ok()) }
    }
}

#[derive(Default)]
pub struct Offers {
    all: Vec<Result<Compared, Fault>>,
    /// The desk's revision when they were compared.
    revision: u32,
}

impl Offers {
    pub fn new(desk: &Desk, records: Vec<String>) -> Self {
        let all = records.into_iter().map(|text| Ok(Compared::new(desk, Offer::new(text)?))).collect();
        Self { all, revision: desk.revision() }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn is_stale(&self, desk: &Desk) -> bool {
        self.revision != desk.revision()
    }
}

#[inline(never)]
pub fn show(ui: &mut Ui<'_>, desk: &mut Desk) {
    let mut offers = std::mem::take(&mut desk.offers);
    if offers.is_stale(desk) {
        for compared in offers.all.iter_mut().flatten() {
            *compared = Compared::new(desk, compared.offer.clone());
        }
        offers.revision = desk.revision();
    }
    let mut taken = Vec::new();
    let mut players = Vec::new();
    for (index, offer) in offers.all.iter().enumerate() {
        // Named for the record, so that a tick does not carry over to the next file.
        let name = offer
            .as_ref()
            .map(|Compared { offer, .. }| format!("{} {}", offer.summary.key(), offer.summary.saved))
            .unwrap_or_default();
        ui.card(&name, |ui| match offer {
            Err(fault) => ui.alert(&format!("Record {} {fault} It will be left out.", index + 1)),
            Ok(compared @ Compared { offer, standing, .. }) => {
                let take = preview(ui, desk, compared);
                taken.extend(take.then_some(offer));
                if let ([_], Kind::HouseRules, true) =
                    (&offers.all[..], offer.summary.kind, take || *standing == Standing::Same)
                {
                    players = choose_players(ui, desk, offer);
                }
            }
        });
    }
    let accepted = ui.button_as(Style::Primary, "Accept", "");
    if accepted && taken.is_empty() && players.is_empty() {
        desk.refuse("Nothing is ticked, so nothing has changed.");
    } else if accepted {
        let mut replaced = Vec::new();
        for offer in &taken {
            let key = offer.summary.key();
            replaced.extend(desk.get(&key).map(|old| (key.clone(), old)));
            desk.set(&key, &offer.text);
        }
        for system in SystemId::ALL {
            take_up(desk, *system, &taken);
        }
        desk.say_with_restores(&format!("Saved {}.", words::count(taken.len().max(1) as i32, "record")), replaced);
        desk.ask_to_persist();
        match &offers.all[..] {
            [Ok(Compared { offer, .. })] if offer.summary.kind == Kind::HouseRules => {
                adopt(desk, &offer.summary, &players)
            }
            _ => browser::go(route::HOME),
        }
    }
    desk.offers = offers;
}

/// Makes the latest of the casters `taken` the one in use, unless the present one has been played.
fn take_up(desk: &mut Desk, system: SystemId, taken: &[&Offer]) {
    let casters =
        taken.iter().map(|offer| &offer.summary).filter(|new| new.kind == Kind::Caster && new.system == system);
    let Some(latest) = casters.max_by_key(|caster| caster.saved) else { return };
    let present = desk.chosen(system).and_then(|id| Seat::open(desk, system, id));
    if present.is_none_or(|mut seat| seat.player.journal().is_empty()) {
        desk.choose(system, latest.id);
    }
}

/// Says whether the record is to be stored.
fn preview(ui: &mut Ui<'_>, desk: &Desk, Compared { offer, standing, mine }: &Compared) -> bool {
    let (summary, standing) = (&offer.summary, *standing);
    let (system, kind) = match summary.kind {
        Kind::Caster => (summary.system.name(), "caster"),
        Kind::HouseRules => (summary.system.name(), "house rules"),
        Kind::Roll => ("Saved", "roll"),
        Kind::Tray => ("Dice", "page"),
    };
    ui.leaf("h2", "", &summary.name);
    ui.note(&format!("{system} {kind} · {}", described(summary)));
    ui.paragraph(&format!("This is {}.", standing.name()));
    if let Some(mine) = mine {
        ui.note(&format!("Yours: {}", described(mine)));
    }
    if let (Some(ours), Standing::Newer | Standing::Older) = (desk.rule_set(summary.system, summary.id), standing) {
        changes(ui, offer, &ours.set.rules);
    } else if summary.kind == Kind::HouseRules && standing == Standing::New {
        changes(ui, offer, HouseRules::DEFAULTS);
    }
    if matches!(standing, Standing::Same | Standing::Blocked) {
        return false;
    }
    // Newer is only a time: any edit to a stale copy makes it the newer.
    let loses_spells = mine.as_ref().is_some_and(|mine| mine.spells > summary.spells);
    let mut take = ui.recall("take").parse().unwrap_or(standing.taken() && !loses_spells);
    if ui.tick(if standing == Standing::New { "Save it" } else { "Replace mine with it" }, &mut take) {
        ui.remember("take", &take.to_string());
    }
    take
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
    let Ok(theirs) = Record::open(&offer.text).and_then(|record| record.rule_set()) else { return };
    ui.bullets(&ours.differences(&theirs.rules, offer.summary.system.game().rulings));
}

/// Asks which casters are to take up the rules on offer, and shows what that changes for those who have others.
fn choose_players(ui: &mut Ui<'_>, desk: &mut Desk, offer: &Offer) -> Vec<Summary> {
    let system = offer.summary.system;
    let mut casters = desk.summaries(Kind::Caster, system);
    // Whoever the builder would open.
    let current = desk.chosen(system).or(casters.first().map(|caster| caster.id));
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
        if let Some(ours) = caster.house_rules.and_then(|id| desk.rule_set(system, id)) {
            ui.note(&format!("For {}, who plays by {}:", caster.name, ours.set.title()));
            changes(ui, offer, &ours.set.rules);
        }
    }
    casters
}

/// Has `players` play by the rules. Someone with no caster yet gets the ready-made one.
fn adopt(desk: &mut Desk, rules: &Summary, players: &[Summary]) {
    let system = rules.system;
    let mut seats: Vec<Seat> = players.iter().filter_map(|player| Seat::open(desk, system, player.id)).collect();
    if desk.summaries(Kind::Caster, system).is_empty() {
        seats.push(Seat::ready_made(desk, system));
    }
    for seat in &mut seats {
        seat.player.profile().house_rules = Some(rules.id);
        seat.save(desk);
    }
    browser::go(&Page::Build.address(system));
}
