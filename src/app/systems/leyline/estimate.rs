//! The GM's Difficulty, what it comes to, and which totals burn.

use spellwright::play::words;
use spellwright::systems::leyline::Figures;
use spellwright::systems::leyline::estimate::{Estimate, backlash_up_to, quoted_step};

use super::Session;
use super::glyphs::BindRune;
use crate::app::prelude::*;

#[component]
pub fn DifficultyEstimate(figures: Memo<Figures>) -> impl IntoView {
    let (Session { spell, rules, quote, .. }, typing) = (Session::get(), Typing::get());
    let itemised = move || figures.read().itemised(&spell.read().design, &rules.read()).to_string();
    let sum = move || {
        Estimate::new(&figures.read(), &spell.read(), quote.read().cost, &rules.read()).written()
    };
    let roll = move || {
        let step = quoted_step(&quote.read())?;
        let danger = match backlash_up_to(step, quote.read().cost, &rules.read()) {
            Some(total) => format!("Backlash on {} or less", words::number(total)),
            None => "Only a critical failure burns".into(),
        };
        Some(format!("Roll Step {step}. {danger}."))
    };
    view! {
        <div class="estimate">
            <Number label="GM's Difficulty" blank=itemised bind=bind!(spell.design.gm_difficulty) />
            <div class="sum">
                <BindRune />
                <p>
                    <Show when=move || !typing.is_refused() fallback=|| "–">
                        <b>{sum}</b>
                        " "
                        <small>{roll}</small>
                    </Show>
                </p>
            </div>
        </div>
    }
}
