//! The Grimoire page: every idea by kind, as the open caster's system does it.

use spellwright::play::grimoire::{Answer, Answers, Idea, IdeaKind, Pick};
use spellwright::play::{Choice, Offer};

use super::elsewhere::InOtherSystems;
use super::row::{LastOpened, OfferRow};
use crate::app::prelude::*;

/// An idea's further cards are folded away.
const FIRST_CARDS: usize = 2;

#[component]
pub fn GrimoirePage() -> impl IntoView {
    let active = ActiveCaster::get();
    let answers = Memo::new(move |_| active.commands().answers());
    let whose = move || {
        format!(
            "Ideas that any table reaches for, priced for {}. The ideas and the ways to cast them \
             are Spellwright’s own suggestions, not the book’s, so your GM has the last word.",
            active.name()
        )
    };
    let kind = move |&kind: &IdeaKind| {
        let ideas = move || Idea::ALL.iter().copied().filter(move |idea| idea.kind() == kind);
        let names = ideas().map(Choice::name).collect::<Vec<_>>().join(", ");
        view! {
            <Fold title=kind.name() hint=names>
                {ideas().map(|idea| view! { <IdeaEntry idea answers /> }).collect_view()}
            </Fold>
        }
    };
    view! {
        <h1>"Grimoire"</h1>
        <Note text=whose />
        <div class="column grimoire">{IdeaKind::ALL.iter().map(kind).collect_view()}</div>
    }
}

#[component]
fn IdeaEntry(idea: Idea, answers: Memo<Answers>) -> impl IntoView {
    let system = ActiveCaster::get().system;
    let picks = Memo::new(move |_| answers.read().picks(idea));
    let first = move || picks.get().into_iter().take(FIRST_CARDS).collect();
    let further = move || picks.get().into_iter().skip(FIRST_CARDS).collect::<Vec<_>>();
    let cannot = move || match answers.read().to(idea) {
        Answer::Cannot { reason, nearest } => {
            format!("{} cannot do this. {reason} The nearest is {}:", system.name(), nearest.name())
        }
        _ => String::new(),
    };
    view! {
        <article class="idea" aria-label=idea.name()>
            <hgroup>
                <h2>{idea.name()}</h2>
                <p>{idea.about()}</p>
            </hgroup>
            <Note text=cannot />
            <Offers picks=first />
            <Note text=move || why(&answers.read(), idea) />
            <Show when=move || !further().is_empty()>
                <Fold title="More cards" hint=move || further().len().to_string()>
                    <Offers picks=further />
                </Fold>
            </Show>
            <InOtherSystems idea />
        </article>
    }
}

fn why(answers: &Answers, idea: Idea) -> &'static str {
    if let Answer::Spell { why, .. } = answers.to(idea) { why } else { "" }
}

#[component]
fn Offers(#[prop(into)] picks: Signal<Vec<Pick>>) -> impl IntoView {
    let (active, last_opened) = (ActiveCaster::get(), LastOpened::get());
    let offers =
        move || picks.get().into_iter().filter_map(move |pick| active.commands().offer(pick, &[]));
    let row = move |offer: Offer| {
        let pick = offer.pick;
        // A recipe does what its idea does, which has just been said.
        let is_card = matches!(pick, Pick::Card(_)) && !offer.about.is_empty();
        let about = if is_card { offer.about.clone() } else { offer.summary.clone() };
        view! { <OfferRow offer about on_press=move || last_opened.open(active, pick, &[]) /> }
    };
    view! { <For each=offers key=Offer::clone children=row /> }
}

/// In the builder, the grimoire's reasons for the spell that has been opened from it.
#[component]
pub fn WhyTheseParts() -> impl IntoView {
    let (active, last_opened) = (ActiveCaster::get(), LastOpened::get());
    let idea = Memo::new(move |_| last_opened.idea_of(active.spell_id.get()));
    let fold = move |idea: Idea| {
        view! {
            <Fold title="Why these parts" hint="Not the book’s">
                <p>{idea.about()} " " {why(&untrack(|| active.commands().answers()), idea)}</p>
                <InOtherSystems idea />
            </Fold>
        }
    };
    view! { <For each=move || idea.get() key=|idea| *idea children=fold /> }
}
