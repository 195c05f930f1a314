//! Suggestions for a better wager, and chance against risk as a chart.

use spellwright::systems::rip::Casting;
use spellwright::systems::rip::advice::Suggestion;

use super::Session;
use crate::app::prelude::*;

/// Places the wager at that position among `ways`.
fn place(casting: Bind<Casting>, ways: Memo<Vec<Suggestion>>, index: usize) {
    if let Some(way) = ways.with_untracked(|ways| ways.get(index).cloned()) {
        casting.set(way.change, way.casting);
    }
}

#[component]
pub fn Suggestions() -> impl IntoView {
    let session = Session::get();
    let ways =
        Memo::new(move |_| session.advise(|adviser| adviser.suggestions(&session.quote.read())));
    let offer = |way: &Suggestion| Offered::new(&way.change, way.result());
    let offered = move || ways.read().iter().map(offer).collect::<Vec<_>>();
    let on_choose = move |index| place(session.casting.bind, ways, index);
    view! { <SuggestionList offered on_choose /> }
}

#[component]
pub fn WagerTradeOffs() -> impl IntoView {
    let session = Session::get();
    let Session { casting, quote, .. } = session;
    let ways = Memo::new(move |_| session.advise(|adviser| adviser.trade_offs()));
    let bar = move |way: &Suggestion| TradeOff {
        label: way.change.clone(),
        result: way.result(),
        gain: way.works.get(),
        danger: way.leak.get(),
        current: way.is_placed(&casting.read(), &quote.read()),
    };
    let bars = move || ways.read().iter().map(bar).collect::<Vec<_>>();
    let about = "Each bar is the chance that the spell works, and its red end that of a leak.";
    let if_none = "No wager lets you cast this at once.";
    view! {
        <Fold title="Trade-offs" hint=move || format!("risking {}%", casting.read().risk.get())>
            <Number label="Leak risk to accept, in %" bind=bind!(casting.risk) />
            <TradeOffs
                ways=bars
                about
                if_none
                on_choose=move |index| place(casting.bind, ways, index)
            />
        </Fold>
    }
}
