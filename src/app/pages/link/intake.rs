//! Which of several spells on offer are to be saved.

use std::collections::BTreeMap;

use spellwright::play::{Arrival, ListFull, Quote, words};
use spellwright::store::Reversal;
use spellwright::systems::SystemId;

use crate::app::pages::onward::Onward;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct Intake {
    pub arrivals: Memo<Vec<Arrival>>,
    /// Set where nothing should be taken unasked, as from an earlier edition.
    is_wary: Signal<bool>,
    /// What the user chose for each spell. A choice is dropped if its [`Arrival`] changes.
    ticks: RwSignal<BTreeMap<usize, (Arrival, bool)>>,
    onward: Onward,
}

impl Intake {
    pub fn new(arrivals: Memo<Vec<Arrival>>, is_wary: Signal<bool>) -> Self {
        Self { arrivals, is_wary, ticks: RwSignal::default(), onward: Onward::get() }
    }

    pub fn arrival(self, index: usize) -> Arrival {
        self.arrivals.read()[index]
    }

    fn is_taken(self, index: usize) -> bool {
        let arrival = self.arrival(index);
        match self.ticks.read().get(&index) {
            Some((seen, is_ticked)) if *seen == arrival => *is_ticked,
            _ => arrival.is_taken() && !self.is_wary.get(),
        }
    }

    pub fn chosen(self) -> Vec<usize> {
        (0..self.arrivals.read().len()).filter(|index| self.is_taken(*index)).collect()
    }

    /// What saving would do, in a sentence or two.
    pub fn forecast(self) -> String {
        let (mut added, mut updated, mut kept, mut same, mut skipped) = (0, 0, 0, 0, 0);
        for (index, arrival) in self.arrivals.get().into_iter().enumerate() {
            *match (arrival, self.is_taken(index)) {
                (Arrival::Same, _) => &mut same,
                (Arrival::Update(_) | Arrival::Changed(_), true) => &mut updated,
                (Arrival::Changed(_), false) => &mut kept,
                (_, true) => &mut added,
                (_, false) => &mut skipped,
            } += 1;
        }
        tally(&[
            (added, "to add"),
            (updated, "to update"),
            (kept, "kept as you have it"),
            (skipped, "left out"),
            (same, "in your spellbook already"),
        ])
    }

    /// Reports how saving `count` spells went, and goes to them.
    pub fn finish(self, system: SystemId, count: usize, saved: Result<Reversal, ListFull>) {
        let Some(reversal) = Notices::get().attempt(saved) else { return };
        let spells = words::count(count as i32, "spell");
        let news = match count {
            0 => "Saved, with no change to the spellbook.".into(),
            _ => format!("Saved {spells} to the spellbook."),
        };
        self.onward.report(&Page::Spells.address(system), news, format!("Save {spells}"), reversal);
    }
}

/// "3 approved · 1 rejected", without those that there are none of.
pub fn tally(counts: &[(usize, &str)]) -> String {
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    counts.map(|(count, what)| format!("{count} {what}")).collect::<Vec<_>>().join(" · ")
}

/// How one spell stands against the spellbook, and whether to save it.
#[component]
pub fn TakeSpell(intake: Intake, index: usize) -> impl IntoView {
    let arrival = Memo::new(move |_| intake.arrival(index));
    let bind = Bind::derive(
        move || intake.is_taken(index),
        move |_, is_ticked| {
            _ = intake.ticks.write().insert(index, (arrival.get_untracked(), is_ticked))
        },
    );
    let about = move || match arrival.get() {
        Arrival::Same => "You have this already.",
        Arrival::Changed(_) => {
            "Your copy has changes of its own, so it stays unless you tick this."
        }
        Arrival::Declined => "You deleted this or left it out before.",
        _ => "",
    };
    let label = move || match arrival.get() {
        Arrival::Update(_) => "Update my copy",
        Arrival::Changed(_) => "Replace my copy",
        _ => "Add it",
    };
    view! {
        <Note text=about />
        <Show when=move || arrival.get() != Arrival::Same>
            <Tick label bind />
        </Show>
    }
}

/// The top of a spell's card in a list: its name and figures, and what it is.
#[component]
pub fn SpellHeading(
    system: SystemId,
    title: String,
    note: String,
    quote: Memo<Quote>,
) -> impl IntoView {
    view! {
        <hgroup>
            <h2>{title}</h2>
            <Note text=move || quote.read().summary.clone() />
        </hgroup>
        {(!note.is_empty()).then(|| view! { <p class="written">{note}</p> })}
        <QuoteFigures game=system.game() quote />
    }
}
