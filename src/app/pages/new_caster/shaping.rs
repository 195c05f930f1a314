//! A new caster's name, strength and answers, with what they come to kept in view.

use leptos::html::Main;
use spellwright::play::{Name, Reached, Stat, Strength, words};
use spellwright::store::Start;
use spellwright::systems::SystemId;

use super::questions::Questions;
use super::{Begun, Making};
use crate::app::browser;
use crate::app::pages::plain::DockNotices;
use crate::app::pages::standing::{ImportPreview, StandingView};
use crate::app::prelude::*;

#[component]
pub fn Shaping(
    system: SystemId,
    making: Making,
    how: Begun,
    name: RwSignal<String>,
    #[prop(into)] on_back: Callback<()>,
) -> impl IntoView {
    let app = AppState::get();
    let (start, title, about, preview) = match how {
        Begun::From(way) => (way.start, way.name, way.about, None),
        Begun::File(preview) => (Start::Imported, "From a file", "", Some(preview)),
    };
    let standing = Memo::new(move |_| making.read().standing());
    // Pricing every spell takes a while, so it follows a frame behind the answers.
    let answers = trailing(Memo::new(move |count: Option<&u32>| {
        making.track();
        count.map_or(0, |count| count + 1)
    }));
    let reach = Memo::new(move |_| answers.with(|_| making.read_untracked().in_reach()));
    let strength = Bind::derive(
        move || making.read().strength().unwrap_or_default(),
        move |_, strength: Strength| making.write().set_strength(strength),
    );
    let has_strength = making.read_untracked().strength().is_some();
    let typed =
        Bind::from(name).map(|name| Name::from(&**name), |name, new| *name = new.to_string());
    let create = move || {
        browser::finish_typing();
        if !app.typing.allows_acting() {
            return;
        }
        let name = app.write(|store| making.read_untracked().create(&name.get_untracked(), store));
        let (page, news) = match start {
            Start::Blank | Start::Sample => {
                (Page::Caster, "Change the figures to match your sheet.")
            }
            _ => (Page::Build, "Their sheet is under Caster."),
        };
        app.go(&page.address(system));
        Notices::get().say(format!("{name} is ready. {news}"));
    };
    let rules = making.read_untracked().rules_name().map(|set| format!("They play by {set}."));
    // The button that led here has gone, and the focus would be lost with it.
    let main = NodeRef::<Main>::new();
    main.on_load(|main| queue_microtask(move || _ = main.focus()));
    let questions = match start {
        Start::Guided => view! { <Questions making /> }.into_any(),
        Start::Archetype(_) => view! {
            <Fold title="Adjust them">
                <Questions making />
            </Fold>
        }
        .into_any(),
        _ => ().into_any(),
    };
    view! {
        <main node_ref=main tabindex="-1">
            <div class="page columns">
                <div class="column">
                    <div class="page-title">
                        <Sigil system />
                        <h1>{title}</h1>
                        <Button style=Style::Quiet label="Back" on_press=on_back />
                    </div>
                    <Note text=about />
                    <TextField label="Caster name" hint="Name this caster" bind=typed />
                    {has_strength
                        .then(|| view! { <Radios label="How experienced" bind=strength /> })}
                    {questions}
                    {preview
                        .map(|preview| {
                            view! {
                                <Panel>
                                    <ImportPreview preview />
                                </Panel>
                            }
                        })}
                    <Note text=rules.unwrap_or_default() />
                </div>
                <div class="column">
                    <Section title="Build tally">
                        <StandingView standing />
                    </Section>
                    <InReach system reach />
                </div>
            </div>
        </main>
        <footer class="dock making">
            <DockNotices />
            <Outlook making reach />
            <div class="bar">
                <p
                    class="tally-line"
                    data-illegal=move || !standing.read().faults.is_empty()
                    aria-live="polite"
                >
                    {move || standing.read().summary()}
                </p>
                <Button style=Style::Primary label="Create" on_press=create />
            </div>
        </footer>
    }
}

#[component]
fn Outlook(making: Making, reach: Memo<Vec<Reached>>) -> impl IntoView {
    let stats = Memo::new(move |_| {
        let mut stats = making.read().outlook();
        stats.push(Stat::number("Spells in reach", reach.read().len() as i32));
        stats
    });
    let figure = move |name: String| {
        let (caption, wanted) = (name.clone(), name.clone());
        let value = move || {
            let stats = stats.read();
            let stat = stats.iter().find(|stat| stat.name == wanted);
            stat.map(|stat| stat.value.clone()).unwrap_or_default()
        };
        view! { <Output name caption value /> }
    };
    view! {
        <div class="figures">
            <For
                each=move || stats.get().into_iter().map(|stat| stat.name)
                key=String::clone
                children=figure
            />
        </div>
    }
}

#[component]
fn InReach(system: SystemId, reach: Memo<Vec<Reached>>) -> impl IntoView {
    let (game, paging) = (system.game(), Paging::new());
    let row = move |Reached { name, cost, chance }: &Reached| {
        let mut figures = match game.cost_unit {
            "" => format!("{} {}", game.cost_name, words::number(*cost)),
            unit => format!("{} {unit}", words::number(*cost)),
        };
        let chance = chance.map(|chance| chance.to_string()).unwrap_or_default();
        words::append(&mut figures, " · ", &chance);
        view! {
            <li class="pair">
                <span>{name.clone()}</span>
                <b>{figures}</b>
            </li>
        }
    };
    let note = move || {
        if reach.read().is_empty() {
            "None of the app’s spells is in reach yet."
        } else {
            "They can cast each of these, with at least one chance in three."
        }
    };
    view! {
        <Section title="What they can cast">
            <Note text=note />
            <ul class="reach">
                {move || reach.read().iter().take(paging.shown()).map(row).collect_view()}
            </ul>
            <ShowMore paging total=move || reach.read().len() />
        </Section>
    }
}
