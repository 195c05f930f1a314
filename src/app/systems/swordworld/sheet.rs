//! A Sword World caster's sheet.

use spellwright::play::{Choice, ItemId, Ledger, Name, words};
use spellwright::systems::swordworld::tables::{Class, Defence, Feat, Stance};
use spellwright::systems::swordworld::{Action, Sheet};

use super::Session;
use crate::app::prelude::*;

#[component]
pub fn CasterSheet() -> impl IntoView {
    let caster = Session::get().caster;
    let sheet = bind!(caster.sheet);
    view! {
        <Classes sheet />
        <AfterPaint>
            <Section title="Abilities">
                <div class="joined">
                    <Number label="Intelligence" bind=bind!(sheet.intelligence) />
                    <AppliesWhenDone>
                        <Number label="Spirit" bind=bind!(sheet.spirit) />
                    </AppliesWhenDone>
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
                    {with_ids(bind!(caster.allies), |id, name| view! { <Ally id name /> })}
                </Section>
            </Show>
        </AfterPaint>
    }
}

#[component]
fn Ally(id: ItemId, name: Bind<Name>) -> impl IntoView {
    let session = Session::get();
    let title = move || name.with(|name| words::name_or(name, "Ally").to_string());
    let check = move |name: String| {
        session.caster.read_untracked().check_ally(id, &name).err().map(|fault| fault.to_string())
    };
    let bind = Bind::derive(
        move || name.get(),
        move |change, name| {
            session.edit(change, |player, _| {
                Notices::get().attempt(player.caster.rename_ally(id, &name, &mut player.casting));
            });
        },
    );
    let remove = move || {
        session.edit(format!("Remove {}", untrack(title)), |player, _| {
            player.caster.remove_ally(id, &mut player.casting);
        });
    };
    view! {
        <Fold title>
            <div class="unprinted">
                // A half-typed name may be someone else's.
                <AppliesWhenDone>
                    <TextField label="Name" bind check />
                </AppliesWhenDone>
            </div>
            <Button style=Style::Danger label="Remove" on_press=remove />
        </Fold>
    }
}

#[component]
pub fn MpNow() -> impl IntoView {
    let caster = Session::get().caster;
    let bind = Figure::up_to(bind!(caster.mp), move || caster.read().sheet.most_mp().total());
    view! { <Number label="MP now" bind /> }
}

#[component]
fn Classes(sheet: Bind<Sheet>) -> impl IntoView {
    let level = move |&class: &Class| {
        view! { <Number label=class.name() bind=bind!(sheet.classes[class].level) /> }
    };
    let levels = move || Class::ALL.iter().map(level).collect_view();
    let barred = move |class: Class| {
        let (race, class) = (sheet.with(|sheet| sheet.race).name(), class.name());
        format!("A {race} cannot be a {class}, though that magic still affects one.")
    };
    view! {
        <Section title="Classes">
            <Select label="Race" bind=bind!(sheet.race) />
            <div class="joined">
                <AppliesWhenDone>{levels()}</AppliesWhenDone>
                <Number label="Marksman" bind=bind!(sheet.marksman) />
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
            <MpNow />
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
                <For each=move || sheet.with(Sheet::trained) key=|class| *class let:class>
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
                <For each=move || sheet.with(Sheet::trained) key=|class| *class let:class>
                    <LedgerTable ledger=move || magic_power(class) />
                </For>
            </Fold>
        </Section>
    }
}

#[component]
pub fn Stances() -> impl IntoView {
    let session = Session::get();
    let caster = session.caster;
    // Favour is the GM's to give, so it is logged.
    let disfavoured = Bind::derive(
        move || caster.read().stance[Stance::Disfavoured],
        move |_, lost| _ = session.play(Action::Favour { lost }),
    );
    let toggle = move |stance: Stance| {
        let bind =
            if stance == Stance::Disfavoured { disfavoured } else { bind!(caster.stance[stance]) };
        view! { <Toggle label=stance.name() bind /> }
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
        view! { <Toggle label=feat.title() bind=bind!(sheet.feats[feat]) /> }
    };
    let metamagics = Feat::ALL.iter().map(metamagic).collect_view();
    view! {
        <Chips title="Feats you have">
            {metamagics} <For each=move || sheet.with(Sheet::trained) key=|class| *class let:class>
                <Toggle
                    label=format!("MP Save/{}", class.name())
                    bind=bind!(sheet.classes[class].mp_save)
                />
            </For>
        </Chips>
    }
}
