//! Sword World's screens.

mod advice;
mod builder;
mod card;
mod dock;
mod gear;
mod hand;
mod import;
mod lasting;
mod odds;
mod purse;
mod remedies;
mod scene;
mod sheet;
mod targets;

pub use import::ImportPage;
use spellwright::systems::swordworld::{Card, Modifier, SwordWorld, Working, list, starters};

use super::Screens;
use crate::app::prelude::*;

type Session = crate::app::state::Session<SwordWorld>;

pub fn open() -> Screens {
    Session::provide();
    Chosen::provide();
    Screens {
        gauges: || MpGauge().into_any(),
        builder: || builder::Builder().into_any(),
        suggestions: || advice::Suggestions().into_any(),
        charts: || Charts().into_any(),
        questions: || dock::Questions().into_any(),
        corrections: || dock::Corrections().into_any(),
        scene: || scene::Scene().into_any(),
        sheet: || sheet::CasterSheet().into_any(),
        spells: Some(|| SpellList().into_any()),
        house_rules: Some(|| GroupsList().into_any()),
    }
}

/// In context: the card in the builder, as the group's list has corrected it.
#[derive(Clone, Copy)]
struct Chosen {
    card: Memo<Card>,
    working: Memo<Working>,
    /// The target's resistance or, against a bullet, their Evasion.
    their_figure: Bind<Option<Modifier>>,
}

impl Chosen {
    fn provide() {
        let Session { caster, spell, casting, rules, .. } = Session::get();
        let card = Memo::new(move |_| list::card_of(&spell.read(), &rules.read()));
        let working = Memo::new(move |_| {
            Working::new(&caster.read(), &spell.read(), &casting.read(), &rules.read())
        });
        let their_figure = casting.bind.map(
            move |casting| casting.clone().main_aim().figure(&card.read()),
            move |casting, figure| *casting.main_aim().figure_mut(&card.read()) = figure,
        );
        provide_context(Self { card, working, their_figure });
    }

    fn get() -> Self {
        expect_context()
    }
}

#[component]
fn MpGauge() -> impl IntoView {
    let (caster, working) = (Session::get().caster, Chosen::get().working);
    view! {
        <Gauge
            name="MP"
            left=move || caster.read().mp.get()
            most=move || caster.read().sheet.most_mp().total()
            after=move || working.read().mp_after(&caster.read())
        />
    }
}

#[component]
fn Charts() -> impl IntoView {
    view! {
        <advice::RankedCards />
        <odds::Odds />
    }
}

#[component]
fn SpellList() -> impl IntoView {
    view! {
        <Section title="Spell list">
            <Fold title="Every card">
                <hand::WholeList />
                <Note text=starters::CREDIT />
            </Fold>
            <import::ImportLink />
        </Section>
    }
}

#[component]
fn GroupsList() -> impl IntoView {
    view! {
        <Section title="Spell list">
            <Note text="To correct a starter card, open it under Build and unfold Edit the card." />
            <import::ImportLink />
        </Section>
    }
}
