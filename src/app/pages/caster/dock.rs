//! What stays in view above the tabs: the last result, whatever awaits a choice, news, and Cast.

use super::prompt::DicePrompt;
use super::result::LastResult;
use super::tally::TallyLine;
use crate::app::pages::discord::Privacy;
use crate::app::pages::plain::DockNotices;
use crate::app::prelude::*;
use crate::app::systems::Screens;

#[component]
pub fn Dock(page: Memo<Page>) -> impl IntoView {
    let active = ActiveCaster::get();
    let undoable = Memo::new(move |_| active.commands().undoable());
    let undo = move || active.commands().undo();
    let slim_bar = move || {
        view! {
            <Show when=move || undoable.read().is_some()>
                <div class="bar slim">
                    <Note text=move || {
                        format!("Last change: {}", undoable.get().unwrap_or_default())
                    } />
                    <UndoButton undoable on_press=undo />
                </div>
            </Show>
        }
    };
    view! {
        <footer class="dock">
            <Show when=move || page.get() != Page::Print>
                <Underway />
            </Show>
            <DockNotices has_undo=true />
            <Show when=move || page.get() == Page::Caster>
                <TallyLine />
            </Show>
            <Show when=move || page.get() == Page::Build fallback=slim_bar>
                <Privacy place=move || active.place() />
                <CastBar>
                    <UndoButton undoable on_press=undo />
                </CastBar>
            </Show>
        </footer>
    }
}

/// The last result, which gives way to any question beneath it.
#[component]
pub fn Underway() -> impl IntoView {
    let (active, screens) = (ActiveCaster::get(), Screens::get());
    view! {
        <LastResult />
        <div class="questions">
            <Show when=move || active.waiting_roll.read().is_some() fallback=screens.questions>
                <DicePrompt />
            </Show>
        </div>
    }
}

/// The cost, the odds and Cast, with any `children` between.
#[component]
pub fn CastBar(
    #[prop(optional, into)] before_casting: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let active = ActiveCaster::get();
    let blocker = Memo::new(move |_| active.quote.read().problems.blocker().cloned());
    let is_news_elsewhere = move || active.shows_result.get() || Notices::get().is_refusing();
    let shown_blocker = move || blocker.get().filter(|_| !is_news_elsewhere());
    let cast = move || {
        if !active.cast_is_barred.get_untracked() {
            if let Some(prepare) = before_casting {
                prepare.run(());
            }
            active.commands().cast();
        }
    };
    view! {
        {move || {
            shown_blocker()
                .map(|problem| {
                    let role = (!problem.is_prompt()).then_some("alert");
                    view! {
                        <p class="blocker" role=role>
                            {problem.reason}
                        </p>
                    }
                })
        }}
        <div class="bar">
            <QuoteFigures game=active.system.game() quote=active.quote />
            {children.map(|children| children())}
            <Button
                style=Style::Primary
                label="Cast"
                on_press=cast
                attr:data-faint=move || blocker.read().is_some()
                attr:aria-disabled=move || active.cast_is_barred.get().then_some("true")
            />
        </div>
    }
}
