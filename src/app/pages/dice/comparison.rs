//! A second roll, and how often the one in the Dice field beats it.

use super::Roller;
use super::fields::{NotationFault, NotationField};
use crate::app::prelude::*;

#[component]
pub fn Comparison() -> impl IntoView {
    let roller = Roller::get();
    let (tray, rival) = (roller.bind(), roller.rival);
    view! {
        <Fold title="Compare" hint=move || rival.read().text.clone()>
            <NotationField label="Compare with" hint="1d12" bind=bind!(tray.rival) notation=rival />
            <NotationFault notation=rival />
            <Contest />
        </Fold>
    }
}

/// How the two rolls stand against each other.
#[component]
fn Contest() -> impl IntoView {
    let Roller { dice, rival, .. } = Roller::get();
    let chances =
        Memo::new(move |_| Some(dice.read().odds.as_ref()?.against(rival.read().odds.as_ref()?)));
    let about = move || {
        let (ours, theirs) = (dice.read(), rival.read());
        match &theirs.odds {
            Some(odds) if ours.odds.is_some() => format!(
                "{} averages {}. Here is how {} compares with it.",
                theirs.text,
                odds.average(),
                ours.text
            ),
            None if theirs.command.is_ok() => {
                "Its exact odds would take too long to work out.".into()
            }
            _ => "Type a second roll to see it on the histogram, and how often yours beats it."
                .into(),
        }
    };
    let figure = move |(index, name): (usize, &'static str)| {
        let value = move || chances.get().map(|all| all[index].to_string()).unwrap_or_default();
        view! { <Output name value caption=name /> }
    };
    view! {
        <Note text=about />
        <Show when=move || chances.read().is_some()>
            <div class="figures">
                {["Higher", "Equal", "Lower"].into_iter().enumerate().map(figure).collect_view()}
            </div>
        </Show>
    }
}
