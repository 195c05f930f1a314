//! A Sword World caster's sheet.

use spellwright::play::{Choice, Ledger, Name, words};
use spellwright::systems::swordworld::Sheet;
use spellwright::systems::swordworld::tables::{Class, Defence, Feat, Stance};

use super::Session;
use crate::app::prelude::*;

/// The classes that `sheet` has levels in.
fn trained(sheet: &Sheet) -> Vec<Class> {
    Class::ALL.iter().copied().filter(|class| sheet.has(*class)).collect()
}

#[component]
pub fn CasterSheet() -> impl IntoView {
    let caster = Session::get().caster;
    let sheet = bind!(caster.sheet);
    let ally = |name: &Name| Heading::new(words::name_or(name, "Ally"), "");
    view! {
        <Classes sheet />
        <Section title="Abilities">
            <div class="joined">
                <Number label="Intelligence" bind=bind!(sheet.intelligence) />
                <Number label="Spirit" bind=bind!(sheet.spirit) />
                <Number label="Vitality" bind=bind!(sheet.vitality) />
                <Number label="Dexterity" bind=bind!(sheet.dexterity) />
            </div>
        </Section>
        <Figures sheet />
        <Section title="Armour, stance and feats">
            <Select label="Armour" bind=bind!(caster.armour) />
            <Stances />
            <Feats />
        </Section>
        <Show when=move || !caster.read().allies.is_empty()>
            <Section title="Allies">
                <Items bind=bind!(caster.allies) heading=ally let:name>
                    <div class="unprinted">
                        <TextField label="Name" bind=name />
                    </div>
                </Items>
            </Section>
        </Show>
    }
}

#[component]
fn Classes(sheet: Bind<Sheet>) -> impl IntoView {
    let level = |&class: &Class| {
        view! { <Number label=class.name() bind=bind!(sheet.classes[class].level) /> }
    };
    let levels = Class::ALL.iter().map(level).collect_view();
    let barred = move |class: Class| {
        let (race, class) = (sheet.with(|sheet| sheet.race).name(), class.name());
        format!("A {race} cannot be a {class}, though that magic still affects one.")
    };
    view! {
        <Section title="Classes">
            <Select label="Race" bind=bind!(sheet.race) />
            <div class="joined">
                {levels} <Number label="Marksman" bind=bind!(sheet.marksman) />
                <Number label="Highest other class" bind=bind!(sheet.other_level) />
            </div>
            <For each=move || sheet.with(Sheet::barred_classes) key=|class| *class let:class>
                <Alert text=move || barred(class) />
            </For>
            <Show when=move || sheet.with(Sheet::is_wizard)>
                <Callout text="As both Sorcerer and Conjurer, you are called a Wizard." />
            </Show>
            <Show when=move || sheet.with(Sheet::is_beyond_the_source)>
                <Note text="The starter cards and the magic chapter stop at level 6." />
            </Show>
            <Show when=move || sheet.with(|sheet| sheet.has(Class::Priest))>
                <TextField label="Your one god" bind=bind!(sheet.god) />
                <Note text="Keep that god’s teachings, or you lose their favour and their special \
                spells." />
            </Show>
        </Section>
    }
}

/// The figures that are worked out unless they are typed.
#[component]
fn Figures(sheet: Bind<Sheet>) -> impl IntoView {
    let caster = Session::get().caster;
    let most_mp = move || sheet.try_with(Sheet::most_mp);
    let defence = move |defence| sheet.try_with(|sheet| sheet.defence(defence));
    let magic_power = move |class: Class| {
        sheet.try_with(|sheet| sheet.classes[class].ledger(class, sheet.intelligence))
    };
    let total = |ledger: Option<Ledger>| words::number(ledger.map_or(0, |ledger| ledger.total()));
    view! {
        <Section title="Figures">
            <Note text="The grey figures are worked out from your levels and abilities. If your \
            sheet differs, type over them." />
            <Number label="MP now" bind=bind!(caster.mp) />
            <div class="joined derived">
                <AppliesWhenDone>
                    <Number
                        label="Maximum MP"
                        blank=move || total(most_mp())
                        bind=bind!(sheet.typed_mp)
                    />
                </AppliesWhenDone>
                <Number
                    label="Willpower"
                    blank=move || total(defence(Defence::Willpower))
                    bind=bind!(sheet.typed_willpower)
                />
                <Number
                    label="Fortitude"
                    blank=move || total(defence(Defence::Fortitude))
                    bind=bind!(sheet.typed_fortitude)
                />
                <For each=move || sheet.with(trained) key=|class| *class let:class>
                    <Number
                        label=format!("{} Magic Power", class.name())
                        blank=move || total(magic_power(class))
                        bind=bind!(sheet.classes[class].magic_power)
                    />
                </For>
            </div>
            <Fold title="Where these come from">
                <LedgerTable ledger=most_mp />
                <LedgerTable ledger=move || defence(Defence::Willpower) />
                <LedgerTable ledger=move || defence(Defence::Fortitude) />
                <For each=move || sheet.with(trained) key=|class| *class let:class>
                    <LedgerTable ledger=move || magic_power(class) />
                </For>
            </Fold>
        </Section>
    }
}

#[component]
pub fn Stances() -> impl IntoView {
    let caster = Session::get().caster;
    let toggle = move |stance: Stance| {
        view! { <Toggle label=stance.name() bind=bind!(caster.stance[stance]) /> }
    };
    view! {
        <Chips title="Stance">
            <For each=move || caster.read().stances() key=|stance| *stance children=toggle />
        </Chips>
    }
}

#[component]
pub fn Feats() -> impl IntoView {
    let caster = Session::get().caster;
    let sheet = bind!(caster.sheet);
    let metamagic = |&feat: &Feat| {
        let family = if feat == Feat::Other { "" } else { "Metamagic/" };
        view! { <Toggle label=format!("{family}{}", feat.name()) bind=bind!(sheet.feats[feat]) /> }
    };
    let metamagics = Feat::ALL.iter().map(metamagic).collect_view();
    view! {
        <Chips title="Feats you have">
            {metamagics} <For each=move || sheet.with(trained) key=|class| *class let:class>
                <Toggle
                    label=format!("MP Save/{}", class.name())
                    bind=bind!(sheet.classes[class].mp_save)
                />
            </For>
        </Chips>
    }
}
