//! The dice roller, which is a page of its own and also a tab in each system.

mod chart;
mod comparison;
mod examples;
mod fields;
mod games;
mod history;
mod keypad;
mod own_figures;
mod palette;
mod palette_page;
mod result;
mod saved;
mod state;

use chart::OddsTable;
use comparison::Comparison;
use examples::NotationGuide;
use fields::Fields;
use games::Games;
use history::History;
use palette::Palettes;
pub use palette_page::PalettePage;
use result::LatestRoll;
use saved::{SavedChips, SavedRolls};
use spellwright::roller::Thrown;
use state::Roller;

use super::discord::Privacy;
use super::plain::DockNotices;
use crate::app::prelude::*;
use crate::app::route;

/// The id of the form whose Enter key presses Roll.
const FORM: &str = "roller";

/// In a caster's tab, `children` are that caster's result and questions, for the top of the dock.
#[component]
pub fn DicePage(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let roller = Roller::provide();
    let system = use_context::<ActiveCaster>().map(|active| active.system);
    view! {
        <main>
            <div class="page columns roller">
                <div class="column">
                    <h1 class="unseen">"Dice"</h1>
                    <Show when=roller.is_unreadable>
                        <Alert text="Your dice history cannot be read. It is kept untouched, and \
                        new rolls are not being saved." />
                        <LinkButton label="Your data" href=route::DATA />
                    </Show>
                    <Games shown=move |game| Some(game) == system />
                    <SavedChips />
                    <Fields />
                </div>
                <div class="column more">
                    <Palettes />
                    <History />
                    <SavedRolls />
                    <Comparison />
                    <OddsTable />
                    <NotationGuide />
                    <LinkRow
                        label="Palettes"
                        about="Paste a chat palette, and roll any line in one tap"
                        href=route::PALETTE
                    />
                    <Games shown=move |_| system.is_none() />
                </div>
            </div>
        </main>
        <footer class="dock">
            {children.map(|children| children())} <LatestRoll /> <DockNotices />
            <Privacy place=move || roller.place() /> <RollBar />
        </footer>
    }
}

#[component]
fn RollBar() -> impl IntoView {
    let (roller, typing) = (Roller::get(), Typing::get());
    let average = move || Some(roller.dice.read().odds.as_ref()?.average().to_string());
    let chance = move || {
        let chance = roller.dice.read().chance(roller.aim.get());
        Some(chance.filter(|_| !typing.is_refused())?.to_string())
    };
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".into());
    view! {
        <div class="bar">
            <div class="figures">
                <Output name="Average" value=move || or_dash(average()) caption="Average" />
                <Output name="Chance" value=move || or_dash(chance()) caption="Chance" />
            </div>
            <Button
                style=Style::Submit
                label="Roll"
                on_press=move || roller.roll(&Thrown::Notation(roller.dialect))
                attr:form=FORM
            />
        </div>
    }
}
