//! A GM's collection on offer: its spells against the reader's spellbook, and its house rules.

use spellwright::formats::collection::Collection;
use spellwright::formats::record::Record;
use spellwright::play::{Arrival, Choice, ListFull, Quote, System};
use spellwright::store::{Reversal, RulesOnOffer};
use spellwright::systems::SystemId;
use spellwright::with_system;

use super::intake::{Intake, SpellHeading, TakeSpell};
use super::reader::{Reader, SaveTo};
use crate::app::prelude::*;

/// A collection whatever its system, so that its page is compiled once.
#[derive(Clone, Copy)]
struct Offered {
    system: SystemId,
    title: StoredValue<String>,
    edition: i32,
    /// Each spell's title and note.
    spells: StoredValue<Vec<(String, String)>>,
    reader: Reader,
    /// The edition that this device has seen, and those of its spells that are no longer in it.
    earlier: Memo<Option<(i32, Vec<String>)>>,
    arrivals: Memo<Vec<Arrival>>,
    rules: Memo<Option<RulesOnOffer>>,
    /// For the reader, under the collection's house rules. It is reactive.
    quote: Callback<usize, Quote>,
    /// Takes the spells at those positions, and perhaps the house rules.
    save: Callback<(Vec<usize>, bool), Result<Reversal, ListFull>>,
}

impl Offered {
    fn of<S: System>(collection: Collection<S>) -> Self {
        let (app, system, id) = (AppState::get(), SystemId::of::<S>(), collection.id);
        let spells = StoredValue::new(collection.stamped_spells());
        let first = collection.spells.first().map(|spell| spell.id).unwrap_or_default();
        let reader = Reader::new(system, first);
        let ours = reader.player::<S>();
        let last = Memo::new(move |_| app.read(|store| store.collection::<S>(id)));
        let listed = collection.spells.iter().map(|one| (one.title().into(), one.note.to_string()));
        let (title, listed) = (collection.title().into(), listed.collect());
        let (edition, collection) = (collection.edition.get(), StoredValue::new(collection));
        let rules = Memo::new(move |_| {
            let (own, collection) = (ours.read().0.profile.house_rules, collection.read_value());
            app.read(|store| store.rules_on_offer(system, collection.rules.as_ref()?, own))
        });
        Self {
            system,
            title: StoredValue::new(title),
            edition,
            spells: StoredValue::new(listed),
            reader,
            earlier: Memo::new(move |_| {
                let (last, spells) = (last.read(), spells.read_value());
                let last = last.as_ref()?;
                let gone =
                    last.spells.iter().filter(|old| spells.iter().all(|new| new.id != old.id));
                Some((last.edition.get(), gone.map(|spell| spell.title().into()).collect()))
            }),
            arrivals: Memo::new(move |_| {
                let ((player, rules), last) = (&*ours.read(), last.read());
                let earlier = last.as_ref().map_or(&[][..], |last| &last.spells);
                player.arrivals(&spells.read_value(), earlier, rules)
            }),
            rules,
            quote: Callback::new(move |index: usize| {
                let ((player, own), collection) = (&*ours.read(), collection.read_value());
                let on_offer = rules.read();
                let rules = on_offer.as_ref().map_or(own, |on_offer| &on_offer.rules);
                player.quote_for(&collection.spells[index], rules)
            }),
            save: Callback::new(move |(chosen, takes_rules): (Vec<usize>, bool)| {
                let (caster, collection) =
                    (untrack(|| reader.chosen.get()), collection.read_value());
                app.write(|store| store.keep_collection(caster, &collection, &chosen, takes_rules))
            }),
        }
    }
}

#[component]
#[allow(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn CollectionOffer(record: Record) -> impl IntoView {
    match with_system!(record.system, S => record.collection::<S>().map(Offered::of)) {
        Ok(offered) => view! { <Contents offered /> }.into_any(),
        Err(fault) => view! { <Alert text=format!("This collection {fault}") /> }.into_any(),
    }
}

#[component]
fn Contents(offered: Offered) -> impl IntoView {
    let Offered { system, title, edition, spells, reader, earlier, rules, .. } = offered;
    let seen = move || earlier.read().as_ref().map(|(seen, _)| *seen);
    let is_older = Signal::derive(move || seen() > Some(edition));
    let intake = Intake::new(offered.arrivals, is_older);
    let about = move || match seen() {
        Some(seen) if seen > edition => {
            format!("You have edition {seen}, which is newer, so nothing is ticked.")
        }
        Some(seen) if seen < edition => format!("This updates your edition {seen}."),
        _ => String::new(),
    };
    let withdrawn = move || match earlier.get() {
        Some((seen, gone)) if seen < edition && !gone.is_empty() => {
            format!("No longer in it, but left in your spellbook: {}.", gone.join(", "))
        }
        _ => String::new(),
    };
    let ticked = RwSignal::new(None);
    let is_safe = move || rules.get().is_some_and(|rules| !rules.displaces_own) && !is_older.get();
    let takes_rules = Bind::derive(
        move || ticked.get().unwrap_or_else(is_safe),
        move |_, on| ticked.set(Some(on)),
    );
    let save = move || {
        let (chosen, takes_rules) = untrack(|| (intake.chosen(), takes_rules.get()));
        if chosen.is_empty() && !takes_rules && untrack(seen) >= Some(edition) {
            return Notices::get().refuse("Nothing is ticked, so nothing has changed.");
        }
        intake.finish(system, chosen.len(), offered.save.run((chosen, takes_rules)));
    };
    // Those that want a decision come first, and those that the reader has already last.
    let mut order: Vec<usize> = (0..spells.read_value().len()).collect();
    order.sort_by_cached_key(|index| {
        let arrival = untrack(|| intake.arrival(*index));
        (arrival == Arrival::Same, arrival.is_taken())
    });
    let (total, paging) = (order.len(), Paging::new());
    let card = move |index: usize| {
        let (title, note) = spells.read_value()[index].clone();
        let (name, quote) = (title.clone(), Memo::new(move |_| offered.quote.run(index)));
        view! {
            <Panel attr:role="group" attr:aria-label=name>
                <SpellHeading system title note quote />
                <TakeSpell intake index />
            </Panel>
        }
    };
    view! {
        <hgroup>
            <h2>{title.get_value()}</h2>
            <Note text=format!(
                "{} · edition {edition} · priced for your caster",
                system.name(),
            ) />
        </hgroup>
        <Callout text=about />
        <Note text=withdrawn />
        <SaveTo reader />
        {move || rules.get().map(|rules| view! { <ItsRules rules bind=takes_rules /> })}
        <Button style=Style::Primary label="Save spells" on_press=save />
        <Note text=move || intake.forecast() />
        <div class="spell-list">
            <For
                each=move || order.clone().into_iter().take(paging.shown())
                key=|index| *index
                children=card
            />
        </div>
        <ShowMore paging total />
    }
}

#[component]
fn ItsRules(rules: RulesOnOffer, bind: Bind<bool>) -> impl IntoView {
    let RulesOnOffer { name, changes, displaces_own, .. } = rules;
    let caution = displaces_own.then_some(
        "You have house rules of your own, which stay in force unless you tick this. The spells \
         may then be priced differently from here.",
    );
    view! {
        <Panel>
            <Tick label=format!("Play by its house rules, {name}") bind />
            <Bullets lines=changes />
            <Note text=caution.unwrap_or_default() />
        </Panel>
    }
}
