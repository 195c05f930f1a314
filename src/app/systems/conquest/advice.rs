//! Suggestions for a better cast, and the pouch's trade-offs as a chart.

use spellwright::play::Suggestion;
use spellwright::systems::conquest::Conquest;

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn Suggestions() -> impl IntoView {
    let session = Session::get();
    let suggestions =
        Memo::new(move |_| session.advise(|adviser| adviser.suggestions(&session.quote.read())));
    let out_of_reach = move || {
        let wanted = session.advise(|adviser| {
            adviser.chance_out_of_reach(&session.quote.read(), &suggestions.read())
        });
        wanted
            .map(|wanted| format!("No trim reaches the {wanted}% that you want."))
            .unwrap_or_default()
    };
    let offered = move || {
        suggestions
            .read()
            .iter()
            .map(|way| Offered::new(&way.change, way.result()))
            .collect::<Vec<_>>()
    };
    view! {
        <Note text=out_of_reach />
        <SuggestionList offered on_choose=move |index| session.follow_nth(suggestions, index) />
    }
}

#[component]
pub fn PouchTradeOffs() -> impl IntoView {
    let session = Session::get();
    let Session { spell, casting, .. } = session;
    let hint = move || {
        casting
            .read()
            .wanted_chance
            .map(|chance| format!("{}% wanted", chance.get()))
            .unwrap_or_default()
    };
    let ways = Memo::new(move |_| session.advise(|adviser| adviser.trade_offs()));
    let bar = move |way: &Suggestion<Conquest>| {
        TradeOff::of(&way.change, way.result(), &way.quote, way.spell.design == spell.read().design)
    };
    let bars = move || ways.read().iter().map(bar).collect::<Vec<_>>();
    let about = "Each bar is the chance of success, and its red end that of a fumble.";
    let if_none = "No use of the pouch lets you cast this at once.";
    view! {
        <Show when=move || casting.read().method.is_at_once()>
            <Fold title="Trade-offs" hint>
                <Number label="Chance wanted" blank="any %" bind=bind!(casting.wanted_chance) />
                <TradeOffs
                    ways=bars
                    about
                    if_none
                    on_choose=move |index| session.follow_nth(ways, index)
                />
            </Fold>
        </Show>
    }
}
