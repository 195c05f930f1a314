//! One tap for each game's own dice.

use spellwright::formats::dice::{Figure as GameFigure, FigureBounds, Tray};
use spellwright::play::Choice;
use spellwright::roller::{GAMES, GameDice, GameRoll, Thrown};
use spellwright::systems::SystemId;

use super::Roller;
use super::own_figures::WhoseFigures;
use crate::app::prelude::*;

/// A panel for each of the games that are `shown`.
#[component]
pub fn Games(shown: impl Fn(SystemId) -> bool + 'static) -> impl IntoView {
    let games = GAMES.iter().filter(|game| shown(game.system));
    games.map(|game| view! { <Game game /> }).collect_view()
}

#[component]
fn Game(game: &'static GameDice) -> impl IntoView {
    let roller = Roller::get();
    let tray = roller.bind();
    // The odds are not worked out again for every key typed elsewhere on the page.
    let figures =
        Memo::new(move |_| Tray { figures: roller.in_force().figures, ..Tray::default() });
    let field = move |&figure: &GameFigure| {
        let FigureBounds { least, most, .. } = figure.bounds();
        let set = move |change: Change, number| {
            if !roller.caster_figures.set(figure, number) {
                tray.edit(change, |tray| tray.figures[figure] = number);
            }
        };
        let value = Bind::derive(move || Some(figures.read().figure(figure)), set);
        view! { <Number label=figure.name() bind=Figure::new(value, least, most) /> }
    };
    let button = move |&roll: &GameRoll| {
        let odds = move || roll.odds(&figures.read(), &roller.rules.read());
        let throw = move || roller.roll(&Thrown::Game(roll));
        view! { <Button label=roll.name() detail=odds on_press=throw /> }
    };
    let is_own = use_context::<ActiveCaster>().is_some_and(|active| active.system == game.system);
    view! {
        <section class="game" data-system=game.system.game().slug>
            <h2 class="label">{game.name}</h2>
            <div class="joined">
                {game.figures.iter().map(field).collect_view()}
                <div class="buttons even">{game.rolls.iter().map(button).collect_view()}</div>
            </div>
            {is_own.then(|| view! { <WhoseFigures figures=roller.caster_figures /> })}
        </section>
    }
}
