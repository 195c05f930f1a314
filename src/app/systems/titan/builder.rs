//! The parts of a Titan spell: its phrase, damage, reach and duration, its risks and its Titan.

use spellwright::play::{Choice, Int, words};
use spellwright::systems::titan::Titan;
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::tables::{FAMILIARITY, WILD};
use spellwright::systems::titan::wild::Wildness;

use super::Session;
use super::circumstances::Circumstances;
use super::effects::Effects;
use super::phrase::Phrase;
use super::styles::Styles;
use super::tables::{FromTable, RowSelect};
use crate::app::prelude::*;

#[component]
pub fn Builder() -> impl IntoView {
    let Session { spell, quote, .. } = Session::get();
    // Whatever the spell is chiefly for comes straight after its words.
    let harms = Memo::new(move |_| spell.read().design.harms());
    view! {
        <Phrase />
        <AfterPaint>
            <Show when=move || !harms.get()>
                <Effects />
            </Show>
            <Measures />
            <Show when=move || quote.read().danger.is_some()>
                <Overdraft />
            </Show>
            <Show when=move || spell.read().design.has(Word::Caos)>
                <WildLevel />
            </Show>
            <TitanSelect />
            <ChannelRadios />
            <Show when=harms>
                <Effects />
            </Show>
            <Styles />
            <Circumstances />
        </AfterPaint>
    }
}

#[component]
fn Measures() -> impl IntoView {
    let spell = Session::get().spell;
    let design = bind!(spell.design);
    // A phone's number pad cannot type "km" into Distance.
    let kilometres = bind!(design.distance).map(
        |metres| Int::<0, 99_999>::new(metres.get() / 1000),
        |metres, kilometres| metres.set(kilometres.get() * 1000),
    );
    view! {
        <div class="joined">
            <Number label="Damage dice" bind=bind!(design.dice) />
            <Number label="Distance" unit="m" bind=bind!(design.distance) />
            <Show when=move || spell.read().design.has(Word::Seductus)>
                <Number label="Kilometres" bind=kilometres />
            </Show>
            <Show when=move || spell.read().design.has(Word::Vulgo)>
                <RowSelect
                    label="The target is"
                    table=&FAMILIARITY
                    bind=bind!(design.familiarity)
                    detail=|penalty| words::signed(-penalty)
                />
            </Show>
            <Show when=move || spell.read().design.takes_minutes()>
                <Number label="Minutes" bind=bind!(design.minutes) />
            </Show>
            <Show when=move || spell.read().design.dice.get() != 0>
                <Tick label="Hurl the damage" bind=bind!(design.hurled) />
            </Show>
        </div>
    }
}

#[component]
fn Overdraft() -> impl IntoView {
    let session = Session::get();
    let Session { casting, quote, .. } = session;
    let warning = move || {
        let target = session.advise(|adviser| adviser.bill().soul_target(adviser.caster))?;
        Some(format!(
            "This can take you below 0 MP, and you then roll for your soul against as little as \
             {}. The risk of losing part of yourself is {}. On an 18 the loss is permanent.",
            words::number(target),
            quote.read().danger?
        ))
    };
    let overdraft = Memo::new(move |_| session.advise(|adviser| adviser.bill().overdraft));
    let is_dared = Bind::derive(
        move || overdraft.get().is_some_and(|overdraft| casting.read().dares(overdraft)),
        move |change, dares: bool| {
            let dared = overdraft.get_untracked().filter(|_| dares);
            casting.edit(change, |casting| casting.dare(dared));
        },
    );
    view! {
        <Callout text=move || warning().unwrap_or_default() />
        <Tick label="Overdraw" bind=is_dared />
    }
}

#[component]
fn WildLevel() -> impl IntoView {
    let session = Session::get();
    let Session { spell, rules, .. } = session;
    let freedom = move || {
        let chance = session.advise(|adviser| adviser.plan().chance_of_freedom())?;
        Some(format!(
            "The chance that wild energy pays for everything, so that no Titan is needed, is \
             {chance}."
        ))
    };
    let about = move || {
        let rules = rules.read();
        let wild = Wildness::at(spell.read().design.wild.get(), &rules);
        format!(
            "{}d6 comes off the cost. The risk of a backfire is {}. {}.",
            wild.dice,
            wild.backfire_chance(),
            wild.surroundings
        )
    };
    view! {
        <Number label="Wild level" bind=bind!(spell.design.wild) />
        <FromTable class="callout" table=&WILD text=about />
        <Note text=move || freedom().unwrap_or_default() />
    }
}

#[component]
fn TitanSelect() -> impl IntoView {
    let Session { caster, spell, .. } = Session::get();
    let titans = move || {
        let sheet = &caster.read().sheet;
        let option = |titan: Titan| {
            let mut detail = titan.realm().name.to_string();
            if sheet.serves(titan) {
                words::append(&mut detail, " · ", &words::number(sheet.titans[titan].get()));
            }
            Alternative::new(Some(titan), titan.name()).detail(detail)
        };
        let none = Alternative::new(None, "None").detail("independent");
        [none].into_iter().chain(sheet.titans_on_offer().into_iter().map(option)).collect()
    };
    view! { <Select label="Titan" bind=bind!(spell.design.titan).among(titans) /> }
}

#[component]
fn ChannelRadios() -> impl IntoView {
    let session = Session::get();
    let Session { caster, spell, casting, .. } = session;
    let titan = Memo::new(move |_| spell.read().design.titan);
    let level = move |channel: Channel| {
        let level = titan.get().map(|titan| caster.read().sheet.level_through(channel, titan));
        level.map(words::number).unwrap_or_default()
    };
    let is_asked =
        move || titan.get().is_some() && session.advise(|adviser| adviser.plan().may_be_free());
    view! {
        <Show when=is_asked>
            <Radios
                label="Roll on"
                numbers="your skill"
                bind=bind!(casting.channel).detailed(level)
            />
        </Show>
    }
}
