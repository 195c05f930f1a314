//! The ritual under way, and the rituals that the caster knows.

use spellwright::play::{MINUTE, span};
use spellwright::systems::conquest::ritual::{Ritual, Stage};
use spellwright::systems::conquest::{Action, Method, Spell, spell_to_plan};

use super::helpers::Shares;
use super::{CircumstanceFields, Session};
use crate::app::prelude::*;
use crate::app::systems::common::ActionButton;

#[component]
pub fn RitualUnderWay() -> impl IntoView {
    let session = Session::get();
    let Session { caster, rules, .. } = session;
    let ritual = bind!(caster.ritual?);
    let step = move || {
        ritual.with(|ritual| match ritual.stage {
            Stage::Site => 0,
            Stage::Purification => 1,
            Stage::Casting(_) => 2,
            Stage::FinalCheck => 3,
        })
    };
    let done = move || ritual.with(|ritual| ritual.done.get());
    let chance = move || {
        ritual.with(|ritual| ritual.chance(&caster.read().sheet, &rules.read()).to_string())
    };
    let bonuses =
        move || ritual.try_with(|ritual| ritual.bonuses(&caster.read().sheet, &rules.read()));
    let each_roll = |ritual: &Ritual| match ritual.stage_minutes() {
        0 => String::new(),
        minutes => format!("Each roll at this stage takes {}.", span(i64::from(minutes) * MINUTE)),
    };
    let shares = Memo::new(move |_| ritual.with(Ritual::shares));
    let roll = move |all| {
        move || {
            _ = untrack(|| ritual.try_with(|ritual| ritual.rolling(all)))
                .map(|action| session.play(action))
        }
    };
    let abandon = move || {
        let action = Action::AbandonRitual;
        view! { <ActionButton session style=Style::Danger label="Abandon" action /> }
    };
    let broken = move || {
        view! {
            <Callout text="A critical failure in the casting. The GM decides whether the \
            ritual can go on." />
            <div class="buttons">
                <ActionButton session label="Go on" action=Action::ResumeRitual />
                {abandon()}
            </div>
        }
    };
    view! {
        <Section title="Ritual under way">
            <Panel>
                <h3>
                    {move || {
                        ritual
                            .with(|ritual| {
                                format!("{} · {} Mana", ritual.spell.title(), ritual.mana.get())
                            })
                    }}
                </h3>
                <Steps names=vec!["Site", "Purification", "Casting", "Final check"] current=step />
                <div class="figures">
                    <Output
                        name="Stage done"
                        value=move || format!("{}%", done())
                        caption=move || ritual.with(Ritual::stage_name)
                    />
                    <Output name="Chance of finishing" value=chance caption="Chance of finishing" />
                </div>
                <Meter solid=done most=100 />
                <Show when=move || !ritual.with(|ritual| ritual.broken) fallback=broken>
                    <Note text=move || ritual.with(each_roll) />
                    <div class="buttons">
                        <Button style=Style::Primary label="Roll this stage" on_press=roll(false) />
                        <Button label="Roll the rest" on_press=roll(true) />
                        {abandon()}
                    </div>
                </Show>
                <Show when=move || !shares.read().is_empty()>
                    <div class="reference">
                        <Note text="This Mana is drawn when the casting begins." />
                        <Shares shares />
                    </div>
                </Show>
                <Fold title="Resistance and working">
                    <CircumstanceFields
                        bind=bind!(ritual.circumstances)
                        resistance="Resistance"
                        modifier="Roll modifier"
                    />
                    <LedgerTable ledger=move || bonuses().map(|bonuses| bonuses.stage) />
                    <LedgerTable ledger=move || bonuses().map(|bonuses| bonuses.final_check) />
                </Fold>
            </Panel>
        </Section>
    }
}

#[component]
pub fn KnownRituals() -> impl IntoView {
    let session = Session::get();
    let (app, caster) = (AppState::get(), session.caster);
    let plan = move |known: Bind<Spell>| {
        let id = app.new_id();
        let spell = untrack(|| {
            let known = known.get();
            session.with_player(|player, _| spell_to_plan(&known, &player.spellbook, id))
        });
        session.open_with(spell, |casting| casting.method = Method::Ritual);
    };
    view! {
        <Section title="Known rituals">
            <Show when=move || caster.read().known_rituals.is_empty()>
                <Note text="None yet. On Build, set “Cast it as” to Ritual, then tap “Learn this \
                ritual”." />
            </Show>
            <Items
                bind=bind!(caster.known_rituals)
                heading=|spell: &Spell| Heading::new(spell.title(), "")
                let:spell
            >
                <Note text=move || spell.with(|spell| spell.design.summary()) />
                <Button label="Plan this ritual" on_press=move || plan(spell) />
            </Items>
        </Section>
    }
}
