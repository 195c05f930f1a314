//! One record on offer, beside the copy on this device.

use std::sync::Arc;

use spellwright::formats::offer::{Comparison, Offer, Standing};
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::{Choice, words};
use spellwright::store::Take;

use super::choices::Choices;
use crate::app::browser;
use crate::app::prelude::*;

#[component]
pub fn RecordCard(choices: Choices, index: usize) -> impl IntoView {
    let content = choices.records.read_value().get(index).cloned().map(|record| match record {
        Ok(offer) => view! { <Readable choices index offer /> }.into_any(),
        Err(fault) => {
            let text = format!("Record {} {fault} It will be left out.", index + 1);
            view! { <Alert text /> }.into_any()
        }
    });
    view! { <Panel>{content}</Panel> }
}

#[component]
fn Readable(choices: Choices, index: usize, offer: Arc<Offer>) -> impl IntoView {
    let (app, summary) = (AppState::get(), offer.summary.clone());
    let about = described(&format!("{} · ", kind(&summary)), &summary);
    let offer = StoredValue::new(offer);
    let comparison = Memo::new(move |_| choices.comparisons.read().get(&index).cloned());
    let standing = move || choices.standing(index);
    let ways = move || standing().map_or(&[][..], |found| Take::ways(&offer.read_value(), found));
    let rule_changes = Memo::new(move |_| {
        if ways().is_empty() {
            return Vec::new();
        }
        app.read(|store| store.rule_changes(summary.id, &offer.read_value()))
    });
    let is_sent_caster = offer.read_value().is_shared && summary.kind == Kind::Caster;
    let replaced = move || Some(comparison.get()?.mine.filter(|_| is_sent_caster)?.name);
    let is_saved = choices.tick(index, Take::Save);
    let levelling = Memo::new(move |_| {
        let offer = offer.read_value();
        let lag = (is_sent_caster && is_saved.get()).then(|| app.read(|store| store.lag(&offer)));
        lag.flatten().map(|lag| lag.forecast(&offer.summary.name)).unwrap_or_default()
    });
    let caution = move || comparison.get().and_then(|found| caution(&offer.read_value(), &found));
    let tick = move |way: Take| {
        let label = move || match way {
            Take::Save if standing() == Some(Standing::New) => "Save it".into(),
            Take::Save => match replaced() {
                Some(name) => format!("Replace {name}’s sheet"),
                None => "Replace mine with it".into(),
            },
            Take::KeepBoth => "Keep both".into(),
        };
        view! { <Tick label bind=choices.tick(index, way) /> }
    };
    view! {
        <hgroup>
            <h2>{summary.name}</h2>
            {about}
        </hgroup>
        {move || comparison.get().map(|comparison| view! { <AgainstMine comparison /> })}
        <Bullets lines=rule_changes />
        <Callout text=move || caution().unwrap_or_default() />
        <For each=move || ways().iter().copied() key=|way| *way children=tick />
        <Callout text=move || levelling.get() />
    }
}

/// Why something on offer does not simply replace what is here.
fn caution(offer: &Offer, comparison: &Comparison) -> Option<String> {
    let (theirs, mine) = (&offer.summary.name, &comparison.mine.as_ref()?.name);
    match offer.summary.kind {
        _ if comparison.standing == Standing::Newer
            && comparison.loses_spells(offer)
            && !comparison.is_someone_else(offer) =>
        {
            Some("It has fewer spells than yours, so it replaces yours only if you tick it.".into())
        }
        _ if !offer.is_shared => None,
        Kind::HouseRules => Some(
            "Your house rules stay as they are, and this caster plays by them, unless you tick \
             one of these."
                .into(),
        ),
        _ if comparison.is_someone_else(offer) => Some(format!(
            "{theirs} and your {mine} began as one caster. If they are two players’, keep both. If \
             it is only a new name, replace the sheet."
        )),
        _ => (comparison.standing == Standing::Diverged).then(|| {
            "If this is a second player who began from the same caster, keep both. Each one’s \
             links will then update their own copy."
                .into()
        }),
    }
}

#[component]
fn AgainstMine(comparison: Comparison) -> impl IntoView {
    let Comparison { standing, mine, differences } = comparison;
    let verdict = match standing {
        Standing::Blocked => "This cannot be saved, because yours cannot be read. Download yours \
                              and remove it first, under Your data."
            .into(),
        standing => format!("This is {}.", standing.name()),
    };
    let only = |heading: &'static str, lines: Vec<String>| {
        (!lines.is_empty()).then(|| {
            view! {
                <p>{heading}</p>
                <Bullets lines />
            }
        })
    };
    view! {
        <p>{verdict}</p>
        {mine.map(|mine| described(&format!("Yours: {} · ", mine.name), &mine))}
        {only("Only this copy has:", differences.theirs)}
        {only("Only yours has:", differences.mine)}
    }
}

fn kind(summary: &Summary) -> String {
    match summary.kind {
        Kind::Caster => format!("{} caster", summary.system.name()),
        Kind::HouseRules => format!("{} house rules", summary.system.name()),
        Kind::Collection => format!("{} collection of spells", summary.system.name()),
        Kind::Palette => "Palette of rolls".into(),
        Kind::Roll => "Saved roll".into(),
        Kind::Tray => "Dice page".into(),
        Kind::Campaign => "Campaign".into(),
        Kind::Encounter => "Prepared encounter".into(),
    }
}

/// A line on how a record stands and when it last changed, after `lead`.
fn described(lead: &str, summary: &Summary) -> impl IntoView + use<> {
    let mut text = format!("{lead}{}", summary.status);
    if summary.kind == Kind::Caster {
        words::append(&mut text, " · ", &words::count(summary.spells as i32, "spell"));
    }
    let date = browser::date(summary.saved / 1000);
    view! { <p class="note">{text} " · " <time>{date}</time></p> }
}
