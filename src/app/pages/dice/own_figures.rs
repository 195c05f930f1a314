//! The caster's figures for their game's own rolls, on their Dice tab. They follow the sheet and
//! the spell in the builder, and are never stored with the tray, which every caster shares.

use spellwright::formats::dice::{Figure as GameFigure, Tray};
use spellwright::play::Each;
use spellwright::roller::OwnFigures;
use spellwright::with_system;

use crate::app::prelude::*;
use crate::app::state::Session;

#[derive(Clone, Copy)]
pub struct CasterFigures {
    /// Empty on the page that belongs to no caster.
    own: Memo<Vec<(GameFigure, i32)>>,
    /// Figures typed over the caster's own, which last until the tab is left.
    typed: RwSignal<Each<GameFigure, Option<i32>>>,
}

impl CasterFigures {
    pub fn new() -> Self {
        let own = match use_context::<ActiveCaster>() {
            Some(active) => with_system!(active.system, S => {
                let session = Session::<S>::get();
                Memo::new(move |_| session.advise(S::own_figures))
            }),
            None => Memo::new(|_| Vec::new()),
        };
        Self { own, typed: RwSignal::default() }
    }

    /// `tray` with these figures in place of its own.
    pub fn over(self, mut tray: Tray) -> Tray {
        for &(figure, own) in self.own.read().iter() {
            tray.figures[figure] = self.typed.read()[figure].or(Some(own));
        }
        tray
    }

    /// Types over a figure if it is the caster's, and says whether it is.
    pub fn set(self, figure: GameFigure, number: Option<i32>) -> bool {
        let is_own = self.own.read_untracked().iter().any(|(own, _)| *own == figure);
        if is_own {
            self.typed.write()[figure] = number;
        }
        is_own
    }

    fn are_changed(self) -> bool {
        let typed = self.typed.read();
        self.own.read().iter().any(|&(figure, own)| typed[figure].is_some_and(|new| new != own))
    }
}

/// Says whose figures they are, or offers to go back to them.
#[component]
pub fn WhoseFigures(figures: CasterFigures) -> impl IntoView {
    let (active, typing) = (ActiveCaster::get(), Typing::get());
    let whose = move || format!("{}’s figures for {}", active.name(), active.spell_title());
    let reset = move || {
        figures.typed.set(Each::default());
        typing.forget();
    };
    view! {
        <div class="whose">
            <Show
                when=move || figures.are_changed()
                fallback=move || view! { <Note text=move || format!("These are {}.", whose()) /> }
            >
                <Button
                    style=Style::Quiet
                    label=move || format!("Use {}", whose())
                    on_press=reset
                />
            </Show>
        </div>
    }
}
