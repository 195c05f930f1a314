//! A caster's pages, and what surrounds each: their name and pools above, the dock and tabs below.

mod builder;
mod collections;
mod dock;
mod grimoire;
mod header;
mod house_rules;
mod import;
mod lesson;
mod log;
mod print;
mod prompt;
mod reference;
mod result;
mod scene;
mod sheet;
mod spells;
mod tally;

use builder::BuilderPage;
use collections::CollectionsPage;
use dock::Dock;
pub(super) use dock::{CastBar, Underway};
use grimoire::{GrimoirePage, LastOpened};
use header::{Header, Tabs};
use house_rules::HouseRulesPage;
use lesson::LessonPage;
use log::LogPage;
use print::PrintPage;
use reference::ReferencePage;
pub(super) use result::EntryView;
use scene::ScenePage;
use sheet::SheetPage;
use spells::{BookView, SpellsPage};
use spellwright::systems::SystemId;

use super::DicePage;
use super::explanations::{Explanations, provide_glossary};
use crate::app::prelude::*;
use crate::app::systems::{ImportPage, Part, Screens};

#[component]
pub fn CasterPages(system: SystemId) -> impl IntoView {
    provide_glossary(system);
    Screens::provide(system);
    provide_context(LastOpened::default());
    provide_context(BookView::default());
    let (app, active) = (AppState::get(), ActiveCaster::get());
    let page = Memo::new(move |earlier: Option<&Page>| match *app.route.read() {
        Route::System(of, page) if of == system => page,
        _ => earlier.copied().unwrap_or_default(),
    });
    let id = Memo::new(move |_| active.profile.with(|profile| profile.id));
    // A result belongs to the page that it was made on, and only these two keep it over a reload.
    if !matches!(page.get_untracked(), Page::Build | Page::Scene) {
        active.shows_result.set(false);
    }
    Effect::watch(move || page.get(), move |_, _, _| active.shows_result.set(false), false);
    provide_context(Forecast(Signal::derive(move || {
        let is_casting = active.shows_result.get() || active.waiting_roll.read().is_some();
        page.get() == Page::Build && !is_casting
    })));
    view! {
        <Keyed key=id>
            <Header page />
            <Show
                when=move || page.get() != Page::Dice
                fallback=|| {
                    view! {
                        <DicePage>
                            <Underway />
                        </DicePage>
                    }
                }
            >
                <Keyed key=page>
                    <Main page=page.get_untracked() />
                </Keyed>
                <Dock page />
            </Show>
            <Tabs page />
        </Keyed>
        <Explanations system rules=active.rules />
    }
}

#[component]
fn Main(page: Page) -> impl IntoView {
    let active = ActiveCaster::get();
    let lacks_rules = move || {
        active.profile.with(|profile| profile.house_rules.is_some())
            && active.rule_set.read().is_none()
    };
    // Called through a pointer, so that the browser compiles only the page that it shows.
    let content: Part = match page {
        Page::Build => || BuilderPage().into_any(),
        Page::Spells => || SpellsPage().into_any(),
        Page::Grimoire => || GrimoirePage().into_any(),
        Page::Import => || ImportPage().into_any(),
        Page::Collections => || CollectionsPage().into_any(),
        Page::Scene => || ScenePage().into_any(),
        Page::Caster => || SheetPage().into_any(),
        Page::Log => || LogPage().into_any(),
        Page::Rules => || ReferencePage().into_any(),
        Page::HouseRules => || HouseRulesPage().into_any(),
        Page::Lesson => || LessonPage().into_any(),
        Page::Print => || PrintPage().into_any(),
        // The Dice page brings its own `main` and dock, so it is never drawn here.
        Page::Dice => || ().into_any(),
    };
    view! {
        <main>
            <div class="page" class:columns=page == Page::Build>
                <Show when=lacks_rules>
                    <Alert text="This caster’s house rules are missing or cannot be read, so the \
                    defaults apply. Choose a set under Rules." />
                </Show>
                {content()}
            </div>
        </main>
    }
}
