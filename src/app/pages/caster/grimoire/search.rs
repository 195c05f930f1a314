//! What has been typed into Describe a spell, and what it finds, as signals.

use spellwright::play::grimoire::{Answer, Catalogue, Findings, Found, Pick, Stated};
use spellwright::play::{Choice, Offer};

use crate::app::browser;
use crate::app::prelude::*;

/// How many matches are priced and shown at first.
const FIRST_MATCHES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pub offer: Offer,
    /// The line beneath its name.
    pub about: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    pub shown: Vec<Match>,
    pub has_more: bool,
}

/// Prices the first `count` of what was found, and no more.
fn priced(
    active: ActiveCaster,
    catalogue: &Catalogue,
    findings: &Findings,
    count: usize,
) -> Matches {
    let mut shown: Vec<Match> = Vec::new();
    for &Found { pick, instead_of } in &findings.found {
        if shown.len() == count {
            return Matches { shown, has_more: true };
        }
        let Some(offer) = active.commands().offer(pick, &findings.figures) else { continue };
        // A grimoire spell that has been saved as it is would otherwise be listed twice.
        let is_twin = |other: &Match| {
            let Offer { name, summary, cost, .. } = &other.offer;
            (name, summary, cost) == (&offer.name, &offer.summary, &offer.cost)
        };
        if shown.iter().any(is_twin) || (pick == Pick::InHand && offer.applied.is_empty()) {
            continue;
        }
        let about = match instead_of.map(|idea| (idea.name(), catalogue.answers().to(idea))) {
            Some((idea, Answer::Cannot { reason, .. })) => {
                format!("The nearest thing to {idea}. {reason}")
            }
            _ if offer.about.is_empty() => offer.summary.clone(),
            _ => offer.about.clone(),
        };
        shown.push(Match { offer, about });
    }
    Matches { shown, has_more: false }
}

#[derive(Clone, Copy)]
pub struct Search {
    pub text: RwSignal<String>,
    pub is_blank: Memo<bool>,
    pub matches: Memo<Matches>,
    count: RwSignal<usize>,
    findings: Memo<Findings>,
    /// It is built only when it is read, which a blank field never does.
    catalogue: Memo<Catalogue>,
    entered: Trigger,
}

impl Search {
    pub fn new(active: ActiveCaster) -> Self {
        let (text, count) = (RwSignal::new(String::new()), RwSignal::new(FIRST_MATCHES));
        let is_blank = Memo::new(move |_| text.read().trim().is_empty());
        let entered = Trigger::new();
        let catalogue = Memo::new_with_compare(
            move |_| {
                entered.track();
                untrack(|| active.commands().catalogue())
            },
            |_, _| true,
        );
        let findings = Memo::new(move |_| {
            if is_blank.get() { Findings::default() } else { catalogue.read().search(&text.read()) }
        });
        let matches = Memo::new(move |_| {
            let findings = findings.read();
            if findings.found.is_empty() {
                return Matches::default();
            }
            priced(active, &catalogue.read(), &findings, count.get())
        });
        Self { text, is_blank, matches, count, findings, catalogue, entered }
    }

    /// Indexes the caster's spells afresh as the field is entered, so that neither a key nor a tap
    /// elsewhere waits for that.
    pub fn enter(self) {
        self.entered.notify();
        browser::after_paint(move || _ = self.catalogue.try_with_untracked(|_| ()));
    }

    pub fn show_more(self) {
        *self.count.write() *= 2;
    }

    pub fn figures(self) -> Vec<Stated> {
        self.findings.read_untracked().figures.clone()
    }

    pub fn clear(self) {
        self.text.set(String::new());
        self.count.set(FIRST_MATCHES);
    }
}
