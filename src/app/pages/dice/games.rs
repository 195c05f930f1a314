//! One tap for each game's own dice.

use spellwright::formats::dice::{Figure as GameFigure, FigureBounds, Tray};
use spellwright::play::Choice;
use spellwright::roller::{GAMES, GameDice, GameRoll, Thrown};
use spellwright::systems::SystemId;

use super::Roller;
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
    let figures = Memo::new(move |_| Tray {
        figures: roller.fields.read().figures.clone(),
        ..Tray::default()
    });
    let field = move |&figure: &GameFigure| {
        let FigureBounds { least, most, .. } = figure.bounds();
        let value = tray.map(
            move |tray| Some(tray.figure(figure)),
            move |tray, number| tray.figures[figure] = number,
        );
        view! { <Number label=figure.name() bind=Figure::new(value, least, most) /> }
    };
    let button = move |&roll: &GameRoll| {
        let odds = move || roll.odds(&figures.read(), &roller.rules.read());
        let throw = move || roller.roll(Thrown::Game(roll));
        view! { <Button label=roll.name() detail=odds on_press=throw /> }
    };
    view! {
        <section class="game" data-system=game.system.game().slug>
            <h2 class="label">{game.name}</h2>
            <div class="joined">
                {game.figures.iter().map(field).collect_view()}
                <div class="buttons even">{game.rolls.iter().map(button).collect_view()}</div>
            </div>
        </section>
    }
}
