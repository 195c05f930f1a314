//! "How casting works", told with the spell in hand, and the builder's offer of it to a newcomer.

use spellwright::play::LessonStep;

use crate::app::prelude::*;

#[component]
pub fn LessonPage() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let intro = move || {
        format!(
            "{} casts {}. Tap any dotted word, on any page, for its meaning.",
            active.name(),
            active.spell_title()
        )
    };
    let step = |LessonStep { title, text, figure, terms }| {
        let terms = terms.iter().map(|&label| view! { <Explained label /> }).collect_view();
        view! {
            <li>
                <h2>{title}</h2>
                <b>{figure}</b>
                <p>{text}</p>
                <p class="terms">{terms}</p>
            </li>
        }
    };
    let back = move || {
        app.write(|store| store.decline_lesson(active.system));
        app.go(&Page::Build.address(active.system));
    };
    view! {
        <div class="page-title lesson-title">
            <h1>"How casting works"</h1>
            <Button
                style=Style::Quiet
                label="Back"
                on_press=back
                attr:aria-label="Back to the spell"
            />
        </div>
        <Note text=intro />
        <ol class="lesson">
            {move || active.commands().lesson().into_iter().map(step).collect_view()}
        </ol>
    }
}

/// One line above the builder, until the caster has done something or the offer has been answered.
/// It stays through the first cast, so that nothing moves.
#[component]
pub fn LessonOffer() -> impl IntoView {
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let system = active.system;
    let is_offered = RwSignal::new(untrack(|| {
        active.log.read().is_empty() && app.read(|store| store.offers_lesson(system))
    }));
    let decline = move || {
        is_offered.set(false);
        app.write(|store| store.decline_lesson(system));
    };
    view! {
        <Show when=is_offered>
            <div class="lesson-offer">
                <span>"New here?"</span>
                <LinkButton
                    style=Style::Quiet
                    label="How casting works"
                    href=Page::Lesson.address(system)
                />
                <CloseButton label="Hide this offer" on_press=decline />
            </div>
        </Show>
    }
}
