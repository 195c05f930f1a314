//! Cards to choose from: the hand that the caster's levels grant, and the whole list.

use spellwright::play::{Choice, HouseRules};
use spellwright::systems::swordworld::Sheet;
use spellwright::systems::swordworld::filter::Filter;
use spellwright::systems::swordworld::list::{self, Listed};
use spellwright::systems::swordworld::tables::Class;

use super::Session;
use crate::app::prelude::*;

/// More cards than this get a filter. It is also as many as the first frame draws.
const FEW_CARDS: usize = 12;

/// Enough for the cards of a caster with two classes at level 6.
const WHOLE_HAND: usize = 80;

/// Picks some of the list's cards, in order.
type Deal = for<'a> fn(&Sheet, &'a HouseRules) -> Vec<Listed<'a>>;

/// What a card shows in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tile {
    key: u64,
    name: String,
    class: Class,
    level: i32,
    mp: String,
    is_granted: bool,
}

impl Tile {
    fn new(listed: &Listed<'_>, sheet: &Sheet) -> Self {
        Self {
            key: listed.key,
            name: listed.name().into(),
            class: listed.card.class,
            level: listed.card.level.get(),
            mp: listed.card.price(),
            is_granted: sheet.grants(listed.card),
        }
    }
}

#[component]
pub fn Hand() -> impl IntoView {
    view! {
        <Section title="Your cards">
            <Cards deal=list::hand />
        </Section>
    }
}

#[component]
pub fn WholeList() -> impl IntoView {
    let deal: Deal = |_, rules| list::sorted(rules);
    view! { <Cards deal spread=true /> }
}

#[component]
fn Cards(
    deal: Deal,
    /// Lays them all out, rather than in a box that scrolls.
    #[prop(optional)]
    spread: bool,
) -> impl IntoView {
    let Session { caster, spell, rules, .. } = Session::get();
    let filter = RwSignal::new(Filter::default());
    let sheet = Memo::new(move |_| caster.read().sheet.clone());
    let ranks = Memo::new(move |_| {
        let rank = |listed: &Listed<'_>| (listed.card.class, listed.card.level.get());
        deal(&sheet.read(), &rules.read()).iter().map(rank).collect::<Vec<_>>()
    });
    let are_many = move || ranks.read().len() > FEW_CARDS;
    let found = Memo::new(move |_| {
        let (sheet, rules) = (sheet.read(), rules.read());
        let mut cards = deal(&sheet, &rules);
        if are_many() {
            filter.read().narrow(&mut cards);
        }
        cards.iter().map(|listed| Tile::new(listed, &sheet)).collect::<Vec<_>>()
    });
    let paging = if spread { Paging::new() } else { Paging::starting_with(WHOLE_HAND) };
    let is_painted = is_painted();
    let shown = move || {
        let count = if spread || is_painted.get() { paging.shown() } else { FEW_CARDS };
        found.read().iter().take(count).cloned().collect::<Vec<_>>()
    };
    let chosen =
        Memo::new(move |_| spell.with(|spell| list::key(spell.design.card.class, &spell.name)));
    let why_none = move || match (ranks.read().len(), found.read().len()) {
        (0, _) => "Your classes and levels grant no cards. Set them on the Caster page.",
        (_, 0) => "No card matches.",
        _ => "",
    };
    view! {
        <Show when=are_many>
            <Finder filter=filter.into() ranks />
        </Show>
        <div class="hand" class:spread=spread>
            <For each=shown key=Tile::clone let:tile>
                <CardButton tile chosen />
            </For>
            <ShowMore paging total=move || found.read().len() />
        </div>
        <Note text=why_none />
    }
}

/// Offers the classes and levels that are among the `ranks` of the cards.
#[component]
fn Finder(filter: Bind<Filter>, ranks: Memo<Vec<(Class, i32)>>) -> impl IntoView {
    let classes = move || {
        let is_offered = |class: &&Class| {
            filter.with(|filter| filter.class == Some(**class))
                || ranks.read().iter().any(|(of, _)| of == *class)
        };
        let classes = Class::ALL.iter().filter(is_offered);
        let classes = classes.map(|&class| Alternative::new(Some(class), class.name()));
        [Alternative::new(None, "Class")].into_iter().chain(classes).collect()
    };
    let levels = move || {
        let highest = ranks.read().iter().map(|&(_, level)| level).max();
        let levels = 1..=highest.max(filter.with(|filter| filter.level)).unwrap_or(1);
        let levels = levels.map(|level| Alternative::new(Some(level), format!("Level {level}")));
        [Alternative::new(None, "Level")].into_iter().chain(levels).collect()
    };
    view! {
        <div class="finder">
            <TextField
                label="Find a card"
                hint="Find a card"
                style=TextStyle::Code
                bind=bind!(filter.text)
            />
            <Select label="Cards of" bind=bind!(filter.class).among(classes) />
            <Select label="Cards at" bind=bind!(filter.level).among(levels) />
            <Select label="Cards for" bind=bind!(filter.kind).or_none("Kind") />
        </div>
    }
}

/// `chosen` is the key of the card in the builder.
#[component]
fn CardButton(tile: Tile, chosen: Memo<u64>) -> impl IntoView {
    let session = Session::get();
    let Tile { key, name, class, level, mp, is_granted } = tile;
    let title = name.clone();
    let open = move |_| {
        let spell =
            list::find(&session.rules.read_untracked(), class, &name).map(|listed| listed.spell());
        if let Some(spell) = spell {
            session.open(spell);
        }
    };
    // A card has room for one word, so "Fairy Tamer" becomes "Tamer".
    let short_class = class.name().rsplit(' ').next().unwrap_or_default();
    view! {
        <button
            type="button"
            data-class=class.name()
            data-faint=!is_granted
            aria-current=move || (chosen.get() == key).then_some("true")
            on:click=open
        >
            <span>{title}</span>
            " "
            <small>{format!("{mp} MP · {short_class} {level}")}</small>
        </button>
    }
}
