//! The caster whom linked spells are compared with, and would be saved to.

use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::{HouseRules, Id, Player, System};
use spellwright::systems::SystemId;

use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct Reader {
    /// Everyone on this device who could be chosen.
    pub casters: Memo<Vec<Summary>>,
    /// `None` for a new caster.
    pub chosen: Bind<Option<Id>>,
}

impl Reader {
    /// It starts as whoever has that `spell`, if anyone does.
    pub fn new(system: SystemId, spell: Id) -> Self {
        let app = AppState::get();
        let casters = Memo::new(move |_| app.read(|store| store.summaries(Kind::Caster, system)));
        let picked = RwSignal::new(None::<Option<Id>>);
        // They may be deleted in another tab, or arrive by another link on this page.
        let chosen = Memo::new(move |_| {
            let id = picked.get();
            let id = id.unwrap_or_else(|| app.read(|store| store.likely_owner(system, spell)));
            id.filter(|id| casters.read().iter().any(|caster| caster.id == *id))
        });
        Self {
            casters,
            chosen: Bind::derive(move || chosen.get(), move |_, id| picked.set(Some(id))),
        }
    }

    /// The one chosen, or the new one who would be made, with their house rules. Reading a caster
    /// is costly, so it is done once.
    pub fn player<S: System>(self) -> Memo<(Player<S>, HouseRules)> {
        let app = AppState::get();
        Memo::new(move |_| {
            let chosen = self.chosen.get();
            app.read(|store| {
                if let Some(open) = chosen.and_then(|id| store.open_caster::<S>(id)) {
                    return (open.player.clone(), open.rules().clone());
                }
                let rules = store.open_likely_caster::<S>().map(|open| open.rules().clone());
                (store.newcomer(), rules.unwrap_or_default())
            })
        })
    }
}

#[component]
pub fn SaveTo(reader: Reader) -> impl IntoView {
    let Reader { casters, chosen } = reader;
    let options = move || {
        let casters = casters.get().into_iter();
        let named = casters.map(|caster| Alternative::new(Some(caster.id), caster.name));
        named.chain([Alternative::new(None, "A new caster")]).collect()
    };
    view! {
        <Show when=move || !casters.read().is_empty()>
            <Select label="Save to" bind=chosen.among(options) />
        </Show>
    }
}
