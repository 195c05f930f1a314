//! Whom a spell is cast at: friends by name, spells to dispel, or a number of targets.

use leptos::html::Input;
use spellwright::play::{ItemId, Name, words};
use spellwright::systems::swordworld::effects::Effect as LastingSpell;
use spellwright::systems::swordworld::{MOST_TARGETS, Target};

use super::{Chosen, Session};
use crate::app::prelude::*;

#[component]
pub fn Friends() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let is_adding = RwSignal::new(false);
    // Two allies may have been given one name.
    let names = move || caster.read().friends().map(String::from).enumerate().collect::<Vec<_>>();
    let toggle = move |(_, label): (usize, String)| {
        let name = StoredValue::new(label.clone());
        let bind = Bind::derive(
            move || casting.read().is_on(&name.read_value()),
            move |change, _| {
                casting.bind.try_edit(change, |casting| casting.toggle_friend(&name.read_value()));
            },
        );
        view! { <Toggle label bind /> }
    };
    view! {
        <Chips title="Put it on">
            <For each=names key=Clone::clone children=toggle />
            <Button
                style=Style::Chip
                label="Another ally"
                on_press=move || is_adding.update(|adding| *adding = !*adding)
                attr:aria-expanded=move || is_adding.get().to_string()
            />
        </Chips>
        <Show when=is_adding>
            <NewAlly on_done=move || is_adding.set(false) />
        </Show>
    }
}

#[component]
fn NewAlly(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let session = Session::get();
    let (name, field) = (RwSignal::new(Name::default()), NodeRef::<Input>::new());
    field.on_load(|field| _ = field.focus());
    let add = move || {
        let name = name.get_untracked();
        session.edit(format!("Add {}", name.trim()), |player, _| {
            Notices::get().attempt(player.caster.add_ally(&name, &mut player.casting));
        });
        on_done.run(());
    };
    view! {
        <form class="paste">
            <TextField label="Ally’s name" bind=Bind::from(name) node_ref=field />
            <Button style=Style::Submit label="Add" on_press=add />
        </form>
    }
}

#[component]
pub fn SpellsToDispel() -> impl IntoView {
    let Session { caster, casting, .. } = Session::get();
    let toggle = move |id, effect: Bind<LastingSpell>| {
        let bind = Bind::derive(
            move || casting.read().contests(id),
            move |change, _| {
                let effect = untrack(|| effect.get());
                casting.bind.try_edit(change, |casting| casting.toggle_effect(id, &effect));
            },
        );
        let total = move || effect.with(|it| it.total).map_or("secret".into(), words::number);
        view! { <Toggle label=move || effect.with(LastingSpell::title) detail=total bind /> }
    };
    let none = || {
        view! {
            <Note text="To contest a spell’s own total, note that spell under Scene, and choose \
            it here." />
        }
    };
    view! {
        <Show when=move || !caster.read().effects.is_empty() fallback=none>
            <Chips title="Spell to dispel" numbers="the total to beat">
                {with_ids(bind!(caster.effects), toggle)}
            </Chips>
        </Show>
    }
}

#[component]
pub fn Targets() -> impl IntoView {
    let (casting, card) = (Session::get().casting, Chosen::get().card);
    let hint = move || {
        let casting = casting.read();
        let (count, modifier) = (casting.target_count(&card.read()), casting.aim.modifier.get());
        let hints = [
            (count > 1).then(|| format!("{count} targets")),
            casting.aim.is_willing(&card.read()).then(|| "willing".into()),
            (modifier != 0).then(|| words::signed(modifier)),
        ];
        hints.into_iter().flatten().collect::<Vec<_>>().join(", ")
    };
    let willing = bind!(casting.aim)
        .map(move |aim| aim.is_willing(&card.read()), |aim, willing| aim.willing = Some(willing));
    let count = casting.bind.map(
        move |casting| Some(casting.target_count(&card.read()) as i32),
        |casting, count| casting.set_target_count(count.unwrap_or(1) as usize),
    );
    view! {
        <Fold title="Targets and modifier" hint>
            <Number label="Modifier to the check" bind=bind!(casting.aim.modifier) />
            <Tick label="Nobody resists" bind=willing />
            // Otherwise the first key of 12 would drop every target but one.
            <AppliesWhenDone>
                <Number label="Number of targets" bind=Figure::new(count, 1, MOST_TARGETS as i32) />
            </AppliesWhenDone>
            {with_ids(bind!(casting.targets), |id, target| view! { <TargetFold id target /> })}
        </Fold>
    }
}

#[component]
fn TargetFold(id: ItemId, target: Bind<Target>) -> impl IntoView {
    let (casting, card) = (Session::get().casting, Chosen::get().card);
    let is_shot = move || card.read().is_bullet();
    let figure = target.map(
        move |target| target.figure(&card.read()),
        move |target, figure| *target.figure_mut(&card.read()) = figure,
    );
    let title = move || {
        let numbered = format!("Target {}", casting.read().targets.position(id).unwrap_or(0) + 1);
        target.with(|target| words::name_or(&target.name, &numbered).to_string())
    };
    let hint = move |target: &Target| match target.figure(&card.read()) {
        _ if target.willing => "willing".into(),
        Some(total) if is_shot() => format!("Evasion {}", words::number(total.get())),
        Some(bonus) => format!("resistance {}", words::signed(bonus.get())),
        None => String::new(),
    };
    let remove = move || {
        casting.edit(format!("Remove {}", untrack(title)), |casting| casting.remove_target(id));
    };
    view! {
        <Fold title hint=move || target.with(hint)>
            <TextField label="Name" bind=bind!(target.name) />
            <Number
                label=move || if is_shot() { "Own Evasion" } else { "Own resistance" }
                blank="same"
                bind=figure
            />
            <Tick label="Waives resistance" bind=bind!(target.willing) />
            <Button style=Style::Danger label="Remove" on_press=remove />
        </Fold>
    }
}
