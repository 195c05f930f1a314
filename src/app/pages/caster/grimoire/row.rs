//! A spell that is offered, as a button that opens it.

use spellwright::play::grimoire::{Idea, Pick, Stated};
use spellwright::play::{Id, Offer, words};

use crate::app::prelude::*;

/// In context: the idea that was last opened from the grimoire, and the id of its spell.
#[derive(Clone, Copy, Default)]
pub struct LastOpened(RwSignal<Option<(Idea, Id)>>);

impl LastOpened {
    pub fn get() -> Self {
        expect_context()
    }

    pub(super) fn open(self, active: ActiveCaster, pick: Pick, figures: &[Stated]) {
        active.commands().open_pick(pick, figures);
        if let Pick::Recipe(idea) = pick {
            self.0.set(Some((idea, active.spell_id.get_untracked())));
        }
    }

    /// The idea behind the spell with that id.
    pub(super) fn idea_of(self, spell: Id) -> Option<Idea> {
        self.0.get().filter(|&(_, id)| id == spell).map(|(idea, _)| idea)
    }
}

/// A line of small print, unless `text` is empty.
pub fn line(class: &'static str, text: String) -> impl IntoView {
    (!text.is_empty()).then(|| {
        view! {
            " "
            <small class=class>{text}</small>
        }
    })
}

#[component]
pub fn OfferRow(
    offer: Offer,
    /// The line beneath its name.
    about: String,
    /// Where it comes from, in a word or two.
    #[prop(optional)]
    source: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let Offer { name, cost: mut figures, chance, lacks, applied, unused, .. } = offer;
    words::append(&mut figures, " · ", &chance);
    let listed = |lead: &str, items: &[String]| match items {
        [] => String::new(),
        _ => format!("{lead} {}.", items.join(", ")),
    };
    view! {
        <button type="button" class="row offer" on:click=move |_| _ = on_press.try_run(())>
            <span>{name} {line("source", source.into())}</span>
            " "
            <b>{figures}</b>
            {line("about", about)}
            {line("applied", listed("Set for you:", &applied))}
            {line("", listed("It has no setting for", &unused))}
            {line("lacks", lacks)}
        </button>
    }
}
