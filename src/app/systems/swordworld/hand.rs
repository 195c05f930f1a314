//! Cards to choose from: the hand that the caster's levels grant, and the whole list.

use spellwright::play::{Choice, HouseRules};
use spellwright::systems::swordworld::Sheet;
use spellwright::systems::swordworld::list::{self, Listed};
use spellwright::systems::swordworld::tables::Class;

use super::Session;
use crate::app::prelude::*;

/// More cards than this get a search field and a choice of class.
const FEW_CARDS: usize = 12;

/// Picks some of the list's cards, in order.
type Deal = for<'a> fn(&Sheet, &'a HouseRules) -> Vec<Listed<'a>>;

/// What a card shows in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tile {
    key: u64,
    name: String,
    class: Class,
    level: i32,
    mp: i32,
    is_granted: bool,
}

impl Tile {
    fn new(listed: &Listed<'_>, sheet: &Sheet) -> Self {
        Self {
            key: listed.key,
            name: listed.name().into(),
            class: listed.card.class,
            level: listed.card.level.get(),
            mp: listed.card.mp.get(),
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
    let (search, class) = (RwSignal::new(String::new()), RwSignal::new(None::<Class>));
    let sheet = Memo::new(move |_| caster.read().sheet.clone());
    let dealt = Memo::new(move |_| deal(&sheet.read(), &rules.read()).len());
    let are_many = move || dealt.get() > FEW_CARDS;
    let found = Memo::new(move |_| {
        let (sheet, rules) = (sheet.read(), rules.read());
        let mut cards = deal(&sheet, &rules);
        if are_many() {
            list::narrow(&mut cards, class.get(), &search.read());
        }
        cards.iter().map(|listed| Tile::new(listed, &sheet)).collect::<Vec<_>>()
    });
    let paging = Paging::new();
    let shown = move || found.read().iter().take(paging.shown()).cloned().collect::<Vec<_>>();
    let chosen =
        Memo::new(move |_| spell.with(|spell| list::key(spell.design.card.class, &spell.name)));
    let why_none = move || match (dealt.get(), found.read().len()) {
        (0, _) => "Your classes and levels grant no cards. Set them on the Caster page.",
        (_, 0) => "No card matches.",
        _ => "",
    };
    view! {
        <Show when=are_many>
            <div class="finder">
                <TextField
                    label="Find a card"
                    hint="Find a card"
                    style=TextStyle::Code
                    bind=search
                />
                <Select label="Cards of" bind=Bind::from(class).or_none("All") />
            </div>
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
    // "Fairy Tamer" does not fit.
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
