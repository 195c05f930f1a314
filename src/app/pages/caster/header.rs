//! The caster's name and pools, the ways to elsewhere, and the five tabs.

use spellwright::play::Choice;

use crate::app::prelude::*;
use crate::app::route;
use crate::app::systems::Screens;

#[component]
fn Destination(
    label: &'static str,
    icon: &'static str,
    href: String,
    #[prop(optional, into)] current: Signal<bool>,
) -> impl IntoView {
    view! {
        <a href=href aria-current=move || current.get().then_some("page")>
            <Icon path=icon />
            <span>{label}</span>
        </a>
    }
}

#[component]
pub fn Header(page: Memo<Page>) -> impl IntoView {
    let active = ActiveCaster::get();
    let system = active.system;
    let is_rules = move || matches!(page.get(), Page::Rules | Page::HouseRules | Page::Lesson);
    // Telling a sample means working out two whole sheets, so the first frame does not wait for it.
    let is_painted = is_painted();
    let is_sample = move || {
        is_painted.get() && active.profile.with(|own| own.sample) && active.commands().is_sample()
    };
    view! {
        <header class="caster">
            <a class="who" href=Page::Caster.address(system)>
                <Sigil system />
                <b data-sample=is_sample>{move || active.name()}</b>
                " "
                <small>{system.name()}</small>
            </a>
            <div class="gauges">{(Screens::get().gauges)()}</div>
            <nav class="elsewhere" aria-label="Elsewhere">
                <Destination
                    label="Rules"
                    icon=icons::RULES
                    href=Page::Rules.address(system)
                    current=is_rules
                />
                <Destination label="Party" icon=icons::PARTY href=route::PARTY.into() />
                <Destination label="Home" icon=icons::HOME href=route::HOME.into() />
            </nav>
        </header>
    }
}

#[component]
pub fn Tabs(page: Memo<Page>) -> impl IntoView {
    let system = ActiveCaster::get().system;
    let current = move || match page.get() {
        Page::Grimoire | Page::Import | Page::Collections => Page::Spells,
        Page::Log => Page::Scene,
        Page::Print => Page::Caster,
        page => page,
    };
    let tab = move |tab: Page, icon| {
        view! {
            <Destination
                label=tab.name()
                icon
                href=tab.address(system)
                current=move || current() == tab
            />
        }
    };
    view! {
        <nav class="tabs" aria-label="This caster">
            {tab(Page::Build, icons::BUILD)}
            {tab(Page::Spells, icons::SPELLS)}
            {tab(Page::Scene, icons::SCENE)}
            {tab(Page::Caster, icons::CASTER)}
            {tab(Page::Dice, icons::DICE)}
        </nav>
    }
}
